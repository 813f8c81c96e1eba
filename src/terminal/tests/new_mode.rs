//! A mode that the terminal has never heard of plays on it, with the scenes that there are.

use super::player::{STILL, rows};
use crate::engine::event::Tone;
use crate::engine::figures::Figures;
use crate::engine::prompt::{Answer, Choice, Prompt};
use crate::stage::*;
use crate::terminal::{Key, Message, Model};

/// Pick a conker, and swing it until the champion's cracks.
#[derive(Default)]
struct Conkers {
    own: Option<(&'static str, u32)>,
    harm: u32,
}

const CONKERS: [(&str, u32); 2] = [("Baked", 3), ("Pickled", 5)];
const CHAMPION: u32 = 10;

impl Staged for Conkers {
    fn heading(&self) -> Heading {
        Heading { game: "Conkers", theme: Theme::Earth, stats: vec![Stat::label("autumn term")] }
    }

    fn scene(&self) -> Scene {
        let Some((name, _)) = self.own else {
            let cards = CONKERS.map(|(name, hardness)| {
                Card::new(name, Theme::Earth, vec![Entry::text(format!("Hardness {hardness}."))])
                    .for_option(&name.to_lowercase())
            });
            return Scene::new(
                Backdrop::default(),
                SceneKind::Cards(Cards { cards: cards.into(), ..Cards::default() }),
            );
        };
        let teams = [(name, 8, 8), ("Sixer", CHAMPION.saturating_sub(self.harm), CHAMPION)].map(
            |(name, left, most)| {
                let picture = Picture { portrait: " |\n(_)".into(), ..Picture::default() };
                Team::of(Fighter {
                    name: name.into(),
                    picture,
                    health: Some(Gauge::health(left, most)),
                    ..Fighter::default()
                })
            },
        );
        let verdict = (self.harm >= CHAMPION).then_some(Verdict::Won);
        Scene::arena(Backdrop::default(), Arena { teams, verdict, ..Arena::default() })
    }

    fn details(&self) -> Vec<Section> {
        Section::all([("The rules", vec![Entry::text("No stamping.")])])
    }
}

impl Conkers {
    fn prompt(&self) -> Prompt {
        let Some((_, hardness)) = self.own else {
            return Prompt::menu(
                "conker",
                "Which conker?",
                CONKERS.map(|it| Choice::new(it.0.to_lowercase(), it.0)).into(),
            );
        };
        let figures = Figures { damage: Some([hardness; 2]), ..Figures::default() };
        Prompt::menu("swing", "Your go.", vec![Choice::new("swing", "Swing").figures(figures)])
    }

    fn perform(&mut self, answer: Option<Answer>) -> Performance {
        let before = self.scene();
        let swung = self.own.map(|(_, hardness)| hardness);
        self.harm += swung.unwrap_or(0);
        if let (None, Some(Answer::Choice(place, _))) = (self.own, answer) {
            self.own = Some(CONKERS[place]);
        }
        let mut script = Script::new(Some(before), self.scene());
        if let Some(damage) = swung {
            let left = CHAMPION.saturating_sub(self.harm);
            script.blow(
                Words::new(Tone::Good, "Crack!"),
                Side::Foe,
                Change::Hit(damage, Theme::Earth),
                left,
            );
        }
        let (performance, scene) = script.finish();
        Performance { showing: Some(Showing::of(self, scene, self.prompt())), ..performance }
    }
}

#[test]
fn it_is_chosen_fought_and_won_by_keys() {
    let mut game = Conkers::default();
    let mut model = Model::new(STILL, (80, 24), game.perform(None));
    let mut press = |key: Key| {
        if let Some(Request::Answer(line)) = model.update(Message::Key(key)) {
            let answer = game.prompt().read(&line).unwrap();
            model.update(Message::Performed(game.perform(Some(answer)).into()));
        }
        (rows(&model.draw()).join("\n"), model.showing.scene.is_over)
    };
    for (key, shown, is_over) in [
        (Key::Right, ["Conkers", "┏  2 Pickled", "Hardness 5."], false),
        (Key::Enter, ["╭ Pickled", "10/10", "Swing  5"], false),
        (Key::Char('/'), ["Details", "The rules", "No stamping."], false),
        (Key::Escape, ["autumn term", "Sixer", "(_)"], false),
        (Key::Enter, ["Crack!", " 5/10", "Your go."], false),
        (Key::Enter, ["Crack!", " 0/10", "Tab review"], true),
    ] {
        let (screen, has_ended) = press(key);
        assert!(shown.iter().all(|text| screen.contains(text)) && has_ended == is_over, "{screen}");
    }
}
