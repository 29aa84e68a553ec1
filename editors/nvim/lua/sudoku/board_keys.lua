-- The keys of the board's window.
local M = {}

--- For the status line, which shows as many of each list as it has room for.
local HELP = {
  playing = { "<Space> play", "h l step", "<Esc>", "c caption", "w candidates", "+ - speed" },
  entry = { "ENTRY: type row by row", "<Esc>" },
  marks = { "MARKS: digits toggle", "<Esc>", "p mark all", "? hint", "u undo" },
  puzzle = { "? hint", "s start", "i enter digits", "m marks", "p mark all", "w candidates" },
  other = { "? hint", "e explain", "m marks", "p mark all", "u undo", "w candidates", "q close" },
  empty = { "q close" },
}

--- What Shift makes of 1 to 9 and 0 on a US keyboard. A terminal sends only these characters.
local SHIFTED_DIGITS = "!@#$%^&*()"

--- Lower-case letters are commands, so letters are written as capitals.
local SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXY.,|"

---@class sudoku.BoardActions
---@field press fun(key: string, mode?: sudoku.Mode)
---@field write fun(symbol: string?)
---@field run_in_text fun(command: string)
---@field run_on_server fun(command: string, params?: table)
---@field scale_delay fun(factor: number)
---@field toggle_mode fun(mode: sudoku.Mode)
---@field toggle_candidates fun()
---@field read_caption fun()
---@field space fun()
---@field escape fun()
---@field close fun()

---@param state string a key of `HELP`
---@param width integer
---@return string
function M.help(state, width)
  local line = ""
  for _, item in ipairs(HELP[state]) do
    local longer = line .. (line == "" and " " or "  ") .. item
    if #longer > width then
      break
    end
    line = longer
  end
  return line
end

---@param buffer integer
---@param actions sudoku.BoardActions
function M.map(buffer, actions)
  local function map(keys, action, ...)
    local arguments = { ... }
    for key in vim.gsplit(keys, " ") do
      vim.keymap.set("n", key, function()
        action(unpack(arguments))
      end, { buffer = buffer, nowait = true })
    end
  end
  -- First, so that the other keys win on a keyboard where one of them is a shifted digit.
  local shifted = vim.fn.split(vim.g.sudoku_shifted_digits or SHIFTED_DIGITS, [[\zs]])
  for index, character in ipairs(shifted) do
    local digit = tostring(index % 10)
    map(("%s <S-%s>"):format(character, digit), actions.press, digit, "marks")
  end
  map("h <Left>", actions.press, "ArrowLeft")
  map("l <Right>", actions.press, "ArrowRight")
  map("k <Up>", actions.press, "ArrowUp")
  map("j <Down>", actions.press, "ArrowDown")
  map("<CR>", actions.press, "Enter")
  map("<BS>", actions.press, "Backspace")
  map("x <Del>", actions.press, "Delete")
  for symbol in SYMBOLS:gmatch(".") do
    map(symbol, actions.press, symbol)
  end
  map("r", function()
    vim.ui.input({ prompt = "Symbol: " }, actions.write)
  end)
  map("i", actions.toggle_mode, "entry")
  map("m", actions.toggle_mode, "marks")
  map("p", actions.run_on_server, "sudoku.apply", { steps = "mark" })
  map("w", actions.toggle_candidates)
  map("c", actions.read_caption)
  map("u", actions.run_in_text, "undo")
  map("<C-r>", actions.run_in_text, "redo")
  map("?", actions.run_on_server, "sudoku.hint")
  map("s", actions.run_on_server, "sudoku.attempt")
  map("e", vim.cmd.Sudoku, "explain")
  map("<Space>", actions.space)
  map("<Esc>", actions.escape)
  map("+", actions.scale_delay, 0.5)
  map("-", actions.scale_delay, 2)
  map("q", actions.close)
end

return M
