-- The names of sudoku buffers: one for a buffer that has none, and moving a file.
local message = require("sudoku.message")

local api = vim.api
local M = {}

---@return string
local function unused_name()
  local number = 1
  while true do
    local name = ("untitled-%d.sudoku"):format(number)
    if vim.fn.bufexists(name) == 0 and not vim.uv.fs_stat(name) then
      return name
    end
    number = number + 1
  end
end

--- LSP knows a buffer by its name, so one without gets a name until it is written as another.
---@param buffer integer
---@param group integer
function M.attach(buffer, group)
  if api.nvim_buf_get_name(buffer) ~= "" then
    return
  end
  api.nvim_buf_set_name(buffer, unused_name())
  local given = api.nvim_buf_get_name(buffer)
  api.nvim_create_autocmd("BufWritePost", {
    group = group,
    buffer = buffer,
    once = true,
    callback = function(event)
      if api.nvim_buf_get_name(buffer) == given and event.match ~= given then
        -- The write that is under way would otherwise leave the buffer modified.
        vim.schedule(function()
          if api.nvim_get_current_buf() == buffer then
            vim.cmd("silent keepalt saveas! " .. vim.fn.fnameescape(event.file))
          end
        end)
      end
    end,
  })
end

--- Renames or moves the file, and updates the references to it and in it.
---@param place sudoku.Place
---@param path string
function M.move(place, path)
  local old, new = api.nvim_buf_get_name(place.buffer), vim.fs.normalize(vim.fs.abspath(path))
  if vim.fn.isdirectory(new) == 1 or vim.endswith(path, "/") then
    new = vim.fs.joinpath(new, vim.fs.basename(old))
  end
  if vim.uv.fs_stat(new) or vim.fn.bufexists(new) == 1 then
    return message.warn(path .. " exists already")
  elseif not vim.uv.fs_stat(old) then
    return message.warn("This buffer has no file yet. Write it with :saveas")
  end
  local files = { { oldUri = vim.uri_from_fname(old), newUri = vim.uri_from_fname(new) } }
  local edit, failed = place:await("workspace/willRenameFiles", { files = files })
  if failed then
    return
  elseif edit then
    vim.lsp.util.apply_workspace_edit(edit, place.client.offset_encoding)
  end
  vim.lsp.util.rename(old, new)
  message.inform(edit and "Moved. :wall saves the changed references" or "Moved")
end

return M
