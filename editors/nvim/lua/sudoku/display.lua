-- Turns on what Neovim hides by default, in sudoku buffers alone: messages, hints and lenses.
local server = require("sudoku.server")

local api = vim.api
local M = {}

---@param client vim.lsp.Client
local function show_messages(client)
  local own = vim.diagnostic.config() or {}
  local options = { update_in_insert = true }
  if not own.virtual_text and not own.virtual_lines then
    options.virtual_text = true
  end
  vim.diagnostic.config(options, vim.lsp.diagnostic.get_namespace(client.id))
end

---@param buffer integer
---@param group integer
local function show_lenses(buffer, group)
  ---@diagnostic disable: deprecated, undefined-field
  if vim.lsp.codelens.enable then
    return vim.lsp.codelens.enable(true, { bufnr = buffer })
  end
  -- Neovim 0.11 must be told when to ask. Diagnostics come after every edit and every verdict.
  local function refresh()
    vim.lsp.codelens.refresh({ bufnr = buffer })
  end
  api.nvim_create_autocmd({ "DiagnosticChanged", "InsertLeave", "CursorHold" }, {
    group = group,
    buffer = buffer,
    callback = refresh,
  })
  refresh()
  ---@diagnostic enable: deprecated, undefined-field
end

---@param buffer integer
---@param group integer
function M.attach(buffer, group)
  if vim.g.sudoku_display == false or vim.g.sudoku_display == 0 then
    return
  end
  -- A column that comes and goes with the warnings would shift the grid under the cursor.
  if vim.wo.signcolumn == "auto" then
    vim.opt_local.signcolumn = "yes"
  end
  -- Neovim fades a stale mark to the colour of comments, which is that of all marks.
  vim.opt_local.winhighlight:append({ DiagnosticUnnecessary = "SudokuStale" })
  local function show()
    local client = server.client(buffer)
    if client then
      show_messages(client)
      vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
      show_lenses(buffer, group)
    end
  end
  -- Neovim renews the hints of the current buffer alone, but the board edits another.
  api.nvim_create_autocmd("DiagnosticChanged", {
    group = group,
    buffer = buffer,
    callback = function()
      local own = { bufnr = buffer }
      if api.nvim_get_current_buf() ~= buffer and vim.lsp.inlay_hint.is_enabled(own) then
        vim.lsp.inlay_hint.enable(true, own)
      end
    end,
  })
  api.nvim_create_autocmd("LspAttach", { group = group, buffer = buffer, callback = show })
  show()
end

return M
