//! The real program on a pseudo-terminal.

use grimling::internal::Event;
use grimling::internal::session::{Launch, Profile, Session};
use grimling::{Rules, SeededDice};
use rustix::process::Signal;

use crate::pty::{Terminal, shell};
use crate::support::{Home, any_answer, open};

const FIGHT: &str = "duel --seed 5 --level 3 --health-ups 2 --first player";
const PROFILE: &str = "profiles/default.json";

/// Random answers from seed 5 until one tells of something, and the session after them.
fn answers_until(launch: Launch, is_end: impl Fn(&Event) -> bool) -> (Vec<String>, Session) {
    let (mut session, _) = open(&launch, 5, Profile::default(), &Rules::built_in());
    let (mut answers, mut dice) = (Vec::new(), SeededDice::new(5));
    while answers.len() < 2000 {
        let answer =
            Some(any_answer(&session.bare_prompt(), &mut dice)).filter(|it| !it.is_empty());
        let answer = answer.unwrap_or("Ada".into());
        let reply = session.answer(answer.as_bytes());
        answers.push(answer);
        if reply.events.iter().any(&is_end) {
            return (answers, session);
        }
    }
    panic!("it never happened");
}

/// Types the answers ahead, resizing all the while, and compares the game with line mode's.
fn plays_as_in_line_mode(game: &str, launch: Launch, is_end: impl Fn(&Event) -> bool) {
    let (answers, session) = answers_until(launch, is_end);
    let (home, piped, args) =
        (Home::new(), Home::new(), format!("{game} --seed 5 --record game.jsonl"));
    let mut terminal = Terminal::play(&home, &args);
    terminal.expect("GRIMLING");
    for (answer, size) in answers.iter().zip([(150, 40), (9, 3), (81, 25)].into_iter().cycle()) {
        terminal.resize(size.0, size.1).send(&format!("{answer}\r"));
    }
    let question: String = session.prompt().text.chars().take(60).collect();
    terminal.resize(80, 24).expect(&question).send("quit\r");
    assert!(terminal.finish().success());
    assert_eq!(piped.run(&args, answers.join("\n")).status, 0);
    assert_eq!(home.read("game.jsonl"), piped.read("game.jsonl"));
    assert_eq!(home.read(PROFILE), piped.read(PROFILE));
}

#[test]
fn a_duel_is_the_same_game_as_in_line_mode() {
    plays_as_in_line_mode("duel", Launch::duel(Default::default()), |it| it.kind() == "level_up");
}

#[test]
fn a_hunt_is_the_same_game_as_in_line_mode() {
    plays_as_in_line_mode("haunt", Launch::haunt(Default::default()), |it| it.kind() == "result");
}

#[test]
fn a_ranch_up_to_a_catch_is_the_same_game_as_in_line_mode() {
    plays_as_in_line_mode("ranch", Launch::ranch(Default::default()), |it| it.kind() == "catch");
}

#[test]
fn arrows_the_mouse_and_escape_work_from_the_title() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "--seed 5");
    terminal.expect("What will you play?").send("\x1b[B\r").expect("How haunted");
    terminal.send("\x1b[<0;8;22M\x1b[<0;8;22m").expect("What is your name");
    terminal.send("Zoë 霊\r\n").expect("Which room, Zoë 霊?").expect("hard  midnight");
    terminal.send("\x1b").expect("saved: ").send("\x04");
    assert!(terminal.finish().success());
}

#[test]
fn a_small_window_names_plain_and_loses_no_key() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, FIGHT);
    terminal.expect("turn 1").resize(60, 20).expect("--plain").send("mag").expect("> mag");
    terminal.resize(100, 30).send("ic\r").expect("Player uses magic!");
}

#[test]
fn ctrl_c_and_signals_put_the_terminal_back_with_the_game_saved() {
    for signal in [None, Some(Signal::INT), Some(Signal::TERM), Some(Signal::QUIT)] {
        let home = Home::new();
        let mut terminal = Terminal::play(&home, FIGHT);
        terminal.expect("turn 1").send("stun\r").expect("turn 2");
        assert!(terminal.screen().alternate_screen());
        match signal {
            Some(signal) => terminal.process.signal(signal),
            None => _ = terminal.send("\x03"),
        }
        let status = terminal.finish();
        match signal {
            None | Some(Signal::INT) => assert_eq!(status.exit_code(), 130),
            _ => assert!(status.signal().is_some(), "{status:?}"),
        }
        assert!(home.run("duel", "continue").out.contains("Stun, unavailable: spent"));
    }
}

#[test]
fn the_program_ends_with_its_terminal_whether_or_not_it_is_told() {
    for gets_sighup in [true, false] {
        let home = Home::new();
        // Closing the test's end would otherwise send Ctrl-D, which leaves in the usual way.
        let mut command = shell(&home, &format!("stty eof undef; exec \"$GRIMLING\" {FIGHT}"));
        command.set_controlling_tty(gets_sighup);
        let mut terminal = Terminal::open(command);
        terminal.expect("turn 1").send("stun\r").expect("turn 2");
        let status = terminal.hang_up().end();
        assert!(status.signal().is_some() || status.exit_code() <= 1, "{status:?}");
        assert!(home.run("duel", "continue").out.contains("Stun, unavailable: spent"));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_redraws() {
    let home = Home::new();
    let job = format!("set -m; \"$GRIMLING\" {FIGHT}; echo the shell again; read line; fg");
    let mut terminal = Terminal::open(shell(&home, &job));
    terminal.expect("turn 1").send("\x1a").expect("the shell again").assert_is_put_back();
    terminal.send("\r").expect("turn 1").send("stun\r").expect("turn 2").send("quit\r");
    assert!(terminal.finish().success());
}

#[test]
fn ctrl_z_without_a_shell_plays_on() {
    let home = Home::new();
    Terminal::play(&home, FIGHT).expect("turn 1").send("\x1astun\r").expect("turn 2");
}

#[test]
fn a_damaged_profile_is_announced_on_the_screen_and_after_it() {
    let home = Home::new();
    home.write(PROFILE, "{ not a profile");
    let mut terminal = Terminal::play(&home, "");
    terminal.expect("Warning").send("quit\r");
    assert!(terminal.finish().success());
    assert!(terminal.screen().contents().contains("warning: "));
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_key_wakes_no_thread() {
    use std::time::{Duration, Instant};

    let home = Home::new();
    let mut terminal = Terminal::play(&home, FIGHT);
    terminal.expect("turn 1").send("stun\r").expect("turn 2");
    let activity = || -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", terminal.process.id())).unwrap();
        let status = threads.map(|it| std::fs::read_to_string(it.unwrap().path().join("status")));
        let status: String = status.map(Result::unwrap).collect();
        let lines =
            status.lines().filter(|line| line.starts_with("State") || line.contains("ctxt"));
        lines.map(String::from).collect()
    };
    let began = Instant::now();
    loop {
        let before = activity();
        std::thread::sleep(Duration::from_millis(600));
        if activity() == before && !before.concat().contains("running") {
            break;
        }
        assert!(began.elapsed() < crate::pty::PATIENCE, "never at rest: {before:?}");
    }
}

#[test]
fn plain_on_a_terminal_plays_wraps_and_exits_130_on_ctrl_c() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &format!("{FIGHT} --plain"));
    terminal.expect("\n> ").resize(40, 80).send("stun\r").expect("Stun     (spent)");
    assert!(!terminal.screen().alternate_screen());
    terminal.expect("damage.\nMonster has").send("help\r").expect("hint for your odds");
    assert!((0..80).all(|row| !terminal.screen().row_wrapped(row)));
    terminal.send("sp").expect("> sp").send("\x03");
    assert_eq!(terminal.finish().exit_code(), 130);
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    let home = Home::new();
    let mut terminal = Terminal::open(shell(&home, "TERM=dumb exec \"$GRIMLING\""));
    assert!(!terminal.expect("1. The Duel").screen().alternate_screen());
}
