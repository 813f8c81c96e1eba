//! Whether the haunt is as hard as it should be, and whether each of its choices matters.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::LabError;
use super::bot::Bot;
use super::check::Check;
use super::haunt_bot::Hunter;
use super::haunt_odds::{HouseOdds, Hunt};
use super::odds::{Odds, Solution};
use super::outcomes::{Enumerator, Next};
use super::solved_houses::SolvedHouses;
use super::subject::NamedOdds;
use crate::engine::game::Game;
use crate::engine::section::Id;
use crate::engine::text::{list, percent};
use crate::games::haunt::{Difficulty, HauntRules, Move, State};
use crate::rulebook::Rules;

/// How far a move must beat every other to be the single best.
const CLEAR_LEAD: f64 = 1e-6;
/// How far the best first door must beat the worst.
const DOOR_LEAD: f64 = 0.05;
/// How far best play must beat the three-rule bot.
const BOT_LEAD: f64 = 0.1;

/// The figures for one boss at one difficulty, or for all if the boss is not known at the door.
struct House {
    difficulty: Difficulty,
    boss: Option<Id>,
    best: HouseOdds,
    random: f64,
    greedy: f64,
}

impl House {
    fn all(
        rules: &HauntRules,
        difficulty: Difficulty,
        best: NamedOdds,
    ) -> Result<Vec<Self>, LabError> {
        let odds = |bot: Bot| Hunt::new(rules, difficulty, None, bot)?.odds(0);
        let (random, greedy) = (odds(Bot::Random)?, odds(Bot::Greedy)?);
        let house = |boss: Option<Id>, best: HouseOdds| {
            let win = |odds: &NamedOdds| boss.as_ref().map_or(odds.win, |id| odds.bosses[id].win);
            Self { difficulty, best, random: win(&random), greedy: win(&greedy), boss }
        };
        Ok(match best.bosses {
            bosses if bosses.is_empty() => {
                vec![house(None, HouseOdds { win: best.win, clues: best.clues })]
            }
            bosses => bosses.into_iter().map(|(id, odds)| house(Some(id), odds)).collect(),
        })
    }

    fn command(&self, policy: &str) -> String {
        let boss = self.boss.as_ref().map(|id| format!(" --boss {id}")).unwrap_or_default();
        format!(
            "grimling lab odds haunt --difficulty {}{boss} --policy {policy}",
            self.difficulty.id()
        )
    }

    /// The best first door's clue, and how far it beats the worst.
    fn doors(&self) -> Option<(&Id, f64)> {
        let (clue, best) = self.best.clues.iter().max_by(|one, other| one.1.total_cmp(other.1))?;
        Some((clue, best - self.best.clues.values().copied().fold(1.0, f64::min)))
    }
}

pub fn haunt_balance(rules: &Rules) -> Result<Vec<Check>, LabError> {
    let rules = rules.haunt.get();
    let bands =
        [("haunt_easy", 0.95..=1.0), ("haunt_medium", 0.75..=0.85), ("haunt_hard", 0.45..=0.60)];
    let (mut checks, mut harder): (Vec<Check>, Vec<Vec<House>>) = Default::default();
    for (difficulty, (name, band)) in Difficulty::ALL.into_iter().zip(bands) {
        let hunt = Hunt::new(rules, difficulty, None, Bot::Best)?;
        let solver = hunt.solved()?;
        let houses = House::all(rules, difficulty, hunt.named(&solver, 0)?)?;
        checks.push(within_band(&houses, difficulty, name, band));
        if difficulty == Difficulty::Hard {
            checks.push(choices_matter(rules, &hunt.hunter, &solver)?);
        }
        harder.extend((difficulty != Difficulty::Easy).then_some(houses));
    }
    checks.extend([doors_matter(&harder), bot_is_behind(&harder)]);
    Ok(checks)
}

/// "76.3 to 79.1", from shares of a whole.
fn range(shares: impl Iterator<Item = f64> + Clone) -> String {
    let (low, high) = (shares.clone().fold(f64::MAX, f64::min), shares.fold(f64::MIN, f64::max));
    let [low, high] = [low, high].map(|share| format!("{:.1}", share * 100.0));
    if low == high { low } else { format!("{low} to {high}") }
}

fn within_band(
    houses: &[House],
    difficulty: Difficulty,
    name: &'static str,
    band: RangeInclusive<f64>,
) -> Check {
    let is_easy = difficulty == Difficulty::Easy;
    let failing = houses.iter().find_map(|house| {
        let (best, random) = (house.best.win, house.random);
        let random_fits = if is_easy { random >= 0.6 } else { random <= best - 0.25 };
        let cases = [("best", band.contains(&best), best), ("random", random_fits, random)];
        let (policy, _, chance) = cases.into_iter().find(|(_, fits, _)| !fits)?;
        Some((house.command(policy), format!("{policy} play wins {}", percent(chance))))
    });
    let claim = format!(
        "on {}, against each boss, best play wins {:.0} to {:.0}% ({}), and random play {} ({})",
        difficulty.id(),
        band.start() * 100.0,
        band.end() * 100.0,
        range(houses.iter().map(|house| house.best.win)),
        if is_easy { "60% or more" } else { "25 points less or worse" },
        range(houses.iter().map(|house| house.random)),
    );
    Check::new(name, 0.5, 2 * houses.len(), claim).unless(failing)
}

/// `difficulties` has the houses of each.
fn doors_matter(difficulties: &[Vec<House>]) -> Check {
    let lead = |house: &House| house.doors().map_or(0.0, |(_, lead)| lead);
    let failing = difficulties.iter().find_map(|houses| {
        let narrow = Vec::from_iter(houses.iter().filter(|house| lead(house) < DOOR_LEAD));
        let clues = FxHashSet::from_iter(houses.iter().filter_map(|it| Some(it.doors()?.0)));
        let (house, failure) = match narrow.first() {
            Some(house) if 2 * narrow.len() >= houses.len() => {
                (*house, format!("it is only {:.1} points ahead", lead(house) * 100.0))
            }
            _ if houses.len() > 1 && clues.len() < 2 => {
                (houses.first()?, "one clue is best against every boss".into())
            }
            _ => return None,
        };
        Some((house.command("best"), failure))
    });
    let houses = difficulties.iter().flatten();
    let claim = format!(
        "on medium and hard, against most bosses the best first door beats the worst by 5 points or more ({}), and its clue depends on the boss",
        range(houses.clone().map(lead))
    );
    Check::new("haunt_doors", 0.5, houses.count(), claim).unless(failing)
}

fn bot_is_behind(difficulties: &[Vec<House>]) -> Check {
    let (houses, lead) =
        (difficulties.iter().flatten(), |house: &House| house.best.win - house.greedy);
    let failing = houses.clone().find(|house| lead(house) < BOT_LEAD).map(|house| {
        (house.command("greedy"), format!("it is only {:.1} points behind", lead(house) * 100.0))
    });
    let claim = format!(
        "on medium and hard, against each boss, the greedy bot is 10 points or more behind best play ({})",
        range(houses.clone().map(lead))
    );
    Check::new("haunt_greedy", 0.5, houses.count(), claim).unless(failing)
}

fn choices_matter(
    rules: &HauntRules,
    haunt: &Hunter,
    solver: &SolvedHouses,
) -> Result<Check, LabError> {
    let tools = (0..).zip(rules.all_tools()).map(|(tool, it)| (Move::Use { tool }, it.id.as_str()));
    let mut never_best: Vec<(Move, &str)> =
        tools.chain([(Move::Continue, "continue"), (Move::Run, "run")]).collect();
    let (mut reached, mut to_visit): (FxHashSet<State>, Vec<State>) =
        (FxHashSet::from_iter([haunt.start()]), vec![haunt.start()]);
    while let Some(state) = to_visit.pop() {
        let (best, odds) = (solver.best(haunt, &state), Odds::at(haunt, solver, &state)?);
        if odds
            .options
            .iter()
            .all(|&(other, chance)| other == best || chance < odds.win - CLEAR_LEAD)
        {
            never_best.retain(|(choice, _)| *choice != best);
        }
        Enumerator::default().each(haunt, &state, best, &mut |_, next| match next {
            Next::On(next) if reached.insert(next) => to_visit.push(next),
            _ => {}
        })?;
    }
    let failing = (!never_best.is_empty()).then(|| {
        let ids = list(never_best.iter().map(|(_, id)| id), "and");
        ("grimling haunt --difficulty hard".into(), format!("never the single best: {ids}"))
    });
    let claim = "on hard, each tool, continue and run is the single best choice somewhere that best play reaches";
    Ok(Check::new("haunt_choices", 0.3, reached.len(), claim).unless(failing))
}
