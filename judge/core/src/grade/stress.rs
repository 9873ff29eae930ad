//! Searching many inputs for one that a program fails.

use super::{Grader, Outcome, Verdict};
use crate::{Data, Limits, Profile, Program, Run, Source, prelude::*, text};

const DISPLAYED_INPUT_LINES: usize = 60;
/// Bounds the memory of the programs that run at once.
const MAX_THREAD_COUNT: usize = 8;

/// The distinct inputs, from the smallest up.
pub fn sort_inputs(inputs: Vec<Data>) -> Result<Vec<Data>> {
    let mut sorted = BTreeMap::new();
    for input in inputs {
        let mut prefix = [0; 16];
        _ = input.open()?.read(&mut prefix)?;
        sorted.insert((input.get_size(), prefix, input.compute_hash()?), input);
    }
    Ok(sorted.into_values().collect())
}

/// Where correct answers come from.
pub enum Oracle {
    BruteForce,
    Program(Program),
}

impl Oracle {
    /// The kit's brute force, or else one of the problem's own programs, but never `tested` itself.
    /// An interactor needs no program's answers.
    pub fn find(grader: &Grader, tested: &Source, profile: Profile) -> Result<Option<Self>> {
        if grader.get_kit()?.has_part("brute_force") {
            return Ok(Some(Self::BruteForce));
        }
        let problem = &grader.problem;
        let mut sources = problem.list_sources();
        sources.retain(|source| source != tested && !grader.is_interactive());
        let build = |source| problem.build_program(source, profile);
        Ok(sources.last().map(build).transpose()?.map(Self::Program))
    }

    /// `None` for an interactive problem.
    pub fn compute_answer(&self, grader: &Grader, input: &Data) -> Result<Option<Data>> {
        let Self::Program(program) = self else {
            return Ok(grader.get_kit()?.run_brute_force(std::slice::from_ref(input))?.pop());
        };
        let outcome = grader.grade_reference(program, input, grader.header.get_limits().relax())?;
        if !outcome.verdict.is_accepted() {
            let stderr = text::indent(&text::format_tail(outcome.run.stderr.open()?, 8));
            bail!("the program that gives the answers failed: {}\n{stderr}", outcome.verdict);
        }
        Ok(outcome.answer)
    }
}

/// A program, and what it is compared with: an oracle, a baseline or both.
#[derive(Clone, Copy)]
pub struct Stress<'a> {
    pub grader: &'a Grader,
    pub program: &'a Program,
    /// With an oracle, it may be the one that is wrong. Without, it is assumed to be correct.
    pub baseline: Option<&'a Program>,
    pub oracle: Option<&'a Oracle>,
    pub limits: Limits,
}

pub struct Failure {
    /// Counted from 1.
    pub round: usize,
    pub is_baseline: bool,
    pub outcome: Outcome,
}

impl<'a> Stress<'a> {
    /// With no baseline and no oracle.
    pub fn new(grader: &'a Grader, program: &'a Program, limits: Limits) -> Self {
        Self { grader, program, baseline: None, oracle: None, limits }
    }

    /// The failure on the earliest of `inputs` that has one. Several rounds run at once.
    pub fn find_failure(
        &self,
        inputs: impl Iterator<Item = Result<Data>> + Send,
    ) -> Result<Option<Failure>> {
        let (queue, results) = (Mutex::new(inputs.zip(1..)), Mutex::new(BTreeMap::new()));
        let run_worker = || {
            while results.lock().unwrap().is_empty() {
                let Some((input, round)) = queue.lock().unwrap().next() else { break };
                if let Some(result) = input.and_then(|i| self.test_input(&i, round)).transpose() {
                    results.lock().unwrap().insert(round, result);
                }
            }
        };
        let thread_count = thread::available_parallelism()?.get().min(MAX_THREAD_COUNT);
        thread::scope(|scope| (0..thread_count).for_each(|_| _ = scope.spawn(run_worker)));
        results.into_inner().unwrap().into_values().next().transpose()
    }

    fn test_input(&self, input: &Data, round: usize) -> Result<Option<Failure>> {
        let outcomes = self.run_round(input).with_context(|| {
            let head = input.open().map(|file| text::format_head(file, DISPLAYED_INPUT_LINES));
            let head = text::indent(&head.unwrap_or_default());
            format!("in round {round}, on this input:\n{head}\n")
        })?;
        let failure = outcomes.into_iter().find(|(_, outcome)| !outcome.verdict.is_accepted());
        Ok(failure.map(|(is_baseline, outcome)| Failure { round, is_baseline, outcome }))
    }

    /// The outcomes that decide the round, each with whether it is the baseline's.
    fn run_round(&self, input: &Data) -> Result<Vec<(bool, Outcome)>> {
        let Self { grader, program, baseline, oracle, limits } = *self;
        let ask_oracle = || oracle.map_or(Ok(None), |oracle| oracle.compute_answer(grader, input));
        // A baseline is often a brute force, so it is not held to the time limit.
        let Some(baseline) = baseline.filter(|_| !grader.is_interactive()) else {
            let answer = ask_oracle()?;
            let grade =
                |program, limits| grader.grade_program(program, input, answer.as_ref(), limits);
            let mut outcomes = vec![(false, grade(program, limits)?)];
            if let Some(baseline) = baseline {
                outcomes.push((true, grade(baseline, limits.relax())?));
            }
            return Ok(outcomes);
        };

        let ours = grader.grade_program(program, input, None, limits)?.run;
        let theirs = grader.grade_reference(baseline, input, limits.relax())?;
        let grade = |run: &Run, answer| grader.grade_run(run.clone(), input, answer);
        // A checker may fail on an output that is better than the answer.
        let passes = |run, answer| grade(run, answer).is_ok_and(|o| o.verdict.is_accepted());
        if passes(&ours, theirs.answer.as_ref()) && passes(&theirs.run, Some(&ours.output)) {
            return Ok(Vec::new());
        }
        let answer = ask_oracle()?;
        Ok(match (answer.as_ref(), &theirs.verdict) {
            (answer @ Some(_), _) => {
                vec![(false, grade(&ours, answer)?), (true, grade(&theirs.run, answer)?)]
            }
            (None, Verdict::Accepted) => vec![(false, grade(&ours, theirs.answer.as_ref())?)],
            (None, _) => vec![(true, theirs)],
        })
    }
}
