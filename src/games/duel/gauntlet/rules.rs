//! The gauntlet's part of the rules file.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::engine::chance::Chance;
use crate::engine::section::{Drawing, Faults, GameRules, Id, Portrait, Table};
use crate::engine::sorting::Sorting;
use crate::games::duel::fighter_rules::{AttackRules, FighterRules, MOST_ATTACKS};

/// A menu plays each attack's turn with every roll, so there cannot be many.
const MOST_ROLLS: u32 = 20;

/// The gauntlet: the duel's fights, one after another, with one life.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GauntletRules {
    /// The rank of each fight's foe. No foe comes twice.
    #[schemars(length(min = 1, max = 20))]
    pub lineup: Vec<u32>,
    /// The attacks that the Player sets out with. At least two have no `uses`, and a new attack
    /// without `uses` takes the place of one of those.
    pub starts_with: Vec<Id>,
    /// How many attacks with `uses` the Player can carry.
    #[schemars(range(max = 6))]
    pub slots: u32,
    /// No reward takes an attack past so many uses.
    #[schemars(range(min = 1, max = 15))]
    pub most_uses: u32,
    pub score: ScoreRules,
    pub player: FighterRules,
    /// The Player's attacks.
    pub attacks: Table<AttackRules>,
    /// Rewards that last for the run.
    pub gains: Table<GainRules>,
    /// All that a card may draw its lineup from.
    pub foes: Table<FoeRules>,
    pub story: Story,
}

/// A run's points.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScoreRules {
    /// For each win.
    #[schemars(range(max = 1_000_000))]
    pub win: u32,
    /// For each win, scaled by the share of health that is left.
    #[schemars(range(max = 1_000_000))]
    pub health: u32,
    /// For winning them all.
    #[schemars(range(max = 1_000_000))]
    pub champion: u32,
}

/// What a lasting gain adds to the Player.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GainRules {
    /// Its name in the menu.
    #[schemars(length(min = 1, max = 16))]
    pub name: String,
    /// How often one run may take it.
    #[schemars(range(min = 1, max = 20))]
    pub most: u32,
    /// Added to full health.
    #[serde(default)]
    #[schemars(range(max = 1000))]
    pub health: u32,
    /// Added to the lowest power, as far as the highest.
    #[serde(default)]
    #[schemars(range(max = 3))]
    pub attack_min: u32,
    /// Added to the highest power.
    #[serde(default)]
    #[schemars(range(max = 3))]
    pub attack_max: u32,
    /// Added to armour.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub armour: u32,
    /// Added to spikes.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub spikes: u32,
    /// Added to each power rolled while the Player is hurt.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub hurt_power: u32,
    /// Added to armour while the Player is hurt.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub hurt_armour: u32,
    /// Added to each attack's chance of a critical hit.
    pub crit_chance: Option<Chance>,
    /// Added to the poison of each attack that has some. It is offered only to one who has such.
    #[serde(default)]
    #[schemars(range(max = 10))]
    pub poison: u8,
}

/// A foe.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FoeRules {
    /// Where in the lineup it may come.
    #[schemars(range(min = 1, max = 20))]
    pub rank: u32,
    /// Its trick in a word or two, for the list of foes to come.
    #[schemars(length(min = 1, max = 12))]
    pub trick: String,
    /// Whether it acts before the Player in each turn.
    #[serde(default)]
    pub quick: bool,
    /// It needs a name and a pattern.
    pub fighter: FighterRules,
    /// Up to 8, for its pattern to name.
    pub attacks: Table<AttackRules>,
    #[serde(default)]
    pub story: FoeStory,
}

/// A foe's picture and lines. Any may be left out.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct FoeStory {
    /// As it steps into the ring.
    #[schemars(length(max = 200))]
    pub enters: String,
    /// As it falls to half its health.
    #[schemars(length(max = 200))]
    pub halfway: String,
    /// When it is beaten.
    #[schemars(length(max = 200))]
    pub falls: String,
    /// When it wins.
    #[schemars(length(max = 200))]
    pub wins: String,
    /// Its picture, facing left.
    pub portrait: Portrait,
    /// Its picture in the browser, as the text of an SVG file.
    #[serde(default)]
    pub drawing: Drawing,
}

/// The Player's picture, and the run's first and last words.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// As a run begins.
    #[schemars(length(max = 200))]
    pub opens: String,
    /// After the last win.
    #[schemars(length(max = 200))]
    pub champion: String,
    /// The Player's picture.
    pub portrait: Portrait,
}

impl GauntletRules {
    fn validate_start(&self, faults: &mut Faults) {
        for id in &self.starts_with {
            faults.refer("starts_with", id, "attacks", &self.attacks);
        }
        let held = Vec::from_iter(self.starts_with.iter().filter_map(|id| self.attacks.get(id)));
        let endless = held.iter().filter(|attack| attack.uses.is_none()).count();
        let is_repeated =
            |(place, id): (usize, &Id)| self.starts_with[..place.min(MOST_ATTACKS)].contains(id);
        let message = if held.len() < self.starts_with.len() {
            return;
        } else if self.starts_with.iter().enumerate().any(is_repeated) {
            "starts_with names an attack twice".into()
        } else if endless < 2 || !held.iter().any(|attack| attack.wears_down()) {
            "starts_with needs two attacks without `uses`, of which one deals damage".into()
        } else if held.len() - endless > self.slots as usize {
            format!("starts_with has more attacks with `uses` than the {} slots", self.slots)
        } else if endless + self.slots as usize > MOST_ATTACKS {
            format!("the slots and the attacks without `uses` can be at most {MOST_ATTACKS} in all")
        } else {
            return;
        };
        let uses = self.starts_with.iter().map(|id| format!("attacks.{id}.uses"));
        faults.among(["starts_with".into(), "slots".into()].into_iter().chain(uses), message);
    }
}

fn validate_rolls(fighter: &FighterRules, key: &str, faults: &mut Faults) {
    if fighter.attack_max.saturating_sub(fighter.attack_min) >= MOST_ROLLS {
        let message = format!("in the gauntlet, a power has at most {MOST_ROLLS} values");
        faults.among([format!("{key}.attack_max"), format!("{key}.attack_min")], message);
    }
}

impl FoeRules {
    fn validate(&self, key: &str, faults: &mut Faults) {
        let (fighter, attacks) = (format!("{key}.fighter"), format!("{key}.attacks"));
        self.fighter.validate(&fighter, Some((&attacks, &self.attacks)), |_| true, faults);
        validate_rolls(&self.fighter, &fighter, faults);
        if self.fighter.name.is_none() || self.fighter.pattern.is_empty() {
            faults.at(fighter, "a foe needs a name and a pattern");
        } else if !self.fighter.is_never_harmless() {
            faults.at(fighter, "a foe's highest power must be at least 1, hurt or not");
        }
        if self.attacks.len() > MOST_ATTACKS {
            faults.at(attacks.as_str(), format!("there can be at most {MOST_ATTACKS} attacks"));
        }
        for (id, attack) in &self.attacks {
            attack.validate(&format!("{attacks}.{id}"), faults);
            if attack.player_level.or(attack.monster_level).is_some() {
                faults.at(format!("{attacks}.{id}"), "a foe's attack has no level");
            }
        }
    }
}

impl GameRules for GauntletRules {
    const NAME: &'static str = "gauntlet";
    const BUILT_IN: &'static str = include_str!(concat!(env!("OUT_DIR"), "/gauntlet.toml"));
    const BUILT_IN_JSON: &'static str = include_str!(concat!(env!("OUT_DIR"), "/gauntlet.json"));

    fn validate(&self, faults: &mut Faults) {
        self.player.validate("player", None, |_| true, faults);
        validate_rolls(&self.player, "player", faults);
        self.validate_start(faults);
        faults.answerable("attacks", &self.attacks, |_| false);
        for (id, attack) in &self.attacks {
            attack.validate(&format!("attacks.{id}"), faults);
            if attack.monster_level.is_some() {
                faults.at(format!("attacks.{id}.monster_level"), "each foe has attacks of its own");
            }
        }
        for (id, gain) in &self.gains {
            let needs_hurt = gain.hurt_power > 0 || gain.hurt_armour > 0;
            if needs_hurt && self.player.hurt.is_none() {
                let keys = [format!("gains.{id}"), "player.hurt".into()];
                faults.among(keys, "this gain needs player.hurt, to say when the Player is hurt");
            } else if gain.in_words(0).is_empty() {
                faults.at(format!("gains.{id}"), "this gain adds nothing");
            }
        }
        self.foes.iter().for_each(|(id, foe)| foe.validate(&format!("foes.{id}"), faults));
        let mut ranks = self.lineup.clone();
        ranks.order_with(u32::cmp);
        for alike in ranks.chunk_by(u32::eq) {
            let (rank, needed) = (alike[0], alike.len());
            let found = self.foes.values().filter(|foe| foe.rank == rank).count();
            if found < needed {
                let message =
                    format!("the lineup needs {needed} of rank {rank}, and there are {found}");
                faults.among(["lineup", "foes"].map(String::from), message);
            }
        }
    }
}
