//! Blocks, which are what the reader cuts a text into. Spans count from the start of their block.
//!
//! ```text
//! From Monday's paper      a title, which belongs to the text alone
//! [A]                      the name, in the head
//! 1.....2..3.....4         a written grid; its body has the cells
//! @transpose               a pending script, in the head
//! ```

use super::{
    ATTEMPT_NAME, Body, Code, Context, Credit, Heritage, Lack, Reference, Referent, RuleStatement,
    Span, Step, Target, WebLink, WrittenRules, line_end, lines,
};
use crate::sudoku::{Cell, ClueSymmetry, Rules, Shape};

/// A stretch of text with at most one grid (or one line of grids, or one cell map), the titles
/// and comments above it, and the `@` lines that belong to it. A text is a list of blocks.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub text: Box<str>,
    pub grids: Box<[Written]>,
    /// Boxed, since most blocks of a collection have none.
    pub(super) head: Option<Box<Head>>,
    /// What the text above had settled when this block began.
    pub context: Context,
}

/// Text that is a grid, or was meant as one.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    /// With its frame and labels.
    pub span: Span,
    /// `None` if not even the places of its cells are known.
    pub body: Option<Body>,
}

/// All that a block holds besides grids. Name, steps and rules belong to its first grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Head {
    pub name: Option<Name>,
    /// Steps that start with `@from`, and say how the grid is made.
    pub recipe: Option<Script>,
    /// Steps that wait to be applied to the grid.
    pub pending: Option<Script>,
    /// The reference of an `@givens` line.
    pub givens: Option<Reference>,
    /// The statement of an `@symmetry` line.
    pub symmetry: Option<(ClueSymmetry, Span)>,
    pub rules: Option<Box<WrittenRules>>,
    /// What [`Block::inheriting`] gave it. The reader leaves this out.
    pub heritage: Option<Heritage>,
    pub map: Option<WrittenMap>,
    pub problems: Vec<Problem>,
    /// Every `@` line, without its comment.
    pub directives: Vec<Span>,
    /// If the grids stand side by side: for each, its part of each line.
    pub lanes: Vec<Vec<Span>>,
}

/// The `A` of `[A]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub text: Box<str>,
    pub span: Span,
}

/// Steps, and the lines that they stand on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub steps: Vec<(Step, Span)>,
    /// Each with its line end.
    pub lines: Vec<Span>,
    /// Whether a step couldn't be parsed, so that the others must not run.
    pub broken: bool,
}

/// A cell map: a table that names a cell, such as `r4c7`, in each place of a grid.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenMap {
    pub span: Span,
    /// The shape, and the cell named in each place; `None` if the map can't be read.
    pub places: Option<(Shape, Vec<(Cell, Span)>)>,
}

/// Text that can't be read as it was meant.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub code: Code,
    pub span: Span,
    pub message: String,
}

static EMPTY_HEAD: Head = Head {
    name: None,
    recipe: None,
    pending: None,
    givens: None,
    symmetry: None,
    rules: None,
    heritage: None,
    map: None,
    problems: Vec::new(),
    directives: Vec::new(),
    lanes: Vec::new(),
};

impl Block {
    #[inline]
    pub fn head(&self) -> &Head {
        self.head.as_deref().unwrap_or(&EMPTY_HEAD)
    }

    #[inline]
    pub fn name(&self) -> Option<&str> {
        self.head().name.as_ref().map(|name| &*name.text)
    }

    /// How many positions the block takes: a recipe has one even before its grid is written.
    #[inline]
    pub fn entry_count(&self) -> usize {
        if self.grids.is_empty() && self.head().recipe.is_some() { 1 } else { self.grids.len() }
    }

    #[inline]
    pub fn body(&self, index: usize) -> Option<&Body> {
        self.grids.get(index)?.body.as_ref()
    }

    pub(super) fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.grids.iter().filter_map(|grid| grid.body.as_ref())
    }

    /// The body of a grid that was read whole.
    #[inline]
    pub fn intact(&self, index: usize) -> Option<&Body> {
        self.body(index).filter(|body| body.is_intact())
    }

    /// Why a grid can't be read.
    pub fn problem_of(&self, index: usize) -> Option<&Problem> {
        let parts = self.parts(index);
        let is_own = |problem: &&Problem| {
            (index == 0 && problem.code == Code::BadRule)
                || parts.iter().any(|part| part.touches(problem.span.start()))
        };
        self.head().problems.iter().find(is_own)
    }

    pub fn is_side_by_side(&self) -> bool {
        !self.head().lanes.is_empty()
    }

    /// If a grid is complete and follows a puzzle of its size on one line: that puzzle.
    pub fn puzzle_before(&self, index: usize) -> Option<&Body> {
        let (puzzle, solution) = (self.intact(index.checked_sub(1)?)?, self.intact(index)?);
        let is_pair = solution.grid().is_full()
            && !puzzle.grid().is_full()
            && puzzle.shape() == solution.shape();
        (is_pair && !self.is_side_by_side()).then_some(puzzle)
    }

    /// Where a grid stands: one span, or one on each line if others stand beside it.
    pub fn parts(&self, index: usize) -> &[Span] {
        match (self.head().lanes.get(index), self.grids.get(index)) {
            (Some(lane), _) => lane,
            (None, Some(grid)) => std::slice::from_ref(&grid.span),
            (None, None) => &[],
        }
    }

    /// The whole lines of all its grids, without the last line end.
    pub fn grid_lines(&self) -> Option<Span> {
        let grids = self.grids.iter().map(|grid| grid.span).reduce(Span::cover)?;
        Some(grids.whole_lines(&self.text))
    }

    /// How many bytes lie between a cursor and a grid; `None` if there is no such grid.
    pub fn distance_to(&self, index: usize, offset: usize) -> Option<usize> {
        self.parts(index).iter().map(|part| part.distance(offset)).min()
    }

    /// A grid's text, without those beside it.
    pub fn text_of(&self, index: usize) -> String {
        let parts: Vec<&str> = self.parts(index).iter().map(|part| part.of(&self.text)).collect();
        parts.join(self.line_end())
    }

    /// Whether the block starts a line that is too long to be read.
    #[inline]
    pub fn is_past_limit(&self) -> bool {
        self.head().problems.iter().any(|problem| problem.code == Code::Limit)
            && self.grids.is_empty()
    }

    /// The recipe, and then the pending steps.
    #[inline]
    pub fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.head().recipe.iter().chain(&self.head().pending)
    }

    /// Every reference that is written in the block, and what it should name.
    pub fn references(&self) -> impl Iterator<Item = (&Reference, Referent)> {
        let givens = self.head().givens.iter().map(|reference| (reference, Referent::Grid));
        self.scripts().flat_map(Script::references).chain(givens)
    }

    /// The puzzle that the grid is an attempt at.
    #[inline]
    pub fn givens_reference(&self) -> Option<Reference> {
        if let Some(written) = &self.head().givens {
            return Some(written.clone());
        }
        // SadMan's files say it with the names of their sections.
        if self.name() == Some(ATTEMPT_NAME) {
            return Some(Reference::to(Target::Name("Puzzle".into())));
        }
        None
    }

    /// The rule lines of a grid. Only a block's first grid can have any.
    #[inline]
    pub fn written_rules(&self, index: usize) -> Option<&WrittenRules> {
        if index == 0 { self.head().rules.as_deref() } else { None }
    }

    /// A link has its line to itself, and so its block.
    #[inline]
    pub fn web_link(&self) -> Option<&WebLink> {
        self.body(0)?.web_link()
    }

    /// For a link to one of its grids. Its comments come before its own link, and that before its
    /// name.
    pub fn credit(&self, grid: usize) -> Credit {
        if grid > 0 {
            return Credit::default();
        }
        let own = Credit::in_comments(&self.text);
        let linked = self.web_link().map(|link| link.credit.clone()).unwrap_or_default();
        Credit {
            title: own.title.or(linked.title).or(self.name().map(String::from)),
            author: own.author.or(linked.author),
            prose: [linked.prose, own.prose].concat(),
        }
    }

    /// Whether its first grid has rules that it doesn't inherit, or may have.
    #[inline]
    pub fn states_rules(&self) -> bool {
        self.written_rules(0).is_some() || self.web_link().is_some()
    }

    /// Those of its link, and then those of its `@` lines.
    pub fn stated_rules(&self) -> Rules {
        match self.body(0).zip(self.web_link()) {
            Some((body, link)) => link.rules.and(self.own_rules(), body.shape()),
            None => self.own_rules().clone(),
        }
    }

    /// The rules on the `@` lines of its first grid.
    pub fn own_rules(&self) -> &Rules {
        self.written_rules(0).map_or(&Rules::CLASSIC, |written| &written.rules)
    }

    /// Whether its first grid may take rules from another.
    #[inline]
    pub fn is_heir(&self) -> bool {
        !self.grids.is_empty()
            && (self.head().recipe.is_some() || self.givens_reference().is_some())
    }

    /// A copy whose first grid has these rules before its own, in place of any that it had
    /// inherited. `None` if that would change nothing.
    pub fn inheriting(&self, heritage: &Heritage) -> Option<Self> {
        let old = self.body(0)?;
        let own_lack = old.lack().filter(|&lack| lack != Lack::Inherited);
        let (rules, lack) = match heritage {
            Heritage::Rules(rules) => (rules.and(&self.stated_rules(), old.shape()), own_lack),
            Heritage::Unknown => (self.stated_rules(), own_lack.or(Some(Lack::Inherited))),
        };
        if *old.puzzle.rules() == rules && old.lack() == lack {
            return None;
        }
        let mut heir = self.clone();
        heir.head.get_or_insert_default().heritage = Some(heritage.clone());
        let body = heir.grids[0].body.as_mut()?;
        body.set_rules(rules);
        body.set_lack(lack);
        Some(heir)
    }

    /// Whether the block has anything that must be resolved or run.
    #[inline]
    pub fn is_linked(&self) -> bool {
        self.scripts().next().is_some() || self.givens_reference().is_some()
    }

    /// An entry with its name and `@` lines; or the cell map.
    pub fn extent(&self, index: usize) -> Option<Span> {
        let grid_or_map = match self.grids.get(index) {
            Some(grid) => Some(grid.span),
            None => self.head().map.as_ref().map(|map| map.span),
        };
        if index > 0 {
            return grid_or_map;
        }
        self.head_lines().chain(grid_or_map).reduce(Span::cover)
    }

    /// The lines of the name, of each script, and of the givens, the symmetry and the rules.
    fn head_lines(&self) -> impl Iterator<Item = Span> {
        let name = self.head().name.iter().map(|name| name.span);
        let scripts = self.scripts().map(Script::span);
        let givens = self.head().givens.iter().map(|givens| givens.span);
        let symmetry = self.head().symmetry.map(|(_, span)| span);
        let statements = self.written_rules(0).map_or(&[][..], |written| &written.statements);
        let rules =
            statements.first().into_iter().chain(statements.last()).map(RuleStatement::span);
        name.chain(scripts)
            .chain(givens)
            .chain(symmetry)
            .chain(rules)
            .map(|span| span.whole_lines(&self.text))
    }

    /// Where a link to an entry leads: its name, or else its first row.
    pub fn anchor(&self, index: usize) -> Span {
        if index == 0
            && let Some(name) = &self.head().name
        {
            return name.span;
        }
        match self.body(index) {
            Some(body) => body.row_span(0),
            None => self.extent(index).unwrap_or_default(),
        }
    }

    /// Their length, with the last line end.
    pub fn leading_blank_lines(&self) -> usize {
        let blank = lines(&self.text).take_while(|(line, _)| line.of(&self.text).trim().is_empty());
        blank.last().map_or(0, |(_, next)| next)
    }

    /// The block's own line end, or else LF.
    pub fn line_end(&self) -> &'static str {
        line_end(&self.text).unwrap_or("\n")
    }
}

impl Script {
    /// The steps without their places.
    pub fn plain_steps(&self) -> impl Iterator<Item = &Step> + Clone {
        self.steps.iter().map(|(step, _)| step)
    }

    pub fn references(&self) -> impl Iterator<Item = (&Reference, Referent)> {
        self.plain_steps().filter_map(Step::reference)
    }

    /// From the first step to the last; or the start of the first line, if no step was read.
    pub fn span(&self) -> Span {
        let steps = self.steps.iter().map(|&(_, span)| span).reduce(Span::cover);
        let start = self.lines.first().map_or(0, |line| line.start());
        steps.unwrap_or(Span::at(start))
    }
}
