//! One problem and its files, and looking problems up by name.

use super::{Case, Class, Header, Project, cases};
use crate::{files, prelude::*};

/// The Jaro similarity above which a name is suggested for a misspelled one.
const MIN_SIMILARITY: f64 = 0.7;

/// Where a program comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// By its problem's name.
    Solution(String),
    Textbook(String),
    /// An executable, or a source file in any supported language.
    File(PathBuf),
}

impl Source {
    /// Whether this program must pass the cases of `class`.
    pub fn must_pass(&self, class: Class) -> bool {
        class == Class::Core || matches!(self, Self::Solution(_)) && class != Class::Unsolved
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Solution(name) => write!(formatter, "{name}"),
            Self::Textbook(name) => write!(formatter, "the textbook version of {name}"),
            Self::File(path) => write!(formatter, "{}", files::display_path(path)),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub project: Project,
    pub name: String,
    /// `testcases/NAME`, unless `--cases` overrides it.
    pub case_path: PathBuf,
}

impl Problem {
    /// The problem `name`, whether or not its files exist.
    pub fn new(project: &Project, name: &str) -> Self {
        let case_path = project.get_testcases_directory().join(name);
        Self { project: project.clone(), name: name.into(), case_path }
    }

    /// Every problem, in alphabetical order.
    pub fn list(project: &Project) -> Result<Vec<Self>> {
        let mut paths = files::list_directory(&project.get_solution_directory())?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
        Ok(paths.iter().map(|path| Self::new(project, &files::get_stem(path))).collect())
    }

    /// The problem `name`, or the only one with that prefix. The error suggests a similar name.
    pub fn find(project: &Project, name: &str) -> Result<Self> {
        let names = Self::list(project)?.into_iter().map(|problem| problem.name).collect_vec();
        let matches = names.iter().filter(|other| other.starts_with(name));
        let get_similarity = |other: &str| strsim::jaro(&name.to_lowercase(), other);
        let nearest = names.iter().max_by(|a, b| get_similarity(a).total_cmp(&get_similarity(b)));
        let suggestion = nearest.filter(|other| get_similarity(other) > MIN_SIMILARITY);
        match (&matches.min_set_by_key(|other| *other != name)[..], suggestion) {
            ([only], _) => Ok(Self::new(project, only)),
            ([], Some(other)) => bail!("no problem is named `{name}`; did you mean `{other}`?"),
            ([], None) => bail!("no problem is named `{name}`; `cargo judge list` shows them all"),
            (several, _) => bail!("`{name}` could be {}", several.iter().join(" or ")),
        }
    }

    /// The named problems or, given no names, all of them. The name of a contest, such as `abc997`,
    /// selects `abc997_a`, `abc997_b` and so on.
    pub fn select(project: &Project, names: &[String]) -> Result<Vec<Self>> {
        let all = Self::list(project)?;
        if names.is_empty() {
            return Ok(all);
        }
        let mut selected = Vec::new();
        for name in names {
            let prefix = format!("{name}_");
            let contest = all.iter().filter(|other| other.name.starts_with(&prefix)).collect_vec();
            match contest.is_empty() || all.iter().any(|other| other.name == *name) {
                true => selected.push(Self::find(project, name)?),
                false => selected.extend(contest.into_iter().cloned()),
            }
        }
        Ok(selected.into_iter().unique_by(|problem| problem.name.clone()).collect())
    }

    pub fn get_solution_path(&self) -> PathBuf {
        self.project.get_solution_directory().join(format!("{}.rs", self.name))
    }

    pub fn get_textbook_path(&self) -> PathBuf {
        self.project.root.join("examples").join(format!("{}.rs", self.name))
    }

    /// The suffix keeps cargo from overwriting the solution's binary with the kit's.
    pub fn get_kit_path(&self) -> PathBuf {
        self.project.get_kit_directory().join(format!("{}-kit.rs", self.name))
    }

    pub fn get_solution(&self) -> Source {
        Source::Solution(self.name.clone())
    }

    pub fn get_textbook(&self) -> Result<Source> {
        let (name, path) = (&self.name, self.get_textbook_path());
        ensure!(path.is_file(), "{name} has no textbook version at {}", files::display_path(&path));
        Ok(Source::Textbook(name.clone()))
    }

    /// The textbook version or the solution, as a command's `--textbook` chooses.
    pub fn get_source(&self, is_textbook: bool) -> Result<Source> {
        if is_textbook { self.get_textbook() } else { Ok(self.get_solution()) }
    }

    /// The solution, then the textbook version if there is one.
    pub fn list_sources(&self) -> Vec<Source> {
        [self.get_solution()].into_iter().chain(self.get_textbook()).collect()
    }

    /// Says that the problem's kit has no such `part`, and how to add one.
    pub fn describe_missing_part(&self, part: &str) -> String {
        let (name, path) = (&self.name, self.get_kit_path());
        let remedy = match path.is_file() {
            true => format!("add to {}", files::display_path(&path)),
            false => format!("start a kit with `cargo judge new {name} --kit`"),
        };
        format!("{name} has no {part}: {remedy}")
    }

    pub fn read_header(&self) -> Result<Header> {
        let path = self.get_solution_path();
        files::read_text(&path)?.parse().with_context(|| files::display_path(&path))
    }

    /// The cases of every class. Having none is an error.
    pub fn find_cases(&self) -> Result<Vec<Case>> {
        let path = &self.case_path;
        let cases = if path.exists() { cases::find_cases(path)? } else { Vec::new() };
        let path = files::display_path(path);
        ensure!(!cases.is_empty(), "no cases: {path} has no pair like 1.in and 1.out");
        Ok(cases)
    }

    /// The cases that `source` must pass.
    pub fn find_required_cases(&self, source: &Source) -> Result<Vec<Case>> {
        Ok(self.find_cases()?.into_iter().filter(|case| source.must_pass(case.class)).collect())
    }

    /// Saves a case as `name`, or as `name_2`, `name_3`... if that exists. Returns the input's path.
    pub fn save_case(&self, name: &str, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
        let directory = &self.case_path;
        fs_err::create_dir_all(directory)?;
        let paths = files::list_directory(directory)?;
        let mut names = chain!([name.into()], (2..).map(|number| format!("{name}_{number}")));
        let free =
            names.find(|n| !paths.iter().any(|p| files::get_stem(p).eq_ignore_ascii_case(n)));
        let input_path = directory.join(free.expect("the names are unbounded") + ".in");
        files::create_new(&input_path, input)?;
        if let Some(answer) = answer {
            files::create_new(&input_path.with_extension("out"), answer)?;
        }
        Ok(input_path)
    }
}
