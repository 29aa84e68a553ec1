-- What the journeys share: a folder, the editor of the moment, and steps that drive it.
local Editor = dofile("editors/nvim/tests/editor.lua")

local M = { folder = vim.fn.tempname(), passed = 0, failed = 0 }
vim.fn.mkdir(M.folder .. "/bin", "p")
assert(vim.uv.fs_symlink(vim.env.SUDOKU_LS, M.folder .. "/bin/sudoku-ls"))

local PLUGIN = vim.fs.abspath("editors/nvim")

function M.write(name, text)
  vim.fn.writefile(vim.split(text, "\n"), vim.fs.joinpath(M.folder, name), "b")
end

--- Starts a new editor, on a file of the folder or on none. `path` is its PATH.
function M.start(name, path)
  if M.editor then
    M.editor:stop()
  end
  local environment = { PATH = path or M.folder .. "/bin", XDG_STATE_HOME = M.folder }
  M.editor = Editor.start({ "--cmd", "set runtimepath^=" .. PLUGIN, name }, environment, M.folder)
  return M.editor
end

function M.open(name, text)
  M.write(name, text)
  return M.start(name)
end

--- Each step goes on from the one before, so the first failure ends the journey.
function M.step(name, run)
  if M.failed > 0 then
    return
  end
  local ok, problem = pcall(function()
    run()
    M.editor:expect("", function()
      return vim.v.errmsg
    end)
  end)
  if ok then
    M.passed = M.passed + 1
    io.write(("ok   %s\n"):format(name))
  else
    M.failed = 1
    io.write(("FAIL %s\n%s\n%s\n"):format(name, problem, M.editor and M.editor:screen() or ""))
  end
end

-- These run in the editor.

function M.line(number)
  return vim.fn.getbufoneline(1, number)
end

--- The symbols of the 9×9 frame that starts on a line.
function M.cells(first_line)
  local rows = table.concat(vim.fn.getbufline(1, first_line, first_line + 10))
  return (rows:gsub("[^%d.]", ""))
end

function M.cursor()
  return vim.api.nvim_win_get_cursor(vim.fn.bufwinid(1))
end

function M.diagnostics(pattern)
  local found = vim.tbl_filter(function(diagnostic)
    return diagnostic.code:find(pattern)
  end, vim.diagnostic.get(1))
  return #found
end

function M.other_windows()
  local words = {}
  for _, window in ipairs(vim.fn.getwininfo()) do
    vim.list_extend(words, window.bufnr == 1 and {} or vim.fn.getbufline(window.bufnr, 1, "$"))
  end
  return table.concat(words, " ")
end

function M.board_cells()
  local rows = table.concat(vim.fn.getbufline("sudoku://board", 2, 14))
  return (rows:gsub("%D", ""))
end

function M.painted(group)
  local marks =
    vim.api.nvim_buf_get_extmarks(vim.fn.bufnr("sudoku://board"), -1, 0, -1, { details = true })
  return #vim.tbl_filter(function(mark)
    return mark[4].hl_group == group
  end, marks)
end

-- These drive it.

function M.go_to(row, column)
  M.editor:press(("<Esc><Cmd>call cursor(%d, %d)<CR>"):format(row, column))
  M.editor:expect({ row, column - 1 }, M.cursor)
end

--- Chooses the action that starts with `title`, by searching the list of `gra`.
function M.act(title)
  M.editor:press(("gra/\\d %s<CR><CR>"):format(title))
end

--- From now on, the server's answers come so many milliseconds late.
function M.delay_server(milliseconds)
  M.editor:expect(true, function(delay)
    local client = vim.lsp.get_clients()[1]
    local request = client and client.rpc.request
    if client then
      client.rpc.request = function(method, params, callback, on_reply)
        return request(method, params, function(failure, result, id)
          vim.defer_fn(function()
            callback(failure, result, id)
          end, delay)
        end, on_reply)
      end
    end
    return client ~= nil
  end, milliseconds)
end

return M
