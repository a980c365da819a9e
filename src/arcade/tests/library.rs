//! Finding a set among many, and coming back to the same place.

use super::*;

/// From the launcher to the list of cave files.
pub(super) const FILES: &str = "a up a up*2 a settle";
const TITLES: [&str; 5] = ["Ambush", "Boulder_Bay", "Crystal", "Ho\u{308}hle", "Zigzag"];
const AUTHORS: [&str; 3] = ["Wren", "Ada", "Milo"];
/// From the picker through a win of its cave, in a set's first room.
const WIN: &str = "a settle wait:200 right:60 wait:200";

fn set(number: usize) -> String {
    let cave = format!(
        "[cave]\nSize=5 3\nHatchingDelay=1\nDiamondsRequired=1\nCaveTime={}\n[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n[/cave]\n",
        20 + number
    );
    let second = cave.replace("WPdXW", "WXdPW");
    format!(
        "[BDCFF]\n[game]\nName=Set {number}\nAuthor={}\n{cave}{second}[/game]\n[/BDCFF]",
        AUTHORS[number % 3]
    )
}

pub(super) fn fill(disk: &Disk, count: usize) {
    for number in 0..count {
        let name = format!("caves/{}_{}.bd", TITLES[number % 5], number / 5 + 1);
        disk.clone().write(&name, set(number).as_bytes()).unwrap();
    }
}

pub(super) fn folder_of(count: usize) -> Disk {
    let disk = Disk::default();
    fill(&disk, count);
    disk
}

fn browsing(count: usize) -> Bench {
    let mut bench = Bench::at_home(&folder_of(count), Opening::Launcher);
    assert_eq!(bench.script(FILES).screen(), "files");
    bench
}

impl Bench {
    pub(super) fn titles(&self) -> Vec<&str> {
        let library = &self.arcade.machine.data.library;
        (0..library.len()).map(|row| &*library.row(row).unwrap().title).collect()
    }

    fn chosen(&self) -> (&'static str, &str) {
        (self.screen(), &self.arcade.machine.data.library.chosen().unwrap().title)
    }

    pub(super) fn drop_file(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.arcade.receive(StoreEvent::Levels { name: name.to_owned(), bytes: bytes.into() });
        self.script("settle")
    }
}

#[test]
fn an_empty_folder_says_how_to_fill_it_and_is_looked_at_again() {
    let mut bench = browsing(0);
    fill(&bench.shows("files", "files-empty").disk, 2);
    assert_eq!(bench.script("a wait:1").titles(), ["Ambush 1", "Boulder Bay 1"]);
}

#[test]
fn a_huge_folder_opens_without_reading_its_sets_and_jumps_by_first_letter() {
    let mut bench = browsing(1600);
    let library = &bench.arcade.machine.data.library;
    let read = (0..1600).filter(|&row| library.row(row).unwrap().description.is_some()).count();
    assert!(read <= 16, "{read}");
    assert_eq!(bench.titles()[8..10], ["Ambush 9", "Ambush 10"]);
    assert_eq!(bench.script("right*2").chosen(), ("files", "Crystal 1"));
    assert_eq!(bench.script("down*3 left").chosen().1, "Crystal 1");
    assert_eq!(bench.script("left*3").chosen().1, "Zigzag 1");
    bench.script("left up*2 wait:10").shows("files", "files");
}

#[test]
fn typing_finds_a_title_a_name_or_an_author_and_so_do_the_keys_on_the_screen() {
    let mut bench = browsing(30);
    assert_eq!(bench.script("type:b").chosen().1, "Boulder Bay 1", "Ambush has a b too");
    assert_eq!(bench.script("type:qq settle").titles(), [""; 0]);
    assert_eq!(bench.script("escape type:milo settle").titles().len(), 10);
    bench.shows("files", "files-found");
    assert_eq!(bench.script("down*3 escape").chosen(), ("files", "Boulder Bay 6"));
    assert_eq!(bench.script("type:hohle_6").chosen().1, "Ho\u{308}hle 6");
    assert_eq!(bench.script("escape y type:ZIG enter settle").titles().len(), 6);
    assert_eq!(bench.script("enter settle").screen(), "browser");
}

#[test]
fn a_stick_and_two_buttons_put_the_list_in_order_by_author_recent_play_and_progress() {
    let mut bench = browsing(15);
    bench.script("down*4 a settle").script(WIN).script("start up a settle");
    let mut bench =
        Bench::on(&bench.exit().disk, Config::default(), Date(TODAY.0 + 1), Opening::Launcher);
    let files = || {
        Go::To(Route::Files(GAMES[0], GAMES[0].level_files.as_ref().unwrap(), Default::default()))
    };
    bench.arcade.go(files());
    bench.script("settle down*7 a settle a settle down settle").exit();
    bench.arcade.go(files());
    assert_eq!(bench.script("settle up*8 right settle down").chosen().1, "Ambush 3");
    assert_eq!(bench.script("right").chosen().1, "Ambush 2", "Milo follows Ada");
    assert_eq!(bench.script("x settle").titles()[..3], ["Crystal 2", "Boulder Bay 2", "Ambush 1"]);
    assert_eq!(bench.script("x settle").titles()[..2], ["Boulder Bay 2", "Ambush 1"]);
    bench.shows("files", "files-progress");
}

#[test]
fn every_way_back_from_a_set_leads_to_its_row_and_pickers_do_not_pile_up() {
    let mut bench = browsing(40);
    bench.script("right down*2 a settle");
    (0..3).for_each(|number| {
        assert_eq!(bench.drop_file("x.bd", set(number).as_bytes()).screen(), "browser")
    });
    assert_eq!(bench.script("b settle").chosen(), ("files", "Boulder Bay 3"));
    bench.script("a settle down a settle wait:200 left:60 wait:400 settle");
    let mut way = vec![bench.screen()];
    while bench.screen() != "files" && way.len() < 5 {
        way.push(bench.script("b settle").screen());
    }
    assert_eq!(
        (&way[..], bench.chosen().1),
        (&["results", "browser", "files"][..], "Boulder Bay 3")
    );
}

#[test]
fn a_dropped_zip_opens_its_one_set_or_lists_its_many() {
    let (first, second) = (set(1), set(2));
    let one = zip(&[("readme.txt", b"Enjoy!"), ("a/one.bd", first.as_bytes())]);
    let many =
        zip(&[("a/one.bd", first.as_bytes()), ("b/two.bd", second.as_bytes()), ("c.png", b"")]);
    let mut bench = Bench::playing(false, "", "rockfall", "");
    assert_eq!(bench.script(A_DIAMOND).drop_file("many.zip", &many).titles(), ["one", "two"]);
    assert_eq!(bench.script("down a settle b settle").chosen(), ("files", "two"));
    assert_eq!((bench.script("b settle").screen(), bench.save_count()), ("title", 1));
    assert_eq!(bench.drop_file("one.zip", &one).screen(), "browser");
    let notice = bench.drop_file("old.zip", &zip(&[("x.brc", b"\0\x01")])).report("notice");
    assert!(
        notice.as_str().unwrap().starts_with("old.zip: x.brc: it is a Boulder Remake set"),
        "{notice}"
    );
}
