//! Embeds the database of pads, and gives the Windows program its icon.

use std::env::var;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=Cargo.lock");
    if var("CARGO_CFG_TARGET_FAMILY")? == "wasm" {
        return Ok(());
    }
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
