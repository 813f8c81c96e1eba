//! The fight engine, on scripted dice.

use super::{raised, rules};
use crate::engine::script::{NO, Script, YES};
use crate::games::ranch::Element::{Earth, Fire};
use crate::games::ranch::fight::{
    Action, Attack, Fight, FightEvent, Fighter, Fixed, Obstacle, Side,
};
use crate::games::ranch::{Kind, Stats};

const STRIKE: Action = Action::Attack(Attack::Basic(Kind::Physical));

fn known(id: &str) -> Attack {
    Attack::Move(rules().moves.get_index_of(id).unwrap())
}

fn fighter(monster: &Stats) -> Fighter {
    Fighter::new(monster, rules())
}

/// Level 7, raised alike, of unrelated elements: 533 health each, and a basic attack does 75.
fn even() -> Fight {
    Fight::one_on_one(fighter(&raised(Fire, 7, 0.5)), fighter(&raised(Earth, 7, 0.5)))
}

fn act(fight: &mut Fight, side: Side, action: Action, rolls: &[u32]) -> Vec<FightEvent> {
    let mut events: Vec<FightEvent> = Vec::new();
    fight.act(side, action, rules(), &mut Script::new(rolls.to_vec()), &mut |event| {
        events.push(event)
    });
    events
}

fn play(fight: &mut Fight, side: Side, id: &str) {
    act(fight, side, Action::Attack(known(id)), &[]);
}

/// The health that the side's opponent loses to each of so many strikes.
fn strikes<const N: usize>(fight: &mut Fight, side: Side) -> [u32; N] {
    [(); N].map(|()| {
        let before = fight.active(side.other()).health;
        act(fight, side, STRIKE, &[]);
        act(fight, side.other(), Action::Wait, &[]);
        before - fight.active(side.other()).health
    })
}

#[test]
fn a_condition_acts_on_just_as_many_turns_as_it_says() {
    let mut fight = even();
    play(&mut fight, Side::Player, "stoke_up");
    assert_eq!(strikes(&mut fight, Side::Player), [113, 113, 113, 75], "fury 3");

    let mut fight = even();
    play(&mut fight, Side::Player, "drop_the_latch");
    assert_eq!(strikes(&mut fight, Side::Foe), [30, 75], "shield 1");

    let mut fight = even();
    play(&mut fight, Side::Player, "undermine");
    act(&mut fight, Side::Foe, Action::Wait, &[]);
    assert_eq!(strikes(&mut fight, Side::Player), [101, 75], "exposure 1");

    let mut fight = even();
    play(&mut fight, Side::Player, "hearth_spit");
    assert_eq!(strikes(&mut fight, Side::Player), [107, 107, 107, 75], "burn 3");
}

#[test]
fn a_stun_takes_a_turn_but_only_once_a_fight() {
    let mut fight = even();
    play(&mut fight, Side::Player, "dazzle");
    assert!(matches!(
        act(&mut fight, Side::Foe, STRIKE, &[])[0],
        FightEvent::Waited { is_stunned: true, .. }
    ));
    play(&mut fight, Side::Player, "dazzle");
    assert_eq!(strikes(&mut fight, Side::Foe), [75]);
}

#[test]
fn a_move_that_is_blocked_becomes_the_basic_attack_of_its_kind() {
    let mut fight = even();
    play(&mut fight, Side::Player, "steal_breath");
    assert_eq!(fight.obstacle(Side::Foe, known("root_sip"), rules()), Some(Obstacle::Silenced));
    let events = act(&mut fight, Side::Foe, Action::Attack(known("root_sip")), &[]);
    assert!(matches!(events[0], FightEvent::Used { attack: Attack::Basic(Kind::Magical), .. }));
}

#[test]
fn a_miss_costs_mp_and_counts_towards_the_ratio() {
    for (roll, is_hurt) in [(NO, false), (YES, true)] {
        let mut fight = even();
        act(&mut fight, Side::Player, Action::Attack(known("clod_toss")), &[roll]);
        let user = fight.active(Side::Player);
        assert_eq!((user.max_mp - user.mp, user.made.count(Kind::Physical)), (5, 1));
        assert_eq!(fight.active(Side::Foe).health < 533, is_hurt);
    }
}

#[test]
fn recoil_and_thorns_never_make_a_draw() {
    let mut fight = even();
    play(&mut fight, Side::Foe, "bramble_coat");
    for who in Side::BOTH.map(|side| fight.front(side)) {
        fight[who].health = 10;
    }
    play(&mut fight, Side::Player, "noon_charge");
    assert_eq!(fight.winner(), Some(Side::Player));
}

#[test]
fn how_a_monster_was_raised_shows_in_its_moves_but_not_in_its_basic_attacks() {
    let damage = |ratio: f64, attack: Attack| {
        let fight =
            Fight::one_on_one(fighter(&raised(Fire, 7, ratio)), fighter(&raised(Earth, 7, ratio)));
        let hit = |attack| f64::from(fight.forecast(Side::Player, attack, rules()).unwrap().damage);
        hit(attack) / hit(Attack::Basic(Kind::Physical))
    };
    let [brute, brawler, mystic] = [0.0, 0.3, 1.0].map(|ratio| damage(ratio, known("coal_kick")));
    assert!(brute > brawler && brawler > 1.5 && mystic < 1.0, "{brute} {brawler} {mystic}");
    assert_eq!(damage(0.0, Attack::Basic(Kind::Magical)), 1.0);
}

#[test]
fn a_move_that_would_do_nothing_is_not_offered_and_every_move_can_do_something() {
    assert_eq!(
        even().obstacle(Side::Player, known("second_wind"), rules()),
        Some(Obstacle::WouldDoNothing)
    );
    for id in rules().moves.keys() {
        let mut fight = even();
        let user = fight.front(Side::Player);
        (fight[user].health, fight[user].mp, fight[user].max_mp) = (300, 99, 99);
        let before = fight;
        fight.act(Side::Player, Action::Attack(known(id)), rules(), &mut Fixed(true), &mut |_| {});
        assert_eq!(before.obstacle(Side::Player, known(id), rules()), None, "{id}");
        let state = |fight: &Fight| {
            Side::BOTH.map(|side| (fight.active(side).health, fight.active(side).turns))
        };
        assert_ne!(state(&fight), state(&before), "{id}");
    }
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
    for (id, _) in rules.moves.iter().filter(|(_, known)| known.learn.is_none()) {
        let mut rares = rules.regions.values().flat_map(|region| region.rares.values());
        assert!(rares.any(|rare| rare.knows == *id), "{id} cannot be found");
    }
}
