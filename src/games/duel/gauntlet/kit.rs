//! What the Player carries, and the rewards that change it.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::rules::{FoeRules, GainRules, GauntletRules};
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, shuffle};
use crate::engine::holdings::Holdings;
use crate::engine::section::Id;
use crate::games::duel::attack::Attack;
use crate::games::duel::fight::{Duel, Side};
use crate::games::duel::fighter::{Build, Fighter};
use crate::games::duel::matchup::{Corner, Matchup};
use crate::games::duel::pattern::Pattern;

const REWARDS_OFFERED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    /// In the order of the menu.
    attacks: Vec<Held>,
    /// How often each has been taken.
    pub(super) gains: IndexMap<Id, u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Held {
    id: Id,
    more_uses: u32,
}

/// It is written as its id in the menu.
#[derive(Clone, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Reward {
    #[strum(to_string = "learn_{0}")]
    Attack(Id),
    #[strum(to_string = "more_{0}")]
    Use(Id),
    #[strum(to_string = "gain_{0}")]
    Gain(Id),
}

type RewardOf = fn(Id) -> Reward;

impl GainRules {
    /// `hurt_at` is the health at which the Player is hurt.
    pub(super) fn in_words(&self, hurt_at: u32) -> Vec<String> {
        let parts = [
            ("health", self.health, String::new()),
            ("lowest power", self.attack_min, String::new()),
            ("highest power", self.attack_max, String::new()),
            ("armour", self.armour, String::new()),
            ("spikes", self.spikes, String::new()),
            ("power", self.hurt_power, format!(" at {hurt_at} health or less")),
            ("armour", self.hurt_armour, format!(" at {hurt_at} health or less")),
            ("poison", self.poison.into(), " on each attack that has some".into()),
        ];
        let added = parts.into_iter().filter(|(_, amount, _)| *amount > 0);
        let crit = self.crit_chance.map(|chance| format!("+{chance} chance of a critical hit"));
        added.map(|(name, amount, when)| format!("{name} +{amount}{when}")).chain(crit).collect()
    }

    fn add_to(&self, build: &mut Build) {
        build.attack_min += self.attack_min;
        build.attack_max += self.attack_max;
        build.traits.armour += self.armour;
        build.traits.spikes += self.spikes;
        build.traits.hurt_power += self.hurt_power as i32;
        build.traits.hurt_armour += self.hurt_armour;
        for Attack { extras, .. } in &mut build.attacks {
            let crit = extras.crit_chance.parts() + self.crit_chance.map_or(0, Chance::parts);
            extras.crit_chance = Chance::per_million(crit);
            if extras.poison > 0 {
                extras.poison = (extras.poison + self.poison).min(Fighter::MOST_POISON);
            }
        }
    }
}

impl Kit {
    pub(super) fn list_holdings(&self, held: &mut Holdings) {
        held.each("attacks", self.attacks.iter().map(|attack| &attack.id));
        self.gains.iter().for_each(|(id, &times)| held.amount(format!("gains: {id}"), times));
    }

    pub(super) fn new(rules: &GauntletRules) -> Self {
        let held = rules.starts_with.iter().map(|id| Held { id: id.clone(), more_uses: 0 });
        Self { attacks: held.collect(), gains: IndexMap::new() }
    }

    fn ids(&self) -> impl Iterator<Item = &Id> {
        self.attacks.iter().map(|held| &held.id)
    }

    fn gains<'r>(&self, rules: &'r GauntletRules) -> impl Iterator<Item = &'r GainRules> {
        self.gains
            .iter()
            .flat_map(|(id, &times)| std::iter::repeat_n(&rules.gains[id], times as usize))
    }

    pub fn build(&self, rules: &GauntletRules) -> Build {
        let known = self.attacks.iter().map(|held| {
            let attack = &rules.attacks[&held.id];
            (Attack::new(attack), attack.uses.map_or(1, |uses| uses + held.more_uses))
        });
        let more_health = self.gains(rules).map(|gain| gain.health).sum();
        let mut build = Build::new(&rules.player, more_health, &Vec::from_iter(known));
        self.gains(rules).for_each(|gain| gain.add_to(&mut build));
        build.attack_min = build.attack_min.min(build.attack_max);
        build
    }

    pub fn against<'r>(&self, foe: &'r FoeRules, rules: &'r GauntletRules) -> Matchup<'r> {
        let known = foe.attacks.values().map(|it| (Attack::new(it), it.uses.unwrap_or(1)));
        let builds = [self.build(rules), Build::new(&foe.fighter, 0, &Vec::from_iter(known))];
        let first = if foe.quick { Side::Monster } else { Side::Player };
        let attacks = self.ids().filter_map(|id| rules.attacks.get_key_value(id)).collect();
        let corners = [
            Corner { fighter: &rules.player, portrait: &rules.story.portrait, attacks },
            Corner {
                fighter: &foe.fighter,
                portrait: &foe.story.portrait,
                attacks: foe.attacks.iter().collect(),
            },
        ];
        let pattern = Pattern::new(&foe.fighter, &foe.attacks);
        Matchup { duel: Duel::between(builds, pattern, first), corners }
    }

    /// The attacks of which one must make way for a new one. None if there is room for it.
    pub(super) fn rivals(&self, new: &Id, rules: &GauntletRules) -> Vec<&Id> {
        let is_limited = |id: &Id| rules.attacks[id].uses.is_some();
        let alike = Vec::from_iter(self.ids().filter(|id| is_limited(id) == is_limited(new)));
        if is_limited(new) && alike.len() < rules.slots as usize {
            return Vec::new();
        }
        let leaves_a_blow = |old: &&Id| {
            self.ids().filter(|id| id != old).chain([new]).any(|id| rules.attacks[id].wears_down())
        };
        alike.into_iter().filter(leaves_a_blow).collect()
    }

    /// With a reward that was offered. A new attack takes the place of `dropped`, if there is one.
    #[must_use]
    pub fn with(&self, reward: &Reward, dropped: Option<&str>) -> Self {
        let mut kit = self.clone();
        let place = |id: &str| self.ids().position(|held| held.as_str() == id);
        match reward {
            Reward::Attack(id) => {
                let new = Held { id: id.clone(), more_uses: 0 };
                match dropped.and_then(place) {
                    Some(old) => kit.attacks[old] = new,
                    None => kit.attacks.push(new),
                }
            }
            Reward::Use(id) => place(id).into_iter().for_each(|at| kit.attacks[at].more_uses += 1),
            Reward::Gain(id) => *kit.gains.entry(id.clone()).or_default() += 1,
        }
        kit
    }

    /// Each way to take a reward, by the attack that it would replace.
    pub fn drops(&self, reward: &Reward, rules: &GauntletRules) -> Vec<Option<&Id>> {
        let rivals = match reward {
            Reward::Attack(id) => self.rivals(id, rules),
            Reward::Use(_) | Reward::Gain(_) => Vec::new(),
        };
        if rivals.is_empty() { vec![None] } else { rivals.into_iter().map(Some).collect() }
    }

    /// The kit that each of those leaves.
    pub(super) fn after(&self, reward: &Reward, rules: &GauntletRules) -> Vec<Self> {
        let drops = self.drops(reward, rules).into_iter();
        drops.map(|dropped| self.with(reward, dropped.map(Id::as_str))).collect()
    }

    /// The rewards before a fight, counted from 1: one of each kind, as far as there are any, and
    /// before the first fight only attacks that fill a slot.
    pub fn offers(&self, fight: u32, rules: &GauntletRules, dice: &mut impl Dice) -> Vec<Reward> {
        // Whole tables are shuffled, so that other picks leave a card's later offers much the same.
        let mut attacks: Vec<&Id> = rules.attacks.keys().collect();
        let mut gains: Vec<&Id> = rules.gains.keys().collect();
        let mut uses = attacks.clone();
        [&mut attacks, &mut gains, &mut uses].into_iter().for_each(|ids| shuffle(dice, ids));
        attacks.retain(|&id| {
            let attack = &rules.attacks[id];
            let fits = if attack.uses.is_some() { rules.slots > 0 } else { fight > 1 };
            let is_due = attack.player_level.is_some_and(|from| from <= fight);
            fits && is_due && self.ids().all(|held| held != id)
        });
        uses.retain(|&id| {
            let held = self.attacks.iter().find(|held| held.id == *id);
            let uses = held.zip(rules.attacks[id].uses).map(|(held, uses)| uses + held.more_uses);
            fight > 1 && uses.is_some_and(|uses| uses < rules.most_uses)
        });
        let poisons = self.ids().any(|id| rules.attacks[id].poison > 0);
        gains.retain(|&id| {
            let (gain, taken) = (&rules.gains[id], self.gains.get(id).copied().unwrap_or(0));
            fight > 1 && taken < gain.most && (poisons || gain.poison == 0)
        });
        let kinds: [(Vec<&Id>, RewardOf); 3] =
            [(attacks, Reward::Attack), (uses, Reward::Use), (gains, Reward::Gain)];
        let round = |place: usize| {
            kinds.iter().filter_map(move |(ids, kind)| Some(kind((*ids.get(place)?).clone())))
        };
        (0..REWARDS_OFFERED).flat_map(round).take(REWARDS_OFFERED).collect()
    }

    /// The nearest kit that these rules allow.
    #[must_use]
    pub(super) fn refitted(&self, rules: &GauntletRules) -> Self {
        let start = Self::new(rules);
        let is_endless = |held: &Held| rules.attacks[&held.id].uses.is_none();
        let endless = start.attacks.iter().filter(|held| is_endless(held)).count();
        let mut kit = Self { attacks: Vec::new(), gains: IndexMap::new() };
        let known = self.attacks.iter().filter(|held| rules.attacks.contains_key(&held.id));
        for held in known.chain(start.attacks.iter().filter(|held| is_endless(held))) {
            let alike = kit.attacks.iter().filter(|it| is_endless(it) == is_endless(held)).count();
            let room = if is_endless(held) { endless } else { rules.slots as usize };
            if alike < room && kit.ids().all(|id| *id != held.id) {
                let uses = rules.attacks[&held.id].uses.unwrap_or(rules.most_uses);
                let more_uses = held.more_uses.min(rules.most_uses.saturating_sub(uses));
                kit.attacks.push(Held { id: held.id.clone(), more_uses });
            }
        }
        if !kit.ids().any(|id| rules.attacks[id].wears_down()) {
            kit.attacks.retain(|held| !is_endless(held));
            kit.attacks.splice(..0, start.attacks.into_iter().filter(is_endless));
        }
        // No run takes more gains than it has fights, which bounds the rolls of a menu.
        let mut left = rules.lineup.len() as u32;
        for (id, &times) in &self.gains {
            let times = rules.gains.get(id).map_or(0, |gain| times.min(gain.most).min(left));
            left -= times;
            kit.gains.extend((times > 0).then(|| (id.clone(), times)));
        }
        kit
    }
}
