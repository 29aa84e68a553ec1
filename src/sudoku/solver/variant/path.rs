//! The choices that lead to a board, and what abandoned paths have ruled out.
//!
//! A path is a list of guesses and denials. A denial says that all that lay under a guess has been
//! seen. So, given the guesses before it, it holds for every solution that is still to be found.
//! After a restart the old path's denials are enforced, and nothing is searched or counted twice.

use super::bits::Values;
use super::filters::Impossible;
use super::model::Model;
use super::propagation::Propagation;
use super::variable::Variable;

/// That a variable has one of these values.
#[derive(Clone, Copy)]
pub struct Choice {
    pub variable: Variable,
    pub values: Values,
    /// Or else a denial.
    pub is_guess: bool,
}

#[derive(Default)]
pub struct AbandonedPaths(Vec<Vec<Choice>>);

impl AbandonedPaths {
    pub fn add(&mut self, path: Vec<Choice>) {
        self.0.push(path);
    }

    /// Returns whether anything changed.
    pub fn enforce<const WORDS: usize>(
        &self,
        model: &Model<WORDS>,
        propagation: &mut Propagation<WORDS>,
    ) -> Result<bool, Impossible> {
        let mut has_changed = false;
        for path in &self.0 {
            // The one guess so far that may or may not hold.
            let mut undecided: Option<Choice> = None;
            for &choice in path {
                propagation.steps += 1;
                let values = propagation.board.values[choice.variable];
                if values & !choice.values == 0 {
                    continue;
                }
                let is_broken = values & choice.values == 0;
                match (choice.is_guess, undecided) {
                    (true, None) if !is_broken => undecided = Some(choice),
                    (true, _) => break,
                    (false, None) => {
                        propagation.keep(model, choice.variable, choice.values)?;
                        has_changed = true;
                    }
                    (false, Some(guess)) if is_broken => {
                        propagation.keep(model, guess.variable, !guess.values)?;
                        has_changed = true;
                        break;
                    }
                    (false, Some(_)) => {}
                }
            }
        }
        Ok(has_changed)
    }
}
