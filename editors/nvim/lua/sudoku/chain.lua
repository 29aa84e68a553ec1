-- Numbers a chain on the board: its start is 0, and link n leads to the candidate with the n.
local paint = require("sudoku.paint")

local api = vim.api
local M = {}

local WALLS = "─━┄"
local RAISED_DIGITS = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" }

--- A candidate as the chain first meets it.
---@class sudoku.Node
---@field label string its number, raised so that it can't be taken for a candidate
---@field is_on boolean whether the chain takes it to be true

--- By the cell's index from 1, and then by symbol.
---@alias sudoku.Nodes table<integer, table<string, sudoku.Node>>

---@param number integer
---@return string
local function raised(number)
  return (
    tostring(number):gsub("%d", function(digit)
      return RAISED_DIGITS[tonumber(digit) + 1]
    end)
  )
end

---@param links sudoku.Link[]
---@param is_brief? boolean whether only the true candidates get their numbers
---@return sudoku.Nodes
function M.nodes(links, is_brief)
  local nodes = {}
  local function add(link_end, number, is_on)
    local label = (is_on or not is_brief) and raised(number) or ""
    for _, cell in ipairs(link_end.cells) do
      local own = nodes[cell + 1] or {}
      own[link_end.symbol] = own[link_end.symbol] or { label = label, is_on = is_on }
      nodes[cell + 1] = own
    end
  end
  for number, link in ipairs(links) do
    add(link.from, 0, not link.strong)
    add(link.to, number, link.strong)
  end
  return nodes
end

--- A cell's text with a number after each of the chain's candidates.
---@param cell sudoku.Cell
---@param text string
---@param own table<string, sudoku.Node>
---@return string
local function labelled(cell, text, own)
  for listed in vim.iter(paint.listed_in(cell, text)):rev() do
    local node, last = own[listed.symbol], listed.offset + #listed.symbol
    text = node and text:sub(1, last) .. node.label .. text:sub(last + 1) or text
  end
  return text
end

--- A drawing with other texts in its cells, and its columns widened to hold them.
---@param drawing sudoku.Drawing
---@param texts table<integer, string> by the cell's index from 1
---@param is_wide boolean and so aligned to the left
---@return sudoku.Drawing
local function with_texts(drawing, texts, is_wide)
  local size, old, widths = math.sqrt(#drawing.spans), {}, {}
  for index, span in ipairs(drawing.spans) do
    local column = (index - 1) % size + 1
    old[index] = drawing.lines[span[1] + 1]:sub(span[2] + 1, span[3])
    local width = math.max(api.nvim_strwidth(old[index]), api.nvim_strwidth(texts[index] or ""))
    widths[column] = math.max(widths[column] or 0, width)
  end

  local lines, spans, copied = {}, {}, {}
  for index, span in ipairs(drawing.spans) do
    local row, text = span[1] + 1, texts[index] or old[index]
    local padding = (" "):rep(widths[(index - 1) % size + 1] - api.nvim_strwidth(text))
    local before = (lines[row] or "") .. drawing.lines[row]:sub((copied[row] or 0) + 1, span[2])
    lines[row] = before .. (is_wide and text .. padding or padding .. text)
    spans[index], copied[row] = { span[1], #before, #lines[row] }, span[3]
  end

  -- A line between two rows grows after the text of each cell, where it has no sum or sign.
  local first_row = drawing.lines[drawing.spans[1][1] + 1]
  local function widened(rule)
    local characters = vim.fn.split(rule, [[\zs]])
    for column = size, 1, -1 do
      local at = api.nvim_strwidth(first_row:sub(1, drawing.spans[column][3])) + 1
      local filler = WALLS:find(characters[at], 1, true) and characters[at] or " "
      local growth = widths[column] - api.nvim_strwidth(old[column])
      characters[at] = filler:rep(growth) .. characters[at]
    end
    return table.concat(characters)
  end
  for row, line in ipairs(drawing.lines) do
    lines[row] = lines[row] and lines[row] .. line:sub(copied[row] + 1) or widened(line)
  end
  return { lines = lines, spans = spans }
end

--- A drawing with the numbers. One without candidates gets the chain's, and those that it removes.
---@param picture sudoku.Picture
---@param nodes sudoku.Nodes
---@param is_wide boolean
---@return sudoku.Drawing
function M.numbered(picture, nodes, is_wide)
  local drawing, texts = is_wide and picture.wide or picture, {}
  for index, cell in ipairs(picture.cells) do
    local own, span = nodes[index] or {}, drawing.spans[index]
    local involved = vim.tbl_filter(function(symbol)
      return own[symbol] ~= nil or vim.list_contains(cell.removed, symbol)
    end, cell.candidates)
    if #involved > 0 then
      local text = is_wide and vim.trim(drawing.lines[span[1] + 1]:sub(span[2] + 1, span[3]))
        or table.concat(involved, #picture.cells > 81 and "," or "")
      texts[index] = labelled(cell, text, own)
    end
  end
  return with_texts(drawing, texts, is_wide)
end

--- A line for each link, which also tells where a branch starts: `3. (8)r5c6 = (8)r5c3`.
---@param picture sudoku.Picture
---@return string[]
function M.list(picture)
  local size, lines = math.sqrt(#picture.cells), {}
  local function written(link_end)
    local names = vim.tbl_map(function(cell)
      return ("r%dc%d"):format(math.floor(cell / size) + 1, cell % size + 1)
    end, link_end.cells)
    return ("(%s)%s"):format(link_end.symbol, table.concat(names, ","))
  end
  for number, link in ipairs(picture.links) do
    local sign = link.strong and "=" or "-"
    lines[number] = ("%d. %s %s %s"):format(number, written(link.from), sign, written(link.to))
  end
  return lines
end

return M
