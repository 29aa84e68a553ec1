//! Turns text into placed glyphs. Lengths are shares of the font size, and `y` grows upwards.
//!
//! DejaVu Sans is built in, so that a booklet comes out the same on any machine. The machine's own
//! fonts are searched only for a character that it lacks.

use crate::cli::error::{Error, Result};
use crate::sudoku::rules::drawing::Point;
use crate::syntax::printable;
use rustybuzz::ttf_parser::{self, GlyphId, Permissions};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use subsetter::GlyphRemapper;
use unicode_bidi::ParagraphBidiInfo;
use unicode_width::UnicodeWidthChar;

/// Each is the index of its built-in font.
#[derive(Clone, Copy)]
pub enum Weight {
    Regular,
    Bold,
}

pub struct Fonts {
    pub list: Vec<Font>,
    installed: Option<fontdb::Database>,
    /// For each weight.
    shaped: [HashMap<String, Rc<Line>>; 2],
}

pub struct Font {
    pub data: &'static [u8],
    /// Among the fonts of its file.
    pub index: u32,
    pub face: Face<'static>,
    /// Gives each glyph that is used its code in the PDF.
    pub codes: GlyphRemapper,
    /// What each code stands for, so that readers can search and copy.
    pub texts: BTreeMap<u16, String>,
}

#[derive(Default)]
pub struct Line {
    pub runs: Vec<Run>,
    pub width: f64,
}

/// Glyphs of one font on one baseline, from left to right.
pub struct Run {
    pub font: usize,
    pub start: Point,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub code: u16,
    /// How much further right it stands than the width of the glyph before it would put it.
    pub kerning: f64,
}

impl Fonts {
    pub fn new() -> Self {
        let built_in = |data| Font::new(data, 0).expect("the built-in fonts are sound");
        let list = [dejavu::sans::regular(), dejavu::sans::bold()].map(built_in).into();
        Self { list, installed: None, shaped: Default::default() }
    }

    pub fn shape(&mut self, text: &str, weight: Weight) -> Result<Rc<Line>> {
        if let Some(line) = self.shaped[weight as usize].get(text) {
            return Ok(line.clone());
        }
        let shown = printable(text).replace(char::is_control, " ");
        let mut line = Line::default();
        for (stretch, direction) in stretches_from_left(&shown) {
            let mut pieces = self
                .pieces(stretch, weight)
                .map_err(|character| Error::NoFont { text: text.into(), character })?;
            if direction == Direction::RightToLeft {
                pieces.reverse();
            }
            for (font, piece) in pieces {
                self.list[font].add_to(&mut line, font, &piece, direction);
            }
        }
        Ok(self.shaped[weight as usize].entry(text.into()).or_insert(Rc::new(line)).clone())
    }

    /// Cuts text where its font changes, and after each word, since the next may be in another
    /// script. Fails with a character that no font has.
    fn pieces(&mut self, text: &str, weight: Weight) -> Result<Vec<(usize, String)>, char> {
        let mut pieces: Vec<(usize, String)> = Vec::new();
        for character in text.chars() {
            // An accent or a joiner must be shaped with its letter.
            let of_letter = if character.width() == Some(0) {
                pieces.last().map(|&(font, _)| font)
            } else {
                None
            };
            let fallbacks =
                [Weight::Regular as usize].into_iter().chain(self.shaped.len()..self.list.len());
            let mut known = of_letter.into_iter().chain([weight as usize]).chain(fallbacks);
            let font = known.find(|&font| self.list[font].face.glyph_index(character).is_some());
            let font = font.or_else(|| self.load_installed(character)).ok_or(character)?;
            match pieces.last_mut() {
                Some((last, piece)) if *last == font && !piece.ends_with(' ') => {
                    piece.push(character)
                }
                _ => pieces.push((font, character.into())),
            }
        }
        Ok(pieces)
    }

    /// Adds the plainest font of the machine that has a character, and gives its index.
    fn load_installed(&mut self, character: char) -> Option<usize> {
        let installed = self.installed.get_or_insert_with(|| {
            let mut installed = fontdb::Database::new();
            installed.load_system_fonts();
            installed
        });
        let mut faces = Vec::from_iter(installed.faces());
        faces.sort_by_key(|face| {
            let (name, plain) = (&face.post_script_name, fontdb::Weight::NORMAL.0);
            let is_slanted = face.style != fontdb::Style::Normal;
            (is_slanted, face.weight.0.abs_diff(plain), !name.contains("Sans"), name)
        });
        let load = |data: &[u8], index| {
            let face = ttf_parser::Face::parse(data, index).ok()?;
            // The few fonts that get this far are needed until the program ends.
            can_print(&face, character).then(|| Font::new(data.to_vec().leak(), index))?
        };
        self.list.push(faces.iter().find_map(|face| installed.with_face_data(face.id, load)?)?);
        Some(self.list.len() - 1)
    }
}

/// Whether a font has an outline for a character, which coloured ones lack, and may be embedded.
fn can_print(face: &ttf_parser::Face, character: char) -> bool {
    let has_outline = |glyph| character.is_whitespace() || face.glyph_bounding_box(glyph).is_some();
    face.glyph_index(character).is_some_and(has_outline)
        && (face.tables().glyf.is_some() || face.tables().cff.is_some())
        && face.permissions() != Some(Permissions::Restricted)
        && face.is_subsetting_allowed()
}

/// The stretches that run in one direction, in the order in which they are seen.
fn stretches_from_left(text: &str) -> Vec<(&str, Direction)> {
    if text.is_empty() {
        return Vec::new();
    }
    let (levels, ranges) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let direction = |start: usize| {
        if levels[start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight }
    };
    ranges.into_iter().map(|range| (&text[range.clone()], direction(range.start))).collect()
}

impl Font {
    fn new(data: &'static [u8], index: u32) -> Option<Self> {
        let face = Face::from_slice(data, index)?;
        Some(Self { data, index, face, codes: GlyphRemapper::new(), texts: BTreeMap::new() })
    }

    /// A length in the font's own units.
    pub fn share(&self, units: impl Into<f64>) -> f64 {
        units.into() / f64::from(self.face.units_per_em())
    }

    pub fn width_of(&self, glyph: u16) -> f64 {
        self.share(self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0))
    }

    /// `font` is its own index in the list.
    fn add_to(&mut self, line: &mut Line, font: usize, text: &str, direction: Direction) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        let shaped = rustybuzz::shape(&self.face, &[], buffer);
        let starts = Vec::from_iter(shaped.glyph_infos().iter().map(|info| info.cluster as usize));
        // Where the next glyph would stand without kerning; `None` before the first.
        let mut natural: Option<Point> = None;
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let (glyph, start) = (info.glyph_id as u16, info.cluster as usize);
            let end =
                starts.iter().copied().filter(|&other| other > start).fold(text.len(), usize::min);
            let code = self.codes.remap(glyph);
            self.texts.entry(code).or_insert_with(|| text[start..end].into());

            let at = Point::new(
                line.width + self.share(position.x_offset),
                self.share(position.y_offset),
            );
            match line.runs.last_mut().zip(natural.filter(|natural| natural.y == at.y)) {
                Some((run, natural)) => run.glyphs.push(Glyph { code, kerning: at.x - natural.x }),
                None => line.runs.push(Run {
                    font,
                    start: at,
                    glyphs: vec![Glyph { code, kerning: 0.0 }],
                }),
            }
            natural = Some(at.shifted(self.width_of(glyph), 0.0));
            line.width += self.share(position.x_advance);
        }
    }
}
