//! Two copies of the program on one storage.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::arcade::formats::Transcript;
use crate::arcade::storage::Query;
use crate::console::LevelFiles;

const DROP: &str = "settle down settle";
/// This script continues the latest game from the launcher.
const CONTINUE: &str = "a settle a settle";
const DAILY: &str = "right*3 a right*2 down*2 a a";
const DRAFT: &str = "drafts/caves.txt";

fn caves() -> &'static LevelFiles {
    GAMES[0].level_files.as_ref().unwrap()
}

fn launchers(disk: &Disk) -> [Bench; 2] {
    [(); 2].map(|()| Bench::at_home(disk, Opening::Launcher))
}

/// Both have the same saved game of Hexaflare open.
fn in_one_game() -> [Bench; 2] {
    let disk = Disk::default();
    Bench::at_home(&disk, game("hexaflare", "", 1, None)).script(DROP).exit();
    let mut copies = launchers(&disk);
    copies.iter_mut().for_each(|copy| assert_eq!(copy.script(CONTINUE).screen(), "play"));
    copies
}

impl Bench {
    /// The drops in each saved game of Hexaflare, the latest first.
    fn saved_drops(&self) -> Vec<Value> {
        let drops = |place| {
            let mut next = self.after_power_cut();
            let slot = next.arcade.machine.data.saves(GAMES[3]).nth(place)?.id.slot.clone();
            next.arcade.go(Go::To(Route::Continue(GAMES[3], slot)));
            Some(next.script("wait:1").report("state")["drops"].clone())
        };
        (0..).map_while(drops).collect()
    }

    /// Reads the draft, as the editor does when it opens.
    fn read_draft(&mut self) -> String {
        let events = self.store.serve(vec![Request::Read(Query::Draft(caves()))], TODAY);
        let text = events
            .into_iter()
            .find_map(|it| if let StoreEvent::Draft(text) = it { text } else { None });
        text.unwrap_or("; heading\n".to_owned())
    }

    fn keep_draft(&mut self, text: &str) {
        self.arcade.machine.data.request(Request::KeepDraft(caves(), text.to_owned()));
        self.exchange();
    }
}

#[test]
fn one_game_that_is_played_on_in_both_becomes_two() {
    let [mut first, mut second] = in_one_game();
    first.script("left").script(DROP).exit();
    second.script("right").script(DROP).script(DROP).exit();
    assert_eq!(second.saved_drops(), [3, 2]);
    assert!(matches!(&second.notices[..], [notice] if notice.contains("Both are saved")));
}

#[test]
fn a_copy_that_was_only_left_open_neither_sets_a_game_back_nor_revives_it() {
    let [mut busy, mut idle] = in_one_game();
    busy.script(DROP).script(DROP).sync();
    assert_eq!(idle.script("start wait:300").exit().saved_drops(), [3]);

    let [mut busy, mut idle] = in_one_game();
    let score = busy.lose().score();
    assert_eq!((idle.exit().saved_drops(), idle.points()), (vec![], vec![score]));
}

#[test]
fn ending_a_game_leaves_what_another_copy_has_made_of_it() {
    let [mut first, mut second] = in_one_game();
    first.script("left").script(DROP).exit();
    assert_eq!(second.script("start up a a").saved_drops(), [2]);
}

#[test]
fn starting_over_spares_a_game_that_went_on_meanwhile() {
    let [mut first, mut second] = in_one_game();
    second.script("start up*2 a settle down a settle right*2 a settle").shows("ask", "ask-waiting");
    first.script(DROP).exit();
    assert_eq!(second.script("down a").script(DROP).exit().saved_drops(), [1, 2]);
}

#[test]
fn each_sees_the_others_scores_saves_and_settings_and_keeps_its_own_setting() {
    let disk = Disk::default();
    let [mut first, mut second] = launchers(&disk);
    for (copy, setting) in [(&mut first, Setting::Music), (&mut second, Setting::Voice)] {
        copy.arcade.machine.data.change_settings(|settings| settings.set(setting, 1));
        copy.exchange();
    }
    second.arcade.set_fullscreen(true);
    second.script(DAILY).lose().script("a a a a a a").script(DROP).sync();
    let volumes = first.sync().arcade.settings().volumes();
    assert_eq!((volumes.music, volumes.voice, first.save_count()), (1, 1, 1));
    assert!(first.arcade.machine.data.daily_result(GAMES[3], TODAY).is_some());
    assert!(!first.arcade.settings().is_on(Setting::Fullscreen));
}

#[test]
fn the_first_daily_to_finish_is_final_whether_or_not_the_other_copy_has_heard() {
    for is_stalled in [false, true] {
        let [mut first, mut second] = launchers(&Disk::default());
        first.script(DAILY);
        second.script(DAILY).script("settle left*2").script(DROP).stalled = is_stalled;
        let score = first.lose().score();
        assert_ne!(second.lose().score(), score);
        second.stalled = false;
        let result = second.exit().profile().of(GAMES[3]).dailies[&TODAY];
        assert_eq!((result.score, second.points(), second.save_count()), (score, vec![score], 0));
    }
}

#[test]
fn two_drafts_are_both_kept_and_a_mere_look_overwrites_nothing() {
    let disk = Disk::with(DRAFT, "; at 1\nold\n");
    let [mut first, mut second] = launchers(&disk);
    assert_eq!(first.read_draft(), second.read_draft());
    first.keep_draft("; at 1\nfirst\n");
    second.keep_draft("; at 2\nold\n");
    assert_eq!((&*disk.text(DRAFT), disk.names("caves")), ("; at 1\nfirst\n", vec![]));

    for text in ["; at 2\nsecond\n", "; at 2\nsecond, and more\n"] {
        second.keep_draft(text);
        assert_eq!([disk.text("caves/draft.bd"), second.read_draft()], [text; 2]);
    }
    assert_eq!((&*disk.text(DRAFT), disk.names("caves").len()), ("; at 1\nfirst\n", 1));
    assert!(matches!(&second.notices[..], [notice] if notice.contains("caves/draft.bd")));
}

/// All that the players of both copies have been shown as theirs.
#[derive(Default)]
struct Earned {
    /// Each game as it stood when it was left or ended.
    left: Vec<Transcript>,
    ended: Vec<Transcript>,
    draft_lines: Vec<String>,
    caves: usize,
    coins: u64,
}

struct Window {
    bench: Bench,
    /// The editor's text.
    draft: Option<String>,
}

impl Window {
    fn open(disk: &Disk) -> Self {
        Self { bench: Bench::at_home(disk, Opening::Launcher), draft: None }
    }

    fn live_game(&self) -> Option<Transcript> {
        let record = self.bench.arcade.machine.live_session()?.whole_record();
        (record.game == GAMES[3] && record.score > 0).then(|| Transcript::new(&record))
    }

    fn leave(&mut self, earned: &mut Earned) {
        earned.left.extend(self.live_game());
        self.bench.arcade.machine.leave_game();
        self.bench.arcade.go(Go::To(Route::Launcher(None)));
    }

    /// Sidecar any saved game, as when the other copy's has not been noticed yet.
    fn begin(&mut self, opening: Opening, earned: &mut Earned) {
        let Opening::Game(session, _) = opening else { unreachable!() };
        self.leave(earned);
        self.bench.arcade.machine.begin(*session);
        self.bench.arcade.go(Go::To(Route::Play));
    }

    fn drop_piece(&mut self, turns: u64, earned: &mut Earned) {
        let was_live =
            self.bench.arcade.machine.live_session().is_some_and(|it| it.launch.game == GAMES[3]);
        if was_live && self.bench.screen() == "play" {
            self.bench.script(&format!("settle left*{turns} {DROP}"));
            if self.bench.arcade.machine.live_session().is_none() {
                earned.ended.push(Transcript::new(&self.bench.arcade.last_game().unwrap()));
            }
        }
    }

    fn act(&mut self, choice: u32, number: u64, earned: &mut Earned) {
        match choice {
            0 => {
                self.begin(game("hexaflare", "", number, None), earned);
                self.drop_piece(1, earned);
            }
            1..=4 => self.drop_piece(1 + number % 5, earned),
            5 | 6 => {
                self.leave(earned);
                let saves: Vec<_> = self.bench.arcade.machine.data.saves(GAMES[3]).collect();
                let slot = saves.get(number as usize % 2).map(|saved| saved.id.slot.clone());
                if let Some(slot) = slot.filter(|_| !self.bench.stalled) {
                    self.bench.arcade.go(Go::To(Route::Continue(GAMES[3], slot)));
                    self.bench.script("wait:1").arcade.go(Go::Back);
                }
            }
            // More would push each other out of the top ten.
            7 if earned.ended.len() < 6 => {
                earned.ended.extend(self.live_game());
                self.bench.arcade.machine.end_game();
                self.leave(earned);
            }
            8 => {
                let room = format!("#####\n#P@X#\n{}#####\n", "#***#\n".repeat(earned.caves));
                self.begin(game("rockfall", "", 1, Some(&room)), earned);
                self.bench.script("settle right:16");
                earned.caves += 1;
            }
            9 | 10 if !self.bench.stalled => {
                let reopened = self.draft.take().filter(|_| choice == 9);
                let line = format!("<{number}>\n");
                let text = reopened.unwrap_or_else(|| self.bench.read_draft()) + &line;
                self.bench.keep_draft(&text);
                self.draft = Some(text);
                earned.draft_lines.push(line);
            }
            11 => {
                self.bench.arcade.machine.data.book(Booking::Coin(formats::Slot::First, None));
                earned.coins += 1;
            }
            12 => self.bench.stalled ^= true,
            _ => drop(self.bench.sync()),
        }
        self.bench.exchange();
    }

    fn close(&mut self, earned: &mut Earned) {
        let disk = self.bench.disk.clone();
        disk.platter().refuses = None;
        disk.platter().hides = None;
        self.leave(earned);
        self.bench.stalled = false;
        assert!(!self.bench.exit().store.is_behind());
        *self = Self::open(&disk);
    }
}

#[test]
fn whatever_two_copies_do_in_whatever_order_all_that_either_earned_is_there() {
    const TROUBLES: [&str; 6] = ["", "scores", "profile", "unfinished/", "drafts", "records"];
    for seed in 0..40 {
        let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
        let (disk, mut earned) = (Disk::default(), Earned::default());
        let mut windows = [(); 2].map(|()| Window::open(&disk));
        for _ in 0..80 {
            let window = &mut windows[dice.random_range(0..2)];
            let trouble = TROUBLES.get(dice.random_range(0..12)).copied();
            match dice.random_range(0..17) {
                14 => window.close(&mut earned),
                15 => disk.platter().refuses = trouble,
                16 => disk.platter().hides = trouble,
                choice => window.act(choice, dice.random(), &mut earned),
            }
        }
        windows.iter_mut().for_each(|window| window.close(&mut earned));
        check(&mut windows[0].bench, &earned, seed);
    }
}

fn check(bench: &mut Bench, earned: &Earned, seed: u64) {
    let entries = bench.sync().entries();
    let ranked: Vec<_> = entries.iter().map(|it| Transcript::new(&bench.record_of(it))).collect();
    let saves = bench.arcade.machine.data.saves(GAMES[3]);
    let queries = saves
        .map(|saved| Request::Read(Query::Save(saved.id.owner, saved.id.slot.clone())))
        .collect();
    let saved: Vec<_> = (bench.store.serve(queries, TODAY).into_iter())
        .filter_map(|events| if let StoreEvent::Save(_, game) = events { game } else { None })
        .map(|game| Transcript::new(&game.record))
        .collect();
    // Time that passes without a move is not earned.
    let holds = |all: &[Transcript], game: &Transcript| {
        let moves = |transcript: &Transcript| transcript.part(0).replace("end\n", "");
        all.iter().any(|it| it.is_same_deal(game) && moves(it).starts_with(&moves(game)))
    };
    assert!(earned.ended.iter().all(|game| holds(&ranked, game)), "a score, seed {seed}");
    let is_kept = |game| holds(&ranked, game) || holds(&saved, game);
    assert!(earned.left.iter().all(is_kept), "a game, seed {seed}");

    let disk = &bench.disk;
    let spares = disk.names("caves").into_iter().map(|name| disk.text(&format!("caves/{name}")));
    let drafts = disk.text(DRAFT) + &spares.collect::<String>();
    assert!(earned.draft_lines.iter().all(|line| drafts.contains(line)), "a draft, seed {seed}");
    let counts = (bench.profile().all_bests().count(), bench.books().lifetime.coins);
    assert_eq!(counts, (earned.caves, earned.coins), "seed {seed}");
    let names = ["", "unfinished", "drafts"].map(|folder| disk.names(folder)).concat();
    assert!(names.iter().all(|name| !name.contains("aside")), "{names:?}, seed {seed}");
}
