//! Bots that run the gauntlet through its menus, and what came of their runs.

use indexmap::IndexMap;
use serde::Serialize;

use super::LabError;
use super::batches::{Plan, Progress};
use super::coach::CoachFact;
use super::coach::{Coached, Hint};
use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::event::Event;
use crate::engine::prompt::{Answer, Choice, Prompt};
use crate::engine::records::Records;
use crate::engine::section::Id;
use crate::games::duel::gauntlet::{Gauntlet, GauntletFact, GauntletFlags};
use crate::games::duel::{DuelFact, Ending, Side};
use crate::rulebook::Rules;

/// No fight that a player would sit through is longer.
const TURN_LIMIT: u64 = 10_000;
/// Chances are summed as whole numbers, so that the sum does not depend on the threads.
const CHANCE_SCALE: f64 = 1e9;

/// How a bot fights. All take the reward that `hint` names, unless told to pick at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Any attack that can be used.
    Flail,
    /// The first attack with the highest damage number.
    Greedy,
    /// What `hint` says, which is best play.
    Best,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct FoeTally {
    pub met: u64,
    pub beaten: u64,
    pub turns: u64,
    /// The sum of the chances that the first hints gave, in billionths.
    #[serde(skip)]
    foretold: u64,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Runs {
    pub games: u64,
    pub wins: u64,
    pub score: u64,
    pub turns: u64,
    /// Turns with one option, or with none because the Player began them stunned.
    pub forced_turns: u64,
    pub foes: IndexMap<Id, FoeTally>,
    /// How often each reward was offered, and taken.
    pub rewards: IndexMap<String, [u64; 2]>,
}

impl FoeTally {
    /// How many wins the hints foretold, for a bot that followed them.
    pub fn foretold(&self) -> f64 {
        self.foretold as f64 / CHANCE_SCALE
    }
}

fn damage(choice: &Choice) -> Option<u32> {
    choice.figures.damage.map(|[_, most]| most)
}

fn any(prompt: &Prompt, dice: &mut SeededDice) -> String {
    let options = Vec::from_iter(prompt.options().filter(|(_, choice)| choice.id != "back"));
    options[dice.below(options.len() as u32) as usize].1.id.clone()
}

impl Runs {
    pub fn measure(
        rules: &Rules,
        (bot, has_random_rewards): (Bot, bool),
        plan: Plan,
        progress: Progress<'_>,
    ) -> Result<Self, LabError> {
        let tallies = plan.run(1, progress, |mut numbers, tally: &mut Self| {
            numbers.try_for_each(|number| {
                tally.play(rules, bot, has_random_rewards, SeededDice::stream(plan.seed, number))
            })
        })?;
        let foes = rules.gauntlet.get().foes.keys().map(|id| (id.clone(), FoeTally::default()));
        let mut all = tallies
            .into_iter()
            .fold(Self { foes: foes.collect(), ..Self::default() }, Self::merged);
        all.rewards.sort_keys();
        Ok(all)
    }

    fn merged(mut self, other: Self) -> Self {
        let Self { games, wins, score, turns, forced_turns, foes, rewards } = other;
        (self.games, self.wins) = (self.games + games, self.wins + wins);
        (self.score, self.turns) = (self.score + score, self.turns + turns);
        self.forced_turns += forced_turns;
        for (id, FoeTally { met, beaten, turns, foretold }) in foes {
            let sum = self.foes.entry(id).or_default();
            (sum.met, sum.beaten) = (sum.met + met, sum.beaten + beaten);
            (sum.turns, sum.foretold) = (sum.turns + turns, sum.foretold + foretold);
        }
        for (id, [offered, taken]) in rewards {
            let sum = self.rewards.entry(id).or_default();
            *sum = [sum[0] + offered, sum[1] + taken];
        }
        self
    }

    fn play(
        &mut self,
        rules: &Rules,
        bot: Bot,
        has_random_rewards: bool,
        mut whim: SeededDice,
    ) -> Result<(), LabError> {
        let rules = rules.gauntlet.get();
        let (mut luck, mut records) = (Luck::new(whim.below(u32::MAX).into()), Records::default());
        let (mut turn, mut memory) =
            (Turn::new(rules, &mut luck, &mut records), Default::default());
        let mut run = Gauntlet::start(&GauntletFlags::default(), &mut turn);
        let mut foe = Id::from("");
        for _ in 0..TURN_LIMIT {
            if self.note(std::mem::take(&mut turn.events), &mut foe) {
                return Ok(());
            }
            let prompt = run.prompt(rules);
            let mut hinted = || {
                let advice = run.hint(rules, &mut memory);
                match advice.fact {
                    CoachFact::Hint(hint) => Ok(hint),
                    _ => Err(LabError::Unfit { cause: advice.text }),
                }
            };
            let id: String = match (run.is_fighting(), bot) {
                (false, _) if has_random_rewards => any(&prompt, &mut whim),
                (false, _) => hinted()?.best,
                (true, Bot::Flail) => any(&prompt, &mut whim),
                (true, Bot::Greedy) => {
                    let options = Vec::from_iter(prompt.options().map(|(_, choice)| choice));
                    let biggest = options.into_iter().rev().max_by_key(|choice| damage(choice));
                    biggest.expect("a fight's menu has an option").id.clone()
                }
                (true, Bot::Best) => {
                    let Hint { best, options, .. } = hinted()?;
                    if run.fight.as_ref().is_some_and(|fight| fight.turns == 0) {
                        self.foes[&foe].foretold += (options[&best] * CHANCE_SCALE).round() as u64;
                    }
                    best
                }
            };
            self.forced_turns += u64::from(run.is_fighting() && prompt.options().count() == 1);
            for choice in prompt.choices().iter().filter(|_| prompt.id == "reward") {
                let [offered, taken] = self.rewards.entry(choice.id.clone()).or_default();
                (*offered, *taken) = (*offered + 1, *taken + u64::from(choice.id == id));
            }
            let answer: Answer = prompt.read(&id).expect("the bot chose from the menu");
            run.answer(&answer, &mut turn);
        }
        Err(LabError::Endless { turns: TURN_LIMIT })
    }

    /// Counts what an answer led to, and says whether the run is over.
    fn note(&mut self, events: Vec<Event<GauntletFact>>, foe: &mut Id) -> bool {
        for event in events {
            match event.fact {
                GauntletFact::Duel(DuelFact::LostAction { by: Side::Player }) => {
                    self.forced_turns += 1
                }
                GauntletFact::Fight { foe: next, .. } => {
                    *foe = next.clone();
                    self.foes.entry(next.clone()).or_default().met += 1;
                }
                GauntletFact::Result { outcome, turns, .. } => {
                    self.foes[&*foe].beaten += u64::from(outcome == Ending::Won);
                    self.foes[&*foe].turns += u64::from(turns);
                    self.turns += u64::from(turns);
                }
                GauntletFact::RunEnd { outcome, score, .. } => {
                    self.games += 1;
                    self.wins += u64::from(outcome == Ending::Won);
                    self.score += u64::from(score);
                    return true;
                }
                _ => {}
            }
        }
        false
    }
}
