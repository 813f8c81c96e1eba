//! A ranch battle's arena, for any mode that holds one.

use ratatui::text::Line;

use super::{Arena, Blow, FOE, Fighter, Scene, Setting, hue_of, mirrored, rows_of};
use crate::engine::event::Event;
use crate::games::ranch::battle::narration::{BattleFact, Landed, Subject, Verdict};
use crate::games::ranch::battle::{Ending, Side};
use crate::games::ranch::view::{FightView, MonsterView};
use crate::screen::canvas::{clip, share, span, thin_bar, width, wrap};
use crate::screen::palette::{BOLD, FAINT, Hue, PLAIN};
use crate::screen::playback::Script;

/// The width of the text in the bubble that tells the foe's next move.
const THREAT_COLUMNS: i32 = 21;

pub struct Fight {
    pub team: Vec<MonsterView>,
    pub view: FightView,
    pub setting: Setting,
}

impl Fight {
    pub fn scene(&self) -> Scene {
        Scene::Arena(Box::new(self.arena()))
    }

    /// Tells each event in front of the fight as it then stood, as far as its [`Verdict`].
    pub fn script(mut self, events: &mut impl Iterator<Item = Event>) -> Script {
        let mut script = Script::new(self.scene());
        for event in events {
            if let Some(&Verdict { outcome }) = event.fact() {
                *script.scene() = self.ended(outcome);
                script.tell(event, None);
                break;
            }
            let blow = self.apply(&event);
            *script.scene() = self.scene();
            script.tell(event, blow);
        }
        script
    }

    pub fn ended(&self, ending: Ending) -> Scene {
        let mut arena = self.arena();
        arena.fighters[FOE].is_gone = ending == Ending::Fled;
        arena.verdict = Some(match ending {
            Ending::Caught => ("CAUGHT", Hue::Green),
            Ending::Won => ("WON", Hue::Gold),
            Ending::Ran => ("RAN", Hue::Grey),
            Ending::Fled => ("FLED", Hue::Grey),
            Ending::Lost => ("LOST", Hue::Red),
        });
        Scene::Arena(Box::new(arena))
    }

    fn apply(&mut self, event: &Event) -> Option<Blow> {
        let fact: &BattleFact = event.fact()?;
        let (side, slot) = match (event.fact()?, fact) {
            (&Subject::By { by, .. }, BattleFact::Hit(_) | BattleFact::Miss) => (by.other(), None),
            (&Subject::By { by: side, slot } | &Subject::Who { who: side, slot }, _) => {
                (side, Some(slot))
            }
        };
        let (team, front) = match side {
            Side::Player => (&mut self.team, &mut self.view.active),
            Side::Foe => (&mut self.view.foes, &mut self.view.active_foe),
        };
        let slot = slot.unwrap_or(*front);
        let monster = team.get_mut(slot)?;
        match *fact {
            BattleFact::SendIn => *front = slot,
            BattleFact::Attack { mp_left, .. } | BattleFact::Mp { mp_left, .. } => {
                monster.mp = mp_left
            }
            _ => {}
        }
        let (change, left): (i64, u32) = match *fact {
            BattleFact::Hit(Landed { hit, health_left, .. }) => {
                (-i64::from(hit.damage), health_left)
            }
            BattleFact::Hurt { damage, health_left, .. } => (-i64::from(damage), health_left),
            BattleFact::Heal { amount, health_left, .. } => (amount.into(), health_left),
            BattleFact::Miss => (0, monster.health),
            _ => return None,
        };
        let health_before = std::mem::replace(&mut monster.health, left);
        (slot == *front).then_some(Blow { side: side as usize, health_before, change })
    }

    fn arena(&self) -> Arena {
        let fight = &self.view;
        let mut notes: Vec<Line<'static>> =
            vec![span(format!("turn {}", fight.turns.saturating_add(1)), BOLD).into()];

        let about = fight.warden.as_deref().or(fight.habit_name.as_deref()).unwrap_or_default();
        notes.extend(wrap(about, 14).into_iter().map(|row| span(row, FAINT).into()));
        let plan = fight.plan.iter().flat_map(|[name, _]| wrap(name, 14));
        notes.extend(plan.map(|row| span(row, Hue::Gold.style()).into()));
        let threat = fight.foe_next.iter().flat_map(|next| {
            let style = if next.fells { Hue::Red.bold() } else { PLAIN };
            // Rows break between effects, and never part one from its figure.
            let mut rows: Vec<String> = Vec::new();
            for effect in &next.effects {
                match rows.last_mut().filter(|row| width(row) + 2 + width(effect) <= THREAT_COLUMNS)
                {
                    Some(row) => *row += &format!(", {effect}"),
                    None => rows.extend(wrap(effect, THREAT_COLUMNS)),
                }
            }
            [span(&next.name, BOLD)]
                .into_iter()
                .chain(rows.into_iter().map(move |row| span(row, style)))
        });
        let ours = fighter(&self.team, fight.active);
        let ours = Fighter { portrait: mirrored(&ours.portrait), ..ours };
        Arena {
            fighters: [ours, fighter(&fight.foes, fight.active_foe)],
            setting: self.setting,
            notes,
            threat: threat.map(Line::from).collect(),
            verdict: None,
        }
    }
}

fn fighter(team: &[MonsterView], front: usize) -> Fighter {
    let Some(monster) = team.get(front) else { return Fighter::default() };
    let mut mp = thin_bar(share(monster.mp, monster.max_mp), 6, Hue::Blue);
    mp.push(span(format!(" {} MP ", monster.mp), Hue::Blue.style()));
    mp.push(span(format!("{} {}", monster.attacks, monster.association), FAINT));
    let conditions = monster.conditions.iter().flat_map(|condition| {
        let (sign, hue) = if condition.is_good { ('+', Hue::Green) } else { ('-', Hue::Pink) };
        [
            span(" ", PLAIN),
            span(format!("{sign}{} {}", condition.name, condition.turns), hue.badge()),
        ]
    });
    let ability = monster
        .species
        .ability
        .iter()
        .filter(|it| !it.waits_for_a_move || !monster.moves.is_empty());
    let talents = (ability.map(|it| span(&it.name, hue_of(monster.species.element).style())))
        .chain(monster.traits.iter().map(|it| span(format!("*{}", it.name), Hue::Gold.style())));
    let others = team.iter().enumerate().filter(|(slot, _)| *slot != front);
    Fighter {
        name: monster.name.clone(),
        rank: format!("L{} {}", monster.level, monster.elements()),
        portrait: rows_of(&monster.species.portrait),
        hue: hue_of(monster.species.element),
        health: Some((monster.health, monster.max_health)),
        facts: vec![mp.into()],
        tags: conditions.skip(1).chain(talents).collect(),
        bench: others.map(|(_, other)| reserve(other)).collect(),
        is_gone: false,
    }
}

fn reserve(monster: &MonsterView) -> Line<'static> {
    let hue = hue_of(monster.species.element);
    let left = share(monster.health, monster.max_health);
    let state = match monster.health {
        0 => span(" out", Hue::Red.style()),
        _ => span(format!(" {}%", (left * 100.0).ceil()), Hue::of_share(left).style()),
    };
    let name = clip(&monster.name, 11);
    vec![span(name, if monster.health == 0 { FAINT } else { hue.bold() }), state].into()
}
