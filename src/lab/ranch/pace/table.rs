//! The pace in words.

use super::{Pace, Score, Share};

type Row = (String, String);

fn rows<const N: usize>(rows: [(&str, String); N]) -> impl Iterator<Item = Row> {
    rows.into_iter().map(|(measure, figure)| (measure.to_owned(), figure))
}

fn lost(score: Score) -> String {
    match score.won + score.lost {
        0 => "never met".into(),
        of => Share { count: score.lost, of }.describe(),
    }
}

impl Pace {
    /// Each measure and its figure.
    pub fn table(&self) -> Vec<Row> {
        let finished = Share { count: self.wins(), of: self.games };
        let mut table: Vec<Row> = rows([("campaigns finished", finished.describe())]).collect();
        if !self.team.is_empty() {
            let share = Share { count: self.finished_with_team, of: self.wins() };
            table.extend(rows([("  with just that team", share.describe())]));
        }
        table.extend(rows([("fights to finish", self.fights_to_finish.describe())]));
        if (1..self.games).contains(&self.wins()) {
            let median = self.fights_to_finish.nth(self.games.div_ceil(2));
            let median = median.map_or("most never finish".into(), |it| format!("median {it}"));
            table.extend(rows([("  counting the unfinished", median)]));
        }
        table.extend(rows([
            ("answers to finish", self.answers_to_finish.describe()),
            ("answers to the first fight", self.answers_to_first_fight.describe()),
            ("turns of an ordinary fight", self.ordinary_fight_turns.describe()),
            ("turns of a warden fight", self.warden_fight_turns.describe()),
            ("first evolution, at fight", self.first_evolution.describe()),
            ("first egg, at fight", self.first_egg.describe()),
            ("ordinary fights lost", lost(self.ordinary_fights)),
            ("  run from", self.ordinary_fights_run_from.describe()),
            ("warden fights lost", lost(self.warden_fights())),
            ("  from the third warden on", lost(self.late_wardens)),
        ]));
        for ((region, name), &score) in
            self.regions.iter().zip(&self.warden_names).zip(&self.wardens)
        {
            table.push((format!("  to {name}"), lost(score)));
            let lineups =
                self.lineups.get(region).filter(|all| all.len() > 1).into_iter().flatten();
            table.extend(lineups.map(|(id, &score)| (format!("    {id}"), lost(score))));
        }
        table.extend(rows([
            ("warden wins with cunning", self.won_with_either.describe()),
            ("  a switch", self.won_with_switch.describe()),
            ("  a move with no damage", self.won_with_trick.describe()),
            ("biggest number chosen", self.biggest_number.describe()),
            ("  against wardens", self.biggest_number_at_wardens.describe()),
            ("evolutions earned in fights", self.evolutions_played.describe()),
            ("  hatchlings' first", self.hatchling_evolutions_played.describe()),
            ("rare monsters met", self.rares_met.describe()),
            ("rare monsters caught", self.rares_caught.describe()),
            ("prompts with no answer", self.dead_ends.to_string()),
        ]));
        if self.plays_rematches {
            let share = Share { count: self.rematches_finished, of: self.games };
            table.extend(rows([("all rematches won", share.describe())]));
            table.extend(self.rematches.iter().map(|rematch| {
                let won =
                    rematch.won_at_fight.at(50).map(|at| format!(", at a median of fight {at}"));
                let (wins, lost) = (rematch.fights.won, lost(rematch.fights));
                let figure = format!("won {wins}{}; lost {lost}", won.unwrap_or_default());
                (format!("  {}, {}", rematch.warden, rematch.level), figure)
            }));
        }
        table
    }
}
