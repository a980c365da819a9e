//! No change in the editor costs a draft or a replay unasked, and each can be undone.

use super::settings::Setting;
use super::*;
use crate::console::testing::mash;
use crate::console::{Event, FileToSave, Point, Script, Scripted, Seat, fingerprint, random};
use crate::games::rockfall::cave::Element;
use crate::games::rockfall::files::DEEP;
use set::Set;

/// Rows of the menu.
const PROPERTIES: usize = 0;
const PLACE: usize = 5;
const ADD: usize = 6;
const DELETE: usize = 8;
const SAVE: usize = 10;
const NEW_SET: usize = 11;

const AGREE: &str = "down a";

/// A corridor with two diamonds. `lines` are further properties, or drawing commands.
fn corridor(lines: &str) -> String {
    let text = format!(
        "[BDCFF]\n[game]\nName=Mine\n[cave]\nSize=12 4\nDiamondsRequired=1\nCaveTime=20\n\
         DiamondValue=10 10\n{lines}\n[map]\nWWWWWWWWWWWW\nWPd.....X..W\nW.........dW\n\
         WWWWWWWWWWWW\n[/map]\n[/cave]\n[/game]\n[/BDCFF]"
    );
    let mut file = CaveFile::parse(&text).unwrap();
    let cave = &mut file.caves[0];
    let win = |level| Replay::of_win(&cave.plan, level, 0, "r60".parse().unwrap());
    cave.replays = [1, 3, 5].map(win).into();
    format!("; quarterbox draft 1 0\n{}", file.to_bdcff().unwrap())
}

struct Desk {
    editor: Editor,
    input: Input,
    /// It is the last that the editor asked to have kept.
    draft: String,
    /// The test answers these when it likes.
    saves: Vec<FileToSave>,
}

impl Scripted for Desk {
    fn send_from(&mut self, _: Seat, event: Event) {
        self.input.push(event);
    }

    fn step(&mut self) {
        self.input.advance();
        self.editor.tick(&self.input, &mut Cues::default());
        for wish in self.editor.take_requests() {
            match wish {
                EditorRequest::Keep(draft) => self.draft = draft,
                EditorRequest::Save(manuscript) => self.saves.push(manuscript),
                EditorRequest::Borrow | EditorRequest::Leave => {}
            }
        }
    }

    fn settled(&self) -> bool {
        true
    }
}

impl Desk {
    fn with(draft: &str) -> Self {
        let editor =
            Editor::new(&crate::games::rockfall::INFO, Document::open(Some(draft)).unwrap());
        Self { editor, input: Input::default(), draft: draft.to_owned(), saves: Vec::new() }
    }

    fn new() -> Self {
        Self::with(&corridor(""))
    }

    fn script(&mut self, script: &str) -> &mut Self {
        Script::parse(script).unwrap().play(self);
        self
    }

    fn back_to_the_cave(&mut self) -> &mut Self {
        while !matches!(self.editor.page, Page::Cave) {
            self.script("escape");
        }
        self
    }

    fn menu(&mut self, row: usize) -> &mut Self {
        self.back_to_the_cave().script(&format!("escape down*{row}"))
    }

    fn choose(&mut self, row: usize) -> &mut Self {
        self.menu(row).script("a")
    }

    fn property(&mut self, label: &str) -> &mut Self {
        let lines = settings::lines(&self.editor.document, &self.editor.canvas.grid);
        let row = lines.iter().position(|line| line.label == label).unwrap();
        self.choose(PROPERTIES).script(&format!("down*{row}"))
    }

    fn undo(&mut self) -> &mut Self {
        self.back_to_the_cave().script("x")
    }

    fn rename(&mut self, name: &str) -> &mut Self {
        self.editor.go(Page::Naming(Naming::Set, Keyboard::new("", name, 24)));
        self.script("start")
    }

    /// The store has written the oldest manuscript under this name.
    fn answer(&mut self, name: &str) -> FileToSave {
        let saved = self.saves.remove(0);
        let fingerprint = fingerprint(saved.text.bytes());
        self.editor.saved(Some(FileStamp { name: name.to_owned(), fingerprint }));
        self.script("wait:1");
        saved
    }

    fn is_asking(&self) -> bool {
        matches!(self.editor.page, Page::Asking(_))
    }

    /// The set that a restart would open, which must be the one on the screen.
    #[track_caller]
    fn kept(&self) -> Set {
        let (kept, shown) =
            (Document::open(Some(&self.draft)).unwrap(), self.editor.document.set());
        assert_eq!((kept.set().text(), &kept.set().home), (shown.text(), &shown.home));
        kept.set().clone()
    }

    fn text(&self) -> String {
        self.kept().text()
    }

    fn home(&self) -> Option<String> {
        self.kept().home.map(|stamp| stamp.name)
    }

    fn cave(&self) -> Rc<Entry> {
        Rc::clone(&self.kept().caves[self.editor.document.place()])
    }

    /// The levels with a replay, each of which must win as it claims.
    #[track_caller]
    fn won(&self) -> Vec<u32> {
        let cave = self.cave();
        assert!(cave.replays.iter().all(|it| it.success && it.check(&cave.plan).1));
        cave.replays.iter().map(|replay| replay.level).collect()
    }

    fn undo_all(&mut self) -> usize {
        let count = std::iter::from_fn(|| self.editor.document.undo().then_some(())).count();
        self.script("wait:1");
        count
    }
}

#[test]
fn a_new_set_is_asked_about_and_undo_brings_the_old_one_back_with_its_replays() {
    let mut desk = Desk::new();
    let (before, blank) = (desk.text(), Set::blank().text());
    desk.editor.document.level = 3;
    assert!(desk.choose(NEW_SET).is_asking());
    assert_eq!(desk.script("a").text(), before);
    assert_eq!(desk.script("a b").text(), before);
    assert_eq!(desk.script("a").script(AGREE).text(), blank);
    assert_eq!(desk.undo().text(), before);
    assert_eq!((desk.won(), desk.editor.document.level), (vec![1, 3, 5], 3));
    assert_eq!(desk.script("y").text(), blank);
}

#[test]
fn opening_a_file_is_asked_about_and_undone_like_a_new_set() {
    let mut desk = Desk::new();
    let before = desk.text();
    desk.editor.lend("deep.bd", DEEP.to_bdcff().unwrap().as_bytes());
    assert!(desk.script("a").is_asking());
    assert_eq!(desk.script(AGREE).kept().caves.len(), DEEP.caves.len());
    assert_eq!(desk.undo().text(), before);
}

#[test]
fn a_saved_set_is_replaced_unasked_and_its_file_stays_its_own() {
    let mut desk = Desk::new();
    desk.choose(SAVE).answer("mine.bd");
    assert!(!desk.choose(NEW_SET).is_asking());
    assert_eq!(desk.choose(SAVE).answer("new.bd").replaces, None);
    assert_eq!(desk.undo().home().unwrap(), "mine.bd");
}

#[test]
fn a_save_gives_no_home_to_another_set_even_if_its_answer_is_late() {
    let mut desk = Desk::new();
    desk.choose(NEW_SET).script(AGREE).choose(SAVE).answer("new.bd");
    assert_eq!(desk.undo().home(), None);

    desk.choose(SAVE).saves.clear();
    desk.editor.saved(None);
    desk.choose(SAVE).choose(NEW_SET).script(AGREE).answer("mine.bd");
    assert_eq!(desk.home(), None);
    assert_eq!(desk.undo().home().unwrap(), "mine.bd");
}

#[test]
fn a_set_whose_file_was_saved_over_counts_as_unsaved() {
    let mut desk = Desk::new();
    let file = desk.choose(SAVE).answer("mine.bd").text;
    desk.editor.lend("mine.bd", file.as_bytes());
    assert!(desk.script("a").choose(ADD).choose(SAVE).answer("mine.bd").replaces.is_some());
    assert!(desk.undo().undo().choose(NEW_SET).is_asking());
}

#[test]
fn a_new_name_leaves_the_old_file_and_undo_returns_to_both() {
    let mut desk = Desk::new();
    desk.choose(SAVE).answer("mine.bd");
    assert_eq!(desk.rename("Other").choose(SAVE).answer("other.bd").replaces, None);
    assert_eq!(desk.undo().kept().name, "Mine");
    assert_eq!(desk.home().unwrap(), "mine.bd");

    let mut never_saved = Desk::new();
    never_saved.rename("Other").choose(SAVE).answer("other.bd");
    assert_eq!(never_saved.undo().home(), None);
}

#[test]
fn the_same_name_or_none_changes_nothing() {
    let mut desk = Desk::new();
    desk.choose(SAVE).answer("mine.bd");
    for name in ["Mine", " Mine ", "", "   "] {
        assert_eq!(desk.rename(name).home().unwrap(), "mine.bd", "{name:?}");
    }
    desk.property("NAME").script("a start").property("ADVICE").script("a start");
    desk.property("A GRAB LEAVES").script("a a");
    assert_eq!(desk.undo_all(), 0);
}

#[test]
fn a_draft_with_an_odd_name_reads_back_whole() {
    let long = "Long ".repeat(400) + "name";
    for name in ["=", "a=b", ";", "; x", "[", "[cave]", "[/game]", "];", "a  b", "Size=3 3", &long]
    {
        let mut desk = Desk::new();
        assert_eq!(desk.rename(name).kept().name, name);
        assert_eq!(desk.won(), [1, 3, 5], "{name}");
    }
}

#[test]
fn a_released_draft_comes_back_whole_after_a_new_set() {
    let released = include_str!("../../../../tests/fixtures/v3/drafts/caves.txt");
    let mut desk = Desk::with(released);
    assert_eq!(desk.choose(NEW_SET).text(), Set::blank().text());
    assert_eq!(desk.undo().draft, released);
}

#[test]
fn deleting_asks_unless_the_cave_is_blank_or_saved() {
    let mut desk = Desk::new();
    let before = desk.text();
    assert_eq!(desk.choose(ADD).choose(DELETE).text(), before);
    assert!(desk.choose(DELETE).is_asking());
    assert!(desk.script(AGREE).won().is_empty());
    assert_eq!(desk.undo().text(), before);
    desk.choose(SAVE).answer("mine.bd");
    assert!(desk.choose(DELETE).won().is_empty());
}

#[test]
fn a_width_dragged_down_and_back_loses_no_cell_and_no_replay() {
    let mut desk = Desk::new();
    let before = desk.text();
    assert_eq!(desk.property("WIDTH").script("left*2").won(), [1, 3, 5]);
    assert!(desk.script("left:200").is_asking());
    assert_eq!(desk.cave().plan.size.x, 10);
    assert!(desk.script(AGREE).script("left:200").won().is_empty());
    assert_eq!(desk.cave().plan.size.x, 3);
    assert_eq!(desk.script("right*7").won(), [1, 3, 5]);
    // The user has given these replays up once, and is not asked again.
    assert!(!desk.script("left").is_asking());
    assert_eq!(desk.script("right*3").text(), before);
    assert_eq!(desk.undo_all(), 0);
}

#[test]
fn an_edge_moves_with_what_is_in_it() {
    let mut desk =
        Desk::with(&corridor("[objects]\nPoint=11 2 OUTBOX\nPoint=3 3 WALL\n[/objects]"));
    let grid = desk.property("WIDTH").script("right").cave().plan.build(1, 0).grid;
    let cells = [(12, 2), (11, 2), (11, 0), (3, 3)].map(|(x, y)| grid.get(Point::new(x, y)));
    assert_eq!(cells, [Element::Exit, Element::Dirt, Element::Steel, Element::Wall]);
}

#[test]
fn a_long_drag_by_stick_or_pointer_is_one_undo() {
    let mut desk = Desk::new();
    desk.property("SECONDS").script("right:1500 point:280,120 a*250");
    assert!(desk.cave().plan.physics.time.unwrap()[0] > 2000);
    assert_eq!(desk.undo_all(), 1);

    // Another setting, or another visit to the page, is another change.
    desk.script("up").property("SECONDS").script("right down right up right");
    assert_eq!(desk.property("SECONDS").script("right").undo_all(), 4);
}

#[test]
fn moving_a_cave_through_the_set_is_one_undo() {
    let mut desk = Desk::new();
    let names =
        |desk: &Desk| desk.kept().caves.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
    desk.choose(ADD).choose(ADD).menu(PLACE).script("right*302");
    assert_eq!(names(&desk), ["Cave 1", "Cave 3", "Cave 2"]);
    // The next cave is moved from where it is, and not from where the last one was.
    desk.script("up left down right");
    assert_eq!(names(&desk), ["Cave 3", "Cave 1", "Cave 2"]);
    assert_eq!(desk.undo_all(), 4);
}

#[test]
fn a_drag_picks_up_no_level_whose_value_it_passes() {
    let mut desk = Desk::with(&corridor("CaveTime=22 22 20 20 20"));
    desk.property("SECONDS").script("left*4");
    assert_eq!(desk.cave().plan.physics.time, Some([18, 18, 20, 20, 20]));
}

#[test]
fn a_replay_that_still_wins_takes_its_new_score() {
    let mut desk = Desk::new();
    let score = desk.cave().replays[0].score.unwrap();
    assert_eq!(desk.property("DIAMOND POINTS").script("right*5").won(), [1, 3, 5]);
    assert_eq!(desk.cave().replays[0].score, Some(score + 5));
}

#[test]
fn a_value_costs_only_the_replays_of_the_levels_that_it_reaches() {
    let mut desk = Desk::new();
    desk.editor.document.level = 2;
    assert!(desk.property("DIAMONDS, OR 0 FOR ALL").script("right").is_asking());
    assert_eq!(desk.script("a").won(), [1, 3, 5]);
    assert_eq!(desk.script("right").script(AGREE).won(), [1]);
    assert_eq!(desk.script("left").won(), [1, 3, 5]);
}

#[test]
fn a_step_length_for_the_top_level_retimes_the_levels_below() {
    let mut desk = Desk::with(&corridor("FrameTime=5000 200\nCaveScheduling=plck"));
    desk.editor.document.level = 5;
    assert!(desk.property("MS A STEP").script("right").is_asking());
    assert_eq!(desk.script(AGREE).won(), [3, 5]);
}

#[test]
fn each_replay_that_a_drag_loses_is_asked_about() {
    let mut desk = Desk::with(&corridor("FrameTime=1000 1000 200"));
    desk.property("SECONDS").script("left:200").script(AGREE);
    assert_eq!(desk.won(), [3, 5]);
    assert!(desk.script("left:200").is_asking());
    assert_eq!(desk.won(), [3, 5]);
}

#[test]
fn a_picked_element_keeps_the_replays_or_asks() {
    let mut desk =
        Desk::with(&corridor("[objects]\nPoint=5 0 BOULDER\nLine=5 1 5 2 SPACE\n[/objects]"));
    assert_eq!(desk.property("DIRT LOOKS LIKE").script("a right a").won(), [1, 3, 5]);

    // The rock falls across the path before the player starts, and as steel it stops in his way.
    let before = desk.text();
    desk.property("ROCK FALLS AS").script("a");
    desk.editor.page = match &desk.editor.page {
        Page::Palette(_, slot) => Page::Palette(Palette::on(Element::Steel), *slot),
        _ => panic!("the palette is not open"),
    };
    assert!(desk.script("a").is_asking());
    assert_eq!(desk.text(), before);
    assert_eq!(desk.script(AGREE).won(), [0; 0]);
    assert!(matches!(desk.editor.page, Page::Settings(_)));
    assert_eq!(desk.undo().text(), before);
}

#[test]
fn a_stroke_keeps_the_replays_or_asks() {
    let mut desk = Desk::new();
    desk.editor.canvas.element = Element::Steel;
    let beside_the_path = desk.script("down a").text();
    assert_eq!(desk.won(), [1, 3, 5]);
    assert!(desk.script("up a").is_asking());
    assert_eq!(desk.script("b").text(), beside_the_path);
    assert_eq!(desk.editor.canvas.grid, desk.editor.document.grid());
    assert!(desk.script("a").script(AGREE).won().is_empty());
    assert_eq!(desk.undo().text(), beside_the_path);
}

#[test]
fn a_run_of_clicks_does_not_answer_the_question_that_it_raises() {
    let mut desk = Desk::new();
    desk.property("DIAMONDS, OR 0 FOR ALL").script("right point:280,57");
    assert!(desk.script("a*30").is_asking());
    assert!(desk.script("wait:30 a").won().is_empty());
}

#[test]
fn a_win_outlives_a_file_that_is_dropped_on_its_trial() {
    let mut desk = Desk::new();
    desk.editor.document.level = 2;
    desk.script("start").send(Event::Press(Action::Right));
    while matches!(&desk.editor.page, Page::Trial(trial) if trial.win().is_none()) {
        desk.step();
    }
    desk.editor.lend("x.txt", b"#####\n#P@X#\n#####");
    assert_eq!(desk.script("wait:1").won(), [1, 3, 5, 2]);
}

#[test]
fn a_replay_too_long_to_play_again_is_asked_about() {
    let mut cave = Entry::clone(&Desk::new().cave());
    cave.plan.size = Point::new(256, 256);
    cave.replays[1].route = "r100000".parse().unwrap();
    assert_eq!(proofs::recheck(&mut cave), [1]);
}

#[test]
fn every_setting_reads_back_at_both_ends_and_returns_to_the_cave_as_it_was() {
    let mut cave = set::blank_cave(1);
    let mut grid = cave.plan.build(1, 0).grid;
    for (at, element) in grid.area().inset(1).points().zip(Element::all()) {
        grid.set(at, if element == Element::Nothing { Element::Dirt } else { element });
    }
    drawing::paint(&mut cave.plan, &grid);
    let odd = "PushingBoulderProb=0.3333\nCaveTime=20000\nColors=Red Red Red\n[map]";
    let text = cave.to_bdcff().replacen("\n[map]", &format!("\n{odd}"), 1);
    let mut desk = Desk::with(&format!("; quarterbox draft 1 0\n{text}"));
    let before = desk.text();
    let lines = settings::lines(&desk.editor.document, &grid);
    let turning: Vec<Setting> = lines.iter().filter(|it| it.turns).map(|it| it.id).collect();
    assert!(turning.len() > 50);
    for setting in turning {
        for by in [i32::MAX, i32::MIN, 1] {
            desk.editor.turn_setting(setting, by);
            desk.script("wait:1").kept();
        }
        let turns = |desk: &Desk| desk.editor.document.drag_of(drag::Knob::Setting(setting)).turns;
        while turns(&desk) != 0 {
            desk.editor.turn_setting(setting, -turns(&desk));
        }
        assert_eq!(desk.script("wait:1").text(), before);
    }
}

#[test]
fn clumsy_play_loses_no_replay_unasked_and_is_all_undone() {
    let buttons = [
        &Action::DIRECTIONS[..],
        &[Action::Left, Action::Right, Action::A, Action::A, Action::B, Action::Escape],
        &[Action::X, Action::Y, Action::Start],
    ]
    .concat();
    let (mut steps, mut questions) = (0, 0);
    for seed in 0..60 {
        let (mut desk, mut dice) = (Desk::new(), random(seed, 0));
        let before = desk.text();
        match seed % 4 {
            0 => desk.property("WIDTH"),
            1 => desk.property("DIAMONDS, OR 0 FOR ALL"),
            2 => desk.menu(DELETE),
            _ => &mut desk,
        };
        let mut has_agreed = false;
        for _ in 0..2000 {
            let (draft, was_asking) = (desk.draft.clone(), desk.is_asking());
            mash(&mut desk, &buttons, &mut dice);
            questions += usize::from(desk.is_asking() && !was_asking);
            if desk.draft != draft {
                has_agreed |= was_asking;
                desk.won();
                let wins: usize = desk.kept().caves.iter().map(|cave| cave.replays.len()).sum();
                assert!(has_agreed || wins >= 3, "seed {seed}");
            }
        }
        desk.input = Input::default();
        // B drops a stroke that is under way.
        steps += desk.script("b").back_to_the_cave().undo_all();
        assert_eq!(desk.text(), before, "seed {seed}");
    }
    assert!(steps > 100 && questions > 30, "{steps} steps, {questions} questions");
}
