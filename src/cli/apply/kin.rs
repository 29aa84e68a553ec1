//! Keeps a file's attempts in step with their givens.
//!
//! `@givens` lines join grids into families. The steps run on one grid of a family, and the
//! others follow it. Grids go by their positions in the file.

use crate::analysis::program::{Outcome, Program, Value, Waypoint};
use crate::analysis::{Entry, Place};
use crate::cli::error::Undone;
use crate::cli::excerpt::Excerpt;
use crate::cli::input::Input;
use crate::features::Refusal;
use crate::sudoku::{Budget, Grid, Puzzle};
use crate::syntax::{Referent, Step};
use std::collections::{BTreeMap, HashSet};

/// The file's attempts, and their givens.
#[derive(Default)]
pub struct Kin {
    members: BTreeMap<usize, Member>,
}

struct Member {
    label: String,
    /// `None` if it can't be read.
    value: Option<Value>,
    givens: Option<Givens>,
}

enum Givens {
    At(usize),
    /// Givens that `apply` can't change, with their puzzle if that is known.
    Fixed {
        puzzle: Option<Puzzle>,
        reason: Undone,
    },
}

impl Kin {
    pub fn of(Excerpt { workspace, id, .. }: &mut Excerpt, input: &Input) -> Self {
        workspace.pass_on_rules(*id);
        let (mut kin, origin) = (Self::default(), workspace.origin(*id));
        let own_file = input.path.as_deref().map(|path| workspace.files().identity(path));
        for block in workspace.linked_blocks(*id) {
            let attempt = workspace.entry(Place { document: *id, block, grid: 0 });
            let Some(reference) = attempt.block.givens_reference() else { continue };
            if attempt.block.grids.is_empty() {
                continue;
            }
            workspace.load_for(&origin, [(&reference, Referent::Grid)].into_iter());
            let fixed = |reason| {
                let value = workspace.value(&origin, &reference, Budget::FULL).ok();
                Givens::Fixed { puzzle: value.map(|value| value.puzzle), reason }
            };
            // A path may lead back to this very file.
            let is_here = |place: Place| {
                let file =
                    workspace.path(place.document).map(|path| workspace.files().identity(path));
                place.document == *id || (file.is_some() && file == own_file)
            };
            let givens = match workspace.resolve(&origin, &reference, Referent::Grid) {
                Ok(place) if is_here(place) => {
                    let givens = workspace.entry(place);
                    if givens.is_recipe() {
                        fixed(Refusal::GivensAreRecipe(givens.label()).into())
                    } else if givens.intact().is_none() {
                        fixed(Refusal::UnreadableRelative(givens.label()).into())
                    } else {
                        kin.enter(&givens);
                        Givens::At(givens.position)
                    }
                }
                // A name that no grid has makes no attempt.
                Err(_) if reference.path.is_none() => continue,
                Ok(_) | Err(_) => fixed(Undone::GivensElsewhere(attempt.label())),
            };
            if kin.can_pair(&attempt, &givens) {
                kin.enter(&attempt).givens = Some(givens);
            }
        }
        kin
    }

    fn enter(&mut self, entry: &Entry) -> &mut Member {
        self.members.entry(entry.position).or_insert_with(|| Member {
            label: entry.label(),
            value: entry.intact().map(Value::from),
            givens: None,
        })
    }

    /// A grid is no attempt at a puzzle of another shape.
    fn can_pair(&self, attempt: &Entry, givens: &Givens) -> bool {
        let grid = match givens {
            Givens::At(position) => self.value(*position).ok().map(Value::grid),
            Givens::Fixed { puzzle, .. } => puzzle.as_ref().map(Puzzle::grid),
        };
        attempt.body().zip(grid).is_none_or(|(body, grid)| body.shape() == grid.shape())
    }

    fn value(&self, position: usize) -> Result<&Value, Refusal> {
        let Member { label, value, .. } = &self.members[&position];
        value.as_ref().ok_or_else(|| Refusal::UnreadableRelative(label.clone()))
    }

    /// A grid, its givens, their givens, and so on, each once.
    fn lineage(&self, position: usize) -> Vec<usize> {
        let (mut lineage, mut seen) = (vec![position], HashSet::from([position]));
        while let Some(Givens::At(givens)) = self.members[&lineage[lineage.len() - 1]].givens
            && seen.insert(givens)
        {
            lineage.push(givens);
        }
        lineage
    }

    /// The grid at the top of a family. Of grids that name each other in a circle, the first.
    fn root(&self, position: usize) -> usize {
        let lineage = self.lineage(position);
        let top = lineage[lineage.len() - 1];
        self.lineage(top).into_iter().min().unwrap_or(top)
    }

    pub fn has(&self, position: usize) -> bool {
        self.members.contains_key(&position)
    }

    /// The outcome for a member, when the steps run on every grid of the file.
    /// `keeps_links` is whether the result will still say that the grid is an attempt.
    pub fn run(
        &self,
        program: &Program,
        position: usize,
        keeps_links: bool,
        waypoints: Option<&mut Vec<Waypoint>>,
    ) -> Result<Outcome, Undone> {
        let (root, start) = (self.root(position), self.value(position)?.clone());
        if root == position {
            let outcome = program.trace(start, Budget::FULL, waypoints)?;
            if keeps_links {
                self.check_fixed_givens(position, &outcome.value.puzzle)?;
            }
            return Ok(outcome);
        }
        if self.run(program, root, keeps_links, None).is_err() {
            return Err(Undone::GivensFailed(self.members[&root].label.clone()));
        }
        Ok(program.trace_attempt(self.value(root)?.clone(), start, Budget::FULL, waypoints)?)
    }

    /// The outcomes for a grid's family, when the steps run on that grid alone. As in the editors,
    /// the others get its transformation.
    pub fn run_on_one(
        &self,
        program: &Program,
        chosen: usize,
    ) -> Result<BTreeMap<usize, Outcome>, Undone> {
        let start = self.value(chosen)?;
        let led = program.run(start.clone(), Budget::FULL)?;
        // After `from`, the result is another grid and no transformation of this one.
        let is_replaced = program.steps().any(|step| matches!(step, Step::From(_)));
        let (mut outcomes, root) = (BTreeMap::new(), self.root(chosen));
        for &position in self.members.keys().filter(|&&position| self.root(position) == root) {
            let mut outcome = Outcome::from(self.value(position)?.clone());
            let stuck = |why| Refusal::CannotFollow(self.members[&position].label.clone(), why);
            if position == chosen {
                outcome = led.clone();
            } else if !is_replaced && self.lineage(position).contains(&chosen) {
                outcome.follow(start.grid(), &led).map_err(stuck)?;
            } else if !is_replaced {
                outcome.transform(led.carried).map_err(stuck)?;
            }
            outcomes.insert(position, outcome);
        }
        for (&position, outcome) in &outcomes {
            self.check_fixed_givens(position, &outcome.value.puzzle)?;
            if let Some(Givens::At(givens)) = self.members[&position].givens {
                let before = lacking(self.value(position)?.grid(), self.value(givens)?.grid());
                if lacking(outcome.value.grid(), outcomes[&givens].value.grid()) > before {
                    let label = |position| self.members[&position].label.clone();
                    return Err(Undone::Parted { attempt: label(position), givens: label(givens) });
                }
            }
        }
        Ok(outcomes)
    }

    /// Fails if a member's new puzzle has lost givens or rules that can't change with it.
    fn check_fixed_givens(&self, position: usize, new: &Puzzle) -> Result<(), Undone> {
        let Some(Givens::Fixed { puzzle, reason }) = &self.members[&position].givens else {
            return Ok(());
        };
        let old = self.value(position)?.grid();
        // Where the givens are unknown, any digit may be one.
        let givens = puzzle.as_ref().map_or(old, Puzzle::grid);
        let mut inherited = puzzle.iter().flat_map(|puzzle| puzzle.rules().list());
        let keeps_rules = inherited.all(|rule| new.rules().list().contains(rule));
        if keeps_rules && lacking(new.grid(), givens) <= lacking(old, givens) {
            Ok(())
        } else {
            Err(reason.clone())
        }
    }
}

/// How many of its givens an attempt doesn't have.
fn lacking(attempt: &Grid, givens: &Grid) -> usize {
    let has_same_shape = attempt.shape() == givens.shape();
    givens
        .clues()
        .filter(|&(cell, given)| !has_same_shape || attempt.get(cell) != Some(given))
        .count()
}
