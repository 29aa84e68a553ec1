//! Which module of `src` uses which, with re-exports followed to where an item is defined.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::Visit;
use syn::{Item, UseTree};

/// A module by its path from the crate's root, or a path as it is written.
pub type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    /// What each imported name stands for.
    imports: BTreeMap<String, Segments>,
    /// Every path that it imports or spells out.
    paths: Vec<Segments>,
}

pub struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    /// Leaves out the modules of tests, which may use anything.
    pub fn read(source: &Path) -> Self {
        let mut modules = BTreeMap::new();
        let mut unread = vec![Segments::new()];
        while let Some(name) = unread.pop() {
            let stem = source.join(name.join("/"));
            let files = [stem.join("mod.rs"), stem.join("lib.rs"), stem.with_extension("rs")];
            let text = files.iter().find_map(|file| std::fs::read_to_string(file).ok()).unwrap();
            let mut module = Module::default();
            for item in syn::parse_file(&text).unwrap().items {
                match &item {
                    Item::Mod(child) if is_for_tests(child) => {}
                    Item::Mod(child) if child.content.is_none() => {
                        unread.push([name.clone(), vec![child.ident.to_string()]].concat());
                    }
                    _ => module.visit_item(&item),
                }
            }
            modules.insert(name, module);
        }
        Self(modules)
    }

    /// Each module, with one that defines something that it uses.
    pub fn uses(&self) -> BTreeSet<(Segments, Segments)> {
        let mut uses = BTreeSet::new();
        for (name, module) in &self.0 {
            uses.extend(
                module
                    .paths
                    .iter()
                    .filter_map(|path| Some((name.clone(), self.definer(name, path)?))),
            );
        }
        uses
    }

    /// `None` for what is outside the crate.
    fn definer(&self, user: &Segments, path: &[String]) -> Option<Segments> {
        let mut module = user.clone();
        for (index, segment) in path.iter().enumerate() {
            let child = [module.clone(), vec![segment.clone()]].concat();
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => module.truncate(module.len() - 1),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ => {
                    return match self.0[&module].imports.get(segment) {
                        // As in `use thiserror::Error`, or `use tower_lsp::jsonrpc::{self}`.
                        Some(import) if import[0] == *segment => None,
                        Some(import) => {
                            self.definer(&module, &[import, &path[index + 1..]].concat())
                        }
                        None => (index > 0).then_some(module),
                    };
                }
            }
        }
        Some(module)
    }
}

fn is_for_tests(module: &syn::ItemMod) -> bool {
    let mut lists = module.attrs.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Module {
    fn import(&mut self, mut path: Segments, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(outer) => {
                path.push(outer.ident.to_string());
                return self.import(path, &outer.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(renamed) => (&renamed.ident, Some(renamed.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        self.imports.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(Segments::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single name is a local one, or is imported.
        if path.segments.len() > 1 {
            self.paths
                .push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    /// `pub(in …)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
