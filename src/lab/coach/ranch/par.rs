//! Marks a fight by what its choices cost, beside the coach's own. The dice do not come into it.

use serde::Serialize;

use super::kept::{Kept, share};
use super::wording;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{Action, FightMark, History, Position, Replayed};
use crate::lab::odds::TIE;
use crate::lab::parallel::in_parallel;
use crate::lab::ranch::search::{Budget, Line, Prospect, Scale, Search, Value};

/// Each is a search of its own, so a longer fight is looked at from this far before its end.
pub(super) const MOST_CHOICES: usize = 60;
/// A fight is poor if its choices cost more than this share of the team at its fullest.
const POOR: f64 = 0.1;
/// The coach is no judge where it has not ruled out a better chance, and its own is under this.
const LEAST_CHANCE: f64 = 0.5;
/// Nor where a choice may have cost more chance than this, or none.
const MOST_DOUBT: f64 = 0.05;

/// Its worths are shares of an untouched team, as a hint's are.
#[derive(Clone, Debug, Serialize)]
pub struct Par {
    pub mark: FightMark,
    /// The best worth at the first turn.
    pub par: f64,
    pub kept: f64,
    /// What all the choices together cost.
    #[serde(skip)]
    pub cost: f64,
    /// Those that were judged, and those of them that cost nothing.
    #[serde(skip)]
    pub choices: u32,
    #[serde(skip)]
    pub sound: u32,
    /// "412 health, 30 MP and the Salve", or "nothing".
    #[serde(skip)]
    pub kept_words: String,
    #[serde(skip)]
    pub par_words: String,
    /// What par ends with, and what was kept, where those are wins.
    #[serde(skip)]
    pub ends: [Option<Kept>; 2],
    #[serde(rename = "costliest_turn")]
    pub costliest: Option<Costliest>,
    /// For each choice that was judged, the better one if it cost anything.
    #[serde(skip)]
    pub(super) better: Vec<Option<Action>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Costliest {
    /// Its place among the choices of the history.
    #[serde(skip)]
    pub choice: usize,
    pub turn: u32,
    /// Each by its id, and in words.
    #[serde(serialize_with = "id_alone")]
    pub chosen: (String, String),
    #[serde(serialize_with = "id_alone")]
    pub better: (String, String),
    /// What it took from the worth, and from the chance of winning.
    pub cost: f64,
    pub chance: f64,
    /// The better line in words, and what that ends with.
    pub line: String,
    #[serde(skip)]
    pub keeps: String,
    /// Of the position, to play it again.
    pub code: String,
}

fn id_alone<S: serde::Serializer>((id, _): &(String, String), to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(id)
}

/// What the search of one turn found: the same search as its hint's.
pub(super) struct Judged {
    best: Prospect,
    best_line: Vec<Action>,
    chosen: Prospect,
    /// The chance that the round went as it did, and the line that was found from there.
    foreseen: (f64, Line),
    is_sure: bool,
}

/// What one choice cost.
#[derive(Clone, Copy, Default)]
struct Cost {
    value: Value,
    is_in_doubt: bool,
}

impl Judged {
    /// `next` is where the choice led, unless that was the end.
    pub fn new(search: &mut Search<'_>, chosen: Action, next: Option<&Position>) -> Self {
        let (best, best_line) = (*search.best(), search.likeliest_line());
        if search.of(chosen).is_some_and(|made| !made.bounds.is_exact()) {
            search.refine();
        }
        let foresee =
            |next: &Position| search.foresaw(chosen, &next.battle(search.battle.rules).start);
        Self {
            best,
            best_line,
            chosen: *search.of(chosen).expect("a history holds only what could be chosen"),
            foreseen: next.map(foresee).unwrap_or_default(),
            is_sure: search.bounds().is_exact() || best.bounds.low >= LEAST_CHANCE,
        }
    }

    /// The chosen line, with what later turns found after it. Hindsight only ever forgives.
    fn with_hindsight(&self, later: Value) -> Value {
        let (chance, Line { value: foreseen, .. }) = self.foreseen;
        self.chosen.line.value.plus(chance, later.max(foreseen).plus(-1.0, foreseen))
    }

    fn cost(&self, made: Value, is_won: bool) -> Cost {
        let best = self.best.line.value;
        if self.chosen.action == self.best.action || !best.beats(made) {
            return Cost::default();
        }
        let if_won =
            |value: Value| if value.chance > 0.0 { value.worth / value.chance } else { 0.0 };
        let given_up = Some(best.chance - made.chance).filter(|it| *it > TIE).unwrap_or(0.0);
        // In a fight that was won, a win that the search has not found is no fault of the player's.
        let proved = (best.chance - self.chosen.bounds.high).clamp(0.0, given_up);
        let chance = if is_won { proved } else { given_up };
        let worth = best.worth - (best.chance - chance) * if_won(made);
        Cost {
            value: Value { chance, worth: worth.max(chance * if_won(best)) },
            is_in_doubt: given_up - chance > MOST_DOUBT,
        }
    }
}

/// The latest choices of a fight, each with the position that it led to unless that was the end.
pub(super) fn latest(replayed: &Replayed) -> Vec<(&Position, Action, Option<&Position>)> {
    let last = Some(&replayed.last).filter(|_| replayed.ending.is_none());
    let nexts = replayed.choices.iter().skip(1).map(|(next, _)| Some(next)).chain([last]);
    let all = replayed.choices.iter().zip(nexts).map(|((at, chosen), next)| (at, *chosen, next));
    all.skip(replayed.choices.len().saturating_sub(MOST_CHOICES)).collect()
}

/// Marks a fight, if it is over.
pub fn par(history: &History, rules: &RanchRules) -> Option<Par> {
    let replayed = history.replay(rules).filter(|replayed| replayed.ending.is_some())?;
    let judged = in_parallel(&latest(&replayed), |&(position, chosen, next)| {
        let battle = position.battle(rules);
        Judged::new(&mut Search::new(&battle, battle.start, Budget::default()), chosen, next)
    });
    Par::of(history, &replayed, &judged, rules)
}

impl Par {
    /// `judged` is of the [`latest`] choices.
    pub(super) fn of(
        history: &History,
        replayed: &Replayed,
        judged: &[Judged],
        rules: &RanchRules,
    ) -> Option<Self> {
        let (is_won, first) = (replayed.ending?.is_won(), replayed.choices.len() - judged.len());
        let mut costs = vec![Cost::default(); judged.len()];
        let mut later = Value::default();
        for (one, cost) in judged.iter().zip(&mut costs).rev() {
            let made = one.with_hindsight(later);
            (*cost, later) = (one.cost(made, is_won), one.best.line.value.max(made));
        }
        let (opening, end) = (history.start().battle(rules), replayed.last.battle(rules));
        let scale = Scale::new(&opening, &opening.start);
        let share = |worth: f64| share(worth, scale.untouched(&opening.start));
        let won = is_won.then(|| Line::won(&end.start, &Scale::new(&end, &end.start)));
        let kept = won.and_then(|line| Kept::by(&line, &end));
        // What a turn's best line ends with, and then what was kept, each beside the other.
        let words = |place: usize| {
            let battle = replayed.choices[first + place].0.battle(rules);
            let both = [Kept::by(&judged[place].best.line, &battle), kept.clone()];
            both.each_ref()
                .map(|it| it.as_ref().map_or("nothing".into(), |it| it.words(&both, rules)))
        };
        let is_costly = |cost: &Cost| cost.value.beats(Value::default());
        let worst =
            (0..costs.len()).filter(|&place| is_costly(&costs[place])).reduce(|worst, it| {
                if costs[it].value.beats(costs[worst].value) { it } else { worst }
            });
        let costliest = worst.map(|place| {
            let (position, chosen) = &replayed.choices[first + place];
            let name = |action: Action| wording::action(action, &position.party, rules);
            let [keeps, _] = words(place);
            Costliest {
                choice: first + place,
                turn: position.battle.turns.saturating_add(1),
                chosen: name(*chosen),
                better: name(judged[place].best.action),
                cost: share(costs[place].value.worth),
                chance: costs[place].value.chance,
                line: wording::line(&judged[place].best_line, &position.party, rules),
                keeps,
                code: position.to_code(rules),
            }
        });
        let cost: f64 = costs.iter().map(|cost| cost.value.worth).sum();
        let is_whole = replayed.choices.get(first)?.0 == *history.start();
        let is_in_doubt =
            judged.iter().any(|one| !one.is_sure) || costs.iter().any(|cost| cost.is_in_doubt);
        let mark = match costliest {
            _ if cost > POOR * scale.full_team() => FightMark::Poor,
            _ if is_in_doubt || !is_whole => FightMark::Unknown,
            Some(_) => FightMark::Good,
            None => FightMark::Perfect,
        };
        let better =
            judged.iter().zip(&costs).map(|(one, it)| is_costly(it).then_some(one.best.action));
        let better: Vec<Option<Action>> = better.collect();
        let [par_words, kept_words] = words(0);
        Some(Self {
            mark,
            par: share(judged[0].best.line.value.worth),
            kept: won.map_or(0.0, |line| share(line.value.worth)),
            cost: share(cost),
            choices: judged.len() as u32,
            sound: better.iter().filter(|it| it.is_none()).count() as u32,
            kept_words,
            par_words,
            ends: [Kept::by(&judged[0].best.line, &opening), kept],
            costliest,
            better,
        })
    }

    /// The mark, and what was kept beside par.
    pub fn verdict(&self) -> String {
        let mark = match self.mark {
            FightMark::Perfect => "Perfect: no choice cost anything.",
            FightMark::Good => "Good: your choices cost little.",
            FightMark::Poor => "Poor: your choices cost much.",
            FightMark::Unknown => "The coach cannot mark this fight.",
        };
        format!("{mark} You kept {}; par is {}.", self.kept_words, self.par_words)
    }
}

impl Costliest {
    pub fn text(&self) -> String {
        let Self { turn, chosen: (_, chosen), keeps, line, .. } = self;
        format!(
            "Costliest turn: {chosen} on turn {turn}. Better was {line}, which ends with {keeps}."
        )
    }
}
