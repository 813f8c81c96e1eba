//! A team's code: what it holds, and which teams it refuses.

use std::collections::BTreeSet;

use super::{rules, with_bees};
use crate::engine::dialogue::Dialogue;
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::text::is_control;
use crate::games::ranch::battle::Position;
use crate::games::ranch::monster::{ONCE_LEARNED_AT, Pool, Trait};
use crate::games::ranch::position::{CodeError, Subject, Team, open, seal, seal_as};
use crate::games::ranch::skirmish::SkirmishFlags;
use crate::games::ranch::{Campaign, Element, Monster, RanchRules, Ratio};
use crate::lab::bot::Bot;
use crate::lab::ranch::ambition::Ambition;
use crate::lab::ranch::pace::Playthrough;
use crate::rulebook::Rules;

/// The campaign each time that the bot has come home, until it has nobody left to beat.
fn homecomings(rules: &RanchRules, bot: Bot, seed: u64, rematches: bool) -> Vec<Campaign> {
    let ambition = Ambition { team: Vec::new(), rematches };
    let mut playthrough = Playthrough::new(rules, bot, seed);
    playthrough.ambition = &ambition;
    let mut met: Vec<Campaign> = Vec::new();
    for _ in 0..if rematches { 12_000 } else { 2500 } {
        playthrough.answer().unwrap();
        let campaign = &playthrough.campaign;
        if campaign.trip.is_some() || met.last().map_or(0, |it| it.fights) == campaign.fights {
            continue;
        }
        met.push(campaign.clone());
        if campaign.challenge(rules).is_none() || !rematches && campaign.frontier(rules).is_none() {
            break;
        }
    }
    met
}

/// All that a fight goes by.
fn as_fought(team: &Team) -> String {
    let monsters = team.monsters.iter().map(|one| {
        let pools = [one.vitals.health, one.mp].map(|pool| (pool.left(), pool.full()));
        let kind = (&one.species, one.secondary, one.generation, one.level(), one.ratio);
        format!("{:?}", (&one.name, kind, pools, &one.moves, one.trait_ids()))
    });
    format!("{} {:?}", team.keeper, Vec::from_iter(monsters))
}

fn alone(monster: Monster) -> Team {
    Team::new("Ada".into(), vec![monster])
}

#[track_caller]
fn assert_opens(team: &Team, rules: &RanchRules) {
    let code = team.to_code(rules);
    assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let opened = Team::from_code(&code, rules).unwrap_or_else(|it| panic!("{it}\n{team:?}"));
    assert_eq!(as_fought(&opened), as_fought(team));
}

#[test]
fn every_monster_that_the_bots_raise_is_accepted() {
    let bees = with_bees("");
    let one_generation = "[ranch.growth]\nhighest_generation = 1\nlevels_per_generation = 40";
    let one_generation = Rules::from_toml(one_generation).unwrap();
    let mut seen: Vec<Monster> = Vec::new();
    for (rules, bot, seeds, rematches) in [
        (rules(), Bot::Best, 1..2, true),
        (rules(), Bot::Best, 2..4, false),
        (rules(), Bot::Random, 1..4, false),
        (bees.ranch(), Bot::Best, 1..2, false),
        (one_generation.ranch(), Bot::Random, 1..2, false),
    ] {
        for campaign in seeds.flat_map(|seed| homecomings(rules, bot, seed, rematches)) {
            let team = campaign.shared_team().unwrap();
            assert_eq!(campaign.share(rules), Some(team.to_code(rules)));
            assert_opens(&team, rules);
            for (_, monster) in campaign.stable() {
                if !seen.contains(monster) {
                    assert_opens(&alone(monster.clone()), rules);
                    seen.push(monster.clone());
                }
            }
        }
    }
    let types = BTreeSet::from_iter(seen.iter().map(|one| &one.species));
    let traits = BTreeSet::from_iter(seen.iter().flat_map(Monster::trait_ids));
    let top = seen.iter().map(Monster::level).max().unwrap();
    println!(
        "{} monsters, {} types, {} traits, to level {top}",
        seen.len(),
        types.len(),
        traits.len()
    );
    assert!(seen.len() > 500 && types.len() > 30 && traits.len() > 20 && top > 90);
}

#[test]
fn a_monster_whose_ratio_swings_at_every_level_is_accepted() {
    let (mut dice, lines) = (SeededDice::new(1), rules().lines());
    for _ in 0..300 {
        let young = lines[dice.below(lines.len() as u32) as usize];
        let newborn = Monster::newborn(rules(), young, Some(Element::Air));
        let mut monster = Monster { generation: 10, ..newborn };
        for level in 2..=2 + dice.below(40) {
            monster.ratio = Ratio::new(dice.below(3), dice.below(3));
            monster.earn(rules().growth.experience_for(level) - monster.vitals.experience, rules());
            if let Some(spare) = monster.spare.last().cloned().filter(|_| dice.below(2) == 0) {
                monster.ready(&spare, dice.below(4) as usize);
            }
        }
        assert_opens(&alone(monster), rules());
    }
}

/// A caught Singehog of level 9, and a Tallowick of level 20 whose parents were caught.
fn sound_team() -> Team {
    let wild = Monster::raised_in(rules(), Element::Fire, None, 9, Ratio::new(3, 1));
    let bred =
        Monster::raised_in(rules(), Element::Fire, Some(Element::Water), 20, Ratio::new(1, 3));
    Team::new("Ada".into(), vec![wild, bred])
}

fn give(monster: &mut Monster, traits: &[&str]) {
    monster.traits = traits.iter().map(|&id| Trait::wild(&id.into())).collect();
}

fn teach(monster: &mut Monster, moves: &[&str]) {
    monster.moves = moves.iter().map(|&id| id.into()).collect();
}

type Change = fn(&mut Monster, &mut Monster);

fn changed(change: Change) -> Team {
    let mut team = sound_team();
    let [wild, bred] = &mut team.monsters[..] else { panic!() };
    change(wild, bred);
    team
}

#[track_caller]
fn assert_refused(team: &Team, cause: &str) {
    let error = Team::from_code(&team.to_code(rules()), rules()).expect_err(cause);
    let told = error.to_string();
    assert!(matches!(error, CodeError::Unraised(_)) && told.contains(cause), "{cause}: {told}");
    assert!(!told.contains(is_control));
}

#[test]
fn a_monster_that_could_not_have_been_raised_is_refused_with_its_cause() {
    let spoilers: &[(Change, &str)] = &[
        (
            |_, it| it.generation = 1,
            "2 is a level 20 fire/water Tallowick, but generation 1 stops at level 10",
        ),
        (|it, _| it.generation = 0, "generation 0 is not from 1 to 10"),
        (|_, it| it.generation = 11, "generation 11 is not from 1 to 10"),
        (|_, it| it.vitals.level = 101, "level 101 is not from 1 to 100"),
        (|it, _| it.species = "hogmagog".into(), "no monster is an elder before level 25"),
        (|_, it| it.species = "snuffwick".into(), "it would have evolved at level 15"),
        (|it, _| it.secondary = Some(Element::Light), "none that can be caught is fire/light"),
        (|_, it| it.secondary = None, "its father's element"),
        (|it, _| it.vitals.health = Pool::new(724), "724 health, and the growth table gives"),
        (|it, _| it.vitals.health = Pool::new(200), "200 health, and the growth table gives"),
        (|_, it| it.mp = Pool::new(126), "126 MP, and the growth table gives"),
        (
            |it, _| (it.vitals.health, it.mp) = (Pool::new(722), Pool::new(48)),
            "never gives 722 health with 48 MP",
        ),
        (|it, _| teach(it, &["halo"]), "cannot have learned Halo"),
        (|it, _| teach(it, &["baste"]), "cannot have learned Baste"),
        (|it, _| teach(it, &["boil_over"]), "cannot have learned Boil Over"),
        (|it, _| teach(it, &["wildfire"]), "cannot have learned Wildfire"),
        (|_, it| teach(it, &["gulp", "wildfire"]), "inherits only one move"),
        (|_, it| teach(it, &["haymaker"]), "cannot have learned Haymaker"),
        (|_, it| teach(it, &["buffet"]), "cannot have learned Buffet"),
        (|_, it| teach(it, &["siphon", "siphon"]), "a move is known twice"),
        (|_, it| it.moves.push("gulp".into()), "more than 4 moves"),
        (|it, _| give(it, &["wary", "wary"]), "a trait twice"),
        (|_, it| give(it, &["wary", "loyal", "bully"]), "more than 2 traits"),
        (|it, _| give(it, &["vampiric"]), "none is caught with Vampiric"),
        (|it, _| give(it, &["stubborn"]), "none is caught with Stubborn"),
        (
            |_, it| give(it, &["vampiric", "undying"]),
            "no egg of generation 2 holds Vampiric and Undying",
        ),
    ];
    for (spoil, cause) in spoilers {
        assert_refused(&changed(*spoil), cause);
    }
    let just_possible: &[Change] = &[
        |it, _| (it.vitals.health, it.mp) = (Pool::new(722), Pool::new(36)),
        |it, _| give(it, &["wary", "loyal"]),
        |it, _| {
            let mut catches = Monster::catchable(rules()).into_iter();
            let rare = catches.find(|one| one.moves.contains(&"wildfire".into())).unwrap();
            *it = rare.grown_to(9, rules());
        },
        |_, it| teach(it, &["gulp", "burn_both_ends"]),
        |_, it| teach(it, &["drowning_kiss"]),
        |_, it| give(it, &["vampiric", "stubborn"]),
        |_, it| (it.generation, it.moves) = (3, vec!["haymaker".into()]),
        |_, it| (it.generation, it.moves) = (3, vec!["buffet".into()]),
    ];
    just_possible.iter().for_each(|change| assert_opens(&changed(*change), rules()));
}

#[test]
fn a_team_has_one_to_three_monsters_and_names_that_are_only_text() {
    let Team { keeper, monsters } = sound_team();
    assert_refused(&Team::new(keeper.clone(), Vec::new()), "0 monsters, and a team has 1 to 3");
    assert_refused(&Team::new(keeper, [monsters.clone(), monsters].concat()), "4 monsters");
    for (name, cause) in [
        ("\u{1b}]0;x\u{7}".into(), "control characters"),
        ("a\u{9b}2J".into(), "control characters"),
        ("a\nb".into(), "control characters"),
        ("a\u{202e}b".into(), "control characters"),
        ("a\u{2066}b".into(), "control characters"),
        ("x".repeat(33), "at most 32 characters"),
        (format!("e{}", "\u{301}".repeat(500)), "at most 32 characters"),
        (String::new(), "is empty"),
    ] {
        assert_refused(&Team { keeper: name.clone(), ..sound_team() }, cause);
        assert_refused(&alone(Monster { name, ..sound_team().monsters.remove(0) }), cause);
    }
}

#[test]
fn a_teams_code_and_a_fights_are_told_apart() {
    let (team, fight) = (sound_team().to_code(rules()), SkirmishFlags::sample(rules()).code);
    assert_eq!([&team, &fight].map(|it| Subject::of(it)), [Ok(Subject::Team), Ok(Subject::Fight)]);
    let error = Position::from_code(&team, rules()).unwrap_err();
    assert_eq!(error.to_string(), "the code is of a team, and not of a fight");
    assert!(matches!(Team::from_code(&fight, rules()), Err(CodeError::OtherSubject { .. })));
    let (_, contents) = open(&team, Subject::Team).unwrap();
    assert_eq!(Subject::of(&seal_as([2, Subject::Team as u8], &contents)), Err(CodeError::Newer));
}

#[test]
fn a_damaged_code_with_a_true_checksum_is_refused_or_can_be_fought() {
    let (_, sound) = open(&sound_team().to_code(rules()), Subject::Team).unwrap();
    let (mut dice, mut opened) = (SeededDice::new(1), 0);
    for _ in 0..3000 {
        let mut digits = sound.clone();
        for _ in 0..=dice.below(3) {
            let place = dice.below(digits.len() as u32) as usize;
            match dice.below(8) {
                0 => digits.insert(place, 0),
                1 => _ = digits.remove(place),
                _ => digits[place] ^= 1 << dice.below(5),
            }
        }
        match Team::from_code(&seal(Subject::Team, &digits), rules()) {
            Err(error) => assert!(!error.to_string().contains(is_control)),
            Ok(team) => {
                opened += 1;
                SkirmishFlags::challenge(&team, None, rules()).opened(rules());
            }
        }
    }
    assert!((100..2000).contains(&opened), "{opened}");
    for digit in 0..32 {
        assert!(Team::from_code(&seal(Subject::Team, &[digit; 29_000]), rules()).is_err());
    }
    let veteran =
        Monster { ratio: Ratio::new(u32::MAX, u32::MAX), ..sound_team().monsters.remove(0) };
    SkirmishFlags::challenge(&alone(veteran), Some(&sound_team()), rules()).opened(rules());
}

#[test]
fn the_stored_code_opens() {
    let code = include_str!("../../../../tests/fixtures/team-v1.txt");
    let team = Team::from_code(code, rules()).unwrap();
    let names = Vec::from_iter(team.monsters.iter().map(|one| one.name.as_str()));
    assert_eq!((team.keeper.as_str(), names), ("Wren", vec!["Dripping", "Tatters", "Hob"]));
    let hog = &team.monsters[1];
    assert_eq!((hog.species.as_str(), hog.secondary), ("hogmagog", Some(Element::Water)));
    assert_eq!((hog.generation, hog.level(), hog.ratio), (3, 25, Ratio::new(29, 2)));
    assert_eq!((hog.vitals.health, hog.mp), (Pool::new(1308), Pool::new(64)));
    assert_eq!(hog.moves, ["coal_kick", "stoke_up", "baste", "smoulder"].map(Into::into));
    assert_eq!(hog.trait_ids(), ["early_riser", "patient"].map(Into::into));
}

/// If this fails, a retuning has made teams that a release raised look forged.
#[test]
fn what_a_release_grew_and_taught_is_still_allowed() {
    let table = |text: &str| text.parse::<toml::Table>().unwrap()["ranch"].clone();
    let growth = &table(include_str!("../../../../rules/ranch/numbers.toml"))["growth"];
    let moves = &table(include_str!("../../../../rules/ranch/moves.toml"))["moves"];
    let releases = concat!(env!("CARGO_MANIFEST_DIR"), "/rules/releases");
    for file in std::fs::read_dir(releases).unwrap() {
        let frozen = table(&std::fs::read_to_string(file.unwrap().path()).unwrap());
        assert_eq!(&frozen["growth"], growth);
        for (id, written) in frozen["moves"].as_table().unwrap() {
            let Some(mut then) = written.get("learn").cloned() else { continue };
            let (now, level) = (&moves[id]["learn"], then["level"].as_integer().unwrap());
            let once = ONCE_LEARNED_AT.iter().find(|(known, _)| known == id);
            let allowed = once.map_or(now["level"].as_integer().unwrap(), |(_, at)| (*at).into());
            then["level"] = now["level"].clone();
            assert!(allowed <= level && then == *now, "{id}");
        }
    }
    let mut early = Monster::raised_in(rules(), Element::Fire, None, 10, Ratio::default());
    teach(&mut early, &["hedge_magic"]);
    assert_opens(&alone(early), rules());
}
