//! Defines how a command can fail, and reads and prints with those failures.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use serde_json::Value;

use super::args::OutputArgs;
use crate::console::{InputError, printable};
use crate::host::{HostError, files};

pub(super) type Outcome<T = ()> = Result<T, Failure>;

pub(super) enum Failure {
    BadInput(String),
    /// A check failed, or the machine did.
    Failed(String),
    /// Nobody is reading any more, which is no fault.
    PipeClosed,
}

impl Failure {
    /// Returns the failure for bad input at `place`, which is a file or a flag.
    pub(super) fn at(place: &str, cause: impl Display) -> Self {
        Self::BadInput(format!("{place}: {cause}"))
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<HostError> for Failure {
    fn from(fault: HostError) -> Self {
        Self::Failed(fault.0)
    }
}

impl From<clap::Error> for Failure {
    /// `--help` and `--version` come this way too.
    fn from(error: clap::Error) -> Self {
        let text = error.render().to_string();
        if !error.use_stderr() {
            return print(text.trim_end()).err().unwrap_or(Self::PipeClosed);
        }
        let lines: Vec<_> = text.trim_start_matches("error: ").lines().map(printable).collect();
        Self::BadInput(lines.join("\n"))
    }
}

pub(super) fn read_file(path: &Path, limit: usize) -> Outcome<Vec<u8>> {
    files::read(path, limit).map_err(|error| Failure::at(&files::shown(path), error))
}

pub(super) fn print(line: &str) -> Outcome {
    writeln!(io::stdout(), "{line}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Failure::Failed(format!("cannot write to standard output: {error}")),
    })
}

impl OutputArgs {
    /// Prints one answer, as JSON or as a line for people, with control characters escaped.
    pub(super) fn print(&self, object: &Value, line: &str) -> Outcome {
        print(&if self.json { crate::console::safe_json(object) } else { printable(line) })
    }

    /// Prints an answer that takes several lines for people.
    pub(super) fn print_lines(&self, object: &Value, text: &str) -> Outcome {
        match self.json {
            true => self.print(object, ""),
            false => text.lines().try_for_each(|line| self.print(object, line)),
        }
    }
}
