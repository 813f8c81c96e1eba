//! What the player sees of a campaign: enough to draw every prompt from.
//!
//! A monster's `id`, a type's `id`, a region's and a stop's are also the ids of their choices, so a
//! screen can show whichever is highlighted.

mod lore;
mod shelf;
mod trail;

use serde::Serialize;

pub use self::lore::LoreView;
pub use self::shelf::ShelfView;
pub use self::trail::{RegionView, StopKind, StopView, TripView};
use super::{Campaign, CampaignPhase, Goal, Question, narration};
use crate::engine::section::Id;
use crate::games::ranch::battle::briefing::{self, ItemView};
pub use crate::games::ranch::battle::view::FightView;
use crate::games::ranch::monster::heredity::heritage_id;
pub use crate::games::ranch::monster::view::{
    EggPreview, EvolutionView, KinView, MonsterView, MoveView, SpeciesView,
};
pub use crate::games::ranch::monster::{Origin, PassiveView};
use crate::games::ranch::{Element, MonsterId, RanchRules};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RanchView {
    pub goal: Goal,
    pub keeper: KeeperView,
    /// The leader comes first. In a fight, each has its conditions.
    pub team: Vec<MonsterView>,
    pub team_places: usize,
    /// The team has an empty place, and the stable has someone to fill it.
    pub has_vacancy: bool,
    pub bag: Vec<ItemView>,
    pub nest: Vec<EggView>,
    /// How many monsters there are, without the eggs.
    pub monsters: usize,
    pub wardens_beaten: usize,
    pub wardens: usize,
    /// How many wardens return after the ending, and how many of those are beaten.
    pub rematches: usize,
    pub rematches_won: usize,
    pub fights: u32,
    pub trip: Option<TripView>,
    /// What the open prompt is about.
    #[serde(flatten)]
    pub focus: Focus,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "scene", rename_all = "snake_case")]
pub enum Focus {
    /// The keeper's name is asked.
    Opening,
    Starters {
        starters: Vec<SpeciesView>,
    },
    Home,
    Regions {
        regions: Vec<RegionView>,
    },
    /// One page of the stable. `page` is from 1, and `total` counts all that fit the filter.
    List {
        listed: Vec<MonsterView>,
        page: usize,
        pages: usize,
        total: usize,
        filter: Option<String>,
    },
    Sheet {
        monster: Box<MonsterView>,
    },
    /// A question about one monster that has come up by the way: its name, a lesson or a new move.
    Spotlight {
        monster: Box<MonsterView>,
        new_move: Option<MoveView>,
        /// At a lesson, what each association would make of it.
        futures: Vec<EvolutionView>,
    },
    /// A monster with its parents and grandparents. `depth` is how far up the tree it is.
    Family {
        tree: KinView,
        depth: usize,
    },
    Egg {
        egg: Box<EggPreview>,
    },
    /// The sets of traits that the egg can hold.
    Heritage {
        egg: Box<EggPreview>,
        sets: Vec<HeritageView>,
    },
    /// One page of the traits that are known, and the one that was chosen. `page` is from 1.
    Traits {
        known: Vec<LoreView>,
        open: Option<LoreView>,
        page: usize,
        pages: usize,
    },
    Bestiary {
        seen: usize,
        kept: usize,
        types: usize,
        shelves: Vec<ShelfView>,
    },
    /// The types of one element that have been seen, and the one that was chosen.
    Shelf {
        element: Element,
        known: Vec<SpeciesView>,
        open: Option<SpeciesView>,
        #[serde(skip)]
        unmet: Vec<Id>,
    },
    /// At a fork of `trip`.
    Trail,
    Event {
        name: String,
        story: String,
    },
    Fight {
        fight: Box<FightView>,
    },
    Ending {
        champion: Box<MonsterView>,
        #[serde(rename = "bloodline")]
        story: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HeritageView {
    pub id: String,
    pub traits: Vec<PassiveView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct KeeperView {
    pub name: String,
    pub level: u32,
    pub experience: u32,
    /// The experience at which this level began.
    pub level_at: u32,
    /// None at the highest level.
    pub next_level_at: Option<u32>,
    pub health: u32,
    pub max_health: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EggView {
    pub element: Element,
    pub secondary: Option<Element>,
    pub generation: u32,
    /// At 0, it hatches on coming home.
    pub wins_left: u32,
}

impl RanchView {
    pub(super) fn new(campaign: &Campaign, rules: &RanchRules) -> Self {
        let (keeper, growth) = (&campaign.keeper, &rules.growth);
        let warden = campaign.trip.as_ref().map(|trip| trip.region(rules).warden.name.as_str());
        let (team, fight) =
            campaign.battle.as_ref().map(|battle| battle.view(warden, campaign, rules)).unzip();
        let members = campaign.members().map(|(id, one)| MonsterView::new(id.tag(), one, rules));
        let team: Vec<MonsterView> = team.unwrap_or_else(|| members.collect());
        let nest = campaign.nest.iter().map(|egg| {
            let child = campaign.herd.monster(egg.monster);
            let (element, secondary) = (child.species_in(rules).element, child.secondary);
            EggView { element, secondary, generation: child.generation, wins_left: egg.wins_left }
        });
        Self {
            goal: campaign.goal(rules),
            keeper: KeeperView {
                name: campaign.name.clone(),
                level: keeper.level,
                experience: keeper.experience,
                level_at: growth.experience_for(keeper.level),
                next_level_at: (keeper.level < growth.top_level())
                    .then(|| growth.experience_for(keeper.level + 1)),
                health: keeper.health.left(),
                max_health: keeper.health.full(),
            },
            team,
            team_places: campaign.team_places(rules),
            has_vacancy: campaign.has_vacancy(rules),
            bag: briefing::bag(campaign, rules),
            nest: nest.collect(),
            monsters: campaign.herd.len() - campaign.nest.len(),
            wardens_beaten: campaign.beaten.len(),
            wardens: rules.regions.len(),
            rematches: rules.rematch_levels().len(),
            rematches_won: campaign.rematches.min(rules.rematch_levels().len()),
            fights: campaign.fights,
            trip: campaign.trip.as_ref().map(|trip| TripView::new(campaign, trip, rules)),
            focus: fight.map_or_else(
                || Focus::new(campaign, rules),
                |fight| Focus::Fight { fight: Box::new(fight) },
            ),
        }
    }
}

impl Focus {
    /// Outside a fight.
    fn new(campaign: &Campaign, rules: &RanchRules) -> Self {
        let sheet =
            |id: MonsterId| Box::new(MonsterView::new(id.tag(), campaign.herd.monster(id), rules));
        let species = |id: &Id| SpeciesView::new(id, rules);
        let egg = |parents: [MonsterId; 2]| {
            let traits = campaign.bequest(parents, rules);
            EggPreview::new(&campaign.herd, parents, &traits, rules).map(Box::new)
        };
        if let Some(question) = campaign.questions.first() {
            let new_move = if let Question::Ready(who, id) = question {
                Some(MoveView::new(id, campaign.herd.monster(*who), rules))
            } else {
                None
            };
            let futures = match question {
                Question::Lesson(id) => EvolutionView::all(campaign.herd.monster(*id), rules),
                _ => Vec::new(),
            };
            return Self::Spotlight { monster: sheet(question.monster()), new_move, futures };
        }
        match &campaign.phase {
            CampaignPhase::Name => Self::Opening,
            CampaignPhase::Starter => {
                Self::Starters { starters: rules.starters().into_iter().map(species).collect() }
            }
            CampaignPhase::Home => Self::Home,
            CampaignPhase::Regions => Self::Regions {
                regions: rules
                    .regions
                    .keys()
                    .map(|id| RegionView::new(campaign, id, rules))
                    .collect(),
            },
            CampaignPhase::List | CampaignPhase::Arrange | CampaignPhase::Search => {
                let (page, listing) = (campaign.page(rules), &campaign.listing);
                let filter = [
                    listing.element.map(|element| element.to_string()),
                    listing.search.as_ref().map(|part| format!("\"{part}\"")),
                ];
                Self::List {
                    listed: page.rows.iter().map(|(id, _)| *sheet(*id)).collect(),
                    page: page.number + 1,
                    pages: page.pages,
                    total: page.total,
                    filter: filter
                        .into_iter()
                        .flatten()
                        .reduce(|both, part| format!("{both}, {part}")),
                }
            }
            CampaignPhase::Sheet(id)
            | CampaignPhase::Swap(id)
            | CampaignPhase::Moves(id, _)
            | CampaignPhase::Release(id) => Self::Sheet { monster: sheet(*id) },
            CampaignPhase::Family(walk) => Self::Family {
                tree: KinView::new(&campaign.herd, walk[walk.len() - 1], 2, rules),
                depth: walk.len() - 1,
            },
            CampaignPhase::Egg(parents) => {
                egg(*parents).map_or(Self::Home, |egg| Self::Egg { egg })
            }
            CampaignPhase::Heritage(parents) => {
                let sets = campaign.herd.heritages(*parents, rules).into_iter().map(|set| {
                    let traits = set.iter().map(|held| PassiveView::of_trait(held, None, rules));
                    HeritageView { id: heritage_id(&set), traits: traits.collect() }
                });
                egg(*parents).map_or(Self::Home, |egg| Self::Heritage { egg, sets: sets.collect() })
            }
            CampaignPhase::Traits(page, open) => {
                let page = LoreView::page(campaign, *page, rules);
                let open = open.and_then(|row| page.rows.get(row)).cloned();
                Self::Traits { known: page.rows, open, page: page.number + 1, pages: page.pages }
            }
            CampaignPhase::Bestiary => Self::Bestiary {
                seen: campaign.bestiary.len(),
                kept: super::kept(&campaign.bestiary),
                types: rules.species.len(),
                shelves: Element::ALL
                    .map(|element| ShelfView::new(campaign, element, rules))
                    .into(),
            },
            CampaignPhase::Shelf(element, open) => {
                let all = rules.species.iter().filter(|(_, written)| written.element == *element);
                let (known, unmet): (Vec<Id>, Vec<Id>) = all
                    .map(|(id, _)| id.clone())
                    .partition(|id| campaign.bestiary.contains_key(id));
                Self::Shelf {
                    element: *element,
                    known: known.iter().map(species).collect(),
                    unmet,
                    open: open.as_ref().map(species),
                }
            }
            CampaignPhase::Ending(id) => Self::Ending {
                champion: sheet(*id),
                story: narration::bloodline(campaign, *id, rules),
            },
            CampaignPhase::Event(id) => Self::Event {
                name: rules.events[id].name.clone(),
                story: rules.events[id].text.clone(),
            },
            CampaignPhase::Fork | CampaignPhase::Leader | CampaignPhase::Battle(_) => Self::Trail,
        }
    }
}
