-- The board: a side window that shows the grid under the cursor, and plays steps.
local Player = require("sudoku.player")
local draw = require("sudoku.draw")
local server = require("sudoku.server")

local api = vim.api
local M = {}

local MIN_WIDTH = 38

--- The window of the text that the board follows, and the board's own.
local source, window = -1, -1
---@type sudoku.Board?
local board
---@type sudoku.Player
local player
local refreshes = 0

---@return sudoku.View
local function view()
  if not board then
    return { title = "Put the cursor in a grid to see it here.", notes = {} }
  elseif player:picture() then
    local notes = { player:status(), "<Space> pause  h l step  + - speed", "<Esc> stop" }
    return { title = board.title, picture = player:picture(), notes = notes }
  end
  local cell = board.cursor and board.picture.cells[board.cursor + 1]
  local candidates = cell and table.concat(cell.candidates, " ") or ""
  local notes = candidates == "" and {} or { "Candidates: " .. candidates }
  return { title = board.title, picture = board.picture, cursor = board.cursor, notes = notes }
end

local function render()
  if not api.nvim_win_is_valid(window) then
    return
  end
  local shown = view()
  draw.draw(api.nvim_win_get_buf(window), shown)
  if shown.picture then
    local width = math.max(MIN_WIDTH, api.nvim_strwidth(shown.picture.lines[1]) + 4)
    api.nvim_win_set_width(window, width)
    local span = shown.cursor and shown.picture.spans[shown.cursor + 1]
    api.nvim_win_set_cursor(window, span and { span[1] + draw.FIRST_LINE + 1, span[2] } or { 1, 0 })
  end
end

player = Player.new(render)

---@param next sudoku.Board?
local function show(next)
  local same = board and next and board.title == next.title and board.version == next.version
  board = next
  if same then
    render()
  else
    player:stop()
  end
end

---@param after? fun()
local function refresh(after)
  refreshes = refreshes + 1
  local turn, place = refreshes, M.place()
  if not place then
    return show(nil)
  end
  -- The next key on the board needs the answer; typing in the text doesn't.
  local ask = M.has_focus() and place.await or place.request
  ask(place, "sudoku/board", {}, function(result)
    if after or turn == refreshes then
      show(result)
    end
    if after then
      after()
    end
  end, function() end)
end

--- Moves the text's cursor to a cell.
---@param cell integer
local function go_to(cell)
  local place = M.place()
  if not board or not place then
    return
  end
  local start = board.ranges[cell + 1].start
  local line = api.nvim_buf_get_lines(place.buffer, start.line, start.line + 1, false)[1] or ""
  local column = vim.str_byteindex(line, place.client.offset_encoding, start.character, false)
  api.nvim_win_set_cursor(source, { start.line + 1, column })
  board.cursor = cell
  refresh()
end

---@param rows integer
---@param columns integer
local function move(rows, columns)
  if player:picture() then
    player:step(rows + columns)
  elseif board then
    local size, cell = #board.symbols, board.cursor
    go_to(cell and (math.floor(cell / size) + rows) % size * size + (cell + columns) % size or 0)
  end
end

---@param symbol string?
local function write(symbol)
  local place = M.place()
  if not symbol or not place or not board or not board.cursor or player:picture() then
    return
  end
  local version = vim.lsp.util.buf_versions[place.buffer]
  local params = { version = version, cell = board.cursor, symbol = symbol }
  place:await("sudoku/setCell", params, function(edits)
    if vim.lsp.util.buf_versions[place.buffer] == version then
      -- Starts a new undo step, as a key does only in the current buffer.
      vim.fn.win_execute(source, "let &l:undolevels = &l:undolevels")
      vim.lsp.util.apply_text_edits(edits, place.buffer, place.client.offset_encoding)
      refresh()
    end
  end)
end

---@param command string
local function run_in_text(command)
  local cell = board and board.cursor
  vim.fn.win_execute(source, command)
  if cell then
    go_to(cell)
  else
    refresh()
  end
end

--- Selects the cell that a click or a motion has put the board's own cursor on.
local function follow_own_cursor()
  local row, column = unpack(api.nvim_win_get_cursor(window))
  for index, span in ipairs(board and not player:picture() and board.picture.spans or {}) do
    if span[1] + draw.FIRST_LINE + 1 == row and column >= span[2] and column <= span[3] then
      if board and board.cursor ~= index - 1 then
        go_to(index - 1)
      end
    end
  end
end

---@param buffer integer
local function map_keys(buffer)
  local function map(keys, action, ...)
    local arguments = { ... }
    for key in vim.gsplit(keys, " ") do
      vim.keymap.set("n", key, function()
        action(unpack(arguments))
      end, { buffer = buffer, nowait = true })
    end
  end
  map("h <Left>", move, 0, -1)
  map("l <Right>", move, 0, 1)
  map("k <Up>", move, -1, 0)
  map("j <Down>", move, 1, 0)
  for digit = 1, 9 do
    map(tostring(digit), write, tostring(digit))
  end
  map("r", vim.ui.input, { prompt = "Symbol: " }, write)
  map("x . <BS> <Del>", write, "")
  map("u", run_in_text, "undo")
  map("<C-r>", run_in_text, "redo")
  map("<Space>", player.toggle, player)
  map("<Esc>", player.stop, player)
  map("+", player.scale_delay, player, 0.5)
  map("-", player.scale_delay, player, 2)
  map("q", M.toggle)
end

---@param buffer integer the board's
local function listen(buffer)
  local group = api.nvim_create_augroup("sudoku.board", {})
  local function on(events, in_buffer, callback)
    local options = { group = group, buffer = in_buffer, callback = callback }
    api.nvim_create_autocmd(vim.split(events, " "), options)
  end
  local changes = "CursorMoved CursorMovedI TextChanged TextChangedI BufEnter WinEnter"
  on(changes .. " LspAttach DiagnosticChanged", nil, function(event)
    if server.client(event.buf) then
      source = server.client(0) and api.nvim_get_current_win() or source
      refresh()
    end
  end)
  on("QuitPre", nil, function()
    if api.nvim_get_current_win() == source then
      api.nvim_win_close(window, true)
    end
  end)
  on("WinEnter", buffer, function()
    refresh()
  end)
  on("CursorMoved", buffer, follow_own_cursor)
  on("BufWipeout", buffer, function()
    api.nvim_del_augroup_by_id(group)
    window = -1
    show(nil)
  end)
end

---@return boolean
local function is_in_this_tab()
  return vim.list_contains(api.nvim_tabpage_list_wins(0), window)
end

local function open()
  if is_in_this_tab() then
    return
  elseif api.nvim_win_is_valid(window) then
    api.nvim_win_close(window, true)
  end
  source = api.nvim_get_current_win()
  local buffer = api.nvim_create_buf(false, true)
  api.nvim_buf_set_name(buffer, "sudoku://board")
  vim.bo[buffer].bufhidden = "wipe"
  vim.bo[buffer].undolevels = -1
  vim.bo[buffer].filetype = "sudokuboard"
  window =
    api.nvim_open_win(buffer, false, { split = "right", width = MIN_WIDTH, style = "minimal" })
  vim.fn.win_execute(window, "setlocal winfixbuf winfixwidth wrap linebreak signcolumn=yes")
  vim.wo[window][0].statusline = " Sudoku board"
  map_keys(buffer)

  listen(buffer)
end

--- The cursor in the text that the board follows.
---@return sudoku.Place?
function M.place()
  return server.place(source)
end

---@return boolean
function M.has_focus()
  return api.nvim_get_current_win() == window
end

function M.toggle()
  if is_in_this_tab() then
    vim.fn.win_execute(window, "quit")
  else
    open()
    refresh()
  end
end

---@param place sudoku.Place
---@param steps? string
function M.play(place, steps)
  place:await("sudoku/play", { steps = steps }, function(pictures)
    open()
    api.nvim_set_current_win(window)
    -- After the board, since a new board ends what is playing.
    refresh(function()
      player:start(pictures)
    end)
  end)
end

return M
