//! The gauntlet's next foe on a narrow screen.

use super::ranch::pictured;
use super::stack::{Need, Stack};
use crate::games::duel::gauntlet::GauntletView;
use crate::screen::draw::bill::{foe_lines, own_lines};
use crate::screen::scene::{hue_of_foe, rows_of};

pub fn stack(stack: &mut Stack<'_>, view: &GauntletView) {
    let hue = hue_of_foe(view);
    pictured(stack, rows_of(&view.monster.portrait), hue);
    stack.heading(Need::Vital, &format!("Next: {}", view.monster.name), &view.foe().trick, hue);
    stack.facts(foe_lines(view, hue));
    stack.facts(own_lines(view));
}
