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
  SudokuFixed = "DiffChange",
  SudokuSolved = "DiffAdd",
  SudokuCursor = "PmenuSel",
  SudokuRuled = "IncSearch",
  SudokuInkText = "Special",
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
  SudokuFinishing = { colour = "DiagnosticOk", style = { bold = true, reverse = true } },
  SudokuRemoved = { colour = "DiagnosticError", style = { bold = true, reverse = true } },
}

--- The background for each ink of a rule: in a dark and a light scheme, and then both again for
--- 256 colours. Nobody could tell five greys apart in cells, so three of them get a hue.
---@type table<string, [string, string, integer, integer]>
local INKS = {
  charcoal = { "#272a31", "#d0d3dc", 236, 254 },
  grey = { "#55585e", "#b0b2b8", 240, 249 },
  steel = { "#7a2f33", "#f0a3a3", 88, 217 },
  silver = { "#5c4a3d", "#cdb49c", 95, 180 },
  pale = { "#3d3f78", "#b9baf0", 60, 147 },
  purple = { "#6d3d91", "#dba6f2", 54, 183 },
  green = { "#24682f", "#8fdc95", 22, 114 },
  blue = { "#1f5a9c", "#86c2f7", 25, 117 },
  orange = { "#8f5715", "#fbbd6b", 130, 215 },
  teal = { "#11696b", "#7fd6d0", 30, 80 },
  sky = { "#1d3a52", "#bcdcf2", 17, 153 },
  sand = { "#4a4520", "#e9e0a0", 58, 229 },
  rose = { "#522840", "#f5c9dd", 53, 225 },
  mint = { "#1d4438", "#bfead6", 23, 158 },
}

--- The group for an ink of the server's, such as SudokuInkGreen.
---@param ink string
---@return string
function M.of_ink(ink)
  return "SudokuInk" .. ink:sub(1, 1):upper() .. ink:sub(2)
end

local function define_inks()
  local shade = vim.o.background == "dark" and 1 or 2
  local fg = api.nvim_get_hl(0, { name = "Normal", link = false }).fg
  for ink, colours in pairs(INKS) do
    local name = M.of_ink(ink)
    -- A change of 'background' clears no groups, and a user's own must stay.
    local bg = api.nvim_get_hl(0, { name = name }).bg
    local is_ours = bg ~= nil and vim.list_contains(colours, ("#%06x"):format(bg))
    local group =
      { fg = fg, bg = colours[shade], ctermbg = colours[shade + 2], default = not is_ours }
    api.nvim_set_hl(0, name, group)
  end
  local on_white = { fg = "Black", bg = "White", ctermfg = 0, ctermbg = 15, default = true }
  api.nvim_set_hl(0, M.of_ink("white"), on_white)
end

local function define()
  define_inks()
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
  api.nvim_create_autocmd("OptionSet", { group = group, pattern = "background", callback = define })
end

return M
