//! The duel's scenes.

use ratatui::text::{Line, Span};

use super::{Arena, Blow, FOE, Fighter, Moment, Scene, Setting, rows_of};
use crate::engine::event::Event;
use crate::engine::section::Id;
use crate::games::duel::{
    DuelFact, DuelView, Ending, FighterView, Mark, NORMAL, Preview, Stage, range,
};
use crate::screen::canvas::{flow, pips, share, span, thin_bar};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::playback::Script;

pub fn scene(view: &DuelView) -> Scene {
    if view.stage == Stage::Upgrade { level_up(view) } else { arena(view) }
}

/// The width of the text in the foe's bubble.
const BUBBLE_COLUMNS: i32 = 22;

pub fn mark_span(mark: &Mark) -> Span<'static> {
    let style = match mark {
        Mark::Trait(_) => BOLD,
        Mark::Stance(_) => Hue::Gold.bold(),
        Mark::Poison(_) => Hue::Green.bold(),
        Mark::Warning(_) => Hue::Red.style(),
    };
    span(mark.text(), style)
}

/// The move that a foe shows, and in short those after it.
pub fn moves(foe: &FighterView) -> Vec<Line<'static>> {
    let Some((next, later)) = foe.moves.split_first() else { return Vec::new() };
    let mut lines: Vec<Line<'static>> = Vec::new();
    for Preview { name, effects, .. } in next {
        lines.push(span(name, Hue::Red.bold()).into());
        let effects = if foe.stunned { "lost to the stun".into() } else { effects.join(", ") };
        lines.extend(flow(&span(effects, BOLD).into(), BUBBLE_COLUMNS));
    }
    let short = |it: &Preview| match it.damage {
        Some(damage) => format!("{} {}", it.name, range(damage)),
        None => it.name.clone(),
    };
    for step in later {
        let text = format!("then {}", Vec::from_iter(step.iter().map(short)).join(" or "));
        lines.extend(flow(&span(text, FAINT).into(), BUBBLE_COLUMNS));
    }
    lines.truncate(6);
    lines
}

pub fn fighter(fighter: &FighterView, hue: Hue) -> Fighter {
    let stunned = fighter.stunned.then(|| span(" STUNNED ", Hue::Gold.badge()));
    let tags = Vec::from_iter(stunned.into_iter().chain(fighter.marks.iter().map(mark_span)));
    Fighter {
        name: fighter.name.clone(),
        rank: format!("power {}-{}", fighter.attack_min, fighter.attack_max),
        portrait: rows_of(&fighter.portrait),
        hue,
        health: Some((fighter.health, fighter.max_health)),
        tags: tags.into(),
        ..Fighter::default()
    }
}

fn duellist(view: &FighterView, hue: Hue) -> Fighter {
    // The normal attack goes without saying, and the rest then fit the panel.
    let left = view.attacks.iter().filter(|id| id.as_str() != NORMAL).map(Id::as_str);
    let mut duellist = fighter(view, hue);
    duellist.tags.extend(left.filter(|_| !view.stunned).map(|id| span(id, FAINT)));
    duellist
}

fn arena(view: &DuelView) -> Scene {
    let fighters = [duellist(&view.player, Hue::Blue), duellist(&view.monster, Hue::Orange)];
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
        arena.threat = moves(&view.monster);
        if view.streak.saturating_add(1) >= needed && arena.threat.is_empty() {
            arena.threat = vec![
                span("Out-hit it, and", PLAIN).into(),
                span(format!("it may run: {}", view.flee_chance), Hue::Gold.bold()).into(),
            ];
        }
    }
    end(&mut arena, view.outcome);
    Scene::Arena(Box::new(arena))
}

pub fn end(arena: &mut Arena, outcome: Option<Ending>) {
    arena.fighters[FOE].is_gone = outcome == Some(Ending::Fled);
    if outcome.is_some() {
        arena.threat.clear();
    }
    arena.verdict = outcome.map(|outcome| match outcome {
        Ending::Won | Ending::Fled => ("WON", Hue::Gold),
        Ending::Lost => ("LOST", Hue::Red),
    });
}

fn level_up(view: &DuelView) -> Scene {
    let cheer = match view.next_level_at {
        Some(_) => format!("You are stronger. So is {}.", view.foe),
        None => "Champion of the yard!".into(),
    };
    Scene::Moment(Moment {
        word: format!("LEVEL {}", view.level),
        hue: Hue::Gold,
        portrait: rows_of(&view.player.portrait),
        former: None,
        lines: vec![span(cheer, BOLD).into(), progress(view)],
    })
}

/// Changes the scene as an event of a turn does.
pub fn play_out(scene: &mut Scene, event: &Event) -> Option<Blow> {
    match *event.fact()? {
        DuelFact::Hit { by, damage, health_left, .. } => {
            scene.strike(by.other() as usize, Some(health_left), Some(damage))
        }
        DuelFact::Harm { who, damage, health_left, .. } => {
            scene.strike(who as usize, Some(health_left), Some(damage))
        }
        DuelFact::Heal { by, health_left, .. } => {
            scene.strike(by as usize, Some(health_left), None)
        }
        DuelFact::Miss { by, .. } => scene.strike(by.other() as usize, None, None),
        _ => None,
    }
}

pub fn script(before: &DuelView, after: &DuelView, events: Vec<Event>) -> Script {
    let mut script =
        Script::new(if before.stage == Stage::Attack { arena(before) } else { scene(after) });
    for event in events {
        let scene = script.scene();
        let blow = play_out(scene, &event);
        match event.fact() {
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
