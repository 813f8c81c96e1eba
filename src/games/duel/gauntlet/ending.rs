//! The end of a fight and of a run: points, the lines to paste, and the records.

use super::wording::{self, GauntletFact};
use super::{Gauntlet, GauntletPhase, GauntletRules, GauntletTurn};
use crate::engine::event::{Event, Tone};
use crate::engine::ledger::runs::{BEST_SCORE, End, Venue};
use crate::engine::text::count;
use crate::games::duel::fight::Side;
use crate::games::duel::matchup::Matchup;
use crate::games::duel::saved::Ending;

fn points(health_left: u8, rules: &GauntletRules) -> u32 {
    rules.score.win + rules.score.health * u32::from(health_left) / 100
}

impl Gauntlet {
    pub(super) fn is_champion(&self) -> bool {
        self.wins.len() == self.foes.len()
    }

    pub fn score(&self, rules: &GauntletRules) -> u32 {
        let wins: u32 = self.wins.iter().map(|&left| points(left, rules)).sum();
        wins + if self.is_champion() { rules.score.champion } else { 0 }
    }

    pub(super) fn result(
        &self,
        outcome: Ending,
        matchup: &Matchup<'_>,
        rules: &GauntletRules,
    ) -> Event<GauntletFact> {
        let foe = matchup.name(Side::Monster);
        let (points, tone, text) = match self.wins.last().filter(|_| outcome != Ending::Lost) {
            Some(&left) => {
                let points = points(left, rules);
                let text = format!("You beat {foe} with {left}% of your health: {points} points.");
                (points, Tone::Triumph, text)
            }
            None => (0, Tone::Bad, format!("You lose to {foe}.")),
        };
        let turns = self.fight.as_ref().map_or(0, |fight| fight.turns);
        Event::of(GauntletFact::Result { outcome, points, turns }, tone, text)
    }

    /// A mark for each fight: the tenths of health that a win left, `x` for the loss, and then dots.
    pub(super) fn lines_to_share(&self, rules: &GauntletRules) -> String {
        let mark = |place: usize| match self.wins.get(place) {
            Some(left) => (left / 10).clamp(1, 9).to_string(),
            None if place == self.wins.len() => "x".into(),
            None => ".".into(),
        };
        let row = Vec::from_iter((0..self.foes.len()).map(mark)).join(" ");
        self.lines_with(&format!("health left {row}"), rules)
    }

    /// A win's colour is that of the health that it left.
    pub(super) fn lines_in_emoji(&self, rules: &GauntletRules) -> String {
        let mark = |place: usize| match self.wins.get(place) {
            Some(67..) => '🟩',
            Some(34..) => '🟨',
            Some(_) => '🟧',
            None if place == self.wins.len() => '💀',
            None => '⬛',
        };
        self.lines_with(&String::from_iter((0..self.foes.len()).map(mark)), rules)
    }

    fn lines_with(&self, row: &str, rules: &GauntletRules) -> String {
        let marks = self.marks.words();
        let fate = match self.is_champion() {
            true => "champion".to_owned(),
            false => format!("beat {} of {}", self.wins.len(), self.foes.len()),
        };
        format!(
            "Grimling gauntlet {card}: {fate}, {}{marks}\n{row}\ngrimling gauntlet --card {card}",
            count(self.score(rules), "point"),
            card = self.card
        )
    }

    pub(super) fn end(&mut self, turn: &mut GauntletTurn<'_>) {
        self.stage = GauntletPhase::Over;
        let look = || turn.context.marks(Venue::Card(self.card), self.try_number, false);
        self.marks = turn.findings.find(|_| true, look);
        let (coached, scored) = (self.marks.coached, self.marks.is_scored());
        let (score, share) = (self.score(turn.rules), self.lines_to_share(turn.rules));
        let record = match turn.context.ledger.gauntlets.totals().figures.get(BEST_SCORE) {
            Some(best) if scored && u64::from(score) > best => {
                format!(", your best yet (it was {best})")
            }
            Some(best) => format!(" (your best is {best})"),
            None => String::new(),
        };
        let end = End { day: turn.context.today, won: self.is_champion(), score, ..End::default() };
        self.note_progress(&mut turn.context).end = Some(end);
        let (outcome, tone) = match self.is_champion() {
            true => (Ending::Won, Tone::Triumph),
            false => (Ending::Lost, Tone::Heading),
        };
        if self.is_champion() {
            turn.events.extend(wording::story(&turn.rules.story.champion));
        }
        let text = format!("You score {score}{record}.");
        let to_paste = format!(" To paste to a friend:\n{share}");
        let wins = self.wins.len();
        let fact = GauntletFact::RunEnd { outcome, score, share, wins, coached, scored };
        turn.tell(Event::of(fact, tone, text).with_typing(&to_paste));
    }
}
