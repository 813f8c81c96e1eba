//! The commands and output that the manual shows are true.
//!
//! A `console` block is run, and its output compared; a line of `...` stands for any lines. Each
//! command of an `sh` block has to succeed, and each in `--help` to parse. A `toml` block is a sound
//! mod, unless its first line names a file for a command to use.

use std::fs;
use std::path::{Path, PathBuf};

use grimling::Rules;

use crate::support::{Home, all_commands, run};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn pages() -> Vec<(PathBuf, String)> {
    let paths = [files_in(".", "md"), files_in("docs", "md")].concat();
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn links(page: &str) -> impl Iterator<Item = &str> {
    page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap())
}

fn has_heading(page: &str, anchor: &str) -> bool {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let mut anchors =
        headings.map(|line| line.trim_start_matches(['#', ' ']).to_lowercase().replace('\'', ""));
    anchors.any(|heading| heading.replace(' ', "-") == anchor)
}

fn assert_runs(block: &str, home: &Home) {
    for line in block.lines().map(|line| line.split(" #").next().unwrap().trim()) {
        match line.strip_prefix("grimling ") {
            Some(args) => {
                let ran = home.run(args, "");
                assert_eq!(ran.status, 0, "{line}: {}", ran.err);
            }
            // These tests are the one, and `.ci/download` builds and plays the other.
            None => assert!(
                ["cargo test", "cargo run --release"].contains(&line),
                "nothing runs {line}"
            ),
        }
    }
}

/// A folder with the examples where the manual says that they are.
fn checkout() -> Home {
    let home = Home::new();
    for (folder, extension) in
        [("examples/mods", "toml"), ("examples/mods/bees", "svg"), ("examples/positions", "toml")]
    {
        for path in files_in(folder, extension) {
            home.write(
                &format!("{folder}/{}", path.file_name().unwrap().display()),
                fs::read(&path).unwrap(),
            );
        }
    }
    home
}

fn fits(expected: &[&str], printed: &[&str]) -> bool {
    match expected {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

fn assert_parses(text: &str) -> usize {
    let commands = text.lines().filter_map(|line| line.trim().strip_prefix("grimling "));
    let checked = commands.map(|command| {
        let args = command.split(['#', '>', '|']).next().unwrap();
        let ran = run(&format!("{args} --help"), "");
        assert_eq!(ran.status, 0, "{command}: {}", ran.err);
    });
    checked.count()
}

#[test]
fn what_the_manual_shows_is_what_the_program_does() {
    let mut compared = 0;
    for (path, page) in pages() {
        let home = checkout();
        for (language, block) in blocks(&page) {
            match (language, block.lines().next().and_then(|line| line.strip_prefix("# "))) {
                ("toml", Some(file)) if file.ends_with(".toml") => home.write(file, block),
                ("toml", _) => drop(
                    Rules::from_toml(block).unwrap_or_else(|error| panic!("{path:?}: {error}")),
                ),
                ("sh", _) => assert_runs(block, &home),
                ("console", _) => {
                    for example in format!("\n{block}").split("\n$ ").skip(1) {
                        let lines: Vec<&str> = example.trim_end().lines().collect();
                        let (feed, args) = lines[0].split_once("grimling ").unwrap();
                        let ran =
                            home.run(args, feed.trim_start_matches("echo ").replace(" | ", "\n"));
                        let printed = ran.out + &ran.err;
                        assert!(
                            fits(&lines[1..], &Vec::from_iter(printed.lines())),
                            "{path:?}: {} printed\n{printed}",
                            lines[0]
                        );
                        compared += 1;
                    }
                }
                (other, _) => assert_eq!(other, "text", "{path:?}"),
            }
        }
    }
    assert!(compared >= 5);
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for (path, page) in pages() {
        for link in links(&page).filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let is_there =
                || anchor.is_empty() || has_heading(&fs::read_to_string(&file).unwrap(), anchor);
            assert!(file.exists() && is_there(), "{path:?}: {link}");
        }
    }
}

#[test]
fn the_example_mods_are_sound() {
    for path in files_in("examples/mods", "toml") {
        Rules::from_toml(&fs::read_to_string(&path).unwrap())
            .unwrap_or_else(|error| panic!("{path:?}: {error}"));
    }
}

#[test]
fn every_command_has_examples_that_parse_and_is_in_the_manual_page() {
    let manual = run("man", "").out;
    for (command, help) in all_commands() {
        assert!(assert_parses(help.split_once("Examples:").expect(&command).1) > 0, "{command}");
        assert!(manual.contains(&format!(".SS \"grimling {command}")), "{command}");
    }
    assert!(run("completions zsh", "").out.contains("--health-ups"));
    assert_eq!(run("--version", "").out, format!("grimling {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_package_holds_all_that_its_pages_link_to() {
    let manifest: toml::Table =
        fs::read_to_string(root().join("Cargo.toml")).unwrap().parse().unwrap();
    let is_packaged = |file: &Path| {
        let file = file.canonicalize().unwrap();
        let file = file.strip_prefix(root().canonicalize().unwrap()).unwrap();
        manifest["package"]["include"].as_array().unwrap().iter().any(|pattern| {
            let (pattern, name) = (&pattern.as_str().unwrap()[1..], file.to_str().unwrap());
            match pattern.split_once('*') {
                Some((start, end)) => name.starts_with(start) && name.ends_with(end),
                None => file.starts_with(pattern),
            }
        })
    };
    for (path, page) in pages().into_iter().filter(|(path, _)| is_packaged(path)) {
        for link in links(&page).filter(|link| !link.starts_with("https://")) {
            let link = link.split('#').next().unwrap();
            assert!(link.is_empty() || is_packaged(&path.with_file_name(link)), "{path:?}: {link}");
        }
    }
}

/// The quoted words in capitals, in each file under a folder that deals with the environment.
fn variables_in(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.filter(|path| !path.ends_with("tests")).flat_map(|path| {
        let Ok(source) = fs::read_to_string(&path) else { return variables_in(&path) };
        let reads = source.contains("env::var") || source.contains("variable(");
        let is_variable = |word: &&str| {
            reads && word.len() > 3 && word.chars().all(|c| c.is_ascii_uppercase() || c == '_')
        };
        source.split('"').filter(is_variable).map(String::from).collect()
    });
    found.collect()
}

#[test]
fn the_manual_page_lists_every_variable_that_is_read() {
    let (manual, variables) = (run("man", "").out, variables_in(&root().join("src")));
    let listed = manual.split(".SH ENVIRONMENT").nth(1).unwrap().split(".TP\n");
    let listed = Vec::from_iter(listed.flat_map(|entry| entry.lines().next().unwrap().split(", ")));
    assert!(
        ["GRIMLING_HOME", "GRIMLING_ASCII"].iter().all(|it| variables.contains(&it.to_string()))
    );
    for variable in &variables {
        assert!(listed.contains(&variable.as_str()), "{variable} is not in manual.rs");
    }
}
