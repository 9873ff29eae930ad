//! `--watch`

use crate::fixtures::format_program;
use crate::harness::{RELAXED_LIMITS, Sandbox};
use std::io::{self, BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const READ_TIMEOUT: Duration = Duration::from_secs(120);

/// A command that runs with `--watch` until it is dropped.
struct Watcher {
    judge: Child,
    lines: Receiver<io::Result<String>>,
}

impl Watcher {
    fn start(project: &Sandbox, arguments: &[&str]) -> Self {
        let ((reader, writer), (sender, lines)) = (io::pipe().unwrap(), mpsc::channel());
        let mut command = project.create_command(arguments);
        command.arg("--watch").stdout(writer.try_clone().unwrap()).stderr(writer);
        thread::spawn(move || {
            BufReader::new(reader).lines().try_for_each(|line| sender.send(line))
        });
        Self { judge: command.spawn().unwrap(), lines }
    }

    #[track_caller]
    fn assert_next_run_contains(&self, expected: &str) {
        let lines = std::iter::from_fn(|| self.lines.recv_timeout(READ_TIMEOUT).ok()?.ok());
        let output: String =
            lines.take_while(|line| !line.starts_with("waiting for a change")).collect();
        assert!(output.contains(expected), "no `{expected}` in: {output}");
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.judge.kill().and_then(|()| self.judge.wait());
    }
}

#[test]
fn each_save_starts_a_run_even_after_a_failure() {
    for (arguments, file) in
        [(&["test", "two"][..], "src/bin/two.rs"), (&["try", "two", "mine.rs"], "mine.rs")]
    {
        let project = Sandbox::with_solution("two", RELAXED_LIMITS, "");
        project.add_case("two/one", "1", "2");
        project.write_file(file, "this does not compile");
        let watcher = Watcher::start(&project, arguments);
        watcher.assert_next_run_contains("error");
        project.write_file(file, format_program("3"));
        watcher.assert_next_run_contains(" WA ");
        project.write_file("testcases/two/one.out", "3");
        watcher.assert_next_run_contains(" AC ");
    }
}

#[test]
fn repeating_a_saved_failure_does_not_start_another_run() {
    let project = Sandbox::with_solution("two", RELAXED_LIMITS, "");
    project.add_case("two/one", "1", "2");
    project.write_file("mine.py", "print(3)");
    let output = project.expect_failure(&["try", "two", "mine.py"]);
    let watcher = Watcher::start(&project, &output.get_repeat_arguments());
    watcher.assert_next_run_contains(" WA ");
    // Several poll intervals, in which a spurious run would start.
    thread::sleep(Duration::from_secs(2));
    project.write_file("mine.py", "print(2)");
    watcher.assert_next_run_contains(" AC ");
}

#[test]
fn saving_an_included_file_starts_a_run() {
    let project = Sandbox::with_solution("two", RELAXED_LIMITS, "");
    project.add_case("two/one", "1", "2");
    project.write_file("src/bin/two.rs", format_program("include!(\"two/value.rs\")"));
    project.write_file("src/bin/two/value.rs", "3");
    let watcher = Watcher::start(&project, &["test", "two"]);
    watcher.assert_next_run_contains(" WA ");
    project.write_file("src/bin/two/value.rs", "2");
    watcher.assert_next_run_contains(" AC ");
}
