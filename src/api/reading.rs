//! Puzzles and rules from text. A grid is read whole, with all its rules, or is an error.

use super::no_files::NoFiles;
use super::{ParseError, Puzzle};
use crate::analysis::files::DOCUMENT_LIMIT;
use crate::analysis::{Document, DocumentId, Workspace};
use crate::sudoku::Rules;
use crate::syntax::steps::split;
use crate::syntax::{
    Block, Code, Context, LINE_LIMIT, Milestone, Problem, Span, is_rule_keyword, quoted,
    read_block, read_plain_line,
};
use std::collections::VecDeque;
use std::str::FromStr;
use std::sync::Arc;

/// The reader's offsets have 32 bits, so it is shown this much at a time. No block comes near it.
const WINDOW: usize = 1 << 30;

/// Reading.
impl Puzzle {
    /// Each grid that is written in a text, in order. One that can't be read is an error, and
    /// reading goes on after it.
    ///
    /// A grid has the rules on its `@` lines, and those of the grid that its `@givens` or `@from`
    /// names in the same text. Steps on `@` lines are not applied.
    ///
    /// ```
    /// # use sudoku_ls::Puzzle;
    /// let text = "
    ///     1....2....3....4
    ///     1....2....7....4
    ///     4....3....2....1";
    /// let puzzles: Vec<_> = Puzzle::parse_all(text).collect();
    /// assert_eq!(puzzles.len(), 3);
    /// assert_eq!(puzzles[1].as_ref().unwrap_err().line(), 3);
    /// ```
    pub fn parse_all(text: &str) -> impl Iterator<Item = Result<Self, ParseError>> {
        PuzzlesInText {
            text: text.strip_prefix('\u{feff}').unwrap_or(text),
            offset: 0,
            context: Context::default(),
            ready: VecDeque::new(),
            last_error: Milestone::below(0),
            references: None,
        }
    }

    /// Replaces the variant rules by those of a text, which has them as a file does.
    ///
    /// # Errors
    ///
    /// If the text has anything but rules and comments, or a rule doesn't fit the grid. Then
    /// nothing has changed.
    ///
    /// ```
    /// # use sudoku_ls::{Puzzle, Shape};
    /// let mut puzzle = Puzzle::empty(Shape::CLASSIC);
    /// puzzle.set_rules("@anti-king\n@cage 3 r1c1 r1c2")?;
    /// assert_eq!(puzzle.candidates("r1c1".parse()?)?, [1, 2]);
    /// puzzle.set_rules("")?;
    /// assert!(puzzle.rules().is_empty());
    /// # Ok::<(), sudoku_ls::Error>(())
    /// ```
    pub fn set_rules(&mut self, text: &str) -> Result<(), ParseError> {
        let mut rules = Rules::CLASSIC;
        if let Some(statements) = rule_lines(text)? {
            let model: Self = format!("{statements}\n{}", Self::empty(self.shape())).parse()?;
            rules = model.0.rules().clone();
        }
        self.0 = self.0.clone().with_rules(rules);
        Ok(())
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    /// The text must have exactly one grid. [`Puzzle::parse_all`] reads any number.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut puzzles = Self::parse_all(text);
        let first =
            puzzles.next().ok_or_else(|| ParseError::of_whole("the text has no grid"))??;
        match puzzles.next().transpose()? {
            None => Ok(first),
            Some(_) => Err(ParseError::of_whole("the text has more than one grid")),
        }
    }
}

/// Checks that a text is rules alone, since the reader would pass over a title, and gives it without
/// the blank lines that would part them from their grid.
fn rule_lines(text: &str) -> Result<Option<String>, ParseError> {
    let mut kept = Vec::new();
    let mut has_rules = false;
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let error = |offset: usize, code, message: &str| {
            ParseError::new(
                Milestone::below(index).advanced_to(offset, line).position,
                code,
                message,
            )
        };
        if line.len() > LINE_LIMIT {
            return Err(error(0, Code::Limit, "this line is longer than the limit of 1 MiB"));
        }
        if line.trim().is_empty() || line.trim_start().starts_with('#') {
            // An empty comment keeps the numbers of the lines below.
            kept.push("#".to_owned());
            continue;
        }
        let keywords =
            Vec::from_iter(split(line, Span::new(0, line.len())).iter().map(|words| words[0]));
        if let Some(other) = keywords.iter().find(|keyword| !is_rule_keyword(keyword.of(line))) {
            let message = format!("{} is no rule", quoted(other.of(line)));
            return Err(error(other.start(), Code::BadRule, &message));
        }
        if !line.trim_start().starts_with('@') {
            return Err(error(0, Code::BadRule, "a line of rules starts with `@`"));
        }
        has_rules = true;
        kept.push(line.to_owned());
    }
    Ok(has_rules.then(|| kept.join("\n")))
}

struct PuzzlesInText<'a> {
    text: &'a str,
    /// Where the next block starts.
    offset: usize,
    context: Context,
    /// What is left of the last block.
    ready: VecDeque<Result<Puzzle, ParseError>>,
    /// Lines are counted only for errors, and from one to the next.
    last_error: Milestone,
    /// The whole text as a document, once a grid has referred to another.
    references: Option<(Workspace, DocumentId)>,
}

impl Iterator for PuzzlesInText<'_> {
    type Item = Result<Puzzle, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && self.offset < self.text.len() {
            let rest = &self.text[self.offset..];
            if let Some((line, length)) = read_plain_line(rest, &mut self.context) {
                self.offset += length;
                return Some(Ok(Puzzle(line.into())));
            }
            let (block, _) =
                read_block(&rest[..rest.floor_char_boundary(WINDOW)], &mut self.context);
            let length = block.text.len();
            self.take(block);
            self.offset += length;
        }
        self.ready.pop_front()
    }
}

impl PuzzlesInText<'_> {
    fn take(&mut self, mut block: Block) {
        // A mistake beside the grids may be a rule or a declaration that the first one lacks.
        let grid_lines = block.grid_lines();
        let is_beside = |problem: &&Problem| {
            grid_lines.is_none_or(|lines| !lines.touches(problem.span.start()))
        };
        let mut mistake = block.head().problems.iter().find(is_beside).cloned();
        if mistake.is_none() && block.is_heir() {
            mistake = self.inherit(&mut block).err();
        }
        let spoiled_grids = usize::from(mistake.is_some());
        if let Some(problem) = mistake {
            self.report(&problem);
        }
        for index in spoiled_grids..block.grids.len() {
            match (block.intact(index), block.problem_of(index)) {
                (Some(body), _) => self.ready.push_back(Ok(Puzzle(body.puzzle.clone()))),
                (None, Some(problem)) => self.report(problem),
                (None, None) => {
                    self.report(&at_grid(&block, index, Code::BadCell, "this grid can't be read"))
                }
            }
        }
    }

    /// Gives an attempt or a recipe the rules of the grid that it names.
    fn inherit(&mut self, block: &mut Block) -> Result<(), Problem> {
        if let Some((other_file, _)) =
            block.references().find(|(reference, _)| reference.path.is_some())
        {
            let message = "the library opens no files, so this grid's rules are unknown".into();
            return Err(Problem { code: Code::BadReference, span: other_file.span, message });
        }
        if self.text.len() > DOCUMENT_LIMIT {
            return Err(at_grid(
                block,
                0,
                Code::Limit,
                "references are followed in texts of up to 64 MiB",
            ));
        }
        let (workspace, id) = self.references.get_or_insert_with(|| {
            let mut workspace = Workspace::new(Arc::new(NoFiles));
            let id = workspace.open(Document::new(self.text), None, None);
            workspace.pass_on_rules(id);
            (workspace, id)
        });
        let links = workspace.links(*id, workspace.document(*id).index_at(self.offset));
        let Some(heir) = links.and_then(|links| block.inheriting(&links.heritage)) else {
            return Ok(());
        };
        if block.intact(0).is_some() && heir.intact(0).is_none() {
            return Err(at_grid(
                block,
                0,
                Code::BadReference,
                "the rules that this grid inherits are unknown",
            ));
        }
        *block = heir;
        Ok(())
    }

    /// For a problem of the block that starts at the offset.
    fn report(&mut self, problem: &Problem) {
        let offset = self.offset + problem.span.start();
        if offset < self.last_error.offset {
            self.last_error = Milestone::below(0);
        }
        self.last_error = self.last_error.advanced_to(offset, self.text);
        self.ready.push_back(Err(ParseError::new(
            self.last_error.position,
            problem.code,
            &problem.message,
        )));
    }
}

fn at_grid(block: &Block, index: usize, code: Code, message: &str) -> Problem {
    Problem { code, span: block.grids[index].span, message: message.into() }
}
