//! The ranch's campaign.

mod books;
mod trail;

use super::monsters::{self, fighter, terms};
use super::{Staged, battle, props};
use crate::engine::event::Tone;
use crate::engine::text::count;
use crate::games::ranch::battle::{Encounter, Ending};
use crate::games::ranch::campaign::CampaignFact;
use crate::games::ranch::view::{Focus, MonsterView, RanchView, SpeciesView};
use crate::stage::beat::{Cue, Words};
use crate::stage::parts::{Card, Entry, Heading, Section, Stat, Theme, Unit};
use crate::stage::scene::{Backdrop, Camp, Cards, Moment, Scene, SceneKind, Setting};
use crate::stage::script::Script;

fn starter(species: &SpeciesView) -> Card {
    let ability = terms(species.ability.iter().map(monsters::ability));
    let card = Card::pictured(&species.name, monsters::portrait(species), ability);
    Card { flavour: species.description.clone(), sort: species.element.to_string(), ..card }
        .for_option(&species.id)
}

impl RanchView {
    fn backdrop(&self) -> Backdrop {
        match self.trip.as_ref().map(|trip| &trip.region) {
            Some(region) => {
                Backdrop::new(&region.id, Setting::Wilds, monsters::theme(region.element))
            }
            None => Backdrop::new("ranch", Setting::Yard, Theme::Earth),
        }
    }

    fn goal(&self) -> Entry {
        Entry::toned(Tone::Heading, format!("Goal: {}", self.goal.text))
    }

    fn standing(&self) -> Vec<Stat> {
        let eggs = self.nest.iter().map(|egg| {
            let due = if egg.wins_left == 0 { "ready".into() } else { count(egg.wins_left, "win") };
            Stat::Label {
                text: format!("{} egg: {due}", egg.element),
                theme: monsters::theme(egg.element),
            }
        });
        let wardens = match self.rematches > 0 && self.wardens_beaten == self.wardens {
            true => Stat::steps("rematches", self.rematches_won, self.rematches),
            false => Stat::steps("wardens", self.wardens_beaten, self.wardens),
        };
        eggs.chain([wardens]).collect()
    }

    fn yard(&self) -> Camp {
        let team = self.team.iter().map(|one| Card {
            sort: format!("level {} {}", one.level, one.species.name),
            ..Card::pictured(&one.name, monsters::picture(one), Vec::new())
        });
        let vacancy = self.has_vacancy.then(|| Card {
            sort: "see the stable".into(),
            ..Card::new("An empty place", Theme::Light, Vec::new())
        });
        let figures = team.chain(vacancy).collect();
        Camp { figures, prop: Some(props::BARN.picture()), story: None, stats: self.standing() }
    }
}

impl Staged for RanchView {
    fn heading(&self) -> Heading {
        let keeper = &self.keeper;
        let way =
            self.trip.iter().map(|it| Stat::steps(&it.region.name, it.taken.len(), it.path.len()));
        let span = (keeper.level_at, keeper.next_level_at);
        let own = [
            Stat::level(format!("keeper {}", keeper.level), keeper.experience, span),
            Stat::Count { unit: Unit::Health, value: keeper.health },
        ];
        let has_begun = !matches!(self.focus, Focus::Opening | Focus::Starters { .. });
        let stats = way.chain(own).filter(|_| has_begun).collect();
        Heading { game: "The Ranch", theme: Theme::Earth, stats }
    }

    fn scene(&self) -> Scene {
        let of = |kind: SceneKind| Scene::new(self.backdrop(), kind);
        let cards = |cards: Cards| of(SceneKind::Cards(cards));
        let camp = |camp: Camp| of(SceneKind::Camp(Box::new(camp)));
        let party = || self.team.iter().map(fighter).collect();
        match &self.focus {
            Focus::Opening => {
                let moment =
                    Moment::new("Ranch", props::BARN.standing_for("props/egg".into()), Vec::new());
                of(SceneKind::Moment(Moment { theme: Theme::Earth, ..moment }))
            }
            Focus::Starters { starters } => {
                camp(Camp { figures: starters.iter().map(starter).collect(), ..Camp::default() })
            }
            Focus::Home => Scene { notes: vec![self.goal()], ..camp(self.yard()) },
            Focus::Regions { regions } => {
                Scene { notes: vec![self.goal()], ..cards(trail::regions(regions)) }
            }
            Focus::List { listed, page, pages, total, filter } => {
                let filter = filter.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
                let page = (*pages > 1).then(|| format!(", page {page} of {pages}"));
                let caption = format!("{total} in all{filter}{}", page.unwrap_or_default());
                cards(books::stable(listed, &self.team, caption))
            }
            Focus::Sheet { monster } => cards(Cards::sheet(monsters::sheet(monster))),
            Focus::Spotlight { monster, new_move, futures } => {
                let (notes, shown) = books::spotlight(monster, new_move.as_ref(), futures);
                Scene { notes, ..cards(shown) }
            }
            Focus::Family { tree, depth } => of(SceneKind::Family(books::family(tree, *depth))),
            Focus::Egg { egg } => of(SceneKind::Family(books::egg(egg, &[]))),
            Focus::Heritage { egg, sets } => of(SceneKind::Family(books::egg(egg, sets))),
            Focus::Traits { known, open, page, pages } => {
                let caption = (*pages > 1).then(|| format!("page {page} of {pages}"));
                cards(books::traits(known, open.as_ref(), caption.unwrap_or_default()))
            }
            Focus::Bestiary { seen, kept, types, shelves } => {
                cards(books::bestiary(shelves, format!("{seen} seen and {kept} kept, of {types}")))
            }
            Focus::Shelf { element, known, open, unmet } => {
                cards(books::shelf(*element, known, open.as_ref(), unmet))
            }
            Focus::Trail => match &self.trip {
                Some(trip) => {
                    let map = of(SceneKind::Map(Box::new(trail::map(trip))));
                    Scene { notes: trail::notes(trip), party: party(), ..map }
                }
                None => camp(self.yard()),
            },
            Focus::Event { name, story } => {
                let story = Card::new(name, Theme::Air, vec![Entry::toned(Tone::Story, story)]);
                let prop = Some(props::landmark(self.backdrop().theme).picture());
                Scene {
                    party: party(),
                    ..camp(Camp { story: Some(story), prop, ..Camp::default() })
                }
            }
            Focus::Fight { fight } => {
                Scene::arena(self.backdrop(), battle::arena(&self.team, fight))
            }
            Focus::Ending { champion, story } => {
                let tally = format!("{} fights, {} generations", self.fights, champion.generation);
                let mut scene = monsters::moment(
                    "The End",
                    champion,
                    vec![Entry::text(tally)],
                    self.backdrop(),
                );
                if let SceneKind::Moment(moment) = &mut scene.kind {
                    let story = story.iter().map(|line| Entry::toned(Tone::Story, line));
                    moment.sections = Section::all([("The bloodline", story.collect())]);
                }
                scene
            }
        }
    }

    fn details(&self) -> Vec<Section> {
        let fight = if let Focus::Fight { fight } = &self.focus { Some(&**fight) } else { None };
        let keeper = &self.keeper;
        let health =
            format!("{} has {} of {} health.", keeper.name, keeper.health, keeper.max_health);
        let wardens = format!("{} of {} wardens beaten.", self.wardens_beaten, self.wardens);
        let own = [self.goal(), Entry::text(health), Entry::text(wardens)];
        let trip = self.trip.iter().flat_map(trail::notes);
        let own = Section::all([("The keeper", own.into_iter().chain(trip).collect())]);
        [battle::details(&self.team, fight, &self.bag), own].concat()
    }
}

pub fn direct(
    script: &mut Script,
    fact: &CampaignFact,
    words: Words,
    [before, after]: [&RanchView; 2],
) {
    let member = |view: &'_ RanchView, id: &str| -> Option<MonsterView> {
        let spotlit = match &view.focus {
            Focus::Spotlight { monster, .. } => Some(&**monster),
            _ => None,
        };
        view.team.iter().chain(spotlit).find(|one| one.id == id).cloned()
    };
    match fact {
        CampaignFact::Battle(report) => battle::direct(script, report, words),
        CampaignFact::Result { outcome, encounter, .. } => {
            let is_big =
                *encounter == Encounter::Warden || matches!(outcome, Ending::Caught | Ending::Lost);
            script.end_fight(words, battle::verdict(*outcome), is_big);
        }
        CampaignFact::Evolution { monster: id, .. } => {
            match member(before, id).zip(member(after, id)) {
                Some((former, monster)) => monsters::reveal(script, words, Some(&former), &monster),
                None => script.say(words),
            }
        }
        CampaignFact::Hatch { monster: id, .. } => match member(after, id) {
            Some(monster) => monsters::reveal(script, words, None, &monster),
            None => script.say(words),
        },
        CampaignFact::Home | CampaignFact::Closing { .. } => {
            script.move_on();
            script.say(words);
        }
        CampaignFact::Ending { .. } => {
            script.move_on();
            script.cue(words, Cue::Triumph);
        }
        CampaignFact::Fight { .. } => script.say(words.passing()),
        CampaignFact::LevelUp { .. } | CampaignFact::KeeperLevel { .. } => {
            script.cue(words, Cue::LevelUp)
        }
        CampaignFact::Find { .. } | CampaignFact::Surprise { .. } => script.cue(words, Cue::Gain),
        CampaignFact::Tip { .. }
        | CampaignFact::Starter { .. }
        | CampaignFact::Supplies { .. }
        | CampaignFact::Team { .. }
        | CampaignFact::Ready { .. }
        | CampaignFact::Release { .. }
        | CampaignFact::Egg { .. }
        | CampaignFact::Drill { .. }
        | CampaignFact::Trip { .. }
        | CampaignFact::Fortune { .. }
        | CampaignFact::Catch { .. }
        | CampaignFact::Learn { .. }
        | CampaignFact::Defeat { .. }
        | CampaignFact::WardenBeaten { .. }
        | CampaignFact::Rematch { .. }
        | CampaignFact::RematchWon { .. }
        | CampaignFact::Terrain
        | CampaignFact::Story => script.say(words),
    }
}
