//! The way on, and putting the team in order before taking it.

use super::super::{Aside, Climb, ClimbCommand, Stop};
use super::{Entry, back};
use crate::engine::menu::{Menu, unless};
use crate::engine::prompt::Choice;
use crate::engine::section::Id;
use crate::engine::text::fold;
use crate::engine::wordless::worded;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::menus::member;
use crate::games::ranch::battle::menus::move_choice;
use crate::games::ranch::battle::{Keeper, SavedBattle};

impl Climb {
    pub(super) fn path_menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        let (map, floor) = (self.map(rules), self.leg().steps.len());
        let ways =
            self.ways(&map).into_iter().map(|lane| self.way(lane, map[floor][lane].stop, rules));
        let (bag, open) = SavedBattle::at_peace(self).bag_choice(self, rules);
        let lead = Choice::new("lead", "Lead")
            .detail(format!("{} goes first", self.member(self.leader()).name))
            .unavailable(unless(
                self.members().filter(|it| it.is_standing()).count() > 1,
                "for a team with another standing",
            ));
        let moves = Choice::new("moves", "Moves").detail("ready a spare one").unavailable(unless(
            self.members().any(|it| !Self::spares(it, rules).is_empty()),
            "for a team with a spare move",
        ));
        let others = [
            (lead, ClimbCommand::Open(Some(Aside::Lead))),
            (bag, ClimbCommand::Battle(open)),
            (moves, ClimbCommand::Open(Some(Aside::Moves))),
        ];
        Menu::of(
            "way",
            "Which way?",
            ways.chain(others.into_iter().filter(|(it, _)| it.is_available())),
        )
    }

    fn way(&self, lane: usize, stop: Stop, rules: &RanchRules) -> Entry {
        let place = self.ahead(lane);
        let prize = stop.bout().and_then(|bout| self.promise(bout, place, rules));
        let detail = worded(|| self.way_view(stop, place, rules).gist);
        let id = stop.option(lane);
        let label = match stop {
            Stop::Warden => stop.name().into(),
            _ => format!("{}: {}", id.to_uppercase(), stop.name()),
        };
        let choice = Choice::new(id, label).detail(detail).with("lane", lane).with("stop", stop);
        let choice = Choice { stands_for: Some(fold(stop.name())), ..choice };
        (choice.with("prize", prize), ClimbCommand::Go(lane))
    }

    pub(super) fn lead_menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        let entries = self.team().into_iter().enumerate().map(|(slot, (id, monster))| {
            (
                member(id, monster, rules).unavailable(unless(monster.is_standing(), "out cold")),
                ClimbCommand::Lead(slot),
            )
        });
        Menu::of("lead", "Who goes first?", entries.chain([back(ClimbCommand::Open(None))]))
    }

    pub(super) fn moves_menu(&self, rules: &RanchRules) -> Menu<ClimbCommand> {
        let entries = self.team().into_iter().enumerate().flat_map(|(slot, (who, monster))| {
            Self::spares(monster, rules).into_iter().map(move |id| {
                let choice = move_choice(id, rules);
                let label = format!("{}: {}", monster.name, choice.label);
                let choice = Choice { id: format!("{}_{id}", who.tag()), label, ..choice };
                (choice, ClimbCommand::Open(Some(Aside::Swap(slot, id.clone()))))
            })
        });
        Menu::of(
            "spare",
            "Ready which spare move?",
            entries.chain([back(ClimbCommand::Open(None))]),
        )
    }

    pub(super) fn swap_menu(&self, slot: usize, id: &Id, rules: &RanchRules) -> Menu<ClimbCommand> {
        let entries = self.member(slot).moves.iter().enumerate().map(|(over, old)| {
            (move_choice(old, rules), ClimbCommand::Ready { slot, id: id.clone(), over })
        });
        let text =
            format!("What does {} put aside for {}?", self.member(slot).name, rules.moves[id].name);
        Menu::of("swap", text, entries.chain([back(ClimbCommand::Open(Some(Aside::Moves)))]))
    }
}
