-- Follows a chain on the board, and copies its notation.
local steps = ...
local step, painted = steps.step, steps.painted

--- Its second deduction is a W-Wing: five links, the first of them within r1c9.
local STUCK = "257613...148.2.3566938457..589.3...772658..3.431.9.5.837.15....96.37...5815.62.73"
local editor

step("a chain's candidates are numbered, and take two colours in turn", function()
  editor = steps.open("chain.sudoku", STUCK .. "\n")
  editor:press(":Sudoku explain<CR>")
  editor:see("paused")
  editor:press("ll")
  editor:see("4⁰9¹")
  editor:see("(4=9)r1c9")
  editor:expect(3, painted, "SudokuLinkOn")
  editor:expect(3, painted, "SudokuLinkOff")
end)

step("the numbers stay when the other candidates are hidden", function()
  editor:press("w")
  editor:see("│ 1 4 8 │ · 2 · │")
  editor:see("4⁰9¹")
end)

step("a key opens the caption, whose notation is a line to yank", function()
  editor:press("c")
  editor:see("1. (4)r1c9 = (9)r1c9")
  editor:press("jyyq")
  editor:expect(true, function()
    return vim.fn.getreg('"'):match("^%(4=9%)r1c9 .* => r1c7,r7c9<>4\n$") ~= nil
  end)
  editor:press("h")
  editor:see("1 / ")
end)
