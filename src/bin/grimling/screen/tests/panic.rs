//! A panic puts the terminal back. The program has none to offer, so this test is its own subject.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::screen::terminal;

const SUBJECT: &str = "GRIMLING_TEST_PANICS";

#[test]
fn a_panic_is_reported_on_the_ordinary_screen() {
    if std::env::var_os(SUBJECT).is_some() {
        terminal::restore_on_panic();
        terminal::enter().unwrap();
        panic!("the subject's last words");
    }
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pair.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_is_reported", "--nocapture"]);
    command.env(SUBJECT, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut subject = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut output: Vec<u8> = Vec::new();
    pair.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
    assert!(!subject.wait().unwrap().success());
    assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"), "it never took the screen");

    let mut terminal = vt100::Parser::new(50.try_into().unwrap(), 120.try_into().unwrap(), 0);
    terminal.process(&output);
    let screen = terminal.screen();
    assert!(screen.contents().contains("the subject's last words"));
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(pair.master.get_termios(), modes);
}
