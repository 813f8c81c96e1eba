//! A pseudo-terminal, and what a person at it would see.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::Home;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    first_modes: String,
    pub process: Process,
}

/// Ended when its test ends, so that a failure leaves nothing running.
pub struct Process(Box<dyn Child + Send + Sync>);

/// A line for the shell, in which `$GRIMLING` is the program.
pub fn shell(home: &Home, line: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new("/bin/sh");
    command.args(["-c", line]);
    command.cwd(home.path());
    command.env_clear();
    command.env("GRIMLING", env!("CARGO_BIN_EXE_grimling"));
    command.env("GRIMLING_HOME", home.path());
    command.env("PATH", "/usr/bin:/bin");
    command.env("TERM", "xterm-256color");
    command
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    pub fn play(home: &Home, args: &str) -> Self {
        Self::open(shell(home, &format!("exec \"$GRIMLING\" {args}")))
    }

    pub fn open(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let process = Process(pair.slave.spawn_command(command).unwrap());
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let input = pair.master.take_writer().unwrap();
        Self { master: pair.master, input, output, parser, first_modes, process }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Waits for some text, pressing Space at any page on the way.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let began = Instant::now();
        while !self.screen().contents().contains(text) {
            assert!(began.elapsed() < PATIENCE, "no {text:?} in:\n{}", self.screen().contents());
            match self.output.recv_timeout(Duration::from_millis(50)) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) if self.screen().contents().contains("Enter go on") => _ = self.send(" "),
                Err(_) => thread::yield_now(),
            }
        }
        self
    }

    #[track_caller]
    pub fn assert_is_put_back(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.first_modes);
    }

    /// Waits for the program to end, with the terminal as it found it.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let status = self.process.end();
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        self.assert_is_put_back();
        status
    }

    /// Closes the terminal under a full-screen program.
    pub fn hang_up(mut self) -> Process {
        // The reader lets go of its end when the redraw finds nobody listening.
        self.output = mpsc::channel().1;
        self.send("\x0c");
        self.process
    }
}

impl Process {
    pub fn id(&self) -> i32 {
        self.0.process_id().unwrap() as i32
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.id()).unwrap(), signal).unwrap();
    }

    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        let began = Instant::now();
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                return status;
            }
            assert!(began.elapsed() < PATIENCE, "the program did not end");
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = self.0.kill();
        }
    }
}
