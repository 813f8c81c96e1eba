//! The duel's scenes.

use ratatui::text::Line;

use super::{Arena, FOE, Fighter, Moment, Scene, Setting, rows_of};
use crate::engine::event::Event;
use crate::engine::section::Id;
use crate::games::duel::{DuelFact, DuelView, Ending, FighterView, NORMAL, Stage};
use crate::screen::canvas::{pips, share, span, thin_bar};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::playback::Script;

pub fn scene(view: &DuelView) -> Scene {
    if view.stage == Stage::Upgrade { level_up(view) } else { arena(view) }
}

fn fighter(fighter: &FighterView, hue: Hue) -> Fighter {
    // The normal attack goes without saying, and the rest then fit the panel.
    let left = fighter.attacks.iter().filter(|id| id.as_str() != NORMAL).map(Id::as_str);
    let tags = match fighter.stunned {
        true => span(" STUNNED ", Hue::Gold.badge()),
        false => span(left.collect::<Vec<&str>>().join(" "), FAINT),
    };
    Fighter {
        name: fighter.name.into(),
        rank: format!("power {}-{}", fighter.attack_min, fighter.attack_max),
        portrait: rows_of(&fighter.portrait),
        hue,
        health: Some((fighter.health, fighter.max_health)),
        tags: tags.into(),
        ..Fighter::default()
    }
}

fn arena(view: &DuelView) -> Scene {
    let fighters = [fighter(&view.player, Hue::Blue), fighter(&view.monster, Hue::Orange)];
    let mut arena =
        Arena { fighters, setting: Setting::Yard, notes: vec![], threat: vec![], verdict: None };
    if view.stage == Stage::Attack {
        let needed = u32::from(view.flee_streak);
        let streak =
            [vec![span("streak ", FAINT)], pips(view.streak.min(needed), needed, Hue::Gold)];
        arena.notes = vec![
            span(format!("turn {}", view.turns.saturating_add(1)), BOLD).into(),
            streak.concat().into(),
        ];
        if view.streak.saturating_add(1) >= needed {
            arena.threat = vec![
                span("Out-hit it, and", PLAIN).into(),
                span(format!("it may run: {}", view.flee_chance), Hue::Gold.bold()).into(),
            ];
        }
    }
    end(&mut arena, view.outcome);
    Scene::Arena(Box::new(arena))
}

fn end(arena: &mut Arena, outcome: Option<Ending>) {
    arena.fighters[FOE].is_gone = outcome == Some(Ending::Fled);
    arena.verdict = outcome.map(|outcome| match outcome {
        Ending::Won | Ending::Fled => ("WON", Hue::Gold),
        Ending::Lost => ("LOST", Hue::Red),
    });
}

fn level_up(view: &DuelView) -> Scene {
    let cheer = match view.next_level_at {
        Some(_) => "You are stronger. So is the Monster.",
        None => "Champion of the yard!",
    };
    Scene::Moment(Moment {
        word: format!("LEVEL {}", view.level),
        hue: Hue::Gold,
        portrait: rows_of(&view.player.portrait),
        former: None,
        lines: vec![span(cheer, BOLD).into(), progress(view)],
    })
}

pub fn script(before: &DuelView, after: &DuelView, events: Vec<Event>) -> Script {
    let mut script =
        Script::new(if before.stage == Stage::Attack { arena(before) } else { scene(after) });
    for event in events {
        let (scene, mut blow) = (script.scene(), None);
        match event.fact() {
            Some(&DuelFact::Hit { by, damage, health_left, .. }) => {
                blow = scene.strike(by.other() as usize, Some(health_left), Some(damage))
            }
            Some(&DuelFact::Heal { by, health_left, .. }) => {
                blow = scene.strike(by as usize, Some(health_left), None)
            }
            Some(DuelFact::Result { .. }) => {
                scene.arena().into_iter().for_each(|arena| end(arena, after.outcome))
            }
            Some(DuelFact::LevelUp { .. }) => script.cut_to(level_up(after)),
            _ => {}
        }
        script.tell(event, blow);
    }
    script
}

pub fn progress(view: &DuelView) -> Line<'static> {
    let mut line = vec![span(format!("Level {} ", view.level), BOLD)];
    match view.next_level_at {
        Some(next) => {
            let gained = view.experience.saturating_sub(view.level_at);
            line.extend(thin_bar(
                share(gained, next.saturating_sub(view.level_at)),
                12,
                Hue::Violet,
            ));
            line.push(span(format!(" {}/{next} xp", view.experience), FAINT));
        }
        None => line.push(span(format!("★ {} xp", view.experience), Hue::Gold.style())),
    }
    line.into()
}
