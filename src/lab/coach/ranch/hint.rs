//! A battle's proved odds, as a hint at any of its menus and as the lab's answer.

use indexmap::IndexMap;
use serde::Serialize;

use super::wording;
use crate::engine::event::Event;
use crate::engine::menu::Menu;
use crate::engine::prompt::{BACK, Choice};
use crate::engine::text::list;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{BattleCommand, BattleMenu, Keeper, Position, SavedBattle};
use crate::lab::coach::CoachFact;
use crate::lab::coach::Hint;
use crate::lab::ranch::advice::{Advice, Wish};
use crate::lab::ranch::search::{Bounds, Budget, Win};

/// One option of a menu. One that opens another menu is as good as the best choice there.
struct Rated<'m> {
    choice: &'m Choice,
    bounds: Bounds,
    win: Option<Win>,
}

/// Each option, and the place of the one that leads to the advice.
fn weigh<'m>(menu: &'m Menu<BattleCommand>, advice: &Advice<'_>) -> (Vec<Rated<'m>>, usize) {
    let (search, rules) = (&advice.search, advice.search.battle.rules);
    let best = search.best();
    let weighed = menu.options().map(|(choice, command)| {
        let reached = search.prospects().iter().filter(|one| match command {
            BattleCommand::Act(action) => action.comes_to(one.action),
            BattleCommand::Open(_) => choice.id == BACK || command.leads_to(one.action, rules),
            BattleCommand::Finish => search.battle.steady_action(&search.root) == one.action,
        });
        let bounds = Bounds::best_of(reached.clone().map(|one| one.bounds));
        let quickest = reached.clone().filter_map(|one| one.win).min_by_key(|win| win.turns);
        let win = reached
            .clone()
            .find(|one| one.action == best.action)
            .and_then(|one| one.win)
            .or(quickest);
        match (command, advice.finish) {
            (BattleCommand::Finish, None) => {
                Rated { choice, bounds: Bounds { low: 0.0, ..bounds }, win: None }
            }
            (BattleCommand::Finish, win) => Rated { choice, bounds: Bounds::CERTAIN, win },
            // With more kinds of item than the search counts, it may not have reached this one.
            _ if reached.count() == 0 => Rated { choice, bounds: Bounds::UNKNOWN, win },
            _ => Rated { choice, bounds, win },
        }
    });
    let leads = |command: &BattleCommand| {
        advice.command != BattleCommand::Finish && command.leads_to(best.action, rules)
    };
    let place = menu.options().position(|(_, command)| *command == advice.command);
    let place = place.or_else(|| {
        menu.options().position(|(choice, command)| choice.id != BACK && leads(command))
    });
    (weighed.collect(), place.unwrap_or(menu.options().count() - 1))
}

fn by_id<T>(options: &[Rated<'_>], value: impl Fn(&Rated<'_>) -> T) -> IndexMap<String, T> {
    options.iter().map(|one| (one.choice.id.clone(), value(one))).collect()
}

fn verdict(advice: &Advice<'_>, keeper: &dyn Keeper) -> String {
    let (search, best) = (&advice.search, advice.search.best());
    let (name, win) = match advice.command {
        BattleCommand::Finish => ("Finish it".to_owned(), advice.finish),
        // A throw that fails is tried again, so no count of turns would hold.
        _ => (
            wording::action(best.action, keeper, search.battle.rules).1,
            best.win.filter(|_| !matches!(advice.granted, Some(Wish::Catch(_)))),
        ),
    };
    let (all, chance) = (search.bounds(), wording::chance(best.bounds, win));
    let aim = match advice.granted {
        Some(Wish::Catch(_)) => ", on the way to a catch",
        Some(Wish::School(_)) => ", to help a monster catch up",
        Some(Wish::Quickest(..)) | None => "",
    };
    if all.high == 0.0 {
        format!("This fight cannot be won, whatever you do. Try {name}.")
    } else if all.is_exact() {
        format!("{name} is best{aim}: {chance}.")
    } else if best.bounds.low >= 0.01 {
        format!("Try {name}{aim}: {chance}. There are too many lines to rule out a better one.")
    } else {
        format!("The coach has found no likely win, nor ruled one out. {name} is only a guess.")
    }
}

/// It takes the step towards a wish where that costs no chance of winning.
pub fn hint(
    saved: &SavedBattle,
    keeper: &dyn Keeper,
    open: &BattleMenu,
    wish: Option<Wish>,
    rules: &RanchRules,
) -> Event<CoachFact> {
    let (battle, menu) = (saved.battle(keeper, rules), saved.menu(open, keeper, rules));
    let mut advice = Advice::new(&battle, wish, saved.may_finish(&battle), Budget::default());
    advice.search.refine();
    let (options, best) = weigh(&menu, &advice);
    // Options with the same odds are listed together, since most often most of them are.
    let mut alike: IndexMap<String, Vec<&str>> = IndexMap::new();
    for one in options.iter().filter(|one| one.choice.id != BACK) {
        let words = if one.win.is_some() {
            "a certain win".into()
        } else {
            wording::chance(one.bounds, None)
        };
        alike.entry(words).or_default().push(&one.choice.label);
    }
    let listed: Vec<String> = alike
        .iter()
        .map(|(words, labels)| format!("{words} after {}", list(labels, "or")))
        .collect();
    let text = format!("{}\nWith best play: {}.", verdict(&advice, keeper), listed.join("; "));
    Hint {
        best: options[best].choice.id.clone(),
        exact: advice.search.bounds().is_exact(),
        options: by_id(&options, |one| one.bounds.low),
        odds: Some(by_id(&options, |one| one.bounds.into())),
        labels: by_id(&options, |one| wording::label(one.bounds, one.win)),
    }
    .told(text)
}

/// The hint at a position that stands alone.
pub fn hint_at(position: &Position, rules: &RanchRules) -> Event<CoachFact> {
    hint(&position.battle, &position.party, &BattleMenu::Fight, None, rules)
}

/// What `lab odds ranch` says of a position.
#[derive(Serialize)]
pub struct PositionOdds {
    pub low: f64,
    pub high: f64,
    pub exact: bool,
    /// The lower bounds again, under the names that the other games use.
    pub win: f64,
    pub options: IndexMap<String, f64>,
    pub best: String,
    pub odds: IndexMap<String, [f64; 2]>,
    /// The turns that a certain win takes, and how it goes with the worst luck.
    pub turns: Option<u16>,
    pub line: Vec<String>,
    pub positions: usize,
    #[serde(skip)]
    pub verdict: String,
    /// Each choice, however deep in the menus, with its chance in words.
    #[serde(skip)]
    pub choices: Vec<(String, String)>,
}

impl PositionOdds {
    pub fn of(position: &Position, budget: usize, rules: &RanchRules) -> Self {
        let (Position { party, battle: saved }, battle) = (position, position.battle(rules));
        let mut advice = Advice::new(&battle, None, saved.may_finish(&battle), Budget::of(budget));
        advice.search.refine_fully();
        let name = |action| wording::action(action, party, rules).1;
        let line: Vec<String> = advice.search.winning_line().into_iter().map(name).collect();
        let menu = saved.menu(&BattleMenu::Fight, party, rules);
        let ((options, best), search) = (weigh(&menu, &advice), &advice.search);
        let all @ Bounds { low, high } = search.bounds();
        Self {
            low,
            high,
            exact: all.is_exact(),
            win: low,
            options: by_id(&options, |one| one.bounds.low),
            best: options[best].choice.id.clone(),
            odds: by_id(&options, |one| one.bounds.into()),
            turns: search.best().win.map(|win| win.turns),
            line,
            positions: search.positions(),
            verdict: verdict(&advice, party),
            choices: search
                .prospects()
                .iter()
                .map(|one| (name(one.action), wording::chance(one.bounds, one.win)))
                .collect(),
        }
    }
}
