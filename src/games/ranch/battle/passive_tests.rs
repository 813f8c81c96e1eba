//! Passives, the effects that reach a teammate, and wardens' orders.

use super::*;
use crate::engine::dialogue::{Luck, Turn};
use crate::engine::loaded::LoadedDice;
use crate::engine::records::Records;
use crate::games::ranch::battle::narration::Report;
use crate::rulebook::{Rules, read_position};

pub(super) const STRIKE: Action =
    Action::Attack(Attack::Basic(crate::games::ranch::Kind::Physical));

/// Level 7 monsters with 533 health, whose basic attack does 75, and no ability.
pub(super) struct Bench {
    pub(super) rules: Rules,
    pub(super) position: Position,
}

pub(super) const MOVES: &str = "
    moves.tap = { name = 'Tap', kind = 'physical', mp = 1, effects = [{ does = 'damage', power = 0.1 }] }
    moves.guard = { name = 'Guard', kind = 'physical', mp = 1, effects = [{ does = 'gain', condition = 'shield', turns = 2 }] }
    species.kettlehob.ability = false
    species.hoveldod.ability = false
";

fn with_trait(passive: &str) -> Result<Rules, String> {
    let toml = format!("[ranch]\n{MOVES}\ntraits.odd = {{ name = 'Odd', passives = [{passive}] }}");
    Rules::from_toml(&toml).map_err(|error| error.to_string())
}

impl Bench {
    fn new(passive: &str, setup: &str) -> Self {
        let rules = with_trait(passive).unwrap();
        let position = read_position("p", setup.as_bytes(), rules.ranch()).unwrap();
        Self { rules, position }
    }

    fn plain(setup: &str) -> Self {
        Self::new("{ on = 'fell', effects = [{ does = 'cure' }] }", setup)
    }

    pub(super) fn uses(&self, id: &str) -> Action {
        Action::Attack(Attack::Move(self.rules.ranch().moves.get_index_of(id).unwrap()))
    }

    pub(super) fn play(&mut self, action: Action) -> String {
        let (mut luck, mut records) = (Luck::new(0), Records::default());
        let mut turn = Turn::<_, Report>::new(self.rules.ranch(), &mut luck, &mut records);
        let Position { party, battle } = &mut self.position;
        battle.play(action, party, &mut turn);
        turn.events.iter().map(|event| format!("{}\n", event.text)).collect()
    }

    pub(super) fn state(&self) -> State {
        self.position.battle(self.rules.ranch()).start
    }

    pub(super) fn health(&self) -> [[u32; 3]; 2] {
        self.state().teams.map(|team| team.health)
    }

    pub(super) fn turns(&self, side: Side, id: &str) -> u8 {
        self.state()[side].conditions.turns(self.rules.ranch().condition(&id.into()))
    }

    pub(super) fn detail(&self, id: &str) -> String {
        let Position { party, battle } = &self.position;
        let menu = battle.menu(&BattleMenu::Fight, party, self.rules.ranch());
        menu.prompt.choices().iter().find(|choice| choice.id == id).unwrap().detail.clone()
    }

    pub(super) fn shown(&self) -> String {
        let Position { party, battle } = &self.position;
        battle.view(None, party, self.rules.ranch()).1.foe_next.unwrap().text
    }
}

const PAIR: &str = "team = [{ traits = ['odd'], moves = ['tap', 'guard'] }, { moves = [] }]
    foes = [{ moves = [] }]";

#[test]
fn each_trigger_acts_at_its_own_moment_and_no_other() {
    let actions = ["strike", "tap", "guard", "switch"];
    for (on, expected) in [
        ("basic", [true, false, false, false]),
        ("move", [false, true, true, false]),
        ("trick", [false, false, true, false]),
        ("leave", [false, false, false, true]),
        ("hit", [true, true, true, false]),
        ("turn_end", [true, true, true, false]),
        ("hit_by_move", [false; 4]),
        ("enter", [false; 4]),
        ("fell", [false; 4]),
        ("faint", [false; 4]),
    ] {
        let acted = actions.map(|id| {
            let passive = format!("{{ on = '{on}', effects = [{{ does = 'sap', share = 0.1 }}] }}");
            let mut bench = Bench::new(&passive, PAIR);
            let action = match id {
                "strike" => STRIKE,
                "switch" => Action::Switch(1),
                id => bench.uses(id),
            };
            bench.play(action).contains("Odd: The Hoveldod loses 4 MP.")
        });
        assert_eq!(acted, expected, "{on}");
    }
}

#[test]
fn a_passive_shows_in_the_preview_as_it_then_acts_and_only_so_many_times() {
    let passive = "{ on = 'basic', times = 2, effects = [{ does = 'damage', power = 0.4 }] }";
    let mut bench = Bench::new(passive, PAIR);
    for (damage, left) in [(105, 428), (105, 323), (75, 248)] {
        let detail = bench.detail("strike");
        assert!(detail.contains(&format!("{damage} damage")), "{detail}");
        assert_eq!(detail.contains("+Odd"), damage > 75);
        bench.play(STRIKE);
        assert_eq!(bench.health()[1][0], left);
        let code = bench.position.to_code(bench.rules.ranch());
        bench.position = Position::from_code(&code, bench.rules.ranch()).unwrap();
    }
}

#[test]
fn a_pay_off_needs_its_set_up_to_have_come_first() {
    let passive = "{ on = 'move', if = 'user_has', condition = 'shield', effects = [{ does = 'damage', power = 1 }] }";
    let mut bench = Bench::new(passive, PAIR);
    assert!(!bench.play(bench.uses("guard")).contains("Odd"));
    assert!(bench.play(bench.uses("tap")).contains("Odd: The Hoveldod takes 75 damage"));
}

#[test]
fn two_who_hit_back_do_not_loop_and_never_fell_out_of_turn() {
    let passive = "{ on = 'hit', effects = [{ does = 'damage', power = 10 }] }";
    let both = "team = [{ traits = ['odd'] }]\nfoes = [{ traits = ['odd'] }]\nshows = 'idle'";
    let mut bench = Bench::new(passive, both);
    bench.play(STRIKE);
    assert_eq!(bench.health().map(|side| side[0]), [1, 458]);
}

#[test]
fn a_parting_blow_never_draws_a_fight() {
    let passive = "{ on = 'faint', effects = [{ does = 'damage', power = 10 }] }";
    let bench = Bench::new(passive, "foes = [{ traits = ['odd'], health = 1 }, {}]");
    let battle = bench.position.battle(bench.rules.ranch());
    let mut state = battle.start;
    battle.exchange(&mut state, STRIKE, &mut LoadedDice::new([]), &mut Silent);
    assert_eq!(state.teams.map(|team| team.health), [[1, 0, 0], [0, 533, 0]]);
}

#[test]
fn what_the_fallen_gain_goes_to_whoever_is_chosen_next_even_through_a_save() {
    let passive = "{ on = 'faint', effects = [{ does = 'gain', condition = 'mend', turns = 3 }] }";
    let setup = "team = [{ traits = ['odd'], health = 1 }, {}, {}]\nshows = 'basic'";
    let mut bench = Bench::new(passive, setup);
    bench.play(STRIKE);
    assert_eq!(bench.health()[0][0], 0, "mending does not wake it");
    let saved = serde_json::to_string(&bench.position).unwrap();
    bench.position = serde_json::from_str(&saved).unwrap();
    assert!(bench.play(Action::Replace(2)).contains("has mending for 3 turns"));
}

#[test]
fn one_that_revives_is_not_said_to_be_felled() {
    let passive = "{ on = 'faint', times = 1, effects = [{ does = 'revive', share = 0.1 }] }";
    let mut bench = Bench::new(passive, "foes = [{ traits = ['odd'], health = 9 }, {}]");
    let detail = bench.detail("strike");
    assert!(detail.contains("!Odd") && !detail.contains("KO"), "{detail}");
    assert!(!bench.play(STRIKE).contains("faints"));
    assert!(bench.health()[1][0] >= 53 && bench.detail("strike").contains("KO"));
}

#[test]
fn a_blow_that_costs_a_revival_is_forecast_though_a_miss_would_leave_less() {
    let passive = "{ on = 'faint', times = 1, effects = [{ does = 'revive', share = 0.5 }] }";
    let setup = "shows = 'clod_toss'\nteam = [{ traits = ['odd'], health = 9 }]
        foes = [{ moves = ['clod_toss'] }]";
    let bench = Bench::new(passive, setup);
    let battle = bench.position.battle(bench.rules.ranch());
    assert!(battle.outlook(&battle.start, STRIKE).forecast.reply.unwrap().damage > 9);
}

#[test]
fn a_relay_hands_on_boons_and_not_ailments_and_the_preview_follows_it() {
    let setup = "shows = 'basic'
        team = [{ moves = ['tailwind'], conditions = { shield = 2, burn = 3 } }, { health = 0 }, {}]";
    let mut bench = Bench::plain(setup);
    bench.play(bench.uses("tailwind"));
    let turns = ["shield", "fury", "burn"].map(|id| bench.turns(Side::Player, id));
    assert_eq!((turns, bench.state()[Side::Player].front), ([1, 2, 0], 2));
    let bench_before = Bench::plain(setup);
    let battle = bench_before.position.battle(bench.rules.ranch());
    let forecast = battle.outlook(&battle.start, bench.uses("tailwind")).forecast;
    assert_eq!(forecast.player.health, bench.health()[0][2]);
    assert!(forecast.player.health < 533);
}

#[test]
fn a_fight_can_end_as_a_relayed_foe_steps_in() {
    let passive = "{ on = 'enter', effects = [{ does = 'damage', power = 10 }] }";
    let setup = "shows = 'moon_hop'
        foes = [{ moves = ['tap', 'moon_hop'] }, { moves = [], traits = ['odd'] }]";
    let mut bench = Bench::new(passive, setup);
    assert!(bench.play(STRIKE).ends_with("Kettlehob faints!\n"));
}

#[test]
fn doom_bites_as_it_runs_out_and_roots_stop_the_switch_that_sheds_it() {
    let doomed = |more: &str| {
        let team = format!("team = [{{ conditions = {{ doom = 2{more} }} }}, {{}}]");
        Bench::plain(&format!("{team}\nfoes = [{{ moves = [] }}]"))
    };
    let (mut stays, mut leaves, held) = (doomed(""), doomed(""), doomed(", rooted = 2"));
    let doom = stays.rules.ranch().conditions["doom"].bursts.of(533);
    assert!(!stays.play(STRIKE).contains("from doom"));
    assert!(stays.play(STRIKE).contains(&format!("takes {doom} from doom")));
    leaves.play(Action::Switch(1));
    assert_eq!(leaves.turns(Side::Player, "doom"), 0);
    let (battle, mut actions) = (held.position.battle(held.rules.ranch()), Vec::new());
    battle.each_action(&battle.start, |action| actions.push(action));
    assert!(!actions.contains(&Action::Switch(1)));
}

#[test]
fn the_shown_move_does_not_count_on_a_condition_that_will_have_run_out() {
    for (turns, link) in [(1, "if"), (2, "since")] {
        let team = format!("team = [{{ moves = [], conditions = {{ venom = {turns} }} }}]");
        let mut bench =
            Bench::plain(&format!("{team}\nshows = 'worry'\nfoes = [{{ moves = ['worry'] }}]"));
        let shown = bench.shown();
        let damage = shown.split(' ').nth(1).unwrap();
        assert!(shown.contains(&format!("{link} yours has venom")), "{shown}");
        assert!(bench.play(STRIKE).contains(&format!("hits Kettlehob for {damage} damage")));
    }
}

#[test]
fn ailments_and_boons_change_hands() {
    let setup = "shows = 'idle'\nteam = [{ moves = ['changeling'], conditions = { venom = 4 } }]
        foes = [{ conditions = { fury = 3 } }]";
    let mut bench = Bench::plain(setup);
    bench.play(bench.uses("changeling"));
    let turns = Side::BOTH.map(|side| ["venom", "fury"].map(|id| bench.turns(side, id)));
    assert_eq!(turns, [[0, 3], [3, 0]]);
}

#[test]
fn a_warden_shows_an_order_then_gives_it_once_and_not_from_the_keepers_bag() {
    let setup = "tactic = 'second_helping'\nbag = { salve = 1 }\nteam = [{ moves = [] }]
        foes = [{ health = 0 }, { health = 100, moves = [] }]";
    let mut bench = Bench::plain(setup);
    assert_eq!(bench.shown(), "Salve, heals 45%");
    assert!(bench.play(STRIKE).contains("The Hoveldod is handed a Salve."));
    assert_eq!((bench.health()[1][1], bench.position.party.stock("salve")), (265, 1));
    assert!(!bench.shown().contains("Salve"), "it is under half again");
}

#[test]
fn a_warden_that_is_rooted_cannot_make_the_switch_that_it_showed() {
    let setup = "tactic = 'hard_shell'\nteam = [{ moves = ['undertow'] }]
        foes = [{ health = 200 }, { name = 'Second' }]";
    let (mut free, mut held) = (Bench::plain(setup), Bench::plain(setup));
    assert_eq!(free.shown(), "Switch to Second");
    free.play(STRIKE);
    assert!(held.detail("undertow").contains("foe turns to"));
    held.play(held.uses("undertow"));
    assert_eq!([free, held].map(|bench| bench.state()[Side::Foe].front), [1, 0]);
}

#[test]
fn a_passive_that_could_roll_or_stall_is_refused_with_its_cause() {
    for (on, effect, cause) in [
        ("move", "does = 'inflict', condition = 'burn', turns = 1, chance = 0.5", "rolls no dice"),
        ("turn_end", "does = 'heal', share = 0.5", "keep a fight from ending"),
        ("leave", "does = 'gain', condition = 'mend', turns = 1", "keep a fight from ending"),
        ("move", "does = 'restore', share = 0.5", "keep a fight from ending"),
        ("faint", "does = 'revive', share = 0.5", "keep a fight from ending"),
        ("enter", "does = 'relay'", "cannot catch or relay"),
        ("hit", "does = 'pass'", "only on leave or faint"),
        ("hit", "does = 'recoil', share = 0.5", "must come after damage"),
    ] {
        let error = with_trait(&format!("{{ on = '{on}', effects = [{{ {effect} }}] }}"));
        assert!(
            error.as_ref().is_err_and(|it| it.contains(cause)),
            "{on} {effect}: {:?}",
            error.err()
        );
    }
    let ability = "[ranch.abilities.odd]\nname = 'Odd'\ngrades = [[{ on = 'hit', effects = [{ does = 'cure' }] }]]";
    assert!(Rules::from_toml(ability).unwrap_err().to_string().contains("basic attacks alone"));
}

#[test]
fn a_mod_that_adds_a_trait_keeps_the_built_in_ones() {
    let (modded, built_in) = (Bench::plain("").rules, Rules::built_in());
    assert_eq!(modded.ranch().traits.len(), built_in.ranch().traits.len() + 1);
}

#[test]
fn no_two_types_or_traits_do_the_same() {
    use crate::games::ranch::explain::passives;
    let rules = crate::games::ranch::tests::rules();
    let abilities = rules.species.values().map(|species| rules.ability_of(species).unwrap().2);
    let mut seen = std::collections::BTreeSet::new();
    for one in abilities.chain(rules.traits.values().map(|it| &it.passives[..])) {
        assert!(seen.insert(passives(one, None, rules)), "{}", passives(one, None, rules));
    }
    assert!(rules.traits.len() >= 30 && rules.moves.len() >= 72 && rules.abilities.len() == 24);
}

#[test]
fn a_foes_ability_is_told_unless_nothing_could_set_it_off() {
    let introduced = |moves: &str| {
        let setup = format!(
            "team = [{{ moves = [{moves}] }}]\nfoes = [{{ level = 1, element = 'earth', moves = [] }}]"
        );
        let Bench { rules, position } = Bench::plain(&setup);
        let cast = narration::Cast::new(&position.battle, &position.party);
        let battle = position.battle(rules.ranch());
        cast.introduce(battle.start.front(Side::Foe), &battle).map(|event| event.text)
    };
    assert!(introduced("'tap'").unwrap().contains("Shriek"));
    assert_eq!(introduced(""), None);
}

#[test]
fn a_move_that_swaps_its_user_out_names_the_one_that_comes_in() {
    let setup =
        "team = [{ moves = ['hit_and_run'] }, { name = 'Ash', health = 0 }, { name = 'Elm' }]
        foes = [{ moves = [] }]";
    let mut bench = Bench::plain(setup);
    let Position { party, battle } = &bench.position;
    let menu = battle.menu(&BattleMenu::Fight, party, bench.rules.ranch());
    let detail = &menu.prompt.choices()[2].detail;
    assert!(detail.contains("Elm comes in"), "{detail}");
    assert!(bench.play(bench.uses("hit_and_run")).contains("Elm steps up"));
}

#[test]
fn a_blow_that_sets_off_more_healing_than_harm_is_still_forecast() {
    let setup = "team = [{ moves = ['scare_stiff'], traits = ['odd'], health = 200 }]
        foes = [{ moves = [] }]";
    let bench =
        Bench::new("{ on = 'hit', times = 1, effects = [{ does = 'heal', share = 0.5 }] }", setup);
    let battle = bench.position.battle(bench.rules.ranch());
    let forecast = battle.outlook(&battle.start, bench.uses("scare_stiff")).forecast;
    assert!(forecast.player.health == 200 && forecast.reply.is_some_and(|it| it.damage > 0));
}
