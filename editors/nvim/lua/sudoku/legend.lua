-- The lines that say which rule each colour on the board stands for, and name those not drawn.
local message = require("sudoku.message")
local paint = require("sudoku.paint")

local api = vim.api
local M = {}

local GAP = "  "
local MORE = " (c: more)"

---@class sudoku.Legend
---@field lines string[]
---@field inks sudoku.Inked[] of the samples in those lines

--- As many keys a line as fit, and then the notes.
---@param picture sudoku.Picture
---@param width integer
---@return sudoku.Legend
function M.of(picture, width)
  local lines, inks = {}, {}
  for _, key in ipairs(picture.legend or {}) do
    local text = key.sample .. " " .. key.title
    if #lines > 0 and api.nvim_strwidth(lines[#lines] .. GAP .. text .. MORE) <= width then
      lines[#lines] = lines[#lines] .. GAP
    else
      table.insert(lines, "")
    end
    local start = #lines[#lines]
    table.insert(inks, { #lines - 1, start, start + #key.sample, key.ink })
    lines[#lines] = lines[#lines] .. text
  end
  vim.list_extend(lines, message.wrap(table.concat(picture.notes or {}, " · "), width))
  return { lines = lines, inks = inks }
end

--- Its first lines, with the key that shows the rest.
---@param legend sudoku.Legend
---@param height number at least 1
---@return sudoku.Legend
function M.abridged(legend, height)
  if #legend.lines <= height then
    return legend
  end
  local lines = vim.list_slice(legend.lines, 1, height)
  lines[#lines] = lines[#lines] .. MORE
  local inks = vim.tbl_filter(function(inked)
    return inked[1] < height
  end, legend.inks)
  return { lines = lines, inks = inks }
end

--- Colours a legend that ends a buffer.
---@param buffer integer
---@param legend sudoku.Legend
function M.paint(buffer, legend)
  paint.inks(buffer, legend.inks, api.nvim_buf_line_count(buffer) - #legend.lines)
end

return M
