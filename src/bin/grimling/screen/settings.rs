//! What the flags and the environment say about the terminal.

use super::ui::{Colours, Settings};
use crate::args::Options;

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
    Settings {
        colours: match (given("NO_COLOR"), has_many_colours) {
            (Some(_), _) => Colours::None,
            (None, true) => Colours::Many,
            (None, false) => Colours::Sixteen,
        },
        is_ascii: options.ascii || is_on("GRIMLING_ASCII") || lacks_unicode,
        animates: !options.no_animation && !is_on("GRIMLING_NO_ANIMATION"),
    }
}
