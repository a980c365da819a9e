//! Imports run one way.

use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

use crate::support::project;

const LAYERS: [&str; 6] = ["console", "games", "arcade", "host", "cli", "web"];
const MACHINE: &str = "winit pixels softbuffer gilrs gilrs_core rodio alsa x11rb input_linux web_sys js_sys \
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
    for family in ["games", "arcade/screens"] {
        let members = project("src").join(family).read_dir().unwrap().flatten();
        let members =
            members.map(|entry| entry.path().file_stem().unwrap().to_str().unwrap().to_owned());
        let family = format!("crate::{}", family.replace('/', "::"));
        let own = module.join("::");
        let is_exempt = [&family, "crate::cli::caves", "crate::arcade::router"].contains(&&*own);
        let others = members.map(|member| format!("{family}::{member}"));
        names.extend(others.filter(|other| !is_exempt && !is_within(&own, other)));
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

/// Returns how many files it has read.
fn check(path: &Path, module: &[String]) -> usize {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let own = [module, &Vec::from_iter((name != "mod").then(|| name.to_owned()))].concat();
    if ["tests", "testing"].contains(&name) {
        0
    } else if path.is_dir() {
        path.read_dir().unwrap().map(|entry| check(&entry.unwrap().path(), &own)).sum()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let source = std::fs::read_to_string(path).unwrap();
        assert_eq!(breaches(&own, &source), [""; 0], "{}", path.display());
        1
    } else {
        0
    }
}

#[test]
fn imports_run_one_way_and_only_the_host_touches_the_machine() {
    for layer in LAYERS {
        assert!(check(&project("src").join(layer), &["crate".to_owned()]) > 5);
    }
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
