//! `cargo judge show`

use crate::prelude::*;

/// Show a problem's statement and sample, and nothing of how to solve it
#[derive(clap::Args)]
pub struct Args {
    /// The problem to show
    problem: String,
    /// Add the technique and its chapter; with a LEVEL, add hints: 1 the technique, 2 the state and
    /// its transitions, 3 the key observation
    #[arg(long, value_name = "LEVEL", require_equals = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=3))]
    hint: Option<Option<u8>>,
}

pub fn run(project: &Project, args: Args) -> Result<()> {
    let problem = Problem::find(project, &args.problem)?;
    let (name, header) = (&problem.name, problem.read_header()?);
    let title = apply_style(BOLD, unescape(header.title.as_ref().unwrap_or(name)));
    let mut sections =
        vec![format!("{title} ({})", header.get_limits()), render_markdown(&header.statement)];
    for case in problem.find_cases().unwrap_or_default().iter().filter(|case| case.is_sample()) {
        let answer = case.answer.iter().map(|answer| ("Sample output", answer));
        for (heading, data) in [("Sample input", &case.input)].into_iter().chain(answer) {
            let contents = text::indent(&text::format_head(data.open()?, usize::MAX));
            sections.push(format!("{}\n{contents}", apply_style(BOLD, heading)));
        }
    }
    sections.push(render_markdown(&header.sample_explanation));
    if args.hint == Some(None) {
        sections.push(describe_technique(project, &header));
    }
    for level in 1..=usize::from(args.hint.flatten().unwrap_or(0)) {
        let hint = header.hints.get(level - 1).map_or("The header has none.", String::as_str);
        sections.push(format!("{} {hint}", apply_style(BOLD, format_args!("Hint {level}."))));
    }
    sections.push(format!("Judge your attempt with: cargo judge try {name} PROGRAM\n"));
    sections.retain(|section| !section.is_empty());
    print_text(&sections.join("\n\n"))
}

/// Renders `**Input.**` in bold, and drops the fences of code blocks.
fn render_markdown(markdown: &str) -> String {
    let lines = markdown.lines().filter(|line| !line.starts_with("```"));
    let render_line =
        |line: &str| match line.strip_prefix("**").and_then(|rest| rest.split_once("**")) {
            Some((label, rest)) => apply_style(BOLD, label) + rest,
            None => line.into(),
        };
    lines.map(render_line).join("\n")
}

fn describe_technique(project: &Project, header: &Header) -> String {
    let technique = unescape(header.technique.as_deref().unwrap_or("undecided"));
    let chapter = header.lesson.and_then(|lesson| project.find_chapter(lesson.chapter));
    let reading = chapter.map_or_default(|page| format!(" Read {}", files::display_path(&page)));
    format!("{} The technique is {technique}.{reading}", apply_style(BOLD, "Hint."))
}
