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

--- The notes, which matter most since nothing else shows them, and then as many keys a line as fit.
---@param picture sudoku.Picture
---@param width integer
---@return sudoku.Legend
function M.of(picture, width)
  local lines, inks = message.wrap(table.concat(picture.notes or {}, " · "), width), {}
  for _, key in ipairs(picture.legend or {}) do
    local text = key.sample .. " " .. key.title
    if #lines > 0 and api.nvim_strwidth(lines[#lines] .. GAP .. text) <= width then
      lines[#lines] = lines[#lines] .. GAP
    else
      table.insert(lines, "")
    end
    local start = #lines[#lines]
    table.insert(inks, { #lines - 1, start, start + #key.sample, key.ink })
    lines[#lines] = lines[#lines] .. text
  end
  return { lines = lines, inks = inks }
end

--- Its first lines, with the key that shows the rest.
---@param picture sudoku.Picture
---@param width integer
---@param height number at least 1
---@return sudoku.Legend
function M.abridged(picture, width, height)
  local whole = M.of(picture, width)
  if #whole.lines <= height then
    return whole
  end
  local legend = M.of(picture, width - #MORE)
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
