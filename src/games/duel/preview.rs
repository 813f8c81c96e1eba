//! What an attack would do from a position, in figures and in words.

use serde::Serialize;

use super::action::Swing;
use super::attack::{AttackIndex, Extras, Stance};
use super::fight::{Duel, Side, State};
use super::fighter::Traits;
use super::matchup::Matchup;
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::figures::range;
use crate::engine::game::Game;
use crate::engine::section::Id;

/// How many of a foe's moves are shown after its next.
const MOVES_AHEAD: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Preview {
    pub attack: Id,
    pub name: String,
    /// Of a hit that is not critical, against the target as it stands.
    pub damage: Option<[u32; 2]>,
    pub heal: Option<[u32; 2]>,
    pub stuns: bool,
    /// All that it does, the damage first.
    pub effects: Vec<String>,
    /// The same, without its damage and its chance of hitting.
    #[serde(skip)]
    pub phrases: Vec<String>,
}

impl Preview {
    pub fn new(matchup: &Matchup<'_>, state: &State, by: Side, index: AttackIndex) -> Self {
        // A foe's move may come after more blows.
        Self::timed(matchup, state, (by, index), by == Side::Player)
    }

    /// One of the Player's before a fight, with all that it could heal.
    pub fn beforehand(matchup: &Matchup<'_>, index: AttackIndex) -> Self {
        Self::timed(matchup, &matchup.duel.start(), (Side::Player, index), false)
    }

    fn timed(
        matchup: &Matchup<'_>,
        state: &State,
        (by, index): (Side, AttackIndex),
        is_now: bool,
    ) -> Self {
        let (build, foe) = (matchup.duel.build(by), matchup.duel.build(by.other()));
        let (user, target, attack) = (state.of(by), state.of(by.other()), &build.attacks[index]);
        let swing = Swing::new(attack, build.stance(user).boost, (foe, target));
        let (powers, room) = (build.powers(user), build.fresh.health - user.health);
        let damage = attack.hits().then(|| powers.map(|power| swing.damage(power)));
        let (lands, heals) = (!swing.keeps_off(attack), attack.heals() && !swing.denies(attack));
        let heal = heals.then(|| powers.map(|power| attack.heal(power)));
        let healed = heal.map(|heal| heal.map(|amount| amount.min(room)));
        let stuns = attack.stuns && lands;
        let Extras {
            blows,
            hit_chance,
            crit_chance,
            crit_damage,
            pierces,
            cures,
            poison,
            steals,
            stance,
        } = attack.extras;
        let loot = foe.loot(target).map_or("nothing", |loot| matchup.attack_name(by.other(), loot));
        let figures = [
            damage.map(|damage| format!("{} damage", range(damage))),
            (hit_chance != Chance::ALWAYS).then(|| format!("hits {hit_chance}")),
        ];
        let phrases = [
            (blows > 1 && attack.hits()).then(|| format!("in {blows} blows")),
            (crit_chance != Chance::NEVER && attack.hits())
                .then(|| format!("{crit_chance} for x{crit_damage}")),
            pierces.then(|| "pierces".to_owned()),
            if is_now { healed } else { heal }.map(|heal| match heal {
                [_, 0] if room == 0 => "heals nothing at full health".to_owned(),
                _ => format!("heals {}", range(heal)),
            }),
            cures.then(|| "cures".to_owned()),
            stuns.then(|| "stuns".to_owned()),
            (poison > 0 && lands).then(|| format!("poison {poison}")),
            (steals && lands).then(|| format!("steals {loot}")),
            (attack.has_sting() && !lands || attack.heals() && !heals)
                .then(|| "the guard stops its effect".to_owned()),
        ];
        let phrases = Vec::from_iter(phrases.into_iter().chain(stance_in_words(stance)).flatten());
        Self {
            attack: matchup.id(by, index).clone(),
            name: matchup.attack_name(by, index).to_owned(),
            damage,
            heal: healed,
            stuns,
            effects: figures.into_iter().flatten().chain(phrases.iter().cloned()).collect(),
            phrases,
        }
    }

    /// One of the Player's, against the stance that the Monster will hold when it lands.
    pub fn of_player(matchup: &Matchup<'_>, state: &State, index: AttackIndex) -> Self {
        let (duel, mut state) = (&matchup.duel, *state);
        if duel.first == Side::Monster {
            let shown = duel.pattern.filter(|_| !state.of(Side::Monster).stunned);
            state.fighters[1].set_stance(shown.map(|_| state.intent.attack.into()));
        }
        Self::new(matchup, &state, Side::Player, index)
    }

    /// "Club (9-12 damage, stuns)".
    pub fn described(&self) -> String {
        format!("{} ({})", self.name, self.effects.join(", "))
    }
}

pub fn stance_in_words(Stance { guard, counter, boost }: Stance) -> [Option<String>; 3] {
    [
        (guard > Decimal::ZERO).then(|| format!("guards {}", guard.percent())),
        (counter > Decimal::ZERO).then(|| format!("returns {}", counter.percent())),
        (boost != Decimal::ONE).then(|| format!("next x{boost}")),
    ]
}

/// "power +3", if being hurt changes anything.
pub fn hurt_changes(duel: &Duel, side: Side) -> Option<String> {
    let Traits { hurt_at, hurt_power, hurt_armour, .. } = duel.build(side).traits;
    let pattern = duel.pattern.filter(|it| side == Side::Monster && !it.parts()[1].is_empty());
    let changes = [
        (hurt_power != 0).then(|| format!("power {hurt_power:+}")),
        (hurt_armour > 0).then(|| format!("armour +{hurt_armour}")),
        pattern.map(|_| "new moves".to_owned()),
    ];
    let changes: Vec<String> = changes.into_iter().flatten().collect();
    (hurt_at > 0 && !changes.is_empty()).then(|| changes.join(", "))
}

/// A step of the Monster's: each attack that it may be. It moves `state` on past it, as far as the
/// Monster's own stance and uses go.
fn pass(matchup: &Matchup<'_>, state: &mut State, options: &[u8]) -> Vec<Preview> {
    let preview = |&attack: &u8| Preview::new(matchup, state, Side::Monster, attack.into());
    let previews: Vec<Preview> = options.iter().map(preview).collect();
    let [player, monster] = &mut state.fighters;
    player.set_stance(None);
    monster.set_stance(None);
    if let &[only] = options
        && monster.uses_left(only.into()) > 0
    {
        let attack = &matchup.duel.build(Side::Monster).attacks[usize::from(only)];
        monster.spend(only.into(), attack.is_limited);
        monster.set_stance(attack.has_stance().then_some(only.into()));
    }
    previews
}

/// The move that the Monster shows, and the steps after it as things stand.
pub fn moves_ahead(matchup: &Matchup<'_>, state: &State) -> Vec<Vec<Preview>> {
    let (duel, mut state) = (&matchup.duel, *state);
    let Some(pattern) = duel.pattern else { return Vec::new() };
    // The Player's stance ends as it acts.
    if duel.first == Side::Player {
        state.fighters[0].set_stance(None);
    }
    let (mut step, shown) = (state.intent.step, [state.intent.attack]);
    let (mut next, is_lost) = (state, state.of(Side::Monster).stunned);
    let mut moves = vec![pass(matchup, &mut next, &shown)];
    if is_lost {
        pass(matchup, &mut state, &[]);
    } else {
        state = next;
    }
    for _ in 0..MOVES_AHEAD {
        let foe = *state.of(Side::Monster);
        step = pattern.after(step, &foe, duel.build(Side::Monster).is_hurt(&foe));
        moves.push(pass(matchup, &mut state, pattern.options(step, &foe)));
    }
    moves
}

/// The Monster's whole pattern against a fresh Player: when calm, and when hurt.
pub fn whole_pattern(matchup: &Matchup<'_>) -> [Vec<Vec<Preview>>; 2] {
    let [calm, hurt] = matchup.duel.pattern.map(|pattern| pattern.parts()).unwrap_or_default();
    let build = matchup.duel.build(Side::Monster);
    [(calm, build.fresh.health), (hurt, build.traits.hurt_at)].map(|(steps, health)| {
        let mut state = matchup.duel.start();
        state.fighters[1].health = health;
        steps.into_iter().map(|options| pass(matchup, &mut state, options)).collect()
    })
}
