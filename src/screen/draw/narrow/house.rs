//! The haunted house on a narrow screen.

use ratatui::text::Line;

use super::lines::spread;
use super::stack::{Need, Stack};
use crate::games::haunt::{HauntView, HuntView};
use crate::screen::canvas::{bar, share, span};
use crate::screen::draw::house;
use crate::screen::palette::{BOLD, Hue};

pub fn outside(stack: &mut Stack<'_>, won: Option<bool>) {
    stack.picture(11, move |canvas, area| house::outside(canvas, area, won));
}

/// The menu lists the rooms, which leaves the boss and the hunter.
pub fn plan(stack: &mut Stack<'_>, view: &HauntView) {
    let Some(hunt) = &view.hunt else { return };
    outside(stack, None);
    stack.heading(Need::Vital, "The boss", &format!("{} health", hunt.boss_health), Hue::Red);
    hunter(stack, view.name.as_deref().unwrap_or_default(), hunt);
}

fn hunter(stack: &mut Stack<'_>, name: &str, hunt: &HuntView) {
    let left = share(hunt.health, hunt.starting_health);
    let mut health = Line::from(bar(left, 0.0, stack.columns / 3, Hue::of_share(left)));
    health.push_span(span(format!(" {}/{}", hunt.health, hunt.starting_health), BOLD));
    let name = span(format!("@ {name}"), Hue::Gold.bold());
    stack.rows(Need::Vital, spread(name.into(), health, stack.columns));
}
