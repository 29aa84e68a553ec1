-- Sends keys to the server, and applies what they do. The text and the board share this.
local message = require("sudoku.message")
local server = require("sudoku.server")

local api = vim.api
local M = {}

--- On a board, two keys within this many milliseconds can spell one number, such as 12.
local SPELLING_TIME = 1000

--- The caret of the last stroke, which holds until the text or its cursor changes.
---@type { caret: sudoku.Caret?, state: table, time: integer }?
local last

--- What changes when the user edits the text in a window or moves its cursor.
---@param window integer
---@return table
local function window_state(window)
  local buffer = api.nvim_win_get_buf(window)
  return { buffer, api.nvim_buf_get_changedtick(buffer), api.nvim_win_get_cursor(window) }
end

---@param window integer
---@return sudoku.Caret?
function M.caret(window)
  return last and vim.deep_equal(last.state, window_state(window)) and last.caret or nil
end

function M.forget()
  last = nil
end

--- Moves the cursor. The caret tells apart cells that have no text, and so share a position.
---@param place sudoku.Place
---@param position lsp.Position
---@param caret sudoku.Caret?
function M.move(place, position, caret)
  local column = place:column(position)
  -- At the end of a line, Neovim scrolls sideways to show its hint, and hides the grid for it.
  local ends_line = column > 0 and column == #vim.fn.getbufoneline(place.buffer, position.line + 1)
  local line = {
    start = { line = position.line, character = 0 },
    ["end"] = { line = position.line + 1, character = 0 },
  }
  if
    ends_line
    and caret
    and #vim.lsp.inlay_hint.get({ bufnr = place.buffer, range = line }) > 0
  then
    column = column - 1
  end
  api.nvim_win_set_cursor(place.window, { position.line + 1, column })
  last = { caret = caret, state = window_state(place.window), time = vim.uv.now() }
end

--- Takes the digits and separators that wait to be read, so that a slow server gets them at once.
---@return string[]
function M.waiting_keys()
  local keys = {}
  while vim.fn.getcharstr(1):find("^[0-9., |\r]$") do
    table.insert(keys, vim.fn.getcharstr(0))
  end
  return keys
end

--- Presses keys at a window's cursor, and waits for the outcome.
---@param window integer
---@param mode sudoku.Mode
---@param keys string[]
---@return integer count how many of the keys acted on cells
function M.press(window, mode, keys)
  local place = server.place(window)
  if not place then
    return 0
  end
  local caret = M.caret(window)
  local stays_in_cell = mode == "board" or mode == "marks"
  if stays_in_cell and caret and last and vim.uv.now() - last.time > SPELLING_TIME then
    caret = { cell = caret.cell }
  end
  keys = vim.tbl_map(function(key)
    return key == "\r" and "Enter" or key
  end, keys)
  ---@type sudoku.Stroke[]
  local strokes = place:await_edit("sudoku/press", { mode = mode, keys = keys, caret = caret })
    or {}
  for _, stroke in ipairs(strokes) do
    if mode ~= "text" then
      place:start_undo_step()
    end
    place:edit(stroke.edits)
    M.move(place, stroke.cursor, stroke.caret)
    if stroke.refusal then
      message.warn(stroke.refusal)
    end
  end
  return #strokes
end

return M
