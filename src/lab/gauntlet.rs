//! Bots that run the gauntlet through its menus, and what came of their runs.

use std::ops::Range;
use std::sync::Mutex;

use indexmap::IndexMap;

use super::LabError;
use super::batches::{Plan, Progress, locked};
use super::bot::Bot;
use super::coach::{CoachFact, Coached, Hint, Openings};
use super::estimate::Sample;
use super::evidence::Wins;
use super::odds::best_of;
use super::solver::Effort;
use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::event::Event;
use crate::engine::prompt::{Answer, Prompt};
use crate::engine::records::Records;
use crate::engine::section::Id;
use crate::games::duel::gauntlet::{Gauntlet, GauntletFact, GauntletFlags, GauntletRules, Outlook};
use crate::games::duel::{DuelFact, Ending, Side};
use crate::rulebook::Rules;

/// No fight that a player would sit through is longer.
const TURN_LIMIT: u64 = 10_000;
/// Chances are summed as whole numbers, so that the sum does not depend on the threads.
const CHANCE_SCALE: f64 = 1e9;
/// Two rewards do about as well against a foe if their chances are within this share.
const LEVEL: f64 = 0.002;

#[derive(Clone, Copy, Debug, Default)]
pub struct FoeTally {
    pub met: u64,
    pub beaten: u64,
    pub turns: u64,
    /// The sum of the chances that the first hints gave, in billionths.
    foretold: u64,
}

#[derive(Clone, Debug, Default)]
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
    /// The figures that can be given with an interval.
    pub won: Wins,
    pub scores: Sample,
    pub fights_won: Sample,
}

/// One run, as far as it has come.
struct Underway {
    number: u64,
    foe: Id,
    met: u64,
    beaten: u64,
}

impl FoeTally {
    /// How many wins the hints foretold, for a bot that followed them.
    pub fn foretold(&self) -> f64 {
        self.foretold as f64 / CHANCE_SCALE
    }
}

fn any(prompt: &Prompt, dice: &mut SeededDice) -> String {
    let options = Vec::from_iter(prompt.options().filter(|(_, choice)| choice.id != "back"));
    options[dice.below(options.len() as u32) as usize].1.id.clone()
}

/// The option with the best odds against the next foe. Where several are level, the later foes
/// decide, as if no other reward were taken.
fn by_thumb(
    outlook: &Outlook<'_>,
    rules: &GauntletRules,
    openings: &mut Openings,
) -> Result<usize, LabError> {
    let kits = |(option, kits): (usize, &Range<usize>)| kits.clone().map(move |kit| (option, kit));
    let mut level = Vec::from_iter(outlook.options.iter().enumerate().flat_map(kits));
    let mut best_next: Option<usize> = None;
    for fight in &outlook.fights {
        let duel = |&(_, kit): &(usize, usize)| fight.fought_by(outlook.kits[kit].build(rules));
        let duels = Vec::from_iter(level.iter().map(duel));
        let effort = if best_next.is_none() { Effort::Full } else { Effort::Quick(1) };
        let chances = match openings.chances(&Vec::from_iter(&duels), effort) {
            Ok(chances) => Vec::from_iter(level.into_iter().zip(chances)),
            Err(error) => return best_next.ok_or(error),
        };
        let &((best, _), most) = best_of(&chances);
        let are_level = chances.into_iter().filter(|(_, chance)| *chance >= most * (1.0 - LEVEL));
        level = are_level.map(|(choice, _)| choice).collect();
        if level.iter().all(|&(option, _)| option == best) {
            return Ok(best);
        }
        best_next.get_or_insert(best);
    }
    Ok(best_next.unwrap_or(0))
}

impl Runs {
    /// Only the solver takes the rewards that `hint` names. The others go by a rule of thumb.
    pub fn measure(
        rules: &Rules,
        play: (Bot, bool),
        plan: Plan,
        progress: Progress<'_>,
    ) -> Result<Self, LabError> {
        let (rules, is_modded) = (rules.gauntlet.get(), rules.gauntlet.modded().is_some());
        let foes = rules.foes.keys().map(|id| (id.clone(), FoeTally::default()));
        let mut all = Self { foes: foes.collect(), ..Self::default() };
        let tally = Mutex::new(&mut all);
        plan.run(1, progress, &|numbers| {
            let whim = SeededDice::stream(plan.seed, numbers.start);
            Self::play(&tally, (rules, is_modded), play, numbers.start, whim)
        })?;
        all.rewards.sort_keys();
        Ok(all)
    }

    fn play(
        tally: &Mutex<&mut Self>,
        (rules, is_modded): (&GauntletRules, bool),
        (bot, has_random_rewards): (Bot, bool),
        number: u64,
        mut whim: SeededDice,
    ) -> Result<(), LabError> {
        let (mut luck, mut records) = (Luck::new(whim.below(u32::MAX).into()), Records::default());
        let (mut turn, mut memory) =
            (Turn::new(rules, &mut luck, &mut records), Default::default());
        turn.context.is_modded = is_modded;
        let mut run = Gauntlet::start(&GauntletFlags::default(), &mut turn);
        let mut underway = Underway { number, foe: Id::from(""), met: 0, beaten: 0 };
        let mut openings = Openings::default();
        for _ in 0..TURN_LIMIT {
            if locked(tally).note(std::mem::take(&mut turn.events), &mut underway) {
                return Ok(());
            }
            let prompt = run.prompt(rules);
            let mut hinted = || {
                let advice = run.hint(rules, &mut memory);
                match advice.fact {
                    CoachFact::Hint(hint) => Ok(*hint),
                    _ => Err(LabError::Unfit { cause: advice.text }),
                }
            };
            let id: String = match (run.is_fighting(), bot) {
                (false, _) if has_random_rewards => any(&prompt, &mut whim),
                (false, Bot::Solver) => hinted()?.best,
                (false, _) => {
                    let outlook = run.outlook(rules).expect("a reward is being chosen");
                    prompt.choices()[by_thumb(&outlook, rules, &mut openings)?].id.clone()
                }
                (true, Bot::Flail) => any(&prompt, &mut whim),
                (true, Bot::Greedy) => {
                    let options = Vec::from_iter(prompt.options().map(|(_, choice)| choice));
                    let from_last = options.into_iter().rev();
                    let biggest =
                        from_last.max_by_key(|it| it.figures.damage.map(|[_, most]| most));
                    biggest.expect("a fight's menu has an option").id.clone()
                }
                // Its hints are best play.
                (true, _) => {
                    let Hint { best, options, .. } = hinted()?;
                    if run.fight.as_ref().is_some_and(|fight| fight.turns == 0) {
                        let chance = (options[&best] * CHANCE_SCALE).round() as u64;
                        locked(tally).foes[&underway.foe].foretold += chance;
                    }
                    best
                }
            };
            locked(tally).forced_turns +=
                u64::from(run.is_fighting() && prompt.options().count() == 1);
            for choice in prompt.choices().iter().filter(|_| prompt.id == "reward") {
                let mut tally = locked(tally);
                let [offered, taken] = tally.rewards.entry(choice.id.clone()).or_default();
                (*offered, *taken) = (*offered + 1, *taken + u64::from(choice.id == id));
            }
            let answer: Answer = prompt.read(&id).expect("the bot chose from the menu");
            run.answer(&answer, &mut turn);
        }
        Err(LabError::Endless { turns: TURN_LIMIT })
    }

    /// Counts what an answer led to, and says whether the run is over.
    fn note(&mut self, events: Vec<Event<GauntletFact>>, run: &mut Underway) -> bool {
        for event in events {
            match event.fact {
                GauntletFact::Duel(DuelFact::LostAction { by: Side::Player }) => {
                    self.forced_turns += 1
                }
                GauntletFact::Fight { foe: next, .. } => {
                    self.foes[&next].met += 1;
                    (run.foe, run.met) = (next, run.met + 1);
                }
                GauntletFact::Result { outcome, turns, .. } => {
                    run.beaten += u64::from(outcome == Ending::Won);
                    self.foes[&run.foe].beaten += u64::from(outcome == Ending::Won);
                    self.foes[&run.foe].turns += u64::from(turns);
                    self.turns += u64::from(turns);
                }
                GauntletFact::RunEnd { outcome, score, .. } => {
                    self.games += 1;
                    self.wins += u64::from(outcome == Ending::Won);
                    self.score += u64::from(score);
                    self.won.0.insert(run.number, outcome == Ending::Won);
                    self.scores += Sample::of_game(score.into(), 1);
                    self.fights_won += Sample::of_game(run.beaten, run.met);
                    return true;
                }
                _ => {}
            }
        }
        false
    }
}
