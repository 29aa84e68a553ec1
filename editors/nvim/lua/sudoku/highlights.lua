-- The highlight groups of the board, and that of stale marks in the text.
local api = vim.api
local M = {}

local LINKS = {
  SudokuTitle = "Title",
  SudokuFrame = "Comment",
  SudokuNumber = "LineNr",
  SudokuNote = "Comment",
  SudokuEntered = "Identifier",
  SudokuMark = "Comment",
  SudokuWrong = "DiagnosticError",
  SudokuWrongLine = "DiagnosticUnderlineError",
  SudokuArea = "Visual",
  SudokuPattern = "Search",
  SudokuTarget = "DiffAdd",
  SudokuPlacing = "Special",
  SudokuLinkNumber = "Title",
  SudokuSolved = "DiffAdd",
  SudokuCursor = "PmenuSel",
}

--- A link can't add a style, so these take only their colour from another group.
---@type table<string, { colour?: string, style: table<string, boolean> }>
local STYLED = {
  SudokuGiven = { style = { bold = true } },
  SudokuCursorOnMark = { style = { reverse = true } },
  SudokuCandidate = { colour = "Comment", style = { italic = true } },
  SudokuStale = { colour = "NonText", style = { strikethrough = true } },
  SudokuLinkOn = { colour = "DiagnosticHint", style = { bold = true, reverse = true } },
  SudokuLinkOff = { colour = "DiagnosticWarn", style = { reverse = true } },
  SudokuRemoved = { colour = "DiagnosticError", style = { bold = true, reverse = true } },
}

local function define()
  for name, link in pairs(LINKS) do
    api.nvim_set_hl(0, name, { link = link, default = true })
  end
  for name, group in pairs(STYLED) do
    local like = group.colour and api.nvim_get_hl(0, { name = group.colour, link = false }) or {}
    local colours = { fg = like.fg, ctermfg = like.ctermfg, default = true }
    api.nvim_set_hl(0, name, vim.tbl_extend("error", colours, group.style))
  end
end

--- Defines the groups, now and whenever a colour scheme has cleared them.
function M.setup()
  define()
  local group = api.nvim_create_augroup("sudoku.highlights", {})
  api.nvim_create_autocmd("ColorScheme", { group = group, callback = define })
end

return M
