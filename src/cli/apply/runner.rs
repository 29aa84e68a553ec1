//! Gives each grid of `apply` its outcome: by the steps, or by following a grid that they run on.

use super::kin::Kin;
use crate::analysis::program::{Outcome, Program, Value, Waypoint};
use crate::cli::error::Undone;
use crate::cli::excerpt::Excerpt;
use crate::cli::input::Input;
use crate::cli::placed::Placed;
use crate::sudoku::Budget;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

pub struct Runner<'a> {
    pub program: Program,
    scope: Scope<'a>,
}

enum Scope<'a> {
    /// One grid, with no regard to others.
    Alone,
    /// One grid, and those that follow it; by position.
    Family(Result<BTreeMap<usize, Outcome>, Undone>),
    Every {
        input: &'a Input,
        /// Read at the first attempt, so that a file without one streams.
        kin: OnceLock<Result<Kin, Undone>>,
        keeps_links: bool,
    },
}

impl<'a> Runner<'a> {
    /// For a grid that is printed by itself.
    pub fn alone(program: Program) -> Self {
        Self { program, scope: Scope::Alone }
    }

    /// For a grid that is changed within its file.
    pub fn on_one(program: Program, chosen: usize, kin: &Kin) -> Self {
        if !kin.has(chosen) {
            return Self::alone(program);
        }
        Self { scope: Scope::Family(kin.run_on_one(&program, chosen)), program }
    }

    /// `kin` is that of the input, if it has been read ahead anyway.
    pub fn on_every(
        program: Program,
        input: &'a Input,
        kin: Option<Kin>,
        keeps_links: bool,
    ) -> Self {
        let kin = kin.map_or_else(OnceLock::new, |kin| OnceLock::from(Ok(kin)));
        Self { program, scope: Scope::Every { input, kin, keeps_links } }
    }

    /// For a grid that the steps are meant for, which reads as `start`.
    pub fn run(
        &self,
        placed: &Placed,
        grid: usize,
        start: Value,
        waypoints: Option<&mut Vec<Waypoint>>,
    ) -> Result<Outcome, Undone> {
        match &self.scope {
            Scope::Family(Err(undone)) => return Err(undone.clone()),
            Scope::Every { input, kin, keeps_links }
                if grid == 0 && placed.block.givens_reference().is_some() =>
            {
                let kin = kin.get_or_init(|| read_kin(input)).as_ref().map_err(Undone::clone)?;
                let position = placed.entries_before + 1;
                if kin.has(position) {
                    return kin.run(&self.program, position, *keeps_links, waypoints);
                }
            }
            Scope::Alone | Scope::Family(Ok(_)) | Scope::Every { .. } => {}
        }
        Ok(self.program.trace(start, Budget::FULL, waypoints)?)
    }

    /// For any other grid: its outcome, if it follows the chosen one.
    pub fn follower(&self, position: usize) -> Option<&Outcome> {
        let Scope::Family(Ok(outcomes)) = &self.scope else { return None };
        outcomes.get(&position)
    }
}

fn read_kin(input: &Input) -> Result<Kin, Undone> {
    if !input.allow_rereading() {
        return Err(Undone::FarIntoPipe);
    }
    match Excerpt::for_own_references(input) {
        Ok(mut excerpt) => Ok(Kin::of(&mut excerpt, input)),
        Err(error) => Err(Undone::Unread(Arc::new(error))),
    }
}
