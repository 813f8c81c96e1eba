//! What the session itself asks and says, outside any game.

use serde::Serialize;

use super::profile::{Profile, Replaced, SavedGame};
use super::run::Run;
use super::{Event, Notice, Offer, RESTORE, Switched, catalogue};
use crate::engine::event::Tone;
use crate::engine::prompt::{BACK, Choice, Prompt};
use crate::engine::records::Records;
use crate::engine::section::Portrait;
use crate::engine::text::{capitalised, clip, list};
use crate::rulebook::Rules;

pub const MOD_PUZZLES: &str = "mod_puzzles";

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
        let games = Vec::from_iter(GameCard::under(rules, profile));
        Self { advice: advice(&games), games, mascot: rules.duel.get().portraits.monster.clone() }
    }
}

impl GameCard {
    /// All of them, and then any puzzles that a mod brings.
    fn under(rules: &Rules, profile: &Profile) -> impl Iterator<Item = Self> {
        Self::all(profile).chain(rules.puzzles().map(|_| Self {
            id: MOD_PUZZLES,
            title: "Mod puzzles",
            mode_of: Some("ranch"),
            blurb: "made for its rules",
            saved: None,
            records: Records::default(),
        }))
    }

    pub fn all(profile: &Profile) -> impl Iterator<Item = Self> {
        catalogue::all().filter_map(|game| {
            Some(Self {
                id: game.id(),
                title: game.title(),
                mode_of: game.mode_of(),
                blurb: game.blurb()?,
                saved: profile.saved(game.id()).map(|saved| saved.summary.clone()),
                records: profile.records(game).figures(),
            })
        })
    }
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

pub fn title(profile: &Profile, rules: &Rules) -> Prompt {
    let choices = GameCard::under(rules, profile).map(|card| {
        let game = card.mode_of.and_then(catalogue::find);
        let mode = game.map(|game| format!("a mode of {}; ", game.title())).unwrap_or_default();
        let standing = card.saved.map_or(card.blurb.into(), |saved| format!("saved: {saved}"));
        Choice::new(card.id, card.title).detail(mode + &standing)
    });
    Prompt::menu("game", "What will you play?", choices.collect())
}

pub(super) fn career(offer: &Offer, can_restore: bool) -> Prompt {
    let saved = offer.saved.label();
    let [go_on, start] = match saved.as_ref().zip(offer.saved.game().asked_for(&offer.flags)) {
        Some((saved, asked)) => {
            [format!("Continue {}", saved.name), format!("Start {}", asked.name)]
        }
        None => ["Continue".into(), "New game".into()],
    };
    let replaces = match saved.is_some_and(|run| run.is_over) {
        true => "replaces the saved one, which is over",
        false => "replaces the saved one, which you can restore",
    };
    let mut choices = vec![
        Choice::new("continue", go_on).detail("from where you left it"),
        Choice::new("new", start).detail(replaces).replacing(),
    ];
    if let Some(Switched { losses, .. }) = &offer.switched {
        let switch = Choice::new("switch", "Switch rules").with("loses", losses);
        choices.push(match losses.as_slice() {
            [] => switch.detail("to those now given; nothing is lost"),
            _ => switch
                .detail(format!("to those now given; loses {}", some_of(losses, 1)))
                .replacing(),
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
    (!losses.is_empty()).then(|| Event::of(Notice::Note, Tone::Note, text))
}

pub fn restore(games: &[Replaced]) -> Prompt {
    let choices = (1_usize..).zip(games).map(|(number, (_, saved))| {
        let id = format!("game_{number}");
        match saved {
            Ok(saved) => {
                let run = saved.label.iter().map(|run| run.name.as_str());
                let notes = Vec::from_iter(run.chain(saved.modded.iter().map(|_| "under a mod")));
                let choice = Choice::new(id, capitalised(&saved.summary));
                choice.detail(notes.join(", ")).with("seed", saved.seed)
            }
            Err(cause) => Choice::new(id, "A damaged game")
                .unavailable(Some(format!("not fit to open: {cause}"))),
        }
    });
    let text = "Which game, from the latest? The one that it replaces is kept.";
    Prompt::menu(RESTORE, text, choices.chain([Choice::new(BACK, "Back")]).collect())
}

pub fn can_restore() -> Event {
    let text = "An earlier game that was replaced is still kept. Type restore to get it back, or \
                choose Restore when you next come back to this game.";
    Event::of(Notice::Note, Tone::Note, "").with_typing(text)
}

pub fn other_rules(saved: &SavedGame, can_switch: bool) -> Event {
    let sources = saved.modded.iter().flat_map(|modded| &modded.sources);
    let sources: Vec<String> = sources.take(10).map(|source| clip(source, 200)).collect();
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

pub fn help(game: Option<&dyn Run>, prompt: &Prompt) -> Event {
    let answering = format!(
        "{} A number or the start of a word will do. At any prompt you can also type hint for \
         your odds, review for the luck in a fight, share for a ranch fight's code, status, help or quit.",
        prompt.allowed()
    );
    let Some(game) = game else { return Event::of(Notice::Help, Tone::Note, answering) };
    let typing = game.legend().iter().copied().chain([&*answering]).map(|line| format!("\n{line}"));
    Event::of(Notice::Help, Tone::Note, game.help()).with_typing(&String::from_iter(typing))
}
