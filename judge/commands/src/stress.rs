//! `cargo judge stress`

use crate::prelude::*;
use anstream::println;
use itertools::Either;
use std::hash::{BuildHasher, RandomState};

/// Search for a small input that a solution fails
///
/// Runs the solution, with overflow checks, on random inputs. The answers come from the kit's brute
/// force, or else from the textbook version. The first wrong answer, crash or timeout is shown, and
/// saved as a new case.
#[derive(clap::Args)]
pub struct Args {
    /// The problem to stress
    problem: String,
    /// The number of inputs
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
    /// The same seed and number of rounds give the same inputs [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Take the inputs from this program, which gets a seed as its argument [default: the kit]
    #[arg(long, value_name = "PROGRAM")]
    generator: Option<PathBuf>,
    /// Compare with this program; a brute force or textbook version decides when they disagree
    #[arg(long, value_name = "PROGRAM")]
    against: Option<PathBuf>,
    /// Stress the textbook version
    #[arg(long)]
    textbook: bool,
}

pub fn run(project: &Project, args: Args) -> Result<()> {
    let problem = Problem::find(project, &args.problem)?;
    let (grader, source) = (&Grader::new(&problem)?, &problem.get_source(args.textbook)?);
    grader.ensure_gradable()?;
    let build_file =
        |path: &PathBuf| problem.build_program(&Source::File(path.clone()), Profile::Release);
    let describe_missing = |part| problem.describe_missing_part(part);
    let generator = args.generator.as_ref().map(build_file).transpose()?;
    let can_generate = generator.is_some() || grader.get_kit()?.has_part("generate");
    ensure!(can_generate, "{}, or give --generator PROGRAM", describe_missing("generator"));
    let baseline = args.against.as_ref().map(build_file).transpose()?;
    let oracle = Oracle::find(grader, source, Profile::Checked)?;
    let can_grade = baseline.is_some() || oracle.is_some() || grader.is_interactive();
    ensure!(can_grade, "{}, or give --against PROGRAM", describe_missing("brute force"));
    let program = &problem.build_program(source, Profile::Checked)?;
    let (baseline, oracle) = (baseline.as_ref(), oracle.as_ref());
    let stress = Stress { grader, program, baseline, oracle, limits: grader.header.get_limits() };

    // A generator may read its seed into 32 bits.
    let seed = args.seed.unwrap_or(RandomState::new().hash_one(()) % 1_000_000_000);
    let progress_bar = create_progress_bar(args.rounds).with_message(format!("seed {seed}"));
    let (start, mut hashes) = (Instant::now(), HashSet::new());
    let seeds = (0..args.rounds).map(|round| seed.wrapping_add(round));
    let inputs = match &generator {
        Some(program) => Either::Left(seeds.map(|seed| run_generator(program, seed))),
        None => Either::Right(grader.get_kit()?.generate_small(seed, args.rounds)),
    };
    let inputs = inputs.inspect(|input| hashes.extend(input.iter().flat_map(Data::compute_hash)));
    let failure = stress.find_failure(progress_bar.wrap_iter(inputs));
    drop(progress_bar);
    if let Some(failure) = failure.with_context(|| format!("with seed {seed}"))? {
        return report_round(stress, failure, seed, &args);
    }
    let summary = apply_style(SUCCESS, pluralize(args.rounds as usize, "round") + " passed");
    let inputs = pluralize(hashes.len(), "different input");
    println!("{summary} in {:.1} s, with seed {seed}, on {inputs}", start.elapsed().as_secs_f64());
    Ok(())
}

fn run_generator(program: &Program, seed: u64) -> Result<Data> {
    let run = run::run_helper(&program.with_arguments([seed.to_string()]), None)?;
    run.into_output().with_context(|| format!("the generator failed on the seed {seed}"))
}

/// Prints the failure, and returns it as the command's error.
fn report_round(stress: Stress, failure: Failure, seed: u64, args: &Args) -> Result<()> {
    let Failure { round, is_baseline, mut outcome } = failure;
    let problem = &stress.grader.problem;
    // The same search, for the program that failed.
    let (search, source) = match (stress.baseline, &args.against) {
        (Some(program), Some(path)) if is_baseline => {
            (Stress { program, baseline: None, ..stress }, Source::File(path.clone()))
        }
        _ => (stress, problem.get_source(args.textbook)?),
    };
    outcome = grade::shrink_failure(search, &outcome, seed).unwrap_or(outcome);
    outcome = grade::isolate_case(search, &source, &outcome).unwrap_or(outcome);

    let report = report_failure(stress.grader, &outcome, &source, "stress")?;
    println!("{} round {round}: {}", format_verdict_code(&outcome.verdict), report.text);
    println!("repeat with: {}", format_command(&problem.name, seed, args));
    // Only the solution's own failures belong among its cases.
    let is_complete = outcome.answer.is_some() || stress.grader.is_interactive();
    if is_complete && source == problem.get_solution() {
        let read_bytes = |data: &Data| fs_err::read(data.get_path());
        let (name, input) = (format!("stress_{seed}_{round}"), read_bytes(&outcome.input)?);
        let answer = outcome.answer.as_ref().map(read_bytes).transpose()?;
        let path = problem.save_case(&name, &input, answer.as_deref())?;
        println!("saved as: {}", files::display_path(&path));
    }
    bail!("{source} failed")
}

fn format_command(name: &str, seed: u64, args: &Args) -> String {
    let mut command = format!("cargo judge stress {name} --seed {seed} --rounds {}", args.rounds);
    for (option, path) in [("generator", &args.generator), ("against", &args.against)] {
        if let Some(path) = path {
            command += &format!(" --{option}={}", quote_path(path));
        }
    }
    command + if args.textbook { " --textbook" } else { "" }
}
