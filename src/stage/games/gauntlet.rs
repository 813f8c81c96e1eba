//! The gauntlet: the duel's arena, and between fights the next foe's bill.

use super::{Staged, duel};
use crate::engine::event::Tone;
use crate::engine::text::{capitalised, count, list};
use crate::games::duel::gauntlet::{GauntletFact, GauntletView, Phase};
use crate::games::duel::{Ending, Preview, Side};
use crate::stage::beat::{Cue, Words};
use crate::stage::director::ToKeep;
use crate::stage::parts::{
    Card, Chip, ChipKind, Entry, Fighter, Heading, Section, Stat, Theme, Unit,
};
use crate::stage::scene::{Arena, Backdrop, Cards, Moment, Scene, SceneKind, Setting, Team};
use crate::stage::script::Script;

fn steps(steps: &[Vec<Preview>]) -> impl Iterator<Item = Entry> {
    let numbered = (1_u32..).zip(steps);
    numbered.map(|(at, step)| {
        Entry::text(format!("{at}. {}", list(step.iter().map(Preview::described), "or")))
    })
}

impl GauntletView {
    fn opponent(&self) -> Fighter {
        const BY_RANK: [Theme; 5] =
            [Theme::Danger, Theme::Earth, Theme::Air, Theme::Fire, Theme::Dark];
        let (foe, theme) = (self.foe(), BY_RANK[self.foe().rank as usize % BY_RANK.len()]);
        let mut fighter = duel::fighter(&self.monster, format!("foes/{}", foe.id), theme);
        let quick = Chip::new(ChipKind::Plan, "", "acts first", "Its move comes before yours.");
        fighter.chips.extend((self.first == Side::Monster).then_some(quick));
        fighter
    }

    fn pattern(&self) -> Vec<Entry> {
        let hurt = (!self.hurt_pattern.is_empty()).then(|| Entry::toned(Tone::Bad, "Once hurt:"));
        steps(&self.pattern).chain(hurt).chain(steps(&self.hurt_pattern)).collect()
    }

    fn kit(&self) -> Vec<Chip> {
        let carried = self.carried.iter().map(|it| Chip {
            count: it.uses,
            ..Chip::new(ChipKind::Move, &it.id, &it.name, capitalised(&it.detail) + ".")
        });
        carried.collect()
    }

    fn bill(&self, ring: Backdrop) -> Scene {
        let (foe, you) = (self.opponent(), duel::player(&self.player));
        let health = format!("{} health, {}", self.monster.max_health, foe.sort);
        let figures = [Entry::toned(Tone::Heading, health), Entry::Chips { chips: foe.chips }];
        let entries = figures.into_iter().chain(self.pattern()).collect();
        let card = Card::pictured(format!("Next: {}", foe.name), foe.picture, entries);
        let card = Card { sort: self.foe().trick.clone(), ..card };
        let tricks = Vec::from_iter(self.later().iter().map(|foe| foe.trick.as_str()));
        let later = (!tricks.is_empty()).then(|| format!("Still to come: {}.", tricks.join(", ")));
        Scene {
            notes: later.map(|later| Entry::toned(Tone::Note, later)).into_iter().collect(),
            party: vec![Fighter { chips: [you.chips.clone(), self.kit()].concat(), ..you }],
            ..Scene::new(ring, SceneKind::Cards(Cards::sheet(card)))
        }
    }
}

impl Staged for GauntletView {
    fn heading(&self) -> Heading {
        let beaten = self.lineup.iter().filter(|foe| foe.health_left.is_some()).count();
        let stats = vec![
            Stat::steps("beaten", beaten, self.lineup.len()),
            Stat::Count { unit: Unit::Points, value: self.score },
        ];
        Heading { game: "The Gauntlet", theme: Theme::Fire, stats }
    }

    fn scene(&self) -> Scene {
        let ring = Backdrop::new("ring", Setting::Yard, Theme::Light);
        let you = duel::player(&self.player);
        match (self.phase, self.outcome) {
            (Phase::Reward, _) => self.bill(ring),
            (_, Some(Ending::Won)) => {
                let score = vec![Entry::toned(Tone::Heading, count(self.score, "point"))];
                let moment =
                    Moment { theme: Theme::Light, ..Moment::new("Champion", you.picture, score) };
                Scene { is_over: true, ..Scene::new(ring, SceneKind::Moment(moment)) }
            }
            (phase, outcome) => {
                let is_on = phase == Phase::Fight;
                let arena = Arena {
                    teams: [you, self.opponent()].map(Team::of),
                    turn: is_on.then(|| self.turns.saturating_add(1)),
                    intent: duel::intent(&self.monster).filter(|_| is_on),
                    verdict: outcome.map(duel::verdict),
                    ..Arena::default()
                };
                Scene::arena(ring, arena)
            }
        }
    }

    fn details(&self) -> Vec<Section> {
        let gains = self.gains.iter().map(|gain| format!("{} x{}", gain.name, gain.times));
        let gains = (!self.gains.is_empty()).then(|| format!("Gains: {}.", list(gains, "and")));
        let own = duel::sheet(duel::player(&self.player)).into_iter();
        let own = own.chain(self.kit().into_iter().map(Entry::from)).chain(gains.map(Entry::text));
        let later =
            self.later().iter().map(|foe| Entry::text(format!("{}: {}.", foe.name, foe.trick)));
        Section::all([
            ("The foe", [duel::sheet(self.opponent()), self.pattern()].concat()),
            ("You", own.collect()),
            ("Still to come", later.collect()),
            ("This run", vec![Entry::text(format!("Card {}.", self.card))]),
        ])
    }
}

pub fn direct(script: &mut Script, fact: &GauntletFact, words: Words) {
    match fact {
        GauntletFact::Duel(fact) => duel::direct(script, fact, words),
        GauntletFact::Fight { .. } => script.say(words.passing()),
        GauntletFact::Rewarded { .. } => script.cue(words.passing(), Cue::Gain),
        GauntletFact::Result { outcome, .. } => {
            script.end_fight(words, duel::verdict(*outcome), false);
        }
        GauntletFact::RunEnd { outcome, share, .. } => {
            script.to_keep.push(ToKeep::new(share));
            script.beat(Some(words), (*outcome == Ending::Won).then_some(Cue::Triumph));
        }
        GauntletFact::Hurt { .. } | GauntletFact::Story | GauntletFact::Note => script.say(words),
    }
}
