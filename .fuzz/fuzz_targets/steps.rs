//! Steps that parse print as steps that parse the same, and keep a valid grid valid.

#![no_main]

use sudoku_ls::analysis::program::{Instruction, Operand, Program, Value};
use sudoku_ls::sudoku::Budget;
use sudoku_ls::syntax::{Context, Step, read_all, steps};

const GRIDS: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..
123456456123231564564231312645645312";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(steps) = steps::parse(text) else { return };
    let without_references: Vec<Step> =
        steps.iter().filter(|step| step.reference().is_none()).cloned().collect();
    let printed = Step::join(&without_references);
    assert_eq!(steps::parse(&printed).map(|again| Step::join(&again)), Ok(printed));
    for block in read_all(GRIDS, Context::default()) {
        let value = Value::from(block.intact(0).unwrap());
        let operand = Some(Operand::Grid(value.clone()));
        let instruction =
            |step: &Step| Instruction { step: step.clone(), operand: operand.clone() };
        let program: Program = steps.iter().take(8).map(instruction).collect();
        if let Ok(outcome) = program.run(value, Budget::QUICK) {
            assert_eq!(outcome.value.puzzle.faults(), []);
        }
    }
});
