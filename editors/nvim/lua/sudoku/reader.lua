-- A window with all of a picture's caption, links and legend, to scroll through and to yank from.
local chain = require("sudoku.chain")
local legend = require("sudoku.legend")
local message = require("sudoku.message")

local api = vim.api
local M = {}

--- It covers the foot of the drawing rather than be lower than this.
local LEAST_HEIGHT = 6

---@param picture sudoku.Picture
---@param free_rows integer of the screen, below the drawing
function M.open(picture, free_rows)
  local lines = vim.split(picture.caption, "\n")
  if #picture.links > 0 then
    vim.list_extend(lines, { "", "Links (= strong, - weak):" })
    vim.list_extend(lines, chain.list(picture))
  end
  local rules = legend.of(picture, vim.o.columns)
  vim.list_extend(lines, rules.lines)
  local window = message.float(lines, {
    relative = "editor",
    anchor = "SW",
    row = vim.o.lines - vim.o.cmdheight,
    col = 0,
    width = vim.o.columns,
    height = math.max(LEAST_HEIGHT, free_rows - 1),
    border = { "", "─", "", "", "", "", "", "" },
    title = " j k scroll  yy copy a line  q close ",
    focusable = true,
    -- Above the board's own footer.
    zindex = 60,
  })
  api.nvim_set_current_win(window)
  vim.cmd("setlocal wrap linebreak breakindent breakindentopt=shift:2")
  local buffer = api.nvim_win_get_buf(window)
  legend.paint(buffer, rules)
  local function close()
    message.close(window)
  end
  for _, key in ipairs({ "q", "c", "<Esc>" }) do
    vim.keymap.set("n", key, close, { buffer = buffer, nowait = true })
  end
  api.nvim_create_autocmd("WinLeave", { buffer = buffer, callback = vim.schedule_wrap(close) })
end

return M
