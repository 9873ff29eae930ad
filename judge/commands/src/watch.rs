//! `--watch`: running a command again after each save.

use crate::prelude::*;
use judge_core::{build::Language, text::Comparison};
use walkdir::WalkDir;

const POLL_INTERVAL: Duration = Duration::from_millis(150);

/// Calls `run` now, and whenever a file of `problems` or a source beside `file` changes.
pub fn watch_files(problems: &[Problem], file: Option<&Path>, run: impl Fn() -> Result<()>) -> ! {
    let mut previous = None;
    loop {
        // A save during the run differs from this snapshot, and so starts another run.
        let snapshot = take_snapshot(problems, file);
        thread::sleep(POLL_INTERVAL);
        // An editor may save in several steps.
        if previous.as_ref() != Some(&snapshot) && snapshot == take_snapshot(problems, file) {
            previous = Some(snapshot);
            let _ = run().inspect_err(print_error);
            eprintln!("waiting for a change; Ctrl-C stops\n");
        }
    }
}

fn take_snapshot(problems: &[Problem], file: Option<&Path>) -> Vec<(PathBuf, u64, SystemTime)> {
    let is_source = |path: &PathBuf| {
        Language::find(path).is_some() || ["h", "hpp"].contains(&&*files::get_extension(path))
    };
    let mut roots = Vec::new();
    for problem in problems {
        let root = &problem.project.root;
        // A solution may include any file under src.
        roots.extend([root.join("src"), problem.get_textbook_path(), problem.get_kit_path()]);
        // Repeating a saved failure saves it again, which must not start another run.
        let case_path = std::path::absolute(&problem.case_path).ok();
        let reports = problem.project.get_output_directory();
        roots.extend(case_path.filter(|path| !path.starts_with(reports)));
        let header = problem.read_header().unwrap_or_default();
        roots.extend(header.interactor.map(|path| root.join(path)));
        if let Comparison::Checker(path) = header.comparison {
            roots.push(root.join(path));
        }
    }
    if let Some(file) = file {
        let siblings = files::list_directory(&file.with_file_name(".")).unwrap_or_default();
        roots.extend(siblings.into_iter().filter(is_source).chain([file.into()]));
    }
    let entries = roots.iter().unique().flat_map(WalkDir::new).flatten();
    let read_metadata = |entry: walkdir::DirEntry| {
        let metadata = entry.path().metadata().ok().filter(|metadata| metadata.is_file())?;
        Some((entry.into_path(), metadata.len(), metadata.modified().ok()?))
    };
    entries.filter(|entry| !files::is_hidden(entry.path())).filter_map(read_metadata).collect()
}
