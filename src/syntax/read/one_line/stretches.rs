//! The ways of cutting a line into **stretches**: cells in a row, with no prose between them.
//!
//! ```text
//! {"id": 7, "start": [[1, 0, …], …], "end": [[1, 2, …], …]}      three stretches
//! ```

use super::run::is_cell_count;
use crate::sudoku::MAX_SIZE;
use crate::syntax::punctuation::is_bar;
use crate::syntax::read::cells::{
    Token, USUAL_STAND_INS, characters, field_core, fields, has_list_of_marks, most_common_foreign,
    with_lists_joined, words,
};
use crate::syntax::read::line::is_date;
use crate::syntax::{Declarations, Span, is_empty_symbol};

/// A line with fewer separators of a kind has no grid of such fields.
const FEWEST_SEPARATORS: usize = 14;
/// An id or a rating may be 0, but not more often than this.
const MOST_STRAY_ZEROS: usize = 2;
/// A word that is one in so many of a line's words may be its empty cell.
const WORDS_PER_STAND_IN: usize = 8;
/// So many of a line's first words show how long its groups of cells are.
const SAMPLED_WORDS: usize = 9;

/// Stand-ins that would otherwise separate cells.
pub const SEPARATING_STAND_INS: [char; 2] = ['+', ':'];

type Stretches = Vec<Vec<Span>>;

/// The likeliest first. Words come before characters, since numbers and pencil marks have more
/// characters than cells.
pub fn cuts<'a>(
    source: &'a str,
    span: Span,
    declared: &'a Declarations,
) -> impl Iterator<Item = Stretches> + 'a {
    let text = span.of(source);
    let separators = [',', ';', '\t', '|']
        .into_iter()
        .filter(move |&separator| text.matches(separator).nth(FEWEST_SEPARATORS - 1).is_some());
    let shows_empty_cells = [",0,", ", 0,", ",.,"]
        .iter()
        .any(|empty| text.matches(empty).nth(MOST_STRAY_ZEROS).is_some());
    let by_fields = separators
        .take_while(move |_| !shows_empty_cells)
        .flat_map(move |separator| by_fields(source, span, separator));
    let stand_ins =
        SEPARATING_STAND_INS.into_iter().filter(move |&stand_in| text.contains(stand_in));
    let by_words = [None].into_iter().chain(stand_ins.map(Some)).flat_map(move |kept| {
        [(false, false), (true, false), (true, true)].into_iter().map(
            move |(in_characters, takes_letter_groups)| {
                let cut = if in_characters { characters } else { words };
                let stretches =
                    Wording::of(source, span, kept, takes_letter_groups, declared).stretches();
                stretches.into_iter().map(|stretch| cut(source, stretch, kept).collect()).collect()
            },
        )
    });
    by_lists(source, span).into_iter().chain(by_fields).chain(by_words)
}

/// A whole grid with lists of marks among its cells: `5 {1,2} 3 …`.
fn by_lists(source: &str, span: Span) -> Option<Stretches> {
    let text = span.of(source);
    if text.contains('0') || !has_list_of_marks(text) {
        return None;
    }
    let cells = with_lists_joined(source, span, words(source, span, None));
    let has_lone_digits = cells.iter().any(|cell| cell.len() == 1);
    // In `[[1,2,3,4],[3,4,1,2],…]` the lists are rows.
    let is_grid = is_cell_count(cells.len()) && !text.contains("[[") && !text.contains("{{");
    (is_grid && has_lone_digits).then(|| vec![cells])
}

/// The length that most of the first words have, if there is one.
pub fn group_length(words: impl Iterator<Item = Span>) -> Option<usize> {
    let lengths: Vec<usize> = words.take(SAMPLED_WORDS).map(Span::len).collect();
    let is_usual = |length: &usize| {
        lengths.iter().filter(|&other| other == length).count() * 3 >= SAMPLED_WORDS * 2
    };
    lengths.iter().copied().find(is_usual)
}

/// Whether a gap ends a list of lists.
fn ends_nested_list(gap: &str) -> bool {
    gap.len() > 1 && gap.matches([']', '}']).count() > 1
}

/// A line's words, and what tells the cells among them from prose.
struct Wording<'a> {
    source: &'a str,
    words: Vec<Span>,
    declared: &'a Declarations,
    stand_in: Option<&'a str>,
    /// If groups of letters such as `AB.D` are cells: how long they are.
    group_length: Option<usize>,
}

impl<'a> Wording<'a> {
    fn of(
        source: &'a str,
        span: Span,
        kept: Option<char>,
        takes_letter_groups: bool,
        declared: &'a Declarations,
    ) -> Self {
        let words: Vec<Span> = words(source, span, kept).collect();
        let lettered = words
            .iter()
            .map(|word| word.of(source))
            .filter(|word| word.len() > 1 && word.starts_with(char::is_alphabetic));
        let stand_in = most_common_foreign(lettered)
            .filter(|&(_, count)| count > 1 && count * WORDS_PER_STAND_IN >= words.len());
        let group_length =
            if takes_letter_groups { group_length(words.iter().copied()) } else { None };
        Self { source, declared, stand_in: stand_in.map(|(word, _)| word), group_length, words }
    }

    fn is_cells(&self, index: usize) -> bool {
        let word = self.words[index].of(self.source);
        let is_declared = |symbol: char| {
            self.declared.symbols.as_ref().is_some_and(|symbols| symbols.contains(&symbol))
        };
        let mut letters = word.chars().filter(|&symbol| {
            symbol.is_alphabetic() && !matches!(symbol, 'x' | 'X') && !is_declared(symbol)
        });
        // One letter is a digit or a typo.
        if letters.nth(1).is_none() {
            let is_like_neighbour = self
                .words
                .get(index + 1)
                .or(self.words.first())
                .is_some_and(|other| other.len() == word.len());
            return is_like_neighbour || !is_date(word);
        }
        self.stand_in == Some(word)
            || USUAL_STAND_INS.contains(&word)
            || Token::of(word, MAX_SIZE, self.declared) != Token::Foreign
            || self.is_letter_group(index)
    }

    /// Between two others, a group may have a letter too few or too many.
    fn is_letter_group(&self, index: usize) -> bool {
        let Some(length) = self.group_length else { return false };
        let word = self.words[index].of(self.source);
        let mixes_cases = word.contains(char::is_uppercase)
            && word.contains(|letter: char| letter.is_lowercase() && letter != 'x');
        let has_length = |index: Option<usize>| {
            index.and_then(|index| self.words.get(index)).is_some_and(|word| word.len() == length)
        };
        let is_inner = has_length(index.checked_sub(1)) && has_length(Some(index + 1));
        is_inner && word.len().abs_diff(length) <= 1 || !mixes_cases && word.len() == length
    }

    fn stretches(&self) -> Vec<Span> {
        let mut stretches: Vec<Span> = Vec::new();
        let mut is_open = false;
        for (index, &word) in self.words.iter().enumerate() {
            let is_cells = self.is_cells(index);
            match stretches.last_mut() {
                Some(last)
                    if is_cells
                        && is_open
                        && !ends_nested_list(&self.source[last.end()..word.start()]) =>
                {
                    *last = last.cover(word)
                }
                _ if is_cells => stretches.push(word),
                _ => {}
            }
            is_open = is_cells;
        }
        stretches
    }
}

/// Stretches of fields, if blank ones are the empty cells: `8,2,,`, `["8","2","",""]`, `"8,2,,"`.
/// Once as they stand, and once without a separator at either end.
fn by_fields(source: &str, span: Span, separator: char) -> Vec<Stretches> {
    let mut stretches: Stretches = vec![Vec::new()];
    let mut is_in_string = false;
    for field in fields(source, span, separator) {
        let text = field.of(source);
        // A key, as in `"rows": [`, comes before the first cell.
        let key = text.rfind([':', '=']).map_or(0, |sign| sign + 1);
        if key > 0 {
            stretches.push(Vec::new());
            is_in_string = false;
        }
        let value = Span::new(field.start() + key, field.end());
        let cell = cell_in_list(source, value, separator, is_in_string);
        is_in_string ^= value.of(source).matches(['"', '\'']).count() % 2 == 1;
        stretches.last_mut().into_iter().for_each(|stretch| stretch.push(cell));
        if ends_nested_list(text) {
            stretches.push(Vec::new());
        }
    }
    let is_blank = |cell: &Span| cell.of(source).trim().is_empty();
    let is_visibly_empty = |cell: &Span| {
        !is_blank(cell)
            && (is_empty_symbol(cell.of(source)) || USUAL_STAND_INS.contains(&cell.of(source)))
    };
    stretches.retain(|cells| cells.iter().any(is_blank) && !cells.iter().any(is_visibly_empty));
    let mut cuts = vec![stretches.clone()];
    if let [cells] = &stretches[..]
        && let [first, .., last] = &cells[..]
        && is_blank(last)
    {
        cuts.push(vec![cells[..cells.len() - 1].to_vec()]);
        if is_blank(first) && span.of(source).trim_start().starts_with(is_bar) {
            cuts.push(vec![cells[1..cells.len() - 1].to_vec()]);
        }
    }
    cuts
}

/// A field without the brackets and quotes of the lists and strings that start or end in it.
fn cell_in_list(source: &str, field: Span, separator: char, is_in_string: bool) -> Span {
    let text = field.of(source);
    let start = text.rfind(['[', '{', '(']).map_or(0, |open| open + 1);
    let end = text[start..].find([']', '}', ')']).map_or(text.len(), |close| start + close);
    let inside = &text[start..end];
    let (start, end) = match inside.find(['"', '\'']) {
        Some(quote) if is_in_string => (start, start + quote),
        Some(quote) if inside.matches(['"', '\'']).count() == 1 => (start + quote + 1, end),
        _ => (start, end),
    };
    field_core(source, Span::new(start, end).shifted(field.start()), separator)
}
