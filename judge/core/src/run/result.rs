//! The result of a run.

use crate::{Data, MB, Program, prelude::*, text};

/// The most that a program may write, to all its outputs together.
pub(super) const OUTPUT_LIMIT: u64 = 128 * MB;
const DISPLAYED_STDERR_LINES: usize = 8;

/// How a run ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Termination {
    /// With this status.
    Exited(i32),
    /// By a signal or an exception, as the system describes it.
    Crashed(String),
    StackOverflow,
    TimeLimit,
    /// It was blocked for longer than [`crate::Limits::get_idle_timeout`].
    IdleTimeout,
    /// The same, while its interactor was still running.
    Deadlock,
    MemoryLimit,
    OutputLimit,
}

impl fmt::Display for Termination {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let description = match self {
            Self::Exited(status) => &format!("runtime error: exit status {status}"),
            Self::Crashed(signal) => &format!("runtime error: {signal}"),
            Self::StackOverflow => "runtime error: stack overflow (is the recursion unbounded?)",
            Self::TimeLimit => "time limit exceeded",
            Self::IdleTimeout => "time limit exceeded: the program was blocked, using no CPU time",
            Self::Deadlock => {
                "time limit exceeded: deadlock with the interactor; flush after each query, and \
                 read no further than the reply"
            }
            Self::MemoryLimit => "memory limit exceeded",
            Self::OutputLimit => &format!("more than {} MB of output", OUTPUT_LIMIT / MB),
        };
        formatter.write_str(description)
    }
}

/// What a program did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    pub termination: Termination,
    /// Its stdout, or the file that replaces it.
    pub output: Data,
    pub stderr: Data,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// In bytes.
    pub peak_memory: u64,
}

impl Run {
    /// The exit status, if the program exited by itself and within the limits.
    pub fn get_status(&self) -> Option<i32> {
        match self.termination {
            Termination::Exited(status) => Some(status),
            _ => None,
        }
    }

    /// Whether the peak that made this run of `program` an MLE may be the judge's own.
    pub(super) fn is_peak_doubtful(&self, program: &Program) -> bool {
        self.termination == Termination::MemoryLimit && !program.is_peak_exact
    }

    /// The output, if the exit status was 0.
    pub fn into_output(self) -> Result<Data> {
        if self.get_status() != Some(0) {
            let stderr = text::format_tail(self.stderr.open()?, DISPLAYED_STDERR_LINES);
            bail!("{}\n{}", self.termination, text::indent(&stderr));
        }
        Ok(self.output)
    }
}
