//! Pastes, slow keys and job control, on a pseudo-terminal.

use std::thread::sleep;
use std::time::Duration;

use crate::pty::{Terminal, shell};
use crate::support::Home;

const FIGHT: &str = "duel --seed 5 --level 3 --health-ups 2 --first player";

#[test]
fn a_paste_at_a_saved_game_chooses_nothing() {
    for (term, paste) in [
        ("xterm", "\x1b[200~2\r1\r3\r\x1b[201~"),
        ("xterm", "shopping\r2\reggs\r3\r"),
        ("xterm", "\n2\n1\n"),
        ("vt100", "2\r\n1\r\n3\r\n"),
    ] {
        let home = Home::new();
        assert_eq!(home.run(FIGHT, "stun").status, 0);
        let saved = home.read("profiles/default.json");
        let mut terminal =
            Terminal::open(shell(&home, &format!("TERM={term} exec $GRIMLING duel")));
        assert!(terminal.expect("Continue").screen().bracketed_paste());
        terminal.send(paste).expect("Pasted text chooses nothing.").expect("saved game");
        assert!(terminal.send("\x04").finish().success());
        assert_eq!(home.read("profiles/default.json"), saved, "{paste:?}");
    }
}

#[test]
fn keys_that_arrive_in_pieces_or_run_together_keep_their_meaning() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, FIGHT);
    terminal.expect("turn 1");
    for byte in ["\x1b", "[", "B"] {
        terminal.send(byte);
        sleep(Duration::from_millis(10));
    }
    terminal.expect("▶ 2 Special").send("\x1b[1\r").expect("turn 2").expect("Enter go ");
    sleep(Duration::from_millis(200));
    terminal.send("\n").expect("turn 3").send("mag").expect("> mag");
    terminal.send("\x1b\x1b[<35;1;1Mstun\r").expect("Player uses stun!");
    assert_eq!(terminal.send("\x1b[1\x03").finish().exit_code(), 130);
}

#[test]
fn a_suspended_game_ends_when_it_is_killed() {
    for before in ["", "bg; sleep 2;"] {
        let home = Home::new();
        let job = format!(
            "set -m; $GRIMLING {FIGHT}; jobs -p >pid; read pid <pid; {before} \
             kill -TERM %1; kill -CONT %1; while kill -0 $pid; do sleep 0.1; done; echo it has ended"
        );
        let mut terminal = Terminal::open(shell(&home, &job));
        terminal.expect("turn 1").send("\x1a").expect("it has ended").assert_is_put_back();
    }
}
