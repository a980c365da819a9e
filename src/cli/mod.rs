//! Runs the subcommands. The exit status is 0 for an answer, 1 for a failed check or a fault of the
//! machine, and 2 for bad usage or bad input.

mod args;
mod backup;
mod cave_files;
mod caves;
mod failure;
mod launch;
mod puzzles;
mod replay;
mod reports;
mod tables;

use std::process::ExitCode;

use clap::Parser;

use crate::host;
use args::{Cli, Command};
use failure::{Failure, Outcome};

/// Runs the program with the process's own arguments. No other thread should be running yet.
pub fn main() -> ExitCode {
    host::skip_compose_tables();
    let (message, status) = match Cli::try_parse().map_err(Failure::from).and_then(dispatch) {
        Ok(()) | Err(Failure::PipeClosed) => return ExitCode::SUCCESS,
        Err(Failure::Failed(message)) => (message, 1),
        Err(Failure::BadInput(message)) => (message, 2),
    };
    host::warn(&message);
    ExitCode::from(status)
}

fn dispatch(cli: Cli) -> Outcome {
    match cli.command {
        None => launch::launcher(&cli.machine, &cli.window),
        Some(Command::Play(args)) => launch::play(&args),
        Some(Command::Run(args)) => launch::run(&args),
        Some(Command::Deal(args)) => puzzles::deal(&args),
        Some(Command::Solve(args)) => puzzles::solve(&args),
        Some(Command::Cave(command)) => caves::dispatch(&command),
        Some(Command::Replay(args)) => replay::replay(&args),
        Some(Command::Scores { event: None, data, output }) => tables::scores(&data, &output),
        Some(Command::Scores { event: Some(name), data, output }) => {
            tables::event(name.as_deref(), &data, &output)
        }
        Some(Command::Books { data, output }) => tables::books(&data, &output),
        Some(Command::Progress { medals, profile, data, output }) => {
            reports::progress(medals, &profile, &data, &output)
        }
        Some(Command::Daily { share, profile, data, output }) => {
            reports::daily(share, &profile, &data, &output)
        }
        Some(Command::Backup(args)) => backup::backup(&args),
        Some(Command::Restore(args)) => backup::restore(&args),
        Some(Command::Doctor { renderer, data, output }) => {
            reports::doctor(renderer, &data, &output)
        }
        Some(Command::Completions { shell }) => reports::completions(shell),
        Some(Command::Man { folder }) => reports::manual(&folder),
    }
}
