-- Sets a variant puzzle: rules are typed, drawn, added to a selection, undone and removed.
local steps = ...
local step, painted = steps.step, steps.painted

local TEXT = "[sunday]\n@cage 15 r1c1 r1c2\n@thermo r3c1-r3c3\n@anti-king\n"
  .. (". . . . . . . . .\n"):rep(9)
local editor

--- Runs in the editor.
local function last_rule()
  return vim.iter(vim.fn.getbufline(1, 1, "$")):rfind(function(line)
    return vim.startswith(line, "@")
  end)
end

step("the board draws a cage with its sum, and colours a thermometer", function()
  editor = steps.open("variant.sudoku", TEXT)
  editor:press(":Sudoku board<CR>")
  editor:see("┏15━━━━━┯━━━┳")
  editor:see("┃(·)═ · ═ · ┃")
  editor:see("( )═ Thermometer")
  editor:see("Anti-king")
  -- Three cells, the two ways between them, and the legend's sample.
  editor:expect(6, painted, "SudokuInkGrey")
end)

step("the cursor on a rule highlights its cells", function()
  steps.go_to(3, 3)
  editor:expect(3, painted, "SudokuRuled")
end)

step("digits that miss the sum are a conflict as they are typed", function()
  steps.go_to(5, 1)
  editor:press("i98<Esc>")
  editor:expect(2, steps.diagnostics, "rule%-conflict")
  editor:expect(2, painted, "SudokuWrong")
end)

step("keys on the board mend that, and write marks between the walls", function()
  steps.go_to(5, 3)
  editor:press("<C-w>l6")
  editor:see("┃ 9   6 │")
  editor:expect(0, steps.diagnostics, "rule%-conflict")
  editor:press("l!@")
  editor:see("┃ 9   6 │ 12")
  editor:press("uu<C-w>h")
  editor:expect("9 6 . . . . . . .", steps.line, 5)
end)

step("Escape leaves a selection's actions, and the text as it was", function()
  steps.go_to(9, 1)
  editor:press("vllllgra")
  editor:see("Add @renban")
  editor:press("<Esc>")
  editor:expect("@anti-king", last_rule)
end)

step("a selection becomes a line, which undo takes back", function()
  steps.go_to(9, 1)
  editor:press("vllllgra/renban<CR><CR>")
  editor:expect("@renban r5c1-r5c3", last_rule)
  editor:expect(6, painted, "SudokuInkPurple")
  editor:press("u")
  editor:expect("@anti-king", last_rule)
end)

step("a block becomes a cage, and a sum out of reach is an error until it is mended", function()
  steps.go_to(10, 9)
  editor:press("<C-v>jhhgra/cage<CR><CR>")
  editor:expect_text("r6c4 r6c5 r7c4 r7c5", last_rule)
  editor:press("i99<Esc>")
  editor:expect(1, steps.diagnostics, "bad%-rule")
  editor:press("bcw12<Esc>")
  editor:expect(0, steps.diagnostics, "bad%-rule")
  editor:see("┠12─")
end)

step("a selection of all rows offers the rules of the whole grid", function()
  steps.go_to(6, 5)
  editor:press("VGgra/windoku<CR><CR>")
  editor:expect("@windoku", last_rule)
end)

step("a rule whose line is deleted leaves the board", function()
  steps.go_to(3, 1)
  editor:press("dd")
  editor:expect(0, painted, "SudokuInkGrey")
end)
