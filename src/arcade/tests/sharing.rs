//! A cave's way from one editor to a friend, as a link, a QR code or a paste.

use super::*;
use crate::console::{Color, HEIGHT, WIDTH, at_once};
use crate::games::rockfall::{CaveFile, code};

const EDITOR: &str = "a settle up a settle up a settle";
const SHARE: &str = "escape up*3 a settle";
const CAVE: &str = "[BDCFF]\n[game]\nAuthor=Kim\n[cave]\nName=../<b>Dare\nSize=7 3\nHatchingDelay=1\nDiamondsRequired=1\n\
    [map]\nWWWWWWW\nWP.d.XW\nWWWWWWW\n[/map]\n[replay]\nSuccess=true\nMovements=.40 r4\n[/replay]\n[/cave]\n[/game]\n[/BDCFF]";
const KEPT: &str = "caves/received/b-dare.bd";

fn a_code() -> String {
    let file = CaveFile::parse(CAVE).unwrap();
    at_once(code::write(&file.caves[0], &file.notes)).unwrap().0
}

impl Bench {
    fn copied(&self) -> &str {
        let Some(HostCommand::Copy(text)) = self.host_commands.last() else {
            panic!("nothing is copied")
        };
        text
    }

    /// Reads the screen as a camera would, at three times its size.
    fn scanned(&self) -> String {
        let frame = self.frame();
        let grey = |x: usize, y: usize| {
            if frame.get(x as i32 / 3, y as i32 / 3) == Some(Color::Black) { 20 } else { 230 }
        };
        let mut image = rqrr::PreparedImage::prepare_from_greyscale(
            3 * WIDTH as usize,
            3 * HEIGHT as usize,
            grey,
        );
        image.detect_grids()[0].decode().unwrap().1
    }

    fn pasted(&mut self, text: &str) -> &mut Self {
        self.arcade.paste(text);
        self.script("wait:1 settle")
    }
}

#[test]
fn share_copies_a_link_that_a_decoder_reads_from_the_screen_and_that_opens_the_cave() {
    let mut maker =
        Bench::new(false, "page_address = 'https://example.org/arcade/#today'", Opening::Launcher);
    maker
        .script(EDITOR)
        .script("escape down*7 a down*2 a down a settle")
        .script(SHARE)
        .shows("share", "share");
    assert_eq!(maker.scanned(), maker.copied());
    let words = maker.copied().strip_prefix("https://example.org/arcade/#").unwrap();
    assert_eq!(Bench::home().follow(words).report("state")["name"], "Rolling Start");

    maker.arcade.set_address("https://games.example/".to_owned());
    assert_eq!(maker.arcade.link_to("today").unwrap(), "https://games.example/#today");
    assert!(
        maker
            .script("b settle a settle")
            .copied()
            .starts_with("https://games.example/#game=rockfall&code=QB1")
    );
}

#[test]
fn with_no_page_to_link_to_the_code_itself_is_shared() {
    let mut maker = Bench::home();
    maker.script(EDITOR).script(SHARE).shows("share", "share-code");
    assert_eq!(maker.scanned(), maker.copied());
    assert_eq!(Bench::home().pasted(maker.copied()).screen(), "play");
}

#[test]
fn a_pasted_cave_is_played_against_its_makers_time_kept_once_and_edited() {
    let mut friend = Bench::playing(false, "", "rockfall", "");
    friend.script(A_DIAMOND).pasted(&format!("Beat this! {}", a_code())).script("wait:20");
    assert_snapshot(&friend.frame(), "arcade/received");
    assert_snapshot(&friend.script("wait:100 right:100").frame(), "arcade/received-won");
    assert_eq!((friend.script("wait:600 settle").screen(), friend.save_count()), ("results", 1));
    friend.follow(&format!("code={}", a_code()));
    assert_eq!(friend.disk.list("caves/received").unwrap().files.len(), 1);
    assert_eq!(CaveFile::read(friend.disk.text(KEPT).as_bytes()).unwrap().author(), Some("Kim"));

    let mut editor = Bench::home();
    editor.script(EDITOR).pasted(&a_code()).script("down a settle");
    let draft = |bench: &Bench| {
        CaveFile::parse(&bench.disk.text("drafts/caves.txt")).unwrap().caves.remove(1)
    };
    assert!(draft(&editor).time_to_beat.is_some());
    assert_eq!(draft(editor.script("a")).time_to_beat, None, "the time was for another cave");
}

#[test]
fn a_paste_that_is_cut_off_or_no_code_says_so_and_a_cabinet_takes_none() {
    let code = a_code();
    for (text, cause) in [(&code[..code.len() - 9], "cut off"), ("hello", "no cave code")] {
        let mut bench = Bench::home();
        assert!(bench.pasted(text).report("notice").as_str().unwrap().contains(cause));
        assert_eq!(bench.screen(), "launcher");
    }
    let mut cabinet = Bench::new(true, "", Opening::Launcher);
    assert!(!cabinet.arcade.takes_paste() && cabinet.pasted(&code).disk.text(KEPT).is_empty());
}

#[test]
fn ctrl_v_is_the_editors_own_once_something_is_copied_there() {
    let mut bench = Bench::home();
    assert!(bench.script(EDITOR).arcade.offers_paste());
    bench
        .script("escape down*7 a down*2 a down a settle b left*6 a a right*5 down*4 a")
        .shows("editor", "editor-selection");
    assert!(!bench.script("copy").arcade.takes_paste());
    bench.script("paste right*6").shows("editor", "editor-paste");
    assert!(bench.script("b escape").arcade.takes_paste());
}
