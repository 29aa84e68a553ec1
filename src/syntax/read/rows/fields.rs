//! Cells that are told by their separators, because a blank field is an empty one: `5,,,3`.

use crate::syntax::Span;
use crate::syntax::read::cells::{field_core, fields};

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

impl Fields {
    pub fn cut(self, source: &str, span: Span) -> Vec<Span> {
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
