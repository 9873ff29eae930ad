//! Running cargo, compilers and other programs that are not graded.

use crate::{prelude::*, system};
use std::sync::mpsc::{self, RecvTimeoutError};

/// A shorter build prints nothing.
const NOTICE_DELAY: Duration = Duration::from_secs(1);

/// Captures stdout, and stderr if `command` pipes it.
pub fn run_tool(command: &mut Command) -> Result<Output> {
    let output = system::spawn_tool(command.stdout(Stdio::piped()))
        .and_then(|child| child.wait_with_output());
    output.with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// Calls `build`, and names its `target` on stderr if it takes long.
pub fn announce_build<T>(target: &str, build: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_sender, receiver) = mpsc::channel::<()>();
        scope.spawn(move || {
            if receiver.recv_timeout(NOTICE_DELAY) == Err(RecvTimeoutError::Timeout) {
                eprintln!("building {target}");
            }
        });
        build()
    })
}
