//! References as names in code: definitions, uses, renaming and links.

use crate::analysis::{DocumentId, Place, Workspace, files};
use crate::syntax::{Block, Edit, Reference, Span, Step, Target, is_name, quoted};
use std::path::PathBuf;

pub type Location = (DocumentId, Span);

/// Each reference of a block, with whether it should name a cell map.
fn references(block: &Block) -> impl Iterator<Item = (&Reference, bool)> {
    let steps = block.scripts().flat_map(|script| &script.steps);
    let in_steps =
        steps.filter_map(|(step, _)| Some((step.reference()?.0, matches!(step, Step::Map(_)))));
    in_steps.chain(block.head().givens.iter().map(|reference| (reference, false)))
}

/// A reference, and the block that it stands in.
pub struct WrittenReference {
    pub document: DocumentId,
    pub block_start: usize,
    pub reference: Reference,
    pub wants_map: bool,
}

pub fn written_references(
    workspace: &Workspace,
    documents: &[DocumentId],
) -> Vec<WrittenReference> {
    let mut found = Vec::new();
    for &id in documents {
        let document = workspace.document(id);
        for index in workspace.linked_blocks(id) {
            found.extend(references(document.block(index)).map(|(reference, wants_map)| {
                WrittenReference {
                    document: id,
                    block_start: document.start(index),
                    reference: reference.clone(),
                    wants_map,
                }
            }));
        }
    }
    found
}

pub fn location(workspace: &Workspace, place: Place) -> Location {
    let document = workspace.document(place.document);
    (
        place.document,
        document.block(place.block).anchor(place.grid).shifted(document.start(place.block)),
    )
}

/// What the reference at an offset means, and the span of the name in it, if it has one.
pub fn referred(
    workspace: &mut Workspace,
    id: DocumentId,
    offset: usize,
) -> Option<(Place, Option<Span>)> {
    let entry = workspace.entry_at(id, offset)?;
    let (reference, wants_map) = references(&entry.block)
        .find(|(reference, _)| reference.span.touches(offset - entry.start))?;
    let place = workspace.resolve(id, reference, wants_map).ok()?;
    Some((place, name_span(workspace, reference, place).map(|span| span.shifted(entry.start))))
}

/// Where a reference spells the name of the place that it means.
fn name_span(workspace: &Workspace, reference: &Reference, place: Place) -> Option<Span> {
    let name = workspace.document(place.document).block(place.block).name()?;
    matches!(&reference.target, Some(Target::Name(written)) if written == name)
        .then_some(reference.target_span)
}

/// The entry that a reference at the offset means, or else the one there.
pub fn subject(workspace: &mut Workspace, id: DocumentId, offset: usize) -> Option<Place> {
    referred(workspace, id, offset)
        .map(|(place, _)| place)
        .or_else(|| Some(workspace.entry_at(id, offset)?.place))
}

/// The name at an offset, in a name line or a reference, and what it names.
pub fn name_at(workspace: &mut Workspace, id: DocumentId, offset: usize) -> Option<(Place, Span)> {
    if let Some((place, span)) = referred(workspace, id, offset) {
        return Some((place, span?));
    }
    let entry = workspace.entry_at(id, offset)?;
    let span = entry.block.head().name.as_ref()?.span.shifted(entry.start);
    (span.distance(offset) <= 1).then_some((entry.place, span))
}

/// The sudoku files below these folders whose text has `needle`. This reads the disk and
/// needs no workspace, so it can run while others use that.
pub fn files_with(folders: &[PathBuf], needle: &str, most_visited: usize) -> Vec<PathBuf> {
    let paths = folders.iter().flat_map(|folder| files::walk(folder, most_visited)).flatten();
    paths.filter(|path| files::read(path).is_ok_and(|text| text.contains(needle))).collect()
}

/// Each reference to a place: where it is, and where it spells the name.
pub fn uses(
    workspace: &mut Workspace,
    documents: &[DocumentId],
    place: Place,
) -> Vec<(Location, Option<Span>)> {
    let mut found = Vec::new();
    for written in written_references(workspace, documents) {
        let WrittenReference { document, block_start, reference, wants_map } = written;
        if workspace.resolve(document, &reference, wants_map) == Ok(place) {
            let name =
                name_span(workspace, &reference, place).map(|span| span.shifted(block_start));
            found.push(((document, reference.span.shifted(block_start)), name));
        }
    }
    found
}

pub fn rename(
    workspace: &mut Workspace,
    documents: &[DocumentId],
    place: Place,
    name: &str,
) -> Result<Vec<(DocumentId, Edit)>, String> {
    if !is_name(name) {
        return Err(format!(
            "{} is no name: one starts with a letter or _, and goes on with letters, digits, _ and -",
            quoted(name)
        ));
    }
    if workspace
        .document(place.document)
        .find(&Target::Name(name.into()))
        .is_some_and(|(block, _)| block != place.block)
    {
        return Err(format!("the name {} is taken", quoted(name)));
    }
    let spelled = uses(workspace, documents, place)
        .into_iter()
        .filter_map(|((id, _), span)| Some((id, span?)));
    Ok([location(workspace, place)]
        .into_iter()
        .chain(spelled)
        .map(|(id, span)| (id, Edit::new(span, name)))
        .collect())
}

/// The references that lead to other files, each with the place there.
pub fn links(workspace: &mut Workspace, id: DocumentId) -> Vec<(Span, Location)> {
    let mut links = Vec::new();
    for WrittenReference { block_start, reference, wants_map, .. } in
        written_references(workspace, &[id])
    {
        if let Ok(place) = workspace.resolve(id, &reference, wants_map)
            && place.document != id
        {
            links.push((reference.span.shifted(block_start), location(workspace, place)));
        }
    }
    links
}
