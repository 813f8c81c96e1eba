//! `lab check`.

use clap::Args;
use grimling::Rules;
use grimling::internal::lab::ranch::{check_evolution, check_matchups, check_principles};
use grimling::internal::lab::{Check, check_worth, haunt_balance};
use grimling::internal::text::{count, printable};
use serde_json::json;

use crate::args::Options;
use crate::failure::Failure;
use crate::{output, rules};

#[derive(Args)]
pub struct CheckArgs {
    /// Check the balance targets too
    #[arg(long)]
    balance: bool,
    /// Check only the balance of these: ids, kinds such as move or relic, climb, or haunt
    #[arg(long, value_name = "ID", value_delimiter = ',', requires = "balance")]
    only: Vec<String>,
}

/// Of these ids, kinds or `haunt`, or of everything if none is given.
pub fn balance(rules: &Rules, only: &[String]) -> Result<Vec<Check>, Failure> {
    let (haunt, things): (Vec<String>, Vec<String>) =
        only.iter().cloned().partition(|word| word.eq_ignore_ascii_case("haunt"));
    let mut checks: Vec<Check> = Vec::new();
    if only.is_empty() {
        checks.extend([check_matchups(rules.ranch()), check_evolution(rules.ranch())]);
    }
    if only.is_empty() || !things.is_empty() {
        checks.extend(check_worth(rules, &things).map_err(Failure::Refused)?);
    }
    if only.is_empty() || !haunt.is_empty() {
        checks.extend(haunt_balance(rules)?);
    }
    Ok(checks)
}

/// Makes each counterexample a command that can be pasted.
pub fn pasteable(mut checks: Vec<Check>, options: &Options) -> Vec<Check> {
    for command in checks.iter_mut().filter_map(|check| check.counterexample.as_mut()) {
        command.push_str(&rule_options(options));
    }
    checks
}

pub fn run(args: &CheckArgs, options: &Options) -> Result<(), Failure> {
    let rules = rules::in_force(options)?;
    let principles =
        if args.only.is_empty() { check_principles(rules.ranch()) } else { Vec::new() };
    let balance = if args.balance { balance(&rules, &args.only)? } else { Vec::new() };
    let checks = pasteable([principles, balance].concat(), options);
    let failed = checks.iter().filter(|check| !check.ok).count();
    let words: String = checks.iter().map(describe).collect();
    output::either(
        options,
        &json!({ "type": "check", "ok": failed == 0, "checks": checks }),
        &words,
    )?;
    match failed {
        0 => Ok(()),
        _ => Err(Failure::Failed(format!("{failed} of {} checks failed", checks.len()))),
    }
}

fn describe(check: &Check) -> String {
    let Check { name, claim, cases, .. } = check;
    let evidence = [check.failure.clone(), check.counterexample.clone(), check.doubts()];
    let evidence =
        evidence.into_iter().flatten().map(|line| format!("      {}\n", printable(&line)));
    let (result, tried) = match check {
        Check { ok: false, .. } => ("FAIL", " tried"),
        _ if check.unknown.is_empty() => ("ok", ""),
        _ => ("open", ""),
    };
    format!(
        "{result:4}  {name}: {claim} ({}{tried})\n{}",
        count(*cases, "case"),
        String::from_iter(evidence)
    )
}

/// The options that put the same rules in force, so that a counterexample can be pasted.
fn rule_options(options: &Options) -> String {
    let files = options.rules.iter().map(|path| ("rules", path.to_string_lossy().into_owned()));
    let settings = options.settings.iter().map(|setting| ("set", setting.clone()));
    files.chain(settings).map(|(option, value)| format!(" --{option} {}", quoted(&value))).collect()
}

fn quoted(word: &str) -> String {
    if word.chars().all(|c| c.is_ascii_alphanumeric() || "_-./=,:+".contains(c)) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
