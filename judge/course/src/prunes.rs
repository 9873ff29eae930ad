//! `cargo course prunes`: an ablation study of the textbook versions.
//!
//! A prune is the one statement below a `// Prune:` or `// Order:` comment.
//! `<!-- prunes: PROBLEM | INPUT -->` holds a table of the times without each prune, on a stored
//! case or on one of the kit's worst cases.

use crate::blocks::{self, Block};
use crate::patch::{Patch, get_indentation};
use judge_core::grade::{Timing, time_programs};
use judge_core::prelude::*;
use judge_core::run::{self, Termination};
use judge_core::{Case, Class, Grader, Limits, Problem, Profile, Program, Project, Verdict};
use judge_core::{files, markdown};

const TIMEOUT: Duration = Duration::from_secs(3);

pub fn time_prunes(project: &Project, names: &[String], is_writing: bool) -> Result<()> {
    for block in blocks::find_blocks(project, "prunes", names)? {
        let table = measure_table(&block).with_context(|| block.problem.name.clone())?;
        println!("{table}");
        if is_writing {
            block.write_content(&table)?;
        }
    }
    Ok(())
}

fn measure_table(block: &Block) -> Result<String> {
    let (name, grader) = (&block.problem.name, Grader::new(&block.problem)?);
    let Case { name: label, input, answer, .. } = load_input(&grader, &block.arguments)?;
    let variants = build_variants(&block.problem)?;
    let programs = variants.iter().map(|(_, program)| program).collect_vec();
    let limits = Limits { time: TIMEOUT, ..grader.header.get_limits().relax() };
    let timings = time_programs(&grader, &programs, &input, answer.as_ref(), limits)?;
    let baseline = &timings[0];
    ensure!(baseline.verdict.is_accepted(), "the textbook version fails: {}", baseline.verdict);

    let mut rows = Vec::new();
    for ((comment, _), Timing { verdict, time, .. }) in variants.into_iter().zip(&timings) {
        let prefix = match verdict {
            Verdict::Accepted => "",
            Verdict::Failed(Termination::MemoryLimit) => "over ",
            _ if verdict.is_timeout() => "over ",
            // A prune may change only the time.
            _ => bail!("without `{comment}`: {verdict}"),
        };
        let ratio = round_down(time.div_duration_f64(baseline.time));
        let milliseconds = round_down(time.as_secs_f64() * 1e3);
        rows.push(vec![comment, format!("{prefix}{milliseconds} ms"), format!("{prefix}{ratio}x")]);
    }
    let heading = format!("Removed from [{name}](../../examples/{name}.rs), on {label}");
    Ok(markdown::format_table(&[&heading, "Time", "Ratio"], 1, rows))
}

/// Two significant digits, rounded down so that a lower bound stays one.
pub fn round_down(value: f64) -> String {
    let unit = 10f64.powf(value.log10().floor() - 1.0);
    let decimal_count = usize::from(value < 10.0) + usize::from(value < 1.0);
    format!("{:.decimal_count$}", (value / unit + 1e-9).floor() * unit)
}

/// Builds the textbook version, then a variant without each prune. Each has its row's label.
pub fn build_variants(problem: &Problem) -> Result<Vec<(String, Program)>> {
    let code = files::read_text(&problem.get_textbook_path())?;
    let lines = code.lines().collect_vec();
    let original = Patch::default().build_program(problem, "unpatched")?;
    let mut variants = vec![("Nothing".into(), original)];
    for (comment, removal) in (0..lines.len()).filter_map(|index| parse_prune(&lines[index..])) {
        let name = format!("without_prune_{}", variants.len());
        variants.push((comment, removal.build_program(problem, &name)?));
    }
    Ok(variants)
}

/// If `lines` start with a prune, returns its comment as Markdown and the patch that removes it.
fn parse_prune(lines: &[&str]) -> Option<(String, Patch)> {
    let comments = lines.iter().map_while(|l| l.trim_start().strip_prefix("// ")).collect_vec();
    let ("Prune" | "Order", _) = comments.first()?.split_once(": ")? else { return None };
    let margin = get_indentation(lines[0]);
    let is_end = |line: &str| get_indentation(line) == margin && line.ends_with([';', '}']);
    let last = (comments.len()..lines.len()).find(|&index| is_end(lines[index]))?;
    Some((markdown::escape(&comments.join(" ")), Patch::from_removal(&lines[..=last])))
}

/// Returns the case that `arguments` name, with its name as Markdown.
pub fn load_input(grader: &Grader, arguments: &[String]) -> Result<Case> {
    let ([name], problem) = (arguments, &grader.problem) else { bail!("expected one input name") };
    if let Some(case) = problem.find_cases()?.into_iter().find(|case| case.name == *name) {
        ensure!(case.answer.is_some(), "{name} has no answer");
        let link = format!("[{name}](../../testcases/{}/{name}.in)", problem.name);
        return Ok(Case { name: link, ..case });
    }
    let input = grader.get_kit()?.generate_worst_case(name, 1)?;
    let solution = problem.build_program(&problem.get_solution(), Profile::Release);
    let answer = Some(run::run_helper(&solution?, Some(&input))?.into_output()?);
    Ok(Case { name: format!("`{name}`"), class: Class::Core, input, answer })
}
