-- Lets a typed symbol take the place of an empty cell, by the server's on-type formatting.
-- Neovim 0.11 has no such formatting, and that of 0.12 misses symbols when more keys are waiting.
local server = require("sudoku.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("sudoku.overtype")
local REPAIR = vim.keycode("<Cmd>lua require('sudoku.overtype').repair()<CR>")

--- The last symbol typed, until it is repaired.
---@type { buffer: integer, row: integer, column: integer, symbol: string }?
local typed

---@param client vim.lsp.Client
---@param symbol string
---@return boolean
local function is_trigger(client, symbol)
  local provider = client.server_capabilities.documentOnTypeFormattingProvider
  return provider ~= nil
    and (
      provider.firstTriggerCharacter == symbol
      or vim.list_contains(provider.moreTriggerCharacter or {}, symbol)
    )
end

--- Applies the edits, with the cursor staying at the typed symbol wherever that moves.
---@param place sudoku.Place
---@param edits lsp.TextEdit[]
---@param row integer
---@param column integer of the symbol
local function apply(place, edits, row, column)
  local cursor = vim.api.nvim_win_get_cursor(0)
  local offset = cursor[2] - column
  local at_symbol = vim.api.nvim_get_current_buf() == place.buffer
    and cursor[1] == row + 1
    and (offset == 0 or offset == 1)
  local mark = vim.api.nvim_buf_set_extmark(place.buffer, namespace, row, column, {})
  vim.lsp.util.apply_text_edits(edits, place.buffer, place.client.offset_encoding)
  local moved = vim.api.nvim_buf_get_extmark_by_id(place.buffer, namespace, mark, {})
  vim.api.nvim_buf_del_extmark(place.buffer, namespace, mark)
  if at_symbol then
    vim.api.nvim_win_set_cursor(0, { moved[1] + 1, moved[2] + offset })
  end
end

function M.repair()
  local last, place = typed, server.place(0)
  typed = nil
  if not last or not place or place.buffer ~= last.buffer then
    return
  end
  local line = vim.fn.getline(last.row + 1)
  local after = last.column + 1
  if line:sub(after, after) ~= last.symbol then
    return
  end
  local tick = vim.b.changedtick
  place:await("textDocument/onTypeFormatting", {
    position = {
      line = last.row,
      character = vim.str_utfindex(line, place.client.offset_encoding, after),
    },
    ch = last.symbol,
    options = vim.lsp.util.make_formatting_params().options,
  }, function(edits)
    if edits and vim.fn.getbufvar(place.buffer, "changedtick") == tick then
      apply(place, edits, last.row, last.column)
    end
  end)
end

---@param buffer integer
function M.attach(buffer)
  vim.api.nvim_create_autocmd("InsertCharPre", {
    group = vim.api.nvim_create_augroup("sudoku.overtype", { clear = false }),
    buffer = buffer,
    callback = function()
      local client = server.client(buffer)
      if client and is_trigger(client, vim.v.char) then
        local row, column = unpack(vim.api.nvim_win_get_cursor(0))
        typed = { buffer = buffer, row = row - 1, column = column, symbol = vim.v.char }
        -- The text is locked now. This runs once the symbol is in, ahead of any waiting key.
        vim.api.nvim_feedkeys(REPAIR, "in", false)
      end
    end,
  })
end

return M
