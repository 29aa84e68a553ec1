-- How the board and the text share the screen's columns, and so whether candidates are drawn.
local paint = require("sudoku.paint")

local api = vim.api
local M = {}

--- Enough for the help in the status line.
M.NARROWEST_BOARD = 32
--- What the text keeps beside a board that is too large even without candidates.
local NARROWEST_TEXT = 24
--- What it keeps while the user works with the candidates on the board.
local SQUEEZED_TEXT = 10
--- What it keeps otherwise: `5 3 . | . 7 . | . . .    needs 1 2 4 6 8 9`, and the signs.
local EASY_TEXT = 44
--- The signs before a row, and the frame after its last cell.
local AROUND_ROW = 5

--- The window's width that shows all of a drawing.
---@param drawing sudoku.Drawing
---@return integer
function M.needed_for(drawing)
  return api.nvim_strwidth(drawing.lines[1]) + paint.MARGIN + 1
end

--- The widest that a board gets for a large grid or a long caption.
---@param has_candidates boolean?
---@return integer
function M.widest(has_candidates)
  local kept = has_candidates and SQUEEZED_TEXT + 1 or NARROWEST_TEXT
  return math.max(M.NARROWEST_BOARD, vim.o.columns - kept)
end

--- The columns that the board may take for candidates.
---@param windows { text: integer, board: integer }
---@param board sudoku.Board?
---@param may_squeeze boolean whether the text can do without showing its rows whole
---@return integer
function M.for_candidates(windows, board, may_squeeze)
  local shared = vim.o.columns - 1
  if api.nvim_win_is_valid(windows.text) then
    local both = api.nvim_win_get_width(windows.text) + api.nvim_win_get_width(windows.board)
    shared = math.min(shared, both)
  end
  if may_squeeze then
    return shared - SQUEEZED_TEXT
  end
  local kept = EASY_TEXT
  for _, range in ipairs(board and board.ranges or {}) do
    kept = math.max(kept, range["end"].character + AROUND_ROW)
  end
  return shared - kept
end

return M
