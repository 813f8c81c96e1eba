use std::collections::BTreeSet;
use std::sync::LazyLock;

use strum::VariantArray;

use super::edge::{last_foe, with_health};
use super::explorer::{choices, reachable};
use super::*;
use crate::games::ranch::battle::{Encounter, Side};
use crate::games::ranch::puzzle::pack::{GRADES, Idea, built_in};
use crate::lab::ranch::search::{Budget, Search};

const LESSONS: usize = 20;
const REPAIR: &str = "see \"After a retuning\" in CONTRIBUTING.md";

fn finder() -> &'static Finder<'static> {
    static RULES: LazyLock<Rules> = LazyLock::new(Rules::built_in);
    static FINDER: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new(&RULES));
    &FINDER
}

/// Each of the built-in pack, proved once for all the tests.
fn proofs() -> &'static [Result<Found, Flaw>] {
    static PROOFS: LazyLock<Vec<Result<Found, Flaw>>> = LazyLock::new(|| {
        let prove = |number: u64| finder().prove(&built_in()[number as usize]);
        Plan::new(built_in().len() as u64).map(&|_| {}, prove)
    });
    &PROOFS
}

fn proved() -> impl Iterator<Item = &'static Found> + Clone {
    proofs().iter().flatten()
}

fn ordinary() -> &'static [Puzzle] {
    &built_in()[LESSONS..]
}

/// The puzzle with another start.
fn altered(puzzle: &Puzzle, alter: impl Fn(&Battle<'_>) -> State) -> Puzzle {
    let (position, rules) = (finder().open(puzzle).unwrap(), finder().rules);
    let start = alter(&position.battle(rules));
    Puzzle { code: finder().moved_to(position, &start).to_code(rules), ..puzzle.clone() }
}

fn with_feeble_foe(puzzle: &Puzzle) -> Puzzle {
    altered(puzzle, |battle| with_health(&battle.start, last_foe(battle), 1))
}

#[test]
fn every_puzzle_of_the_pack_is_proved() {
    let faults = built_in().iter().zip(proofs()).filter_map(|(puzzle, proof)| match proof {
        Ok(found) if found.puzzle == *puzzle => None,
        Ok(_) => Some(format!("{}: its grade, its label or its turns have changed", puzzle.id)),
        Err(flaw) => Some(format!("{}: {flaw}", puzzle.id)),
    });
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{}\n{REPAIR}", faults.join("\n"));
}

#[test]
fn the_pack_is_lessons_and_then_five_full_grades_of_mixed_ideas() {
    let (pack, rest) = (built_in(), ordinary());
    assert!(pack.len() >= 400);
    let titles = pack[..LESSONS].iter().map(|one| &one.lesson.as_ref().unwrap().title);
    assert_eq!(BTreeSet::from_iter(titles).len(), LESSONS);
    assert!(rest.iter().all(|one| one.lesson.is_none() && proof::TURNS.contains(&one.turns)));
    let goal = |one: &Puzzle| finder().open(one).unwrap().battle.goal;
    assert!(rest.is_sorted_by_key(|one| (!goal(one).is_win(), one.grade)));
    for id in ["survive", "no_faint", "catch"] {
        assert!(rest.iter().filter(|one| goal(one).id() == id).count() >= 15, "{id}");
    }
    for grade in GRADES {
        assert!(rest.iter().filter(|one| one.grade == grade).count() >= 60, "grade {grade}");
    }
    let uses = |idea: &Idea| pack.iter().filter(|one| one.idea == *idea).count();
    assert!(Idea::VARIANTS.iter().all(|idea| (1..=pack.len() / 5).contains(&uses(idea))));
    assert!(Idea::VARIANTS.iter().filter(|idea| uses(idea) >= 10).count() >= 8);
    assert!(rest.windows(3).all(|run| run.iter().any(|one| one.idea != run[0].idea)));
}

#[test]
fn the_pack_has_varied_monsters_and_nothing_but_a_fight() {
    let positions: Vec<Position> =
        built_in().iter().map(|one| finder().open(one).unwrap()).collect();
    for Position { party, battle } in &positions {
        assert_eq!(party.has_room, battle.goal == Goal::Catch);
        assert!(!party.may_run && party.bag.values().sum::<u32>() <= 1);
        assert!(battle.encounter == Encounter::Wild && battle.relics.iter().all(Vec::is_empty));
        assert!(party.team.iter().chain(&battle.foes).all(|one| one.traits.len() <= 1));
    }
    let leaders: Vec<_> = positions.iter().map(|one| &one.party.team[0].species).collect();
    let types = BTreeSet::from_iter(&leaders);
    let leads = |species| leaders.iter().filter(|&one| one == species).count();
    assert!(types.len() >= 30 && types.into_iter().all(|one| leads(one) <= leaders.len() / 10));
}

#[test]
fn no_two_puzzles_are_near_copies() {
    for (place, one) in proved().enumerate() {
        let copy = proved().take(place).find(|other| other.likeness.is_near(&one.likeness));
        assert_eq!(copy.map(|copy| &copy.puzzle.id), None, "of {}", one.puzzle.id);
    }
}

#[test]
fn a_puzzle_with_a_point_more_health_is_a_near_copy_and_is_not_kept() {
    let puzzle = &ordinary()[0];
    let sturdier = altered(puzzle, |battle| {
        let foe = last_foe(battle);
        with_health(&battle.start, foe, battle.start.health(foe) + 1)
    });
    let both = [puzzle.clone(), Puzzle { id: "copy".into(), ..sturdier }];
    assert!(both[0].code != both[1].code && finder().prove(&both[1]).is_ok());
    let dropped = finder().keep(&both, Plan::new(2), &|_| {}).unwrap().dropped;
    let why = format!("it is a near copy of {}", puzzle.id);
    assert_eq!(Vec::from_iter(dropped), [("copy".into(), why)]);
}

#[test]
fn a_spoiled_puzzle_fails_its_proof() {
    let is_single = |one: &&Puzzle| {
        let Position { party, battle } = finder().open(one).unwrap();
        party.team.len() + battle.foes.len() == 2 && party.bag.is_empty()
    };
    for puzzle in ordinary().iter().filter(is_single).take(5) {
        let flaw = |spoiled: Puzzle| finder().prove(&spoiled).unwrap_err();
        let hopeless = altered(puzzle, |battle| {
            let state = with_health(&battle.start, battle.start.front(Side::Player), 1);
            let mut state = with_health(&state, last_foe(battle), u32::MAX);
            state[Side::Player].mp[0] = 0;
            state
        });
        assert_eq!(flaw(hopeless), Flaw::NoWin);
        assert_eq!(flaw(with_feeble_foe(puzzle)), Flaw::Rival);
        assert_eq!(flaw(Puzzle { idea: Idea::Item, ..puzzle.clone() }), Flaw::IdleIdea);
        let cut = flaw(Puzzle { code: puzzle.code[..20].into(), ..puzzle.clone() });
        assert!(matches!(cut, Flaw::Unreadable(_)));
    }
}

#[test]
fn a_goal_that_changes_nothing_is_refused() {
    let rules = finder().rules;
    let is_single = |one: &&Puzzle| finder().open(one).unwrap().party.team.len() == 1;
    let puzzle = ordinary().iter().find(is_single).unwrap();
    let mut position = finder().open(puzzle).unwrap();
    position.battle.goal = Goal::NoFaint;
    let idle = Puzzle { code: position.to_code(rules), ..puzzle.clone() };
    assert_eq!(finder().prove(&idle).err(), Some(Flaw::IdleGoal));
}

#[test]
fn only_a_lesson_may_be_won_by_the_biggest_number() {
    let as_puzzle = |one: &Puzzle| finder().prove(&Puzzle { lesson: None, ..one.clone() }).err();
    assert!(built_in()[..LESSONS].iter().any(|one| as_puzzle(one) == Some(Flaw::Obvious)));
}

#[test]
fn only_a_lesson_may_be_one_move_repeated() {
    // Be Not Afraid three times, and a Strike.
    let code = "grim1f0199e1fwpq3es4y094savzbmbvbws6yc73zaq7t856wgn1cj50".into();
    let puzzle = Puzzle { code, idea: Idea::Guard, ..ordinary()[0].clone() };
    assert_eq!(finder().prove(&puzzle).err(), Some(Flaw::Repetitive));
    assert!(finder().prove(&Puzzle { lesson: built_in()[0].lesson.clone(), ..puzzle }).is_ok());
}

#[test]
fn mp_that_is_saved_for_doom_is_called_slow_harm() {
    let doom = ordinary().iter().find(|one| one.id == "7397b82f").unwrap();
    let label = |idea| finder().prove(&Puzzle { idea, ..doom.clone() }).map(|it| it.puzzle.idea);
    let labels = [Idea::SaveMp, Idea::Linger, Idea::Guard].map(label);
    assert_eq!(labels, [Ok(Idea::Linger), Ok(Idea::Linger), Err(Flaw::IdleIdea)]);
}

#[test]
fn an_idea_that_is_only_present_is_not_needed() {
    let has_idle_ability = |puzzle: &Puzzle| {
        let position = finder().open(puzzle).unwrap();
        let battle = position.battle(finder().rules);
        let key = Solution::of(&mut Explorer::new(&battle), battle.start).unwrap().key();
        let set_off = battle.deed(&key.state, Side::Player, key.action).set_off;
        set_off.iter().any(|(side, _)| *side == Side::Player)
            && finder().prove(&Puzzle { idea: Idea::Ability, ..puzzle.clone() }).err()
                == Some(Flaw::IdleIdea)
    };
    assert!(ordinary().iter().any(has_idle_ability));
}

/// The mode judges each move by the search, which here has to agree with playing every line.
#[test]
fn the_search_settles_every_choice_that_a_puzzle_can_lead_to() {
    let largest = proved().max_by_key(|one| one.positions);
    for found in proved().step_by(50).chain(largest) {
        let battle = finder().open(&found.puzzle).unwrap().battle(finder().rules);
        let mut explorer = Explorer::new(&battle);
        let all = reachable(&battle, found.positions).unwrap();
        for state in all.iter().step_by(all.len().div_ceil(40)) {
            let mut search = Search::new(&battle, *state, Budget::default());
            search.refine();
            for action in choices(&battle, state) {
                let (judged, wins) = (search.of(action).unwrap(), explorer.wins_by(state, action));
                assert_eq!(judged.win.is_some(), wins, "{}", found.puzzle.id);
                assert_eq!(judged.bounds.high < 1.0, !wins, "{}", found.puzzle.id);
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let find = |seed: u64, threads: usize| -> Vec<Puzzle> {
        let harvest = finder().find(&[], Plan::new(2).seed(seed).threads(threads), &|_| {});
        harvest.unwrap().pack.into_iter().map(|found| found.puzzle).collect()
    };
    let alone = find(1, 1);
    assert_eq!(alone, find(1, 3));
    assert_ne!(alone, find(2, 1));
}

#[test]
fn keeping_mends_what_a_retuning_breaks_and_keeps_every_id() {
    let retuned = Rules::from_toml("ranch.damage.late.hits = 6.2").unwrap();
    let (after, old) = (Finder::new(&retuned), &ordinary()[..30]);
    let Harvest { pack, mended, dropped, .. } = after.keep(old, Plan::new(0), &|_| {}).unwrap();
    assert!(!mended.is_empty() && pack.len() + dropped.len() == old.len());
    for Found { puzzle, .. } in pack {
        let before = old.iter().find(|one| one.id == puzzle.id).unwrap();
        assert_eq!(after.prove(before).is_err(), mended.contains(&puzzle.id));
        assert_eq!(before.code != puzzle.code, mended.contains(&puzzle.id));
        assert_eq!(after.prove(&puzzle).unwrap().puzzle, puzzle);
    }
}

#[test]
fn a_lesson_past_mending_is_named_and_not_dropped() {
    let lesson = Puzzle { code: "grim1".into(), ..built_in()[0].clone() };
    let error = finder().find(std::slice::from_ref(&lesson), Plan::new(1), &|_| {}).err().unwrap();
    assert!(error.contains(&format!("{}: its code does not open", lesson.id)), "{error}");
}
