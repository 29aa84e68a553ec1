//! One grid on a page: a caption, the picture, and its variant rules in words. Lengths are in points.

use super::canvas::{Align, Canvas, Style};
use super::fonts::Weight;
use super::item::Item;
use crate::cli::error::Result;
use crate::sudoku::rules::drawing::{Illustration, Margins, Point};
use crate::sudoku::rules::motif::Ink;
use crate::sudoku::{Grid, Puzzle};
use crate::syntax::paper::{self, Borders, CELL, DIGIT_FONT};
use crate::syntax::web_link::rules_in_words;

/// A caption's font size is this share of its panel's width, within these bounds.
const CAPTION_SHARE: f64 = 0.045;
const CAPTION_SIZES: (f64, f64) = (7.5, 13.0);
/// These are multiples of the caption's font size.
const CAPTION_HEIGHT: f64 = 1.6;
const SMALL_PRINT: f64 = 0.8;
/// From one baseline to the next, for each point of font size.
const LEADING: f64 = 1.25;
/// The rules are set smaller, step by step, until they take the first of these shares of a panel's
/// height. Once they are hard to read, the second will do.
const RULES_SHARES: (f64, f64) = (0.2, 0.4);
const READABLE_SIZE: f64 = 6.0;
const SHRINKING: f64 = 0.9;
/// A press may lose a thinner line.
const THINNEST_LINE: f64 = 0.3;
/// The share of a cell's width that a symbol such as `12` may take.
const WIDEST_SYMBOL: f64 = 0.72;

#[derive(Clone, Copy)]
pub struct Area {
    pub corner: Point,
    pub width: f64,
    pub height: f64,
}

impl Area {
    /// Of a grid that has only its caption with it.
    pub fn largest_side(self) -> f64 {
        self.width.min(self.height - self.caption_size() * CAPTION_HEIGHT)
    }

    fn caption_size(self) -> f64 {
        (self.width.min(self.height) * CAPTION_SHARE).clamp(CAPTION_SIZES.0, CAPTION_SIZES.1)
    }
}

pub struct Panel<'a> {
    number: usize,
    item: &'a Item,
    /// What a panel at the back shows.
    solution: Option<&'a Grid>,
}

impl<'a> Panel<'a> {
    pub fn puzzle(number: usize, item: &'a Item) -> Self {
        Self { number, item, solution: None }
    }

    pub fn solution(number: usize, item: &'a Item) -> Self {
        Self { number, item, solution: item.solution.as_ref() }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area) -> Result<()> {
        let rules = paper::illustration(&self.item.puzzle, &self.item.symbols);
        let (size, side) = (area.caption_size(), area.largest_side());
        let left = area.corner.x + (area.width - side) / 2.0;
        self.draw_caption(canvas, Point::new(left, area.corner.y + size), size, side)?;

        let top = area.corner.y + size * CAPTION_HEIGHT;
        let mut small_print = Style::new(size * SMALL_PRINT, Weight::Regular);
        let words = self.words(&rules);
        let (lines, words_height) = loop {
            let lines = canvas.wrapped(&words, small_print, side)?;
            let height = lines.len() as f64 * small_print.size * LEADING;
            let share =
                if small_print.size > READABLE_SIZE { RULES_SHARES.0 } else { RULES_SHARES.1 };
            if height <= area.height * share {
                break (lines, height);
            }
            small_print.size *= SHRINKING;
        };
        let height = area.corner.y + area.height - top - words_height;
        let room = Area { corner: Point::new(left, top), width: side, height };
        let mut baseline =
            self.draw_picture(canvas, &rules, room)? + small_print.size * (LEADING - 1.0);
        for line in lines {
            baseline += small_print.size * LEADING;
            canvas.text(&line, Point::new(left, baseline), small_print, Align::Start)?;
        }
        Ok(())
    }

    fn words(&self, rules: &Illustration) -> String {
        if self.solution.is_some() {
            return String::new();
        }
        let notes = rules.notes.iter().map(|note| format!("{note}."));
        Vec::from_iter(notes.chain(rules_in_words(&self.item.puzzle))).join(" ")
    }

    fn draw_caption(&self, canvas: &mut Canvas, start: Point, size: f64, width: f64) -> Result<()> {
        let gap = size / 2.0;
        let number = self.number.to_string();
        let indent =
            canvas.text(&number, start, Style::new(size, Weight::Bold), Align::Start)? + gap;
        let mut room = width - indent;
        if let Some(difficulty) = &self.item.difficulty
            && self.solution.is_none()
        {
            let style = Style::new(size * SMALL_PRINT, Weight::Regular);
            room -= canvas.text(difficulty, start.shifted(width, 0.0), style, Align::End)? + gap;
        }
        let style = Style::new(size, Weight::Regular);
        canvas.text_within(
            &self.item.caption,
            start.shifted(indent, 0.0),
            style,
            Align::Start,
            room,
        )
    }

    /// As large as fits, at the top of the room. Gives where it ends below.
    fn draw_picture(&self, canvas: &mut Canvas, rules: &Illustration, room: Area) -> Result<f64> {
        let Item { puzzle, symbols, .. } = self.item;
        let Margins { top, right, bottom, left } = rules.margins;
        let size = puzzle.shape().size() as f64;
        let (across, down) = (left + size + right, top + size + bottom);
        let cell = (room.width / across).min(room.height / down);
        let indent = (room.width - across * cell) / 2.0;
        canvas.scaled(room.corner.shifted(indent + left * cell, top * cell), cell, |canvas| {
            rules.under.iter().try_for_each(|figure| canvas.figure(figure))?;
            draw_borders(canvas, puzzle, rules.has_regions, THINNEST_LINE / cell);
            self.draw_digits(canvas)?;
            let marks = paper::marks(puzzle, symbols, &rules.mark_room);
            if let Some(marks) = marks
                && self.solution.is_none()
            {
                let style = Style {
                    ink: Ink::Charcoal,
                    ..Style::new(in_cells(marks.font), Weight::Regular)
                };
                for (x, y, symbol) in marks.placed {
                    canvas.label(&symbol, Point::new(in_cells(x), in_cells(y)), style)?;
                }
            }
            rules.over.iter().try_for_each(|figure| canvas.figure(figure))
        })?;
        Ok(room.corner.y + down * cell)
    }

    /// In a solution, the clues are bold.
    fn draw_digits(&self, canvas: &mut Canvas) -> Result<()> {
        let Item { puzzle, symbols, .. } = self.item;
        let texts = Vec::from_iter(puzzle.shape().digits().map(|digit| symbols.write(digit)));
        let mut size = in_cells(DIGIT_FONT as f64);
        for text in &texts {
            size = size.min(WIDEST_SYMBOL / canvas.width(text, Style::new(1.0, Weight::Bold))?);
        }
        for (cell, digit) in self.solution.unwrap_or(puzzle.grid()).clues() {
            let is_bold = self.solution.is_some() && puzzle.grid().get(cell).is_some();
            let style = Style::new(size, if is_bold { Weight::Bold } else { Weight::Regular });
            canvas.label(&texts[digit.index()], Point::middle_of(cell), style)?;
        }
        Ok(())
    }
}

fn draw_borders(canvas: &mut Canvas, puzzle: &Puzzle, has_regions: bool, thinnest: f64) {
    let side = puzzle.shape().size() as f64;
    // All lines grow alike, so that the thick ones still stand out.
    let width = |pixels: usize| pixels as f64 * in_cells(1.0).max(thinnest);
    for Borders { offset, width_across, width_down } in paper::borders(puzzle.shape(), has_regions)
    {
        let offset = in_cells(offset as f64);
        canvas.border(Point::new(0.0, offset), Point::new(side, offset), width(width_across));
        canvas.border(Point::new(offset, 0.0), Point::new(offset, side), width(width_down));
    }
}

fn in_cells(pixels: f64) -> f64 {
    pixels / CELL as f64
}
