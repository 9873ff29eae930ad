//! The time and memory that a program may use.

use crate::prelude::*;

/// A megabyte, as judges count it.
pub const MB: u64 = 1 << 20;

/// Limits on one run, written as `0.6 s, 64 MB`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time, summed over the program's processes.
    pub time: Duration,
    /// Bytes of memory in use at once.
    pub memory: u64,
    /// Bytes of stack. Judges allow as much as the memory limit.
    pub stack: u64,
}

impl Limits {
    /// For a header without a `Limits` field.
    pub const DEFAULT: Self = Self::new(Duration::from_secs(2), 256 * MB);

    const fn new(time: Duration, memory: u64) -> Self {
        Self { time, memory, stack: memory }
    }

    /// Limits that stop only an infinite loop or an unbounded allocation.
    pub fn relax(self) -> Self {
        let time = self.time.max(Duration::from_secs(30));
        Self { time, memory: self.memory.max(2048 * MB), ..self }
    }

    pub fn scale(self, time_factor: f64, memory_factor: f64) -> Self {
        Self::new(self.time.mul_f64(time_factor), (self.memory as f64 * memory_factor) as u64)
    }

    /// The wall-clock time that a program may spend blocked: asleep, or waiting for input.
    pub fn get_idle_timeout(self) -> Duration {
        self.time + (2 * self.time).clamp(Duration::from_secs(2), Duration::from_secs(10))
    }
}

impl FromStr for Limits {
    type Err = Error;

    /// A remark in parentheses may follow.
    fn from_str(text: &str) -> Result<Self> {
        let parse_amount = |text: &str, unit: &str| {
            let amount = text.trim().strip_suffix(unit)?.trim_end().parse().ok();
            amount.filter(|amount: &f64| (0.001..1e9).contains(amount))
        };
        let parse_limits = || {
            let (time, memory) = text.split('(').next()?.split_once(',')?;
            let time = Duration::from_secs_f64(parse_amount(time, "s")?);
            Some(Self::new(time, (parse_amount(memory, "MB")? * MB as f64) as u64))
        };
        parse_limits().with_context(|| format!("expected limits like `1 s, 64 MB`, found `{text}`"))
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.time.as_nanos() as f64 / 1e9;
        write!(formatter, "{seconds} s, {} MB", self.memory as f64 / MB as f64)
    }
}
