-- A second, real Neovim in a terminal of 80×24, which the tests type into and look at.
local Editor = {}
Editor.__index = Editor

local TIMEOUT = tonumber(vim.env.SUDOKU_TEST_TIMEOUT) or 60000

-- Neovim 0.11 would answer the colour queries of an editor that has been stopped.
vim.api.nvim_clear_autocmds({ event = "TermRequest", group = "nvim.terminal" })

function Editor.start(arguments, environment, folder)
  local socket = vim.fn.tempname()
  local command = { vim.v.progpath, "--clean", "-n", "--listen", socket }
  vim.o.columns, vim.o.lines = 100, 40
  local terminal = vim.api.nvim_create_buf(false, true)
  local size = { relative = "editor", row = 0, col = 0, width = 80, height = 24, style = "minimal" }
  vim.api.nvim_open_win(terminal, true, size)
  local options = { term = true, env = environment, cwd = folder }
  local job = vim.fn.jobstart(vim.list_extend(command, arguments), options)
  local connected, channel
  vim.wait(TIMEOUT, function()
    connected, channel = pcall(vim.fn.sockconnect, "pipe", socket, { rpc = true })
    return connected
  end)
  local editor = setmetatable({ job = job, channel = channel, terminal = terminal }, Editor)
  editor:expect(1, function()
    return vim.v.vim_did_enter
  end)
  return editor
end

function Editor:stop()
  vim.fn.jobstop(self.job)
end

function Editor:screen()
  return table.concat(vim.api.nvim_buf_get_lines(self.terminal, -25, -1, false), "\n")
end

--- Presses each character, with a pause between them.
function Editor:type(text, pause)
  for key in text:gmatch(".") do
    self:press(key == "<" and "<lt>" or key)
    vim.wait(pause)
  end
end

function Editor:press(keys)
  vim.rpcrequest(self.channel, "nvim_input", keys)
end

--- Runs a function without upvalues in the editor.
function Editor:call(callback, ...)
  -- A prompt would block the request for good.
  if vim.rpcrequest(self.channel, "nvim_get_mode").blocking then
    return "waiting for a key"
  end
  local code = "return loadstring((...))(select(2, ...))"
  return vim.rpcrequest(self.channel, "nvim_exec_lua", code, { string.dump(callback), ... })
end

local function eventually(expected, read, matches)
  local deadline, seen = vim.uv.hrtime() + TIMEOUT * 1e6, read()
  while not matches(seen) do
    if vim.uv.hrtime() > deadline then
      error(("expected %s\nbut saw %s"):format(vim.inspect(expected), vim.inspect(seen)), 3)
    end
    vim.wait(20)
    seen = read()
  end
end

--- Waits until the function, run in the editor, returns the expected value.
function Editor:expect(expected, callback, ...)
  local arguments = { ... }
  eventually(expected, function()
    return self:call(callback, unpack(arguments))
  end, function(seen)
    return vim.deep_equal(seen, expected)
  end)
end

--- Waits until the function, run in the editor, returns text that contains `part`.
function Editor:expect_text(part, callback)
  eventually(part, function()
    return self:call(callback)
  end, function(seen)
    return seen:find(part, 1, true)
  end)
end

--- Waits until the terminal shows `part`.
function Editor:see(part)
  eventually(part, function()
    return self:screen()
  end, function(seen)
    return seen:find(part, 1, true)
  end)
end

return Editor
