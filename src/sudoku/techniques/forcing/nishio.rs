//! Nishio: a claim about one digit leaves that digit no place in some unit, and so is wrong.
//!
//! Each step places the digit where it has one place left, and takes it from the cells that see it.

use super::search::Search;
use super::trail::{Links, Trail};
use crate::sudoku::claim::Claim;
use crate::sudoku::techniques::Technique;
use crate::sudoku::work::OutOfWork;

pub fn find(search: &mut Search) -> Result<(), OutOfWork> {
    let net = search.net;
    let mut trail = Trail::new(net);
    for start in net.nodes().flat_map(|node| [Claim::truth_of(node), Claim::denial_of(node)]) {
        trail.suppose(start);
        let _ = trail.follow_singles(Links::OneDigit);
        search.pay_for(&trail)?;
        search.offer_contradiction(Technique::Nishio, start, &trail);
    }
    Ok(())
}
