//! How two teams are matched, and how even that leaves them.

use super::{raised, rules};
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::game::Game;
use crate::games::ranch::battle::{Action, Battle, Planner, Position, Side, Silent, State};
use crate::games::ranch::monster::Pool;
use crate::games::ranch::position::Team;
use crate::games::ranch::skirmish::SkirmishFlags;
use crate::games::ranch::{Element, Monster, RanchRules};
use crate::lab::ranch::tactics::{careful, greedy};
use crate::rulebook::Rules;

/// The planning bot's teams in twelve campaigns, after 1, 3, 5 and 7 wardens.
fn campaigns() -> Vec<[Team; 4]> {
    let codes = include_str!("../../../../tests/fixtures/bot-teams-v1.txt").lines();
    let teams = Vec::from_iter(codes.map(|code| Team::from_code(code, rules()).unwrap()));
    teams.as_chunks().0.to_vec()
}

/// Before the passives that open a fight.
fn sides(own: Option<&Team>, rival: &Team) -> [Vec<Monster>; 2] {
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
    let [_, early, _, late] = campaigns().remove(0);
    let [ours, theirs] = sides(Some(&early), &late);
    assert_eq!(sides(Some(&late), &early), [theirs.clone(), ours.clone()]);
    let top = late.monsters.iter().map(Monster::level).max().unwrap();
    for monster in ours.iter().chain(&theirs) {
        assert_eq!((monster.level(), monster.species_in(rules()).stage), (top, 4));
        assert!([monster.vitals.health, monster.mp].iter().all(|it| it.left() == it.full()));
    }
    let kept = |team: &[Monster]| {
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

/// The percentage won, over two fights of each pair of the player's team and the rival.
fn won<'a>(
    player: Player,
    pairs: impl Iterator<Item = (Option<&'a Team>, &'a Team)>,
    rules: &RanchRules,
) -> usize {
    let (mut dice, mut outcomes) = (SeededDice::new(1), Vec::<bool>::new());
    for (own, rival) in pairs {
        let (position, _) = SkirmishFlags::challenge(rival, own, rules).opened(rules);
        let battle = position.battle(rules);
        outcomes.extend((0..2).map(|_| {
            let mut state = battle.start;
            let ending = (0..1000).find_map(|_| {
                let action = player(&battle, &state, &mut dice);
                battle.round(&mut state, action, &mut dice, &mut Silent)
            });
            ending.unwrap().is_won()
        }));
    }
    100 * outcomes.iter().filter(|&&is_won| is_won).count() / outcomes.len()
}

/// With `--nocapture` it prints the figures of `docs/figures.md`.
#[test]
fn a_challenge_is_even_and_better_play_wins_more() {
    let campaigns = campaigns();
    let against_each =
        |is_own: bool| campaigns.iter().flatten().map(move |team| (is_own.then_some(team), team));
    let [mirrored, lent] = [true, false].map(|is_own| {
        [FLAIL, GREEDY, PLANNER, CAREFUL].map(|player| won(player, against_each(is_own), rules()))
    });
    let across = |own: usize, rival: usize| {
        let next = (0..12).flat_map(|at| (1..4).map(move |step| (at, (at + step) % 12)));
        won(PLANNER, next.map(|(a, b)| (Some(&campaigns[a][own]), &campaigns[b][rival])), rules())
    };
    let table = [0, 1, 2, 3].map(|own| [0, 1, 2, 3].map(|rival| across(own, rival)));
    let bare = Rules::from_toml("ranch.campaign.challenge_relics = []").unwrap();
    let unhelped = won(PLANNER, against_each(true), bare.ranch());
    println!("flail, greedy, planner, careful: itself {mirrored:?}, lent {lent:?}");
    println!("planner by stage, and the rival's: {table:?}; itself with no relic {unhelped}");
    for [flail, greedy, _, careful] in [mirrored, lent] {
        assert!(flail < 15 && greedy < 40 && (45..=90).contains(&careful));
    }
    assert!(table.iter().flatten().all(|share| (25..=75).contains(share)));
    assert!((40..=60).contains(&(table.iter().flatten().sum::<usize>() / 16)));
}
