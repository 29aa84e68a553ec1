-- What the board shows: a drawing with or without candidates, and notes below it.
local chain = require("sudoku.chain")
local room = require("sudoku.room")

local M = {}

---@class sudoku.View
---@field title string
---@field picture? sudoku.Picture
---@field drawing? sudoku.Drawing of the picture
---@field is_wide? boolean whether the drawing has candidates
---@field nodes? sudoku.Nodes the candidates of the picture's chain
---@field is_numbered? boolean whether the drawing has their numbers
---@field cursor? integer index of a cell, from 0
---@field ruled? integer[] the cells of the rule at the text's cursor
---@field is_finished? boolean
---@field notes string[]

--- More would push the picture off a small screen.
local MOST_LISTED_CELLS = 6

--- The candidates of the cells that a step is about, with those that it removes in brackets.
---@param picture sudoku.Picture
---@return string
local function step_candidates(picture)
  local size, listed = math.sqrt(#picture.cells), {}
  for index, cell in ipairs(picture.cells) do
    if cell.mark and cell.mark ~= "area" and #cell.candidates > 0 then
      local digits = vim.tbl_map(function(digit)
        return vim.list_contains(cell.removed, digit) and "(" .. digit .. ")" or digit
      end, cell.candidates)
      local row, column = math.floor((index - 1) / size) + 1, (index - 1) % size + 1
      table.insert(
        listed,
        ("r%dc%d:%s"):format(row, column, table.concat(digits, size > 9 and "," or ""))
      )
    end
  end
  local rest = #listed > MOST_LISTED_CELLS and " …" or ""
  return table.concat(listed, " ", 1, math.min(#listed, MOST_LISTED_CELLS)) .. rest
end

--- In a grid with several solutions: how many each candidate of a cell leaves.
---@param candidates string[]
---@param prospects sudoku.Prospects
---@return string
local function describe_prospects(candidates, prospects)
  local phrases = {}
  if prospects.isFixed then
    return ("Every solution has %s here."):format(candidates[1])
  end
  for index, symbol in ipairs(candidates) do
    local star = vim.list_contains(prospects.finishing, symbol) and "★" or ""
    phrases[index] = ("%s→%s%s"):format(symbol, prospects.counts[index]:gsub("^over ", ">"), star)
  end
  return "Solutions left: " .. table.concat(phrases, " ")
end

--- A cell's marks, or else its candidates.
---@param cell sudoku.Cell
---@return string
local function describe(cell)
  if cell.prospects and #cell.marks == 0 then
    return describe_prospects(cell.candidates, cell.prospects)
  elseif #cell.marks == 0 then
    return #cell.candidates > 0 and "Candidates: " .. table.concat(cell.candidates, " ") or ""
  end
  local stale = vim.tbl_filter(function(mark)
    return not vim.list_contains(cell.candidates, mark)
  end, cell.marks)
  local remark = #stale > 0 and (" (stale: %s)"):format(table.concat(stale, " ")) or ""
  return "Marks: " .. table.concat(cell.marks, " ") .. remark
end

--- The wide drawing with a lone candidate as `{5}`, which no terminal shows like a placed 5.
--- In a column too narrow for that, the braces take the spaces on either side.
---@param picture sudoku.Picture
---@param wide sudoku.Drawing
---@return sudoku.Drawing
local function with_braces(picture, wide)
  local lines = vim.list_slice(wide.lines)
  for index, cell in ipairs(picture.cells) do
    local row, first, last = unpack(wide.spans[index])
    local symbol = vim.trim(wide.lines[row + 1]:sub(first + 1, last))
    if vim.list_contains(cell.candidates, symbol) or vim.list_contains(cell.marks, symbol) then
      local line, braced = lines[row + 1], "{" .. symbol .. "}"
      local start = last - first >= #braced and first or first - 1
      lines[row + 1] = line:sub(1, start) .. braced .. line:sub(start + #braced + 1)
    end
  end
  return { lines = lines, spans = wide.spans, inks = wide.inks }
end

--- The drawing with a chain's numbers, among all candidates if those fit too.
---@param picture sudoku.Picture
---@param nodes sudoku.Nodes
---@param columns number that a drawing with candidates may take
---@return sudoku.Drawing? drawing none if there is no chain, or no room
---@return boolean is_wide
local function numbered(picture, nodes, columns)
  if #picture.links == 0 then
    return nil, false
  end
  local wide = picture.wide and chain.numbered(picture, nodes, true)
  if wide and room.needed_for(wide) <= columns then
    return with_braces(picture, wide), true
  end
  local narrow = chain.numbered(picture, nodes, false)
  -- A large grid scrolls with or without the numbers.
  local fits = room.needed_for(narrow) <= room.widest(true)
    or room.needed_for(picture) > room.widest()
  return fits and narrow or nil, false
end

---@param title string
---@param picture sudoku.Picture
---@param columns number that a drawing with candidates may take
---@param note string
---@return sudoku.View
local function of_picture(title, picture, columns, note)
  local nodes = chain.nodes(picture.links)
  local drawing, is_wide = numbered(picture, nodes, columns)
  local is_brief = #picture.links > 0 and not drawing
  if is_brief then
    nodes = chain.nodes(picture.links, true)
    drawing, is_wide = numbered(picture, nodes, columns)
  end
  local is_numbered = drawing ~= nil
  if not drawing then
    is_wide = picture.wide ~= nil and room.needed_for(picture.wide) <= columns
    drawing = is_wide and with_braces(picture, picture.wide) or picture
  end
  local remark = (is_wide or is_numbered) and "" or step_candidates(picture)
  if is_brief then
    remark = ("No room to number all %d links: c lists them"):format(#picture.links)
  end
  return {
    title = title,
    picture = picture,
    drawing = drawing,
    is_wide = is_wide,
    nodes = nodes,
    is_numbered = is_numbered,
    notes = { remark, note },
  }
end

---@param title string
---@param player sudoku.Player
---@param columns number that a drawing with candidates may take
---@return sudoku.View
function M.of_player(title, player, columns)
  return of_picture(title, assert(player:picture()), columns, player:status())
end

---@param board sudoku.Board
---@param cursor integer?
---@param columns number that a drawing with candidates may take
---@return sudoku.View
function M.of_board(board, cursor, columns)
  local cell = cursor and board.picture.cells[cursor + 1]
  local view = of_picture(board.title, board.picture, columns, cell and describe(cell) or "")
  view.cursor = cursor
  view.ruled = board.ruleAtCursor and board.rules[board.ruleAtCursor + 1].cells
  return view
end

--- Whether a picture has written marks, or a technique that rests on candidates.
---@param picture sudoku.Picture
---@return boolean
function M.is_about_candidates(picture)
  return vim.iter(picture.cells):any(function(cell)
    return #cell.marks > 0 or #cell.removed > 0
  end)
end

return M
