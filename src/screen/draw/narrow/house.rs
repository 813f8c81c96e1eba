//! The haunted house on a narrow screen, where the doors are the menu and the scene is what lies
//! behind the highlighted one.

use ratatui::text::Line;

use super::lines::{Lines, gap, hanging, packed, spread};
use super::ranch::pictured;
use super::stack::{Bearing, Need, Stack};
use crate::engine::prompt::Prompt;
use crate::engine::text::percent_to;
use crate::games::haunt::{BookView, GhostView, HauntView, HuntView, RoomView};
use crate::screen::canvas::{bar, pips, share, span, width};
use crate::screen::draw::house_plan::{hue_for, may_hold, odds};
use crate::screen::draw::{book, house};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::scene::rows_of;

pub fn outside(stack: &mut Stack<'_>, won: Option<bool>) {
    stack.picture(11, move |canvas, area| house::outside(canvas, area, won));
}

pub fn plan(stack: &mut Stack<'_>, view: &HauntView, prompt: &Prompt, selected: usize) {
    let Some(hunt) = &view.hunt else { return };
    stack.follow(Bearing::Explains, 12);
    hunter(stack, view.name.as_deref().unwrap_or_default(), hunt);
    boss(stack, hunt);
    let options = prompt.choices().iter().map(|choice| choice.id.as_str());
    let has_doors = options.eq(hunt.rooms.iter().map(|room| room.id.as_str()));
    if has_doors {
        stack.captions = hunt.rooms.iter().map(|room| door(room, hunt)).collect();
    }
    let chosen = hunt.rooms.get(selected).filter(|_| has_doors);
    if let Some(room) = chosen {
        stack.has_card = true;
        stack.heading(Need::Vital, &room.name, "", Hue::Gold);
        let known = room.ghost.as_ref().map_or(&room.clue_text, |ghost| &ghost.name);
        stack.text(Need::Ornament, span(known, PLAIN.italic()));
    }
    let may_be = |ghost: &&GhostView| chosen.is_some_and(|room| may_hold(room, ghost));
    let (behind, others): (Vec<&GhostView>, Vec<&GhostView>) = hunt.kinds.iter().partition(may_be);
    stack.rows(Need::Fact, kinds(&behind, hunt, stack.columns));
    let mut elsewhere = kinds(&others, hunt, stack.columns);
    elsewhere.iter_mut().flat_map(|row| &mut row.spans).for_each(|it| it.style = FAINT);
    stack.rows(Need::Ornament, elsewhere);
}

fn hunter(stack: &mut Stack<'_>, name: &str, hunt: &HuntView) {
    let left = share(hunt.health, hunt.starting_health);
    let mut health = Line::from(bar(left, 0.0, stack.columns / 3, Hue::of_share(left)));
    health.push_span(span(format!(" {}/{}", hunt.health, hunt.starting_health), BOLD));
    let name = span(format!("@ {name}"), Hue::Gold.bold());
    stack.rows(Need::Vital, spread(name.into(), health, stack.columns));
    let held = hunt.keepsakes.iter().filter(|keepsake| keepsake.is_held());
    let held = held.map(|it| span(format!("✓{}", it.name), hue_for(&it.kind, hunt).bold()).into());
    stack.rows(Need::Vital, packed(held, stack.columns));
}

fn boss(stack: &mut Stack<'_>, hunt: &HuntView) {
    let name = hunt.final_boss.as_ref().map_or("The boss", |boss| &boss.name);
    stack.heading(Need::Vital, name, &format!("{} health", hunt.boss_health), Hue::Red);
    let Some(boss) = &hunt.final_boss else { return };
    let blow = span(format!("Strikes for {}; {}. ", boss.damage, boss.habits()), PLAIN);
    stack.text(Need::Fact, vec![blow, span(&boss.trick, Hue::Orange.bold())]);
    hunt.rounds.iter().for_each(|round| stack.text(Need::Aside, span(round, PLAIN)));
}

/// The odds against each kind of ghost, and what it leaves.
fn kinds(ghosts: &[&GhostView], hunt: &HuntView, columns: i32) -> Lines {
    let paragraphs = ghosts.iter().flat_map(|ghost| {
        let hue = hue_for(&ghost.kind, hunt);
        let round = vec![span(format!("{} ", ghost.kind), hue.bold()), span(odds(ghost), PLAIN)];
        let keepsake = hunt.keepsake_of(&ghost.kind).map(|it| {
            let name =
                span(format!("{}{} ", if it.found { "✓" } else { "+" }, it.name), hue.bold());
            vec![name, span(&it.effect, PLAIN)]
        });
        [round].into_iter().chain(keepsake)
    });
    paragraphs.flat_map(|paragraph| hanging(&paragraph.into(), columns)).collect()
}

/// What may be behind a door, and what each would leave that is not held already.
fn door(room: &RoomView, hunt: &HuntView) -> Lines {
    let widest = hunt.kinds.iter().map(|ghost| width(&ghost.kind)).max().unwrap_or(0);
    let row = |chance: String, kind| {
        let prize = hunt.keepsake_of(kind).filter(|keepsake| !keepsake.found);
        let prize = prize.map(|it| span(&it.name, hue_for(kind, hunt).bold()));
        let kind = [span(format!("{chance} {kind}"), PLAIN), gap(widest - width(kind) + 1, PLAIN)];
        Line::from_iter(kind.into_iter().chain(prize))
    };
    match &room.ghost {
        _ if room.clear => vec![span("✓ clear", Hue::Green.style()).into()],
        Some(ghost) => vec![row("met".into(), &ghost.kind)],
        None if hunt.bolted => vec![span("bolted", FAINT).into()],
        None => room.may_hide.iter().map(|(kind, it)| row(percent_to(*it, 0), kind)).collect(),
    }
}

pub fn book(stack: &mut Stack<'_>, view: &BookView, selected: usize) {
    stack.follow(Bearing::Follows, 15);
    if let Some(page) = view.page_at(selected) {
        let chapter = view.chapters.iter().position(|chapter| chapter.kind == page.kind);
        let hue = book::hue_in(view, chapter.unwrap_or(0));
        stack.has_card = true;
        pictured(stack, rows_of(&page.portrait), hue);
        stack.heading(Need::Vital, &page.name, "", hue);
        stack.text(Need::Vital, span(page.tally(), FAINT));
        return stack.text(Need::Fact, span(&page.text, PLAIN.italic()));
    }
    let filled = format!("{} of {}", view.pages.len(), view.size());
    stack.heading(Need::Vital, "The Book of Ghosts", &filled, Hue::Violet);
    stack.facts(view.chapters.iter().enumerate().map(|(place, chapter)| {
        let hue = book::hue_in(view, place);
        let name = span(format!("{:<11} ", chapter.kind.as_str()), hue.bold());
        [vec![name], pips(chapter.caught, chapter.of, hue)].concat().into()
    }));
}
