-- Answers the server's own requests where Neovim's answer would get in the user's way.
local message = require("sudoku.message")

local api = vim.api

--- The lines that a 9×9 frame has below its first row.
local FRAME_HEIGHT = 11

---@param context lsp.HandlerContext
---@return "utf-8"|"utf-16"|"utf-32"
local function encoding(context)
  return assert(vim.lsp.get_client_by_id(context.client_id)).offset_encoding
end

--- Neovim 0.12 keeps the timer of an edit after it has run out, and from then on takes each refresh
--- for one that is under way. No public function clears it.
local function forget_spent_lens_timers()
  local capabilities = package.loaded["vim.lsp._capability"]
  for _, provider in pairs(vim.tbl_get(capabilities or {}, "all", "codelens", "active") or {}) do
    if provider.timer and provider.timer:is_closing() then
      provider.timer = nil
    end
  end
end

---@type table<string, lsp.Handler>
return {
  ["workspace/codeLens/refresh"] = function(...)
    forget_spent_lens_timers()
    return vim.lsp.handlers["workspace/codeLens/refresh"](...)
  end,

  ["window/showMessage"] = function(_, params)
    if params.type <= vim.lsp.protocol.MessageType.Warning then
      message.warn(params.message)
    else
      message.relay(params.message)
    end
  end,

  -- Neovim would print the edit's label, and steps can be longer than a line.
  ["workspace/applyEdit"] = function(_, params, context)
    local applied, reason = pcall(vim.lsp.util.apply_workspace_edit, params.edit, encoding(context))
    return { applied = applied, failureReason = not applied and reason or nil }
  end,

  ["sudoku/copy"] = function(_, params)
    vim.fn.setreg('"', params.text, "l")
    local has_clipboard = vim.fn.has("clipboard") == 1
    if has_clipboard then
      vim.fn.setreg("+", params.text)
    end
    message.inform(params.message .. (has_clipboard and "" or " There is no clipboard; p puts it."))
  end,

  -- Opens a link, or goes to a new grid: in this tab's window, and with all its rows in view.
  ["window/showDocument"] = function(_, params, context)
    if params.external then
      local _, failure = vim.ui.open(params.uri)
      return { success = failure == nil }
    end
    local buffer, start = vim.uri_to_bufnr(params.uri), params.selection.start
    local window = api.nvim_get_current_buf() == buffer and api.nvim_get_current_win()
      or vim.fn.bufwinid(buffer)
    if window ~= -1 then
      local line = vim.fn.getbufoneline(buffer, start.line + 1)
      local column = vim.str_byteindex(line, encoding(context), start.character, false)
      api.nvim_win_set_cursor(window, { start.line + 1, column })
      if start.line + 1 + FRAME_HEIGHT > vim.fn.line("w$", window) then
        vim.fn.win_execute(window, "normal! zz")
      end
    end
    return { success = window ~= -1 }
  end,
}
