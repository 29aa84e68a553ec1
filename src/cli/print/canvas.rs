//! Draws shapes and text on one page. `y` grows downwards, as in the figures of rules.

use super::fonts::{Fonts, Line, Weight};
use crate::cli::error::Result;
use crate::sudoku::rules::drawing::{Figure, Point};
use crate::sudoku::rules::motif::Ink;
use crate::syntax::paper::{self, HALF_DIGIT_HEIGHT};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

/// The graphics state that lets what is below show through.
pub const WASH: Name = Name(b"Wash");
/// PDF measures glyphs in thousandths of the font size.
pub const GLYPH_UNITS: f64 = 1000.0;
/// How far along its tangents a cubic curve has its controls, to be a quarter of the unit circle.
const QUARTER_CIRCLE: f64 = 0.5523;
/// Text that is too wide shrinks to this share of its size before it is cut.
const SMALLEST_SHARE: f64 = 0.65;
/// No line of a page has room for more.
const MOST_CHARACTERS: usize = 200;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f64,
    pub weight: Weight,
    pub ink: Ink,
}

impl Style {
    pub const fn new(size: f64, weight: Weight) -> Self {
        Self { size, weight, ink: Ink::Text }
    }
}

/// Which part of a text is at its point.
#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

pub struct Canvas<'a> {
    content: Content,
    fonts: &'a mut Fonts,
}

/// What pages call the font with this index.
pub fn font_name(index: usize) -> String {
    format!("F{index}")
}

impl<'a> Canvas<'a> {
    pub fn new(page_height: f64, fonts: &'a mut Fonts) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page_height].map(number));
        Self { content, fonts }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// Draws from another origin, and in another unit of length.
    pub fn scaled<T>(&mut self, origin: Point, unit: f64, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.content.save_state().transform([unit, 0.0, 0.0, unit, origin.x, origin.y].map(number));
        let result = draw(self);
        self.content.restore_state();
        result
    }

    /// With square ends, which make the corners of a grid.
    pub fn border(&mut self, from: Point, to: Point, width: f64) {
        self.content.set_line_cap(LineCapStyle::ProjectingSquareCap).set_line_width(number(width));
        self.trace(&[from, to]);
        self.content.stroke();
    }

    pub fn figure(&mut self, figure: &Figure) -> Result<()> {
        match figure {
            Figure::Line { points, ink, width, dash } => self.in_ink(*ink, |canvas| {
                canvas
                    .content
                    .set_line_cap(LineCapStyle::RoundCap)
                    .set_line_join(LineJoinStyle::RoundJoin);
                if let Some(dash) = dash {
                    canvas.content.set_dash_pattern(dash.map(number), 0.0);
                }
                canvas.content.set_line_width(number(*width));
                canvas.trace(points);
                canvas.content.stroke();
            }),
            Figure::Box { from, to, radius, fill, border } => {
                if let Some(ink) = fill {
                    self.in_ink(*ink, |canvas| {
                        canvas.trace_box(*from, *to, *radius);
                        canvas.content.fill_nonzero();
                    });
                }
                if let Some(border) = border {
                    self.in_ink(border.ink, |canvas| {
                        canvas.content.set_line_width(number(border.width));
                        canvas.trace_box(*from, *to, *radius);
                        canvas.content.stroke();
                    });
                }
            }
            Figure::Label { at, text, size, ink } => {
                self.label(text, *at, Style { size: *size, weight: Weight::Regular, ink: *ink })?;
            }
        }
        Ok(())
    }

    /// Text with its very middle at a point.
    pub fn label(&mut self, text: &str, middle: Point, style: Style) -> Result<()> {
        let baseline = middle.shifted(0.0, style.size * HALF_DIGIT_HEIGHT);
        self.text(text, baseline, style, Align::Middle).map(drop)
    }

    /// Gives its width.
    pub fn text(&mut self, text: &str, baseline: Point, style: Style, align: Align) -> Result<f64> {
        let line = self.fonts.shape(text, style.weight)?;
        let width = line.width * style.size;
        let before = match align {
            Align::Start => 0.0,
            Align::Middle => width / 2.0,
            Align::End => width,
        };
        let show =
            |canvas: &mut Self| canvas.show(&line, baseline.shifted(-before, 0.0), style.size);
        if style.ink == Ink::Text {
            show(self)
        } else {
            self.in_ink(style.ink, show)
        }
        Ok(width)
    }

    /// Text that is set smaller to fit, and then cut short.
    pub fn text_within(
        &mut self,
        text: &str,
        baseline: Point,
        style: Style,
        align: Align,
        room: f64,
    ) -> Result<()> {
        let mut kept: String = text.chars().take(MOST_CHARACTERS).collect();
        let mut shown = kept.clone();
        while self.width(&shown, style)? * SMALLEST_SHARE > room && kept.pop().is_some() {
            shown = format!("{}…", kept.trim_end());
        }
        let size = style.size * (room / self.width(&shown, style)?).clamp(SMALLEST_SHARE, 1.0);
        self.text(&shown, baseline, Style { size, ..style }, align).map(drop)
    }

    pub fn width(&mut self, text: &str, style: Style) -> Result<f64> {
        Ok(self.fonts.shape(text, style.weight)?.width * style.size)
    }

    /// Breaks text at spaces into lines that fit.
    pub fn wrapped(&mut self, text: &str, style: Style, room: f64) -> Result<Vec<String>> {
        let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
        for word in text.split_whitespace() {
            let (space, width) = (self.width(" ", style)?, self.width(word, style)?);
            match lines.last_mut() {
                Some(line) if used + space + width <= room => {
                    line.extend([" ", word]);
                    used += space + width;
                }
                _ => {
                    lines.push(word.into());
                    used = width;
                }
            }
        }
        Ok(lines)
    }

    fn show(&mut self, line: &Line, start: Point, size: f64) {
        for run in &line.runs {
            let origin = start.shifted(run.start.x * size, -run.start.y * size);
            self.content.begin_text().set_font(Name(font_name(run.font).as_bytes()), 1.0);
            // The page is upside down, so the glyphs are turned back.
            self.content.set_text_matrix([size, 0.0, 0.0, -size, origin.x, origin.y].map(number));
            let mut positioned = self.content.show_positioned();
            let mut items = positioned.items();
            for glyph in &run.glyphs {
                if glyph.kerning != 0.0 {
                    items.adjust(number(-glyph.kerning * GLYPH_UNITS));
                }
                items.show(Str(&glyph.code.to_be_bytes()));
            }
            drop(items);
            drop(positioned);
            self.content.end_text();
        }
    }

    /// Greys stay out of RGB, so that a press prints them with black ink alone.
    fn in_ink(&mut self, ink: Ink, draw: impl FnOnce(&mut Self)) {
        self.content.save_state();
        let [_, red, green, blue] =
            paper::colour(ink).to_be_bytes().map(|part| number(f64::from(part) / 255.0));
        if red == green && green == blue {
            self.content.set_fill_gray(red).set_stroke_gray(red);
        } else {
            self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
        }
        if ink.is_wash() {
            self.content.set_parameters(WASH);
        }
        draw(self);
        self.content.restore_state();
    }

    fn trace(&mut self, points: &[Point]) {
        let Some((first, rest)) = points.split_first() else { return };
        self.content.move_to(number(first.x), number(first.y));
        for point in rest {
            self.content.line_to(number(point.x), number(point.y));
        }
    }

    /// Clockwise, with a quarter of a circle in each corner.
    fn trace_box(&mut self, from: Point, to: Point, radius: f64) {
        let corners = [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)];
        self.content.move_to(number(from.x + radius), number(from.y));
        for index in 1..=corners.len() {
            let [before, corner, after] =
                [index - 1, index, index + 1].map(|index| corners[index % corners.len()]);
            let towards = |other, length| corner.moved(corner.direction_to(other), length, 0.0);
            let control = radius * (1.0 - QUARTER_CIRCLE);
            let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] =
                [(before, radius), (before, control), (after, control), (after, radius)]
                    .map(|(other, length)| towards(other, length))
                    .map(|point| [point.x, point.y].map(number));
            self.content.line_to(x0, y0).cubic_to(x1, y1, x2, y2, x3, y3);
        }
        self.content.close_path();
    }
}

/// Rounded to what no press could tell, which keeps the file small.
pub fn number(value: f64) -> f32 {
    ((value * 1000.0).round() / 1000.0) as f32
}
