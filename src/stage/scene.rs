//! The kinds of scene. Each serves any game that has a use for it.

use serde::Serialize;

use super::parts::{Card, Chip, Entry, Fighter, Picture, Section, Stat, Theme};
use crate::engine::figures::range;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    pub backdrop: Backdrop,
    /// To be kept in sight: a goal, a lesson, a foe's plan.
    pub notes: Vec<Entry>,
    /// The player's own, outside an arena.
    pub party: Vec<Fighter>,
    /// Something has ended, so there is more to review than to advise.
    pub is_over: bool,
    #[serde(flatten)]
    pub kind: SceneKind,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SceneKind {
    Title(Title),
    Arena(Box<Arena>),
    Cards(Cards),
    Map(Box<Map>),
    House(House),
    Family(Family),
    Camp(Box<Camp>),
    Moment(Moment),
}

impl Scene {
    pub fn new(backdrop: Backdrop, kind: SceneKind) -> Self {
        Self { backdrop, notes: Vec::new(), party: Vec::new(), is_over: false, kind }
    }

    pub fn arena(backdrop: Backdrop, arena: Arena) -> Self {
        let is_over = arena.verdict.is_some();
        Self { is_over, ..Self::new(backdrop, SceneKind::Arena(Box::new(arena))) }
    }

    /// The long texts that belong to no option, which a renderer may have to cut.
    pub fn sections(&self) -> Vec<Section> {
        let unchosen = self.cards().into_iter().filter(|card| card.option.is_none());
        let cards = Section::all(unchosen.map(|card| (card.title.as_str(), card.entries.clone())));
        match &self.kind {
            SceneKind::Moment(moment) => [moment.sections.clone(), cards].concat(),
            _ => cards,
        }
    }

    /// All that it holds, in the order of reading.
    pub fn cards(&self) -> Vec<&Card> {
        match &self.kind {
            SceneKind::Title(title) => title.all().map(|game| &game.card).collect(),
            SceneKind::Arena(_) => Vec::new(),
            SceneKind::Cards(Cards { cards, .. }) => cards.iter().collect(),
            SceneKind::Map(map) => map.cards.iter().collect(),
            SceneKind::House(house) => house.rooms.iter().map(|room| &room.card).collect(),
            SceneKind::Family(family) => family.children.iter().map(|kin| &kin.card).collect(),
            SceneKind::Camp(camp) => camp.figures.iter().chain(&camp.story).collect(),
            SceneKind::Moment(moment) => moment.columns.iter().collect(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Backdrop {
    /// Names its drawing.
    pub art: String,
    pub setting: Setting,
    pub theme: Theme,
}

impl Backdrop {
    pub fn new(id: &str, setting: Setting, theme: Theme) -> Self {
        Self { art: format!("backdrops/{id}"), setting, theme }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    #[default]
    Yard,
    Room,
    Lair,
    Wilds,
    Mountain,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Title {
    pub tagline: &'static str,
    pub mascot: Picture,
    /// Where to begin, or what there is to continue.
    pub advice: Option<String>,
    pub games: Vec<TitleGame>,
}

impl Title {
    /// Each game, followed by its modes.
    pub fn all(&self) -> impl Iterator<Item = &TitleGame> {
        self.games.iter().flat_map(|game| [game].into_iter().chain(&game.modes))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TitleGame {
    /// Its flavour says what it is, and its entries are its records.
    pub card: Card,
    /// Where it was left.
    pub saved: Option<String>,
    pub modes: Vec<TitleGame>,
}

/// Two sides, face to face.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Arena {
    /// The player's first.
    pub teams: [Team; 2],
    pub turn: Option<u32>,
    /// About the fight as a whole.
    pub stats: Vec<Stat>,
    pub intent: Option<Intent>,
    /// The terms that a forecast may name and no fighter has yet.
    pub glossary: Vec<Chip>,
    pub verdict: Option<Verdict>,
    /// The last move has thrown a puzzle away.
    pub has_slipped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Team {
    pub fighters: Vec<Fighter>,
    pub front: usize,
    pub relics: Vec<Chip>,
}

impl Team {
    pub fn of(fighter: Fighter) -> Self {
        Self { fighters: vec![fighter], ..Self::default() }
    }

    pub fn leader(&self) -> &Fighter {
        &self.fighters[self.front]
    }

    pub fn bench(&self) -> impl Iterator<Item = &Fighter> {
        let others = self.fighters.iter().enumerate().filter(|(slot, _)| *slot != self.front);
        others.map(|(_, fighter)| fighter)
    }
}

/// What the foe is about to do.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Intent {
    pub name: String,
    /// The least and the most.
    pub damage: Option<[u32; 2]>,
    /// All else that it does.
    pub phrases: Vec<String>,
    pub is_deadly: bool,
    /// Its moves after that.
    pub later: Vec<String>,
}

impl Intent {
    /// All that it does, the damage first.
    pub fn in_phrases(&self) -> Vec<String> {
        let knockout = if self.is_deadly { " KO" } else { "" };
        let damage = self.damage.map(|damage| format!("{} damage{knockout}", range(damage)));
        damage.into_iter().chain(self.phrases.iter().cloned()).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Caught,
    Lost,
    /// The player ran.
    Ran,
    /// The foe did, and left nothing.
    Fled,
    /// The foe did, and that counts as a win.
    Routed,
}

/// Things to compare or to browse. One alone is a sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cards {
    pub title: String,
    pub caption: String,
    /// Who offers them.
    pub host: Option<Picture>,
    pub cards: Vec<Card>,
    /// They are looked at one at a time, and not side by side.
    pub is_collection: bool,
    /// Its cards are only to be read, so their options need not be answered.
    pub is_album: bool,
    /// The place of the one to show while no other is pointed at.
    pub open: Option<usize>,
}

impl Cards {
    pub fn sheet(card: Card) -> Self {
        Self { cards: vec![card], open: Some(0), ..Self::default() }
    }

    pub fn collection(title: &str, caption: String, cards: Vec<Card>) -> Self {
        Self { title: title.into(), caption, cards, is_collection: true, ..Self::default() }
    }
}

/// Ways that part and meet, floor by floor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Map {
    pub floors: Vec<Floor>,
    /// The lane taken on each floor so far.
    pub taken: Vec<usize>,
    /// Who or what waits at the end.
    pub summit: Option<Card>,
    /// For each stop that can be gone to next.
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Floor {
    /// The team's level there.
    pub level: Option<u32>,
    /// By lane.
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stop {
    pub kind: StopKind,
    /// Of its foes.
    pub level: Option<u32>,
    pub elements: Vec<Theme>,
    pub pays: Option<Pay>,
    /// The lanes of the next floor that it leads to.
    pub next: Vec<usize>,
    /// Whether any way still leads to it.
    pub is_in_reach: bool,
    pub option: Option<String>,
}

/// The kind of reward that a stop is sure to offer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pay {
    pub name: &'static str,
    pub art: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum StopKind {
    Fight,
    Hard,
    Pack,
    Rare,
    Event,
    Rest,
    Find,
    Pedlar,
    Warden,
    /// Fog hides it.
    Unknown,
}

impl StopKind {
    pub fn name(self) -> &'static str {
        ["fight", "hard fight", "pack", "rare", "event", "rest", "find", "pedlar", "warden", "fog"]
            [self as usize]
    }
}

impl Stop {
    /// "fight 3".
    pub fn label(&self) -> String {
        self.level.map_or(self.kind.name().into(), |level| format!("{} {level}", self.kind.name()))
    }
}

/// Doors along a hall.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct House {
    pub rooms: Vec<Room>,
    /// What may be behind them.
    pub legend: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Room {
    /// Its sort is what its door shows.
    pub card: Card,
    /// Nothing is left to do in it.
    pub is_shut: bool,
}

/// A monster and those it comes of. There is one child, or one for each option.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Family {
    pub title: String,
    pub caption: String,
    pub children: Vec<Kin>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Kin {
    pub card: Card,
    /// The mother and the father, or neither.
    pub parents: Vec<Kin>,
}

impl Kin {
    pub const ROLES: [&str; 2] = ["mother", "father"];
}

/// Creatures at their ease, or something that they come upon.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Camp {
    pub figures: Vec<Card>,
    pub prop: Option<Picture>,
    pub story: Option<Card>,
    pub stats: Vec<Stat>,
}

/// One large word: a beginning, an ending, or something to celebrate.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moment {
    pub word: String,
    pub theme: Theme,
    pub picture: Option<Picture>,
    pub entries: Vec<Entry>,
    /// Side by side, such as a run's generations.
    pub columns: Vec<Card>,
    pub sections: Vec<Section>,
}

impl Moment {
    pub fn new(word: impl Into<String>, picture: Picture, entries: Vec<Entry>) -> Self {
        let (word, theme) = (word.into(), picture.theme);
        Self { word, theme, picture: Some(picture), entries, ..Self::default() }
    }
}
