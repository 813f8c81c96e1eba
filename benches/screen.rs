//! A key handled and its frame drawn, against an empty frame. Compare the lines of one group.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use grimling::Rules;
use grimling::internal::lab::Bot;
use grimling::internal::lab::ranch::Playthrough;
use grimling::internal::session::{Launch, Opening, Profile, Reply, Session};
use grimling::internal::stage::{Director, Host, Performance, Request, Response};
use grimling::internal::terminal::{Colours, Frame, Key, Message, Model, Settings};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const SEED: u64 = 1;

struct Unsaved(Session);

impl Host for Unsaved {
    fn session(&mut self) -> &mut Session {
        &mut self.0
    }

    fn answer(&mut self, line: &str) -> Reply {
        self.0.answer(line.as_bytes())
    }

    fn is_unsaved(&self) -> bool {
        false
    }
}

type Sitting = (Director, Unsaved);

fn press(model: &mut Model, (director, host): &mut Sitting, key: Key) {
    let request = model.update(Message::Key(key));
    if let Some(Response::Performance(it)) =
        request.map(|request| director.carry_out(request, host))
    {
        model.update(Message::Performed(it));
    }
}

/// Late in a campaign, with a full log: the first screen of each prompt after 200 answers.
fn late_screens(size: (u16, u16), mut visit: impl FnMut(&'static str, &Model, &Profile)) {
    let rules = Rules::built_in();
    let (mut host, opening) = open(&rules, Profile::default());
    let settings = Settings { colours: Colours::Many, is_ascii: false, animates: false };
    let mut model = Model::new(settings, size, opening);
    let mut bot = Playthrough::new(rules.ranch(), Bot::Best, SEED);
    let mut wanted = vec!["fight", "path", "ranch", "mother"];
    for answers in 0..5000 {
        let prompt = host.1.0.prompt().id;
        if answers >= 200 && wanted.contains(&prompt) {
            (0..20).for_each(|_| press(&mut model, &mut host, Key::Char(' ')));
            visit(prompt, &model, host.1.0.profile());
            wanted.retain(|id| *id != prompt);
        }
        let Some((line, _)) = bot.answer().filter(|_| !wanted.is_empty()) else { break };
        (0..20).for_each(|_| press(&mut model, &mut host, Key::Char(' ')));
        let keys = line.chars().map(Key::Char).chain([Key::Enter]);
        keys.for_each(|key| press(&mut model, &mut host, key));
    }
    assert_eq!(wanted, [""; 0], "the campaign ended first");
}

fn open(rules: &Rules, profile: Profile) -> (Sitting, Performance) {
    let launch = Some(Launch::ranch(Default::default()));
    let opening = Opening {
        rules: rules.clone(),
        profile,
        seed: SEED,
        launch,
        is_recorded: false,
        today: None,
    };
    let ((session, reply), mut director) = (Session::open(opening).unwrap(), Director::default());
    let performance = director.perform(reply, &session);
    ((director, Unsaved(session)), performance)
}

fn frames(criterion: &mut Criterion) {
    for size in [(80, 24), (300, 100)] {
        let mut group = criterion.benchmark_group(format!("screen {}x{}", size.0, size.1));
        let empty = || Frame {
            cells: Buffer::empty(Rect::new(0, 0, size.0, size.1)),
            cursor: None,
            targets: Vec::new(),
        };
        let shown = empty();
        group.bench_function("empty frame", |bencher| {
            bencher.iter(|| black_box(empty()).escapes_from(Some(&shown)));
        });
        late_screens(size, |prompt, model, profile| {
            let shown = model.draw();
            let ready = || {
                let ((mut director, mut host), _) = open(&Rules::built_in(), profile.clone());
                director.carry_out(Request::Answer("continue".into()), &mut host);
                (model.clone(), (director, host))
            };
            for (name, key) in [("arrow", Key::Down), ("answer", Key::Enter)] {
                group.bench_function(format!("{prompt}, {name}"), |bencher| {
                    let key_and_frame = |(model, host): &mut (Model, Sitting)| {
                        press(model, host, key);
                        model.draw().escapes_from(Some(&shown))
                    };
                    bencher.iter_batched_ref(
                        ready,
                        key_and_frame,
                        criterion::BatchSize::PerIteration,
                    );
                });
            }
        });
    }
}

criterion_group!(benches, frames);
criterion_main!(benches);
