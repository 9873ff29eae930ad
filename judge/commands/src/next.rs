//! `cargo judge next`

use crate::{prelude::*, progress};

pub fn run(project: &Project) -> Result<()> {
    let mut lessons = Vec::new();
    for problem in Problem::list(project)? {
        if let Ok(header) = problem.read_header().inspect_err(print_error)
            && let Some(lesson) = header.lesson
        {
            lessons.push((lesson, problem.name, header));
        }
    }
    ensure!(!lessons.is_empty(), "there is no course: no header has a `Lesson` field");
    let (solved_names, total_count) = (progress::read_solved_names(project)?, lessons.len());
    lessons.retain(|(_, name, _)| !solved_names.contains(name));
    let Some((lesson, name, header)) = lessons.iter().min_by_key(|(lesson, ..)| *lesson) else {
        return print_text(&format!("You have solved all {total_count} problems of the course.\n"));
    };

    let title = unescape(header.title.as_ref().unwrap_or(name));
    let (solved_count, Lesson { chapter, position }) = (total_count - lessons.len(), lesson);
    let status = format!("lesson {chapter}.{position}; {solved_count} of {total_count} solved");
    let page = project.find_chapter(*chapter);
    let steps = [
        page.map(|page| format!("Read chapter {chapter}: {}", files::display_path(&page))),
        Some(format!("Read the problem: cargo judge show {name}")),
        Some(format!("Judge your program, in any language: cargo judge try {name} {name}.rs")),
    ];
    let steps = steps.iter().flatten().zip(1..).map(|(step, number)| format!("{number}. {step}\n"));
    print_text(&format!("{}: {title} ({status})\n\n{}", apply_style(BOLD, name), steps.format("")))
}
