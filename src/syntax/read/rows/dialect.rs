//! One way of cutting lines into cells, and how well a line fits it.

use super::columns::Columns;
use super::labels::Labels;
use crate::syntax::read::cells::{Token, characters, field_core, fields, words};
use crate::syntax::read::line::{Kind, Line, after_leading_words, before_remark, is_remark};
use crate::syntax::{Declarations, Span, is_separator};

/// A line with no more characters than this is a slip of the finger, or a title such as `17`.
const LONGEST_SLIP: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    /// Each character that is no separator.
    Characters,
    /// Each run of such characters: numbers, or pencil marks.
    Words,
    Fields(Fields),
    /// Whatever stands in certain columns, even a space.
    Columns(Columns),
}

/// What stands between two separators, even nothing.
#[derive(Clone, Copy, PartialEq)]
pub struct Fields {
    /// `|` means any bar.
    pub separator: char,
    /// Whether a row has one more separator before its first cell, and after its last.
    pub leading: bool,
    pub trailing: bool,
    /// Whether `||` is one thick bar, and no empty cell.
    pub doubles_bars: bool,
}

#[derive(Clone, Copy)]
pub struct Dialect<'a> {
    pub cut: Cut,
    pub size: usize,
    pub labels: Labels,
    /// The grid's own symbol for an empty cell.
    pub stand_in: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Row,
    /// A row that could as well be a title or a name: `Puzzle 1024`, `1.12.2024`, `[_3__]`.
    Doubtful,
    /// An empty row that could as well be a rule or a blank line: `---------`, `,,,,,,,,`.
    Hollow,
    /// A row with a bad cell, or with too few or too many.
    Damaged,
    /// A character or two, or a rule with a typo.
    Slip,
    /// Prose: a title, or a row that is being typed.
    Odd,
    Blank,
    Rule,
    Comment,
    /// A name, an `@` line or a code fence, which no grid reaches across.
    Boundary,
}

pub struct Row<'a> {
    pub line: Line<'a>,
    pub fit: Fit,
    pub cells: Vec<Span>,
    pub label: Option<Span>,
    pub has_leading_words: bool,
}

impl<'a> Row<'a> {
    pub fn texts(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells.iter().map(|cell| cell.of(self.line.source))
    }

    /// What stands between the cells.
    pub fn gaps(&self) -> impl Iterator<Item = &'a str> {
        self.cells
            .windows(2)
            .map(|pair| Span::new(pair[0].end(), pair[1].start()).of(self.line.source))
    }

    /// Where each cell starts in its line.
    pub fn offsets(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().map(|cell| cell.start() - self.line.span.start())
    }

    pub fn label(&self) -> &'a str {
        self.label.map_or("", |label| label.of(self.line.source))
    }

    /// From the first cell to the last; or else the line.
    pub fn span(&self) -> Span {
        match (self.cells.first(), self.cells.last()) {
            (Some(first), Some(last)) => first.cover(*last),
            _ => self.line.span,
        }
    }

    /// Whether its length is off by more than a typo.
    pub fn is_far_from(&self, size: usize) -> bool {
        !self.cells.is_empty() && self.cells.len().abs_diff(size) > LONGEST_SLIP
    }

    /// What a hollow row is made of: `-`, or nothing.
    pub fn stroke(&self) -> &'a str {
        self.texts().next().unwrap_or_default().trim()
    }

    /// Whether people draw a hollow line like this one around grids. `____` and `-,-,-,-`
    /// are only ever rows.
    pub fn may_be_border(&self) -> bool {
        let text = self.line.content_text().trim();
        match self.stroke() {
            "" => true,
            "-" | "--" | "–" => !text.contains([',', ';', '\t']),
            _ => false,
        }
    }
}

impl Dialect<'_> {
    /// How many cells a line has: as it stands, and without words around them.
    pub fn widths(&self, line: Line) -> [usize; 2] {
        if self.fit_at_sight(line).is_some() {
            return [0; 2];
        }
        let (content, _) = self.labels.split(line.source, self.content(line));
        let width = self.cut(line, content).len();
        if !line.content_text().bytes().any(|byte| byte > b'9' && byte != b'|') {
            return [width; 2];
        }
        let bare = before_remark(line.source, after_leading_words(line.source, content));
        [width, if bare == content { width } else { self.cut(line, bare).len() }]
    }

    pub fn row<'a>(&self, line: Line<'a>, declared: &Declarations) -> Row<'a> {
        let mut row =
            Row { line, fit: Fit::Row, cells: Vec::new(), label: None, has_leading_words: false };
        if let Some(fit) = self.fit_at_sight(line) {
            return Row { fit, ..row };
        }
        let (content, label) = self.labels.split(line.source, self.content(line));
        row.label = label;
        row.cells = self.cut_up_to_remark(line, content);
        let mut is_sound = self.is_sound(&row, declared);
        if !is_sound
            && let rest = after_leading_words(line.source, content)
            && rest != content
        {
            let led =
                Row { cells: self.cut_up_to_remark(line, rest), has_leading_words: true, ..row };
            if self.is_sound(&led, declared) {
                (row, is_sound) = (led, true);
            }
        }
        row.fit = match line.kind {
            Kind::Hollow | Kind::Blank => self.fit_of_hollow(&row, declared),
            Kind::Date
                if self.cut != Cut::Characters || line.content_text().trim().contains(' ') =>
            {
                Fit::Odd
            }
            Kind::Date | Kind::Name if is_sound => Fit::Doubtful,
            _ if is_sound && row.has_leading_words => Fit::Doubtful,
            _ if is_sound && row.texts().all(|text| text.trim().is_empty()) => Fit::Hollow,
            _ if is_sound => Fit::Row,
            Kind::Date => Fit::Odd,
            _ => self.fit_of_unsound(&mut row, content, declared),
        };
        row
    }

    /// For the lines that needn't be cut.
    fn fit_at_sight(&self, line: Line) -> Option<Fit> {
        let spaces_may_be_cells =
            matches!(self.cut, Cut::Columns(_) | Cut::Fields(Fields { separator: '\t', .. }));
        match line.kind {
            Kind::Blank if !spaces_may_be_cells => Some(Fit::Blank),
            // Among 25 letters, the X of `---X-` is a digit.
            Kind::Rule if self.size < 25 || !line.text().contains(['x', 'X']) => Some(Fit::Rule),
            Kind::Comment if !self.takes_comment(line) => Some(Fit::Comment),
            Kind::Directive if line.text().trim() == "@" => Some(Fit::Slip),
            Kind::Directive | Kind::Name if !line.may_hide_row => Some(Fit::Boundary),
            Kind::Fence | Kind::TooLong => Some(Fit::Boundary),
            _ => None,
        }
    }

    fn takes_comment(&self, line: Line) -> bool {
        let text = line.text().trim_start();
        line.may_hide_row
            && match self.cut {
                Cut::Fields(Fields { separator: ';', .. }) if text.starts_with(';') => true,
                Cut::Fields(_)
                    if text.starts_with('#') && text[1..].starts_with(char::is_uppercase) =>
                {
                    true
                }
                _ => self.stand_in == Some("#") && text.starts_with('#'),
            }
    }

    fn content(&self, line: Line) -> Span {
        let has_lost_cells =
            self.stand_in == Some("#") && line.source[line.content.end()..].starts_with('#');
        if has_lost_cells { Span::new(line.content.start(), line.span.end()) } else { line.content }
    }

    fn cut(&self, line: Line, span: Span) -> Vec<Span> {
        let kept = self
            .stand_in
            .and_then(|symbol| symbol.chars().next())
            .filter(|&first| is_separator(first));
        let mut cells = Vec::with_capacity(self.size + 1);
        match self.cut {
            Cut::Characters => cells.extend(characters(line.source, span, kept)),
            Cut::Words => cells.extend(words(line.source, span, kept)),
            Cut::Fields(fields) => return fields.cut(line.source, span),
            Cut::Columns(columns) => {
                return columns.cut(line.source, span, self.size).unwrap_or_default();
            }
        }
        cells
    }

    fn cut_up_to_remark(&self, line: Line, span: Span) -> Vec<Span> {
        let mut cells = self.cut(line, span);
        if cells.len() > self.size {
            let (row, rest) =
                span.of(line.source).split_at(cells[self.size - 1].end() - span.start());
            let has_remark = is_remark(row, rest, self.size);
            if has_remark && self.stand_in != Some(cells[self.size].of(line.source)) {
                cells.truncate(self.size);
            }
        } else if let (Cut::Fields(_), Some(last)) = (self.cut, cells.last())
            && last.len() > LONGEST_SLIP
        {
            // Nothing separates the last field from a remark: `1,0,0,4  easy`.
            let bare = before_remark(line.source, *last);
            if bare != *last && !bare.is_empty() {
                return self.cut(line, Span::new(span.start(), bare.end()));
            }
        }
        cells
    }

    fn is_sound(&self, row: &Row, declared: &Declarations) -> bool {
        row.cells.len() == self.size && self.foreign_count(row, declared) == 0
    }

    /// How many cells are neither digits nor empty.
    fn foreign_count(&self, row: &Row, declared: &Declarations) -> usize {
        let (mut foreign, mut letters, mut has_numerals) = (0, 0, false);
        for text in row.texts() {
            match Token::of(text, self.size, declared) {
                Token::Foreign | Token::Letter(_) if self.stand_in == Some(text) => {}
                Token::Foreign => foreign += 1,
                Token::Letter(_) => letters += 1,
                token => has_numerals |= token.is_numeral(),
            }
        }
        // Small grids are written in digits or in letters, never in both.
        let letters_are_foreign = self.size <= 9 && (has_numerals || row.cells.len() != self.size);
        if letters_are_foreign { foreign + letters } else { foreign }
    }

    /// A cell too few or too many still leaves an empty row: `___` among rows of four.
    fn fit_of_hollow(&self, row: &Row, declared: &Declarations) -> Fit {
        let slack = usize::from(!row.stroke().is_empty());
        let are_alike = row.texts().all(|text| text.trim() == row.stroke());
        if row.cells.len().abs_diff(self.size) <= slack
            && are_alike
            && self.foreign_count(row, declared) == 0
        {
            Fit::Hollow
        } else if row.line.kind == Kind::Blank {
            Fit::Blank
        } else {
            Fit::Rule
        }
    }

    fn fit_of_unsound(&self, row: &mut Row, content: Span, declared: &Declarations) -> Fit {
        let line = row.line;
        if line.kind == Kind::Name {
            return Fit::Boundary;
        }
        // A line of `;` or `#` alone is a banner, unless it has just the length of a row.
        if line.kind == Kind::Comment && !line.text().contains(char::is_alphanumeric) {
            return Fit::Comment;
        }
        let before_words = before_remark(line.source, content);
        if is_drawn(before_words.of(line.source), 0) && before_words != content {
            return Fit::Rule;
        }
        if line.content_text().trim().chars().count() <= LONGEST_SLIP {
            return Fit::Slip;
        }
        // A remark would add its letters to the cells of a short row.
        if self.size <= 9 && before_words != content && !matches!(self.cut, Cut::Fields(_)) {
            let cells = self.cut(line, before_words);
            if cells.len() * 2 > self.size && row.cells.len() != self.size {
                row.cells = cells;
            }
        }
        let (count, longest) = (row.cells.len(), 2 * (self.size + 1));
        let is_mostly_cells = match self.cut {
            Cut::Columns(_) if count == 0 => line.kind == Kind::Cells,
            // Fields show that a row is meant, whatever they hold: `5E+00,3E+00,…`.
            Cut::Fields(_)
                if count == self.size
                    && row
                        .texts()
                        .all(|text| text.starts_with(|first: char| first.is_ascii_digit())) =>
            {
                true
            }
            Cut::Fields(_) => self.foreign_count(row, declared) * 2 < count && count <= longest,
            _ => {
                let foreign = self.foreign_count(row, declared);
                foreign * 2 < count && foreign <= LONGEST_SLIP && count <= longest
            }
        };
        match line.kind {
            _ if count.abs_diff(self.size) > 1 && is_drawn(line.content_text(), LONGEST_SLIP) => {
                Fit::Slip
            }
            _ if is_mostly_cells => Fit::Damaged,
            Kind::Comment => Fit::Comment,
            Kind::Directive => Fit::Boundary,
            _ => Fit::Odd,
        }
    }
}

/// Whether the text is a drawn line but for so many slips.
fn is_drawn(text: &str, slips: usize) -> bool {
    const SHORTEST_RULE: usize = 5;
    let is_line = |character: &char| matches!(character, '-' | '=' | '~' | '─' | '━' | '═');
    let others = text.chars().filter(|character| !is_line(character) && !is_separator(*character));
    let has_run =
        text.split(|character| !is_line(&character)).any(|run| run.chars().count() > LONGEST_SLIP);
    has_run && text.chars().filter(is_line).count() >= SHORTEST_RULE && others.count() <= slips
}

impl Fields {
    fn cut(self, source: &str, span: Span) -> Vec<Span> {
        let mut fields = fields(source, span, self.separator);
        let is_blank = |field: &Span| field.of(source).trim().is_empty();
        if self.doubles_bars {
            let is_inner = |field: &Span| field.start() > span.start() && field.end() < span.end();
            fields.retain(|field| !field.is_empty() || !is_inner(field));
        }
        if self.trailing && fields.len() > 1 && fields.last().is_some_and(is_blank) {
            fields.pop();
        }
        if self.leading && fields.first().is_some_and(is_blank) {
            fields.remove(0);
        }
        for field in &mut fields {
            *field = field_core(source, *field, self.separator);
        }
        fields
    }
}
