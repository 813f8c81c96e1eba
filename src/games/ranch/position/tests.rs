use super::envelope::{Subject, open, seal_as};
use super::{CodeError, Team};
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::game::Game;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{BattleMenu, Encounter, Intent, Position, SavedIntent, Side};
use crate::games::ranch::monster::Pool;
use crate::games::ranch::tests::rules;
use crate::lab::bot::Bot;
use crate::lab::ranch::pace::Playthrough;
use crate::rulebook::{Rules, read_position};

const EXAMPLE: &str = include_str!("../../../../examples/positions/toll.toml");

fn written(toml: &str) -> Position {
    read_position("p.toml", toml.as_bytes(), rules()).unwrap_or_else(|error| panic!("{error}"))
}

fn example() -> String {
    written(EXAMPLE).to_code(rules())
}

fn from_campaign(bot: Bot, seed: u64, answers: usize) -> Vec<Position> {
    let mut playthrough = Playthrough::new(rules(), bot, seed);
    let positions = (0..answers).filter_map(|_| {
        playthrough.answer().unwrap();
        let campaign = &playthrough.campaign;
        Some(Position::of(campaign.battle.as_ref()?, campaign, rules()))
    });
    positions.collect()
}

/// The game, and the menu that a player reads.
fn as_played(position: &Position, rules: &RanchRules) -> String {
    let Position { party, battle: saved } = position;
    let (battle, menu) = (position.battle(rules), saved.menu(&BattleMenu::Fight, party, rules));
    let teams = Side::BOTH.map(|side| battle.team(side));
    let ways = (&battle.policy, &saved.tactic, &battle.bag, battle.may_catch, battle.may_run);
    let names = Vec::from_iter(party.team.iter().chain(&saved.foes).map(|one| &one.name));
    let told = (saved.turns, saved.encounter, &saved.intent, saved.beat);
    format!("{:?}", (teams, battle.start, ways, names, told, menu.prompt))
}

#[test]
fn a_code_holds_a_campaigns_fight_as_it_stands_and_is_short() {
    let positions = [from_campaign(Bot::Best, 1, 900), from_campaign(Bot::Random, 2, 500)].concat();
    let mut full_lengths = Vec::new();
    for position in &positions {
        let code = position.to_code(rules());
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        let opened = Position::from_code(&code, rules()).unwrap();
        assert_eq!(as_played(&opened, rules()), as_played(position, rules()));
        assert_eq!(opened.to_code(rules()), code);
        if position.party.team.len() + position.battle.foes.len() == 6 {
            full_lengths.push(code.len());
        }
    }
    full_lengths.sort_unstable();
    assert!(full_lengths[full_lengths.len() / 2] < 200, "{full_lengths:?}");
    let has = |test: fn(&Position) -> bool| positions.iter().any(test);
    assert!(has(|one| !one.battle(rules()).start.is_joined()));
    assert!(has(|one| one.battle.beat > 1));
    assert!(has(|one| one.battle.fighters.iter().flatten().any(|it| !it.turns.is_empty())));
    assert!(has(|one| one.battle.fighters.iter().flatten().any(|it| !it.has_had.is_empty())));
}

#[test]
fn a_version_2_code_opens_with_its_traits_and_orders() {
    let code = include_str!("../../../../tests/fixtures/code-v2.txt");
    let Position { party, battle } = Position::from_code(code, rules()).unwrap();
    assert_eq!(party.team[0].trait_ids(), ["hearty".into(), "prickly".into()]);
    assert_eq!((battle.foe().vitals.health.left(), battle.fighters[0][0].fired.0), (261, 0b01_00));
    assert_eq!(battle.tactic, Some("second_helping".into()));
    assert_eq!(battle.intent, SavedIntent::Order(0));
}

#[test]
fn a_warden_whose_shown_order_has_since_been_dropped_attacks_instead() {
    let codes = include_str!("../../../../tests/fixtures/release-2/dropped-orders.txt");
    assert_eq!(codes.lines().count(), 13);
    for code in codes.lines() {
        let position = Position::from_code(code, rules()).unwrap();
        assert!(matches!(position.battle.intent, SavedIntent::Order(_)));
        assert_eq!(position.battle(rules()).start.intent, Intent::Basic);
    }
}

#[test]
fn a_version_3_code_opens_with_its_relics() {
    let code = include_str!("../../../../tests/fixtures/code-v3.txt");
    let Position { party, battle } = Position::from_code(code, rules()).unwrap();
    assert_eq!(battle.relics[0], ["urchin_skin", "gibbet_rope", "fools_bladder"].map(Into::into));
    assert_eq!(party.team[1].trait_ids(), ["vampiric".into(), "venomous".into()]);
}

#[test]
fn a_name_has_one_code_however_its_accents_were_typed() {
    let codes = |name: &str| {
        let position = written(&format!("[[team]]\nname = '{name}'"));
        let team = Team::new(name.into(), position.party.team.clone());
        [position.to_code(rules()), team.to_code(rules())]
    };
    assert_eq!(codes("Zoe\u{308} \u{1112}\u{1161}\u{11ab}"), codes("Zoë 한"));
    let opened = Position::from_code(&codes("Zoe\u{308}")[0], rules()).unwrap();
    assert_eq!(opened.party.team[0].name, "Zoë");
}

#[test]
fn every_slip_of_one_character_and_every_cut_is_caught() {
    let code = example();
    let error = |text: &str| Position::from_code(text, rules()).unwrap_err();
    for place in 4..code.len() {
        let (before, after) = (&code[..place], &code[place + 1..]);
        for other in "0123456789abcdefghjkmnpqrstvwxyz".chars() {
            let slip = format!("{before}{other}{after}");
            if slip != code && place > 8 {
                assert_eq!(error(&slip), CodeError::Mistyped);
            } else if slip != code {
                assert_ne!(error(&slip), CodeError::Newer);
            }
        }
        let cut = if place < 9 { CodeError::Stub } else { CodeError::CutOff(code.len() - place) };
        assert_eq!(error(before), cut);
    }
    assert_eq!(error(&format!("{code}xy")), CodeError::RunsOn(2));
    assert_eq!(error("grim1\u{1b}"), CodeError::Stray { stray: '\u{1b}', place: 6 });
    assert_eq!(error(&code[1..]), CodeError::NotACode);
    assert_eq!(error(&code.repeat(1000)), CodeError::Oversized);
    let (_, contents) = open(&code, Subject::Fight).unwrap();
    assert_eq!(error(&seal_as([5, Subject::Fight as u8], &contents)), CodeError::Newer);
    assert_eq!(error(&seal_as([1, 26], &contents)), CodeError::Newer);
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    type Spoiler = fn(&mut Position);
    let spoilers: [(Spoiler, &str); 9] = [
        (|it| it.party.team[1].vitals.health = Pool::new(0), "health is out of range"),
        (|it| it.party.team[0].vitals.health = Pool::new(4_000_000), "4000000 of 4000000 health"),
        (|it| it.party.team[0].vitals.level = 101, "level 101 is not from 1 to 100"),
        (|it| it.party.team[0].name = "\u{1b}[2J".into(), "name is unfit"),
        (|it| it.battle.foes[1].moves.push("haymaker".into()), "a move is known twice"),
        (|it| it.battle.fronts[0] = 2, "wrong monsters"),
        (|it| it.battle.intent = SavedIntent::Flee, "means to do what it cannot"),
        (|it| _ = it.party.bag.insert("salve".into(), 256), "the bag holds what it cannot"),
        (|it| it.battle.foes[0].vitals.health.set(0), "the fight is over"),
    ];
    for (spoil, cause) in spoilers {
        let mut position = written(EXAMPLE);
        spoil(&mut position);
        let error = Position::from_code(&position.to_code(rules()), rules()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_code_names_content_by_id_whatever_the_tables_hold() {
    let modded = "[ranch.moves]\ncoal_kick = false\n\
        a-nip = { name = 'Nip', kind = 'physical', mp = 1, effects = [{ does = 'cure' }] }";
    let modded = Rules::from_toml(modded).unwrap();
    let toml = b"[[team]]\nmoves = ['a-nip', 'halo']\n[[foes]]\nmoves = ['gulp']";
    let code = read_position("p", toml, modded.ranch()).unwrap().to_code(modded.ranch());
    let opened = Position::from_code(&code, modded.ranch()).unwrap();
    assert_eq!(opened.party.team[0].moves, ["a-nip".into(), "halo".into()]);
    let lacks = CodeError::Lacks { noun: "move", id: "a-nip".into() };
    assert_eq!(Position::from_code(&code, rules()), Err(lacks));
    let plain = written("[[team]]\nmoves = ['halo']").to_code(rules());
    assert_eq!(Position::from_code(&plain, modded.ranch()), Position::from_code(&plain, rules()));
}

#[test]
fn whatever_opens_can_be_played() {
    let seeds = from_campaign(Bot::Random, 3, 300).into_iter().chain([written(EXAMPLE)]);
    let seeds =
        Vec::from_iter(seeds.map(|one| open(&one.to_code(rules()), Subject::Fight).unwrap()));
    let (mut dice, mut opened) = (SeededDice::new(1), 0);
    for _ in 0..4000 {
        let (version, mut digits) = seeds[dice.below(seeds.len() as u32) as usize].clone();
        for _ in 0..=dice.below(3) {
            let place = dice.below(digits.len() as u32) as usize;
            match dice.below(8) {
                0 => digits.insert(place, 0),
                1 => _ = digits.remove(place),
                _ => digits[place] ^= 1 << dice.below(5),
            }
        }
        let Ok(position) =
            Position::from_code(&seal_as([version, Subject::Fight as u8], &digits), rules())
        else {
            continue;
        };
        opened += 1;
        let again = Position::from_code(&position.to_code(rules()), rules()).unwrap();
        assert_eq!(as_played(&again, rules()), as_played(&position, rules()));
        position.battle.view(None, &position.party, rules());
        let battle = position.battle(rules());
        let mut state = battle.start;
        for _ in 0..10 {
            let actions = Vec::from_iter(battle.actions(&state));
            let action = actions[dice.below(actions.len() as u32) as usize];
            if battle.step(&mut state, action, &mut dice, &mut |_| {}).is_some() {
                break;
            }
        }
    }
    assert!((200..3800).contains(&opened), "{opened}");
}

#[test]
fn an_empty_file_is_an_even_fight_with_a_warden() {
    let Position { party, battle } = written("");
    let monsters = [&party.team[..], &battle.foes].concat();
    let monsters = Vec::from_iter(monsters.iter().map(|one| (one.species.as_str(), one.level())));
    assert_eq!(monsters, [("kettlehob", 7), ("hoveldod", 7)]);
    assert_eq!(battle.encounter, Encounter::Warden);
    assert_ne!(battle.intent, SavedIntent::Idle);
}

#[test]
fn a_file_gives_what_it_says() {
    let position = written(
        "turns = 4\nstep = 2\nshows = 'Wet Slap'\nmay_run = false\nbag = { Salve = 9, pie = 0 }\n\
         [[team]]\ntype = 'Hogmagog'\nhealth = 0\n\
         [[team]]\nname = ' Ada '\ntype = 'gledkin'\nlevel = 30\nmax_health = 50\nmp = 3\n\
         conditions = { stun = 1, burn = 3 }\nhad = ['hush']\n\
         [[foes]]\nelement = 'air'\nratio = 0.6\n\
         [[foes]]\nelement = 'WATER'\nmoves = ['wet_slap']\nhabit = 'sly'\nfront = true",
    );
    let Position { party, battle } = &position;
    let [hog, ada] = &party.team[..] else { panic!() };
    assert_eq!((hog.species.as_str(), hog.level(), hog.is_standing()), ("hogmagog", 25, false));
    assert_eq!((ada.name.as_str(), ada.species.as_str(), ada.level()), ("Ada", "gledkin", 30));
    assert_eq!((ada.vitals.health, ada.mp.left()), (Pool::new(50), 3));
    let marks = &battle.fighters[0][1];
    assert_eq!(marks.turns, [("burn".into(), 3), ("stun".into(), 1)].into());
    assert_eq!(marks.has_had, ["hush".into(), "stun".into()].into());
    assert_eq!(battle.foes[0].species.as_str(), "mistwether");
    assert_eq!((battle.fronts, battle.turns, battle.beat), ([1, 1], 4, 2));
    assert_eq!(battle.habits, ["sly".into(), "sly".into()]);
    assert_eq!(battle.intent, SavedIntent::Move("wet_slap".into()));
    assert_eq!(party.bag, [("salve".into(), 9)].into());
    assert_eq!((party.may_run, party.has_room), (false, true));
}

#[test]
fn a_fault_in_a_file_is_shown_at_its_line() {
    for (toml, message) in [
        ("\npolcy = 1", "p.toml:2: polcy = 1\n  there is no such key; did you mean \"policy\"?"),
        ("[[team]]\nlevel = 0", ":2: team.0.level = 0\n  must be a whole number from 1 to 100"),
        ("[[foes]]\ntype = 'gledkn'", ":2: foes.0.type = \"gledkn\"\n  there is no type"),
        ("[[team]]\nmoves = ['halo',\n'haymakr']", ":3: team.0.moves.1 = \"haymakr\""),
        ("[[team]]\nmoves = ['halo', 'Halo']", "knows a move only once"),
        ("[[team]]\nlevel = 1\nhealth = 121", "more than its full 120"),
        ("[[team]]\nmax_health = 0", "from 1 to 1000000"),
        ("[[team]]\nhealth = 0", "one monster that is standing"),
        ("[[foes]]\nhealth = 0\nfront = true\n[[foes]]", "foe in front must be standing"),
        ("[[team]]\n[[team]]\n[[team]]\n[[team]]", "must list 1 to 3 values, and lists 4"),
        ("[[team]]\n[[team]]\nconditions.burn = 1", "standing in front has conditions"),
        ("[[team]]\nconditions.burn = 10", "from 1 to 9"),
        ("[[team]]\nhad = ['burn']", "can come again"),
        ("[[team]]\nname = \"a\\tb\"", "control characters"),
        ("[[team]]\ntype = 'gledkin'\nelement = 'air'", "its type is of fire"),
        ("[[team]]\nratio = 0,5", "write a decimal point"),
        ("bag.salv = 1", "did you mean \"salve\"?"),
        ("policy = 'wild'", "must be warden, dozy,"),
        ("policy = 'dozy'\nstep = 3", "from 1 to 2"),
        ("shows = 'flee'", "the foe in front can show only"),
        ("may_run = true", "a warden never allows this"),
    ] {
        let error = read_position("p.toml", toml.as_bytes(), rules()).unwrap_err();
        assert!(error.starts_with("the position has 1 problem\n\np.toml:"), "{error}");
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let shouted = EXAMPLE.to_uppercase().replace("CRACKLING", "Crackling");
    for bytes in [windows.as_bytes(), &utf16, shouted.as_bytes()] {
        assert_eq!(read_position("p.toml", bytes, rules()), Ok(written(EXAMPLE)));
    }
}

#[test]
fn the_codes_that_releases_gave_still_open() {
    let samples = include_str!("../../../../tests/fixtures/codes-v1.jsonl").lines();
    assert_eq!(samples.clone().count(), 6);
    for line in samples {
        let (code, meant): (String, Position) = serde_json::from_str(line).unwrap();
        let opened = Position::from_code(&code, rules()).unwrap();
        assert_eq!(as_played(&opened, rules()), as_played(&meant, rules()), "{code}");
    }
}
