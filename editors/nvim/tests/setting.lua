-- Finishes a draft with the counts, and sends it on as a link.
local steps = ...
local step, painted = steps.step, steps.painted

local DRAFT = table.concat(vim.fn.readfile("examples/draft.sudoku"), "\n") .. "\n"
local SLOW = "[slow]\n@anti-knight\n@non-consecutive\n" .. (". . . . . . . . .\n"):rep(9)
local editor

step("the board counts a draft's solutions, and what each digit leaves", function()
  editor = steps.open("draft.sudoku", DRAFT)
  editor:press(":Sudoku board<CR>")
  editor:see("27 clues · 232 solutions")
  editor:expect(6, painted, "SudokuFixed")
  steps.go_to(3, 5)
  editor:see("Solutions left: 2→4 4→29 8→92")
end)

step("a clue without its partner is marked, and cells that finish the job stand out", function()
  editor:press("i2<Esc>")
  editor:see("28 clues · 4 solutions")
  editor:expect(1, steps.diagnostics, "broken%-symmetry")
  assert(editor:call(painted, "SudokuFinishing") > 0, "no cell stands out")
  editor:press("u")
  editor:see("27 clues · 232 solutions")
end)

step("an added clue comes with its partner, and then nothing is given away", function()
  steps.act("Add a clue in r4c2")
  editor:expect("2 5 . | 6 . . | . 7 .", steps.line, 7)
  editor:see("29 clues · one solution")
  editor:expect(0, painted, "SudokuFixed")
end)

step("a link is opened, or copied where there is no browser", function()
  editor:call(function()
    vim.g.loaded_clipboard_provider = 0
    vim.ui.open = function()
      return nil, "no handler found"
    end
  end)
  editor:press(":Sudoku open<CR>")
  editor:see("The link wasn't opened")
  editor:call(function()
    vim.ui.open = function(link)
      vim.g.opened = link
    end
  end)
  steps.act("Open in SudokuPad")
  editor:expect_text("https://sudokupad.app/fpuzzles", function()
    return vim.g.opened or ""
  end)
end)

step("a copied link is a grid where it is put, and expands", function()
  editor:press(":Sudoku copy<CR>")
  editor:see("Copied a link to first")
  editor:press('gg"_dGp')
  editor:expect("https://sudokupad.app", function()
    return vim.fn.getline("."):sub(1, 21)
  end)
  editor:see("29 clues · one solution")
  steps.act("Expand the link")
  editor:expect("[first]", steps.line, 2)
  editor:expect("2 5 . | 6 . . | . 7 .", steps.line, 7)
end)

step("a slip in a link is an error, and a key on its board writes it out", function()
  editor:press("u")
  steps.go_to(2, 40)
  editor:press("i*<Esc>")
  editor:expect(1, steps.diagnostics, "bad%-cell")
  editor:press("u")
  editor:expect(0, steps.diagnostics, "bad%-cell")
  editor:press("<C-w>ll4")
  editor:expect(". 4 . | 1 7 5 | . 3 6", steps.line, 3)
end)

step("under variant rules a long count reaches the lens when it is done", function()
  editor = steps.open("slow.sudoku", SLOW)
  editor:see("solutions, counting…")
  steps.go_to(4, 1)
  editor:press("i14<Esc>")
  editor:see("2 clues · 842 solutions")
  editor:press(":Sudoku board<CR>")
  steps.go_to(4, 5)
  editor:see("Solutions left: 2→16 6→144")
end)
