//! Puts the glyphs that a booklet uses into its file, so that it prints without any font installed.

use super::canvas::{GLYPH_UNITS, number};
use super::fonts::Font;
use crate::cli::error::{Error, Result};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str, Stream};
use rustybuzz::ttf_parser::{RawFace, Tag, name_id};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Says that the codes belong to no standard set of characters.
const OWN_CODES: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The format asks for the thickness of stems, though only a missing font would need it.
const USUAL_STEM: f32 = 80.0;
/// The name of a subset starts with so many capitals, which set it apart from other subsets.
const TAG_LENGTH: usize = 6;
/// A low one, since a booklet may have hundreds of pages.
const COMPRESSION_LEVEL: u8 = 3;

/// Writes a stream. `describe` may add to its dictionary.
pub fn compressed(pdf: &mut Pdf, id: Ref, bytes: &[u8], describe: impl FnOnce(&mut Stream)) {
    let deflated = miniz_oxide::deflate::compress_to_vec_zlib(bytes, COMPRESSION_LEVEL);
    describe(pdf.stream(id, &deflated).filter(Filter::FlateDecode));
}

/// Gives the object that pages refer to.
pub fn embed(font: &Font, pdf: &mut Pdf, next_id: &mut Ref) -> Result<Ref> {
    let [whole, glyphs, descriptor, texts, file] = [(); 5].map(|()| next_id.bump());
    let name = subset_name(font);
    let subset = subsetter::subset(font.data, font.index, &font.codes)
        .map_err(|error| Error::BadFont { font: name.clone(), error })?;
    let name = Name(name.as_bytes());
    // A font has its outlines as CFF, which goes in alone, or else as TrueType.
    let cff = RawFace::parse(&subset, 0).ok().and_then(|face| face.table(Tag::from_bytes(b"CFF ")));
    let scaled = |units: i16| number(font.share(units) * GLYPH_UNITS);

    pdf.type0_font(whole)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(texts);

    let mut dictionary = pdf.cid_font(glyphs);
    dictionary.base_font(name).system_info(OWN_CODES).font_descriptor(descriptor);
    match cff {
        Some(_) => dictionary.subtype(CidFontType::Type0),
        None => dictionary.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
    };
    let widths = font.codes.remapped_gids().map(|glyph| number(font.width_of(glyph) * GLYPH_UNITS));
    dictionary.widths().consecutive(0, widths);
    drop(dictionary);

    let (face, bounds) = (&font.face, font.face.global_bounding_box());
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(scaled(face.ascender()))
        .descent(scaled(face.descender()))
        .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
        .stem_v(USUAL_STEM)
        .pair(Name(if cff.is_some() { b"FontFile3" } else { b"FontFile2" }), file);

    compressed(pdf, file, cff.unwrap_or(&subset), |stream| {
        match cff {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), subset.len() as i32),
        };
    });
    compressed(pdf, texts, &texts_of(font), |_| ());
    Ok(whole)
}

fn texts_of(font: &Font) -> Vec<u8> {
    let mut map = UnicodeCmap::new(Name(b"Custom"), OWN_CODES);
    for (&code, text) in &font.texts {
        map.pair_with_multiple(code, text.chars());
    }
    map.finish().into_vec()
}

/// Such as `KQTWBA+DejaVuSans`.
fn subset_name(font: &Font) -> String {
    let mut hasher = DefaultHasher::new();
    font.texts.hash(&mut hasher);
    let letters = hasher.finish().to_be_bytes().map(|byte| char::from(b'A' + byte % 26));
    let names =
        font.face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
    let own = names.filter_map(|name| name.to_string()).next().unwrap_or_else(|| "Font".into());
    format!("{}+{own}", String::from_iter(&letters[..TAG_LENGTH]))
}
