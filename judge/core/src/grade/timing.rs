//! Best-of-N timing.

use super::{Grader, Outcome, Verdict};
use crate::{Data, Limits, Program, prelude::*};

/// A program is run again until it has used this much time, or has had [`MAX_RUN_COUNT`] runs.
const TIME_BUDGET: Duration = Duration::from_millis(300);
const MAX_RUN_COUNT: usize = 25;

/// A program's best wall-clock and CPU times and highest peak memory over its runs on one input.
#[derive(Clone, Debug)]
pub struct Timing {
    pub verdict: Verdict,
    pub time: Duration,
    pub cpu_time: Duration,
    pub memory: u64,
}

impl Timing {
    /// The timing of a program that could not be built or started.
    pub fn from_error(error: &anyhow::Error) -> Self {
        let termination = crate::run::Termination::Crashed(format!("{error:#}"));
        let (time, cpu_time) = (Duration::ZERO, Duration::ZERO);
        Self { verdict: Verdict::Failed(termination), time, cpu_time, memory: 0 }
    }

    fn from_outcome(Outcome { verdict, run, .. }: Outcome, limits: Limits) -> Self {
        let time = if verdict.is_timeout() { limits.time } else { run.wall_time };
        Self { verdict, time, cpu_time: run.cpu_time, memory: run.peak_memory }
    }

    /// Keeps the first failure and the higher peak.
    pub fn merge(self, other: Self, merge_times: fn(Duration, Duration) -> Duration) -> Self {
        Self {
            verdict: if self.verdict.is_accepted() { other.verdict } else { self.verdict },
            time: merge_times(self.time, other.time),
            cpu_time: merge_times(self.cpu_time, other.cpu_time),
            memory: self.memory.max(other.memory),
        }
    }
}

/// Times each of `programs` on `input`, and grades every run. Without an `answer`, the first
/// program gives it, and if that program fails, only its timing is returned.
pub fn time_programs(
    grader: &Grader,
    programs: &[&Program],
    input: &Data,
    answer: Option<&Data>,
    limits: Limits,
) -> Result<Vec<Timing>> {
    let programs: Vec<_> = programs.iter().map(|program| program.with_exact_peak()).collect();
    let (mut answer, mut runs) = (answer.cloned(), vec![Vec::new(); programs.len()]);
    if answer.is_none() {
        let outcome = grader.grade_reference(&programs[0], input, limits)?;
        answer.clone_from(&outcome.answer);
        runs.truncate(if outcome.verdict.is_accepted() { programs.len() } else { 1 });
        runs[0].push(Timing::from_outcome(outcome, limits));
    }
    // The programs alternate, so that a period of load slows them all.
    while let Some((runs, program)) = (runs.iter_mut().zip(&programs))
        .filter(|(runs, _)| needs_more_runs(runs))
        .min_by_key(|(runs, _)| runs.len())
    {
        runs.push(match grader.grade_program(program, input, answer.as_ref(), limits) {
            Ok(outcome) => Timing::from_outcome(outcome, limits),
            Err(error) => Timing::from_error(&error),
        });
    }
    let select_best = |runs: Vec<Timing>| runs.into_iter().reduce(|a, b| a.merge(b, Duration::min));
    Ok(runs.into_iter().filter_map(select_best).collect())
}

fn needs_more_runs(runs: &[Timing]) -> bool {
    runs.len() < MAX_RUN_COUNT
        && runs.iter().all(|run| run.verdict.is_accepted())
        && runs.iter().map(|run| run.time).sum::<Duration>() < TIME_BUDGET
}
