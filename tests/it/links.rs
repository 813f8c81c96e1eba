//! Links as people pass them on, through the page's reader and through the program.

use std::process::Stdio;

use grimling::Rules;
use grimling::internal::session::{Link, Profile, link_in};
use grimling::{Dice, SeededDice};
use serde_json::Value;

use crate::battle::pinned_code;
use crate::support::{Home, Ran};

const PAGE: &str = "https://example.org/grimling/";
const TEAM: &str = include_str!("../fixtures/team-v1.txt");

/// The game that the page would open, or why it would not.
fn read(pasted: &str) -> Result<String, String> {
    let link =
        Link::read(pasted, "2027-03-14".parse().ok(), &Profile::default(), &Rules::built_in());
    link.map(|link| link.launch.map_or("title", |launch| launch.game().id()).into())
}

#[track_caller]
fn assert_finds(pasted: &str, link: &str) {
    assert_eq!(link_in(pasted), link, "in {pasted:?}");
    // The page puts it in its address, and reads that after a reload.
    assert_eq!(link_in(&format!("#{link}")), link);
    assert!(
        read(pasted).is_ok_and(|game| link.starts_with(&game)),
        "{pasted:?}: {:?}",
        read(pasted)
    );
}

/// Each plain link, with its command.
fn samples() -> [(String, String); 6] {
    let coded = |code: &str| (format!("battle={code}"), format!("battle {code}"));
    let plain = |link: &str, command: &str| (link.to_owned(), command.to_owned());
    [
        coded(pinned_code(0)),
        coded(TEAM.trim()),
        plain("puzzle=17", "puzzle 17"),
        plain("gauntlet&card=4821", "gauntlet --card 4821"),
        plain("climb&day=2027-03-14", "climb --day 2027-03-14"),
        plain("climb&mountain=5&tier=0", "climb --mountain 5 --tier 0"),
    ]
}

#[test]
fn a_link_or_a_command_is_found_whatever_is_round_it() {
    let wrappings = [
        "try @ and tell me how u do",
        "You will like this duel — @ — more than puzzle 3 #puzzle",
        "`@`",
        "```\n@\n```",
        "<@>",
        "(@)",
        "“@”",
        "'@'",
        "**@**",
        "[my fight](@)",
        "<@|my fight>",
        "Grimling challenge: puzzle 3 beat #duel&seed=1\r\nLevel 9, try 1. Your turn:\r\n@\r\n",
        "@\nSent from https://example.com/phone",
    ];
    let marked = ".,;:!?。🎉".chars().map(|mark| format!("@{mark}"));
    for wrapping in marked.chain(wrappings.map(Into::into)) {
        for (link, command) in samples() {
            for sent in [format!("{PAGE}#{link}"), format!("grimling {command}")] {
                assert_finds(&wrapping.replace('@', &sent), &link);
            }
        }
        assert_finds(&wrapping.replace('@', pinned_code(0)), &samples()[0].0);
    }
}

#[test]
fn what_sites_do_to_a_link_is_undone() {
    for (link, _) in samples() {
        let escaped = link.replace('=', "%3D").replace('&', "%26");
        for sent in [
            format!("{PAGE}#{link}&fbclid=IwAR0_x-9"),
            format!("{PAGE}#{link}&amp;fbclid=…"),
            format!("{PAGE}#{link}?utm_source=chat&utm_medium=1"),
            format!("{PAGE}?utm_source=chat#{link}"),
            format!("{PAGE}#{}", link.replace('=', "%3D")),
            format!("{PAGE}#{}", link.replace('=', "%3d")),
            format!("{PAGE}#{}", link.replace('&', "&amp;")),
            format!("{PAGE}#{escaped}"),
            format!("https://example.com/out?u=https%3A%2F%2Fexample.org%2F%23{escaped}&h=AT0"),
        ] {
            assert_finds(&sent, &link);
        }
    }
    assert_finds("#ranch&name=A%26B%3D&seed=1", "ranch&name=A%26B%3D&seed=1");
}

#[test]
fn commands_are_read_as_chats_and_people_write_them() {
    for (pasted, link) in [
        ("grimling climb —daily", "climb&daily"),
        ("grimling climb—day 2027–03–14", "climb&day=2027-03-14"),
        ("grimling duel –level 3 –health-ups=1 — so hard", "duel&level=3&health-ups=1"),
        ("grimling duel —seed -5 —so hard", "duel&seed=-5"),
        ("grimling duel --level 2. --seed 4 is next", "duel&level=2"),
        ("grimling ranch --name “Wren & Co” --plain", "ranch&name=Wren%20%26%20Co&plain"),
        ("Puzzle 17", "puzzle=17"),
        ("Grimling puzzle 17", "puzzle=17"),
        ("Have you done puzzle #17? The duel is easier", "puzzle=17"),
        ("Grimling, puzzle 17, grade 2\nSolved cleanly", "puzzle=17"),
        ("Grimling, daily puzzle 2027-01-02, grade 2", "puzzle&day=2027-01-02"),
        ("the daily climb", "climb&daily"),
        ("Grimling gauntlet 42: beat 0 of 10", "gauntlet&card=42"),
    ] {
        assert_finds(pasted, link);
    }
}

#[test]
fn a_code_is_joined_up_however_it_was_wrapped() {
    let code = pinned_code(0);
    for place in 6..code.len() {
        let (start, rest) = code.split_at(place);
        for gap in ["\r\n   ", "\n> ", "\u{200b}", "\u{ad}", "-\n"] {
            let sent = format!("{PAGE}#battle={start}{gap}{rest}&seed=3 is 4 u");
            assert_eq!(link_in(&sent), format!("battle={code}&seed=3"));
        }
    }
    for misread in [code.to_uppercase(), code.replace('0', "O").replace('1', "l")] {
        assert_eq!(read(&misread), Ok("battle".into()));
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_real_cause() {
    let code = pinned_code(0);
    let (cut, lacks) = (&code[..40], format!("it lacks {} characters", code.len() - 40));
    for (pasted, cause) in [
        (format!("{PAGE}#battle={cut}…"), &*lacks),
        (format!("{PAGE}#battle={cut}&fbclid=x1"), &lacks),
        (format!("try {cut} and tell me how you do, 1 to 10"), &lacks),
        (format!("`{cut}zz{}` is fun", &code[42..]), "checksum does not match"),
        (format!("{PAGE}#gauntlet&card=48…"), "looks cut off"),
        (format!("{PAGE}#gauntlet&card="), "looks cut off"),
        (format!("{PAGE}#gaunt"), "is cut off"),
        (format!("see {PAGE}"), "is cut off"),
        (format!("{PAGE}#chess"), "\"chess\" is not a game"),
        (format!("grimling battle {code} --rules bees.toml"), "needs the mod \"bees.toml\""),
        ("grimling duel --levle 3".into(), "duel has no \"levle\""),
        ("Puzzle 1.5".into(), "\"1.5\" is not a whole number"),
        ("a grim morning".into(), "holds no link, command or code"),
    ] {
        let error = read(&pasted).expect_err(&pasted);
        assert!(error.contains(cause), "{pasted}: {error}");
    }
}

#[test]
fn no_jumble_of_a_link_s_pieces_panics() {
    let pieces =
        "grim1 grimling puzzle climb battle # %23 %3D % & = ? — -- name day 7 - \" “ é … / \n";
    let pieces = Vec::from_iter(pieces.split(' ').chain([" "; 4]));
    let (mut dice, rules, mut opened) = (SeededDice::new(1), Rules::built_in(), 0);
    for _ in 0..20_000 {
        let text =
            String::from_iter((0..8).map(|_| pieces[dice.below(pieces.len() as u32) as usize]));
        match Link::read(&text, None, &Profile::default(), &rules) {
            Ok(_) => opened += 1,
            Err(cause) => assert!(!cause.contains('\n'), "{cause:?}"),
        }
    }
    assert!((100..10_000).contains(&opened), "{opened}");
}

/// Runs the program with one argument that may have spaces in it.
fn run_with(home: &Home, command: &str, pasted: &str, flags: &str) -> Ran {
    let mut command = home.command(command);
    command.arg(pasted).args(["--json", "--no-save"]).args(flags.split_whitespace());
    let output = command.stdin(Stdio::null()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

#[test]
fn the_program_reads_a_link_wherever_it_takes_a_code_a_puzzle_or_a_card() {
    let home = Home::new();
    for (link, command) in samples() {
        let expected = home.run(&format!("{command} --json --no-save --seed 3"), "").out;
        assert!(expected.contains("\"prompt\""));
        let pasted = format!("Your turn: <{PAGE}#{link}&amp;seed=3&fbclid=x>!");
        let game = command.split(' ').next().unwrap();
        for taker in ["", "open", game, "battle", "puzzle", "gauntlet --card"] {
            let ran = run_with(&home, taker, &pasted, "");
            assert_eq!(ran.out, expected, "{taker} {link}: {}", ran.err);
        }
        let dashed = format!("{command} --seed 3").replace("--", "—");
        assert_eq!(home.run(&format!("{dashed} --json --no-save"), "").out, expected, "{dashed}");
    }
    for command in ["Puzzle 17", "puzzle 17.", "puzzle Grimling puzzle 17", "open Puzzle 17"] {
        let ran = home.run(&format!("{command} --json --no-save"), "");
        assert_eq!(ran.of_type("puzzle")[0]["number"], 17, "{command}");
    }
    let seed = |ran: Ran| ran.of_type("start")[0]["seed"].clone();
    assert_eq!(seed(run_with(&home, "open", "#duel&seed=3", "--seed 4")), "4");
    home.run("puzzle seventeen", "").assert_fails(2, "neither a whole number nor a link");
    home.run("duel extra", "").assert_fails(2, "unexpected argument");
}

#[test]
fn the_lab_and_a_file_take_a_link_too() {
    let (home, code) = (Home::new(), pinned_code(0));
    let link = format!("{PAGE}#battle={code}");
    let odds = |position: &str| -> Value {
        run_with(&home, "lab odds ranch", position, "--budget 50").object()
    };
    home.write("sent.txt", format!("Grimling, can you win this fight?\n{link}\n"));
    home.write("own.toml", format!("# After {link}\n[[foes]]\nhealth = 1"));
    assert_eq!([odds(&link), odds("sent.txt")], [odds(code), odds(code)]);
    assert_ne!(odds("own.toml"), odds(code));
    run_with(&home, "lab odds ranch", "Puzzle 17", "").assert_fails(2, "not to a fight or a team");
}

#[test]
fn a_link_to_a_modded_fight_says_that_it_needs_the_mod() {
    let home = Home::new();
    home.write("p.toml", "[[team]]\nmoves = ['nip']");
    home.write("mod.toml", "ranch.moves.nip = { name = 'Nip', kind = 'physical', mp = 1, effects = [{ does = 'cure' }] }");
    let shared = home.run("battle p.toml --rules mod.toml --json", "share\n").of_type("share");
    let link = format!("{PAGE}#battle={}.", shared[0]["code"].as_str().unwrap());
    run_with(&home, "battle", &link, "")
        .assert_fails(2, "\"nip\", which these rules lack; it needs the mod");
    assert_eq!(run_with(&home, "battle", &link, "--rules mod.toml").status, 0);
}
