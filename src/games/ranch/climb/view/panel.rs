//! The view as lines: above a prompt, and in reply to `status`.

use indexmap::IndexSet;

use super::super::wording::{LEGEND, explained};
use super::{BreedingView, ClimbView, SceneView};
use crate::engine::event::Tone;
use crate::engine::prompt::PanelLine;
use crate::engine::text::{count, list};
use crate::games::ranch::battle::briefing;
use crate::games::ranch::monster::view::MonsterView;

/// How many of the past runs are listed.
const RECENT: usize = 5;

fn plain(text: String) -> PanelLine {
    PanelLine::Text(Tone::Plain, text)
}

fn move_names(monster: &MonsterView) -> String {
    list(monster.moves.iter().map(|it| &it.name), "and")
}

impl ClimbView {
    pub(in super::super) fn panel(&self) -> Vec<PanelLine> {
        let gauges = self.team.iter().map(MonsterView::gauge);
        match (self.scene, &self.fight, &self.breeding) {
            (_, Some(fight), _) => fight.panel(&self.team),
            (_, _, Some(breeding)) => self.nest(breeding).into_iter().map(plain).collect(),
            (SceneView::Tier | SceneView::End, ..) => {
                self.record_lines().into_iter().map(plain).collect()
            }
            (SceneView::Founder, ..) => vec![PanelLine::Text(Tone::Note, self.warden.briefing())],
            (SceneView::Path, ..) => {
                let legend = self.stretch.taken.is_empty().then(|| LEGEND.to_owned());
                let map = self.stretch.rows().into_iter().chain(legend).map(plain);
                [PanelLine::Text(Tone::Heading, self.whereabouts())]
                    .into_iter()
                    .chain(map)
                    .chain(gauges)
                    .collect()
            }
            _ => gauges.collect(),
        }
    }

    fn whereabouts(&self) -> String {
        let (stretch, relics) = (&self.stretch, count(self.relics.len() as u64, "relic"));
        let (floor, floors, coins) =
            (stretch.taken.len(), stretch.map.len(), count(self.coins, "coin"));
        format!("{}, floor {floor} of {floors}. {coins}, {relics}.", stretch.name)
    }

    /// What the open question about a child turns on.
    fn nest(&self, breeding: &BreedingView) -> Vec<String> {
        let Some(egg) = &breeding.egg else {
            let line = |role: &str, one: &MonsterView| {
                let traits = one.traits.iter().map(|it| format!(", {}", it.name));
                let (elements, traits) = (one.elements(), String::from_iter(traits));
                format!(
                    "{role}{}, {elements} {}{traits}: {}.",
                    one.name,
                    one.species.name,
                    move_names(one)
                )
            };
            let children = breeding.children.iter().map(|one| line("Hatched: ", one));
            return self.team.iter().map(|one| line("", one)).chain(children).collect();
        };
        match (egg.has_traits, egg.has_tree) {
            (false, _) => egg.blends.iter().chain(&egg.pool).map(explained).collect(),
            (true, false) => {
                let moves = egg.parents.iter().flat_map(|&slot| &self.team[slot].moves);
                let names: IndexSet<String> =
                    moves.map(|it| format!("{} ({})", it.name, it.kind.id())).collect();
                vec![format!("Next, it inherits one of {}.", list(names, "or"))]
            }
            (true, true) => {
                vec![format!(
                    "A {} has {} of its own.",
                    egg.child.species.name,
                    move_names(&egg.child)
                )]
            }
        }
    }

    fn record_lines(&self) -> Vec<String> {
        let figures = Some(self.records.describe()).filter(|it| !it.is_empty());
        let runs = self.past_runs.iter().rev().take(RECENT).map(|run| {
            format!(
                "  {}, {}{}",
                run.summary,
                count(run.score, "point"),
                if run.coached { ", coached" } else { "" }
            )
        });
        figures.map(|figures| format!("Records: {figures}.")).into_iter().chain(runs).collect()
    }

    pub(in super::super) fn status(&self) -> String {
        let mut lines =
            vec![format!("Tier {}. {} Score {}.", self.tier, self.whereabouts(), self.score)];
        lines.extend(self.hardships.iter().map(|it| format!("Hardship: {}. {}", it.name, it.text)));
        for monster in &self.team {
            lines.extend(briefing::roster(std::slice::from_ref(monster), &[]));
            lines.extend(monster.moves.iter().map(|it| format!("  {}: {}.", it.name, it.detail)));
        }
        let (foes, relics) =
            self.fight.as_ref().map_or((&[][..], &[][..]), |it| (&it.foes, &it.foe_relics));
        lines.extend(briefing::roster(&[], foes));
        lines.extend(briefing::relic_lines(&self.relics, relics));
        lines.extend(briefing::bag_line(&self.bag));
        match &self.end {
            Some(end) => lines.extend(self.record_lines().into_iter().chain([end.share.clone()])),
            None if self.fight.is_some() => {}
            None => lines.extend(
                [self.warden.briefing()]
                    .into_iter()
                    .chain(self.stretch.rows())
                    .chain([LEGEND.into()]),
            ),
        }
        lines.join("\n")
    }
}
