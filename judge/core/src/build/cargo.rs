//! Calling cargo, and reading where it put each artifact.

use super::cache::read_depfile;
use super::program::{Profile, Program};
use super::tool::{announce_build, run_tool};
use crate::{Project, Source, prelude::*, system};
use serde_json::Value;
use std::io::IsTerminal;

const KEEP_GOING: &str = "--keep-going";

/// A target that cargo built or found fresh.
pub struct Artifact {
    name: String,
    kind: String,
    pub(super) file: PathBuf,
}

/// Compiled libraries, for a file that is compiled with bare `rustc`.
#[derive(Default)]
pub struct Libraries(pub(super) Vec<Artifact>);

impl Libraries {
    /// The project's utils and its dependencies.
    pub fn build(project: &Project) -> Result<Self> {
        if !project.root.join("src/lib.rs").is_file() {
            return Ok(Self::default());
        }
        Self::build_with(project, "release", &[])
    }

    /// The helpers that kits are written with.
    pub(super) fn build_kit_helpers(project: &Project) -> Result<Self> {
        Self::build_with(&project.get_judge_workspace(), "dev", &["--package=kits"])
    }

    fn build_with(project: &Project, profile: &str, options: &[&str]) -> Result<Self> {
        // Bare `rustc` cannot link libraries that were built with other values of these.
        let overrides = ["panic='unwind'", "lto=false"];
        let overrides = overrides.map(|setting| format!("--config=profile.{profile}.{setting}"));
        let mut arguments = vec!["--lib".into(), format!("--profile={profile}")];
        arguments.extend(options.iter().copied().map_into().chain(overrides));
        let mut artifacts = run_build(project, "the libraries", &arguments)?;
        artifacts.retain(|artifact| artifact.kind != "custom-build");
        // Cargo reports them in any order, which would change the key of a cached build.
        artifacts.sort_by(|a, b| a.file.cmp(&b.file));
        Ok(Self(artifacts))
    }

    /// The flags by which `rustc` finds them.
    pub fn get_flags(&self) -> Vec<String> {
        let externs = self.0.iter().map(|a| format!("--extern={}={}", a.name, a.file.display()));
        let directories = self.0.iter().filter_map(|artifact| artifact.file.parent()).unique();
        externs.chain(directories.map(|path| format!("-Ldependency={}", path.display()))).collect()
    }
}

/// Builds the executable of one of the judge's own packages.
pub fn build_package(project: &Project, package: &str) -> Result<Program> {
    let arguments = [format!("--package={package}")];
    let artifacts = run_build(&project.get_judge_workspace(), package, &arguments)?;
    find_program(&artifacts, &format!("--bin={package}")).context("the package has no executable")
}

/// The option by which cargo selects `source`, if it is a target.
fn format_option(source: &Source) -> Option<String> {
    match source {
        Source::Solution(name) => Some(format!("--bin={name}")),
        Source::Textbook(name) => Some(format!("--example={name}")),
        Source::File(_) => None,
    }
}

/// Returns the program of each of `sources` that is a target of the project, and compiles.
pub fn build_targets(
    project: &Project,
    sources: &[Source],
    profile: Profile,
) -> Result<Vec<Option<Program>>> {
    let mut arguments = sources.iter().filter_map(format_option).collect_vec();
    let description = match sources {
        _ if arguments.is_empty() => return Ok(vec![None; sources.len()]),
        [source] => source.to_string(),
        _ => format!("{} programs", arguments.len()),
    };
    let profile = if profile == Profile::Release { "release" } else { "dev" };
    arguments.extend([format!("--profile={profile}"), KEEP_GOING.into()]);
    let mut artifacts = run_build(project, &description, &arguments)?;
    let stale_sources = artifacts.iter().flat_map(find_stale_sources).collect_vec();
    for source in &stale_sources {
        fs_err::File::open(source)?.file().set_modified(SystemTime::now())?;
    }
    if !stale_sources.is_empty() {
        artifacts = run_build(project, &description, &arguments)?;
    }
    Ok(sources.iter().map(|source| find_program(&artifacts, &format_option(source)?)).collect())
}

/// The sources that changed after the executable was built. Cargo goes by modification times, so it
/// misses a file that was replaced with an older one.
fn find_stale_sources(artifact: &Artifact) -> Vec<PathBuf> {
    let build_time = artifact.file.metadata().and_then(|metadata| metadata.modified());
    let (Ok(built), "bin" | "example") = (build_time, &*artifact.kind) else { return Vec::new() };
    let mut sources = read_depfile(&artifact.file.with_extension("d"));
    sources.retain(|path| path.metadata().is_ok_and(|m| system::get_change_time(&m) > built));
    sources
}

fn find_program(artifacts: &[Artifact], option: &str) -> Option<Program> {
    let artifact = artifacts.iter().find(|a| format!("--{}={}", a.kind, a.name) == option)?;
    Some(Program::new(&artifact.file))
}

/// `cargo SUBCOMMAND --quiet` in the project's root, with a progress bar on a terminal.
pub fn create_cargo_command(project: &Project, subcommand: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(&project.root).args([subcommand, "--quiet"]);
    if io::stderr().is_terminal() {
        cargo.env("CARGO_TERM_PROGRESS_WHEN", "always").env("CARGO_TERM_PROGRESS_WIDTH", "70");
    }
    cargo
}

/// Runs `cargo build`, which prints the compiler's messages. With [`KEEP_GOING`], it may fail.
fn run_build(project: &Project, description: &str, arguments: &[String]) -> Result<Vec<Artifact>> {
    let mut cargo = create_cargo_command(project, "build");
    cargo.arg("--message-format=json-render-diagnostics").args(arguments);
    let output = match io::stderr().is_terminal() {
        true => run_tool(&mut cargo)?,
        false => announce_build(description, || run_tool(&mut cargo))?,
    };
    let may_fail = arguments.contains(&KEEP_GOING.into());
    ensure!(output.status.success() || may_fail, "the build of {description} failed");
    let parse_artifact = |line: &[u8]| {
        let message: Value = serde_json::from_slice(line).ok()?;
        let get_text = |pointer| message.pointer(pointer)?.as_str();
        Some(Artifact {
            name: get_text("/target/name")?.into(),
            kind: get_text("/target/kind/0")?.into(),
            file: get_text("/executable").or(get_text("/filenames/0"))?.into(),
        })
    };
    Ok(output.stdout.split(|&byte| byte == b'\n').filter_map(parse_artifact).collect())
}
