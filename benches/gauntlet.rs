//! How long the gauntlet keeps a player waiting, beside `lab odds duel --level 10`: for the first
//! hint of each fight, and for a menu of rewards with its odds, and for a hint at that menu.

mod timing;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use timing::{median, seconds, solve_the_duel};

const CARDS: u32 = 30;
/// The kit that leads to the most positions that we know of, against each of the last foes.
const LARGEST: &str = "--set gauntlet.lineup=[5] --set gauntlet.player.health=24 \
    --set gauntlet.player.attack_max=5 --set gauntlet.starts_with=['strike','brace','dart','bandage','war_cry'] \
    --set gauntlet.attacks.dart.uses=2 --set gauntlet.attacks.bandage.uses=2 --set gauntlet.attacks.war_cry.uses=2";

struct Run {
    child: Child,
    output: BufReader<ChildStdout>,
    prompt: Value,
}

impl Run {
    fn begin(flags: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_grimling"));
        command.args(["gauntlet", "--json", "--no-save", "--seed", "1"]);
        command.args(flags.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut run = Self { child, output, prompt: Value::Null };
        run.read_to_prompt();
        run
    }

    /// Gives the last event before the prompt.
    fn read_to_prompt(&mut self) -> Value {
        let mut last = Value::Null;
        for line in (&mut self.output).lines() {
            let object: Value = serde_json::from_str(&line.unwrap()).unwrap();
            if object["type"] == "prompt" {
                self.prompt = object;
                return last;
            }
            last = object;
        }
        panic!("the program has ended");
    }

    fn answer(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.read_to_prompt()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

/// A wait, and the way to it.
struct Wait {
    seconds: f64,
    flags: String,
    lines: Vec<String>,
}

impl Wait {
    fn again(&self) -> f64 {
        let (mut run, (last, before)) = (Run::begin(&self.flags), self.lines.split_last().unwrap());
        before.iter().for_each(|line| drop(run.answer(line)));
        seconds(|| run.answer(last)).0
    }
}

/// Follows the hints in fights, and takes each kind of reward in turn.
fn play(flags: &str, hints: &mut Vec<Wait>, [menus, estimates]: &mut [Vec<Wait>; 2]) {
    let (mut run, mut lines): (Run, Vec<String>) = (Run::begin(flags), Vec::new());
    while run.prompt["id"] != "again" {
        let wait = |seconds: f64, line: &str| Wait {
            seconds,
            flags: flags.into(),
            lines: lines.iter().cloned().chain([line.into()]).collect(),
        };
        let line: String = match run.prompt["id"].as_str().unwrap() {
            "attack" => {
                let is_first = run.prompt["state"]["turns"] == 0;
                let (took, hint) = seconds(|| run.answer("hint"));
                assert_eq!(hint["exact"], true, "{flags}: {hint}");
                hints.extend(is_first.then(|| wait(took, "hint")));
                hint["best"].as_str().unwrap().into()
            }
            "reward" => {
                estimates.push(wait(seconds(|| run.answer("hint")).0, "hint"));
                (hints.len() % 3 + 1).to_string()
            }
            _ => "1".into(),
        };
        let took = seconds(|| run.answer(&line)).0;
        menus.extend((run.prompt["id"] == "reward").then(|| wait(took, &line)));
        lines.push(line);
    }
}

fn report(name: &str, mut waits: Vec<Wait>) {
    waits.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    // Turn about with the duel, so that both meet the same machine.
    let beside_the_duel = |wait: &Wait| {
        let (waits, duels) = (0..3).map(|_| (wait.again(), seconds(solve_the_duel).0)).unzip();
        let (wait, duel) = (median(waits), median(duels));
        format!("{:.0} ms, {:.1} duels", wait * 1e3, wait / duel)
    };
    let [slowest, middle] = [0, waits.len() / 2].map(|place| beside_the_duel(&waits[place]));
    println!("{name}, of {}: median {middle}; slowest {slowest}", waits.len());
}

fn main() {
    let (mut hints, mut menus, mut largest): (Vec<Wait>, [Vec<Wait>; 2], Vec<Wait>) =
        Default::default();
    (1..=CARDS).for_each(|card| play(&format!("--card {card}"), &mut hints, &mut menus));
    (1..=8).for_each(|card| play(&format!("--card {card} {LARGEST}"), &mut largest, &mut menus));
    report("first hints", hints);
    report("first hints with the largest kit", largest);
    let [menus, estimates] = menus;
    report("menus of rewards", menus);
    report("hints at those menus", estimates);
}
