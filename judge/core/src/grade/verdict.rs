//! The result of grading a run.

use crate::run::Termination::{self, Deadlock, IdleTimeout, MemoryLimit, OutputLimit, TimeLimit};
use crate::{Data, Run};
use crate::{prelude::*, text::Mismatch};

/// Displays as a sentence, with any details on further lines.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer(Mismatch),
    /// The run did not end with status 0, within the limits.
    Failed(Termination),
    /// With the reason.
    Unjudged(String),
}

/// A run, what it was given, and the verdict.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    pub input: Data,
    pub answer: Option<Data>,
    pub run: Run,
}

impl Verdict {
    pub fn is_accepted(&self) -> bool {
        *self == Self::Accepted
    }

    /// Whether it is WA or RE, which unlike an exceeded limit can occur on a small input.
    pub fn is_incorrect(&self) -> bool {
        matches!(self.get_code(), "WA" | "RE")
    }

    pub fn is_timeout(&self) -> bool {
        self.get_code() == "TLE"
    }

    /// The judges' abbreviation.
    pub fn get_code(&self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer(_) => "WA",
            Self::Failed(TimeLimit | IdleTimeout | Deadlock) => "TLE",
            Self::Failed(MemoryLimit) => "MLE",
            Self::Failed(OutputLimit) => "OLE",
            Self::Failed(_) => "RE",
            Self::Unjudged(_) => "???",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Accepted => write!(formatter, "accepted"),
            Self::WrongAnswer(mismatch) => write!(formatter, "wrong answer: {}", mismatch.message),
            Self::Failed(termination) => write!(formatter, "{termination}"),
            Self::Unjudged(reason) => write!(formatter, "not judged: {reason}"),
        }
    }
}
