//! What a terminal's bytes and a console's events are taken for.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use grimling::internal::terminal::{Key, Message};
use grimling::{Dice, SeededDice};

use crate::screen::Wake;
use crate::screen::keyboard::{burst::Bursts, console::Console, decoder::Decoder};

fn named(wakes: impl IntoIterator<Item = Wake>) -> String {
    let names = wakes.into_iter().map(|wake| match wake {
        Wake::Message(Message::Key(Key::Char(letter))) => letter.into(),
        Wake::Message(Message::Key(key)) => format!("{key:?}"),
        Wake::Message(message) => format!("{message:?}"),
        Wake::Burst(keys) => format!("Burst({})", keys.len()),
        other => format!("{other:?}"),
    });
    names.collect::<Vec<String>>().join(" ")
}

/// Reads of so many bytes each, with a pause at each `|`.
fn heard(bytes: &str, at_a_time: usize) -> String {
    let (mut decoder, mut wakes) = (Decoder::default(), Vec::new());
    for part in bytes.split('|') {
        part.as_bytes().chunks(at_a_time).for_each(|read| wakes.extend(decoder.feed(read)));
        if decoder.patience().is_some() {
            wakes.extend(decoder.give_up());
        }
    }
    named(wakes)
}

#[test]
fn keys_are_the_same_however_their_bytes_are_split() {
    for (bytes, keys) in [
        ("\x1b[B\x1bOA\x1b[1;5C\x1b[6~\x1b[Z\x1b[1~", "Down Up Right PageDown BackTab Home"),
        ("\x1bOP\x1b[11~\x1b[[A\x1b[[B\x1b[3~", "Help Help Help Other Other"),
        ("é霊\x7f\t", "é 霊 Backspace Tab"),
        ("\x1b|[B", "Escape [ B"),
        ("\x1b\x1b\x1b[A\x1b]q", "Escape Escape Up Escape ] q"),
        ("\x1b\x1b[<35;10;5M", "Escape Hover((9, 4))"),
        ("\x1b[<0;1;2M\x1b[<0;1;2m\x1b[<65;1;1M", "Click((0, 1)) Wheel((0, 0), 1)"),
        ("\x1b[M !\"\x1b[32;1;2M", "Click((0, 1)) Click((0, 1))"),
        ("\x1b[2\r\x1b[1\x03", "2 Enter 1 Interrupt"),
        ("\x1b[|2\r\x1b[<35;1|q", "2 Enter q"),
        ("\r\n", "Enter"),
        ("\r|\n\n\x1bOM", "Enter Enter Enter Enter"),
        ("\x1b[200~2\r\x1b[B\x1b[201~\r", r#"Paste("2\r\u{1b}[B") Enter"#),
        ("\x1b[200~cut\r|\x03", r#"Paste("cut\r") Interrupt"#),
    ] {
        for at_a_time in [1, 2, 3, 100] {
            assert_eq!(heard(bytes, at_a_time), keys, "{bytes:?} by {at_a_time}");
        }
    }
}

#[test]
fn a_huge_paste_is_one_message_of_bounded_size() {
    let pasted = heard(&format!("\x1b[200~{}\x1b[201~q", "1\r".repeat(100_000)), 4096);
    assert!(pasted.starts_with("Paste(") && pasted.ends_with(") q") && pasted.len() < 10_000);
}

#[test]
fn no_bytes_outside_a_paste_swallow_ctrl_c() {
    const BYTES: &[u8] = b"\x1b\x1b\x1b[[O<;19M~]P \r\xe9\x9c\x90\xff";
    let mut dice = SeededDice::new(1);
    for _ in 0..5000 {
        let junk: Vec<u8> =
            (0..6).map(|_| BYTES[dice.below(BYTES.len() as u32) as usize]).collect();
        let mut decoder = Decoder::default();
        decoder.feed(&junk);
        assert!(named(decoder.feed(b"\x03")).ends_with("Interrupt"), "{junk:?}");
    }
}

#[test]
fn lines_that_come_at_once_are_kept_together() {
    let sorted = |marks_pastes: bool, reads: &[&str]| {
        let (mut decoder, mut bursts) = (Decoder::default(), Bursts::new(marks_pastes));
        let reads = reads.iter().map(|it| (!it.is_empty()).then(|| decoder.feed(it.as_bytes())));
        named(reads.flat_map(|read| bursts.sort(read)))
    };
    assert_eq!(sorted(false, &["2\r", "3\r\n", ""]), r#"Paste("2\n3\n")"#);
    assert_eq!(sorted(true, &["2\r3\r\x03"]), "Burst(4) Interrupt");
    assert_eq!(sorted(false, &["2\r", "", "3\r", ""]), "2 Enter 3 Enter");
    assert_eq!(sorted(false, &["2", "\r", "\r\r", "\x1b[B\r"]), "2 Enter Enter Enter Down Enter");
}

#[test]
fn a_console_gives_ctrl_c_in_any_case_or_layout_and_alt_codes() {
    let control = |letter| Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL));
    let mut console = Console::default();
    for letter in ['c', 'C', 'с', 'С'] {
        assert_eq!(named(console.translate(control(letter))), "Interrupt");
    }
    let (down, up) = (KeyEventKind::Press, KeyEventKind::Release);
    let keys = [('a', down), ('a', down), ('a', up), ('é', up), ('B', down), ('b', up), ('´', up)];
    let mut console = Console::default();
    let typed = keys.into_iter().filter_map(|(letter, kind)| {
        let key = KeyEvent::new_with_kind(KeyCode::Char(letter), KeyModifiers::NONE, kind);
        console.translate(Event::Key(key))
    });
    assert_eq!(named(typed), "a a é B");
}
