//! The climb's boards, drawn from made-up views so that no tuning changes them.

use insta::assert_snapshot;

use super::climb::{strolling, view};
use super::player::{STILL, rows};
use crate::Rules;
use crate::engine::menu::Menu;
use crate::engine::prompt::Choice;
use crate::engine::records::Records;
use crate::games::ranch::battle::Ending;
use crate::games::ranch::climb::view::{
    BreedingView, Card, ChildView, EndView, NodeView, Points, SceneView, WayPreview,
};
use crate::games::ranch::climb::{ClimbView, Stop};
use crate::games::ranch::view::{KinView, MonsterView, Origin, PassiveView, SpeciesView};
use crate::games::ranch::{Element, Tree};
use crate::screen::{Model, SessionState, Settings};
use crate::session::View;

fn passive(name: &str, origin: Option<Origin>) -> PassiveView {
    let text = "When hit, if it is under half: heals 14% (once).".into();
    PassiveView { id: "made_up".into(), name: name.into(), text, origin, waits_for_a_move: false }
}

fn made_up(scene: SceneView) -> ClimbView {
    let mut view = view(&strolling("", STILL).model).clone();
    let (rules, any) = (Rules::built_in(), view.cards[0].monster.clone().unwrap());
    let monster = |(name, species, health): (&str, &str, u32)| {
        let species = SpeciesView::new(&species.into(), rules.ranch());
        MonsterView {
            name: name.into(),
            species: SpeciesView { ability: Some(passive("Ember", None)), ..species },
            traits: vec![passive("Hearty", None)],
            moves: Vec::new(),
            association: Tree::Physical,
            secondary: None,
            level: 7,
            health,
            max_health: 200,
            mp: 20,
            max_mp: 30,
            ..any.clone()
        }
    };
    let team = [("Pip", "singehog", 200), ("Suet", "nipperkin", 70), ("Midge", "whiffet", 0)];
    view.team = team.map(monster).into();
    (view.scene, view.coins, view.cards, view.score) = (scene, 45, Vec::new(), 300);
    (view.warden.name, view.warden.team) = ("The Warden".into(), view.team[..2].into());
    view.warden.plan = Some(["Hit and run", "They strike and swap."].map(String::from));
    let stretch = &mut view.stretch;
    (stretch.name, stretch.element, stretch.of) = ("The Foot".into(), Element::Earth, 3);
    (stretch.levels, stretch.taken) = ((1..=12).collect(), vec![0, 0, 1]);
    let node = |floor: usize, lane: usize| NodeView {
        stop: [Stop::Fight, Stop::Event, Stop::Hard, Stop::Rest, Stop::Pedlar]
            [(floor + lane * 2) % 5],
        next: match (floor, (floor + lane) % 3) {
            (10, _) => vec![0],
            (_, 0 | 1) if lane < 3 && !floor.is_multiple_of(3) => vec![lane, lane + 1],
            (3 | 6 | 9, 2 | 1) if lane > 0 => vec![lane - 1, lane],
            _ => vec![lane],
        },
        elements: Vec::new(),
        is_in_reach: floor > 4 || floor == 4 && lane < 3 || floor == 3 && [1, 2].contains(&lane),
        foes: view.team[..1].into(),
    };
    stretch.map = (0..11).map(|floor| (0..4).map(|lane| node(floor, lane)).collect()).collect();
    stretch.map.push(vec![NodeView { stop: Stop::Warden, next: Vec::new(), ..node(11, 0) }]);
    view
}

fn screen(view: ClimbView, id: &'static str, choices: Vec<Choice>, settings: Settings) -> String {
    let prompt = Menu::of(id, "Which?", choices.into_iter().map(|it| (it, ()))).prompt;
    let view = View::Climb(Box::new(view));
    let state =
        SessionState { prompt, view, is_playing: true, can_go_back: true, is_unsaved: false };
    rows(&Model::new(settings, (80, 24), state, Vec::new()).draw()).join("\n")
}

#[test]
fn the_map() {
    let way = |id: &str, label: &str, lane: usize, stop: Stop| {
        Choice::new(id, label).showing(WayPreview { lane, stop })
    };
    let ways = vec![way("b", "B: Fight", 1, Stop::Fight), way("c", "C: Hard fight", 2, Stop::Hard)];
    let ascii = Settings { is_ascii: true, ..STILL };
    assert_snapshot!("map", screen(made_up(SceneView::Path), "way", ways.clone(), STILL));
    assert_snapshot!("map_ascii", screen(made_up(SceneView::Path), "way", ways, ascii));
}

#[test]
fn the_choice_of_three_and_the_stall() {
    let mut view = made_up(SceneView::Reward);
    let card = |kind: &'static str, name: &str, note: &str| Card {
        option: kind.into(),
        kind,
        id: kind.into(),
        name: name.into(),
        bearer: (kind == "trait").then(|| "Pip".into()),
        text: "With a move: drains 15%.".into(),
        notes: vec![note.into()],
        flavour: "It stays with you.".into(),
        monster: (kind == "recruit").then(|| view.team[2].clone()),
        price: 40,
        is_sold: false,
    };
    let trio = [
        card("relic", "Lardy Cake", "Goes with your Tea Caddy."),
        card("trait", "Thirsty", "With your Bully, breeds Vampiric."),
        card("recruit", "Midge", "Ember"),
    ];
    view.cards = trio.into();
    let mut choices =
        Vec::from_iter(view.cards.iter().map(|it| Choice::new(&it.option, it.label())));
    choices.push(Choice::new("pass", "Pass").detail("+10 coins"));
    assert_snapshot!("reward", screen(view.clone(), "reward", choices.clone(), STILL));
    view.scene = SceneView::Pedlar;
    assert_snapshot!("stall", screen(view, "pedlar", choices, STILL));
}

#[test]
fn the_breeding() {
    let mut view = made_up(SceneView::Breeding);
    let child = ChildView {
        parents: [0, 1],
        young: SpeciesView::new(&"gledkin".into(), Rules::built_in().ranch()),
        child: MonsterView { secondary: Some(Element::Water), ..view.team[0].clone() },
        has_traits: false,
        has_tree: false,
        pool: vec![passive("Hearty", None), passive("Ravenous", None)],
        blends: vec![passive("Undying", Some(Origin::Blend))],
    };
    view.breeding = Some(BreedingView { litter: 3, children: view.team[2..].into(), egg: None });
    let choices =
        vec![Choice::new("a", "Pip by Suet").showing(child), Choice::new("b", "Suet by Pip")];
    assert_snapshot!("pairing", screen(view, "pairing", choices, STILL));
}

#[test]
fn the_end() {
    let mut view = made_up(SceneView::End);
    let kin = |one: &MonsterView| KinView {
        id: one.id.clone(),
        name: one.name.clone(),
        species: one.species.clone(),
        generation: 1,
        level: 7,
        is_released: false,
        was_wild: true,
        is_starter: false,
        traits: one.traits.clone(),
        parents: Vec::new(),
    };
    view.records = Records::default();
    view.end = Some(EndView {
        outcome: Ending::Lost,
        points: vec![Points { reason: "15 floors".into(), points: 150 }, Points { reason: "1 warden".into(), points: 150 }],
        is_coached: true,
        share: "Grimling, mountain 1: fell\n1 xx?Xx$xx?xzW\n2 x?x+........\n3 ............\ngrimling climb".into(),
        bloodline: vec![view.team.iter().map(kin).collect(); 2],
    });
    let choices = vec![Choice::new("yes", "Yes").detail("a new mountain"), Choice::new("no", "No")];
    assert_snapshot!("end", screen(view, "again", choices, STILL));
}
