//! The end of a run: its score, its bloodline, the lines to share, and the records.

use super::foes::one_of;
use super::tries::earned_tier;
use super::{Climb, ClimbFact, ClimbPhase, ClimbTurn, Stop, wording};
use crate::engine::dialogue::LINK_LIMIT;
use crate::engine::event::{Event, Tone};
use crate::engine::text::{count, fill, list};
use crate::games::ranch::battle::Ending;
use crate::games::ranch::battle::FightMark;
use crate::games::ranch::words;
use crate::games::ranch::{Decimal, Monster, MonsterId, RanchRules};

impl Climb {
    /// The points so far, by what they are for.
    pub(super) fn points(&self, rules: &RanchRules) -> Vec<(String, u32)> {
        let (score, is_won) = (&rules.climb().score, self.outcome() == Some(true));
        let steps = || self.legs.iter().flat_map(|leg| &leg.steps);
        let floors = steps().count().saturating_sub((!is_won).into()) as u32;
        let mut points = vec![(count(floors, "floor"), floors * score.floor.0)];
        let bouts =
            [("wild fight", score.wild), ("hard fight", score.hard), ("warden", score.warden)];
        for (place, (name, each)) in bouts.into_iter().enumerate() {
            let won = steps().filter(|step| step.won.is_some_and(|bout| bout as usize == place));
            let won = won.count() as u32;
            points.push((count(won, name), won * each.0));
        }
        if is_won {
            let health = self.health();
            points.push(("the summit".into(), score.summit.0));
            points.push((format!("{health}% health left"), score.health.0 * health / 100));
        }
        let sum: u32 = points.iter().map(|(_, points)| points).sum();
        let bonus = Decimal(score.per_tier.0 * self.tier as i32).of(sum);
        points.push((format!("tier {}", self.tier), bonus));
        points.retain(|(_, points)| *points > 0);
        points
    }

    pub(crate) fn score(&self, rules: &RanchRules) -> u32 {
        self.points(rules).iter().map(|(_, points)| points).sum()
    }

    /// "reached the top", or where and to whom the team fell.
    pub(super) fn fate(&self, rules: &RanchRules) -> String {
        match (self.outcome(), self.place().floor + 1) {
            (Some(true), _) => "reached the top".into(),
            (_, floor) if floor == self.stretch(rules).floors() => {
                format!("fell to warden {}", self.legs.len())
            }
            (_, floor) => format!("fell on floor {floor} of stretch {}", self.legs.len()),
        }
    }

    pub(super) fn lines_to_share(&self, rules: &RanchRules) -> String {
        self.lines_with(self.rows(rules), self.row_of_marks(FightMark::sign), rules)
    }

    fn rows(&self, rules: &RanchRules) -> Vec<String> {
        let rows = self.stretches(rules).values().enumerate().map(|(place, stretch)| {
            let mut row = self.row(place, Stop::mark, '+');
            row.resize(stretch.floors(), '.');
            format!("{} {}", place + 1, String::from_iter(row))
        });
        rows.collect()
    }

    pub(super) fn lines_in_emoji(&self, rules: &RanchRules) -> String {
        let rows = (0..self.legs.len()).map(|place| self.row(place, Stop::emoji, '💀'));
        let marks = self.row_of_marks(FightMark::emoji);
        self.lines_with(rows.map(String::from_iter).collect(), marks, rules)
    }

    /// It gives away nothing of a stretch but the kinds of stop on one way up it.
    fn row(&self, place: usize, mark: fn(Stop) -> char, fall: char) -> Vec<char> {
        let steps = self.legs.get(place).map_or(&[][..], |leg| &leg.steps);
        let mut row: Vec<char> = steps.iter().map(|step| mark(step.stop)).collect();
        if place + 1 == self.legs.len() && self.outcome() == Some(false) {
            row.last_mut().into_iter().for_each(|mark| *mark = fall);
        }
        row
    }

    fn lines_with(&self, rows: Vec<String>, fights: Option<String>, rules: &RanchRules) -> String {
        let marks = self.marks.words() + if self.is_homebred { ", home-bred" } else { "" };
        let (title, score) = (wording::title(self), count(self.score(rules), "point"));
        let result = format!("Grimling, {title}: {}, {score}{marks}", self.fate(rules));
        [vec![result], rows, Vec::from_iter(fights), vec![self.command_to_share()]]
            .concat()
            .join("\n")
    }

    pub(super) fn command_to_share(&self) -> String {
        match self.day {
            Some(day) => {
                let plain = format!("grimling climb --day {day}");
                let proved = self.code.as_ref().map(|code| format!("{plain} --run {code}"));
                proved.filter(|command| command.len() < LINK_LIMIT).unwrap_or(plain)
            }
            None => format!("grimling climb --mountain {} --tier {}", self.mountain, self.tier),
        }
    }

    /// A line for each generation.
    fn bloodline_in_words(&self, rules: &RanchRules) -> String {
        let told = |monster: &Monster| {
            let parents = monster.parents.map(|pair| pair.map(|id| &self.herd.monster(id).name));
            let parents = parents.map(|[mother, father]| format!(", out of {mother} by {father}"));
            let traits = words::trait_names(monster, rules).map(|names| format!(" ({names})"));
            let [parents, traits] = [parents, traits].map(Option::unwrap_or_default);
            format!(
                "\n    {} the {}{traits}{parents}",
                monster.name,
                monster.species_in(rules).name
            )
        };
        let lines = (1..).zip(&self.legs).map(|(number, leg): (usize, _)| {
            let team: String = leg.team.iter().map(|&id| told(self.herd.monster(id))).collect();
            format!("\n  Generation {number}:{team}")
        });
        format!("The bloodline:{}", String::from_iter(lines))
    }

    pub(super) fn end(&mut self, is_won: bool, turn: &mut ClimbTurn<'_>) {
        let (rules, story) = (turn.rules, &turn.rules.climb().story);
        let open_tier = |turn: &ClimbTurn<'_>| {
            earned_tier(&turn.context.ledger.climbs.totals()).min(rules.climb().tiers.len())
        };
        let was_open = open_tier(turn);
        self.phase = ClimbPhase::End { is_won };
        let founder = self.herd.ancestor(MonsterId::STARTER).map_or("", |it| it.name());
        let names = [("monster", &*self.member(self.leader()).name), ("founder", founder)];
        let line: &String = if is_won { &story.summit } else { one_of(&story.falls, turn.flavour) };
        turn.tell(Event::of(ClimbFact::Story, Tone::Story, fill(line, &names)));
        turn.tell(Event::of(ClimbFact::Bloodline, Tone::Plain, self.bloodline_in_words(rules)));
        self.find_marks(turn);
        self.note_end(is_won, turn);
        // A recording holds this, so it has no marks and no code: those differ between releases.
        let (score, share) = (self.score(rules), self.lines_with(self.rows(rules), None, rules));
        let points =
            self.points(rules).into_iter().map(|(name, points)| format!("{points} for {name}"));
        let points =
            Some(list(points, "and")).filter(|it| !it.is_empty()).map(|it| format!(": {it}"));
        let text =
            format!("You {}, and score {score}{}.", self.fate(rules), points.unwrap_or_default());
        let (outcome, tone) =
            if is_won { (Ending::Won, Tone::Triumph) } else { (Ending::Lost, Tone::Heading) };
        let (scored, coached) = (self.marks.is_scored(), self.marks.coached);
        turn.tell(Event::of(
            ClimbFact::RunEnd { outcome, score, share, scored, coached },
            tone,
            text,
        ));
        if open_tier(turn) > was_open && !self.is_practice {
            let text = format!("A tier opens. {}", wording::tier(open_tier(turn), rules));
            turn.tell(Event::of(ClimbFact::Note, Tone::Good, text));
        }
    }

    /// Follows the answer that ends a run. A daily's code takes a replay, so the coach's rehearsals
    /// of an ending must not come here.
    pub(super) fn offer_lines(&mut self, turn: &mut ClimbTurn<'_>) {
        self.code = self.to_run_code(turn.rules).map(|run| run.to_code());
        if let Some(end) = turn.context.end_of(self.venue(), self.try_number) {
            end.code.clone_from(&self.code);
            self.write_lines(end, turn.rules);
        }
        let lines = self.lines_with(self.rows(turn.rules), None, turn.rules);
        let is_end = |event: &Event<ClimbFact>| matches!(event.fact, ClimbFact::RunEnd { .. });
        if let Some(place) = turn.events.iter().position(is_end) {
            let end = turn.events.remove(place);
            turn.events
                .insert(place, end.with_typing(&format!("\nTo paste to a friend:\n{lines}")));
        }
    }
}
