-- What the board says below its picture.
local M = {}

--- More would push the picture off a small screen.
local MOST_LISTED_CELLS = 6

--- The candidates of the cells that a step is about, with those that it removes in brackets.
---@param picture sudoku.Picture
---@return string
local function marked_candidates(picture)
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

---@param title string
---@param player sudoku.Player
---@return sudoku.View
function M.of_player(title, player)
  local picture = assert(player:picture())
  return {
    title = title,
    picture = picture,
    notes = { marked_candidates(picture), player:status() },
  }
end

---@param board sudoku.Board
---@param cursor integer?
---@return sudoku.View
function M.of_board(board, cursor)
  local cell = cursor and board.picture.cells[cursor + 1]
  local candidates = cell and table.concat(cell.candidates, " ") or ""
  local notes =
    { marked_candidates(board.picture), candidates ~= "" and "Candidates: " .. candidates or "" }
  return { title = board.title, picture = board.picture, cursor = cursor, notes = notes }
end

return M
