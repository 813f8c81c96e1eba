//! What is shown and in what order, as plain data that any renderer can draw.
//!
//! A renderer sends a [`Request`], and gets a [`Performance`]: the [`Beat`]s that tell what
//! happened, and then the [`Showing`] to choose from. Only `games/` knows the games.

mod aside;
mod beat;
mod director;
mod games;
mod lines;
mod parts;
mod request;
mod review;
mod scene;
mod script;
#[cfg(test)]
mod tests;
pub mod versus;

pub use self::aside::{Advice, Aside, Odds, Outcome, Page, PageKind};
pub use self::beat::{Acting, Beat, Cue, Words};
pub use self::director::{Director, Performance, Showing, ToKeep};
pub use self::games::emblem;
pub use self::games::{Staged, of as staged};
pub use self::lines::{Line, panel, panel_of, status_of, with_status};
pub use self::parts::{
    Card, Chip, ChipKind, Completion, Entry, Fighter, Gauge, Heading, Picture, Row, Scale, Section,
    Stat, Theme, Unit, Voice,
};
pub use self::request::{Host, Request, Response, Topic};
pub use self::review::{Badge, Chart, Retry};
pub use self::scene::{
    Arena, Backdrop, Camp, Cards, Family, Floor, House, Intent, Kin, Map, Moment, Pay, Room, Scene,
    SceneKind, Setting, Stop, StopKind, Team, Title, TitleGame, Verdict,
};
pub use self::script::{Change, Script};
pub use crate::engine::side::Side;
pub use crate::games::ranch::battle::FightMark;
pub use crate::lab::coach::review::Again;
