-- Users' journeys in real Neovim. Run them with `tests/run nvim`.
local steps = dofile("editors/nvim/tests/steps.lua")

local ALL = "editing typing solving marks chains variants setting collections"
for journey in (vim.env.JOURNEYS or ALL):gmatch("%S+") do
  assert(loadfile(("editors/nvim/tests/%s.lua"):format(journey)))(steps)
end

steps.editor:stop()
io.write(("neovim: %d passed, %d failed\n"):format(steps.passed, steps.failed))
os.exit(steps.failed)
