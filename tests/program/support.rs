//! Runs the program in a folder of its own, away from the user's data and display.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_quarterbox");

pub(crate) fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub(crate) struct Home(TempDir);

pub(crate) struct Answer {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Answer {
    pub(crate) fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.status, 0, "{}", self.err);
        self.lines().remove(0)
    }

    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// Split at spaces, but not inside single quotes.
pub(crate) fn words(line: &str) -> Vec<&str> {
    let parts = line.split('\'').enumerate();
    parts
        .flat_map(
            |(place, part)| {
                if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    /// Empty if there is no such file.
    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Every file under a folder, by its path from there.
    pub(crate) fn tree(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut files, mut folders) = (BTreeMap::new(), vec![PathBuf::new()]);
        while let Some(inner) = folders.pop() {
            for entry in self.path(folder).join(&inner).read_dir().unwrap().map(Result::unwrap) {
                let path = inner.join(entry.file_name());
                match entry.path().is_dir() {
                    true => folders.push(path),
                    false => drop(files.insert(path, std::fs::read(entry.path()).unwrap())),
                }
            }
        }
        files
    }

    /// Nothing listens there unless a test starts a bus of its own.
    pub(crate) fn bus_address(&self) -> String {
        format!("unix:path={}", self.path("bus").display())
    }

    pub(crate) fn tool(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(words(arguments)).current_dir(self.0.path()).stdin(Stdio::null());
        for name in ["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"] {
            command.env(name, self.0.path());
        }
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "NOTIFY_SOCKET"] {
            command.env_remove(name);
        }
        for name in ["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"] {
            command.env(name, self.bus_address());
        }
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Answer {
        Answer::of(&mut self.tool(PROGRAM, arguments))
    }
}

/// A child that does not outlive its test.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    pub(crate) fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }

    pub(crate) fn signal(&self, name: &str) {
        Command::new("kill")
            .args([&format!("-{name}"), &self.0.id().to_string()])
            .status()
            .unwrap();
    }

    /// Its exit status, once it has ended by itself.
    pub(crate) fn ends(&mut self) -> Option<i32> {
        wait_for("the program to end", || self.0.try_wait().unwrap()).code()
    }

    pub(crate) fn terminate(&mut self) -> Option<i32> {
        self.signal("TERM");
        self.ends()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked first, so that a server takes its sockets and children with it.
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal("TERM");
            for _ in 0..100 {
                if self.0.try_wait().is_ok_and(|status| status.is_some()) {
                    break;
                }
                pause(20);
            }
        }
        let _ = (self.0.kill(), self.0.wait());
    }
}

pub(crate) fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

/// The limit only keeps a broken test from hanging.
#[track_caller]
pub(crate) fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match found() {
            Some(thing) => return thing,
            None => assert!(start.elapsed() < Duration::from_secs(60), "waited in vain for {what}"),
        }
        pause(50);
    }
}

pub(crate) fn zip<N: ToString>(members: impl IntoIterator<Item = (N, String)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in members {
        let options = zip::write::SimpleFileOptions::default();
        let stored = options.compression_method(zip::CompressionMethod::Stored);
        zip.start_file(name.to_string(), if content.is_empty() { stored } else { options })
            .unwrap();
        std::io::Write::write_all(&mut zip, content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
