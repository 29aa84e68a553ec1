-- Talks to the language server. docs/protocol.md defines its own requests.
local message = require("sudoku.message")

local M = {}

---@class sudoku.Board
---@field version integer
---@field title string
---@field symbols string[]
---@field cursor integer?
---@field ranges lsp.Range[]
---@field picture sudoku.Picture
---@field canStart boolean
---@field isSolved boolean
---@field rules { cells: integer[] }[]
---@field ruleAtCursor integer?

--- A line, its first and last byte, and an ink.
---@alias sudoku.Inked [integer, integer, integer, string]

---@class sudoku.Drawing
---@field lines string[]
---@field spans [integer, integer, integer][]
---@field inks sudoku.Inked[]?

---@class sudoku.Picture: sudoku.Drawing
---@field caption string
---@field cells sudoku.Cell[]
---@field wide sudoku.Drawing?
---@field placement { cell: integer, symbol: string }?
---@field links sudoku.Link[]
---@field legend { sample: string, ink: string, title: string }[]?
---@field notes string[]?

---@class sudoku.Link
---@field from { cells: integer[], symbol: string }
---@field to { cells: integer[], symbol: string }
---@field strong boolean

---@class sudoku.Cell
---@field symbol string
---@field candidates string[]
---@field marks string[]
---@field removed string[]
---@field entered boolean
---@field wrong boolean
---@field mark "area"|"pattern"|"target"|nil
---@field ink string?
---@field prospects sudoku.Prospects?

---@class sudoku.Prospects
---@field counts string[]
---@field finishing string[]
---@field isFixed boolean

---@alias sudoku.Mode "text"|"board"|"entry"|"marks"

---@class sudoku.Caret
---@field cell integer

---@class sudoku.Stroke
---@field edits lsp.TextEdit[]
---@field cursor lsp.Position
---@field caret sudoku.Caret?
---@field refusal string?

M.NAME = "sudoku_ls"
M.MISSING = "Can't find sudoku-ls. Run `cargo install --locked --path .` in its source folder,"
  .. " or see :help sudoku-server"

--- How long the keys after a request wait for its answer, in milliseconds. CTRL-C ends the wait.
local PATIENCE = 30000
--- A command may search for long, and after this many milliseconds goes on in the background.
local COMMAND_PATIENCE = 2000
--- How long the first key waits for a server that is starting.
local START_TIME = 3000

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

local has_reported_missing = false

function M.report_missing_once()
  if not has_reported_missing then
    has_reported_missing = true
    message.warn(M.MISSING)
  end
end

--- Lets keys that are typed right after opening a file find the server.
function M.await_start()
  if not vim.b.sudoku_awaited and not M.is_missing() then
    vim.b.sudoku_awaited = true
    vim.wait(START_TIME, function()
      return M.client(0) ~= nil
    end, 10)
  end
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
---@field window integer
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
  window = window == 0 and vim.api.nvim_get_current_win() or window
  return setmetatable({ client = client, window = window, buffer = buffer, params = params }, Place)
end

--- Sends a request about this place.
---@param method any
---@param params table beyond the document and the position
---@param on_answer fun(result: any, failure: string?)
---@return integer? id
function Place:request(method, params, on_answer)
  local all = vim.tbl_extend("force", self.params, params)
  local _, id = self.client:request(method, all, function(failure, result)
    on_answer(without_nulls(result), failure and failure.message)
  end, self.buffer)
  return id
end

--- Like `request`, but keeps later keys waiting, so that they act on the outcome.
--- A failure is shown to the user.
---@param method string
---@param params table
---@return any result
---@return boolean failed
function Place:await(method, params)
  local answer
  local id = self:request(method, params, function(result, failure)
    answer = { result = result, failure = failure }
  end)
  vim.wait(PATIENCE, function()
    return answer ~= nil or not id or self.client:is_stopped()
  end, 1)
  if not answer and id then
    self.client:cancel_request(id)
  end
  answer = answer or { failure = "sudoku-ls didn't answer" }
  if answer.failure then
    message.warn(answer.failure)
  end
  return answer.result, answer.failure ~= nil
end

--- Awaits a request whose result is only good for the text as it is now.
---@param method string
---@param params table
---@return any result
function Place:await_edit(method, params)
  local version = vim.lsp.util.buf_versions[self.buffer]
  local result = self:await(method, vim.tbl_extend("force", params, { version = version }))
  return vim.lsp.util.buf_versions[self.buffer] == version and result or nil
end

---@param command string
---@param params? table
function Place:command(command, params)
  local argument = { uri = self.params.textDocument.uri, position = self.params.position }
  local arguments = { vim.tbl_extend("force", argument, params or {}) }
  self:execute({ command = command, arguments = arguments })
end

---@param command table as in LSP
function Place:execute(command)
  local is_done = false
  self:request("workspace/executeCommand", command, function(_, failure)
    is_done = true
    if failure then
      message.warn(failure)
    end
  end)
  vim.wait(COMMAND_PATIENCE, function()
    return is_done
  end, 1)
end

--- The byte column of a position.
---@param position lsp.Position
---@return integer
function Place:column(position)
  local line = vim.fn.getbufoneline(self.buffer, position.line + 1)
  return vim.str_byteindex(line, self.client.offset_encoding, position.character, false)
end

---@param edits lsp.TextEdit[]
function Place:edit(edits)
  vim.lsp.util.apply_text_edits(edits, self.buffer, self.client.offset_encoding)
end

--- A key starts a new undo step only in the current buffer.
function Place:start_undo_step()
  vim.fn.win_execute(self.window, "let &l:undolevels = &l:undolevels")
end

return M
