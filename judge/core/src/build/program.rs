//! The result of a build.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// With overflow checks and debug assertions; for C and C++, with the sanitizers.
    Checked,
    Release,
}

/// An executable and its first arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    /// Whether a run's peak memory must be exact even below the judge's own. It then starts slower.
    pub is_peak_exact: bool,
}

impl Program {
    pub fn new(executable: impl Into<PathBuf>) -> Self {
        Self { executable: executable.into(), arguments: Vec::new(), is_peak_exact: false }
    }

    pub fn with_exact_peak(&self) -> Self {
        Self { is_peak_exact: true, ..self.clone() }
    }

    pub fn with_arguments(&self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.arguments.extend(arguments.into_iter().map(Into::into));
        program
    }

    pub fn create_command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments);
        command
    }
}
