//! What the program writes never costs the user another file, or a link.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::support::Home;

const SAVE: &str = "profiles/default.json";
const BACKUP: &str = "profiles/default.json.bak";
const DUEL: &str = "duel --seed 1 --level 1 --first player";

fn link(home: &Home, name: &str, target: &str) {
    symlink(target, home.path().join(name)).unwrap();
}

#[test]
fn a_link_stays_a_link() {
    let (home, plain) = (Home::new(), Home::new());
    let links = [(SAVE, "../synced/save"), (BACKUP, "../synced/old"), ("game", "synced/game")];
    for folder in ["profiles", "synced"] {
        fs::create_dir(home.path().join(folder)).unwrap();
    }
    links.iter().for_each(|(name, target)| link(&home, name, target));
    let assert_alike = |input: &str| {
        for home in [&home, &plain] {
            assert_eq!(home.run(&format!("{DUEL} --record game"), input).status, 0);
        }
        for (name, _) in links {
            assert!(home.path().join(name).is_symlink(), "{name}");
            assert_eq!(home.read(name), plain.read(name), "{name}");
        }
    };
    assert_alike("1\n1\n");
    for damaged in [&[SAVE][..], &[SAVE, BACKUP]] {
        damaged.iter().for_each(|file| [&home, &plain].iter().for_each(|it| it.write(file, "x")));
        assert_alike("continue\n1\n");
    }
    assert_eq!([1, 2, 3].map(|it| home.read(&format!("{SAVE}.damaged-{it}"))), ["x"; 3]);
}

#[test]
fn an_output_is_never_an_input_or_a_profiles_file() {
    let home = Home::new();
    home.run(DUEL, "1\n");
    // Empty, so that it could be taken for a recording that was never begun.
    home.write("my.toml", "");
    link(&home, "soft", "my.toml");
    link(&home, "to-save", SAVE);
    link(&home, "to-unborn", "profiles/other.json");
    link(&home, "profiles/synced.json", "../elsewhere");
    fs::hard_link(home.path().join("my.toml"), home.path().join("hard")).unwrap();
    let contents = || ["my.toml", SAVE, BACKUP].map(|file| home.read(file));
    let before = contents();
    for command in ["lab report --out", "duel --record", "duel --no-save --record"] {
        let run = |file: &str| home.run(&format!("{command} {file} --rules my.toml"), "");
        for file in ["my.toml", "./profiles/../my.toml", "soft", "hard"] {
            run(file).assert_fails(1, "is a rules file in use");
        }
        for file in [SAVE, BACKUP, "profiles/other.json", "to-save", "to-unborn", "elsewhere"] {
            run(file).assert_fails(1, "belongs to a saved profile");
        }
    }
    assert_eq!(contents(), before);
    assert_eq!(home.run("duel --rules /dev/null --record /dev/null", "").status, 0);
}

/// Runs the program under a limit of the shell's.
fn limited(home: &Home, limit: &str, args: &str) -> std::process::Output {
    let line = format!("ulimit {limit}; exec \"$0\" {args} </dev/null");
    let mut shell = Command::new("sh");
    shell.args(["-c", &line, env!("CARGO_BIN_EXE_grimling")]);
    shell.env("GRIMLING_HOME", home.path()).current_dir(home.path()).output().unwrap()
}

#[test]
fn a_bad_out_fails_before_the_work() {
    let home = Home::new();
    for out in ["missing/page.html", "."] {
        // The report takes more than this second of processor time.
        let ran = limited(&home, "-t 1", &format!("lab report --out {out}"));
        assert_eq!(ran.status.code(), Some(1));
        assert!(String::from_utf8(ran.stderr).unwrap().contains("cannot write"));
    }
}

#[test]
fn a_write_past_the_file_size_limit_is_a_warning() {
    for (option, warning) in [("", "Cannot save"), ("--no-save --record game", "stops here")] {
        let ran = limited(&Home::new(), "-f 0", &format!("{DUEL} {option}"));
        let out = String::from_utf8(ran.stdout).unwrap();
        assert_eq!(ran.status.code(), Some(1));
        assert!(out.contains(warning) && out.contains("1. Normal"), "{out}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_sweep_keeps_one_copy_of_the_rules() {
    let home = Home::new();
    let text = "Boo. ".repeat(40);
    let room =
        |it: u32| format!("haunt.rooms.r{it} = {{ name = 'R{it}', text = '{}' }}\n", text.trim());
    home.write("big.toml", String::from_iter((0..1000).map(room)));
    // A copy for each value would take 60 MB for the text alone.
    let sweep = "lab sweep duel duel.flee_chance=0..0.3:0.001 --rules big.toml";
    let ran = limited(&home, "-d 50000; export RAYON_NUM_THREADS=1", sweep);
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
}
