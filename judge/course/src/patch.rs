//! A patch to a textbook version, and the program that results.

use judge_core::{Problem, Profile, Program, Source, files, prelude::*};

/// Written as in a diff: `-` before a removed line, `+` before an added one, and a space before a
/// line of context. An empty line starts the next hunk.
#[derive(Default)]
pub struct Patch {
    /// The old lines and the new lines of each.
    hunks: Vec<[Vec<String>; 2]>,
}

impl FromStr for Patch {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_valid = |line: &&str| line.is_empty() || line.starts_with(['-', '+', ' ']);
        if let Some(line) = text.lines().find(|line| !is_valid(line)) {
            bail!("the patch line `{line}` must start with `-`, `+` or a space");
        }
        let select_lines = |hunk: &str, sign| {
            hunk.lines().filter_map(|line| line.strip_prefix([sign, ' '])).map_into().collect()
        };
        let parse_hunk = |hunk| ['-', '+'].map(|sign| select_lines(hunk, sign));
        Ok(Self { hunks: text.split("\n\n").map(parse_hunk).collect() })
    }
}

impl Patch {
    pub fn from_removal(lines: &[&str]) -> Self {
        Self { hunks: vec![[lines.iter().copied().map_into().collect(), Vec::new()]] }
    }

    /// Each hunk must match `code` exactly once, ignoring indentation.
    pub fn apply_to(&self, code: &str) -> Result<String> {
        let mut lines = code.lines().collect_vec();
        for [old, new] in &self.hunks {
            let first = old.first().context("a hunk has no line to match")?.trim();
            let is_match = |run: &[&str]| run.iter().zip(old).all(|(a, b)| a.trim() == b.trim());
            let matches = lines.windows(old.len()).positions(is_match).collect_vec();
            let [index] = matches[..] else {
                bail!("the hunk at `{first}` matches {} times, not once", matches.len());
            };
            lines.splice(index..index + old.len(), new.iter().map(String::as_str));
        }
        Ok(lines.join("\n") + "\n")
    }

    /// Writes the patched textbook version to `target/course/PROBLEM/NAME.rs`, and builds it.
    pub fn build_program(&self, problem: &Problem, name: &str) -> Result<Program> {
        let textbook = problem.get_textbook_path();
        let code = self.apply_to(&files::read_text(&textbook)?);
        let code = code.with_context(|| format!("cannot patch {}", files::display_path(&textbook)));
        let directory = problem.project.root.join("target").join("course").join(&problem.name);
        let path = directory.join(format!("{name}.rs"));
        fs_err::create_dir_all(&directory)?;
        fs_err::write(&path, code?)?;
        problem.build_program(&Source::File(path), Profile::Release)
    }
}

pub fn get_indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
