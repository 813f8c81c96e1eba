//! The campaign's questions. Each choice carries the command that it stands for.

mod fight;
mod home;
mod monster;
mod trail;

use super::listing::{ANY_NAME, Page};
use super::{Campaign, Command, Errand, Scene};
use crate::engine::prompt::{BACK, Choice, Prompt};
use crate::games::ranch::RanchRules;

pub struct Menu {
    pub prompt: Prompt,
    /// One for each of the prompt's choices.
    pub commands: Vec<Command>,
}

type Entry = (Choice, Command);

impl Menu {
    fn of(
        id: &'static str,
        text: impl Into<String>,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Self {
        let (choices, commands) = entries.into_iter().unzip();
        Self { prompt: Prompt::menu(id, text, choices), commands }
    }

    fn name(id: &'static str, text: impl Into<String>, default: &str) -> Self {
        Self { prompt: Prompt::name(id, text, default), commands: Vec::new() }
    }

    /// What may be chosen now.
    pub fn options(&self) -> impl Iterator<Item = (&Choice, &Command)> {
        self.prompt.choices().iter().zip(&self.commands).filter(|(choice, _)| choice.is_available())
    }
}

fn back(scene: Scene) -> Entry {
    (Choice::new(BACK, "Back"), Command::Open(scene))
}

fn unless(is_possible: bool, reason: &str) -> Option<String> {
    (!is_possible).then(|| reason.to_owned())
}

/// The choices that turn the pages, round and round, if there are several.
fn turning<T>(page: &Page<T>, to: impl Fn(usize) -> Command) -> Vec<Entry> {
    let entry = |id: &str, label: &str, ahead: usize| {
        let number = (page.number + ahead) % page.pages;
        (
            Choice::new(id, label).detail(format!("page {} of {}", number + 1, page.pages)),
            to(number),
        )
    };
    let both = [entry("next", "Next page", 1), entry("previous", "Previous page", page.pages - 1)];
    both.into_iter().take(page.pages - 1).collect()
}

impl Campaign {
    pub(crate) fn menu(&self, rules: &RanchRules) -> Menu {
        if let Some(errand) = self.errands.first() {
            let monster = self.herd.stats(errand.monster());
            return match errand {
                Errand::Name(_) => {
                    let text = format!("What do you call this {}?", monster.species(rules).name);
                    Menu::name("nickname", text, &monster.name)
                }
                Errand::Lesson(id) => monster::lesson(*id, monster, rules),
                Errand::Ready(id, spare) => monster::ready(*id, monster, spare, rules),
            };
        }
        match &self.scene {
            Scene::Name => Menu::name("name", "What is your name, keeper?", &self.name),
            Scene::Starter => home::starter(rules),
            Scene::Home => home::ranch(self, rules),
            Scene::Regions => home::regions(self, rules),
            Scene::List => home::list(self, rules),
            Scene::Arrange => home::arrange(&self.listing),
            Scene::Search => {
                Menu::name("search", "Show which name or type? A part will do.", ANY_NAME)
            }
            Scene::Bestiary => home::bestiary(self, rules),
            Scene::Shelf(element, _) => home::shelf(self, *element, rules),
            Scene::Sheet(id) => monster::sheet(self, *id, rules),
            Scene::Swap(id) => monster::swap(self, *id, rules),
            Scene::Moves(id, page) => monster::spare_moves(*id, self.herd.stats(*id), *page, rules),
            Scene::Release(id) => monster::release(*id, self.herd.stats(*id)),
            Scene::Family(walk) => monster::family(self, walk, rules),
            Scene::Egg(parents) => monster::egg(self, *parents, rules),
            Scene::Ending(_) => {
                let home = Choice::new("home", "Go home").detail("the ranch carries on");
                Menu::of("ending", "The end.", [(home, Command::GoHome)])
            }
            Scene::Fork => trail::fork(self, rules),
            Scene::Leader => trail::leader(self, rules),
            Scene::Event(id) => trail::event(self, id, rules),
            Scene::Fight => fight::turn(self, rules),
            Scene::Switch => fight::switch(self, rules),
            Scene::Bag => fight::bag(self, rules),
            Scene::Target(item) => fight::target(self, item, rules),
        }
    }
}
