-- Shows pictures one after the other.

local DEFAULT_DELAY = 700

---@class sudoku.Player
---@field pictures sudoku.Picture[]
---@field index integer
---@field playing boolean
---@field private timer uv.uv_timer_t
---@field private on_change fun()
local Player = {}
Player.__index = Player

---@return integer milliseconds
local function delay()
  return vim.g.sudoku_delay or DEFAULT_DELAY
end

---@param on_change fun() called whenever there is something to redraw
---@return sudoku.Player
function Player.new(on_change)
  local timer = assert(vim.uv.new_timer())
  local player = { pictures = {}, index = 1, playing = false, timer = timer, on_change = on_change }
  return setmetatable(player, Player)
end

---@private
---@param index integer
---@param go_on boolean
function Player:show(index, go_on)
  self.index = math.max(1, math.min(index, #self.pictures))
  self.playing = go_on and self.index < #self.pictures
  self.timer:stop()
  if self.playing then
    local function advance()
      if self.playing then
        self:show(self.index + 1, true)
      end
    end
    self.timer:start(delay(), 0, vim.schedule_wrap(advance))
  end
  self.on_change()
end

---@return sudoku.Picture?
function Player:picture()
  return self.pictures[self.index]
end

---@param pictures sudoku.Picture[]
---@param is_paused? boolean
function Player:start(pictures, is_paused)
  self.pictures = pictures
  self:show(1, not is_paused)
end

function Player:stop()
  self:start({})
end

---@param by integer
function Player:step(by)
  self:show(self.index + by, false)
end

--- Pauses or goes on; from the last picture, starts again.
function Player:toggle()
  self:show(self.index == #self.pictures and 1 or self.index, not self.playing)
end

---@param factor number
function Player:scale_delay(factor)
  vim.g.sudoku_delay = math.max(25, math.floor(delay() * factor))
  self:show(self.index, self.playing)
end

---@return string
function Player:status()
  local state = self.playing and ("every %d ms"):format(delay()) or "paused"
  return ("%d / %d · %s"):format(self.index - 1, #self.pictures - 1, state)
end

return Player
