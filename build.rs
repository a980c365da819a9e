//! Finds the database of pads, hands the linker a layout that keeps less in memory, and gives
//! Windows its icon.

use std::env::var;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

const LAYOUT: &str = "packaging/cold-code.ld";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LAYOUT}");
    println!("cargo::rerun-if-changed=Cargo.lock");
    if var("CARGO_CFG_TARGET_FAMILY")? == "wasm" {
        return Ok(());
    }
    keep_cold_code_apart();
    if var("CARGO_CFG_WINDOWS").is_ok() {
        embed_windows_resources()?;
    }
    embed_pad_database()
}

fn embed_windows_resources() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/windows");
    winresource::WindowsResource::new()
        .set_icon("packaging/windows/quarterbox.ico")
        .set_manifest_file("packaging/windows/quarterbox.manifest")
        .set("FileDescription", "Quarterbox")
        .set("ProductName", "Quarterbox")
        .compile()
}

fn keep_cold_code_apart() {
    let setting = |name| var(name).unwrap_or_default();
    // GNU ld and LLD read it. Another linker, such as mold, might not, and it can be done without.
    let flags = setting("CARGO_ENCODED_RUSTFLAGS");
    let own_linker =
        var("RUSTC_LINKER").is_ok_and(|it| !it.ends_with("-gcc")) || flags.contains("link");
    if setting("TARGET").ends_with("-linux-gnu") && setting("PROFILE") == "release" && !own_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/{LAYOUT}", setting("CARGO_MANIFEST_DIR"));
        if setting("TARGET") == setting("HOST") && reads_packed_relocations() {
            println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
        }
    }
}

/// They take 0.8 MB less, and need glibc 2.36.
fn reads_packed_relocations() -> bool {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output();
    let answer =
        answer.map(|it| String::from_utf8_lossy(&it.stdout).into_owned()).unwrap_or_default();
    answer.trim().strip_prefix("glibc 2.").and_then(|minor| minor.parse().ok()) >= Some(36)
}

/// gilrs ships SDL's database but has no call that gives a line of it, so the lines for this
/// system are taken from its package.
fn embed_pad_database() -> Result<(), Box<dyn Error>> {
    let database = package_folder("gilrs")?.join("SDL_GameControllerDB/gamecontrollerdb.txt");
    let platform = match &*var("CARGO_CFG_TARGET_OS")? {
        "windows" => "Windows",
        "macos" => "Mac OS X",
        _ => "Linux",
    };
    let (all, mark) = (std::fs::read_to_string(&database)?, format!("platform:{platform},"));
    let lines: Vec<_> = all.lines().filter_map(|line| line.strip_suffix(&mark)).collect();
    std::fs::write(Path::new(&var("OUT_DIR")?).join("pads.txt"), lines.join("\n"))?;
    println!("cargo::rustc-env=SDL_PLATFORM={platform}");
    println!("cargo::rustc-env=SDL_DATABASE={}", database.display());
    Ok(())
}

fn package_folder(name: &str) -> Result<PathBuf, Box<dyn Error>> {
    let arguments = ["metadata", "--format-version=1", "--filter-platform", &var("TARGET")?];
    let output = Command::new(var("CARGO")?).args(arguments).output()?;
    if !output.status.success() {
        return Err(format!("cargo metadata: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let package = packages.find(|package| package["name"] == name);
    let folder = package.and_then(|package| Path::new(package["manifest_path"].as_str()?).parent());
    Ok(folder.ok_or(format!("cargo does not know where {name} is"))?.to_owned())
}
