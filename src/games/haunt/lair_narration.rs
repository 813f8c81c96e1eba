//! The boss fight in words.

use super::content::BossContent;
use super::hunt::HuntEvent;
use super::narration::{HauntFact, Narrator, ToolUse};
use super::rules::ToolWriting;
use crate::engine::event::Tone;
use crate::engine::section::id_at;

impl Narrator<'_, '_> {
    fn gloat(&mut self, boss: &BossContent, plain: &str) -> String {
        boss.gloats.as_ref().map_or(plain.into(), |lines| self.next("boss_gloats", lines))
    }

    pub(super) fn tell_in_lair(&mut self, event: HuntEvent) {
        let Some(id) = self.house.boss.as_ref().map(|boss| boss.id.clone()) else { return };
        let rules = self.turn.rules;
        let boss = &rules.bosses[&id];
        match event {
            HuntEvent::BossAppeared { health, .. } => {
                let door = self.next("final_door", &rules.lines.final_door);
                self.say(HauntFact::Story, Tone::Story, door);
                let text = format!("{}. {}", boss.room, self.filled(&boss.lair));
                self.say(HauntFact::Lair, Tone::Heading, text);
                let text = self.filled(&boss.appears);
                self.say(HauntFact::Boss { boss: id, health }, Tone::Story, text);
            }
            HuntEvent::TookStance { stance } => {
                let (id, stance) =
                    (id_at(&rules.stances, stance.into()), &rules.stances[usize::from(stance)]);
                let line = match boss.stances.get(id) {
                    Some(own) => self.next(&format!("stance.{id}"), own),
                    None => self.filled(&stance.text),
                };
                let text = format!("{line} ({})", stance.name);
                self.say(HauntFact::Stance { stance: id.clone() }, Tone::Story, text);
            }
            HuntEvent::ToolWorked { tool, damage, health_left } => {
                let ToolWriting { id, works, .. } = rules.all_tools()[usize::from(tool)];
                let line = self.next(&format!("tool.{id}.works"), works);
                let text =
                    format!("{line} The boss takes {damage} damage, and has {health_left} left.");
                let (damage, health_left) = (Some(damage), Some(health_left));
                let used = ToolUse { tool: id.clone(), worked: true, damage, health_left };
                self.say(HauntFact::Tool(used), Tone::Good, text);
            }
            HuntEvent::ToolFailed { tool } => {
                let ToolWriting { id, fails, .. } = rules.all_tools()[usize::from(tool)];
                let line = self.next(&format!("tool.{id}.fails"), fails);
                let used =
                    ToolUse { tool: id.clone(), worked: false, damage: None, health_left: None };
                self.say(HauntFact::Tool(used), Tone::Plain, format!("{line} No damage."));
            }
            HuntEvent::BossMended { restored, health_left } => {
                let line = self.gloat(boss, "The failure does it good.");
                let text = format!("{line} The boss regains {restored}, and has {health_left}.");
                self.say(HauntFact::BossMend { restored, health_left, boss: id }, Tone::Bad, text);
            }
            HuntEvent::Rebounded { damage, health_left } => {
                let line = self.gloat(boss, "It rebounds on you.");
                let fact = HauntFact::Rebound { damage, health_left, boss: id };
                self.hurt(fact, &line, damage, health_left);
            }
            HuntEvent::BossStruck { damage, health_left } => {
                let line = self.next("boss_strikes", &boss.strikes);
                let fact = HauntFact::BossStrike { damage, health_left, boss: id };
                self.hurt(fact, &line, damage, health_left);
            }
            HuntEvent::BossMissed => {
                let text = self.next("boss_misses", &boss.misses);
                self.say(HauntFact::BossMiss { boss: id }, Tone::Plain, text);
            }
            _ => {}
        }
    }
}
