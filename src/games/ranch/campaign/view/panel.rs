//! The view as lines, for line mode and `status`.

use super::{
    EggPreview, Focus, KinView, MonsterView, Origin, PassiveView, RanchView, SpeciesView, StopKind,
    StopView, TripView,
};
use crate::engine::event::Tone;
use crate::engine::prompt::PanelLine;
use crate::engine::text::{capitalised, count, list};
use crate::games::ranch::Kind;
use crate::games::ranch::battle::briefing;
use crate::games::ranch::campaign::narration::explained;

fn plain(text: String) -> PanelLine {
    PanelLine::Text(Tone::Plain, text)
}

fn species(species: &SpeciesView) -> String {
    let SpeciesView { name, element, tree, stage_name, description, .. } = species;
    format!("{name} ({stage_name}, {element}, {tree}). {description}")
}

fn ability(species: &SpeciesView) -> Option<String> {
    species.ability.as_ref().map(|ability| format!("  Ability: {}", explained(ability)))
}

/// Where a trait came from, in a word or two.
pub fn origin(passive: &PassiveView) -> &'static str {
    match passive.origin {
        None => "ability",
        Some(Origin::Wild) => "born wild",
        Some(Origin::Mother) => "mother's",
        Some(Origin::Father) => "father's",
        Some(Origin::Blend) => "a blend",
        Some(Origin::Surprise) => "a surprise",
    }
}

fn a_trait(passive: &PassiveView) -> String {
    format!("  Trait: {} ({}). {}", passive.name, origin(passive), passive.text)
}

/// Each of them once, with what it does.
fn glossary<'a>(passives: impl Iterator<Item = &'a PassiveView>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for line in passives.map(|passive| format!("  {}", explained(passive))) {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

impl RanchView {
    pub(crate) fn panel(&self) -> Vec<PanelLine> {
        let mut lines: Vec<PanelLine> = match &self.focus {
            Focus::Opening | Focus::Regions { .. } | Focus::Bestiary { .. } => Vec::new(),
            Focus::Starters { starters } => starters
                .iter()
                .flat_map(|one| [Some(format!("{}: {}", one.name, one.description)), ability(one)])
                .flatten()
                .map(plain)
                .collect(),
            Focus::Home => {
                let team = self.team.iter().map(|one| {
                    format!(
                        "  {}, level {}/{} {}; {}",
                        one.name,
                        one.level,
                        one.level_cap,
                        one.species.name,
                        one.heading()
                    )
                });
                let vacancy =
                    self.has_vacancy.then(|| "  An empty place: fill it from the stable.".into());
                [self.progress()]
                    .into_iter()
                    .chain(team)
                    .chain(vacancy)
                    .chain(self.eggs())
                    .map(plain)
                    .collect()
            }
            Focus::List { page, pages, total, filter, .. } => {
                let filter =
                    filter.as_ref().map(|filter| format!(" ({filter})")).unwrap_or_default();
                vec![plain(format!(
                    "{}{filter}, page {page} of {pages}.",
                    count(*total as u64, "monster")
                ))]
            }
            Focus::Sheet { monster } => monster.sheet().into_iter().map(plain).collect(),
            Focus::Spotlight { monster, new_move, futures } => (new_move.iter())
                .flat_map(|new| [format!("{}: {}.", new.name, new.detail), monster.talents()])
                .chain(glossary(futures.iter().filter_map(|next| next.ability.as_ref())))
                .map(plain)
                .collect(),
            Focus::Family { tree, .. } => tree.lines("", "").into_iter().map(plain).collect(),
            Focus::Egg { egg } => egg.lines().into_iter().map(plain).collect(),
            Focus::Heritage { sets, .. } => {
                glossary(sets.iter().flat_map(|set| &set.traits)).into_iter().map(plain).collect()
            }
            Focus::Traits { open, .. } => (open.iter())
                .map(|lore| plain(format!("{}. {} {}", lore.name, lore.does(), lore.source)))
                .collect(),
            Focus::Shelf { open, .. } => {
                let about = open.iter().map(|open| PanelLine::Text(Tone::Story, species(open)));
                about.chain(open.iter().filter_map(ability).map(plain)).collect()
            }
            Focus::Trail => self
                .trip
                .iter()
                .flat_map(TripView::lines)
                .map(plain)
                .chain(self.team.iter().map(MonsterView::gauge))
                .collect(),
            Focus::Event { story, .. } => {
                let health = format!(
                    "You have {} of {} health.",
                    self.keeper.health, self.keeper.max_health
                );
                vec![PanelLine::Text(Tone::Story, story.clone()), plain(health)]
            }
            Focus::Fight { fight } => fight.panel(&self.team),
            Focus::Ending { story, .. } => {
                story.iter().map(|line| PanelLine::Text(Tone::Story, line.clone())).collect()
            }
        };
        if !matches!(self.focus, Focus::Opening | Focus::Starters { .. } | Focus::Ending { .. }) {
            lines.insert(0, PanelLine::Text(Tone::Note, format!("Goal: {}", self.goal.text)));
        }
        lines
    }

    /// "Wren, keeper level 3 (40 to go), 1 of 7 wardens beaten."
    pub fn progress(&self) -> String {
        let keeper = &self.keeper;
        let ahead = keeper
            .next_level_at
            .map(|at| format!(" ({} to go)", at - keeper.experience))
            .unwrap_or_default();
        let again = match self.rematches > 0 && self.wardens_beaten == self.wardens {
            true => format!(", and {} of {} rematches won", self.rematches_won, self.rematches),
            false => String::new(),
        };
        format!(
            "{}, keeper level {}{ahead}, {} of {} wardens beaten{again}.",
            keeper.name, keeper.level, self.wardens_beaten, self.wardens
        )
    }

    fn eggs(&self) -> impl Iterator<Item = String> {
        self.nest.iter().map(|egg| {
            let due = if egg.wins_left == 0 {
                "ready".into()
            } else {
                format!("{} to go", count(egg.wins_left, "win"))
            };
            format!(
                "  An egg: {}, generation {}, {due}",
                egg.element.with(egg.secondary),
                egg.generation
            )
        })
    }

    pub(crate) fn status(&self) -> String {
        let mut lines = vec![format!("Goal: {}", self.goal.text), self.progress()];
        lines
            .push(format!("You have {} of {} health.", self.keeper.health, self.keeper.max_health));
        lines.extend(self.trip.iter().flat_map(TripView::lines));
        let foes = if let Focus::Fight { fight } = &self.focus { &fight.foes[..] } else { &[] };
        lines.extend(briefing::roster(&self.team, foes));
        lines.extend(self.eggs());
        lines.extend(briefing::bag_line(&self.bag));
        lines.join("\n")
    }
}

impl MonsterView {
    /// What its upbringing does for its moves.
    pub fn talents(&self) -> String {
        let [physical, magical] = self.aptitude;
        format!("{}'s physical moves hit x{physical}, and its magical ones x{magical}.", self.name)
    }

    fn sheet(&self) -> Vec<String> {
        let [physical, magical] = Kind::BOTH.map(|kind| self.attacks.count(kind));
        let ahead = self
            .next_level_at
            .map_or("at its cap".into(), |at| format!("{} to go", at - self.experience));
        let mut lines = vec![
            format!("{} the {}", self.name, species(&self.species)),
            format!(
                "Generation {}, {}, level {}/{} ({ahead}), {}.",
                self.generation,
                self.elements(),
                self.level,
                self.level_cap,
                self.vitals()
            ),
            format!("{physical} physical and {magical} magical attacks: {}.", self.heading()),
        ];
        let too_far = self.evolution.iter().filter(|next| !next.is_in_reach);
        lines.extend(too_far.map(|next| {
            format!(
                "{} comes at level {}, past its cap: that is for its children.",
                next.name, next.level
            )
        }));
        lines.extend(ability(&self.species));
        lines.extend(self.traits.iter().map(a_trait));
        lines.push(self.talents());
        lines.extend(self.moves.iter().map(|known| format!("  {}: {}", known.name, known.detail)));
        lines
    }
}

impl EggPreview {
    fn lines(&self) -> Vec<String> {
        let futures = self.futures.iter().map(|next| format!("{} {}", next.association, next.name));
        let lines = [
            format!(
                "The child of {} and {}, who both stay: {} {}, generation {}, level cap {}.",
                self.mother.name,
                self.father.name,
                self.species.element.with(self.secondary),
                self.species.name,
                self.generation,
                self.level_cap
            ),
            format!("Its attacks will make it a {}.", list(futures, "or")),
        ];
        lines.into_iter().chain(self.traits.iter().map(a_trait)).collect()
    }
}

impl KinView {
    fn lines(&self, indent: &str, role: &str) -> Vec<String> {
        let notes = [
            self.was_wild.then_some(", wild"),
            self.is_starter.then_some(", your first"),
            self.is_released.then_some(", released"),
        ];
        let notes: String = notes.into_iter().flatten().collect();
        let traits = self.traits.iter().map(|one| format!("; {} ({})", one.name, origin(one)));
        let traits: String = traits.collect();
        let own = format!(
            "{indent}{role}{}, level {} {}, generation {}{notes}{traits}",
            self.name, self.level, self.species.name, self.generation
        );
        let parents = self.parents.iter().zip(["mother: ", "father: "]);
        let above = parents.flat_map(|(parent, role)| parent.lines(&format!("{indent}  "), role));
        [own].into_iter().chain(above).collect()
    }
}

impl TripView {
    /// What going on puts at risk, if anything.
    pub fn stake(&self) -> Option<String> {
        let finds: u64 = self.haul.values().map(|&found| u64::from(found)).sum();
        let losses = [
            (finds > 0).then(|| count(finds, "find")),
            (self.experience_at_stake > 0)
                .then(|| format!("{} experience", self.experience_at_stake)),
        ];
        let losses = list(losses.into_iter().flatten(), "and");
        (!losses.is_empty()).then(|| format!("A defeat would cost {losses}."))
    }

    /// Whether the path ends in a warden who keeps up.
    pub fn keeps_up(&self) -> bool {
        self.region.keeps_up && self.path.iter().flatten().any(|stop| stop.kind == StopKind::Warden)
    }

    /// What is known of the warden at the end of the path.
    fn warning(&self) -> Option<String> {
        let plan =
            self.plan.iter().map(|plan| format!("Warden's plan: {}. {}", plan.name, plan.idea));
        let keeps_up = self.keeps_up().then(|| "The warden keeps up with your levels.".to_owned());
        plan.chain(keeps_up).reduce(|plan, more| format!("{plan} {more}"))
    }

    fn lines(&self) -> Vec<String> {
        let next = self.path.get(self.taken.len()).filter(|_| !self.is_at_stop);
        let traits = next.into_iter().flatten().flat_map(|stop| &stop.traits);
        let stop = |stop: &StopView| match stop.level {
            Some(level) => format!("{} {level}", stop.kind.name()),
            None => stop.kind.name().to_owned(),
        };
        let reached = self.taken.len() + usize::from(!self.is_at_stop);
        let later = self.path.iter().skip(reached).map(|fork| match fork.is_empty() {
            true => "?".to_owned(),
            false => fork.iter().map(stop).collect::<Vec<String>>().join("/"),
        });
        let later: Vec<String> = later.collect();
        let fork = reached.min(self.path.len());
        let here = format!(
            "{}, fork {fork} of {}. {}.",
            self.region.name,
            self.path.len(),
            capitalised(&self.region.character)
        );
        [here]
            .into_iter()
            .chain((!later.is_empty()).then(|| format!("Then: {}", later.join(" > "))))
            .chain(self.warning())
            .chain(glossary(traits))
            .chain(self.stake())
            .collect()
    }
}
