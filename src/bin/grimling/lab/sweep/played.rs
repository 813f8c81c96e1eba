//! `lab sweep` for the ranch, the climb and the gauntlet, where bots play the same games at each value.

use std::io::{self, Write};

use clap::{Args, ValueEnum, value_parser};
use grimling::internal::lab::{Change, Estimate, PacePoint, Played};
use grimling::internal::rulebook::Layer;
use grimling::internal::text::{count, percent};
use grimling::lab::Plan;
use serde_json::{Value, json};

use super::SweepArgs;
use crate::args::Options;
use crate::failure::Failure;
use crate::lab::question::setting;
use crate::lab::{joined, watched};
use crate::output;

const USUAL_GAMES: u64 = 40;
const USUAL_CLIMBS: u64 = 200;

#[derive(Args, Default, PartialEq)]
pub struct PlayedArgs {
    /// With bots: how many games to play at each value [default: 40, or 200 of the climb]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// With bots: how many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The ranch and the climb: which chance --target is for [default: finished]
    #[arg(long, ignore_case = true, requires = "target")]
    measure: Option<Measure>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Measure {
    /// That of finishing the campaign, or winning the run
    Finished,
    /// That of winning a fight with a warden
    Wardens,
}

/// The games of a sweep, at each of its values.
struct Swept<'a> {
    key: &'a str,
    /// Each figure's field, and its heading.
    columns: [(&'a str, &'a str); 3],
    points: Vec<PacePoint>,
}

pub fn run(
    played: &Played,
    layers: &[Layer],
    args: &SweepArgs,
    options: &Options,
) -> Result<(), Failure> {
    let seed = options.seed()?;
    let measure = args.played.measure.unwrap_or(Measure::Finished);
    let (usual, noun) = match played {
        Played::Ranch(_) => (USUAL_GAMES, "campaign"),
        Played::Climb(_) => (USUAL_CLIMBS, "run"),
        Played::Gauntlet { .. } if measure == Measure::Finished => (USUAL_GAMES, "run"),
        Played::Gauntlet { .. } => {
            return Err(Failure::Refused("the gauntlet has no wardens".into()));
        }
    };
    let values = args.sweep.played_values(played, layers).map_err(Failure::Refused)?;
    let games = args.played.games.unwrap_or(usual);
    let plan = Plan::new(games).seed(seed).threads(args.played.threads.map_or(0, usize::from));
    let points = watched(games * values.len() as u64, &format!("{noun}s"), |progress| {
        let play = |value| args.sweep.play(value, layers, played, plan, progress);
        values.into_iter().map(play).collect::<Result<Vec<PacePoint>, String>>()
    });
    let points = points.map_err(Failure::Refused)?;
    let swept = Swept { key: &args.sweep.key, columns: played.columns(), points };
    let (heading, setting) = setting(played, seed);
    let heading =
        format!("{heading}, {} a value, seed {seed}, 95% intervals\n", count(games, noun));
    let (nearest, verdict) = match args.target.map(|target| swept.nearest(target, measure)) {
        None => (None, String::new()),
        Some(None) => (None, format!("No {noun} came as far as a warden.\n")),
        Some(Some((point, words))) => (Some(point), words),
    };
    if args.csv {
        output::text(&swept.csv())?;
        return Ok(io::stderr().write_all((heading + &verdict).as_bytes())?);
    }
    let found = json!({
        "games": games, "key": swept.key,
        "points": Vec::from_iter(swept.points.iter().map(|point| swept.object(point))),
        "target": args.target, "nearest": nearest.map(|point| swept.object(point)),
    });
    let object = joined(&[json!({ "type": "sweep" }), setting, found]);
    output::either(options, &object, &(heading + &swept.table() + &swept.changes() + &verdict))
}

impl Swept<'_> {
    /// What is known of one point's figure beside another's. Wins are compared game by game.
    fn change(&self, point: &PacePoint, before: &PacePoint, column: usize) -> Change {
        let among = self.points.len().max(2) - 1;
        match point.figures[column].zip(before.figures[column]) {
            _ if column == 0 => point.wins.against(&before.wins).change(among),
            Some((now, before)) => now.change_since(&before, among),
            None => Change::Unknown,
        }
    }

    /// The first point nearest to the target, and that in words.
    fn nearest(&self, target: f64, measure: Measure) -> Option<(&PacePoint, String)> {
        let column = if measure == Measure::Finished { 0 } else { 2 };
        let figures = self.points.iter().filter_map(|point| Some((point, point.figures[column]?)));
        let distance = |figure: &Estimate| (figure.value - target).abs();
        let (point, figure) =
            figures.clone().min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))?;
        let rivals = figures.filter(|(other, _)| {
            other.value != point.value && self.change(other, point, column) == Change::Unknown
        });
        let noise = match rivals.count() as u64 {
            0 => String::new(),
            rivals => format!("That is within noise of {}.\n", count(rivals, "other value")),
        };
        let (target, found) = (percent(target), percent(figure.value));
        let (key, value, name) = (self.key, &point.value, self.columns[column].1);
        Some((
            point,
            format!("Nearest to {target}: {key}={value}, with {found} of {name}.\n{noise}"),
        ))
    }

    fn object(&self, point: &PacePoint) -> Value {
        let ([wins, second, third], first) = (point.figures, &self.points[0]);
        let change = (point.value != first.value).then(|| {
            let gain = point.wins.against(&first.wins).gain();
            json!({ "gain": gain.gain, "interval": gain.interval, "verdict": self.change(point, first, 0) })
        });
        json!({
            "value": point.value,
            "win": wins.map(|share| share.value),
            "interval": wins.and_then(|share| share.interval),
            self.columns[1].0: second,
            self.columns[2].0: third,
            "change": change,
        })
    }

    /// A figure that there is none of is an empty field.
    fn csv(&self) -> String {
        let names = self.columns.map(|(name, _)| format!(",{name},{name}_low,{name}_high"));
        let rows = self.points.iter().map(|point| {
            let numbers = point.figures.into_iter().flat_map(|figure| {
                let bound = |end: usize| Some(figure?.interval?[end]);
                [figure.map(|figure| figure.value), bound(0), bound(1)]
            });
            let fields =
                numbers.map(|number| number.map_or(",".into(), |number| format!(",{number:.6}")));
            format!("{}{}\n", point.value, String::from_iter(fields))
        });
        format!("{}{}\n{}", self.key, names.concat(), String::from_iter(rows))
    }

    fn table(&self) -> String {
        let line =
            |value: &str, [a, b, c]: [&str; 3]| format!("{value:>8}  {a:>25}  {b:>25}  {c:>25}\n");
        let rows = self.points.iter().map(|point| {
            let cells = point.figures.map(|figure| {
                figure.map_or("-".into(), |it| format!("{} {}", it.written(it.value), it.range()))
            });
            line(&point.value.to_string(), cells.each_ref().map(String::as_str))
        });
        let headings = line("value", self.columns.map(|(_, heading)| heading));
        format!("{}\n{headings}{}", self.key, String::from_iter(rows))
    }

    /// Each value's wins beside the first's.
    fn changes(&self) -> String {
        let [first, others @ ..] = &self.points[..] else { return String::new() };
        let rows = others.iter().map(|point| {
            let (value, gain) = (point.value.to_string(), point.wins.against(&first.wins).gain());
            format!("{value:>8}  {:>33}  {}\n", gain.describe(), self.change(point, first, 0))
        });
        match others {
            [] => String::new(),
            _ => format!(
                "Wins beside those at {}, seed by seed\n{}",
                first.value,
                String::from_iter(rows)
            ),
        }
    }
}
