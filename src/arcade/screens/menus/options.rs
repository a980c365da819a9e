//! The screen that chooses a game's mode, and the options of that mode.

use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::form::{self, Form, option_row};
use crate::console::{GameInfo, Icon, OptionKind, OptionSpec, Row};

#[derive(Clone, Copy)]
enum Item {
    Mode,
    Option(&'static OptionSpec),
    Defaults,
}

pub(crate) fn open(game: &'static GameInfo) -> Box<dyn Screen> {
    form::screen("options", "OPTIONS", GameOptions(game))
}

struct GameOptions(&'static GameInfo);

/// Returns `None` for the options that are chosen as the players sit down.
fn icon_of(kind: OptionKind) -> Option<Icon> {
    match kind {
        OptionKind::Rule => Some(Icon::Gear),
        OptionKind::Tier => Some(Icon::Star),
        OptionKind::Habit(_) => Some(Icon::Stick),
        OptionKind::Comfort => Some(Icon::Eye),
        OptionKind::Rival | OptionKind::Handicap => None,
    }
}

impl Form for GameOptions {
    type Id = Item;

    fn game(&self) -> Option<&'static GameInfo> {
        Some(self.0)
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let options = machine.options(self.0);
        let about = match options.has_house_rules() {
            true => "With these options a game is not ranked. The defaults are.",
            false => "Puts this mode's options back as they came.",
        };
        let mode = Row::new(Item::Mode, self.0.mode_key).icon(Icon::Cabinet);
        let mut rows = vec![mode.turning(options.mode().title).about(options.mode().about)];
        rows.extend(options.iter().filter_map(|(spec, value)| {
            Some(option_row(Item::Option(spec), (spec, value)).icon(icon_of(spec.kind)?))
        }));
        rows.push(Row::new(Item::Defaults, "DEFAULTS").icon(Icon::Undo).about(about));
        rows
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        let mut options = machine.options(self.0);
        match item {
            Item::Mode => {
                machine.turn_mode(self.0, by);
                return Go::Stay;
            }
            Item::Option(spec) => options.turn(spec, by),
            Item::Defaults => options.reset(),
        }
        machine.data.set_options(self.0, options);
        Go::Stay
    }
}
