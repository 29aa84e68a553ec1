-- Draws a picture from the server into a buffer.
local M = {}

local namespace = vim.api.nvim_create_namespace("sudoku.board")

local HIGHLIGHTS = {
  SudokuTitle = "Title",
  SudokuFrame = "Comment",
  SudokuNote = "Comment",
  SudokuEntered = "Identifier",
  SudokuWrong = "DiagnosticError",
  SudokuWrongLine = "DiagnosticUnderlineError",
  SudokuArea = "Visual",
  SudokuPattern = "Search",
  SudokuTarget = "DiffAdd",
  SudokuCursor = "PmenuSel",
}
for name, link in pairs(HIGHLIGHTS) do
  vim.api.nvim_set_hl(0, name, { link = link, default = true })
end
vim.api.nvim_set_hl(0, "SudokuGiven", { bold = true, default = true })

local MARKS = { area = "SudokuArea", pattern = "SudokuPattern", target = "SudokuTarget" }

--- The title comes before the picture.
M.FIRST_LINE = 1

---@class sudoku.View
---@field title string
---@field picture? sudoku.Picture
---@field cursor? integer index of a cell, from 0
---@field notes string[]

---@param buffer integer
---@param view sudoku.View
function M.draw(buffer, view)
  local picture = view.picture or { lines = {}, cells = {}, spans = {}, caption = "" }
  local lines = { view.title }
  vim.list_extend(lines, picture.lines)
  vim.list_extend(lines, vim.split(picture.caption, "\n"))
  vim.list_extend(lines, view.notes)
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, 0, -1, false, lines)
  vim.bo[buffer].modifiable = false
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)

  local priority = 0
  local function paint(group, line, first, last)
    priority = priority + 1
    vim.api.nvim_buf_set_extmark(buffer, namespace, line, first or 0, {
      end_col = last or #lines[line + 1],
      hl_group = group,
      priority = priority,
    })
  end

  paint("SudokuTitle", 0)
  for index, line in ipairs(picture.lines) do
    -- The box characters and the dots of empty cells are all that isn't ASCII.
    for first, last in line:gmatch("()[\128-\255]+()") do
      paint("SudokuFrame", index - 1 + M.FIRST_LINE, first - 1, last - 1)
    end
  end
  for line = #lines - #view.notes, #lines - 1 do
    paint("SudokuNote", line)
  end
  for index, cell in ipairs(picture.cells) do
    local line, first, last = unpack(picture.spans[index])
    local function paint_if(condition, group, margin)
      if condition then
        paint(group, line + M.FIRST_LINE, first - (margin or 0), last + (margin or 0))
      end
    end
    paint_if(cell.symbol ~= "", cell.entered and "SudokuEntered" or "SudokuGiven")
    paint_if(cell.mark, MARKS[cell.mark], 1)
    paint_if(cell.wrong, "SudokuWrong")
    paint_if(cell.wrong, "SudokuWrongLine")
    paint_if(index - 1 == view.cursor, "SudokuCursor")
  end
end

return M
