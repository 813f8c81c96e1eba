//! Every fact that a puzzle can turn on, so that none has to be known by heart.

use serde::Serialize;

use super::foe_plan::foe_plan;
use crate::engine::sorting::Sorting;
use crate::engine::text::count;
use crate::games::ranch::battle::{Attack, Battle, Position, Side, Who, briefing};
use crate::games::ranch::monster::view::MonsterView;
use crate::games::ranch::rules::{Effect, Passive};
use crate::games::ranch::{Element, RanchRules, explain, words};

const ORDER_OF_PLAY: &[&str] = &[
    "You act first. Then the foe makes the move that it showed, or a basic attack if it no longer \
     can. If either monster faints in your turn, the foe does not move. Foes step in in their order.",
    "A switch or an item takes your turn, and a switch sheds conditions. Replacing a fainted monster \
     is free. A move that swaps out brings in the next of the team.",
    "A condition acts and counts down at the end of a turn, but not of the one that gave it. If a \
     turn renews it, it keeps all the turns given.",
    "Damage is listed as things stand, and \"on its own\" is before conditions, boosts and abilities. \
     Drain and recoil are shares of the damage dealt; other shares are of full health or full MP, rounded to the nearest. Recoil, a \
     cost in health and a returned hit always leave 1 health.",
];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Dossier {
    pub team: Vec<Sheet>,
    /// The one in front, and then the rest in the order in which they come.
    pub foes: Vec<Sheet>,
    pub foe_plan: Vec<String>,
    /// Each that is in force, or that anybody here can give, and the same for counters.
    pub conditions: Vec<String>,
    /// The bag's items, and both sides' relics.
    pub carried: Vec<String>,
    pub order_of_play: &'static [&'static str],
}

/// One monster.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sheet {
    pub name: String,
    #[serde(skip)]
    pub element: Element,
    /// Its level, elements, health, MP and conditions.
    pub state: String,
    /// The other side's monsters, in the order of each attack's `damage`.
    pub against: Vec<String>,
    pub attacks: Vec<AttackRow>,
    /// The name of its ability and of each trait, with what it does.
    pub talents: Vec<[String; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AttackRow {
    pub name: String,
    pub mp: u32,
    /// As things stand, like the menu's. Empty for a move that deals none.
    pub damage: Vec<u32>,
    pub effects: String,
}

/// Those that can still play a part, from the one in front.
fn in_play(battle: &Battle<'_>, side: Side) -> Vec<Who> {
    let (state, rules) = (&battle.start, battle.rules);
    let mut items = battle.bag.iter().flat_map(|(item, _)| &rules.items[*item].effects);
    let may_wake = side == Side::Player && items.any(|effect| effect.nature().wakes);
    let all = (0..battle.team(side).len()).map(|slot| Who { side, slot });
    let mut all = Vec::from_iter(all.filter(|&who| may_wake || state.is_standing(who)));
    all.order_by(|&who| who != state.front(side));
    all
}

fn effects(attack: Attack, rules: &RanchRules) -> Vec<String> {
    let parts = attack.effects(rules).iter().filter_map(|effect| match effect {
        Effect::Damage { power, per, when, condition, boost } => {
            let names = ["it", "target"];
            let scaled = per.iter().map(|per| {
                format!("power {power} +{} for {}", per.power, words::each_count(per, names, rules))
            });
            let test = when.iter().map(|it| words::test(it, condition.as_ref(), names, rules));
            let changes = scaled.chain(test.map(|test| format!("x{boost} if {test}")));
            changes.reduce(|first, next| format!("{first}, {next}"))
        }
        Effect::Inflict { .. } => Some(format!("inflicts {}", words::effect(effect, rules))),
        Effect::Gain { .. } => Some(format!("gains {}", words::effect(effect, rules))),
        _ => Some(words::effect(effect, rules)),
    });
    let limits = attack.learned(rules).map(|it| [words::cooldown(it), words::only_if(it, rules)]);
    let limits = limits.into_iter().flatten().flatten();
    Vec::from_iter(words::accuracy(attack.accuracy(rules)).into_iter().chain(parts).chain(limits))
}

fn row(battle: &Battle<'_>, who: Who, attack: Attack, targets: &[Who]) -> AttackRow {
    let rules = battle.rules;
    let now = targets.iter().map(|&target| battle.damage_between(who, target, attack));
    let plain = targets.iter().map(|&target| {
        let hit = battle[who].build.plain_hit(&battle[target].build, attack.learned(rules), rules);
        hit.map_or(0, |hit| hit.damage)
    });
    let (mut damage, plain) =
        (Vec::from_iter(now.map(Option::unwrap_or_default)), Vec::from_iter(plain));
    let mut effects = effects(attack, rules);
    effects.extend((damage != plain).then(|| {
        format!("{} on its own", Vec::from_iter(plain.iter().map(u32::to_string)).join(" / "))
    }));
    if damage.iter().all(|&damage| damage == 0) {
        damage.clear();
    }
    let name = if let Attack::Basic(_) = attack { "Strike, Spark" } else { attack.names(rules).1 };
    AttackRow { name: name.into(), mp: attack.cost(rules), damage, effects: effects.join(", ") }
}

fn talents(battle: &Battle<'_>, who: Who) -> Vec<[String; 2]> {
    let (rules, talents, fired) = (battle.rules, battle[who].talents, battle.start.fired(who));
    // Shares of a Strike are exact against each target, and a holder's figures are not.
    let sentence = |passive: &Passive, fired: u8| {
        let does = explain::passives(std::slice::from_ref(passive), None, rules);
        match passive.times.map(|most| most.saturating_sub(fired)) {
            Some(0) => format!("{does} Used up."),
            Some(left) if fired > 0 => format!("{does} {} left.", count(left, "use")),
            _ => does,
        }
    };
    let own = talents.sources().map(|source| {
        let own = talents.each(rules).enumerate().filter(|(_, (of, _))| *of == source);
        (source, Vec::from_iter(own.map(|(place, (_, it))| sentence(it, fired.get(place)))))
    });
    let plan = battle.plan_of(who).map(|source| {
        let fired = battle.plan_fired(&battle.start, who);
        (source, Vec::from_iter(source.passives(rules).iter().map(|it| sentence(it, fired))))
    });
    own.chain(plan).map(|(source, all)| [source.names(rules).1.to_owned(), all.join(" ")]).collect()
}

fn sheet(battle: &Battle<'_>, who: Who, views: [&[MonsterView]; 2]) -> Sheet {
    let (rules, targets) = (battle.rules, in_play(battle, who.side.other()));
    let view = |who: Who| &views[who.side as usize][who.slot];
    // The two basic attacks come to the same.
    let attacks = battle[who].attacks().skip(1).map(|attack| row(battle, who, attack, &targets));
    let (monster, had) = (view(who), battle.start[who.side].has_had[who.slot]);
    let borne = monster.conditions.iter().map(|it| format!(", {} {}", it.name, it.turns));
    let immune = rules.conditions.values().enumerate().filter(|(place, _)| had >> place & 1 == 1);
    let counts = monster.counters.iter().map(|it| format!(", {} {}", it.count, it.name));
    let cooling = monster.moves.iter().filter(|it| it.cooling > 0);
    let cooling =
        cooling.map(|it| format!(", {} closed for {}", it.name, count(it.cooling, "turn")));
    let notes = borne
        .chain(counts)
        .chain(cooling)
        .chain(immune.map(|(_, it)| format!(", has had its {}", it.name)));
    let (level, elements, vitals) = (monster.level, monster.elements(), monster.vitals());
    Sheet {
        name: monster.name.clone(),
        element: monster.species.element,
        state: format!("Lv {level} {elements}, {vitals}{}", String::from_iter(notes)),
        against: targets.iter().map(|&it| view(it).name.clone()).collect(),
        attacks: attacks.collect(),
        talents: talents(battle, who),
    }
}

fn conditions(position: &Position, battle: &Battle<'_>) -> Vec<String> {
    let rules = battle.rules;
    let fighters =
        Side::BOTH.into_iter().flat_map(|side| in_play(battle, side)).map(|it| &battle[it]);
    let of_moves =
        fighters.clone().flat_map(|it| it.moves()).flat_map(|&at| &rules.moves[at].effects);
    let of_relics =
        position.battle.relics.iter().flatten().flat_map(|id| &rules.relics[id].passives);
    let plans = in_play(battle, Side::Foe).into_iter().filter_map(|who| battle.plan_of(who));
    let passives = fighters.flat_map(|it| it.talents.each(rules)).map(|it| it.1).chain(of_relics);
    let passives = passives.chain(plans.flat_map(|plan| plan.passives(rules)));
    let handed =
        battle.tactic().into_iter().flat_map(|it| &it.orders).filter_map(|it| it.item.as_ref());
    let items = position.party.bag.keys().chain(handed).flat_map(|id| &rules.items[id].effects);
    let effects = of_moves.chain(passives.flat_map(|passive| &passive.effects)).chain(items);
    let natures = Vec::from_iter(effects.map(Effect::nature));
    let given = natures.iter().filter_map(|it| it.condition).map(|id| rules.condition(id));
    let counters = rules.counters.keys().enumerate().filter(|&(place, id)| {
        natures.iter().any(|it| it.counter == Some(id))
            || battle.start.teams.iter().any(|team| team.counts.get(place) > 0)
    });
    let borne =
        battle.start.teams.iter().flat_map(|team| team.conditions.each(rules)).map(|it| it.0);
    let places = Vec::from_iter(given.chain(borne));
    let in_order = (0..rules.conditions.len()).filter(|place| places.contains(place));
    let conditions = in_order.map(|place| explain::condition(&rules.conditions[place], None));
    conditions.chain(counters.map(|(_, id)| explain::counter(id, rules))).collect()
}

impl Dossier {
    /// `views` are the keeper's monsters and the foes.
    pub(super) fn new(position: &Position, views: [&[MonsterView]; 2], rules: &RanchRules) -> Self {
        let battle = position.battle(rules);
        let [team, foes] = Side::BOTH.map(|side| {
            in_play(&battle, side).into_iter().map(|who| sheet(&battle, who, views)).collect()
        });
        let bag = briefing::bag(&position.party, rules).into_iter();
        let [ours, theirs] =
            position.battle.relics.each_ref().map(|ids| briefing::relics(ids, rules));
        let items = bag.map(|item| format!("{} x{}: {}.", item.name, item.count, item.effects));
        Self {
            team,
            foes,
            foe_plan: foe_plan(&position.battle, &battle),
            conditions: conditions(position, &battle),
            carried: items.chain(briefing::relic_lines(&ours, &theirs)).collect(),
            order_of_play: ORDER_OF_PLAY,
        }
    }
}
