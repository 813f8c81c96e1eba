//! One position, played for its own sake, or as a challenge: `grimling battle`.

mod challenge;
mod matching;
mod view;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use self::challenge::{Challenge, Effort};
pub use self::view::SkirmishView;
use super::battle::narration::Cast;
use super::battle::{BattleCommand, BattleMenu, Encounter, Ending, Position, Side, briefing};
use super::position::Setup;
use super::{RanchRules, words};
use crate::engine::dialogue::{Dialogue, Flow, Luck, ToPaste, Turn};
use crate::engine::event::{Event, Tone};
use crate::engine::ledger::Context;
use crate::engine::menu::Menu;
use crate::engine::prompt::{Answer, Choice, Prompt, Role};
use crate::engine::records::Records;
use crate::engine::text::count;
use crate::games::ranch::battle::narration::Bookend;
use crate::games::ranch::battle::narration::Report;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkirmishFlags {
    /// Of a position. A challenge's is from before the passives that open a fight.
    pub code: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    challenge: Option<Challenge>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skirmish {
    start: Position,
    pub now: Position,
    pub open_menu: BattleMenu,
    #[serde(skip)]
    pub ending: Option<Ending>,
    challenge: Option<Challenge>,
    #[serde(skip)]
    effort: Effort,
}

#[derive(Clone, Debug, PartialEq)]
enum SkirmishCommand {
    Battle(BattleCommand),
    Again,
    Leave,
}

#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum SkirmishFact {
    #[strum(transparent)]
    Battle(Report),
    #[strum(transparent)]
    Bookend(Bookend),
    /// The code is of the player's own team.
    ChallengeEnd { tries: u32, coached: bool, code: Option<String> },
}

impl From<Report> for SkirmishFact {
    fn from(fact: Report) -> Self {
        Self::Battle(fact)
    }
}

impl SkirmishFlags {
    pub fn position(code: String) -> Self {
        Self { code, challenge: None }
    }

    /// The position of the first choice, and for a challenge its terms. The flags are sound.
    pub fn opened(&self, rules: &RanchRules) -> (Position, Option<String>) {
        let (mut luck, mut records) = (Luck::new(0), Records::default());
        let skirmish = Skirmish::start(self, &mut Turn::new(rules, &mut luck, &mut records));
        let terms = skirmish.challenge.map(|it| it.terms(&skirmish.start, rules));
        (skirmish.now, terms)
    }

    pub fn rival(&self) -> Option<&str> {
        Some(&self.challenge.as_ref()?.rival)
    }

    /// A newcomer's, by the built-in rules. The elements are on the player's side, and the foe's
    /// shown move says when to strike and when to shelter.
    pub fn first_fight(rules: &RanchRules) -> Self {
        let setup = toml::from_str(include_str!("first_fight.toml")).expect("it is TOML");
        Self::set_up(&setup, rules)
    }

    /// A fight for the tests of all games, in which each of the menus can come up.
    pub fn sample(rules: &RanchRules) -> Self {
        let setup = serde_json::json!({
            "policy": "sly",
            "bag": { "salve": 2, "snare": 1 },
            "team": [{ "level": 9 }, { "element": "water" }, { "element": "air" }],
            "foes": [{}, { "element": "dark" }],
        });
        Self::set_up(&setup, rules)
    }

    fn set_up(setup: &serde_json::Value, rules: &RanchRules) -> Self {
        let setup = Setup::deserialize(setup).expect("it is a setup");
        Self::position(setup.build(rules).expect("it fits the built-in rules").to_code(rules))
    }
}

impl Skirmish {
    pub fn is_challenge(&self) -> bool {
        self.challenge.is_some()
    }

    fn begin(&mut self, turn: &mut Turn<'_, RanchRules, SkirmishFact>) {
        (self.now, self.open_menu, self.ending) = (self.start.clone(), BattleMenu::Fight, None);
        self.effort.tries = self.effort.tries.saturating_add(1);
        let text = self.heading(turn.rules);
        let Position { party, battle } = &mut self.now;
        let fact = Bookend::Fight { encounter: battle.encounter, foes: battle.foe_types() };
        turn.tell(Event::of(SkirmishFact::Bookend(fact), Tone::Heading, text));
        if let Some(challenge) = &self.challenge {
            battle.owner = Some(challenge.rival.clone());
            return battle.open(None, party, turn);
        }
        let game = battle.battle(party, turn.rules);
        let talents = Cast::new(battle, party).introduce(game.start.front(Side::Foe), &game);
        turn.events.extend(talents.map(Event::widen));
    }

    fn heading(&self, rules: &RanchRules) -> String {
        let battle = &self.start.battle;
        let foes = words::standing(&battle.foes, rules);
        match (&self.challenge, battle.encounter) {
            (Some(challenge), _) => challenge.terms(&self.start, rules),
            (None, Encounter::Warden) => {
                let idea = battle.tactic.iter().map(|id| &rules.tactics[id].idea);
                idea.fold(format!("A warden has {foes}."), |text, idea| format!("{text} {idea}"))
            }
            (None, Encounter::Wild | Encounter::Rare) => format!("You meet {foes}."),
        }
    }

    fn menu(&self, rules: &RanchRules) -> Menu<SkirmishCommand> {
        if self.ending.is_none() {
            let Position { party, battle } = &self.now;
            return battle.menu(&self.open_menu, party, rules).map(SkirmishCommand::Battle);
        }
        let again = Choice::new("yes", "Fight again").detail("the same position, with fresh luck");
        let entries = [
            (again, SkirmishCommand::Again),
            (Choice::new("no", "Leave").role(Role::Leave), SkirmishCommand::Leave),
        ];
        Menu::of("again", "Fight it again?", entries)
    }

    fn fight(&mut self, command: BattleCommand, turn: &mut Turn<'_, RanchRules, SkirmishFact>) {
        let Position { party, battle } = &mut self.now;
        (self.open_menu, self.ending) = battle.obey(command, party, turn);
        turn.events.extend(self.ending.map(|ending| self.result(ending)));
        let ended = self.challenge.as_ref().zip(self.ending);
        turn.events.extend(ended.map(|(it, ending)| it.end(&self.now, ending, self.effort)));
    }

    fn result(&self, ending: Ending) -> Event<SkirmishFact> {
        let battle = &self.now.battle;
        let (tone, text): (Tone, String) = match ending {
            Ending::Won => {
                (Tone::Triumph, format!("You win, after {}!", count(battle.turns, "turn")))
            }
            Ending::Caught => (Tone::Triumph, "The snare holds, and you win!".into()),
            Ending::Lost => (Tone::Bad, battle.goal.failure().into()),
            Ending::Ran => (Tone::Plain, "You run.".into()),
            Ending::Fled => (Tone::Plain, format!("The {} bolts, and is gone.", battle.foe().name)),
        };
        let fact = Bookend::result(ending, battle.encounter, battle.turns);
        Event::of(SkirmishFact::Bookend(fact), tone, text)
    }
}

impl Dialogue for Skirmish {
    type Rules = RanchRules;
    type Flags = SkirmishFlags;
    type View = SkirmishView;
    type Fact = SkirmishFact;

    const LEGEND: &[&str] = &[briefing::LEGEND, "In the fight, share gives its code as it stands."];

    fn check_flags(flags: &SkirmishFlags, rules: &RanchRules) -> Result<(), String> {
        let position =
            Position::from_code(&flags.code, rules).map_err(|error| error.to_string())?;
        flags.challenge.iter().try_for_each(|challenge| challenge.check(&position))
    }

    fn start(flags: &SkirmishFlags, turn: &mut Turn<'_, RanchRules, SkirmishFact>) -> Self {
        let start = Position::from_code(&flags.code, turn.rules).expect("it was checked");
        let mut skirmish = Self {
            now: start.clone(),
            start,
            open_menu: BattleMenu::Fight,
            ending: None,
            challenge: flags.challenge.clone(),
            effort: Effort::default(),
        };
        skirmish.begin(turn);
        skirmish
    }

    fn prompt(&self, rules: &RanchRules) -> Prompt {
        self.menu(rules).prompt
    }

    fn answer(&mut self, answer: &Answer, turn: &mut Turn<'_, RanchRules, SkirmishFact>) {
        let Answer::Choice(place, _) = answer else { return };
        match self.menu(turn.rules).commands.swap_remove(*place) {
            SkirmishCommand::Battle(command) => self.fight(command, turn),
            SkirmishCommand::Again => self.begin(turn),
            SkirmishCommand::Leave => turn.flow = Flow::Finish,
        }
    }

    /// A review after the fight counts too, since it helps with the next try.
    fn coaching_marks(&self) -> Option<&'static str> {
        (self.challenge.is_some() && !self.effort.is_coached)
            .then_some("Help marks this challenge as coached, in the result that you share.")
    }

    fn note_coaching(&mut self, _: &mut Context) {
        self.effort.is_coached = true;
    }

    fn view(&self, rules: &RanchRules) -> SkirmishView {
        SkirmishView::new(self, rules)
    }

    fn help(rules: &RanchRules) -> String {
        let purpose = "One fight, from a position or against a friend's team. It changes nothing in your saved games.";
        format!("{purpose}\n{}", briefing::help(rules))
    }

    fn share(&self, rules: &RanchRules) -> Option<String> {
        match self.ending {
            None => Some(self.now.to_code(rules)),
            Some(_) => self.challenge.as_ref()?.own_code(),
        }
    }

    fn to_paste(&self, rules: &RanchRules) -> Option<ToPaste> {
        let ending = self.ending?;
        Some(match &self.challenge {
            Some(challenge) => challenge.to_paste(&self.now, ending, self.effort),
            None => {
                let command = format!("grimling battle {}", self.start.to_code(rules));
                ToPaste::invitation("can you win this fight?", &command)
            }
        })
    }

    fn change_luck(&mut self, _: u64) {
        self.now.battle.history = None;
    }

    fn summary(&self, _: &RanchRules) -> String {
        format!("a battle, after {}", count(self.now.battle.turns, "turn"))
    }

    fn check(&self, _: &RanchRules) -> Result<(), String> {
        Err("a battle is never saved, so none can be continued".into())
    }

    fn refit(&mut self, _: &RanchRules) {}
}
