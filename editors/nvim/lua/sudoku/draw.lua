-- Draws a picture from the server into the board's window.
local message = require("sudoku.message")

local api = vim.api
local M = {}

local namespace = api.nvim_create_namespace("sudoku.board")

local HIGHLIGHTS = {
  SudokuTitle = "Title",
  SudokuFrame = "Comment",
  SudokuNumber = "LineNr",
  SudokuNote = "Comment",
  SudokuEntered = "Identifier",
  SudokuWrong = "DiagnosticError",
  SudokuWrongLine = "DiagnosticUnderlineError",
  SudokuArea = "Visual",
  SudokuPattern = "Search",
  SudokuTarget = "DiffAdd",
  SudokuPlacing = "Special",
  SudokuSolved = "DiffAdd",
  SudokuCursor = "PmenuSel",
}
for name, link in pairs(HIGHLIGHTS) do
  api.nvim_set_hl(0, name, { link = link, default = true })
end
api.nvim_set_hl(0, "SudokuGiven", { bold = true, default = true })
api.nvim_set_hl(0, "SudokuCursorOnMark", { reverse = true, default = true })

local MARKS = { area = "SudokuArea", pattern = "SudokuPattern", target = "SudokuTarget" }

--- The title comes before the picture.
local FIRST_LINE = 1
--- The title and the numbers of the columns.
local HEADER_HEIGHT = 2
--- The columns that the numbers of the rows take.
local MARGIN = 3
local NARROWEST = 32
--- What a large board leaves of the screen for the text.
local NARROWEST_TEXT = 24

--- Repeats the caption at the foot of a window that is too low to show it.
local footer = -1

---@class sudoku.View
---@field title string
---@field picture? sudoku.Picture
---@field cursor? integer index of a cell, from 0
---@field is_finished? boolean
---@field notes string[]

---@param buffer integer
---@param group string
---@param line integer
---@param first integer
---@param last integer
---@param priority integer
local function paint(buffer, group, line, first, last, priority)
  local options = { end_col = last, hl_group = group, priority = priority, strict = false }
  api.nvim_buf_set_extmark(buffer, namespace, line, first, options)
end

---@param buffer integer
---@param picture sudoku.Picture
local function number_lines(buffer, picture)
  local size, header, rows = math.sqrt(#picture.cells), (" "):rep(MARGIN), {}
  for index = 1, size do
    local line, first, last = unpack(picture.spans[index])
    local text = picture.lines[line + 1]
    -- Above cells of one character there is room only for a number's last digit.
    local number = tostring(index):sub(-api.nvim_strwidth(text:sub(first + 1, last)))
    header = header
      .. (" "):rep(MARGIN + api.nvim_strwidth(text:sub(1, last)) - #header - #number)
      .. number
    rows[picture.spans[index * size][1]] = index
  end
  api.nvim_buf_set_extmark(buffer, namespace, FIRST_LINE - 1, 0, {
    virt_lines = { { { header, "SudokuNumber" } } },
    virt_lines_overflow = "scroll",
  })
  for line = 0, #picture.lines - 1 do
    api.nvim_buf_set_extmark(buffer, namespace, FIRST_LINE + line, 0, {
      virt_text = { { ("%2s "):format(rows[line] or ""), "SudokuNumber" } },
      virt_text_pos = "inline",
    })
  end
end

---@param buffer integer
---@param view sudoku.View
---@param picture sudoku.Picture
local function paint_cells(buffer, view, picture)
  for index, line in ipairs(picture.lines) do
    -- The box characters and the dots of empty cells are all that isn't ASCII.
    for first, last in line:gmatch("()[\128-\255]+()") do
      local group = view.is_finished and "DiagnosticOk" or "SudokuFrame"
      paint(buffer, group, index - 1 + FIRST_LINE, first - 1, last - 1, 1)
    end
  end
  local placement = picture.placement or {}
  for index, cell in ipairs(picture.cells) do
    local line, first, last = unpack(picture.spans[index])
    local priority = 1
    local function paint_if(condition, group, margin)
      priority = priority + 1
      if condition then
        paint(
          buffer,
          group,
          line + FIRST_LINE,
          first - (margin or 0),
          last + (margin or 0),
          priority
        )
      end
    end
    paint_if(cell.symbol ~= "", cell.entered and "SudokuEntered" or "SudokuGiven")
    paint_if(cell.mark == "area", MARKS.area, 1)
    paint_if(cell.symbol == placement.symbol, "SudokuPlacing")
    paint_if(cell.mark and cell.mark ~= "area", MARKS[cell.mark], 1)
    paint_if(cell.wrong, "SudokuWrong")
    paint_if(cell.wrong, "SudokuWrongLine")
    paint_if(index - 1 == view.cursor and not cell.mark and not cell.wrong, "SudokuCursor")
    paint_if(index - 1 == view.cursor and (cell.mark or cell.wrong), "SudokuCursorOnMark")
    if index - 1 == placement.cell and cell.symbol == "" then
      local width = api.nvim_strwidth(picture.lines[line + 1]:sub(first + 1, last))
      api.nvim_buf_set_extmark(buffer, namespace, line + FIRST_LINE, first, {
        virt_text = { { ("%" .. width .. "s"):format(placement.symbol), MARKS.target } },
        virt_text_pos = "overlay",
      })
    end
  end
end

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
---@param picture sudoku.Picture
---@return integer?
function M.cell_at_cursor(window, picture)
  local row, column = unpack(api.nvim_win_get_cursor(window))
  for index, span in ipairs(picture.spans) do
    if span[1] + FIRST_LINE + 1 == row and column >= span[2] and column <= span[3] then
      return index - 1
    end
  end
  return nil
end

function M.close_footer()
  message.close(footer)
end

--- The lines below the picture, and how many of them are its caption.
---@param view sudoku.View
---@param width integer
---@return string[], integer
local function lines_below(view, width)
  local lines = message.wrap(view.picture and view.picture.caption or "", width)
  local caption_height = #lines
  for _, note in ipairs(view.notes) do
    vim.list_extend(lines, message.wrap(note, width))
  end
  return lines, caption_height
end

--- The picture's width, or all that there is if a long caption would cover the picture.
---@param view sudoku.View
---@param height integer
---@return integer
local function best_width(view, height)
  local lines = view.picture and view.picture.lines or { "" }
  local widest = math.max(NARROWEST, vim.o.columns - NARROWEST_TEXT)
  local own = math.max(NARROWEST, math.min(api.nvim_strwidth(lines[1]) + MARGIN + 1, widest))
  local room = height - HEADER_HEIGHT - #lines
  return room > 0 and #lines_below(view, own) > room and widest or own
end

---@param window integer
---@param view sudoku.View
function M.draw(window, view)
  local buffer, picture = api.nvim_win_get_buf(window), view.picture
  local height = api.nvim_win_get_height(window)
  api.nvim_win_set_width(window, best_width(view, height))
  local width = api.nvim_win_get_width(window)
  local below, caption_height = lines_below(view, width)
  local title = view.is_finished and (" ★ Solved: %s ★ "):format(view.title) or view.title
  local lines = vim.iter({ { title }, picture and picture.lines or {}, below }):flatten():totable()
  vim.bo[buffer].modifiable = true
  api.nvim_buf_set_lines(buffer, 0, -1, false, lines)
  vim.bo[buffer].modifiable = false

  api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  paint(buffer, view.is_finished and "SudokuSolved" or "SudokuTitle", 0, 0, #title, 1)
  for line = #lines - #below + caption_height, #lines - 1 do
    paint(buffer, "SudokuNote", line, 0, #lines[line + 1], 1)
  end
  if picture then
    number_lines(buffer, picture)
    paint_cells(buffer, view, picture)
  end
  local cell = centre(view)
  local span = picture and cell and picture.spans[cell + 1]
  api.nvim_win_set_cursor(window, span and { span[1] + FIRST_LINE + 1, span[2] } or { 1, 0 })

  M.close_footer()
  local overflows = HEADER_HEIGHT + #lines - FIRST_LINE > height
  vim.wo[window][0].scrolloff = overflows and #below or 0
  if overflows and #below > 0 then
    local corner =
      { relative = "win", win = window, anchor = "SW", row = height, col = 0, width = width }
    footer = message.float(below, corner)
  end
end

return M
