use super::*;

fn problems(text: &str) -> String {
    load(&[Layer::file("mod.toml", text.as_bytes())]).unwrap_err().to_string()
}

fn shown(bytes: &[u8]) -> String {
    show(&load(&[Layer::file("mod.toml", bytes)]).unwrap())
}

#[test]
fn the_built_in_rules_pass_every_check_and_are_no_mod() {
    let built_in = show(&Rules::built_in());
    assert_eq!(shown(built_in.as_bytes()), built_in);
}

#[test]
fn shown_rules_round_trip_with_what_was_added_and_removed() {
    let once = shown(
        b"duel.attacks.magic = false\nduel.attacks.special.uses = false\n\
          duel.attacks.drain = { name = 'Drain', damage = 1, heal = 1, uses = 2, player_level = 1, monster_level = 9 }",
    );
    assert_eq!(shown(once.as_bytes()), once);
    let rules = Rules::from_toml(&once).unwrap();
    let attacks = &rules.duel.get().attacks;
    assert_eq!(
        Vec::from_iter(attacks.keys().map(|id| id.as_str())),
        ["normal", "special", "stun", "block", "drain"]
    );
    assert_eq!(attacks["special"].uses, None);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = "[duel]\nflee_chance = 1.0\n[duel.player]\nhealth = 40\n";
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{feff}{clean}").encode_utf16().flat_map(unit))
    };
    for variant in [
        format!("\u{feff}{clean}").into_bytes(),
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace("1.0", "1").replace("40", "40.0").into_bytes(),
        clean.to_uppercase().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(shown(&variant), shown(clean.as_bytes()), "{variant:?}");
    }
    for (unreadable, line) in [(&utf16(u16::to_le_bytes)[2..], 1), (b"[duel]\n# caf\xe9", 2)] {
        let error = load(&[Layer::file("mod.toml", unreadable)]).unwrap_err().to_string();
        assert!(error.contains(&format!("line {line} is not UTF-8 text")), "{error}");
    }
}

#[test]
fn every_problem_is_reported_in_one_run_with_its_line_and_value() {
    let text = "[duel]\nflee_chance = 0,5\nmax_level = nan\n[duel.player]\nhelth = 3\nhealth = 0\nattack_min = 9\n\
                [duel.attacks.stun]\nname = “Zap”\n[duel.attacks.kick]\nname = \"K\\u001b\"\n[dual]\n";
    insta::assert_snapshot!(problems(text));
}

#[test]
fn values_that_would_break_a_game_are_refused() {
    for (text, cause) in [
        ("duel.flee_chance = 1.5", "must be a number from 0 to 1"),
        ("duel.flee_chance = 0.3333333", "finer than the engine can hold"),
        ("duel.player.health = 99999999999999999999", "must be a whole number from 1 to 1000000"),
        ("duel.player = 3", "must be a table"),
        ("```toml\nduel.player.health = 3\n```", "the fence that a chat puts round code"),
        ("duel.attacks.normal = false", "both sides need `normal`"),
        ("duel.attacks.normal.damage = 0", "might not end"),
        ("duel.attacks.block.uses = false", "might not end"),
        ("duel.attacks.magik = false", "there is none of this name"),
        ("duel.portraits.player = 'é'", "a portrait is ASCII"),
        (
            "duel.player = { attack_min = 0, attack_max = 0 }\nduel.monster = { attack_min = 0, attack_max = 0 }",
            "cannot end",
        ),
    ] {
        assert!(problems(text).contains(cause), "{text}: {}", problems(text));
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    assert!(problems(&"#".repeat(RULES_FILE_LIMIT + 1)).contains("at most 4 MiB"));
    for deep in [
        format!("a = {}", "[".repeat(100_000)),
        format!("{}a = 1", "a.".repeat(100_000)),
        format!("{}a = 1", "a.".repeat(30)),
    ] {
        assert!(problems(&deep).contains("deep"), "{}", problems(&deep));
    }
}

#[test]
fn settings_come_after_files_and_explain_themselves() {
    let rules = load(&[
        Layer::file("a", b"duel.player.health = 1"),
        Layer::setting(" Duel.Player.Health = 7"),
    ])
    .unwrap();
    assert_eq!(rules.duel.get().player.health, 7);
    for (setting, message) in [
        ("duel.flee_chance=0,5", "--set duel.flee_chance=0,5\n  write a decimal point"),
        ("duel.flee_chance", "write it as KEY=VALUE"),
        ("duel..x=1", "is not a key"),
        (
            "duel.monster.attack_max=0",
            "--set duel.monster.attack_max=0\n  attack_min (1) must not be above",
        ),
    ] {
        let error = load(&[Layer::setting(setting)]).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_number_written_as_in_prose_is_told_how_to_write_it() {
    for (key, written, advice) in [
        ("player.health", "1,000", "write 1000, with nothing between"),
        ("player.health", "12 500", "write 12500,"),
        ("player.health", "1.000.000", "write 1000000,"),
        ("flee_chance", "0,125", "write a decimal point"),
        ("flee_chance", "50%", "write 0.5 for a chance"),
        ("flee_chance", "12,5 %", "write 0.125 for a chance"),
    ] {
        let set = load(&[Layer::setting(&format!("duel.{key}={written}"))]).unwrap_err();
        for error in [
            set.to_string(),
            problems(&format!("duel.{key} = {written} # so")),
            problems(&format!("duel = {{ {key} = {written}, max_level = 3 }}")),
        ] {
            assert!(error.contains(advice), "{error}");
        }
    }
}

#[test]
fn a_key_given_twice_in_different_case_is_refused() {
    for (text, line) in [
        ("[duel.player]\nhealth = 1\nHealth = 2", 3),
        ("[duel.player]\nhealth = 1\n[Duel.player]\nhealth = 2", 3),
    ] {
        let error = problems(text);
        assert!(
            error.contains(&format!("mod.toml:{line}")) && error.contains("second value"),
            "{error}"
        );
    }
    assert!(load(&[Layer::setting("duel.player={ health = 1, HEALTH = 2 }")]).is_err());
    assert!(Rules::from_toml("[duel.player]\nhealth = 1\n[Duel.player]\nattack_min = 1").is_ok());
}

#[test]
fn a_release_must_be_one_that_there_has_been() {
    assert!(Rules::from_toml("release = 1").is_ok());
    for named in ["0", "999", "1.5", "'new'"] {
        assert!(problems(&format!("release = {named}")).contains("a whole number from 1 to"));
    }
}
