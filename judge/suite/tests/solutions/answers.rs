//! One test for each program and each case that it must pass, and tests on generated inputs.

use crate::fixture::{Fixture, Test};
use anyhow::{Context, Result, ensure};
use judge_core::grade::sort_inputs;
use judge_core::report::report_failure;
use judge_core::{Case, Data, Outcome, Problem, Source};

const SEED: u64 = 1;
const ROUND_COUNT: u64 = 100;
/// These take seconds each, so they are left to `cargo test -- --ignored`. The first is 15 copies of
/// another case, and the solution always runs the second.
const SLOW_TESTS: [(&str, &str); 2] = [
    ("gem_and_prince", "challenge/fifteen_boards.in"),
    ("rotation_game", "textbook::thirteen_moves.in"),
];

pub fn list_tests(problem: &Problem) -> Vec<Test> {
    let (cases, mut tests) = match problem.find_cases() {
        Ok(cases) => (cases, Vec::new()),
        Err(error) => (Vec::new(), vec![Test::new("cases", |_| Err(error))]),
    };
    for (source, prefix) in problem.list_sources().into_iter().zip(["", "textbook::"]) {
        for case in cases.iter().filter(|case| source.must_pass(case.class)) {
            let (name, case, source) =
                (format!("{prefix}{}.in", case.name), case.clone(), source.clone());
            let test = Test::new(&name, move |fixture| case_is_accepted(fixture, &source, &case));
            tests.push(Test { is_ignored: SLOW_TESTS.contains(&(&problem.name, &name)), ..test });
        }
    }
    if problem.get_kit_path().is_file() {
        tests.push(Test::new("stress", programs_agree_on_small_inputs));
        tests.push(Test::new("large_inputs", programs_agree_on_large_inputs).ignore());
    }
    tests
}

fn case_is_accepted(fixture: &Fixture, source: &Source, case: &Case) -> Result<()> {
    let outcome = fixture.grader.grade_case(
        fixture.get_program(source)?,
        case,
        fixture.get_limits(source),
    )?;
    expect_accepted(fixture, source, &outcome, &case.name)
}

fn expect_accepted(
    fixture: &Fixture,
    source: &Source,
    outcome: &Outcome,
    label: &str,
) -> Result<()> {
    let report = || report_failure(&fixture.grader, outcome, source, label);
    ensure!(outcome.verdict.is_accepted(), "{source}: {}", report()?.text);
    Ok(())
}

/// Grades both programs on `input`. Without an `answer`, the solution gives it.
fn grade_programs(
    fixture: &Fixture,
    input: &Data,
    mut answer: Option<Data>,
    label: &str,
) -> Result<()> {
    let grader = &fixture.grader;
    for source in &grader.problem.list_sources() {
        let (program, limits) = (fixture.get_program(source)?, fixture.get_limits(source));
        let outcome = match &answer {
            Some(answer) => grader.grade_program(program, input, Some(answer), limits)?,
            None => grader.grade_reference(program, input, limits)?,
        };
        expect_accepted(fixture, source, &outcome, label)?;
        // The course's solutions warn about any deviation from the statement.
        let is_quiet = grader.header.lesson.is_none() || outcome.run.stderr.get_size() == 0;
        ensure!(is_quiet, "{source} wrote to stderr: {}", outcome.run.stderr.read_text()?);
        answer = outcome.answer;
    }
    Ok(())
}

fn programs_agree_on_small_inputs(fixture: &Fixture) -> Result<()> {
    let (name, kit) = (&fixture.grader.problem.name, fixture.grader.get_kit()?);
    let inputs = sort_inputs(kit.generate_small(SEED, ROUND_COUNT).collect::<Result<_>>()?)?;
    let grade_inputs = || {
        let mut answers = kit.run_brute_force(&inputs)?.into_iter();
        inputs.iter().try_for_each(|input| grade_programs(fixture, input, answers.next(), "stress"))
    };
    grade_inputs().with_context(|| {
        format!("on an input of `cargo judge stress {name} --seed {SEED} --rounds {ROUND_COUNT}`")
    })
}

/// `cargo judge try` takes the solution's answers to these inputs.
fn programs_agree_on_large_inputs(fixture: &Fixture) -> Result<()> {
    let kit = fixture.grader.get_kit()?;
    for name in kit.list_worst_cases()? {
        grade_programs(fixture, &kit.generate_worst_case(&name, SEED)?, None, &name)
            .context(name)?;
    }
    kit.generate_large(SEED)?
        .iter()
        .try_for_each(|input| grade_programs(fixture, input, None, "large"))
}
