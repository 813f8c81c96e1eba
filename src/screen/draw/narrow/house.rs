//! The haunted house on a narrow screen.

use super::stack::{Need, Stack};
use crate::games::haunt::HauntView;
use crate::screen::canvas::span;
use crate::screen::draw::house;
use crate::screen::draw::ranch::Pointer;
use crate::screen::palette::BOLD;

pub fn outside(stack: &mut Stack<'_>, won: Option<bool>) {
    stack.picture(11, move |canvas, area| house::outside(canvas, area, won));
}

pub fn plan<'a>(stack: &mut Stack<'a>, view: &'a HauntView, _: Pointer<'a>) {
    let Some(hunt) = &view.hunt else { return };
    stack.text(Need::Vital, span(format!("{}/{}", hunt.health, hunt.starting_health), BOLD));
}
