//! The chance of a whole run as a hint, in plain words.

use super::{CoachFact, Hint};
use crate::engine::event::Event;
use crate::engine::prompt::{BACK, Choice};

/// An estimate is never certain, and has no decimals.
fn about(chance: f64) -> String {
    format!("~{:.0}%", (chance * 100.0).clamp(1.0, 99.0))
}

/// Of options with the same chance, the first is best. `assuming` says whose play the chances are of.
pub fn hint(options: &[(&Choice, f64)], assuming: &str) -> Event<CoachFact> {
    let best = options.iter().reduce(|best, next| if next.1 > best.1 { next } else { best });
    let (best, _) = best.expect("every menu has an option");
    let onward = options.iter().filter(|(choice, _)| choice.id != BACK);
    let listed =
        Vec::from_iter(onward.map(|(it, chance)| format!("{} {}", it.label, about(*chance))));
    let text = format!(
        "Try \"{}\".\nYour estimated chance of winning the run after each: {}.\n{assuming}",
        best.label,
        listed.join("; ")
    );
    let run_chance = options.iter().map(|(it, chance)| (it.id.clone(), *chance)).collect();
    let labels = options.iter().map(|(it, chance)| (it.id.clone(), about(*chance))).collect();
    let proviso = format!("Each figure is an estimated chance of winning the run. {assuming}");
    Hint { best: best.id.clone(), run_chance, proviso, labels, ..Hint::default() }.told(text)
}
