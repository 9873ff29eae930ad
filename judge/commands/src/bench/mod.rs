//! `cargo judge bench`
//!
//! `results` aggregates the timings, and `report` and `chart` display them.

mod chart;
mod report;
mod results;
#[cfg(test)]
mod tests;

use crate::prelude::*;
use anstream::{eprintln, println};
use indicatif::ProgressBar;
use results::{ProblemResults, Results, Row, has_time};
use std::env::consts::EXE_EXTENSION;

/// Opens each file that this command writes. Only such a file is overwritten.
const MARKER: &str = "<!-- Written by cargo judge bench. -->";

/// Time solutions on their full-size inputs, their challenges and their unsolved inputs
///
/// Shows the best whole-process time and the peak memory over repeated runs. It fails if a
/// solution fails, exceeds its header's limits or disagrees with its baseline. A baseline's timeout
/// counts as a lower bound. A baseline that crashes is shown, and excluded from the mean.
#[derive(clap::Args)]
pub struct Args {
    /// The problems to time [default: all that have worst cases]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Also time the programs in DIR that are named after the problems, and check their answers
    #[arg(long, value_name = "DIR")]
    against: Option<PathBuf>,
    /// Also time the textbook versions; with --against, time them instead of the solutions
    #[arg(long)]
    textbook: bool,
    /// What the Markdown and the chart call those programs [default: the name of DIR]
    #[arg(long, value_name = "TEXT", requires = "against")]
    label: Option<String>,
    /// Stop a program after this much CPU time
    #[arg(long, value_name = "SECONDS", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
    /// Another seed gives other inputs of the same shapes
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Write the tables to FILE
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    /// Write a chart to FILE
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(project: &Project, args: Args) -> Result<()> {
    let problems = Problem::select(project, &args.problems)?;
    let baseline_name = get_baseline_name(&problems, &args)?;
    args.markdown.iter().chain(&args.svg).try_for_each(|path| check_destination(path))?;
    let headings = report::get_headings(baseline_name.is_some());
    println!("{}", apply_style(BOLD, report::format_line(headings, "Input")));
    let progress_bar = create_progress_bar(problems.len() as u64);
    let (mut results, mut failures) = (Results { problems: Vec::new(), baseline_name }, Vec::new());
    for problem in progress_bar.wrap_iter(problems.iter()) {
        progress_bar.set_message(problem.name.clone());
        match time_problem(problem, &args, &progress_bar, &mut failures) {
            Ok(rows) if rows.is_empty() => {}
            Ok(rows) => results.problems.push(ProblemResults { name: problem.name.clone(), rows }),
            Err(error) => {
                progress_bar.suspend(|| print_error(&error));
                failures.push(problem.name.clone());
            }
        }
    }
    drop(progress_bar);

    if !results.problems.is_empty() {
        if results.baseline_name.is_some() {
            println!("\n{}", report::format_summary(&results));
        }
        if let Some(path) = &args.markdown {
            fs_err::write(path, format!("{MARKER}\n{}", report::format_markdown(&results)))?;
        }
        if let Some(path) = &args.svg {
            fs_err::write(path, format!("{MARKER}\n{}", chart::draw_chart(&results)))?;
        }
    }
    ensure!(failures.is_empty(), "failed: {}", failures.join(", "));
    ensure!(!results.problems.is_empty(), "there are no worst cases to time");
    Ok(())
}

fn find_baseline(problem: &Problem, args: &Args) -> Option<Source> {
    let Some(directory) = &args.against else {
        return problem.get_textbook().ok().filter(|_| args.textbook);
    };
    let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
    let extensions = [&EXE_EXTENSION].into_iter().chain(extensions);
    let mut paths = extensions.map(|suffix| directory.join(&problem.name).with_extension(suffix));
    paths.find(|path| path.is_file()).map(Source::File)
}

fn get_baseline_name(problems: &[Problem], args: &Args) -> Result<Option<String>> {
    let has_baselines = problems.iter().any(|problem| find_baseline(problem, args).is_some());
    let Some(directory) = &args.against else {
        ensure!(has_baselines || !args.textbook, "found no textbook versions in examples/");
        return Ok(args.textbook.then(|| "textbook versions".into()));
    };
    let displayed_path = directory.display();
    ensure!(has_baselines, "found no programs in {displayed_path}: name each after its problem");
    Ok(Some(args.label.clone().unwrap_or(files::get_name(&directory.canonicalize()?))))
}

/// Prints each row as it is measured, and returns those that count toward the total. The label of
/// each row that fails the command is added to `failures`.
fn time_problem(
    problem: &Problem,
    args: &Args,
    progress_bar: &ProgressBar,
    failures: &mut Vec<String>,
) -> Result<Vec<Row>> {
    let (grader, is_textbook) = (&Grader::new(problem)?, args.textbook && args.against.is_some());
    let (kit, mut cases) = (grader.get_kit()?, problem.find_cases().unwrap_or_default());
    cases.retain(|case| !is_textbook && matches!(case.class, Class::Challenge | Class::Unsolved));
    let names = kit.list_worst_cases()?;
    if names.is_empty() && cases.is_empty() {
        let reason = problem.describe_missing_part("worst cases");
        ensure!(args.problems.is_empty(), "{reason}");
        progress_bar.suspend(|| eprintln!("skipped: {reason}"));
        return Ok(Vec::new());
    }
    grader.ensure_gradable()?;
    let build = |source| problem.build_program(&source, Profile::Release);
    let ours = build(problem.get_source(is_textbook)?)?;
    let baseline = find_baseline(problem, args).map(build);
    let header_limits = grader.header.get_limits();
    let limits = Limits { time: Duration::from_secs(args.timeout), ..header_limits.relax() };

    let worst_cases = names.into_iter().map(|name| -> Result<Case> {
        let input = kit.generate_worst_case(&name, args.seed)?;
        Ok(Case { name, class: Class::Core, input, answer: None })
    });
    let mut rows = Vec::new();
    for case in worst_cases.chain(cases.into_iter().map(Ok)) {
        let Case { name, class, input, answer } = case?;
        let baseline = baseline.as_ref().filter(|_| class != Class::Unsolved);
        let programs = [&ours].into_iter().chain(baseline.into_iter().flatten()).collect_vec();
        let measure =
            |limits| grade::time_programs(grader, &programs, &input, answer.as_ref(), limits);
        let mut timings = measure(limits)?;
        // A short timeout must not fail a solution that is within its header's limit.
        let is_short = limits.time < header_limits.time && class != Class::Unsolved;
        if is_short && timings[0].verdict.is_timeout() {
            timings = measure(Limits { time: header_limits.time, ..limits })?;
        }
        timings.extend(baseline.and_then(|result| result.as_ref().err()).map(Timing::from_error));
        let (ours, baseline) = (timings.remove(0), timings.pop());
        let row = Row { name, is_challenge: class == Class::Challenge, ours, baseline };
        let label = format!("{} {}", problem.name, row.name);
        let cells = report::format_cells(&row, args.textbook || args.against.is_some());
        progress_bar.suspend(|| println!("{}", report::format_line(&cells, &label)));
        let is_exempt = class == Class::Unsolved && !row.ours.verdict.is_incorrect();
        if !is_exempt && let Some((message, is_fatal)) = describe_failure(&row, header_limits) {
            progress_bar.suspend(|| println!("{}", apply_style(FAILURE, indent(&message))));
            failures.extend(is_fatal.then_some(label));
        }
        if class != Class::Unsolved {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// The error message for a row in which a program failed, and whether it fails the command.
fn describe_failure(Row { ours, baseline, .. }: &Row, limits: Limits) -> Option<(String, bool)> {
    if !ours.verdict.is_accepted() {
        return Some((format!("ours: {}", ours.verdict), true));
    }
    if ours.cpu_time > limits.time || ours.memory > limits.memory {
        return Some((format!("ours: over the header's limits of {limits}"), true));
    }
    let Timing { verdict, .. } = baseline.as_ref().filter(|timing| !has_time(timing))?;
    // On a wrong answer, ours may be the one that is wrong.
    Some((format!("baseline: {verdict}"), matches!(verdict, Verdict::WrongAnswer(_))))
}

/// Fails before the long run if `path` could not be written, or was not written by this command.
fn check_destination(path: &Path) -> Result<()> {
    let displayed_path = path.display();
    ensure!(path.with_file_name(".").is_dir(), "the directory of {displayed_path} does not exist");
    let is_replaceable = !path.exists() || files::read_text(path)?.starts_with(MARKER);
    ensure!(is_replaceable, "{displayed_path} exists, and was not written by `cargo judge bench`");
    Ok(())
}
