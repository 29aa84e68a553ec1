-- Finishes the completions that Neovim inserts only in part: it writes one line of an empty
-- grid, and keeps the empty cell after the cursor that a candidate should replace.
local overtype = require("sudoku.overtype")
local server = require("sudoku.server")

local api = vim.api
local M = {}

---@param place sudoku.Place
---@param item lsp.CompletionItem
local function finish(place, item)
  local edit = item.textEdit --[[@as lsp.TextEdit]]
  local row, column = unpack(api.nvim_win_get_cursor(0))
  local after = vim.tbl_get(item, "data", "bytesAfterCursor")
  local is_snippet = item.insertTextFormat == vim.lsp.protocol.InsertTextFormat.Snippet
  if not after and not is_snippet then
    return
  end
  local start = place:column(edit.range.start)
  local text = is_snippet and "" or edit.newText
  api.nvim_buf_set_text(0, row - 1, start, row - 1, column + (after or 0), { text })
  api.nvim_win_set_cursor(0, { row, start + #text })
  place:edit(item.additionalTextEdits or {})
  if is_snippet then
    vim.snippet.expand(edit.newText)
  end
  -- Keeps `vim.lsp.completion` from doing it again.
  vim.v.completed_item = vim.empty_dict()
  overtype.end_run()
end

---@param buffer integer
---@param group integer
function M.attach(buffer, group)
  api.nvim_create_autocmd("CompleteDone", {
    group = group,
    buffer = buffer,
    callback = function()
      local place = server.place(0)
      local source = vim.tbl_get(vim.v.completed_item, "user_data", "nvim", "lsp")
      if place and source and source.client_id == place.client.id then
        finish(place, source.completion_item)
      end
    end,
  })
end

return M
