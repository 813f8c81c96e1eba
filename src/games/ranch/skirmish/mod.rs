//! One position, played for its own sake: `grimling battle`.

mod view;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub use self::view::SkirmishView;
use super::battle::narration::{Cast, Verdict};
use super::battle::{BattleCommand, BattleMenu, Encounter, Ending, Position, Side, briefing};
use super::position::Setup;
use super::{RanchRules, words};
use crate::engine::dialogue::{Dialogue, Flow, Turn};
use crate::engine::event::{Event, Tone};
use crate::engine::menu::Menu;
use crate::engine::prompt::{Answer, Choice, PanelLine, Prompt};
use crate::engine::section::Id;
use crate::engine::text::{count, list};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkirmishFlags {
    pub code: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skirmish {
    start: Position,
    pub now: Position,
    pub open_menu: BattleMenu,
    #[serde(skip)]
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
enum Command {
    Battle(BattleCommand),
    Again,
    Leave,
}

/// With the fields that these have in the campaign, so that one bot can play both.
#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
enum SkirmishFact {
    Fight { encounter: Encounter, foes: Vec<Id> },
    Result { experience: u32, monster_experience: u32, encounter: Encounter, turns: u32 },
}

impl SkirmishFlags {
    /// A fight for the tests of all games, in which each of the menus can come up.
    pub fn sample(rules: &RanchRules) -> Self {
        let setup = serde_json::json!({
            "policy": "sly",
            "bag": { "salve": 2, "snare": 1 },
            "team": [{ "level": 9 }, { "element": "water" }, { "element": "air" }],
            "foes": [{}, { "element": "dark" }],
        });
        let setup = Setup::deserialize(setup).expect("it is a setup");
        Self { code: setup.build(rules).expect("it fits the built-in rules").to_code(rules) }
    }
}

impl Skirmish {
    fn begin(start: Position, turn: &mut Turn<'_, RanchRules>) -> Self {
        let battle = &start.battle;
        let standing = battle.foes.iter().filter(|foe| foe.is_standing());
        let foes =
            list(standing.map(|foe| format!("a {}", words::monster(foe, turn.rules))), "and");
        let text = match battle.encounter {
            Encounter::Warden => {
                let idea = battle.tactic.iter().map(|id| &turn.rules.tactics[id].idea);
                idea.fold(format!("A warden has {foes}."), |text, idea| format!("{text} {idea}"))
            }
            Encounter::Wild | Encounter::Rare => format!("You meet {foes}."),
        };
        let (encounter, foes) =
            (battle.encounter, battle.foes.iter().map(|foe| foe.species.clone()));
        turn.tell(Event::of(
            SkirmishFact::Fight { encounter, foes: foes.collect() },
            Tone::Heading,
            text,
        ));
        let game = start.battle(turn.rules);
        turn.events
            .extend(Cast::new(battle, &start.party).introduce(game.start.front(Side::Foe), &game));
        Self { now: start.clone(), start, open_menu: BattleMenu::Fight, ending: None }
    }

    fn menu(&self, rules: &RanchRules) -> Menu<Command> {
        if self.ending.is_none() {
            let Position { party, battle } = &self.now;
            return battle.menu(&self.open_menu, party, rules).map(Command::Battle);
        }
        let again = Choice::new("yes", "Yes").detail("the same position, with fresh luck");
        let entries = [(again, Command::Again), (Choice::new("no", "No"), Command::Leave)];
        Menu::of(
            "again",
            "Fight it again? (Type review to see how much of that was luck.)",
            entries,
        )
    }

    fn fight(&mut self, command: BattleCommand, turn: &mut Turn<'_, RanchRules>) {
        let Position { party, battle } = &mut self.now;
        (self.open_menu, self.ending) = match command {
            BattleCommand::Open(menu) => (menu, None),
            BattleCommand::Act(action) => (BattleMenu::Fight, battle.play(action, party, turn)),
            BattleCommand::Finish => (BattleMenu::Fight, battle.finish(party, turn)),
        };
        turn.events.extend(self.ending.map(|ending| self.result(ending)));
    }

    fn result(&self, ending: Ending) -> Event {
        let battle = &self.now.battle;
        let (tone, text): (Tone, String) = match ending {
            Ending::Won => {
                (Tone::Triumph, format!("You win, after {}!", count(battle.turns, "turn")))
            }
            Ending::Caught => (Tone::Triumph, "The snare holds, and you win!".into()),
            Ending::Lost => (Tone::Bad, "Your whole team is down.".into()),
            Ending::Ran => (Tone::Plain, "You run.".into()),
            Ending::Fled => (Tone::Plain, format!("The {} bolts, and is gone.", battle.foe().name)),
        };
        let (encounter, turns) = (battle.encounter, battle.turns);
        let fact = SkirmishFact::Result { experience: 0, monster_experience: 0, encounter, turns };
        Event::of(fact, tone, text).about(Verdict { outcome: ending })
    }
}

impl Dialogue for Skirmish {
    type Rules = RanchRules;
    type Flags = SkirmishFlags;
    type View = SkirmishView;

    fn check_flags(flags: &SkirmishFlags, rules: &RanchRules) -> Result<(), String> {
        Position::from_code(&flags.code, rules).map(drop).map_err(|error| error.to_string())
    }

    fn start(flags: &SkirmishFlags, turn: &mut Turn<'_, RanchRules>) -> Self {
        Self::begin(Position::from_code(&flags.code, turn.rules).expect("it was checked"), turn)
    }

    fn prompt(&self, rules: &RanchRules) -> Prompt {
        self.menu(rules).prompt
    }

    fn answer(&mut self, answer: &Answer, turn: &mut Turn<'_, RanchRules>) {
        let Answer::Choice(place, _) = answer else { return };
        match self.menu(turn.rules).commands.swap_remove(*place) {
            Command::Battle(command) => self.fight(command, turn),
            Command::Again => *self = Self::begin(self.start.clone(), turn),
            Command::Leave => turn.flow = Flow::Finish,
        }
    }

    fn view(&self, rules: &RanchRules) -> SkirmishView {
        SkirmishView::new(self, rules)
    }

    fn panel(&self, rules: &RanchRules) -> Vec<PanelLine> {
        self.view(rules).panel()
    }

    fn status(&self, rules: &RanchRules) -> String {
        self.view(rules).status()
    }

    fn help(rules: &RanchRules) -> String {
        let purpose =
            "One fight, from a position. Nothing is saved: share gives its code as it stands.";
        format!("{purpose}\n{}", briefing::help(rules))
    }

    fn share(&self, rules: &RanchRules) -> Option<String> {
        self.ending.is_none().then(|| self.now.to_code(rules))
    }

    fn summary(&self, _: &RanchRules) -> String {
        format!("a battle, after {}", count(self.now.battle.turns, "turn"))
    }

    fn check(&self, _: &RanchRules) -> Result<(), String> {
        Err("a battle is never saved, so none can be continued".into())
    }

    fn refit(&mut self, _: &RanchRules) {}
}
