//! The explanations as a player reads them, and against what then happens.

use super::*;
use crate::engine::dialogue::{Luck, Turn};
use crate::engine::records::Records;
use crate::engine::section::Id;
use crate::engine::term::{Term, TermKind};
use crate::games::ranch::battle::narration::Report;
use crate::games::ranch::battle::{Action, Attack, Position, Side};
use crate::games::ranch::tests::rules;
use crate::games::ranch::{Kind, Ratio};
use crate::rulebook::{Rules, read_position};

fn term(kind: TermKind, id: &str) -> Term {
    Term { kind, id: id.into(), name: id.into() }
}

/// An ability is of its holder's grade, or else its first.
fn explain(term: &Term, holder: Option<&Monster>, rules: &RanchRules) -> Option<String> {
    let id = &term.id;
    Some(match term.kind {
        TermKind::Condition => condition(rules.conditions.get(id)?, holder),
        TermKind::Ability => {
            let ability = rules.abilities.get(id)?;
            let grade = holder.map_or(0, |it| ability.grade(it.species_in(rules).stage));
            passives(&ability.grades[grade], holder, rules)
        }
        TermKind::Trait => passives(&rules.traits.get(id)?.passives, holder, rules),
        TermKind::Relic => relic(rules.relics.get(id)?, holder, rules),
        TermKind::Element => element(Element::from_id(id)?, holder, rules),
        TermKind::Counter => counter(id, rules),
        TermKind::Plan => habit(rules.habits.get(id)?, rules),
        TermKind::Move => a_move(rules.moves.get(id)?, holder, rules),
    })
}

fn every_term(rules: &RanchRules) -> Vec<Term> {
    let elements = Element::ALL.map(|element| Id::from(element.id()));
    let kinds: [(TermKind, Vec<&Id>); 6] = [
        (TermKind::Element, elements.iter().collect()),
        (TermKind::Condition, rules.conditions.keys().collect()),
        (TermKind::Ability, rules.abilities.keys().collect()),
        (TermKind::Trait, rules.traits.keys().collect()),
        (TermKind::Relic, rules.relics.keys().collect()),
        (TermKind::Move, rules.written_moves().map(|(id, _)| id).collect()),
    ];
    kinds.iter().flat_map(|(kind, ids)| ids.iter().map(|id| term(*kind, id))).collect()
}

fn position(setup: &str, rules: &RanchRules) -> Position {
    read_position("p", setup.as_bytes(), rules).unwrap()
}

fn play(position: &mut Position, action: Action, rules: &RanchRules) {
    let (mut luck, mut records) = (Luck::new(0), Records::default());
    let mut turn = Turn::<_, Report>::new(rules, &mut luck, &mut records);
    position.battle.play(action, &mut position.party, &mut turn);
}

/// Each without a holder, and then for an elder if that differs.
#[test]
fn every_built_in_term() {
    let ratio = Ratio::over(10, Decimal(500));
    let holder = Monster::raised_in(rules(), Element::Fire, Some(Element::Dark), 25, ratio);
    let lines = every_term(rules()).into_iter().map(|term| {
        let [plain, own] = [None, Some(&holder)].map(|it| explain(&term, it, rules()).unwrap());
        let own = if own == plain { String::new() } else { format!("    {own}\n") };
        format!("{:?} {}: {plain}\n{own}", term.kind, term.id)
    });
    insta::assert_snapshot!(String::from_iter(lines));
}

#[test]
fn a_holders_figure_is_what_it_then_deals() {
    let dealt = |conditions: &str| {
        let setup = format!(
            "team = [{{ type = 'gledkin', level = 4, moves = ['coal_kick'] }}]
            foes = [{{ element = 'light', level = 4, moves = [], conditions = {{ {conditions} }} }}]"
        );
        let position = position(&setup, rules());
        let (battle, kick) = (position.battle(rules()), rules().moves.get_index_of("coal_kick"));
        let strike = battle.strike(&battle.start, Side::Player, Attack::Move(kick.unwrap()));
        (strike.unwrap().hit.damage, position.party.team[0].clone())
    };
    let ((plain, holder), (burning, _)) = (dealt(""), dealt("burn = 3"));
    let told = |kind, id| explain(&term(kind, id), Some(&holder), rules()).unwrap();
    assert_eq!(
        told(TermKind::Ability, "ember"),
        format!("Against a foe that has burn, its moves hit for about {} more.", burning - plain)
    );
    assert!(told(TermKind::Move, "coal_kick").ends_with(&format!("for about {plain}.")));
}

#[test]
fn a_blow_that_leaves_a_foe_on_its_last_health_says_that_it_cannot_fell() {
    let strike = Action::Attack(Attack::Basic(Kind::Physical));
    // The trigger, the health of the one in front, and the actions that set it off.
    let cases: [(&str, u32, &[Action]); 7] = [
        ("basic", 500, &[strike]),
        ("turn_end", 500, &[strike]),
        ("leave", 500, &[Action::Switch(1)]),
        ("hit", 500, &[strike]),
        ("faint", 1, &[strike]),
        ("enter", 1, &[strike, Action::Replace(1)]),
        ("start", 500, &[]),
    ];
    for (on, health, actions) in cases {
        let passive = format!("{{ on = '{on}', effects = [{{ does = 'damage', power = 10 }}] }}");
        let rules = format!("ranch.traits.odd = {{ name = 'Odd', passives = [{passive}] }}");
        let rules = Rules::from_toml(&rules).unwrap();
        let (rules, odd) = (rules.ranch(), "traits = ['odd'], moves = []");
        let setup = format!(
            "team = [{{ {odd}, health = {health} }}, {{ {odd} }}, {{}}]\nfoes = [{{ moves = [] }}]"
        );
        let mut position = position(&setup, rules);
        actions.iter().for_each(|&action| play(&mut position, action, rules));
        let left = position.battle.foes[0].vitals.health.left();
        let told = explain(&term(TermKind::Trait, "odd"), None, rules).unwrap();
        assert_eq!(left, u32::from(told.contains("cannot fell")), "{told}");
    }
}

#[test]
fn a_fights_view_carries_the_meaning_of_all_that_it_shows() {
    let setup = "team = [{ secondary = 'water', moves = ['gulp'], conditions = { burn = 2 } }]";
    let Position { party, battle } = position(setup, rules());
    let (team, fight) = battle.view(None, &party, rules());
    let told = |kind, id| explain(&term(kind, id), Some(&party.team[0]), rules()).unwrap();
    assert_eq!(team[0].conditions[0].meaning, told(TermKind::Condition, "burn"));
    assert_eq!(team[0].moves[0].meaning, told(TermKind::Move, "gulp"));
    assert_eq!(team[0].element_meanings[1].1, told(TermKind::Element, "water"));
    let ability = team[0].species.ability.as_ref().unwrap();
    assert_eq!(ability.text, told(TermKind::Ability, &ability.id));
    assert_eq!(fight.all_conditions.len(), rules().conditions.len());
}

#[test]
fn a_mods_content_is_explained_from_its_effects() {
    let rules = Rules::from_toml(
        "[ranch]
        elements = { dominates_primary = 0, same_primary = 0, dominated_primary = 0 }
        conditions.mark = { name = 'mark', catch = 0.5 }
        traits.odd = { name = 'Odd', passives = [{ on = 'faint', times = 1, effects = [
            { does = 'revive', share = 0.5 }, { does = 'gain', condition = 'mark', turns = 2 }] }] }",
    )
    .unwrap();
    let told = |kind, id| explain(&term(kind, id), None, rules.ranch()).unwrap();
    assert_eq!(
        told(TermKind::Element, "air"),
        "Air attacks deal the same to every element. Air monsters take the same from every element."
    );
    assert_eq!(
        told(TermKind::Condition, "mark"),
        "A monster with mark counts as having a bad condition. A wild one is 50% harder to catch."
    );
    assert_eq!(
        told(TermKind::Trait, "odd"),
        "Once a fight, when it faints, it gets back up with 50% of its full health, and gains mark for 2 turns."
    );
}
