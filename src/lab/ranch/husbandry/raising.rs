//! Bringing on those who are behind, and steering those who are meant for a line.

use super::Husbandry;
use crate::engine::section::Id;
use crate::engine::sorting::Sorting;
use crate::games::ranch::battle::{
    Action, Attack, Battle, Encounter, Fixed, Planner, SavedBattle, Side, Silent,
};
use crate::games::ranch::rules::Region;
use crate::games::ranch::{Damage, Kind, Monster, MonsterId, Ratio, Tree};
use crate::lab::ranch::advice::Wish;
use crate::lab::ranch::tactics;

/// A region suits a pupil that can stand so many of a wild monster's basic attacks.
const BLOWS_BORNE: u32 = 3;
/// How far from its ideal a ratio may stray, towards another tree, before it is steered back.
const LEEWAY: f64 = 0.05;

struct Ground<'r> {
    id: &'r Id,
    region: &'r Region,
    levels: [u32; 2],
}

impl<'a> Husbandry<'a> {
    /// The level that so many attacks on a foe of this level bring a monster to.
    fn lifted(&self, monster: &Monster, attacks: u32, foe: u32) -> u32 {
        let (catch_up, keeper) = (&self.rules.campaign.catch_up, self.campaign.keeper.level);
        let lifted = catch_up.lift(monster.level(), attacks, keeper, foe);
        lifted.min(monster.level_cap(self.rules)).max(monster.level())
    }

    /// Whether it would catch up by attacking a foe of this level.
    pub(super) fn would_learn(&self, monster: &Monster, foe: u32) -> bool {
        self.lifted(monster, 1, foe) > monster.level()
    }

    /// The open regions up to the next warden's, each with the levels of its wild monsters.
    fn grounds(&self) -> impl Iterator<Item = Ground<'a>> + use<'a> {
        let Self { campaign, rules, .. } = *self;
        // New rules can put a region behind some that are beaten, and no way leads on but through it.
        let frontier = rules.regions.keys().position(|id| !campaign.beaten.contains(id));
        let regions = rules.regions.iter().take(frontier.map_or(rules.regions.len(), |at| at + 1));
        let open = regions.filter(|(id, _)| campaign.region_obstacle(id, rules).is_none());
        open.map(|(id, region)| Ground { id, region, levels: campaign.levels_in(region, rules) })
    }

    /// Those that the team's strongest can cope with, the easiest first.
    fn within_reach(&self) -> Vec<Ground<'a>> {
        let Self { campaign, rules, .. } = *self;
        let strongest = campaign.members().map(|(_, one)| one).max_by_key(|one| one.level());
        // A capped team has nothing to wait for, unless it is eggs, which need wins to hatch.
        let limit = strongest.map_or(0, |one| {
            let is_capped = one.level() == one.level_cap(rules) && campaign.nest.is_empty();
            if is_capped { u32::MAX } else { one.level() + 1 }
        });
        let mut grounds: Vec<Ground<'_>> = self.grounds().collect();
        grounds.order_by(|ground| ground.levels);
        grounds.truncate(grounds.partition_point(|ground| ground.levels[0] <= limit).max(1));
        grounds
    }

    /// Whether it could catch up in some region.
    pub(super) fn is_behind(&self, monster: &Monster) -> bool {
        self.grounds().any(|ground| self.would_learn(monster, ground.levels[1]))
    }

    /// The one of the team that is furthest behind.
    pub(super) fn pupil(&self) -> Option<&'a Monster> {
        let members = self.campaign.members().map(|(_, one)| one);
        members.filter(|one| self.is_behind(one)).min_by_key(|one| one.level())
    }

    /// Where there is a catch to make, or else foes to suit its pupil, or else the next warden.
    pub(super) fn destination(&self) -> Option<&'a Id> {
        let (rules, grounds, missing) = (self.rules, self.within_reach(), self.missing());
        let has_catch = |ground: &&Ground<'_>| {
            let mut elements = ground.region.wilds.values().map(|wild| wild.at(1).element(rules));
            self.is_short_handed()
                || ground.levels[0] <= rules.growth.level_cap(1)
                    && elements.any(|element| missing.contains(&element))
        };
        let for_pupil = || {
            let pupil = self.pupil()?;
            let is_bearable = |ground: &&Ground<'_>| {
                let foe = Monster::met(ground.region.wilds[0].at(ground.levels[1]), rules);
                Damage::of_basic_attack(rules, &foe, pupil).total() < pupil.health() / BLOWS_BORNE
            };
            let mut schools = grounds.iter().filter(|it| self.would_learn(pupil, it.levels[1]));
            schools.clone().rfind(is_bearable).or(schools.next())
        };
        let for_warden = || grounds.iter().find(|it| self.campaign.is_challenge(it.id, rules));
        let chosen = grounds.iter().find(has_catch).or_else(for_pupil).or_else(for_warden);
        chosen.or(grounds.last()).map(|ground| ground.id)
    }

    /// What it wants of this fight besides a win.
    pub fn wish(&self, saved: &SavedBattle, battle: &Battle<'_>) -> Option<Wish> {
        let catching = self.wants_catch().then(|| tactics::towards_catch(battle)).flatten();
        catching.map(Wish::Catch).or_else(|| self.schooling(saved, battle).map(Wish::School))
    }

    /// In a wild fight, a basic attack that counts for a monster that is behind. It needs somebody
    /// to finish the fight for it, and it risks fainting only for its first.
    fn schooling(&self, saved: &SavedBattle, battle: &Battle<'_>) -> Option<Action> {
        let (state, front, foe) = (&battle.start, saved.fronts[0], saved.foe().level());
        let member = |slot: usize| self.campaign.herd.monster(self.campaign.team[slot]);
        let is_backup = |one: &Monster| {
            one.level() >= foe && one.vitals.health.left() * 2 > one.vitals.health.full()
        };
        let made =
            member(front).ratio.total().saturating_sub(saved.fighters[0][front].raised.total());
        let [now, then] =
            [made, made.saturating_add(1)].map(|it| self.lifted(member(front), it, foe));
        let is_due = saved.encounter == Encounter::Wild
            && state.is_joined()
            && battle.usable(state, Side::Player).next().is_some()
            && then > now
            && state.reserves(Side::Player).map(member).any(is_backup);
        let step = is_due.then(|| battle.steady_action(state));
        step.filter(|&step| made == 0 || is_survived(battle, step))
    }

    /// A ratio well inside a tree.
    pub(super) fn ideal_ratio(&self, tree: Tree) -> Ratio {
        let growth = &self.rules.growth;
        let edges = [0.0, growth.balanced_from.as_f64(), growth.magical_from.as_f64(), 1.0];
        Ratio::from_f64(edges[tree as usize].midpoint(edges[tree as usize + 1])).unwrap_or_default()
    }

    /// The kind of attack that a monster needs, to stay on course for its line.
    fn kind_needed(&self, id: MonsterId) -> Option<Kind> {
        let (monster, tree) = (self.campaign.herd.monster(id), self.line_for(id)?.tree);
        monster.species_in(self.rules).branches().next()?;
        let excess = monster.ratio.as_f64() - self.ideal_ratio(tree).as_f64();
        match tree {
            Tree::Physical | Tree::Balanced if excess > LEEWAY => Some(Kind::Physical),
            Tree::Balanced | Tree::Magical if excess < -LEEWAY => Some(Kind::Magical),
            _ => None,
        }
    }

    /// In a wild fight, the attack to make in place of one that would take a monster off course.
    pub fn steered(&self, saved: &SavedBattle, battle: &Battle<'_>, attack: Attack) -> Attack {
        let is_wild = saved.encounter != Encounter::Warden;
        let needed = is_wild.then(|| self.kind_needed(self.campaign.team[saved.fronts[0]]));
        let Some(kind) = needed.flatten().filter(|&kind| kind != attack.kind(self.rules)) else {
            return attack;
        };
        let (state, planner) = (&battle.start, Planner::all_out(battle, Side::Player));
        let others = battle.usable(state, Side::Player).filter(|other| {
            other.kind(self.rules) == kind
                && matches!((attack, other), (Attack::Move(_), _) | (_, Attack::Basic(_)))
        });
        others.max_by_key(|&other| planner.score(state, Action::Attack(other))).unwrap_or(attack)
    }
}

/// Whether the keeper's monster is still up after this round, if nothing misses.
fn is_survived(battle: &Battle<'_>, action: Action) -> bool {
    let mut state = battle.start;
    battle.round(&mut state, action, &mut Fixed(true), &mut Silent);
    state.is_standing(state.front(Side::Player))
}
