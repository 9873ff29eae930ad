//! The languages that a program may be written in.

use crate::{files, prelude::*};

/// How a language is built and run. Flags are separated by spaces. In them, `SOURCE` is the source
/// file, `OUTPUT` the executable, `DIRECTORY` its directory, `DEPFILE` a file for the compiler's
/// list of the sources that it read, and `STANDARD` one of `standards`.
pub struct Language {
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter.
    pub tool: &'static str,
    /// The environment variable that overrides `tool`.
    pub variable: &'static str,
    /// The environment variable that holds more flags.
    pub flags_variable: Option<&'static str>,
    pub toolchain: Toolchain,
    pub flags: &'static str,
    /// They are tried from the last, since each standard rejects some code of the previous one.
    pub standards: &'static [&'static str],
    /// What [`Profile::Checked`](super::Profile::Checked) adds.
    pub checked_flags: &'static str,
    /// Follows a compiler error.
    pub advice: &'static str,
    /// The default multipliers of an attempt's time limit and memory limit.
    pub allowance: (f64, f64),
}

pub enum Toolchain {
    /// Compiles to an executable, with the project's libraries.
    Rustc,
    /// Compiles to an executable.
    Native,
    /// Compiles a copy of the source, because the tool restricts file names.
    NativeCopy,
    /// Compiles to classes, which `java` runs with these flags.
    Jvm(&'static str),
    /// Runs the source. These arguments print the interpreter's own path, which starts faster than
    /// a version manager's launcher.
    Interpreter([&'static str; 2]),
}

const DEFAULTS: Language = Language {
    extensions: &[],
    tool: "",
    variable: "",
    flags_variable: None,
    toolchain: Toolchain::Native,
    flags: "",
    standards: &[""],
    checked_flags: "",
    advice: "",
    allowance: (1.0, 1.0),
};

pub const EDITIONS: &[&str] = &["2021", "2024"];

pub const RUST: Language = Language {
    extensions: &["rs"],
    tool: "rustc",
    variable: "RUSTC",
    toolchain: Toolchain::Rustc,
    flags: "SOURCE --edition STANDARD -Copt-level=3 --cfg=ONLINE_JUDGE --crate-name=program --emit=link,dep-info --out-dir DIRECTORY",
    standards: EDITIONS,
    checked_flags: "-Coverflow-checks -Cdebug-assertions",
    ..DEFAULTS
};

const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx"],
    tool: "c++",
    variable: "CXX",
    flags_variable: Some("CXXFLAGS"),
    flags: "SOURCE STANDARD -O2 -DONLINE_JUDGE -o OUTPUT -MMD -MF DEPFILE -lm",
    standards: &["-std=gnu++17", "-std=gnu++20"],
    checked_flags: "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS",
    advice: "to choose another standard, set CXXFLAGS, as in CXXFLAGS=-std=c++98 or -std=c++11",
    ..DEFAULTS
};

pub const LANGUAGES: [Language; 7] = [
    RUST,
    CPP,
    Language {
        extensions: &["c"],
        tool: "cc",
        variable: "CC",
        flags_variable: Some("CFLAGS"),
        standards: &["-std=gnu17"],
        advice: "to choose another standard, set CFLAGS, as in CFLAGS=-std=gnu89",
        ..CPP
    },
    Language {
        extensions: &["py"],
        tool: if cfg!(windows) { "python" } else { "python3" },
        variable: "PYTHON",
        toolchain: Toolchain::Interpreter(["-c", "import sys; print(sys.executable)"]),
        flags: "-B",
        allowance: (20.0, 8.0),
        ..DEFAULTS
    },
    Language {
        extensions: &["java"],
        tool: "javac",
        variable: "JAVAC",
        toolchain: Toolchain::Jvm(
            "-Xss256m -Xmn32m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true",
        ),
        flags: "-encoding UTF-8 -d DIRECTORY SOURCE",
        allowance: (3.0, 8.0),
        ..DEFAULTS
    },
    Language {
        extensions: &["go"],
        tool: "go",
        variable: "GO",
        toolchain: Toolchain::NativeCopy,
        flags: "build -buildvcs=false -o OUTPUT SOURCE",
        allowance: (2.0, 4.0),
        ..DEFAULTS
    },
    Language {
        extensions: &["js", "mjs", "cjs"],
        tool: "node",
        variable: "NODE",
        toolchain: Toolchain::Interpreter(["-p", "process.execPath"]),
        flags: "--stack-size=60000",
        allowance: (4.0, 8.0),
        ..DEFAULTS
    },
];

impl Language {
    pub fn find(path: &Path) -> Option<&'static Self> {
        let extension = files::get_extension(path);
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    /// A name to look up in PATH, or an absolute path.
    pub(super) fn get_tool(&self) -> PathBuf {
        let tool = PathBuf::from(env::var_os(self.variable).unwrap_or(self.tool.into()));
        let is_path = tool.components().count() > 1;
        path::absolute(&tool).ok().filter(|_| is_path).unwrap_or(tool)
    }
}
