//! Techniques used under a supposition, when singles have run out.
//!
//! They read a board from which the trail's denials are gone, so what they rule out is false
//! whenever the supposition is true. Each rests on the denials within the groups that it read.

use super::finds::Wanted;
use super::net::{Group, Net, Node};
use super::trail::{Lemma, Links, Trail};
use super::{Level, run_level};
use crate::sudoku::claim::Claim;
use crate::sudoku::techniques::board::Board;
use crate::sudoku::techniques::deduction::{Deduction, GO_ON, Premise};

use crate::sudoku::techniques::{Technique, fish, hidden_sets, intersections, naked_sets};
use crate::sudoku::work::{OutOfWork, Work};

/// The candidates that one technique rules out.
type Removals = Vec<(Node, Lemma)>;

/// Goes on with a trail whose singles have run out, until it clashes or nothing more follows.
/// The four patterns of the scale come first, and then the `nested` chains.
pub fn follow<const W: usize>(
    trail: &mut Trail,
    net: &Net,
    board: &Board<W>,
    nested: &[Level],
    work: &mut Work,
) -> Result<(), OutOfWork> {
    let mut board = board.clone();
    let mut removed = 0;
    loop {
        for &node in &trail.denials()[removed..] {
            let (cell, digit) = net.cell_and_digit(node);
            board.remove(cell, digit);
        }
        removed = trail.denials().len();
        work.spend(net.claim_count() as u64)?;
        let mut removals = by_patterns(trail, net, &board);
        for &level in nested {
            if removals.is_empty() {
                removals = by_chains(trail, net, &board, level, work)?;
            }
        }
        if removals.is_empty()
            || removals.into_iter().any(|(node, lemma)| trail.deny_by(node, lemma).is_err())
            || trail.follow_singles(Links::All).is_err()
        {
            return Ok(());
        }
    }
}

/// All that the first pattern with any finds removes.
fn by_patterns<const W: usize>(trail: &Trail, net: &Net, board: &Board<W>) -> Removals {
    let finders = [
        intersections::find,
        hidden_sets::find::<2, W>,
        naked_sets::find::<2, W>,
        fish::find::<2, W>,
    ];
    let mut removals = Removals::new();
    for finder in finders {
        let _ = finder(board, &mut |deduction| {
            add_pattern(&deduction, trail, net, board, &mut removals);
            GO_ON
        });
        if !removals.is_empty() {
            break;
        }
    }
    removals
}

fn add_pattern<const W: usize>(
    deduction: &Deduction,
    trail: &Trail,
    net: &Net,
    board: &Board<W>,
    removals: &mut Removals,
) {
    let shape = board.geometry.shape;
    let mut premises = Vec::new();
    for &premise in &deduction.premises {
        match premise {
            Premise::Candidates(cell) => premises.push(shape.index(cell) as Group),
            Premise::Places(unit, digits) => {
                let unit = board.geometry.id_of(unit);
                premises.extend(digits.iter().map(|digit| net.group_of_digit(unit, digit.index())));
            }
            Premise::Lacks(..) | Premise::Everything => {
                unreachable!("these patterns name the cells and units that they read")
            }
        }
    }
    let is_lock = matches!(deduction.technique, Technique::Pointing | Technique::Claiming);
    for &(cell, digit) in &deduction.removals {
        let victim = net.node_at(shape.index(cell), digit.index());
        let mut needs = denials_within(&premises, trail, net);
        // A place in the overlap of a lock's two units would serve as well as those that are left.
        needs.retain(|&need| !(is_lock && net.share_a_group(need, victim)));
        if !needs.is_empty() {
            removals.push((victim, Lemma::unmeasured(needs)));
        }
    }
}

fn by_chains<const W: usize>(
    trail: &Trail,
    net: &Net,
    board: &Board<W>,
    level: Level,
    work: &mut Work,
) -> Result<Removals, OutOfWork> {
    let inner = Net::new(board);
    let mut removals = Removals::new();
    for find in run_level(&inner, board, level, Wanted::All, work)? {
        let needs = denials_within(&find.premises, trail, net);
        if needs.is_empty() {
            continue;
        }
        let lemma = Lemma { needs, length: find.length, fingerprint: find.fingerprint };
        let node = find.conclusion.candidate();
        let victims = if find.conclusion.is_truth() { inner.rivals_in_cell(node) } else { &[node] };
        for &victim in victims {
            let (cell, digit) = inner.cell_and_digit(victim);
            removals.push((net.node_at(cell, digit), lemma.clone()));
        }
    }
    Ok(removals)
}

fn denials_within(groups: &[Group], trail: &Trail, net: &Net) -> Vec<Node> {
    let members = groups.iter().flat_map(|&group| net.members(group));
    members.copied().filter(|&node| trail.holds(Claim::denial_of(node))).collect()
}
