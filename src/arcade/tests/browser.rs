//! What the web page asks of the arcade and of the store.

use super::*;
use crate::arcade::library::Place;
use crate::arcade::store::{MAX_BACKUP_BYTES, is_backup};
use crate::arcade::stored::Profile;
use crate::console::LevelFiles;

const BACKUP: &[u8] = include_bytes!("../../../tests/fixtures/v3/backup.zip");

fn caves() -> &'static LevelFiles {
    GAMES[0].info.level_files.as_ref().unwrap()
}

impl Cabinet {
    fn follow(&mut self, link: &str) -> &mut Self {
        let pairs = link.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        self.arcade.follow_link(&Vec::from_iter(pairs.map(|(a, b)| (a.to_owned(), b.to_owned()))));
        self.script("wait:1")
    }
}

#[test]
fn a_link_opens_a_title_the_daily_a_puzzle_or_a_demo() {
    for (link, screen, needs_a_stick) in [
        ("game=rockfall", "title", false),
        ("game=bananas&daily", "daily", false),
        ("game=colorsort&puzzle=AABB/BBAA/----", "play", false),
        ("game=rockfall&set=rules=classic&players=2&seed=3", "play", true),
        ("game=rockfall&demo", "play", false),
    ] {
        let mut cabinet = Cabinet::home();
        assert_eq!(cabinet.follow(link).screen(), screen, "{link}");
        assert_eq!(cabinet.arcade.needs_a_stick(), needs_a_stick, "{link}");
    }
}

#[test]
fn a_bad_link_names_its_fault_and_disturbs_nothing() {
    for (link, fault) in [
        ("daily", "it names no game"),
        ("game=pong", "no game"),
        ("game=bananas&cheat", "cheat"),
        ("game=bananas&daily&seed=1", "the same for everyone"),
        ("game=bananas&seed=-1", "seed: "),
        ("game=bananas&players=3", "players: "),
        ("game=bananas&set=deal=rigged", "set: "),
        ("game=colorsort&puzzle=AAB", "puzzle: "),
        ("game=hexaflare&puzzle=A", "has no puzzles"),
        (&"game=bananas&".repeat(999), "limit of 2000"),
    ] {
        let mut cabinet = Cabinet::playing(false, "", "pinstrike", "");
        assert_eq!(cabinet.follow(link).screen(), "play");
        let notice = cabinet.report("notice").to_string();
        assert!(notice.contains(fault), "{notice}");
    }
}

#[test]
fn a_link_asks_before_it_ends_a_saved_game() {
    let mut cabinet = Cabinet::playing(false, "", "rockfall", "");
    cabinet.script(A_DIAMOND).follow("game=rockfall&seed=1").script("settle a settle");
    assert_eq!((cabinet.screen(), cabinet.score()), ("pause", 10));
    assert_eq!(cabinet.arcade.last_game().unwrap().score, 10);
}

#[test]
fn a_daily_can_be_shared_only_once_it_is_over() {
    let mut cabinet = Cabinet::home();
    assert!(cabinet.follow("game=hexaflare&daily").arcade.result_to_share().is_none());
    let (_, line) = cabinet.script("a").lose().arcade.result_to_share().unwrap();
    assert!(line.contains("streak 1"), "{line}");
}

#[test]
fn a_backup_adds_to_what_is_there_and_twice_is_as_once() {
    let mut cabinet = Cabinet::playing(false, "version = 1\nmusic = 1", "hexaflare", "");
    let own = cabinet.lose().entries();
    cabinet.store.keep_levels(caves(), "my-caves.bd", b"mine").unwrap();
    assert!(is_backup(BACKUP));
    cabinet.store.restore(BACKUP).unwrap();
    let once = cabinet.store.backup().unwrap();
    cabinet.store.restore(BACKUP).unwrap();
    assert!(once == cabinet.store.backup().unwrap());

    let entries = cabinet.entries();
    assert!(entries.contains(&own[0]) && entries.len() == 3, "{entries:?}");
    assert!(
        cabinet.store.record_belongings().iter().all(|it| cabinet.store.content(&it.path).is_ok())
    );
    let names: Vec<_> = cabinet.store.level_belongings().into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["my-caves-2.bd", "my-caves.bd"]);
    let stored = cabinet.store.open();
    cabinet.arcade.catch_up(stored);
    assert_eq!(cabinet.arcade.settings().get(Setting::Music), 1);
    assert_eq!(cabinet.arcade.machine.data.saves(&GAMES[0]).count(), 2);

    let mut fresh = Cabinet::home();
    fresh.store.restore(&once).unwrap();
    assert_eq!(fresh.disk.text(Profile::FILE), cabinet.disk.text(Profile::FILE));
    assert_eq!(fresh.entries(), entries);
}

#[test]
fn a_damaged_newer_or_huge_backup_is_refused_whole() {
    let zip = |name: &str, content: &[u8]| {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        let stored = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        for (name, content) in [("a/caves/x.bd", &b"x"[..]), (name, content)] {
            zip.start_file(name, stored).unwrap();
            std::io::Write::write_all(&mut zip, content).unwrap();
        }
        zip.finish().unwrap().into_inner()
    };
    let mut cabinet = Cabinet::home();
    for (file, fault) in [
        (BACKUP[..500].to_vec(), "ip"),
        (zip("readme", b""), "no backup"),
        (zip("a/backup.json", b"{\"version\":2}"), "backup.json: it is from a newer"),
        (zip("a/backup.json", &vec![0; MAX_BACKUP_BYTES]), "limit of 64 MB"),
    ] {
        let error = cabinet.store.restore(&file).unwrap_err().to_string();
        assert!(error.contains(fault) && cabinet.disk.list("caves").is_empty(), "{error}");
    }
    cabinet.store.restore(&zip("a/backup.json", b"{\"version\":1}")).unwrap();
    let News::Listing(listing) = cabinet.store.browse(caves(), &Place::default(), "") else {
        panic!()
    };
    assert!(matches!(
        cabinet.store.browse(caves(), &listing.items[0].place, ""),
        News::Levels { .. }
    ));
    cabinet.store.discard("caves/x.bd");
    assert!(cabinet.store.level_belongings().is_empty());
}

#[test]
fn a_dropped_record_is_watched_and_the_game_waits() {
    let mut cabinet = Cabinet::playing(false, "", "rockfall", "");
    let text = cabinet.script(A_DIAMOND).arcade.last_game().unwrap().to_string();
    assert!(cabinet.arcade.kind_of_levels(&text.as_bytes().into()).is_none());
    assert!(cabinet.arcade.kind_of_levels(&b"#####\n#P@X#\n#####"[..].into()).is_some());
    cabinet
        .arcade
        .receive(News::Levels { name: "game.txt".to_owned(), bytes: text.as_bytes().into() });
    assert_eq!([cabinet.screen(), cabinet.script("b settle").screen()], ["replay", "pause"]);
}
