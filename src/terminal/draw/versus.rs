//! Two runs, mirrored about the numbers of their floors.
//!
//! ```text
//!        Bobbincob  fight ─━━━━━  84%  1  100% ━━━━━━ fight  Snuffwick
//! ```

use crate::stage::StopKind;
use crate::stage::versus::{self, Rival, Stride};
use crate::terminal::cells::bars::thin_bar;
use crate::terminal::cells::text::{Line, Span, cut, span, spans_width};
use crate::terminal::cells::{BOLD, FAINT, Hue, PLAIN};

const MIDDLE: i32 = 4;
const BAR: i32 = 6;
/// A side with fewer columns has only its stops and its figures.
const ROOMY: i32 = 28;

pub fn lines(rivals: &[Rival; 2], columns: i32) -> Vec<Line> {
    let side = (columns - MIDDLE) / 2;
    // Each half is given from the middle outward.
    let row = |middle: String, half: &dyn Fn(&Rival, bool) -> Vec<Span>| {
        let mut left = half(&rivals[0], true);
        left.push(span(" ".repeat((side - spans_width(&left)).max(0) as usize), PLAIN));
        left.reverse();
        let middle = span(format!("{middle:>3} "), FAINT);
        Line::from([left, vec![middle], half(&rivals[1], false)].concat())
    };
    let result = row(String::new(), &|rival, _| {
        let style = if rival.is_ahead { Hue::Gold.bold() } else { BOLD };
        vec![span(cut(&format!("{}: {}", rival.name, rival.result), side), style)]
    });
    let team = row(String::new(), &|rival, _| {
        let names = Vec::from_iter(rival.team.iter().map(|(name, _)| name.as_str()));
        vec![span(cut(&names.join(", "), side), Hue::Pink.style())]
    });
    let floors = (0..versus::floors(rivals)).map(|floor| {
        row((floor + 1).to_string(), &|rival, is_left| {
            rival.strides.get(floor).map(|it| stride(it, side, is_left)).unwrap_or_default()
        })
    });
    [result, team].into_iter().chain(floors).collect()
}

fn stride(Stride { stop, health, took, .. }: &Stride, columns: i32, is_left: bool) -> Vec<Span> {
    let (share, gap) = (f64::from(*health) / 100.0, || span(" ", PLAIN));
    let mut spans = vec![match health {
        0 => span(" fell", Hue::Red.bold()),
        _ => span(format!("{health:>4}%"), PLAIN),
    }];
    if columns >= ROOMY {
        spans.push(gap());
        spans.extend(thin_bar(share, BAR, Hue::of_share(share)));
    }
    let name = if *stop == StopKind::Hard { "hard" } else { stop.name() };
    let name = if is_left { format!("{name:>6}") } else { format!("{name:<6}") };
    spans.extend([gap(), span(name, super::scenes::look_of_stop(*stop).1.style())]);
    if columns >= ROOMY {
        spans.extend([gap(), span(cut(took, columns - spans_width(&spans) - 1), PLAIN)]);
    }
    spans
}
