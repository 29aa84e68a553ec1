//! Where the settings of documents come from: each folder's `sudoku.toml`, and the editor.

use super::client::Client;
use crate::analysis::DocumentId;
use crate::disk::Disk;
use crate::features::settings::{self, Complaint, Settings};
use serde_json::Value;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

#[derive(Default)]
pub struct Configuration {
    /// The `initializationOptions`, which count whenever the editor has no settings.
    pub initial: Value,
    pub editor: Value,
    /// Those that open documents are in.
    folders: HashMap<Arc<Path>, Folder>,
    /// The folders that have come or gone since this was last emptied.
    pub toggled_folders: Vec<Arc<Path>>,
    /// Each is shown once.
    complaints: HashSet<String>,
}

#[derive(Default)]
struct Folder {
    /// `None` until its `sudoku.toml` is read.
    settings: Option<Settings>,
    documents: BTreeSet<DocumentId>,
}

impl Configuration {
    pub fn has_folder(&self, folder: &Path) -> bool {
        self.folders.contains_key(folder)
    }

    pub fn folders(&self) -> Vec<Arc<Path>> {
        self.folders.keys().cloned().collect()
    }

    pub fn enter(&mut self, folder: Arc<Path>, id: DocumentId) {
        if !self.has_folder(&folder) {
            self.toggled_folders.push(folder.clone());
        }
        self.folders.entry(folder).or_default().documents.insert(id);
    }

    pub fn leave(&mut self, folder: Arc<Path>, id: DocumentId) {
        let Some(Folder { documents, .. }) = self.folders.get_mut(&folder) else { return };
        documents.remove(&id);
        if documents.is_empty() {
            self.folders.remove(&folder);
            self.toggled_folders.push(folder);
        }
    }

    /// Reads a folder's settings again, and gives its documents if they have changed.
    pub fn reread(&mut self, folder: &Path, client: &Client) -> Vec<DocumentId> {
        let Some(known) = self.folders.get_mut(folder) else { return Vec::new() };
        let (settings, complaints) = Settings::for_folder(&Disk, folder);
        let has_changed = known.settings.as_ref() != Some(&settings);
        known.settings = Some(settings);
        let changed =
            if has_changed { known.documents.iter().copied().collect() } else { Vec::new() };
        self.show(complaints, client);
        changed
    }

    /// The settings of a document that has entered this folder, or has none.
    pub fn settings_in(&mut self, folder: Option<&Path>, client: &Client) -> Settings {
        let mut settings = Settings::default();
        if let Some(folder) = folder {
            if self.folders.get(folder).is_some_and(|known| known.settings.is_none()) {
                self.reread(folder, client);
            }
            settings = self
                .folders
                .get(folder)
                .and_then(|known| known.settings.clone())
                .unwrap_or_default();
        }
        let complaints = settings.merge_from_editor(&self.editor);
        self.show(complaints, client);
        settings
    }

    fn show(&mut self, complaints: Vec<Complaint>, client: &Client) {
        for complaint in complaints {
            let message = format!("sudoku-ls: {complaint}");
            if self.complaints.insert(message.clone()) {
                client.warn(message);
            }
        }
    }
}

/// Our part of the settings that an editor sends, which may be those of all its servers.
/// That is the section `sudoku`, or else the whole if it has any key of ours.
pub fn own_part(settings: &Value) -> Option<Value> {
    let mut table = settings.as_object()?.clone();
    if table.keys().any(|key| settings::is_in_section(key)) {
        table.retain(|key, _| settings::is_in_section(key) || Settings::knows(key));
    } else if !table.keys().any(|key| Settings::knows(key)) {
        return None;
    }
    Some(table.into())
}
