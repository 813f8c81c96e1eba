//! The ghosts.

use crate::engine::chance::Chance;

/// The part that both kinds of ghost share. By default it has no name and does no damage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ghost {
    name: String,
    damage: u32,
}

/// What every ghost can do, through the [`Ghost`] inside it.
///
/// ```
/// use grimling::haunt::{Haunting, RegularGhost};
/// let ghost = RegularGhost::default().named("Aunt Purl");
/// assert_eq!((ghost.name(), ghost.damage()), ("Aunt Purl", 15));
/// assert_eq!(ghost.strike(200), 30);
/// ```
pub trait Haunting: Sized {
    /// The shared part.
    fn ghost(&self) -> &Ghost;

    /// The shared part, to change.
    fn ghost_mut(&mut self) -> &mut Ghost;

    /// Its name, which is empty until it is given one.
    fn name(&self) -> &str {
        &self.ghost().name
    }

    /// Its damage, as a percentage of the hunter's starting health.
    fn damage(&self) -> u32 {
        self.ghost().damage
    }

    /// The health that one strike takes from a hunter who started with so much, rounded up.
    fn strike(&self, starting_health: u32) -> u32 {
        let health = (u64::from(starting_health) * u64::from(self.damage())).div_ceil(100);
        u32::try_from(health).unwrap_or(u32::MAX)
    }

    /// The same ghost with a name.
    #[must_use]
    fn named(mut self, name: impl Into<String>) -> Self {
        self.ghost_mut().name = name.into();
        self
    }
}

/// A ghost of an ordinary room. By default it escapes 20% of the time, does 15% damage, and
/// restores 10 health.
///
/// ```
/// use grimling::{Chance, haunt::RegularGhost};
/// assert_eq!(RegularGhost::default().escape(), Chance::percent(20));
/// assert_eq!(RegularGhost::new(Chance::percent(70), 30).restores(), 10);
/// assert_eq!(RegularGhost::restoring(Chance::percent(75), 10, 35).restores(), 35);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegularGhost {
    ghost: Ghost,
    escape: Chance,
    restores: u32,
}

impl Default for RegularGhost {
    fn default() -> Self {
        Self::new(Chance::percent(20), 15)
    }
}

impl RegularGhost {
    /// A ghost that restores 10 health when it is defeated.
    pub fn new(escape: Chance, damage: u32) -> Self {
        Self::restoring(escape, damage, 10)
    }

    /// A ghost that restores so much health when it is defeated.
    pub fn restoring(escape: Chance, damage: u32, restores: u32) -> Self {
        Self { ghost: Ghost { name: String::new(), damage }, escape, restores }
    }

    /// Its chance of escaping the vacuum in a round.
    pub fn escape(&self) -> Chance {
        self.escape
    }

    /// The health that the hunter gets back by defeating it.
    pub fn restores(&self) -> u32 {
        self.restores
    }
}

/// The ghost of the final room.
///
/// ```
/// use grimling::haunt::BossGhost;
/// let mut boss = BossGhost::new(50, 25);
/// boss.take_damage(20);
/// assert_eq!((boss.health(), boss.damage_taken()), (30, 20));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BossGhost {
    ghost: Ghost,
    health: u32,
    damage_taken: u32,
}

impl BossGhost {
    /// A boss that has taken no damage.
    pub fn new(health: u32, damage: u32) -> Self {
        Self { ghost: Ghost { name: String::new(), damage }, health, damage_taken: 0 }
    }

    /// The health that it has left.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// Changes its health, and leaves the damage that it has taken as it is.
    pub fn set_health(&mut self, health: u32) {
        self.health = health;
    }

    /// All the damage that it has taken.
    pub fn damage_taken(&self) -> u32 {
        self.damage_taken
    }

    /// Adds to the damage taken, and takes as much from its health, down to 0.
    pub fn take_damage(&mut self, damage: u32) {
        self.damage_taken = self.damage_taken.saturating_add(damage);
        self.health = self.health.saturating_sub(damage);
    }
}

impl Haunting for Ghost {
    fn ghost(&self) -> &Ghost {
        self
    }

    fn ghost_mut(&mut self) -> &mut Ghost {
        self
    }
}

impl Haunting for RegularGhost {
    fn ghost(&self) -> &Ghost {
        &self.ghost
    }

    fn ghost_mut(&mut self) -> &mut Ghost {
        &mut self.ghost
    }
}

impl Haunting for BossGhost {
    fn ghost(&self) -> &Ghost {
        &self.ghost
    }

    fn ghost_mut(&mut self) -> &mut Ghost {
        &mut self.ghost
    }
}
