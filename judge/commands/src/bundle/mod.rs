//! `cargo judge bundle`: runs the `bundler` program, verifies its output, and writes it.

mod destination;
mod judges;
mod verification;

use crate::prelude::*;
use destination::{append_checksum, validate_destination};
use judges::{ATCODER, JUDGES, OnlineJudge};
use verification::verify_bundle;

/// Create one file to paste into a judge: a solution and the library code that it uses
///
/// The file is compiled with bare `rustc -O` and run on the problem's cases, under editions 2021
/// and 2024. If both fail, nothing is written. Only an unedited bundle is overwritten.
#[derive(clap::Args)]
pub struct Args {
    /// The problem to bundle
    #[arg(required_unless_present = "all")]
    problem: Option<String>,
    /// Bundle every problem
    #[arg(long, conflicts_with_all = ["problem", "output"], requires = "out_dir")]
    all: bool,
    /// Write the bundle to FILE instead of printing it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write each bundle to DIR/PROBLEM.rs
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    out_dir: Option<PathBuf>,
    /// Copy the bundle to the clipboard instead of printing it
    #[arg(long, conflicts_with_all = ["all", "output", "out_dir"])]
    copy: bool,
    /// Bundle for this online judge, such as atcoder or codeforces, and fail if it would reject it
    #[arg(long, value_name = "NAME", value_parser = OnlineJudge::find)]
    judge: Option<&'static OnlineJudge>,
    /// Do not inline the crates that AtCoder installs
    #[arg(long)]
    keep_crates: bool,
    /// Do not compile the bundle or run the cases
    #[arg(long)]
    no_verify: bool,
    /// Bundle the textbook version
    #[arg(long)]
    textbook: bool,
}

/// Descriptions of constructs and library items, each with the N of the rustc 1.N that it needs.
type Requirements = BTreeMap<String, u32>;

struct Bundle {
    text: String,
    /// The packages that the judge must provide.
    packages: Vec<String>,
    requirements: Requirements,
    /// The editions under which it is not known to fail.
    editions: Vec<&'static str>,
}

pub fn run(project: &Project, args: Args) -> Result<()> {
    let mut problems = match &args.problem {
        Some(name) => vec![Problem::find(project, name)?],
        None => Problem::list(project)?,
    };
    problems.retain(|problem| !args.all || problem.get_source(args.textbook).is_ok());
    let get_path =
        |problem: &Problem| Some(args.out_dir.as_ref()?.join(format!("{}.rs", problem.name)));
    let paths = problems.iter().filter_map(get_path).chain(args.output.clone()).collect_vec();
    paths.iter().try_for_each(|path| validate_destination(path, project))?;

    let bundler = build::build_package(project, "bundler")?;
    let (mut texts, mut failed_names) = (Vec::new(), Vec::new());
    let bar = create_progress_bar(problems.len() as u64);
    for problem @ Problem { name, .. } in bar.wrap_iter(problems.iter()) {
        bar.set_message(name.clone());
        let result = bundle_problem(&bundler, problem, &args).context(name.clone());
        bar.suspend(|| match result {
            Ok((text, summary)) => {
                anstream::eprintln!("{}: {} bytes, {summary}", apply_style(BOLD, name), text.len());
                texts.push(text);
            }
            Err(error) => {
                print_error(&error);
                failed_names.push(name.as_str());
            }
        });
    }
    let failed_names = failed_names.join(", ");
    ensure!(failed_names.is_empty(), "nothing was written, because {failed_names} failed");
    for (path, text) in paths.iter().zip(&texts) {
        // The user may have edited the file during the verification.
        validate_destination(path, project)?;
        fs_err::create_dir_all(path.with_file_name(""))?;
        fs_err::write(path, text)?;
    }
    match &texts[..] {
        [text] if args.copy => copy_to_clipboard(project, text),
        [text] if paths.is_empty() => ignore_broken_pipe(io::stdout().write_all(text.as_bytes())),
        _ => Ok(()),
    }
}

/// Returns the text of the bundle, and a summary of its verification.
fn bundle_problem(bundler: &Program, problem: &Problem, args: &Args) -> Result<(String, String)> {
    let (grader, provider) = (&Grader::new(problem)?, args.keep_crates.then_some(&ATCODER));
    let packages = provider.or(args.judge).into_iter().flat_map(OnlineJudge::list_packages);
    // AtCoder's proconio may read to the end of the input, which deadlocks an interaction.
    let is_interactive = grader.is_interactive() || grader.header.streams == Streams::Interactive;
    let packages = packages.map(|(name, _)| name).filter(|&n| n != "proconio" || !is_interactive);
    let packages = packages.collect_vec();
    create_bundle(bundler, grader, args, &packages).or_else(|error| {
        ensure!(!args.keep_crates && !packages.is_empty(), error);
        let (text, summary) = create_bundle(bundler, grader, args, &[]).map_err(|_| error)?;
        Ok((text, summary + "\nnote: the crates are inlined, as the judge's versions of them fail"))
    })
}

fn create_bundle(
    bundler: &Program,
    grader @ Grader { problem, .. }: &Grader,
    args: &Args,
    packages: &[&str],
) -> Result<(String, String)> {
    let source = problem.get_source(args.textbook)?;
    let path =
        if args.textbook { problem.get_textbook_path() } else { problem.get_solution_path() };
    let mut command = bundler.with_arguments([path]).with_arguments(packages).create_command();
    let output =
        build::run_tool(command.current_dir(&problem.project.root).stderr(Stdio::piped()))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    let (text, packages, requirements): (String, _, _) = serde_json::from_slice(&output.stdout)?;
    let editions = args.judge.map_or(EDITIONS, |judge| judge.editions).into();
    let mut bundle = Bundle { text: append_checksum(&text), packages, requirements, editions };
    let mut summary = match (args.no_verify, args.judge) {
        (true, _) => "not verified".into(),
        (_, None) => verify_bundle(&mut bundle, grader, &source)?,
        (_, Some(judge)) => verify_bundle(&mut bundle, grader, &source)
            .with_context(|| format!("{} would reject it", judge.name))?,
    };
    let judges = args.judge.map_or(&JUDGES[..], std::slice::from_ref).iter();
    let rejections = judges.filter_map(|j| Some((explain_rejection(&bundle, j)?, j.name)));
    for (reason, names) in rejections.into_group_map().into_iter().sorted() {
        let rejection = format!("{} would reject it: {reason}", names.join(", "));
        ensure!(args.judge.is_none(), rejection);
        summary += &format!("\nwarning: {rejection}");
    }
    Ok((bundle.text, summary))
}

fn explain_rejection(bundle: &Bundle, judge: &OnlineJudge) -> Option<String> {
    let mut reasons = Vec::new();
    if !judge.editions.iter().any(|edition| bundle.editions.contains(edition)) {
        reasons.push(format!("it fails under edition {}", judge.editions[0]));
    }
    if let Some(limit) = judge.source_limit.filter(|&limit| bundle.text.len() > limit) {
        reasons.push(format!("its {} bytes exceed the limit of {limit}", bundle.text.len()));
    }
    if !bundle.packages.is_empty() && judge.list_packages().next().is_none() {
        reasons.push(format!("it needs the crates {}", bundle.packages.join(", ")));
    }
    let is_too_recent = |(_, minor): &(_, &u32)| judge.rustc_minor.is_some_and(|own| own < **minor);
    let requirements = bundle.requirements.iter().filter(is_too_recent);
    reasons.extend(requirements.map(|(item, minor)| format!("{item} needs rustc 1.{minor}")));
    (!reasons.is_empty()).then(|| reasons.join("; "))
}

fn copy_to_clipboard(project: &Project, text: &str) -> Result<()> {
    let (clipboard, file) = (build::build_package(project, "clipboard")?, Data::from_bytes(text)?);
    let output = build::run_tool(clipboard.create_command().arg(file.get_path()))?;
    ensure!(output.status.success(), "cannot copy to the clipboard: use -o FILE instead");
    Ok(())
}
