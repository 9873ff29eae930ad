//! Building a single source file, as its language's row says.

use super::cache::{self, DEPFILE};
use super::cargo::Libraries;
use super::language::{LANGUAGES, Language, RUST, Toolchain};
use super::program::{Profile, Program};
use super::tool::{announce_build, run_tool};
use crate::{Problem, Project, files, prelude::*, text};
use std::env::consts::EXE_EXTENSION;
use walkdir::{DirEntry, WalkDir};

const DISPLAYED_ERROR_LINES: usize = 40;
/// A kit's speed matters less than its build time.
const KIT_FLAGS: &str = "-Copt-level=1 -Coverflow-checks";

/// `rustc`, or the compiler that `RUSTC` names.
pub fn create_rustc_command() -> Command {
    Command::new(RUST.get_tool())
}

/// The program in `source`, whose extension tells its language.
pub fn compile_file(project: &Project, source: &Path, profile: Profile) -> Result<Program> {
    ensure!(source.is_file(), "there is no program at {}", source.display());
    // A bare name would be looked up in PATH, and one with a leading dash taken for an option.
    let source = &path::absolute(source)?;
    let Some(language) = Language::find(source) else {
        let extensions = LANGUAGES.iter().flat_map(|language| language.extensions).join(", .");
        ensure!(
            which::which(source).is_ok(),
            "{} is neither an executable nor a source file (.{extensions}): compile it, or start \
             it with a `#!` line and make it executable",
            files::display_path(source)
        );
        return Ok(Program::new(source));
    };
    if let Toolchain::Interpreter(arguments) = language.toolchain {
        let output = run_language_tool(language, &arguments)?;
        let Language { tool, variable, .. } = language;
        ensure!(output.status.success(), "{tool} does not start: install it, or set {variable}");
        let interpreter = Program::new(String::from_utf8(output.stdout)?.trim());
        return Ok(interpreter.with_arguments(language.flags.split(' ')).with_arguments([source]));
    }
    let libraries = &match language.toolchain {
        Toolchain::Rustc => Libraries::build(project)?,
        _ => Libraries::default(),
    };
    let (flags, remark) = match profile {
        Profile::Checked => (language.checked_flags, " with run-time checks"),
        Profile::Release => ("", ""),
    };
    Compilation { language, source, flags, libraries }.build(project, remark)
}

pub fn compile_kit(problem: &Problem) -> Result<Program> {
    static HELPERS: OnceLock<Result<Libraries>> = OnceLock::new();
    let helpers = HELPERS.get_or_init(|| Libraries::build_kit_helpers(&problem.project));
    let libraries = helpers.as_ref().map_err(|error| anyhow!("the kits' helpers: {error:#}"))?;
    let source = &problem.get_kit_path();
    Compilation { language: &RUST, source, flags: KIT_FLAGS, libraries }.build(&problem.project, "")
}

fn run_language_tool(language: &Language, arguments: &[impl AsRef<OsStr>]) -> Result<Output> {
    let tool = language.get_tool();
    run_tool(Command::new(&tool).args(arguments).stderr(Stdio::piped())).map_err(|error| {
        let (tool, variable, cause) = (tool.display(), language.variable, error.root_cause());
        anyhow!("cannot run {tool}: install it, or set {variable} ({cause})")
    })
}

struct Compilation<'a> {
    language: &'a Language,
    source: &'a Path,
    /// They follow the language's own.
    flags: &'a str,
    libraries: &'a Libraries,
}

impl Compilation<'_> {
    fn build(&self, project: &Project, remark: &str) -> Result<Program> {
        let Self { language, source, flags, libraries } = self;
        let user_flags = language.flags_variable.and_then(|variable| env::var(variable).ok());
        // The user's flags may hold relative paths, such as `-I.`.
        let current_directory = user_flags.as_ref().map(|_| env::current_dir()).transpose()?;
        let mut extra_flags = libraries.get_flags();
        extra_flags.extend(user_flags.unwrap_or_default().split_whitespace().map_into());

        let key =
            (language.get_tool(), language.flags, language.standards, source, flags, &extra_flags);
        let key = format!("{:016x}", cache::compute_hash((key, current_directory)));
        let cache = project.get_output_directory().join("programs").join(key);
        let library_files = libraries.0.iter().map(|artifact| &*artifact.file).collect_vec();
        let directory = announce_build(&(files::display_path(source) + remark), || {
            let compile = |directory: &Path| self.compile(directory, &extra_flags);
            cache::get_or_build(&cache, source, &library_files, compile)
        })?;

        let Toolchain::Jvm(jvm_flags) = language.toolchain else {
            return Ok(Program::new(get_executable(&directory)));
        };
        let java = Program::new(language.get_tool().with_file_name("java"));
        let java = java.with_arguments(jvm_flags.split(' ')).with_arguments(["-cp"]);
        Ok(java.with_arguments([&directory]).with_arguments([find_main_class(&directory)?]))
    }

    /// The error is that of the newest standard.
    fn compile(&self, directory: &Path, extra_flags: &[String]) -> Result<()> {
        let source = self.stage_source(directory)?;
        let mut errors = Vec::new();
        for standard in self.language.standards.iter().rev() {
            let flags =
                [self.language.flags, self.flags].into_iter().flat_map(str::split_whitespace);
            let arguments = flags.map(|flag| match flag {
                "SOURCE" => source.clone().into(),
                "STANDARD" => standard.into(),
                "OUTPUT" => get_executable(directory).into(),
                "DIRECTORY" => directory.into(),
                "DEPFILE" => directory.join(DEPFILE).into(),
                flag => OsString::from(flag),
            });
            let arguments = arguments.chain(extra_flags.iter().map_into()).collect_vec();
            let output = run_language_tool(self.language, &arguments)?;
            if output.status.success() {
                return Ok(());
            }
            errors.push(text::format_head(&output.stderr[..], DISPLAYED_ERROR_LINES));
        }
        let (source, advice) = (files::display_path(self.source), self.language.advice);
        let message = format!("{source} does not compile:\n{}\n{advice}", text::indent(&errors[0]));
        bail!("{}", message.trim_end())
    }

    /// The file to give to the compiler: the source, or a copy under a name that it accepts.
    fn stage_source(&self, directory: &Path) -> Result<PathBuf> {
        let stem = match self.language.toolchain {
            Toolchain::NativeCopy => "main".into(),
            Toolchain::Jvm(_) => find_public_class(&files::read_text(self.source)?),
            _ => return Ok(self.source.into()),
        };
        let copy = directory.join(stem).with_extension(self.language.extensions[0]);
        let code = files::read_text(self.source)?;
        fs_err::write(&copy, code.trim_start_matches('\u{feff}'))?;
        Ok(copy)
    }
}

fn get_executable(directory: &Path) -> PathBuf {
    directory.join("program").with_extension(EXE_EXTENSION)
}

/// The name that `javac` requires of the file: that of the least indented public class.
fn find_public_class(code: &str) -> String {
    let parse_declaration = |line: &str| {
        let words = line.split("//").next()?.split(|c: char| !c.is_alphanumeric() && c != '_');
        let words = words.filter(|word| !["", "final", "abstract"].contains(word));
        let (.., name) = words.tuple_windows().find(|&(a, b, _)| (a, b) == ("public", "class"))?;
        Some((line.len() - line.trim_start().len(), name.to_string()))
    };
    let class = code.lines().filter_map(parse_declaration).min_by_key(|(indent, _)| *indent);
    class.map_or("Main".into(), |(_, name)| name)
}

/// The class whose constant pool names a method `main`; of several, the file's public class.
fn find_main_class(directory: &Path) -> Result<String> {
    const MAIN_CONSTANT: &[u8] = b"\x01\x00\x04main";
    let paths = WalkDir::new(directory).sort_by_file_name().into_iter().flatten();
    let has_main = |class: Vec<u8>| class.array_windows::<7>().any(|bytes| bytes == MAIN_CONSTANT);
    let classes = paths.map(DirEntry::into_path).filter(|path| {
        files::get_extension(path) == "class" && fs_err::read(path).is_ok_and(has_main)
    });
    let is_public = |path: &Path| directory.join(files::get_stem(path) + ".java").exists();
    let class = classes.min_by_key(|path| !is_public(path));
    let class = class.context("no class has a `main` method")?.with_extension("");
    Ok(class.strip_prefix(directory)?.iter().map(OsStr::display).join("."))
}
