//! The home screen, which the page keeps from one visit to the next, to show before it has loaded.

use serde::Serialize;

use super::{linked, profile_of};
use crate::engine::day::Day;
use crate::session::{self, Continuable, Daily, GameCard, Profile};
use crate::stage::{Picture, emblem};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Home {
    pub dailies: Vec<Daily>,
    pub continuable: Vec<Continuable>,
    pub games: Vec<Listed>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listed {
    pub game: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    pub picture: Picture,
    pub records: String,
}

impl Home {
    /// `now` is in seconds since 1970, and `page` is the address for links.
    pub fn new(save: Option<&str>, now: u32, page: &str) -> Result<Self, String> {
        Ok(Self::of(&profile_of(save)?, now, page))
    }

    pub(super) fn of(profile: &Profile, now: u32, page: &str) -> Self {
        let session::Home { mut dailies, continuable } =
            session::Home::new(profile, Day::at(now.into()));
        for lines in dailies.iter_mut().flat_map(|daily| &mut daily.share_in_emoji) {
            *lines = linked(lines, page);
        }
        let games = GameCard::all(profile).map(|GameCard { id, title, blurb, records, .. }| {
            Listed { game: id, title, blurb, picture: emblem(id), records: records.describe() }
        });
        Self { dailies, continuable, games: games.collect() }
    }
}
