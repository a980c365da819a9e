//! No change in the editor costs a draft or a replay unasked, and each can be undone.

use super::settings::CaveSetting;
use super::*;
use crate::console::testing::mash;
use crate::console::{
    FileToSave, InputEvent, Point, Script, Scripted, Seat, at_once, fingerprint, random,
};
use crate::games::rockfall::deal::DEEP;
use crate::games::rockfall::rules::{CaveFile, Element, MAX_LINES, Reader, TextSize};
use cave_set::CaveSet;

mod selections;

/// Rows of the menu.
const PROPERTIES: usize = 0;
const SOLVE: usize = 2;
const PLACE: usize = 5;
const ADD: usize = 6;
const COPY: usize = 7;
const DELETE: usize = 8;
const AUTHOR: usize = 10;
const SAVE: usize = 11;
const SAVE_AS: usize = 12;
const NEW_SET: usize = 14;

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
    let win = |level| CaveReplay::played(&cave.blueprint, level, 0, "r60".parse().unwrap());
    cave.replays = [1, 3, 5].map(win).into();
    format!("; quarterbox draft 1 0\n{}", file.to_bdcff().unwrap())
}

impl CaveSet {
    fn text(&self) -> String {
        let mut text = String::new();
        at_once(self.append_to(&mut text, Reader::Quarterbox));
        text
    }
}

struct EditorRig {
    editor: Editor,
    input: Input,
    /// The editor last asked to have this draft kept.
    draft: String,
    /// The test answers these when it likes.
    saves: Vec<FileToSave>,
}

impl Scripted for EditorRig {
    fn send_from(&mut self, _: Seat, event: InputEvent) {
        self.input.push(event);
    }

    fn step(&mut self) {
        self.input.advance();
        self.editor.tick(&self.input, &mut Cues::default());
        self.editor.finish_waiting();
        for request in self.editor.take_requests() {
            match request {
                EditorRequest::StoreDraft(draft) => self.draft = at_once(draft),
                EditorRequest::Save(file) => self.saves.push(file),
                EditorRequest::Award
                | EditorRequest::Share(_)
                | EditorRequest::PickFile
                | EditorRequest::Guard
                | EditorRequest::Leave => {}
            }
        }
    }

    fn settled(&self) -> bool {
        true
    }
}

impl EditorRig {
    fn with(draft: &str) -> Self {
        let editor = at_once(Editor::new(
            &crate::games::rockfall::INFO,
            at_once(Document::open(Some(draft))).unwrap(),
        ));
        Self { editor, input: Input::default(), draft: draft.to_owned(), saves: Vec::new() }
    }

    fn new() -> Self {
        Self::with(&corridor(""))
    }

    fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.editor.open_file(name.to_owned(), UserFile::new(bytes));
        self.editor.finish_waiting();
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
        let lines = settings::rows(&self.editor.document, &self.editor.canvas.grid);
        let row = lines.iter().position(|line| line.label == label).unwrap();
        self.choose(PROPERTIES).script(&format!("down*{row}"))
    }

    fn undo(&mut self) -> &mut Self {
        self.back_to_the_cave().script("x")
    }

    fn rename(&mut self, name: &str) -> &mut Self {
        self.editor.go(Page::Typing(TextTarget::Set, Keyboard::new("", name, 24)));
        self.script("start")
    }

    /// Answers that the store has written the oldest waiting file under this name.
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

    /// Returns the set that a restart would open, which must be the one on the screen.
    #[track_caller]
    fn kept(&self) -> CaveSet {
        let (kept, shown) =
            (at_once(Document::open(Some(&self.draft))).unwrap(), self.editor.document.set());
        assert_eq!((kept.set().text(), &kept.set().home), (shown.text(), &shown.home));
        kept.set().clone()
    }

    fn text(&self) -> String {
        self.kept().text()
    }

    fn home(&self) -> Option<String> {
        self.kept().home.map(|stamp| stamp.name)
    }

    fn cave(&self) -> SharedValue<CaveDef> {
        self.kept().caves[self.editor.document.place()].clone()
    }

    /// Returns the levels with a replay, each of which must win as it claims.
    #[track_caller]
    fn won(&self) -> Vec<u32> {
        let cave = self.cave();
        assert!(cave.replays.iter().all(|it| it.success && it.check(&cave.blueprint).1));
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
    let mut rig = EditorRig::new();
    let (before, blank) = (rig.text(), CaveSet::blank().text());
    rig.editor.document.level = 3;
    assert!(rig.choose(NEW_SET).is_asking());
    assert_eq!(rig.script("a").text(), before);
    assert_eq!(rig.script("a b").text(), before);
    assert_eq!(rig.script("a").script(AGREE).text(), blank);
    assert_eq!(rig.undo().text(), before);
    assert_eq!((rig.won(), rig.editor.document.level), (vec![1, 3, 5], 3));
    assert_eq!(rig.script("y").text(), blank);
}

#[test]
fn opening_a_file_is_asked_about_and_undone_like_a_new_set() {
    let mut rig = EditorRig::new();
    let before = rig.text();
    rig.open_file("deep.bd", DEEP.to_bdcff().unwrap().as_bytes());
    assert!(rig.script("a").is_asking());
    assert_eq!(rig.script(AGREE).kept().caves.len(), DEEP.caves.len());
    assert_eq!(rig.undo().text(), before);
}

#[test]
fn a_saved_set_is_replaced_unasked_and_its_file_stays_its_own() {
    let mut rig = EditorRig::new();
    rig.choose(SAVE).answer("mine.bd");
    assert!(!rig.choose(NEW_SET).is_asking());
    assert_eq!(rig.choose(SAVE).answer("new.bd").replaces, None);
    assert_eq!(rig.undo().home().unwrap(), "mine.bd");
}

#[test]
fn a_save_gives_no_home_to_another_set_even_if_its_answer_is_late() {
    let mut rig = EditorRig::new();
    rig.choose(NEW_SET).script(AGREE).choose(SAVE).answer("new.bd");
    assert_eq!(rig.undo().home(), None);

    rig.choose(SAVE).saves.clear();
    rig.editor.saved(None);
    rig.choose(SAVE).choose(NEW_SET).script(AGREE).answer("mine.bd");
    assert_eq!(rig.home(), None);
    assert_eq!(rig.undo().home().unwrap(), "mine.bd");
}

#[test]
fn a_set_whose_file_was_saved_over_counts_as_unsaved() {
    let mut rig = EditorRig::new();
    let file = rig.choose(SAVE).answer("mine.bd").text;
    rig.open_file("mine.bd", file.as_bytes());
    assert!(rig.script("a").choose(ADD).choose(SAVE).answer("mine.bd").replaces.is_some());
    assert!(rig.undo().undo().choose(NEW_SET).is_asking());
}

#[test]
fn a_new_name_leaves_the_old_file_and_undo_returns_to_both() {
    let mut rig = EditorRig::new();
    rig.choose(SAVE).answer("mine.bd");
    assert_eq!(rig.rename("Other").choose(SAVE).answer("other.bd").replaces, None);
    assert_eq!(rig.undo().kept().name.whole(), "Mine");
    assert_eq!(rig.home().unwrap(), "mine.bd");

    let mut never_saved = EditorRig::new();
    never_saved.rename("Other").choose(SAVE).answer("other.bd");
    assert_eq!(never_saved.undo().home(), None);
}

#[test]
fn a_save_while_typing_holds_what_was_typed() {
    let mut rig = EditorRig::new();
    for (text_target, line) in
        [(TextTarget::Set, "Name=Bob\n"), (TextTarget::Author, "Author=Bob\n")]
    {
        rig.editor.go(Page::Typing(text_target, Keyboard::new("", "Bob", 24)));
        assert!(rig.script("save").answer("bob.bd").text.contains(line), "{line}");
        assert!(matches!(rig.editor.page, Page::Cave) && rig.saves.is_empty());
    }
}

#[test]
fn the_same_name_or_none_changes_nothing() {
    let mut rig = EditorRig::new();
    rig.choose(SAVE).answer("mine.bd");
    for name in ["Mine", " Mine ", "", "   "] {
        assert_eq!(rig.rename(name).home().unwrap(), "mine.bd", "{name:?}");
    }
    rig.property("NAME").script("a start").property("ADVICE").script("a start");
    rig.property("A GRAB LEAVES").script("a a");
    assert_eq!(rig.undo_all(), 0);
}

#[test]
fn a_draft_with_an_odd_name_reads_back_whole() {
    let long = "Long ".repeat(400) + "name";
    for name in ["=", "a=b", ";", "; x", "[", "[cave]", "[/game]", "];", "a  b", "Size=3 3", &long]
    {
        let mut rig = EditorRig::new();
        assert_eq!(rig.rename(name).kept().name.whole(), name);
        assert_eq!(rig.won(), [1, 3, 5], "{name}");
    }
}

#[test]
fn a_released_draft_comes_back_whole_after_a_new_set() {
    let released = include_str!("../../../../tests/fixtures/v3/drafts/caves.txt");
    let mut rig = EditorRig::with(released);
    // Its file lacks the visible box, so the set is not saved as it would be now.
    assert_eq!(rig.choose(NEW_SET).script(AGREE).text(), CaveSet::blank().text());
    assert_eq!(rig.undo().draft, released);
}

#[test]
fn deleting_asks_unless_the_cave_is_blank_or_saved() {
    let mut rig = EditorRig::new();
    let before = rig.text();
    assert_eq!(rig.choose(ADD).choose(DELETE).text(), before);
    assert!(rig.choose(DELETE).is_asking());
    assert!(rig.script(AGREE).won().is_empty());
    assert_eq!(rig.undo().text(), before);
    rig.choose(SAVE).answer("mine.bd");
    assert!(rig.choose(DELETE).won().is_empty());
}

#[test]
fn a_width_dragged_down_and_back_loses_no_cell_and_no_replay() {
    let mut rig = EditorRig::new();
    let before = rig.text();
    assert_eq!(rig.property("WIDTH").script("left*2").won(), [1, 3, 5]);
    assert!(rig.script("left:200").is_asking());
    assert_eq!(rig.cave().blueprint.size.x, 10);
    assert!(rig.script(AGREE).script("left:200").won().is_empty());
    assert_eq!(rig.cave().blueprint.size.x, 3);
    assert_eq!(rig.script("right*7").won(), [1, 3, 5]);
    // The user has given these replays up once, and is not asked again.
    assert!(!rig.script("left").is_asking());
    assert_eq!(rig.script("right*3").text(), before);
    assert_eq!(rig.undo_all(), 0);
}

#[test]
fn a_save_between_two_turns_loses_no_cell() {
    let mut rig = EditorRig::new();
    let before = rig.text();
    rig.property("WIDTH").script("left*2 save").answer("mine.bd");
    assert_eq!(rig.script("right*2").text(), before);
    assert!(rig.home().unwrap() == "mine.bd" && !at_once(rig.editor.document.set().is_saved()));
}

#[test]
fn a_turn_past_the_limit_leaves_the_setting_at_its_last_turn() {
    let comments = "; c\n".repeat(MAX_LINES - 140);
    let draft = format!("; quarterbox draft 1 0\n{comments}[cave]\nSize=5 5\n[/cave]");
    let mut document = at_once(Document::open(Some(&draft))).unwrap();
    let mut turn_to = |lines| {
        let mut drag = document.drag_of(drag::Knob::Setting(CaveSetting::Colors));
        drag.turns += 1;
        let text_size = TextSize { bytes: 0, lines };
        let cave = SharedValue::new(CaveDef { text_size, ..CaveDef::default() });
        let is_made = document.drag(drag, |set| set.caves[0] = cave).is_ok();
        (is_made, document.cave().text_size.lines)
    };
    assert_eq!(
        [20, 200, 200, 21].map(&mut turn_to),
        [(true, 20), (false, 20), (false, 20), (true, 21)]
    );
    assert!(document.undo() && !document.undo());
}

#[test]
fn an_edge_moves_with_what_is_in_it() {
    let mut rig =
        EditorRig::with(&corridor("[objects]\nPoint=11 2 OUTBOX\nPoint=3 3 WALL\n[/objects]"));
    let grid = rig.property("WIDTH").script("right").cave().blueprint.build(1, 0).grid;
    let cells = [(12, 2), (11, 2), (11, 0), (3, 3)].map(|(x, y)| grid.get(Point::new(x, y)));
    assert_eq!(cells, [Element::Exit, Element::Dirt, Element::Steel, Element::Wall]);
}

#[test]
fn a_long_drag_by_stick_or_pointer_is_one_undo() {
    let mut rig = EditorRig::new();
    rig.property("SECONDS").script("right:1500 point:280,120 a*250");
    assert!(rig.cave().blueprint.physics.time.unwrap()[0] > 2000);
    assert_eq!(rig.undo_all(), 1);

    // Another setting, or another visit to the page, is another change.
    rig.script("up").property("SECONDS").script("right down right up right");
    assert_eq!(rig.property("SECONDS").script("right").undo_all(), 4);
}

#[test]
fn moving_a_cave_through_the_set_is_one_undo() {
    let mut rig = EditorRig::new();
    let names =
        |rig: &EditorRig| rig.kept().caves.iter().map(|it| it.name.to_string()).collect::<Vec<_>>();
    rig.choose(ADD).choose(ADD).menu(PLACE).script("right*302");
    assert_eq!(names(&rig), ["Cave 1", "Cave 3", "Cave 2"]);
    // The next cave is moved from where it is, and not from where the last one was.
    rig.script("up left down right");
    assert_eq!(names(&rig), ["Cave 3", "Cave 1", "Cave 2"]);
    assert_eq!(rig.undo_all(), 4);
}

#[test]
fn a_drag_picks_up_no_level_whose_value_it_passes() {
    let mut rig = EditorRig::with(&corridor("CaveTime=22 22 20 20 20"));
    rig.property("SECONDS").script("left*4");
    assert_eq!(rig.cave().blueprint.physics.time, Some([18, 18, 20, 20, 20]));
}

#[test]
fn a_replay_that_still_wins_takes_its_new_score() {
    let mut rig = EditorRig::new();
    let score = rig.cave().replays[0].score.unwrap();
    assert_eq!(rig.property("DIAMOND POINTS").script("right*5").won(), [1, 3, 5]);
    assert_eq!(rig.cave().replays[0].score, Some(score + 5));
}

#[test]
fn a_value_costs_only_the_replays_of_the_levels_that_it_reaches() {
    let mut rig = EditorRig::new();
    rig.editor.document.level = 2;
    assert!(rig.property("DIAMONDS, OR 0 FOR ALL").script("right").is_asking());
    assert_eq!(rig.script("a").won(), [1, 3, 5]);
    assert_eq!(rig.script("right").script(AGREE).won(), [1]);
    assert_eq!(rig.script("left").won(), [1, 3, 5]);
}

#[test]
fn a_step_length_for_the_top_level_retimes_the_levels_below() {
    let mut rig = EditorRig::with(&corridor("FrameTime=5000 200\nCaveScheduling=plck"));
    rig.editor.document.level = 5;
    assert!(rig.property("MS A STEP").script("right").is_asking());
    assert_eq!(rig.script(AGREE).won(), [3, 5]);
}

#[test]
fn each_replay_that_a_drag_loses_is_asked_about() {
    let mut rig = EditorRig::with(&corridor("FrameTime=1000 1000 200"));
    rig.property("SECONDS").script("left:200").script(AGREE);
    assert_eq!(rig.won(), [3, 5]);
    assert!(rig.script("left:200").is_asking());
    assert_eq!(rig.won(), [3, 5]);
}

#[test]
fn a_picked_element_keeps_the_replays_or_asks() {
    let mut rig =
        EditorRig::with(&corridor("[objects]\nPoint=5 0 BOULDER\nLine=5 1 5 2 SPACE\n[/objects]"));
    assert_eq!(rig.property("DIRT LOOKS LIKE").script("a right a").won(), [1, 3, 5]);

    // The rock falls across the path before the player starts, and as steel it stops in his way.
    let before = rig.text();
    rig.property("ROCK FALLS AS").script("a");
    rig.editor.page = match &rig.editor.page {
        Page::Picker(_, index) => Page::Picker(ElementPicker::on(Element::Steel, &[]), *index),
        _ => panic!("the palette is not open"),
    };
    assert!(rig.script("a").is_asking());
    assert_eq!(rig.text(), before);
    assert_eq!(rig.script(AGREE).won(), [0; 0]);
    assert!(matches!(rig.editor.page, Page::Settings(_)));
    assert_eq!(rig.undo().text(), before);
}

#[test]
fn a_stroke_keeps_the_replays_or_asks() {
    let mut rig = EditorRig::new();
    rig.editor.canvas.element = Element::Steel;
    let beside_the_path = rig.script("down a").text();
    assert_eq!(rig.won(), [1, 3, 5]);
    assert!(rig.script("up a").is_asking());
    assert_eq!(rig.script("b").text(), beside_the_path);
    assert_eq!(rig.editor.canvas.grid, rig.editor.grid());
    assert!(rig.script("a").script(AGREE).won().is_empty());
    assert_eq!(rig.undo().text(), beside_the_path);
}

#[test]
fn a_win_outlives_a_file_that_is_dropped_on_its_playtest_and_closing() {
    let endings: [fn(&mut EditorRig); 2] =
        [|rig| rig.open_file("x.txt", b"#####\n#P@X#\n#####"), |rig| rig.editor.finish()];
    for ending in endings {
        let mut rig = EditorRig::new();
        rig.editor.document.level = 2;
        rig.script("start").send(InputEvent::Press(Action::Right));
        while matches!(&rig.editor.page, Page::Playtest(playtest) if playtest.win().is_none()) {
            rig.step();
        }
        ending(&mut rig);
        assert_eq!(rig.script("wait:1").won(), [1, 3, 5, 2]);
    }
}

#[test]
fn a_replay_too_long_to_play_again_is_asked_about() {
    let mut cave = CaveDef::clone(&EditorRig::new().cave());
    cave.blueprint.size = Point::new(256, 256);
    cave.replays[1].route = "r100000".parse().unwrap();
    assert_eq!(at_once(replays::recheck(&mut cave)), [1]);
}

#[test]
fn every_setting_reads_back_at_both_ends_and_returns_to_the_cave_as_it_was() {
    let mut cave = cave_set::blank_cave(1);
    let mut grid = cave.blueprint.build(1, 0).grid;
    for (at, element) in grid.area().inset(1).points().zip(Element::all()) {
        grid.set(at, if element == Element::Nothing { Element::Dirt } else { element });
    }
    cave.blueprint.set_map(&grid);
    let odd = "PushingBoulderProb=0.3333\nCaveTime=20000\nColors=Red Red Red\n[map]";
    let text = cave.to_bdcff().replacen("\n[map]", &format!("\n{odd}"), 1);
    let mut rig = EditorRig::with(&format!("; quarterbox draft 1 0\n{text}"));
    let before = rig.text();
    let lines = settings::rows(&rig.editor.document, &grid);
    let turning: Vec<CaveSetting> = lines.iter().filter(|it| it.turns).map(|it| it.id).collect();
    assert!(turning.len() > 50);
    for setting in turning {
        for by in [i32::MAX, i32::MIN, 1] {
            rig.editor.turn_setting(setting, by);
            rig.script("wait:1").kept();
        }
        let turns =
            |rig: &EditorRig| rig.editor.document.drag_of(drag::Knob::Setting(setting)).turns;
        while turns(&rig) != 0 {
            rig.editor.turn_setting(setting, -turns(&rig));
        }
        assert_eq!(rig.script("wait:1").text(), before);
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
        let (mut rig, mut rng) = (EditorRig::new(), random(seed, 0));
        let before = rig.text();
        match seed % 4 {
            0 => rig.property("WIDTH"),
            1 => rig.property("DIAMONDS, OR 0 FOR ALL"),
            2 => rig.menu(DELETE),
            _ => &mut rig,
        };
        let mut has_agreed = false;
        for _ in 0..2000 {
            let (draft, was_asking) = (rig.draft.clone(), rig.is_asking());
            mash(&mut rig, &buttons, &mut rng);
            questions += usize::from(rig.is_asking() && !was_asking);
            if rig.draft != draft {
                has_agreed |= was_asking;
                rig.won();
                let wins: usize = rig.kept().caves.iter().map(|cave| cave.replays.len()).sum();
                assert!(has_agreed || wins >= 3, "seed {seed}");
            }
        }
        rig.input = Input::default();
        // B drops a stroke that is under way.
        steps += rig.script("b").back_to_the_cave().undo_all();
        assert_eq!(rig.text(), before, "seed {seed}");
    }
    assert!(steps > 100 && questions > 30, "{steps} steps, {questions} questions");
}

#[test]
fn a_second_digger_is_placed_and_the_cave_is_proved_by_hand_and_by_the_solver() {
    let wins = |rig: &EditorRig| {
        let cave = &rig.kept().caves[0];
        cave.win_on(1).is_some_and(|win| win.route.steps().any(|step| step.moves(Seat::Two)))
    };
    let with_partner = || {
        let mut rig = EditorRig::with(&corridor("HatchingDelay=1"));
        rig.editor.annotate(|def| def.replays.clear());
        rig.editor.go(Page::Picker(ElementPicker::on(Element::PartnerEntrance, &[]), None));
        rig.script("a").back_to_the_cave().script("down a");
        assert!(rig.editor.document.cave().blueprint.build(1, 0).pair.is_some());
        rig
    };
    let mut rig = with_partner();
    rig.script("start wait:200 right:120 b up wait:20 right:120 wait:200");
    assert!(wins(&rig));

    let mut rig = with_partner();
    rig.choose(SOLVE);
    while rig.editor.work(&mut Cues::default()) {}
    assert!(wins(rig.script("wait:1")));
}

#[test]
fn a_set_has_an_author_and_save_as_leaves_the_first_file_alone() {
    let mut rig = EditorRig::with(&corridor("; mind the gap\nMood=calm"));
    rig.choose(AUTHOR).script("type:Al enter").choose(AUTHOR).script("type:ex enter");
    let first = rig.choose(SAVE).answer("mine.bd");
    assert_eq!(first.text.matches("Author=").collect::<Vec<_>>().len(), 1);
    assert!(
        ["Author=Alex\n", "; mind the gap\nMood=calm\n", "Size=12 4 0 0 11 3\n"]
            .iter()
            .all(|it| first.text.contains(it))
    );
    let second = rig.choose(SAVE_AS).script("type:2 enter").answer("mine2.bd");
    assert_eq!(
        (&*second.title, second.replaces, rig.home()),
        ("Mine2", None, Some("mine2.bd".into()))
    );
    assert!(rig.choose(SAVE_AS).script("type:3 escape").saves.is_empty());
}

#[test]
fn the_palette_begins_with_the_elements_that_were_last_picked() {
    let mut rig = EditorRig::new();
    rig.script("b a left a b a down a b a right a");
    assert_eq!(rig.editor.recent, [Element::Rock, Element::Space]);
}

#[test]
fn a_change_to_a_large_cave_waits_for_its_replay_and_then_asks() {
    let draft = "; quarterbox draft 1 0\n[cave]\nSize=100 100\nCaveTime=999\nDiamondsRequired=1\n\
        [objects]\nPoint=1 1 INBOX\nPoint=2 1 DIAMOND\nPoint=3 1 OUTBOX\n[/objects]\n\
        [demo]\n.200 r2\n[/demo]\n[/cave]";
    let mut rig = EditorRig::with(draft);
    let before = rig.editor.grid();
    let mut blocked = before.clone();
    blocked.set(Point::new(2, 1), Element::Steel);
    assert!(rig.editor.redraw(&blocked).is_none() && !rig.editor.waiting.is_empty());
    rig.editor.finish();
    assert!(rig.is_asking() && rig.editor.grid() == before);
}

#[test]
fn a_second_save_waits_for_the_first_and_replaces_its_file() {
    let mut rig = EditorRig::new();
    rig.choose(SAVE).back_to_the_cave().script("down*2 right a").choose(SAVE);
    assert_eq!(rig.saves.len(), 1);
    let first = rig.answer("mine.bd");
    let second = rig.answer("mine.bd");
    assert_eq!(second.replaces.map(|it| it.fingerprint), Some(fingerprint(first.text.bytes())));
    assert!(second.text != first.text && at_once(rig.kept().is_saved()));
}

#[test]
fn a_copy_that_would_pass_the_limit_on_bytes_or_on_lines_is_refused_and_the_set_and_its_redo_stay()
{
    let name = format!("Name={}", "n".repeat(9 << 20));
    for lines in [name, "; c\n".repeat(510_000)] {
        let mut rig = EditorRig::with(&format!("; quarterbox draft 1 0\n[cave]\n{lines}\n[/cave]"));
        rig.choose(ADD).choose(ADD).script("x").editor.document.go_to(0);
        rig.choose(COPY).script("a");
        assert!(rig.editor.message.as_ref().unwrap().0.ends_with("so nothing was changed."));
        assert_eq!((rig.editor.document.set().caves.len(), rig.editor.document.place()), (2, 0));
        assert_eq!(CaveFile::read(rig.draft.as_bytes()).unwrap().caves.len(), 2);
        let document = &mut rig.editor.document;
        assert!(document.redo() && document.set().caves.len() == 3 && !document.redo());
    }
}

#[test]
fn a_set_that_is_too_large_as_it_is_written_is_not_saved_and_the_editor_can_be_left() {
    let comments = "; c\n".repeat(999_995);
    let mut rig = EditorRig::with(&format!("; quarterbox draft 1 0\n[cave]\n{comments}[/cave]"));
    rig.choose(SAVE);
    assert!(rig.editor.message.as_ref().unwrap().0.ends_with("was not saved."));
    assert!(rig.saves.is_empty() && !rig.editor.document.is_saving());
}
