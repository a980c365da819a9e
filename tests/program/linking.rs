//! Only a release is linked with the layout, so a small program stands in for it here.

use crate::support::{Answer, Home, project};

#[test]
fn a_panic_can_still_be_caught_under_the_linkers_layout() {
    let home = Home::new();
    home.write("main.rs", "fn main() { assert!(std::panic::catch_unwind(|| panic!()).is_err()) }");
    let layout = format!("-Clink-arg=-T{}", project("packaging/cold-code.ld").display());
    let mut rustc = std::process::Command::new("rustc");
    rustc.args(["-O", &layout, "-o"]).args([home.path("main"), home.path("main.rs")]);
    assert_eq!(Answer::of(&mut rustc).err, "");
    assert!(home.tool(home.path("main").to_str().unwrap(), "").output().unwrap().status.success());
}
