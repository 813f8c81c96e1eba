//! Line mode on a pseudo-terminal.

use rustix::process::Signal;

use crate::pty::{Terminal, shell};
use crate::support::Home;

const FIGHT: &str = "duel --plain --seed 5 --level 3 --health-ups 2 --first player";
const SAVE: &str = "profiles/default.json";

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

#[test]
fn a_paste_chooses_nothing() {
    let home = Home::new();
    home.run(FIGHT, "stun\n");
    let before = home.read(SAVE);
    let mut terminal = Terminal::play(&home, FIGHT);
    assert!(terminal.expect("\n> ").screen().bracketed_paste());
    terminal.send(&pasted("shopping\r2\reggs\r3\r")).expect("> shopping\n2\neggs\n3");
    // Even with Enter after it, it is one wrong answer.
    terminal.send("\r").send(&pasted("2\r")).expect("> 2").send("\x03");
    assert_eq!(terminal.finish().exit_code(), 130);
    assert!(!terminal.screen().bracketed_paste());
    assert_eq!(home.read(SAVE), before);
}

#[test]
fn a_paste_that_is_not_marked_replaces_no_saved_game() {
    let home = Home::new();
    home.run(FIGHT, "stun\n");
    let before = home.read(SAVE);
    let mut terminal = Terminal::play(&home, FIGHT);
    terminal.expect("\n> ").send("shopping\r2\reggs\r3\rquit\r");
    assert!(terminal.finish().success());
    assert_eq!(home.read(SAVE), before);
}

#[test]
fn a_pasted_name_waits_for_enter() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "haunt --plain --difficulty easy");
    terminal.expect("\n> ").send(&pasted("Wre\r")).expect("> Wre");
    terminal.send("\x7fn\r").expect("Which room, Wren?");
}

#[test]
fn lines_typed_ahead_are_all_played() {
    let (home, piped) = (Home::new(), Home::new());
    let mut terminal = Terminal::play(&home, FIGHT);
    terminal.expect("\n> ").send("stun\rhint\rnormal\rmagic\rquit\r");
    assert!(terminal.finish().success());
    piped.run(FIGHT, "stun\nnormal\nmagic\n");
    assert_eq!(home.read(SAVE), piped.read(SAVE));
}

#[test]
fn a_signal_puts_the_terminal_back() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT, Signal::ALARM] {
        let home = Home::new();
        let mut terminal = Terminal::play(&home, FIGHT);
        terminal.expect("\n> ").send("st").expect("> st").process.signal(signal);
        let status = terminal.finish();
        assert!(!terminal.screen().bracketed_paste());
        match signal {
            Signal::INT => assert_eq!(status.exit_code(), 130),
            _ => assert!(status.signal().is_some(), "{status:?}"),
        }
    }
}

#[test]
fn after_ctrl_z_the_job_can_be_killed_or_brought_back() {
    let suspended = |home: &Home, then: &str| {
        let job = format!("set -m; \"$GRIMLING\" {FIGHT}; echo the shell again; read line; {then}");
        let mut terminal = Terminal::open(shell(home, &job));
        terminal.expect("\n> ").send("\x1a").expect("the shell again").assert_is_put_back();
        assert!(!terminal.screen().bracketed_paste());
        terminal.send("\r");
        terminal
    };
    // An interactive shell's `kill` sends both. `wait` returns early if the job stops again.
    let kill = "kill %1; kill -CONT %1; sleep 1; wait %1; echo status $?";
    suspended(&Home::new(), kill).expect("status 143").finish();
    let home = Home::new();
    let mut terminal = suspended(&home, "bg; sleep 1; echo back; fg");
    terminal.expect("back").send("stun\r").expect("(spent)").send("quit\r");
    assert!(terminal.finish().success());
}
