-- Mends, rewrites and plays the grids of a file.
local steps = ...
local step, go_to, act = steps.step, steps.go_to, steps.act
local line, cursor, diagnostics = steps.line, steps.cursor, steps.diagnostics
local other_windows, board_cells, painted = steps.other_windows, steps.board_cells, steps.painted

local TYPO = "126852794734129586859467213672938451518674932943215867491786325367592148285341679"
local FIXED = TYPO:sub(1, 5) .. "3" .. TYPO:sub(7)
local PUZZLE = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
local SOLVED = "483921657967345821251876493548132976729564138136798245372689514814253769695417382"
local SUM = "294387516576291834381645927459173682823456179167928345612534798745819263938762451"
local FIRST_LINE = { A = 3, puzzle = 16 }

steps.write("journey.sudoku", table.concat(vim.fn.readfile("editors/journey.sudoku"), "\n"))
local editor

local function expect_grid(name, expected)
  editor:expect(expected, steps.cells, FIRST_LINE[name])
end

local function undo_to(name, expected)
  editor:press("<Esc>u")
  expect_grid(name, expected)
end

step("a missing server says what to do", function()
  editor = steps.start("journey.sudoku", "/nowhere")
  editor:see("cargo install")
end)

step("the typo gets six warnings, a hint and a lens, with no set-up", function()
  editor = steps.start("journey.sudoku")
  editor:expect(6, diagnostics, "conflict")
  editor:see("2 appears twice")
  editor:see("needs 3")
  editor:see("81 clues · 3 conflicts")
  editor:expect({ "sudoku", "sudoku", "sudoku" }, function()
    return vim.tbl_map(function(name)
      return vim.filetype.match({ filename = name })
    end, { "a.sdk", "a.sdm", "a.sdx" })
  end)
end)

step("one quick fix mends them all", function()
  go_to(3, 13)
  act("Change r1c6 to 3")
  expect_grid("A", FIXED)
  editor:expect(0, diagnostics, "conflict")
end)

step("typed digits write over cells, across a frame, in one undo step", function()
  go_to(21, 3)
  editor:press("i2956")
  editor:expect("7 2 9 | 5 6 . | . . 8", line, 21)
  editor:expect({ 21, 12 }, cursor)
  undo_to("puzzle", PUZZLE)
end)

step("normalize, add, transform and fill are one undo step each", function()
  go_to(3, 1)
  act("Normalize by row 1")
  expect_grid(
    "A",
    "123456789769128543458937216372864951514379862896215437981743625637582194245691378"
  )
  undo_to("A", FIXED)
  act("Add B")
  expect_grid("A", SUM)
  undo_to("A", FIXED)
  act("Transpose")
  editor:expect("1 7 8 | 6 5 9 | 4 3 2", line, 3)
  undo_to("A", FIXED)
  go_to(3, 1)
  editor:press("vll")
  act("Swap digits 1 and 2")
  editor:expect("2 1 6 | 8 5 3 | 7 9 4", line, 3)
  undo_to("A", FIXED)
  go_to(16, 1)
  act("Fill 49 forced cells")
  expect_grid("puzzle", SOLVED)
  undo_to("puzzle", PUZZLE)
end)

step(":Sudoku completes, applies steps, and says why it can't", function()
  go_to(3, 1)
  editor:press(":Sudoku transpose;transp<Tab>; add B<CR>")
  expect_grid("A", SUM)
  undo_to("A", FIXED)
  editor:press(":Sudoku swap rows 1 4<CR>")
  editor:see("band")
  expect_grid("A", FIXED)
end)

step("hover names the cell", function()
  go_to(16, 3)
  editor:press("K")
  editor:expect_text("r1c2", other_windows)
  go_to(16, 1)
  editor:expect("", other_windows)
end)

step("the board follows the cursor and the typing", function()
  editor:press(":Sudoku board<CR>")
  editor:expect(PUZZLE:gsub("%D", "") .. "", board_cells)
  editor:press("i3<Esc>")
  editor:expect("3" .. PUZZLE:gsub("%D", ""), board_cells)
  editor:expect(2, painted, "SudokuWrongLine")
  undo_to("puzzle", PUZZLE)
  go_to(3, 1)
  editor:expect(FIXED, board_cells)
end)

step("keys on the board edit the text", function()
  go_to(16, 1)
  editor:expect_text("Candidates: 4 5", other_windows)
  editor:press("<C-w>l4l8jx6")
  editor:expect("4 8 3 | . 2 . | 6 . .", line, 16)
  editor:expect("9 6 . | 3 . 5 | . . 1", line, 17)
  editor:expect({ 17, 2 }, cursor)
  editor:press("u")
  editor:expect("9 . . | 3 . 5 | . . 1", line, 17)
  -- The board has the last 32 of 80 columns.
  editor:call(function()
    vim.api.nvim_input_mouse("left", "press", "", 0, 5, 63)
  end)
  editor:expect({ 18, 10 }, cursor)
  editor:press("uu<C-w>h")
  expect_grid("puzzle", PUZZLE)
end)

step("the addition plays, pauses and steps, and gives the focus back", function()
  go_to(3, 1)
  editor:press(":let g:sudoku_delay = 600000<CR>:Sudoku play add B<CR>")
  editor:expect_text("0 / 18 · every", other_windows)
  editor:press("<Space>")
  editor:expect_text("0 / 18 · paused", other_windows)
  editor:press("llh")
  editor:expect(
    "914378256286915734375642198421583679793426581568197342659234817842751963137869425",
    board_cells
  )
  editor:expect(9, painted, "SudokuArea")
  editor:press(":let g:sudoku_delay = 25<CR><Space>")
  editor:expect_text("18 / 18 · paused", other_windows)
  editor:expect(SUM, board_cells)
  editor:press("<Esc>")
  editor:expect(FIXED, board_cells)
  expect_grid("A", FIXED)
  editor:expect("sudoku", function()
    return vim.bo.filetype
  end)
end)

step("a hint marks where to look, then places a right digit", function()
  go_to(16, 1)
  editor:press(":Sudoku hint<CR>")
  editor:expect(9, painted, "SudokuArea")
  editor:press(":Sudoku hint<CR>")
  editor:expect(1, painted, "SudokuTarget")
  editor:press(":Sudoku hint<CR>")
  editor:expect_text("33 clues · one solution", other_windows)
  undo_to("puzzle", PUZZLE)
end)

step("the explanation starts paused, gives way to a hint, and plays to the solution", function()
  editor:press(":Sudoku hint<CR>:Sudoku hint<CR>:Sudoku explain<CR>")
  editor:see("0 / 50 · paused")
  editor:press("l")
  editor:expect(8, painted, "SudokuArea")
  editor:press("?")
  editor:expect_text("Look at", other_windows)
  expect_grid("puzzle", PUZZLE)
  editor:press("e<Space>")
  editor:expect(SOLVED, board_cells)
  editor:press("q")
  editor:expect("", other_windows)
end)

step(":checkhealth finds the server", function()
  editor:press(":checkhealth sudoku<CR>")
  editor:expect_text("OK The server is running", other_windows)
end)
