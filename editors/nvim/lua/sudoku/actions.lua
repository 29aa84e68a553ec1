-- `gra` in sudoku buffers. Neovim's own list needs more lines than a small screen has, and lets
-- the next key overtake the chosen action.
local message = require("sudoku.message")
local server = require("sudoku.server")

local api = vim.api
local M = {}

local MENU_HELP = " j k or a number, then <CR> "

---@param place sudoku.Place
---@param action lsp.CodeAction?
local function run(place, action)
  if action and action.data then
    action = place:await("codeAction/resolve", action)
  end
  if action and action.edit then
    vim.lsp.util.apply_workspace_edit(action.edit, place.client.offset_encoding)
  end
  if action and action.command then
    place:execute(action.command)
  end
end

--- Lists titles in a window, in which the usual motions and searches work.
---@param titles string[]
---@param on_choice fun(index: integer)
local function menu(titles, on_choice)
  local lines, width = {}, #MENU_HELP
  for index, title in ipairs(titles) do
    lines[index] = ("%2d %s"):format(index, title)
    width = math.max(width, api.nvim_strwidth(lines[index]) + 1)
  end
  width = math.min(width, vim.o.columns - 2)
  local height = math.max(1, math.min(#lines, vim.o.lines - 4))
  local origin = api.nvim_get_current_win()
  local window = message.float(lines, {
    relative = "editor",
    row = 0,
    col = vim.o.columns - width - 2,
    width = width,
    height = height,
    border = "rounded",
    footer = MENU_HELP,
    focusable = true,
  })
  api.nvim_set_current_win(window)
  vim.wo.cursorline, vim.wo.wrap = true, false
  api.nvim_create_autocmd("WinLeave", {
    buffer = 0,
    callback = vim.schedule_wrap(function()
      message.close(window)
    end),
  })
  local function leave()
    api.nvim_set_current_win(origin)
    message.close(window)
  end
  vim.keymap.set("n", "<Esc>", leave, { buffer = true })
  vim.keymap.set("n", "q", leave, { buffer = true, nowait = true })
  vim.keymap.set("n", "<CR>", function()
    local index = vim.v.count > 0 and vim.v.count or vim.fn.line(".")
    leave()
    on_choice(index)
  end, { buffer = true })
end

local function choose()
  server.await_start()
  local place = server.place(0)
  local clients = vim.lsp.get_clients({ bufnr = 0, method = "textDocument/codeAction" })
  if not place or #clients > 1 or not message.is_built_in(vim.ui.select) then
    return vim.lsp.buf.code_action()
  end
  local range = { start = place.params.position, ["end"] = place.params.position }
  if api.nvim_get_mode().mode ~= "n" then
    vim.cmd("normal! " .. vim.keycode("<Esc>"))
    range = vim.lsp.util.make_given_range_params(nil, nil, 0, place.client.offset_encoding).range
  end
  ---@type lsp.CodeAction[]
  local actions = place:await(
    "textDocument/codeAction",
    { range = range, context = { diagnostics = {} } }
  ) or {}
  if #actions == 0 then
    return message.inform(
      "There are no actions here. Put the cursor in a grid, or on an empty line."
    )
  end
  local titles = vim.tbl_map(function(action)
    return action.title
  end, actions)
  menu(titles, function(index)
    run(place, actions[index])
  end)
end

---@param buffer integer
function M.attach(buffer)
  local default = "vim.lsp.buf.code_action()"
  if vim.fn.maparg("gra", "n", false, true).desc == default then
    vim.keymap.set({ "n", "x" }, "gra", choose, { buffer = buffer, desc = "Sudoku actions" })
  end
end

return M
