//! What the flags and the environment say about the terminal.

use grimling::internal::terminal::{Colours, Settings};

use crate::args::Options;

/// Whether the terminal can be relied on to bracket what is pasted. Consoles cannot.
pub fn marks_pastes(variable: impl Fn(&str) -> Option<String>) -> bool {
    const CONSOLES: [&str; 7] = ["linux", "vt1", "vt2", "ansi", "cons", "sun", "wsvt"];
    let is_console = |term: String| CONSOLES.iter().any(|name| term.starts_with(name));
    cfg!(unix) && !variable("TERM").is_none_or(is_console)
}

pub fn read(options: &Options, variable: impl Fn(&str) -> Option<String>) -> Settings {
    let given = |name: &str| variable(name).filter(|value| !value.is_empty());
    let is_on = |name: &str| given(name).is_some_and(|value| value != "0");
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(given);
    let lacks_unicode =
        locale.is_some_and(|locale| !locale.to_lowercase().replace('-', "").contains("utf8"));
    let has_many_colours = given("COLORTERM").is_some()
        || given("TERM").map_or(cfg!(windows), |term| {
            ["256", "direct", "kitty", "ghostty", "alacritty"].iter().any(|it| term.contains(it))
        });
    let is_colourless = given("NO_COLOR").is_some()
        || given("CLICOLOR").is_some_and(|value| value == "0") && given("CLICOLOR_FORCE").is_none();
    Settings {
        colours: match (is_colourless, has_many_colours) {
            (true, _) => Colours::None,
            (false, true) => Colours::Many,
            (false, false) => Colours::Sixteen,
        },
        is_ascii: options.ascii || is_on("GRIMLING_ASCII") || lacks_unicode,
        animates: !options.no_animation && !is_on("GRIMLING_NO_ANIMATION"),
    }
}

#[test]
fn settings_come_from_flags_and_the_environment() {
    let read = |flags: &str, variables: &[(&str, &str)]| {
        let line = format!("grimling {flags}");
        let cli: crate::cli::Cli = clap::Parser::parse_from(line.split_whitespace());
        read(&cli.options, |name| variables.iter().find(|it| it.0 == name).map(|it| it.1.into()))
    };
    let still = Settings { colours: Colours::Many, is_ascii: false, animates: false };
    let rich = [("TERM", "xterm-256color"), ("LANG", "en_GB.UTF-8"), ("NO_COLOR", "")];
    assert_eq!(read("", &rich), Settings { animates: true, ..still });
    assert_eq!(read("--ascii --no-animation", &rich), Settings { is_ascii: true, ..still });
    let bare = [("TERM", "xterm"), ("GRIMLING_ASCII", "1"), ("GRIMLING_NO_ANIMATION", "1")];
    assert_eq!(
        read("", &bare),
        Settings { colours: Colours::Sixteen, is_ascii: true, animates: false }
    );
    assert!(read("", &[("LC_ALL", "C"), ("LANG", "C.utf8")]).is_ascii);
    assert_eq!(read("", &[("CLICOLOR", "0")]).colours, Colours::None);
    assert_eq!(read("", &[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]).colours, Colours::None);
}
