//! Writes a rule for cells that someone picked, makes one longer, or removes one.

use crate::analysis::Entry;
use crate::features::Refusal;
use crate::features::change::Change;
use crate::sudoku::rules::{Blank, KINDS, Kind, Misfit, REGIONS, Rule, Word};
use crate::sudoku::{Cell, Rules, Shape};
use crate::syntax::render::{rule_lines, rule_word};
use crate::syntax::rewrite::rule_edits;
use crate::syntax::{Body, Edit, Lack, MOST_RULES, RuleError, RuleSource, Symbols};

/// Stands for the word that has to be asked for.
const BLANK: &str = "…";

/// A rule that some cells can carry, but for its blank.
#[derive(Clone)]
pub struct Draft {
    pub kind: &'static Kind,
    words: Vec<Word>,
    shape: Shape,
    symbols: Symbols,
}

/// For cells in the order in which they were picked. With none, the rules of the whole grid.
pub fn drafts(body: &Body, cells: &[Cell]) -> Vec<Draft> {
    let (shape, scene) = (body.shape(), body.puzzle.scene());
    let of_kind = |&kind: &&'static Kind| {
        let sketches = (kind.sketch)(cells, &scene).into_iter();
        sketches.map(move |words| Draft { kind, words, shape, symbols: body.symbols.clone() })
    };
    let is_new = |rule: Rule| !body.puzzle.rules().list().contains(&rule);
    let is_of_use = |draft: &Draft| draft.kind.blank.is_some() || draft.rule("").is_ok_and(is_new);
    KINDS.iter().flat_map(of_kind).filter(is_of_use).collect()
}

impl Draft {
    /// "@cage … r1c1 r1c2"
    pub fn text(&self) -> String {
        let keyword = format!("@{}", self.kind.keyword());
        let blank = self.kind.blank.map(|_| BLANK.to_owned());
        Vec::from_iter([keyword].into_iter().chain(blank).chain(self.arguments())).join(" ")
    }

    /// What follows its keyword and its blank, unless that is nothing or a whole map.
    pub fn arguments(&self) -> Option<String> {
        let words = self.words.iter().map(|word| rule_word(word, self.shape, &self.symbols));
        (!self.words.is_empty() && !self.is_map()).then(|| Vec::from_iter(words).join(" "))
    }

    /// Whether the two are one rule, though their cells may be in another order.
    pub fn is_like(&self, other: &Self) -> bool {
        let alone = |draft: &Self| Some(Rules::new(self.shape, vec![draft.rule("").ok()?]));
        let demand_alike =
            || alone(self).zip(alone(other)).is_some_and(|(a, b)| a.demand_alike(&b, self.shape));
        self.kind == other.kind && (self.words == other.words || (!self.is_map() && demand_alike()))
    }

    fn is_map(&self) -> bool {
        *self.kind == REGIONS
    }

    /// The first word, from what the user has answered for the blank.
    fn first_word(&self, answer: &str) -> Result<Option<Word>, Misfit> {
        let (answer, size) = (answer.trim(), self.shape.size());
        match self.kind.blank {
            None => Ok(None),
            Some(Blank::OptionalSum) if answer.is_empty() => Ok(None),
            Some(Blank::Sum | Blank::OptionalSum) => {
                let sum: u32 = answer.parse().map_err(|_| Misfit::NotANumber)?;
                Ok(Some(Word::text(sum)))
            }
            Some(Blank::Digits) => {
                let separator = if self.symbols.needs_commas(size) { "," } else { "" };
                let symbols = answer.split([' ', ',']).filter(|symbols| !symbols.is_empty());
                let digits = self.symbols.read_list(&Vec::from_iter(symbols).join(separator), size);
                Ok(Some(Word::Digits(digits.ok_or(Misfit::NotDigits)?)))
            }
        }
    }

    fn rule(&self, answer: &str) -> Result<Rule, Refusal> {
        let first = self.first_word(answer).map_err(refusal)?;
        let words = first.into_iter().chain(self.words.iter().cloned()).collect();
        let rule = Rule::read(self.kind, words, self.shape, &|_| None)
            .map_err(|bad| refusal(bad.misfit))?;
        if Rules::new(self.shape, vec![rule.clone()]).impossible(self.shape).is_empty() {
            Ok(rule)
        } else {
            Err(refusal(Misfit::Impossible))
        }
    }

    /// Adds the rule to the entry's grid.
    pub fn written(&self, entry: &Entry, answer: &str) -> Result<Vec<Edit>, Refusal> {
        let (rule, block) = (self.rule(answer)?, &entry.block);
        let rules = entry.body().ok_or(Refusal::NoGrid)?.puzzle.rules().list();
        if rules.contains(&rule) {
            return Err(Refusal::RuleAlready);
        }
        if let (Some(written), [Word::Map(map)]) =
            (block.written_rules(entry.place.grid), rule.words())
            && written.sources.contains(&RuleSource::Regions)
        {
            return Ok(entry.placed(rule_edits::redrawing(
                written,
                &block.text,
                REGIONS.keyword(),
                map,
            )));
        }
        let has_bad_map = entry.body().is_some_and(|body| body.lack() == Some(Lack::Regions));
        if self.is_map() && has_bad_map {
            return Err(Refusal::BadRegions);
        }
        Ok(vec![addition(entry, &rule_lines(&rule, self.shape, &self.symbols))?])
    }

    /// The same for an editor that can't ask: the blank is left open, with the cursor in it.
    pub fn written_open(&self, entry: &Entry) -> Result<Change, Refusal> {
        let text = self.text();
        let Some((before, after)) = text.split_once(BLANK) else {
            return Ok(self.written(entry, "")?.into());
        };
        let edit = addition(entry, &format!("{before}{after}"))?;
        let cursor = edit.text.find(before).map(|start| edit.span.start() + start + before.len());
        Ok(Change { cursor, ..vec![edit].into() })
    }
}

fn refusal(misfit: Misfit) -> Refusal {
    Refusal::Rule(misfit.into())
}

fn addition(entry: &Entry, lines: &str) -> Result<Edit, Refusal> {
    if entry.block.own_rules().list().len() >= MOST_RULES {
        return Err(Refusal::Rule(RuleError::TooMany(MOST_RULES)));
    }
    let edit = rule_edits::addition(&entry.block, entry.place.grid, lines);
    Ok(edit.map_err(|_| Refusal::RulesOfLaterGrid)?.shifted(entry.start))
}

/// Adds cells to the end of one of a grid's own rules, if they go on from it. That is how a text
/// selection, which is straight, makes a bent line or cage.
pub fn extension(entry: &Entry, rule: &Rule, picked: &[Cell]) -> Option<Edit> {
    let (written, body) = (entry.block.written_rules(entry.place.grid)?, entry.body()?);
    let RuleSource::Statement(index) = written.source_of(rule)? else { return None };
    let own = rule.named_cells();
    let added: Vec<Cell> = picked.iter().copied().filter(|cell| !own.contains(cell)).collect();
    let can_carry = |cells: &[Cell]| !(rule.kind().sketch)(cells, &body.puzzle.scene()).is_empty();
    let goes_on = added.first()?.touches(*own.last()?);
    let adjoins = added.iter().any(|cell| own.iter().any(|own| own.is_beside(*cell)));
    if !(goes_on || adjoins) || !can_carry(&[&own[..], &added].concat()) {
        return None;
    }
    let words: String = added.iter().map(|cell| format!(" {cell}")).collect();
    Some(Edit::insert(entry.start + written.statements[index].span().end(), words))
}

/// `index` counts all the rules of the entry's grid.
pub fn removal(entry: &Entry, index: usize) -> Result<Vec<Edit>, Refusal> {
    let rule = entry
        .body()
        .and_then(|body| body.puzzle.rules().list().get(index))
        .ok_or(Refusal::NoSuchRule)?;
    let written = entry.block.written_rules(entry.place.grid);
    let source = written.and_then(|written| written.source_of(rule));
    let Some((written, source)) = written.zip(source) else {
        let is_linked = entry.block.web_link().is_some_and(|link| link.rules.list().contains(rule));
        let name = rule.name();
        return Err(if is_linked {
            Refusal::RuleOfLink(name)
        } else {
            Refusal::InheritedRule(name)
        });
    };
    Ok(entry.placed(rule_edits::removal(written, &entry.block.text, source)))
}
