//! The gauntlet's questions, and the fights that their choices lead to.

use super::{Gauntlet, GauntletPhase, GauntletRules, Kit, Reward};
use crate::engine::prompt::{BACK, Choice, Prompt, Role};
use crate::engine::section::Id;
use crate::engine::text::count;
use crate::games::duel::fight::{Duel, Side};
use crate::games::duel::matchup::Matchup;
use crate::games::duel::preview::Preview;
use crate::games::duel::prompts;

/// The fights that an option of the open menu may lead to, of which the Player can pick the best.
pub type Prospect = Vec<Duel>;

pub(super) fn open(run: &Gauntlet, rules: &GauntletRules) -> Prompt {
    let matchup = run.matchup(run.place(), rules);
    match &run.stage {
        GauntletPhase::Reward => {
            let choices = run.offers(rules).into_iter().map(|it| reward(&it, run, rules));
            let text = if run.wins.is_empty() { "What do you bring?" } else { "Choose a reward." };
            Prompt::menu("reward", text, choices.collect()).lasting()
        }
        GauntletPhase::Drop(new) => {
            let choices = run.kit.rivals(new, rules).into_iter().map(|id| {
                let detail = attack_in_words(id, &matchup);
                Choice::new(id.as_str(), &rules.attacks[id].name).detail(detail)
            });
            let text = format!("Which makes way for {}?", rules.attacks[new].name);
            Prompt::menu("drop", text, choices.chain([Choice::new(BACK, "Back")]).collect())
                .lasting()
        }
        GauntletPhase::Attack => {
            let choices = run.fight.iter().flat_map(|fight| {
                let attacks = matchup.duel.build(Side::Player).known();
                attacks.map(|(index, _)| prompts::attack(index, fight, &matchup))
            });
            Prompt::menu("attack", "Choose your attack.", choices.collect())
        }
        GauntletPhase::Over => {
            let choices = vec![
                Choice::new("yes", "Run again").detail("a new card"),
                Choice::new("same", "Same card")
                    .detail("these foes and rewards, with new dice; unscored"),
                Choice::new("no", "Leave").role(Role::Leave),
            ];
            Prompt::menu("again", "Run the gauntlet again?", choices)
        }
    }
}

/// What one of the Player's attacks does to the foe as the fight begins, and how often.
pub(super) fn attack_in_words(id: &Id, matchup: &Matchup<'_>) -> String {
    let Some(index) = matchup.index(Side::Player, id) else { return String::new() };
    let build = matchup.duel.build(Side::Player);
    let mut effects = Preview::beforehand(matchup, index).effects;
    effects.extend(
        build.attacks[index].is_limited.then(|| count(build.fresh.uses_left(index), "use")),
    );
    effects.join(", ")
}

fn reward(reward: &Reward, run: &Gauntlet, rules: &GauntletRules) -> Choice {
    let foe = run.foe(run.place(), rules);
    let kit = run.kits_after(reward, rules).swap_remove(0);
    let matchup = kit.against(foe, rules);
    let (kind, label, detail) = match reward {
        Reward::Attack(id) => {
            let is_endless = rules.attacks[id].uses.is_none();
            let endless = if is_endless { ", every turn" } else { "" };
            let swap = if run.kit.rivals(id, rules).is_empty() { "" } else { "; a swap" };
            let detail = format!("{}{endless}{swap}", attack_in_words(id, &matchup));
            ("attack", format!("Learn {}", rules.attacks[id].name), detail)
        }
        Reward::Use(id) => {
            ("use", format!("Another {}", rules.attacks[id].name), attack_in_words(id, &matchup))
        }
        Reward::Gain(id) => {
            let hurt_at = matchup.duel.build(Side::Player).traits.hurt_at;
            ("gain", rules.gains[id].name.clone(), rules.gains[id].in_words(hurt_at).join(", "))
        }
    };
    Choice::new(reward.to_string(), label).detail(detail).with("kind", kind)
}

impl Gauntlet {
    /// Each kit that a reward may leave the Player with.
    fn kits_after(&self, reward: &Reward, rules: &GauntletRules) -> Vec<Kit> {
        let rivals = match reward {
            Reward::Attack(id) => self.kit.rivals(id, rules),
            Reward::Use(_) | Reward::Gain(_) => Vec::new(),
        };
        match rivals.is_empty() {
            true => vec![self.kit.with(reward, None)],
            false => rivals.into_iter().map(|old| self.kit.with(reward, Some(old))).collect(),
        }
    }

    /// While a reward is being chosen, the next fight or one so many `later`: as things stand, and
    /// after each option.
    pub fn prospects<'r>(
        &self,
        later: usize,
        rules: &'r GauntletRules,
    ) -> Option<(Matchup<'r>, Vec<Prospect>)> {
        let foe = &rules.foes[self.foes.get(self.place() + later)?];
        let duel = |kit: &Kit| kit.against(foe, rules).duel;
        let prospects: Vec<Prospect> = match &self.stage {
            GauntletPhase::Reward => (self.offers(rules).iter())
                .map(|reward| self.kits_after(reward, rules).iter().map(duel).collect())
                .collect(),
            GauntletPhase::Drop(new) => {
                (self.kits_after(&Reward::Attack(new.clone()), rules).iter())
                    .map(|kit| vec![duel(kit)])
                    .collect()
            }
            GauntletPhase::Attack | GauntletPhase::Over => return None,
        };
        Some((self.kit.against(foe, rules), prospects))
    }
}
