-- The game sudoku.nvim gives its scratch buffer the same file type.
if vim.bo.buftype ~= "" or vim.fn.has("nvim-0.11") == 0 then
  return
end

vim.bo.commentstring = "# %s"
vim.bo.comments = ":#,://"
-- Wrapping at 'textwidth' would break rows.
vim.opt_local.formatoptions:remove("t")
-- So would wrapping on the screen, which the hints at their ends bring about beside the board.
vim.opt_local.wrap = false

require("sudoku.highlights").setup()

local buffer = vim.api.nvim_get_current_buf()
local group = vim.api.nvim_create_augroup("sudoku.buffer", { clear = false })
vim.api.nvim_clear_autocmds({ group = group, buffer = buffer })
for _, module in ipairs({ "files", "overtype", "completion", "display", "actions" }) do
  require("sudoku." .. module).attach(buffer, group)
end
vim.b.undo_ftplugin = "setlocal commentstring< comments< formatoptions< wrap<"
  .. " | execute 'autocmd! sudoku.buffer * <buffer>' | execute 'silent! unmap <buffer> gra'"

local server = require("sudoku.server")
if server.is_missing() then
  vim.schedule(server.report_missing_once)
end
