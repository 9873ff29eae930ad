//! `cargo course mistakes`
//!
//! The patch of a `CASE.mistake` turns the textbook version into a mutant, which must fail on CASE.

use crate::patch::Patch;
use judge_core::{Case, Class, Grader, Limits, Problem, Profile, Project, Verdict};
use judge_core::{prelude::*, text::pluralize};

/// A timeout must be this many times the textbook version's time, so that load cannot explain it.
const TIMEOUT_FACTOR: u32 = 100;

pub fn prove_mistakes(project: &Project, names: &[String]) -> Result<()> {
    let (mut count, mut unproved_count) = (0, 0);
    for problem in Problem::select(project, names)? {
        let grader = Grader::new(&problem)?;
        for case in problem.find_cases().unwrap_or_default() {
            let Some(mistake) = case.read_mistake() else { continue };
            let result = kill_mutant(&grader, &case, &mistake.patch);
            (count, unproved_count) = (count + 1, unproved_count + usize::from(result.is_err()));
            match result {
                Ok(verdict) => println!("{:<4}{}/{}", verdict.get_code(), problem.name, case.name),
                Err(error) => println!("not proved: {}/{}: {error:#}", problem.name, case.name),
            }
        }
    }
    ensure!(unproved_count == 0, "{} not proved", pluralize(unproved_count, "mistake"));
    println!("{} proved; the mutants are in target/course", pluralize(count, "mistake"));
    Ok(())
}

/// Returns the verdict with which the mutant that `patch` makes fails on `case`.
fn kill_mutant(grader: &Grader, case: &Case, patch: &str) -> Result<Verdict> {
    ensure!(case.class == Class::Core && case.answer.is_some(), "it needs a core case");
    let (problem, limits) = (&grader.problem, grader.header.get_limits());
    let mutant = patch.parse::<Patch>()?.build_program(problem, &case.name)?;

    let original = problem.build_program(&problem.get_textbook()?, Profile::Release);
    let control = grader.grade_case(&original?, case, limits.relax())?;
    ensure!(control.verdict.is_accepted(), "the textbook version fails too: {}", control.verdict);

    let limits = Limits { time: limits.time.max(TIMEOUT_FACTOR * control.run.cpu_time), ..limits };
    let verdict = grader.grade_case(&mutant, case, limits)?.verdict;
    ensure!(!verdict.is_accepted(), "the mutant is accepted");
    Ok(verdict)
}
