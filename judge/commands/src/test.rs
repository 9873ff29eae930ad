//! `cargo judge test`

use crate::{prelude::*, watch::watch_files};
use anstream::{eprintln, println};

/// Run solutions on their cases, under the limits in their headers
///
/// Each case gets a verdict, with its CPU time and peak memory: AC (accepted), WA (wrong answer),
/// TLE, MLE or OLE (over the limit on time, memory or output) or RE (runtime error).
#[derive(clap::Args)]
pub struct Args {
    /// The problems to test; abc997 stands for abc997_a, abc997_b... [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Take the cases from PATH: one input, one problem's directory, or a directory of those
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    /// Run the textbook versions, on the core cases
    #[arg(long)]
    textbook: bool,
    /// Run again whenever a program or a case is saved
    #[arg(long)]
    watch: bool,
}

pub fn run(project: &Project, args: Args) -> Result<()> {
    let mut problems = select_problems(project, &args)?;
    problems.retain(|p| !args.problems.is_empty() || p.get_source(args.textbook).is_ok());
    if args.watch {
        watch_files(&problems, None, || test_problems(project, &problems, args.textbook));
    }
    test_problems(project, &problems, args.textbook)
}

fn test_problems(project: &Project, problems: &[Problem], is_textbook: bool) -> Result<()> {
    let sources: Vec<Source> = problems.iter().map(|p| p.get_source(is_textbook)).try_collect()?;
    let programs = build::build_programs(project, &sources, Profile::Release)?;
    let (mut accepted_count, mut failed_names) = (0, Vec::new());
    for (problem, source, program) in izip!(problems, &sources, programs) {
        let results = program.and_then(|program| test_problem(problem, source, &program));
        match results.inspect_err(print_error) {
            Ok(results) if !results.contains(&false) => accepted_count += results.len(),
            _ => failed_names.push(problem.name.as_str()),
        }
    }
    ensure!(failed_names.is_empty(), "not accepted: {}", failed_names.join(", "));
    ensure!(accepted_count > 0, "no case was judged");
    println!("{}", apply_style(SUCCESS, pluralize(accepted_count, "case") + " accepted"));
    Ok(())
}

/// Returns the named problems or else all that have cases, each pointing at those of `--cases`.
fn select_problems(project: &Project, args: &Args) -> Result<Vec<Problem>> {
    let (mut problems, are_named) =
        (Problem::select(project, &args.problems)?, !args.problems.is_empty());
    let Some(path) = &args.cases else { return Ok(problems) };
    let displayed_path = path.display();
    ensure!(path.exists(), "cannot read {displayed_path}: it does not exist");
    let (all, name) = (Problem::list(project)?, files::get_name(&path.canonicalize()?));
    let has_directory = |problem: &Problem| path.join(&problem.name).is_dir();

    if all.iter().any(has_directory) && !all.iter().any(|p| p.name == name && !has_directory(p)) {
        // With named problems, other directories are expected, but a loose case is not.
        for entry in files::list_directory(path)? {
            let is_problem = all.iter().any(|problem| problem.name == files::get_name(&entry));
            if !is_problem && !is_document(&entry) && (entry.is_file() || !are_named) {
                eprintln!("warning: not run: {} is not a problem's directory", entry.display());
            }
        }
        problems.retain(|problem| are_named || has_directory(problem));
        problems.iter_mut().for_each(|problem| problem.case_path = path.join(&problem.name));
        return Ok(problems);
    }
    problems.retain(|problem| are_named || problem.name == name);
    match &mut problems[..] {
        [problem] => problem.case_path = path.into(),
        _ if cases::find_cases(path)?.is_empty() => {
            bail!("no cases: {displayed_path} has no directory named after a problem")
        }
        _ => bail!("name the problem that the cases in {displayed_path} are for"),
    }
    Ok(problems)
}

/// Prints a line for each case, and returns whether each was accepted.
fn test_problem(problem: &Problem, source: &Source, program: &Program) -> Result<Vec<bool>> {
    let grader = &Grader::new(problem)?;
    if let Err(skip_reason) = grader.ensure_gradable() {
        println!("{skip_reason}");
        return Ok(Vec::new());
    }
    let (cases, skipped): (Vec<Case>, Vec<Case>) =
        problem.find_cases()?.into_iter().partition(|case| source.must_pass(case.class));
    let stress = Stress::new(grader, program, grader.header.get_limits());
    print_heading(&problem.name, stress.limits);

    let mut results = Vec::new();
    for case in &cases {
        let print = |e: &_| println!("  {}  {}: {e:#}", apply_style(FAILURE, "???"), case.name);
        results.push(test_case(stress, source, case).inspect_err(print).unwrap_or(false));
    }
    if !skipped.is_empty() {
        let directories = skipped.iter().filter_map(|case| case.name.split_inclusive('/').next());
        let count = pluralize(skipped.len(), "case");
        println!("  skipped: {count} in {}", directories.unique().join(" and "));
    }
    Ok(results)
}

/// Grades `case`, and prints its line.
pub fn run_case(Stress { grader, program, limits, .. }: Stress, case: &Case) -> Result<Outcome> {
    let outcome = grader.grade_case(&program.with_exact_peak(), case, limits)?;
    let Outcome { verdict, run, .. } = &outcome;
    let (time, memory) = (format_time(run.cpu_time), format_memory(run.peak_memory));
    print_verdict(verdict, [&time, &memory], &case.name);
    Ok(outcome)
}

fn test_case(stress: Stress, source: &Source, case: &Case) -> Result<bool> {
    let (grader, outcome) = (stress.grader, run_case(stress, case)?);
    if outcome.verdict.is_accepted() {
        return Ok(true);
    }
    // The textbook version, which would give the answers, is fast only on the core cases.
    let is_core = case.class == Class::Core;
    let isolated = is_core.then(|| grade::isolate_case(stress, source, &outcome)).flatten();
    let report = report_failure(grader, isolated.as_ref().unwrap_or(&outcome), source, &case.name)?;
    let (heading, input_path) = match isolated {
        Some(_) => ("one of its test cases fails alone: ", &*report.input_path),
        None => ("", case.input.get_path()),
    };
    let option = if matches!(source, Source::Textbook(_)) { " --textbook" } else { "" };
    let (name, input_path) = (&grader.problem.name, quote_path(input_path));
    let command = format!("cargo judge test {name}{option} --cases={input_path}");
    println!("{}", indent(&format!("{heading}{}\nrepeat with: {command}", report.text)));
    Ok(false)
}
