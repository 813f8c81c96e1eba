//! Who waits at each place. Only the tier and the relics' perks change them.

use indexmap::IndexSet;

use super::mountain::Purpose;
use super::raising::rescale;
use super::{Climb, Place};
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, SeededDice, weighted};
use crate::engine::section::{Id, id_at};
use crate::games::ranch::monster::heredity::wild_traits;
use crate::games::ranch::monster::{TRAIT_SLOTS, Trait};
use crate::games::ranch::rules::{Bout, Foe, MOST_RELICS, Perks, Region, Tier};
use crate::games::ranch::{Decimal, Element, Monster, RanchRules};

/// A hard fight is drawn up to so many times, for a plan that none of the run's wardens has had.
const REDRAWS: usize = 8;

/// One fight's foes, as they are drawn. [`Climb::field`] makes monsters of them.
pub struct Lineup<'r> {
    pub bout: Bout,
    /// Their keeper's name, or what a warden is called until met.
    pub keeper: Option<&'r str>,
    pub tactic: Option<&'r Id>,
    pub habits: Vec<Id>,
    foes: Vec<Foe<'r>>,
    dice: SeededDice,
}

impl Lineup<'_> {
    pub fn elements(&self, rules: &RanchRules) -> Vec<Element> {
        self.foes.iter().map(|foe| foe.element(rules)).collect()
    }
}

pub(super) fn one_of<'a, T>(items: &'a [T], dice: &mut impl Dice) -> &'a T {
    &items[dice.below(items.len() as u32) as usize]
}

fn top_of(stretch: usize, rules: &RanchRules) -> Place {
    Place { floor: rules.climb().stretches[stretch].floors() - 1, ..Place::foot_of(stretch) }
}

/// One of a warden's teams, cut to so many, and its tactic.
fn team_of<'r>(
    region: &'r Region,
    most: usize,
    dice: &mut impl Dice,
) -> (Vec<Foe<'r>>, Option<&'r Id>) {
    let lineups = &region.warden.lineups;
    let drawn = lineups.get_index(dice.below(lineups.len().max(1) as u32) as usize);
    let drawn = drawn.map(|(_, lineup)| lineup).filter(|_| region.warden.team.is_empty());
    let team = drawn.map_or(&region.warden.team, |lineup| &lineup.team);
    let foes = team.iter().take(most).map(|monster| monster.foe()).collect();
    (foes, drawn.and_then(|lineup| lineup.tactic.as_ref()))
}

impl Climb {
    /// The id of the region whose warden waits at the top of a stretch.
    pub(crate) fn warden_of<'r>(&self, stretch: usize, rules: &'r RanchRules) -> &'r Id {
        let wardens = &rules.climb().stretches[stretch].wardens;
        let mut dice = self.dice(Purpose::Warden, Place::foot_of(stretch));
        id_at(wardens, dice.below(wardens.len() as u32) as usize)
    }

    /// Those that the foes of such a fight have, on this stretch.
    fn hardships_in<'r>(
        &self,
        bout: Bout,
        rules: &'r RanchRules,
    ) -> impl Iterator<Item = &'r Tier> {
        let stretch = self.legs.len() - 1;
        self.hardships(rules)
            .filter(move |tier| tier.fights.contains(&bout) && stretch >= tier.spares)
    }

    /// Where the warden of this stretch waits.
    pub(crate) fn top(&self, rules: &RanchRules) -> Place {
        top_of(self.legs.len() - 1, rules)
    }

    pub(crate) fn lineup<'r>(&self, bout: Bout, place: Place, rules: &'r RanchRules) -> Lineup<'r> {
        let stretch = &rules.climb().stretches[place.stretch];
        let (leads, mut dice) = (&stretch.opposition(bout).leads, self.dice(Purpose::Foes, place));
        let mut habits: Vec<Id> = Vec::new();
        let (keeper, (foes, tactic)): (Option<&String>, _) = match bout {
            Bout::Wild => {
                let is_pair = dice.chance(stretch.pair) && place.floor >= stretch.gentle_floors;
                let mut partner = None;
                let foes = (0..=usize::from(is_pair)).map(|_| {
                    let wilds = &rules.regions[one_of(&stretch.wilds, &mut dice)].wilds;
                    let drawn = &wilds[weighted(&mut dice, wilds.values().map(|it| it.weight.0))];
                    let wild = partner.unwrap_or(drawn);
                    partner = drawn.partner.as_ref().map(|id| &wilds[id]);
                    habits.push(wild.habit.clone());
                    wild.at(1)
                });
                (None, (foes.collect(), None))
            }
            Bout::Hard => {
                let wardens = (0..=place.stretch).map(|stretch| top_of(stretch, rules));
                let plans = wardens.filter_map(|top| self.lineup(Bout::Warden, top, rules).tactic);
                let plans: Vec<&Id> = plans.collect();
                let mut draw = || {
                    let region = &rules.regions[one_of(&stretch.rivals, &mut dice)];
                    team_of(region, leads.len(), &mut dice)
                };
                let fresh = std::iter::repeat_with(&mut draw)
                    .take(REDRAWS)
                    .find(|(_, tactic)| tactic.is_none_or(|id| !plans.contains(&id)));
                let team = fresh.unwrap_or_else(draw);
                (Some(one_of(&rules.climb().story.rivals, &mut dice)), team)
            }
            Bout::Warden => {
                let region = &rules.regions[self.warden_of(place.stretch, rules)];
                let name = region.warden.alias.as_ref().unwrap_or(&region.warden.name);
                (Some(name), team_of(region, leads.len(), &mut dice))
            }
        };
        let hardships = self.hardships_in(bout, rules);
        let (rise, size) = (hardships.map(|tier| tier.lead).sum::<u32>(), foes.len());
        let foes = foes.into_iter().enumerate().map(|(slot, foe)| {
            let is_lone = bout == Bout::Wild && size == 1;
            let lead = leads[if is_lone { 0 } else { (leads.len() + slot).saturating_sub(size) }];
            let level = self.level_at(place, rules) + if slot + 1 == size { rise } else { 0 };
            foe.grown_to(level.saturating_add_signed(lead).clamp(1, rules.growth.top_level()))
        });
        let (keeper, foes) = (keeper.map(String::as_str), foes.collect());
        Lineup { bout, keeper, tactic, habits, foes, dice }
    }

    /// The monsters of a line-up of this stretch, as they would start the fight.
    pub(crate) fn field(&self, lineup: &Lineup<'_>, rules: &RanchRules) -> Vec<Monster> {
        let (opposition, mut seeds) =
            (self.stretch(rules).opposition(lineup.bout), lineup.dice.clone());
        let hardships = self.hardships_in(lineup.bout, rules);
        let certain = hardships.map(|tier| tier.traits).sum::<usize>().min(TRAIT_SLOTS);
        let chances = [vec![Chance::ALWAYS; certain], opposition.traits.clone()].concat();
        let girth = Perks::factor(self.perks(rules).foe_health);
        let monsters = lineup.foes.iter().map(|&foe| {
            let mut monster = Monster::met(foe, rules);
            let mut dice = SeededDice::new(seeds.below(u32::MAX).into());
            for id in wild_traits(&chances, rules, &mut dice) {
                if monster.traits.len() < TRAIT_SLOTS && !monster.trait_ids().contains(&id) {
                    monster.traits.push(Trait::wild(&id));
                }
            }
            rescale(&mut monster, Decimal::ONE, girth);
            let (health, mp) = (monster.vitals.health.full(), monster.mp.full());
            monster.vitals.health.set(opposition.health.some_of(health));
            monster.mp.set(opposition.mp.of(mp));
            monster
        });
        monsters.collect()
    }

    pub(crate) fn foe_relics(&self, bout: Bout, rules: &RanchRules) -> Vec<Id> {
        let hardships = self.hardships_in(bout, rules);
        let relics: IndexSet<&Id> = hardships.filter_map(|tier| tier.relic.as_ref()).collect();
        relics.into_iter().take(MOST_RELICS).cloned().collect()
    }
}
