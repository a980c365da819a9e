//! Sound through rodio and a private sound server.

use std::io::Read;
use std::net::Shutdown;
use std::os::unix::net::{UnixListener, UnixStream};
use std::process::Stdio;
use std::thread::JoinHandle;

use crate::desktop::Desktop;
use crate::support::{Answer, Home, PROGRAM, Process, pause, wait_for};

fn play_into(home: &Home, socket: &str) {
    let socket = home.path(socket);
    let device = format!("pcm.!default {{ type pulse server \"unix:{}\" }}", socket.display());
    home.write("alsa.conf", device);
}

pub(crate) fn server(home: &Home) -> Process {
    let socket = home.path("pulse-socket");
    let _ = std::fs::remove_file(&socket);
    play_into(home, "pulse-socket");
    let modules = format!(
        "-L 'module-native-protocol-unix auth-anonymous=1 socket={}' -L module-null-sink",
        socket.display()
    );
    // Shared memory would not pass the turnstile.
    let flags = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm";
    let arguments = format!("{flags} {modules}");
    let server = Process::start(home.tool("pulseaudio", &arguments).stderr(Stdio::null()));
    wait_for("the sound server", || socket.exists().then_some(()));
    server
}

/// Stands before the server and lets in one client at a time, as a bare sound card does.
fn turnstile(home: &Home) {
    let (door, server) =
        (UnixListener::bind(home.path("door")).unwrap(), home.path("pulse-socket"));
    play_into(home, "door");
    let relay = |mut from: UnixStream, mut to: UnixStream| {
        std::thread::spawn(move || {
            let _ = std::io::copy(&mut from, &mut to);
            let _ = to.shutdown(Shutdown::Both);
        })
    };
    std::thread::spawn(move || {
        let mut inside: Option<JoinHandle<()>> = None;
        for client in door.incoming().flatten() {
            // Long enough for one that has just left to be seen to have.
            pause(300);
            if inside.as_ref().is_none_or(JoinHandle::is_finished) {
                let server = UnixStream::connect(&server).unwrap();
                relay(server.try_clone().unwrap(), client.try_clone().unwrap());
                inside = Some(relay(client, server));
            }
        }
    });
}

pub(crate) fn streams(home: &Home) -> usize {
    let arguments =
        format!("-s unix:{} list short sink-inputs", home.path("pulse-socket").display());
    Answer::of(&mut home.tool("pactl", &arguments)).out.lines().count()
}

/// Of about half a second.
fn peak(home: &Home) -> Option<u16> {
    let arguments = format!(
        "-s unix:{} -d null.monitor --format=s16le --latency-msec=50",
        home.path("pulse-socket").display()
    );
    let mut recorder = Process::start(home.tool("parec", &arguments).stdout(Stdio::piped()));
    let mut bytes = vec![0; 80_000];
    recorder.0.stdout.as_mut()?.read_exact(&mut bytes).ok()?;
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair).unsigned_abs()).max()
}

fn hear_something(home: &Home) {
    wait_for("sound", || peak(home).filter(|&peak| peak > 1000));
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

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn effects_have_a_stream_only_while_they_play_and_a_pause_has_none() {
    let desktop = Desktop::bare();
    let _server = server(&desktop.home);
    let (_game, _) = desktop.open("play colorsort --scale 1");
    let has = |count| (streams(&desktop.home) == count).then_some(());
    wait_for("both streams", || {
        desktop.xdotool("key Right");
        has(2)
    });
    wait_for("the music alone", || has(1));
    hear_something(&desktop.home);
    desktop.xdotool("key Escape");
    wait_for("no stream", || has(0));
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_device_that_takes_one_stream_gets_music_and_effects_in_one() {
    let desktop = Desktop::bare();
    let _server = server(&desktop.home);
    turnstile(&desktop.home);
    let (_game, _) = desktop.open("play rockfall --demo --scale 1");
    pause(5000);
    hear_something(&desktop.home);
    let errors = desktop.home.read("errors.txt");
    assert!(streams(&desktop.home) == 1 && !errors.contains("sound"), "{errors}");
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_machine_that_is_too_busy_to_feed_the_device_keeps_its_sound() {
    let desktop = Desktop::bare();
    let _server = server(&desktop.home);
    turnstile(&desktop.home);
    let (game, _) = desktop.open("play rockfall --demo --scale 1");
    for held_up in [200, 200, 1500] {
        hear_something(&desktop.home);
        game.signal("STOP");
        pause(held_up);
        game.signal("CONT");
        pause(3000);
    }
    hear_something(&desktop.home);
    assert!(!desktop.home.read("errors.txt").contains("sound"));
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_kiosk_and_a_full_screen_keep_a_stream_open_in_silence() {
    for flag in ["--kiosk", "--fullscreen"] {
        let desktop = Desktop::bare();
        let _server = server(&desktop.home);
        let _game = desktop.open(&format!("play colorsort {flag}"));
        wait_for("both streams", || (streams(&desktop.home) == 2).then_some(()));
        desktop.xdotool("key Escape");
        wait_for("the music to stop", || (streams(&desktop.home) == 1).then_some(()));
        pause(4000);
        assert_eq!(streams(&desktop.home), 1);
    }
}

/// ALSA lists a device that has a hint.
fn add_device(home: &Home, name: &str, socket: &str) {
    let socket = home.path(socket);
    let device = format!(
        "pcm.{name} {{ type pulse server \"unix:{}\" hint {{ show on description \"The {name}\" }} }}",
        socket.display()
    );
    home.write("alsa.conf", format!("{}\n{device}", home.read("alsa.conf")));
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn another_device_plays_when_the_default_fails() {
    let desktop = Desktop::bare();
    let _server = server(&desktop.home);
    play_into(&desktop.home, "nowhere");
    add_device(&desktop.home, "spare", "pulse-socket");
    let _game = desktop.open("play rockfall --demo --scale 1");
    hear_something(&desktop.home);
    assert!(desktop.home.run("doctor").out.contains("The spare, 48000 Hz"));
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_operator_chooses_the_device_and_turns_the_volume_down() {
    let (desktop, elsewhere) = (Desktop::bare(), Home::new());
    let _servers = [server(&desktop.home), server(&elsewhere)];
    add_device(&desktop.home, "television", elsewhere.path("pulse-socket").to_str().unwrap());
    let _game = desktop.open("--scale 1");
    hear_something(&desktop.home);
    desktop.xdotool("key --delay 300 F2 Down Down Down z sleep 1 key --delay 300 Down Right");
    hear_something(&elsewhere);
    wait_for("the default to be let go", || (streams(&desktop.home) == 0).then_some(()));
    desktop.xdotool("key --delay 100 Up Left Left Left Left Left Left Left Left Left");
    wait_for("a whisper", || (1..400).contains(&peak(&elsewhere)?).then_some(()));
}
