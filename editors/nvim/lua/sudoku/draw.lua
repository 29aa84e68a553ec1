-- Draws a picture from the server into the board's window.
local legend = require("sudoku.legend")
local message = require("sudoku.message")
local paint = require("sudoku.paint")
local room = require("sudoku.room")

local api = vim.api
local M = {}

local FIRST_LINE = paint.FIRST_LINE
--- The title and the numbers of the columns.
local HEADER_HEIGHT = 2
--- A caption gets this many lines even if they cover a part of the drawing.
local LEAST_CAPTION_HEIGHT = 5
--- The same for the legend of variant rules.
local LEAST_LEGEND_HEIGHT = 2

--- Repeats the caption at the foot of a window that is too low to show it.
local footer = -1

--- The cell to keep in view: the cursor's, or else the one that a step is about.
---@param view sudoku.View
---@return integer?
local function centre(view)
  for index, cell in ipairs(view.picture and view.picture.cells or {}) do
    if not view.cursor and cell.mark == "target" then
      return index - 1
    end
  end
  return view.cursor
end

--- The cell at a window's cursor.
---@param window integer
---@param drawing sudoku.Drawing
---@return integer?
function M.cell_at_cursor(window, drawing)
  local row, column = unpack(api.nvim_win_get_cursor(window))
  for index, span in ipairs(drawing.spans) do
    if span[1] + FIRST_LINE + 1 == row and column >= span[2] and column <= span[3] then
      return index - 1
    end
  end
  return nil
end

function M.close_footer()
  message.close(footer)
end

--- The rows that a view's drawing leaves of a height.
---@param view sudoku.View
---@param height integer
---@return integer
function M.spare_rows(view, height)
  return height - HEADER_HEIGHT - (view.drawing and #view.drawing.lines or 0)
end

--- The lines below the picture, how many of them are its caption, and the legend that ends them.
---@param view sudoku.View
---@param width integer
---@param spare number the rows to fit them in
---@return string[], integer, sudoku.Legend
local function lines_below(view, width, spare)
  local notes = message.wrap(table.concat(view.notes, "\n"), width)
  local height = math.max(LEAST_CAPTION_HEIGHT, spare - #notes)
  local caption = view.picture and view.picture.caption or ""
  local lines = message.abridge(caption, width, height, "… c shows all")
  local caption_height = #lines
  vim.list_extend(lines, notes)
  local legend_height = math.max(LEAST_LEGEND_HEIGHT, spare - #lines)
  local rules = view.picture and legend.abridged(view.picture, width, legend_height)
    or { lines = {}, inks = {} }
  return vim.list_extend(lines, rules.lines), caption_height, rules
end

--- The drawing's width, or all that there is if a long caption would cover the drawing.
---@param view sudoku.View
---@param height integer
---@param kept integer the width so far, which stays unless half of it would be empty
---@return integer
local function best_width(view, height, kept)
  local drawing = view.drawing or { lines = { "" }, spans = {} }
  local needed = math.min(room.needed_for(drawing), room.widest(view.is_wide or view.is_numbered))
  local own = math.max(room.NARROWEST_BOARD, needed, kept < 2 * needed and kept or 0)
  local spare = M.spare_rows(view, height)
  -- A legend is cut short rather than take the text's columns.
  local function height_at(width)
    local lines, _, rules = lines_below(view, width, math.huge)
    return #lines - #rules.lines
  end
  local would_cover = spare > 0 and height_at(own) > spare
  return would_cover and height_at(room.widest()) < height_at(own) and room.widest() or own
end

---@param window integer
---@param view sudoku.View
---@param columns number that the window may keep, so that it doesn't shrink with every candidate
function M.draw(window, view, columns)
  local buffer, drawing = api.nvim_win_get_buf(window), view.drawing
  local height, before = api.nvim_win_get_height(window), api.nvim_win_get_width(window)
  api.nvim_win_set_width(window, best_width(view, height, before <= columns and before or 0))
  local width = api.nvim_win_get_width(window)
  local below, caption_height, rules = lines_below(view, width, M.spare_rows(view, height))
  local title = view.is_finished and (" ★ Solved: %s ★ "):format(view.title) or view.title
  local lines = vim.iter({ { title }, drawing and drawing.lines or {}, below }):flatten():totable()
  vim.bo[buffer].modifiable = true
  api.nvim_buf_set_lines(buffer, 0, -1, false, lines)
  vim.bo[buffer].modifiable = false

  api.nvim_buf_clear_namespace(buffer, paint.namespace, 0, -1)
  local function paint_line(line, group)
    paint.stretch(buffer, group, { line = line, first = 0, last = #lines[line + 1] }, 1)
  end
  paint_line(0, view.is_finished and "SudokuSolved" or "SudokuTitle")
  for line = #lines - #below + caption_height, #lines - #rules.lines - 1 do
    paint_line(line, "SudokuNote")
  end
  paint.picture(buffer, view)
  legend.paint(buffer, rules)
  local cell = centre(view)
  local span = drawing and cell and drawing.spans[cell + 1]
  api.nvim_win_set_cursor(window, span and { span[1] + FIRST_LINE + 1, span[2] } or { 1, 0 })
  if drawing and room.needed_for(drawing) <= width then
    -- A wider drawing before it may have scrolled the window.
    vim.fn.win_execute(window, "call winrestview({'leftcol': 0})")
  end

  M.close_footer()
  local overflows = HEADER_HEIGHT + #lines - FIRST_LINE > height
  vim.wo[window][0].scrolloff = overflows and #below or 0
  if overflows and #below > 0 then
    local corner =
      { relative = "win", win = window, anchor = "SW", row = height, col = 0, width = width }
    footer = message.float(below, corner)
    legend.paint(api.nvim_win_get_buf(footer), rules)
  end
end

return M
