//! The run around the fights: the card, the rewards, the score, and other rules.

use super::*;
use crate::Rules;
use crate::engine::dialogue::Luck;
use crate::engine::dice::Dice;
use crate::engine::event::Event;
use crate::engine::records::Records;

/// Every foe falls to the first blow.
const GIANT: &str = "gauntlet.player = { health = 999, attack_min = 200, attack_max = 200 }\n";

struct Ringside {
    rules: Rules,
    run: Gauntlet,
    luck: Luck,
    records: Records,
    context: Context,
}

impl Ringside {
    fn new(card: u32, changes: &str) -> Self {
        Self::under(card, Rules::from_toml(changes).unwrap())
    }

    fn under(card: u32, rules: Rules) -> Self {
        let (mut luck, mut records) = (Luck::new(card.into()), Records::default());
        let mut turn = Turn::new(rules.gauntlet.get(), &mut luck, &mut records);
        let run = Gauntlet::start(&GauntletFlags { card: Some(card) }, &mut turn);
        Self { rules, run, luck, records, context: Context::default() }
    }

    fn prompt(&self) -> Prompt {
        self.run.prompt(self.rules.gauntlet.get())
    }

    fn options(&self) -> Vec<String> {
        self.prompt().options().map(|(_, choice)| choice.id.clone()).collect()
    }

    fn answer(&mut self, line: &str) -> Vec<Event<GauntletFact>> {
        let answer = self.prompt().read(line).unwrap();
        let mut turn = Turn::new(self.rules.gauntlet.get(), &mut self.luck, &mut self.records);
        turn.context = self.context.clone();
        self.run.answer(&answer, &mut turn);
        self.context = turn.context;
        turn.events
    }

    fn answer_any(&mut self, dice: &mut SeededDice) -> Vec<Event<GauntletFact>> {
        let options = self.options();
        self.answer(&options[dice.below(options.len() as u32) as usize])
    }

    /// Plays at random to the end of the run, and gives its lines to paste.
    fn finish(&mut self, mut watch: impl FnMut(&Self)) -> String {
        let mut dice = SeededDice::new(self.run.card.into());
        for _ in 0..1000 {
            watch(self);
            for event in self.answer_any(&mut dice) {
                if let GauntletFact::RunEnd { share, .. } = &event.fact {
                    return share.clone();
                }
            }
        }
        panic!("the run has not ended");
    }
}

#[test]
fn there_are_twenty_foes_with_a_face_and_lines_and_every_one_can_be_met() {
    let rules = Rules::built_in();
    let rules = rules.gauntlet.get();
    assert!(rules.foes.len() >= 20);
    let cards = Vec::from_iter((1..60).map(|card| lineup(card, &[], rules)));
    for (id, foe) in &rules.foes {
        let story = &foe.story;
        let lines = [&story.enters, &story.halfway, &story.falls, &story.wins];
        assert!(lines.iter().all(|line| !line.is_empty()), "{id}");
        assert_ne!(story.portrait, Default::default(), "{id}");
        assert!(cards.iter().any(|foes| foes.contains(id)), "{id}");
    }
    for foes in cards {
        assert_eq!(Vec::from_iter(foes.iter().map(|id| rules.foes[id].rank)), rules.lineup);
        assert_eq!(std::collections::BTreeSet::from_iter(&foes).len(), 10);
    }
}

#[test]
fn a_reward_is_one_of_three_and_the_kit_stays_small_with_two_attacks_always_ready() {
    let (rules, mut swaps) = (Rules::from_toml(GIANT).unwrap(), 0);
    for card in 1..20 {
        let share = Ringside::under(card, rules.clone()).finish(|ring| {
            let (options, carried) = (ring.options(), ring.run.view(rules.gauntlet.get()).carried);
            assert_eq!(carried.iter().filter(|attack| attack.uses.is_none()).count(), 2);
            assert!(carried.len() <= 5 && options.len() >= 2, "{carried:?}");
            assert!(ring.prompt().id != "reward" || options.len() == 3, "{options:?}");
            swaps += usize::from(ring.prompt().id == "drop");
            assert_eq!(ring.run.check(rules.gauntlet.get()), Ok(()));
        });
        assert!(share.contains("champion"), "{share}");
    }
    assert!(swaps > 10);
}

#[test]
fn each_kit_of_an_outlook_gives_the_very_fight_that_its_option_leads_to() {
    let (rules, mut compared) = (Rules::from_toml(GIANT).unwrap(), 0);
    Ringside::under(7, rules.clone()).finish(|ring| {
        let Some(outlook) = ring.run.outlook(rules.gauntlet.get()) else { return };
        for (option, kits) in ring.options().iter().zip(outlook.options) {
            for (place, kit) in outlook.kits[kits].iter().enumerate() {
                let duel = &outlook.fights[0].fought_by(kit.build(rules.gauntlet.get()));
                let mut twin =
                    Ringside { run: ring.run.clone(), ..Ringside::under(7, rules.clone()) };
                twin.answer(option);
                if twin.prompt().id == "drop" {
                    twin.answer(&twin.options()[place]);
                }
                assert_eq!(&twin.run.matchup(twin.run.place(), rules.gauntlet.get()).duel, duel);
                compared += 1;
            }
        }
    });
    assert!(compared >= 30);
}

#[test]
fn a_run_ends_with_its_score_its_records_and_lines_to_paste() {
    let mut ring = Ringside::new(42, "gauntlet.player.health = 1");
    let lost = "Grimling gauntlet 42: beat 0 of 10, 0 points\nhealth left x . . . . . . . . .\n\
                grimling gauntlet --card 42";
    assert_eq!(ring.finish(|_| ()), lost);
    ring.run.wins = vec![100, 45, 3, 50, 50, 50, 50, 50, 50, 50];
    ring.run.marks.coached = true;
    let won = ring.run.lines_to_share(ring.rules.gauntlet.get());
    assert!(won.contains("champion, 1998 points, coached\nhealth left 9 4 1 5 5"), "{won}");
    let foes = ring.run.foes.clone();
    ring.answer("same");
    assert_eq!(ring.run.foes, foes);
    assert!(ring.finish(|_| ()).contains("0 points, not a first try"));
    let records = Gauntlet::records(&ring.context.ledger).unwrap();
    assert_eq!((records.get("runs"), records.get("wins")), (Some(1), None));
}

#[test]
fn a_run_carries_over_to_other_rules_at_any_prompt() {
    let others = [
        "gauntlet.lineup = [1, 5]",
        "gauntlet.slots = 1\ngauntlet.most_uses = 1\ngauntlet.player.health = 2",
        "gauntlet.foes = { toad = false, kettle = false, dunder = false, boar = false }",
        "gauntlet.attacks = { lance = false, dart = false, parry.uses = 1 }\ngauntlet.gains.supper = false",
    ];
    let others = others.map(|changes| Rules::from_toml(changes).unwrap());
    for card in 1..5 {
        Ringside::new(card, GIANT).finish(|ring| {
            for rules in &others {
                let mut run = ring.run.clone();
                run.refit(rules.gauntlet.get());
                assert_eq!(run.check(rules.gauntlet.get()), Ok(()), "{:?}", ring.run);
                assert_eq!(run.wins, ring.run.wins[..ring.run.wins.len().min(run.foes.len())]);
                Ringside { run, ..Ringside::under(card, rules.clone()) }.answer("1");
            }
        });
    }
}

#[test]
fn rules_that_could_not_be_run_are_refused_with_the_cause() {
    for (changes, cause) in [
        ("gauntlet.starts_with = ['strike']", "two attacks without `uses`"),
        ("gauntlet.starts_with = ['strike', 'guard', 'strike']", "twice"),
        ("gauntlet.lineup = [5, 5, 5, 5, 5, 5]", "needs 6 of rank 5"),
        ("gauntlet.foes.toad.fighter.pattern = ['kick']", "kick"),
        ("gauntlet.foes.toad.fighter.attack_max = 99", "at most 20 values"),
        ("gauntlet.gains.dud = { name = 'Dud', most = 1 }", "adds nothing"),
    ] {
        let error = Rules::from_toml(&format!("release = 2\n{changes}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{changes}: {error}");
    }
}

#[test]
fn a_cure_that_is_carried_says_how_much_it_heals() {
    let rules = "gauntlet.starts_with = ['strike', 'guard', 'bandage']
        gauntlet.player = { attack_min = 2, attack_max = 4 }
        gauntlet.attacks.bandage = { heal = 2, cures = true, uses = 1 }";
    let Ringside { run, rules, .. } = Ringside::new(1, rules);
    let rules = rules.gauntlet.get();
    let matchup = run.kit.against(&rules.foes[0], rules);
    assert_eq!(menus::attack_in_words(&"bandage".into(), &matchup), "heals 4-8, cures, 1 use");
}
