//! The `quarterbox` program.

fn main() -> std::process::ExitCode {
    quarterbox::main()
}
