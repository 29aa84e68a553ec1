-- The board: a side window that shows the grid under the cursor, and plays steps.
local Player = require("sudoku.player")
local board_keys = require("sudoku.board_keys")
local draw = require("sudoku.draw")
local server = require("sudoku.server")
local strokes = require("sudoku.strokes")
local view = require("sudoku.view")

local api = vim.api
local M = {}

local HELP = board_keys.HELP

--- The window of the text that the board follows, and the board's own.
local source, window = -1, -1
--- The window that gets the focus back after playing.
local played_from = -1
---@type sudoku.Board?
local board
--- The buffer that `board` is of.
local shown_buffer = -1
---@type sudoku.Player
local player
local refreshes = 0
--- Whether the cursor moves on after each symbol.
local is_entering = false
--- Whether the grid is solved, by the user and not just as a file had it.
local is_finished = false

---@return integer?
local function selected_cell()
  local caret = api.nvim_win_is_valid(source) and strokes.caret(source)
  return caret and caret.cell or board and board.cursor or M.has_focus() and 0 or nil
end

local function render()
  if not api.nvim_win_is_valid(window) then
    return
  end
  local shown, help =
    { title = "", notes = { "Put the cursor in a grid to see it here." } }, "q close"
  if board and player:picture() then
    shown, help = view.of_player(board.title, player), HELP.playing
  elseif board then
    shown = view.of_board(board, selected_cell())
    shown.is_finished = is_finished
    help = is_entering and HELP.entering or board.canStart and HELP.puzzle or HELP.other
  end
  draw.draw(window, shown)
  vim.wo[window][0].statusline = " "
    .. ((M.has_focus() or player:picture()) and help or "Sudoku board")
end

player = Player.new(render)

---@param next sudoku.Board?
---@param buffer integer
local function show(next, buffer)
  local before = shown_buffer == buffer and board and next and board.title == next.title and board
    or nil
  board, shown_buffer = next, buffer
  local is_attempt = next
    and vim.iter(next.picture.cells):any(function(cell)
      return cell.entered
    end)
  local was_open = before ~= nil and (is_finished or not before.isSolved)
  is_finished = next ~= nil and next.isSolved and (is_attempt or was_open)
  -- A hint changes the caption and not the version.
  if
    before
    and next
    and before.version == next.version
    and before.picture.caption == next.picture.caption
  then
    render()
  else
    player:stop()
  end
end

local function refresh()
  refreshes = refreshes + 1
  local turn, place = refreshes, M.place()
  if not place then
    return show(nil, -1)
  end
  place:request("sudoku/board", {}, function(result)
    if turn == refreshes then
      show(result, place.buffer)
    end
  end)
end

--- Presses a key in the selected cell, with the digits that wait behind it.
---@param key string
local function press(key)
  if player:picture() then
    local by = ({ ArrowLeft = -1, ArrowUp = -1, ArrowRight = 1, ArrowDown = 1 })[key]
    return by and player:step(by)
  end
  local keys = vim.list_extend({ key }, is_entering and strokes.waiting_keys() or {})
  while #keys > 0 do
    local count = strokes.press(source, is_entering and "entry" or "board", keys)
    keys = count > 0 and vim.list_slice(keys, count + 1) or {}
  end
  render()
  refresh()
end

---@param symbol string?
local function write(symbol)
  local place, cell = M.place(), selected_cell()
  if symbol and place and cell and not player:picture() then
    local edits = place:await_edit("sudoku/setCell", { cell = cell, symbol = symbol })
    place:start_undo_step()
    place:edit(edits or {})
    refresh()
  end
end

--- Moves the text's cursor to a cell.
---@param cell integer
local function go_to(cell)
  local place = M.place()
  if board and place then
    strokes.move(place, board.ranges[cell + 1].start, { cell = cell })
    refresh()
  end
end

--- Undoes or redoes. The selection stays, or in entry mode goes back to the cell that changes.
---@param command string
local function run_in_text(command)
  local cell = selected_cell()
  vim.fn.win_execute(source, "silent " .. command)
  if cell and not is_entering then
    go_to(cell)
  else
    refresh()
  end
end

---@param command string
local function run_on_server(command)
  local place = M.place()
  player:stop()
  if place then
    place:start_undo_step()
    place:command(command)
    refresh()
  end
end

local function escape()
  if player:picture() and api.nvim_win_is_valid(played_from) then
    api.nvim_set_current_win(played_from)
  end
  is_entering, played_from = false, -1
  player:stop()
end

---@type sudoku.BoardActions
local ACTIONS = {
  press = press,
  write = write,
  run_in_text = run_in_text,
  run_on_server = run_on_server,
  escape = escape,
  enter = function()
    is_entering = true
    player:stop()
  end,
  space = function()
    if is_entering then
      press(" ")
    else
      player:toggle()
    end
  end,
  scale_delay = function(factor)
    player:scale_delay(factor)
  end,
  close = function()
    M.toggle()
  end,
}

--- Selects the cell that a click or a motion has put the board's own cursor on.
local function follow_own_cursor()
  local cell = board and not player:picture() and draw.cell_at_cursor(window, board.picture)
  if cell and cell ~= selected_cell() then
    go_to(cell)
  end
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
  on("VimResized", nil, render)
  on("WinEnter", buffer, refresh)
  on("CursorMoved", buffer, follow_own_cursor)
  on("BufWipeout", buffer, function()
    api.nvim_del_augroup_by_id(group)
    vim.schedule(draw.close_footer)
    window, is_entering = -1, false
    show(nil, -1)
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
  window = api.nvim_open_win(buffer, false, { split = "right", style = "minimal" })
  vim.fn.win_execute(window, "setlocal winfixbuf winfixwidth nowrap sidescrolloff=4 signcolumn=no")
  board_keys.map(buffer, ACTIONS)
  listen(buffer)
  render()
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
    escape()
    vim.fn.win_execute(window, "quit")
  else
    open()
    refresh()
  end
end

---@param place sudoku.Place
---@param steps? string
function M.play(place, steps)
  local pictures = place:await("sudoku/play", { steps = steps })
  if not pictures then
    return
  end
  played_from, is_entering = api.nvim_get_current_win(), false
  open()
  api.nvim_set_current_win(window)
  -- First, since a new board ends what is playing.
  show(place:await("sudoku/board", {}), place.buffer)
  -- An explanation is to be read, at the reader's own pace.
  player:start(pictures, steps == "explain")
end

return M
