-- The :Sudoku command.
local board = require("sudoku.board")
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
}

---@return sudoku.Place?
local function current_place()
  return board.has_focus() and board.place() or server.place(0)
end

---@param line string
function M.run(line)
  local place = current_place()
  if not place then
    return server.complain(
      server.is_missing() and server.MISSING or "sudoku-ls isn't running in this buffer"
    )
  end
  local word, rest = vim.trim(line):match("^(%S*)%s*(.*)$")
  local subcommand = SUBCOMMANDS[word:lower()]
  if not subcommand then
    place:command("sudoku.apply", { steps = line })
  elseif rest ~= "" and subcommand ~= SUBCOMMANDS.play then
    server.complain((":Sudoku %s takes no arguments"):format(word))
  else
    subcommand(place, rest)
  end
end

---@param line string the arguments up to the cursor
---@return string[]
function M.complete(line)
  local words = vim.tbl_filter(function(name)
    return vim.startswith(name, line)
  end, vim.tbl_keys(SUBCOMMANDS))
  table.sort(words)
  -- Neovim replaces all since the last space, which may include the step before a semicolon.
  local before = line:match("%S*$"):match("^.*;") or ""
  local place = current_place()
  if place then
    place:await("sudoku/completeSteps", { line = (line:gsub("^play%s+", "")) }, function(items)
      for _, item in ipairs(items) do
        table.insert(words, before .. item.label)
      end
    end)
  end
  return words
end

return M
