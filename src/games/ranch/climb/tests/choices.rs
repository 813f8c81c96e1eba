//! That what is asked is worth asking, and what is offered could help.

use super::*;
use crate::games::ranch::rules::{Move, Prize};

/// Before each answer of some runs that are played at random.
fn each_prompt(runs: u32, mut look: impl FnMut(&Table)) {
    for mountain in 0..runs {
        let (mut table, mut dice) = (Table::on(mountain, &feeble()), SeededDice::new(1));
        while table.climb.outcome().is_none() {
            look(&table);
            table.at_random(&mut dice);
        }
    }
}

fn in_stretch(legs: usize) -> Table {
    let mut table = Table::on(2, &feeble());
    table.until(|climb| climb.legs.len() == legs && climb.phase == ClimbPhase::Reward);
    table
}

/// What many mountains would offer this team.
fn offers(table: &Table, prize: Prize) -> Vec<Offer> {
    let each = (0..60).map(|mountain| Climb { mountain, ..table.climb.clone() });
    each.flat_map(|climb| climb.draw(&[prize], 1, table.rules.ranch())).collect()
}

#[test]
fn no_prompt_outside_a_fight_has_one_option_and_spare_moves_are_few() {
    let mut spares = 0;
    each_prompt(6, |table| {
        let (prompt, ids) = (table.climb.prompt(table.rules.ranch()), table.ids());
        let is_optional = ["pedlar", "event"].contains(&prompt.id);
        assert!(ids.len() > 1 || is_optional || table.climb.battle.is_some(), "{}", prompt.id);
        spares = spares.max(if prompt.id == "spare" { ids.len() - 1 } else { 0 });
    });
    assert!((1..=6).contains(&spares), "{spares}");
}

#[test]
fn a_team_that_is_rested_trains_unasked() {
    let mut table = in_stretch(1);
    table.until(|climb| climb.phase == ClimbPhase::Path && climb.leg().steps.len() == 5);
    let rest = table.ids().into_iter().find(|id| table.choice(id).label.ends_with("Rest")).unwrap();
    let (mut rested, mut hurt) = (table.clone(), table);
    rested.climb.each_member(Monster::refresh);
    hurt.climb.member_mut(0).vitals.health.set(1);
    let phases = [rested, hurt].map(|mut table| (table.say(&rest), table.climb.phase).1);
    assert_eq!(phases, [ClimbPhase::Reward, ClimbPhase::Rest]);
}

#[test]
fn strike_and_spark_are_one_once_the_ratio_can_change_nothing_and_either_word_is_taken() {
    let basics = |table: &Table| {
        Vec::from_iter(table.ids().into_iter().filter(|id| ["strike", "spark"].contains(&&**id)))
    };
    let mut table = Table::on(2, &feeble());
    table.until(|climb| climb.battle.is_some());
    assert_eq!(basics(&table).len(), 2, "a founder has yet to evolve");
    table.until(|climb| climb.legs.len() == 3 && climb.battle.is_some());
    assert_eq!(basics(&table).len(), 1);
    let [struck, sparked] = ["strike", "spark"].map(|word| {
        let mut table = table.clone();
        (table.say(word), table.climb).1
    });
    assert_eq!(struck, sparked);
}

#[test]
fn an_improvement_takes_its_moves_place_once() {
    let mut table = in_stretch(2);
    let offer = offers(&table, Prize::Improvement).remove(0);
    let (slot, id, rules) = (offer.slot().unwrap(), offer.id().clone(), table.rules.clone());
    let (plain, before) = (rules.ranch().unimproved(&id), table.climb.member(slot).moves.clone());
    table.climb.wares = vec![Ware { offer, price: 0, is_sold: false }];
    table.say("1");
    let due = before.iter().map(|own| if own == plain { &id } else { own });
    assert!(before.contains(plain) && due.eq(&table.climb.member(slot).moves[..before.len()]));
    table.until(|climb| climb.phase == ClimbPhase::Reward);
    let again = offers(&table, Prize::Improvement);
    let is_same =
        |it: &Offer| it.slot() == Some(slot) && rules.ranch().unimproved(it.id()) == plain;
    assert!(!again.is_empty() && !again.iter().any(is_same));
}

#[test]
fn an_improved_move_has_its_power_cost_cooldown_and_rider() {
    let rules = Rules::from_toml(
        "[ranch]
        moves.tap = { name = 'Tap', kind = 'physical', mp = 10, effects = [{ does = 'damage', power = 2 }] }
        moves.due = { name = 'Tap+', kind = 'physical', mp = 5, cooldown = 2, effects = [{ does = 'damage', power = 3 }, { does = 'drain', share = 0.5 }] }
        improvements.odd = { name = 'Odd', power = 1.5, mp = 0.5, cooldown = 2, effects = [{ does = 'drain', share = 0.5 }] }",
    );
    let rules = rules.unwrap();
    let [made, due] = ["tap-odd", "due"].map(|id| &rules.ranch().moves[id]);
    let parts = |it: &Move| format!("{:?}", (&it.name, it.mp, it.cooldown, &it.effects));
    assert_eq!(parts(made), parts(due));
    for unfit in ["due-odd", "tap-odd-odd", "brace-odd"] {
        assert!(!rules.ranch().moves.contains_key(unfit), "{unfit}");
    }
}

#[test]
fn the_last_generation_alone_is_offered_the_summits_relics_and_improvements() {
    let shares = [1, 3].map(|legs| {
        let table = in_stretch(legs);
        let rules = table.rules.ranch();
        let is_for_the_last = |offer: &Offer| match offer {
            Offer::Relic(id) => rules.relics[id].weight == 0,
            _ => {
                rules.improvements[&rules.moves[offer.id()].made_of.as_ref().unwrap()[1]].weight
                    == 0
            }
        };
        [Prize::Relic, Prize::Improvement]
            .map(|prize| offers(&table, prize).iter().filter(|it| is_for_the_last(it)).count())
    });
    assert!(shares[0] == [0, 0] && shares[1].iter().all(|&count| count > 20), "{shares:?}");
}

#[test]
fn no_discount_or_wider_choice_is_offered_near_the_summit() {
    let perks = "ranch.relics.luck_penny.weight = 1000\nranch.relics.dowsing_rod.weight = 1000\n";
    let mut table = Table::on(2, &(feeble() + perks));
    let mut is_offered = |legs: usize| {
        table.until(|climb| climb.legs.len() == legs && climb.leg().steps.len() == 4);
        table.climb.relics.clear();
        let is_idle = |it: &Offer| ["luck_penny", "dowsing_rod"].contains(&it.id().as_str());
        offers(&table, Prize::Relic).iter().any(is_idle)
    };
    assert_eq!([is_offered(2), is_offered(3)], [true, false]);
}

#[test]
fn a_relic_is_offered_only_to_a_team_that_could_set_it_off() {
    let mut table = in_stretch(2);
    let mut is_offered = |ready: &[&str]| {
        let moves = Vec::from_iter(ready.iter().map(|&id| Id::from(id)));
        table.climb.each_member(|monster| monster.moves.clone_from(&moves));
        table.climb.relic_helps(&table.rules.ranch().relics["corn_dolly"], table.rules.ranch())
    };
    assert_eq!([is_offered(&["coal_kick"]), is_offered(&["coal_kick", "brace"])], [false, true]);
}

#[test]
fn the_children_of_one_winter_share_no_mother_and_no_trait() {
    let mut winters = 0;
    each_prompt(6, |Table { climb, .. }| {
        if climb.legs.len() > 1 && climb.leg().steps.is_empty() {
            let mothers = climb.members().map(|child| child.parents.unwrap()[0]);
            let traits = Vec::from_iter(climb.members().flat_map(Monster::trait_ids));
            assert_eq!(std::collections::BTreeSet::from_iter(mothers).len(), climb.team_size());
            assert_eq!(std::collections::BTreeSet::from_iter(&traits).len(), traits.len());
            winters += 1;
        }
    });
    assert!(winters >= 12);
}
