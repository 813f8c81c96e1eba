//! The duel, and what the gauntlet shares with it.

use super::Staged;
use crate::engine::event::Tone;
use crate::engine::figures::range;
use crate::engine::side::Side;
use crate::engine::text::list;
use crate::games::duel::{
    self, CareerPhase, DuelFact, DuelView, Ending, FighterView, Mark, MarkKind, NORMAL, Preview,
};
use crate::stage::beat::{Cue, Words};
use crate::stage::parts::{
    Chip, ChipKind, Entry, Fighter, Gauge, Heading, Picture, Section, Stat, Theme,
};
use crate::stage::scene::{
    Arena, Backdrop, Intent, Moment, Scene, SceneKind, Setting, Team, Verdict,
};
use crate::stage::script::{Change, Script};

fn side(side: duel::Side) -> Side {
    Side::BOTH[side as usize]
}

pub fn verdict(ending: Ending) -> Verdict {
    match ending {
        Ending::Won => Verdict::Won,
        Ending::Fled => Verdict::Routed,
        Ending::Lost => Verdict::Lost,
    }
}

fn chip(mark: &Mark) -> Chip {
    let kind = match mark.kind {
        MarkKind::Armour | MarkKind::Spikes => ChipKind::Ability,
        MarkKind::Guard | MarkKind::Counter | MarkKind::Boost => ChipKind::Boon,
        MarkKind::Poison => ChipKind::Affliction,
        MarkKind::Warning => ChipKind::Plan,
    };
    Chip::new(kind, "", &mark.text, mark.kind.explained().1)
}

pub fn fighter(view: &FighterView, art: String, theme: Theme) -> Fighter {
    let stun = Chip::new(ChipKind::Affliction, "stun", "stunned", "It loses its next action.");
    let stun = view.stunned.then_some(stun);
    Fighter {
        name: view.name.clone(),
        sort: format!("power {}-{}", view.attack_min, view.attack_max),
        picture: Picture::new(art, &view.portrait, theme),
        health: Some(Gauge::health(view.health, view.max_health)),
        chips: stun.into_iter().chain(view.marks.iter().map(chip)).collect(),
        ..Fighter::default()
    }
}

pub fn player(view: &FighterView) -> Fighter {
    let player = fighter(view, "people/player".into(), Theme::Water);
    // In the rules it faces its foe.
    Fighter { picture: player.picture.turned(), ..player }
}

/// The move that a foe shows, and in short those after it.
pub fn intent(foe: &FighterView) -> Option<Intent> {
    let (next, later) = foe.moves.split_first()?;
    let short = |it: &Preview| match it.damage {
        Some(damage) => format!("{} {}", it.name, range(damage)),
        None => it.name.clone(),
    };
    let (damage, phrases) = match &next[..] {
        _ if foe.stunned => (None, vec!["lost to the stun".into()]),
        [only] => (only.damage, only.effects[usize::from(only.damage.is_some())..].to_vec()),
        several => (None, several.iter().map(Preview::described).collect()),
    };
    let name = list(next.iter().map(|it| &it.name), "or");
    let later = later.iter().map(|step| list(step.iter().map(short), "or")).collect();
    Some(Intent { name, damage, phrases, is_deadly: false, later })
}

/// A fighter, with each of its chips explained.
pub fn sheet(fighter: Fighter) -> Vec<Entry> {
    let chips = fighter.chips.clone().into_iter().map(Entry::from);
    [fighter.into()].into_iter().chain(chips).collect()
}

impl DuelView {
    fn fighters(&self) -> [Fighter; 2] {
        let monster = fighter(&self.monster, "people/monster".into(), Theme::Fire);
        [(player(&self.player), &self.player), (monster, &self.monster)].map(|(fighter, view)| {
            // The normal attack goes without saying.
            let left = view.attacks.iter().filter(|id| id.as_str() != NORMAL);
            let left = Some(Vec::from_iter(left.map(|id| id.as_str())).join(", "));
            let notes = left.filter(|left| !left.is_empty()).map(|left| format!("{left} ready"));
            Fighter { notes: notes.into_iter().collect(), ..fighter }
        })
    }

    fn arena(&self) -> Arena {
        let mut arena = Arena {
            teams: self.fighters().map(Team::of),
            verdict: self.outcome.map(verdict),
            ..Arena::default()
        };
        if self.stage == CareerPhase::Attack {
            let (streak, needed) = (self.streak as usize, usize::from(self.flee_streak));
            arena.turn = Some(self.turns.saturating_add(1));
            arena.stats = vec![Stat::steps("streak", streak.min(needed), needed)];
            let flight = (streak + 1 >= needed).then(|| Intent {
                name: "It may run".into(),
                phrases: vec![format!("{} if you out-hit it", self.flee_chance)],
                ..Intent::default()
            });
            arena.intent = intent(&self.monster).or(flight);
        }
        arena
    }
}

impl Staged for DuelView {
    fn heading(&self) -> Heading {
        let span = (self.level_at, self.next_level_at);
        let stats = vec![Stat::level(format!("Level {}", self.level), self.experience, span)];
        Heading { game: "The Duel", theme: Theme::Fire, stats }
    }

    fn scene(&self) -> Scene {
        let yard = Backdrop::new("yard", Setting::Yard, Theme::Earth);
        if self.stage != CareerPhase::Upgrade {
            return Scene::arena(yard, self.arena());
        }
        let cheer = match self.next_level_at {
            Some(_) => format!("You are stronger. So is {}.", self.foe),
            None => "Champion of the yard!".into(),
        };
        let picture = Picture { theme: Theme::Light, ..player(&self.player).picture };
        let cheer = vec![Entry::toned(Tone::Heading, cheer)];
        Scene::new(
            yard,
            SceneKind::Moment(Moment::new(format!("Level {}", self.level), picture, cheer)),
        )
    }

    fn details(&self) -> Vec<Section> {
        let [player, monster] = self.fighters().map(sheet);
        let flight = format!(
            "Your streak is {} of {}. Out-hit {} in that many turns running, and it may run ({}).",
            self.streak, self.flee_streak, self.foe, self.flee_chance
        );
        let flight = (self.stage == CareerPhase::Attack).then(|| Entry::text(flight));
        Section::all([("You", player), ("The foe", monster.into_iter().chain(flight).collect())])
    }
}

pub fn direct(script: &mut Script, fact: &DuelFact, words: Words) {
    let passing = words.clone().passing();
    match *fact {
        DuelFact::Hit { by, damage, health_left, .. } => {
            script.blow(passing, side(by).other(), Change::Hit(damage, Theme::Plain), health_left);
        }
        DuelFact::Harm { who, damage, health_left, .. } => {
            script.blow(passing.joined(), side(who), Change::Hurt(damage, None), health_left);
        }
        DuelFact::Heal { by, amount, health_left } => {
            script.blow(passing.joined(), side(by), Change::Heal(amount, None), health_left);
        }
        DuelFact::Miss { by, .. } => script.cue(passing, Cue::Miss { side: side(by).other() }),
        DuelFact::Stunned { who } | DuelFact::Poisoned { who, .. } => {
            script.cue(passing.joined(), Cue::Condition { side: side(who), is_good: false });
        }
        DuelFact::Cured { who } => {
            script.cue(passing.joined(), Cue::Condition { side: side(who), is_good: true });
        }
        DuelFact::Critical { .. } | DuelFact::Stolen { .. } | DuelFact::KeptOff { .. } => {
            script.say(passing.joined());
        }
        DuelFact::Fight { .. }
        | DuelFact::Attack { .. }
        | DuelFact::LostAction { .. }
        | DuelFact::Escape { .. } => script.say(passing),
        DuelFact::LevelUp { .. } => script.cue(words, Cue::LevelUp),
        DuelFact::Result { outcome, .. } => script.end_fight(words, verdict(outcome), false),
        DuelFact::Upgraded { .. } | DuelFact::Story => script.say(words),
    }
}
