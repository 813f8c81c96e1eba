//! Rewards and the pedlar: what is laid out, and what comes of taking it.

use super::mountain::Purpose;
use super::raising::rescale;
use super::{Climb, ClimbFact, ClimbPhase, ClimbTurn, Offer, Place, Ware, wording};
use crate::engine::dice::shuffle;
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::engine::text::count;
use crate::games::ranch::battle::{Keeper, TEAM_SIZE};
use crate::games::ranch::monster::{MOVE_SLOTS, Origin, PassiveView, Trait};
use crate::games::ranch::rules::{Bout, Layout, Perks, Prize};
use crate::games::ranch::{Monster, RanchRules, explain};

const CHOICES: usize = 3;
/// However perks add up.
pub(super) const MOST_CHOICES: usize = 5;

impl Climb {
    pub(super) fn reward(&mut self, bout: Bout, turn: &mut ClimbTurn<'_>) {
        let (rules, place) = (turn.rules, self.place());
        let promised = self.promise(bout, place, rules);
        let recruits = vec![Prize::Recruit; self.recruits_due(bout, rules)];
        let prizes = [recruits, Vec::from_iter(promised), self.prizes(bout, place, rules)];
        self.lay_out(&prizes.concat(), turn);
    }

    /// A lone founder chooses among companions, and a pair is offered a third.
    fn recruits_due(&self, bout: Bout, rules: &RanchRules) -> usize {
        match (bout, self.team_size()) {
            (Bout::Wild, 1) => MOST_CHOICES,
            (Bout::Wild, size) => usize::from(size < TEAM_SIZE),
            (_, size) => usize::from(size < TEAM_SIZE && rules.climb().fits_offers),
        }
    }

    fn prizes(&self, bout: Bout, place: Place, rules: &RanchRules) -> Vec<Prize> {
        let rewards = &rules.climb().rewards;
        self.shuffled([&rewards.wild, &rewards.hard, &rewards.warden][bout as usize], place)
    }

    /// The kind of reward that the map shows for a fight. The last warden gives none.
    pub(crate) fn promise(&self, bout: Bout, place: Place, rules: &RanchRules) -> Option<Prize> {
        let is_last = bout == Bout::Warden && place.stretch + 1 == self.stretches(rules).len();
        (rules.climb().layout == Layout::Forks && !is_last).then(|| match place {
            Place { stretch: 0, floor: 0, .. } => Prize::Recruit,
            _ => self.prizes(bout, place, rules)[0],
        })
    }

    pub(super) fn train(&mut self, turn: &mut ClimbTurn<'_>) {
        self.lay_out(&self.shuffled(&turn.rules.climb().rewards.training, self.place()), turn);
    }

    /// Repeated, so that a short list fills a long row.
    fn shuffled(&self, prizes: &[Prize], place: Place) -> Vec<Prize> {
        let mut prizes = prizes.to_vec();
        shuffle(&mut self.dice(Purpose::Prizes, place), &mut prizes);
        prizes.repeat(MOST_CHOICES)
    }

    pub(super) fn lay_out(&mut self, prizes: &[Prize], turn: &mut ClimbTurn<'_>) {
        let choices = CHOICES.saturating_add_signed(self.perks(turn.rules).choices as isize);
        let offers = self.draw(prizes, choices.clamp(1, MOST_CHOICES), turn.rules);
        let free = |offer: Offer| Ware { offer, price: 0, is_sold: false };
        (self.wares, self.phase) = (offers.into_iter().map(free).collect(), ClimbPhase::Reward);
    }

    pub(super) fn stall(&self, rules: &RanchRules) -> Vec<Ware> {
        let pedlar = &rules.climb().pedlar;
        let mut items: Vec<&Id> = pedlar.items.keys().collect();
        shuffle(&mut self.dice(Purpose::Prizes, self.place()), &mut items);
        let items = items.into_iter().take(pedlar.kinds).cloned().map(Offer::Item);
        let offers = self.draw(&pedlar.shelf, usize::MAX, rules).into_iter().chain(items);
        let ware = |offer| Some(Ware { price: self.price(&offer, rules)?, offer, is_sold: false });
        offers.filter_map(ware).collect()
    }

    /// `None` for an item that the pedlar does not deal in.
    fn price(&self, offer: &Offer, rules: &RanchRules) -> Option<u32> {
        let pedlar = &rules.climb().pedlar;
        let listed = match offer {
            Offer::Move { .. } | Offer::Improvement { .. } => pedlar.r#move,
            Offer::Trait { .. } => pedlar.r#trait,
            Offer::Recruit(_) => pedlar.recruit,
            Offer::Relic(_) => pedlar.relic,
            Offer::Item(id) => *pedlar.items.get(id)?,
        };
        Some(Perks::factor(self.perks(rules).prices).some_of(listed.0))
    }

    /// Why a ware cannot be had, if it cannot.
    pub(crate) fn obstacle(&self, ware: &Ware, rules: &RanchRules) -> Option<String> {
        let is_held = match &ware.offer {
            Offer::Move { slot, id } => self.member(*slot).knows(id, rules),
            Offer::Improvement { slot, id } => {
                !self.member(*slot).moves.contains(rules.unimproved(id))
            }
            Offer::Trait { slot, id } => self.member(*slot).trait_ids().contains(id),
            Offer::Relic(id) => self.relics.contains(id),
            Offer::Item(id) => self.stock(id) >= rules.items[id].carry,
            Offer::Recruit(_) => false,
        };
        match ware {
            Ware { is_sold: true, .. } => Some("sold".into()),
            _ if is_held => Some("more than you have room for".into()),
            Ware { price, .. } => (*price > self.coins)
                .then(|| format!("too dear: it takes {}", count(*price, "coin"))),
        }
    }

    pub(super) fn take(&mut self, place: usize, over: Option<usize>, turn: &mut ClimbTurn<'_>) {
        let (rules, Ware { offer, price, .. }) = (turn.rules, self.wares[place].clone());
        self.wares[place].is_sold = true;
        if price > 0 {
            self.change_coins(-i64::from(price), turn);
        }
        match offer {
            Offer::Move { slot, id } => {
                let (who, monster) = (self.leg().team[slot], self.member_mut(slot));
                let old = over.map(|slot| monster.moves[slot].clone());
                monster.ready(&id, over.unwrap_or(MOVE_SLOTS));
                turn.tell(wording::learned(who, monster, &id, old.as_ref(), rules));
            }
            Offer::Improvement { slot, id } => {
                let (who, monster) = (self.leg().team[slot], self.member_mut(slot));
                monster.improve(&id, rules);
                turn.tell(wording::learned(who, monster, &id, Some(rules.unimproved(&id)), rules));
            }
            Offer::Trait { slot, id } => {
                let (who, monster) = (self.leg().team[slot], self.member_mut(slot));
                let old = over.map(|slot| &rules.traits[&monster.traits.remove(slot).id].name);
                let old = old.map(|name| format!(", and is no longer {name}")).unwrap_or_default();
                let origin =
                    rules.traits[&id].blend_of.as_ref().map_or(Origin::Wild, |_| Origin::Blend);
                let held = Trait { id: id.clone(), origin };
                let PassiveView { name, text: meaning, .. } =
                    PassiveView::of_trait(&held, Some(monster), rules);
                monster.traits.push(held);
                let text = format!("{} is now {name}{old}.", monster.name);
                let fact = ClimbFact::Trait { monster: who.tag(), r#trait: id };
                turn.tell(Event::of(fact, Tone::Good, text).with_meaning(&meaning));
            }
            Offer::Recruit(monster) => self.recruit(*monster, over, turn),
            Offer::Relic(id) => {
                over.into_iter().for_each(|place| self.lose_relic(place, turn));
                self.gain_relic(id, turn);
            }
            Offer::Item(id) => self.find(&id, 1, turn),
        }
        if self.phase == ClimbPhase::Reward {
            self.walk_on(turn);
        }
    }

    pub(super) fn pass(&mut self, turn: &mut ClimbTurn<'_>) {
        if self.phase == ClimbPhase::Reward {
            self.change_coins(turn.rules.climb().pass.into(), turn);
        }
        self.walk_on(turn);
    }

    pub(super) fn sell(&mut self, place: usize, turn: &mut ClimbTurn<'_>) {
        self.lose_relic(place, turn);
        self.change_coins(turn.rules.climb().pedlar.buys_relic.0.into(), turn);
    }

    pub(super) fn recruit(
        &mut self,
        monster: Monster,
        over: Option<usize>,
        turn: &mut ClimbTurn<'_>,
    ) {
        let leaves =
            over.map(|slot| format!(" {} goes home, by the quick way.", self.member(slot).name));
        let text = format!(
            "{} joins you.{}",
            wording::named(&monster, turn.rules),
            leaves.unwrap_or_default()
        );
        let species = monster.species.clone();
        let monster = self.enlist(monster, over, turn.rules).tag();
        turn.tell(Event::of(ClimbFact::Recruit { monster, species }, Tone::Triumph, text));
    }

    pub(super) fn gain_relic(&mut self, id: Id, turn: &mut ClimbTurn<'_>) {
        let relic = &turn.rules.relics[&id];
        let text =
            format!("You take the {}. {}", relic.name, explain::relic(relic, None, turn.rules));
        self.change_relics(turn.rules, |relics| relics.push(id.clone()));
        turn.tell(Event::of(ClimbFact::Relic { relic: id }, Tone::Triumph, text));
    }

    pub(super) fn lose_relic(&mut self, place: usize, turn: &mut ClimbTurn<'_>) {
        let relic = self.change_relics(turn.rules, |relics| relics.remove(place));
        let text = format!("You part with the {}.", turn.rules.relics[&relic].name);
        turn.tell(Event::of(ClimbFact::RelicLost { relic }, Tone::Plain, text));
    }

    fn change_relics<T>(
        &mut self,
        rules: &RanchRules,
        change: impl FnOnce(&mut Vec<Id>) -> T,
    ) -> T {
        let (before, changed, after) =
            (self.girth(rules), change(&mut self.relics), self.girth(rules));
        self.each_member(|monster| rescale(monster, before, after));
        if self.phase == ClimbPhase::Pedlar && rules.climb().pedlar.reprices {
            let mut wares = std::mem::take(&mut self.wares);
            for ware in wares.iter_mut().filter(|ware| !ware.is_sold) {
                ware.price = self.price(&ware.offer, rules).unwrap_or(ware.price);
            }
            self.wares = wares;
        }
        changed
    }

    pub(super) fn find(&mut self, id: &Id, found: u32, turn: &mut ClimbTurn<'_>) {
        let (item, held) = (&turn.rules.items[id], self.stock(id));
        let count = found.min(item.carry.saturating_sub(held));
        self.bag.insert(id.clone(), held + count);
        let spilt = if count < found { ", which is all that it holds" } else { "" };
        let text = format!("The bag now has {} {}{spilt}.", held + count, item.name);
        turn.tell(Event::of(ClimbFact::Find { item: id.clone(), count }, Tone::Good, text));
    }

    pub(super) fn change_coins(&mut self, change: i64, turn: &mut ClimbTurn<'_>) {
        let coins = (i64::from(self.coins) + change).clamp(0, u32::MAX.into()) as u32;
        let change = i64::from(coins) - i64::from(std::mem::replace(&mut self.coins, coins));
        let verb = if change < 0 { "hand over" } else { "pocket" };
        let text =
            format!("You {verb} {}, and have {coins}.", count(change.unsigned_abs(), "coin"));
        turn.tell(Event::of(ClimbFact::Coins { change, coins }, Tone::Plain, text));
    }
}
