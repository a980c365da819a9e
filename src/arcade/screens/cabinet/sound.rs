//! The operator's page of where the sound goes, and how loud.

use crate::arcade::formats::Setting;
use crate::arcade::machine::{Go, HostCommand, Machine, Screen};
use crate::arcade::pages::form::{self, Form, setting_row};
use crate::console::{Font, Icon, Row, Volumes, cursor, printable};

/// The two lines under a menu can hold so much of a device's name.
const NAME_WIDTH: i32 = 400;

#[derive(Clone, Copy)]
enum Item {
    Volume,
    Device,
    Attract,
}

struct SoundPage;

pub(crate) fn open(machine: &mut Machine) -> Box<dyn Screen> {
    machine.host_commands.push(HostCommand::SurveySound);
    form::screen("sound", "SOUND", SoundPage)
}

fn volume(machine: &Machine) -> u32 {
    let own = machine.data.settings().master_volume;
    own.or(machine.devices.speakers.card_volume).unwrap_or(Volumes::MAX)
}

/// Returns the chosen device's place in the list, where the default is 0, or `None` if it is not plugged in.
fn device_place(machine: &Machine) -> Option<usize> {
    let Some(id) = &machine.data.settings().sound_device else { return Some(0) };
    Some(1 + machine.devices.speakers.devices.iter().position(|device| device.id == *id)?)
}

impl Form for SoundPage {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let (speakers, settings) = (&machine.devices.speakers, machine.data.settings());
        let about_volume = match speakers.card_volume {
            Some(_) => "The sound card's own volume.",
            None => "Over the volumes of effects, music and voice.",
        };
        let (device, name) = match device_place(machine) {
            Some(0) => {
                ("DEFAULT".to_owned(), "The system's choice, or else any that works.".to_owned())
            }
            Some(place) => (
                format!("{place} OF {}", speakers.devices.len()),
                speakers.devices[place - 1].name.clone(),
            ),
            None => {
                ("MISSING".to_owned(), printable(settings.sound_device.as_deref().unwrap_or("")))
            }
        };
        vec![
            Row::new(Item::Volume, "MASTER VOLUME")
                .icon(Icon::Speaker)
                .gauge(volume(machine), Volumes::MAX)
                .about(about_volume),
            Row::new(Item::Device, "DEVICE")
                .icon(Icon::Note)
                .turning(device)
                .about(Font::Small.fit(&name, NAME_WIDTH)),
            setting_row(Item::Attract, Setting::AttractSound, settings),
        ]
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        match item {
            // It stops at the ends, since going round would jump from silence to full blast.
            Item::Volume => {
                let volume = volume(machine).saturating_add_signed(by).min(Volumes::MAX);
                machine.data.change_settings(|settings| settings.master_volume = Some(volume));
            }
            Item::Device => {
                let devices = &machine.devices.speakers.devices;
                let place = cursor::wrap(device_place(machine).unwrap_or(0), by, 1 + devices.len());
                let id = place.checked_sub(1).map(|place| devices[place].id.clone());
                machine.data.change_settings(|settings| settings.sound_device = id);
                machine.host_commands.push(HostCommand::SurveySound);
            }
            Item::Attract => {
                machine.data.change_settings(|all| all.turn(Setting::AttractSound, by))
            }
        }
        Go::Stay
    }
}
