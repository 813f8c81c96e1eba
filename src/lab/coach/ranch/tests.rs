use super::hint::hint;
use super::kept::Kept;
use super::par::{Par, par};
use crate::engine::dialogue::{Luck, Turn};
use crate::engine::records::Records;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::narration::Report;
use crate::games::ranch::battle::{Action, BattleMenu, FightMark, Position};
use crate::games::ranch::position::Setup;
use crate::lab::coach::{CoachFact, Hint};
use crate::lab::ranch::advice::Advice;
use crate::lab::ranch::search::Budget;
use crate::rulebook::Rules;

/// It is won by either attack. Clod Toss is quicker than Strike, but may miss.
const EASY: &str = "policy = 'warden'
bag = { salve = 1 }
team = [{ element = 'earth', level = 4, moves = ['clod_toss'] }]
foes = [{ element = 'water', level = 4, moves = [] }]";

/// Clod Toss wins if it hits, and all else loses.
const GAMBLE: &str = "policy = 'warden'
team = [{ element = 'earth', level = 3, health = 30, moves = ['clod_toss'] }]
foes = [{ element = 'fire', level = 3, health = 60, moves = [] }]";

fn set_up(written: &str, rules: &RanchRules) -> Position {
    toml::from_str::<Setup>(written).unwrap().build(rules).unwrap()
}

fn hint_in(now: &Position, rules: &RanchRules) -> Hint {
    match hint(&now.battle, &now.party, &BattleMenu::Fight, None, rules).fact {
        CoachFact::Hint(hint) => *hint,
        other => panic!("{other:?}"),
    }
}

fn advised(now: &Position, rules: &RanchRules) -> Action {
    Advice::new(&now.battle(rules), None, false, Budget::default()).search.best().action
}

fn steady(now: &Position, rules: &RanchRules) -> Action {
    let battle = now.battle(rules);
    battle.steady_action(&battle.start)
}

fn fight(
    written: &str,
    seed: u64,
    rules: &RanchRules,
    mut choose: impl FnMut(&Position, &RanchRules) -> Action,
) -> Par {
    let (mut now, mut luck, mut records) =
        (set_up(written, rules), Luck::new(seed), Records::default());
    loop {
        let (action, mut turn) =
            (choose(&now, rules), Turn::<_, Report>::new(rules, &mut luck, &mut records));
        let is_over = now.battle.play(action, &mut now.party, &mut turn).is_some();
        let marked = par(now.battle.history.as_ref().unwrap(), rules);
        assert_eq!(marked.is_some(), is_over);
        if let Some(marked) = marked {
            return marked;
        }
    }
}

#[test]
fn following_the_hints_is_perfect_whatever_the_dice_and_keeps_par_on_average() {
    let rules = Rules::built_in();
    for written in [EASY, GAMBLE] {
        let hint = hint_in(&set_up(written, rules.ranch()), rules.ranch());
        let foretold = hint.worth.unwrap()[&hint.best];
        let all = Vec::from_iter((0..100).map(|seed| fight(written, seed, rules.ranch(), advised)));
        assert!(
            all.iter().all(|it| (it.mark, it.par, it.cost) == (FightMark::Perfect, foretold, 0.0))
        );
        assert!(all.iter().any(|it| it.kept < foretold) && all.iter().any(|it| it.kept > foretold));
        let mean = all.iter().map(|it| it.kept).sum::<f64>() / 100.0;
        assert!((mean / foretold - 1.0).abs() < 0.1, "{mean} for {foretold}");
    }
}

#[test]
fn with_no_dice_what_choices_cost_is_all_that_lies_between_par_and_what_was_kept() {
    let rules = Rules::from_toml("ranch.moves.clod_toss.accuracy = 1").unwrap();
    let marked = fight(EASY, 0, rules.ranch(), steady);
    assert!(
        marked.cost > 0.0 && (marked.par - marked.cost - marked.kept).abs() < 1e-9,
        "{marked:?}"
    );
    let costliest = marked.costliest.unwrap();
    assert_eq!((costliest.better.0.as_str(), costliest.chance), ("clod_toss", 0.0));
    let again = Position::from_code(&costliest.code, rules.ranch()).unwrap();
    assert_eq!(hint_in(&again, rules.ranch()).best, "clod_toss");
    assert_ne!(marked.mark, FightMark::Perfect);
}

#[test]
fn giving_up_the_only_chance_is_poor() {
    let marked = fight(GAMBLE, 0, Rules::built_in().ranch(), steady);
    assert_eq!((marked.kept, marked.kept_words.as_str()), (0.0, "nothing"));
    assert_eq!((marked.mark, marked.costliest.unwrap().chance), (FightMark::Poor, 0.85));
}

#[test]
fn an_item_is_named_where_it_is_at_stake_and_counts_all_fight_once_it_is_used() {
    let rules = Rules::from_toml("ranch.moves.clod_toss.accuracy = 1").unwrap();
    let salve = Action::Give { item: rules.ranch().items.get_index_of("salve").unwrap(), slot: 0 };
    let mut foretold: Vec<f64> = Vec::new();
    let marked = fight(
        &EASY.replace("'earth',", "'earth', health = 175,"),
        0,
        rules.ranch(),
        |now, rules| {
            let (hint, is_first) = (hint_in(now, rules), now.battle.turns == 0);
            let keeps = hint.keeps.unwrap();
            assert_eq!(keeps[&hint.best].words.ends_with("and the Salve"), is_first, "{keeps:?}");
            assert!(keeps[&hint.best].proved);
            assert_eq!(hint.labels[&hint.best], format!("win: {}", keeps[&hint.best].kept.health));
            foretold.push(hint.worth.unwrap()[if is_first { "item" } else { &hint.best }]);
            if is_first { salve } else { advised(now, rules) }
        },
    );
    assert!(
        foretold.len() > 1 && foretold.iter().all(|it| (it - marked.kept).abs() < 1e-9),
        "{foretold:?}"
    );
    assert!(marked.par_words.ends_with("the Salve") && !marked.kept_words.contains("Salve"));
    assert_eq!((marked.costliest.unwrap().turn, marked.choices - marked.sound), (1, 1));
}

#[test]
fn a_fight_won_without_a_scratch_is_worth_one() {
    let marked = fight(
        &EASY.replace("'water',", "'water', health = 1,"),
        0,
        Rules::built_in().ranch(),
        steady,
    );
    assert_eq!((marked.par, marked.kept, marked.mark), (1.0, 1.0, FightMark::Perfect));
}

#[test]
fn a_label_names_the_price_of_more_health_than_the_best_options() {
    let kept = |health, mp, salves| Kept {
        health,
        mp,
        items: [("salve".into(), salves)].into(),
        varies: false,
    };
    let labels = [kept(80, 9, 1), kept(70, 0, 0), kept(107, 4, 1), kept(107, 4, 0)];
    let labels = labels.map(|it| it.label(Some(&kept(80, 9, 1))));
    assert_eq!(labels, ["win: 80", "win: 70", "107 -MP", "107 -bag"]);
}
