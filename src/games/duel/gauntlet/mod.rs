//! The gauntlet: the duel's fights against one named foe after another, with one life.

mod ending;
mod kit;
mod menus;
mod rules;
#[cfg(test)]
mod tests;
mod view;
mod wording;

use serde::{Deserialize, Serialize};

pub use self::kit::{Kit, Reward};
pub use self::menus::Outlook;
use self::rules::FoeRules;
pub use self::rules::GauntletRules;
pub use self::view::{GauntletView, Phase};
pub use self::wording::GauntletFact;
use super::fight::Side;
use super::matchup::Matchup;
use super::saved::{Ending, SavedDuel};
use crate::engine::dialogue::{Dialogue, Flow, RunLabel, ToPaste, Turn, ensure};
use crate::engine::dice::{SeededDice, between, shuffle};
use crate::engine::event::{Event, Tone};
use crate::engine::holdings::Holdings;
use crate::engine::ledger::runs::{Marks, RunTry, Venue};
use crate::engine::ledger::{Context, Ledger};
use crate::engine::prompt::{Answer, BACK, Prompt};
use crate::engine::records::Records;
use crate::engine::section::Id;

/// A card's number fixes its foes and its rewards, and is short enough to pass on.
const CARDS: u32 = 99_999;

type GauntletTurn<'a> = Turn<'a, GauntletRules, GauntletFact>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GauntletFlags {
    pub card: Option<u32>,
}

/// The question that is open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum GauntletPhase {
    Reward,
    /// Which attack makes way for this one.
    Drop(Id),
    Attack,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gauntlet {
    card: u32,
    stage: GauntletPhase,
    foes: Vec<Id>,
    kit: Kit,
    /// For each win, the percentage of health that was left.
    wins: Vec<u8>,
    /// The fight under way, or else the last one. Its setup is its foe's place in `foes`.
    pub fight: Option<SavedDuel<usize>>,
    /// Its number in the ledger, from its first answer on.
    try_number: Option<u64>,
    /// Looked up in the ledger.
    #[serde(skip)]
    marks: Marks,
}

/// The foes of a card, with the `kept` ones where they still fit.
fn lineup(card: u32, kept: &[Id], rules: &GauntletRules) -> Vec<Id> {
    let mut waiting: Vec<&Id> = rules.foes.keys().collect();
    shuffle(&mut SeededDice::stream(card.into(), 0), &mut waiting);
    let mut take = |is_wanted: &dyn Fn(&Id) -> bool| -> Option<Id> {
        Some(waiting.remove(waiting.iter().position(|id| is_wanted(id))?).clone())
    };
    let places = || rules.lineup.iter().enumerate();
    let held = places().map(|(place, &rank)| {
        take(&|id| kept.get(place) == Some(id) && rules.foes[id].rank == rank)
    });
    let held: Vec<Option<Id>> = held.collect();
    let filled = held
        .into_iter()
        .zip(places())
        .filter_map(|(foe, (_, &rank))| foe.or_else(|| take(&|id| rules.foes[id].rank == rank)));
    filled.collect()
}

impl Gauntlet {
    fn begin(card: Option<u32>, turn: &mut GauntletTurn<'_>) -> Self {
        let card = card.unwrap_or_else(|| between(turn.dice, 1, CARDS));
        let (foes, kit) = (lineup(card, &[], turn.rules), Kit::new(turn.rules));
        let marks = turn.context.marks(Venue::Card(card), None, false);
        let (stage, wins) = (GauntletPhase::Reward, Vec::new());
        let mut run = Self { card, stage, foes, kit, wins, fight: None, try_number: None, marks };
        turn.events.extend(wording::story(&turn.rules.story.opens));
        turn.events
            .extend(marks.why_unscored().map(|why| Event::of(GauntletFact::Note, Tone::Note, why)));
        run.offer_rewards(turn);
        run
    }

    fn note_progress<'c>(&mut self, context: &'c mut Context) -> &'c mut RunTry {
        let run = context.play(Venue::Card(self.card), &mut self.try_number);
        run.reached = self.wins.len() as u32;
        run
    }

    /// The place of the foe that is being fought, or will be next. After the run, the last one's.
    fn place(&self) -> usize {
        self.wins.len().min(self.foes.len() - 1)
    }

    fn foe<'r>(&self, place: usize, rules: &'r GauntletRules) -> &'r FoeRules {
        &rules.foes[&self.foes[place]]
    }

    pub fn matchup<'r>(&self, place: usize, rules: &'r GauntletRules) -> Matchup<'r> {
        self.kit.against(self.foe(place, rules), rules)
    }

    /// A foe against the kit that a run starts with.
    #[cfg(test)]
    pub fn opening_fight(foe: &Id, rules: &GauntletRules) -> super::Duel {
        Kit::new(rules).against(&rules.foes[foe], rules).duel
    }

    pub fn is_fighting(&self) -> bool {
        self.stage == GauntletPhase::Attack
    }

    fn offers(&self, rules: &GauntletRules) -> Vec<Reward> {
        let fight = self.place() as u32 + 1;
        self.kit.offers(fight, rules, &mut SeededDice::stream(self.card.into(), fight.into()))
    }

    fn offer_rewards(&mut self, turn: &mut GauntletTurn<'_>) {
        self.stage = GauntletPhase::Reward;
        if self.offers(turn.rules).is_empty() {
            self.begin_fight(turn);
        }
    }

    fn choose(&mut self, reward: Reward, turn: &mut GauntletTurn<'_>) {
        match reward {
            Reward::Attack(id) if !self.kit.rivals(&id, turn.rules).is_empty() => {
                self.stage = GauntletPhase::Drop(id);
            }
            reward => self.take(&reward, None, turn),
        }
    }

    fn take(&mut self, reward: &Reward, dropped: Option<&str>, turn: &mut GauntletTurn<'_>) {
        self.kit = self.kit.with(reward, dropped);
        turn.tell(wording::rewarded(reward, dropped, turn.rules));
        self.begin_fight(turn);
    }

    fn begin_fight(&mut self, turn: &mut GauntletTurn<'_>) {
        let place = self.place();
        self.fight = Some(SavedDuel::new(place, &self.matchup(place, turn.rules)));
        self.stage = GauntletPhase::Attack;
        turn.tell(wording::fight_begins(self, turn.rules));
        turn.events.extend(wording::story(&self.foe(place, turn.rules).story.enters));
    }

    fn attack(&mut self, attack: &str, turn: &mut GauntletTurn<'_>) {
        let (foe, matchup) =
            (self.foe(self.place(), turn.rules), self.matchup(self.place(), turn.rules));
        let Some(fight) = &mut self.fight else { return };
        let before = fight.state(&matchup);
        let played = fight.play(attack, &matchup, turn.dice);
        turn.events.extend(wording::turn(&played, &before, foe, &matchup));
        let Some(ending) = fight.ending else { return };
        let health = fight.state(&matchup).of(Side::Player).health;
        let full = matchup.duel.build(Side::Player).fresh.health;
        let is_won = ending != Ending::Lost;
        turn.events.extend(wording::story(if is_won { &foe.story.falls } else { &foe.story.wins }));
        self.wins.extend(is_won.then(|| (100 * health).div_ceil(full) as u8));
        turn.tell(self.result(ending, &matchup, turn.rules));
        if is_won && self.wins.len() < self.foes.len() {
            self.offer_rewards(turn);
        } else {
            self.end(turn);
        }
    }
}

impl Dialogue for Gauntlet {
    type Rules = GauntletRules;
    type Flags = GauntletFlags;
    type View = GauntletView;
    type Fact = GauntletFact;

    fn check_flags(flags: &GauntletFlags, _: &GauntletRules) -> Result<(), String> {
        match flags.card.filter(|card| !(1..=CARDS).contains(card)) {
            Some(card) => Err(format!("a card is numbered from 1 to {CARDS}, not {card}")),
            None => Ok(()),
        }
    }

    fn asked_for(flags: &GauntletFlags) -> Option<RunLabel> {
        Some(RunLabel { name: format!("card {}", flags.card?), day: None, is_over: false })
    }

    fn label(&self) -> Option<RunLabel> {
        let label = Self::asked_for(&GauntletFlags { card: Some(self.card) })?;
        Some(RunLabel { is_over: self.stage == GauntletPhase::Over, ..label })
    }

    fn records(ledger: &Ledger) -> Option<Records> {
        Some(ledger.gauntlets.totals().figures)
    }

    fn refresh(&mut self, context: &Context) {
        let is_over = self.stage == GauntletPhase::Over;
        self.marks = context.marks(Venue::Card(self.card), self.try_number, is_over);
    }

    fn start(flags: &GauntletFlags, turn: &mut GauntletTurn<'_>) -> Self {
        Self::begin(flags.card, turn)
    }

    fn prompt(&self, rules: &GauntletRules) -> Prompt {
        menus::open(self, rules)
    }

    fn answer(&mut self, answer: &Answer, turn: &mut GauntletTurn<'_>) {
        let Answer::Choice(place, id) = answer else { return };
        let was_over = self.stage == GauntletPhase::Over;
        match (self.stage.clone(), id.as_str()) {
            (GauntletPhase::Reward, _) => {
                self.choose(self.offers(turn.rules).swap_remove(*place), turn)
            }
            (GauntletPhase::Drop(_), BACK) => self.stage = GauntletPhase::Reward,
            (GauntletPhase::Drop(new), old) => self.take(&Reward::Attack(new), Some(old), turn),
            (GauntletPhase::Attack, attack) => self.attack(attack, turn),
            (GauntletPhase::Over, "yes") => *self = Self::begin(None, turn),
            (GauntletPhase::Over, "same") => *self = Self::begin(Some(self.card), turn),
            (GauntletPhase::Over, _) => turn.flow = Flow::Finish,
        }
        if !was_over && self.stage != GauntletPhase::Over {
            self.note_progress(&mut turn.context);
        }
    }

    fn coaching_marks(&self) -> Option<&'static str> {
        (self.stage != GauntletPhase::Over && !self.marks.coached)
            .then_some("Help marks this run as coached, in the result that you share.")
    }

    fn note_coaching(&mut self, context: &mut Context) {
        context.coach(Venue::Card(self.card), &mut self.try_number);
    }

    fn view(&self, rules: &GauntletRules) -> GauntletView {
        GauntletView::new(self, rules)
    }

    fn help(rules: &GauntletRules) -> String {
        wording::help(rules)
    }

    fn to_paste(&self, rules: &GauntletRules) -> Option<ToPaste> {
        let (title, command) =
            (format!("gauntlet {}", self.card), format!("grimling gauntlet --card {}", self.card));
        Some(match self.stage {
            GauntletPhase::Over => {
                ToPaste::result(self.lines_to_share(rules), self.lines_in_emoji(rules))
            }
            _ => ToPaste::invitation(&title, &command),
        })
    }

    fn return_to(&mut self, turn: u32, _: &GauntletRules) -> Option<()> {
        self.wins.truncate(*self.fight.as_mut()?.return_to(turn)?);
        self.stage = GauntletPhase::Attack;
        Some(())
    }

    fn summary(&self, rules: &GauntletRules) -> String {
        match self.stage {
            GauntletPhase::Over => format!("a run is over, with {} points", self.score(rules)),
            _ => wording::billing(self, rules),
        }
    }

    fn check(&self, rules: &GauntletRules) -> Result<(), String> {
        Self::check_flags(&GauntletFlags { card: Some(self.card) }, rules)?;
        ensure(
            self.foes == lineup(self.card, &self.foes, rules),
            "the foes do not fit the lineup",
        )?;
        ensure(self.kit == self.kit.refitted(rules), "the attacks or the gains are impossible")?;
        let (won, all) = (self.wins.len(), self.foes.len());
        let are_shares = self.wins.iter().all(|left| (1..=100).contains(left));
        ensure(won <= all && are_shares, "the wins are impossible")?;
        let fight = self.fight.as_ref().map(|fight| (fight.setup, fight.ending));
        let was_won = fight.is_none_or(|it| it == (won.wrapping_sub(1), Some(Ending::Won)));
        let offers = self.offers(rules);
        let fits = match &self.stage {
            GauntletPhase::Attack => won < all && fight == Some((won, None)),
            GauntletPhase::Reward => won < all && was_won && !offers.is_empty(),
            GauntletPhase::Drop(id) => {
                let is_offered = offers.contains(&Reward::Attack(id.clone()));
                won < all && was_won && is_offered && !self.kit.rivals(id, rules).is_empty()
            }
            GauntletPhase::Over if won == all => was_won,
            GauntletPhase::Over => fight.is_none_or(|it| it == (won, Some(Ending::Lost))),
        };
        ensure(fits, "the fight does not fit the run")?;
        self.fight.iter().try_for_each(|fight| fight.check(&self.matchup(fight.setup, rules)))
    }

    fn list_holdings(&self, held: &mut Holdings) {
        held.amount("foes beaten", self.wins.len() as u32);
        held.each("foes", &self.foes);
        self.kit.list_holdings(held);
        self.fight.iter().for_each(|fight| fight.list_holdings(held));
    }

    fn refit(&mut self, rules: &GauntletRules) {
        let foes = lineup(self.card, &self.foes, rules);
        let is_same_foe = foes.get(self.wins.len()) == self.foes.get(self.wins.len());
        (self.foes, self.kit) = (foes, self.kit.refitted(rules));
        self.wins.truncate(self.foes.len());
        let (place, fight) = (self.place(), self.fight.take());
        if self.stage == GauntletPhase::Over || self.wins.len() == self.foes.len() {
            self.stage = GauntletPhase::Over;
        } else if self.stage == GauntletPhase::Attack || self.offers(rules).is_empty() {
            let matchup = self.matchup(place, rules);
            let fight = fight.filter(|fight| is_same_foe && fight.ending.is_none());
            let mut fight = fight.unwrap_or_else(|| SavedDuel::new(place, &matchup));
            fight.refit(&matchup);
            (self.stage, self.fight) = (GauntletPhase::Attack, Some(fight));
        } else {
            self.stage = GauntletPhase::Reward;
        }
    }
}
