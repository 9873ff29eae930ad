//! Running a failure again with overflow checks or sanitizers, to name the line at fault.

use crate::{Grader, Limits, Outcome, Profile, Source, build::Language, files, prelude::*, text};

/// What the checked build of `source` reports on the same input, unless the failed run said it too.
pub fn run_checked_build(grader: &Grader, outcome: &Outcome, source: &Source) -> Option<String> {
    let (is_worthwhile, file_name) = match source {
        // Undefined behaviour can also cause an infinite loop.
        Source::File(path) => {
            let has_checks = !Language::find(path)?.checked_flags.is_empty();
            (has_checks && outcome.verdict.get_code() != "???", files::get_name(path))
        }
        _ => (outcome.verdict.is_incorrect(), String::new()),
    };
    let find_in =
        |outcome: &Outcome| extract_finding(&outcome.run.stderr.read_text().ok()?, &file_name);
    if !is_worthwhile || find_in(outcome).is_some() {
        return None;
    }
    let program = grader.problem.build_program(source, Profile::Checked).ok()?;
    let limits = grader.header.get_limits();
    let limits = Limits { time: 2 * limits.time, ..limits.relax() };
    find_in(&grader.grade_program(&program, &outcome.input, outcome.answer.as_ref(), limits).ok()?)
}

fn extract_finding(stderr: &str, file_name: &str) -> Option<String> {
    let lines = stderr.lines().map(str::trim).collect_vec();
    let markers = ["panicked at ", ": runtime error: ", "ERROR: AddressSanitizer: ", "Assertion '"];
    let start = lines.iter().position(|line| markers.iter().any(|marker| line.contains(marker)))?;
    let (first, rest) = (lines[start], &lines[start + 1..]);
    // Rust prints the message on the next line, and AddressSanitizer the location in a backtrace.
    let second = match first.contains(markers[0]) {
        true => rest.first(),
        false if first.contains(&format!("{file_name}:")) => None,
        false => rest.iter().find(|line| line.contains(&format!("{file_name}:"))),
    };
    let first = first.split_once("ERROR: ").map_or(first, |(_, message)| message);
    let first = first.split(" on address ").next()?;
    // The location ends a frame, which may start with a long C++ signature.
    let second = second.map(|line| match line.split_whitespace().next_back() {
        Some(location) if line.starts_with('#') => format!("at {location}"),
        _ => line.to_string(),
    });
    let assertion = first.split_once("Assertion '").map(|(_, rest)| format!("assertion '{rest}"));
    let first = assertion.unwrap_or(first.into());
    Some(text::format_head([first].into_iter().chain(second).join("\n").as_bytes(), 2))
}
