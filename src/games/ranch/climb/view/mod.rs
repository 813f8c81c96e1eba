//! All that the player sees of a run.

mod cards;
mod family;
mod map;

use serde::Serialize;

pub use self::cards::Card;
pub use self::family::{BreedingView, ChildView, EndView};
pub use self::map::{NodeView, StretchView, WardenView};
pub use super::offers::OfferKind;
use super::{Aside, Climb, ClimbPhase, wording};
use crate::engine::day::Day;
use crate::engine::ledger::runs::PastRun;
use crate::engine::records::Records;
use crate::engine::section::Id;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::FightMark;
use crate::games::ranch::battle::Keeper;
use crate::games::ranch::battle::briefing::{self, ItemView, RelicView};
use crate::games::ranch::battle::view::FightView;
use crate::games::ranch::monster::view::MonsterView;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SceneView {
    Tier,
    Founder,
    Path,
    Fight,
    Reward,
    Rest,
    Pedlar,
    Event,
    Breeding,
    End,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ClimbView {
    pub scene: SceneView,
    /// None in the daily climb.
    pub mountain: Option<u32>,
    pub day: Option<Day>,
    pub tier: usize,
    pub hardships: Vec<Passage>,
    pub is_scored: bool,
    pub is_modded: bool,
    pub score: u32,
    /// Of the fights that the coach has marked, in order.
    pub marks: Vec<FightMark>,
    pub accuracy: Option<u64>,
    #[serde(skip)]
    pub is_practice: bool,
    /// In a friend's run that is being watched, the option that they took. It is empty at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friends_answer: Option<String>,
    pub stretch: StretchView,
    pub warden: WardenView,
    /// The leader comes first.
    pub team: Vec<MonsterView>,
    pub bag: Vec<ItemView>,
    pub coins: u32,
    pub relics: Vec<RelicView>,
    pub fight: Option<FightView>,
    /// The founders, the rewards or the pedlar's wares, in the order of the menu.
    pub cards: Vec<Card>,
    /// The place in `cards` of the one that room is being made for.
    #[serde(skip)]
    pub taking: Option<usize>,
    /// The team is being put in order.
    #[serde(skip)]
    pub is_aside: bool,
    pub event: Option<Passage>,
    pub breeding: Option<BreedingView>,
    pub end: Option<EndView>,
    pub records: Records,
    /// Oldest first.
    pub past_runs: Vec<PastRun>,
}

/// A hardship or an event.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Passage {
    pub id: Id,
    pub name: String,
    pub text: String,
}

impl ClimbView {
    pub(super) fn new(climb: &Climb, rules: &RanchRules) -> Self {
        let (team, fight) = match &climb.battle {
            Some(battle) => {
                let (team, fight) =
                    battle.view(climb.foes_keeper(climb.bout(battle), rules), climb, rules);
                (team, Some(fight))
            }
            None => (
                climb
                    .team()
                    .into_iter()
                    .map(|(id, it)| MonsterView::new(id.tag(), it, rules))
                    .collect(),
                None,
            ),
        };
        let (mut event, mut breeding): (Option<Passage>, Option<BreedingView>) = (None, None);
        let scene = match &climb.phase {
            ClimbPhase::Tier => SceneView::Tier,
            ClimbPhase::Founder => SceneView::Founder,
            ClimbPhase::Battle(_) if fight.is_some() => SceneView::Fight,
            ClimbPhase::Path | ClimbPhase::Battle(_) => SceneView::Path,
            ClimbPhase::Reward => SceneView::Reward,
            ClimbPhase::Rest => SceneView::Rest,
            ClimbPhase::Pedlar => SceneView::Pedlar,
            ClimbPhase::Event(id) => {
                let written = &rules.climb().events[id];
                event = Some(Passage {
                    id: id.clone(),
                    name: written.name.clone(),
                    text: written.text.clone(),
                });
                SceneView::Event
            }
            ClimbPhase::Breeding(brood) => {
                breeding = Some(BreedingView::new(climb, brood, rules));
                SceneView::Breeding
            }
            ClimbPhase::End { .. } => SceneView::End,
        };
        let hardships = rules.climb().tiers.iter().take(climb.tier).map(|(id, tier)| Passage {
            id: id.clone(),
            name: tier.name.clone(),
            text: wording::hardship(tier, rules),
        });
        Self {
            scene,
            mountain: climb.day.is_none().then_some(climb.mountain),
            day: climb.day,
            tier: climb.tier,
            hardships: hardships.collect(),
            is_scored: climb.marks.is_scored(),
            is_modded: climb.marks.modded,
            score: climb.score(rules),
            marks: climb.fight_marks(),
            accuracy: climb.accuracy(),
            is_practice: climb.is_practice,
            friends_answer: None,
            stretch: StretchView::new(climb, rules),
            warden: climb.warden_view(rules),
            team,
            bag: briefing::bag(climb, rules),
            coins: climb.coins,
            relics: briefing::relics(&climb.relics, rules),
            fight,
            cards: climb.cards(rules),
            taking: if let Some(Aside::Room(ware)) = climb.aside { Some(ware) } else { None },
            is_aside: climb.aside.is_some(),
            event,
            breeding,
            end: climb.outcome().map(|is_won| EndView::new(climb, is_won, rules)),
            records: climb.totals.figures.clone(),
            past_runs: climb.totals.past_runs.clone(),
        }
    }
}
