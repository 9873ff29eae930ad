//! `cargo judge new`
//!
//! `draft` writes a problem's files. `listener` receives the browser's request, `companion` parses
//! it, and `naming` names the problem.

mod companion;
mod draft;
mod listener;
mod naming;
#[cfg(test)]
mod tests;

use crate::prelude::*;
use anstream::{eprintln, println};
use companion::Task;
use draft::validate_new_name;
use judge_core::files::display_path;

/// The extension may misread a unit, and send 2 MB for 2 GB.
const PLAUSIBLE_MEGABYTES: RangeInclusive<u64> = 9..=16_384;
const PLAUSIBLE_MILLISECONDS: RangeInclusive<u128> = 100..=600_000;

/// Start a problem: a solution from the template, and its directory of cases
///
/// The template is template.rs in the project's root, if you have put one there.
#[derive(clap::Args)]
pub struct Args {
    /// The name of the solution and its binary, such as my_sum [default with --listen: derived
    /// from the contest or the title]
    #[arg(required_unless_present = "listen")]
    name: Option<String>,
    /// Take the title, link, limits and samples from the Competitive Companion browser extension
    #[arg(long)]
    listen: bool,
    /// The port to listen on
    #[arg(long, requires = "listen", default_value_t = companion::PORT)]
    port: u16,
    /// Also start a kit, or only that if the problem exists
    #[arg(long)]
    kit: bool,
}

pub fn run(project: &Project, args: Args) -> Result<()> {
    let Some(name) = args.name.as_deref().filter(|_| !args.listen) else {
        return import_batch(project, &args);
    };
    if args.kit && Problem::list(project)?.iter().any(|other| other.name == name) {
        return add_kit(&Problem::new(project, name));
    }
    create_problem(&validate_new_name(project, name)?, &Task::from_name(name), args.kit)
}

/// Imports what one click sends: a problem, or all of a contest's.
fn import_batch(project: &Project, args: &Args) -> Result<()> {
    let named = args.name.as_ref().map(|name| validate_new_name(project, name)).transpose()?;
    let existing = Problem::list(project)?;
    let connections = listener::accept_connections(args.port)?;
    let (mut received_count, mut batch_size, mut failed_count) = (0, 1, 0);
    while received_count < batch_size {
        let task = listener::receive_task(&connections)?;
        (received_count, batch_size) = (received_count + 1, task.get_batch_size());
        ensure!(named.is_none() || batch_size <= 1, "a contest has several problems: give no NAME");
        let duplicate = existing.iter().find(|problem| task.is_duplicate_of(problem));
        if let (None, Some(duplicate)) = (&named, duplicate) {
            println!("already here: {}", display_path(&duplicate.get_solution_path()));
            continue;
        }
        let names = naming::list_names(&task.title, &task.url);
        let unused = names.filter_map(|name| validate_new_name(project, &name).ok());
        let problem = named.iter().cloned().chain(unused).next().expect("the names are unbounded");
        let result = create_problem(&problem, &task, args.kit);
        failed_count += usize::from(result.inspect_err(print_error).is_err());
    }
    ensure!(failed_count == 0, "{} not added", pluralize(failed_count, "problem"));
    Ok(())
}

fn create_problem(problem: &Problem, task: &Task, with_kit: bool) -> Result<()> {
    draft::create_files(problem, task)?;
    let solution = display_path(&problem.get_solution_path());
    let cases = display_path(&problem.case_path);
    println!("created {solution}");
    match task.samples.len() {
        0 => println!("created {cases}: paste a sample into its sample.in and sample.out"),
        count => println!("created {cases}, with {}", pluralize(count, "sample")),
    }
    let header = problem.read_header()?;
    let limits = header.get_limits();
    if !PLAUSIBLE_MEGABYTES.contains(&(limits.memory / MB))
        || !PLAUSIBLE_MILLISECONDS.contains(&limits.time.as_millis())
    {
        let remedy = format!("correct `Limits` at the top of {solution}");
        eprintln!("warning: the limits {limits} are implausible: {remedy}");
    }
    match header.get_skip_reason() {
        Some(reason) => println!("it cannot be judged yet, because {reason}"),
        None => println!("try it with: cargo judge test {}", problem.name),
    }
    if with_kit { add_kit(problem) } else { Ok(()) }
}

fn add_kit(problem: &Problem) -> Result<()> {
    draft::create_kit(problem)?;
    println!("created {}", display_path(&problem.get_kit_path()));
    println!("fill it in, then run: cargo judge stress {}", problem.name);
    Ok(())
}
