//! What changes a workspace: opening, editing and closing documents, and files on disk.
//!
//! Each change drops only the results that depend on what it touched. [`Workspace::settle`] then
//! computes those again.

use super::Workspace;
use super::evaluation::{Evaluation, recipe_at};
use super::keys::BlockKey;
use super::loading::Allowance;
use super::resolve::Origin;
use super::source::{FileRequest, LoadedFile, Source};
use crate::analysis::document::join;
use crate::analysis::program::Program;
use crate::analysis::{Document, DocumentId, FileError, LinkError, Links, ReferenceError};
use crate::sudoku::Budget;
use crate::syntax::{Block, Edit, Reference, Referent, Step};
use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// Documents.
impl Workspace {
    /// With a `path`, the document stands in for that file until it is closed.
    pub fn open(
        &mut self,
        document: Document,
        folder: Option<&Path>,
        path: Option<&Path>,
    ) -> DocumentId {
        let id = self.sources.insert(Source {
            document: Arc::new(document),
            folder: folder.map(Arc::from),
            identity: None,
            spelling: None,
            is_open: true,
            wants_redundant: false,
        });
        self.agenda.update(id, self.sources.document(id));
        self.add_links(id, 0..self.document(id).block_count());
        self.set_path(id, path);
        id
    }

    pub fn close(&mut self, id: DocumentId) {
        self.set_path(id, None);
        self.cache.remove_document(id);
        self.agenda.remove(id);
        self.sources.remove(id);
    }

    /// Follows a document whose file was renamed.
    pub fn move_to(&mut self, id: DocumentId, path: &Path) {
        self.sources.source_mut(id).folder = path.parent().map(Arc::from);
        self.set_path(id, Some(path));
        self.cache.invalidate_document(id);
    }

    /// Each edit is to the text that the one before it left, and lies on character boundaries.
    pub fn edit(&mut self, id: DocumentId, edits: impl IntoIterator<Item = Edit>) {
        let mut edits = edits.into_iter().peekable();
        let mut is_structural = false;
        while let Some(mut edit) = edits.next() {
            while edits.next_if(|next| join(self.document(id), &mut edit, next)).is_some() {}
            let splice = self.change_document(id, |document| document.edit(&edit));
            for block in splice.removed {
                self.cache.remove(BlockKey { document: id, block });
            }
            self.add_links(id, splice.added);
            is_structural |= splice.is_structural;
        }
        if is_structural {
            self.cache.invalidate_document(id);
            self.invalidate_references_to(id);
        }
    }

    /// Whether verdicts include the clues that a puzzle doesn't need, which takes far longer.
    pub fn want_redundant_clues(&mut self, id: DocumentId, wanted: bool) {
        let was_wanted =
            std::mem::replace(&mut self.sources.source_mut(id).wants_redundant, wanted);
        if wanted && !was_wanted {
            self.change_document(id, |document| {
                (0..document.block_count()).for_each(|index| document.doubt_verdicts(index));
            });
        }
    }

    /// The only way to change a document, so that the agenda can't miss one.
    pub(super) fn change_document<T>(
        &mut self,
        id: DocumentId,
        change: impl FnOnce(&mut Document) -> T,
    ) -> T {
        let document = Arc::make_mut(&mut self.sources.source_mut(id).document);
        let result = change(document);
        self.agenda.update(id, document);
        result
    }

    fn add_links(&mut self, id: DocumentId, blocks: Range<usize>) {
        let document = self.sources.document(id);
        let linked = blocks.filter(|&index| document.block(index).is_linked());
        self.cache.add(id, linked.map(|index| document.id(index)));
    }

    fn set_path(&mut self, id: DocumentId, path: Option<&Path>) {
        self.invalidate_references_to(id);
        self.sources.detach(id);
        self.sources.source_mut(id).spelling = path.map(Path::to_owned);
        if let Some(path) = path {
            self.sources.attach(id, self.loader.files.identity(path));
            self.invalidate_references_to(id);
        }
    }

    fn invalidate_references_to(&mut self, id: DocumentId) {
        let Some(identity) = &self.sources.source(id).identity else { return };
        for spelling in self.sources.spellings_of(identity) {
            self.cache.invalidate_path(spelling.clone());
        }
    }
}

/// Links.
impl Workspace {
    /// Brings the links of the open documents up to date. With a quick budget, long searches
    /// are left as jobs and large files as requests.
    pub fn settle(&mut self, budget: Budget) {
        let mut allowance =
            if budget.is_quick() { Allowance::prompt() } else { Allowance::unlimited() };
        self.read_wanted_files(&mut allowance);
        while let Some(key) = self.cache.next_unsettled() {
            self.settle_block(key, budget, &mut allowance);
        }
        if let Some(used) = self.cache.sweep() {
            let unused: Vec<Arc<Path>> = self
                .sources
                .all_spellings()
                .filter(|&path| !used.contains(path))
                .cloned()
                .collect();
            for path in unused {
                self.sources.unlink(&path);
                self.toggled_paths.push(path);
            }
        }
    }

    /// Gives the attempts and recipes of a document their rules. Unlike [`Self::settle`], this
    /// computes nothing if they lead to classic puzzles only.
    pub fn pass_on_rules(&mut self, id: DocumentId) {
        let document = self.sources.source(id).document.clone();
        let heirs = || document.blocks().filter(|block| block.is_heir());
        let givens: Vec<Reference> = heirs().filter_map(Block::givens_reference).collect();
        let references = heirs().flat_map(Block::references);
        self.load_for(
            &self.origin(id),
            references.chain(givens.iter().map(|givens| (givens, Referent::Grid))),
        );
        let has_rules = |document: &Document| document.blocks().any(Block::states_rules);
        if heirs().next().is_some() && self.sources.documents().any(has_rules) {
            self.settle(Budget::FULL);
        }
    }

    fn settle_block(&mut self, key: BlockKey, budget: Budget, allowance: &mut Allowance) {
        let evaluate = |workspace: &Self| {
            let mut evaluation = Evaluation::new(&workspace.sources, &workspace.cache, budget);
            (Arc::new(evaluation.links(key)), evaluation.findings)
        };
        let index = self
            .document(key.document)
            .index_of(key.block)
            .expect("a block that is gone is not unsettled");
        let (mut links, mut findings) = evaluate(self);
        if findings.lacks_files {
            let block = self.document(key.document).block(index).clone();
            let implied = block.givens_reference();
            let references =
                block.references().chain(implied.iter().map(|givens| (givens, Referent::Grid)));
            self.load_deeply(&self.origin(key.document), references, allowance);
            (links, findings) = evaluate(self);
        }
        let old = self.cache.settle(key, links.clone(), findings);
        self.change_document(key.document, |document| {
            document.outdate_tally(index);
            document.inherit(index, &links.heritage);
            // Which digits are wrong depends on the givens.
            if links.givens() != old.as_deref().and_then(Links::givens) {
                document.doubt_verdicts(index);
            }
        });
    }
}

/// Files.
impl Workspace {
    /// The open document for a path, or else its file, however long reading that takes.
    pub fn load(&mut self, path: &Path) -> Result<DocumentId, FileError> {
        if self.sources.at(path).is_none() {
            self.load_within(&path.into(), &mut Allowance::unlimited());
        }
        self.sources.at(path).unwrap_or(Err(FileError::Missing))
    }

    /// Loads the files that the references of a document lead to.
    pub fn load_references_of(&mut self, id: DocumentId) {
        let (origin, document) = (self.origin(id), self.sources.source(id).document.clone());
        for index in self.linked_blocks(id) {
            for (reference, referent) in document.block(index).references() {
                self.load_one(&origin, reference, referent, &mut Allowance::unlimited());
            }
        }
    }

    /// Resolves steps that are written in no document, after loading the files that they need.
    pub fn load_program(
        &mut self,
        origin: &Origin,
        steps: &[Step],
        budget: Budget,
    ) -> Result<Program, LinkError> {
        self.load_for(origin, steps.iter().filter_map(Step::reference));
        self.program(origin, steps, budget)
    }

    /// Loads the files that references lead to, and those that the recipes there need.
    pub fn load_for<'r>(
        &mut self,
        origin: &Origin,
        references: impl Iterator<Item = (&'r Reference, Referent)>,
    ) {
        self.load_deeply(origin, references, &mut Allowance::unlimited());
    }

    fn load_deeply<'r>(
        &mut self,
        origin: &Origin,
        references: impl Iterator<Item = (&'r Reference, Referent)>,
        allowance: &mut Allowance,
    ) {
        let mut unfollowed: Vec<(Origin, Reference, Referent)> = references
            .map(|(reference, referent)| (origin.clone(), reference.clone(), referent))
            .collect();
        let (mut visited, mut attempts) = (HashSet::new(), HashSet::new());
        while let Some((origin, reference, referent)) = unfollowed.pop() {
            self.load_one(&origin, &reference, referent, allowance);
            let Ok(place) = self.resolve(&origin, &reference, referent) else { continue };
            let Some((key, script)) = recipe_at(&self.sources, place) else {
                // An attempt has the rules of its givens.
                let givens = self.document(place.document).block(place.block).givens_reference();
                if let Some(givens) = givens
                    && attempts.insert(place)
                {
                    unfollowed.push((self.origin(place.document), givens, Referent::Grid));
                }
                continue;
            };
            let has_value = self.cache.recipe(key).is_some_and(|recipe| recipe.result.is_ok());
            if !has_value && visited.insert(key) {
                let origin = self.origin(place.document);
                let needs = script.references();
                unfollowed.extend(
                    needs.map(|(needed, referent)| (origin.clone(), needed.clone(), referent)),
                );
            }
        }
    }

    fn load_one(
        &mut self,
        origin: &Origin,
        reference: &Reference,
        referent: Referent,
        allowance: &mut Allowance,
    ) {
        if let Err(ReferenceError::NotLoaded(path)) = self.resolve(origin, reference, referent) {
            self.load_within(&path, allowance);
        }
    }

    fn load_within(&mut self, path: &Arc<Path>, allowance: &mut Allowance) {
        if !self.uses_path(path) {
            self.toggled_paths.push(path.clone());
        }
        self.loader.load(&mut self.sources, path, allowance);
        self.invalidate_changed_paths();
    }

    /// Looks whether a path that references use leads to something else now.
    pub fn refresh_path(&mut self, path: &Arc<Path>) {
        if self.uses_path(path) {
            self.loader.refresh(&mut self.sources, path);
            self.invalidate_changed_paths();
        }
    }

    pub fn refresh_all_paths(&mut self) {
        for path in self.sources.all_spellings().cloned().collect::<Vec<_>>() {
            self.refresh_path(&path);
        }
    }

    /// Reads the files that are new or have changed, however long that takes.
    pub fn read_all_wanted_files(&mut self) {
        self.read_wanted_files(&mut Allowance::unlimited());
    }

    fn read_wanted_files(&mut self, allowance: &mut Allowance) {
        self.loader.read_wanted(&mut self.sources, allowance);
        self.invalidate_changed_paths();
    }

    /// The files that are too much to read at once. Each must come back to [`Self::add_file`].
    pub fn take_file_requests(&mut self) -> Vec<FileRequest> {
        self.loader.hand_out()
    }

    pub fn add_file(&mut self, file: LoadedFile) {
        self.loader.add(&mut self.sources, file);
        self.invalidate_changed_paths();
    }

    /// The paths for which [`Self::uses_path`] may have changed since the last call.
    pub fn take_toggled_paths(&mut self) -> Vec<Arc<Path>> {
        std::mem::take(&mut self.toggled_paths)
    }

    fn invalidate_changed_paths(&mut self) {
        for path in self.loader.changed.drain(..) {
            self.cache.invalidate_path(path);
        }
    }
}
