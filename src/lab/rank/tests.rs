use super::*;
use crate::games::ranch::battle::Position;
use crate::lab::check::Check;
use crate::lab::coach::ranch::hint::PositionOdds;
use crate::lab::evidence::Verdict;
use crate::rulebook::Rules;

/// A campaign of the first two regions, which is quick to sample.
fn short(changes: &str) -> Rules {
    let built_in = Rules::built_in();
    let regions =
        built_in.ranch().regions.keys().skip(2).map(|id| format!("regions.{id} = false\n"));
    let events = built_in.ranch().events.keys().map(|id| format!("events.{id} = false\n"));
    Rules::from_toml(&format!("[ranch]\n{}{changes}", String::from_iter(regions.chain(events))))
        .unwrap()
}

fn ranking<'r>(rules: &'r Rules, id: &str) -> Ranking<'r> {
    Ranking::new(Thing::select(&[id.into()], rules.ranch()).unwrap(), rules.ranch(), 4, 0)
}

fn a_move(fields: &str) -> String {
    format!(
        "moves.planted = {{ name = 'Planted', kind = 'magical', learn = {{ level = 2, element = 'fire' }}, {fields} }}"
    )
}

fn an_item(effect: &str) -> String {
    format!("items.planted = {{ name = 'Planted', carry = 1, effects = [{{ {effect} }}] }}")
}

/// The one check that fails, and the odds of its counterexample.
fn caught(changes: &str, id: &str) -> (Check, PositionOdds) {
    let rules = short(changes);
    let ranking = ranking(&rules, id);
    let mut failed = ranking.checks(&ranking.examine(&[]));
    failed.retain(|check| !check.ok);
    assert_eq!(failed.len(), 1, "{changes}: {failed:?}");
    let check = failed.remove(0);
    assert!(check.failure.as_ref().unwrap().contains(&format!("({id})")), "{check:?}");
    let code = check.counterexample.as_ref().unwrap().rsplit(' ').next().unwrap();
    let odds =
        PositionOdds::of(&Position::from_code(code, rules.ranch()).unwrap(), 50_000, rules.ranch());
    (check, odds)
}

#[test]
fn a_thing_that_dominates_is_named_with_a_fight_that_only_it_wins() {
    for (changes, option) in [
        (a_move("mp = 1, effects = [{ does = 'damage', power = 10 }]"), "planted"),
        (
            a_move("mp = 1, effects = [{ does = 'inflict', condition = 'stun', turns = 9 }]"),
            "planted",
        ),
        (
            a_move(
                "mp = 3, effects = [{ does = 'damage', power = 1 }, { does = 'heal', share = 1 }]",
            ),
            "planted",
        ),
        (an_item("does = 'damage', power = 10"), "item"),
    ] {
        let (check, odds) = caught(&changes, "planted");
        let winners = odds.options.iter().filter(|(_, chance)| **chance > 0.0).map(|(id, _)| id);
        assert_eq!(
            (check.name, Vec::from_iter(winners)),
            ("nothing_dominates", vec![&option.to_owned()]),
            "{changes}"
        );
    }
}

#[test]
fn a_thing_never_worth_choosing_is_named_with_a_fight_that_it_loses() {
    for (changes, option) in [
        // Without a toll each has its uses, against foes that are best not hit hard.
        (
            a_move(
                "mp = 4, effects = [{ does = 'damage', power = 0.3 }, { does = 'toll', share = 0.2 }]",
            ),
            "planted",
        ),
        (
            a_move(
                "mp = 4, effects = [{ does = 'inflict', condition = 'fury', turns = 3 }, { does = 'toll', share = 0.2 }]",
            ),
            "planted",
        ),
        (an_item("does = 'heal', share = 0.01"), "item"),
    ] {
        let (check, odds) = caught(&changes, "planted");
        assert_eq!(
            (check.name, odds.odds[option], odds.low),
            ("all_worth_choosing", [0.0; 2], 1.0),
            "{changes}"
        );
    }
}

#[test]
fn a_move_that_nobody_can_pay_for_is_never_worth_choosing() {
    let (check, odds) =
        caught(&a_move("mp = 9000, effects = [{ does = 'damage', power = 2 }]"), "planted");
    assert!(check.name == "all_worth_choosing" && !odds.odds.contains_key("planted"));
}

#[test]
fn a_starter_that_outclasses_the_others_dominates() {
    // One move alone is pushed aside by later ones, and wins only about half of what is lost.
    let changes = [1, 4, 7, 9].map(|level| {
        let planted = a_move("mp = 1, effects = [{ does = 'damage', power = 10 }]");
        let learn = format!("level = {level}, element = 'light'");
        planted
            .replace("level = 2, element = 'fire'", &learn)
            .replace(".planted", &format!(".p{level}"))
    });
    let changes = changes.join("\n");
    let built_in = Rules::built_in();
    let id = built_in.ranch().young(crate::games::ranch::Element::Light);
    assert_eq!(caught(&changes, id).0.name, "nothing_dominates");
}

fn a_trait(passive: &str) -> String {
    format!("traits.planted = {{ name = 'Planted', passives = [{{ {passive} }}] }}")
}

fn an_ability(passive: &str) -> String {
    let grades = format!("[[{{ {passive} }}]]");
    format!(
        "species.singehog.ability = 'planted'\nabilities.planted = {{ name = 'Planted', grades = {grades} }}"
    )
}

#[test]
fn a_passive_that_dominates_and_one_that_is_useless_are_named() {
    let dominant = "on = 'move', effects = [{ does = 'damage', power = 10 }]";
    let useless = "on = 'move', effects = [{ does = 'toll', share = 0.1 }]";
    for (plant, id) in
        [(a_trait as fn(&str) -> String, "planted"), (an_ability, "planted.singehog")]
    {
        let (check, odds) = caught(&plant(dominant), id);
        assert_eq!((check.name, odds.low), ("nothing_dominates", 1.0), "{id}");
        assert_eq!(caught(&plant(useless), id).0.name, "all_worth_choosing", "{id}");
    }
}

#[test]
fn what_needs_a_teammate_or_a_set_up_is_given_one() {
    let blow = "effects = [{ does = 'damage', power = 2 }]";
    // Nothing in the game gives this condition.
    let mark = "conditions.planted = { name = 'mark', catch = 1.1 }\n";
    for changes in [
        a_trait(&format!("on = 'enter', times = 1, {blow}")),
        a_trait(&format!("on = 'faint', {blow}")),
        a_trait(&format!("on = 'trick', {blow}")),
        a_trait("on = 'fell', effects = [{ does = 'heal', share = 0.5 }]"),
        mark.to_owned()
            + &a_trait(&format!("on = 'basic', if = 'foe_has', condition = 'planted', {blow}")),
        a_move("mp = 4, effects = [{ does = 'tend', share = 0.9 }]"),
    ] {
        // Healing on a fell decides only one fight in 25.
        let worth = ranking(&short(&changes), "planted").measure(300, 0, &|_| {}).remove(0);
        assert!(worth.chance.gain > 0.0 && worth.only_best > 0.0, "{changes}: {worth:?}");
    }
}

#[test]
fn a_trials_warden_has_no_order_for_a_monster_that_was_cut() {
    let rules = short("tactics.planted = { name = 'P', idea = 'P', orders = [{ switch = 2 }] }");
    let (rules, mut field) = (rules.ranch(), Field::new(rules.ranch(), 1, 0));
    let planted = rules.tactics.get_key_value("planted").unwrap().0;
    field.openings[1].iter_mut().for_each(|one| one.battle.tactic = Some(planted.clone()));
    let trial = field.trial(Thing::Starter(0), 1, &mut SeededDice::new(0)).unwrap().with;
    assert_eq!((trial.battle.foes.len(), &trial.battle.tactic), (1, &None));
    assert_eq!(trial.check(rules), Ok(()));
}

#[test]
fn a_stronger_move_is_worth_more_on_any_number_of_threads() {
    let worth = |power: f64, threads: usize| {
        let rules =
            short(&a_move(&format!("mp = 5, effects = [{{ does = 'damage', power = {power} }}]")));
        ranking(&rules, "planted").measure(60, threads, &|_| {}).remove(0)
    };
    let (weak, strong) = (worth(1.2, 1), worth(3.0, 1));
    assert!(
        0.0 <= weak.chance.interval[1]
            && weak.chance.interval[1] < strong.chance.interval[0]
            && weak.only_best < strong.only_best,
        "{weak:?} {strong:?}"
    );
    assert_eq!(worth(3.0, 3), strong);
}

#[test]
fn a_passive_is_not_failed_on_a_difference_inside_its_own_interval() {
    let rules = Rules::built_in();
    let verdict = |won: usize, lost: usize| {
        let finding = |nth: usize| {
            let (is_won, is_lost) = (nth < won, (won..won + lost).contains(&nth));
            let (with, without) = (f64::from(is_won), f64::from(is_lost));
            Finding { with, without, offered: (is_won || is_lost).into(), only_best: is_won.into() }
        };
        balance::verdicts(Thing::Relic(0), &Vec::from_iter((0..800).map(finding)), 1, rules.ranch())
            [1]
    };
    assert_eq!([verdict(60, 64), verdict(64, 60)], [Verdict::Unknown; 2]);
    assert_eq!([verdict(30, 90), verdict(0, 0)], [Verdict::Fails; 2]);
    assert_eq!(verdict(90, 30), Verdict::Holds);
}
