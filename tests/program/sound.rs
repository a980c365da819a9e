//! Sound through rodio and a private sound server.

use std::io::Read;
use std::process::Stdio;

use crate::desktop::Desktop;
use crate::support::{Home, PROGRAM, Process, pause, wait_for};

fn server(home: &Home) -> Process {
    let socket = home.path("pulse-socket");
    let _ = std::fs::remove_file(&socket);
    home.write(
        "alsa.conf",
        format!("pcm.!default {{ type pulse server \"unix:{}\" }}", socket.display()),
    );
    let modules = format!(
        "-L 'module-native-protocol-unix auth-anonymous=1 socket={}' -L module-null-sink",
        socket.display()
    );
    let arguments = format!("-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no {modules}");
    let server = Process::start(home.tool("pulseaudio", &arguments).stderr(Stdio::null()));
    wait_for("the sound server", || socket.exists().then_some(()));
    server
}

fn hear_something(home: &Home) {
    wait_for("sound", || {
        let arguments = format!(
            "-s unix:{} -d null.monitor --format=s16le --latency-msec=50",
            home.path("pulse-socket").display()
        );
        let mut recorder = Process::start(home.tool("parec", &arguments).stdout(Stdio::piped()));
        let mut bytes = vec![0; 80_000];
        recorder.0.stdout.as_mut()?.read_exact(&mut bytes).ok()?;
        bytes
            .as_chunks()
            .0
            .iter()
            .any(|&pair| i16::from_le_bytes(pair).unsigned_abs() > 1000)
            .then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn sound_is_heard_and_returns_after_its_server_has_died() {
    let desktop = Desktop::bare();
    let mut first = server(&desktop.home);
    let mut game = desktop.start(&mut desktop.tool(PROGRAM, "play rockfall --demo --scale 1"));
    hear_something(&desktop.home);
    first.0.kill().unwrap();
    wait_for("the loss to be noticed", || {
        desktop.home.read("errors.txt").contains("sound").then_some(())
    });
    pause(5000);
    let _second = server(&desktop.home);
    hear_something(&desktop.home);
    let errors = desktop.home.read("errors.txt");
    assert_eq!(
        (game.terminate(), errors.lines().filter(|line| !line.contains("gamepads")).count()),
        (Some(0), 1),
        "{errors}"
    );
}
