//! What a player has in a game, so that a change of rules can say what it would take away.

use std::fmt::Display;

/// Things by name, each with how much there is of it.
#[derive(Debug, Default)]
pub struct Holdings(Vec<(String, u32)>);

impl Holdings {
    pub fn amount(&mut self, name: impl Display, amount: u32) {
        self.0.push((name.to_string(), amount));
    }

    pub fn thing(&mut self, name: &str, is_held: bool) {
        self.0.extend(is_held.then(|| (name.to_owned(), 1)));
    }

    pub fn each(&mut self, kind: impl Display, things: impl IntoIterator<Item = impl Display>) {
        self.0.extend(things.into_iter().map(|thing| (format!("{kind}: {thing}"), 1)));
    }

    /// Each loss in a few words, such as "Pip's moves: brace" or "level: 6 becomes 3".
    pub fn lost_in(self, Self(mut after): Self) -> Vec<String> {
        let losses = self.0.into_iter().filter_map(|(name, before)| {
            // Two monsters may have one name, so each thing is matched once.
            let Some(place) = after.iter().position(|(kept, _)| *kept == name) else {
                return Some(name);
            };
            let (_, now) = after.remove(place);
            (now < before).then(|| format!("{name}: {before} becomes {now}"))
        });
        losses.collect()
    }
}
