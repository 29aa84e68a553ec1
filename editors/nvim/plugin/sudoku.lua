if vim.g.loaded_sudoku_ls then
  return
end
vim.g.loaded_sudoku_ls = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("sudoku-ls needs Neovim 0.11 or later", vim.log.levels.WARN)
  return
end

vim.filetype.add({
  extension = { sudoku = "sudoku", sdk = "sudoku", sdm = "sudoku", sdx = "sudoku" },
})
vim.lsp.enable("sudoku_ls")

vim.api.nvim_create_user_command("Sudoku", function(command)
  require("sudoku.command").run(command.args)
end, {
  nargs = "+",
  desc = "Apply steps to the grid under the cursor, or: board, play, explain, hint, new, start, move",
  complete = function(_, line, column)
    return require("sudoku.command").complete(line:sub(1, column):match("%u%a*%s+(.*)") or "")
  end,
})
