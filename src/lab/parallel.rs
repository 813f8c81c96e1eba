//! The lab's one way onto rayon's threads, so that its plumbing is compiled once.

use std::ops::Range;
use std::sync::Mutex;

/// Does a job for each item, on every core, and gives the results in order.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let slots = Vec::from_iter(items.iter().map(|_| Mutex::new(None)));
    each(0..items.len(), &|place| {
        *slots[place].lock().expect("one job has it") = Some(job(&items[place]));
    });
    slots.into_iter().filter_map(|slot| slot.into_inner().expect("one job had it")).collect()
}

fn each(places: Range<usize>, job: &(dyn Fn(usize) + Sync)) {
    if places.len() < 2 {
        return places.for_each(job);
    }
    let middle = places.start.midpoint(places.end);
    rayon_core::join(|| each(places.start..middle, job), || each(middle..places.end, job));
}
