//! The campaign's questions. Each choice carries the command that it stands for.

mod home;
mod monster;
mod trail;

pub(super) use self::monster::heritage_id;
use super::listing::{ANY_NAME, Page};
use super::{Campaign, Command, Question, Scene};
use crate::engine::menu::{self, unless};
use crate::engine::prompt::{BACK, Choice, Prompt};
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::SavedBattle;

pub type Menu = menu::Menu<Command>;
type Entry = (Choice, Command);

fn back(scene: Scene) -> Entry {
    (Choice::new(BACK, "Back"), Command::Open(scene))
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
        if let Some(question) = self.questions.first() {
            let monster = self.herd.stats(question.monster());
            return match question {
                Question::Name(_) => {
                    let text = format!("What do you call this {}?", monster.species(rules).name);
                    Prompt::label("nickname", text, &monster.name).into()
                }
                Question::Lesson(id) => monster::lesson(*id, monster, rules),
                Question::Ready(id, spare) => monster::ready(*id, monster, spare, rules),
            };
        }
        match &self.scene {
            Scene::Name => Prompt::name("name", "What is your name, keeper?", &self.name)
                .usually(&self.name)
                .into(),
            Scene::Starter => home::starter(rules),
            Scene::Home => home::ranch(self, rules),
            Scene::Regions => home::regions(self, rules),
            Scene::List => home::list(self, rules),
            Scene::Arrange => home::arrange(&self.listing),
            Scene::Search => {
                Prompt::name("search", "Show which name or type? A part will do.", ANY_NAME).into()
            }
            Scene::Bestiary => home::bestiary(self, rules),
            Scene::Shelf(element, _) => home::shelf(self, *element, rules),
            Scene::Sheet(id) => monster::sheet(self, *id, rules),
            Scene::Swap(id) => monster::swap(self, *id, rules),
            Scene::Moves(id, page) => monster::spare_moves(*id, self.herd.stats(*id), *page, rules),
            Scene::Release(id) => monster::release(*id, self.herd.stats(*id)),
            Scene::Family(walk) => monster::family(self, walk, rules),
            Scene::Egg(parents) => monster::egg(self, *parents, rules),
            Scene::Heritage(parents) => monster::heritage(self, *parents, rules),
            Scene::Traits(page, _) => home::traits(self, *page, rules),
            Scene::Ending(_) => {
                let home = Choice::new("home", "Go home").detail("the ranch carries on");
                Menu::of("ending", "The end.", [(home, Command::GoHome)])
            }
            Scene::Fork => trail::fork(self, rules),
            Scene::Leader => trail::leader(self, rules),
            Scene::Event(id) => trail::event(self, id, rules),
            Scene::Battle(open) => match &self.battle {
                Some(battle) => battle.menu(open, self, rules),
                None => SavedBattle::at_peace(self).menu(open, self, rules),
            }
            .map(Command::Battle),
        }
    }
}
