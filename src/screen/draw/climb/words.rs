//! Monsters, passives and relics as styled paragraphs.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::games::ranch::battle::briefing::RelicView;
use crate::games::ranch::climb::view::WardenView;
use crate::games::ranch::view::{MonsterView, MoveView, Origin, PassiveView};
use crate::screen::canvas::{share, span, thin_bar};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::hue_of;

pub fn note(heading: impl Into<String>, style: Style, text: &str) -> Line<'static> {
    vec![span(heading, style), span(format!(" {text}"), PLAIN)].into()
}

pub fn ability(one: &PassiveView) -> Line<'static> {
    note(format!("★ {}.", one.name), Hue::Gold.bold(), &one.text)
}

pub fn a_trait(one: &PassiveView) -> Line<'static> {
    match one.origin {
        Some(Origin::Blend) => {
            note(format!("✦ {}, a blend.", one.name), Hue::Violet.bold(), &one.text)
        }
        _ => note(format!("+ {}.", one.name), Hue::Pink.bold(), &one.text),
    }
}

pub fn relic(one: &RelicView) -> Line<'static> {
    note(format!("◆ {}.", one.name), Hue::Violet.bold(), &one.text)
}

pub fn a_move(one: &MoveView) -> Line<'static> {
    note(format!("• {}:", one.name), BOLD, &one.detail)
}

pub fn talents(monster: &MonsterView) -> Vec<Line<'static>> {
    monster.species.ability.iter().map(ability).chain(monster.traits.iter().map(a_trait)).collect()
}

pub fn move_names(monster: &MonsterView) -> String {
    Vec::from_iter(monster.moves.iter().map(|it| it.name.as_str())).join(", ")
}

/// "Whiffet L3 air".
pub fn rank(monster: &MonsterView) -> Vec<Span<'static>> {
    let hue = hue_of(monster.species.element);
    let rank = format!(" L{} {}", monster.level, monster.elements());
    vec![span(&monster.name, hue.bold()), span(rank, hue.style())]
}

/// Its monsters' levels and elements, and the name of its plan.
pub fn warden(heading: &str, warden: &WardenView) -> Line<'static> {
    let mut line = vec![span(heading, Hue::Red.bold())];
    for one in &warden.team {
        let rank = format!(" L{} {}", one.level, one.elements());
        line.extend([span(rank, hue_of(one.species.element).style()), span(",", FAINT)]);
    }
    line.pop();
    line.extend(warden.plan.iter().map(|[name, _]| span(format!(". {name}."), BOLD)));
    line.into()
}

/// A bar of so many columns, and the share of its health that it has.
pub fn health(monster: &MonsterView, columns: i32) -> Vec<Span<'static>> {
    let left = share(monster.health, monster.max_health);
    let mut line = thin_bar(left, columns, Hue::of_share(left));
    line.push(match monster.health {
        0 => span("  out", Hue::Red.bold()),
        _ => span(format!(" {:>3}%", (left * 100.0).ceil()), Hue::of_share(left).bold()),
    });
    line
}

pub fn mp(monster: &MonsterView) -> Span<'static> {
    span(
        format!(" {:>3} MP", monster.mp),
        if monster.health == 0 { FAINT } else { Hue::Blue.style() },
    )
}
