//! A stretch's map.

use crate::games::ranch::climb::view::NodeView;
use crate::games::ranch::climb::{self, ClimbView};
use crate::games::ranch::rules::Prize;
use crate::stage::games::monsters::{self, fighter, passives, terms, theme};
use crate::stage::games::props;
use crate::stage::parts::{Card, Chip, Entry, Fighter, Theme};
use crate::stage::scene::{Floor, Map, Pay, Stop, StopKind};

pub fn kind(stop: climb::Stop) -> StopKind {
    match stop {
        climb::Stop::Fight => StopKind::Fight,
        climb::Stop::Hard => StopKind::Hard,
        climb::Stop::Rest => StopKind::Rest,
        climb::Stop::Pedlar => StopKind::Pedlar,
        climb::Stop::Event => StopKind::Event,
        climb::Stop::Warden => StopKind::Warden,
    }
}

fn pay(prize: Prize) -> Pay {
    let (name, art) = match prize {
        Prize::Move => ("move", "marks/move"),
        Prize::Improvement => ("improve", "marks/improvement"),
        Prize::Trait | Prize::RareTrait => ("trait", "marks/trait"),
        Prize::Relic => ("relic", "marks/relic"),
        Prize::Recruit => ("recruit", "props/egg"),
    };
    Pay { name, art }
}

fn card(node: &NodeView) -> Option<Card> {
    let way = node.way.as_ref()?;
    // What is at stake comes before who is there, and that before any passive.
    let stakes =
        way.terms.iter().map(Entry::text).chain(terms(way.plans.iter().map(monsters::plan)));
    let foes = way.foes.iter().map(|foe| Fighter { health: None, mp: None, ..fighter(foe) }.into());
    let mut chips: Vec<Chip> = Vec::new();
    for chip in way.foes.iter().flat_map(passives) {
        if !chips.contains(&chip) {
            chips.push(chip);
        }
    }
    let picture = way.foes.first().map_or(props::at_stop(kind(node.stop)), monsters::picture);
    let entries = stakes.chain(foes).chain(terms(chips)).collect();
    let card = Card::pictured(node.stop.name(), picture, entries).for_option(&way.option);
    Some(Card { sort: way.name.clone().unwrap_or_default(), ..card })
}

pub fn map(view: &ClimbView) -> Map {
    let stretch = &view.stretch;
    let floors = stretch.map.iter().zip(&stretch.levels).map(|(nodes, &level)| {
        let stops = nodes.iter().map(|node| Stop {
            kind: kind(node.stop),
            level: node.level,
            pays: node.prize.map(pay),
            elements: node.elements.iter().copied().map(theme).collect(),
            next: node.next.clone(),
            is_in_reach: node.is_in_reach,
            option: node.way.as_ref().map(|way| way.option.clone()),
        });
        Floor { level: Some(level), stops: stops.collect() }
    });
    let summit = view.warden.team.last().map(|ace| {
        let mut picture = monsters::picture(ace);
        picture.art = format!("wardens/{}", view.warden.region);
        Card { theme: Theme::Danger, ..Card::pictured(&view.warden.name, picture, Vec::new()) }
    });
    let cards = stretch.map.iter().flatten().filter_map(card).collect();
    Map { floors: floors.collect(), taken: stretch.taken.clone(), summit, cards }
}
