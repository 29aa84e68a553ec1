-- The board: a side window that shows the grid under the cursor, and plays steps.
local Player = require("sudoku.player")
local board_keys = require("sudoku.board_keys")
local draw = require("sudoku.draw")
local message = require("sudoku.message")
local reader = require("sudoku.reader")
local room = require("sudoku.room")
local server = require("sudoku.server")
local strokes = require("sudoku.strokes")
local view = require("sudoku.view")

local api = vim.api
local M = {}

---@type sudoku.View
local NO_GRID = { title = "", notes = { "Put the cursor in a grid to see it here." } }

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
local shown = NO_GRID
---@type sudoku.Mode
local mode = "board"
--- Whether what was last played is an explanation.
local is_explaining = false
--- Whether the grid is solved, by the user and not just as a file had it.
local is_finished = false

---@return integer?
local function selected_cell()
  local caret = api.nvim_win_is_valid(source) and strokes.caret(source)
  return caret and caret.cell or board and board.cursor or M.has_focus() and 0 or nil
end

--- The columns that a drawing with candidates may take.
---@return number
local function columns_for_candidates()
  local picture = player:picture() or board and board.picture
  -- While a puzzle is typed in, each digit would move the columns.
  local is_typing = mode == "entry" or (vim.fn.mode() == "i" and not shown.is_wide)
  if vim.g.sudoku_candidates == false or vim.g.sudoku_candidates == 0 or is_typing then
    return 0
  elseif vim.g.sudoku_candidates and M.has_focus() then
    return math.huge
  end
  local are_needed = mode == "marks"
    or (is_explaining and player:picture() ~= nil)
    or (picture ~= nil and view.is_about_candidates(picture))
  return room.for_candidates({ text = source, board = window }, board, are_needed and M.has_focus())
end

local function render()
  if not api.nvim_win_is_valid(window) then
    return
  end
  local columns, state = columns_for_candidates(), "empty"
  if board and player:picture() then
    shown, state = view.of_player(board.title, player, columns), "playing"
  elseif board then
    shown = view.of_board(board, selected_cell(), columns)
    shown.is_finished = is_finished
    state = mode ~= "board" and mode or board.canStart and "puzzle" or "other"
  else
    shown = NO_GRID
  end
  draw.draw(window, shown, columns)
  local help = board_keys.help(state, api.nvim_win_get_width(window))
  vim.wo[window][0].statusline = (M.has_focus() or player:picture()) and help or " Sudoku board"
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
  -- A hint changes the caption and not the version. So does a late verdict, which marks no cells.
  local is_new_hint = before
    and next
    and before.picture.caption ~= next.picture.caption
    and vim.iter(next.picture.cells):any(function(cell)
      return cell.mark ~= nil
    end)
  if before and next and before.version == next.version and not is_new_hint then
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
---@param own_mode? sudoku.Mode for this key alone
local function press(key, own_mode)
  if player:picture() then
    local by = ({ ArrowLeft = -1, ArrowUp = -1, ArrowRight = 1, ArrowDown = 1 })[key]
    return by and player:step(by)
  end
  local key_mode = own_mode or mode
  local keys = vim.list_extend({ key }, key_mode == "entry" and strokes.waiting_keys() or {})
  while #keys > 0 do
    local count = strokes.press(source, key_mode, keys)
    keys = count > 0 and vim.list_slice(keys, count + 1) or {}
  end
  render()
  refresh()
end

---@param symbol string?
local function write(symbol)
  local place, cell = M.place(), selected_cell()
  if not symbol or not place or not cell or player:picture() then
    return
  elseif mode == "marks" then
    strokes.press(source, mode, vim.fn.split(symbol, [[\zs]]))
  else
    local edits = place:await_edit("sudoku/setCell", { cell = cell, symbol = symbol })
    place:start_undo_step()
    place:edit(edits or {})
  end
  refresh()
end

--- Moves the text's cursor to a cell, if that cursor is still in the same grid.
---@param cell integer
---@param known sudoku.Board? as it was before any change of the text
local function go_to(cell, known)
  local place = M.place()
  if known and place then
    local is_current = known.version == vim.lsp.util.buf_versions[place.buffer]
    local current = is_current and known or place:await("sudoku/board", {})
    local range = current and current.title == known.title and current.ranges[cell + 1]
    if range then
      strokes.move(place, range.start, { cell = cell })
    end
  end
  refresh()
end

--- Undoes or redoes. The selection stays, or in entry mode goes back to the cell that changes.
---@param command string
local function run_in_text(command)
  local cell = selected_cell()
  vim.fn.win_execute(source, "silent " .. command)
  if cell and mode ~= "entry" then
    go_to(cell, board)
  else
    refresh()
  end
end

--- The selection stays, though marks that come or go move the cells under the text's cursor.
---@param command string
---@param params? table
local function run_on_server(command, params)
  local place, cell, before = M.place(), selected_cell(), board
  player:stop()
  if not place then
    return
  end
  local tick = api.nvim_buf_get_changedtick(place.buffer)
  place:start_undo_step()
  place:command(command, params)
  if cell and tick ~= api.nvim_buf_get_changedtick(place.buffer) then
    go_to(cell, before)
  else
    refresh()
  end
end

local function toggle_candidates()
  local is_wanted = not shown.is_wide
  vim.g.sudoku_candidates = is_wanted
  render()
  if is_wanted and shown.picture and not shown.picture.wide then
    message.warn("This grid has too many candidates to draw them all.")
  end
end

local function read_caption()
  if shown.picture then
    -- The picture must stay the one that the caption is about.
    player:step(0)
    local rows = vim.o.lines - vim.o.cmdheight - api.nvim_win_get_position(window)[1]
    reader.open(shown.picture, draw.spare_rows(shown, rows))
  end
end

local function escape()
  if player:picture() and api.nvim_win_is_valid(played_from) then
    api.nvim_set_current_win(played_from)
  end
  mode, played_from = "board", -1
  player:stop()
end

---@type sudoku.BoardActions
local ACTIONS = {
  press = press,
  write = write,
  run_in_text = run_in_text,
  run_on_server = run_on_server,
  escape = escape,
  toggle_candidates = toggle_candidates,
  read_caption = read_caption,
  toggle_mode = function(other)
    mode = mode == other and "board" or other
    player:stop()
  end,
  space = function()
    if mode == "entry" then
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
  local cell = shown.drawing and not player:picture() and draw.cell_at_cursor(window, shown.drawing)
  if cell and cell ~= selected_cell() then
    go_to(cell, board)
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
  on(changes .. " InsertLeave LspAttach DiagnosticChanged", nil, function(event)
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
    window, mode, shown = -1, "board", NO_GRID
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
  window = api.nvim_open_win(
    buffer,
    false,
    { split = "right", style = "minimal", width = room.NARROWEST_BOARD }
  )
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
  played_from, mode, is_explaining = api.nvim_get_current_win(), "board", steps == "explain"
  open()
  api.nvim_set_current_win(window)
  -- First, since a new board ends what is playing.
  show(place:await("sudoku/board", {}), place.buffer)
  -- An explanation is to be read, at the reader's own pace.
  player:start(pictures, is_explaining)
end

return M
