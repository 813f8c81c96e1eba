//! JSON without its words.

use std::cell::RefCell;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

pub type KeyTest = fn(&[u8]) -> bool;

/// The keys of a prompt under which a text, or a list of texts, is only words. Some hold figures elsewhere.
#[rustfmt::skip]
pub fn is_for_words(key: &[u8]) -> bool {
    matches!(
        key,
        b"text" | b"label" | b"detail" | b"name" | b"title" | b"description" | b"blurb" | b"saved"
            | b"cause" | b"effect" | b"effects" | b"marks" | b"trick" | b"clue_text" | b"share"
            | b"plan" | b"idea" | b"habit" | b"warden" | b"character" | b"source" | b"story"
            | b"notes" | b"fits" | b"replaces" | b"flavour" | b"bearer" | b"reason" | b"summary"
            | b"teaching" | b"state" | b"against" | b"talents" | b"conditions" | b"carried"
            | b"foe_plan" | b"order_of_play"
    )
}

/// Adds an object to `out`, without the texts whose keys are to be left out.
pub fn write(out: &mut Vec<u8>, object: &impl Serialize, leaves_out: KeyTest) -> io::Result<()> {
    let out = RefCell::new(out);
    let pruner = Pruner { out: Shared(&out), members: Vec::new(), leaves_out };
    Ok(object.serialize(&mut Serializer::with_formatter(Shared(&out), pruner))?)
}

struct Shared<'a, 'b>(&'a RefCell<&'b mut Vec<u8>>);

impl Write for Shared<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Takes back each member that turns out to be words, which is quicker than building a tree.
struct Pruner<'a, 'b> {
    out: Shared<'a, 'b>,
    /// For each that is being written, where its comma, its key and its value begin.
    members: Vec<[usize; 3]>,
    leaves_out: KeyTest,
}

impl Formatter for Pruner<'_, '_> {
    fn begin_object_key<W: Write + ?Sized>(&mut self, _: &mut W, _: bool) -> io::Result<()> {
        let mut out = self.out.0.borrow_mut();
        let start = out.len();
        if !out.ends_with(b"{") {
            out.push(b',');
        }
        self.members.push([start, out.len(), 0]);
        Ok(())
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        let mut out = self.out.0.borrow_mut();
        out.push(b':');
        self.members.last_mut().into_iter().for_each(|[.., value]| *value = out.len());
        Ok(())
    }

    fn end_object_value<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        let mut out = self.out.0.borrow_mut();
        if let Some([start, key, value]) = self.members.pop()
            && out[value..].iter().find(|byte| **byte != b'[') == Some(&b'"')
            && (self.leaves_out)(&out[key + 1..value - 2])
        {
            out.truncate(start);
        }
        Ok(())
    }
}
