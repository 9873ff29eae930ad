//! Grading runs by one problem's rules.

use super::{Kit, Outcome, Verdict, testlib};
use crate::text::{self, Comparison, Mismatch};
use crate::{Case, Data, Header, Limits, Problem, Profile, Program, Run, Source, prelude::*};
use crate::{files, run};

const DISPLAYED_MESSAGE_LINES: usize = 8;
const NO_ANSWER: &str = "the input has no .out or .ans";
/// `Compare` values that may explain a wrong answer, and the difference that each allows.
const SUGGESTIONS: [(&str, &str); 4] = [
    ("ignore case", "letter case"),
    ("tokens", "whitespace"),
    ("tolerance 1e-6", "rounding"),
    ("tolerance 1e-4", "rounding"),
];

/// A problem, and the programs that grade it. Each is built when it is first needed.
pub struct Grader {
    pub problem: Problem,
    pub header: Header,
    /// Whether the kit's source mentions a checker.
    may_have_checker: bool,
    kit: OnceLock<Result<Kit>>,
    checker: OnceLock<Result<Program>>,
    interactor: OnceLock<Result<Program>>,
}

impl Grader {
    pub fn new(problem: &Problem) -> Result<Self> {
        let kit_code = files::read_text(&problem.get_kit_path());
        Ok(Self {
            problem: problem.clone(),
            header: problem.read_header()?,
            may_have_checker: kit_code.is_ok_and(|code| code.contains("checker")),
            kit: OnceLock::new(),
            checker: OnceLock::new(),
            interactor: OnceLock::new(),
        })
    }

    /// Fails, with the remedy, for a problem whose header does not say how to grade it.
    pub fn ensure_gradable(&self) -> Result<()> {
        let Some(reason) = self.header.get_skip_reason() else { return Ok(()) };
        bail!("{} is not judged, because {reason}", self.problem.name)
    }

    pub fn is_interactive(&self) -> bool {
        self.header.interactor.is_some()
    }

    pub fn get_kit(&self) -> Result<&Kit> {
        get_cached(&self.kit, || Kit::build(&self.problem))
    }

    fn build_helper(&self, path: &Path) -> Result<Program> {
        let source = Source::File(self.problem.project.root.join(path));
        self.problem.build_program(&source, Profile::Release)
    }

    pub fn grade_case(&self, program: &Program, case: &Case, limits: Limits) -> Result<Outcome> {
        let Case { input, answer, .. } = case;
        let mut outcome = self.grade_program(program, input, answer.as_ref(), limits)?;
        let is_blank =
            |d: &Data| d.get_size() < 16 && d.read_normalized().is_ok_and(|s| s.is_empty());
        if case.is_sample() && is_blank(input) && answer.iter().all(is_blank) {
            let path = files::display_path(input.get_path());
            let reason = format!("the sample is empty: fill in {path} and its answer file");
            outcome.verdict = Verdict::Unjudged(reason);
        }
        Ok(outcome)
    }

    /// Runs `program` on `input`, to which `answer` is a correct answer.
    pub fn grade_program(
        &self,
        program: &Program,
        input: &Data,
        answer: Option<&Data>,
        limits: Limits,
    ) -> Result<Outcome> {
        let Some(path) = &self.header.interactor else {
            let run = run::run_program(program, input, &self.header.streams, limits)?;
            return self.grade_run(run, input, answer);
        };
        let interactor = get_cached(&self.interactor, || self.build_helper(path))?;
        let (run, peer) = run::run_interaction(program, interactor, input, answer, limits)?;
        let rejection = peer.as_ref().map(|run| testlib::read_rejection(run, "interactor", ""));
        let verdict = match (rejection.transpose()?.flatten(), peer, &self.header.comparison) {
            (None, ..) if run.get_status() != Some(0) => Verdict::Failed(run.termination.clone()),
            (None, Some(Run { output, .. }), Comparison::Checker(_)) => {
                self.grade_output(input, answer.unwrap_or(&output), &output)?
            }
            (rejection, ..) => create_verdict(rejection),
        };
        Ok(Outcome { verdict, input: input.clone(), answer: answer.cloned(), run })
    }

    /// Runs a program whose output is to serve as the answer. Any checker still sees that output.
    /// The outcome's answer is `None` if the program failed, or if the problem is interactive.
    pub fn grade_reference(
        &self,
        program: &Program,
        input: &Data,
        limits: Limits,
    ) -> Result<Outcome> {
        let outcome = self.grade_program(program, input, None, limits)?;
        if !matches!(outcome.verdict, Verdict::Unjudged(_)) {
            return Ok(outcome);
        }
        let output = outcome.run.output.clone();
        let outcome = self.grade_run(outcome.run, input, Some(&output))?;
        Ok(Outcome { answer: outcome.verdict.is_accepted().then_some(output), ..outcome })
    }

    /// Grades a finished run, which was not interactive.
    pub fn grade_run(&self, run: Run, input: &Data, answer: Option<&Data>) -> Result<Outcome> {
        let verdict = match (run.get_status(), answer) {
            (Some(0), Some(answer)) => self.grade_output(input, answer, &run.output)?,
            (Some(0), None) => Verdict::Unjudged(NO_ANSWER.into()),
            _ => Verdict::Failed(run.termination.clone()),
        };
        Ok(Outcome { verdict, input: input.clone(), answer: answer.cloned(), run })
    }

    fn grade_output(&self, input: &Data, answer: &Data, output: &Data) -> Result<Verdict> {
        let comparison = &self.header.comparison;
        if let Comparison::Checker(path) = comparison {
            let checker = get_cached(&self.checker, || self.build_helper(path))?;
            return Ok(create_verdict(testlib::run_checker(checker, [input, output, answer])?));
        }
        // NaN is the one token that differs from itself, and only under a tolerance.
        let is_equal =
            !matches!(comparison, Comparison::Tolerance(_)) && answer.is_identical(output)?;
        let find_mismatch = |comparison: &Comparison| -> Result<Option<Mismatch>> {
            Ok(text::find_mismatch(comparison, &mut answer.open()?, &mut output.open()?)?)
        };
        let mismatch = if is_equal { None } else { find_mismatch(comparison)? };
        // Building the kit takes seconds, which a correct output need not wait for in vain. A kit
        // that does not compile prevents a verdict only if it may have a checker.
        let is_kit_needed = self.may_have_checker || mismatch.is_some() && self.get_kit().is_ok();
        if is_kit_needed && self.get_kit()?.has_part("checker") {
            return Ok(create_verdict(self.get_kit()?.run_checker([input, answer, output])?));
        }
        let Some(mut mismatch) = mismatch else { return Ok(Verdict::Accepted) };
        for (value, difference) in SUGGESTIONS {
            if find_mismatch(&value.parse()?)?.is_none() {
                mismatch.message += &format!("\nonly {difference} differs");
                // The course's problems are known to allow no such difference.
                if self.header.lesson.is_none() {
                    mismatch.message += "; if the judge allows that, add to the header: ";
                    mismatch.message += &format!("//! - Compare: {value}");
                }
                break;
            }
        }
        Ok(Verdict::WrongAnswer(mismatch))
    }
}

/// The verdict of a checker or an interactor that gave the message `rejection`.
fn create_verdict(rejection: Option<String>) -> Verdict {
    rejection.map_or(Verdict::Accepted, |message| {
        let message = text::format_head(message.as_bytes(), DISPLAYED_MESSAGE_LINES);
        Verdict::WrongAnswer(Mismatch { message, ..Mismatch::default() })
    })
}

fn get_cached<T>(cell: &OnceLock<Result<T>>, create: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(create).as_ref().map_err(|error| anyhow!("{error:#}"))
}
