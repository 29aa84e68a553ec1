//! Resolves and runs `@` lines.

use super::links::{Key, Recipe, Slow};
use super::maps::{self, MapFault};
use super::program::{Operand, Outcome, Program, Value};
use super::{DocumentId, Links, Place, Stop, Workspace, givens_reference, is_linked};
use crate::sudoku::Budget;
use crate::syntax::{Block, Code, Problem, Reference, Script, Span, Step, quoted};
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

const DEEPEST: usize = 64;

fn failed(code: Code, span: Span, message: String) -> Stop {
    Stop::Failed(Problem { code, span, message })
}

/// Evaluates links, noting what each one used.
struct Evaluation<'a> {
    workspace: &'a mut Workspace,
    budget: Budget<'static>,
}

/// A recipe on the way through those that another needs.
struct Visit {
    key: Key,
    needs: Vec<(Key, Span)>,
    followed: usize,
    /// The earliest unfinished visit that it leads back to.
    earliest: usize,
}

impl Workspace {
    /// Why [`Self::program`] fails for now, and not for good.
    pub const STILL_COMPUTED: &str = "a recipe that these steps need is still being computed";

    fn key(&self, place: Place) -> Key {
        (place.document, self.document(place.document).id(place.block))
    }

    fn block_of(&self, (document, id): Key) -> Option<Arc<Block>> {
        let document = &self.sources.get(&document)?.document;
        Some(document.block(document.index_of(id)?).clone())
    }

    /// As of the last [`Self::settle`].
    pub fn links(&self, document: DocumentId, block: usize) -> Option<&Arc<Links>> {
        self.links.links.get(&(document, self.document(document).id(block)))
    }

    /// The blocks that have `@` lines to evaluate, in order.
    pub fn linked_blocks(&self, document: DocumentId) -> Vec<usize> {
        if !self.source(document).is_open {
            let file = self.document(document);
            return (0..file.block_count()).filter(|&index| is_linked(file.block(index))).collect();
        }
        let keys = self.links.linked.iter().filter(|key| key.0 == document);
        let mut blocks: Vec<usize> =
            keys.filter_map(|key| self.document(document).index_of(key.1)).collect();
        blocks.sort_unstable();
        blocks
    }

    /// Brings the links of the open documents up to date. With a quick budget, long searches
    /// are left as jobs.
    pub fn settle(&mut self, budget: Budget<'static>) {
        while let Some(key) = self.links.unsettled.pop_first() {
            let Some(block) = self.block_of(key) else { continue };
            let links = Evaluation { workspace: self, budget }.links(key, &block);
            let had_givens = match links.givens() {
                Some(givens) => self.links.givens.insert(key, givens.clone()),
                None => self.links.givens.remove(&key),
            };
            let document = self.document_mut(key.0);
            document.mark_outdated(key.1);
            if let Some(index) = document
                .index_of(key.1)
                .filter(|_| links.givens() != had_givens.as_ref() && !block.grids.is_empty())
            {
                // Who is a suspect depends on the givens.
                document.update(index, 0, |facts| facts.is_current = false);
            }
            self.links.links.insert(key, Arc::new(links));
        }
        self.drop_unused_files();
    }

    /// Whether the value of any steps waits for a search in the background.
    pub fn has_waiting_steps(&self) -> bool {
        self.links.slow.values().any(|slow| slow.result.is_none())
    }

    /// Resolves steps that are written in no document, as if they stood in `document`.
    pub fn program(
        &mut self,
        document: DocumentId,
        folder: Option<&Path>,
        steps: &[Step],
        budget: Budget<'static>,
    ) -> Result<Program, String> {
        let program =
            Evaluation { workspace: self, budget }.program(None, document, folder, steps.iter());
        program.map(|(program, _)| program).map_err(|stop| match stop {
            Stop::Failed(problem) => problem.message,
            Stop::Blocked => "a recipe that these steps need can't be computed".into(),
            Stop::Waiting => Self::STILL_COMPUTED.into(),
        })
    }

    /// The grid that a reference means, and why not.
    pub fn value(
        &mut self,
        document: DocumentId,
        folder: Option<&Path>,
        reference: &Reference,
        budget: Budget<'static>,
    ) -> Result<Value, String> {
        let program = self.program(document, folder, &[Step::From(reference.clone())], budget)?;
        program
            .source()
            .cloned()
            .ok_or_else(|| format!("{} is no grid", quoted(&reference.to_string())))
    }
}

impl Evaluation<'_> {
    fn links(&mut self, key: Key, block: &Block) -> Links {
        let recipe = block.head().recipe.as_ref().map(|_| self.recipe(key).result);
        let pending = block.head().pending.as_ref().map(|script| {
            let (program, _) = self.script(key, script)?;
            let start = block.intact(0).ok_or(Stop::Blocked)?.into();
            self.run(key, false, script, program, start)
        });
        let givens = givens_reference(block).map(|reference| {
            let folder = self.workspace.folder(key.0).map(Path::to_owned);
            let givens =
                match self.operand(Some(key), key.0, folder.as_deref(), &reference, false)?.0 {
                    Operand::Grid(value) => value.grid,
                    _ => return Err(Stop::Blocked),
                };
            let shape = block.body(0).ok_or(Stop::Blocked)?.shape();
            let message = || format!("the givens are {} and this grid is {shape}", givens.shape());
            if givens.shape() == shape {
                Ok(givens)
            } else {
                Err(failed(Code::BadReference, reference.span, message()))
            }
        });
        // A grid that merely has the name `State` is no attempt.
        Links {
            recipe,
            pending,
            givens: givens.filter(|givens| givens.is_ok() || block.head().givens.is_some()),
        }
    }

    fn script(&mut self, key: Key, script: &Script) -> Result<(Program, usize), Stop> {
        let folder = self.workspace.folder(key.0).map(Path::to_owned);
        let program = self.program(
            Some(key),
            key.0,
            folder.as_deref(),
            script.steps.iter().map(|(step, _)| step),
        )?;
        if script.broken { Err(Stop::Blocked) } else { Ok(program) }
    }

    /// The steps with their operands, and the depth of the deepest of those.
    fn program<'s>(
        &mut self,
        user: Option<Key>,
        document: DocumentId,
        folder: Option<&Path>,
        steps: impl Iterator<Item = &'s Step>,
    ) -> Result<(Program, usize), Stop> {
        let (mut program, mut deepest) = (Program::default(), 0);
        for step in steps {
            let (operand, depth) = match step.reference() {
                Some((reference, _)) => {
                    self.operand(user, document, folder, reference, matches!(step, Step::Map(_)))?
                }
                None => (Operand::None, 0),
            };
            program.0.push((step.clone(), operand));
            deepest = deepest.max(depth);
        }
        Ok((program, deepest))
    }

    fn operand(
        &mut self,
        user: Option<Key>,
        document: DocumentId,
        folder: Option<&Path>,
        reference: &Reference,
        wants_map: bool,
    ) -> Result<(Operand, usize), Stop> {
        let bad = |message: String| failed(Code::BadReference, reference.span, message);
        let about = |fault: &str| format!("{} {fault}", quoted(&reference.to_string()));
        let place =
            self.workspace.resolve_in(document, folder, reference, wants_map).map_err(bad)?;
        let (key, block) = (
            self.workspace.key(place),
            self.workspace.document(place.document).block(place.block).clone(),
        );
        self.workspace.links.dependents.entry(key).or_default().extend(user);
        match (&block.head().map, wants_map) {
            (Some(map), true) => match maps::symmetry(map) {
                Ok((shape, symmetry)) => Ok((Operand::Map(shape, symmetry), 1)),
                Err(MapFault::NotFundamental(witness)) => Err(failed(
                    Code::BadStep,
                    reference.span,
                    about(&format!("is not fundamental: {}", maps::describe(&witness))),
                )),
                Err(_) => Err(bad(about("is a cell map with errors"))),
            },
            (Some(_), false) => Err(bad(about("is a cell map, not a grid"))),
            (None, true) => Err(bad(about("is not a cell map"))),
            (None, false) if block.head().recipe.is_some() && place.grid == 0 => {
                match self.recipe(key) {
                    Recipe { depth: DEEPEST.., .. } => Err(bad(about(&format!(
                        "leads through more than the limit of {DEEPEST} references"
                    )))),
                    Recipe { result: Ok(outcome), depth } => {
                        Ok((Operand::Grid(outcome.value), depth + 1))
                    }
                    Recipe { result: Err(Stop::Waiting), .. } => Err(Stop::Waiting),
                    Recipe { result: Err(_), .. } => Err(bad(about("is a recipe that fails"))),
                }
            }
            (None, false) if block.grids.is_empty() => {
                Err(bad(about("has no grid below its name")))
            }
            (None, false) => Ok((
                Operand::Grid(
                    block
                        .intact(place.grid)
                        .ok_or_else(|| bad(about("is a grid that can't be read")))?
                        .into(),
                ),
                1,
            )),
        }
    }

    /// The recipes that a block's recipe refers to, each with the span of its reference.
    fn needs(&mut self, key: Key) -> Vec<(Key, Span)> {
        let block = self.workspace.block_of(key);
        let steps =
            block.iter().flat_map(|block| &block.head().recipe).flat_map(|script| &script.steps);
        let references = steps
            .filter(|(step, _)| !matches!(step, Step::Map(_)))
            .filter_map(|(step, _)| Some(step.reference()?.0));
        let recipe_of = |reference: &Reference| {
            let place = self
                .workspace
                .resolve(key.0, reference, false)
                .ok()
                .filter(|place| place.grid == 0)?;
            // Even a recipe that fails before this step may become part of a cycle through it.
            let needed = self.workspace.key(place);
            self.workspace.links.dependents.entry(needed).or_default().insert(key);
            self.workspace.document(place.document).block(place.block).head().recipe.as_ref()?;
            Some((needed, reference.span))
        };
        references.filter_map(recipe_of).collect()
    }

    /// Works through the recipes that this one needs, with a stack of its own, as a chain may
    /// be long. Tarjan's method finds each group that needs itself, wherever it is entered.
    fn recipe(&mut self, wanted: Key) -> Recipe {
        let (mut visits, mut path) = (Vec::<Visit>::new(), Vec::<usize>::new());
        let mut places = HashMap::new();
        let mut next = Some(wanted);
        loop {
            let known = &self.workspace.links.recipes;
            if let Some(recipe) = known.get(&wanted) {
                return recipe.clone();
            }
            if let Some(key) = next.take().filter(|key| !known.contains_key(key)) {
                if let (Some(&place), Some(&at)) = (places.get(&key), path.last()) {
                    visits[at].earliest = visits[at].earliest.min(place);
                } else {
                    let earliest = visits.len();
                    places.insert(key, earliest);
                    path.push(earliest);
                    visits.push(Visit { key, needs: self.needs(key), followed: 0, earliest });
                }
            }
            let at = path[path.len() - 1];
            let visit = &mut visits[at];
            next = visit.needs.get(visit.followed).map(|&(key, _)| key);
            visit.followed += 1;
            if next.is_none() {
                let earliest = visit.earliest;
                path.pop();
                match path.last().filter(|_| earliest < at) {
                    Some(&user) => visits[user].earliest = visits[user].earliest.min(earliest),
                    None => self.finish(visits.split_off(at)),
                }
            }
        }
    }

    /// Takes one recipe, or several that need each other. All else that they need is known.
    fn finish(&mut self, group: Vec<Visit>) {
        let known = &self.workspace.links.recipes;
        let inward = |visit: &Visit| {
            visit.needs.iter().find(|(key, _)| !known.contains_key(key)).map(|&(_, span)| span)
        };
        let spans: Vec<Option<Span>> = group.iter().map(inward).collect();
        let message = match group.len() {
            1 => "this recipe needs its own value".into(),
            count => format!("this recipe needs its own value, through a cycle of {count} recipes"),
        };
        for (Visit { key, .. }, span) in group.into_iter().zip(spans) {
            let recipe = match span {
                Some(span) => {
                    let result = Err(failed(Code::ReferenceCycle, span, message.clone()));
                    Recipe { result, depth: 1 }
                }
                None => self.compute(key),
            };
            self.workspace.links.recipes.insert(key, recipe);
        }
    }

    /// All the recipes that this one needs are known.
    fn compute(&mut self, key: Key) -> Recipe {
        let block = self.workspace.block_of(key);
        let Some(script) = block.as_ref().and_then(|block| block.head().recipe.as_ref()) else {
            return Recipe { result: Err(Stop::Blocked), depth: 1 };
        };
        match self.script(key, script) {
            Ok((program, depth)) => {
                let start = program.source().cloned().ok_or(Stop::Blocked);
                Recipe {
                    result: start.and_then(|start| self.run(key, true, script, program, start)),
                    depth,
                }
            }
            Err(stop) => Recipe { result: Err(stop), depth: 1 },
        }
    }

    fn run(
        &mut self,
        key: Key,
        is_recipe: bool,
        script: &Script,
        program: Program,
        start: Value,
    ) -> Result<Outcome, Stop> {
        let (cache, steps) = (&mut self.workspace.links, (key, is_recipe));
        let is_same = |slow: &Slow| slow.runs(&program, &start);
        if !cache.slow.get(&steps).is_some_and(is_same) {
            let earlier = cache.retired.iter().find(|slow| is_same(slow)).cloned();
            cache.retire(steps);
            cache.slow.extend(earlier.map(|slow| (steps, slow)));
        }
        let result = match cache.slow.get(&steps) {
            Some(slow) => slow.result.clone().ok_or(Stop::Waiting)?,
            None => match program.run(start.clone(), self.budget) {
                Err(failure) if failure.out_of_budget && self.budget.is_quick() => {
                    let slow = Slow { program: Arc::new(program), start, result: None };
                    cache.slow.insert(steps, slow);
                    return Err(Stop::Waiting);
                }
                result => result,
            },
        };
        result
            .map_err(|failure| failed(Code::BadStep, script.steps[failure.step].1, failure.message))
    }
}
