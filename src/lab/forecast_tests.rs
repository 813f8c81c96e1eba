//! Over whole runs, what each option of a fight foretells is what then happens.
//!
//! Each option is played with many seeds. No seed on which it lands may leave the player worse off
//! than the forecast, and some seed has to give the forecast exactly.

use super::bot::Bot;
use super::climb;
use super::ranch::pace::Playthrough;
use crate::engine::dialogue::{Dialogue, Luck, Turn};
use crate::engine::figures::Standing;
use crate::engine::prompt::{Answer, Choice, Prompt};
use crate::engine::records::Records;
use crate::games::duel::gauntlet::Gauntlet;
use crate::games::duel::{self, Career, DuelEvent, DuelFlags, Matchup, SavedDuel};
use crate::games::haunt::{Haunt, HuntEvent, Move, Place, Story};
use crate::games::ranch::battle::narration::Report;
use crate::games::ranch::battle::{
    Action, BattleCommand, BattleMenu, Ending, Keeper, Position, SavedBattle,
};
use crate::games::ranch::climb::{Climb, ClimbFlags};
use crate::games::ranch::{Monster, RanchRules};
use crate::{Dice, Rules, SeededDice};

/// Health, MP and conditions.
type Fitness = (u32, Option<u32>, Vec<(String, u32)>);

/// An option, played on one seed.
struct Played {
    /// The player's, and the foe's.
    after: [Fitness; 2],
    /// Each loss of health on the player's side.
    lost: Vec<u32>,
    /// Its attack missed, or its catch worked.
    is_aside: bool,
    /// The player's fighter ran out of health, even if it then revived.
    was_down: bool,
}

fn fitness(standing: &Standing) -> Fitness {
    let conditions = standing.conditions.iter().map(|(term, turns)| (term.id.to_string(), *turns));
    let mut conditions = Vec::from_iter(conditions);
    conditions.sort();
    (standing.health, standing.mp, conditions)
}

fn hold_to(choice: &Choice, play: impl Fn(u64) -> Played) {
    let forecast = choice.figures.forecast.as_ref().unwrap_or_else(|| panic!("{choice:#?}"));
    let reply = forecast.reply.iter().map(|reply| reply.damage).filter(|&damage| damage > 0);
    let said = Vec::from_iter(reply.chain(forecast.losses.iter().map(|loss| loss.health)));
    let numbers = Vec::from_iter(choice.detail.split(|it: char| !it.is_ascii_digit()));
    assert!(said.iter().all(|it| numbers.contains(&&*it.to_string())), "{choice:#?}");
    let (foretold, mut is_met) = ([&forecast.player, &forecast.foe].map(fitness), false);
    let mut least = [u32::MAX; 2];
    for seed in 0..20_000 {
        let Played { after, lost, is_aside, was_down } = play(seed);
        let falls = after[0].0 == 0;
        assert!(
            if falls { forecast.fall_chance > 0.0 } else { forecast.fall_chance < 1.0 },
            "{choice:#?}"
        );
        if !is_aside {
            least[usize::from(was_down)] = least[usize::from(was_down)].min(after[0].0);
        }
        // The reply is the hardest that there can be, even if a lighter one leaves less.
        let is_all_said = lost.iter().sum::<u32>() <= said.iter().sum();
        is_met |= after == foretold && is_all_said;
        // Being felled counts as the worse, even for one that revives with more than it had.
        let least = least.into_iter().rfind(|&health| health < u32::MAX);
        if is_met && seed >= 2 && least.is_none_or(|it| it <= forecast.player.health) {
            return assert_eq!(
                least.filter(|&it| it < forecast.player.health),
                None,
                "{choice:#?}"
            );
        }
    }
    panic!("no roll gives {choice:#?}, and the first gives {:?}", play(0).after);
}

fn play_ranch(
    position: &Position,
    action: Action,
    slots: [usize; 2],
    seed: u64,
    rules: &RanchRules,
) -> Played {
    let Position { mut party, mut battle } = position.clone();
    let (mut luck, mut records) = (Luck::new(seed), Records::default());
    let mut turn = Turn::<_, Report>::new(rules, &mut luck, &mut records);
    let ending = battle.play(action, &mut party, &mut turn);
    let told = Vec::from_iter(turn.events.iter().map(|event| (event.kind(), event.fields())));
    let blows = told.iter().filter(|(kind, fields)| {
        *kind == "hit" && fields["by"] == "foe" || *kind == "hurt" && fields["who"] == "player"
    });
    let fitness = |side: usize, monster: &Monster| {
        let (health, fighter) = (monster.vitals.health.left(), &battle.fighters[side][slots[side]]);
        let borne = fighter.turns.iter().chain(&fighter.counts).filter(|_| health > 0);
        let mut borne = Vec::from_iter(borne.map(|(id, turns)| (id.to_string(), (*turns).into())));
        borne.sort();
        (health, Some(monster.mp.left()), borne)
    };
    Played {
        after: [fitness(0, &party.team[slots[0]]), fitness(1, &battle.foes[slots[1]])],
        lost: blows.clone().map(|(_, fields)| fields["damage"].as_u64().unwrap() as u32).collect(),
        was_down: blows.clone().any(|(_, fields)| fields["health_left"] == 0),
        is_aside: ending == Some(Ending::Caught)
            || told.iter().any(|(kind, fields)| *kind == "miss" && fields["by"] == "player"),
    }
}

/// Checks every action of every menu, and says how many that was.
fn check_ranch(battle: &SavedBattle, keeper: &dyn Keeper, rules: &RanchRules) -> usize {
    let position = Position::of(battle, keeper, rules);
    let (mut menus, mut checked) = (vec![BattleMenu::Fight], 0);
    while let Some(open) = menus.pop() {
        for (choice, command) in battle.menu(&open, keeper, rules).options() {
            match command {
                BattleCommand::Open(next) if choice.id != "back" => menus.push(next.clone()),
                &BattleCommand::Act(action) => {
                    let forecast = choice.figures.forecast.as_ref();
                    let slots = forecast.map_or([0; 2], |it| [it.player.slot, it.foe.slot]);
                    hold_to(choice, |seed| play_ranch(&position, action, slots, seed, rules));
                    checked += 1;
                }
                _ => {}
            }
        }
    }
    checked
}

#[test]
fn a_campaigns_options_do_what_they_say() {
    let (rules, mut checked) = (Rules::built_in(), 0);
    let mut run = Playthrough::new(rules.ranch(), Bot::Best, 3);
    while run.campaign.menu(rules.ranch()).prompt.id != "ending" {
        let battle = run.campaign.battle.iter();
        checked += battle.map(|it| check_ranch(it, &run.campaign, rules.ranch())).sum::<usize>();
        run.answer().unwrap();
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_climbs_options_do_what_they_say_with_every_relic() {
    let (rules, mut checked) = (Rules::built_in(), 0);
    let rules = rules.ranch();
    for seed in 0..6 {
        let (mut luck, mut records) = (Luck::new(seed), Records::default());
        let flags = ClimbFlags { tier: Some(seed as u32), ..ClimbFlags::default() };
        let mut run = Climb::start(&flags, &mut Turn::new(rules, &mut luck, &mut records));
        run.relics = rules.relics.keys().skip(seed as usize).step_by(6).cloned().collect();
        while run.outcome().is_none() {
            checked += run.battle.iter().map(|it| check_ranch(it, &run, rules)).sum::<usize>();
            let menu = run.menu(rules);
            let (choice, _) =
                climb::Steward { climb: &run, rules }.choose(Bot::Best, &menu).unwrap();
            run.answer(
                &menu.prompt.read(&choice.id).unwrap(),
                &mut Turn::new(rules, &mut luck, &mut records),
            );
        }
    }
    assert!(checked > 1000, "{checked}");
}

/// Answers at random, and has each prompt checked first. Gives the sum of what `check` does.
fn wander<D: Dialogue>(
    flags: &D::Flags,
    rules: &D::Rules,
    seed: u64,
    check: impl Fn(&D, &Prompt) -> usize,
) -> usize {
    let (mut luck, mut records, mut whims) =
        (Luck::new(seed), Records::default(), SeededDice::new(seed));
    let (mut game, mut checked) =
        (D::start(flags, &mut Turn::new(rules, &mut luck, &mut records)), 0);
    loop {
        let prompt = game.prompt(rules);
        if prompt.id == "again" {
            return checked;
        }
        checked += check(&game, &prompt);
        let options = Vec::from_iter(prompt.options());
        let answer = match options.get(whims.below(options.len().max(1) as u32) as usize) {
            Some((number, choice)) => Answer::Choice(number - 1, choice.id.clone()),
            None => prompt.read("0").unwrap(),
        };
        game.answer(&answer, &mut Turn::new(rules, &mut luck, &mut records));
    }
}

fn check_duel<S>(fight: &SavedDuel<S>, matchup: &Matchup<'_>, prompt: &Prompt) -> usize {
    use duel::Side::{Monster, Player};
    let checks = prompt.options().filter(|_| prompt.id == "attack").inspect(|(_, choice)| {
        hold_to(choice, |seed| {
            let (mut state, mut events) = (fight.state(matchup), Vec::new());
            let chosen = matchup.index(Player, &choice.id).unwrap();
            matchup.duel.told_step(&mut state, chosen, &mut SeededDice::new(seed), &mut events);
            let lost = events.iter().filter_map(|event| match *event {
                DuelEvent::Hit { by: Monster, damage, .. }
                | DuelEvent::Harmed { who: Player, damage, .. } => Some(damage),
                _ => None,
            });
            let after = state.fighters.map(|it| {
                let borne =
                    [("poison".into(), it.poison.into()), ("stun".into(), it.stunned.into())];
                (
                    it.health,
                    None,
                    borne.into_iter().filter(|one| one.1 > 0 && it.health > 0).collect(),
                )
            });
            let is_aside =
                events.iter().any(|it| matches!(it, DuelEvent::Missed { by: Player, .. }));
            Played { after, lost: lost.collect(), is_aside, was_down: false }
        });
    });
    checks.count()
}

#[test]
fn a_duels_and_a_gauntlets_options_do_what_they_say() {
    let rules = Rules::built_in();
    let (duel, gauntlet) = (rules.duel.get(), rules.gauntlet.get());
    let careers = (0..10).map(|seed| {
        let flags = DuelFlags { level: Some(seed + 1), ..DuelFlags::default() };
        wander(&flags, duel, seed.into(), |career: &Career, prompt| {
            career.fight.iter().map(|it| check_duel(it, &it.setup.matchup(duel), prompt)).sum()
        })
    });
    let runs = (0..30).map(|seed| {
        wander(&Default::default(), gauntlet, seed, |run: &Gauntlet, prompt| {
            run.fight
                .iter()
                .map(|it| check_duel(it, &run.matchup(it.setup, gauntlet), prompt))
                .sum()
        })
    });
    let checked: [usize; 2] = [careers.sum(), runs.sum()];
    assert!(checked.iter().all(|&count| count > 100), "{checked:?}");
}

#[test]
fn a_haunts_options_do_what_they_say() {
    let rules = Rules::built_in();
    let rules = rules.haunt.get();
    let check = |story: &Story, prompt: &Prompt| {
        let Some(house) = story.house.as_ref().filter(|_| matches!(prompt.id, "battle" | "tool"))
        else {
            return 0;
        };
        let (haunt, moves) = (Haunt::new(rules, house.difficulty), house.menu(rules));
        let play = |chosen: Move, seed: u64| {
            let (mut state, mut events) = (house.state(rules), Vec::new());
            haunt.told_step(&mut state, chosen, &mut SeededDice::new(seed), &mut events);
            let lost = events.iter().filter_map(|event| match *event {
                HuntEvent::Struck { damage, .. }
                | HuntEvent::BossStruck { damage, .. }
                | HuntEvent::Rebounded { damage, .. }
                | HuntEvent::TollPaid { damage, .. } => Some(damage),
                _ => None,
            });
            let is_caught = events.iter().any(|it| matches!(it, HuntEvent::Captured { .. }));
            let foe = match state.place {
                Place::Lair { boss_health, .. } => boss_health,
                _ => (!is_caught).into(),
            };
            let is_aside =
                is_caught || events.iter().any(|it| matches!(it, HuntEvent::ToolFailed { .. }));
            let after = [state.health, foe].map(|health| (health, None, Vec::new()));
            Played { after, lost: lost.collect(), is_aside, was_down: false }
        };
        let hold = |(number, choice): &(usize, &Choice)| {
            hold_to(choice, |seed| play(moves[number - 1].unwrap(), seed))
        };
        prompt.options().inspect(hold).count()
    };
    let checked: usize = (0..40).map(|seed| wander(&Default::default(), rules, seed, check)).sum();
    assert!(checked > 200, "{checked}");
}
