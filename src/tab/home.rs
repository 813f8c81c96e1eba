//! The home screen, which the page keeps from one visit to the next, to show before it has loaded.

use serde::Serialize;

use super::{Place, linked, profile_of};
use crate::engine::day::Day;
use crate::engine::text::capitalised;
use crate::session::{self, DailyState, GameCard, Profile, Session};
use crate::stage::{Picture, emblem, staged};

const DAY_SECONDS: u32 = 86_400;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Home {
    /// Nothing has been played here.
    pub is_new: bool,
    pub dailies: Vec<Daily>,
    /// All that can be continued, but for today's climb.
    pub unfinished: Vec<Unfinished>,
    pub games: Vec<Listed>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Daily {
    pub game: &'static str,
    pub title: String,
    pub picture: Picture,
    /// As 2027-03-14.
    pub day: String,
    pub progress: Progress,
    /// The result, or how far it has got.
    pub standing: Option<String>,
    pub streak: u32,
    pub share: Option<String>,
    /// When the next comes, in seconds since 1970.
    pub next_at: u32,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    New,
    Begun,
    Done,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unfinished {
    pub title: &'static str,
    pub standing: String,
    pub picture: Picture,
    pub place: Place,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listed {
    pub game: &'static str,
    pub title: &'static str,
    pub blurb: String,
    pub picture: Picture,
    pub records: Option<String>,
    /// Where it was left, if it can be continued.
    pub saved: Option<String>,
    pub mode_of: Option<&'static str>,
}

impl Home {
    /// `now` is in seconds since 1970, and `page` is the address for links.
    pub fn new(save: Option<&str>, now: u32, page: &str) -> Result<Self, String> {
        Ok(Self::of(&profile_of(save)?, now, page))
    }

    pub(super) fn of(profile: &Profile, now: u32, page: &str) -> Self {
        let today = Day::at(now.into());
        let session::Home { dailies, continuable } = session::Home::new(profile, today);
        let games = GameCard::all(profile).map(|card| {
            let under_way = continuable.iter().find(|it| it.slot == card.id);
            Listed {
                game: card.id,
                title: card.title,
                blurb: capitalised(card.blurb),
                picture: emblem(card.id),
                records: Some(capitalised(&card.records.describe())).filter(|it| !it.is_empty()),
                saved: under_way.map(|it| capitalised(&it.phrase)),
                mode_of: card.mode_of,
            }
        });
        let unfinished = continuable.iter().filter(|it| it.day.is_none() || it.day != today);
        let unfinished = unfinished.map(|it| Unfinished {
            title: it.title,
            standing: capitalised(&it.phrase),
            picture: emblem(it.game),
            place: Place::Saved { slot: it.slot.into() },
        });
        let next_at = (now / DAY_SECONDS + 1).saturating_mul(DAY_SECONDS);
        Self {
            is_new: *profile == Profile::default(),
            dailies: dailies.into_iter().map(|it| Daily::new(it, next_at, page)).collect(),
            unfinished: unfinished.collect(),
            games: games.collect(),
        }
    }
}

impl Daily {
    fn new(daily: session::Daily, next_at: u32, page: &str) -> Self {
        let session::Daily { game, day, state, streak, share_in_emoji, .. } = daily;
        let (progress, standing) = match state {
            DailyState::NotBegun => (Progress::New, None),
            DailyState::UnderWay { phrase } => (Progress::Begun, Some(phrase)),
            DailyState::Ended { phrase, .. } => (Progress::Done, Some(phrase)),
        };
        Self {
            game,
            title: format!("Today's {game}"),
            picture: emblem(game),
            day: day.to_string(),
            progress,
            standing: standing.as_deref().map(capitalised),
            streak,
            share: share_in_emoji.map(|lines| linked(&lines, page)),
            next_at,
        }
    }
}

impl Unfinished {
    /// The game in play, if only its bookmark holds what has been done in it.
    pub(super) fn unsaved(session: &Session, bookmark: &Place) -> Option<Self> {
        let Place::Unsaved { origin, steps, .. } = bookmark else { return None };
        let is_for_keeps = matches!(**origin, Place::Link { .. } | Place::File { .. });
        let (game, summary) = session.in_play().filter(|_| is_for_keeps && !steps.is_empty())?;
        Some(Self {
            title: staged(&session.view()).heading().game,
            standing: capitalised(&summary),
            picture: emblem(game.id()),
            place: bookmark.clone(),
        })
    }
}
