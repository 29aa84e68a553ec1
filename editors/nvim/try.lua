-- The throwaway configuration of editors/try: the plugin, with all that Neovim hides by default.
local here = vim.fs.dirname(debug.getinfo(1, "S").source:sub(2))
vim.opt.runtimepath:prepend(here)
vim.o.signcolumn = "yes"
vim.o.wrap = false
vim.diagnostic.config({ virtual_text = true })
vim.lsp.inlay_hint.enable()

---@diagnostic disable: deprecated, undefined-field
if vim.lsp.codelens.enable then
  vim.lsp.codelens.enable()
else
  vim.api.nvim_create_autocmd({ "LspAttach", "TextChanged", "InsertLeave" }, {
    callback = function(event)
      vim.lsp.codelens.refresh({ bufnr = event.buf })
    end,
  })
end

vim.api.nvim_create_autocmd("LspAttach", {
  once = true,
  callback = vim.schedule_wrap(function()
    vim.cmd.Sudoku("board")
    vim.notify("]d next warning · gra actions · K hover · :help sudoku-ls · :qa! quit")
  end),
})
