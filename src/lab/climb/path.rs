//! Which way to go, when to sleep, and putting the team in order first.

use super::stops::{RELIC, REWARD};
use super::{Steward, best};
use crate::engine::section::Id;
use crate::games::ranch::Monster;
use crate::games::ranch::battle::{Action, BattleCommand, Keeper};
use crate::games::ranch::climb::{Climb, ClimbCommand, Stop};
use crate::games::ranch::monster::Pool;
use crate::games::ranch::rules::{Bout, Effect};
use crate::lab::ranch::moveset::with_move;

/// The team's fitness is planned for in so many steps, from spent to fresh.
const STEPS: usize = 50;
/// The share of fitness that is MP. The rest is health.
const MP: f64 = 0.2;
/// What a wild and a hard fight take of it.
const TOLL: [f64; 2] = [0.13, 0.3];
/// A fight that would leave less is a danger, at so much for all that it falls short.
const SAFE: f64 = 0.45;
const DANGER: f64 = 40.0;
/// What meeting the warden spent would cost.
const UNREADY: f64 = 60.0;
/// What the warden's next level costs, for each that it has gained by then.
const DAWDLE: f64 = 0.8;
/// A change of leader has to gain so much fitness to be worth the asking, and one of moves so many
/// thousandths of a basic attack.
const FITTER: f64 = 0.2;
const BETTER: i64 = 600;

/// For each step of fitness, what the rest of the stretch is worth.
type Outlook = [f64; STEPS + 1];

fn share(pool: Pool) -> f64 {
    f64::from(pool.left()) / f64::from(pool.full().max(1))
}

/// With so much more of its health and MP.
fn fitness(monster: &Monster, health: f64, mp: f64) -> f64 {
    let health = (share(monster.vitals.health) + health).clamp(0.0, 1.0);
    let mp = if health > 0.0 { (share(monster.mp) + mp).clamp(0.0, 1.0) } else { 0.0 };
    (1.0 - MP) * health + MP * mp
}

fn at(outlook: &Outlook, fitness: f64) -> f64 {
    outlook[(fitness.clamp(0.0, 1.0) * STEPS as f64).round() as usize]
}

/// The reward of a fight, and the coins that come with it.
pub(super) fn spoils(bout: Bout) -> f64 {
    1.4 * if bout == Bout::Wild { REWARD } else { RELIC[1] }
}

fn fight(bout: Bout, fitness: f64, after: &Outlook) -> f64 {
    let toll = TOLL[usize::from(bout != Bout::Wild)];
    spoils(bout) - DANGER * (SAFE - fitness + toll).max(0.0) + at(after, fitness - toll)
}

impl Steward<'_> {
    pub(super) fn fitness(self, health: f64, mp: f64) -> f64 {
        let each = self.climb.members().map(|monster| fitness(monster, health, mp));
        each.sum::<f64>() / self.climb.team_size() as f64
    }

    /// What a stop without a fight costs, in the levels that the warden gains meanwhile.
    fn delay(self) -> f64 {
        let gained = self.climb.dawdled(self.climb.legs.len() - 1, self.rules);
        let each = self.climb.stretch(self.rules).dawdling;
        DAWDLE * f64::from(each * (gained + each))
    }

    /// Each way on, by its lane.
    fn outlooks(self) -> Vec<(usize, Outlook)> {
        let Self { climb, rules } = self;
        let (map, night) = (climb.map(rules), climb.night(rules));
        let sleep = (1.0 - MP) * night.health.as_f64() + MP * night.mp.as_f64();
        let (shopping, delay) = (self.shopping(), self.delay());
        let mut above: Vec<Outlook> = Vec::new();
        for row in map[climb.ahead(0).floor..].iter().rev() {
            let outlooks = row.iter().map(|node| {
                let after = best_of(node.next.iter().map(|&lane| &above[lane]));
                std::array::from_fn(|step| {
                    let fitness = step as f64 / STEPS as f64;
                    match node.stop {
                        Stop::Fight => fight(Bout::Wild, fitness, &after),
                        Stop::Hard => fight(Bout::Hard, fitness, &after),
                        Stop::Rest => at(&after, fitness + sleep).max(REWARD + after[step]) - delay,
                        Stop::Pedlar => shopping + after[step] - delay,
                        Stop::Event => REWARD + after[step] - delay,
                        Stop::Warden => -UNREADY * (1.0 - fitness) * (1.0 - fitness).sqrt(),
                    }
                })
            });
            above = outlooks.collect();
        }
        climb.ways(&map).into_iter().map(|lane| (lane, above[lane])).collect()
    }

    fn outlook(self) -> Outlook {
        best_of(self.outlooks().iter().map(|(_, outlook)| outlook))
    }

    /// What the rest of the stretch is worth to a team that is so fit, between the steps too.
    pub(super) fn prospects(self, fitness: f64) -> f64 {
        if self.climb.ahead(0).floor == self.climb.stretch(self.rules).floors() {
            return 0.0;
        }
        let (outlook, steps) = (self.outlook(), fitness * STEPS as f64);
        let below = (steps as usize).min(STEPS - 1);
        outlook[below] + (steps - below as f64) * (outlook[below + 1] - outlook[below])
    }

    /// What so much more health and MP would be worth from here.
    pub(super) fn mending(self, health: f64, mp: f64) -> f64 {
        let outlook = self.outlook();
        at(&outlook, self.fitness(health, mp)) - at(&outlook, self.fitness(0.0, 0.0))
    }

    pub(super) fn picking_a_fight(self, bout: Bout) -> f64 {
        let (outlook, fitness) = (self.outlook(), self.fitness(0.0, 0.0));
        fight(bout, fitness, &outlook) - at(&outlook, fitness)
    }

    pub(super) fn rest(self) -> ClimbCommand {
        let night = self.climb.night(self.rules);
        let is_tired = self.mending(night.health.as_f64(), night.mp.as_f64()) > REWARD;
        if is_tired { ClimbCommand::Sleep } else { ClimbCommand::Train }
    }

    /// One that shirks takes no fight that it can avoid, and no hard one where there is a wild one.
    pub(super) fn walk(self, shirks: bool) -> Option<ClimbCommand> {
        let (fitness, map) = (self.fitness(0.0, 0.0), self.climb.map(self.rules));
        let bout = |lane: usize| map[self.climb.ahead(lane).floor][lane].stop.bout();
        let dread = |lane: usize| bout(lane).filter(|_| shirks).map(|it| it as usize);
        let mut ways = self.outlooks();
        let least = ways.iter().map(|(lane, _)| dread(*lane)).min()?;
        ways.retain(|(lane, _)| dread(*lane) == least);
        let (_, lane) = best(ways.into_iter().map(|(lane, it)| (at(&it, fitness), lane)))?;
        let Some(bout) = bout(lane) else { return Some(ClimbCommand::Go(lane)) };
        let below = if bout == Bout::Warden {
            0.6
        } else if fitness < SAFE {
            0.45
        } else {
            0.0
        };
        let drill = || (bout != Bout::Wild).then(|| self.better_move())?;
        let chore = self.remedy(below).or_else(drill).or_else(|| self.leader());
        chore.or(Some(ClimbCommand::Go(lane)))
    }

    /// An item for a monster that has less than this share of its health, or half that of its MP.
    fn remedy(self, below: f64) -> Option<ClimbCommand> {
        let items = self.rules.items.iter().enumerate();
        items.filter(|(_, (id, _))| self.climb.stock(id) > 0).find_map(|(item, (_, written))| {
            let needs = |monster: &Monster| match written.effects[0] {
                Effect::Heal { .. } => {
                    monster.is_standing() && share(monster.vitals.health) < below
                }
                Effect::Restore { .. } => {
                    monster.is_standing()
                        && monster.mp.full() > 0
                        && share(monster.mp) < below / 2.0
                }
                ref effect => effect.nature().wakes && !monster.is_standing() && below > 0.0,
            };
            let slot = self.climb.members().position(needs)?;
            Some(ClimbCommand::Battle(BattleCommand::Act(Action::Give { item, slot })))
        })
    }

    /// The ready move that a spare one would best replace, and what that gains or loses.
    pub(super) fn swap(self, slot: usize, id: &Id) -> (f64, ClimbCommand) {
        let monster = self.climb.member(slot);
        let (talent, ready) =
            (self.talent(monster, &self.climb.relics), Vec::from_iter(&monster.moves));
        let worths =
            (0..ready.len()).map(|over| (talent.worth(&with_move(&ready, id, over), &[]), over));
        let (worth, over) = worths.max().unwrap_or_default();
        (
            (worth - talent.worth(&ready, &[])) as f64,
            ClimbCommand::Ready { slot, id: id.clone(), over },
        )
    }

    fn better_move(self) -> Option<ClimbCommand> {
        self.climb.members().enumerate().find_map(|(slot, monster)| {
            let talent = self.talent(monster, &self.climb.relics);
            let ready = Vec::from_iter(&monster.moves);
            let swaps = Climb::spares(monster, self.rules)
                .into_iter()
                .filter_map(|id| Some((talent.best_slot(&ready, id)?, id)));
            let ((gain, over), id) = swaps.max()?;
            (gain > BETTER && over < ready.len()).then(|| ClimbCommand::Ready {
                slot,
                id: id.clone(),
                over,
            })
        })
    }

    fn leader(self) -> Option<ClimbCommand> {
        let fitness = |slot: usize| fitness(self.climb.member(slot), 0.0, 0.0);
        let (most, slot) = best((0..self.climb.team_size()).map(|slot| (fitness(slot), slot)))?;
        (most > fitness(self.climb.leader()) + FITTER).then_some(ClimbCommand::Lead(slot))
    }
}

/// For each fitness, the best of them.
fn best_of<'a>(outlooks: impl Iterator<Item = &'a Outlook>) -> Outlook {
    let better = |best: Outlook, next: &Outlook| std::array::from_fn(|it| best[it].max(next[it]));
    outlooks.fold([f64::MIN; STEPS + 1], better)
}
