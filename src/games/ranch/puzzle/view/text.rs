//! The view in words, for line mode and `status`.

use super::{AttackRow, Dossier, GroupView, PosedView, PuzzleView, SceneView, Sheet};
use crate::engine::event::Tone;
use crate::engine::prompt::PanelLine;
use crate::engine::text::{count, list};

impl PosedView {
    /// "Lesson: Elements. Fire beats air."
    pub fn teaching(&self) -> Option<String> {
        self.lesson.as_ref().map(|it| format!("Lesson: {}. {}", it.title, it.teaching))
    }
}

impl GroupView {
    fn tally(&self) -> String {
        let Self { clean, helped, seen, .. } = self;
        format!(
            "{clean} cleanly, {helped} with slips or help; {} seen",
            count(*seen as u64, "answer")
        )
    }
}

fn attack_line(attack: &AttackRow, against: &[String]) -> String {
    let blows = attack.damage.iter().zip(against).map(|(damage, it)| format!("{damage} to {it}"));
    let cost = if attack.mp > 0 { format!("{} MP", attack.mp) } else { String::new() };
    let parts = [cost, list(blows, "or"), attack.effects.clone()];
    let parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
    format!("  {}: {}.", attack.name, parts.join("; "))
}

fn sheet_lines(side: &str, sheet: &Sheet) -> Vec<String> {
    let attacks = sheet.attacks.iter().map(|attack| attack_line(attack, &sheet.against));
    let talents = sheet.talents.iter().map(|[name, does]| format!("  {name}. {does}"));
    let heading = format!("{side}: {}, {}.", sheet.name, sheet.state);
    [heading].into_iter().chain(attacks).chain(talents).collect()
}

impl Dossier {
    fn lines(&self) -> Vec<String> {
        let team = self.team.iter().flat_map(|sheet| sheet_lines("Yours", sheet));
        let foes = self.foes.iter().flat_map(|sheet| sheet_lines("Foe", sheet));
        let plan = ["How the foe chooses:".to_owned()].into_iter();
        let plan = plan.chain(self.foe_plan.iter().map(|line| format!("  {line}")));
        let rest = self.conditions.iter().chain(&self.carried).cloned();
        team.chain(foes)
            .chain(plan)
            .chain(rest)
            .chain(self.order_of_play.iter().map(|&line| line.into()))
            .collect()
    }

    fn benches(&self) -> impl Iterator<Item = String> {
        let benches = [("Your bench", &self.team), ("Foe's bench", &self.foes)].into_iter();
        benches.filter(|(_, sheets)| sheets.len() > 1).map(|(whose, sheets)| {
            let each = sheets[1..].iter().map(|sheet| format!("{}, {}", sheet.name, sheet.state));
            format!("{whose}: {}.", Vec::from_iter(each).join("; "))
        })
    }
}

impl PuzzleView {
    fn heading(&self) -> Vec<String> {
        let puzzle = self.puzzle.iter().filter(|_| self.fight.is_some());
        let lines =
            puzzle.flat_map(|it| [Some(format!("{}: {}.", it.title, it.goal)), it.teaching()]);
        lines.flatten().collect()
    }

    fn streak_line(&self) -> Option<String> {
        (self.streak > 0).then(|| format!("Daily streak: {}.", count(self.streak, "day")))
    }

    fn groups(&self) -> impl Iterator<Item = &GroupView> {
        self.progress.iter().filter(|group| group.total > 0)
    }

    pub fn panel(&self) -> Vec<PanelLine> {
        let text = |tone: Tone| move |line: String| PanelLine::Text(tone, line);
        match (self.scene, self.fight.as_ref().zip(self.dossier.as_ref())) {
            (SceneView::Fight, Some((fight, dossier))) => {
                let mut heading = self.heading();
                heading[0] += " Type status for every fact.";
                // With nobody in front, the menu lists the bench.
                let benches = dossier.benches().filter(|_| fight.foe_next.is_some());
                let heading = heading.into_iter().map(text(Tone::Note));
                heading
                    .chain(fight.panel(&self.team))
                    .chain(benches.map(text(Tone::Plain)))
                    .collect()
            }
            (SceneView::Board, _) => {
                let share =
                    self.solved.iter().map(|it| format!("To paste to a friend:\n{}", it.share));
                let gauges = self.groups().map(|group| PanelLine::Gauge {
                    label: group.name.clone(),
                    value: group.solved() as u32,
                    max: group.total as u32,
                    unit: "solved",
                    note: if group.solved() + group.seen > 0 {
                        group.tally()
                    } else {
                        String::new()
                    },
                });
                let streak = self.streak_line().map(text(Tone::Good));
                share.map(text(Tone::Note)).chain(gauges).chain(streak).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn status(&self) -> String {
        let lines: Vec<String> = match self.fight.as_ref().zip(self.dossier.as_ref()) {
            Some((fight, dossier)) => {
                self.heading().into_iter().chain(fight.next_line()).chain(dossier.lines()).collect()
            }
            None => {
                let line = |it: &GroupView| {
                    format!("{}: {} of {} solved ({}).", it.name, it.solved(), it.total, it.tally())
                };
                self.groups().map(line).chain(self.streak_line()).collect()
            }
        };
        lines.join("\n")
    }
}
