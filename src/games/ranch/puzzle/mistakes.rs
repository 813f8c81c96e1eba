//! Certain wins that the player let go in the campaign or on the climb.

use serde::{Deserialize, Serialize};

use super::check::decoded;
use super::logbook::Fought;
use super::prover::turns_to_win;
use super::{LetGo, Mode, Prover, PuzzleFact, PuzzleTurn, Sitting};
use crate::engine::dialogue::ensure;
use crate::engine::event::{Event, Tone};
use crate::engine::text::{count, is_control};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::Position;
use crate::games::ranch::battle::narration::action_names;

pub const MOST_MISTAKES: usize = 20;
/// A code ends in its checksum, so these tell codes apart.
const ID_DIGITS: usize = 12;
/// No id in a pack has a colon.
const ID_PREFIX: &str = "own:";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub mode: Mode,
    pub code: String,
    pub turns: u16,
    /// The foe in front, and what the player did, by name.
    pub foe: String,
    pub chosen: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mistakes {
    /// The latest first.
    pub found: Vec<Mistake>,
    /// The serial number of the last fight that has been searched.
    pub searched_to: u64,
    /// How many there were at a retuning, until they have been proved again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubted: Option<usize>,
    #[serde(skip)]
    pub unsearched: Vec<Fought>,
}

impl Mistake {
    fn new(mode: Mode, LetGo { position, turns, chosen }: LetGo, rules: &RanchRules) -> Self {
        Self {
            mode,
            code: position.to_code(rules),
            turns,
            foe: position.battle.foe().name.clone(),
            chosen: action_names(chosen, &position.party, rules).1,
        }
    }

    pub fn id(&self) -> String {
        format!("{ID_PREFIX}{}", String::from_iter(self.code.chars().rev().take(ID_DIGITS)))
    }

    /// "On the climb".
    pub fn place(&self) -> &'static str {
        match self.mode {
            Mode::Ranch => "At the ranch",
            Mode::Climb => "On the climb",
        }
    }

    /// It takes nothing on trust.
    pub fn position(&self, rules: &RanchRules) -> Result<Position, String> {
        let is_fit = |text: &String| text.len() <= 1000 && !text.contains(is_control);
        ensure(is_fit(&self.foe) && is_fit(&self.chosen), "a mistake is garbled")?;
        decoded(&self.code, rules)
    }

    /// The turns that its win takes under these rules, if that is still certain.
    fn prove(&self, prover: &dyn Prover, rules: &RanchRules) -> Option<u16> {
        let position = self.position(rules).ok()?;
        prover.winning_move(&position, rules)?;
        Some(turns_to_win(&prover.play_out(&position, None, rules)).unwrap_or(self.turns))
    }
}

impl Mistakes {
    pub(super) fn doubt(&mut self, rules: &RanchRules) {
        self.doubted = self.doubted.or(Some(self.found.len()).filter(|&listed| listed > 0));
        self.found.retain(|mistake| mistake.position(rules).is_ok());
    }
}

/// The mistakes in some fights, oldest first.
fn search(fights: &[Fought], prover: &dyn Prover, rules: &RanchRules) -> Vec<Mistake> {
    let opened = fights.iter().filter_map(|it| Some((it.mode, it.history.decoded(rules)?)));
    let (modes, histories): (Vec<Mode>, Vec<_>) = opened.unzip();
    let found = modes.into_iter().zip(prover.wins_let_go(&histories, rules));
    found.filter_map(|(mode, let_go)| Some(Mistake::new(mode, let_go?, rules))).collect()
}

impl Sitting {
    pub(super) fn update_mistakes(&mut self, prover: &dyn Prover, turn: &mut PuzzleTurn<'_>) {
        self.prove_again(prover, turn);
        self.search_fights(prover, turn);
        let ids = Vec::from_iter(self.mistakes.found.iter().map(Mistake::id));
        let is_kept = |id: &str| !id.starts_with(ID_PREFIX) || ids.iter().any(|it| it == id);
        turn.context.ledger.puzzles.retain(is_kept);
        self.waiting.retain(|it| is_kept(&it.posed.id()));
    }

    fn prove_again(&mut self, prover: &dyn Prover, turn: &mut PuzzleTurn<'_>) {
        let (Some(before), rules) = (self.mistakes.doubted.take(), turn.rules) else { return };
        self.mistakes.found.retain_mut(|mistake| {
            let turns = turn.findings.find(|_| true, || mistake.prove(prover, rules));
            turns.inspect(|&turns| mistake.turns = turns).is_some()
        });
        let kept = self.mistakes.found.len();
        let text = format!(
            "The rules have been retuned, so the coach has proved your mistakes again: {kept} kept, \
             and {} dropped as no longer a certain win.",
            before.saturating_sub(kept)
        );
        turn.tell(Event::of(PuzzleFact::Note, Tone::Note, text));
    }

    fn search_fights(&mut self, prover: &dyn Prover, turn: &mut PuzzleTurn<'_>) {
        let (fights, rules) = (std::mem::take(&mut self.mistakes.unsearched), turn.rules);
        let Some(latest) = fights.iter().map(|fight| fight.serial).max() else { return };
        let is_sound = |found: &Vec<Mistake>| found.iter().all(|it| it.position(rules).is_ok());
        let found = turn.findings.find(is_sound, || search(&fights, prover, rules));
        let text = format!(
            "The coach has been through {}, and proves a certain win let go in {}.",
            count(fights.len() as u64, "new fight"),
            if found.is_empty() { "none".into() } else { found.len().to_string() }
        );
        turn.tell(Event::of(PuzzleFact::Note, Tone::Note, text));
        self.mistakes.searched_to = latest;
        found.into_iter().for_each(|mistake| self.add_mistake(mistake));
    }

    /// Where the list is full, the oldest that is done with makes room, or else the oldest.
    fn add_mistake(&mut self, mistake: Mistake) {
        let found = &mut self.mistakes.found;
        found.retain(|known| known.code != mistake.code);
        if found.len() >= MOST_MISTAKES {
            let done = found.iter().rposition(|it| self.standing.progress.mark(&it.id()).is_some());
            found.remove(done.unwrap_or(found.len() - 1));
        }
        found.insert(0, mistake);
    }
}
