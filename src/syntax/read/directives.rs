//! `@` lines, gathered into the steps and declarations that they make.

use super::line::Line;
use crate::syntax::steps::grammar::Keyword;
use crate::syntax::steps::{Statement, statements};
use crate::syntax::{Code, Context, Head, Problem, Reference, Script, Span, StatementError};

/// In Markdown, a longer line that starts with a keyword and is no step is a sentence.
const MOST_WORDS_OF_A_SLIP: usize = 3;
/// Past this, the lines are something other than steps, and more errors would tell nothing new.
const MOST_PROBLEMS: usize = 100;

/// A run of `@` lines that has yet to find its grid.
#[derive(Default)]
pub struct Directives {
    script: Script,
    is_recipe: bool,
    givens: Option<Reference>,
    problems: Vec<Problem>,
    spans: Vec<Span>,
}

/// One `@` line.
pub struct Directive<'a> {
    line: Line<'a>,
    /// What follows the `@`.
    span: Span,
    /// The one that it starts with.
    keyword: Option<&'static Keyword>,
}

impl<'a> Directive<'a> {
    /// In Markdown, a line may start with `@` and be prose: `@ann, is this unique?`
    pub fn on(line: Line<'a>, context: &Context) -> Option<Self> {
        let span = line.directive()?;
        let mut words =
            span.of(line.source).split([' ', '\t', ';']).filter(|word| !word.is_empty());
        let keyword = words.next().and_then(Keyword::named);
        if context.is_markdown {
            let is_slip = keyword.is_some() && words.count() < MOST_WORDS_OF_A_SLIP;
            let is_sound =
                || statements(line.source, span).first().is_some_and(|(first, _)| first.is_ok());
            if !is_slip && !is_sound() {
                return None;
            }
        }
        Some(Self { line, span, keyword })
    }

    pub fn starts_recipe(&self) -> bool {
        self.keyword.is_some_and(|keyword| keyword.name() == "from")
    }
}

impl Directives {
    /// Whether there is anything here that needs a grid.
    pub fn needs_grid(&self) -> bool {
        self.has_steps() || self.givens.is_some()
    }

    pub fn has_steps(&self) -> bool {
        !self.script.lines.is_empty()
    }

    pub fn is_recipe(&self) -> bool {
        self.is_recipe
    }

    /// A declaration holds from here on.
    pub fn add(&mut self, directive: Directive, context: &mut Context) {
        let Directive { line, span, keyword } = directive;
        let parsed = statements(line.source, span);
        let end = parsed.last().map_or(span.start(), |(_, last)| last.end());
        self.spans.push(Span::new(span.start() - "@".len(), end));
        let declares = keyword.is_some_and(Keyword::is_declaration);
        if !declares && !parsed.is_empty() {
            self.is_recipe |= !self.has_steps() && directive.starts_recipe();
            self.script.lines.push(Span::new(line.span.start(), line.next));
        }
        for (statement, span) in parsed {
            match (statement, declares) {
                (Ok(Statement::Step(step)), false) => self.script.steps.push((step, span)),
                (Ok(Statement::Declare(declared)), true) => context.declared.update(declared),
                (Ok(Statement::Givens(reference)), true) => self.givens = Some(reference),
                (other, _) => {
                    self.script.broken |= !declares;
                    if self.problems.len() < MOST_PROBLEMS {
                        let message = other.err().unwrap_or(StatementError::MixedLine).to_string();
                        self.problems.push(Problem { code: Code::BadStep, span, message });
                    }
                }
            }
        }
    }

    /// Gives everything to the block's grid.
    pub fn attach(self, head: &mut Head) {
        head.problems.extend(self.problems);
        head.directives.extend(self.spans);
        head.givens = self.givens.or(head.givens.take());
        if self.is_recipe {
            head.recipe = Some(self.script);
        } else if !self.script.lines.is_empty() {
            let pending = head.pending.get_or_insert_default();
            pending.steps.extend(self.script.steps);
            pending.lines.extend(self.script.lines);
            pending.broken |= self.script.broken;
        }
    }

    /// Reports that no grid is next to these lines.
    pub fn orphan(self, head: &mut Head) {
        let advice = "right above a grid (below its name) or right below one";
        let steps = Some(self.script.span()).filter(|_| self.has_steps() && !self.script.broken);
        let orphans = [
            steps.map(|span| (span, format!("these steps belong to no grid; put them {advice}"))),
            self.givens.map(|givens| {
                (givens.span, format!("these givens belong to no grid; put the line {advice}"))
            }),
        ];
        head.problems.extend(self.problems);
        head.problems.extend(orphans.into_iter().flatten().map(|(span, message)| Problem {
            code: Code::BadStep,
            span,
            message,
        }));
        head.directives.extend(self.spans);
    }
}
