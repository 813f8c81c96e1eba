//! Ways to play: through the real program, or straight through a session.

use std::path::Path;
use std::process::Output;

use grimling::internal::session::{Launch, Opening, Profile, Reply, Session};
use grimling::internal::{Input, Prompt};
use grimling::{Dice, Rules, SeededDice};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Every registered game by id. The tests that hold for all games run over this.
pub fn games() -> impl Iterator<Item = (&'static str, Launch)> {
    Launch::samples().map(|launch| (launch.game().id(), launch))
}

pub fn saved_games() -> impl Iterator<Item = (&'static str, Launch)> {
    games().filter(|(_, launch)| launch.game().is_saved())
}

/// The ids of the games in the title menu, whose commands need no arguments.
pub fn title_games() -> impl Iterator<Item = &'static str> {
    games().filter_map(|(game, launch)| launch.game().blurb().map(|_| game))
}

/// A data folder of its own, which is also the program's working folder.
pub struct Home(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, args: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_grimling"));
        command
            .args(args.split_whitespace())
            .env("GRIMLING_HOME", self.path())
            .current_dir(self.path());
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let Output { status, stdout, stderr } =
            command.write_stdin(input.as_ref()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: status.code().unwrap(), out: text(stdout), err: text(stderr) }
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path().join(file)).unwrap()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.path().join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
}

/// Runs the program in a fresh data folder.
pub fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
    Home::new().run(args, input)
}

impl Ran {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn of_type(&self, kind: &str) -> Vec<Value> {
        self.objects().into_iter().filter(|object| object["type"] == kind).collect()
    }

    /// The one object that a command printed.
    pub fn object(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, cause: &str) {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        assert!(self.err.contains(cause), "expected {cause:?} in: {}", self.err);
    }
}

pub fn open(launch: &Launch, seed: u64, profile: Profile, rules: &Rules) -> (Session, Reply) {
    let launch = Some(launch.clone());
    Session::open(Opening {
        rules: rules.clone(),
        profile,
        seed,
        launch,
        is_recorded: true,
        today: None,
    })
    .unwrap()
}

/// A random legal answer that does not leave the game.
pub fn any_answer(prompt: &Prompt, dice: &mut SeededDice) -> String {
    match &prompt.input {
        Input::Menu { .. } if prompt.id == "again" => "yes".into(),
        Input::Menu { .. } => {
            let options: Vec<_> = prompt.options().collect();
            assert!(!options.is_empty(), "no legal answer to {prompt:?}");
            options[dice.below(options.len() as u32) as usize].1.id.clone()
        }
        Input::Number { min, max } => (min + dice.below(max - min + 1)).to_string(),
        Input::Name { .. } => ["", "Ada", "{ghost} <b>\"霊\"</b>"][dice.below(3) as usize].into(),
    }
}

/// All that a player can see of where a session stands.
pub fn seen(session: &Session) -> Value {
    json!([
        format!("{:?}", session.bare_prompt()),
        format!("{:?}", grimling::internal::stage::panel(session, &session.prompt())),
        session.view()
    ])
}

/// A session after so many random answers, and its recording.
pub fn played(launch: &Launch, seed: u64, answers: usize, rules: &Rules) -> (Session, String) {
    let (mut session, opening) = open(launch, seed, Profile::default(), rules);
    let mut recording = opening.recorded.unwrap().to_line();
    let mut dice = SeededDice::new(!seed);
    for _ in 0..answers {
        let reply = session.answer(any_answer(&session.bare_prompt(), &mut dice).as_bytes());
        recording += &reply.recorded.unwrap().to_line();
    }
    (session, recording)
}

/// Copies of a JSON value, each with one part changed to something wrong or merely different.
pub fn mutations(value: &Value) -> Vec<Value> {
    let inside = |change: &dyn Fn(Value) -> Value, part: &Value| {
        Vec::from_iter(mutations(part).into_iter().map(change))
    };
    let mut changed = match value {
        Value::Null => vec![json!(1)],
        Value::Bool(flag) => vec![json!(!flag)],
        Value::Number(number) => {
            let next = number.as_u64().map_or(json!(0.999), |number| json!(number + 1));
            vec![json!(0), next, json!(255), json!(65_535), json!(u32::MAX), json!(u64::MAX)]
        }
        Value::String(_) => vec![json!(""), json!("\u{1b}[2J")],
        Value::Array(items) => {
            let mut changed = vec![json!([]), json!([items.clone(), items.clone()].concat())];
            for at in (0..items.len()).filter(|&at| at < 2 || at + 1 == items.len()) {
                changed.extend(inside(&|item| replaced(value, at, item), &items[at]));
            }
            changed
        }
        Value::Object(fields) => (fields.iter())
            .flat_map(|(name, field)| inside(&|field| replaced(value, name.as_str(), field), field))
            .chain([json!({})])
            .collect(),
    };
    changed.push(Value::Null);
    changed.retain(|mutation| mutation != value);
    changed
}

fn replaced(whole: &Value, at: impl serde_json::value::Index, part: Value) -> Value {
    let mut whole = whole.clone();
    whole[at] = part;
    whole
}

/// Every command and subcommand, with its `--help`.
pub fn all_commands() -> Vec<(String, String)> {
    let mut found = vec![(String::new(), run("--help", "").out)];
    for next in 0.. {
        let Some((command, help)) = found.get(next).cloned() else { break };
        let listed = help
            .split("Commands:\n")
            .nth(1)
            .unwrap_or_default()
            .split("\n\n")
            .next()
            .unwrap()
            .lines();
        let names = listed
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
            .filter(|name| !["", "help"].contains(name));
        let names = names.map(|name| format!("{command} {name}").trim().to_owned());
        found.extend(names.map(|name| (name.clone(), run(&format!("{name} --help"), "").out)));
    }
    found.split_off(1)
}
