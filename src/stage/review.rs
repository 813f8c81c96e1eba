//! Looking back: a review as a chart, and a fight's mark.

use serde::{Deserialize, Serialize};

use super::aside::{Page, PageKind};
use crate::engine::text::capitalised;
use crate::games::ranch::battle::FightMark;
use crate::games::ranch::climb::MarkNote;
use crate::lab::coach::Review;
use crate::lab::coach::marking::Marked;
use crate::lab::coach::ranch::kept::Kept;
use crate::lab::coach::ranch::par::Par;
use crate::lab::coach::review::Again;
use crate::lab::coach::run_review::{RunReview, Story};

/// The chance of winning a fight turn by turn, or a run floor by floor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart {
    pub title: String,
    /// What its moments count.
    pub unit: String,
    pub moments: Vec<ChartMoment>,
    /// The places among those of the biggest swing, and of the costliest choice.
    pub swing: Option<usize>,
    pub costliest: Option<usize>,
    /// The choices that cost most, the worst first.
    pub regrets: Vec<Retry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChartMoment {
    pub number: Option<u32>,
    /// "After turn 3".
    pub when: String,
    /// The least and the most that the chance can be.
    pub chance: [f64; 2],
    pub said: String,
    pub again: Option<Again>,
}

/// A choice that is told, and can be made again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Retry {
    pub text: String,
    pub again: Again,
}

/// A fight's mark, with what the game is to keep of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Badge {
    pub mark: FightMark,
    /// "Good fight".
    pub title: String,
    /// What was kept, beside par.
    pub figures: String,
    /// The same in full, and the costliest turn.
    pub page: Page,
    pub notes: Vec<MarkNote>,
}

impl From<Marked> for Badge {
    fn from(Marked { latest: par, notes }: Marked) -> Self {
        let figures = figures(&par);
        let (title, verdict) = match par.mark {
            FightMark::Perfect => ("Perfect fight", "No choice cost you anything."),
            FightMark::Good => ("Good fight", "Your choices cost a little."),
            FightMark::Poor => ("Poor fight", "Your choices cost a lot."),
            FightMark::Unknown => {
                ("No mark", "The coach could not see far enough to judge this fight.")
            }
        };
        let kept = format!(
            "You kept {}. Par, which the coach would expect to keep, is {}.",
            par.kept_words, par.par_words
        );
        let belies_the_mark = match par.mark {
            FightMark::Perfect => par.kept_words != par.par_words,
            FightMark::Good | FightMark::Poor => par.kept >= par.par,
            FightMark::Unknown => false,
        };
        let luck = if belies_the_mark {
            " The mark goes by your choices, and not by the dice."
        } else {
            ""
        };
        let regrets = par.costliest.map(|slip| Retry {
            text: format!(
                "On turn {} you chose {}. Better was {}, which ends with {}.",
                slip.turn, slip.chosen.1, slip.line, slip.keeps
            ),
            again: Again::Position { code: slip.code },
        });
        let chart = Chart { regrets: Vec::from_iter(regrets), ..Chart::default() };
        let page = Page::new(PageKind::Review(chart), &format!("{title}. {verdict}\n{kept}{luck}"));

        Self { mark: par.mark, title: title.into(), figures, page, notes }
    }
}

/// Whichever of health and MP tells the story.
fn figures(Par { ends: [par, kept], costliest, .. }: &Par) -> String {
    let pools = |end: &Option<Kept>| end.as_ref().map_or((0, 0), |it| (it.health, it.mp));
    let ((par_health, par_mp), (health, mp)) = (pools(par), pools(kept));
    match costliest {
        Some(_) if health >= par_health && mp < par_mp => format!("kept {mp} MP, par {par_mp}"),
        Some(slip) if health >= par_health => format!("a slip on turn {}", slip.turn),
        _ => format!("kept {health} health, par {par_health}"),
    }
}

/// `text` is of the last fight, and then of any run that it ended.
pub(super) fn page(review: &Review, text: &str) -> Page {
    match &review.run {
        Some(RunReview { run: Some(story), remarks, .. }) => {
            Page { kind: PageKind::Review(of_run(story)), paragraphs: remarks.clone() }
        }
        _ => Page::new(PageKind::Review(of_fight(review)), text),
    }
}

fn of_fight(review: &Review) -> Chart {
    let moments = review.chart.iter().enumerate().map(|(place, point)| {
        let turn = point.turn;
        let chosen = review.choices.iter().find(|chosen| chosen.turn == turn);
        let said = chosen.map(|chosen| match &chosen.better {
            Some(better) => format!("You chose {}, where {better} was better.", chosen.name),
            None => format!("You chose {}.", chosen.name),
        });
        ChartMoment {
            number: Some(turn),
            when: if place == 0 { "At the start".into() } else { format!("After turn {turn}") },
            chance: [point.chance, point.high.unwrap_or(point.chance)],
            said: said.unwrap_or_default(),
            again: chosen.map(|it| {
                it.code.clone().map_or(Again::Turn { turn }, |code| Again::Position { code })
            }),
        }
    });
    let place_of = |turn: u32| review.chart.iter().position(|point| point.turn == turn);
    let dearest = review.proved.as_ref().and_then(|it| it.par.as_ref()?.costliest.as_ref());
    let costliest = review.costliest.as_ref().map(|it| it.turn).or(dearest.map(|it| it.turn));
    let regrets = review.run.iter().flat_map(|run| &run.moments).map(|it| Retry {
        text: it.text.clone(),
        again: Again::Position { code: it.code.clone() },
    });
    Chart {
        title: "Your chance of winning, turn by turn".into(),
        unit: "turn".into(),
        moments: moments.collect(),
        swing: place_of(review.swing.turn).filter(|_| review.swing.before != review.swing.after),
        costliest: costliest.and_then(place_of),
        regrets: regrets.collect(),
    }
}

fn of_run(story: &Story) -> Chart {
    let floors = story.floors.iter().map(|floor| {
        let mark =
            floor.mark.map(|mark| format!(" Your mark: {}.", mark.to_string().to_lowercase()));
        ChartMoment {
            number: Some(floor.floor as u32),
            when: format!("Stretch {}, floor {}", floor.stretch, floor.floor),
            chance: [floor.chance; 2],
            said: format!("{}.{}", capitalised(floor.stop.name()), mark.unwrap_or_default()),
            again: Some(Again::Step { step: floor.step }),
        }
    });
    let end = ChartMoment {
        number: None,
        when: if story.won { "At the top" } else { "At the fall" }.into(),
        chance: [story.won.into(); 2],
        said: String::new(),
        again: None,
    };
    let moments = Vec::from_iter(floors.chain([end]));
    let swing = |place: usize| (moments[place + 1].chance[0] - moments[place].chance[0]).abs();
    let costliest = story.choices.first().and_then(|worst| {
        story.floors.iter().position(|it| (it.stretch, it.floor) == (worst.stretch, worst.floor))
    });
    let regrets = story
        .choices
        .iter()
        .map(|it| Retry { text: it.text.clone(), again: Again::Step { step: it.step } });
    Chart {
        title: "Your chance of the top, as estimated".into(),
        unit: "floor".into(),
        swing: (0..story.floors.len()).max_by(|&a, &b| swing(a).total_cmp(&swing(b))),
        moments,
        costliest,
        regrets: regrets.collect(),
    }
}
