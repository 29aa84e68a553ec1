//! `@` lines, gathered into the steps and declarations that they make.

use super::lines::Line;
use crate::syntax::steps::grammar::Keyword;
use crate::syntax::steps::{Statement, split, statements};
use crate::syntax::{Code, Context, Head, Problem, Reference, Script, Span, StatementError};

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

/// The one that an `@` line starts with.
fn keyword(text: &str, line: Line) -> Option<&'static Keyword> {
    Keyword::named(split(text, line.directive()?).first()?[0].of(text))
}

fn is_from(keyword: &Keyword) -> bool {
    keyword.name() == "from"
}

pub fn starts_recipe(text: &str, line: Line) -> bool {
    keyword(text, line).is_some_and(is_from)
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

    /// Takes in a line whose statements stand at `span`. A declaration holds from here on.
    pub fn add(&mut self, text: &str, line: Line, span: Span, context: &mut Context) {
        let parsed = statements(text, span);
        let end = parsed.last().map_or(span.start(), |(_, last)| last.end());
        self.spans.push(Span::new(span.start() - 1, end));
        let keyword = keyword(text, line);
        let declares = keyword.is_some_and(Keyword::is_declaration);
        if !declares && !parsed.is_empty() {
            self.is_recipe |= !self.has_steps() && keyword.is_some_and(is_from);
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
