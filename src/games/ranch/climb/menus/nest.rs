//! The choices that make one child: its parents, its traits, its upbringing and its move.

use super::super::offers::is_of_use;
use super::super::view::ChildView;
use super::super::{Brood, Climb, ClimbCommand, Egg, raising, wording};
use super::{Entry, back};
use crate::engine::menu::{Menu, unless};
use crate::engine::prompt::Choice;
use crate::engine::text::{capitalised, list};
use crate::games::ranch::battle::menus::move_choice;
use crate::games::ranch::monster::heredity::heritage_id;
use crate::games::ranch::monster::{Origin, PassiveView, TRAIT_SLOTS};
use crate::games::ranch::words;
use crate::games::ranch::{RanchRules, Tree};

impl Climb {
    pub(super) fn breeding_menu(&self, brood: &Brood, rules: &RanchRules) -> Menu<ClimbCommand> {
        let which = format!("Child {} of {}", brood.children.len() + 1, self.litter_size());
        let Some(egg) = brood.egg else {
            let text = format!("{which}: which mother, by which father?");
            return Menu::of(
                "pairing",
                text,
                self.pairings(brood, rules).into_iter().map(|it| self.pairing(it, rules)),
            );
        };
        let has_choice = self.heritages(egg.parents, rules).len() > 1;
        let (id, question, entries, before): (_, _, Vec<Entry>, Option<Egg>) = match egg {
            Egg { traits: None, .. } => {
                ("heritage", "which traits does it inherit?", self.trait_entries(egg, rules), None)
            }
            Egg { tree: None, .. } => {
                let before = has_choice.then_some(Egg { traits: None, ..egg });
                (
                    "upbringing",
                    "how is it brought up?",
                    Tree::ALL.map(|tree| self.upbringing(egg, tree, rules)).into(),
                    before,
                )
            }
            _ => (
                "heirloom",
                "which move does it inherit?",
                self.heirloom_entries(egg, rules),
                Some(Egg { tree: None, ..egg }),
            ),
        };
        let was_asked = before.is_some() || self.only_pairing(brood, rules).is_none();
        let back = was_asked.then(|| back(ClimbCommand::Plan(before)));
        Menu::of(id, format!("{which}: {question}"), entries.into_iter().chain(back))
    }

    fn planned(&self, choice: Choice, egg: Egg, rules: &RanchRules) -> Entry {
        (choice.with_fields(ChildView::new(self, egg, rules)), ClimbCommand::Plan(Some(egg)))
    }

    fn pairing(&self, (parents, is_free): ([usize; 2], bool), rules: &RanchRules) -> Entry {
        let egg = self.egg_of(parents, rules);
        let view = ChildView::new(self, egg, rules);
        let names = |traits: &[PassiveView]| list(traits.iter().map(|it| &it.name), "and");
        let mut detail =
            format!("{} {}", view.young.element.with(view.child.secondary), view.young.name);
        if !view.pool.is_empty() {
            let some = if view.pool.len() > TRAIT_SLOTS { "two of " } else { "" };
            detail += &format!(", with {some}{}", names(&view.pool));
        }
        if !view.blends.is_empty() {
            detail += &format!("; BLEND: {}", names(&view.blends));
        }
        let [mother, father] =
            parents.map(|slot| (self.leg().team[slot].tag(), &self.member(slot).name));
        let choice = Choice::new(
            format!("{}_{}", mother.0, father.0),
            format!("{} by {}", mother.1, father.1),
        );
        let done = match rules.climb().shares_out {
            true => "done: a mother has one child",
            false => "done: a pairing has one child",
        };
        self.planned(choice.detail(detail).unavailable(unless(is_free, done)), egg, rules)
    }

    fn trait_entries(&self, egg: Egg, rules: &RanchRules) -> Vec<Entry> {
        let sets =
            self.heritages(egg.parents, rules).into_iter().enumerate().map(|(place, set)| {
                let mut notes: Vec<&str> = Vec::new();
                notes.extend(set.iter().any(|it| it.origin == Origin::Blend).then_some("a blend"));
                notes.extend((set.len() < TRAIT_SLOTS).then_some("leaves room for another"));
                let names = list(set.iter().map(|held| &rules.traits[&held.id].name), "and");
                let label = if set.is_empty() { "None" } else { &names };
                let choice = Choice::new(heritage_id(&set), label).detail(notes.join(", "));
                self.planned(choice, Egg { traits: Some(place), ..egg }, rules)
            });
        sets.collect()
    }

    fn upbringing(&self, egg: Egg, tree: Tree, rules: &RanchRules) -> Entry {
        let egg = Egg { tree: Some(tree), ..egg };
        let child = self.on_arrival(self.child(egg, rules), rules);
        let (species, health, mp) =
            (child.species_in(rules), child.vitals.health.full(), child.mp.full());
        let ability = PassiveView::ability(species, Some(&child), rules)
            .map(|it| format!(" {}", words::explained(&it)));
        let detail =
            format!("{}, {health} health, {mp} MP.{}", species.name, ability.unwrap_or_default());
        self.planned(Choice::new(tree.id(), capitalised(tree.id())).detail(detail), egg, rules)
    }

    fn heirloom_entries(&self, egg: Egg, rules: &RanchRules) -> Vec<Entry> {
        let child = self.on_arrival(self.child(egg, rules), rules);
        let moves = self.heirlooms(egg, rules).into_iter().map(|id| {
            let (mut choice, written) = (move_choice(&id, rules), &rules.moves[&id]);
            let is_weak = !is_of_use(written, &child, rules);
            if is_weak {
                choice.detail += "; weak, with this upbringing";
            }
            let damage = Some(child.plain_damage(written, rules)).filter(|&damage| damage > 0);
            choice.detail.extend(damage.map(|damage| format!(". About {damage} damage")));
            let old = raising::slot_for_heirloom(&child, &id, rules).map(|slot| &child.moves[slot]);
            choice.detail.extend(old.map(|old| format!(". Replaces {}", rules.moves[old].name)));
            choice.detail.push('.');
            choice.detail.extend(wording::rival(written, &child, rules).map(|it| format!(" {it}")));
            (choice.lasting().with("is_weak", is_weak), ClimbCommand::Hatch(Some(id)))
        });
        let none = Choice::new("pass", "None").detail("it keeps to its own moves").lasting();
        moves.chain([(none, ClimbCommand::Hatch(None))]).collect()
    }
}
