//! The haunt's questions and menus.

use super::book;
use super::forecast::foresee;
use super::hunt::Haunt;
use super::lair::Exchange;
use super::rules::{Difficulty, HauntRules};
use super::saved::SavedHaunt;
use super::state::{Move, Place, State};
use super::story::Story;
use super::view::{GhostView, HuntView, RoomView};
use crate::engine::chance::Chance;
use crate::engine::figures::{Figures, Forecast};
use crate::engine::prompt::{Choice, Prompt, Role};
use crate::engine::text::{capitalised, list, whole_percent};

const NOT_FOUND: &str = "not found";

pub fn open(story: &Story, rules: &HauntRules) -> Prompt {
    if let Some(book) = &story.book {
        return book.view(rules, story.name.as_deref()).prompt();
    }
    match (&story.house, &story.name) {
        (Some(house), Some(name)) if house.is_won().is_none() => in_house(house, name, rules),
        (Some(_), _) => {
            let choices = vec![
                Choice::new("yes", "Hunt again"),
                Choice::new("no", "Leave").role(Role::Leave),
                book::option(),
            ];
            Prompt::menu("again", "Another hunt?", choices)
        }
        (None, _) if story.difficulty.is_none() => {
            let choices = Difficulty::ALL.map(|it| difficulty(it, rules)).into_iter();
            let choices = choices.chain([book::option()]).collect();
            Prompt::menu("difficulty", "How haunted is the house?", choices)
                .usually(Difficulty::Medium.id())
        }
        (None, _) => Prompt::name("name", "What is your name, hunter?", &rules.default_name)
            .usually(&rules.default_name),
    }
}

fn difficulty(difficulty: Difficulty, rules: &HauntRules) -> Choice {
    let haunt = Haunt::new(rules, difficulty);
    let weakest = haunt.lair.boss_at(None, 0);
    let healths = (0..haunt.lair.bosses()).map(|boss| haunt.lair.boss_at(Some(boss), 0).health());
    let most = healths.max().filter(|most| *most > weakest.health());
    let detail = format!(
        "a boss of {}{} health that strikes for {}",
        weakest.health(),
        most.map(|most| format!(" to {most}")).unwrap_or_default(),
        haunt.strike_of(&weakest)
    );
    Choice::new(difficulty.id(), capitalised(difficulty.id())).detail(detail)
}

fn in_house(house: &SavedHaunt, name: &str, rules: &HauntRules) -> Prompt {
    let (haunt, view) = (Haunt::new(rules, house.difficulty), HuntView::new(house, rules));
    let state = house.state_in_full(rules);
    if let Place::Lair { .. } = state.place {
        let tools = tools(&haunt, &state, &view, rules);
        return Prompt::menu("tool", format!("Which tool, {name}?"), tools);
    }
    let Some(ghost) = view.inside().and_then(|room| room.ghost.as_ref()) else {
        let doors = view.rooms.iter().map(|room| door(room, &view)).collect();
        return Prompt::menu("room", format!("Which room, {name}?"), doors);
    };
    let text = format!("{} is still at large. Continue or run?", ghost.name);
    Prompt::menu("battle", text, vec![stay(&haunt, &state, ghost, &view), run(&haunt, &state)])
}

fn door(room: &RoomView, view: &HuntView) -> Choice {
    let choice = Choice::new(room.id.as_str(), &room.name).detail(view.outlook(room));
    let bolted = (view.bolted && room.ghost.is_none()).then_some("bolted");
    choice
        .with("clue", &room.clue)
        .with("ghost", &room.ghost)
        .unavailable(room.clear.then_some("clear").or(bolted).map(String::from))
}

fn stay(haunt: &Haunt, state: &State, ghost: &GhostView, view: &HuntView) -> Choice {
    let keepsake = view.keepsake_of(&ghost.kind);
    let mut phrases = vec![format!("catching it heals {}", ghost.restores)];
    phrases.extend(keepsake.map(|it| match it.found {
        true => format!("no second {}", it.name),
        false => format!("leaves the {}", it.name),
    }));
    phrases.push(format!("{} to be struck", whole_percent(ghost.strike_chance)));
    let (chance, forecast) = (Some(ghost.capture_chance), foresee(haunt, state, Move::Continue));
    Choice::new("continue", "Try to catch")
        .role(Role::Move)
        .figures(Figures { chance, phrases, forecast, ..Figures::default() })
        .with("keepsake", keepsake.filter(|it| !it.found).map(|it| &it.id))
        .with("capture_chance", ghost.capture_chance)
        .with("strike_chance", ghost.strike_chance)
        .with("damage", ghost.damage)
        .with("restores", ghost.restores)
}

fn run(haunt: &Haunt, state: &State) -> Choice {
    let choice = Choice::new("run", "Run").role(Role::Flee);
    let (choice, phrase): (Choice, String) = match haunt.toll(state) {
        Some(0) => (choice.with("toll", 0), "the house takes nothing from one so weak".into()),
        Some(toll) => (choice.with("toll", toll), "it can get no later".into()),
        None => {
            let later = State { hour: state.hour + 1, ..*state };
            let health = |state: &State| haunt.lair.boss_at(state.boss, state.hour).health();
            let growth = health(&later) - health(state);
            let bolts = haunt.is_bolted(&later) && state.unopened.iter().any(|doors| *doors > 0);
            let phrase = match bolts {
                true => {
                    format!("the boss gains {growth} health, and all unopened doors are bolted")
                }
                false => format!("an hour passes, and the boss gains {growth} health"),
            };
            (choice.with("boss_growth", growth).with("bolts", bolts), phrase)
        }
    };
    choice
        .figures(Figures { forecast: foresee(haunt, state, Move::Run), ..Figures::saying(phrase) })
}

fn tools(haunt: &Haunt, state: &State, view: &HuntView, rules: &HauntRules) -> Vec<Choice> {
    let tools = (0..).zip(rules.all_tools()).filter_map(|(place, written)| {
        let exchange = haunt.lair.exchange(state, place)?;
        let mut choice =
            Choice::new(written.id.as_str(), written.name).role(Role::Move).with_fields(exchange);
        let is_usable = haunt.lair.is_usable(place, state.held);
        let forecast = is_usable.then(|| foresee(haunt, state, Move::Use { tool: place }));
        let mut figures = figures(exchange, forecast.flatten());
        let is_own = usize::from(place) < rules.tools.len();
        choice.art = Some(format!("{}/{}", if is_own { "tools" } else { "keepsakes" }, written.id));
        let keepsake = view.keepsakes.iter().find(|it| !is_own && it.id == *written.id);
        match keepsake.map(|it| it.uses_left) {
            None => {}
            Some(None) => choice.unavailable = Some(NOT_FOUND.into()),
            Some(Some(0)) => choice.unavailable = Some("spent".into()),
            Some(Some(left)) => {
                figures.phrases.push(format!("{left} left"));
                choice = choice.with("uses_left", left);
            }
        }
        Some(choice.figures(figures))
    });
    let mut tools: Vec<Choice> = tools.collect();
    // One that was never found is listed only to keep a later one's number.
    while tools.pop_if(|tool| tool.unavailable.as_deref() == Some(NOT_FOUND)).is_some() {}
    tools
}

fn figures(exchange: Exchange, forecast: Option<Forecast>) -> Figures {
    let Exchange { chance, damage, strike_chance, strike, rebound, mends } = exchange;
    let costs = [
        (rebound > 0).then(|| format!("costs you {rebound}")),
        (mends > 0).then(|| format!("heals it {mends}")),
    ];
    let costs = list(costs.into_iter().flatten(), "and");
    let may_fail = chance < Chance::ALWAYS;
    // The forecast has the strike's damage, unless the tool would finish the boss.
    let mut phrases = Vec::from_iter(match forecast.as_ref().is_some_and(|it| it.fells) {
        true => may_fail.then(|| format!("else {strike_chance} to be struck for {strike}")),
        false => Some(format!("{strike_chance} to be struck")),
    });
    phrases.extend((may_fail && !costs.is_empty()).then(|| format!("failing {costs}")));
    let chance = may_fail.then_some(chance);
    Figures { damage: Some([damage; 2]), chance, phrases, forecast, ..Figures::default() }
}
