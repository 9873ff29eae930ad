//! Illegal inputs.

use crate::fixture::Fixture;
use anyhow::{Result, ensure};
use judge_core::{Run, text};
use kits::{IndexedRandom, Random, RngExt, SeedableRng};
use std::collections::HashSet;

const ROUND_COUNT: u64 = 150;

const FUZZ_DICTIONARY: [&[u8]; 12] = [
    b"0",
    b"1",
    b"-1",
    b"4000",
    b"1000000",
    b"4294967295",
    b"18446744073709551615",
    b"99999999999999999999999999",
    b"1.5",
    b"x",
    b"\xff\xfe",
    b"\0",
];

/// `DAMAGE_ROUNDS` in the environment overrides [`ROUND_COUNT`].
pub fn mutated_input_is_answered_or_rejected(fixture: &Fixture) -> Result<()> {
    let round_count =
        std::env::var("DAMAGE_ROUNDS").map_or(Ok(ROUND_COUNT), |count| count.parse())?;
    let cases = fixture.list_small_cases()?;
    let mut tested_inputs = HashSet::new();
    for round in 0..round_count {
        let random = &mut Random::seed_from_u64(round);
        let mut input = cases.choose(random).unwrap().0.clone().into_bytes();
        for _ in 0..=round % 3 / 2 {
            input = mutate_input(random, &input);
        }
        if !tested_inputs.insert(input.clone()) {
            continue;
        }
        let run = fixture.run_solution(&input)?;
        let stderr = run.stderr.read_text()?;
        let is_answered = run.get_status() == Some(0)
            && stderr.lines().all(|line| line.starts_with("warning: line "));
        ensure!(
            is_answered || is_rejection(&run, &stderr),
            "neither answered nor rejected: {}",
            describe_run(&input, &run, &stderr)
        );
    }
    Ok(())
}

fn mutate_input(random: &mut Random, input: &[u8]) -> Vec<u8> {
    let tokens: Vec<&[u8]> = input.split_inclusive(u8::is_ascii_whitespace).collect();
    let Some(&other_token) = tokens.choose(random) else { return Vec::new() };
    let token_index = random.random_range(0..tokens.len());
    let mut token = tokens[token_index].to_vec();
    let byte_index = random.random_range(0..token.len());
    match random.random_range(0..8) {
        0 => return input[..random.random_range(0..input.len())].into(),
        1 => token.clear(),
        2 => token.extend_from_within(..),
        3 => token[byte_index] = random.random(),
        4 => token[byte_index] = *input.choose(random).unwrap(),
        5 => token = other_token.into(),
        _ => token = [FUZZ_DICTIONARY.choose(random).unwrap(), &b" "[..]].concat(),
    }
    [tokens[..token_index].concat(), token, tokens[token_index + 1..].concat()].concat()
}

/// The kit's refusals, and one that holds for every problem: a file saved as UTF-16.
pub fn illegal_input_is_rejected_with_its_cause(fixture: &Fixture) -> Result<()> {
    let legal_input = format!("\u{feff}{}", fixture.get_small_input()?);
    let utf16_input = legal_input.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let refusals = fixture.list_refusals()?.into_iter();
    let refusals = refusals.map(|(input, cause)| (input.into_bytes(), cause));
    for (input, cause) in refusals.chain([(utf16_input, "not UTF-8".into())]) {
        let run = fixture.run_solution(&input)?;
        let stderr = run.stderr.read_text()?;
        ensure!(
            is_rejection(&run, &stderr) && stderr.contains(&cause),
            "expected an error with `{cause}`: {}",
            describe_run(&input, &run, &stderr)
        );
    }
    Ok(())
}

fn describe_run(input: &[u8], run: &Run, stderr: &str) -> String {
    format!(
        "\"{}\" gave {:?}\n{}\nRead each number `with Int(...)` and `refuse` what is illegal, or \
         remove `I/O: checked` from the header.",
        input.escape_ascii(),
        run.termination,
        text::format_tail(stderr.as_bytes(), 5)
    )
}

fn is_rejection(run: &Run, stderr: &str) -> bool {
    run.get_status() == Some(2) && stderr.lines().count() == 1 && stderr.starts_with("error: line ")
}
