//! The latest finished fights of the campaign and the climb, kept until the player asks what was
//! let go in them. Keeping one takes no search.

use serde::{Deserialize, Serialize};

use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::{CodedHistory, Ending, History, Position};

/// Of each [`Outturn`], so that easy wins push out no defeat.
const KEPT: usize = 5;
/// A win that took this share of the team's health, in percent, may well have been luck.
const COSTLY: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Ranch,
    Climb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Outturn {
    NotWon,
    Costly,
    Easy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fought {
    /// It rises with each fight.
    pub serial: u64,
    pub mode: Mode,
    outturn: Outturn,
    /// Of the built-in rules that it was played by.
    edition: String,
    pub history: CodedHistory,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Logbook(Vec<Fought>);

fn health(position: &Position) -> [u64; 2] {
    let pools = position.party.team.iter().map(|monster| monster.vitals.health);
    pools
        .fold([0, 0], |[left, full], it| [left + u64::from(it.left()), full + u64::from(it.full())])
}

impl Logbook {
    pub const MOST: usize = 3 * KEPT;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Says whether it was kept. To run is a choice and no slip, so such a fight is not.
    pub fn add(
        &mut self,
        mode: Mode,
        history: &History,
        edition: String,
        rules: &RanchRules,
    ) -> bool {
        let Some(replayed) = history.replay(rules) else { return false };
        let ([before, full], [after, _]) = (health(history.start()), health(&replayed.last));
        let outturn = match replayed.ending {
            None | Some(Ending::Ran) => return false,
            Some(Ending::Lost | Ending::Fled) => Outturn::NotWon,
            _ if before.saturating_sub(after) * 100 >= full * COSTLY => Outturn::Costly,
            _ => Outturn::Easy,
        };
        let serial = self.latest().saturating_add(1);
        self.0.push(Fought { serial, mode, outturn, edition, history: history.coded(rules) });
        let mut surplus = self.0.iter().filter(|it| it.outturn == outturn).count();
        self.0.retain(|it| {
            let is_dropped = it.outturn == outturn && surplus > KEPT;
            surplus -= usize::from(is_dropped);
            !is_dropped
        });
        true
    }

    pub(super) fn latest(&self) -> u64 {
        self.0.iter().map(|it| it.serial).max().unwrap_or(0)
    }

    /// Those after a serial number that were played by this edition of the rules.
    pub(super) fn since(&self, serial: u64, edition: &str) -> Vec<Fought> {
        let wanted = self.0.iter().filter(|it| it.serial > serial && it.edition == edition);
        wanted.take(Self::MOST).cloned().collect()
    }
}
