//! The regions, and a trip's path.

use crate::engine::event::Tone;
use crate::engine::text::capitalised;
use crate::games::ranch::view::{self, RegionView, StopView, TripView};
use crate::stage::games::monsters::{self, terms, theme};
use crate::stage::games::props;
use crate::stage::parts::{Card, Chip, Entry, Theme};
use crate::stage::scene::{Cards, Floor, Map, Stop, StopKind};

pub fn regions(regions: &[RegionView]) -> Cards {
    let cards = regions.iter().map(|region| {
        let state = match region {
            RegionView { is_rematch: true, .. } => "rematch",
            RegionView { is_beaten: true, .. } => "beaten",
            RegionView { is_open: true, .. } => "open",
            _ => "locked",
        };
        let keeps_up =
            if region.keeps_up && state != "beaten" { ", who keeps up with you" } else { "" };
        let entries = vec![
            Entry::toned(Tone::Story, capitalised(&region.character) + "."),
            Entry::text(format!(
                "Warden: {}, level {}{keeps_up}.",
                region.warden, region.warden_level
            )),
        ];
        let picture =
            props::landmark(theme(region.element)).standing_for(format!("wardens/{}", region.id));
        let sort = format!("{} {}-{}, {state}", region.element, region.levels[0], region.levels[1]);
        Card { sort, ..Card::pictured(&region.name, picture, entries) }.for_option(&region.id)
    });
    Cards::collection("The regions", String::new(), cards.collect())
}

fn kind(stop: &StopView) -> StopKind {
    match stop.kind {
        view::StopKind::Fight => StopKind::Fight,
        view::StopKind::Pack => StopKind::Pack,
        view::StopKind::Rare => StopKind::Rare,
        view::StopKind::Rest => StopKind::Rest,
        view::StopKind::Find => StopKind::Find,
        view::StopKind::Event => StopKind::Event,
        view::StopKind::Warden => StopKind::Warden,
    }
}

fn card(stop: &StopView) -> Card {
    let entries = [
        vec![Entry::text(capitalised(&stop.detail) + ".")],
        terms(stop.traits.iter().map(monsters::a_trait)),
    ];
    let mut picture =
        stop.foe.as_ref().map_or_else(|| props::at_stop(kind(stop)), monsters::portrait);
    picture.is_rare = stop.kind == view::StopKind::Rare;
    Card::pictured(&stop.label, picture, entries.concat()).for_option(stop.id)
}

pub fn map(trip: &TripView) -> Map {
    let here = trip.taken.len();
    let floors = trip.path.iter().enumerate().map(|(step, fork)| {
        let fog = Stop {
            pays: None,
            kind: StopKind::Unknown,
            level: None,
            elements: Vec::new(),
            next: trip.path.get(step + 1).iter().flat_map(|next| 0..next.len().max(1)).collect(),
            is_in_reach: step >= here,
            option: None,
        };
        let stops = fork.iter().map(|stop| Stop {
            pays: None,
            kind: kind(stop),
            level: stop.level,
            elements: stop.foe.iter().map(|foe| theme(foe.element)).collect(),
            option: (step == here).then(|| stop.id.into()),
            ..fog.clone()
        });
        let stops = if fork.is_empty() { vec![fog.clone()] } else { stops.collect() };
        Floor { level: None, stops }
    });
    let cards = trip.path.get(here).into_iter().flatten().map(card).collect();
    let has_warden = trip.path.iter().flatten().any(|stop| stop.kind == view::StopKind::Warden);
    let summit = has_warden.then(|| {
        let picture = props::NOBODY.standing_for(format!("wardens/{}", trip.region.id));
        Card {
            theme: Theme::Danger,
            ..Card::pictured(capitalised(&trip.region.warden), picture, Vec::new())
        }
    });
    Map { floors: floors.collect(), taken: trip.taken.clone(), summit, cards }
}

/// What holds for the whole trip.
pub fn notes(trip: &TripView) -> Vec<Entry> {
    let keeps_up = trip.keeps_up().then_some("The warden keeps up with your levels.".into());
    let ground = [Some(capitalised(&trip.region.character) + "."), keeps_up, trip.stake()];
    let ground = Entry::toned(Tone::Note, Vec::from_iter(ground.into_iter().flatten()).join(" "));
    let plan = trip.plan.iter().map(|plan| Chip {
        origin: Some("the warden's plan"),
        ..monsters::plan(&[plan.name.clone(), plan.idea.clone()])
    });
    [vec![ground], terms(plan)].concat()
}
