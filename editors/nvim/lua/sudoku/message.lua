-- Shows messages of any length without a "Press ENTER" prompt.
local api = vim.api
local M = {}

local namespace = api.nvim_create_namespace("sudoku.message")
local window = -1

--- A key closes a message only after this many milliseconds, or a typist would never see one.
local READING_TIME = 1000
--- The share of the screen's height that a message may cover.
local LARGEST_SHARE = 0.5

--- Whether a function of Neovim's, such as `vim.notify`, has not been replaced by a plugin.
---@param callback function
---@return boolean
function M.is_built_in(callback)
  local source = debug.getinfo(callback, "S").source
  return source:find("^@?vim/") ~= nil or vim.startswith(source, "@" .. vim.env.VIMRUNTIME)
end

--- Breaks text at spaces into lines of at most `width` columns, and keeps its breaks and indents.
---@param text string
---@param width integer
---@return string[]
function M.wrap(text, width)
  local lines = {}
  for indent, rest in text:gmatch("( *)([^\n]+)") do
    local first = #lines + 1
    for word in rest:gmatch("%S+") do
      local last = #lines >= first and lines[#lines]
      if last and api.nvim_strwidth(last .. " " .. word) <= width then
        lines[#lines] = last .. " " .. word
      else
        table.insert(lines, indent .. word)
      end
    end
  end
  return lines
end

--- Wraps text into at most `height` lines, with `notice` in place of those that are left out.
--- The text's last line stays if it leaves room for the start, since it is a chain's notation.
---@param text string
---@param width integer
---@param height integer
---@param notice string
---@return string[]
function M.abridge(text, width, height, notice)
  local lines = M.wrap(text, width)
  if #lines <= height then
    return lines
  end
  local ending = M.wrap(text:match("\n([^\n]*)$") or "", width)
  ending = #ending <= height / 2 and ending or {}
  local start = vim.list_slice(lines, 1, height - #ending - 1)
  return vim.iter({ start, { notice }, ending }):flatten():totable()
end

--- Opens a window that only shows lines, above all others.
---@param lines string[]
---@param config vim.api.keyset.win_config
---@return integer window
function M.float(lines, config)
  local buffer = api.nvim_create_buf(false, true)
  api.nvim_buf_set_lines(buffer, 0, -1, false, lines)
  vim.bo[buffer].bufhidden = "wipe"
  vim.bo[buffer].modifiable = false
  local plain =
    { style = "minimal", border = "none", focusable = false, height = math.max(1, #lines) }
  return api.nvim_open_win(buffer, false, vim.tbl_extend("keep", config, plain))
end

---@param float integer
function M.close(float)
  if api.nvim_win_is_valid(float) then
    -- The command-line window forbids this. The next message or key tries again.
    pcall(api.nvim_win_close, float, true)
  end
end

---@param text string
---@param level integer
---@param is_hint boolean? The board shows a hint too, so a long one doesn't cover it.
local function show(text, level, is_hint)
  M.close(window)
  -- In Insert mode, "-- INSERT --" would overwrite it at once.
  local fits = api.nvim_strwidth(text) < vim.v.echospace
    and not text:find("\n")
    and vim.o.cmdheight > 0
    and api.nvim_get_mode().mode == "n"
  if not M.is_built_in(vim.notify) then
    return vim.notify(text, level)
  elseif fits then
    vim.cmd.redraw()
    return vim.notify(text, level)
  elseif api.nvim_get_mode().mode == "n" then
    api.nvim_echo({ { "" } }, false, {})
  end
  if is_hint and vim.fn.bufwinid("^sudoku://board$") ~= -1 then
    return
  end
  local height = math.floor(vim.o.lines * LARGEST_SHARE)
  local notice = "… :Sudoku board, and c in its window, shows all"
  local float = M.float(M.abridge(text, vim.o.columns, height, notice), {
    relative = "editor",
    anchor = "SW",
    row = vim.o.lines - vim.o.cmdheight,
    col = 0,
    width = vim.o.columns,
  })
  window = float
  vim.wo[float].winhighlight = level == vim.log.levels.WARN and "NormalFloat:DiagnosticFloatingWarn"
    or ""
  local shown_at = vim.uv.now()
  vim.on_key(function(_, typed)
    if typed ~= "" and vim.uv.now() - shown_at > READING_TIME then
      vim.schedule(function()
        M.close(float)
      end)
    end
    if not api.nvim_win_is_valid(float) then
      vim.on_key(nil, namespace)
    end
  end, namespace)
end

---@param text string
function M.inform(text)
  show(text, vim.log.levels.INFO)
end

--- Shows news from the server, which signs all that is long and no hint.
---@param text string
function M.relay(text)
  show(text, vim.log.levels.INFO, not vim.startswith(text, "Sudoku: "))
end

---@param text string
function M.warn(text)
  show(text, vim.log.levels.WARN)
end

return M
