-- The keys of the board's window.
local M = {}

--- For the status line, which has 32 columns.
M.HELP = {
  playing = "<Space> play  h l step  <Esc>",
  entering = "ENTRY: type row by row  <Esc>",
  puzzle = "? hint  s start  i enter digits",
  other = "? hint  e explain  u undo  q",
}

--- Lower-case letters are commands, so letters are written as capitals.
local SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXY.,|"

---@class sudoku.BoardActions
---@field press fun(key: string)
---@field write fun(symbol: string?)
---@field run_in_text fun(command: string)
---@field run_on_server fun(command: string)
---@field scale_delay fun(factor: number)
---@field enter fun()
---@field space fun()
---@field escape fun()
---@field close fun()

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
  map("i", actions.enter)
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
