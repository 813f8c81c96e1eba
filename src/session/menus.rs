//! What the session itself asks and says, outside any game.

use serde::Serialize;

use super::catalogue;
use super::notice::{Notice, Replaces};
use super::profile::{Profile, Replaced, SavedGame};
use super::{Offer, RESTORE, Switched};
use crate::engine::event::{Event, Tone};
use crate::engine::prompt::{BACK, Choice, PanelLine, Prompt};
use crate::engine::records::Records;
use crate::engine::section::Portrait;
use crate::engine::text::{clip, list};
use crate::rulebook::Rules;

const TITLE: &str = "game";

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TitleView {
    pub games: Vec<GameCard>,
    /// Where to begin, or what there is to continue.
    #[serde(skip)]
    pub advice: Option<String>,
    #[serde(skip)]
    pub mascot: Portrait,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameCard {
    pub id: &'static str,
    pub title: &'static str,
    /// The id of the game whose mode it is.
    #[serde(skip)]
    pub mode_of: Option<&'static str>,
    pub blurb: &'static str,
    /// Where it was left, if it is saved.
    pub saved: Option<String>,
    pub records: Records,
}

impl TitleView {
    pub(super) fn new(profile: &Profile, rules: &Rules) -> Self {
        let (games, mascot) =
            (Vec::from_iter(cards(profile)), rules.duel.get().portraits.monster.clone());
        Self { advice: advice(&games), games, mascot }
    }

    /// Whether a prompt is the title's own, whose choices are `games`.
    pub fn is_asked_by(&self, prompt: &Prompt) -> bool {
        prompt.id == TITLE && prompt.choices().len() == self.games.len()
    }

    pub fn is_new(&self) -> bool {
        is_new(&self.games)
    }

    /// The place in `games` of each game, with the places of its modes.
    pub fn families(&self) -> impl Iterator<Item = (usize, Vec<usize>)> {
        families(&self.games)
    }
}

impl GameCard {
    /// Where it was left, or else what it is.
    pub fn standing(&self) -> String {
        self.saved.as_ref().map_or(self.blurb.to_owned(), |saved| format!("saved: {saved}"))
    }
}

fn families(cards: &[GameCard]) -> impl Iterator<Item = (usize, Vec<usize>)> {
    let places_under = move |id: Option<&'static str>| {
        (0..cards.len()).filter(move |&place| cards[place].mode_of == id)
    };
    places_under(None).map(move |game| (game, places_under(Some(cards[game].id)).collect()))
}

fn is_new(cards: &[GameCard]) -> bool {
    cards.iter().all(|card| card.saved.is_none() && card.records.describe().is_empty())
}

fn advice(cards: &[GameCard]) -> Option<String> {
    let saved =
        Vec::from_iter(cards.iter().filter(|card| card.saved.is_some()).map(|card| card.title));
    match saved.len() {
        0 if is_new(cards) => Some(format!("New here? Start with {}.", cards.first()?.title)),
        0 => None,
        1..=3 => Some(format!("You can continue {}.", list(saved, "or"))),
        many => Some(format!("You can continue any of {many} saved games.")),
    }
}

fn cards(profile: &Profile) -> impl Iterator<Item = GameCard> {
    catalogue::all().filter_map(|game| {
        Some(GameCard {
            id: game.id(),
            title: game.title(),
            mode_of: game.mode_of(),
            blurb: game.blurb()?,
            saved: profile.saved(game).map(|saved| saved.summary.clone()),
            records: profile.records(game).figures(),
        })
    })
}

pub fn title(profile: &Profile) -> Prompt {
    let choices = cards(profile).map(|card| {
        let game = card.mode_of.and_then(catalogue::find);
        let mode = game.map(|game| format!("a mode of {}; ", game.title())).unwrap_or_default();
        Choice::new(card.id, card.title).detail(mode + &card.standing())
    });
    Prompt::menu(TITLE, "What will you play?", choices.collect())
}

pub fn title_panel(profile: &Profile) -> Vec<PanelLine> {
    let heading = PanelLine::Text(Tone::Heading, "GRIMLING: monster games with honest odds".into());
    let all = Vec::from_iter(cards(profile));
    let games = families(&all).map(|(game, modes)| {
        let (game, names) = (all[game].title, list(modes.iter().map(|&it| all[it].title), "and"));
        if modes.is_empty() { game.to_owned() } else { format!("{game} (with {names})") }
    });
    let games = PanelLine::Text(Tone::Plain, format!("The games are {}.", list(games, "and")));
    let advice = advice(&all).map(|advice| PanelLine::Text(Tone::Note, advice));
    let records = cards(profile)
        .map(|card| (card.title, card.records.describe()))
        .filter(|(_, records)| !records.is_empty());
    let records = records
        .map(|(title, records)| PanelLine::Text(Tone::Plain, format!("{title}: {records}.")));
    [heading, games].into_iter().chain(records).chain(advice).collect()
}

pub fn standing(profile: &Profile) -> String {
    let lines = cards(profile).map(|card| {
        format!("{}: {}.", card.title, card.saved.as_deref().unwrap_or("nothing saved"))
    });
    lines.collect::<Vec<String>>().join("\n")
}

pub(super) fn career(offer: &Offer, can_restore: bool) -> Prompt {
    let mut choices = vec![
        Choice::new("continue", "Continue").detail("from where you left it"),
        Choice::new("new", "New game")
            .detail("replaces the saved one, which you can restore")
            .showing(Replaces { replaces: true }),
    ];
    if let Some(Switched { losses, .. }) = &offer.switched {
        let switch = Choice::new("switch", "Switch rules").with("loses", losses);
        choices.push(match losses.as_slice() {
            [] => switch.detail("to those now given; nothing is lost"),
            _ => switch
                .detail(format!("to those now given; loses {}", some_of(losses, 1)))
                .showing(Replaces { replaces: true }),
        });
    }
    if can_restore {
        choices.push(Choice::new(RESTORE, "Restore").detail("an earlier game that was replaced"));
    }
    Prompt::menu("career", format!("You have a saved game: {}.", offer.saved.summary()), choices)
}

fn some_of(losses: &[String], most: usize) -> String {
    let more = (losses.len() > most).then(|| format!("and {} more", losses.len() - most));
    Vec::from_iter(losses.iter().take(most).cloned().chain(more)).join("; ")
}

pub fn losses(losses: &[String]) -> Option<Event> {
    let text = format!(
        "Switching rules would lose: {}. The game as it is now would be kept, to restore.",
        some_of(losses, 40)
    );
    (!losses.is_empty()).then(|| Event::new("note", Tone::Note, text))
}

pub fn restore(games: &[Replaced]) -> Prompt {
    let choices = (1_usize..).zip(games).map(|(number, (_, saved))| {
        let choice = Choice::new(format!("game_{number}"), format!("Game {number}"));
        match saved {
            Ok(saved) => {
                let modded = if saved.modded.is_some() { ", under a mod" } else { "" };
                choice.detail(format!("{}{modded}", saved.summary)).with("seed", saved.seed)
            }
            Err(cause) => choice.unavailable(Some(format!("not fit to open: {cause}"))),
        }
    });
    let text = "Which game, from the latest? The one that it replaces is kept.";
    Prompt::menu(RESTORE, text, choices.chain([Choice::new(BACK, "Back")]).collect())
}

pub fn can_restore() -> Event {
    let text = "An earlier game that was replaced is still kept. Type restore to get it back, or \
                choose Restore when you next come back to this game.";
    Event::new("note", Tone::Note, text)
}

pub fn other_rules(saved: &SavedGame, can_switch: bool) -> Event {
    let sources: Vec<String> = saved
        .modded
        .iter()
        .flat_map(|modded| &modded.sources)
        .take(10)
        .map(|source| clip(source, 200))
        .collect();
    let under = match saved.modded {
        Some(_) => format!("a mod ({})", list(&sources, "and")),
        None => "the built-in rules".to_owned(),
    };
    let switch = if can_switch { "" } else { " It does not fit the rules now given." };
    let text = format!(
        "This game was saved under {under}, not the rules now given. Continuing keeps the rules that it was saved with.{switch}"
    );
    Event::of(Notice::OtherRules { sources }, Tone::Note, text)
}

pub fn help(game: Option<String>, prompt: &Prompt) -> Event {
    let answering = format!(
        "{} A number or the start of a word will do. At any prompt you can also type hint for \
         your odds, review for the luck in a fight, share for a ranch fight's code, status, help or quit.",
        prompt.allowed()
    );
    let parts: Vec<String> = game.into_iter().chain([answering]).collect();
    Event::of(Notice::Help, Tone::Note, parts.join("\n"))
}
