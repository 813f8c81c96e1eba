//! A monster's sheet, and a page of the stable, on a narrow screen.

use ratatui::text::Line;

use super::lines::{gap, packed, spread};
use super::ranch::posed;
use super::stack::{Bearing, Need, Stack};
use crate::games::ranch::view::{EvolutionView, MonsterView, MoveView, RanchView};
use crate::screen::canvas::{line_width, share, span, thin_bar};
use crate::screen::draw::climb::words::{self, note};
use crate::screen::draw::ranch::Pointer;
use crate::screen::draw::ranch::monster::{self, Topic};
use crate::screen::draw::ranch::passives::Note;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::hue_of;

/// What the prompt is about comes first, since the end may be cut.
pub fn sheet<'a>(
    stack: &mut Stack<'a>,
    one: &'a MonsterView,
    new_move: Option<&MoveView>,
    futures: &[EvolutionView],
    pointer: Pointer<'_>,
) {
    let (species, hue) = (&one.species, hue_of(one.species.element));
    posed(stack, species);
    let title = format!("{} the {}", one.name, species.name);
    stack.heading(Need::Vital, &title, &one.elements(), hue);
    let future =
        futures.iter().find(|it| pointer.is_on(&it.association.to_string())).or(futures.first());
    if let Some(next) = future {
        stack.follow(Bearing::Previews, 14);
        stack.text(Need::Vital, monster::future(one, Topic::Future(next)));
        stack.facts(next.ability.iter().map(words::ability));
    }
    if let Some(new) = new_move {
        stack.text(Need::Vital, note(format!("New: {}:", new.name), Hue::Gold.bold(), &new.detail));
    }
    gauges(stack, one);
    stack.drawn(Need::Fact, 2, |canvas, area| monster::ratio_gauge(canvas, area.inset(1, 0), one));
    stack.text(Need::Aside, span(format!("ratio {}, {}", one.attacks, one.association), BOLD));
    if future.is_none() {
        stack.facts([monster::future(one, Topic::Itself)]);
    }
    let [physical, magical] = one.aptitude;
    stack
        .facts([span(format!("Moves hit x{physical} physical, x{magical} magical"), FAINT).into()]);
    // A lesson has one ability to weigh, and a new move has the menu to list the old ones.
    let need = if future.is_some() || new_move.is_some() { Need::Aside } else { Need::Fact };
    let talents =
        species.ability.iter().map(Note::ability).chain(one.traits.iter().map(Note::of_trait));
    for paragraph in one.moves.iter().map(words::a_move).chain(talents.map(|it| it.line())) {
        stack.rows(need, super::lines::hanging(&paragraph, stack.columns));
    }
    let kind = format!("{}, generation {}.", species.stage_name, one.generation);
    stack.flavour(&format!("{} {}", crate::engine::text::capitalised(&kind), species.description));
}

fn gauges(stack: &mut Stack<'_>, one: &MonsterView) {
    let (left, (gained, ahead)) = (share(one.health, one.max_health), monster::growth(one));
    let level = vec![
        span(format!("level {}/{}", one.level, one.level_cap), BOLD),
        span(format!(", {ahead}"), FAINT),
    ];
    let gauge = |filled: f64, hue: Hue, figure: Line<'static>, columns: i32| -> Line<'static> {
        let bar = (columns - line_width(&figure) - 1).min(12);
        let bar = (bar >= 2).then(|| [thin_bar(filled, bar, hue), vec![gap(1, PLAIN)]].concat());
        bar.into_iter().flatten().chain(figure).collect()
    };
    let half = stack.columns / 2 - 1;
    let health = span(format!("{}/{} ♥", one.health, one.max_health), BOLD);
    let mp = span(format!("{}/{} MP", one.mp, one.max_mp), BOLD);
    let gauges = [
        gauge(left, Hue::of_share(left), health.into(), half),
        gauge(share(one.mp, one.max_mp), Hue::Blue, mp.into(), half),
        gauge(gained, Hue::Violet, level.into(), stack.columns),
    ];
    stack.rows(Need::Fact, packed(gauges, stack.columns));
}

pub fn list(stack: &mut Stack<'_>, view: &RanchView, listed: &[MonsterView], pointer: Pointer<'_>) {
    stack.follow(Bearing::Follows, listed.len() as i32 + 4);
    for one in listed {
        let hue = hue_of(one.species.element);
        let mark = if view.team.iter().any(|member| member.id == one.id) { "● " } else { "  " };
        let name = span(&one.name, if pointer.is_on(&one.id) { hue.badge() } else { BOLD });
        let level = format!("L{}/{}", one.level, one.level_cap);
        let rank =
            span(format!("{} {level:>6} gen {}", one.elements(), one.generation), hue.style());
        let row = spread(vec![span(mark, PLAIN), name].into(), rank.into(), stack.columns);
        stack.link(Need::Fact, row, pointer.place(&one.id));
    }
    stack.text(Need::Ornament, span("● in the team", FAINT));
    if let Some(shown) = listed.iter().find(|it| pointer.is_on(&it.id)).or(listed.first()) {
        posed(stack, &shown.species);
        let ability = shown
            .species
            .ability
            .iter()
            .map(|it| span(format!("★ {}", it.name), Hue::Gold.style()));
        let traits =
            shown.traits.iter().map(|it| span(format!("+ {}", it.name), Hue::Pink.style()));
        let names = [span(&shown.name, BOLD), span(shown.heading(), PLAIN)].into_iter();
        stack.rows(
            Need::Fact,
            packed(names.chain(ability).chain(traits).map(Line::from), stack.columns),
        );
    }
}
