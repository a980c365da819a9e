//! `backup` and `restore`.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use serde_json::json;

use crate::support::{Home, project};

#[test]
fn a_restore_into_an_empty_folder_brings_every_file_and_a_second_changes_nothing() {
    let home = Home::new();
    let released = project("tests/fixtures/v3/backup.zip");
    home.run(&format!("restore {} --data-dir old", released.display()));
    for name in ["caves/a/b/deep.bd", "caves/pack.zip", "screenshots/0001.png", "notes.txt"] {
        home.write(&format!("old/{name}"), name);
    }
    assert_eq!(home.run("backup b.zip --data-dir old --json").json()["left_out"], json!([]));

    let added = home.run("restore b.zip --data-dir new --json").json();
    assert_eq!(json!([added["scores"], added["saves"], added["files"]]), json!([2, 7, 4]));
    std::fs::remove_file(home.path("old/notes.txt")).unwrap();
    assert!(home.tree("old") == home.tree("new"));
    let again = home.run("restore b.zip --data-dir new");
    assert!(again.out.starts_with("Nothing was added") && home.tree("old") == home.tree("new"));
}

#[test]
fn a_file_whose_name_is_no_text_is_backed_up() {
    let home = Home::new();
    home.write("old/caves/plain", "");
    std::fs::write(home.path("old/caves").join(OsStr::from_bytes(b"Z\xfcrich")), "cave").unwrap();
    assert_eq!(home.run("backup b.zip --data-dir old").status, 0);
    home.run("restore b.zip --data-dir new");
    assert_eq!(home.read("new/caves/Z\u{fffd}rich"), "cave");
    assert!(home.run("restore b.zip --data-dir old").out.starts_with("Nothing"));
}

#[test]
fn a_slip_in_either_command_is_refused_and_costs_nothing() {
    let home = Home::new();
    home.write("letter.txt", "Dear");
    home.write("data/settings.toml", "music = 1");
    std::fs::copy(project("tests/fixtures/v3/backup.zip"), home.path("only.zip")).unwrap();
    for (command, cause) in [
        ("backup only.zip --data-dir data", "only.zip: it holds more than a new backup would"),
        ("backup letter.txt --data-dir data", "letter.txt: it is there and is no backup"),
        ("backup b.zip --data-dir dta", "dta: there is no such data folder"),
        ("restore letter.txt --data-dir new", "letter.txt: "),
        ("restore b.zip --data-dir new", "b.zip: No such file"),
    ] {
        let answer = home.run(command);
        assert!(answer.status == 2 && answer.err.contains(cause), "{}", answer.err);
    }
    assert_eq!(home.tree(".").len(), 3);
    assert_eq!([(); 2].map(|()| home.run("backup b.zip --data-dir data").status), [0; 2]);
}
