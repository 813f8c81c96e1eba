//! What the player sees of it. The fields are those of a fight in the campaign.

use serde::Serialize;

use super::Skirmish;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::briefing::{self, ItemView};
use crate::games::ranch::battle::view::FightView;
use crate::games::ranch::battle::{Ending, Position};
use crate::games::ranch::monster::view::MonsterView;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SkirmishView {
    pub team: Vec<MonsterView>,
    pub bag: Vec<ItemView>,
    scene: &'static str,
    pub fight: FightView,
    pub outcome: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<ChallengeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ChallengeView {
    rival: String,
    /// How many of `team`, at the end, are lent.
    lent: usize,
}

impl SkirmishView {
    pub(super) fn new(skirmish: &Skirmish, rules: &RanchRules) -> Self {
        let (Position { party, battle }, ending) = (&skirmish.now, skirmish.ending);
        let challenge = skirmish.challenge.as_ref();
        let challenge =
            challenge.map(|it| ChallengeView { rival: it.rival.clone(), lent: it.lent });
        let warden = challenge.as_ref().map_or("A warden", |it| &it.rival);
        let (team, mut fight) = battle.view(Some(warden), party, rules);
        fight.foe_next.take_if(|_| ending.is_some());
        Self {
            team,
            bag: briefing::bag(party, rules),
            scene: "fight",
            fight,
            outcome: ending,
            challenge,
        }
    }
}
