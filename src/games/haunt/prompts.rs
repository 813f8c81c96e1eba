//! The haunt's questions and menus.

use super::hunt::{Exchange, Haunt};
use super::rules::{Difficulty, HauntRules};
use super::saved::SavedHaunt;
use super::state::{Place, State};
use super::story::Story;
use super::view::{GhostView, HuntView, RoomView};
use crate::engine::prompt::{Choice, Prompt};
use crate::engine::text::capitalised;

pub fn open(story: &Story, rules: &HauntRules) -> Prompt {
    match (&story.house, &story.name) {
        (Some(house), Some(name)) if house.is_won().is_none() => in_house(house, name, rules),
        (Some(_), _) => {
            let choices = vec![Choice::new("yes", "Yes"), Choice::new("no", "No")];
            Prompt::menu(
                "again",
                "Another hunt? (Type review to see how much of that was luck.)",
                choices,
            )
        }
        (None, _) if story.difficulty.is_none() => Prompt::menu(
            "difficulty",
            "How haunted is the house?",
            Difficulty::ALL.map(|level| difficulty(level, rules)).into(),
        ),
        (None, _) => Prompt::name("name", "What is your name, hunter?", &rules.default_name),
    }
}

fn difficulty(difficulty: Difficulty, rules: &HauntRules) -> Choice {
    let haunt = Haunt::new(rules, difficulty);
    let boss = haunt.boss_at(0);
    let detail =
        format!("a boss of {} health that strikes for {}", boss.health(), haunt.strike_of(&boss));
    Choice::new(difficulty.id(), capitalised(difficulty.id())).detail(detail)
}

fn in_house(house: &SavedHaunt, name: &str, rules: &HauntRules) -> Prompt {
    let (haunt, state, view) =
        (Haunt::new(rules, house.difficulty), house.state(rules), HuntView::new(house, rules));
    match (state.place, view.inside().and_then(|room| room.ghost.as_ref())) {
        (Place::Lair { stance, .. }, _) => {
            let tools = (0..).zip(&rules.tools).map(|(index, (id, written))| {
                tool(id, &written.name, haunt.exchange(stance, index))
            });
            Prompt::menu("tool", format!("Which tool, {name}?"), tools.collect())
        }
        (_, Some(ghost)) => {
            let text = format!("{} is still at large. Continue or run?", ghost.name);
            Prompt::menu("battle", text, vec![stay(ghost), run(&haunt, &state)])
        }
        (_, None) => Prompt::menu(
            "room",
            format!("Which room, {name}?"),
            view.rooms.iter().map(door).collect(),
        ),
    }
}

fn door(room: &RoomView) -> Choice {
    let choice = Choice::new(room.id.as_str(), &room.name).detail(room.outlook());
    choice
        .with("clue", &room.clue)
        .with("ghost", &room.ghost)
        .unavailable(room.clear.then(|| "clear".into()))
}

fn stay(ghost: &GhostView) -> Choice {
    Choice::new("continue", "Continue")
        .detail(ghost.numbers())
        .with("capture_chance", ghost.capture_chance)
        .with("strike_chance", ghost.strike_chance)
        .with("damage", ghost.damage)
        .with("restores", ghost.restores)
}

fn run(haunt: &Haunt, state: &State) -> Choice {
    let choice = Choice::new("run", "Run");
    match haunt.toll(state) {
        Some(0) => choice.detail("the house takes nothing from one so weak").with("toll", 0),
        Some(toll) => choice
            .detail(format!("it can get no later, so the house takes {toll} health"))
            .with("toll", toll),
        None => {
            let growth =
                haunt.boss_at(state.hour + 1).health() - haunt.boss_at(state.hour).health();
            choice
                .detail(format!("an hour passes, and the boss gains {growth} health"))
                .with("boss_growth", growth)
        }
    }
}

fn tool(id: &str, name: &str, exchange: Exchange) -> Choice {
    let Exchange { chance, damage, strike_chance, strike } = exchange;
    Choice::new(id, name)
        .detail(format!("{chance} to deal {damage}, {strike_chance} struck for -{strike}"))
        .showing(exchange)
}
