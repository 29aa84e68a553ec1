//! References as names in code: definitions, uses, renaming and links.

use super::Refusal;
use super::references::{self, WrittenReference};
use crate::analysis::{DocumentId, Place, Workspace};
use crate::syntax::{Edit, Span, Target, is_name};

#[derive(Clone, Copy)]
pub struct Location {
    pub document: DocumentId,
    pub span: Span,
}

/// A name where it is written, and what it names.
pub struct Name {
    pub span: Span,
    pub place: Place,
}

/// A reference that leads to another file.
pub struct Link {
    pub span: Span,
    pub file: DocumentId,
}

/// The name of the entry at a place, or else its first row.
pub fn location(workspace: &Workspace, place: Place) -> Location {
    let document = workspace.document(place.document);
    let span = document.block(place.block).anchor(place.grid).shifted(document.start(place.block));
    Location { document: place.document, span }
}

fn reference_at(
    workspace: &Workspace,
    id: DocumentId,
    offset: usize,
) -> Option<WrittenReference<'_>> {
    let entry = workspace.entry_at(id, offset)?;
    let mut references = workspace.document(id).block(entry.place.block).references();
    let (reference, referent) =
        references.find(|(reference, _)| reference.span.touches(offset - entry.start))?;
    Some(WrittenReference { document: id, reference, referent, block_start: entry.start })
}

/// What the reference at an offset means.
pub fn definition(workspace: &Workspace, id: DocumentId, offset: usize) -> Option<Place> {
    reference_at(workspace, id, offset)?.place(workspace)
}

/// The entry that a reference at the offset means, or else the one there.
pub fn subject(workspace: &Workspace, id: DocumentId, offset: usize) -> Option<Place> {
    definition(workspace, id, offset).or_else(|| Some(workspace.entry_at(id, offset)?.place))
}

/// The name at an offset, in a name line or a reference.
pub fn name_at(workspace: &Workspace, id: DocumentId, offset: usize) -> Option<Name> {
    if let Some(written) = reference_at(workspace, id, offset)
        && let Some(place) = written.place(workspace)
    {
        return Some(Name { span: spelled_name(workspace, &written, place)?, place });
    }
    let entry = workspace.entry_at(id, offset)?;
    let span = entry.in_document(entry.block.head().name.as_ref()?.span);
    // The brackets count too.
    (span.distance(offset) <= 1).then_some(Name { span, place: entry.place })
}

/// Where a reference spells the name of the place that it means, if it does.
fn spelled_name(workspace: &Workspace, written: &WrittenReference, place: Place) -> Option<Span> {
    let name = workspace.document(place.document).block(place.block).name()?;
    let is_spelled = matches!(&written.reference.target, Some(Target::Name(own)) if own == name);
    is_spelled.then(|| written.reference.target_span.shifted(written.block_start))
}

fn references_to<'a>(
    workspace: &'a Workspace,
    documents: &[DocumentId],
    place: Place,
) -> impl Iterator<Item = WrittenReference<'a>> + use<'a> {
    let all = references::written_in(workspace, documents).into_iter();
    all.filter(move |written| written.place(workspace) == Some(place))
}

/// Each reference to a place in these documents. The files that they refer to must be loaded.
pub fn uses(workspace: &Workspace, documents: &[DocumentId], place: Place) -> Vec<Location> {
    let location =
        |written: WrittenReference| Location { document: written.document, span: written.span() };
    references_to(workspace, documents, place).map(location).collect()
}

/// Gives the entry at a place another name, and the references that spell its name too.
pub fn rename(
    workspace: &Workspace,
    documents: &[DocumentId],
    place: Place,
    name: &str,
) -> Result<Vec<(DocumentId, Edit)>, Refusal> {
    if !is_name(name) {
        return Err(Refusal::BadName(name.into()));
    }
    let owner = workspace.document(place.document).find(&Target::Name(name.into()));
    if owner.is_some_and(|owner| owner.block != place.block) {
        return Err(Refusal::NameTaken(name.into()));
    }
    let mut edits = vec![(place.document, Edit::new(location(workspace, place).span, name))];
    for written in references_to(workspace, documents, place) {
        if let Some(span) = spelled_name(workspace, &written, place) {
            edits.push((written.document, Edit::new(span, name)));
        }
    }
    Ok(edits)
}

pub fn links(workspace: &Workspace, id: DocumentId) -> Vec<Link> {
    let link = |written: WrittenReference| {
        let place = written.place(workspace)?;
        (place.document != id).then(|| Link { span: written.span(), file: place.document })
    };
    references::written_in(workspace, &[id]).into_iter().filter_map(link).collect()
}
