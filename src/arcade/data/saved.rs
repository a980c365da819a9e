//! An unfinished game, as far as a menu needs to know it.

use crate::arcade::formats::{Claim, Date, ProfileId, Ranking, Record};
use crate::arcade::storage::{PARTNER, SaveHeader, SaveId};
use crate::console::{GameInfo, Options, Players};

pub(crate) struct Saved {
    pub(crate) id: SaveId,
    /// The kind is not always the slot's: version 1 had one slot for all kinds, and a daily can become practice.
    pub(crate) kind: String,
    pub(crate) game: &'static GameInfo,
    /// The title says what is being played, unless that is a daily try that counts.
    pub(crate) title: String,
    pub(crate) level: u32,
    pub(crate) score: u64,
    /// Player 2 stands here, in a game for two.
    pub(crate) second: Option<Claim>,
    pub(crate) is_team: bool,
    pub(crate) has_file: bool,
    pub(crate) ranking: Ranking,
}

impl Saved {
    pub(crate) fn of(SaveHeader { id, record }: SaveHeader) -> Self {
        let Record { game, ref options, ranking, level, score, has_file, .. } = record;
        let second = record.second.filter(|_| options.players == Players::Two);
        let title = match &game.level_files {
            Some(files) if has_file => files.title.to_owned(),
            _ if options.weekday().is_some() => "DAILY PRACTICE".to_owned(),
            _ => options.name(),
        };
        let title = if options.players == Players::Two { format!("2UP {title}") } else { title };
        let kind = match has_file {
            true if id.kind() == game.id => String::new(),
            true => id.kind().to_owned(),
            false => save_kind(options, ranking, None, id.partner()),
        };
        Self {
            id,
            kind,
            game,
            title,
            level,
            score,
            second,
            is_team: options.is_team(),
            has_file,
            ranking,
        }
    }

    /// Says how far the game is. A daily challenge may begin on any stage, so it gives its day instead.
    pub(crate) fn whereabouts(&self, today: Date) -> String {
        match self.ranking {
            Ranking::Daily(day) if day == today => "DAILY".to_owned(),
            Ranking::Daily(day) if day.moved(1) == Some(today) => "YESTERDAY'S DAILY".to_owned(),
            Ranking::Daily(day) => format!("DAILY OF {}", day.short_name()),
            _ => match self.second {
                Some(second) if second.level != self.level => {
                    format!("STAGES {}, {}", self.level, second.level)
                }
                _ => format!("STAGE {}", self.level),
            },
        }
    }
}

/// Names a kind of saved game. A game's first mode goes by the game's bare id.
pub(crate) fn save_kind(
    options: &Options,
    ranking: Ranking,
    own_set: Option<&str>,
    partner: Option<ProfileId>,
) -> String {
    let (info, mode) = (options.game, options.name());
    let name = match (own_set, ranking) {
        (Some(set), _) => format!("{}-{set}", info.id),
        (None, Ranking::Daily(day)) => format!("{}-daily-{day}", info.id),
        _ if options.weekday().is_some() => format!("{}-daily-practice", info.id),
        _ if mode == info.modes[0].id => info.id.to_owned(),
        _ => format!("{}-{mode}", info.id),
    };
    match (options.players, partner) {
        (Players::One, _) => name,
        (Players::Two, None) => name + "-2up",
        (Players::Two, Some(partner)) => format!("{name}-2up{PARTNER}{partner}"),
    }
}
