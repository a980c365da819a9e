//! Hands the linker a layout that keeps less of the program in memory.

use std::env::var;

const LAYOUT: &str = "packaging/cold-code.ld";

fn main() {
    println!("cargo::rerun-if-changed={LAYOUT}");
    let setting = |name| var(name).unwrap_or_default();
    // GNU ld and LLD read it. Another linker, such as mold, might not, and it can be done without.
    let flags = setting("CARGO_ENCODED_RUSTFLAGS");
    let own_linker = var("RUSTC_LINKER").is_ok() || flags.contains("link");
    if setting("TARGET").ends_with("-linux-gnu") && setting("PROFILE") == "release" && !own_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/{LAYOUT}", setting("CARGO_MANIFEST_DIR"));
    }
}
