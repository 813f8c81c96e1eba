//! The ways in which the program stops early, and their exit statuses.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use grimling::RulesError;
use grimling::internal::text::printable;
use grimling::lab::LabError;

pub const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub enum Failure {
    /// A check or a replay failed, a profile is in use, or a file cannot be read or written.
    Failed(String),
    /// Bad flags, bad rules, or input past a limit.
    Refused(String),
    /// Ctrl-C.
    Interrupted,
    /// Whoever was reading the output has gone.
    OutputClosed,
}

impl Failure {
    /// "cannot read FILE: cause".
    pub fn file(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::Failed(format!("cannot {verb} {}: {error}", shown(path)))
    }

    pub fn report(self) -> ExitCode {
        let (status, message): (u8, String) = match self {
            Self::Failed(message) => (1, message),
            Self::Refused(message) => (2, message),
            Self::Interrupted => return INTERRUPTED.into(),
            Self::OutputClosed => return ExitCode::SUCCESS,
        };
        // With standard error gone too, the status is all that is left to say it.
        let _ = writeln!(io::stderr(), "error: {message}");
        status.into()
    }
}

/// A path as text that is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failed(format!("cannot use standard input or output: {error}")),
        }
    }
}

impl From<RulesError> for Failure {
    fn from(error: RulesError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<LabError> for Failure {
    fn from(error: LabError) -> Self {
        Self::Refused(error.to_string())
    }
}

/// Makes Ctrl-C end the program at once, with its status. Every answer is already saved.
pub fn exit_on_interrupt() {
    let always = std::sync::Arc::new(true.into());
    // Without the handler the signal still ends the program.
    let _ = signal_hook::flag::register_conditional_shutdown(
        signal_hook::consts::SIGINT,
        INTERRUPTED.into(),
        always,
    );
}

/// Makes a write past `ulimit -f` fail like any other, where it would end the program.
#[cfg(unix)]
pub fn outlive_file_size_limit() {
    let unread = std::sync::Arc::new(false.into());
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, unread);
}

/// Ends the program as a signal would have, but with its own status after Ctrl-C.
#[cfg(unix)]
pub fn end_by(signal: i32) {
    if signal == signal_hook::consts::SIGINT {
        std::process::exit(INTERRUPTED.into());
    }
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}
