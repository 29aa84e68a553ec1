-- Cleans up a merged list.
local steps = ...

local EASY = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
local HARD = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"

steps.step("one action removes a list's duplicates, and one undo brings them back", function()
  local list = { EASY, EASY:reverse(), HARD, HARD }
  local editor = steps.open("merged.sudoku", table.concat(list, "\n") .. "\n")
  editor:expect(2, steps.diagnostics, "duplicate%-grid")
  steps.act("Remove the file's duplicates")
  editor:expect(HARD, steps.line, 2)
  editor:expect(0, steps.diagnostics, "duplicate%-grid")
  editor:press("u")
  editor:expect(2, steps.diagnostics, "duplicate%-grid")
end)
