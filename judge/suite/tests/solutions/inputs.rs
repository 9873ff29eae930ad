//! What CI requires of every problem in the repository. A user's own problem needs none of it.

use crate::fixture::Fixture;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use judge_core::grade::{DEFAULT_ROUND_COUNT, Kit};
use judge_core::project::Streams;
use judge_core::{Case, Class, Data};

/// The default seed of `cargo judge try`.
const SEED: u64 = 1;
const MAX_SIZE_RATIO: u64 = 8;

pub fn problem_has_every_part(fixture: &Fixture) -> Result<()> {
    let (header, problem) = (&fixture.grader.header, &fixture.grader.problem);
    let kit = fixture.grader.get_kit()?;
    for (part, is_present) in [
        ("title", header.title.is_some()),
        ("Technique", header.technique.is_some()),
        ("Lesson", header.lesson.is_some()),
        ("Source", header.source.is_some()),
        ("Submit", header.submit.is_some()),
        ("Limits", header.limits.is_some()),
        ("I/O: checked", matches!(header.streams, Streams::Checked { .. })),
        ("statement", !header.statement.is_empty()),
        ("## Sample", !header.sample_explanation.is_empty()),
        ("list of three hints", header.hints.len() == 3),
        ("textbook version", problem.get_textbook().is_ok()),
        ("sample", problem.find_cases()?.iter().any(Case::is_sample)),
        ("generator", kit.has_part("generate")),
        ("large generator", kit.has_part("generate_large")),
        ("validator", kit.has_part("validate")),
        ("worst case", !kit.list_worst_cases()?.is_empty()),
    ] {
        ensure!(is_present, "{} has no {part}", problem.name);
    }
    let has_spoiler = header.statement.contains("textbook version");
    ensure!(!has_spoiler, "the method belongs below `## Solution`");
    Ok(())
}

/// Every input that `cargo judge try` generates, with its name.
fn generate_inputs(kit: &Kit) -> Result<Vec<(String, Data)>> {
    let mut inputs = Vec::new();
    for (input, round) in kit.generate_small(SEED, DEFAULT_ROUND_COUNT).zip(1..) {
        inputs.push((format!("round {round} of generate"), input?));
    }
    for (input, round) in kit.generate_large(SEED)?.into_iter().zip(1..) {
        inputs.push((format!("round {round} of generate_large"), input));
    }
    for name in kit.list_worst_cases()? {
        inputs.push((format!("the worst case {name}"), kit.generate_worst_case(&name, SEED)?));
    }
    Ok(inputs)
}

pub fn counted_inputs_are_legal(fixture: &Fixture) -> Result<()> {
    let kit = fixture.grader.get_kit()?;
    let cases = fixture.grader.problem.find_cases()?.into_iter();
    let mut inputs = generate_inputs(kit)?;
    inputs.extend(
        cases.filter(|case| case.class != Class::Extra).map(|case| (case.name, case.input)),
    );
    let texts: Vec<_> = inputs.iter().map(|(_, input)| input.read_text()).try_collect()?;
    let violations = kit.validate(&texts)?;
    for ((name, _), violation) in inputs.iter().zip(violations) {
        if let Some(violation) = violation {
            bail!("{name} is illegal: {violation}");
        }
    }

    // What the solution rejects is outside the statement, so a validator must reject it too.
    let refusals = fixture.list_refusals()?;
    let texts = refusals.iter().map(|(input, _)| input.trim_end().to_owned() + "\n").collect_vec();
    let violations = kit.validate(&texts)?;
    for ((input, _), violation) in refusals.iter().zip(violations) {
        ensure!(violation.is_some(), "the validator accepts the illegal input {input:?}");
    }
    Ok(())
}

pub fn random_inputs_cover_every_scale(fixture: &Fixture) -> Result<()> {
    let inputs = generate_inputs(fixture.grader.get_kit()?)?;
    let mut sizes: Vec<u64> = inputs.iter().map(|(_, input)| input.get_size()).collect();
    sizes.sort();
    for &[smaller, larger] in sizes.array_windows() {
        ensure!(
            larger <= MAX_SIZE_RATIO * smaller,
            "no input has between {smaller} and {larger} bytes"
        );
    }
    Ok(())
}
