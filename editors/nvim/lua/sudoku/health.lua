local server = require("sudoku.server")

local M = {}

local function check_program()
  local program = server.program()
  if not program then
    return vim.health.info("A function in your configuration starts the server")
  elseif server.is_missing() then
    return vim.health.error(("%s is not a program"):format(program), server.MISSING)
  end
  local run = vim.system({ program, "--version" }, { text = true }):wait(10000)
  if run.code == 0 then
    vim.health.ok(("%s at %s"):format(vim.trim(run.stdout), vim.fn.exepath(program)))
  else
    vim.health.error(("`%s --version` failed: %s"):format(program, run.stderr))
  end
end

function M.check()
  vim.health.start("sudoku-ls")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error("Neovim 0.11 or later is needed")
  end
  check_program()
  if #vim.lsp.get_clients({ name = server.NAME }) > 0 then
    vim.health.ok("The server is running")
  else
    vim.health.info("The server isn't running. It starts when you open a sudoku file")
  end
end

return M
