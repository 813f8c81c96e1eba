//! Setting out, going from stop to stop, and resting.

use std::collections::BTreeMap;

use super::foes::one_of;
use super::mountain::Purpose;
use super::raising::relieve;
use super::tries::earned_tier;
use super::{Climb, ClimbFact, ClimbFlags, ClimbPhase, ClimbTurn, Leg, Stop, Visit, wording};
use crate::engine::dice::{Dice, SeededDice};
use crate::engine::event::{Event, Tone};
use crate::games::ranch::rules::{Perks, Relief};
use crate::games::ranch::{Herd, RanchRules};

/// A drawn mountain has a number short enough to read out.
const MOUNTAINS: u32 = 1_000_000_000;

impl Climb {
    pub(super) fn new(flags: ClimbFlags, mut later: SeededDice, turn: &mut ClimbTurn<'_>) -> Self {
        let ClimbFlags { tier, day, mountain, bloodline } = flags;
        let drawn = later.below(MOUNTAINS);
        let look = || earned_tier(&turn.context.ledger.climbs.totals());
        let top_tier = turn.findings.find(|_| true, look);
        let mut climb = Self {
            phase: ClimbPhase::Tier,
            aside: None,
            mountain: if day.is_some() { 0 } else { mountain.unwrap_or(drawn) },
            day,
            fresh_luck: None,
            later,
            tier: 0,
            top_tier,
            try_number: None,
            legs: vec![Leg::default()],
            herd: Herd::default(),
            is_homebred: false,
            bag: BTreeMap::new(),
            coins: 0,
            relics: Vec::new(),
            wares: Vec::new(),
            battle: None,
            costly_fights: Vec::new(),
            route: None,
            is_practice: false,
            bloodline: bloodline.unwrap_or_default(),
            marks: Default::default(),
            totals: Default::default(),
            first_result: None,
            first_in_emoji: None,
            code: None,
        };
        climb.pack(turn.rules);
        if tier.is_some() || day.is_some() || climb.open_tier(turn.rules) == 0 {
            climb.set_out(tier.unwrap_or(0) as usize, turn);
        }
        climb
    }

    /// Gives it all that a run starts with.
    pub(super) fn pack(&mut self, rules: &RanchRules) {
        let kit = rules.climb().kit.iter();
        self.bag = kit.map(|(id, it)| (id.clone(), it.0.min(rules.items[id].carry))).collect();
        (self.coins, self.route) = (rules.climb().purse, Some(Vec::new()));
    }

    pub(super) fn again(&mut self, is_same: bool, turn: &mut ClimbTurn<'_>) {
        let flags = ClimbFlags {
            tier: is_same.then_some(self.tier as u32),
            day: self.day.filter(|_| is_same),
            mountain: is_same.then_some(self.mountain),
            bloodline: Some(self.bloodline.clone()),
        };
        *self = Self::new(flags, self.later.clone(), turn);
    }

    pub(super) fn set_out(&mut self, tier: usize, turn: &mut ClimbTurn<'_>) {
        (self.tier, self.phase) = (tier, ClimbPhase::Founder);
        turn.tell(Event::of(ClimbFact::Story, Tone::Story, &turn.rules.climb().story.opening));
        self.find_marks(turn);
        let (mountain, day, scored) = (self.mountain, self.day, self.marks.is_scored());
        let text = wording::setting_out(self, turn.rules);
        turn.tell(Event::of(ClimbFact::Run { mountain, day, tier, scored }, Tone::Note, text));
        self.look_up(&turn.context);
        let first = self.first_result.iter().map(|lines| {
            Event::of(ClimbFact::Note, Tone::Note, "Only your first try counts.")
                .with_typing(&format!(" Your first try:\n{lines}"))
        });
        turn.events.extend(first);
    }

    pub(super) fn found(&mut self, place: usize, turn: &mut ClimbTurn<'_>) {
        let mut founders = self.founders(turn.rules);
        self.is_homebred = place + self.sires().len() >= founders.len();
        self.recruit(founders.swap_remove(place), None, turn);
        self.begin_stretch(turn);
    }

    pub(super) fn begin_stretch(&mut self, turn: &mut ClimbTurn<'_>) {
        let (rules, stretch) = (turn.rules, self.legs.len());
        let (written, warden) = (self.stretch(rules), self.warden_of(stretch - 1, rules).clone());
        let text =
            format!("Stretch {stretch} of {}: {}.", self.stretches(rules).len(), written.name);
        turn.tell(Event::of(ClimbFact::Stretch { stretch, warden }, Tone::Heading, text));
        turn.tell(Event::of(ClimbFact::Story, Tone::Story, &written.arrival));
        self.walk_on(turn);
    }

    /// Leaves the stop last reached, for the next floor or the winter.
    pub(super) fn walk_on(&mut self, turn: &mut ClimbTurn<'_>) {
        self.wares.clear();
        match self.stretch(turn.rules).levels.get(self.leg().steps.len()) {
            Some(&level) => {
                self.phase = ClimbPhase::Path;
                self.grow_team(level, turn);
            }
            None => self.begin_winter(turn),
        }
    }

    pub(super) fn go(&mut self, lane: usize, turn: &mut ClimbTurn<'_>) {
        let (rules, place, story) = (turn.rules, self.ahead(lane), &turn.rules.climb().story);
        let stop = self.map(rules)[place.floor][lane].stop;
        self.leg_mut().steps.push(Visit { lane, stop, won: None, marking: None });
        *turn.dice = self.dice(Purpose::Play, place);
        let (stretch, floor) = (place.stretch + 1, place.floor + 1);
        let floors = self.stretch(rules).floors();
        let text = format!("Floor {floor} of {floors}: {}.", stop.name().to_lowercase());
        turn.tell(Event::of(ClimbFact::Floor { stretch, floor, lane, stop }, Tone::Note, text));
        match (stop.bout(), stop) {
            (Some(bout), _) => self.begin_battle(bout, turn),
            (None, Stop::Rest) => {
                let line = one_of(&story.rests, turn.flavour);
                turn.tell(Event::of(ClimbFact::Story, Tone::Story, line));
                self.phase = ClimbPhase::Rest;
            }
            (None, Stop::Pedlar) => {
                let line = one_of(&story.pedlars, turn.flavour);
                turn.tell(Event::of(ClimbFact::Story, Tone::Story, line));
                (self.wares, self.phase) = (self.stall(rules), ClimbPhase::Pedlar);
            }
            (None, _) => self.begin_event(turn),
        }
    }

    /// What sleeping gives back.
    pub(crate) fn night(&self, rules: &RanchRules) -> Relief {
        let sleep = rules.climb().sleep;
        Relief { health: Perks::share(sleep.health, self.perks(rules).rest), ..sleep }
    }

    pub(super) fn sleep(&mut self, turn: &mut ClimbTurn<'_>) {
        let relief = self.night(turn.rules);
        self.each_member(|monster| relieve(monster, relief));
        let health = self.health();
        let text = format!("The team sleeps in a heap, and wakes with {health}% of its health.");
        turn.tell(Event::of(ClimbFact::Sleep { health }, Tone::Good, text));
        self.walk_on(turn);
    }
}
