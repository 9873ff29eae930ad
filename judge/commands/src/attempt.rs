//! `cargo judge try`

use crate::{prelude::*, progress, test::run_case, watch::watch_files};
use anstream::{eprintln, println};

/// Judge your own attempt at a problem
///
/// Runs the sample and the core cases, then random inputs from the smallest to the statement's
/// maximum, then full-size inputs, and stops at the first failure. Every input satisfies the
/// statement. After a pass it compares your time, and runs the challenges, which do not count.
#[derive(clap::Args)]
pub struct Args {
    /// The problem that the program is to solve
    problem: String,
    /// An executable, or a .rs, .cpp, .c, .py, .java, .go or .js file
    program: PathBuf,
    /// Multiply the time limit by this [default: the language's allowance]
    #[arg(long, value_name = "FACTOR")]
    time_scale: Option<f64>,
    /// Multiply the memory limit by this [default: the language's allowance]
    #[arg(long, value_name = "FACTOR")]
    memory_scale: Option<f64>,
    /// The number of small random inputs
    #[arg(long, value_name = "N", default_value_t = DEFAULT_ROUND_COUNT)]
    rounds: u64,
    /// Another seed gives other random and full-size inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Run only the cases in PATH: one input, or a directory
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    /// Run again whenever the program or a file of the problem is saved
    #[arg(long)]
    watch: bool,
}

impl Args {
    fn list_scale_options(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let options = [("--time-scale", self.time_scale), ("--memory-scale", self.memory_scale)];
        options.into_iter().filter_map(|(option, factor)| Some((option, factor?)))
    }
}

pub fn run(project: &Project, args: Args) -> Result<()> {
    for (option, factor) in args.list_scale_options() {
        ensure!((0.01..=1000.0).contains(&factor), "{option} takes 0.01 to 1000");
    }
    let mut problem = Problem::find(project, &args.problem)?;
    problem.case_path = args.cases.clone().unwrap_or(problem.case_path);
    if args.watch {
        watch_files(&[problem.clone()], Some(&args.program), || judge_attempt(&problem, &args));
    }
    judge_attempt(&problem, &args)
}

fn judge_attempt(problem: &Problem, args: &Args) -> Result<()> {
    let (grader, source) = (&Grader::new(problem)?, Source::File(args.program.clone()));
    grader.ensure_gradable()?;
    let program = &problem.build_program(&source, Profile::Release)?;
    let allowance = Language::find(&args.program).map_or((1.0, 1.0), |language| language.allowance);
    let time_factor = args.time_scale.unwrap_or(allowance.0);
    let memory_factor = args.memory_scale.unwrap_or(allowance.1);
    let limits = grader.header.get_limits().scale(time_factor, memory_factor);
    let attempt = Attempt { args, source, stress: Stress::new(grader, program, limits) };
    let mut cases = problem.find_cases()?;
    let challenges = cases.extract_if(.., |case| case.class == Class::Challenge).collect_vec();
    cases.retain(|case| case.class == Class::Core);

    print_heading(&problem.name, limits);
    let (mut input_count, mut times) = (attempt.run_stored_cases(cases)?, Vec::new());
    if args.cases.is_none() {
        input_count += attempt.run_small_inputs()? + attempt.run_large_inputs(&mut times)?;
    }
    ensure!(input_count > 0, "no case was judged");
    let summary = format!("accepted on {}", pluralize(input_count, "input"));
    println!("{}", apply_style(SUCCESS, summary));
    if args.cases.is_none() {
        progress::record_solved(problem, &args.program)?;
    }
    if !times.is_empty() {
        let labels = ["yours", "the solution", "the textbook version"].into_iter().zip(times);
        let mut times = labels.map(|(label, time)| format!("{label} {}", format_time(time)));
        println!("CPU time on the full-size inputs: {}", times.join(", "));
    }
    attempt.run_challenges(challenges)
}

struct Attempt<'a> {
    args: &'a Args,
    source: Source,
    stress: Stress<'a>,
}

impl Attempt<'_> {
    /// The samples come first, and then the cases whose failure can be explained.
    fn run_stored_cases(&self, mut cases: Vec<Case>) -> Result<usize> {
        cases.sort_by_cached_key(|case| {
            (!case.is_sample(), case.read_mistake().is_none(), case.input.get_size())
        });
        let mistakes = cases.iter().map(Case::read_mistake).collect_vec();
        if self.args.cases.is_some() {
            self.validate_cases(&mut cases)?;
        }
        for (case, mistake) in cases.iter().zip(mistakes) {
            self.expect_accepted(run_case(self.stress, case)?, mistake)?;
        }
        Ok(cases.len())
    }

    /// Warns about each illegal input. A legal one loses what an editor added, such as CRLF.
    fn validate_cases(&self, cases: &mut [Case]) -> Result<()> {
        let inputs: Vec<_> = cases.iter().map(|case| case.input.read_normalized()).try_collect()?;
        let violations = self.stress.grader.get_kit()?.validate(&inputs)?;
        for (case, input, violation) in izip!(cases, inputs, violations) {
            let name = &case.name;
            match violation {
                Some(cause) => eprintln!("warning: {name} is illegal under the statement: {cause}"),
                None => case.input = Data::from_bytes(input)?,
            }
        }
        Ok(())
    }

    fn find_oracle(&self) -> Result<Option<Oracle>> {
        Oracle::find(self.stress.grader, &self.source, Profile::Release)
    }

    fn run_small_inputs(&self) -> Result<usize> {
        let inputs = self.stress.grader.get_kit()?.generate_small(self.args.seed, self.args.rounds);
        let inputs = sort_inputs(inputs.try_collect()?)?;
        if !inputs.is_empty() {
            self.run_random_inputs(&inputs, self.find_oracle()?, "small")?;
        }
        Ok(inputs.len())
    }

    /// `inputs` are sorted by size, so the first that fails is the smallest that does.
    fn run_random_inputs(&self, inputs: &[Data], oracle: Option<Oracle>, size: &str) -> Result<()> {
        let description = pluralize(inputs.len(), &format!("{size} random input"));
        let inputs = create_progress_bar(inputs.len() as u64).wrap_iter(inputs.iter().cloned());
        let stress = Stress { oracle: oracle.as_ref(), ..self.stress };
        let Some(Failure { outcome, .. }) = stress.find_failure(inputs.map(Ok))? else {
            print_verdict(&Verdict::Accepted, ["", ""], &description);
            return Ok(());
        };
        let label = format!("the smallest failure among {description}");
        print_verdict(&outcome.verdict, ["", ""], &label);
        self.report_failure(outcome, None)
    }

    /// Runs the large random inputs and the worst cases, which the solution answers, and returns
    /// their number. `times` receives each program's total CPU time on the worst cases.
    fn run_large_inputs(&self, times: &mut Vec<Duration>) -> Result<usize> {
        let Stress { grader, limits, .. } = self.stress;
        let (kit, problem, seed) = (grader.get_kit()?, &grader.problem, self.args.seed);
        let inputs = sort_inputs(kit.generate_large(seed)?)?;
        let names = kit.list_worst_cases()?;
        if inputs.is_empty() && names.is_empty() {
            return Ok(0);
        }
        let sources = problem.list_sources();
        let references = build::build_programs(&problem.project, &sources, Profile::Release)?;
        let references: Vec<_> = references.into_iter().try_collect()?;
        if !inputs.is_empty() {
            self.run_random_inputs(&inputs, Some(Oracle::Program(references[0].clone())), "large")?;
        }
        for name in &names {
            let input = kit.generate_worst_case(name, seed)?;
            let grade = |program| grader.grade_reference(program, &input, limits.relax());
            let Outcome { verdict, answer, run, .. } = grade(&references[0])?;
            ensure!(verdict.is_accepted(), "the solution failed on {name}: {verdict}");
            let (name, input) = (format!("full size: {name}"), input.clone());
            let outcome = run_case(self.stress, &Case { name, class: Class::Core, input, answer })?;
            times.resize(1 + references.len(), Duration::ZERO);
            times[0] += outcome.run.cpu_time;
            times[1] += run.cpu_time;
            self.expect_accepted(outcome, None)?;
            if let Some(textbook) = references.get(1) {
                times[2] += grade(textbook).context("the textbook version")?.run.cpu_time;
            }
        }
        Ok(inputs.len() + names.len())
    }

    fn run_challenges(&self, cases: Vec<Case>) -> Result<()> {
        if cases.is_empty() {
            return Ok(());
        }
        let heading = apply_style(BOLD, "challenges");
        println!("{heading}: legal inputs that are too slow for the textbook search");
        let mut passed_count = 0;
        for case in &cases {
            passed_count += usize::from(run_case(self.stress, case)?.verdict.is_accepted());
        }
        println!("passed {passed_count} of {}", pluralize(cases.len(), "challenge"));
        if passed_count < cases.len() {
            let solution = files::display_path(&self.stress.grader.problem.get_solution_path());
            println!("they do not count; the header of {solution} says how to pass them");
        }
        Ok(())
    }

    /// On a failure, searches for a smaller one, reports it and returns it as the error.
    fn expect_accepted(&self, mut outcome: Outcome, mistake: Option<Mistake>) -> Result<()> {
        if outcome.verdict.is_accepted() {
            return Ok(());
        }
        // A case with a mistake is small already, and the explanation is about that case.
        if self.args.cases.is_none()
            && mistake.is_none()
            && outcome.verdict.is_incorrect()
            && let Ok(oracle) = self.find_oracle()
            && let stress = (Stress { oracle: oracle.as_ref(), ..self.stress })
            && let Some(smaller) = shrink_failure(stress, &outcome, self.args.seed)
        {
            println!("    a smaller random input fails too");
            outcome = smaller;
        }
        self.report_failure(outcome, mistake)
    }

    fn report_failure(&self, mut outcome: Outcome, mistake: Option<Mistake>) -> Result<()> {
        if let Some(isolated) = isolate_case(self.stress, &self.source, &outcome) {
            println!("    one of its test cases fails alone");
            outcome = isolated;
        }
        let report = report_failure(self.stress.grader, &outcome, &self.source, "attempt")?;
        println!("{}", indent(&report.text));
        if let Some(Mistake { description, .. }) = mistake {
            let label = "yours may be another, but this case catches a usual mistake:";
            println!("{} {description}", apply_style(FAILURE, label));
        }
        let name = &self.stress.grader.problem.name;
        let (program, input) = (quote_path(&self.args.program), quote_path(&report.input_path));
        let scales = self.args.list_scale_options();
        let scales = scales.map(|(option, factor)| format!(" {option} {factor}")).join("");
        println!("repeat with: cargo judge try {name} {program} --cases={input}{scales}");
        bail!("not accepted: {}", outcome.verdict.get_code())
    }
}
