//! The list of games.

use super::{Staged, props};
use crate::engine::text::capitalised;
use crate::session::{GameCard, TitleView};
use crate::stage::parts::{Card, Entry, Heading, Picture, Section, Theme};
use crate::stage::scene::{Backdrop, Scene, SceneKind, Setting, Title, TitleGame};

fn game(listed: &GameCard, all: &[GameCard]) -> TitleGame {
    let records = Some(listed.records.describe()).filter(|records| !records.is_empty());
    let records = records.map(|records| Entry::text(capitalised(&records) + "."));
    let card = Card::pictured(listed.title, props::emblem(listed.id).picture(), Vec::new());
    let modes = all.iter().filter(|other| other.mode_of == Some(listed.id));
    TitleGame {
        card: Card {
            flavour: listed.blurb.into(),
            entries: records.into_iter().collect(),
            ..card.for_option(listed.id)
        },
        saved: listed.saved.clone(),
        modes: modes.map(|mode| game(mode, all)).collect(),
    }
}

impl Staged for TitleView {
    fn heading(&self) -> Heading {
        Heading { theme: Theme::Dark, ..Heading::default() }
    }

    fn scene(&self) -> Scene {
        let games = self.games.iter().filter(|listed| listed.mode_of.is_none());
        let title = Title {
            tagline: "monster games with honest odds",
            mascot: Picture::new("people/monster", &self.mascot, Theme::Fire),
            advice: self.advice.clone(),
            games: games.map(|listed| game(listed, &self.games)).collect(),
        };
        Scene::new(Backdrop::new("yard", Setting::Yard, Theme::Earth), SceneKind::Title(title))
    }

    fn details(&self) -> Vec<Section> {
        let standing = self.games.iter().map(|game| {
            let saved = game.saved.as_deref().unwrap_or("nothing saved");
            Entry::text(format!("{}: {saved}.", game.title))
        });
        Section::all([("Saved games", standing.collect())])
    }
}
