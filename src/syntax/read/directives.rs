//! `@` lines, gathered into the steps, declarations and rules that they make.

use super::line::Line;
use super::rule_statements;
use crate::sudoku::ClueSymmetry;
use crate::syntax::steps::grammar::Keyword;
use crate::syntax::steps::{Statement, placed_statement, split};
use crate::syntax::written_rules::is_rule_keyword;
use crate::syntax::{
    Code, Context, Head, Problem, Reference, RuleStatement, Script, Span, StatementError,
};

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
    symmetry: Option<(ClueSymmetry, Span)>,
    rules: Vec<RuleStatement>,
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
        let first_word = span.of(line.source).split([' ', '\t', ';']).find(|word| !word.is_empty());
        let keyword = first_word.and_then(Keyword::named);
        if context.is_markdown && is_prose(line.source, span) {
            return None;
        }
        Some(Self { line, span, keyword })
    }

    pub fn starts_recipe(&self) -> bool {
        self.keyword.is_some_and(|keyword| keyword.name() == "from")
    }
}

fn is_prose(text: &str, span: Span) -> bool {
    let statements = split(text, span);
    let Some(first) = statements.first() else { return true };
    if Keyword::named(first[0].of(text)).is_none() {
        let is_slip = is_rule_keyword(first[0].of(text)) && first.len() <= MOST_WORDS_OF_A_SLIP;
        return !is_slip && !rule_statements::is_unlike_prose(text, first);
    }
    let word_count = span.of(text).split([' ', '\t', ';']).filter(|word| !word.is_empty()).count();
    word_count > MOST_WORDS_OF_A_SLIP && placed_statement(text, first).0.is_err()
}

impl Directives {
    /// Whether there is anything here that needs a grid.
    pub fn needs_grid(&self) -> bool {
        self.has_steps()
            || self.givens.is_some()
            || self.symmetry.is_some()
            || !self.rules.is_empty()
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
        let (text, statements) = (line.source, split(line.source, span));
        let end = statements.iter().flatten().last().map_or(span.start(), |last| last.end());
        self.spans.push(Span::new(span.start() - "@".len(), end));
        let (mut parsed, rules_before) = (Vec::new(), self.rules.len());
        for words in &statements {
            if rule_statements::is_meant(text, words, !self.rules.is_empty()) {
                self.rules.push(rule_statements::of(text, words));
            } else {
                parsed.push(placed_statement(text, words));
            }
        }
        let has_rules = self.rules.len() > rules_before;
        let declares = has_rules || keyword.is_some_and(Keyword::is_declaration);
        let mixed =
            if has_rules { StatementError::StepAmongRules } else { StatementError::MixedLine };
        if !declares && !parsed.is_empty() {
            self.is_recipe |= !self.has_steps() && directive.starts_recipe();
            self.script.lines.push(Span::new(line.span.start(), line.next));
        }
        for (statement, span) in parsed {
            match (statement, declares) {
                (Ok(Statement::Step(step)), false) => self.script.steps.push((step, span)),
                (Ok(Statement::Declare(declared)), true) => context.declared.update(declared),
                (Ok(Statement::Givens(reference)), true) => self.givens = Some(reference),
                (Ok(Statement::Symmetry(kind)), true) => self.symmetry = Some((kind, span)),
                (other, _) => {
                    self.script.broken |= !declares;
                    if self.problems.len() < MOST_PROBLEMS {
                        let message = other.err().unwrap_or(mixed.clone()).to_string();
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
        head.symmetry = self.symmetry.or(head.symmetry);
        if !self.rules.is_empty() {
            head.rules.get_or_insert_default().statements.extend(self.rules);
        }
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
        let steps = (self.has_steps() && !self.script.broken).then(|| self.script.span());
        let orphans = [
            steps.map(|span| (span, format!("these steps belong to no grid; put them {advice}"))),
            self.givens.map(|givens| {
                (givens.span, format!("these givens belong to no grid; put the line {advice}"))
            }),
            self.symmetry.map(|(_, span)| {
                (span, format!("this symmetry belongs to no grid; put the line {advice}"))
            }),
        ];
        head.problems.extend(self.problems);
        head.problems.extend(orphans.into_iter().flatten().map(|(span, message)| Problem {
            code: Code::BadStep,
            span,
            message,
        }));
        if let Some(first) = self.rules.first() {
            let message = format!("these rules belong to no grid; put them {advice}");
            head.problems.push(Problem { code: Code::BadRule, span: first.span(), message });
        }
        head.directives.extend(self.spans);
    }
}
