//! Whose puzzle a link holds, and what its setter says of it. In a file these are comments:
//!
//! ```text
//! # title: Wind & Weather
//! # author: A. Setter
//! # rules: Digits rise from each bulb.
//! ```

use super::{ATTEMPT_NAME, is_name, lines, printable};

const TITLE: &str = "title";
const AUTHOR: &str = "author";
const RULES: &str = "rules";
/// In characters.
const LONGEST_NAME: usize = 40;

/// Each text is one line, without control characters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Credit {
    pub title: Option<String>,
    pub author: Option<String>,
    pub prose: Vec<String>,
}

impl Credit {
    /// What the comments of a text say.
    pub(super) fn in_comments(text: &str) -> Self {
        let mut credit = Self::default();
        for (line, _) in lines(text) {
            let comment = line.of(text).trim_start().strip_prefix('#');
            if let Some((key, text)) = comment.and_then(|comment| comment.split_once(':')) {
                credit.add(&key.trim().to_ascii_lowercase(), text);
            }
        }
        credit
    }

    /// Says whether the key is one of a credit.
    pub(super) fn add(&mut self, key: &str, text: &str) -> bool {
        match key {
            TITLE => self.title = as_one_line(text),
            AUTHOR => self.author = as_one_line(text),
            RULES | "ruleset" => self.prose.extend(text.lines().filter_map(as_one_line)),
            _ => return false,
        }
        true
    }

    /// Without a title that the grid's name repeats.
    pub(super) fn comments(&self, name: Option<&str>) -> Vec<String> {
        let title = self.title.iter().filter(|&title| Some(title.as_str()) != name);
        let texts = title
            .map(|title| (TITLE, title))
            .chain(self.author.iter().map(|author| (AUTHOR, author)))
            .chain(self.prose.iter().map(|line| (RULES, line)));
        texts.map(|(key, text)| format!("# {key}: {text}")).collect()
    }

    /// The title as a grid's name: `Wind-Weather`, or `Wind-Weather-2` if that is taken.
    pub fn free_name(&self, is_taken: impl Fn(&str) -> bool) -> Option<String> {
        let title = self.title.as_ref()?.replace(['\'', '’'], "");
        let words = title.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
        let joined = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        let cut: String = joined.chars().take(LONGEST_NAME).collect();
        let stem = match cut.trim_end_matches('-') {
            "" => return None,
            stem if is_name(stem) => stem.into(),
            stem => format!("puzzle-{stem}"),
        };
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        [stem.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| name != ATTEMPT_NAME && !is_taken(name))
    }
}

fn as_one_line(text: &str) -> Option<String> {
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    (!line.is_empty()).then(|| printable(&line).into_owned())
}
