-- Solves a puzzle, with two mistakes on the way.
local steps = ...
local step, go_to, act, cells = steps.step, steps.go_to, steps.act, steps.cells
local diagnostics, painted = steps.diagnostics, steps.painted

local PAPER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
local SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
local ATTEMPT_LINE = 5
local editor

step("Start solving takes the cursor and the board to the attempt", function()
  editor = steps.open("solve.sudoku", PAPER .. "\n")
  editor:press(":Sudoku board<CR>")
  act("Start solving")
  editor:press("i1")
  editor:expect("531" .. PAPER:sub(4), cells, ATTEMPT_LINE)
  editor:expect(PAPER, steps.line, 2)
  editor:see("Grid 2")
end)

step("both wrong digits are marked, and the last one's fix comes first", function()
  editor:press("2")
  editor:expect(2, diagnostics, "no%-solution")
  editor:press("<Esc>")
  editor:expect_text("2 wrong digits", steps.other_windows)
  editor:press("gra")
  editor:see("1 Clear r1c4")
  editor:press("<CR>")
  editor:expect(1, diagnostics, "no%-solution")
end)

step("the hint key points at the other, and clears it", function()
  editor:press("<C-w>l?")
  editor:see("The digit in r1c3 is wrong")
  editor:expect(1, painted, "SudokuTarget")
  editor:press("?")
  editor:expect(PAPER, cells, ATTEMPT_LINE)
  editor:see("5 3 . | . 7 . | . . .    needs 1 2 4 6 8 9")
  editor:press("<C-w>h")
end)

step("a long hint needs no Enter, and a given stays", function()
  editor:press(":Sudoku board<CR>:Sudoku hint<CR>:Sudoku hint<CR>")
  editor:see("has only one place left")
  go_to(ATTEMPT_LINE, 1)
  editor:press("i9")
  editor:see("r1c1 is a given")
  editor:expect(PAPER, cells, ATTEMPT_LINE)
end)

step("the finish shows on the board", function()
  go_to(ATTEMPT_LINE, 1)
  editor:press(":Sudoku board<CR>i" .. SOLVED .. "<Esc>")
  editor:see("★ Solved")
  editor:press(":Sudoku hint<CR>")
  editor:see("This grid is solved.")
end)

step("the puzzle is transformed with its attempt", function()
  act("Transpose")
  editor:expect("5 6 1 | 8 4 7 | 9 2 3", steps.line, ATTEMPT_LINE)
  editor:expect_text("56.847...", function()
    return vim.fn.getline(2)
  end)
  editor:expect(0, diagnostics, "")
end)

step("a 25×25 board scrolls, keeps its caption in view, and refuses 26", function()
  editor = steps.open("large.sudoku", ((" ."):rep(25, " ") .. "\n"):rep(25))
  editor:press(":Sudoku board<CR><C-w>lkh25h26")
  editor:see("is not one of the digits 1 to 25")
  editor:expect((" . "):rep(24) .. "25", steps.line, 25)
  editor:press("l")
  editor:see("1 clue")
end)
