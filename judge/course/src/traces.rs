//! `cargo course traces`
//!
//! `<!-- trace: PROBLEM | HEADING | ... -->` shows a run of the textbook version on
//! `docs/course/traces/PROBLEM.in`. `PROBLEM.patch`, beside that input, adds statements that print
//! each row of the table as `| CELL | CELL`.

use crate::blocks::{self, Block};
use crate::patch::Patch;
use judge_core::{Data, Project, files, markdown, prelude::*, run};

pub fn run_traces(project: &Project, names: &[String], is_writing: bool) -> Result<()> {
    for block in blocks::find_blocks(project, "trace", names)? {
        let trace = format_trace(&block).with_context(|| block.problem.name.clone())?;
        println!("{}\n\n{trace}", block.problem.name);
        match is_writing {
            true => block.write_content(&trace)?,
            false => block.ensure_current(&trace, "cargo course traces --write")?,
        }
    }
    Ok(())
}

fn format_trace(Block { problem, arguments, .. }: &Block) -> Result<String> {
    let stem = problem.project.get_course_directory().join("traces").join(&problem.name);
    let input = Data::from_path(&stem.with_extension("in"))?;
    let run_patch = |patch: Patch, name| {
        let program = patch.build_program(problem, name)?;
        run::run_helper(&program, Some(&input))?.into_output()?.read_text()
    };
    let patch = files::read_text(&stem.with_extension("patch"))?;
    ensure!(!patch.lines().any(|line| line.starts_with('-')), "its patch may only add lines");
    let traced = run_patch(patch.parse()?, "traced")?;
    let (rows, rest): (Vec<_>, Vec<_>) = traced.lines().partition(|line| line.starts_with("| "));
    let output = run_patch(Patch::default(), "unpatched")?;
    ensure!(output.lines().eq(rest), "its patch changes the program's output");

    let parse_row = |(row, step)| format!("{step} {row}").split(" | ").map_into().collect();
    let rows: Vec<Vec<String>> = rows.iter().zip(1..).map(parse_row).collect();
    let headings = ["Step"].into_iter().chain(arguments.iter().map(String::as_str)).collect_vec();
    let is_table = !rows.is_empty() && rows.iter().all(|row| row.len() == headings.len());
    ensure!(is_table, "its patch must print rows of {} cells", arguments.len());
    let (input, table) = (input.read_text()?, markdown::format_table(&headings, usize::MAX, rows));
    Ok(format!("Input:\n\n```text\n{input}```\n\n{table}\nOutput:\n\n```text\n{output}```\n"))
}
