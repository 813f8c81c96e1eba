//! Has the coach think on a thread of its own, so that keys never wait for it.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use grimling::internal::terminal::Message;

use super::Wake;

type Job = Box<dyn FnOnce() -> Message + Send>;

/// Its thread is never joined, so leaving does not wait for it either.
pub struct CoachThread(Sender<Job>);

impl CoachThread {
    pub fn start(wakes: Sender<Wake>) -> io::Result<Self> {
        let (sender, jobs) = mpsc::channel::<Job>();
        thread::Builder::new().spawn(move || {
            while let Ok(next) = jobs.recv() {
                let latest = jobs.try_iter().last().unwrap_or(next);
                let _ = wakes.send(Wake::Message(latest()));
            }
        })?;
        Ok(Self(sender))
    }

    /// Takes the place of any job that has not begun.
    pub fn ask(&self, job: impl FnOnce() -> Message + Send + 'static) {
        let _ = self.0.send(Box::new(job));
    }
}

#[test]
fn only_the_latest_question_waits() {
    let ((sender, wakes), (begin, has_begun), (finish, may_finish)) =
        (mpsc::channel(), mpsc::channel(), mpsc::channel());
    let coach = CoachThread::start(sender).unwrap();
    coach.ask(move || {
        begin.send(()).unwrap();
        may_finish.recv().unwrap()
    });
    has_begun.recv().unwrap();
    (2..=4).for_each(|number| coach.ask(move || Message::Hover((number, 0))));
    drop(coach);
    finish.send(Message::Hover((1, 0))).unwrap();
    let answered = wakes.iter().map(|wake| match wake {
        Wake::Message(Message::Hover((number, _))) => number,
        other => panic!("{other:?}"),
    });
    assert_eq!(answered.collect::<Vec<i32>>(), [1, 4]);
}
