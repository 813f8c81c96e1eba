//! All that the screen knows, and what it does with the session's replies.

use std::collections::HashMap;
use std::mem::{discriminant, replace};
use std::time::Duration;

use ratatui::text::Line;

use super::canvas::wrap;
use super::coach::Coach;
use super::confirmation::Confirmation;
use super::draw::{BANNER_ROWS, LOW_ROWS, Narrow, details, dossier, puzzle_dossier};
use super::layout::{Layout, NARROWEST, SMALLEST};
use super::log::Log;
use super::palette::Colours;
use super::playback::Playback;
use super::request::SessionState;
use super::scene::{self, Scene};
use super::typed::Typed;
use crate::engine::event::{Event, Tone};
use crate::engine::prompt::{Input, Prompt};
use crate::games::duel::gauntlet::GauntletFact;
use crate::games::ranch::puzzle::PuzzleFact;
use crate::games::ranch::skirmish::ChallengeEnd;
use crate::lab::coach::{Hint, NoFigures, Review};
use crate::session::{Notice, Reply, Shared, View};

/// A narrow window needs no more while it asks for a name, as a phone's keyboard takes the rest.
const NAMING_ROWS: u16 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub colours: Colours,
    pub is_ascii: bool,
    pub animates: bool,
}

/// Help, a status, a review or a warning, laid over the game.
#[derive(Clone, Debug)]
pub struct Overlay {
    pub event: Event,
    /// Paragraphs to show in place of the event's text.
    pub paragraphs: Vec<Line<'static>>,
    pub scrolled: i32,
}

impl Overlay {
    fn new(event: Event) -> Self {
        Self { event, paragraphs: Vec::new(), scrolled: 0 }
    }
}

pub fn is_warning(event: &Event) -> bool {
    matches!(event.fact(), Some(Notice::Warning(_)))
}

#[derive(Clone, Debug)]
pub struct Model {
    pub(super) settings: Settings,
    pub(super) size: (u16, u16),
    pub(super) state: SessionState,
    /// Stays on show while the answer is told, so that the outcome is not given away.
    pub(super) before: Option<(SessionState, usize)>,
    pub(super) scene: Scene,
    pub(super) playback: Playback,
    pub(super) log: Log,
    /// A place in the menu, or how far a number is above its least.
    pub(super) selected: usize,
    /// The last answer to each prompt, to come back to.
    pub(super) chosen: HashMap<&'static str, String>,
    pub(super) is_going_back: bool,
    pub(super) typed: Typed,
    pub(super) coach: Coach,
    /// How many questions the coach has been asked.
    pub(super) questions: u64,
    pub(super) confirmation: Option<Confirmation>,
    /// Whether the latest input was a paste that came to nothing.
    pub(super) ignored_paste: bool,
    pub(super) overlay: Option<Overlay>,
    /// Unlike an overlay, it stays until it is dismissed.
    pub(super) warning: Option<Overlay>,
    /// Whether a narrow screen's further buttons are on show.
    pub(super) has_drawer: bool,
    parting_words: Vec<String>,
    /// The latest puzzle's lines to paste, which are among them.
    last_solved: Option<String>,
    pub has_left: bool,
}

impl Model {
    pub fn new(
        settings: Settings,
        size: (u16, u16),
        state: SessionState,
        told: Vec<Event>,
    ) -> Self {
        let mut model = Self {
            settings,
            size,
            scene: Scene::of(&state),
            state: state.clone(),
            before: None,
            playback: Playback::default(),
            log: Log::default(),
            selected: 0,
            chosen: HashMap::new(),
            is_going_back: false,
            typed: Typed::default(),
            coach: Coach::default(),
            questions: 0,
            confirmation: None,
            ignored_paste: false,
            overlay: None,
            warning: None,
            has_drawer: false,
            parting_words: Vec::new(),
            last_solved: None,
            has_left: false,
        };
        model.resize(size);
        model.receive(Reply { events: told, advanced: true, ..Reply::default() }, state);
        model.playback.skip(&mut model.log);
        model
    }

    pub fn is_animating(&self) -> bool {
        self.playback.is_animating()
    }

    /// Whether the coach should be asked for the open prompt's odds, once no key is waiting.
    pub fn wants_odds(&self) -> bool {
        let is_menu = matches!(self.prompt().input, Input::Menu(_));
        let is_due = !self.coach.has_answered && self.coach.awaited.is_none();
        self.coach.is_on && is_due && is_menu && self.playback.scene().is_none()
    }

    /// What to leave on the ordinary screen: every warning, code and line to paste, and the game's last words.
    pub fn parting_words(&self) -> &[String] {
        &self.parting_words
    }

    pub(super) fn prompt(&self) -> &Prompt {
        &self.state.prompt
    }

    /// The state on show, and its highlighted choice.
    pub(super) fn shown(&self) -> (&SessionState, usize) {
        match (&self.before, self.playback.scene()) {
            (Some((before, selected)), Some(_)) => (before, *selected),
            _ => (&self.state, self.selected),
        }
    }

    pub(super) fn shown_scene(&self) -> &Scene {
        self.playback.scene().unwrap_or(&self.scene)
    }

    pub(super) fn is_narrow(&self) -> bool {
        (NARROWEST.0..SMALLEST.0).contains(&self.size.0)
    }

    pub(super) fn fewest_narrow_rows(&self) -> u16 {
        if matches!(self.prompt().input, Input::Name { .. }) { NAMING_ROWS } else { NARROWEST.1 }
    }

    pub(super) fn layout(&self) -> Layout {
        if self.is_narrow() {
            return Narrow::of(self).layout;
        }
        let scene = self.shown_scene();
        let layout = Layout::new(self.size, scene, self.shown().0, self.coach.has_column);
        // A tall board steps aside for text, which would otherwise come a few rows at a time.
        let is_long = self.log.unread() > layout.page.height || self.log.scrolled > 0;
        let spare = layout.scene.height - scene.rows();
        match scene {
            _ if !is_long || layout.is_wide => layout,
            Scene::Climb(_) => layout.with_scene_of(LOW_ROWS + spare / 2),
            Scene::Title(_) => layout.with_scene_of(BANNER_ROWS + spare / 2),
            _ => layout,
        }
    }

    /// Opens or closes all that there is to know on the climb, of a puzzle or on a narrow screen,
    /// if this is any of them.
    pub(super) fn toggle_dossier(&mut self) -> bool {
        let ((state, selected), is_narrow) = (self.shown(), self.is_narrow());
        let facts = match &state.view {
            View::Climb(view) => Some(dossier(view, state.prompt.choices().get(selected))),
            View::Puzzle(view) => view.dossier.as_ref().map(|it| puzzle_dossier(it, is_narrow)),
            _ => None,
        };
        let sections = Vec::from_iter(is_narrow.then(|| details(self)).into_iter().chain(facts));
        if sections.is_empty() {
            return false;
        }
        let paragraphs = sections.join(&Line::default());
        let open = Overlay { paragraphs, ..Overlay::new(Event::new("details", Tone::Plain, "")) };
        self.overlay = self.overlay.is_none().then_some(open);
        true
    }

    fn keep(&mut self, words: String) {
        if !self.parting_words.contains(&words) {
            self.parting_words.push(words);
        }
    }

    /// Keeps the latest lines to paste, and stops the odds from giving a new puzzle away.
    fn mind_puzzles(&mut self, events: &[Event]) {
        if events.iter().any(|event| matches!(event.fact(), Some(PuzzleFact::Puzzle { .. }))) {
            self.coach = Coach::default();
            self.chosen.clear();
            self.log.forget_what_is_read();
        }
        if let View::Puzzle(view) = &self.state.view
            && let Some(solved) = &view.solved
        {
            let earlier = self.last_solved.replace(solved.share.clone());
            self.parting_words.retain(|words| Some(words) != earlier.as_ref());
            self.parting_words.push(solved.share.clone());
        }
    }

    /// Whether there is more to read before the menu is shown.
    pub(super) fn is_reading(&self) -> bool {
        self.playback.will_hold() || self.log.unseen() > 0 && self.is_reading_in(&self.layout())
    }

    /// The same, for one who has the layout already.
    pub(super) fn is_reading_in(&self, layout: &Layout) -> bool {
        self.playback.will_hold() || self.log.unseen() > layout.log.height
    }

    pub(super) fn resize(&mut self, size: (u16, u16)) {
        (self.size, self.has_drawer) = (size, false);
        self.log.set_columns(self.layout().text_columns);
    }

    pub(super) fn play(&mut self, time: Duration) {
        self.playback
            .play(if self.settings.animates { time } else { Duration::MAX }, &mut self.log);
    }

    /// Goes on from the page on show to the next, or to the next scene.
    pub(super) fn turn_page(&mut self) {
        self.log.turn(self.layout().page.height);
        if self.log.unread() == 0 {
            self.playback.release();
            self.play(Duration::ZERO);
        }
    }

    /// Makes way for a reply. What has not been on show yet stays unread, and is shown with it.
    pub(super) fn make_way(&mut self) {
        if self.warning.is_none() {
            self.log.turn(if self.log.is_seen { i32::MAX } else { self.layout().page.height });
        }
        self.playback.finish(&mut self.log);
    }

    pub(super) fn receive(&mut self, reply: Reply, state: SessionState) {
        let (warnings, events): (Vec<Event>, Vec<Event>) =
            reply.events.into_iter().partition(is_warning);
        warnings.into_iter().for_each(|warning| self.warn(warning));
        if reply.left {
            self.has_left = true;
            self.parting_words.extend(events.into_iter().map(|event| event.text));
        } else if reply.advanced {
            self.advance(state, events);
        } else {
            events.into_iter().for_each(|event| self.aside(event, false));
        }
    }

    pub(super) fn take_advice(&mut self, number: u64, advice: Option<Event>) {
        if let Some(asked) = self.coach.awaited.take_if(|asked| asked.number == number) {
            self.coach.has_answered |= asked.word == "hint";
            advice.into_iter().for_each(|event| self.aside(event, asked.is_quiet));
        }
    }

    fn warn(&mut self, warning: Event) {
        self.parting_words.push(format!("warning: {}", warning.text));
        match &mut self.warning {
            Some(open) => open.event.text += &format!("\n\n{}", warning.text),
            None => self.warning = Some(Overlay::new(warning)),
        }
    }

    /// Shows something that leaves the prompt as it is.
    fn aside(&mut self, event: Event, is_quiet: bool) {
        let is_long = matches!(event.fact(), Some(Notice::Help | Notice::Status));
        let is_shared = event.fact::<Shared>().is_some();
        if is_shared {
            self.keep(event.text.clone());
        }
        if is_long || is_shared || event.fact::<Review>().is_some() {
            self.overlay = Some(Overlay::new(event));
            return;
        }
        if !is_quiet {
            self.make_way();
            self.log.add(event.tone, &event.text);
        }
        if let Some(hint) = event.fact::<Hint>() {
            self.coach.take(hint.clone());
        } else if event.fact::<NoFigures>().is_some() && self.coach.hint.is_none() {
            self.coach.has_column = false;
        }
    }

    fn advance(&mut self, state: SessionState, events: Vec<Event>) {
        let before = replace(&mut self.state, state);
        let is_same_game = discriminant(&before.view) == discriminant(&self.state.view);
        if !is_same_game {
            self.log.forget_what_is_read();
        }
        self.scene = Scene::of(&self.state);
        if let Scene::Climb(board) = &mut self.scene {
            board.take_review(&events);
            scene::keepsakes(&board.view, &events).into_iter().for_each(|words| self.keep(words));
        }
        let to_paste = events.iter().filter(|event| {
            let is_run_end = matches!(event.fact(), Some(GauntletFact::RunEnd { .. }));
            is_run_end || event.fact::<ChallengeEnd>().is_some()
        });
        to_paste.for_each(|event| self.keep(event.text.clone()));
        self.mind_puzzles(&events);
        let greeting = events.first().filter(|it| matches!(it.fact(), Some(Notice::Start { .. })));
        let greeting = greeting.filter(|_| matches!(self.state.view, View::Puzzle(_))).cloned();
        self.playback = Playback::new(scene::script(&before, &self.state, events));
        self.coach = self.coach.for_next_prompt();
        // Elsewhere the highlight starts at the top, so that Enter never repeats a grave choice.
        let returns =
            replace(&mut self.is_going_back, false) || before.prompt.id == self.prompt().id;
        let last = self.chosen.get(self.prompt().id).filter(|_| returns);
        let again = self.prompt().options().find(|(_, choice)| Some(&choice.id) == last);
        let offered = again.or(self.prompt().usual()).or(self.prompt().options().next());
        let selected = offered.map_or(0, |(number, _)| number - 1);
        let was_selected = replace(&mut self.selected, selected);
        self.before = is_same_game.then_some((before, was_selected));
        self.play(if is_same_game { Duration::ZERO } else { Duration::MAX });
        greeting.into_iter().for_each(|greeting| self.pass_over(&greeting));
    }

    /// A puzzle opens at its menu, even if the game's first line then has to be scrolled back to.
    fn pass_over(&mut self, greeting: &Event) {
        self.playback.skip(&mut self.log);
        for _ in wrap(&greeting.text, self.layout().text_columns) {
            if self.is_reading() {
                self.log.turn(1);
            }
        }
    }
}
