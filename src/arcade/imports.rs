//! Opens what comes from outside: a file that is picked or dropped, and a text that is pasted.

use std::sync::Arc;

use super::Arcade;
use super::data::EditorInput;
use super::formats::Record;
use super::machine::{FileOpening, Go, Machine, Pasting, Route};
use super::playing::Playback;
use super::storage::level_files::{self, SetFile, Unpacked};
use super::storage::library::SetSource;
use crate::console::{
    GameInfo, InputError, Job, LevelCodes, LevelFiles, UserFile, decode_text_in_slices,
    in_background, printable, sounds,
};

/// Returns the game whose code is in a text.
pub(super) fn game_of_code(text: &str) -> Option<(&'static GameInfo, LevelCodes)> {
    let mut games = level_files::games().filter_map(|(game, levels)| Some((game, levels.codes?)));
    games.find(|(_, codes)| (codes.find)(text).is_some())
}

/// Holds what a file has turned out to be, and the game that can read it.
struct Found {
    game: &'static GameInfo,
    levels: &'static LevelFiles,
    unpacked: Unpacked,
}

async fn read(name: &str, bytes: &Arc<[u8]>) -> Result<Found, InputError> {
    let mut refusal = None;
    for (game, levels) in level_files::games() {
        match level_files::read(levels, name, bytes).await {
            Ok(unpacked) => return Ok(Found { game, levels, unpacked }),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    Err(refusal.unwrap_or(InputError::new("no game plays it")))
}

/// `zip` is the file itself, in case it holds several sets.
fn way_to(
    machine: &mut Machine,
    Found { game, levels, unpacked }: Found,
    zip: SetSource,
    is_for_editor: bool,
) -> Result<Route, InputError> {
    let Unpacked::Set(SetFile { name, text, warning }) = unpacked else {
        return Ok(Route::Files(game, levels, zip));
    };
    warning.into_iter().for_each(|warning| machine.warn(warning));
    if is_for_editor {
        machine.data.for_editor.push(EditorInput::File(name, text));
        return Ok(Route::BackToEditor);
    }
    Ok(Route::Picker(machine.launch_file(game, text)?, None))
}

fn opening_of_levels(name: String, bytes: Arc<[u8]>, is_for_editor: bool) -> FileOpening {
    let size = level_files::unpacked_size(&name, &bytes);
    let reading = in_background(size, async move || (read(&name, &bytes).await, name, bytes));
    Job::of(reading, move |machine, (found, name, bytes)| {
        let zip = SetSource::Zip(name.clone(), bytes);
        let route = found.and_then(|found| way_to(machine, found, zip, is_for_editor));
        or_warn(machine, &name, route)
    })
}

fn opening_of_record(name: String, bytes: Arc<[u8]>) -> FileOpening {
    let reading = async move {
        let record = in_background(bytes.len(), async move || {
            Record::read_in_slices(&decode_text_in_slices(&bytes).await).await
        });
        Playback::of(record.await?).await
    };
    Job::of(reading, move |machine, playback| or_warn(machine, &name, playback.map(Route::Replay)))
}

fn or_warn(machine: &mut Machine, name: &str, route: Result<Route, InputError>) -> Option<Route> {
    route.inspect_err(|error| machine.warn(printable(&format!("{name}: {error}")))).ok()
}

impl Arcade {
    /// Opens a record, or a file of levels in the first game that can read it.
    pub(super) fn open_file(&mut self, name: String, bytes: Arc<[u8]>) {
        let opening = match Record::is_one(&bytes) {
            true => opening_of_record(name, bytes),
            false => opening_of_levels(name, bytes, self.router.is_in_editor()),
        };
        let Some(route) = self.machine.open(opening) else { return };
        // A game that is left lying under the next screen must not run on when that closes.
        if matches!(route, Route::Opening(_) | Route::Replay(_)) {
            self.pause();
        }
        self.go(Go::To(route));
    }

    fn game_takes_paste(&self) -> bool {
        self.game_input().is_some_and(|it| it.takes_paste)
    }

    /// Ctrl and V may both be buttons, as they are on a key encoder.
    fn takes_codes(&self) -> bool {
        let Machine { venue, devices, .. } = &self.machine;
        let are_buttons = devices.has_key_encoder()
            || devices.holds_key("Control")
            || self.router.top().wants_control();
        !venue.has_operator
            && !self.has_a_child()
            && !are_buttons
            && self.router.top().pasting() != Pasting::Own
    }

    /// True if the host should answer Ctrl+V with [`Self::paste`].
    pub(crate) fn takes_paste(&self) -> bool {
        self.game_takes_paste() || self.takes_codes()
    }

    #[cfg(any(target_family = "wasm", test))]
    pub(crate) fn offers_paste(&self) -> bool {
        self.game_takes_paste()
            || (self.takes_codes() && self.router.top().pasting() == Pasting::InvitesCodes)
    }

    pub(crate) fn paste(&mut self, text: &str) {
        match game_of_code(text).filter(|_| self.takes_codes()) {
            Some((game, codes)) => {
                let level = (codes.read)(text);
                self.for_an_adult(move |arcade| {
                    let opened = level.and_then(|level| arcade.open_received(game, level));
                    opened.unwrap_or_else(|error| arcade.refuse_paste(&error));
                });
            }
            None if self.game_takes_paste() => self.paste_into_game(text),
            None if self.takes_codes() && !self.router.is_in_play() => {
                self.refuse_paste(&InputError::new("there is no cave code in it"));
            }
            None => {}
        }
    }

    fn refuse_paste(&mut self, error: &InputError) {
        self.machine.cues.play(&sounds::REFUSE);
        self.machine.notices.post(printable(&format!("That cannot be pasted: {error}")));
    }

    fn paste_into_game(&mut self, text: &str) {
        let Machine { session: Some(session), data, cues, .. } = &mut self.machine else { return };
        let mut refusal = None;
        session.act(data, cues, |run, cues| refusal = run.paste(text, cues).err());
        refusal.iter().for_each(|error| self.refuse_paste(error));
    }

    /// Keeps a level that has come as a code, and plays it or hands it to the editor that is open.
    fn open_received(&mut self, game: &'static GameInfo, level: String) -> Result<(), InputError> {
        let text = UserFile::new(level.into_bytes());
        let launch = self.machine.launch_file(game, text.clone())?.at_level(1);
        self.machine.keep_received(&launch);
        if self.router.is_in_editor() {
            self.machine
                .data
                .for_editor
                .push(EditorInput::File("THE PASTED CODE".to_owned(), text));
            self.go(Go::To(Route::BackToEditor));
            return Ok(());
        }
        self.machine.leave_game();
        self.go(Go::To(Route::Title(game)));
        let onward = self.machine.propose(launch, Vec::new());
        self.go(onward);
        Ok(())
    }
}
