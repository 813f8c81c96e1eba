//! A daily climb beside a friend's.

use super::path;
use crate::engine::event::Tone;
use crate::engine::text::count;
use crate::games::ranch::climb::ClimbView;
use crate::games::ranch::climb::comparison::ComparisonView;
use crate::games::ranch::climb::proof::{LegView, RunView};
use crate::stage::games::Staged;
use crate::stage::games::monsters::{portrait, theme};
use crate::stage::parts::{Card, Entry, Heading, Section, Stat, Theme};
use crate::stage::scene::{Backdrop, Cards, Scene, SceneKind, Setting};
use crate::stage::versus::{Rival, Stride};

impl ComparisonView {
    /// A stretch that either has reached, from 0.
    fn leg(&self, stretch: usize) -> &LegView {
        self.you.stretches.get(stretch).unwrap_or_else(|| &self.friend.stretches[stretch])
    }

    fn versus(&self, stretch: usize) -> Vec<Entry> {
        let rival = |name, run: &RunView, other: &RunView| {
            let (mut team, mut strides) = (Vec::new(), Vec::new());
            if let Some(leg) = run.stretches.get(stretch) {
                team.extend(leg.team.iter().map(|it| (it.name.clone(), portrait(it))));
                let floors = leg.floors.iter();
                strides
                    .extend(floors.map(|it| Stride::new(path::kind(it.stop), it.health, &it.took)));
            }
            let result = count(run.score, "point") + &run.marks.words();
            Rival { name, result, is_ahead: run.score > other.score, team, strides }
        };
        let rivals =
            [rival("You", &self.you, &self.friend), rival("Friend", &self.friend, &self.you)];
        vec![Entry::Versus { rivals: rivals.into() }]
    }
}

impl Staged for ComparisonView {
    fn heading(&self) -> Heading {
        let mut stats = vec![Stat::label(format!("daily {}", self.day))];
        let of = self.stretches();
        stats.extend((of > 1).then(|| Stat::steps("stretch", self.stretch, of)));
        Heading { game: "The Climb", theme: Theme::Light, stats }
    }

    fn scene(&self) -> Scene {
        let LegView { id, name, element, .. } = self.leg(self.stretch - 1);
        let card = Card::new(name, theme(*element), self.versus(self.stretch - 1));
        let card = Card { sort: "health after each floor".into(), ..card };
        let backdrop = Backdrop::new(id, Setting::Mountain, theme(*element));
        let unkept =
            || Entry::toned(Tone::Note, "Your own answers cannot be replayed under these rules.");
        let notes = Vec::from_iter(self.you.stretches.is_empty().then(unkept));
        Scene { notes, ..Scene::new(backdrop, SceneKind::Cards(Cards::sheet(card))) }
    }

    fn details(&self) -> Vec<Section> {
        let section = |at| Section { title: self.leg(at).name.clone(), entries: self.versus(at) };
        (0..self.stretches()).map(section).collect()
    }
}

/// Brings forward the card, the way or the child that a friend chose.
pub fn as_watched(mut kind: SceneKind, view: &ClimbView) -> SceneKind {
    let Some(answer) = &view.friends_answer else { return kind };
    let is_chosen = |card: &Card| card.is_for(Some(answer));
    match &mut kind {
        SceneKind::Cards(Cards { cards, open, .. }) => {
            if let Some(chosen) = cards.iter().position(is_chosen) {
                (cards[chosen].sort, *open) = ("their choice".into(), Some(chosen));
            }
        }
        SceneKind::Map(map) => {
            map.cards.retain(is_chosen);
            for stop in map.floors.iter_mut().flat_map(|floor| &mut floor.stops) {
                stop.option.take_if(|option| option != answer);
            }
        }
        SceneKind::Family(family) => {
            let chosen = family.children.iter().position(|kin| is_chosen(&kin.card));
            chosen.into_iter().for_each(|chosen| family.children.swap(0, chosen));
        }
        _ => {}
    }
    kind
}
