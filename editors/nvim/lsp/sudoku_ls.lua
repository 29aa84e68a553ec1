---@type vim.lsp.Config
return {
  cmd = { "sudoku-ls" },
  filetypes = { "sudoku" },
  root_markers = { "sudoku.toml", ".git" },
  handlers = require("sudoku.handlers"),
}
