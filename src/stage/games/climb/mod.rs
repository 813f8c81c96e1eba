//! The climb.

mod comparison;
mod ending;
mod nest;
mod path;
mod wares;

use super::monsters::{self, fighter, known_of, relics, roster, terms, theme};
use super::{Staged, battle, props};
use crate::engine::event::Tone;
use crate::engine::text::list;
use crate::games::ranch::battle::Ending;
use crate::games::ranch::climb::view::{SceneView, WardenView};
use crate::games::ranch::climb::{ClimbFact, ClimbView};
use crate::games::ranch::rules::Bout;
use crate::games::ranch::view::MonsterView;
use crate::stage::beat::{Cue, Words};
use crate::stage::director::ToKeep;
use crate::stage::parts::{Card, Chip, ChipKind, Entry, Heading, Section, Stat, Theme, Unit};
use crate::stage::scene::{Backdrop, Camp, Cards, Scene, SceneKind, Setting};
use crate::stage::script::Script;

/// Who waits at the top, with what, and how they fight.
fn warning(warden: &WardenView) -> Entry {
    let team = warden.team.iter().map(|one| format!("Lv {} {}", one.level, one.elements()));
    let plan = warden.plan.as_ref().map(|[name, idea]| format!(" {name}: {idea}"));
    let meaning = format!("Has {}.{}", list(team, "and"), plan.unwrap_or_default());
    Chip { origin: Some("warden"), ..Chip::new(ChipKind::Plan, "", &warden.name, meaning) }.into()
}

impl ClimbView {
    fn backdrop(&self) -> Backdrop {
        Backdrop::new(&self.stretch.id, Setting::Mountain, theme(self.stretch.element))
    }

    fn camp(&self) -> Camp {
        let story = self.event.as_ref().map(|event| {
            Card::new(&event.name, Theme::Air, vec![Entry::toned(Tone::Story, &event.text)])
        });
        let team = self.team.iter().filter(|_| story.is_none());
        let figures =
            team.map(|one| Card::pictured("", monsters::picture(one), Vec::new())).collect();
        let prop = match self.scene {
            SceneView::Rest => Some(props::CAMPFIRE.picture()),
            SceneView::Event => Some(props::landmark(self.backdrop().theme).picture()),
            _ => None,
        };
        Camp { figures, prop, story, stats: Vec::new() }
    }

    fn member(&self, id: &str) -> Option<&MonsterView> {
        let children = self.breeding.iter().flat_map(|breeding| &breeding.children);
        self.team.iter().chain(children).find(|one| one.id == id)
    }
}

impl Staged for ClimbView {
    fn heading(&self) -> Heading {
        let which = self.day.map_or(format!("tier {}", self.tier), |day| format!("daily {day}"));
        let stretch = &self.stretch;
        let mut stats = match self.scene {
            SceneView::Tier => Vec::new(),
            SceneView::Founder | SceneView::End => vec![Stat::label(which)],
            _ => vec![
                Stat::label(which),
                Stat::Label { text: stretch.name.clone(), theme: theme(stretch.element) },
                Stat::steps("floor", stretch.taken.len(), stretch.map.len()),
                Stat::Count { unit: Unit::Coins, value: self.coins },
                Stat::Count { unit: Unit::Relics, value: self.relics.len() as u32 },
            ],
        };
        let watching = || Stat::Label { text: "watching".into(), theme: Theme::Light };
        stats.extend(self.friends_answer.is_some().then(watching));
        Heading { game: "The Climb", theme: Theme::Light, stats }
    }

    fn scene(&self) -> Scene {
        if let Some(fight) = &self.fight {
            return Scene::arena(self.backdrop(), battle::arena(&self.team, fight));
        }
        let of = |kind: SceneKind| Scene::new(self.backdrop(), comparison::as_watched(kind, self));
        let with_team =
            |kind: SceneKind| Scene { party: self.team.iter().map(fighter).collect(), ..of(kind) };
        let warned = |scene: Scene| Scene { notes: vec![warning(&self.warden)], ..scene };
        match (self.scene, self.taking.and_then(|place| self.cards.get(place))) {
            (_, Some(taken)) => {
                with_team(SceneKind::Cards(Cards::sheet(wares::taken(taken, self))))
            }
            (SceneView::Tier, _) => of(SceneKind::Moment(ending::records(self))),
            (SceneView::End, _) => Scene {
                is_over: self.friends_answer.is_none(),
                ..of(SceneKind::Moment(ending::summit(self)))
            },
            (SceneView::Founder, _) => warned(of(SceneKind::Cards(wares::offers(self)))),
            (SceneView::Reward | SceneView::Pedlar, _) => {
                with_team(SceneKind::Cards(wares::offers(self)))
            }
            (SceneView::Breeding, _) => warned(of(nest::kind(self))),
            (SceneView::Path, _) if !self.is_aside => {
                warned(with_team(SceneKind::Map(Box::new(path::map(self)))))
            }
            _ => with_team(SceneKind::Camp(Box::new(self.camp()))),
        }
    }

    fn details(&self) -> Vec<Section> {
        let mut sections = battle::details(&self.team, self.fight.as_ref(), &self.bag);
        let (warden, is_between_fights) = (&self.warden, self.fight.is_none());
        let above = terms(warden.plan.iter().map(monsters::plan)).into_iter();
        let above =
            above.chain(warden.team.iter().flat_map(known_of)).chain(relics(&warden.relics));
        let hardships =
            self.hardships.iter().map(|it| Chip::new(ChipKind::Plan, &it.id, &it.name, &it.text));
        sections.extend(Section::all([
            ("Relics", if is_between_fights { relics(&self.relics) } else { Vec::new() }),
            ("Hatched", roster(self.breeding.iter().flat_map(|breeding| &breeding.children))),
            (&warden.name, above.filter(|_| self.end.is_none()).collect()),
            ("Hardships", terms(hardships)),
            ("Score", ending::score(self)),
            ("Records", Vec::from_iter(ending::figures(self))),
        ]));
        sections
    }
}

pub fn direct(
    script: &mut Script,
    fact: &ClimbFact,
    words: Words,
    [before, after]: [&ClimbView; 2],
) {
    match fact {
        ClimbFact::Battle(report) => battle::direct(script, report, words),
        ClimbFact::Result { outcome, bout, .. } => {
            let is_big = *outcome == Ending::Lost || *bout == Bout::Warden;
            script.end_fight(words, battle::verdict(*outcome), is_big);
        }
        ClimbFact::Evolution { monster: id, .. } => match before.member(id).zip(after.member(id)) {
            Some((former, monster)) => monsters::reveal(script, words, Some(former), monster),
            None => script.say(words),
        },
        ClimbFact::Hatch { monster: id, .. } => match after.member(id) {
            Some(monster) => monsters::reveal(script, words, None, monster),
            None => script.say(words),
        },
        ClimbFact::Stretch { .. } => {
            script.move_on();
            script.say(words.passing());
        }
        ClimbFact::RunEnd { outcome, .. } => {
            let end = after.end.as_ref().filter(|_| !after.is_practice);
            script.to_keep.extend(end.map(|end| ToKeep::result(&end.share)));
            script.move_on();
            script.beat(None, (*outcome == Ending::Won).then_some(Cue::Triumph));
        }
        // The scene and the heading say the same.
        ClimbFact::Floor { .. } | ClimbFact::Fight { .. } | ClimbFact::Bloodline => {
            script.say(words.passing());
        }
        // Its card has the story.
        ClimbFact::Event { .. } => {}
        ClimbFact::TeamLevel { .. } => script.cue(words.passing(), Cue::LevelUp),
        ClimbFact::Recruit { .. }
        | ClimbFact::Trait { .. }
        | ClimbFact::Relic { .. }
        | ClimbFact::Find { .. } => {
            script.cue(words, Cue::Gain);
        }
        ClimbFact::Run { .. } => script.say(words.passing()),
        ClimbFact::Learn { .. } => script.say(words.joined()),
        ClimbFact::RelicLost { .. }
        | ClimbFact::Coins { .. }
        | ClimbFact::Sleep { .. }
        | ClimbFact::Outcome { .. }
        | ClimbFact::Story
        | ClimbFact::Note => script.say(words),
    }
}
