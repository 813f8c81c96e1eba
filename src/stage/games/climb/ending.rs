//! Before a run and after it: the records, the score, the bloodline and the review.

use crate::engine::event::Tone;
use crate::engine::text::{capitalised, count};
use crate::games::ranch::battle::Ending;
use crate::games::ranch::battle::FightMark;
use crate::games::ranch::climb::ClimbView;
use crate::games::ranch::view::KinView;
use crate::stage::games::monsters::{a_trait, portrait};
use crate::stage::games::props;
use crate::stage::parts::{Card, Entry, Fighter, Section, Theme};
use crate::stage::scene::Moment;

/// How many of the past runs are listed.
const RECENT: usize = 5;

pub fn figures(view: &ClimbView) -> Option<Entry> {
    let figures = Some(view.records.describe()).filter(|figures| !figures.is_empty())?;
    Some(Entry::toned(Tone::Note, capitalised(&figures) + "."))
}

pub fn records(view: &ClimbView) -> Moment {
    let runs = view.past_runs.iter().rev().take(RECENT).map(|run| {
        let (tone, coached) = (
            if run.won { Tone::Good } else { Tone::Plain },
            if run.coached { ", coached" } else { "" },
        );
        Entry::toned(tone, format!("{}, {}{coached}", run.summary, count(run.score, "point")))
    });
    Moment {
        sections: Section::all([("Your latest runs", runs.collect())]),
        ..Moment::new("Climb", props::MOUNTAIN.picture(), figures(view).into_iter().collect())
    }
}

pub fn score(view: &ClimbView) -> Vec<Entry> {
    let marks = [
        (!view.is_scored, ", not scored"),
        (view.end.iter().any(|end| end.is_coached), ", coached"),
    ];
    let marks = String::from_iter(marks.iter().filter(|it| it.0).map(|it| it.1));
    let reasons = view.end.iter().flat_map(|end| &end.points);
    let reasons = Vec::from_iter(reasons.map(|it| format!("{} for {}", it.points, it.reason)));
    let reasons = (!reasons.is_empty()).then(|| Entry::text(reasons.join(", ") + "."));
    let total = Entry::toned(Tone::Heading, count(view.score, "point") + &marks);
    [total].into_iter().chain(reasons).chain(accuracy(view)).collect()
}

fn accuracy(view: &ClimbView) -> Option<Entry> {
    let perfect = view.marks.iter().filter(|mark| **mark == FightMark::Perfect).count();
    let fights = count(view.marks.len() as u64, "fight");
    Some(Entry::text(format!("Accuracy {}%: {perfect} of {fights} perfect.", view.accuracy?)))
}

fn generation(number: usize, team: &[KinView]) -> Card {
    let members = team.iter().flat_map(|one| {
        let (name, sort, picture) =
            (one.name.clone(), one.species.name.clone(), portrait(&one.species));
        let member = Fighter { name, sort, picture, ..Fighter::default() };
        [member.into(), Entry::Chips { chips: one.traits.iter().map(a_trait).collect() }]
    });
    Card::new(format!("Generation {number}"), Theme::Kin, members.collect())
}

pub fn summit(view: &ClimbView) -> Moment {
    let Some(end) = &view.end else { return records(view) };
    let (word, theme) = if end.outcome == Ending::Won {
        ("Summit", Theme::Light)
    } else {
        ("Fallen", Theme::Danger)
    };
    let paste =
        Vec::from_iter((!view.is_practice).then(|| Entry::Paste { text: end.share.clone() }));
    Moment {
        word: word.into(),
        theme,
        picture: None,
        entries: score(view),
        columns: (1..).zip(&end.bloodline).map(|(number, team)| generation(number, team)).collect(),
        sections: Section::all([("To paste to a friend", paste)]),
    }
}
