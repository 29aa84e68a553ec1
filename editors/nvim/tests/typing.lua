-- Copies puzzles from paper, and types all that is not a cell.
local steps = ...
local step, act, line, cells = steps.step, steps.act, steps.line, steps.cells

local PAPER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
local SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
local EMPTY = ("."):rep(81)
local editor

local function text()
  return table.concat(vim.fn.getbufline(1, 1, "$"), "\n")
end

step("grid9 completes to a frame, and the keys after it fill that", function()
  editor = steps.open("paper.sudoku", "")
  editor:press("i[paper]<CR>grid9<C-x><C-o>")
  editor:expect("ic", function()
    return vim.api.nvim_get_mode().mode
  end)
  editor:type(PAPER, 20)
  editor:expect(PAPER, cells, 2)
  editor:press("<CR># day 25<Esc>")
  editor:expect("# day 25", line, 13)
  editor:press("u")
  editor:expect("", text)
end)

step("no key is lost when the server answers 300 ms late", function()
  steps.delay_server(300)
  act("New empty")
  editor:press("i")
  editor:type(PAPER:gsub(".........", "%0\r", 8), 20)
  editor:expect(PAPER, cells, 1)
  editor:press("<Esc>gg0i1<Right><Right>24<BS><Del><CR>7<Esc>")
  editor:expect("1 3 2 | . 7 . | . . .", line, 1)
  editor:expect("7 . . | 1 9 5 | . . .", line, 2)
end)

step("nor on the board, in entry mode", function()
  editor:press("Go<Esc>")
  act("New empty")
  editor:press(":Sudoku board<CR><C-w>li")
  editor:type(PAPER, 20)
  editor:expect(PAPER, cells, 13)
  editor:see("ENTRY")
  editor:press("uu")
  editor:expect(PAPER:sub(1, 79) .. "..", cells, 13)
end)

step("the last cell doesn't scroll a narrow window sideways", function()
  editor = steps.open("narrow.sudoku", "1........\n" .. ("........."):rep(8, "\n"))
  editor:press(":25vsplit<CR>")
  editor:see("needs 2")
  editor:press("G$i1")
  editor:see("........1")
  editor:press("<BS>2<CR>")
  editor:expect("........2", line, 9)
  editor:expect(0, function()
    return vim.fn.winsaveview().leftcol
  end)
end)

step("typed commas leave a CSV row its nine fields", function()
  editor = steps.open("csv.sudoku", ("0,0,0,0,0,0,0,0,0\n"):rep(9))
  editor:press("i8,9,,1<Esc>")
  editor:expect("8,9,0,1,0,0,0,0,0", line, 1)
end)

step("text typed from nothing is left as typed", function()
  local typed = ("%s1%s\n%s,%s"):format(EMPTY:sub(1, 16), EMPTY:sub(18), PAPER, SOLVED)
  editor = steps.open("list.sudoku", "")
  editor:press("i" .. typed:gsub("\n", "<CR>") .. "<Esc>")
  editor:expect(typed, text)
end)

step("a repeated insertion and a register work as ever", function()
  editor = steps.open("four.sudoku", "1 . . .\n. . . .\n. . . .\n. . . .\n")
  editor:press('A # ab<Esc>j.3a!<Esc>:let @a = "x1"<CR>A<C-r>a<Esc>')
  editor:expect("1 . . . # ab\n. . . . # ab!!!x1\n. . . .\n. . . .", text)
end)

step("a candidate's completion takes the place of its cell", function()
  editor:press("gg02li<C-x><C-o>")
  editor:see("24 solutions")
  editor:press("<C-y><Esc>")
  editor:expect("1 2 . . # ab", line, 1)
end)

step("a setting turns it off", function()
  steps.write("sudoku.toml", "overtype = false")
  editor = steps.start("four.sudoku")
  editor:press("i2<Esc>")
  editor:expect("21 . . .", line, 1)
  vim.fn.delete(steps.folder .. "/sudoku.toml")
end)

step("an unnamed buffer works, and takes the name that it is written under", function()
  editor = steps.start(nil)
  editor:press(":set filetype=sudoku<CR>")
  act("New empty")
  editor:press("i55<Esc>")
  editor:expect(2, steps.diagnostics, "row%-conflict")
  editor:press(":write mine.sudoku<CR>")
  editor:expect({ "mine.sudoku", false }, function()
    return { vim.fn.bufname(), vim.bo.modified }
  end)
  editor:press("gg0i1<Esc>")
  editor:expect("1 5 . | . . . | . . .", line, 1)
  editor:expect(0, steps.diagnostics, "row%-conflict")
end)

step("moving a file updates the references to it", function()
  steps.write("copy.sudoku", "@from mine.sudoku\n")
  editor:press(":Sudoku move sets/<CR>:silent wall<CR>")
  editor:expect({ { "@from sets/mine.sudoku" }, 1 }, function()
    return { vim.fn.readfile("copy.sudoku"), vim.fn.filereadable("sets/mine.sudoku") }
  end)
end)
