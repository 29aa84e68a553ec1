//! Resolves and runs `@` lines.

use super::links::{Key, Recipe, Slow};
use super::maps::{self, MapFault};
use super::program::{Operand, Outcome, Program, Value};
use super::{DocumentId, Links, Place, Stop, Workspace, givens_reference};
use crate::sudoku::Budget;
use crate::syntax::{Block, Code, Problem, Reference, Script, Span, Step, quoted};
use std::collections::HashSet;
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

impl Workspace {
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

    /// The blocks of an open document that have `@` lines to evaluate, in order.
    pub fn linked_blocks(&self, document: DocumentId) -> Vec<usize> {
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
            let document = self.document_mut(key.0);
            document.mark_outdated(key.1);
            if let Some(index) = document
                .index_of(key.1)
                .filter(|_| links.givens.is_some() && !block.grids.is_empty())
            {
                // Who is a suspect depends on the givens.
                document.update(index, 0, |facts| facts.is_current = false);
            }
            self.links.links.insert(key, Arc::new(links));
        }
        self.drop_unused_files();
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
            Stop::Blocked | Stop::Waiting => {
                "a recipe that these steps need is still being computed".into()
            }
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
                Some(reference) => {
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
            .filter_map(|(step, _)| step.reference());
        let recipe_of = |reference: &Reference| {
            let place = self
                .workspace
                .resolve(key.0, reference, false)
                .ok()
                .filter(|place| place.grid == 0)?;
            self.workspace.document(place.document).block(place.block).head().recipe.as_ref()?;
            Some((self.workspace.key(place), reference.span))
        };
        references.filter_map(recipe_of).collect()
    }

    /// Works through the recipes that this one needs with a stack of its own, as a chain may be long.
    fn recipe(&mut self, wanted: Key) -> Recipe {
        let (mut stack, mut on_stack) = (Vec::<(Key, Vec<(Key, Span)>)>::new(), HashSet::new());
        loop {
            let known = &self.workspace.links.recipes;
            if let Some(recipe) = known.get(&wanted) {
                return recipe.clone();
            }
            let next = stack.last_mut().map_or(Some(wanted), |(_, needs)| {
                while needs.pop_if(|(key, _)| known.contains_key(key)).is_some() {}
                needs.last().map(|&(key, _)| key)
            });
            match next {
                Some(next) if on_stack.insert(next) => stack.push((next, self.needs(next))),
                Some(next) => {
                    let start = stack.iter().position(|(key, _)| *key == next).unwrap_or(0);
                    let length = stack.len() - start;
                    for (key, needs) in stack.drain(start..) {
                        self.mark_cycle(key, &needs, length);
                    }
                }
                None => {
                    if let Some((key, _)) = stack.pop() {
                        let recipe = self.compute(key);
                        self.workspace.links.recipes.insert(key, recipe);
                    }
                }
            }
        }
    }

    fn mark_cycle(&mut self, key: Key, needs: &[(Key, Span)], length: usize) {
        let Some(&(next, span)) = needs.last() else { return };
        let through = if length > 1 {
            format!(", through a cycle of {length} recipes")
        } else {
            String::new()
        };
        let result = Err(failed(
            Code::ReferenceCycle,
            span,
            format!("this recipe needs its own value{through}"),
        ));
        self.workspace.links.dependents.entry(next).or_default().insert(key);
        self.workspace.links.recipes.insert(key, Recipe { result, depth: 1 });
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
        let slow = &mut self.workspace.links.slow;
        let result = match slow
            .get(&(key, is_recipe))
            .filter(|slow| *slow.program == program && slow.start == start)
        {
            Some(slow) => slow.result.clone().ok_or(Stop::Waiting)?,
            None => match program.run(start.clone(), self.budget) {
                Err(failure) if failure.out_of_budget && self.budget.is_quick() => {
                    slow.insert(
                        (key, is_recipe),
                        Slow { program: Arc::new(program), start, result: None },
                    );
                    return Err(Stop::Waiting);
                }
                result => {
                    slow.remove(&(key, is_recipe));
                    result
                }
            },
        };
        result
            .map_err(|failure| failed(Code::BadStep, script.steps[failure.step].1, failure.message))
    }
}
