//! A change of health, or a miss, part of the way through.

use crate::stage::{Cue, Side, Theme};
use crate::terminal::cells::text::span;
use crate::terminal::cells::{Area, Canvas, Hue};
use crate::terminal::draw::scenes::Motion;

#[derive(Clone, Copy)]
pub struct Blow {
    /// Of the one who takes it.
    pub side: Side,
    /// None for a miss.
    health_before: Option<u32>,
    change: i64,
    progress: f64,
}

impl Blow {
    pub fn of(motion: Motion<'_>) -> Option<Self> {
        let (cue, progress) = motion?;
        let (side, health_before, change) = match *cue {
            Cue::Hit { side, damage, health_before, .. }
            | Cue::Hurt { side, damage, health_before, .. } => {
                (side, Some(health_before), -i64::from(damage))
            }
            Cue::Heal { side, amount, health_before, .. } => {
                (side, Some(health_before), amount.into())
            }
            Cue::Miss { side } => (side, None, 0),
            _ => return None,
        };
        Some(Self { side, health_before, change, progress })
    }

    /// The health on show, on its way to what is left.
    pub fn draining(self, left: u32) -> u32 {
        let from = f64::from(self.health_before.unwrap_or(left));
        (from + (f64::from(left) - from) * self.progress).round() as u32
    }

    /// How many columns a fighter is thrown forward: the striker lunges, and the struck one shakes.
    pub fn sway(self, side: Side) -> i32 {
        match self.change {
            1.. => 0,
            _ if self.side != side => (6.0 * (0.5 - self.progress).max(0.0)).round() as i32,
            _ if self.progress < 0.6 => -((self.progress * 10.0) as i32 % 2),
            _ => 0,
        }
    }

    /// The colour that a fighter takes for a moment.
    pub fn flash(self, side: Side) -> Option<Theme> {
        let theme = if self.change < 0 { Theme::Danger } else { Theme::Earth };
        (self.side == side && self.change != 0 && self.progress < 0.5).then_some(theme)
    }

    /// Its size, rising beside whoever took it.
    pub fn call_out(self, canvas: &mut Canvas, area: Area) {
        let (text, hue) = match (self.health_before, self.change) {
            (None, _) => (" miss ".into(), Hue::Grey),
            (_, change) => {
                (format!(" {change:+} "), if change < 0 { Hue::Red } else { Hue::Green })
            }
        };
        canvas.centre(
            area.row(area.height - 4 - (self.progress * 2.9) as i32),
            span(text, hue.badge()),
        );
    }
}
