//! A scope in which explanations are not written, for a reader that wants only figures. They are
//! most of the work of a view, and lie too deep in it to be handed a flag.

use std::cell::Cell;

thread_local!(static IS_WORDLESS: Cell<bool> = const { Cell::new(false) });

/// Nothing that is saved, recorded or shown to a person may be made in here.
pub fn without_words<T>(work: impl FnOnce() -> T) -> T {
    let before = IS_WORDLESS.replace(true);
    let made = work();
    IS_WORDLESS.set(before);
    made
}

/// The words, or none inside [`without_words`].
pub fn worded<T: Default>(write: impl FnOnce() -> T) -> T {
    if IS_WORDLESS.get() { T::default() } else { write() }
}
