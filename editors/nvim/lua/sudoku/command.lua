-- The :Sudoku command.
local board = require("sudoku.board")
local files = require("sudoku.files")
local message = require("sudoku.message")
local server = require("sudoku.server")

local M = {}

--- Any other first word starts steps.
---@type table<string, fun(place: sudoku.Place, rest: string)>
local SUBCOMMANDS = {
  board = board.toggle,
  play = function(place, steps)
    board.play(place, steps ~= "" and steps or nil)
  end,
  explain = function(place)
    board.play(place, "explain")
  end,
  hint = function(place)
    place:command("sudoku.hint")
  end,
  new = function(place)
    place:command("sudoku.generate")
  end,
  start = function(place)
    place:command("sudoku.attempt")
  end,
  open = function(place)
    place:command("sudoku.openLink")
  end,
  copy = function(place)
    place:command("sudoku.copyLink")
  end,
  move = function(place, path)
    if path == "" then
      return message.warn(":Sudoku move takes the new path")
    end
    files.move(place, path)
  end,
}
local TAKE_ARGUMENTS = { play = true, move = true }

---@return sudoku.Place?
local function current_place()
  return board.has_focus() and board.place() or server.place(0)
end

---@param line string
function M.run(line)
  if vim.bo.filetype == "sudoku" then
    server.await_start()
  end
  local place = current_place()
  if not place then
    return message.warn(
      server.is_missing() and server.MISSING or "sudoku-ls isn't running in this buffer"
    )
  end
  local word, rest = vim.trim(line):match("^(%S*)%s*(.*)$")
  local subcommand = SUBCOMMANDS[word:lower()]
  if not subcommand then
    place:command("sudoku.apply", { steps = line })
  elseif rest ~= "" and not TAKE_ARGUMENTS[word:lower()] then
    message.warn((":Sudoku %s takes no arguments"):format(word))
  else
    subcommand(place, rest)
  end
end

---@param line string the arguments up to the cursor
---@return string[]
function M.complete(line)
  local path = line:match("^move%s+(.*)")
  if path then
    return vim.fn.getcompletion(path, "file")
  end
  local words = vim.tbl_filter(function(name)
    return vim.startswith(name, line)
  end, vim.tbl_keys(SUBCOMMANDS))
  table.sort(words)
  -- Neovim replaces all since the last space, which may include the step before a semicolon.
  local before = line:match("%S*$"):match("^.*;") or ""
  local place = current_place()
  local steps = line:gsub("^play%s+", "")
  for _, item in ipairs(place and place:await("sudoku/completeSteps", { line = steps }) or {}) do
    table.insert(words, before .. item.label)
  end
  return words
end

return M
