//! Test cases on disk, and finding them in a directory.

use super::naming::{self, Label, Role};
use crate::{Data, files, prelude::*, text};
use walkdir::WalkDir;

/// What a case is used for. The first subdirectory of its path decides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// Within the statement, and the textbook version passes it.
    Core,
    /// Within the statement, but too slow for the textbook search.
    Challenge,
    /// Outside the statement, or in a format that only the utils' reader accepts.
    Extra,
    /// Within the statement, but no known solver answers it in time. Only `bench` runs it.
    Unsolved,
}

#[derive(Clone, Debug)]
pub struct Case {
    /// Its path within the directory, without `.in`.
    pub name: String,
    pub class: Class,
    pub input: Data,
    /// A case without an answer is still listed, so that it fails instead of going unnoticed.
    pub answer: Option<Data>,
}

/// `CASE.mistake`: a paragraph that names a usual mistake, an empty line, and the patch that
/// introduces it into the textbook version.
pub struct Mistake {
    pub description: String,
    pub patch: String,
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.name.starts_with("sample")
    }

    pub fn read_mistake(&self) -> Option<Mistake> {
        let contents = files::read_text(&self.input.get_path().with_extension("mistake")).ok()?;
        let contents = text::normalize(&contents);
        let (description, patch) = contents.split_once("\n\n").unwrap_or((&contents, ""));
        Some(Mistake { description: description.lines().join(" "), patch: patch.into() })
    }
}

/// The cases at any depth in the directory `path`, with `2` before `10`, or the one case whose
/// input is `path`. A warning on stderr names each unpaired file that may be part of a case.
pub fn find_cases(path: &Path) -> Result<Vec<Case>> {
    if path.is_file() {
        return Ok(vec![find_single_case(path)?]);
    }
    let (cases, unpaired_files) = pair_files(path, usize::MAX)?;
    for file in unpaired_files.iter().filter(|file| !naming::is_document(file)) {
        eprintln!("warning: not run: {}", describe_unpaired_file(file));
    }
    Ok(cases)
}

fn describe_unpaired_file(path: &Path) -> String {
    let reason = match naming::is_archive(path) {
        true => "is an archive: extract it first",
        false => "has no matching input or answer file: expected NAME.in and NAME.out",
    };
    format!("{} {reason}", files::display_path(path))
}

fn find_single_case(input_path: &Path) -> Result<Case> {
    ensure!(!naming::is_archive(input_path), "{}", describe_unpaired_file(input_path));
    let input = Data::from_path(input_path)?;
    let path = input.get_path();
    // The answer to `in/1.txt` is in a sibling directory.
    let depth = 1 + usize::from(path.parent().is_some_and(naming::is_role_directory));
    let (cases, _) = pair_files(path.ancestors().nth(depth).unwrap_or(path), depth)?;
    let case = cases.into_iter().find(|case| case.input.get_path() == path);
    let (name, answer) =
        case.map_or((files::get_name(path), None), |case| (case.name, case.answer));
    Ok(Case { name, class: Class::Core, input, answer })
}

/// The cases, and the files that belong to none.
fn pair_files(directory: &Path, max_depth: usize) -> Result<(Vec<Case>, Vec<PathBuf>)> {
    let mut labels = Vec::new();
    let walk = WalkDir::new(directory).max_depth(max_depth).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|e| e.depth() == 0 || !files::is_hidden(e.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                labels.push(Label::new(entry.path().strip_prefix(directory)?));
            }
            // An editor's lock file is a dangling link, which fails before the filter sees it.
            Err(error) if !error.path().is_some_and(files::is_hidden) => return Err(error.into()),
            _ => {}
        }
    }

    let (mut cases, mut unpaired_files) = (Vec::new(), Vec::new());
    let get_data = |label: &Label| Data::from_path(&directory.join(&label.path));
    for group in labels.iter().into_group_map_by(|label| &label.key).into_values() {
        let (answers, others): (Vec<&Label>, Vec<&Label>) =
            group.iter().partition(|label| matches!(label.role, Role::Answer { .. }));
        // A file without a role word, such as `01` beside `01.a`, needs an answer to count.
        let has_marked_input = others.iter().any(|label| label.role == Role::Input);
        let (inputs, rest): (Vec<&Label>, Vec<&Label>) = others.iter().partition(|label| {
            label.role == Role::Input
                || label.role == Role::Unmarked && !has_marked_input && !answers.is_empty()
        });
        let unpaired = rest.iter().chain(answers.iter().filter(|_| inputs.is_empty()));
        unpaired_files.extend(unpaired.map(|label| directory.join(&label.path)));
        for input in inputs {
            let answer = answers.iter().min_by_key(|label| (label.name != input.name, label.role));
            let answer = answer.copied().map(get_data).transpose()?;
            let class = match input.name.split_once('/') {
                Some(("challenge", _)) => Class::Challenge,
                Some(("extra", _)) => Class::Extra,
                Some(("unsolved", _)) => Class::Unsolved,
                _ => Class::Core,
            };
            cases.push(Case { name: input.name.clone(), class, input: get_data(input)?, answer });
        }
    }
    cases.sort_by_cached_key(|case| (case.class as u8, get_natural_key(&case.name)));
    unpaired_files.sort();
    Ok((cases, unpaired_files))
}

/// Splits a name into runs, of which those made of digits compare as numbers.
fn get_natural_key(name: &str) -> Vec<Result<u64, String>> {
    let runs = name.chars().chunk_by(char::is_ascii_digit);
    let runs = runs.into_iter().map(|(_, run)| run.collect::<String>());
    runs.map(|run| run.parse().map_err(|_| run)).collect()
}
