//! Which moves the team has ready.

use super::Husbandry;
use crate::engine::section::Id;
use crate::games::ranch::campaign::CampaignCommand;
use crate::games::ranch::rules::Effect;
use crate::games::ranch::{Monster, MonsterId};
use crate::lab::ranch::moveset::{Talent, with_move};

/// A trip to the stable has to gain so many thousandths of a basic attack.
const WORTH_THE_WALK: i64 = 150;

/// Some monsters, each with its ready moves. They are weighed together, so that no change to one
/// can be undone by a change to another.
struct Drill<'a>(Vec<(Talent<'a>, Vec<&'a Id>)>);

impl Drill<'_> {
    /// With other moves for the one in `place`.
    fn worth(&self, place: usize, moves: &[&Id]) -> i64 {
        let ready = |at: usize| if at == place { moves } else { &self.0[at].1[..] };
        let worths = self.0.iter().enumerate().map(|(at, (talent, _))| {
            let others = (0..self.0.len()).filter(|&other| other != at);
            let team: Vec<&Effect> =
                others.flat_map(|it| self.0[it].0.effects(ready(it))).collect();
            talent.worth(ready(at), &team)
        });
        worths.sum()
    }

    /// What readying a move gains at best, and the slot for it.
    fn best_slot(&self, place: usize, new: &Id) -> Option<(i64, usize)> {
        let ready = &self.0[place].1;
        let now = self.worth(place, ready);
        (0..ready.len())
            .map(|slot| (self.worth(place, &with_move(ready, new, slot)) - now, slot))
            .max()
    }
}

impl<'a> Husbandry<'a> {
    /// After a second loss, moves are chosen for the warden's own monsters.
    fn drill(&self, monsters: &[MonsterId]) -> Drill<'a> {
        let Self { campaign, rules, .. } = *self;
        let foes: Vec<Monster> = if campaign.losses >= 2 { self.rivals() } else { Vec::new() };
        let monsters = monsters.iter().map(|&id| campaign.herd.monster(id));
        Drill(
            monsters
                .map(|one| (Talent::of(one, &foes, rules), one.moves.iter().collect()))
                .collect(),
        )
    }

    /// Readies a move if the team is the better for it.
    pub fn make_room(&self, id: MonsterId, new: &Id) -> CampaignCommand {
        let team = &self.campaign.team;
        let best = match team.iter().position(|&member| member == id) {
            Some(place) => self.drill(team).best_slot(place, new),
            None => self.drill(&[id]).best_slot(0, new),
        };
        let best = best.filter(|(gain, _)| *gain > 0);
        best.map_or(CampaignCommand::Decline, |(_, slot)| {
            CampaignCommand::Ready(id, new.clone(), slot)
        })
    }

    /// The move that the team would gain most by taking up again.
    pub(super) fn better_move(&self) -> Option<(MonsterId, &'a Id)> {
        let drill = self.drill(&self.campaign.team);
        let members = self.campaign.members().enumerate();
        let spares =
            members.flat_map(|(place, (id, one))| one.spare.iter().map(move |it| (place, id, it)));
        let gains = spares
            .filter_map(|(place, id, spare)| Some((drill.best_slot(place, spare)?.0, id, spare)));
        gains.max().filter(|(gain, ..)| *gain >= WORTH_THE_WALK).map(|(_, id, spare)| (id, spare))
    }
}
