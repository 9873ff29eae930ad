//! A problem under test, with its programs.

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use judge_core::project::Streams;
use judge_core::{
    Case, Class, Data, Grader, Limits, MB, Problem, Profile, Program, Project, Run, Source, build,
    run,
};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

/// `cargo test --release` builds the suite without debug assertions.
const PROFILE: Profile = if cfg!(debug_assertions) { Profile::Checked } else { Profile::Release };
/// In bytes.
const MAX_SMALL_INPUT_SIZE: u64 = 200;

type TestFunction = Box<dyn FnOnce(&Fixture) -> Result<()> + Send>;

/// One test of one problem.
pub struct Test {
    pub name: String,
    pub function: TestFunction,
    pub is_ignored: bool,
}

impl Test {
    pub fn new(name: &str, function: impl FnOnce(&Fixture) -> Result<()> + Send + 'static) -> Self {
        Self { name: name.into(), function: Box::new(function), is_ignored: false }
    }

    /// Leaves it to `cargo test -- --ignored`.
    pub fn ignore(self) -> Self {
        Self { is_ignored: true, ..self }
    }
}

/// The programs of the selected problems. Cargo builds no binaries for another package's tests, and
/// no examples under a filter, so the suite asks for them, once.
pub struct Builds(HashMap<Source, Result<Program>>);

impl Builds {
    pub fn new(project: &Project, sources: Vec<Source>) -> Result<Self> {
        let programs = build::build_programs(project, &sources, PROFILE)?;
        Ok(Self(sources.into_iter().zip(programs).collect()))
    }
}

pub struct Fixture {
    pub grader: Grader,
    builds: Arc<OnceLock<Builds>>,
}

impl Fixture {
    pub fn new(problem: &Problem, builds: Arc<OnceLock<Builds>>) -> Result<Self> {
        Ok(Self { grader: Grader::new(problem)?, builds })
    }

    pub fn get_program(&self, source: &Source) -> Result<&Program> {
        self.builds.wait().0[source].as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    pub fn get_solution(&self) -> Result<&Program> {
        self.get_program(&self.grader.problem.get_solution())
    }

    /// Relaxed limits, since speed belongs in benchmarks. The course's solutions promise to need no
    /// more stack than Windows gives.
    pub fn get_limits(&self, source: &Source) -> Limits {
        let (header, is_solution) = (&self.grader.header, matches!(source, Source::Solution(_)));
        let limits = header.get_limits().relax();
        let stack = if is_solution && header.lesson.is_some() { MB } else { limits.stack };
        Limits { stack, ..limits }
    }

    /// A short input must not make the solution allocate much.
    pub fn run_solution(&self, input: impl AsRef<[u8]>) -> Result<Run> {
        let limits = self.get_limits(&self.grader.problem.get_solution());
        let limits =
            Limits { memory: self.grader.header.get_limits().memory.max(256 * MB), ..limits };
        let input = Data::from_bytes(input)?;
        run::run_program(self.get_solution()?, &input, &Streams::Standard, limits)
    }

    /// Illegal inputs, each with a substring of the error message that it must get.
    pub fn list_refusals(&self) -> Result<Vec<(String, String)>> {
        Ok(self
            .grader
            .get_kit()?
            .request(&["refusals"], Vec::new())?
            .into_iter()
            .tuples()
            .collect())
    }

    /// The small, easy cases, from the smallest up, each with its normalized input.
    pub fn list_small_cases(&self) -> Result<Vec<(String, Case)>> {
        let problem = &self.grader.problem;
        let mut cases = problem.find_required_cases(&problem.get_solution())?;
        // Each is run hundreds of times.
        cases.retain(|case| {
            case.answer.is_some()
                && case.class != Class::Challenge
                && !case.name.contains("slowest")
        });
        ensure!(!cases.is_empty(), "no case has an answer");
        cases.sort_by_cached_key(|case| case.input.get_size());
        cases.truncate(
            cases.partition_point(|case| case.input.get_size() <= MAX_SMALL_INPUT_SIZE).max(1),
        );
        cases.into_iter().map(|case| Ok((case.input.read_normalized()?, case))).collect()
    }

    /// The largest input of [`Self::list_small_cases`].
    pub fn get_small_input(&self) -> Result<String> {
        Ok(self.list_small_cases()?.pop().expect("there is a case").0)
    }
}
