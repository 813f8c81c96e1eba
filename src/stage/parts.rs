//! What scenes are made of.

use serde::Serialize;

use super::versus::Rival;
use crate::engine::event::Tone;
use crate::engine::section::Portrait;

/// What something belongs with. A renderer gives each a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Plain,
    Fire,
    Air,
    Earth,
    Water,
    Light,
    Dark,
    Danger,
    Kin,
}

/// A creature or a thing. Creatures face left.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    /// Names its drawing: `monsters/kettlehob`.
    pub art: String,
    /// Its portrait in ASCII, a row to a line.
    pub portrait: String,
    pub theme: Theme,
    /// A bred monster's second element.
    pub accent: Option<Theme>,
    pub voice: Option<Voice>,
    pub is_rare: bool,
    /// Only its outline may be shown.
    pub is_unmet: bool,
}

/// A monster's line has one cry, which deepens with its stage.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Voice {
    pub line: String,
    pub stage: u8,
}

impl Picture {
    pub fn new(art: impl Into<String>, portrait: &Portrait, theme: Theme) -> Self {
        let portrait = Vec::from_iter(portrait.rows()).join("\n");
        Self { art: art.into(), portrait, theme, ..Self::default() }
    }

    /// Its portrait, facing the other way.
    #[must_use]
    pub fn turned(self) -> Self {
        const PAIRS: &str = r"/\()<>[]{}`'bd";
        let columns = self.portrait.lines().map(str::len).max().unwrap_or(0);
        let turned =
            |mark: char| PAIRS.find(mark).map_or(mark, |at| PAIRS.as_bytes()[at ^ 1].into());
        let rows = self
            .portrait
            .lines()
            .map(|row| String::from_iter(format!("{row:<columns$}").chars().rev().map(turned)));
        Self { portrait: Vec::from_iter(rows).join("\n"), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ChipKind {
    Ability,
    Trait,
    Blend,
    Relic,
    Move,
    Item,
    Element,
    /// A good condition.
    Boon,
    Affliction,
    /// How a foe fights.
    Plan,
    Keepsake,
}

/// A term, with its one explanation.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chip {
    pub kind: ChipKind,
    pub id: String,
    pub name: String,
    /// The turns or the uses that are left.
    pub count: Option<u32>,
    /// Where it came from.
    pub origin: Option<&'static str>,
    pub meaning: String,
}

impl Chip {
    pub fn new(kind: ChipKind, id: &str, name: &str, meaning: impl Into<String>) -> Self {
        let (id, name, meaning) = (id.into(), name.into(), meaning.into());
        Self { kind, id, name, count: None, origin: None, meaning }
    }

    /// "burn 2".
    pub fn label(&self) -> String {
        self.count.map_or(self.name.clone(), |count| format!("{} {count}", self.name))
    }

    /// "Hearty (mother's)".
    pub fn title(&self) -> String {
        self.origin.map_or(self.label(), |origin| format!("{} ({origin})", self.label()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Health,
    Mp,
    Experience,
    Coins,
    Relics,
    Points,
}

impl Unit {
    pub fn name(self) -> &'static str {
        ["health", "MP", "experience", "coins", "relics", "points"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gauge {
    pub unit: Unit,
    pub value: u32,
    pub max: u32,
}

impl Gauge {
    pub fn health(value: u32, max: u32) -> Self {
        Self { unit: Unit::Health, value, max }
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        (f64::from(self.value) / f64::from(self.max.max(1))).min(1.0)
    }
}

/// A needle on a scale of named bands, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scale {
    pub label: String,
    pub value: f64,
    /// Each band's name, and where it ends.
    pub bands: Vec<(String, f64)>,
    /// The place of the band that the needle is in.
    pub band: usize,
}

/// How far a collection has got.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Completion {
    pub option: Option<String>,
    pub label: String,
    pub theme: Theme,
    /// How many have each name, the best first. There are at most three.
    pub parts: Vec<(&'static str, u32)>,
    pub of: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    pub theme: Theme,
    /// The first names the row.
    pub cells: Vec<String>,
}

impl Row {
    /// The cells after its name, each with its heading: "MP 6; Hoveldod 75".
    pub fn in_words(&self, headings: &[String]) -> String {
        let cells = self.cells.iter().enumerate().skip(1).filter(|(_, cell)| !cell.is_empty());
        let cells = cells.map(|(at, cell)| match headings.get(at).filter(|it| !it.is_empty()) {
            Some(heading) => format!("{heading} {cell}"),
            None => cell.clone(),
        });
        Vec::from_iter(cells).join("; ")
    }
}

/// Anything that fights.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fighter {
    pub name: String,
    pub level: Option<u32>,
    /// What it is: "fire/water", "power 2-5", "boss".
    pub sort: String,
    pub picture: Picture,
    /// An ordinary ghost has none.
    pub health: Option<Gauge>,
    pub mp: Option<Gauge>,
    pub chips: Vec<Chip>,
    /// Those that its sort names.
    pub elements: Vec<Chip>,
    /// Whatever else there is to know at a glance, in phrases.
    pub notes: Vec<String>,
    /// The option that sends it in or picks it.
    pub option: Option<String>,
}

impl Fighter {
    pub fn is_down(&self) -> bool {
        self.health.is_some_and(|health| health.value == 0)
    }
}

/// One thing that a card or a section says.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Entry {
    Text {
        tone: Tone,
        text: String,
    },
    /// A term with its explanation.
    Term {
        chip: Chip,
    },
    /// Terms by their names alone.
    Chips {
        chips: Vec<Chip>,
    },
    Gauges {
        gauges: Vec<Gauge>,
    },
    Scale {
        scale: Scale,
    },
    Tally {
        tally: Completion,
    },
    /// Its name and state, without its chips.
    Fighter {
        fighter: Box<Fighter>,
    },
    Table {
        headings: Vec<String>,
        rows: Vec<Row>,
    },
    /// The player's own first.
    Versus {
        rivals: Box<[Rival; 2]>,
    },
    /// Lines to be copied as they are.
    Paste {
        text: String,
    },
}

impl Entry {
    pub fn toned(tone: Tone, text: impl Into<String>) -> Self {
        Self::Text { tone, text: text.into() }
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::toned(Tone::Plain, text)
    }
}

impl From<Chip> for Entry {
    fn from(chip: Chip) -> Self {
        Self::Term { chip }
    }
}

impl From<Fighter> for Entry {
    fn from(fighter: Fighter) -> Self {
        Self::Fighter { fighter: Box::new(fighter) }
    }
}

/// A thing to look at or to choose.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    /// The id of the option that it stands for.
    pub option: Option<String>,
    pub title: String,
    /// What sort of thing it is, in a few words.
    pub sort: String,
    pub theme: Theme,
    pub picture: Option<Picture>,
    pub entries: Vec<Entry>,
    /// May be left out where room is short.
    pub flavour: String,
    pub price: Option<u32>,
}

impl Card {
    pub fn new(title: impl Into<String>, theme: Theme, entries: Vec<Entry>) -> Self {
        Self { title: title.into(), theme, entries, ..Self::default() }
    }

    pub fn pictured(title: impl Into<String>, picture: Picture, entries: Vec<Entry>) -> Self {
        Self { picture: Some(picture.clone()), ..Self::new(title, picture.theme, entries) }
    }

    #[must_use]
    pub fn for_option(self, id: &str) -> Self {
        Self { option: Some(id.into()), ..self }
    }

    pub fn is_for(&self, option: Option<&str>) -> bool {
        option.is_some() && self.option.as_deref() == option
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Section {
    pub title: String,
    pub entries: Vec<Entry>,
}

impl Section {
    /// Those that have anything to say.
    pub fn all<'a>(sections: impl IntoIterator<Item = (&'a str, Vec<Entry>)>) -> Vec<Self> {
        let sections = sections.into_iter().filter(|(_, entries)| !entries.is_empty());
        sections.map(|(title, entries)| Self { title: title.into(), entries }).collect()
    }
}

/// Where the player is, and how far they have got.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Heading {
    /// Empty at the title.
    pub game: &'static str,
    pub theme: Theme,
    /// The first are the first to be left out.
    pub stats: Vec<Stat>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Stat {
    Label { text: String, theme: Theme },
    Count { unit: Unit, value: u32 },
    Steps { label: String, done: u32, of: u32 },
    Level { label: String, gauge: Option<Gauge> },
}

impl Stat {
    pub fn label(text: impl Into<String>) -> Self {
        Self::Label { text: text.into(), theme: Theme::Plain }
    }

    pub fn steps(label: impl Into<String>, done: usize, of: usize) -> Self {
        Self::Steps { label: label.into(), done: done as u32, of: of as u32 }
    }

    /// `span` is the experience at which the level began, and at which the next does.
    pub fn level(label: String, experience: u32, span: (u32, Option<u32>)) -> Self {
        Self::Level { label, gauge: growth(experience, span) }
    }
}

pub fn growth(experience: u32, (began, next): (u32, Option<u32>)) -> Option<Gauge> {
    let (value, max) = (experience.saturating_sub(began), next?.saturating_sub(began));
    Some(Gauge { unit: Unit::Experience, value, max })
}
