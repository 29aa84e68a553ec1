-- Works through an X-Wing with pencil marks, in the text and on the board.
local steps = ...
local step, go_to, act = steps.step, steps.go_to, steps.act
local diagnostics, painted = steps.diagnostics, steps.painted

local STUCK = "..328491.48.916.739.17358...5.361..881.54736.346829157..41.87..19.6.3.8...84.26.1"
--- The lines of rows 1 and 8, once the grid is a frame.
local ROW_1, ROW_8 = 2, 11
local editor

--- The text of a cell, whatever the widths of the columns.
local function cell(line_number, column)
  return vim.split(vim.fn.getbufoneline(1, line_number), "[ |]+", { trimempty = true })[column]
end

local function board_width()
  return vim.fn.winwidth(vim.fn.bufwinid("sudoku://board"))
end

step("one key marks the candidates, and the board draws them", function()
  editor = steps.open("stuck.sudoku", STUCK .. "\n")
  editor:press(":Sudoku board<CR><C-w>l")
  editor:see("│ · · 3 │")
  editor:press("lp")
  editor:expect("567", cell, ROW_1, 1)
  editor:see("│ 567 67  3   │")
  editor:see("Marks: 6 7")
end)

step("a hint shows the X-Wing, and then removes its marks", function()
  editor:press("??")
  editor:see("X-Wing")
  editor:expect(4, painted, "SudokuPattern")
  editor:expect(2, painted, "SudokuRemoved")
  editor:press("?")
  editor:expect("{7}", cell, ROW_8, 5)
  editor:see("│ 6 {7} 3 │")
  editor:see("Marks: 6 7")
end)

step("Shift with a digit toggles a mark, as does a digit in marks mode", function()
  editor:press("#")
  editor:expect("367", cell, ROW_1, 2)
  editor:expect(1, painted, "SudokuStale")
  editor:press("m")
  editor:see("MARKS")
  editor:press("3h1")
  editor:expect("1567", cell, ROW_1, 1)
  editor:expect("67", cell, ROW_1, 2)
  editor:press("u<Esc>")
  editor:expect("567", cell, ROW_1, 1)
  editor:see("Marks: 5 6 7")
end)

step("a click finds its cell among the candidates", function()
  local row, column = unpack(editor:call(function()
    local window = vim.fn.bufwinid("sudoku://board")
    local at = vim.fn.screenpos(window, 5, vim.fn.getline(5):find("246", 1, true) + 2)
    return { at.row - 1, at.col - 1 }
  end))
  editor:call(function(...)
    vim.api.nvim_input_mouse("left", "press", "", 0, ...)
    vim.api.nvim_input_mouse("left", "release", "", 0, ...)
  end, row, column)
  editor:see("Marks: 2 4 6")
end)

step("a key hides the candidates, and entry mode has none", function()
  editor:press("w")
  editor:see("│ · · 3 │")
  editor:expect(32, board_width)
  editor:press("w")
  editor:see("│ 567 67  3   │")
  editor:press("i")
  editor:see("│ · · 3 │")
  editor:press("<Esc>q")
end)

step("a digit typed among marks is one, and a stale one has its fix", function()
  go_to(ROW_1, 3)
  editor:press("i3<Esc>")
  editor:expect("3567", cell, ROW_1, 1)
  editor:expect(1, diagnostics, "stale%-mark")
  act("Remove the stale 3")
  editor:expect("567", cell, ROW_1, 1)
end)

step("a right mark that is removed is missed, and = places a digit", function()
  go_to(ROW_1, 3)
  editor:press("i7<Esc>")
  editor:expect(1, diagnostics, "missing%-mark")
  act("Restore the candidates of r1c1")
  editor:expect("567", cell, ROW_1, 1)
  editor:press("i=7<Esc>")
  editor:expect("7", cell, ROW_1, 1)
  editor:expect(0, diagnostics, "%-mark")
end)
