//! The objects of a PDF: its pages, and the resources that they share.

use super::canvas::{WASH, font_name, number};
use super::embedding::{compressed, embed};
use super::fonts::Fonts;
use crate::cli::error::Result;
use crate::sudoku::rules::drawing::Point;
use crate::syntax::paper::WASH_OPACITY;
use pdf_writer::writers::Resources;
use pdf_writer::{Name, Pdf, Rect, Ref, TextStr};

pub struct Document {
    pdf: Pdf,
    next_id: Ref,
    bounds: Rect,
    tree: Ref,
    resources: Ref,
    pages: Vec<Ref>,
}

impl Document {
    pub fn new(page_size: Point) -> Self {
        let mut next_id = Ref::new(1);
        let (tree, resources) = (next_id.bump(), next_id.bump());
        let bounds = Rect::new(0.0, 0.0, number(page_size.x), number(page_size.y));
        Self { pdf: Pdf::new(), next_id, bounds, tree, resources, pages: Vec::new() }
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn add_page(&mut self, drawing: &[u8]) {
        let (page, contents) = (self.next_id.bump(), self.next_id.bump());
        compressed(&mut self.pdf, contents, drawing, |_| ());
        self.pdf
            .page(page)
            .parent(self.tree)
            .media_box(self.bounds)
            .trim_box(self.bounds)
            .contents(contents)
            .pair(Name(b"Resources"), self.resources);
        self.pages.push(page);
    }

    /// It has no date, so the same puzzles give the same file.
    pub fn finish(self, title: Option<&str>, fonts: &Fonts) -> Result<Vec<u8>> {
        let Self { mut pdf, mut next_id, tree, resources, pages, .. } = self;
        let mut embedded = Vec::new();
        for (index, font) in
            fonts.list.iter().enumerate().filter(|(_, font)| !font.texts.is_empty())
        {
            embedded.push((font_name(index), embed(font, &mut pdf, &mut next_id)?));
        }
        let (wash, opacity) = (next_id.bump(), number(WASH_OPACITY));
        pdf.ext_graphics(wash).non_stroking_alpha(opacity).stroking_alpha(opacity);
        let mut shared: Resources = pdf.indirect(resources).start();
        shared.fonts().pairs(embedded.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        shared.ext_g_states().pair(WASH, wash);
        drop(shared);

        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.catalog(next_id.bump()).pages(tree);
        pdf.document_info(next_id.bump())
            .title(TextStr(title.unwrap_or("Sudoku")))
            .producer(TextStr("sudoku-ls"));
        Ok(pdf.finish())
    }
}
