//! What a booklet needs of an entry, or why it can't be printed.

use crate::analysis::WordedFault;
use crate::cli::batches::Piece;
use crate::cli::collection::Batch;
use crate::cli::entry::{Entry, unwritten_recipe};
use crate::cli::placed::Placed;
use crate::sudoku::solver::Verdict;
use crate::sudoku::techniques::Rating;
use crate::sudoku::{Grid, Puzzle};
use crate::syntax::{Credit, Symbols};

/// Each word with the lowest rating that has it: hidden singles in sections, then other singles,
/// then patterns, then what few people find.
const DIFFICULTIES: [(&str, Rating); 4] = [
    ("Easy", Rating::ZERO),
    ("Medium", Rating::from_tenths(15)),
    ("Hard", Rating::from_tenths(25)),
    ("Diabolical", Rating::from_tenths(50)),
];

pub struct Item {
    pub puzzle: Puzzle,
    pub symbols: Symbols,
    /// Its name or title, with its author.
    pub caption: String,
    pub difficulty: Option<String>,
    pub solution: Option<Grid>,
}

#[derive(Default)]
pub struct Prepared {
    pub items: Vec<Item>,
    pub notes: Vec<String>,
    pub errors: Vec<String>,
}

impl Prepared {
    pub fn of(Batch { file, pieces }: Batch, needs_solutions: bool) -> Self {
        let blocks: Vec<Placed> = pieces.into_iter().flat_map(Piece::blocks).collect();
        let (mut prepared, mut entries) = (Self::default(), Vec::new());
        for placed in &blocks {
            prepared.errors.extend(placed.unreadable(&file));
            prepared.notes.extend(unwritten_recipe(placed, &file));
            for entry in Entry::all_in(placed).filter(|entry| entry.body.is_intact()) {
                if entry.is_first() && placed.block.givens_reference().is_some() {
                    let line = entry.line();
                    prepared
                        .notes
                        .push(format!("{file}:{line}: left out this attempt at a puzzle"));
                } else {
                    entries.push(entry);
                }
            }
        }
        for (&entry, verdict) in entries.iter().zip(Entry::solve_all(entries.iter().copied())) {
            prepared.add(entry, verdict, &file, needs_solutions);
        }
        prepared
    }

    /// Without solutions, a grid that has several may be printed, as an empty one is for drafts.
    fn add(&mut self, entry: Entry, verdict: Verdict, file: &str, needs_solutions: bool) {
        let (flaw, is_fatal) = match verdict {
            Verdict::One(solution) => return self.items.push(Item::new(entry, Some(solution))),
            Verdict::None => (why_unsolvable(entry), true),
            Verdict::Many(..) => ("has more than one solution".into(), needs_solutions),
            Verdict::Unknown => {
                ("was not solved within the search's limit".into(), needs_solutions)
            }
        };
        let position = entry.placed.entries_before + entry.grid + 1;
        let label = entry.name().map_or_else(|| format!("grid {position}"), String::from);
        if is_fatal {
            self.errors.push(entry.placed.complaint(
                file,
                entry.span().start(),
                format!("{label} {flaw}"),
            ));
        } else {
            self.notes.push(format!("{file}:{}: warning: {label} {flaw}", entry.line()));
            self.items.push(Item::new(entry, None));
        }
    }
}

fn why_unsolvable(entry: Entry) -> String {
    match entry.puzzle().faults().first() {
        Some(fault) => format!("has no solution: {}", WordedFault::new(fault, &entry.body.symbols)),
        None => "has no solution".into(),
    }
}

impl Item {
    fn new(entry: Entry, solution: Option<Grid>) -> Self {
        let Credit { title, author, .. } = entry.block().credit(entry.grid);
        let caption = title.into_iter().chain(author.map(|author| format!("by {author}")));
        let is_rated = solution.is_some() && !entry.puzzle().grid().is_full();
        let classic = if is_rated { entry.puzzle().classic() } else { None };
        Self {
            puzzle: entry.puzzle().clone(),
            symbols: entry.body.symbols.clone(),
            caption: Vec::from_iter(caption).join(" "),
            difficulty: classic.and_then(|classic| difficulty(classic.rate().rating)),
            solution,
        }
    }
}

fn difficulty(rating: Rating) -> Option<String> {
    let (word, _) = DIFFICULTIES.iter().rfind(|&&(_, lowest)| lowest <= rating)?;
    Some(format!("{word} · {rating}"))
}
