//! The campaign's questions. Each choice carries the command that it stands for.

mod home;
mod monster;
mod trail;

use super::listing::{ANY_NAME, Page};
use super::{Campaign, CampaignCommand, CampaignPhase, Question};
use crate::engine::menu::{self, unless};
use crate::engine::prompt::{BACK, Choice, Prompt};
use crate::engine::wordless::without_words;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::SavedBattle;

pub type Menu = menu::Menu<CampaignCommand>;
type Entry = (Choice, CampaignCommand);

fn back(phase: CampaignPhase) -> Entry {
    (Choice::new(BACK, "Back"), CampaignCommand::Open(phase))
}

/// The choices that turn the pages, round and round, if there are several.
fn turning<T>(page: &Page<T>, to: impl Fn(usize) -> CampaignCommand) -> Vec<Entry> {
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
    /// For whoever reads none of its words.
    pub(crate) fn bare_menu(&self, rules: &RanchRules) -> Menu {
        without_words(|| self.menu(rules))
    }

    pub(crate) fn menu(&self, rules: &RanchRules) -> Menu {
        if let Some(question) = self.questions.first() {
            let monster = self.herd.monster(question.monster());
            return match question {
                Question::Name(_) => {
                    let text = format!("What do you call this {}?", monster.species_in(rules).name);
                    Prompt::label("nickname", text, &monster.name).into()
                }
                Question::Lesson(id) => monster::lesson(*id, monster, rules),
                Question::Ready(id, spare) => monster::ready(*id, monster, spare, rules),
            };
        }
        match &self.phase {
            CampaignPhase::Name => Prompt::name("name", "What is your name, keeper?", &self.name)
                .usually(&self.name)
                .into(),
            CampaignPhase::Starter => home::starter(rules),
            CampaignPhase::Home => home::ranch(self, rules),
            CampaignPhase::Regions => home::regions(self, rules),
            CampaignPhase::List => home::list(self, rules),
            CampaignPhase::Arrange => home::arrange(&self.listing),
            CampaignPhase::Search => {
                Prompt::name("search", "Show which name or type? A part will do.", ANY_NAME).into()
            }
            CampaignPhase::Bestiary => home::bestiary(self, rules),
            CampaignPhase::Shelf(element, _) => home::shelf(self, *element, rules),
            CampaignPhase::Sheet(id) => monster::sheet(self, *id, rules),
            CampaignPhase::Swap(id) => monster::swap(self, *id, rules),
            CampaignPhase::Moves(id, page) => monster::spare_moves(self, *id, *page, rules),
            CampaignPhase::Release(id) => monster::release(*id, self.herd.monster(*id)),
            CampaignPhase::Family(walk) => monster::family(self, walk, rules),
            CampaignPhase::Egg(parents) => monster::egg(self, *parents, rules),
            CampaignPhase::Heritage(parents) => monster::heritage(self, *parents, rules),
            CampaignPhase::Traits(page, _) => home::traits(self, *page, rules),
            CampaignPhase::Ending(_) => {
                let home = Choice::new("home", "Go home").detail("the ranch carries on");
                Menu::of("ending", "The end.", [(home, CampaignCommand::GoHome)])
            }
            CampaignPhase::Fork => trail::fork(self, rules),
            CampaignPhase::Leader => trail::leader(self, rules),
            CampaignPhase::Event(id) => trail::event(self, id, rules),
            CampaignPhase::Battle(open) => match &self.battle {
                Some(battle) => battle.menu(open, self, rules),
                None => SavedBattle::at_peace(self).menu(open, self, rules),
            }
            .map(CampaignCommand::Battle),
        }
    }
}
