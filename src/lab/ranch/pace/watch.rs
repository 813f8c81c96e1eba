//! Follows one campaign, and notes what its pace is measured by.

use std::collections::BTreeMap;

use super::{FIGHT_LIMIT, Levels, Pace, Playthrough, REMATCH_FIGHT_LIMIT, Rematch, Samples, Score};
use crate::engine::event::Event;
use crate::engine::section::id_at;
use crate::games::ranch::battle::{Action, BattleCommand, Encounter, Ending};
use crate::games::ranch::campaign::{CampaignCommand, CampaignFact, Menu};
use crate::games::ranch::{Campaign, MonsterId, RanchRules, Ratio};
use crate::lab::ranch::ambition::Line;
use crate::lab::ranch::moveset::deals_damage;

/// A campaign is given up after so many answers for each fight that it is allowed.
const ANSWERS_A_FIGHT: u32 = 70;

/// One monster's attacks.
#[derive(Default)]
struct Upbringing {
    made: u32,
    /// Those that its lesson counted as, if it hatched.
    taught: Option<u32>,
    has_evolved: bool,
}

/// The fight under way.
#[derive(Default)]
struct Bout {
    team: Vec<Line>,
    has_switched: bool,
    has_tricked: bool,
    /// If it is a warden's: the place of the region, the line-up, and the warden's level.
    warden: Option<(usize, String, u32)>,
}

struct Watch<'r> {
    pace: Pace,
    rules: &'r RanchRules,
    answers: u32,
    bout: Bout,
    /// By tag.
    upbringings: BTreeMap<String, Upbringing>,
    /// Met and caught.
    rares: [u32; 2],
}

pub(super) fn campaign(mut playthrough: Playthrough<'_>) -> Pace {
    let (rules, ambition) = (playthrough.rules, playthrough.ambition);
    let wardens = vec![Score::default(); rules.regions.len()];
    let pace = Pace { games: 1, wardens, ..Pace::default() };
    let (bout, upbringings, rares) = Default::default();
    let mut watch = Watch { pace, rules, answers: 0, bout, upbringings, rares };
    loop {
        let is_finished = watch.pace.wins() > 0;
        let limit = if is_finished { REMATCH_FIGHT_LIMIT } else { FIGHT_LIMIT };
        let campaign = &playthrough.campaign;
        let is_done = is_finished && (!ambition.rematches || campaign.challenge(rules).is_none());
        if is_done || campaign.fights > limit || watch.answers >= limit * ANSWERS_A_FIGHT {
            watch.pace.rematches_finished = u64::from(is_done && ambition.rematches);
            break;
        }
        let menu = campaign.bare_menu(rules);
        let in_battle = campaign.members().filter(|_| campaign.battle.is_some());
        let before: Vec<(MonsterId, Ratio)> = in_battle.map(|(id, one)| (id, one.ratio)).collect();
        let Some((line, events)) = playthrough.answer_at(&menu) else {
            watch.pace.dead_ends += 1;
            break;
        };
        let campaign = &playthrough.campaign;
        for (id, ratio) in before {
            let made = campaign.herd.monster(id).ratio.total() - ratio.total();
            watch.upbringings.entry(id.tag()).or_default().made += made;
        }
        watch.note_answer(&menu, &line);
        events.iter().for_each(|event| watch.note_event(event, campaign));
        if !is_finished {
            watch.note_levels(campaign);
            let is_team = watch.pace.wins() > 0 && ambition.is_met_by(&watch.bout.team);
            watch.pace.finished_with_team = is_team.into();
        }
    }
    watch.sum_up()
}

impl Watch<'_> {
    fn note_answer(&mut self, menu: &Menu, line: &str) {
        self.answers += 1;
        let Some((choice, command)) = menu.options().find(|(choice, _)| choice.id == line) else {
            return;
        };
        match command {
            CampaignCommand::Teach(id, attacks) => {
                self.upbringings.entry(id.tag()).or_default().taught = Some(attacks.total());
            }
            CampaignCommand::Battle(BattleCommand::Act(Action::Switch(_))) => {
                self.bout.has_switched = true
            }
            CampaignCommand::Battle(BattleCommand::Act(Action::Attack(attack))) => {
                self.bout.has_tricked |= !deals_damage(attack.effects(self.rules));
            }
            _ => {}
        }
        let [all, chosen] = [None, Some(&choice.id)].map(|only| {
            let options = menu.options().filter(|(it, _)| only.is_none_or(|id| it.id == *id));
            let attacks = options.map(|(it, _)| &it.figures).filter(|it| it.kind.is_some());
            attacks.map(|it| it.damage.map_or(0, |[_, most]| most)).max()
        });
        if all.is_some() && self.pace.wins() == 0 {
            self.pace.biggest_number.note(chosen == all);
            if self.bout.warden.is_some() {
                self.pace.biggest_number_at_wardens.note(chosen == all);
            }
        }
    }

    fn note_event(&mut self, event: &Event<CampaignFact>, campaign: &Campaign) {
        let (pace, fights) = (&mut self.pace, campaign.fights);
        match &event.fact {
            &CampaignFact::Fight { encounter, .. } => {
                pace.answers_to_first_fight.add_first(self.answers);
                self.note_fight(encounter, campaign);
            }
            &CampaignFact::Result { outcome, encounter, turns, .. } => match pace.wins() {
                0 => self.note_result(encounter, outcome, turns.into()),
                _ => self.note_rematch(outcome, fights),
            },
            // The other measures are of the campaign up to its credits.
            _ if pace.wins() > 0 => {}
            CampaignFact::Evolution { monster, .. } => {
                pace.first_evolution.add_first(fights);
                let life = self.upbringings.entry(monster.clone()).or_default();
                let is_played = life.made > life.taught.unwrap_or(0);
                pace.evolutions_played.note(is_played);
                if !std::mem::replace(&mut life.has_evolved, true) && life.taught.is_some() {
                    pace.hatchling_evolutions_played.note(is_played);
                }
            }
            CampaignFact::Egg { .. } => pace.first_egg.add_first(fights),
            CampaignFact::Ending { .. } => {
                pace.fights_to_finish.add(fights);
                pace.answers_to_finish.add(self.answers);
            }
            _ => {}
        }
    }

    fn note_fight(&mut self, encounter: Encounter, campaign: &Campaign) {
        let rules = self.rules;
        let challenge = campaign.challenge(rules).filter(|_| encounter == Encounter::Warden);
        let warden = challenge.and_then(|(id, _, level)| {
            let lineup = campaign.drawn.as_ref().filter(|drawn| drawn.region == *id);
            let lineup = lineup.map(|drawn| drawn.lineup.to_string());
            Some((rules.regions.get_index_of(id)?, lineup.unwrap_or_else(|| "team".into()), level))
        });
        let team = campaign.members().map(|(_, one)| Line::of(one, rules)).collect();
        self.bout = Bout { team, warden, ..Bout::default() };
    }

    fn note_result(&mut self, encounter: Encounter, outcome: Ending, turns: u64) {
        let (pace, score) = (&mut self.pace, Score::of(outcome));
        pace.turns += turns;
        match (encounter, &self.bout) {
            (Encounter::Rare, _) => {
                self.rares[0] += 1;
                self.rares[1] += u32::from(outcome == Ending::Caught);
            }
            (_, &Bout { warden: Some((region, ref lineup, _)), has_switched, has_tricked, .. }) => {
                pace.warden_fight_turns.add(turns);
                pace.wardens[region] += score;
                let lineups = pace.lineups.entry(id_at(&self.rules.regions, region).clone());
                *lineups.or_default().entry(lineup.clone()).or_default() += score;
                if score.won > 0 {
                    pace.won_with_switch.note(has_switched);
                    pace.won_with_trick.note(has_tricked);
                    pace.won_with_either.note(has_switched || has_tricked);
                }
            }
            _ => {
                pace.ordinary_fight_turns.add(turns);
                pace.ordinary_fights += score;
                pace.ordinary_fights_run_from.note(outcome == Ending::Ran);
            }
        }
    }

    fn note_rematch(&mut self, outcome: Ending, fights: u32) {
        let (Some((region, _, level)), all) = (&self.bout.warden, &mut self.pace.rematches) else {
            return;
        };
        if all.last().is_none_or(|last| last.fights.won > 0) {
            let (id, region) = self.rules.regions.get_index(*region).expect("it was looked up");
            let (region, warden) = (id.to_string(), region.warden.name.clone());
            all.push(Rematch { region, warden, level: *level, ..Rematch::default() });
        }
        let Some(rematch) = all.last_mut() else { return };
        rematch.fights += Score::of(outcome);
        if rematch.fights.won > 0 {
            rematch.won_at_fight.add(fights);
        }
    }

    fn note_levels(&mut self, campaign: &Campaign) {
        let strongest = campaign.members().map(|(_, monster)| monster.level()).max().unwrap_or(0);
        let now =
            Levels { games: 1, keeper: campaign.keeper.level.into(), monster: strongest.into() };
        self.pace.levels.resize(campaign.fights as usize, now);
    }

    fn sum_up(self) -> Pace {
        let Self { mut pace, rares: [met, caught], .. } = self;
        pace.rares_met.add(met);
        pace.rares_caught.add(caught);
        let (ordinary, wardens) = (pace.ordinary_fights, pace.warden_fights());
        pace.late_wardens = pace.wardens.iter().skip(2).copied().sum();
        pace.samples = Samples {
            fights_to_finish: pace.fights_to_finish.sample(),
            ordinary_fight_turns: pace.ordinary_fight_turns.sample(),
            warden_fight_turns: pace.warden_fight_turns.sample(),
            ordinary_fights_won: ordinary.sample(ordinary.won),
            warden_fights_won: wardens.sample(wardens.won),
            lost_to_wardens: pace.wardens.iter().map(|score| score.sample(score.lost)).collect(),
            ..Samples::default()
        };
        pace
    }
}
