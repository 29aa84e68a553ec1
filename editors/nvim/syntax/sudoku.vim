" A first guess at the colours. The server's semantic tokens then say what really is a grid.
if exists('b:current_syntax') || &buftype !=# ''
  finish
endif

syntax match sudokuDigit /\<\d\+\>/
syntax match sudokuFrame /[|+\u2500-\u257f]\|[-=]\{2,}/
syntax match sudokuName /^\s*\[[[:lower:][:upper:]_][[:keyword:]-]*\]/
syntax match sudokuSteps /^\s*@.*/ contains=sudokuStep,sudokuCell,sudokuPath,sudokuDigit,sudokuComment
syntax match sudokuStep /\%(@\|;\@1<=\)\s*\a[[:alpha:]-]*/ contained
syntax match sudokuCell /\c\<r\d\+c\d\+\>/ contained
syntax match sudokuPath /"[^"]*"/ contained
syntax match sudokuComment /^\s*\%(#\|\/\/\|;\%([0-9;. \t]*$\)\@!\).*\|\s#.*/ contains=@Spell

highlight default link sudokuDigit Number
highlight default link sudokuFrame Comment
highlight default link sudokuName Function
highlight default link sudokuStep Keyword
highlight default link sudokuCell Identifier
highlight default link sudokuPath String
highlight default link sudokuComment Comment

" Neovim's default colours are the same for numbers, types and operators.
highlight default link @lsp.type.type.sudoku Identifier
highlight default link @lsp.type.operator.sudoku sudokuFrame

let b:current_syntax = 'sudoku'
