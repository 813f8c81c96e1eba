//! The gauntlet's questions, and the fights that their choices lead to.

use std::ops::Range;

use super::{Gauntlet, GauntletPhase, GauntletRules, Kit, Reward};
use crate::engine::prompt::{BACK, Choice, Prompt, Role};
use crate::engine::section::Id;
use crate::engine::text::count;
use crate::games::duel::fight::{Duel, Side};
use crate::games::duel::matchup::Matchup;
use crate::games::duel::preview::Preview;
use crate::games::duel::prompts;

/// All that the Player knows while choosing a reward. It has no card, which fixes the later ones.
pub struct Outlook<'r> {
    /// How many foes are beaten.
    pub wins: usize,
    /// The next foe's name.
    pub foe: &'r str,
    /// The fights to come, with the kit as it is.
    pub fights: Vec<Duel>,
    /// Each kit that a reward on offer may leave.
    pub kits: Vec<Kit>,
    /// For each option but Back, the kits that it leads to, of which the Player can pick the best.
    pub options: Vec<Range<usize>>,
    pub is_modded: bool,
}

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
    let kit = run.kit.after(reward, rules).swap_remove(0);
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
    /// `None` unless a reward is being chosen.
    pub fn outlook<'r>(&self, rules: &'r GauntletRules) -> Option<Outlook<'r>> {
        let (mut kits, mut options): (Vec<Kit>, Vec<Range<usize>>) = Default::default();
        for reward in self.offers(rules) {
            let first = kits.len();
            kits.extend(self.kit.after(&reward, rules));
            match &self.stage {
                GauntletPhase::Reward => options.push(first..kits.len()),
                GauntletPhase::Drop(new) if reward == Reward::Attack(new.clone()) => {
                    options.extend((first..kits.len()).map(|kit| kit..kit + 1));
                }
                _ => {}
            }
        }
        if options.is_empty() {
            return None;
        }
        let (wins, is_modded) = (self.wins.len(), self.marks.modded);
        let fights = (wins..self.foes.len()).map(|place| self.matchup(place, rules).duel).collect();
        let foe = self.matchup(wins, rules).name(Side::Monster);
        Some(Outlook { wins, foe, fights, kits, options, is_modded })
    }
}
