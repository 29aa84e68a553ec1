//! `--format stats`: histograms of clues, solutions, ratings and techniques.

use super::record::{Measures, Solutions};
use crate::sudoku::techniques::Rating;
use crate::syntax::counted;
use std::collections::BTreeMap;

/// In characters, for the largest count of a histogram.
const LONGEST_BAR: usize = 40;

#[derive(Default)]
pub struct Stats {
    count: usize,
    clues: BTreeMap<usize, usize>,
    solutions: BTreeMap<Solutions, usize>,
    ratings: BTreeMap<Rating, usize>,
    /// With the lowest rating of each, by which they are listed.
    techniques: BTreeMap<&'static str, (Rating, usize)>,
}

impl Stats {
    pub fn add(&mut self, Measures { clues, solutions, rated }: Measures) {
        self.count += 1;
        *self.clues.entry(clues).or_default() += 1;
        *self.solutions.entry(solutions).or_default() += 1;
        if let Some(rated) = rated {
            *self.ratings.entry(rated.rating).or_default() += 1;
            let (lowest, count) =
                self.techniques.entry(rated.technique).or_insert((rated.rating, 0));
            (*lowest, *count) = (rated.rating.min(*lowest), *count + 1);
        }
    }

    pub fn text(self) -> String {
        let mut techniques = Vec::from_iter(self.techniques);
        techniques.sort_by_key(|&(_, (lowest, _))| lowest);
        [
            counted(self.count, "puzzle") + "\n",
            histogram("clues", self.clues),
            histogram(
                "solutions",
                self.solutions.into_iter().map(|(kind, count)| (kind.name(), count)),
            ),
            histogram("rating", self.ratings),
            histogram("technique", techniques.into_iter().map(|(name, (_, count))| (name, count))),
        ]
        .concat()
    }
}

fn histogram(title: &str, counts: impl IntoIterator<Item = (impl ToString, usize)>) -> String {
    let rows = Vec::from_iter(counts.into_iter().map(|(label, count)| (label.to_string(), count)));
    let Some(largest) = rows.iter().map(|&(_, count)| count).max() else { return String::new() };
    let label_width = rows.iter().map(|(label, _)| label.chars().count()).fold(0, usize::max);
    let count_width = largest.to_string().len();
    let mut text = format!("\n{title}\n");
    for (label, count) in rows {
        let bar = "█".repeat((count * LONGEST_BAR).div_ceil(largest));
        text += &format!("  {label:<label_width$}  {count:>count_width$}  {bar}\n");
    }
    text
}
