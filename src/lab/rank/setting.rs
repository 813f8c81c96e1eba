//! What a trial has to hold for a thing to have its chance, read from its effects and triggers.

use super::Thing;
use crate::engine::section::Id;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::TEAM_SIZE;
use crate::games::ranch::rules::Need;
use crate::games::ranch::rules::{Effect, Passive, Trigger, When};

#[derive(Default)]
pub struct Setting<'r> {
    /// The keeper has a second monster, which may start in front if the first is to step in.
    pub has_mate: bool,
    pub steps_in: bool,
    /// The second monster has fainted.
    pub wakes: bool,
    /// The most of a warden's monsters that are fielded.
    pub foes: usize,
    pub is_unhurt: bool,
    /// It is set off by a move that deals no damage.
    pub needs_trick: bool,
    /// Conditions that may be in force already.
    pub needs: Vec<Need<'r>>,
    /// The moves that cash in just the condition that it gives.
    pub pay_offs: Vec<&'r Id>,
}

impl<'r> Setting<'r> {
    pub fn of(thing: Thing, rules: &'r RanchRules) -> Self {
        let mut setting = Self { foes: 1, ..Self::default() };
        let (effects, passives): (&[Effect], &[Passive]) = match thing {
            Thing::Move(place) => (&rules.moves[place].effects, &[]),
            Thing::Item(place) => (&rules.items[place].effects, &[]),
            Thing::Starter(_) | Thing::Choice(..) | Thing::Tier(_) => (&[], &[]),
            Thing::Trait(place) => (&[], &rules.traits[place].passives),
            Thing::Relic(place) => (&[], &rules.relics[place].passives),
            Thing::Ability(place) => {
                (&[], rules.ability_of(&rules.species[place]).map_or(&[], |(.., all)| all))
            }
        };
        if let Thing::Move(place) = thing {
            setting.needs.extend(Need::of_test(rules.moves[place].when.as_ref(), None));
        }
        setting.wakes = effects.iter().any(|effect| effect.nature().wakes);
        for passive in passives {
            let revives = passive.effects.iter().any(|effect| effect.nature().wakes);
            setting.steps_in |= passive.on == Trigger::Enter;
            setting.has_mate |= passive.on.is_parting() && !revives;
            setting.needs_trick |= passive.on == Trigger::Trick;
            setting.foes = setting.foes.max(1 + usize::from(passive.on == Trigger::Fell));
            setting.is_unhurt |= passive.when.as_ref().is_some_and(|it| it.asks(When::UserUnhurt));
            setting.needs.extend(Need::of_test(passive.when.as_ref(), passive.condition.as_ref()));
        }
        let unasked = passives.iter().flat_map(|passive| &passive.effects);
        effects.iter().chain(unasked).for_each(|effect| setting.allow_for(effect, rules));
        setting.has_mate |= setting.steps_in || setting.wakes;
        setting
    }

    fn allow_for(&mut self, effect: &'r Effect, rules: &'r RanchRules) {
        self.has_mate |= effect.nature().reaches_bench;
        self.needs.extend(Need::of_effect(effect, rules));
        match effect {
            Effect::Damage { when: Some(when), .. } if when.asks(When::UserUnhurt) => {
                self.is_unhurt = true
            }
            // Only a warden with its whole team calls a monster back.
            Effect::Inflict { condition, .. } if rules.conditions[condition].holds => {
                self.foes = TEAM_SIZE;
            }
            _ => {}
        }
        let cashes_in = |other: &Effect| {
            matches!(other, Effect::Damage { per, when, .. }
                if per.is_some() || when.iter().any(|it| it.asks(When::FoeHas) || it.asks(When::UserHas)))
                && Need::of_effect(other, rules)
                    .is_some_and(|need| need.is_set_up_by(effect, rules))
        };
        let moves =
            rules.written_moves().filter(|(_, written)| written.effects.iter().any(cashes_in));
        self.pay_offs.extend(moves.map(|(id, _)| id));
    }
}
