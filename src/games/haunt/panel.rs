//! The hunt as line mode shows it: above each prompt, and for `status`.

use super::boss_view::KeepsakeView;
use super::view::{HauntView, HuntView};
use crate::engine::event::Tone;
use crate::engine::prompt::PanelLine;

impl HuntView {
    /// What each kind leaves; or, against the boss, what is held.
    fn keepsake_lines(&self) -> impl Iterator<Item = String> {
        self.keepsakes.iter().filter_map(|keepsake| {
            let KeepsakeView { name, kind, effect, found, .. } = keepsake;
            match keepsake.is_held() {
                true => Some(format!("You hold the {name}: {effect}.")),
                false if *found || self.boss.is_some() => None,
                false => Some(format!("A {kind} leaves the {name}: {effect}.")),
            }
        })
    }
}

impl HauntView {
    pub(super) fn panel(&self) -> Vec<PanelLine> {
        let (Some(name), Some(hunt @ HuntView { won: None, .. })) = (&self.name, &self.hunt) else {
            return Vec::new();
        };
        let gauge = |label: &str, value: u32, max: u32, note: String| PanelLine::Gauge {
            label: label.into(),
            value,
            max,
            unit: "health",
            note,
        };
        let hunter = gauge(name, hunt.health, hunt.starting_health, String::new());
        match (&hunt.boss, hunt.inside()) {
            (Some(boss), _) => {
                vec![hunter, gauge(&boss.name, boss.health, boss.max_health, boss.threat())]
            }
            (None, Some(_)) => vec![hunter],
            (None, None) => {
                let map = hunt.rooms.iter().map(|room| [room.name.clone(), room.mark()]);
                let lines = [hunt.progress()].into_iter();
                let lines = lines.chain(hunt.final_boss.iter().map(|boss| boss.describe()));
                let lines = lines.chain(hunt.keepsake_lines());
                let lines = lines.map(|line| PanelLine::Text(Tone::Plain, line));
                [PanelLine::Map(map.collect()), hunter].into_iter().chain(lines).collect()
            }
        }
    }

    pub(super) fn status(&self) -> String {
        let (Some(name), Some(hunt)) = (&self.name, &self.hunt) else {
            return "The hunt has not begun.".into();
        };
        let mut lines = vec![format!("{name} has {} health. {}", hunt.health, hunt.progress())];
        lines.extend(hunt.final_boss.iter().map(|boss| boss.describe()));
        match &hunt.boss {
            Some(boss) => lines.push(format!("{} is {}.", boss.name, boss.threat())),
            None => {
                lines.extend(hunt.rounds.iter().cloned());
                let kinds = hunt.kinds.iter();
                lines.extend(
                    kinds.map(|it| format!("A {}, each round: {}.", it.kind, it.numbers())),
                );
            }
        }
        lines.extend(hunt.keepsake_lines());
        let met = hunt.rooms.iter().filter_map(|room| Some((room, room.ghost.as_ref()?)));
        lines.extend(met.map(|(room, ghost)| {
            let fate = if room.clear { "caught" } else { "at large" };
            format!("{}: {}, a {}, {fate}.", room.name, ghost.name, ghost.kind)
        }));
        lines.join("\n")
    }
}
