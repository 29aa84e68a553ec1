---@type vim.lsp.Config
return {
  cmd = { "sudoku-ls" },
  filetypes = { "sudoku" },
  root_markers = { "sudoku.toml", ".git" },
  capabilities = { experimental = { sudokuCopy = true } },
  handlers = require("sudoku.handlers"),
}
