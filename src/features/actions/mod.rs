//! Code actions, a file a family.
//!
//! A family looks at the entry at the cursor, and adds what applies to the [`Offers`]. It
//! computes a grid, and never builds its text. The edits are made only for the action that is
//! chosen, which is found again by its id.

mod action;
mod add;
mod attempt;
mod convert;
mod duplicates;
mod fill;
mod fixes;
mod links;
mod maps;
mod marks;
mod new;
mod normalize;
mod offers;
mod recipes;
mod repairs;
mod rules;
mod setting;
mod solve;
mod transform;

pub use action::{Action, ActionId, Effect, Kind};
pub use attempt::{puzzle_to_solve, start_solving};
pub use fill::fill_title;
pub use offers::Request;

use offers::Offers;

/// In the order in which editors list them: what mends or helps first.
const FAMILIES: &[fn(&mut Offers)] = &[
    repairs::offer,
    links::offer_expansion,
    fixes::offer,
    setting::offer_clues,
    marks::offer_fixes,
    recipes::offer,
    duplicates::offer,
    maps::offer,
    rules::offer,
    solve::offer_hint,
    fill::offer,
    attempt::offer,
    marks::offer_steps,
    setting::offer_true_marks,
    solve::offer,
    links::offer_sharing,
    normalize::offer,
    add::offer,
    transform::offer,
    convert::offer,
];

pub fn at<'a>(request: &'a Request) -> Vec<Action<'a>> {
    let mut actions = Vec::new();
    if let Some(entry) = &request.entry {
        let mut offers = Offers::new(request, entry);
        for family in FAMILIES {
            family(&mut offers);
        }
        actions = offers.actions;
    }
    actions.extend(new::grids(request));
    actions.extend(recipes::fix_all(request));
    actions
}
