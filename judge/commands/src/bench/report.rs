//! The results as text and as Markdown tables.

use super::results::{ProblemResults, Results, Row};
use crate::prelude::*;

/// The headings of [`format_cells`].
pub fn get_headings(has_baselines: bool) -> &'static [&'static str] {
    let headings = &["Time", "Memory", "Baseline time", "Baseline memory", "Speed-up"];
    if has_baselines { headings } else { &headings[..2] }
}

/// A line of the table on the terminal.
pub fn format_line(cells: &[impl AsRef<str>], label: &str) -> String {
    let widths = get_headings(true).iter().map(|heading| heading.len().max(10));
    let cells = cells.iter().zip(widths).map(|(cell, width)| format!("{:>width$}", cell.as_ref()));
    format!("{}  {label}", cells.format("  "))
}

/// A row's measurements. A program that failed has its verdict instead of its time.
pub fn format_cells(row: &Row, has_baselines: bool) -> Vec<String> {
    let format_timing = |timing: Option<&Timing>| match timing {
        Some(timing) if timing.verdict.is_accepted() => {
            [format_time(timing.time), format_memory(timing.memory)]
        }
        Some(timing) if row.is_lower_bound() => {
            [format!("≥ {}", format_time(timing.time)), "-".into()]
        }
        _ => [timing.map_or("-", |timing| timing.verdict.get_code()).into(), "-".into()],
    };
    let cells = [Some(&row.ours), row.baseline.as_ref()].into_iter().flat_map(format_timing);
    let cells = cells.chain([format_speedup(row).unwrap_or("-".into())]);
    cells.take(get_headings(has_baselines).len()).collect()
}

pub fn format_speedup(row: &Row) -> Option<String> {
    let bound = if row.is_lower_bound() { "≥ " } else { "" };
    Some(format!("{bound}{}", format_ratio(row.get_speedup()?)))
}

/// `label`, then the geometric mean and its scope.
fn describe_mean(label: &str, results: &Results) -> String {
    let Some((mean, count)) = results.compute_mean_speedup() else {
        return format!("{label}: no input was answered by both programs.");
    };
    let all = pluralize(results.problems.len(), "problem");
    let scope = if count == results.problems.len() { all } else { format!("{count} of {all}") };
    let is_lower_bound = results.problems.iter().any(|p| p.compute_total().is_lower_bound());
    let bound = if is_lower_bound { "at least " } else { "" };
    format!("{label}: {bound}{}, over {scope}.", format_ratio(mean))
}

pub fn format_headline(results: &Results) -> String {
    describe_mean("Geometric mean of the speed-ups", results)
}

/// The means, and a list of the inputs that they exclude.
pub fn format_summary(results: &Results) -> String {
    let mut summary = format_headline(results);
    if results.problems.iter().flat_map(|problem| &problem.rows).any(|row| row.is_challenge) {
        summary += &describe_mean("\nWithout the challenges", &results.without_challenges());
    }
    let exclusions = results.problems.iter().filter_map(describe_exclusions).join("\n");
    if exclusions.is_empty() { summary } else { format!("{summary}\n\nExcluded:\n\n{exclusions}") }
}

fn describe_exclusions(problem: &ProblemResults) -> Option<String> {
    let rows = problem.rows.iter().filter_map(|row| Some((&row.name, row.get_skip_reason()?)));
    let rows = rows.collect_vec();
    let inputs = match rows.iter().map(|(_, reason)| reason).all_equal_value() {
        _ if rows.is_empty() => return None,
        Ok(reason) if !problem.is_partial() => format!("every input ({reason})"),
        _ => rows.iter().map(|(input, reason)| format!("{input} ({reason})")).join(", "),
    };
    Some(format!("- {}: {inputs}", problem.name))
}

/// A table of the problems' totals, the summary, and a collapsed table of every input.
pub fn format_markdown(results: &Results) -> String {
    let has_baselines = results.baseline_name.is_some();
    let format_row = |labels: &[&str], row: &Row| {
        let labels = labels.iter().map(|label| format!("`{label}`"));
        labels.chain(format_cells(row, has_baselines)).collect_vec()
    };
    let format_table = |labels: &[&str], rows: Vec<Vec<String>>| {
        markdown::format_table(&[labels, get_headings(has_baselines)].concat(), labels.len(), rows)
    };
    let problems = results.problems.iter();
    let totals = problems.clone().map(|p| format_row(&[&p.name], &p.compute_total()));
    let inputs =
        problems.flat_map(|p| p.rows.iter().map(|row| format_row(&[&p.name, &row.name], row)));

    let mut page = format_table(&["Problem"], totals.collect());
    page += "\nA time is the sum over the problem's inputs, and a memory the highest peak.\n";
    if let Some(name) = &results.baseline_name {
        page +=
            "A baseline's timeout counts as the time at which it was stopped, and is marked ≥.\n";
        page += &format!("Baseline: {}. {}\n", markdown::escape(name), format_summary(results));
    }
    let inputs = format_table(&["Problem", "Input"], inputs.collect());
    page + &format!("\n<details><summary>Each input</summary>\n\n{inputs}\n</details>\n")
}
