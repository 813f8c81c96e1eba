//! Plays whole campaigns with a bot, and measures their pace from the events that a player sees.

use std::collections::BTreeMap;
use std::convert::Infallible;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::bot::Bot;
use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::dice::SeededDice;
use crate::engine::event::Event;
use crate::engine::records::Records;
use crate::engine::section::Id;
use crate::engine::text::percent;
use crate::games::ranch::battle::narration::Verdict;
use crate::games::ranch::battle::{Encounter, Ending};
use crate::games::ranch::campaign::CampaignFact;
use crate::games::ranch::{Campaign, RanchFlags, RanchRules};
use crate::lab::batches::{Plan, Progress};
use crate::lab::estimate::Sample;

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

    /// How many were no greater than this.
    pub fn up_to(&self, most: u64) -> u64 {
        self.0.range(..=most).map(|(_, times)| times).sum()
    }

    /// One game's values, towards their mean.
    fn sample(&self) -> Sample {
        Sample::of_game(self.0.iter().map(|(value, times)| value * times).sum(), self.count())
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

impl Score {
    fn sample(self, part: u64) -> Sample {
        Sample::of_game(part, self.won + self.lost)
    }
}

/// The figures that can be given with an interval.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Samples {
    pub finished: Sample,
    pub fights_to_finish: Sample,
    pub ordinary_fight_turns: Sample,
    pub warden_fight_turns: Sample,
    pub ordinary_fights_won: Sample,
    pub warden_fights_won: Sample,
    /// By region.
    pub lost_to_wardens: Vec<Sample>,
}

/// Sums over the campaigns that came as far as one fight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Levels {
    pub games: u64,
    pub keeper: u64,
    /// Of the team's strongest monster.
    pub monster: u64,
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
    /// In the same order, each region's id and its warden's name.
    pub regions: Vec<Id>,
    pub warden_names: Vec<String>,
    /// Prompts that allowed no answer.
    pub dead_ends: u64,
    #[serde(skip)]
    pub samples: Samples,
    /// By the number of the fight.
    #[serde(skip)]
    pub levels: Vec<Levels>,
}

impl Pace {
    pub fn measure(rules: &RanchRules, bot: Bot, plan: Plan, progress: Progress<'_>) -> Self {
        let Ok(parts) = plan.run(1, progress, |numbers, pace: &mut Self| {
            // A large odd step, so that runs with neighbouring seeds share no campaign.
            let seeds = numbers
                .map(|number| plan.seed.wrapping_add(number.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
            for seed in seeds {
                let campaign = Self::of_campaign(Playthrough::new(rules, bot, seed));
                *pace = std::mem::take(pace).merged(campaign);
            }
            Ok::<(), Infallible>(())
        });
        let wardens = rules.regions.iter().map(|(id, it)| (id.clone(), it.warden.name.clone()));
        let (regions, warden_names) = wardens.unzip();
        parts.into_iter().fold(Self { regions, warden_names, ..Self::default() }, Self::merged)
    }

    fn of_campaign(playthrough: Playthrough<'_>) -> Self {
        let mut pace = Self::default();
        pace.watch(playthrough);
        let (ordinary, wardens) = (pace.ordinary_fights, pace.warden_fights());
        pace.samples = Samples {
            finished: Sample::of_game(pace.wins(), 1),
            fights_to_finish: pace.fights_to_finish.sample(),
            ordinary_fight_turns: pace.ordinary_fight_turns.sample(),
            warden_fight_turns: pace.warden_fight_turns.sample(),
            ordinary_fights_won: ordinary.sample(ordinary.won),
            warden_fights_won: wardens.sample(wardens.won),
            lost_to_wardens: pace.wardens.iter().map(|score| score.sample(score.lost)).collect(),
        };
        pace
    }

    fn note_levels(&mut self, campaign: &Campaign) {
        let strongest = campaign.members().map(|(_, monster)| monster.level()).max().unwrap_or(0);
        let now =
            Levels { games: 1, keeper: campaign.keeper.level.into(), monster: strongest.into() };
        self.levels.resize(campaign.fights as usize, now);
    }

    fn watch(&mut self, mut playthrough: Playthrough<'_>) {
        self.games += 1;
        self.wardens.resize(playthrough.rules.regions.len(), Score::default());
        let (mut has_fought, mut has_evolved, mut has_laid) = (false, false, false);
        for answers in 1..=ANSWER_LIMIT {
            let region = playthrough.campaign.beaten.len();
            let Some((_, events)) = playthrough.answer() else { return self.dead_ends += 1 };
            self.note_levels(&playthrough.campaign);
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
        self.samples.merge(other.samples);
        for (sum, part) in aligned(&mut self.levels, other.levels) {
            sum.games += part.games;
            sum.keeper += part.keeper;
            sum.monster += part.monster;
        }
        let scores = aligned(&mut self.wardens, other.wardens);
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
    pub fn table(&self) -> Vec<(String, String)> {
        let share = |part: u64, whole: u64| {
            format!("{part} of {whole} ({})", percent(part as f64 / whole.max(1) as f64))
        };
        let lost = |score: Score| share(score.lost, score.won + score.lost);
        let by_warden = self.warden_names.iter().zip(&self.wardens).map(|(name, &score)| {
            let figure = if score.won + score.lost == 0 { "never met".into() } else { lost(score) };
            (format!("  to {name}"), figure)
        });
        let rows = [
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
        ];
        let rows = rows.into_iter().map(|(measure, figure)| (measure.to_owned(), figure));
        let dead_ends = ("prompts with no answer".to_owned(), self.dead_ends.to_string());
        rows.chain(by_warden).chain([dead_ends]).collect()
    }
}

impl Samples {
    fn merge(&mut self, other: Self) {
        self.finished += other.finished;
        self.fights_to_finish += other.fights_to_finish;
        self.ordinary_fight_turns += other.ordinary_fight_turns;
        self.warden_fight_turns += other.warden_fight_turns;
        self.ordinary_fights_won += other.ordinary_fights_won;
        self.warden_fights_won += other.warden_fights_won;
        aligned(&mut self.lost_to_wardens, other.lost_to_wardens)
            .for_each(|(sum, part)| *sum += part);
    }
}

/// Each part beside the sum at its place, which is made if there is none.
fn aligned<T: Default>(sums: &mut Vec<T>, parts: Vec<T>) -> impl Iterator<Item = (&mut T, T)> {
    sums.resize_with(sums.len().max(parts.len()), T::default);
    sums.iter_mut().zip(parts)
}
