//! A jigsaw's regions, which replace the sections.

use crate::sudoku::rules::motif::{Motif, pieces};
use crate::sudoku::rules::motion::Motion;
use crate::sudoku::rules::rule::{Meaning, Reading};
use crate::sudoku::rules::words::Words;
use crate::sudoku::rules::{Constraint, Kind, Misfit, Scene, Word, sketch};
use crate::sudoku::{Cell, Shape, UnitKind};

pub static KIND: Kind = Kind {
    usage: "regions SYMBOLS",
    title: "Jigsaw region",
    summary: "a symbol for each cell; those with the same one replace a section",
    read,
    sketch,
    blank: None,
};

struct Regions {
    shape: Shape,
    /// For each cell. Regions are numbered in the order in which they first appear.
    indexes: Vec<u8>,
}

fn read(words: &mut Words) -> Reading {
    let (map, size) = (words.map()?, words.shape.size());
    let mut symbols: Vec<char> = Vec::new();
    for &symbol in &map {
        if !symbols.contains(&symbol) {
            symbols.push(symbol);
        }
    }
    // The count that is furthest off is most likely the slip, such as a symbol that occurs once.
    let counts =
        symbols.iter().map(|&symbol| (symbol, map.iter().filter(|&&s| s == symbol).count()));
    if let Some((symbol, count)) = counts.max_by_key(|&(_, count)| (count.abs_diff(size), count))
        && count != size
    {
        return Err(words.on_last(Misfit::RegionSize { symbol, size, count }));
    }
    let index_of = |symbol| symbols.iter().take_while(|&other| other != symbol).count() as u8;
    Ok(Box::new(Regions { shape: words.shape, indexes: map.iter().map(index_of).collect() }))
}

/// The picked cells become the region that has most of them, and swap with its other cells. So
/// every region keeps its size, and one that was picked earlier stays as it is.
fn sketch(cells: &[Cell], scene: &Scene) -> Vec<Vec<Word>> {
    let shape = scene.shape;
    let shared_with = |unit| cells.iter().filter(|&&cell| scene.section_of(cell) == unit).count();
    let region = shape.units_of_kind(UnitKind::Section).max_by_key(|&unit| shared_with(unit));
    let Some(region) = region else { return Vec::new() };
    if cells.len() != shape.size() {
        return Vec::new();
    }
    let mut map = match scene.rules.words_of(KIND.keyword()).first() {
        Some([Word::Map(map)]) => map.clone(),
        _ => shape
            .cells()
            .map(|cell| char::from(b'a' + scene.section_of(cell).index() as u8))
            .collect(),
    };
    let mut leaving: Vec<Cell> = scene.cells_of(region);
    leaving.retain(|cell| !cells.contains(cell));
    let joining = cells.iter().filter(|&&cell| scene.section_of(cell) != region);
    for (&joins, leaves) in joining.zip(&leaving) {
        map.swap(shape.index(joins), shape.index(*leaves));
    }
    sketch::only_if(!leaving.is_empty(), || vec![Word::Map(map)])
}

impl Meaning for Regions {
    fn name(&self) -> String {
        "the map of regions".into()
    }

    fn demand(&self) -> String {
        "no digit may repeat in a region".into()
    }

    fn constraints(&self, scene: &Scene) -> Vec<Constraint> {
        if self.gives_sections(scene) {
            return Vec::new();
        }
        self.each().map(|cells| Constraint::distinct(&cells)).collect()
    }

    fn motifs(&self, scene: &Scene) -> Vec<Motif> {
        if self.gives_sections(scene) {
            self.each().map(Motif::Region).collect()
        } else {
            self.each().map(|cells| Motif::Cage { cells, number: None }).collect()
        }
    }

    fn stays_whole(&self, motion: &Motion) -> bool {
        let is_connected = |cells: &[Cell]| pieces(cells).len() == 1;
        self.each().all(|cells| !is_connected(&cells) || is_connected(&motion.cells(&cells)))
    }

    fn regions(&self) -> Option<&[u8]> {
        Some(&self.indexes)
    }
}

impl Regions {
    /// Only a grid's first map gives its sections. An attempt may have a second of its own.
    fn gives_sections(&self, scene: &Scene) -> bool {
        let is_section = |(cell, &index)| scene.section_of(cell).index() == usize::from(index);
        scene.is_jigsaw() && self.shape.cells().zip(&self.indexes).all(is_section)
    }

    fn each(&self) -> impl Iterator<Item = Vec<Cell>> {
        let is_in = |region, cell| usize::from(self.indexes[self.shape.index(cell)]) == region;
        (0..self.shape.size())
            .map(move |region| self.shape.cells().filter(|&cell| is_in(region, cell)).collect())
    }
}
