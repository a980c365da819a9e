//! Imports run one way.

use std::collections::BTreeSet;
use std::path::PathBuf;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

use crate::support::project;

const LAYERS: [&str; 6] = ["console", "games", "arcade", "host", "cli", "web"];
const MACHINE: &str = "winit pixels softbuffer memmap2 rustix gilrs gilrs_core rodio alsa x11rb input_linux web_sys js_sys \
                       std::fs std::thread std::time std::process std::env std::net";

/// Every path that a file names outside its tests, with groups and `super` spelled out.
struct Paths {
    module: Vec<String>,
    found: Vec<String>,
}

impl Paths {
    fn of(module: &[String], source: &str) -> Vec<String> {
        let mut paths = Self { module: module.to_vec(), found: Vec::new() };
        paths.visit_file(&syn::parse_file(source).unwrap());
        paths.found
    }

    fn add(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|&part| part == "super").count();
        let base = if ups > 0 { &self.module[..self.module.len() - ups] } else { &[] };
        self.found.push([base, &path[ups..]].concat().join("::"));
    }

    fn add_tree(&mut self, before: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&with(&name.ident)),
            UseTree::Rename(rename) => self.add(&with(&rename.ident)),
            UseTree::Glob(_) => self.add(before),
            UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.add_tree(before, tree))
            }
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) => self.add_tree(&[], &import.tree),
            Item::Mod(inner) if inner.ident == "tests" => {}
            Item::Mod(inner) => {
                self.module.push(inner.ident.to_string());
                visit::visit_item_mod(self, inner);
                self.module.pop();
            }
            other => visit::visit_item(self, other),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // One word alone is a variable, or was imported.
        if path.segments.len() > 1 {
            self.add(&path.segments.iter().map(|part| part.ident.to_string()).collect::<Vec<_>>());
        }
        visit::visit_path(self, path);
    }
}

/// What `module` may not name.
fn forbidden(module: &[String]) -> Vec<String> {
    let height = LAYERS.iter().position(|layer| *layer == module[1]).unwrap();
    let mut names: Vec<_> = LAYERS[height + 1..].iter().map(|up| format!("crate::{up}")).collect();
    if height < LAYERS.iter().position(|&layer| layer == "host").unwrap() {
        names.extend(MACHINE.split_whitespace().map(str::to_owned));
    }
    // Only the command line's `cave` knows a game by name, and no screen knows another.
    let own = module.join("::");
    let screens = members("crate::arcade::screens").flat_map(|job| members(&job));
    let others = members("crate::games").chain(screens).filter(|other| !is_within(&own, other));
    if !["crate::games", "crate::cli::caves", "crate::cli::cave_files", "crate::arcade::router"]
        .contains(&&*own)
    {
        names.extend(others);
    }
    names
}

fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn breaches(module: &[String], source: &str) -> Vec<String> {
    let forbidden = forbidden(module);
    let paths = Paths::of(module, source).into_iter();
    paths.filter(|path| forbidden.iter().any(|name| is_within(path, name))).collect()
}

fn folder_of(module: &str) -> PathBuf {
    project(&module.replacen("crate", "src", 1).replace("::", "/"))
}

/// The modules in a module's folder, if it has one.
fn members(module: &str) -> impl Iterator<Item = String> + use<> {
    let (entries, module) = (folder_of(module).read_dir().into_iter().flatten(), module.to_owned());
    let stems = entries.map(|entry| entry.unwrap().path().file_stem().unwrap().to_owned());
    let own = stems.filter(|stem| !["mod", "tests", "testing"].iter().any(|other| stem == other));
    own.map(move |stem| format!("{module}::{}", stem.display()))
}

/// Every module inside this one and itself, with its source.
fn sources(module: &str) -> Vec<(String, String)> {
    let files = [folder_of(module).join("mod.rs"), folder_of(module).with_extension("rs")];
    let own = files.iter().find_map(|file| std::fs::read_to_string(file).ok());
    let own = own.map(|source| (module.to_owned(), source));
    own.into_iter().chain(members(module).flat_map(|inner| sources(&inner))).collect()
}

fn parts(module: &str) -> Vec<String> {
    module.split("::").map(str::to_owned).collect()
}

#[test]
fn imports_run_one_way_and_only_the_host_touches_the_machine() {
    for layer in LAYERS {
        let sources = sources(&format!("crate::{layer}"));
        assert!(sources.len() > 5);
        for (module, source) in sources {
            assert_eq!(breaches(&parts(&module), &source), [""; 0], "{module}");
        }
    }
}

/// The innermost folder that a path lies in.
fn folder_with(path: &str) -> String {
    let parts = parts(path);
    let mut outer = (1..=parts.len()).rev().map(|length| parts[..length].join("::"));
    outer.find(|module| folder_of(module).is_dir()).unwrap()
}

/// A folder counts as importing its subfolders, so none of them may import from it.
#[test]
fn no_folders_import_each_other_in_a_circle() {
    let mut imports = BTreeSet::new();
    for (module, source) in LAYERS.iter().flat_map(|layer| sources(&format!("crate::{layer}"))) {
        let paths = Paths::of(&parts(&module), &source).into_iter().chain(members(&module));
        let used = paths.filter(|path| path.starts_with("crate::")).map(|path| folder_with(&path));
        imports.extend(used.map(|to| (folder_with(&module), to)).filter(|(from, to)| from != to));
    }
    assert!(imports.len() > 50);
    // What remains after the ends of all chains have been taken away, again and again, is circles.
    loop {
        let (before, goes_on) =
            (imports.clone(), |folder: &String, all: &BTreeSet<(String, String)>| {
                all.iter().any(|(from, _)| from == folder) && all.iter().any(|(_, to)| to == folder)
            });
        imports.retain(|(from, to)| goes_on(from, &before) && goes_on(to, &before));
        if imports == before {
            break;
        }
    }
    let upward = imports.iter().filter(|(from, to)| is_within(from, to)).collect::<Vec<_>>();
    assert!(imports.is_empty(), "into a parent: {upward:#?}\nall that remain: {imports:?}");
}

#[test]
fn the_check_sees_through_groups_renames_and_super() {
    let module = ["crate", "games", "bananas"].map(str::to_owned);
    let source = "use crate::{console::Frame, host::{self as machine}}; use std::{fmt, fs::File};
        use super::pinstrike::*; fn f() { super::super::arcade::g(); }";
    assert_eq!(
        breaches(&module, source),
        ["crate::host::self", "std::fs::File", "crate::games::pinstrike", "crate::arcade::g"]
    );
}
