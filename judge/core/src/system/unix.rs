//! A program and its descendants, as a Unix process group.

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod monitor;
mod usage;

pub use usage::Usage;

use crate::prelude::*;
use libc::{pid_t, rlim_t};
use std::fs::{File, Metadata};
use std::mem;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::sync::{RwLock, RwLockWriteGuard};

/// Waits for the end of its stdin, which is when the judge has ended, even by SIGKILL. A group that
/// had just started is not listed yet, so on Linux its members are found by their working directory.
const REAPER_SCRIPT: &str = r#"read line
kill -s KILL -- $(cat "$1/groups") $(find /proc -maxdepth 2 -name cwd -lname "$1/*" | cut -d/ -f3)
rm -rf "$1""#;

/// A shell that outlives the judge, to kill the running groups and delete the temporary files.
struct Reaper {
    directory: PathBuf,
    groups: Mutex<Vec<pid_t>>,
    group_file: File,
    _shell: Child,
}

static REAPER: LazyLock<io::Result<Reaper>> = LazyLock::new(|| {
    let directory = tempfile::Builder::new().prefix("judge").tempdir()?.keep().canonicalize()?;
    let group_file = File::create(directory.join("groups"))?;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", REAPER_SCRIPT, "reaper"]).arg(&directory).process_group(0);
    let shell = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    Ok(Reaper { directory, groups: Mutex::default(), group_file, _shell: shell })
});

impl Reaper {
    fn get() -> io::Result<&'static Self> {
        REAPER.as_ref().map_err(io::Error::other)
    }

    fn update_groups(&self, update: impl FnOnce(&mut Vec<pid_t>)) -> io::Result<()> {
        let mut groups = self.groups.lock().unwrap();
        update(&mut groups);
        // The padding overwrites the entry of a group that was removed.
        let entries = groups.iter().map(|group| format!("{:12}", -group));
        let list: String = entries.chain([" ".repeat(12)]).collect();
        self.group_file.write_all_at(list.as_bytes(), 0)
    }
}

/// A directory that is deleted when the judge ends.
pub fn get_temporary_root() -> io::Result<&'static Path> {
    Ok(&Reaper::get()?.directory)
}

/// When the file last changed. Unlike its modification time, `mv` and `cp -p` do not preserve it.
pub fn get_change_time(metadata: &Metadata) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::new(metadata.ctime() as u64, metadata.ctime_nsec() as u32)
}

static INITIAL_STACK: LazyLock<libc::rlimit> = LazyLock::new(|| {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a local.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    limit
});

/// The child inherits its stack limit from the judge, because `posix_spawn` cannot set one and
/// `fork` is slower.
fn spawn_with_stack(command: &mut Command, stack_size: rlim_t) -> io::Result<Child> {
    static CURRENT_SIZE: RwLock<rlim_t> = RwLock::new(0);
    let mut current_size = CURRENT_SIZE.read().unwrap();
    if *current_size != stack_size {
        drop(current_size);
        let mut size = CURRENT_SIZE.write().unwrap();
        let rlim_max = INITIAL_STACK.rlim_max;
        let limit = libc::rlimit { rlim_cur: stack_size.min(rlim_max), rlim_max };
        // SAFETY: the pointer is to a local. If the call fails, the previous limit stays.
        unsafe { libc::setrlimit(libc::RLIMIT_STACK, &limit) };
        *size = stack_size;
        current_size = RwLockWriteGuard::downgrade(size);
    }
    let child = command.spawn();
    drop(current_size);
    child
}

/// Starts a process that is not graded, with the stack limit of the user's shell.
pub fn spawn_tool(command: &mut Command) -> io::Result<Child> {
    spawn_with_stack(command, INITIAL_STACK.rlim_cur)
}

/// Dropping it kills every member.
pub struct ProcessGroup {
    leader: pid_t,
}

impl ProcessGroup {
    /// Unless `is_peak_exact`, the peak memory from `wait` is at least the judge's own.
    pub fn spawn(command: &mut Command, stack_size: u64, is_peak_exact: bool) -> io::Result<Self> {
        if is_peak_exact {
            // A hook makes std call `fork`, whose child starts with the judge's live heap only.
            // SAFETY: the hook does nothing, and `malloc_trim` has no precondition.
            unsafe {
                command.pre_exec(|| Ok(()));
                #[cfg(all(target_os = "linux", target_env = "gnu"))]
                libc::malloc_trim(0);
            }
        }
        let reaper = Reaper::get()?;
        let child = spawn_with_stack(command.process_group(0), stack_size as rlim_t)?;
        let group = Self { leader: child.id() as pid_t };
        reaper.update_groups(|groups| groups.push(group.leader))?;
        Ok(group)
    }

    /// Waits for the leader. The usage covers it and the descendants that were waited for.
    pub fn wait(&self) -> io::Result<(ExitStatus, Usage)> {
        // SAFETY: `rusage` is plain integers, and both pointers are to locals.
        let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
        if unsafe { libc::wait4(self.leader, &mut status, 0, &mut usage) } < 0 {
            return Err(io::Error::last_os_error());
        }
        let [user_time, system_time] = [usage.ru_utime, usage.ru_stime]
            .map(|time| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000));
        let memory = usage.ru_maxrss as u64 * monitor::MAXRSS_UNIT;
        let usage = Usage { cpu_time: user_time + system_time, memory, ..Usage::default() };
        Ok((ExitStatus::from_raw(status), usage))
    }

    /// The current usage of all members.
    pub fn poll_usage(&self) -> Usage {
        monitor::poll_usage(self.leader)
    }

    pub fn kill(&self) {
        // SAFETY: no memory is involved. The call fails only if the group is already empty.
        unsafe { libc::killpg(self.leader, libc::SIGKILL) };
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
        let remove_group = |groups: &mut Vec<pid_t>| groups.retain(|&group| group != self.leader);
        let _ = Reaper::get().and_then(|reaper| reaper.update_groups(remove_group));
    }
}

pub fn is_segmentation_fault(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGSEGV)
}
