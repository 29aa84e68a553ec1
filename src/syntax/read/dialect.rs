//! One way of reading lines as rows, and how well a line fits it.

use super::cut::{Cut, column_layouts, words};
use super::lines::{Line, Lines};
use super::token::Token;
use crate::sudoku::SIZES;
use crate::syntax::punctuation::{is_bar, is_comment, is_separator};
use crate::syntax::symbols::is_empty_symbol;
use crate::syntax::{Declarations, Span};

#[derive(Clone, Debug)]
pub struct Dialect {
    pub cut: Cut,
    pub size: usize,
    /// Whether rows have a label before their cells, and after them.
    pub labels: (bool, bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Exact,
    /// A row with a bad cell, or with too few or too many.
    Off,
    /// An empty row that looks like a rule or a blank line: `---------`, `,,,,,,,,`.
    Hollow,
    Blank,
    /// A rule of the frame, or a comment.
    Rule,
    Prose,
    /// A name or an `@` line, which no grid reaches across.
    Boundary,
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub fit: Fit,
    pub cells: Vec<Span>,
    pub label: Option<Span>,
}

/// Whether some dialect might read the line as a row. This is what keeps prose cheap.
pub fn may_be_row(line: Line, declared: &Declarations) -> bool {
    let text = &line.text[line.content().start() - line.span.start()..][..line.content().len()];
    let may_be_cells = || {
        SIZES.contains(&text.len())
            && !text.contains(if text.len() > 9 { char::is_lowercase } else { char::is_alphabetic })
    };
    if line.directive().is_some()
        || line.is_comment_unless(4)
        || text.len() > 600
        || (line.name().is_some() && !may_be_cells())
    {
        return false;
    }
    if !text.bytes().any(|byte| byte.is_ascii_alphabetic())
        && text.is_ascii()
        && text.bytes().any(|byte| byte.is_ascii_digit())
    {
        return true;
    }
    let [mut plain, mut upper, mut lower, mut other] = [0_usize; 4];
    let mut lengths = 0_u32;
    for word in words(text, Span::new(0, text.len()))
        .map(|word| word.of(text))
        .filter(|word| word.len() < 3 || !is_empty_symbol(word))
    {
        lengths |= 1 << word.len().min(31);
        for c in word.chars() {
            match c {
                _ if declared.symbols.as_ref().is_some_and(|symbols| symbols.contains(&c)) => {
                    plain += 1
                }
                'x' | 'X' | '0'..='9' => plain += 1,
                'A'..='Z' => upper += 1,
                'a'..='z' => lower += 1,
                _ if is_empty_symbol(c.encode_utf8(&mut [0; 4])) => plain += 1,
                _ => other += 1,
            }
        }
    }
    // Letters come in groups of one length, unless spaces stand for empty cells in a frame.
    let is_sentence =
        lengths.count_ones() > 3 && plain * 4 < upper + lower && !text.contains(is_bar);
    // A row's remark may be prose, but then its cells come first.
    (upper.min(lower) + other <= 2 + plain / 4 && !is_sentence)
        || (plain >= 4 && !text.starts_with(char::is_alphabetic))
}

impl Dialect {
    fn cut<'a>(&self, text: &str, line: Line<'a>) -> Row<'a> {
        let mut content = line.content();
        let label = self.labels.0.then(|| first_label(text, content)).flatten();
        if let Some(label) = label {
            content = Span::new(label.end(), content.end());
        }
        if let Some(last) = self.labels.1.then(|| words(text, content).last()).flatten() {
            content = Span::new(content.start(), last.start());
        }
        let cells = self.cut.cells(text, content, line.span.start());
        let label =
            label.or_else(|| self.labels.1.then(|| words(text, line.content()).last()).flatten());
        Row { line, fit: Fit::Off, cells, label }
    }

    pub fn row<'a>(&self, text: &str, line: Line<'a>, declared: &Declarations) -> Row<'a> {
        let mut row = self.cut(text, line);
        if row.cells.get(self.size).is_some_and(|&next| starts_remark(text, next, line)) {
            row.cells.truncate(self.size);
        }
        row.fit = self.fit(text, &row, declared);
        row
    }

    fn fit(&self, text: &str, row: &Row, declared: &Declarations) -> Fit {
        let Row { line, cells, .. } = row;
        if line.directive().is_some() {
            return Fit::Boundary;
        }
        if line.is_comment_unless(self.size) {
            return Fit::Rule;
        }
        let [mut bad, mut letters, mut digits] = [0; 3];
        for cell in cells {
            match Token::of(cell.of(text), self.size, declared) {
                Token::Bad => bad += 1,
                Token::Letter(_) => letters += 1,
                Token::Empty | Token::Zero => {}
                Token::Number(_) | Token::Declared | Token::Marks => digits += 1,
            }
        }
        // Small grids are written in digits or in letters, never in both.
        if self.size <= 9 && (digits > 0 || cells.len() != self.size) {
            bad += letters;
        }
        if cells.len() == self.size && bad == 0 {
            let stroke = |cell: &Span| matches!(cell.of(text), "" | " " | "-" | "_" | "*" | "–");
            let is_row =
                |cell: &Span| cell.of(text) == cells[0].of(text) || cell.of(text).trim().is_empty();
            match (cells.iter().all(stroke), cells.iter().all(is_row)) {
                // Rules of underscores or stars are drawn without gaps.
                (true, true)
                    if matches!(cells[0].of(text), "_" | "*")
                        && line.text.trim().contains(is_separator) =>
                {
                    return Fit::Exact;
                }
                (true, true)
                    if cells[0].of(text) == "-" && line.text.contains([',', ';', '\t']) =>
                {
                    return Fit::Exact;
                }
                (true, true) if line.text.contains(['+', '┼', ':']) => return Fit::Rule,
                (true, true) => return Fit::Hollow,
                _ if !line.is_rule() => return Fit::Exact,
                _ => {}
            }
        }
        let in_columns = matches!(self.cut, Cut::Columns { .. });
        let mostly_cells = if in_columns && cells.is_empty() {
            line.text.chars().all(|c| c.is_ascii_digit() || c == ' ' || is_bar(c))
        } else {
            let longest = self.size * 2 + 2;
            bad * 2 < cells.len()
                && cells.len() <= longest
                && (self.size <= 9 || may_be_row(*line, declared))
        };
        match () {
            () if line.is_blank() => Fit::Blank,
            () if line.name().is_some() => Fit::Boundary,
            () if is_comment(line.text)
                && !matches!(self.cut, Cut::Fields { separator: ';', .. }) =>
            {
                Fit::Rule
            }
            () if line.is_rule()
                && !line
                    .text
                    .trim()
                    .chars()
                    .all(|c| c == '_' && line.text.len() <= self.size + 1) =>
            {
                Fit::Rule
            }
            () if mostly_cells => Fit::Off,
            () => Fit::Prose,
        }
    }
}

/// Whether a word of prose starts at this cell, after a space.
fn starts_remark(text: &str, cell: Span, line: Line) -> bool {
    let (before, rest) = (&text[..cell.start()], &text[cell.start()..line.span.end()]);
    let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    before.ends_with([' ', '\t', '(', ',', ';'])
        && word.chars().count() >= 3
        && word.contains(char::is_lowercase)
}

/// The first few lines from `start` that may be rows: enough to tell their usual length.
pub fn sample<'a>(lines: &mut Lines<'a>, start: usize, declared: &Declarations) -> Vec<Line<'a>> {
    let mut sample = Vec::new();
    for index in start..start + 24 {
        let Some(line) = lines.get(index) else { break };
        let fields =
            || [',', ';', '\t'].iter().any(|&separator| line.text.matches(separator).count() >= 3);
        let strokes = || {
            line.text.chars().all(|c| matches!(c, '_' | '*' | ' ' | '|'))
                && line.text.contains(['_', '*'])
        };
        let gap = (line.is_rule() && !fields() && !strokes()) || line.is_comment_unless(4);
        let enough = sample.len() >= if gap { 3 } else { 7 };
        if enough || !(gap || may_be_row(line, declared)) {
            break;
        }
        if !gap {
            sample.push(line);
        }
    }
    sample
}

/// The dialects in which most of the sample are rows of one size, likeliest first.
pub fn candidates<'a>(text: &'a str, sample: &'a [Line]) -> impl Iterator<Item = Dialect> + 'a {
    let has = move |separator: char| {
        let separates = |c: char| if separator == '|' { is_bar(c) } else { c == separator };
        sample.iter().filter(|line| line.text.matches(separates).count() >= 3).count() * 2
            > sample.len()
    };
    let fields = [',', ';', '\t', '|']
        .into_iter()
        .filter(move |&separator| has(separator))
        .flat_map(|separator| {
            let ends = [(false, false), (false, true), (true, true), (true, false)];
            ends.map(|(leading, trailing)| Cut::Fields { separator, leading, trailing })
        });
    let cuts = [Cut::Characters, Cut::Words].into_iter().chain(fields);
    let voted = label_choices(text, sample).flat_map(move |labels| {
        cuts.clone().filter_map(move |cut| {
            let mut dialect = Dialect { cut, size: 0, labels };
            let mut widths = Vec::new();
            // The vote ends as soon as one width has a majority.
            for &line in sample {
                let width = dialect.cut(text, line).cells.len();
                widths.push(width);
                if widths.iter().filter(|&&other| other == width).count() * 2 > sample.len() {
                    break;
                }
            }
            let votes = |size: &usize| widths.iter().filter(|&width| width == size).count();
            dialect.size = SIZES
                .into_iter()
                .max_by_key(votes)
                .filter(|size| votes(size) > 0 && votes(size) * 3 >= widths.len())?;
            Some(dialect)
        })
    });
    voted.chain(std::iter::once(()).flat_map(move |()| in_columns(text, sample)))
}

/// No labels; then, where the rows start or end with words that count up, those.
fn label_choices(text: &str, sample: &[Line]) -> impl Iterator<Item = (bool, bool)> {
    let labelled = move |last: bool| {
        let label = |line: &Line| {
            let content = line.content();
            if last { words(text, content).last() } else { first_label(text, content) }
                .and_then(|word| label_number(word.of(text)))
        };
        let labels: Vec<_> = sample.iter().map(label).collect();
        labels
            .windows(2)
            .filter(|pair| pair[0].is_some() && pair[0].map(|n| n + 1) == pair[1])
            .count()
            * 2
            >= sample.len()
    };
    let choices = [(false, false), (true, false), (true, true), (false, true)];
    choices
        .into_iter()
        .filter(move |&(first, last)| (!first || labelled(false)) && (!last || labelled(true)))
}

/// The word that would be a row's label: the first, or the number in `Row 3`.
fn first_label(text: &str, content: Span) -> Option<Span> {
    let is_noun = |word: &Span| word.len() >= 3 && word.of(text).chars().all(char::is_alphabetic);
    let mut words = words(text, content);
    words.next().and_then(|first| if is_noun(&first) { words.next() } else { Some(first) })
}

/// The number of a label such as `3`, `3.`, `r3`, `row3` or `C`.
pub fn label_number(label: &str) -> Option<usize> {
    match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => label
            .trim_start_matches(char::is_alphabetic)
            .trim_end_matches('.')
            .parse::<u8>()
            .ok()
            .map(usize::from),
    }
}

/// The dialects in which spaces are empty cells.
fn in_columns(text: &str, sample: &[Line]) -> Vec<Dialect> {
    let spaced = |line: &&Line| {
        line.content().of(text).chars().all(|c| c.is_ascii_alphanumeric() || c == ' ' || is_bar(c))
    };
    let rows: Vec<&Line> = sample.iter().filter(spaced).collect();
    let has_spaces = rows.iter().any(|line| line.text.contains(' '));
    let has_cells = rows.iter().any(|line| {
        line.text.contains(|c: char| c.is_ascii_digit() || c.is_uppercase() || is_bar(c))
    });
    if rows.len() * 2 <= sample.len() || !has_spaces || !has_cells {
        return Vec::new();
    }
    let bars_of = |line: &&Line| {
        line.text
            .chars()
            .enumerate()
            .filter(|&(_, c)| is_bar(c))
            .map(|(column, _)| column)
            .collect()
    };
    let all_bars: Vec<Vec<usize>> = rows.iter().map(bars_of).collect();
    let Some(bars) =
        all_bars.iter().max_by_key(|&bars| all_bars.iter().filter(|&other| other == bars).count())
    else {
        return Vec::new();
    };
    let indent =
        rows.iter().map(|line| line.text.len() - line.text.trim_start().len()).min().unwrap_or(0);
    let indents = if indent > 0 && bars.is_empty() { vec![0, indent] } else { vec![0] };
    let mut dialects = Vec::new();
    for labels in label_choices(text, sample).filter(|labels| !labels.0 || !bars.is_empty()) {
        for (size, &indent) in [9, 4, 6, 12, 16, 25]
            .into_iter()
            .flat_map(|size| indents.iter().map(move |indent| (size, indent)))
        {
            let layouts = column_layouts(size, bars, indent).into_iter().map(|cut| Dialect {
                cut,
                size,
                labels,
            });
            let fits = |dialect: &Dialect| {
                rows.iter().filter(|&&&line| !dialect.cut(text, line).cells.is_empty()).count() * 3
                    >= rows.len() * 2
            };
            dialects.extend(layouts.filter(fits));
        }
    }
    dialects
}
