//! Turns a terminal's bytes into keys, however they are split between reads.

use std::mem::take;
use std::time::Duration;

use anstyle_parse::{Params, Parser, Perform};

use grimling::internal::terminal::{Key, Message};

use super::{AT_ONCE, press, with_control};
use crate::screen::Wake;

const ESC: u8 = 0x1b;
const DELETE: u8 = 0x7f;
const PASTE_END: &[u8] = b"\x1b[201~";
/// How much of a paste, or of a sequence, is kept.
const LONGEST: usize = 4096;

#[derive(Default)]
enum State {
    #[default]
    Text,
    /// After a carriage return, whose line feed is the same Enter.
    Return,
    /// After Esc, which is a key unless a sequence follows.
    Escape,
    /// After `Esc [`, with what has come since.
    Sequence(Vec<u8>),
    /// After `Esc O`.
    Keypad,
    /// After the Linux console's `Esc [ [`.
    FunctionKey,
    /// After `Esc [ M`, from a terminal that gives a click as three bytes.
    Mouse(Vec<u8>),
    Paste(Vec<u8>),
}

#[derive(Default)]
pub struct Decoder {
    parser: Parser,
    heard: Heard,
}

#[derive(Default)]
struct Heard {
    state: State,
    wakes: Vec<Wake>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Wake> {
        bytes.iter().for_each(|&byte| self.advance(byte));
        take(&mut self.heard.wakes)
    }

    /// How long to wait for the rest of what has begun, if anything has.
    pub fn patience(&self) -> Option<Duration> {
        match self.heard.state {
            State::Text => None,
            State::Return => Some(AT_ONCE),
            State::Paste(_) => Some(Duration::from_secs(2)),
            _ => Some(Duration::from_millis(100)),
        }
    }

    /// Makes what it can of something whose rest never came.
    pub fn give_up(&mut self) -> Vec<Wake> {
        let state = take(&mut self.heard.state);
        self.abandon(state);
        take(&mut self.heard.wakes)
    }

    fn abandon(&mut self, state: State) {
        let wakes = &mut self.heard.wakes;
        match state {
            State::Text | State::Return => return,
            State::Escape => wakes.push(press(Key::Escape)),
            // It was Alt-[, and then a number.
            State::Sequence(typed) if typed.iter().all(u8::is_ascii_digit) => {
                wakes.extend(typed.into_iter().map(|digit| press(Key::Char(digit.into()))));
            }
            State::Paste(text) => {
                wakes.push(Wake::Message(Message::Paste(String::from_utf8_lossy(&text).into())));
            }
            _ => {}
        }
        self.parser = Parser::default();
    }

    fn advance(&mut self, byte: u8) {
        let Self { parser, heard } = self;
        match (take(&mut heard.state), byte) {
            (State::Paste(mut text), _) => {
                text.push(byte);
                if let Some(pasted) = text.strip_suffix(PASTE_END) {
                    return self.abandon(State::Paste(pasted.into()));
                }
                if text.len() > LONGEST + PASTE_END.len() {
                    text.remove(LONGEST);
                }
                heard.state = State::Paste(text);
            }
            (State::Return, b'\n') => {}
            (State::Mouse(mut report), b' '..) => {
                report.push(byte - b' ');
                match report[..] {
                    [button, x, y] => {
                        heard.wakes.extend(pointed(button.into(), x.into(), y.into()))
                    }
                    _ => heard.state = State::Mouse(report),
                }
            }
            (State::Escape, b'[') => {
                *parser = Parser::default();
                [ESC, byte].into_iter().for_each(|byte| parser.advance(heard, byte));
                heard.state = State::Sequence(Vec::new());
            }
            (State::Escape, b'O') => heard.state = State::Keypad,
            (State::Keypad, b'M') => heard.wakes.push(press(Key::Enter)),
            (State::Keypad, b' '..DELETE) => heard.wakes.push(press(lettered(byte))),
            (State::FunctionKey, b' '..DELETE) => {
                heard.wakes.push(press(if byte == b'A' { Key::Help } else { Key::Other }));
            }
            (State::Sequence(mut so_far), b' '..DELETE) => {
                // A byte from `@` on is the last.
                if byte < b'@' {
                    so_far.extend((so_far.len() < LONGEST).then_some(byte));
                    heard.state = State::Sequence(so_far);
                }
                parser.advance(heard, byte);
            }
            // Anything else cuts a sequence short, and counts as itself.
            (state, _) => {
                self.abandon(state);
                self.begin(byte);
            }
        }
    }

    fn begin(&mut self, byte: u8) {
        let Self { parser, heard } = self;
        if byte.is_ascii() {
            // Half a character must not take this one with it.
            *parser = Parser::default();
        }
        match byte {
            ESC => heard.state = State::Escape,
            DELETE => heard.wakes.push(press(Key::Backspace)),
            ..b' ' => heard.wakes.extend(with_control((byte | 0x60).into())),
            _ => parser.advance(heard, byte),
        }
        if byte == b'\r' {
            heard.state = State::Return;
        }
    }
}

impl Perform for Heard {
    fn print(&mut self, letter: char) {
        self.wakes.push(press(Key::Char(letter)));
    }

    fn csi_dispatch(&mut self, params: &Params, marks: &[u8], _: bool, last: u8) {
        let numbers: Vec<u16> = params.iter().filter_map(|param| param.first().copied()).collect();
        match (marks, &numbers[..], last) {
            (b"<", &[button, x, y], b'M') => self.wakes.extend(pointed(button, x, y)),
            (b"", &[button @ (32..), x, y], b'M') => self.wakes.extend(pointed(button - 32, x, y)),
            (b"", [] | [0], b'M') => self.state = State::Mouse(Vec::new()),
            (b"", [] | [0], b'[') => self.state = State::FunctionKey,
            (b"", [200], b'~') => self.state = State::Paste(Vec::new()),
            (b"", &[number, ..], b'~') => self.wakes.push(press(numbered(number))),
            (b"", ..) => self.wakes.push(press(lettered(last))),
            _ => {}
        }
    }
}

fn lettered(last: u8) -> Key {
    match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P' => Key::Help,
        b'Z' => Key::BackTab,
        _ => Key::Other,
    }
}

fn numbered(number: u16) -> Key {
    match number {
        1 | 7 => Key::Home,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11 => Key::Help,
        _ => Key::Other,
    }
}

fn pointed(button: u16, x: u16, y: u16) -> Option<Wake> {
    const SHIFT_ALT_CONTROL: u16 = 0b1_1100;
    let at = (i32::from(x) - 1, i32::from(y) - 1);
    Some(Wake::Message(match button & !SHIFT_ALT_CONTROL {
        0 => Message::Click(at),
        2 => Message::Key(Key::Escape),
        35 => Message::Hover(at),
        64 => Message::Wheel(at, -1),
        65 => Message::Wheel(at, 1),
        _ => return None,
    }))
}
