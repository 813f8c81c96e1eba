//! All that a choice on the climb can rest on, in full, for what a board has no room for.

use ratatui::text::Line;

use super::words::{self, note};
use super::{nest, path};
use crate::engine::prompt::Choice;
use crate::games::ranch::climb::ClimbView;
use crate::games::ranch::climb::view::ChildView;
use crate::games::ranch::view::{KinView, MonsterView};
use crate::screen::canvas::span;
use crate::screen::layout::detail;
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};

type Lines = Vec<Line<'static>>;

fn sheet(monster: &MonsterView) -> Lines {
    let mut heading = words::rank(monster);
    let kind = format!(" {} {}, ", monster.association, monster.species.name);
    heading.push(span(kind + &monster.vitals(), FAINT));
    let moves = monster.moves.iter().map(words::a_move);
    [heading.into()].into_iter().chain(moves).chain(words::talents(monster)).collect()
}

fn sheets<'a>(monsters: impl IntoIterator<Item = &'a MonsterView>) -> Lines {
    Vec::from_iter(monsters.into_iter().map(sheet)).join(&Line::default())
}

/// A foe's moves are not known until it shows them.
fn foes(monsters: &[MonsterView]) -> Lines {
    let foe = |one: &MonsterView| [vec![words::rank(one).into()], words::talents(one)].concat();
    monsters.iter().flat_map(foe).collect()
}

fn highlighted(view: &ClimbView, choice: &Choice) -> Lines {
    let mut lines = vec![note(format!("{}.", choice.label), BOLD, detail(choice))];
    if let Some(card) = view.cards.iter().find(|card| card.option == choice.id) {
        lines.extend(choice.unavailable.iter().map(|_| span(&choice.detail, PLAIN).into()));
        lines.extend(card.monster.iter().flat_map(|one| &one.moves).map(words::a_move));
    }
    if let Some(child) = choice.preview.get::<ChildView>() {
        lines.extend(match child.has_traits {
            true => sheet(&child.child),
            false => nest::within_reach(child),
        });
    }
    lines.extend(path::node(view, choice).into_iter().flat_map(|node| foes(&node.foes)));
    lines
}

fn descent(kin: &KinView) -> Lines {
    let mut text = format!("the {}", kin.species.name);
    if let [mother, father] = &kin.parents[..] {
        text += &format!(", out of {} by {}", mother.name, father.name);
    }
    [note(&kin.name, BOLD, &text)]
        .into_iter()
        .chain(kin.traits.iter().map(words::a_trait))
        .collect()
}

pub fn dossier(view: &ClimbView, choice: Option<&Choice>) -> Lines {
    let plan = |plan: &Option<[String; 2]>| -> Lines {
        plan.iter().map(|[name, idea]| note(format!("{name}."), Hue::Red.bold(), idea)).collect()
    };
    let (fight, warden, breeding) = (view.fight.as_ref(), &view.warden, view.breeding.as_ref());
    let against = fight.map(|it| {
        [plan(&it.plan), foes(&it.foes), it.foe_relics.iter().map(words::relic).collect()].concat()
    });
    let above =
        [plan(&warden.plan), foes(&warden.team), warden.relics.iter().map(words::relic).collect()];
    let is_ahead = breeding.is_some()
        || view.stretch.taken.len() < view.stretch.map.len() && view.end.is_none();
    let taken = view.taking.and_then(|place| view.cards.get(place));
    let bag =
        view.bag.iter().map(|it| note(format!("{} {}:", it.count, it.name), BOLD, &it.effects));
    let hardships = view.hardships.iter().map(|it| note(format!("{}.", it.name), BOLD, &it.text));
    let ended = view.end.iter();
    let points = ended.clone().flat_map(|end| &end.points);
    let sections: [(&str, Lines); 13] = [
        ("Highlighted", choice.map(|it| highlighted(view, it)).unwrap_or_default()),
        (
            "To make room for",
            taken
                .iter()
                .map(|it| {
                    note(
                        format!("{}.", it.label()),
                        BOLD,
                        &format!("{} {}", it.text, it.notes.join(" ")),
                    )
                })
                .collect(),
        ),
        ("Event", view.event.iter().map(|it| span(&it.text, PLAIN.italic()).into()).collect()),
        (
            "Score",
            points
                .map(|it| note(it.points.to_string(), BOLD, &format!("for {}", it.reason)))
                .collect(),
        ),
        (
            "Bloodline",
            ended.flat_map(|end| end.bloodline.iter().flatten()).flat_map(descent).collect(),
        ),
        ("Relics", view.relics.iter().map(words::relic).collect()),
        ("Foes", against.unwrap_or_default()),
        (
            "In the egg",
            sheets(
                breeding
                    .and_then(|it| it.egg.as_ref())
                    .filter(|it| it.has_tree)
                    .map(|it| &it.child),
            ),
        ),
        ("Hatched", sheets(breeding.iter().flat_map(|it| &it.children))),
        ("Team", sheets(&view.team)),
        ("Bag", bag.collect()),
        (&warden.name, if is_ahead { above.concat() } else { Lines::new() }),
        ("Hardships", hardships.collect()),
    ];
    let sections = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
    let headed = sections.map(|(name, lines)| {
        [vec![span(format!("── {name} ──"), Hue::Teal.bold()).into()], lines].concat()
    });
    Vec::from_iter(headed).join(&Line::default())
}
