//! A running program, and the watchdog: one thread that kills any program that exceeds a limit.

use super::result::{OUTPUT_LIMIT, Run, Termination};
use crate::system::{self, ProcessGroup, Usage};
use crate::{Data, Limits, Program, Temporary, files, prelude::*, text};
use std::sync::Weak;

const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// `LD_LIBRARY_PATH` without the directories that `cargo run` added to it. The dynamic linker would
/// probe them a hundred times in each run.
static LIBRARY_PATH: LazyLock<OsString> = LazyLock::new(|| {
    let is_cargos = |path: &PathBuf| {
        let is_rustups = env::var_os("RUSTUP_HOME").is_some_and(|home| path.starts_with(home));
        is_rustups || path.join(".cargo-lock").exists()
    };
    let paths = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    env::join_paths(env::split_paths(&paths).filter(|path| !is_cargos(path))).unwrap_or(paths)
});

/// The first use starts the watchdog.
static PROCESSES: LazyLock<Mutex<Vec<Weak<Process>>>> = LazyLock::new(|| {
    thread::spawn(|| {
        loop {
            thread::sleep(POLL_INTERVAL);
            let mut list = PROCESSES.lock().unwrap();
            list.retain(|process| process.strong_count() > 0);
            let running: Vec<_> = list.iter().filter_map(Weak::upgrade).collect();
            drop(list);
            running.iter().for_each(|process| process.poll());
        }
    });
    Mutex::default()
});

/// Dropping it kills its process group.
pub struct Process {
    pub group: ProcessGroup,
    start: Instant,
    limits: Limits,
    stderr: Data,
    output_paths: Vec<PathBuf>,
    state: Mutex<State>,
    _directory: Temporary,
}

#[derive(Default)]
struct State {
    /// The maximum over the polls.
    usage: Usage,
    /// The limit for which it was killed.
    violation: Option<Termination>,
    /// While its interactor is runnable, a program is not idle.
    interactor: Weak<Process>,
    idle_time: Duration,
    /// Since the start.
    last_poll: Duration,
}

impl Process {
    /// The files at `output_paths` count toward the output limit, as stderr does.
    pub fn spawn(
        program: &Program,
        [stdin, stdout]: [Stdio; 2],
        directory: Temporary,
        mut output_paths: Vec<PathBuf>,
        limits: Limits,
    ) -> Result<Arc<Self>> {
        let (stderr, stderr_file) = Data::create()?;
        output_paths.push(stderr.get_path().into());
        let mut command = program.create_command();
        command.current_dir(&directory.path);
        command.stdin(stdin).stdout(stdout).stderr(stderr_file);
        // A backtrace would push a panic's message out of the tail of stderr, which reports show.
        command.env("RUST_BACKTRACE", "0").env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        command.env("LD_LIBRARY_PATH", &*LIBRARY_PATH);
        let start = Instant::now();
        let group = ProcessGroup::spawn(&mut command, limits.stack, program.is_peak_exact)
            .with_context(|| format!("cannot run {}", files::display_path(&program.executable)))?;
        let (state, _directory) = (Mutex::default(), directory);
        let process =
            Arc::new(Self { group, start, limits, stderr, output_paths, state, _directory });
        PROCESSES.lock().unwrap().push(Arc::downgrade(&process));
        Ok(process)
    }

    pub fn set_interactor(&self, interactor: &Arc<Self>) {
        self.state.lock().unwrap().interactor = Arc::downgrade(interactor);
    }

    /// Waits for the program, and kills its descendants. `output` is what it writes to.
    pub fn wait(&self, output: Data) -> Result<Run> {
        let (status, usage) = self.group.wait()?;
        let wall_time = self.start.elapsed();
        self.group.kill();

        let state = self.state.lock().unwrap();
        let usage = usage.max(state.usage);
        // A C program faults at the end of its stack, and a Rust program aborts with this message.
        let is_stack_overflow = status.code().is_none_or(|code| code < 0)
            && (system::is_segmentation_fault(status) && usage.memory >= self.limits.stack
                || text::format_tail(self.stderr.open()?, 2).contains("stack overflow"));
        let violation = state.violation.clone();
        let violation = violation.or(is_stack_overflow.then_some(Termination::StackOverflow));
        let termination = match (violation.or(self.find_violation(usage)), status.code()) {
            (Some(violation), _) => violation,
            // Windows reports an exception as a negative status.
            (None, Some(code @ 0..)) => Termination::Exited(code),
            (None, _) => Termination::Crashed(status.to_string()),
        };
        let (stderr, cpu_time) = (self.stderr.clone(), usage.cpu_time);
        Ok(Run { termination, output, stderr, cpu_time, wall_time, peak_memory: usage.memory })
    }

    fn poll(&self) {
        let elapsed = self.start.elapsed() - self.state.lock().unwrap().last_poll;
        // Most programs end sooner, and a poll would cost as much as their run.
        if elapsed < POLL_INTERVAL / 2 {
            return;
        }
        let usage = self.group.poll_usage();
        let mut state = self.state.lock().unwrap();
        state.last_poll += elapsed;
        let is_runnable = |interactor: Arc<Self>| interactor.group.poll_usage().is_runnable;
        if !usage.is_runnable && !state.interactor.upgrade().is_some_and(is_runnable) {
            state.idle_time += elapsed;
        }
        state.usage = state.usage.max(usage);
        let is_hung = state.idle_time > self.limits.get_idle_timeout();
        let violation = self.find_violation(usage).or(is_hung.then_some(Termination::IdleTimeout));
        if state.violation.is_none() && violation.is_some() {
            state.violation = violation;
            self.group.kill();
        }
    }

    fn find_violation(&self, usage: Usage) -> Option<Termination> {
        let output_sizes = self.output_paths.iter().flat_map(|path| path.metadata());
        let is_over_memory = usage.memory > self.limits.memory;
        if is_over_memory && 2 * usage.stack_size > usage.memory {
            Some(Termination::StackOverflow)
        } else if is_over_memory {
            Some(Termination::MemoryLimit)
        } else if output_sizes.map(|metadata| metadata.len()).sum::<u64>() > OUTPUT_LIMIT {
            Some(Termination::OutputLimit)
        } else {
            (usage.cpu_time > self.limits.time).then_some(Termination::TimeLimit)
        }
    }
}
