//! The variant rules that an attempt takes from its givens, and a recipe from its value.
//!
//! Givens may be an attempt themselves. Rules pass down such a line of attempts, though digits
//! don't.

use super::{DEEPEST, Evaluation, User, recipe_at};
use crate::analysis::program::Value;
use crate::analysis::workspace::cache::Recipe;
use crate::analysis::workspace::keys::BlockKey;
use crate::analysis::workspace::resolve::Origin;
use crate::analysis::{LinkError, Place};
use crate::sudoku::{Rules, Shape};
use crate::syntax::{Block, Heritage, Lack, Reference, Referent};

/// The rules of each grid along a line of attempts that has some, nearest first. It fails if some
/// can't be read or are still being computed.
type Lineage = Result<Vec<(Shape, Rules)>, LinkError>;

impl Evaluation<'_> {
    pub(super) fn heritage(
        &mut self,
        key: BlockKey,
        block: &Block,
        recipe: Option<&Recipe>,
    ) -> Heritage {
        let Some(body) = block.body(0) else { return Heritage::default() };
        let of_givens =
            block.givens_reference().map(|givens| self.lineage(&self.user(key), givens));
        let all: Result<Vec<_>, _> = of_givens.into_iter().chain(recipe.map(lineage_of)).collect();
        all.map_or(Heritage::Unknown, |all| joined(all.concat(), body.shape()))
    }

    /// The block at a place with the rules of its givens, unless it has those already. That of a
    /// closed file never has.
    pub(super) fn as_heir(
        &mut self,
        user: &User,
        place: Place,
    ) -> Result<Option<Block>, LinkError> {
        let block = self.sources.document(place.document).block(place.block);
        let (Some(givens), Some(body)) = (block.givens_reference(), block.body(0)) else {
            return Ok(None);
        };
        if place.grid > 0 || block.head().recipe.is_some() {
            return Ok(None);
        }
        let user = User { origin: Origin::of(self.sources, place.document), key: user.key };
        Ok(block.inheriting(&joined(self.lineage(&user, givens)?, body.shape())))
    }

    /// For a recipe that has no value.
    pub(super) fn starts_from_rules(&mut self, key: BlockKey) -> bool {
        let first = self.recipe_script(key).and_then(|script| script.references().next());
        let Some((source, _)) = first else { return false };
        !self.lineage(&self.user(key), source.clone()).is_ok_and(|lineage| lineage.is_empty())
    }

    /// A reference that leads nowhere ends it, and has a diagnostic of its own.
    fn lineage(&mut self, user: &User, mut reference: Reference) -> Lineage {
        let (mut lineage, mut visited) = (Vec::new(), Vec::new());
        let mut user = User { origin: user.origin.clone(), key: user.key };
        while let Ok(place) = self.follow(&user, &reference, Referent::Grid)
            && place.grid == 0
            && visited.len() < DEEPEST
            && !visited.contains(&place)
        {
            visited.push(place);
            if let Some((key, _)) = recipe_at(self.sources, place) {
                // A recipe may start from an attempt at itself.
                if !self.under_way.contains(&key) && self.under_way.len() < DEEPEST {
                    lineage.extend(lineage_of(&self.recipe(key))?);
                }
                break;
            }
            let block = self.sources.document(place.document).block(place.block);
            if block.states_rules() {
                let body = block
                    .body(0)
                    .filter(|body| body.lack().is_none_or(|lack| lack == Lack::Inherited));
                lineage.push((body.ok_or(LinkError::Blocked)?.shape(), block.stated_rules()));
            }
            let Some(givens) = block.givens_reference() else { break };
            (reference, user.origin) = (givens, Origin::of(self.sources, place.document));
        }
        Ok(lineage)
    }
}

fn lineage_of(recipe: &Recipe) -> Lineage {
    match &recipe.result {
        _ if !recipe.has_rules => Ok(Vec::new()),
        Ok(outcome) => {
            Ok(vec![(outcome.value.puzzle.shape(), outcome.value.puzzle.rules().clone())])
        }
        Err(LinkError::Waiting) => Err(LinkError::Waiting),
        Err(_) => Err(LinkError::Blocked),
    }
}

/// A grid of another shape passes nothing on.
fn joined(lineage: Vec<(Shape, Rules)>, shape: Shape) -> Heritage {
    let fitting = lineage.into_iter().rev().filter(|&(of, _)| of == shape);
    Heritage::Rules(fitting.fold(Rules::CLASSIC, |all, (_, rules)| all.and(&rules, shape)))
}

/// Those on a recipe's own lines. Its grid may not be written yet, so they are read for its source.
pub(super) fn rules_of_recipe(block: &Block, source: &Value) -> Result<Rules, LinkError> {
    let Some(written) = block.written_rules(0) else { return Ok(Rules::CLASSIC) };
    let shape = source.puzzle.shape();
    let body = block.body(0).filter(|body| body.shape() == shape);
    let mut written = written.clone();
    let report =
        written.read(&block.text, shape, body.map_or(&source.symbols, |body| &body.symbols));
    match report.problems.into_iter().next() {
        None => Ok(written.rules),
        Some(_) if body.is_some() => Err(LinkError::Blocked),
        Some(problem) => Err(LinkError::Rule { span: problem.span, message: problem.message }),
    }
}
