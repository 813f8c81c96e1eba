//! The battle, on scripted dice.

use super::*;
use crate::engine::dice::SeededDice;
use crate::engine::game::Game;
use crate::engine::loaded::{LoadedDice, NO, YES};
use crate::games::ranch::Element::{Earth, Fire};
use crate::games::ranch::tests::{raised, rules};
use crate::games::ranch::{Element, Kind, Monster};

const STRIKE: Action = Action::Attack(Attack::Basic(Kind::Physical));

fn known(id: &str) -> Attack {
    Attack::Move(rules().moves.get_index_of(id).unwrap())
}

/// Two level 7 monsters of unrelated elements, raised alike, that both know this move.
fn pair(ratio: f64, id: &str) -> Battle<'static> {
    let fighter = |element| {
        let monster = Monster { moves: vec![id.into()], ..raised(element, 7, ratio) };
        vec![Fighter::new(&monster, rules()).without_ability()]
    };
    Battle::new(rules(), [Fire, Earth].map(fighter), Policy::Plan)
}

/// 533 health each, and a basic attack does 75.
fn even(id: &str) -> Battle<'static> {
    pair(0.5, id)
}

fn act(battle: &mut Battle<'_>, side: Side, action: Action, rolls: &[u32]) -> Vec<BattleEvent> {
    let (mut state, mut events) = (battle.start, Vec::new());
    battle.take_turn(&mut state, side, action, &mut LoadedDice::new(rolls.to_vec()), &mut events);
    battle.start = state;
    events
}

fn after(id: &str) -> Battle<'static> {
    let mut battle = even(id);
    act(&mut battle, Side::Player, Action::Attack(known(id)), &[]);
    battle
}

/// The health that the side's opponent loses to each of so many strikes.
fn strikes<const N: usize>(battle: &mut Battle<'_>, side: Side) -> [u32; N] {
    [(); N].map(|()| {
        let before = battle.start[side.other()].health[0];
        act(battle, side, STRIKE, &[]);
        act(battle, side.other(), Action::Wait, &[]);
        before - battle.start[side.other()].health[0]
    })
}

#[test]
fn a_condition_is_found_by_its_id_however_like_another_that_is() {
    let rules =
        crate::Rules::from_toml("ranch.conditions.barn = { name = 'barn', hurts = 0.1 }").unwrap();
    let battle = Battle::new(rules.ranch(), Default::default(), Policy::Plan);
    for (place, id) in rules.ranch().conditions.keys().enumerate() {
        assert_eq!(battle.condition(id), place, "{id}");
    }
}

#[test]
fn a_condition_acts_on_just_as_many_turns_as_it_says() {
    assert_eq!(strikes(&mut after("stoke_up"), Side::Player), [113, 113, 113, 75], "fury 3");
    assert_eq!(strikes(&mut after("drop_the_latch"), Side::Foe), [30, 75], "shield 1");
    let mut battle = after("undermine");
    act(&mut battle, Side::Foe, Action::Wait, &[]);
    assert_eq!(strikes(&mut battle, Side::Player), [101, 75], "exposure 1");
    assert_eq!(strikes(&mut after("hearth_spit"), Side::Player), [107, 107, 107, 75], "burn 3");
}

#[test]
fn a_stun_takes_a_turn_but_only_once_a_fight() {
    let mut battle = after("dazzle");
    assert!(matches!(
        act(&mut battle, Side::Foe, STRIKE, &[])[0],
        BattleEvent::Waited { is_stunned: true, .. }
    ));
    act(&mut battle, Side::Player, Action::Attack(known("dazzle")), &[]);
    assert_eq!(strikes(&mut battle, Side::Foe), [75]);
}

#[test]
fn a_move_that_is_blocked_becomes_the_basic_attack_of_its_kind() {
    let (mut battle, blocked) = (after("steal_breath"), known("steal_breath"));
    assert_eq!(battle.obstacle(&battle.start, Side::Foe, blocked), Some(Obstacle::Silenced));
    let events = act(&mut battle, Side::Foe, Action::Attack(blocked), &[]);
    assert!(matches!(events[0], BattleEvent::Used { attack: Attack::Basic(Kind::Magical), .. }));
}

#[test]
fn a_miss_costs_mp_and_counts_as_an_attack() {
    for (roll, is_hurt) in [(NO, false), (YES, true)] {
        let mut battle = even("clod_toss");
        let before = battle.start[Side::Player].mp[0];
        let events = act(&mut battle, Side::Player, Action::Attack(known("clod_toss")), &[roll]);
        assert!(matches!(events[0], BattleEvent::Used { mp_left, .. } if mp_left == before - 5));
        assert_eq!(battle.start[Side::Foe].health[0] < 533, is_hurt);
    }
}

#[test]
fn recoil_and_thorns_never_make_a_draw() {
    let mut battle = even("noon_charge");
    battle.start.afflict(Side::Foe, rules().condition(&"thorns".into()), 3, rules());
    battle.start.teams.iter_mut().for_each(|team| team.health[0] = 10);
    act(&mut battle, Side::Player, Action::Attack(known("noon_charge")), &[]);
    assert_eq!(battle.start.winner(), Some(Side::Player));
}

#[test]
fn how_a_monster_was_raised_shows_in_its_moves_but_not_in_its_basic_attacks() {
    let damage = |ratio: f64, attack: Attack| {
        let battle = pair(ratio, "coal_kick");
        let hit = |attack| {
            f64::from(battle.strike(&battle.start, Side::Player, attack).unwrap().hit.damage)
        };
        hit(attack) / hit(Attack::Basic(Kind::Physical))
    };
    let [brute, brawler, mystic] = [0.0, 0.3, 1.0].map(|ratio| damage(ratio, known("coal_kick")));
    assert!(brute > brawler && brawler > 1.5 && mystic < 1.0, "{brute} {brawler} {mystic}");
    assert_eq!(damage(0.0, Attack::Basic(Kind::Magical)), 1.0);
}

#[test]
fn a_move_that_would_do_nothing_is_not_offered_and_every_move_can_do_something() {
    let fresh = even("second_wind");
    assert_eq!(
        fresh.obstacle(&fresh.start, Side::Player, known("second_wind")),
        Some(Obstacle::WouldDoNothing)
    );
    for id in rules().moves.keys() {
        let battle = even(id);
        let mut state = battle.start;
        (state[Side::Player].health[0], state[Side::Player].mp[0]) = (250, 44);
        let before = state;
        battle.take_turn(
            &mut state,
            Side::Player,
            Action::Attack(known(id)),
            &mut Fixed(true),
            &mut Silent,
        );
        assert_eq!(battle.obstacle(&before, Side::Player, known(id)), None, "{id}");
        let shown = |state: State| state.teams.map(|team| (team.health, team.conditions));
        assert_ne!(shown(state), shown(before), "{id}");
    }
}

#[test]
fn one_round_plays_both_sides_replaces_the_fallen_and_shows_the_next_move() {
    let team = || vec![Fighter::new(&raised(Fire, 7, 0.5), rules()); 2];
    let battle =
        Battle { shows_intent: true, ..Battle::new(rules(), [team(), team()], Policy::Plan) };
    let mut state = State { intent: Intent::Basic, ..battle.start };
    state[Side::Player].health[0] = 1;
    assert_eq!(battle.step(&mut state, STRIKE, &mut LoadedDice::new([]), &mut |_| {}), None);
    assert!(state[Side::Player].front == 1 && state[Side::Foe].health[0] < 533);
    assert_ne!(state.intent, Intent::Undecided);
}

/// If this fails, stored recordings have stopped replaying.
#[test]
fn the_exchange_planner_is_pinned() {
    let released = include_str!("../../../../tests/fixtures/release-1/all-rules.toml");
    let rules: &RanchRules =
        &released.parse::<toml::Table>().unwrap()["ranch"].clone().try_into().unwrap();
    let (mut dice, mut digest) = (SeededDice::new(1), 0_u64);
    for (number, level) in (0..400).zip([3, 9, 17, 28, 40].into_iter().cycle()) {
        let fighter = |shift: usize| {
            let ratio = crate::games::ranch::Ratio::new((number >> shift) as u32 % 3, 1);
            vec![Fighter::new(
                &Monster::raised_in(rules, Element::ALL[(number >> shift) % 6], None, level, ratio),
                rules,
            )]
        };
        let battle = Battle::new(rules, [fighter(0), fighter(3)], Policy::Plan);
        let mut state = battle.start;
        while state.winner().is_none() {
            let action = battle.random_action(&state, &mut dice);
            battle.round(&mut state, action, &mut dice, &mut Silent);
            digest = digest.wrapping_mul(31).wrapping_add(state[Side::Player].health[0].into());
        }
    }
    assert_eq!(digest, 12829158201796979354);
}

#[test]
fn the_content_is_all_there() {
    let rules = rules();
    assert!(rules.moves.len() >= 48 && rules.conditions.len() >= 6);
    assert_eq!((rules.species.len(), rules.regions.len()), (60, 7));
    for species in rules.species.values().filter(|species| species.stage == 2) {
        let signatures = rules
            .moves
            .values()
            .filter(|known| known.is_prized() && known.is_learned_by(species, 5));
        assert_eq!(signatures.count(), 1, "{}", species.name);
    }
    for (id, _) in rules.written_moves().filter(|(_, known)| known.learn.is_none()) {
        let mut rares = rules.regions.values().flat_map(|region| region.rares.values());
        assert!(rares.any(|rare| rare.knows.as_ref() == Some(id)), "{id} cannot be found");
    }
}

#[test]
fn a_goal_decides_how_a_round_ends() {
    let endings = |goal: Goal, [ours, theirs]: [u32; 2]| {
        let mut battle = even("coal_kick");
        let spare = battle.team(Side::Player)[0];
        let teams = [vec![spare; 2], battle.team(Side::Foe).to_vec()];
        battle = Battle::new(rules(), teams, Policy::Plan);
        let (mut state, dice) = (battle.start, &mut SeededDice::new(1));
        (battle.goal, state.turns_left) = (goal, 2);
        (state[Side::Player].health[0], state[Side::Foe].health[0]) = (ours, theirs);
        battle.settle_intent(&mut state, dice);
        let first = battle.round(&mut state, STRIKE, dice, &mut Silent);
        let goes_on = first.is_none() && state.is_joined();
        (first, goes_on.then(|| battle.round(&mut state, STRIKE, dice, &mut Silent)).flatten())
    };
    let (whole, won, lost) = (533, Some(Ending::Won), Some(Ending::Lost));
    assert_eq!(endings(Goal::Win, [whole; 2]), (None, None));
    assert_eq!(endings(Goal::Survive(2), [whole; 2]), (None, won));
    assert_eq!([Goal::Win, Goal::NoFaint].map(|it| endings(it, [1, whole]).0), [None, lost]);
    assert_eq!([Goal::NoFaint, Goal::Catch].map(|it| endings(it, [whole, 1]).0), [won, lost]);
}
