//! Resolves and runs `@` lines.
//!
//! An evaluation only reads the workspace. It collects what it finds out, for the cache to keep
//! or for a query to drop.

mod heritage;

use super::cache::{Findings, LinkCache, Recipe};
use super::keys::{BlockKey, Dependency, ScriptKey};
use super::resolve::{Origin, resolve};
use super::slow::{Calculation, SlowRun};
use super::sources::Sources;
use crate::analysis::error::Unusable;
use crate::analysis::maps::{FundamentalMap, MapFault};
use crate::analysis::program::{Instruction, Operand, Outcome, Program};
use crate::analysis::{LinkError, Links, Place, ReferenceError, graph};
use crate::sudoku::{Budget, Puzzle};
use crate::syntax::{Block, Reference, Referent, Script, Span, Step};
use std::sync::Arc;

/// The longest chain of references through references.
const DEEPEST: usize = 64;

pub(super) struct Evaluation<'a> {
    sources: &'a Sources,
    cache: &'a LinkCache,
    /// With a quick one, a script that needs more is left for a job.
    budget: Budget<'a>,
    pub findings: Findings,
    /// The recipes that are being computed, outermost first.
    under_way: Vec<BlockKey>,
}

/// Whose references are being resolved.
struct User {
    origin: Origin,
    /// `None` for steps that are written in no document.
    key: Option<BlockKey>,
}

/// Something that references lead to, and the length of the longest chain of those.
struct Reached<T> {
    value: T,
    depth: usize,
}

impl<'a> Evaluation<'a> {
    pub fn new(sources: &'a Sources, cache: &'a LinkCache, budget: Budget<'a>) -> Self {
        Self { sources, cache, budget, findings: Findings::default(), under_way: Vec::new() }
    }

    pub fn links(&mut self, key: BlockKey) -> Links {
        let Some(block) = self.block(key) else { return Links::default() };
        let head = block.head();
        let recipe = head.recipe.as_ref().map(|_| self.recipe(key));
        let heritage = self.heritage(key, block, recipe.as_ref());
        let heir = block.inheriting(&heritage);
        let block = heir.as_ref().unwrap_or(block);
        let mut links = Links {
            heritage,
            recipe: recipe.map(|recipe| recipe.result),
            pending: head.pending.as_ref().map(|script| self.pending(key, block, script)),
            givens: block.givens_reference().map(|reference| self.givens(key, block, &reference)),
        };
        // A grid that merely has the name `State` is no attempt.
        if head.givens.is_none() {
            links.givens.take_if(|givens| givens.is_err());
        }
        links
    }

    /// Resolves steps that are written in no document.
    pub fn loose_program(&mut self, origin: &Origin, steps: &[Step]) -> Result<Program, LinkError> {
        let user = User { origin: origin.clone(), key: None };
        Ok(self.program(&user, steps.iter())?.value)
    }

    fn block(&self, key: BlockKey) -> Option<&'a Block> {
        let document = &self.sources.get(key.document)?.document;
        Some(document.block(document.index_of(key.block)?))
    }

    fn user(&self, key: BlockKey) -> User {
        User { origin: Origin::of(self.sources, key.document), key: Some(key) }
    }

    fn pending(
        &mut self,
        key: BlockKey,
        block: &Block,
        script: &Script,
    ) -> Result<Arc<Outcome>, LinkError> {
        let program = self.script(key, script)?.value;
        let start = block.intact(0).ok_or(LinkError::Blocked)?.into();
        self.run(ScriptKey::Pending(key), script, Calculation { program, start })
    }

    fn givens(
        &mut self,
        key: BlockKey,
        block: &Block,
        reference: &Reference,
    ) -> Result<Puzzle, LinkError> {
        let operand = self.operand(&self.user(key), reference, Referent::Grid)?.value;
        let (Operand::Grid(givens), Some(body)) = (operand, block.body(0)) else {
            return Err(LinkError::Blocked);
        };
        if givens.puzzle.shape() != body.shape() {
            let (givens, grid) = (givens.puzzle.shape(), body.shape());
            return Err(LinkError::GivensShape { span: reference.span, givens, grid });
        }
        Ok(givens.puzzle)
    }

    fn script(&mut self, key: BlockKey, script: &Script) -> Result<Reached<Program>, LinkError> {
        let program = self.program(&self.user(key), script.plain_steps())?;
        if script.broken { Err(LinkError::Blocked) } else { Ok(program) }
    }

    /// Follows every reference even after one has failed, so that all their files get loaded.
    fn program<'s>(
        &mut self,
        user: &User,
        steps: impl Iterator<Item = &'s Step>,
    ) -> Result<Reached<Program>, LinkError> {
        let mut depth = 0;
        let instruction = |step: &Step| {
            let mut operand = None;
            if let Some((reference, referent)) = step.reference() {
                let reached = self.operand(user, reference, referent)?;
                depth = depth.max(reached.depth);
                operand = Some(reached.value);
            }
            Ok(Instruction { step: step.clone(), operand })
        };
        let instructions: Vec<Result<Instruction, LinkError>> = steps.map(instruction).collect();
        Ok(Reached { value: instructions.into_iter().collect::<Result<_, _>>()?, depth })
    }

    fn operand(
        &mut self,
        user: &User,
        reference: &Reference,
        referent: Referent,
    ) -> Result<Reached<Operand>, LinkError> {
        let unusable = |reason| LinkError::Unusable {
            span: reference.span,
            reference: reference.to_string(),
            reason,
        };
        let directly = |value| Ok(Reached { value, depth: 1 });
        let place = self.follow(user, reference, referent)?;
        let block = self.sources.document(place.document).block(place.block);
        match (referent, &block.head().map) {
            (Referent::Map, None) => Err(unusable(Unusable::NotAMap)),
            (Referent::Map, Some(written)) => match FundamentalMap::of(written) {
                Ok(map) => directly(Operand::Map(map)),
                Err(MapFault::NotFundamental(witness)) => {
                    Err(unusable(Unusable::NotFundamental(witness)))
                }
                Err(MapFault::Unreadable | MapFault::NotAPermutation(_)) => {
                    Err(unusable(Unusable::FaultyMap))
                }
            },
            (Referent::Grid, Some(_)) => Err(unusable(Unusable::NotAGrid)),
            (Referent::Grid, None) => {
                let heir = match self.as_heir(user, place) {
                    Err(LinkError::Blocked) => return Err(unusable(Unusable::Unreadable)),
                    heir => heir?,
                };
                let block = heir.as_ref().unwrap_or(block);
                match (recipe_at(self.sources, place), block.intact(place.grid)) {
                    (Some((key, _)), _) => match self.recipe(key) {
                        Recipe { depth: DEEPEST.., .. } => {
                            Err(unusable(Unusable::TooDeep(DEEPEST)))
                        }
                        Recipe { result: Ok(outcome), depth, .. } => Ok(Reached {
                            value: Operand::Grid(outcome.value.clone()),
                            depth: depth + 1,
                        }),
                        Recipe { result: Err(LinkError::Waiting), .. } => Err(LinkError::Waiting),
                        Recipe { result: Err(_), .. } => Err(unusable(Unusable::FailingRecipe)),
                    },
                    (None, Some(body)) => directly(Operand::Grid(body.into())),
                    (None, None) if block.grids.is_empty() => Err(unusable(Unusable::OnlyAName)),
                    (None, None) => Err(unusable(Unusable::Unreadable)),
                }
            }
        }
    }

    /// Resolves a reference, and notes what its user now depends on.
    fn follow(
        &mut self,
        user: &User,
        reference: &Reference,
        referent: Referent,
    ) -> Result<Place, LinkError> {
        let resolution = resolve(self.sources, &user.origin, reference, referent);
        if let Some(key) = user.key {
            let path = resolution.path.map(Dependency::Path);
            let block = resolution
                .place
                .as_ref()
                .ok()
                .map(|&place| Dependency::Block(key_at(self.sources, place)));
            self.findings.uses.extend(path.into_iter().chain(block).map(|used| (key, used)));
        }
        resolution.place.map_err(|error| match error {
            ReferenceError::NotLoaded(_) => {
                self.findings.lacks_files = true;
                LinkError::Waiting
            }
            error => LinkError::Reference { span: reference.span, error: Box::new(error) },
        })
    }

    fn known_recipe(&self, key: BlockKey) -> Option<&Recipe> {
        // With a full budget there is no need to wait for a job.
        let is_of_use = |recipe: &&Recipe| {
            self.budget.is_quick() || !matches!(recipe.result, Err(LinkError::Waiting))
        };
        self.findings.recipes.get(&key).or_else(|| self.cache.recipe(key).filter(is_of_use))
    }

    fn recipe(&mut self, wanted: BlockKey) -> Recipe {
        if let Some(known) = self.known_recipe(wanted) {
            return known.clone();
        }
        self.under_way.push(wanted);
        if self.unknown_needs(wanted).next().is_some() {
            self.compute_with_needs(wanted);
        } else {
            let recipe = self.compute(wanted);
            self.findings.recipes.insert(wanted, recipe);
        }
        self.under_way.pop();
        self.findings.recipes[&wanted].clone()
    }

    /// Computes the recipes that this one needs first, so that a chain of any length takes no
    /// recursion.
    fn compute_with_needs(&mut self, wanted: BlockKey) {
        let needs = |key| self.unknown_needs(key).map(|(needed, _)| needed).collect();
        for group in graph::groups_in_order(wanted, needs) {
            // All else is known by now, so an unknown need is a step on a cycle.
            let steps_on_cycle: Vec<Option<Span>> = group
                .iter()
                .map(|&key| self.unknown_needs(key).next().map(|(_, span)| span))
                .collect();
            for (&key, step_on_cycle) in group.iter().zip(steps_on_cycle) {
                let recipe = match step_on_cycle {
                    Some(span) => self.on_cycle(key, span, group.len()),
                    None => self.compute(key),
                };
                self.findings.recipes.insert(key, recipe);
            }
        }
    }

    /// The recipes without a value that a block's recipe refers to, with the span of each reference.
    fn unknown_needs(&self, key: BlockKey) -> impl Iterator<Item = (BlockKey, Span)> {
        let origin = Origin::of(self.sources, key.document);
        let references = self.recipe_script(key).into_iter().flat_map(Script::references);
        references.filter(|&(_, referent)| referent == Referent::Grid).filter_map(
            move |(reference, referent)| {
                let place = resolve(self.sources, &origin, reference, referent).place.ok()?;
                let (needed, _) = recipe_at(self.sources, place)?;
                self.known_recipe(needed).is_none().then_some((needed, reference.span))
            },
        )
    }

    fn recipe_script(&self, key: BlockKey) -> Option<&'a Script> {
        self.block(key)?.head().recipe.as_ref()
    }

    fn on_cycle(&mut self, key: BlockKey, span: Span, length: usize) -> Recipe {
        // A change of anything that it refers to may break the cycle.
        let user = self.user(key);
        for (reference, referent) in
            self.recipe_script(key).into_iter().flat_map(Script::references)
        {
            self.follow(&user, reference, referent).ok();
        }
        let error = if length == 1 {
            LinkError::OwnValue { span }
        } else {
            LinkError::Cycle { span, length }
        };
        Recipe { result: Err(error), depth: 1, has_rules: false }
    }

    /// All the recipes that this one needs are known.
    fn compute(&mut self, key: BlockKey) -> Recipe {
        let (result, depth) = match self.calculation(key) {
            Ok((script, Reached { value, depth })) => {
                (self.run(ScriptKey::Recipe(key), script, value), depth)
            }
            Err(error) => (Err(error), 1),
        };
        let has_rules = match &result {
            Ok(outcome) => !outcome.value.puzzle.rules().is_classic(),
            Err(_) => self.starts_from_rules(key),
        };
        Recipe { result, depth, has_rules }
    }

    fn calculation(
        &mut self,
        key: BlockKey,
    ) -> Result<(&'a Script, Reached<Calculation>), LinkError> {
        let (block, script) =
            self.block(key).zip(self.recipe_script(key)).ok_or(LinkError::Blocked)?;
        let Reached { value: mut program, depth } = self.script(key, script)?;
        let start = program.source().cloned().ok_or(LinkError::Blocked)?;
        let rules = heritage::rules_of_recipe(block, program.last_source().unwrap_or(&start))?;
        program.add_demands(rules, block.head().symmetry.map(|(symmetry, _)| symmetry));
        Ok((script, Reached { value: Calculation { program, start }, depth }))
    }

    fn run(
        &mut self,
        key: ScriptKey,
        script: &Script,
        calculation: Calculation,
    ) -> Result<Arc<Outcome>, LinkError> {
        let known = self.cache.slow.find(key, &calculation);
        let (result, slow_run) = match known {
            Some(run) if run.result.is_some() || self.budget.is_quick() => {
                (run.result.clone(), Some(run.clone()))
            }
            _ => match calculation.program.run(calculation.start.clone(), self.budget) {
                Err(error) if error.is_out_of_budget() && self.budget.is_quick() => {
                    (None, Some(SlowRun { calculation: Arc::new(calculation), result: None }))
                }
                result => (Some(result.map(Arc::new)), None),
            },
        };
        if slow_run.is_some() || self.cache.slow.has(key) {
            self.findings.slow_runs.push((key, slow_run));
        }
        result.ok_or(LinkError::Waiting)?.map_err(|error| {
            let (_, span) = script.steps[error.index];
            LinkError::Step { span, error: Box::new(error) }
        })
    }
}

fn key_at(sources: &Sources, place: Place) -> BlockKey {
    BlockKey { document: place.document, block: sources.document(place.document).id(place.block) }
}

/// The recipe of the entry at a place, if it is one.
pub(super) fn recipe_at(sources: &Sources, place: Place) -> Option<(BlockKey, &Script)> {
    let script = sources.document(place.document).block(place.block).head().recipe.as_ref()?;
    (place.grid == 0).then(|| (key_at(sources, place), script))
}
