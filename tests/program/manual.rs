//! The examples in `docs/` work as they are written.

use std::path::{Path, PathBuf};

use crate::support::{Answer, Home, PROGRAM, project};

fn pages() -> Vec<PathBuf> {
    let files =
        ["docs", "docs/games"].into_iter().flat_map(|folder| project(folder).read_dir().unwrap());
    let paths = files.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// What stands between each `start` and the `end` after it.
fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| rest.split(end).next())
}

#[test]
fn every_shell_example_runs() {
    let home = Home::new();
    home.write("docs/rockfall.gif", "");
    std::os::unix::fs::symlink(project("src"), home.path("src")).unwrap();
    let folder = Path::new(PROGRAM).parent().unwrap().display();
    let search_path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let mut examples = 0;
    for page in pages() {
        for example in between(&std::fs::read_to_string(&page).unwrap(), "```sh\n", "```") {
            let mut shell = home.tool("bash", "-e -o pipefail -c");
            let answer = Answer::of(shell.arg(example).env("PATH", &search_path));
            assert_eq!(answer.status, 0, "{}: {example}{}", page.display(), answer.err);
            examples += 1;
        }
    }
    assert!(examples >= 6, "only {examples} were found");
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages().into_iter().chain([project("README.md")]) {
        for link in between(&std::fs::read_to_string(&page).unwrap(), "](", ")") {
            let file = link.split('#').next().unwrap();
            assert!(page.with_file_name(file).exists(), "{}: {link}", page.display());
        }
    }
}
