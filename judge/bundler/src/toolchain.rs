//! The bundler's calls to cargo and rustc.

use crate::prelude::*;
use judge_core::Project;
use judge_core::build::{create_cargo_command, create_rustc_command, run_tool};

/// The configuration of a judge, with no lint but `deprecated`.
const PROBE_FLAGS: &str = "probe.rs -Cdebug-assertions=off --cfg=ONLINE_JUDGE -Ccodegen-units=1 \
    -Cno-prepopulate-passes --error-format=short --cap-lints=allow --force-warn=deprecated";

pub fn read_metadata() -> Result<serde_json::Value> {
    let mut cargo = create_cargo_command(&Project::find()?, "metadata");
    // Without a platform, cargo would first download the dependencies of every other platform.
    let output = run_tool(cargo.args(["--format-version=1", "--filter-platform=host-tuple"]))?;
    ensure!(output.status.success(), "cannot read the project's dependencies");
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Returns the warnings and, with `needs_ir`, the LLVM IR; or `None` if `code` does not compile.
pub fn compile_probe(code: &str, edition: &str, needs_ir: bool) -> Result<Option<[String; 2]>> {
    let directory = files::create_temporary_directory()?;
    fs_err::write(directory.path().join("probe.rs"), code)?;
    let mut rustc = create_rustc_command();
    rustc.current_dir(&directory).args(PROBE_FLAGS.split(' ')).stderr(Stdio::piped());
    let emit = if needs_ir { "--emit=llvm-ir=-" } else { "--emit=metadata" };
    let output = run_tool(rustc.args(["--edition", edition, emit]))?;
    let texts = [output.stderr, output.stdout].map(String::from_utf8_lossy_owned);
    Ok(output.status.success().then_some(texts))
}
