//! Plays whole campaigns with a bot, and measures their pace from the events that a player sees.

use std::collections::BTreeMap;
use std::convert::Infallible;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::bot::Bot;
use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::dice::SeededDice;
use crate::engine::event::Event;
use crate::engine::records::Records;
use crate::engine::text::{percent, percent_to};
use crate::games::ranch::battle::narration::Verdict;
use crate::games::ranch::battle::{Encounter, Ending};
use crate::games::ranch::campaign::CampaignFact;
use crate::games::ranch::{Campaign, RanchFlags, RanchRules};
use crate::lab::batches::{Plan, Progress};

/// A campaign that is unfinished after so many fights, or answers, is given up.
pub const FIGHT_LIMIT: u32 = 300;
const ANSWER_LIMIT: u32 = 20_000;

/// A bot at the keyboard of one campaign.
pub struct Playthrough<'r> {
    pub campaign: Campaign,
    rules: &'r RanchRules,
    pub bot: Bot,
    luck: Luck,
    whims: SeededDice,
}

impl<'r> Playthrough<'r> {
    /// The game is the one that `grimling ranch --seed` starts.
    pub fn new(rules: &'r RanchRules, bot: Bot, seed: u64) -> Self {
        let mut luck = Luck::new(seed);
        let campaign = Campaign::start(
            &RanchFlags::default(),
            &mut Turn::new(rules, &mut luck, &mut Records::default()),
        );
        Self { campaign, rules, bot, luck, whims: SeededDice::stream(seed, 1) }
    }

    /// Types one line, and gives it with what came of it. `None` is a dead end.
    pub fn answer(&mut self) -> Option<(String, Vec<Event>)> {
        let menu = self.campaign.menu(self.rules);
        let line = self.bot.answer(&self.campaign, &menu, self.rules, &mut self.whims)?;
        let (answer, mut records) = (menu.prompt.read(&line).ok()?, Records::default());
        let mut turn = Turn::new(self.rules, &mut self.luck, &mut records);
        self.campaign.answer(&answer, &mut turn);
        Some((line, turn.events))
    }
}

/// How often each value came up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spread(BTreeMap<u64, u64>);

impl Spread {
    fn add(&mut self, value: impl Into<u64>) {
        *self.0.entry(value.into()).or_default() += 1;
    }

    pub fn count(&self) -> u64 {
        self.0.values().sum()
    }

    /// The value that so many percent did not exceed.
    pub fn at(&self, percent: u64) -> Option<u64> {
        let (wanted, mut seen) = ((self.count() * percent).div_ceil(100), 0);
        let reached = self.0.iter().find(|(_, times)| {
            seen += **times;
            seen >= wanted
        });
        reached.map(|(value, _)| *value)
    }

    fn describe(&self) -> String {
        match [5, 50, 95].map(|percent| self.at(percent)) {
            [Some(low), Some(median), Some(high)] => {
                format!("median {median} (90% from {low} to {high})")
            }
            _ => "never".into(),
        }
    }
}

impl Serialize for Spread {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Spread", 5)?;
        object.serialize_field("count", &self.count())?;
        for (name, percent) in [("p5", 5), ("median", 50), ("p95", 95), ("max", 100)] {
            object.serialize_field(name, &self.at(percent))?;
        }
        object.end()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Score {
    pub won: u64,
    pub lost: u64,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub struct Pace {
    pub games: u64,
    /// The turns of all fights together.
    pub turns: u64,
    pub answers_to_first_fight: Spread,
    /// Of fights with wild monsters other than the rare ones.
    pub ordinary_fight_turns: Spread,
    pub warden_fight_turns: Spread,
    /// By the number of the fight.
    pub first_evolution: Spread,
    pub first_egg: Spread,
    pub fights_to_finish: Spread,
    pub answers_to_finish: Spread,
    pub ordinary_fights: Score,
    /// By region.
    pub wardens: Vec<Score>,
    /// Prompts that allowed no answer.
    pub dead_ends: u64,
}

impl Pace {
    pub fn measure(rules: &RanchRules, bot: Bot, plan: Plan, progress: Progress<'_>) -> Self {
        let Ok(parts) = plan.run(1, progress, |numbers, pace: &mut Self| {
            // A large odd step, so that runs with neighbouring seeds share no campaign.
            let seeds = numbers
                .map(|number| plan.seed.wrapping_add(number.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
            seeds.for_each(|seed| pace.watch(Playthrough::new(rules, bot, seed)));
            Ok::<(), Infallible>(())
        });
        parts.into_iter().fold(Self::default(), Self::merged)
    }

    fn watch(&mut self, mut playthrough: Playthrough<'_>) {
        self.games += 1;
        self.wardens.resize(playthrough.rules.regions.len(), Score::default());
        let (mut has_fought, mut has_evolved, mut has_laid) = (false, false, false);
        for answers in 1..=ANSWER_LIMIT {
            let region = playthrough.campaign.beaten.len();
            let Some((_, events)) = playthrough.answer() else { return self.dead_ends += 1 };
            let fights = playthrough.campaign.fights;
            let first = |has: &mut bool| !std::mem::replace(has, true);
            for event in &events {
                match event.fact() {
                    Some(CampaignFact::Fight { .. }) if first(&mut has_fought) => {
                        self.answers_to_first_fight.add(answers)
                    }
                    Some(CampaignFact::Evolution { .. }) if first(&mut has_evolved) => {
                        self.first_evolution.add(fights)
                    }
                    Some(CampaignFact::Egg { .. }) if first(&mut has_laid) => {
                        self.first_egg.add(fights)
                    }
                    Some(&CampaignFact::Result { encounter, turns, .. }) => {
                        self.note_result(event, encounter, turns.into(), region)
                    }
                    Some(CampaignFact::Ending { .. }) => {
                        self.fights_to_finish.add(fights);
                        return self.answers_to_finish.add(answers);
                    }
                    _ => {}
                }
            }
            if fights > FIGHT_LIMIT {
                return;
            }
        }
    }

    fn note_result(&mut self, result: &Event, encounter: Encounter, turns: u64, region: usize) {
        let outcome = result.fact::<Verdict>().map(|verdict| verdict.outcome);
        self.turns += turns;
        let (lengths, score) = match encounter {
            Encounter::Wild => (&mut self.ordinary_fight_turns, &mut self.ordinary_fights),
            Encounter::Warden => (&mut self.warden_fight_turns, &mut self.wardens[region]),
            Encounter::Rare => return,
        };
        lengths.add(turns);
        score.won += u64::from(outcome.is_some_and(Ending::is_won));
        score.lost += u64::from(outcome == Some(Ending::Lost));
    }

    fn spreads(&mut self) -> [&mut Spread; 7] {
        [
            &mut self.answers_to_first_fight,
            &mut self.ordinary_fight_turns,
            &mut self.warden_fight_turns,
            &mut self.first_evolution,
            &mut self.first_egg,
            &mut self.fights_to_finish,
            &mut self.answers_to_finish,
        ]
    }

    fn merged(mut self, mut other: Self) -> Self {
        self.games += other.games;
        self.turns += other.turns;
        self.dead_ends += other.dead_ends;
        for (sum, part) in self.spreads().into_iter().zip(other.spreads()) {
            part.0.iter().for_each(|(value, times)| *sum.0.entry(*value).or_default() += times);
        }
        self.wardens.resize(self.wardens.len().max(other.wardens.len()), Score::default());
        let scores = self.wardens.iter_mut().zip(other.wardens);
        for (sum, part) in scores.chain([(&mut self.ordinary_fights, other.ordinary_fights)]) {
            *sum = Score { won: sum.won + part.won, lost: sum.lost + part.lost };
        }
        self
    }

    /// The campaigns that were finished.
    pub fn wins(&self) -> u64 {
        self.fights_to_finish.count()
    }

    /// All the wardens together.
    pub fn warden_fights(&self) -> Score {
        let sum = |part: fn(&Score) -> u64| self.wardens.iter().map(part).sum();
        Score { won: sum(|score| score.won), lost: sum(|score| score.lost) }
    }

    /// Each measure and its figure, in words.
    pub fn table(&self) -> Vec<(&'static str, String)> {
        let share = |part: u64, whole: u64| {
            format!("{part} of {whole} ({})", percent(part as f64 / whole.max(1) as f64))
        };
        let lost = |score: Score| share(score.lost, score.won + score.lost);
        let by_warden = self.wardens.iter().map(|score| match score.won + score.lost {
            0 => "-".to_owned(),
            fights => percent_to(score.lost as f64 / fights as f64, 0),
        });
        vec![
            ("campaigns finished", share(self.wins(), self.games)),
            ("fights to finish", self.fights_to_finish.describe()),
            ("answers to finish", self.answers_to_finish.describe()),
            ("answers to the first fight", self.answers_to_first_fight.describe()),
            ("turns of an ordinary fight", self.ordinary_fight_turns.describe()),
            ("turns of a warden fight", self.warden_fight_turns.describe()),
            ("first evolution, at fight", self.first_evolution.describe()),
            ("first egg, at fight", self.first_egg.describe()),
            ("ordinary fights lost", lost(self.ordinary_fights)),
            ("warden fights lost", lost(self.warden_fights())),
            ("the same, warden by warden", by_warden.collect::<Vec<String>>().join(" ")),
            ("prompts with no answer", self.dead_ends.to_string()),
        ]
    }
}
