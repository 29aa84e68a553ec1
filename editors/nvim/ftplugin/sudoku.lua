-- The game sudoku.nvim gives its scratch buffer the same file type.
if vim.bo.buftype ~= "" or vim.fn.has("nvim-0.11") == 0 then
  return
end

vim.bo.commentstring = "# %s"
vim.bo.comments = ":#,://"
-- Wrapping at 'textwidth' would break rows.
vim.opt_local.formatoptions:remove("t")
require("sudoku.overtype").attach(vim.api.nvim_get_current_buf())
vim.b.undo_ftplugin = "setlocal commentstring< comments< formatoptions<"
  .. " | execute 'autocmd! sudoku.overtype * <buffer>'"

local server = require("sudoku.server")
if server.is_missing() then
  vim.schedule(function()
    vim.notify_once(server.MISSING, vim.log.levels.WARN)
  end)
end
