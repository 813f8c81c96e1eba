//! The climb in words.

use super::view::WardenView;
use super::{Climb, ClimbFact, Stop};
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;
use crate::engine::text::{capitalised, count, list};
use crate::games::ranch::battle::{SavedBattle, briefing};
use crate::games::ranch::monster::PassiveView;
use crate::games::ranch::rules::{Move, Stretch, Tactic, Tier};
use crate::games::ranch::{Monster, MonsterId, RanchRules, explain, words};

/// "Pip the Gledkin".
pub fn named(monster: &Monster, rules: &RanchRules) -> String {
    format!("{} the {}", monster.name, monster.species_in(rules).name)
}

pub fn title(climb: &Climb) -> String {
    match climb.day {
        Some(day) => format!("daily climb {day}"),
        None => format!("mountain {}, tier {}", climb.mountain, climb.tier),
    }
}

/// What one tier adds.
pub fn hardship(tier: &Tier, rules: &RanchRules) -> String {
    let fights = tier
        .fights
        .iter()
        .map(|&bout| ["wild fights", "hard fights", "wardens' fights"][bout as usize]);
    let from = (tier.spares > 0).then(|| format!(" from stretch {} on", tier.spares + 1));
    let fights = list(fights, "and") + &from.unwrap_or_default();
    let parts = [
        (tier.lead > 0)
            .then(|| format!("In {fights}, the last foe is {} higher.", count(tier.lead, "level"))),
        (tier.traits > 0).then(|| {
            format!("In {fights}, each foe with room gains {}.", count(tier.traits as u64, "trait"))
        }),
        tier.relic.as_ref().map(|id| &rules.relics[id]).map(|relic| {
            format!("In {fights}, the foes have a relic. {}", explain::relic(relic, None, rules))
        }),
    ];
    Vec::from_iter(parts.into_iter().flatten().chain(explain::perks(tier.perks))).join(" ")
}

/// The ready move that costs most nearly the same as one that hits, to weigh it against.
pub fn nearest_blow<'r>(
    written: &Move,
    monster: &Monster,
    rules: &'r RanchRules,
) -> Option<&'r Move> {
    let ready = monster.moves.iter().map(|id| &rules.moves[id]);
    ready.filter(|it| written.hits() && it.hits()).min_by_key(|it| it.mp.abs_diff(written.mp))
}

pub fn rival(written: &Move, monster: &Monster, rules: &RanchRules) -> Option<String> {
    let rival = nearest_blow(written, monster, rules)?;
    let damage = monster.plain_damage(rival, rules);
    Some(format!("Its {} does about {damage} for {} MP.", rival.name, rival.mp))
}

/// "Keen Gulp", for a move that an improvement made.
pub fn improved_name(id: &Id, rules: &RanchRules) -> String {
    let made_of = rules.moves[id].made_of.iter();
    let name = |[written, how]: &[Id; 2]| {
        format!("{} {}", rules.improvements[how].name, rules.moves[written].name)
    };
    made_of.map(name).collect()
}

/// What an improved move does that its written one does not, with this monster's figures.
pub fn improvement(id: &Id, monster: &Monster, rules: &RanchRules) -> String {
    let (new, old) = (&rules.moves[id], &rules.moves[rules.unimproved(id)]);
    let Some([_, how]) = &new.made_of else { return String::new() };
    let (how, [before, after]) =
        (&rules.improvements[how], [old, new].map(|it| monster.plain_damage(it, rules)));
    let changes = [
        (after != before && old.hits()).then(|| format!("deals about {after}, not {before}")),
        how.per.as_ref().map(|per| {
            let more = monster.plain_blow(Some(new), per.power, rules);
            format!("deals about {more} more {}", words::each_count(per, ["it", "the foe"], rules))
        }),
        (new.mp != old.mp).then(|| format!("costs {} MP, not {}", new.mp, old.mp)),
    ];
    let changes = list(changes.into_iter().flatten(), "and");
    let sentences = [
        (!changes.is_empty()).then(|| format!("{} {changes}.", old.name)),
        (!how.effects.is_empty())
            .then(|| format!("Adds: {}.", words::effects(&how.effects, rules))),
        (new.cooldown > old.cooldown)
            .then(|| format!("It then cools down for {}.", count(new.cooldown, "turn"))),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// Of a tier above 0.
pub fn tier(number: usize, rules: &RanchRules) -> String {
    let tier = &rules.climb().tiers[number - 1];
    format!("Tier {number}, {}: {}", tier.name, hardship(tier, rules))
}

pub fn setting_out(climb: &Climb, rules: &RanchRules) -> String {
    let daily = climb.day.map(|_| "It is the same for everyone, and only this try is scored.");
    let note = climb.marks.why_unscored().or(daily).map(|it| format!(" {it}")).unwrap_or_default();
    let tiers: String =
        (1..=climb.tier).map(|number| format!("\n{}", tier(number, rules))).collect();
    format!("{}.{note}{tiers}", capitalised(&title(climb)))
}

pub fn fight_begins(keeper: Option<&str>, battle: &SavedBattle, rules: &RanchRules) -> String {
    let foes = words::standing(&battle.foes, rules);
    let mut lines =
        vec![keeper.map_or(format!("You meet {foes}."), |name| {
            format!("{} has {foes}.", capitalised(name))
        })];
    let tactic = battle.tactic.as_ref().map(|id| &rules.tactics[id]);
    let plan = |it: &Tactic| format!("The plan: {}. {}", it.name, explain::tactic(it, rules));
    lines.extend(tactic.map(plan));
    lines.extend(briefing::relic_lines(&[], &briefing::relics(&battle.relics[1], rules)));
    lines.join("\n")
}

pub fn evolved(monster: &Monster, types: [&Id; 2], rules: &RanchRules) -> String {
    let [old, new] = types.map(|id| rules.species_named(id));
    let ability = PassiveView::ability(new, Some(monster), rules)
        .map(|it| format!("\n{}", words::explained(&it)));
    let (name, ability) = (&monster.name, ability.unwrap_or_default());
    format!(
        "{name} the {} evolves into a {} {}! {}{ability}",
        old.name, new.tree, new.name, new.description
    )
}

/// `over` is the move that it put aside for this one.
pub fn learned(
    who: MonsterId,
    monster: &Monster,
    id: &Id,
    over: Option<&Id>,
    rules: &RanchRules,
) -> Event<ClimbFact> {
    let (written, ready) = (&rules.moves[id], monster.moves.contains(id));
    let place = match over {
        Some(old) => format!(", in place of {}", rules.moves[old].name),
        None if ready => String::new(),
        None => ", and keeps it spare under Moves".into(),
    };
    let text = format!("{} learns {}{place}.", monster.name, written.name);
    let fact = ClimbFact::Learn { monster: who.tag(), r#move: id.clone(), ready };
    Event::of(fact, if ready { Tone::Good } else { Tone::Plain }, text)
        .with_meaning(&explain::a_move(written, Some(monster), rules))
}

pub fn hatched(
    child: &Monster,
    [mother, father]: [&Monster; 2],
    surprise: Option<&Id>,
    rules: &RanchRules,
) -> String {
    let surprise = surprise.map(|id| &rules.traits[id]).map(|it| {
        format!(
            "\nSomething else was in the egg. {}: {}",
            it.name,
            explain::passives(&it.passives, Some(child), rules)
        )
    });
    format!(
        "{} hatches, out of {} by {}, and by spring is a {}.{}",
        child.name,
        mother.name,
        father.name,
        words::described(child, rules),
        surprise.unwrap_or_default()
    )
}

/// What a stop costs for not being a fight: "the warden gains 2 levels".
pub fn dawdling(stop: Stop, stretch: &Stretch) -> Option<String> {
    (stop.bout().is_none() && stretch.dawdling > 0)
        .then(|| format!("the warden gains {}", count(stretch.dawdling, "level")))
}

pub fn help(rules: &RanchRules) -> String {
    let (climb, relief) = (rules.climb(), rules.climb().breather);
    [
        format!(
            "Climb stretch after stretch, each with a warden at the top. When the whole team is down, the run is over. Your levels go by the floor.{}",
            if climb.stretches.values().any(|it| it.dawdling > 0) { " The warden's go up at each stop that is not a fight." } else { "" }
        ),
        "On the map you may follow any line onward. Each stop shows what it risks and pays. Hard fights and wardens give relics, which work for the whole team and last the whole run.".into(),
        format!(
            "Wounds carry over. A win gives back {} health and {} MP. The fainted stay down until they sleep or are revived.",
            relief.health.percent(),
            relief.mp.percent()
        ),
        "After a warden, the team gives way to its children. Each has its mother's line, its father's element as a second, two of their traits and one of their moves. Some pairs of traits blend into a better one.".into(),
        briefing::help(rules),
        "A run in which you ask for a hint, the odds or a review is marked as coached. The daily climb is the same mountain for everyone.".into(),
    ]
    .join("\n")
}

/// Who waits at the top, with what, and how they fight.
pub fn warden(warden: &WardenView) -> String {
    let team =
        warden.team.iter().map(|it| format!("a level {} {} {}", it.level, it.elements(), it.name));
    let plan = warden.plan.as_ref().map(|[name, idea]| format!(" The plan: {name}. {idea}"));
    format!(
        "{} waits at the top, with {}.{}",
        warden.name,
        list(team, "and"),
        plan.unwrap_or_default()
    )
}
