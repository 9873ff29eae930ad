//! Inputs as people really save and type them.

use crate::fixture::Fixture;
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_core::project::Streams;

type Variation = fn(&str) -> String;

const VARIATIONS: [(&str, Variation); 10] = [
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR", |text| text.replace('\n', "\r")),
    ("tabs", |text| text.replace(' ', "\t")),
    ("extra whitespace", |text| text.replace(' ', "   ").replace('\n', " \t\n ")),
    ("empty lines", |text| format!("\n{}\n", text.replace('\n', "\n\n"))),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}")),
    ("no final newline", |text| text.trim_end().into()),
    ("a byte order mark", |text| format!("\u{feff}{text}")),
    ("a final Ctrl-Z", |text| format!("{text}\x1a")),
    ("a Ctrl-Z on the last line", |text| format!("{}\x1a", text.trim_end())),
];

pub fn each_gives_the_clean_answer(fixture: &Fixture) -> Result<()> {
    let terminator = match &fixture.grader.header.streams {
        Streams::Checked { terminator, .. } => terminator.as_ref(),
        _ => None,
    };
    for (input, case) in fixture.list_small_cases()? {
        let variants = VARIATIONS.into_iter().map(|(name, vary)| (name, vary(&input)));
        let unterminated = terminator.and_then(|line| input.strip_suffix(&format!("\n{line}\n")));
        let variants = variants.chain(unterminated.map(|text| ("no terminator", text.into())));
        for (name, text) in variants.unique_by(|(_, text)| text.clone()) {
            let run = fixture.run_solution(&text)?;
            let verdict = fixture.grader.grade_run(run, &case.input, case.answer.as_ref())?.verdict;
            ensure!(verdict.is_accepted(), "with {name}: {verdict}\n{text:?}");
        }
    }
    Ok(())
}

/// Text after the last case gets a warning or, where it could start another case, an error.
pub fn unread_text_is_reported(fixture: &Fixture) -> Result<()> {
    for (input, case) in fixture.list_small_cases()? {
        let text = format!("{input}\u{a7}\n");
        let run = fixture.run_solution(&text)?;
        let (location, stderr) =
            (format!("line {}: ", text.lines().count()), run.stderr.read_text()?);
        ensure!(stderr.contains(&location), "stderr does not name {location}{text:?}\n{stderr}");
        if run.get_status() != Some(2) {
            let verdict = fixture.grader.grade_run(run, &case.input, case.answer.as_ref())?.verdict;
            ensure!(verdict.is_accepted(), "{verdict}\n{text:?}");
        }
    }
    Ok(())
}
