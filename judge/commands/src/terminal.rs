//! The commands' output. Print through `anstream`, which drops colour unless it is writing to a
//! terminal.

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge_core::{Limits, Verdict, files, prelude::*, text};
use std::fmt::Display;
use std::io::ErrorKind;

pub const SUCCESS: Style = AnsiColor::Green.on_default().bold();
pub const FAILURE: Style = AnsiColor::Red.on_default().bold();
pub const BOLD: Style = Style::new().bold();

pub fn apply_style(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A verdict's code, in its colour and three columns wide.
pub fn format_verdict_code(verdict: &Verdict) -> String {
    let style = if verdict.is_accepted() { SUCCESS } else { FAILURE };
    apply_style(style, format_args!("{:3}", verdict.get_code()))
}

pub fn print_heading(name: &str, limits: Limits) {
    anstream::println!("{} ({limits})", apply_style(BOLD, name));
}

/// One line: the verdict, any CPU time and peak memory, and a label for the input.
pub fn print_verdict(verdict: &Verdict, [time, memory]: [&str; 2], label: &str) {
    let (code, label) = (format_verdict_code(verdict), text::truncate(label, 200));
    anstream::println!("  {code} {time:>9} {memory:>9}  {label}");
}

pub fn print_text(text: &str) -> Result<()> {
    ignore_broken_pipe(anstream::stdout().write_all(text.as_bytes()))
}

/// The reader of a long output, such as `head`, may close it early.
pub fn ignore_broken_pipe(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to stdout"),
    }
}

/// A path as it can be typed into a shell.
pub fn quote_path(path: &Path) -> String {
    shell_escape::escape(files::display_path(path).into()).into()
}

pub fn print_error(error: &Error) {
    anstream::eprintln!("{} {error:#}", apply_style(FAILURE, "error:"));
}

/// A bar on stderr, drawn only on a terminal and cleared when it is dropped.
pub fn create_progress_bar(step_count: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}");
    let style = style.expect("the template is valid");
    ProgressBar::new(step_count).with_style(style).with_finish(ProgressFinish::AndClear)
}
