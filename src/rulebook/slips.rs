//! What a word processor, a locale or a habit has usually done to a line that is not TOML.

use crate::engine::text::excerpt;

pub fn in_line(line: &str) -> Option<String> {
    let code = line.split('#').next().unwrap_or_default();
    // A line may hold several values, in an inline table.
    let mut values = code.split('=').skip(1).map(str::trim);
    let number = values.clone().find_map(|value| {
        let end = value.find(|c: char| !c.is_ascii_digit() && !",.%'+- ".contains(c));
        in_number(value[..end.unwrap_or(value.len())].trim_end_matches([',', ' ']))
    });
    let slip = if line.contains(['“', '”', '‘', '’', '„']) {
        "these are curly quotes; TOML needs straight ones, like \"this\""
    } else if line.trim_start().starts_with("```") {
        "this is the fence that a chat puts round code; delete the line"
    } else if number.is_some() {
        return number;
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}', '\u{feff}']) {
        "this line holds a non-breaking or invisible space; use a plain one"
    } else if values.any(|value| value.starts_with(['−', '–'])) {
        "this is a dash; a negative number needs a plain minus, like -0.1"
    } else {
        return None;
    };
    Some(slip.to_owned())
}

/// How to write a number that was written as it is in prose.
pub fn in_number(written: &str) -> Option<String> {
    let written = written.trim();
    let decimal = |text: &str| text.trim().replacen(',', ".", 1).parse::<f64>().ok();
    if let Some(percent) = written.strip_suffix('%').and_then(decimal) {
        let share = (percent * 1e6).round() / 1e8;
        let [share, percent] = [share, percent].map(|number| excerpt(&number.to_string()));
        return Some(format!(
            "a number takes no % sign: write {share} for a chance or a share, or {percent} for a percentage"
        ));
    }
    let groups: Vec<&str> = written.split([',', '.', ' ', '\'']).collect();
    let is_grouped = groups.len() > 1
        && written.parse::<f64>().is_err()
        && groups.iter().all(|group| group.bytes().all(|byte| byte.is_ascii_digit()))
        && (1..=3).contains(&groups[0].len())
        && !written.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if is_grouped {
        let plain = excerpt(&groups.concat());
        return Some(format!(
            "write {plain}, with nothing between the thousands; a fraction takes a point"
        ));
    }
    (written.contains(',') && decimal(written).is_some())
        .then(|| "write a decimal point, not a comma: 0.5, not 0,5".to_owned())
}
