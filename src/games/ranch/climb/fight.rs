//! The climb as the keeper of a battle, and what comes of one.

use super::raising::relieve;
use super::{Climb, ClimbFact, ClimbPhase, ClimbTurn, CostlyFight, Place, Stop, wording};
use crate::engine::event::{Event, Tone};
use crate::engine::figures::Figures;
use crate::engine::section::Id;
use crate::engine::text::count;
use crate::games::ranch::battle::Bag;
use crate::games::ranch::battle::{
    BattleCommand, BattleMenu, Encounter, Ending, History, Keeper, SavedBattle, take_out,
};
use crate::games::ranch::rules::{Bout, Perks, Relief};
use crate::games::ranch::{Kind, Monster, MonsterId, RanchRules, Tree};

/// The fights that are kept for the review. Each takes a search of every choice in it.
pub(super) const MOST_COSTLY_FIGHTS: usize = 4;
/// A fight that cost less of the team's health, in percent, is kept only until the next.
const LEAST_COST: u32 = 25;

impl Keeper for Climb {
    fn team(&self) -> Vec<(MonsterId, &Monster)> {
        self.leg().team.iter().copied().zip(self.members()).collect()
    }

    fn member_mut(&mut self, slot: usize) -> &mut Monster {
        self.herd.monster_mut(self.leg().team[slot])
    }

    fn bag(&self) -> &Bag {
        &self.bag
    }

    fn spend(&mut self, item: &Id, amount: u32) {
        take_out(&mut self.bag, item, amount);
    }

    fn has_room(&self, _: &RanchRules) -> bool {
        false
    }

    fn only_basic_attack(&self, slot: usize, rules: &RanchRules) -> Option<Kind> {
        let monster = self.member(slot);
        let is_magical = rules.growth.association(monster.ratio) == Tree::Magical;
        (rules.climb().asks_only_choices && monster.is_set_in_its_ways(rules))
            .then_some(if is_magical { Kind::Magical } else { Kind::Physical })
    }

    fn escape(&self, _: &RanchRules) -> Result<Figures, &'static str> {
        Err("no use on a mountain")
    }
}

/// The share of their full health that they have, in percent.
pub(super) fn health_of<'a>(team: impl Iterator<Item = &'a Monster>) -> u32 {
    let pools =
        team.map(|monster| monster.vitals.health).map(|it| [it.left(), it.full()].map(u64::from));
    let [left, full] = pools.fold([0, 0], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
    (left * 100).div_ceil(full.max(1)).min(100) as u32
}

impl Climb {
    /// The kind of fight that this is, at the stop last reached.
    pub(crate) fn bout(&self, battle: &SavedBattle) -> Bout {
        match (battle.encounter, self.leg().steps.last().map(|step| step.stop)) {
            (Encounter::Warden, Some(Stop::Warden)) => Bout::Warden,
            (Encounter::Warden, _) => Bout::Hard,
            _ => Bout::Wild,
        }
    }

    /// The fight at a place on this stretch, before it opens.
    pub(crate) fn meeting(&self, bout: Bout, place: Place, rules: &RanchRules) -> SavedBattle {
        let lineup = self.lineup(bout, place, rules);
        let encounter = if bout == Bout::Wild { Encounter::Wild } else { Encounter::Warden };
        let foes = self.field(&lineup, rules);
        let mut battle = SavedBattle::new(encounter, foes, lineup.habits.clone(), self);
        battle.tactic = lineup.tactic.cloned();
        battle.relics = [self.relics.clone(), self.foe_relics(bout, rules)];
        battle
    }

    pub(super) fn begin_battle(&mut self, bout: Bout, turn: &mut ClimbTurn<'_>) {
        let (rules, mut battle) = (turn.rules, self.meeting(bout, self.place(), turn.rules));
        if bout == Bout::Warden {
            let meeting = &self.stretch(rules).wardens[self.warden_of(self.legs.len() - 1, rules)];
            turn.tell(Event::of(ClimbFact::Story, Tone::Story, &meeting.greeting));
        }
        let text = wording::fight_begins(self.foes_keeper(bout, rules), &battle, rules);
        let (encounter, foes) = (battle.encounter, battle.foe_types());
        turn.tell(Event::of(ClimbFact::Fight { encounter, foes }, Tone::Heading, text));
        battle.open(None, self, turn);
        (self.battle, self.phase) = (Some(battle), ClimbPhase::Battle(BattleMenu::Fight));
    }

    /// Who is being fought at the stop last reached.
    pub(super) fn foes_keeper<'r>(&self, bout: Bout, rules: &'r RanchRules) -> Option<&'r str> {
        match bout {
            Bout::Warden => {
                Some(&rules.regions[self.warden_of(self.legs.len() - 1, rules)].warden.name)
            }
            _ => self.lineup(bout, self.place(), rules).keeper,
        }
    }

    /// Carries out a command of the battle's menus, or of the bag's on the path.
    pub(super) fn command_battle(&mut self, command: BattleCommand, turn: &mut ClimbTurn<'_>) {
        let mut battle = self.battle.take().unwrap_or_else(|| SavedBattle::at_peace(self));
        let (menu, ending) = battle.obey(command, self, turn);
        if let Some(ending) = ending {
            return self.end_battle(battle, ending, turn);
        }
        self.battle = Some(battle).filter(|battle| !battle.foes.is_empty());
        let is_walking_on = self.battle.is_none() && menu == BattleMenu::Fight;
        self.phase = if is_walking_on { ClimbPhase::Path } else { ClimbPhase::Battle(menu) };
    }

    fn end_battle(&mut self, mut battle: SavedBattle, ending: Ending, turn: &mut ClimbTurn<'_>) {
        let (rules, bout) = (turn.rules, self.bout(&battle));
        battle.history.take().into_iter().for_each(|history| self.remember(*history));
        let (coins, turns) =
            (if ending.is_won() { self.purse(bout, rules) } else { 0 }, battle.turns);
        self.coins = self.coins.saturating_add(coins);
        let (tone, text) = match ending {
            Ending::Lost => (Tone::Bad, "Your whole team is down.".into()),
            Ending::Ran | Ending::Fled => {
                (Tone::Plain, format!("The {} bolts, and leaves nothing.", battle.foe().name))
            }
            Ending::Won | Ending::Caught => {
                let [turns, coins] = [count(turns, "turn"), count(coins, "coin")];
                (Tone::Triumph, format!("You win after {turns}, and pick up {coins}."))
            }
        };
        let fact = ClimbFact::Result {
            outcome: ending,
            experience: 0,
            coins,
            encounter: battle.encounter,
            bout,
            turns,
        };
        turn.tell(Event::of(fact, tone, text));
        if ending == Ending::Lost {
            return self.end(false, turn);
        } else if !ending.is_won() {
            return self.walk_on(turn);
        }
        self.leg_mut().steps.last_mut().into_iter().for_each(|step| step.won = Some(bout));
        if bout == Bout::Warden {
            let meeting = &self.stretch(rules).wardens[self.warden_of(self.legs.len() - 1, rules)];
            turn.tell(Event::of(ClimbFact::Story, Tone::Story, &meeting.beaten));
            if !self.will_breed(rules) {
                return self.end(true, turn);
            }
        }
        let relief = self.breather(rules);
        self.each_member(|monster| {
            if monster.is_standing() {
                relieve(monster, relief);
            }
        });
        self.reward(bout, turn);
    }

    /// The coins for winning such a fight on this stretch.
    pub(super) fn purse(&self, bout: Bout, rules: &RanchRules) -> u32 {
        Perks::factor(self.perks(rules).coins).of(self.stretch(rules).opposition(bout).coins)
    }

    /// What the team gets back after a fight.
    pub(crate) fn breather(&self, rules: &RanchRules) -> Relief {
        let (Relief { health, mp }, perks) = (rules.climb().breather, self.perks(rules));
        Relief { health: Perks::share(health, perks.healing), mp: Perks::share(mp, perks.mp) }
    }

    fn remember(&mut self, history: History) {
        let cost = health_of(history.start().party.team.iter()).saturating_sub(self.health());
        self.costly_fights.retain(|fight| fight.cost >= LEAST_COST);
        if self.costly_fights.len() >= MOST_COSTLY_FIGHTS {
            let lightest =
                (0..self.costly_fights.len()).min_by_key(|&place| self.costly_fights[place].cost);
            self.costly_fights.remove(lightest.unwrap_or(0));
        }
        self.costly_fights.push(CostlyFight { place: self.place(), cost, history });
    }
}
