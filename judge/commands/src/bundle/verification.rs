//! Verifying a bundle: compiling it as a judge would, and running the problem's cases.

use super::judges::{ATCODER, JUDGES};
use super::{Bundle, Requirements};
use crate::prelude::*;
use judge_core::{build::Libraries, text::format_head};
use std::env::consts::EXE_EXTENSION;

const DISPLAYED_ERROR_LINES: usize = 40;
/// Local LTO would take a third of the time, and warnings would push the errors out of the report.
const COMPILER_FLAGS: &str = "bundle.rs -O -Clto=off -Awarnings --cfg=ONLINE_JUDGE --edition";
const CLIPPY_FLAGS: &str =
    "--emit=metadata --error-format=short -Aclippy::all --force-warn=clippy::incompatible_msrv";

/// Returns a summary, and updates `bundle` with the editions among its own under which it passes,
/// and with the library items that need a recent rustc. Fails if it passes under none.
pub fn verify_bundle(bundle: &mut Bundle, grader: &Grader, source: &Source) -> Result<String> {
    let (mut cases, skip_reason) = (Vec::new(), grader.header.get_skip_reason());
    if skip_reason.is_none() {
        cases = grader.problem.find_required_cases(source)?;
    }
    let skipped = skip_reason.map(|reason| format!("compiled but not run, because {reason}"));
    let mut summary = skipped.unwrap_or(pluralize(cases.len(), "case") + " accepted");
    let flags = build_packages(&grader.problem.project, &bundle.packages)?;
    let verifier = &Verifier { text: &bundle.text, flags, grader, source, cases };
    let mut failures = Vec::new();
    let recent_items = thread::scope(|scope| {
        let spawn_worker = |&edition| (edition, scope.spawn(move || verifier.run_cases(edition)));
        let workers = bundle.editions.iter().map(spawn_worker).collect_vec();
        let recent_items = bundle.editions.iter().find_map(|e| verifier.find_recent_items(e).ok());
        for (edition, worker) in workers {
            let error = worker.join().expect("it does not panic").err();
            failures.extend(error.map(|error| (edition, format!("{error:#}"))));
        }
        recent_items
    });
    bundle.editions.retain(|edition| failures.iter().all(|(failed, _)| failed != edition));
    let report = failures.iter().map(|(e, cause)| format!("under edition {e}, {cause}")).join("\n");
    // Two reports of one failure differ in numbers, such as a thread's id or a hash.
    let strip_numbers = |text: &str| text.replace(|c: char| c.is_ascii_hexdigit(), "");
    let is_one_failure = failures.iter().map(|f| strip_numbers(&f.1)).all_equal();
    match (&bundle.editions[..], &failures[..]) {
        ([], [(_, reason), _]) if is_one_failure => bail!("under both editions, {reason}"),
        ([], _) => bail!(report),
        ([only], [_]) => summary = format!("for edition {only} only, {summary}\nwarning: {report}"),
        _ => {}
    }
    if recent_items.is_none() {
        summary += "\nwarning: clippy-driver did not run, so recent items of std were not detected";
    }
    bundle.requirements.extend(recent_items.unwrap_or_default());
    Ok(summary)
}

/// Builds AtCoder's versions of `packages`, and returns the flags with which rustc finds them.
fn build_packages(project: &Project, packages: &[String]) -> Result<Vec<String>> {
    if packages.is_empty() {
        return Ok(Vec::new());
    }
    let mut manifest = "[workspace]\n[package]\nname = 'installed'\nedition = '2024'\n".to_owned();
    for (name, version) in ATCODER.list_packages().filter(|p| packages.contains(&p.0.into())) {
        let features = if name == "proconio" { "'derive'" } else { "" };
        manifest +=
            &format!("[dependencies.{name}]\nversion='={version}'\nfeatures=[{features}]\n");
    }
    let root = project.get_output_directory().join("installed").join(packages.join("+"));
    let config = (".cargo/config.toml", "build.target-dir = '../target'");
    for (name, text) in [("Cargo.toml", &*manifest), ("src/lib.rs", ""), config] {
        fs_err::create_dir_all(root.join(name).with_file_name(""))?;
        if !files::read_text(&root.join(name)).is_ok_and(|old| old == text) {
            fs_err::write(root.join(name), text)?;
        }
    }
    let libraries = Libraries::build(&Project::new(root)).context("in AtCoder's crates")?;
    Ok(libraries.get_flags())
}

struct Verifier<'a> {
    text: &'a str,
    flags: Vec<String>,
    grader: &'a Grader,
    source: &'a Source,
    cases: Vec<Case>,
}

impl Verifier<'_> {
    fn compile(&self, compiler: &mut Command, directory: &Path, edition: &str) -> Result<Output> {
        files::create_new(&directory.join("bundle.rs"), self.text)?;
        compiler.args(COMPILER_FLAGS.split(' ')).arg(edition).args(&self.flags);
        let output = build::run_tool(compiler.current_dir(directory).stderr(Stdio::piped()))?;
        let errors = indent(&format_head(&output.stderr[..], DISPLAYED_ERROR_LINES));
        let hint = "bundle.rs starts with the solution, and --no-verify prints all of it";
        ensure!(output.status.success(), "the bundle does not compile:\n{errors}\n{hint}");
        Ok(output)
    }

    fn run_cases(&self, edition: &str) -> Result<()> {
        let (grader, directory) = (self.grader, files::create_temporary_directory()?);
        self.compile(&mut build::create_rustc_command(), directory.path(), edition)?;
        let program = Program::new(directory.path().join("bundle").with_extension(EXE_EXTENSION));
        for case in &self.cases {
            let outcome = grader.grade_case(&program, case, grader.header.get_limits().relax())?;
            if !outcome.verdict.is_accepted() {
                let label = format!("bundle {edition} {}", case.name);
                let report = report_failure(grader, &outcome, self.source, &label)?.text;
                bail!("the bundle fails the case `{}`: {report}", case.name);
            }
        }
        Ok(())
    }

    /// Returns the items of the standard library that the oldest judge lacks.
    fn find_recent_items(&self, edition: &str) -> Result<Requirements> {
        let directory = files::create_temporary_directory()?;
        let oldest = JUDGES.iter().filter_map(|judge| judge.rustc_minor).min().unwrap_or_default();
        fs_err::write(directory.path().join("clippy.toml"), format!("msrv = '1.{oldest}'"))?;
        let mut clippy = Command::new("clippy-driver");
        clippy.args(CLIPPY_FLAGS.split(' ')).env("CLIPPY_CONF_DIR", directory.path());
        let output = self.compile(&mut clippy, directory.path(), edition)?;
        // A warning is "bundle.rs:LINE:COLUMN: ... stable since `1.MINOR.0`".
        let parse_warning = |warning: &str| {
            let (line, column) = warning.split(':').flat_map(str::parse::<usize>).next_tuple()?;
            let code = self.text.lines().nth(line - 1)?.chars().skip(column - 1);
            let item = code.take_while(|&c| c.is_alphanumeric() || "_:".contains(c)).join("");
            let minor = warning.split_once("since `1.")?.1.split('.').next()?.parse().ok()?;
            Some((format!("`{}`", item.trim_matches(':')), minor))
        };
        Ok(String::from_utf8_lossy(&output.stderr).lines().filter_map(parse_warning).collect())
    }
}
