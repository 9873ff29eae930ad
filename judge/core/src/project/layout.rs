//! The directories of a project.

use crate::{files, prelude::*};

#[derive(Clone, Debug)]
pub struct Project {
    pub root: PathBuf,
}

impl Project {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The project that the current directory is in.
    pub fn find() -> Result<Self> {
        let is_root = |path: &&Path| {
            let is_package = path.join("Cargo.toml").is_file() && path.join("src/bin").is_dir();
            is_package && !path.ends_with("judge/kits")
        };
        let root = env::current_dir()?.ancestors().find(is_root).map(Self::new);
        root.context("not in a project: no parent directory has Cargo.toml and src/bin")
    }

    /// The workspace with the judge's own crates: this one, unless the judge was built elsewhere.
    pub fn get_judge_workspace(&self) -> Self {
        match Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2) {
            Some(root) if !self.root.join("judge/core").is_dir() => Self::new(root),
            _ => self.clone(),
        }
    }

    pub fn get_solution_directory(&self) -> PathBuf {
        self.root.join("src").join("bin")
    }

    pub fn get_kit_directory(&self) -> PathBuf {
        self.root.join("judge").join("kits").join("src").join("bin")
    }

    pub fn get_testcases_directory(&self) -> PathBuf {
        self.root.join("testcases")
    }

    /// Where the judge keeps its builds and reports.
    pub fn get_output_directory(&self) -> PathBuf {
        self.root.join("target").join("judge")
    }

    pub fn get_course_directory(&self) -> PathBuf {
        self.root.join("docs").join("course")
    }

    /// The number and the page of each chapter of the course, in order.
    pub fn list_chapters(&self) -> Vec<(u32, PathBuf)> {
        let pages = files::list_directory(&self.get_course_directory()).unwrap_or_default();
        let parse_number = |page: &Path| {
            files::get_name(page).strip_suffix(".md")?.split_once('-')?.0.parse().ok()
        };
        pages.into_iter().filter_map(|page| Some((parse_number(&page)?, page))).collect()
    }

    pub fn find_chapter(&self, number: u32) -> Option<PathBuf> {
        self.list_chapters().into_iter().find(|chapter| chapter.0 == number).map(|(_, page)| page)
    }
}
