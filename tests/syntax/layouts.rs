//! Properties that hold in every layout: grids read back, also after rewriting and formatting,
//! and damage is reported.

use super::composed::{self, Sample};
use super::property::{Cases, check};
use super::{blocks, edited, grids, problems, puzzles};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sudoku_ls::sudoku::{Cell, Grid, SIZES, Shape, Transformation};
use sudoku_ls::syntax::align::align;
use sudoku_ls::syntax::render::{Layout, render};
use sudoku_ls::syntax::rewrite::rewrite;
use sudoku_ls::syntax::{Body, Edit, Span, Symbols, apply_edits};

#[test]
fn grids_in_composed_layouts_read_back() {
    check(Cases { count: 2000, seed: 1 }, composed::document(), |document| {
        let written: Vec<_> = document.grids.into_iter().map(Some).collect();
        prop_assert_eq!(grids(&document.text), written, "{:?}", problems(&document.text));
        Ok(())
    });
}

#[test]
fn every_named_layout_reads_back_at_every_size() {
    check(Cases { count: 10, seed: 1 }, puzzles::puzzle(), |puzzle| {
        for size in SIZES {
            let grid = puzzle.of_shape(Shape::of_size(size).unwrap());
            for layout in Layout::ALL {
                for symbols in [Symbols::DIGITS, Symbols::plain(size)] {
                    let text = render(&grid, &symbols, layout);
                    prop_assert_eq!(grids(&text), [Some(grid.clone())], "\n{}", text);
                }
            }
        }
        Ok(())
    });
}

/// The text with its grid transformed; or as it was, if that is refused.
fn transformed(text: &str, by: &Transformation) -> String {
    edited(text, |block| match block.intact(0) {
        Some(body) => {
            rewrite(block, 0, &body.puzzle.transformed(by).unwrap(), by).unwrap_or_default()
        }
        None => Vec::new(),
    })
}

#[test]
fn a_rewritten_grid_reads_back_and_the_inverse_restores_its_text() {
    let inputs = (composed::sample(), puzzles::transformation());
    check(Cases { count: 1000, seed: 1 }, inputs, |(Sample { grid, text }, transformation)| {
        let there = transformation.of_shape(grid.shape());
        let changed = transformed(&text, &there);
        prop_assert_eq!(grids(&changed), [Some(there.apply(&grid))], "\n{}", changed);
        prop_assert_eq!(transformed(&changed, &there.inverse()), text);
        Ok(())
    });
}

#[test]
fn formatting_keeps_the_grids_and_twice_is_as_once() {
    let inputs = (composed::document(), 0..100_usize);
    check(Cases { count: 1000, seed: 1 }, inputs, |(document, doubled_space)| {
        let mut text = document.text;
        if let Some((offset, _)) = text.match_indices(' ').nth(doubled_space) {
            text.insert(offset, ' ');
        }
        let once = edited(&text, align);
        prop_assert_eq!(grids(&once), grids(&text), "\n{}\n{}", text, once);
        prop_assert_eq!(edited(&once, align), once);
        Ok(())
    });
}

#[test]
fn a_layout_that_formatting_would_not_settle_is_left_alone() {
    let text = concat!(
        "board = [[1, 0,,++ 0+0 ++++++++++++++++++],\n",
        "         [0, 0, 20\n",
        " ],,       [  0, 3, 0, 0],\n",
        "         [0, 0, 0, 4]//]\n",
    );
    assert!(grids(text)[0].is_some());
    let once = edited(text, align);
    assert_eq!(edited(&once, align), once);
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    DeleteCell,
    DeleteRow,
    RepeatRow,
}

impl Damage {
    /// A grid on one line can only lose a cell.
    fn edit(self, text: &str, body: &Body, cell: Cell) -> Edit {
        let line = body.span(cell).whole_lines(text);
        match self {
            Self::DeleteRow if body.has_row_lines(text) => {
                Edit::delete(Span::new(line.start(), line.end() + 1))
            }
            Self::RepeatRow if body.has_row_lines(text) => {
                Edit::insert(line.start(), format!("{}\n", line.of(text)))
            }
            _ => Edit::delete(body.span(cell)),
        }
    }
}

#[test]
fn a_missing_or_extra_row_or_cell_is_never_a_silent_misread() {
    let damage = select(&[Damage::DeleteCell, Damage::DeleteRow, Damage::RepeatRow]);
    let inputs = (composed::sample(), damage, any::<Index>());
    check(Cases { count: 1000, seed: 1 }, inputs, |(sample, damage, place)| {
        let block = blocks(&sample.text).pop().unwrap();
        // Whether the undamaged text can be read is another property's matter.
        let Some(body) = block.intact(0) else { return Ok(()) };
        // Where empty cells are blank, a text with a cell less is just another grid.
        if body.empty_symbol().trim().is_empty() {
            return Ok(());
        }
        // Among dashes, an empty row may as well be a rule.
        let has_empty_row = body
            .grid()
            .values()
            .chunks(body.shape().size())
            .any(|row| row.iter().all(|&value| value == 0));
        if has_empty_row && body.empty_symbol() == "-" {
            return Ok(());
        }
        // Above as many rows as a grid has, `1 2 3 …` labels the columns.
        if body
            .grid()
            .values()
            .iter()
            .copied()
            .zip(1..=body.shape().size() as u8)
            .all(|(value, column)| value == column)
        {
            return Ok(());
        }
        let cell = body.shape().cell(place.index(body.shape().cell_count()));
        let text = apply_edits(&block.text, &[damage.edit(&block.text, body, cell)]);

        // Without their only row of digits, lines of strokes are lines that someone drew.
        let rows_with_digits = sample
            .grid
            .values()
            .chunks(body.shape().size())
            .filter(|row| row.iter().any(|&value| value != 0));
        let loses_all_digits = matches!(damage, Damage::DeleteRow)
            && rows_with_digits.count() == 1
            && sample.grid.get(cell).is_some();
        if loses_all_digits && matches!(body.empty_symbol(), "~" | "+" | "_" | "*") {
            return Ok(());
        }

        let read = grids(&text);
        let is_reported = !problems(&text).is_empty() && read.iter().all(Option::is_none);
        let is_harmless =
            read == [Some(sample.grid.with(cell, None))] || read == [Some(sample.grid)];
        prop_assert!(is_reported || is_harmless, "{text:?} reads as {read:?}");
        Ok(())
    });
}

/// Keys that people hit by mistake. Nothing stands for Delete.
const TYPOS: &[&str] = &["", "q", "5", ".", " ", "\n", ",", "|", "-", "#", ";", "@"];

#[test]
fn a_typo_changes_no_grid_but_its_own() {
    let inputs = (composed::document(), any::<Index>(), select(TYPOS), any::<bool>());
    check(Cases { count: 1000, seed: 1 }, inputs, |(document, place, typo, overtypes)| {
        let text = &document.text;
        let start = text.floor_char_boundary(place.index(text.len()));
        let end =
            if overtypes || typo.is_empty() { text.ceil_char_boundary(start + 1) } else { start };
        let damaged = apply_edits(text, &[Edit::new(Span::new(start, end), typo)]);

        let (written, read) = (&document.grids, grids(&damaged));
        let is_kept = |(written, read): &(&Grid, &Option<Grid>)| read.as_ref() == Some(written);
        let before = written.iter().zip(&read).take_while(is_kept).count();
        let after = written.iter().rev().zip(read.iter().rev()).take_while(is_kept).count();
        prop_assert!(before + after + 1 >= written.len(), "{damaged}\n{:?}", problems(&damaged));
        Ok(())
    });
}
