-- The throwaway configuration of editors/try: the plugin, with its board open.
local here = vim.fs.dirname(debug.getinfo(1, "S").source:sub(2))
vim.opt.runtimepath:prepend(here)

vim.api.nvim_create_autocmd("LspAttach", {
  once = true,
  callback = vim.schedule_wrap(function()
    vim.cmd.Sudoku("board")
    require("sudoku.message").inform(
      "gra actions · ]d next warning · :help sudoku-ls · :qa! quit"
    )
  end),
})
