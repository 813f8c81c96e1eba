//! A battle's proved odds, as a hint at any of its menus and as the lab's answer.

use indexmap::IndexMap;
use serde::Serialize;

use super::kept::{Kept, share, untouched};
use super::wording;
use crate::engine::event::Event;
use crate::engine::menu::Menu;
use crate::engine::prompt::{BACK, Choice};
use crate::engine::text::list;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{BattleCommand, BattleMenu, Keeper, Position, SavedBattle};
use crate::lab::coach::{CoachFact, Hint};
use crate::lab::ranch::advice::{Advice, Wish};
use crate::lab::ranch::search::{Bounds, Budget, Line, Prospect, Win};

/// One option of a menu. One that opens another menu is as good as the best choice there.
struct Rated<'m> {
    choice: &'m Choice,
    bounds: Bounds,
    win: Option<Win>,
    line: Line,
    /// No play after it beats that line.
    is_proved: bool,
}

/// What an option ends with, if it can win.
#[derive(Clone, Debug, Serialize)]
pub struct Keeping {
    #[serde(flatten)]
    pub kept: Kept,
    /// No play after it does better.
    pub proved: bool,
    /// "412 health, 30 MP and the Salve".
    #[serde(skip)]
    pub words: String,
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
        let advised = reached.clone().find(|one| one.action == best.action);
        let chosen =
            advised.or(reached.clone().reduce(|one, it| if it.beats(one) { it } else { one }));
        match (command, advice.finish, chosen) {
            (BattleCommand::Finish, Some(line), _) => {
                let win = line.is_certain.then_some(Win { turns: line.turns });
                let bounds = win.map_or(Bounds { low: 0.0, ..bounds }, |_| Bounds::CERTAIN);
                Rated { choice, bounds, win, line, is_proved: line.is_certain }
            }
            (.., Some(&Prospect { win, line, .. })) => {
                let is_proved = reached.clone().all(|one| !one.most.beats(line.value));
                Rated { choice, bounds, win, line, is_proved }
            }
            // With more kinds of item than the search counts, it may not have reached this one.
            _ => {
                let (bounds, line) = (Bounds::UNKNOWN, Line::default());
                Rated { choice, bounds, win: None, line, is_proved: false }
            }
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

fn keepings(options: &[Rated<'_>], advice: &Advice<'_>) -> IndexMap<String, Keeping> {
    let battle = advice.search.battle;
    let all = Vec::from_iter(options.iter().map(|one| Kept::by(&one.line, battle)));
    let each = options.iter().zip(&all).filter_map(|(one, kept)| {
        let (kept, proved) = (kept.clone()?, one.is_proved);
        let words = kept.words(&all, battle.rules);
        Some((one.choice.id.clone(), Keeping { kept, proved, words }))
    });
    each.collect()
}

/// What the advice ends with, as a sentence to follow the verdict.
fn outcome(advice: &Advice<'_>, keeping: Option<&Keeping>) -> String {
    let (Some(Keeping { words, .. }), None) = (keeping, advice.granted) else {
        return String::new();
    };
    let it = if advice.search.best().win.is_some() { "It" } else { "A win" };
    let rank =
        if advice.search.is_proved_best() { "which is proved best" } else { "the best line found" };
    format!(" {it} ends with {words}, {rank}.")
}

fn verdict(advice: &Advice<'_>, keeper: &dyn Keeper) -> String {
    let (search, best) = (&advice.search, advice.search.best());
    let (name, win) = match advice.command {
        BattleCommand::Finish => {
            ("Finish it".to_owned(), advice.finish.map(|line| Win { turns: line.turns }))
        }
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
    let keeps = keepings(&options, &advice);
    let (verdict, outcome) =
        (verdict(&advice, keeper), outcome(&advice, keeps.get(&options[best].choice.id)));
    let text = format!("{verdict}{outcome}\nWith best play: {}.", listed.join("; "));
    // A screen shows these beside the options.
    let endings = options.iter().filter(|one| one.choice.id != BACK).filter_map(|one| {
        Some(format!("\n  {} ends with {}.", one.choice.label, keeps.get(&one.choice.id)?.words))
    });
    let endings: String = endings.collect();
    let untouched = match &saved.history {
        Some(history) => untouched(history.start(), rules),
        None => advice.search.scale().untouched(&battle.start),
    };
    // The turns are what a puzzle is about. Elsewhere they say less than the health does.
    let shown = |one: &Rated<'_>| {
        one.win.filter(|_| !matches!(wish, Some(Wish::Quickest(..))))?;
        Some(&keeps.get(&one.choice.id)?.kept).filter(|kept| kept.health < 10_000)
    };
    let label = |one: &Rated<'_>| match shown(one) {
        Some(kept) => kept.label(keeps.get(&options[best].choice.id).map(|it| &it.kept)),
        None => wording::label(one.bounds, one.win),
    };
    Hint {
        best: options[best].choice.id.clone(),
        exact: advice.search.bounds().is_exact(),
        options: by_id(&options, |one| one.bounds.low),
        odds: Some(by_id(&options, |one| one.bounds.into())),
        labels: by_id(&options, label),
        shows_health: shown(&options[best]).is_some(),
        worth: Some(by_id(&options, |one| share(one.line.value.worth, untouched))),
        keeps: Some(keeps),
        ..Hint::default()
    }
    .told(text)
    .with_typing(&endings)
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
    pub worth: IndexMap<String, f64>,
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
        let keeps = keepings(&options, &advice);
        let untouched = search.scale().untouched(&battle.start);
        Self {
            low,
            high,
            exact: all.is_exact(),
            win: low,
            options: by_id(&options, |one| one.bounds.low),
            best: options[best].choice.id.clone(),
            odds: by_id(&options, |one| one.bounds.into()),
            worth: by_id(&options, |one| share(one.line.value.worth, untouched)),
            turns: search.best().win.map(|win| win.turns),
            line,
            positions: search.positions(),
            verdict: verdict(&advice, party)
                + &outcome(&advice, keeps.get(&options[best].choice.id)),
            choices: search
                .prospects()
                .iter()
                .map(|one| (name(one.action), wording::chance(one.bounds, one.win)))
                .collect(),
        }
    }
}
