-- A second, real Neovim, which the tests type into and look at.
local Editor = {}
Editor.__index = Editor

local TIMEOUT = 60000

function Editor.start(arguments, environment)
  local command = { vim.v.progpath, "--clean", "--headless", "--embed", "-n" }
  local options = { rpc = true, env = environment }
  local channel = vim.fn.jobstart(vim.list_extend(command, arguments), options)
  return setmetatable({ channel = channel }, Editor)
end

function Editor:stop()
  vim.fn.jobstop(self.channel)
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
  local code = "return loadstring(...)(select(2, ...))"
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

return Editor
