-- Talks to the language server. docs/protocol.md defines its own requests.
local M = {}

---@class sudoku.Board
---@field version integer
---@field title string
---@field symbols string[]
---@field cursor integer?
---@field ranges lsp.Range[]
---@field picture sudoku.Picture

---@class sudoku.Picture
---@field caption string
---@field cells sudoku.Cell[]
---@field lines string[]
---@field spans [integer, integer, integer][]

---@class sudoku.Cell
---@field symbol string
---@field candidates string[]
---@field removed string[]
---@field entered boolean
---@field wrong boolean
---@field mark "area"|"pattern"|"target"|nil

M.NAME = "sudoku_ls"
M.MISSING = "Can't find sudoku-ls. Run `cargo install --locked --path .` in its source folder,"
  .. " or see :help sudoku-server"

--- How long a key press waits for its answer, in milliseconds, before the editor goes on.
local PATIENCE = 1000

---@return string? program nil if a function starts the server
function M.program()
  local cmd = vim.tbl_get(vim.lsp.config[M.NAME] or {}, "cmd")
  return type(cmd) == "table" and cmd[1] or nil
end

---@return boolean
function M.is_missing()
  local program = M.program()
  return program ~= nil and vim.fn.executable(program) == 0
end

---@param buffer integer
---@return vim.lsp.Client?
function M.client(buffer)
  return vim.lsp.get_clients({ name = M.NAME, bufnr = buffer })[1]
end

---@param message string
function M.complain(message)
  vim.notify(message, vim.log.levels.WARN)
end

--- Neovim 0.11 reads JSON's null as nil, and 0.12 as vim.NIL.
---@param value any
---@return any
local function without_nulls(value)
  if value == vim.NIL then
    return nil
  end
  return type(value) == "table" and vim.tbl_map(without_nulls, value) or value
end

--- The cursor in a buffer that has the server.
---@class sudoku.Place
---@field client vim.lsp.Client
---@field buffer integer
---@field params lsp.TextDocumentPositionParams
local Place = {}
Place.__index = Place

---@param window integer
---@return sudoku.Place?
function M.place(window)
  local buffer = vim.api.nvim_win_is_valid(window) and vim.api.nvim_win_get_buf(window)
  local client = buffer and M.client(buffer)
  if not client then
    return nil
  end
  local params = vim.lsp.util.make_position_params(window, client.offset_encoding)
  return setmetatable({ client = client, buffer = buffer, params = params }, Place)
end

--- Sends a request about this place. Only a request that succeeds reaches `on_result`.
---@param method any
---@param params table beyond the document and the position
---@param on_result fun(result: any)
---@param on_error? fun(message: string) by default, shows the message
function Place:request(method, params, on_result, on_error)
  self.client:request(method, vim.tbl_extend("force", self.params, params), function(err, result)
    if err then
      (on_error or M.complain)(err.message)
    else
      on_result(without_nulls(result))
    end
  end, self.buffer)
end

--- Like `request`, but keeps later keys waiting, so that they act on the outcome.
---@param method string
---@param params table
---@param on_result fun(result: any)
---@param on_error? fun(message: string)
function Place:await(method, params, on_result, on_error)
  local answered = false
  self:request(method, params, function(result)
    answered = true
    on_result(result)
  end, function(message)
    answered = true
    local report = on_error or M.complain
    report(message)
  end)
  vim.wait(PATIENCE, function()
    return answered
  end, 1)
end

---@param command string
---@param params? table
function Place:command(command, params)
  local argument = { uri = self.params.textDocument.uri, position = self.params.position }
  local arguments = { vim.tbl_extend("force", argument, params or {}) }
  self:await(
    "workspace/executeCommand",
    { command = command, arguments = arguments },
    function() end
  )
end

return M
