//! The duel's questions and menus.

use super::career::{Career, Stage};
use super::fight::{Duel, Setup, Side};
use super::fighter::{Attack, AttackIndex, Build, Fighter};
use super::rules::DuelRules;
use crate::engine::prompt::{Choice, Prompt};
use crate::engine::section::id_at;
use crate::engine::text::count;

pub fn open(career: &Career, rules: &DuelRules) -> Prompt {
    match career.stage {
        Stage::Level => {
            let text = "Which level do you start at? The Monster has it too.";
            Prompt::number("level", text, career.lowest_start(), rules.max_level)
        }
        Stage::HealthUps => {
            let skipped = career.level - 1;
            let text = format!(
                "You skip {}. How many go to health? The rest go to attack.",
                count(skipped, "level-up")
            );
            Prompt::number("health_ups", text, 0, skipped)
        }
        Stage::First => {
            let player = Choice::new("player", "Player").detail("you strike first each turn");
            let monster =
                Choice::new("monster", "Monster").detail("it strikes first: a harder fight");
            Prompt::menu("first", "Who hits first?", vec![player, monster])
        }
        Stage::Attack => {
            let choices = career.fight.iter().flat_map(|fight| {
                let (duel, player) =
                    (Duel::new(rules, fight.setup), *fight.state(rules).of(Side::Player));
                (0..rules.attacks.len()).map(move |index| attack(index, &player, &duel, rules))
            });
            Prompt::menu("attack", "Choose your attack.", choices.collect())
        }
        Stage::Upgrade => upgrade(career, rules),
        Stage::Again => {
            let choices = vec![Choice::new("yes", "Yes"), Choice::new("no", "No")];
            Prompt::menu(
                "again",
                "Fight again? (Type review to see how much of that was luck.)",
                choices,
            )
        }
    }
}

fn attack(index: AttackIndex, player: &Fighter, duel: &Duel, rules: &DuelRules) -> Choice {
    let (id, written) = (id_at(&rules.attacks, index), &rules.attacks[index]);
    let (attack, build) = (duel.attacks[index], duel.build(Side::Player));
    let Attack { damage: _, heal: _, stuns, is_limited } = attack;
    let powers = [build.attack_min, build.attack_max];
    let mut choice = Choice::new(id.as_str(), &written.name);
    let mut effects: Vec<String> = Vec::new();
    if attack.hits() {
        let [min, max] = powers.map(|power| attack.damage(power));
        effects.push(format!("{min}-{max} damage"));
        choice = choice.with("damage_min", min).with("damage_max", max);
    }
    if attack.heals() {
        let room = build.fresh.health - player.health;
        let [min, max] = powers.map(|power| attack.heal(power).min(room));
        effects.push(match room {
            0 => "heals nothing at full health".into(),
            _ if min == max => format!("heals {max}"),
            _ => format!("heals {min}-{max}"),
        });
        choice = choice.with("heal_min", min).with("heal_max", max);
    }
    if stuns {
        effects.push("stuns".into());
        choice = choice.with("stuns", true);
    }
    let uses_left = player.uses_left(index);
    if is_limited {
        effects.push(format!("{} left", count(uses_left, "use")));
        choice = choice.with("uses_left", uses_left);
    }
    let reason = match (build.fresh.uses_left(index), uses_left) {
        (0, _) => Some(format!("locked until level {}", written.player_level)),
        (_, 0) => Some("spent".to_owned()),
        _ => None,
    };
    choice.detail(effects.join(", ")).unavailable(reason)
}

fn upgrade(career: &Career, rules: &DuelRules) -> Prompt {
    let to_attack = career.setup(Side::Player);
    let to_health = Setup { health_ups: to_attack.health_ups + 1, ..to_attack };
    let choice = |id: &str, label: String, setup: Setup| {
        let Build { attack_min, attack_max, fresh } = *Duel::new(rules, setup).build(Side::Player);
        Choice::new(id, label)
            .detail(format!("gives {} health, power {attack_min}-{attack_max}", fresh.health))
            .with("max_health", fresh.health)
            .with("attack_max", attack_max)
    };
    let choices = vec![
        choice("health", format!("Health +{}", rules.level_up.player_health), to_health),
        choice("attack", format!("Attack range +{}", rules.level_up.player_attack), to_attack),
    ];
    Prompt::menu("upgrade", "What does this level give you?", choices)
}
