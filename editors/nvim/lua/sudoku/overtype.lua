-- Takes the keys of Insert mode, so that in a grid they write over its cells.
--
-- The server says what each key does, and later keys wait for that. A key that is plain text
-- starts a run of text, which goes on without asking.
local server = require("sudoku.server")
local strokes = require("sudoku.strokes")

local api, keycode = vim.api, vim.keycode
local M = {}

local namespace = api.nvim_create_namespace("sudoku.overtype")

local NAMES = {
  [keycode("<CR>")] = "Enter",
  [keycode("<BS>")] = "Backspace",
  [keycode("<C-h>")] = "Backspace",
  [keycode("<Del>")] = "Delete",
  [keycode("<Tab>")] = "\t",
}
--- These insert what the keys after them spell.
local INSERTING = vim.tbl_map(keycode, { "<C-v>", "<C-q>", "<C-k>", "<C-r>" })
local MOVING = vim.tbl_map(
  keycode,
  vim.split("<Left> <Right> <Up> <Down> <Home> <End> <PageUp> <PageDown> <LeftMouse>", " ")
)
local END_COMPLETION = keycode("<C-x><C-z>")
--- What `vim.on_key` returns to drop a key.
local TAKEN = ""

local previous_key = ""
--- How many characters the run of text has; nil outside one.
---@type integer?
local run_length

--- The server's name for a key, if it is one that may act on a cell.
---@param key string
---@return string?
local function name_of(key)
  local is_character = key:find("^[ -~]$") or key:find("^[\194-\244]")
  return is_character and key or NAMES[key]
end

---@param name string
local function count_as_text(name)
  local growth = ({ Backspace = -1, Delete = 0 })[name] or 1
  run_length = (run_length or 0) + growth
  -- Enter in front of a row leaves the cursor on its first cell.
  local pushes_text = name == "Enter" and api.nvim_get_current_line():find("%S", vim.fn.col("."))
  if run_length <= 0 or pushes_text then
    run_length = nil
  end
end

--- Says whether the key acted on a cell.
---@param name string
---@param is_typed boolean and not replayed, in which case no key could be put back behind it
---@return boolean
local function press(name, is_typed)
  server.await_start()
  local window = api.nvim_get_current_win()
  local keys = vim.list_extend({ name }, is_typed and strokes.waiting_keys() or {})
  local follows_stroke = strokes.caret(window) ~= nil
  local count = strokes.press(window, "text", keys)
  api.nvim_feedkeys(table.concat(keys, "", math.max(count, 1) + 1), "in", false)
  if count == 0 and follows_stroke then
    -- Insert mode saves only its first line for undo. An empty edit saves this one.
    local row = vim.fn.line(".") - 1
    api.nvim_buf_set_text(0, row, 0, row, 0, { "" })
  end
  return count > 0
end

---@param key string
---@param typed string
---@return string?
local function on_key(key, typed)
  local mode, name = api.nvim_get_mode().mode, name_of(key)
  local is_argument = previous_key == keycode("<C-g>")
  previous_key = key
  if vim.list_contains(INSERTING, key) then
    run_length = run_length or 0
  elseif vim.list_contains(MOVING, key) and typed ~= "" then
    run_length = nil
  elseif not name or is_argument then
    return nil
  elseif mode == "ic" and vim.fn.pumvisible() == 0 and typed ~= "" then
    -- The only match is in, and may be an empty grid that this key is for.
    api.nvim_feedkeys(END_COMPLETION .. key, "in", false)
    return TAKEN
  elseif mode == "i" or mode == "R" then
    if not run_length and press(name, typed ~= "") then
      return TAKEN
    end
    count_as_text(name)
  end
  return nil
end

--- The next key is asked about again.
function M.end_run()
  run_length = nil
end

---@param buffer integer
---@param group integer
function M.attach(buffer, group)
  local function on(event, callback)
    api.nvim_create_autocmd(event, { group = group, buffer = buffer, callback = callback })
  end
  on("InsertEnter", function()
    run_length, previous_key = nil, ""
    strokes.forget()
    vim.on_key(function(key, typed)
      return api.nvim_get_current_buf() == buffer and on_key(key, typed) or nil
    end, namespace)
  end)
  on("InsertLeave", function()
    vim.on_key(nil, namespace)
  end)
end

return M
