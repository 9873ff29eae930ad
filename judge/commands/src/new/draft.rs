//! Writing the files of a new problem.

use super::companion::Task;
use super::naming::MAX_NAME_LENGTH;
use crate::prelude::*;

const SOLUTION_TEMPLATE: &str = include_str!("../../template.rs");
const KIT_TEMPLATE: &str = include_str!("../../../kits/template.rs");
/// Cargo's directories beside the binaries, this workspace's own crates, and Windows's devices.
const RESERVED_NAMES: &str =
    "build deps examples incremental bundler course judge search_solutions aux con nul prn";

/// Writes the solution and its directory of cases. Without samples, that gets an empty one.
pub fn create_files(problem: &Problem, task: &Task) -> Result<()> {
    let template_path = problem.project.root.join("template.rs");
    let template = match template_path.exists() {
        true => text::normalize(&files::read_text(&template_path)?),
        false => SOLUTION_TEMPLATE.into(),
    };
    let default_limits = template.parse::<Header>().context("template.rs")?.get_limits();
    // A template's own header continues this one.
    let separator = match template.strip_prefix("//!") {
        Some(text) if text.starts_with(" - ") => "",
        Some(_) => "//!\n",
        None => "\n",
    };
    let code = task.format_header(default_limits) + separator + &template;
    files::create_new(&problem.get_solution_path(), code)?;

    let empty_sample = task.samples.is_empty().then(Default::default);
    for (input, output) in task.samples.iter().chain(&empty_sample) {
        problem.save_case("sample", input.as_bytes(), Some(output.as_bytes()))?;
    }
    Ok(())
}

/// Writes a kit that works from the start, because it holds the problem's sample.
pub fn create_kit(problem: &Problem) -> Result<()> {
    ensure_absent(&problem.get_kit_path())?;
    let cases = problem.find_cases().unwrap_or_default();
    let cases = cases.iter().filter_map(|case| Some((case, case.answer.as_ref()?)));
    let sample = cases.min_by_key(|(case, _)| (!case.is_sample(), case.input.get_size()));
    let (input, answer) = match sample {
        Some((case, answer)) => (case.input.read_text()?, answer.read_text()?),
        None => Default::default(),
    };
    let constants =
        format!("const SAMPLE_INPUT: &str = {input:?};\nconst SAMPLE_ANSWER: &str = {answer:?};");
    fs_err::create_dir_all(problem.project.get_kit_directory())?;
    files::create_new(&problem.get_kit_path(), format!("{KIT_TEMPLATE}\n{constants}\n"))
}

/// The problem `name`, if that is a valid name and none of its files exists yet.
pub fn validate_new_name(project: &Project, name: &str) -> Result<Problem> {
    let is_identifier = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    ensure!(
        is_identifier && name.len() <= MAX_NAME_LENGTH,
        "`{}` cannot name a problem: use up to {MAX_NAME_LENGTH} of a-z, 0-9 and _, a letter first",
        text::truncate(name, MAX_NAME_LENGTH)
    );
    let is_port = matches!(name.strip_suffix(|c: char| c.is_ascii_digit()), Some("com" | "lpt"));
    ensure!(
        !is_port && !RESERVED_NAMES.split(' ').any(|reserved| reserved == name),
        "`{name}` cannot name a problem: Cargo, Windows or this project reserves it"
    );
    let problem = Problem::new(project, name);
    ensure_absent(&problem.get_solution_path())?;
    ensure_absent(&problem.case_path)?;
    Ok(problem)
}

fn ensure_absent(path: &Path) -> Result<()> {
    ensure!(path.symlink_metadata().is_err(), "{} already exists", files::display_path(path));
    Ok(())
}
