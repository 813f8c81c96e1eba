//! How two teams are matched, and how even that leaves them.

use super::team_codes::homecomings;
use super::{raised, rules};
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::game::Game;
use crate::games::ranch::battle::{Action, Battle, Planner, Position, Side, State};
use crate::games::ranch::monster::Pool;
use crate::games::ranch::position::Team;
use crate::games::ranch::skirmish::SkirmishFlags;
use crate::games::ranch::{Element, Stats};
use crate::lab::ranch::bot::Bot;
use crate::lab::ranch::tactics::{careful, greedy};

/// A bot's team after its first warden, its third, its fifth and its last.
fn through_a_campaign(seed: u64) -> [Team; 4] {
    let met = homecomings(rules(), Bot::Best, seed, false);
    [1, 3, 5, 7].map(|wardens| {
        let campaign = met.iter().find(|it| it.beaten.len() >= wardens).unwrap();
        Team::from_code(&campaign.shared_team().unwrap().to_code(rules()), rules()).unwrap()
    })
}

/// Before the passives that open a fight.
fn sides(own: Option<&Team>, rival: &Team) -> [Vec<Stats>; 2] {
    let code = SkirmishFlags::challenge(rival, own, rules()).code;
    let Position { party, battle } = Position::from_code(&code, rules()).unwrap();
    assert!(party.bag.is_empty() && battle.tactic.is_none());
    [party.team, battle.foes]
}

fn terms(own: Option<&Team>, rival: &Team) -> String {
    SkirmishFlags::challenge(rival, own, rules()).opened(rules()).1.unwrap()
}

#[test]
fn both_sides_are_of_one_level_and_stage_and_the_same_whoever_plays() {
    let [_, early, _, late] = through_a_campaign(1);
    let [ours, theirs] = sides(Some(&early), &late);
    assert_eq!(sides(Some(&late), &early), [theirs.clone(), ours.clone()]);
    let top = late.monsters.iter().map(Stats::level).max().unwrap();
    for monster in ours.iter().chain(&theirs) {
        assert_eq!((monster.level(), monster.species(rules()).stage), (top, 4));
        assert!([monster.vitals.health, monster.mp].iter().all(|it| it.left() == it.full()));
    }
    let kept = |team: &[Stats]| {
        Vec::from_iter(team.iter().map(|one| (one.name.clone(), one.ratio, one.trait_ids())))
    };
    assert_eq!((kept(&ours), kept(&theirs)), (kept(&early.monsters), kept(&late.monsters)));
    assert!(theirs.iter().zip(&late.monsters).all(|(now, was)| now.moves == was.moves));
}

#[test]
fn one_that_grows_is_what_it_would_have_been_at_its_ratio() {
    for ratio in [0.0, 0.5, 0.8] {
        let (grown, raised) =
            (raised(Element::Air, 3, ratio).grown_to(30, rules()), raised(Element::Air, 30, ratio));
        assert_eq!(
            (grown.species, grown.vitals, grown.mp),
            (raised.species, raised.vitals, raised.mp)
        );
        assert_eq!(grown.moves, raised.moves);
    }
}

#[test]
fn the_players_side_is_cut_or_filled_to_the_rivals_number_and_says_so() {
    let team = |elements: &[Element], level: u32| {
        Team::new("Ada".into(), elements.iter().map(|&it| raised(it, level, 0.5)).collect())
    };
    let (one, three) = (team(&[Element::Water], 3), team(&[Element::Fire; 3], 9));
    let mut forged = one.clone();
    forged.monsters[0].vitals.health = Pool::new(9000);
    for (own, rival, told) in [
        (Some(&three), &one, "You field a Kettlehob; the rest sit out"),
        (Some(&one), &three, "and are lent a Hoveldod and a Sicklehare to even"),
        (None, &three, "no ranch team, so you are lent a Hoveldod, a Sicklehare and a Bobbincob"),
        (Some(&forged), &three, "could not have raised your ranch's team (monster 1"),
    ] {
        let [ours, theirs] = sides(own, rival);
        assert_eq!((ours.len(), theirs.len()), (rival.monsters.len(), rival.monsters.len()));
        assert!(ours.iter().chain(&theirs).all(|one| one.level() == 9));
        assert!(terms(own, rival).contains(told), "{}", terms(own, rival));
    }
}

type Player = fn(&Battle<'_>, &State, &mut SeededDice) -> Action;

/// It plans as the foe does, so all that it has over the foe is the first move.
const PLANNER: Player = |battle, state, _| {
    let planner = Planner::all_out(battle, Side::Player);
    let attack = state.is_joined().then(|| planner.best_attack(state)).flatten();
    attack.map(Action::Attack).unwrap_or_else(|| battle.actions(state).next().unwrap())
};
const CAREFUL: Player = |battle, state, _| careful(battle, state, false);
const GREEDY: Player = |battle, state, _| greedy(battle, state);
const FLAIL: Player = |battle, state, dice| {
    let actions =
        Vec::from_iter(battle.actions(state).filter(|it| !matches!(it, Action::Switch(_))));
    actions[dice.below(actions.len() as u32) as usize]
};

/// The percentage won, over four fights of each pair of the player's team and the rival.
fn won<'a>(player: Player, pairs: impl Iterator<Item = (Option<&'a Team>, &'a Team)>) -> usize {
    let (mut dice, mut outcomes) = (SeededDice::new(1), Vec::<bool>::new());
    for (own, rival) in pairs {
        let (position, _) = SkirmishFlags::challenge(rival, own, rules()).opened(rules());
        let battle = position.battle(rules());
        outcomes.extend((0..4).map(|_| {
            let mut state = battle.start;
            let ending = (0..1000).find_map(|_| {
                let action = player(&battle, &state, &mut dice);
                battle.round(&mut state, action, &mut dice, &mut |_| {})
            });
            ending.unwrap().is_won()
        }));
    }
    100 * outcomes.iter().filter(|&&is_won| is_won).count() / outcomes.len()
}

/// With `--nocapture` it prints the figures of `docs/positions.md`.
#[test]
fn either_side_can_win_and_better_play_wins_more() {
    let campaigns = Vec::from_iter((1..=12).map(through_a_campaign));
    let teams = || campaigns.iter().flatten();
    let [mirrored, lent] = [true, false].map(|is_own| {
        let pairs = || teams().map(|team| (is_own.then_some(team), team));
        [FLAIL, GREEDY, PLANNER, CAREFUL].map(|player| won(player, pairs()))
    });
    println!("flail, greedy, planner, careful: itself {mirrored:?}, lent {lent:?}");
    let across = |own: usize, rival: usize| {
        let pairs = campaigns.iter().flat_map(|a| campaigns.iter().map(move |b| (a, b)));
        won(PLANNER, pairs.map(|(a, b)| (Some(&a[own]), &b[rival])))
    };
    for s in 0..4 {
        println!("TEAM {}", campaigns[s][s].to_code(rules()));
    }
    let table = [0, 1, 2, 3].map(|own| [0, 1, 2, 3].map(|rival| across(own, rival)));
    println!("planner, by stage and the rival's: {table:?}");
    for [flail, _, planner, careful] in [mirrored, lent] {
        assert!(flail < 35 && (30..=85).contains(&planner) && careful > flail + 25);
    }
    assert!(table.iter().flatten().all(|share| (15..=90).contains(share)));
}
