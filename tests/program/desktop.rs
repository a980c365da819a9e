//! A private X server with the program on it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use x11rb::protocol::xproto::{
    CONFIGURE_NOTIFY_EVENT, ConfigureNotifyEvent, ConnectionExt, EventMask,
};

use crate::support::{Answer, Home, PROGRAM, Process, wait_for};

/// Right of the digger is a long corridor with no end to the game in it.
const CORRIDOR: &str =
    "diamonds: 9\n######################\n#P*******************#\n######################";
pub(crate) const PLAY_CORRIDOR: &str = "play rockfall --file corridor.txt --record record.txt";

pub(crate) struct Desktop {
    // Dropped in this order.
    manager: Option<Process>,
    _server: Process,
    pub(crate) home: Home,
    display: String,
}

impl Desktop {
    /// 1280x800, with no window manager.
    pub(crate) fn bare() -> Self {
        Self::with_server("")
    }

    /// As on a remote server, pictures must go through the socket.
    pub(crate) fn without_shared_memory() -> Self {
        Self::with_server("-extension MIT-SHM").with_manager()
    }

    fn with_server(options: &str) -> Self {
        let home = Home::new();
        home.write("corridor.txt", CORRIDOR);
        let mut command = home.tool(
            "Xvfb",
            &format!("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x800x24 {options}"),
        );
        let mut server = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { manager: None, _server: server, home, display: format!(":{number}") }
    }

    pub(crate) fn managed() -> Self {
        Self::bare().with_manager()
    }

    fn with_manager(mut self) -> Self {
        self.manager = Some(Process::start(
            self.tool("openbox", "--startup 'touch managed'")
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        ));
        wait_for("the window manager", || self.home.path("managed").exists().then_some(()));
        self
    }

    pub(crate) fn tool(&self, program: &str, arguments: &str) -> Command {
        let mut command = self.home.tool(program, arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    pub(crate) fn xdotool(&self, arguments: &str) -> String {
        Answer::of(&mut self.tool("xdotool", arguments)).out.trim().to_owned()
    }

    /// Its standard error goes to `errors.txt`.
    pub(crate) fn start(&self, command: &mut Command) -> Process {
        Process::start(command.stderr(std::fs::File::create(self.home.path("errors.txt")).unwrap()))
    }

    /// The program and its window, once that shows a picture.
    pub(crate) fn open(&self, arguments: &str) -> (Process, String) {
        (self.start(&mut self.tool(PROGRAM, arguments)), self.window("^Quarterbox$"))
    }

    fn visible_window(&self, title: &str) -> Option<String> {
        let found = self.xdotool(&format!("search --onlyvisible --name '{title}'"));
        found.lines().next().map(str::to_owned)
    }

    pub(crate) fn window(&self, title: &str) -> String {
        let window = wait_for("the window", || self.visible_window(title));
        self.xdotool(&format!("windowfocus {window}"));
        wait_for("a picture", || self.picture(&window).iter().any(|&part| part != 0).then_some(()));
        window
    }

    /// Minimises the window, gives xdotool the words in `meanwhile`, and brings it back.
    pub(crate) fn leave_and_return(&self, window: &str, meanwhile: &str) {
        self.xdotool(&format!("windowminimize {window}"));
        // xdotool's `--sync` does not wait for this.
        wait_for("the window to go", || {
            self.visible_window("^Quarterbox$").is_none().then_some(())
        });
        self.xdotool(&format!("{meanwhile} windowactivate --sync {window}"));
    }

    pub(crate) fn size(&self, window: &str) -> String {
        self.xdotool(&format!("getwindowgeometry {window}")).rsplit(' ').next().unwrap().to_owned()
    }

    /// X lets no window shrink to nothing, as Windows does, but it passes on the news.
    pub(crate) fn announce_zero_size(&self, window: &str) {
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let window = window.parse().unwrap();
        let news = ConfigureNotifyEvent {
            response_type: CONFIGURE_NOTIFY_EVENT,
            event: window,
            window,
            ..Default::default()
        };
        let sent = server.send_event(false, window, EventMask::STRUCTURE_NOTIFY, news);
        sent.unwrap().check().unwrap();
    }

    /// Red, green and blue of each pixel.
    pub(crate) fn picture(&self, window: &str) -> Vec<u8> {
        self.tool("import", &format!("-silent -window {window} -depth 8 rgb:-"))
            .output()
            .unwrap()
            .stdout
    }

    /// Waits until the record has `text` in it.
    #[track_caller]
    pub(crate) fn records(&self, text: &str) {
        wait_for(&format!("{text:?} in the record"), || {
            self.home.read("record.txt").contains(text).then_some(())
        });
    }

    pub(crate) fn ticks(&self) -> u32 {
        self.home
            .read("record.txt")
            .lines()
            .find_map(|line| line.strip_prefix("ticks ")?.parse().ok())
            .unwrap()
    }

    /// Waits until the window shows the pause menu.
    pub(crate) fn pauses(&self, window: &str) {
        const PANEL: [u8; 3] = [0x12, 0x10, 0x1e];
        wait_for("the pause menu", || {
            let picture = self.picture(window);
            (picture.chunks(3).filter(|&pixel| pixel == PANEL).count() * 3 > picture.len() / 16)
                .then_some(())
        });
    }

    /// Checks that the digger stands still, once the game has run on for a while.
    pub(crate) fn assert_nothing_is_stuck(&self) {
        let start = self.ticks();
        wait_for("the game to go on", || (self.ticks() > start + 150).then_some(()));
        let record = self.home.read("record.txt");
        assert!(record.lines().rev().skip(1).take(5).all(|line| line.ends_with(" .")), "{record}");
    }
}
