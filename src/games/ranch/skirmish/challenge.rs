//! A skirmish against another keeper's team: how it is set up, and what is said of it.

use serde::{Deserialize, Serialize};

use super::SkirmishFact;
use super::SkirmishFlags;
use super::matching::Matched;
use crate::engine::dialogue::{ToPaste, ensure};
use crate::engine::event::{Event, Tone};
use crate::engine::text::{clip, count, is_name, list};
use crate::games::ranch::battle::{Encounter, Ending, Party, Position, SavedBattle, Side};
use crate::games::ranch::position::{CodeError, Team};
use crate::games::ranch::{Monster, RanchRules, explain};

/// All of a challenge that is not in its position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub rival: String,
    /// Of the rival's team. A recording from release 2 lacks it.
    #[serde(default)]
    code: Option<String>,
    entrant: Entrant,
    /// How many of the player's side, at the end, are lent.
    pub lent: usize,
    /// How many of both sides have grown to match the rest.
    grown: usize,
}

/// What the player brought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Entrant {
    Nobody,
    /// A team that these rules could not have raised.
    Barred {
        cause: String,
    },
    Keeper {
        name: String,
        code: String,
        benched: usize,
    },
}

/// How the player has gone about it, which the lines to paste own up to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub tries: u32,
    pub is_coached: bool,
}

impl SkirmishFlags {
    /// The matched teams are a position's code, so a recording needs no profile and no matching.
    pub fn challenge(rival: &Team, own: Option<&Team>, rules: &RanchRules) -> Self {
        let (entrant, ours) = match own {
            Some(own) => Entrant::admit(own, rival, rules),
            None => (Entrant::Nobody, Vec::new()),
        };
        let Matched { ours, theirs, lent, grown } = Matched::new(&ours, &rival.monsters, rules);
        let party = Party { team: ours, bag: Default::default(), has_room: false, may_run: false };
        let mut battle = SavedBattle::new(Encounter::Warden, theirs, Vec::new(), &party);
        battle.relics[Side::Foe as usize].clone_from(&rules.campaign.challenge_relics);
        let challenge = Challenge {
            rival: rival.keeper.clone(),
            code: Some(rival.to_code(rules)),
            entrant,
            lent,
            grown,
        };
        Self { code: Position { party, battle }.to_code(rules), challenge: Some(challenge) }
    }
}

impl Entrant {
    /// The player's team comes in by its code, as the rival's did, so that one rule holds for both.
    fn admit(own: &Team, rival: &Team, rules: &RanchRules) -> (Self, Vec<Monster>) {
        let code = own.to_code(rules);
        let cause = match Team::from_code(&code, rules) {
            Ok(Team { keeper: name, monsters }) => {
                let benched = monsters.len().saturating_sub(rival.monsters.len());
                return (Self::Keeper { name, code, benched }, monsters);
            }
            Err(CodeError::Unraised(cause)) => cause,
            Err(CodeError::Lacks { noun, id }) => format!("they lack the {noun} \"{id}\""),
            Err(other) => other.to_string(),
        };
        (Self::Barred { cause }, Vec::new())
    }
}

impl Challenge {
    /// A recording holds this, so it is taken on trust no more than a code is.
    pub(super) fn check(&self, position: &Position) -> Result<(), String> {
        let is_code = |code: &String| code.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_sound = self.code.iter().all(is_code)
            && match &self.entrant {
                Entrant::Keeper { name, code, .. } => is_name(name) && is_code(code),
                Entrant::Nobody | Entrant::Barred { .. } => true,
            };
        ensure(is_sound && is_name(&self.rival), "a name or a code in the challenge is unfit")?;
        ensure(self.lent <= position.party.team.len(), "more are lent than there are")
    }

    pub(super) fn own_code(&self) -> Option<String> {
        let Entrant::Keeper { code, .. } = &self.entrant else { return None };
        Some(code.clone())
    }

    /// Who fights whom, and what was done to match them.
    pub(super) fn terms(&self, position: &Position, rules: &RanchRules) -> String {
        let (team, level) = (&position.party.team, position.battle.foe().level());
        let (own, lent) = team.split_at(team.len() - self.lent);
        let [foes, own, lent] = [&position.battle.foes[..], own, lent].map(|it| named(it, rules));
        let ours = match &self.entrant {
            Entrant::Nobody => format!("You bring no ranch team, so you are lent {lent}."),
            Entrant::Barred { cause } => format!(
                "These rules could not have raised your ranch's team ({}), so you are lent {lent}.",
                clip(cause, 300)
            ),
            Entrant::Keeper { benched: 1.., .. } => {
                format!("You field {own}; the rest sit out, to even the numbers.")
            }
            Entrant::Keeper { .. } if self.lent > 0 => {
                format!("You field {own}, and are lent {lent} to even the numbers.")
            }
            Entrant::Keeper { .. } => format!("You field {own}."),
        };
        let grown =
            if self.grown > 0 { " (the lower have grown, for this fight only)" } else { "" };
        let rival = &self.rival;
        let terms = format!(
            "{rival} challenges you with {foes}.\n{ours}\nAll are level {level}{grown}. No items."
        );
        let relics = position.battle.relics[Side::Foe as usize].iter().map(|id| &rules.relics[id]);
        relics.fold(terms, |terms, relic| {
            format!(
                "{terms}\nYou act first, so they have {}. {}",
                relic.name,
                explain::relic(relic, None, rules)
            )
        })
    }

    pub(super) fn to_paste(&self, last: &Position, ending: Ending, effort: Effort) -> ToPaste {
        let row = |team: &[Monster]| {
            String::from_iter(team.iter().map(|it| if it.is_standing() { '🟩' } else { '💀' }))
        };
        let boast = self.boast(last, ending, effort);
        let rows = format!("{} ⚔️ {}", row(&last.party.team), row(&last.battle.foes));
        ToPaste::result(
            format!("{boast}{}", self.commands('\n')),
            format!("{boast}\n{rows}{}", self.commands(' ')),
        )
    }

    /// No name is on the line of a command, which may go into a shell.
    fn commands(&self, gap: char) -> String {
        let both = [("Take the same challenge", self.code.clone()), ("Your turn", self.own_code())];
        let lines = both
            .into_iter()
            .filter_map(|(dare, code)| Some(format!("\n{dare}:{gap}grimling battle {}", code?)));
        lines.collect()
    }

    fn boast(&self, last: &Position, ending: Ending, effort: Effort) -> String {
        let Position { party, battle } = last;
        let player = match &self.entrant {
            Entrant::Keeper { name, .. } => name,
            Entrant::Nobody | Entrant::Barred { .. } => "a lent team",
        };
        let (verb, winners) =
            if ending.is_won() { ("beat", &party.team) } else { ("lost to", &battle.foes) };
        let standing = winners.iter().filter(|one| one.is_standing()).count();
        let mut facts = vec![
            format!("Level {}", battle.foe().level()),
            count(battle.turns, "turn"),
            format!("{standing} of {} left standing", winners.len()),
            format!("try {}", effort.tries),
        ];
        facts.extend(
            (1..party.team.len()).contains(&self.lent).then(|| format!("{} lent", self.lent)),
        );
        facts.extend(effort.is_coached.then(|| "coached".into()));
        format!("Grimling challenge: {player} {verb} {}\n{}.", self.rival, facts.join(", "))
    }

    pub(super) fn end(
        &self,
        last: &Position,
        ending: Ending,
        effort: Effort,
    ) -> Event<SkirmishFact> {
        let fact = SkirmishFact::ChallengeEnd {
            tries: effort.tries,
            coached: effort.is_coached,
            code: self.own_code(),
        };
        Event::of(fact, Tone::Note, self.boast(last, ending, effort))
            .with_typing(&self.commands('\n'))
    }
}

/// "Gristle the Hogmagog and a Kettlehob".
fn named(monsters: &[Monster], rules: &RanchRules) -> String {
    let name = |one: &Monster| match &one.species_in(rules).name {
        species if *species != one.name => format!("{} the {species}", one.name),
        species if species.starts_with(['A', 'E', 'I', 'O', 'U']) => format!("an {species}"),
        species => format!("a {species}"),
    };
    list(monsters.iter().map(name), "and")
}
