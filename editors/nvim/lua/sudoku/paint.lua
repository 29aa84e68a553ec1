-- Colours the cells of a drawing, and numbers its rows and columns.
local highlights = require("sudoku.highlights")

local api = vim.api
local M = {}

M.namespace = api.nvim_create_namespace("sudoku.board")
--- The title comes before the picture.
M.FIRST_LINE = 1
--- The columns that the numbers of the rows take.
M.MARGIN = 3

local ROLES = { area = "SudokuArea", pattern = "SudokuPattern", target = "SudokuTarget" }

--- Some bytes of a line of the buffer.
---@class sudoku.Stretch
---@field line integer
---@field first integer
---@field last integer exclusive

---@param buffer integer
---@param group string
---@param stretch sudoku.Stretch
---@param priority integer
function M.stretch(buffer, group, stretch, priority)
  local options = { end_col = stretch.last, hl_group = group, priority = priority, strict = false }
  api.nvim_buf_set_extmark(buffer, M.namespace, stretch.line, stretch.first, options)
end

---@param buffer integer
---@param inks sudoku.Inked[]
---@param first_line integer of the buffer, from which their lines count
function M.inks(buffer, inks, first_line)
  for _, inked in ipairs(inks) do
    local line, first, last, ink = unpack(inked)
    local stretch = { line = first_line + line, first = first, last = last }
    M.stretch(buffer, highlights.of_ink(ink), stretch, 2)
  end
end

---@param buffer integer
---@param drawing sudoku.Drawing
---@param is_wide boolean and so aligned to the left
local function number_lines(buffer, drawing, is_wide)
  local size, header, rows = math.sqrt(#drawing.spans), "", {}
  for index = 1, size do
    local line, first, last = unpack(drawing.spans[index])
    local text = drawing.lines[line + 1]
    -- Above cells of one character there is room only for a number's last digit.
    local number = tostring(index):sub(-api.nvim_strwidth(text:sub(first + 1, last)))
    local column = is_wide and api.nvim_strwidth(text:sub(1, first))
      or api.nvim_strwidth(text:sub(1, last)) - #number
    header = header .. (" "):rep(M.MARGIN + column - #header) .. number
    rows[drawing.spans[index * size][1]] = index
  end
  api.nvim_buf_set_extmark(buffer, M.namespace, M.FIRST_LINE - 1, 0, {
    virt_lines = { { { header, "SudokuNumber" } } },
    virt_lines_overflow = "scroll",
  })
  for line = 0, #drawing.lines - 1 do
    api.nvim_buf_set_extmark(buffer, M.namespace, M.FIRST_LINE + line, 0, {
      virt_text = { { ("%2s "):format(rows[line] or ""), "SudokuNumber" } },
      virt_text_pos = "inline",
    })
  end
end

--- The candidates or marks in an empty cell's text, as in `159`, `{5}`, `2,10` or `1²59`.
---@param cell sudoku.Cell
---@param text string
---@return { symbol: string, offset: integer }[]
function M.listed_in(cell, text)
  local function is_listed(symbol)
    return vim.list_contains(cell.candidates, symbol) or vim.list_contains(cell.marks, symbol)
  end
  local listed = {}
  for start, word in text:gmatch("()([^ ,{}\128-\255]+)") do
    local offset = start - 1
    for _, symbol in ipairs(is_listed(word) and { word } or vim.fn.split(word, [[\zs]])) do
      if is_listed(symbol) then
        table.insert(listed, { symbol = symbol, offset = offset })
      end
      offset = offset + #symbol
    end
  end
  return listed
end

--- Paints a cell in layers, each over those before it.
---@param buffer integer
---@param view sudoku.View
---@param picture sudoku.Picture
---@param drawing sudoku.Drawing
---@param index integer from 1
local function paint_cell(buffer, view, picture, drawing, index)
  local cell, placement = picture.cells[index], picture.placement or {}
  local line, first, last = unpack(drawing.spans[index])
  local text = drawing.lines[line + 1]:sub(first + 1, last)
  local whole = { line = line + M.FIRST_LINE, first = first, last = last }
  local padded = { line = whole.line, first = first - 1, last = last + 1 }
  local priority = 1
  local function paint_if(condition, group, stretch)
    priority = priority + 1
    if condition then
      M.stretch(buffer, group, stretch or whole, priority)
    end
  end
  local is_selected, has_digit = index - 1 == view.cursor, cell.symbol ~= ""
  local nodes = view.nodes and view.nodes[index]
  -- A chain's colours are on its candidates, where the drawing has them.
  local lists_candidates = view.is_wide or view.is_numbered
  local role = not (nodes and lists_candidates and cell.mark == "pattern") and cell.mark or nil
  local is_coloured = cell.mark or cell.wrong
  paint_if(view.is_wide and not has_digit, #cell.marks > 0 and "SudokuMark" or "SudokuCandidate")
  -- An ink brings its own colour for the text, since faint candidates can't be read on it.
  paint_if(cell.ink, highlights.of_ink(cell.ink or ""), padded)
  paint_if(vim.list_contains(view.ruled or {}, index - 1), "SudokuRuled", padded)
  local prospects = cell.prospects or { finishing = {} }
  paint_if(prospects.isFixed, "SudokuFixed")
  paint_if(has_digit, cell.entered and "SudokuEntered" or "SudokuGiven")
  paint_if(cell.mark == "area", ROLES.area, padded)
  paint_if(cell.symbol == placement.symbol, "SudokuPlacing")
  -- Wide cells need no padding to be seen, and it would run into the next cell's.
  paint_if(role and role ~= "area", ROLES[role], view.is_wide and whole or padded)
  paint_if(cell.wrong, "SudokuWrong")
  paint_if(cell.wrong, "SudokuWrongLine")
  paint_if(is_selected and not is_coloured, "SudokuCursor")
  paint_if(is_selected and is_coloured, "SudokuCursorOnMark")
  paint_if(not lists_candidates and #prospects.finishing > 0, "SudokuFinishing")
  for _, listed in ipairs(lists_candidates and M.listed_in(cell, text) or {}) do
    local start = first + listed.offset
    local own = { line = whole.line, first = start, last = start + #listed.symbol }
    paint_if(not vim.list_contains(cell.candidates, listed.symbol), "SudokuStale", own)
    paint_if(vim.list_contains(prospects.finishing, listed.symbol), "SudokuFinishing", own)
    local node = nodes and nodes[listed.symbol]
    if node then
      local label = { line = own.line, first = own.last, last = own.last + #node.label }
      paint_if(true, node.is_on and "SudokuLinkOn" or "SudokuLinkOff", own)
      paint_if(view.is_numbered, "SudokuLinkNumber", label)
    end
    paint_if(vim.list_contains(cell.removed, listed.symbol), "SudokuRemoved", own)
  end
  -- A hint shows its digit before that is written, unless a chain needs the cell's candidates.
  if index - 1 == placement.cell and not has_digit and not nodes then
    local format = (view.is_wide and "%-" or "%") .. api.nvim_strwidth(text) .. "s"
    api.nvim_buf_set_extmark(buffer, M.namespace, whole.line, first, {
      virt_text = { { format:format(placement.symbol), { ROLES.target, "SudokuGiven" } } },
      virt_text_pos = "overlay",
    })
  end
end

---@param buffer integer
---@param view sudoku.View
function M.picture(buffer, view)
  local picture, drawing = view.picture, view.drawing
  if not picture or not drawing then
    return
  end
  number_lines(buffer, drawing, view.is_wide == true)
  for index, line in ipairs(drawing.lines) do
    -- Only the frame and the dots aren't ASCII, besides what is painted over.
    for first, last in line:gmatch("()[\128-\255]+()") do
      local stretch = { line = index - 1 + M.FIRST_LINE, first = first - 1, last = last - 1 }
      M.stretch(buffer, view.is_finished and "DiagnosticOk" or "SudokuFrame", stretch, 1)
    end
  end
  M.inks(buffer, drawing.inks or {}, M.FIRST_LINE)
  for index = 1, #drawing.spans do
    paint_cell(buffer, view, picture, drawing, index)
  end
end

return M
