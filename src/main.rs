//! The `quarterbox` program.

// A double click should open no console window.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    quarterbox::main()
}
