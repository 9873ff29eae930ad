//! The record of solved problems: one line for each, which starts with its name.

use crate::prelude::*;

const PREAMBLE: &str =
    "# The problems that `cargo judge try` has accepted. Delete a line to practise it again.\n";
const FILE_NAME: &str = "progress.txt";

pub fn read_solved_names(project: &Project) -> Result<HashSet<String>> {
    let path = project.root.join(FILE_NAME);
    let record = if path.exists() { files::read_text(&path)? } else { String::new() };
    let record = text::normalize(&record);
    Ok(record.lines().filter_map(|line| line.split_whitespace().next()).map(String::from).collect())
}

/// Only appends, so the user's own edits stay.
pub fn record_solved(problem: &Problem, program: &Path) -> Result<()> {
    if read_solved_names(&problem.project)?.contains(&problem.name) {
        return Ok(());
    }
    let path = problem.project.root.join(FILE_NAME);
    let mut file = fs_err::OpenOptions::new().create(true).append(true).open(&path)?;
    let prefix = match fs_err::read(&path)?.last() {
        None => PREAMBLE,
        Some(b'\n') => "",
        Some(_) => "\n",
    };
    let program = text::truncate(&files::display_path(program), usize::MAX);
    Ok(file.write_all(format!("{prefix}{}  {program}\n", problem.name).as_bytes())?)
}
