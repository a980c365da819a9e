//! An unfinished game, as far as a menu needs to know it.

use super::plan::save_kind;
use super::store::{SaveHeader, SaveId};
use super::stored::{Date, Ranking, Record};
use crate::console::{GameInfo, Players};

pub(super) struct Saved {
    pub(super) id: SaveId,
    /// Not always its slot's: version 1 had one slot for all kinds, and a daily can become practice.
    pub(super) kind: String,
    pub(super) game: &'static GameInfo,
    /// What is being played, unless that is a daily try that counts.
    pub(super) title: String,
    level: u32,
    pub(super) score: u64,
    pub(super) has_file: bool,
    pub(super) ranking: Ranking,
}

impl Saved {
    pub(super) fn of(SaveHeader { id, record }: SaveHeader) -> Self {
        let Record { game, ref options, ranking, level, score, has_file, .. } = record;
        let title = match &game.level_files {
            Some(files) if has_file => files.title.to_owned(),
            _ if options.weekday().is_some() => "DAILY PRACTICE".to_owned(),
            _ => options.name(),
        };
        let title = if options.players == Players::Two { format!("2UP {title}") } else { title };
        let kind = match has_file {
            true if id.kind() == game.id => String::new(),
            true => id.kind().to_owned(),
            false => save_kind(options, ranking, None),
        };
        Self { id, kind, game, title, level, score, has_file, ranking }
    }

    /// A daily challenge may begin on any stage, so that says nothing of it.
    pub(super) fn whereabouts(&self, today: Date) -> String {
        match self.ranking {
            Ranking::Daily(day) if day == today => "DAILY".to_owned(),
            Ranking::Daily(day) if day.moved(1) == Some(today) => "YESTERDAY'S DAILY".to_owned(),
            Ranking::Daily(day) => format!("DAILY OF {}", day.short_name()),
            _ => format!("STAGE {}", self.level),
        }
    }
}
