//! Classifying files as inputs or answers by their paths. The two files of a case have the same
//! path, except for words such as `in` and `out`.

use crate::{files, prelude::*};

const INPUT_WORDS: &str = "in inp input inputs i";
/// In order of precedence: `1.out` beside `1.ans` is some program's output.
const ANSWER_WORDS: &str = "ans answer answers expected ok sol a out output outputs o";
const DOCUMENT_EXTENSIONS: &str =
    "mistake md pdf png html json xml yaml yml toml desc hint rs c cc cpp h py java go js sh";
const ARCHIVE_EXTENSIONS: &str = "zip gz tgz tar bz2 xz zst 7z rar";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    Answer { rank: usize },
    Unmarked,
    Other,
}

/// What a path says about its file.
pub struct Label {
    pub path: PathBuf,
    pub name: String,
    pub role: Role,
    /// The same for an input and its answer.
    pub key: String,
}

impl Label {
    /// `path` is relative to the directory of cases.
    pub fn new(path: &Path) -> Self {
        let extension = files::get_extension(path);
        // Any other extension is part of the name, as in `task.in.1a`.
        let is_suffix = find_role(&extension).is_some() || ["txt", "dat"].contains(&&*extension);
        let base = if is_suffix { path.with_extension("") } else { path.into() };
        let name = base.iter().map(|part| part.to_string_lossy()).join("/");
        let (role, key) = match find_role(&extension) {
            _ if is_document(path) || is_archive(path) => (Role::Other, String::new()),
            // `1.in`, or `in/1.in`. Any other role word is part of the case's name.
            Some(role) => {
                let (parents, stem) = name.rsplit_once('/').unwrap_or(("", &name));
                let mask = |part| if is_role_directory(Path::new(part)) { "*" } else { part };
                (role, parents.split_terminator('/').map(mask).chain([stem]).join("/"))
            }
            None => {
                let is_numbered = extension.parse::<u32>().is_ok();
                mask_role_words(&name, is_numbered.then(|| files::get_stem(path)))
            }
        };
        Self { path: path.into(), name, role, key: key.to_lowercase() }
    }
}

/// The role and the key of a name like `input1` or `in/1`. A single letter is a role word only as
/// the stem of a numbered file, as in `I.1`.
fn mask_role_words(name: &str, numbered_stem: Option<String>) -> (Role, String) {
    let (mut role, mut key) = (Role::Unmarked, String::new());
    for (_, word) in &name.chars().chunk_by(|c| c.is_alphabetic()) {
        let word: String = word.collect();
        let word_role =
            find_role(&word).filter(|_| word.len() > 1 || numbered_stem.as_ref() == Some(&word));
        key += if word_role.is_some() { "*" } else { &word };
        role = word_role.unwrap_or(role);
    }
    (role, key)
}

fn find_word(words: &str, word: &str) -> Option<usize> {
    words.split(' ').position(|listed| listed.eq_ignore_ascii_case(word))
}

fn find_role(word: &str) -> Option<Role> {
    let find_answer = || find_word(ANSWER_WORDS, word).map(|rank| Role::Answer { rank });
    find_word(INPUT_WORDS, word).map(|_| Role::Input).or_else(find_answer)
}

pub fn is_answer(name: &str) -> bool {
    matches!(Label::new(Path::new(name)).role, Role::Answer { .. })
}

pub fn is_role_directory(directory: &Path) -> bool {
    let name = files::get_name(directory);
    name.len() > 1 && find_role(&name).is_some()
}

/// Whether the file is a program, a statement or a `README`, and so no part of a case.
pub fn is_document(path: &Path) -> bool {
    find_word(DOCUMENT_EXTENSIONS, &files::get_extension(path)).is_some()
        || path.extension().is_none_or(|extension| extension == "txt")
            && find_word("readme licence license source", &files::get_stem(path)).is_some()
}

pub fn is_archive(path: &Path) -> bool {
    find_word(ARCHIVE_EXTENSIONS, &files::get_extension(path)).is_some()
}
