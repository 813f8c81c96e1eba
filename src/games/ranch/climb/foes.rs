//! Who waits at each place. Only the tier and the relics' perks change them.

use indexmap::IndexSet;

use super::dealing::{Squad, squads};
use super::mountain::Purpose;
use super::raising::rescale;
use super::{Climb, Place};
use crate::engine::chance::Chance;
use crate::engine::dice::{Dice, SeededDice, weighted};
use crate::engine::section::{Id, id_at};
use crate::games::ranch::monster::heredity::wild_traits;
use crate::games::ranch::monster::{TRAIT_SLOTS, Trait};
use crate::games::ranch::rules::{
    Bout, Foe, Layout, MOST_RELICS, Perks, Region, Tier, WardenMonster, Wild,
};
use crate::games::ranch::{Decimal, Element, Monster, RanchRules};

/// Among lanes, a hard fight is drawn up to so many times, for a plan that none of the run's wardens has had.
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

    pub fn top_level(&self) -> Option<u32> {
        self.foes.iter().map(|foe| foe.level).max()
    }
}

pub(super) fn one_of<'a, T>(items: &'a [T], dice: &mut impl Dice) -> &'a T {
    &items[dice.below(items.len() as u32) as usize]
}

/// One of a warden's teams. The die is cast even for one that has no line-up to draw.
fn any_squad<'r>(region: &'r Region, dice: &mut impl Dice) -> Squad<'r> {
    let (all, lineups) = (squads(region), region.warden.lineups.len());
    all[dice.below(lineups.max(1) as u32) as usize % all.len()]
}

impl Climb {
    /// The id of the region whose warden waits at the top of a stretch.
    pub(crate) fn warden_of<'r>(&self, stretch: usize, rules: &'r RanchRules) -> &'r Id {
        let wardens = &self.stretches(rules)[stretch].wardens;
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
        self.top_of(self.legs.len() - 1, rules)
    }

    fn top_of(&self, stretch: usize, rules: &RanchRules) -> Place {
        Place { floor: self.stretches(rules)[stretch].floors() - 1, ..Place::foot_of(stretch) }
    }

    /// The levels that a stretch's warden has gained while the team was not fighting.
    pub(crate) fn dawdled(&self, stretch: usize, rules: &RanchRules) -> u32 {
        let steps = self.legs.get(stretch).into_iter().flat_map(|leg| &leg.steps);
        let peaceful = steps.filter(|step| step.stop.bout().is_none()).count() as u32;
        peaceful * self.stretches(rules)[stretch].dawdling
    }

    fn wilds<'r>(
        &self,
        place: Place,
        rules: &'r RanchRules,
        dice: &mut impl Dice,
    ) -> Vec<&'r Wild> {
        let stretch = &self.stretches(rules)[place.stretch];
        let is_steep = place.floor >= stretch.gentle_floors;
        let is_pair = dice.chance(stretch.pair) && is_steep;
        let mut any = || {
            let region = &rules.regions[one_of(&stretch.wilds, dice)];
            (region, &region.wilds[weighted(dice, region.wilds.values().map(|it| it.weight.0))])
        };
        let (region, first) = match rules.climb().layout {
            Layout::Lanes => any(),
            Layout::Forks => self.dealt_wild(place, rules),
        };
        let partner = first.partner.as_ref().filter(|_| is_steep).map(|id| &region.wilds[id]);
        [first].into_iter().chain(partner.or_else(|| is_pair.then(|| any().1))).collect()
    }

    fn squad<'r>(
        &self,
        bout: Bout,
        place: Place,
        rules: &'r RanchRules,
        dice: &mut impl Dice,
    ) -> Squad<'r> {
        if rules.climb().layout == Layout::Forks {
            return self.dealt_squad(bout, place, rules);
        } else if bout == Bout::Warden {
            return any_squad(&rules.regions[self.warden_of(place.stretch, rules)], dice);
        }
        let wardens = (0..=place.stretch).map(|stretch| self.top_of(stretch, rules));
        let plans = wardens.filter_map(|top| self.lineup(Bout::Warden, top, rules).tactic);
        let (plans, rivals) = (Vec::from_iter(plans), &self.stretches(rules)[place.stretch].rivals);
        let mut draw = || any_squad(&rules.regions[one_of(rivals, dice)], dice);
        let fresh = std::iter::repeat_with(&mut draw)
            .take(REDRAWS)
            .find(|(_, tactic)| tactic.is_none_or(|id| !plans.contains(&id)));
        fresh.unwrap_or_else(draw)
    }

    pub(crate) fn lineup<'r>(&self, bout: Bout, place: Place, rules: &'r RanchRules) -> Lineup<'r> {
        let leads = &self.stretches(rules)[place.stretch].opposition(bout).leads;
        let mut dice = self.dice(Purpose::Foes, place);
        let (foes, habits, tactic): (Vec<Foe<'r>>, Vec<Id>, _) = if bout == Bout::Wild {
            let wilds = self.wilds(place, rules, &mut dice).into_iter();
            let (foes, habits) = wilds.map(|it| (it.at(1), it.habit.clone())).unzip();
            (foes, habits, None)
        } else {
            let (team, tactic) = self.squad(bout, place, rules, &mut dice);
            (team.iter().take(leads.len()).map(WardenMonster::foe).collect(), Vec::new(), tactic)
        };
        let warden = &rules.regions[self.warden_of(place.stretch, rules)].warden;
        let keeper: Option<&String> = match bout {
            Bout::Wild => None,
            Bout::Hard => Some(one_of(&rules.climb().story.rivals, &mut dice)),
            Bout::Warden => Some(warden.alias.as_ref().unwrap_or(&warden.name)),
        };
        let hardships = self.hardships_in(bout, rules);
        let (rise, size) = (hardships.map(|tier| tier.lead).sum::<u32>(), foes.len());
        let gained = if bout == Bout::Warden { self.dawdled(place.stretch, rules) } else { 0 };
        let level = self.level_at(place, rules) + gained;
        let foes = foes.into_iter().enumerate().map(|(slot, foe)| {
            let is_lone = bout == Bout::Wild && size == 1;
            let lead = leads[if is_lone { 0 } else { (leads.len() + slot).saturating_sub(size) }];
            let level = level + if slot + 1 == size { rise } else { 0 };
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
