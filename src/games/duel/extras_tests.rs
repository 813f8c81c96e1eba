//! Each of the duel's extras, as a mod gives it, with loaded dice and exact events.

use super::fight::DuelEvent::{self, *};
use super::fight::Harm;
use super::fight::Side::{Monster, Player};
use super::forecast::{Stakes, foresee};
use super::preview::moves_ahead;
use super::*;
use crate::engine::game::{Game, Outcome};
use crate::{Chance, Dice, Rules};

const NORMAL: usize = 0;
const MINE: usize = 1;
const ITS: usize = 2;

/// Every die shows its lowest side, and chances go as listed.
struct Loaded<'a>(&'a [bool]);

impl Dice for Loaded<'_> {
    fn below(&mut self, _: u32) -> u32 {
        0
    }

    fn chance(&mut self, _: Chance) -> bool {
        *self.0.split_off_first().expect("a chance that was not listed")
    }
}

/// Both sides have 30 health and a power of 4. The Monster uses `its`, then `normal`, and so on.
fn modded(mine: &str, its: &str, more: &str) -> String {
    format!(
        "[duel]\nflee_chance = 0\nflee_streak = 20\n\
         player.attack_min = 4\nplayer.attack_max = 4\n\
         monster.health = 30\nmonster.attack_min = 4\nmonster.attack_max = 4\n\
         monster.pattern = ['its', 'normal']\n{more}\n\
         [duel.attacks]\nspecial = false\nmagic = false\nstun = false\nblock = false\n\
         mine = {{ name = 'Mine', player_level = 1, {mine} }}\n\
         its = {{ name = 'Its', monster_level = 1, {its} }}\n"
    )
}

struct Ring {
    rules: Rules,
    duel: Duel,
    state: State,
}

impl Ring {
    fn new(mine: &str, its: &str, more: &str) -> Self {
        Self::in_order(Player, mine, its, more)
    }

    fn in_order(first: Side, mine: &str, its: &str, more: &str) -> Self {
        let rules = Rules::from_toml(&modded(mine, its, more)).unwrap();
        let duel = Duel::new(rules.duel.get(), Setup { level: 1, health_ups: 0, first });
        Self { state: duel.start(), duel, rules }
    }

    fn play(&mut self, attack: usize, chances: &[bool]) -> (Vec<DuelEvent>, Option<Outcome>) {
        let (mut events, mut dice) = (Vec::new(), Loaded(chances));
        let outcome = self.duel.step(&mut self.state, attack, &mut dice, &mut |it| events.push(it));
        assert!(dice.0.is_empty(), "unused chances");
        events.retain(|event| !matches!(event, Used { .. }));
        (events, outcome)
    }

    /// Both healths after a turn.
    fn turn(&mut self, attack: usize, chances: &[bool]) -> [u32; 2] {
        self.play(attack, chances);
        self.state.fighters.map(|fighter| fighter.health)
    }

    fn shown(&self) -> Vec<String> {
        let setup = Setup { level: 1, health_ups: 0, first: self.duel.first };
        let moves = moves_ahead(&setup.matchup(self.rules.duel.get()), &self.state);
        moves
            .iter()
            .map(|step| crate::engine::text::list(step.iter().map(Preview::described), "or"))
            .collect()
    }
}

const PLAIN: &str = "damage = 1";

#[test]
fn fractional_damage_rounds_halves_up_and_never_to_nothing() {
    for (damage, left) in [(0.01, 29), (0.6, 28), (0.625, 27), (1.75, 23)] {
        assert_eq!(Ring::new(&format!("damage = {damage}"), PLAIN, "").turn(MINE, &[])[1], left);
    }
}

#[test]
fn a_miss_does_nothing_and_spends_its_use() {
    let mine = "damage = 2, poison = 3, hit_chance = 0.5, uses = 1";
    let mut ring = Ring::new(mine, PLAIN, "");
    assert_eq!(ring.play(MINE, &[false]).0[0], Missed { by: Player, attack: MINE });
    assert_eq!((ring.state.of(Monster).health, ring.state.of(Player).uses_left(MINE)), (30, 0));
    assert_eq!(Ring::new(mine, PLAIN, "").turn(MINE, &[true]), [26, 19]);
}

#[test]
fn a_critical_hit_multiplies_the_damage() {
    let mut ring = Ring::new("damage = 1, crit_chance = 0.1, crit_damage = 3", PLAIN, "");
    assert_eq!([ring.turn(MINE, &[false])[1], ring.turn(MINE, &[true])[1]], [26, 14]);
}

#[test]
fn armour_comes_off_each_blow_down_to_1_unless_it_is_pierced() {
    for (mine, armour, left) in [
        ("damage = 1, blows = 3", 1, 21),
        ("damage = 1, blows = 3", 9, 27),
        ("damage = 1, pierces = true", 9, 26),
    ] {
        let mut ring = Ring::new(mine, PLAIN, &format!("monster.armour = {armour}"));
        assert_eq!(ring.turn(MINE, &[])[1], left, "{mine} against {armour}");
    }
}

#[test]
fn poison_adds_up_bites_after_its_victim_acts_and_fades() {
    let mut ring = Ring::new("poison = 3", PLAIN, "");
    assert_eq!([ring.turn(MINE, &[])[1], ring.turn(MINE, &[])[1]], [27, 22]);
    assert_eq!(ring.turn(NORMAL, &[])[1], 22 - 4 - 4);
    ring.state.fighters[1].health = 7;
    let (events, outcome) = ring.play(NORMAL, &[]);
    let bite = Harmed { who: Monster, cause: Harm::Poison, damage: 3, health_left: 0 };
    assert_eq!((events.last(), outcome), (Some(&bite), Some(Outcome::Won)));
}

#[test]
fn a_cure_comes_before_the_bite_and_so_does_a_winning_blow() {
    let mut ring = Ring::new("cures = true", "poison = 9", "");
    assert_eq!([ring.turn(NORMAL, &[])[0], ring.turn(MINE, &[])[0]], [30, 26]);
    ring.turn(NORMAL, &[]);
    ring.state.fighters.iter_mut().for_each(|fighter| fighter.health = 1);
    assert_eq!(ring.play(NORMAL, &[]).1, Some(Outcome::Won));
}

#[test]
fn a_guard_lasts_until_its_user_acts_and_keeps_off_all_but_damage() {
    let its = "damage = 2, heal = 1, stuns = true, poison = 2, steals = true, uses = 2";
    let mut ring = Ring::new("guard = 0.75, uses = 2", its, "");
    ring.state.fighters[1].health = 10;
    let hit = Hit { by: Monster, attack: ITS, damage: 2, health_left: 28 };
    assert_eq!(ring.play(MINE, &[]).0, [hit, KeptOff { by: Player }]);
    let player = *ring.state.of(Player);
    assert_eq!((player.stunned, player.poison, player.uses_left(MINE)), (false, 0, 1));
    assert_eq!(ring.turn(NORMAL, &[]), [24, 6]);
}

#[test]
fn a_guard_raised_second_meets_the_next_turns_blow() {
    let mut ring = Ring::in_order(Monster, "guard = 0.5", PLAIN, "");
    assert_eq!([ring.turn(MINE, &[])[0], ring.turn(NORMAL, &[])[0]], [26, 24]);
}

#[test]
fn a_counter_and_spikes_hurt_the_attacker_but_not_from_a_fallen_foe() {
    let mut ring = Ring::new("guard = 1, counter = 0.5, uses = 1", "damage = 3", "");
    assert_eq!(ring.turn(MINE, &[]), [30, 24]);
    let mut ring = Ring::new("damage = 1, blows = 3", PLAIN, "monster.spikes = 2");
    assert_eq!(ring.turn(MINE, &[]), [30 - 6 - 4, 18]);
    ring.state.fighters[0].health = 6;
    let doomed = ring.state;
    assert_eq!(ring.play(MINE, &[]).1, Some(Outcome::Lost));
    ring.state = doomed;
    ring.state.fighters[1].health = 12;
    assert_eq!(ring.play(MINE, &[]).1, Some(Outcome::Won));
}

#[test]
fn a_wind_up_multiplies_one_action_and_a_stun_wastes_it() {
    let mut ring = Ring::new("stuns = true, uses = 1", "boost = 3", "");
    assert_eq!([ring.turn(NORMAL, &[])[0], ring.turn(NORMAL, &[])[0]], [30, 18]);
    assert_eq!([ring.turn(NORMAL, &[])[0], ring.turn(MINE, &[])[0]], [18, 18]);
    assert_eq!((ring.state.of(Monster).stance(), ring.state.intent.attack), (None, ITS as u8));
}

#[test]
fn a_thief_takes_every_use_even_of_an_attack_just_chosen() {
    let mut ring = Ring::in_order(Monster, "damage = 2, uses = 3", "steals = true", "");
    let events = [Stole { by: Monster, attack: MINE }, LostAction { by: Player }];
    assert_eq!(ring.play(MINE, &[]).0, events);
    assert_eq!(Vec::from_iter(ring.duel.actions(&ring.state)), [NORMAL]);
}

#[test]
fn being_hurt_changes_power_and_armour_at_once_and_the_pattern_from_the_next_turn() {
    let hurt = "monster.hurt = { at = 0.5, power = 2, armour = 1, pattern = ['normal'] }";
    let mut ring = Ring::new("damage = 3.75", "damage = 2", hurt);
    assert_eq!(ring.turn(MINE, &[]), [18, 15]);
    assert_eq!([ring.turn(NORMAL, &[]), ring.turn(NORMAL, &[])], [[12, 12], [6, 9]]);
}

#[test]
fn a_pattern_shows_what_comes_and_passes_over_what_is_spent() {
    let mut ring = Ring::new(PLAIN, "boost = 2, uses = 1", "");
    assert_eq!(ring.shown(), ["Its (next x2)", "Normal (8 damage)", "Normal (4 damage)"]);
    assert_eq!([(); 3].map(|()| ring.turn(NORMAL, &[])[0]), [30, 22, 18]);
}

#[test]
fn a_forecast_gives_the_chances_of_the_whole_turn() {
    let mut ring = Ring::new("damage = 1, hit_chance = 0.75", "damage = 1, crit_chance = 0.5", "");
    (ring.state.fighters[0].health, ring.state.fighters[1].health) = (5, 4);
    let setup = Setup { level: 1, health_ups: 0, first: Player };
    let (_, stakes) = foresee(&setup.matchup(ring.rules.duel.get()), &ring.state, MINE).unwrap();
    let forecast = Stakes { taken: Some([4, 8]), fells: 0.75, fatal: 0.125 };
    assert_eq!(stakes, forecast);
}

#[test]
fn rules_under_which_a_fight_might_not_end_are_refused_with_the_cause() {
    for (mine, more, cause) in [
        ("guard = 1", "", "cannot heal, stun or guard wholly"),
        ("hit_chance = 0.5", "", "does nothing"),
        ("damage = 1, hit_chance = 0", "", "at least 0.01"),
        (PLAIN, "player.pattern = ['normal']", "the Player chooses"),
        (PLAIN, "monster.hurt = { at = 0.5, pattern = ['mine'] }", "needs an attack that deals"),
        (PLAIN, "monster.hurt = { at = 0.5, pattern = ['normal or itz'] }", "itz"),
    ] {
        let error = Rules::from_toml(&modded(mine, PLAIN, more)).unwrap_err().to_string();
        assert!(error.contains(cause), "{mine} {more}: {error}");
    }
}

#[test]
fn a_menu_counts_the_guard_that_the_attack_will_meet_in_either_order() {
    let drain = "damage = 1, heal = 1, stuns = true, poison = 2, uses = 9";
    for first in Side::BOTH {
        let mut ring = Ring::in_order(first, drain, "guard = 0.5", "");
        for _ in 0..4 {
            let setup = Setup { level: 1, health_ups: 0, first };
            let matchup = setup.matchup(ring.rules.duel.get());
            let shown = preview::Preview::of_player(&matchup, &ring.state, MINE);
            let mut events = Vec::new();
            ring.duel.step(&mut { ring.state }, MINE, &mut Loaded(&[]), &mut |it| events.push(it));
            let dealt = events.iter().find_map(|event| match *event {
                Hit { by: Player, damage, .. } => Some([damage; 2]),
                _ => None,
            });
            let is_kept_off = events.contains(&KeptOff { by: Monster });
            assert_eq!(shown.damage, dealt, "{events:?}");
            assert_eq!([shown.stuns, shown.heal.is_some()], [!is_kept_off; 2], "{events:?}");
            assert_eq!(shown.effects.contains(&"poison 2".into()), !is_kept_off, "{events:?}");
            ring.play(NORMAL, &[]);
        }
    }
}

#[test]
fn a_stolen_attack_is_not_called_spent_even_after_a_save() {
    for (its, chosen, reason) in [("steals = true", "normal", "stolen"), (PLAIN, "mine", "spent")] {
        let ring = Ring::new("damage = 2, uses = 1", its, "");
        let setup = Setup { level: 1, health_ups: 0, first: Player };
        let matchup = setup.matchup(ring.rules.duel.get());
        let mut fight = SavedDuel::new(setup, &matchup);
        fight.play(chosen, &matchup, &mut Loaded(&[]));
        let fight: SavedDuel = serde_json::from_value(serde_json::json!(fight)).unwrap();
        assert_eq!(prompts::attack(MINE, &fight, &matchup).unavailable.unwrap(), reason);
    }
}
