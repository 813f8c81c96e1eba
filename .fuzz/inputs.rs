//! Everything that a user can hand to the program.
//!
//! `.fuzz/run` seeds a corpus for each kind of input, and names the kind in `FUZZ_KIND`.

#![no_main]

use std::sync::LazyLock;

use grimling::internal::Input;
use grimling::internal::lab::ranch::{Recipe, spar};
use grimling::internal::lab::{Sweep, puzzles};
use grimling::internal::ranch::{Position, SkirmishFlags, Subject, Team, seal};
use grimling::internal::rulebook::{self, Layer};
use grimling::internal::session::{
    Launch, Link, Opening, Profile, Session, Unpacked, link_in, replay, unpack,
};
use grimling::internal::stage::panel;
use grimling::internal::text::is_control;
use grimling::{Dice, Rules, SeededDice};

static BUILT_IN: LazyLock<Rules> = LazyLock::new(Rules::built_in);
static KIND: LazyLock<String> = LazyLock::new(|| std::env::var("FUZZ_KIND").expect("FUZZ_KIND"));

fn assert_printable(text: &str) {
    assert!(!text.chars().any(|c| c != '\n' && is_control(c)), "{text:?}");
}

fn opening(rules: &Rules, profile: Profile, launch: Option<Launch>) -> Opening {
    Opening { rules: rules.clone(), profile, seed: 1, launch, is_recorded: false, today: None }
}

fn open(rules: &Rules, profile: Profile) -> Session {
    Session::open(opening(rules, profile, None)).unwrap().0
}

fn answer(session: &mut Session, line: &[u8]) {
    session.answer(line).events.iter().for_each(|event| assert_printable(&event.text));
    assert_printable(&session.prompt().text);
    drop((session.view(), panel(session, &session.prompt())));
}

fn play_on(session: &mut Session, answers: usize, dice: &mut SeededDice) {
    for _ in 0..answers {
        let prompt = session.prompt();
        let line: String = match prompt.input {
            Input::Menu { .. } if prompt.id == "career" => "continue".into(),
            Input::Menu { .. } => {
                let options: Vec<usize> = prompt.options().map(|(number, _)| number).collect();
                options[dice.below(options.len() as u32) as usize].to_string()
            }
            Input::Number { max, .. } => max.to_string(),
            Input::Name { .. } => String::new(),
        };
        answer(session, line.as_bytes());
    }
}

/// Whatever loads can be played on in every game, and saved again.
fn play(mut session: Session) {
    let mut dice = SeededDice::new(1);
    for game in ["duel", "gauntlet", "haunt", "ranch", "climb", "puzzle"] {
        session.go_back();
        answer(&mut session, game.as_bytes());
        play_on(&mut session, 25, &mut dice);
    }
    Profile::from_bytes(&session.profile().to_bytes()).unwrap();
}

/// Whatever opens has a code that opens as the same, and can be fought.
fn try_position(opened: Result<Position, impl ToString>) {
    let code = match opened {
        Ok(position) => position.to_code(BUILT_IN.ranch()),
        Err(error) => return assert_printable(&error.to_string()),
    };
    assert_eq!(
        Position::from_code(&code, BUILT_IN.ranch()).unwrap().to_code(BUILT_IN.ranch()),
        code
    );
    let launch = Some(Launch::battle(SkirmishFlags::position(code)));
    let opening = opening(&BUILT_IN, Profile::default(), launch);
    play_on(&mut Session::open(opening).unwrap().0, 6, &mut SeededDice::new(1));
}

fn try_rules(layer: Layer) {
    match rulebook::load(&[layer]) {
        Ok(rules) => play(open(&rules, Profile::default())),
        Err(error) => assert_printable(&error.to_string()),
    }
}

/// A code with these contents, a digit to a byte, so that its checksum does not turn it away.
fn sealed(subject: Subject, bytes: &[u8]) -> String {
    seal(subject, &Vec::from_iter(bytes.iter().map(|byte| byte % 32)))
}

fn try_link(text: &str) -> Result<(), String> {
    let Unpacked { rules, link, .. } = unpack(&link_in(text), &BUILT_IN)?;
    let Link { launch, .. } = Link::read(&link, None, &Profile::default(), &rules)?;
    Session::visit(opening(&rules, Profile::default(), launch)).map(drop)
}

fn try_input(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match KIND.as_str() {
        "answers" => {
            let mut session = open(&BUILT_IN, Profile::default());
            // The coach would spend the whole run solving.
            let lines = bytes.split(|&byte| byte == b'\n').filter(|line| {
                !line.to_ascii_lowercase().windows(4).any(|word| word == b"hint" || word == b"view")
            });
            lines.take(200).for_each(|line| answer(&mut session, line));
        }
        "setting" => try_rules(Layer::setting(&text)),
        "rules" => try_rules(Layer::file("mod.toml", bytes)),
        "monster" => match Recipe::parse(&text, BUILT_IN.ranch()) {
            Ok(recipe) => drop(spar([recipe, recipe], BUILT_IN.ranch())),
            Err(error) => assert_printable(&error),
        },
        "range" => text.parse::<Sweep>().err().iter().for_each(|error| assert_printable(error)),
        "save" => match Profile::from_bytes(bytes) {
            Ok(profile) => play(open(&BUILT_IN, profile)),
            Err(error) => assert_printable(&error.to_string()),
        },
        "recording" => {
            let verdict = replay(bytes, &mut |event| assert_printable(&event.text));
            verdict.err().iter().for_each(|error| assert_printable(&error.to_string()));
        }
        "code" => try_position(Position::from_code(&text, BUILT_IN.ranch())),
        "fight" => {
            try_position(Position::from_code(&sealed(Subject::Fight, bytes), BUILT_IN.ranch()))
        }
        "team" => match Team::from_code(&sealed(Subject::Team, bytes), BUILT_IN.ranch()) {
            Ok(team) => try_position(Ok::<_, String>(
                SkirmishFlags::challenge(&team, Some(&team), BUILT_IN.ranch())
                    .opened(BUILT_IN.ranch())
                    .0,
            )),
            Err(error) => assert_printable(&error.to_string()),
        },
        "link" => try_link(&text).err().iter().for_each(|error| assert_printable(error)),
        "position" => try_position(rulebook::read_position("p.toml", bytes, BUILT_IN.ranch())),
        "puzzles" => match puzzles::read(&text) {
            Ok(read) => {
                let written = puzzles::write(&read);
                assert_eq!(puzzles::write(&puzzles::read(&written).unwrap()), written);
            }
            Err(error) => assert_printable(&error.to_string()),
        },
        other => panic!("no kind of input is called {other}"),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| try_input(bytes));
