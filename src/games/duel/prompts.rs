//! The duel's questions and menus.

use super::attack::AttackIndex;
use super::career::{Career, CareerPhase};
use super::fight::{Duel, Side};
use super::fighter::Build;
use super::forecast::foresee;
use super::matchup::{Matchup, Setup};
use super::preview::Preview;
use super::rules::DuelRules;
use super::saved::SavedDuel;
use crate::engine::chance::Chance;
use crate::engine::figures::Figures;
use crate::engine::prompt::{Choice, Prompt, Role};
use crate::engine::text::{capitalised, count, whole_percent};

pub fn open(career: &Career, rules: &DuelRules) -> Prompt {
    match career.stage {
        CareerPhase::Level => {
            let text =
                format!("Which level do you start at? {} has it too.", capitalised(&rules.foe()));
            Prompt::number("level", text, career.lowest_start(), rules.max_level)
                .usually(career.lowest_start())
        }
        CareerPhase::HealthUps => {
            let skipped = career.level - 1;
            let text = format!(
                "You skip {}. How many go to health? The rest go to attack.",
                count(skipped, "level-up")
            );
            Prompt::number("health_ups", text, 0, skipped).usually(skipped / 2)
        }
        CareerPhase::First => first(career, rules),
        CareerPhase::Attack => {
            let choices = career.fight.iter().flat_map(|fight| {
                let matchup = fight.setup.matchup(rules);
                let levels = rules.attacks.values().map(|attack| attack.player_level);
                levels.enumerate().filter_map(move |(index, level)| {
                    let choice = attack(index, fight, &matchup);
                    Some(match matchup.duel.build(Side::Player).fresh.uses_left(index) {
                        0 => choice.unavailable(Some(format!("locked until level {}", level?))),
                        _ => choice,
                    })
                })
            });
            Prompt::menu("attack", "Choose your attack.", choices.collect())
        }
        CareerPhase::Upgrade => upgrade(career, rules),
        CareerPhase::Again => {
            let choices = vec![
                Choice::new("yes", "Fight again"),
                Choice::new("no", "Leave").role(Role::Leave),
            ];
            Prompt::menu("again", "Fight again?", choices)
        }
    }
}

fn first(career: &Career, rules: &DuelRules) -> Prompt {
    let matchup = career.setup(Side::Player).matchup(rules);
    let details = ["you strike first each turn", "it strikes first: a harder fight"];
    let choices = Side::BOTH.into_iter().zip(details).map(|(side, detail)| {
        let choice = Choice::new(side.id(), matchup.name(side));
        match career.last_first() == Some(side) {
            true => choice.detail(format!("{detail}, as last time")).usual(),
            false => choice.detail(detail),
        }
    });
    Prompt::menu("first", "Who hits first?", choices.collect())
        .usually(career.last_first().unwrap_or(Side::Player).id())
}

/// One of the Player's attacks, as a menu lists it.
pub fn attack<S>(index: AttackIndex, fight: &SavedDuel<S>, matchup: &Matchup<'_>) -> Choice {
    let (attack, state) = (&matchup.duel.build(Side::Player).attacks[index], &fight.state(matchup));
    let Preview { attack: id, name, damage, heal, stuns, mut phrases, .. } =
        Preview::of_player(matchup, state, index);
    let mut choice = Choice::new(id.as_str(), name).role(Role::Move);
    if let Some([min, max]) = damage {
        choice = choice.with("damage_min", min).with("damage_max", max);
    }
    if let Some([min, max]) = heal {
        choice = choice.with("heal_min", min).with("heal_max", max);
    }
    if stuns {
        choice = choice.with("stuns", true);
    }
    let uses_left = state.of(Side::Player).uses_left(index);
    if attack.is_limited {
        phrases.push(format!("{} left", count(uses_left, "use")));
        choice = choice.with("uses_left", uses_left);
    }
    let chance = Some(attack.extras.hit_chance).filter(|&chance| chance != Chance::ALWAYS);
    let mut figures = Figures { damage, chance, phrases, ..Figures::default() };
    if uses_left == 0 {
        choice.unavailable = Some(if fight.was_stolen(&id) { "stolen" } else { "spent" }.into());
    } else if let Some((forecast, stakes)) = foresee(matchup, state, index) {
        let may_win = stakes.fells > 0.0 && (stakes.fells < 1.0 || !forecast.fells);
        figures.phrases.extend(may_win.then(|| format!("wins {}", whole_percent(stakes.fells))));
        figures.forecast = Some(forecast);
        choice = choice.with_fields(stakes);
    }
    choice.figures(figures)
}

fn upgrade(career: &Career, rules: &DuelRules) -> Prompt {
    let to_attack = career.setup(Side::Player);
    let to_health = Setup { health_ups: to_attack.health_ups + 1, ..to_attack };
    let choice = |id: &str, label: String, setup: Setup| {
        let Build { attack_min, attack_max, fresh, .. } =
            *Duel::new(rules, setup).build(Side::Player);
        Choice::new(id, label)
            .detail(format!("gives {} health, power {attack_min}-{attack_max}", fresh.health))
            .with("max_health", fresh.health)
            .with("attack_max", attack_max)
    };
    let choices = vec![
        choice("health", format!("Health +{}", rules.level_up.player_health), to_health),
        choice("attack", format!("Attack range +{}", rules.level_up.player_attack), to_attack),
    ];
    Prompt::menu("upgrade", "What does this level give you?", choices).lasting()
}
