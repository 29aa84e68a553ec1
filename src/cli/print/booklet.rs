//! The pages of a booklet: a heading, panels in rows and columns, and a number.
//!
//! Lengths are in points, from the top left corner of a page.

use super::canvas::{Align, Canvas, Style};
use super::document::Document;
use super::fonts::{Fonts, Weight};
use super::item::Item;
use super::panel::{Area, Panel};
use crate::cli::error::Result;
use crate::sudoku::rules::drawing::Point;

pub const MOST_PER_PAGE: usize = 12;
/// 17 mm, which is clear of what printers can't reach.
const MARGIN: f64 = 48.0;
/// Between two panels.
const GUTTER: f64 = 22.0;
const HEADING: Style = Style::new(16.0, Weight::Bold);
const HEADING_HEIGHT: f64 = 34.0;
const PAGE_NUMBER: Style = Style::new(9.0, Weight::Regular);
/// From the foot of the panels down to the page number's baseline.
const PAGE_NUMBER_DROP: f64 = 18.0;
/// The most solutions on a page, by the largest size that they can still be read at.
const SOLUTIONS_PER_PAGE: [(usize, usize); 3] = [(9, MOST_PER_PAGE), (16, 6), (usize::MAX, 2)];

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(595.28, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }
}

pub struct Booklet<'a> {
    size: Point,
    title: Option<&'a str>,
    fonts: Fonts,
    document: Document,
}

impl<'a> Booklet<'a> {
    pub fn new(paper: Paper, title: Option<&'a str>) -> Self {
        let title = title.filter(|title| !title.trim().is_empty());
        Self {
            size: paper.size(),
            title,
            fonts: Fonts::new(),
            document: Document::new(paper.size()),
        }
    }

    pub fn add_puzzles(&mut self, items: &[Item], per_page: usize) -> Result<()> {
        let panels =
            Vec::from_iter((1..).zip(items).map(|(number, item)| Panel::puzzle(number, item)));
        panels.chunks(per_page).try_for_each(|panels| self.add_page(self.title, panels, per_page))
    }

    /// They are no larger than their puzzles.
    pub fn add_solutions(&mut self, items: &[Item], puzzles_per_page: usize) -> Result<()> {
        let largest = items.iter().map(|item| item.puzzle.shape().size()).fold(0, usize::max);
        let readable = SOLUTIONS_PER_PAGE.iter().filter(|&&(size, _)| largest <= size);
        let per_page = readable.map(|&(_, count)| count).fold(puzzles_per_page, usize::max);
        let panels =
            Vec::from_iter((1..).zip(items).map(|(number, item)| Panel::solution(number, item)));
        panels
            .chunks(per_page)
            .try_for_each(|panels| self.add_page(Some("Solutions"), panels, per_page))
    }

    pub fn page_count(&self) -> usize {
        self.document.page_count()
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.document.finish(self.title, &self.fonts)
    }

    fn add_page(&mut self, heading: Option<&str>, panels: &[Panel], per_page: usize) -> Result<()> {
        let (middle, bottom) = (self.size.x / 2.0, self.size.y - MARGIN);
        let (width, mut top) = (self.size.x - 2.0 * MARGIN, MARGIN);
        let mut canvas = Canvas::new(self.size.y, &mut self.fonts);
        if let Some(heading) = heading {
            let baseline = Point::new(middle, top + HEADING.size);
            canvas.text_within(heading, baseline, HEADING, Align::Middle, width)?;
            top += HEADING_HEIGHT;
        }
        let room = Area { corner: Point::new(MARGIN, top), width, height: bottom - top };
        for (panel, area) in panels.iter().zip(areas(room, per_page)) {
            panel.draw(&mut canvas, area)?;
        }
        let number = (self.document.page_count() + 1).to_string();
        canvas.text(
            &number,
            Point::new(middle, bottom + PAGE_NUMBER_DROP),
            PAGE_NUMBER,
            Align::Middle,
        )?;
        self.document.add_page(&canvas.finish());
        Ok(())
    }
}

/// Divides the room into the rows and columns that give the largest grids, in reading order.
fn areas(room: Area, count: usize) -> impl Iterator<Item = Area> {
    let share = |length: f64, parts: usize| (length + GUTTER) / parts as f64 - GUTTER;
    let first = move |columns: usize| Area {
        width: share(room.width, columns),
        height: share(room.height, count.div_ceil(columns)),
        ..room
    };
    let by_side =
        |a: &usize, b: &usize| first(*a).largest_side().total_cmp(&first(*b).largest_side());
    let columns = (1..=count).rev().max_by(by_side).unwrap_or(1);
    let first = first(columns);
    (0..count).map(move |index| {
        let (row, column) = ((index / columns) as f64, (index % columns) as f64);
        let corner =
            first.corner.shifted(column * (first.width + GUTTER), row * (first.height + GUTTER));
        Area { corner, ..first }
    })
}
