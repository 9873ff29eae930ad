//! Replacing a failing input with a smaller one. An error during the search, such as a kit that
//! does not compile, leaves the failure as it is.

use super::{DEFAULT_ROUND_COUNT, Kit, Oracle, Outcome, Stress, sort_inputs};
use crate::{Data, Profile, Source, prelude::*};

/// The failure on the smallest of the kit's random inputs that has one, if that input is smaller.
pub fn shrink_failure(stress: Stress, outcome: &Outcome, seed: u64) -> Option<Outcome> {
    let generate = |kit: &Kit| kit.generate_small(seed, DEFAULT_ROUND_COUNT).collect();
    find_failure(stress, list_smaller(stress, outcome, generate)?)
}

/// The failure on a single test case of a file of several, if one fails alone. `stress.program` is
/// the build of `source`.
pub fn isolate_case(stress: Stress, source: &Source, outcome: &Outcome) -> Option<Outcome> {
    let inputs = list_smaller(stress, outcome, |kit| kit.split_input(&outcome.input))?;
    // A case may be too large for a brute force.
    let problem = &stress.grader.problem;
    let reference = problem.list_sources().into_iter().find(|other| other != source)?;
    let reference = problem.build_program(&reference, Profile::Release).ok()?;
    let oracle = Some(&Oracle::Program(reference));
    find_failure(Stress { baseline: None, oracle, ..stress }, inputs)
}

/// After a WA or an RE, the inputs from `generate` that are smaller than the failing one, if any.
fn list_smaller(
    stress: Stress,
    outcome: &Outcome,
    generate: impl FnOnce(&Kit) -> Result<Vec<Data>>,
) -> Option<Vec<Data>> {
    let kit = outcome.verdict.is_incorrect().then(|| stress.grader.get_kit())?;
    let mut inputs = kit.and_then(generate).and_then(sort_inputs).ok()?;
    inputs.retain(|input| input.get_size() < outcome.input.get_size());
    Some(inputs).filter(|inputs| !inputs.is_empty())
}

fn find_failure(stress: Stress, inputs: Vec<Data>) -> Option<Outcome> {
    let failure = stress.find_failure(inputs.into_iter().map(Ok)).ok()??;
    Some(failure.outcome).filter(|outcome| outcome.verdict.is_incorrect() && !failure.is_baseline)
}
