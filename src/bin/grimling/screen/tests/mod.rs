mod bytes;
#[cfg(unix)]
mod panic;
