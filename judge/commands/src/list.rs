//! `cargo judge list`

use crate::{prelude::*, progress};

/// Show the problems in the order of the course, and mark those that you have solved
#[derive(clap::Args)]
pub struct Args {
    /// Print the README's table instead
    #[arg(long)]
    markdown: bool,
}

/// A technique and its problems.
type Group = (String, Vec<(Problem, Header)>);

pub fn run(project: &Project, args: Args) -> Result<()> {
    let read_header = |problem: Problem| problem.read_header().map(|header| (problem, header));
    let (problems, errors): (Vec<_>, Vec<_>) =
        Problem::list(project)?.into_iter().map(read_header).partition_result();
    let groups = group_by_technique(problems);
    print_text(&match args.markdown {
        true => format_table(groups),
        false => format_list(&groups, &progress::read_solved_names(project)?),
    })?;
    errors.iter().for_each(print_error);
    ensure!(errors.is_empty(), "{} could not be read", pluralize(errors.len(), "header"));
    Ok(())
}

/// A problem without a lesson comes last in its technique, and a technique without one last of all.
fn group_by_technique(mut problems: Vec<(Problem, Header)>) -> Vec<Group> {
    problems.sort_by_key(|(_, header)| (header.lesson.is_none(), header.lesson));
    let mut groups: Vec<Group> = Vec::new();
    for (problem, header) in problems {
        let technique = header.technique.clone().unwrap_or("undecided".into());
        match groups.iter_mut().find(|(other, _)| other.eq_ignore_ascii_case(&technique)) {
            Some((_, problems)) => problems.push((problem, header)),
            None => groups.push((technique, vec![(problem, header)])),
        }
    }
    groups
}

fn format_list(groups: &[Group], solved_names: &HashSet<String>) -> String {
    let problems = groups.iter().flat_map(|(_, problems)| problems);
    let width = problems.map(|(problem, _)| problem.name.len()).max().unwrap_or(0);
    let (mut lines, path_width) = (String::new(), width + "examples/.rs".len());
    for (technique, problems) in groups {
        lines += &(apply_style(BOLD, unescape(technique)) + "\n");
        for (problem, header) in problems {
            let (name, limits) = (&problem.name, header.get_limits().to_string());
            let mark = apply_style(SUCCESS, if solved_names.contains(name) { '✓' } else { ' ' });
            let textbook = problem.get_textbook().map_or_default(|_| format!("examples/{name}.rs"));
            let solution = format!("src/bin/{name}.rs");
            let paths = format!("{textbook:path_width$}  {solution:path_width$}");
            let title = unescape(header.title.as_ref().unwrap_or(name));
            lines += &format!("{mark} {name:width$}  {paths}{limits:>14}  {title}\n");
        }
    }
    lines
}

/// The README's table of problems. Its links start at the project's root.
fn format_table(groups: Vec<Group>) -> String {
    let mut rows = Vec::new();
    for (mut technique, problems) in groups {
        for (problem, header) in problems {
            let (name, textbook) = (&problem.name, problem.get_textbook());
            let textbook = textbook.map_or_default(|_| format!("[textbook](examples/{name}.rs), "));
            rows.push(vec![
                // Only a group's first row names its technique.
                std::mem::take(&mut technique),
                format!("`{name}`"),
                format!("{textbook}[solution](src/bin/{name}.rs)"),
                header.source.unwrap_or("unknown".into()),
                header.submit.unwrap_or("none known".into()),
            ]);
        }
    }
    let headings = ["Technique", "Problem", "Programs", "Source", "Submit"];
    markdown::format_table(&headings, headings.len(), rows)
}
