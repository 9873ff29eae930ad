//! Describing a failure well enough to debug it from.

mod diagnosis;

use crate::text::{self, Position};
use crate::{Data, Grader, Outcome, Source, Verdict, build, files, prelude::*};

const DISPLAYED_LINES: usize = 12;
/// The output of a killed program says little, and its input is often huge.
const DISPLAYED_LINES_AFTER_KILL: usize = 3;

pub struct Report {
    pub text: String,
    /// The saved copy of the input, with the answer beside it.
    pub input_path: PathBuf,
}

/// The verdict, and excerpts of the input, both outputs and stderr.
pub fn summarize_outcome(grader: &Grader, outcome: &Outcome) -> Result<String> {
    let Outcome { verdict, input, answer, run } = outcome;
    let was_killed = matches!(verdict.get_code(), "TLE" | "MLE" | "OLE");
    let line_count = if was_killed { DISPLAYED_LINES_AFTER_KILL } else { DISPLAYED_LINES };
    let [answer_focus, output_focus] = match verdict {
        Verdict::WrongAnswer(mismatch) => mismatch.positions,
        _ => [Position::default(); 2],
    };
    let format_excerpt = |data: &Data, focus| {
        data.open().map(|mut file| text::format_excerpt(&mut file, focus, line_count))
    };
    let format_tail =
        |data: &Data| data.open().map(|file| text::format_tail(file, DISPLAYED_LINES));

    let mut sections = vec![("input", format_excerpt(input, Position::default())?)];
    if let Some(answer) = answer {
        sections.push(("expected", format_excerpt(answer, answer_focus)?));
    }
    sections.push(match grader.is_interactive() {
        true => ("transcript (> program, < interactor)", format_tail(&run.output)?),
        false => ("printed", format_excerpt(&run.output, output_focus)?),
    });
    if run.stderr.get_size() > 0 {
        sections.push(("stderr", format_tail(&run.stderr)?));
    }
    let sections = sections.into_iter().map(|(name, excerpt)| match excerpt.is_empty() {
        true => format!("\n{name}: nothing"),
        false => format!("\n{name}:\n{}", text::indent(&excerpt)),
    });
    Ok([verdict.to_string()].into_iter().chain(sections).collect())
}

/// The summary of a failure of `source`, with the finding of a checked build. The whole of it is
/// saved as a case under target/, in a directory whose name starts with `label`.
pub fn report_failure(
    grader: &Grader,
    outcome: &Outcome,
    source: &Source,
    label: &str,
) -> Result<Report> {
    // Failures that are reported in parallel differ in one of these.
    let hash = build::compute_hash((source, label, outcome.input.compute_hash()?));
    let label = text::truncate(label, 60).replace(|c: char| !c.is_alphanumeric(), "_");
    let failures = grader.problem.project.get_output_directory().join("failures");
    let name = format!("{label}_{:08x}", hash as u32);
    let directory = failures.join(&grader.problem.name).join(name);
    fs_err::create_dir_all(&directory)?;
    let output_name = if grader.is_interactive() { "transcript.txt" } else { "printed.txt" };
    for (name, data) in [
        ("case.in", Some(&outcome.input)),
        ("case.ans", outcome.answer.as_ref()),
        (output_name, Some(&outcome.run.output)),
        ("stderr.txt", Some(&outcome.run.stderr)),
    ] {
        // `data` may be the file at `path` itself, when a saved failure is repeated.
        let (reader, path) = (data.map(Data::open).transpose()?, directory.join(name));
        let _ = fs_err::remove_file(&path);
        if let Some(mut reader) = reader {
            io::copy(&mut reader, &mut fs_err::File::create(path)?)?;
        }
    }

    let mut text = summarize_outcome(grader, outcome)?;
    if let Some(finding) = diagnosis::run_checked_build(grader, outcome, source) {
        text += &format!("\nwith run-time checks on:\n{}", text::indent(&finding));
    }
    text += &format!("\nall of it is in {}", files::display_path(&directory));
    Ok(Report { text, input_path: directory.join("case.in") })
}
