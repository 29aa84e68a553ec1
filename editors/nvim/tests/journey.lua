-- A user's journey in real Neovim. Run it with `tests/run nvim`.
local Editor = dofile("editors/nvim/tests/editor.lua")

local TYPO = "126852794734129586859467213672938451518674932943215867491786325367592148285341679"
local FIXED = TYPO:sub(1, 5) .. "3" .. TYPO:sub(7)
local PUZZLE = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
local SOLVED = "483921657967345821251876493548132976729564138136798245372689514814253769695417382"
local SUM = "294387516576291834381645927459173682823456179167928345612534798745819263938762451"
local FIRST_LINE = { A = 3, puzzle = 16 }

local folder = vim.fn.tempname()
vim.fn.mkdir(folder)
vim.fn.writefile(vim.fn.readfile("editors/journey.sudoku"), folder .. "/journey.sudoku")
assert(vim.uv.fs_symlink(vim.env.SUDOKU_LS, folder .. "/sudoku-ls"))

local function start(path)
  local arguments = {
    { "--cmd", "set runtimepath^=editors/nvim" },
    {
      "--cmd",
      "lua vim.notify = function(text) vim.g.messages = (vim.g.messages or '') .. text .. '\\n' end",
    },
    folder .. "/journey.sudoku",
  }
  return Editor.start(
    vim.iter(arguments):flatten():totable(),
    { PATH = path, XDG_STATE_HOME = folder }
  )
end

local editor

-- These run in the editor.

local function cells(first_line)
  local rows = table.concat(vim.fn.getbufline(1, first_line, first_line + 10))
  return (rows:gsub("[^%d.]", ""))
end

local function line(number)
  return vim.fn.getbufoneline(1, number)
end

local function cursor()
  return vim.api.nvim_win_get_cursor(vim.fn.bufwinid(1))
end

local function diagnostics(pattern)
  local found = vim.tbl_filter(function(diagnostic)
    return diagnostic.code:find(pattern)
  end, vim.diagnostic.get(1))
  return #found
end

local function messages()
  return vim.g.messages or ""
end

local function other_windows()
  local lines = {}
  for _, window in ipairs(vim.fn.getwininfo()) do
    vim.list_extend(lines, window.bufnr == 1 and {} or vim.fn.getbufline(window.bufnr, 1, "$"))
  end
  return table.concat(lines, "\n")
end

local function board_cells()
  local rows = table.concat(vim.fn.getbufline("sudoku://board", 2, 14))
  return (rows:gsub("%D", ""))
end

local function painted(group)
  local marks =
    vim.api.nvim_buf_get_extmarks(vim.fn.bufnr("sudoku://board"), -1, 0, -1, { details = true })
  return #vim.tbl_filter(function(mark)
    return mark[4].hl_group == group
  end, marks)
end

-- These drive it.

local function expect_grid(name, expected)
  editor:expect(expected, cells, FIRST_LINE[name])
end

local function go_to(row, column)
  editor:press(("<Esc><Cmd>call cursor(%d, %d)<CR>"):format(row, column))
  editor:expect({ row, column - 1 }, cursor)
end

local function act(title)
  editor:call(function(wanted)
    vim.lsp.buf.code_action({
      apply = true,
      filter = function(action)
        return vim.startswith(action.title, wanted)
      end,
    })
  end, title)
end

local function undo_to(name, expected)
  editor:press("<Esc>u")
  expect_grid(name, expected)
end

local failed, passed = 0, 0
local function step(name, run)
  if failed == 0 then
    local ok, problem = pcall(run)
    io.write(ok and ("ok   %s\n"):format(name) or ("FAIL %s\n%s\n"):format(name, problem))
    passed, failed = passed + (ok and 1 or 0), ok and 0 or 1
  end
end

step("a missing server says what to do", function()
  editor = start(folder .. "/nowhere")
  editor:expect_text("cargo install", messages)
  editor:stop()
end)

step("the typo gets six warnings, with no set-up", function()
  editor = start(folder)
  editor:expect(6, diagnostics, "conflict")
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

step("a typed digit takes the place of an empty cell", function()
  go_to(16, 1)
  editor:press("i4")
  editor:expect("4 . 3 | . 2 . | 6 . .", line, 16)
  editor:expect({ 16, 1 }, cursor)
  editor:press("8")
  editor:expect("4 8 3 | . 2 . | 6 . .", line, 16)
  editor:expect({ 16, 3 }, cursor)
  undo_to("puzzle", PUZZLE)
end)

step("so do digits typed at once, across a frame", function()
  go_to(21, 3)
  editor:press("i2956<Esc>")
  editor:expect("7 2 9 | 5 6 . | . . 8", line, 21)
  editor:expect({ 21, 10 }, cursor)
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
  editor:expect_text("band", messages)
  expect_grid("A", FIXED)
end)

step("hover names the cell", function()
  go_to(16, 3)
  editor:press("K")
  editor:expect_text("r1c2", other_windows)
  go_to(16, 1)
  editor:expect("", other_windows)
end)

step("the lens sums up the grid", function()
  editor:call(function()
    (vim.lsp.codelens.enable or vim.lsp.codelens.refresh)()
  end)
  editor:expect_text("32 clues · one solution", function()
    local all = vim.lsp.codelens.get(vim.lsp.codelens.enable and { bufnr = 1 } or 1)
    local client, titles = vim.lsp.get_clients()[1], {}
    -- With no screen to draw on, Neovim doesn't resolve them.
    for _, entry in ipairs(all) do
      local lens = entry.lens or entry
      lens = lens.command and lens or client:request_sync("codeLens/resolve", lens, 60000).result
      table.insert(titles, lens.command.title)
    end
    return table.concat(titles, "\n")
  end)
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
  -- The board has the last 38 of 80 columns.
  editor:call(function()
    vim.api.nvim_input_mouse("left", "press", "", 0, 4, 56)
  end)
  editor:expect({ 18, 10 }, cursor)
  editor:press("uu<C-w>h")
  expect_grid("puzzle", PUZZLE)
end)

step("the addition plays, pauses and steps", function()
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
  editor:press("<C-w>h")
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

step("the explanation plays to the solution", function()
  editor:press(":Sudoku explain<CR>")
  editor:expect(SOLVED, board_cells)
  editor:press("q")
  editor:expect("", other_windows)
end)

step(":checkhealth finds the server, and nothing has gone wrong", function()
  editor:expect("", function()
    return vim.v.errmsg
  end)
  editor:press(":checkhealth sudoku<CR>")
  editor:expect_text("OK The server is running", other_windows)
end)

editor:stop()
io.write(("neovim: %d passed, %d failed\n"):format(passed, failed))
os.exit(failed)
