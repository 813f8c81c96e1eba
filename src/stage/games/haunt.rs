//! The haunt: the house, its rooms and the lair.

use std::sync::Arc;

use super::{Staged, props};
use crate::engine::event::Tone;
use crate::engine::section::Id;
use crate::engine::side::Side;
use crate::engine::text::{capitalised, percent_to, whole_percent};
use crate::games::haunt::{
    BookView, BossView, GhostView, HauntFact, HauntView, HuntView, KeepsakeView, RoomView, clock,
};
use crate::stage::beat::{Cue, Words};
use crate::stage::parts::{
    Card, Chip, ChipKind, Completion, Entry, Fighter, Gauge, Heading, Picture, Row, Section, Stat,
    Theme,
};
use crate::stage::scene::{
    Arena, Backdrop, Cards, House, Intent, Moment, Room, Scene, SceneKind, Setting, Team, Verdict,
};
use crate::stage::script::{Change, Script};

/// That of the kind of ghost at a place in the rules.
fn theme_at(place: usize) -> Theme {
    [Theme::Air, Theme::Kin, Theme::Earth, Theme::Water][place % 4]
}

fn keepsake(view: &KeepsakeView) -> Chip {
    let chip = Chip::new(ChipKind::Keepsake, &view.id, &view.name, capitalised(&view.effect) + ".");
    Chip { count: view.uses_left.map(u32::from), ..chip }
}

fn indoors(id: &str) -> Backdrop {
    Backdrop::new(id, Setting::Room, Theme::Dark)
}

/// A hunt, and who is on it.
struct Hunt<'a>(&'a HuntView, &'a str);

impl Hunt<'_> {
    fn hunter(&self) -> Fighter {
        let Self(hunt, name) = *self;
        Fighter {
            name: name.into(),
            picture: props::HUNTER.picture(),
            health: Some(Gauge::health(hunt.health, hunt.starting_health)),
            chips: hunt.keepsakes.iter().filter(|it| it.is_held()).map(keepsake).collect(),
            ..Fighter::default()
        }
    }

    /// What a kind of ghost would leave, unless that is held already.
    fn prize(&self, kind: &Id) -> Option<&KeepsakeView> {
        self.0.keepsake_of(kind).filter(|keepsake| !keepsake.found)
    }

    fn boss_in_words(&self) -> Vec<Entry> {
        let health = self.0.boss_health;
        let Some(boss) = &self.0.final_boss else {
            return vec![Entry::toned(Tone::Bad, format!("The boss has {health} health."))];
        };
        let (name, damage, habits) = (&boss.name, boss.damage, boss.habits());
        let figures = format!("{name}: {health} health, strikes for {damage}; {habits}.");
        let trick = (!boss.trick.is_empty()).then(|| Entry::text(&boss.trick));
        [Entry::toned(Tone::Bad, figures)].into_iter().chain(trick).collect()
    }

    /// What each kind of ghost is worth.
    fn kinds(&self) -> Entry {
        let rows = self.0.kinds.iter().enumerate().map(|(place, ghost)| {
            let [catch, struck] =
                [ghost.capture_chance.as_f64(), ghost.strike_chance].map(|it| percent_to(it, 0));
            let (heals, strikes) =
                (ghost.restores.to_string(), format!("{struck} for {}", ghost.damage));
            let leaves =
                self.0.keepsake_of(&ghost.kind).map(|it| format!("{}: {}", it.name, it.effect));
            let cells =
                vec![ghost.kind.to_string(), catch, heals, strikes, leaves.unwrap_or_default()];
            Row { theme: theme_at(place), cells }
        });
        let headings = ["", "Catch", "Heals", "Strikes", "Leaves"].map(String::from).into();
        Entry::Table { headings, rows: rows.collect() }
    }

    fn door(&self, room: &RoomView) -> Room {
        let prize = |kind: &Id| self.prize(kind).map(|it| it.name.clone()).unwrap_or_default();
        let (theme, door, entries) = match &room.ghost {
            Some(ghost) if room.clear => (Theme::Earth, "clear", vec![Entry::text(&ghost.name)]),
            Some(ghost) => {
                let about = [ghost.name.clone(), format!("{} {}", ghost.kind, prize(&ghost.kind))];
                (Theme::Danger, "at large", about.map(|it| Entry::toned(Tone::Bad, it)).into())
            }
            None if self.0.bolted => (Theme::Plain, "bolted", Vec::new()),
            None => {
                let rows = room.may_hide.iter().map(|(kind, chance)| Row {
                    theme: theme_at(self.0.place_of(kind)),
                    cells: vec![format!("{} {kind}", percent_to(*chance, 0)), prize(kind)],
                });
                let table = Entry::Table { headings: Vec::new(), rows: rows.collect() };
                (Theme::Dark, room.clue.as_str(), vec![table])
            }
        };
        let is_shut = room.clear || room.ghost.is_none() && self.0.bolted;
        let card = Card::new(&room.name, theme, entries).for_option(&room.id);
        let flavour =
            if room.ghost.is_none() { capitalised(&room.clue_text) } else { String::new() };
        let picture = room.ghost.as_ref().filter(|_| !room.clear).map(|ghost| self.picture(ghost));
        Room { card: Card { sort: door.into(), flavour, picture, ..card }, is_shut }
    }

    fn house(&self) -> Scene {
        let rooms = self.0.rooms.iter().map(|room| self.door(room)).collect();
        let house = SceneKind::House(House { rooms, legend: vec![self.kinds()] });
        let (notes, party) = (self.boss_in_words(), vec![self.hunter()]);
        Scene { notes, party, ..Scene::new(indoors("hall"), house) }
    }

    fn picture(&self, ghost: &GhostView) -> Picture {
        let theme = theme_at(self.0.place_of(&ghost.kind));
        Picture::new(format!("ghosts/{}", ghost.id), &ghost.portrait, theme)
    }

    fn arena(&self, foe: Fighter, place: &str) -> Arena {
        let teams = [self.hunter(), foe].map(Team::of);
        Arena { teams, stats: vec![Stat::label(place)], ..Arena::default() }
    }

    fn room(&self, room: &RoomView) -> Scene {
        let Some(ghost) = &room.ghost else { return self.house() };
        let foe = Fighter {
            name: ghost.name.clone(),
            sort: ghost.kind.to_string(),
            picture: self.picture(ghost),
            chips: self.prize(&ghost.kind).map(keepsake).into_iter().collect(),
            notes: vec![format!("{} catch, for +{}", ghost.capture_chance, ghost.restores)],
            ..Fighter::default()
        };
        let phrases = vec![format!("{} chance", whole_percent(ghost.strike_chance))];
        let intent = Intent {
            name: "It may strike".into(),
            damage: Some([ghost.damage; 2]),
            phrases,
            is_deadly: ghost.damage >= self.0.health,
            ..Intent::default()
        };
        // Whether a keepsake is worth staying for depends on the boss.
        let prize =
            self.prize(&ghost.kind).map(|it| format!("It leaves the {}: {}.", it.name, it.effect));
        let boss = self.0.final_boss.as_ref().map(|boss| format!("Boss: {}.", boss.in_short()));
        let note = prize.map(|prize| format!("{prize} {}", boss.unwrap_or_default()));
        let arena = Arena { intent: Some(intent), ..self.arena(foe, &room.name) };
        let notes = note.map(|note| Entry::toned(Tone::Note, note)).into_iter().collect();
        Scene { notes, ..Scene::arena(indoors(&room.id), arena) }
    }

    fn lair(&self, boss: &BossView) -> Scene {
        let tricks = self.0.final_boss.iter().flat_map(|file| {
            file.tags.iter().map(|tag| Chip::new(ChipKind::Plan, "", tag, &file.trick))
        });
        let foe = Fighter {
            name: boss.name.clone(),
            sort: "boss".into(),
            picture: Picture::new(format!("bosses/{}", boss.id), &boss.portrait, Theme::Danger),
            health: Some(Gauge::health(boss.health, boss.max_health)),
            chips: tricks.collect(),
            ..Fighter::default()
        };
        let intent = Intent {
            name: capitalised(&boss.stance_name),
            damage: Some([boss.damage; 2]),
            phrases: vec![format!("{} chance", boss.strike_chance)],
            is_deadly: boss.damage >= self.0.health,
            later: boss.next_stance_name.iter().cloned().collect(),
        };
        let arena = Arena { intent: Some(intent), ..self.arena(foe, &boss.room) };
        Scene::arena(Backdrop::new(&boss.id, Setting::Lair, Theme::Danger), arena)
    }
}

fn book(book: &BookView) -> Scene {
    // The bosses come last.
    let theme =
        |at: usize| if at + 1 == book.chapters.len() { Theme::Danger } else { theme_at(at) };
    let folder = |at: usize| if at + 1 == book.chapters.len() { "bosses" } else { "ghosts" };
    let chapters = book.chapters.iter().enumerate().map(|(place, chapter)| {
        let (label, parts) = (capitalised(&chapter.kind), vec![("caught", chapter.caught)]);
        Entry::Tally {
            tally: Completion { option: None, label, theme: theme(place), parts, of: chapter.of },
        }
    });
    let pages = book.pages.iter().map(|page| {
        let chapter = book.chapters.iter().position(|it| it.kind == page.kind).unwrap_or(0);
        let picture = Picture::new(
            format!("{}/{}", folder(chapter), page.ghost),
            &page.portrait,
            theme(chapter),
        );
        let entries =
            vec![Entry::text(capitalised(&page.tally())), Entry::toned(Tone::Story, &page.text)];
        Card { sort: page.kind.to_string(), ..Card::pictured(&page.name, picture, entries) }
            .for_option(&page.id)
    });
    let unmet =
        book.unmet.iter().map(|(chapter, id)| props::unmet(format!("{}/{id}", folder(*chapter))));
    let contents = Card::new("Contents", Theme::Dark, chapters.collect());
    let filled = format!("{} of {}", book.pages.len(), book.size());
    let cards = Cards::collection(
        "The Book of Ghosts",
        filled,
        [contents].into_iter().chain(pages).chain(unmet).collect(),
    );
    Scene::new(indoors("hall"), SceneKind::Cards(Cards { open: Some(0), is_album: true, ..cards }))
}

impl HauntView {
    fn under_way(&self) -> Option<Hunt<'_>> {
        Some(Hunt(self.hunt.as_ref()?, self.name.as_deref().unwrap_or_default()))
    }
}

impl Staged for HauntView {
    fn heading(&self) -> Heading {
        let stats = self.hunt.iter().flat_map(|hunt| {
            let difficulty = self.difficulty.map_or("", |difficulty| difficulty.id());
            let caught = Stat::steps("caught", hunt.caught.into(), hunt.to_catch.into());
            [Stat::label(difficulty), Stat::label(clock(hunt.hour)), caught]
        });
        Heading { game: "The Haunt", theme: Theme::Dark, stats: stats.collect() }
    }

    fn scene(&self) -> Scene {
        let won = self.hunt.as_ref().and_then(|hunt| hunt.won);
        match (&self.book, self.under_way().filter(|_| won.is_none())) {
            (Some(open), _) => book(open),
            (_, Some(hunt)) => match (&hunt.0.boss, hunt.0.inside()) {
                (Some(boss), _) => hunt.lair(boss),
                (None, Some(room)) => hunt.room(room),
                (None, None) => hunt.house(),
            },
            (None, None) => {
                let (word, theme) = match won {
                    None => ("Haunted", Theme::Dark),
                    Some(true) => ("Won", Theme::Light),
                    Some(false) => ("Lost", Theme::Danger),
                };
                let moment = Moment {
                    theme,
                    ..Moment::new(
                        word,
                        props::HOUSE.standing_for("people/hunter".into()),
                        Vec::new(),
                    )
                };
                let outside = Backdrop::new("outside", Setting::Yard, Theme::Dark);
                Scene { is_over: won.is_some(), ..Scene::new(outside, SceneKind::Moment(moment)) }
            }
        }
    }

    fn details(&self) -> Vec<Section> {
        let Some(hunt) = self.under_way() else { return Vec::new() };
        let rounds = hunt.0.rounds.iter().map(Entry::text);
        let met = hunt.0.rooms.iter().filter_map(|room| {
            let (ghost, fate) =
                (room.ghost.as_ref()?, if room.clear { "caught" } else { "at large" });
            Some(Entry::text(format!("{}: {}, a {}, {fate}.", room.name, ghost.name, ghost.kind)))
        });
        Section::all([
            ("You", super::duel::sheet(hunt.hunter())),
            ("The boss", hunt.boss_in_words().into_iter().chain(rounds).collect()),
            ("The ghosts, each round", vec![hunt.kinds()]),
            ("Rooms", met.collect()),
        ])
    }
}

pub fn direct(
    script: &mut Script,
    fact: &HauntFact,
    words: Words,
    [before, after]: [&HauntView; 2],
) {
    match *fact {
        HauntFact::Room { room: ref id } => {
            let entered = after.hunt.iter().flat_map(|hunt| &hunt.rooms).find(|it| it.id == *id);
            if let Some((hunt, room)) = before.under_way().zip(entered) {
                script.cut_to(Arc::new(hunt.room(room)));
            }
            script.say(words);
        }
        HauntFact::Strike { damage, health_left, .. }
        | HauntFact::BossStrike { damage, health_left, .. } => {
            script.blow(words, Side::Player, Change::Hit(damage, Theme::Dark), health_left);
        }
        HauntFact::Rebound { damage, health_left, .. }
        | HauntFact::Toll { damage, health_left } => {
            script.blow(words, Side::Player, Change::Hurt(damage, None), health_left);
        }
        HauntFact::BossMend { restored, health_left, .. } => {
            script.blow(words, Side::Foe, Change::Heal(restored, None), health_left);
        }
        HauntFact::Tool(ref used) => match used.damage.zip(used.health_left) {
            Some((damage, left)) => {
                script.blow(words, Side::Foe, Change::Hit(damage, Theme::Light), left)
            }
            None => script.cue(words, Cue::Miss { side: Side::Foe }),
        },
        HauntFact::Slip { .. } => script.cue(words, Cue::Miss { side: Side::Foe }),
        HauntFact::BossMiss { .. } => script.cue(words, Cue::Miss { side: Side::Player }),
        HauntFact::Capture { restored, health_left, .. } => {
            script.change((Side::Player, None), Change::Heal(restored, None), health_left);
            script.end_fight(words, Verdict::Caught, true);
        }
        HauntFact::Keepsake { .. } => script.cue(words, Cue::Gain),
        HauntFact::Run { .. } | HauntFact::Lair => {
            script.move_on();
            script.say(words);
        }
        HauntFact::Result { .. } => {
            let is_won = after.hunt.as_ref().is_some_and(|hunt| hunt.won == Some(true));
            script.end_fight(words, if is_won { Verdict::Won } else { Verdict::Lost }, false);
        }
        // The scene says the same.
        HauntFact::Battle | HauntFact::Book | HauntFact::Page => script.say(words.passing()),
        HauntFact::House { .. }
        | HauntFact::Rumour { .. }
        | HauntFact::Ghost { .. }
        | HauntFact::Boss { .. }
        | HauntFact::Hour { .. }
        | HauntFact::Stance { .. }
        | HauntFact::Bolts
        | HauntFact::Story => script.say(words),
    }
}
