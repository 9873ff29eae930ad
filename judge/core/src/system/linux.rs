//! The usage of a process group, from /proc.

use super::usage::Usage;
use crate::prelude::*;
use libc::pid_t;
use std::fs;

/// The unit of `ru_maxrss`, in bytes.
pub const MAXRSS_UNIT: u64 = 1024;
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub fn poll_usage(group: pid_t) -> Usage {
    let mut usage = Usage::default();
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let id = entry.file_name().to_str().and_then(|name| name.parse().ok());
        // SAFETY: no memory is involved.
        if id.is_some_and(|id| unsafe { libc::getpgid(id) } == group) {
            add_process(&entry.path(), &mut usage);
        }
    }
    usage
}

/// A process may end at any point, and then its files read as empty.
fn add_process(directory: &Path, usage: &mut Usage) {
    // utime, stime, cutime and cstime.
    let ticks = read_stat(directory).into_iter().skip(11).take(4);
    usage.cpu_time += CLOCK_TICK * ticks.flat_map(|field| field.parse::<u32>()).sum::<u32>();

    let status = read_file(&directory.join("status"));
    let get_bytes = |label: &str| {
        let value = status.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
        1024 * value.and_then(|value| value.parse::<u64>().ok()).unwrap_or(0)
    };
    // File-backed pages are shared, so a sum would count them once for each process.
    usage.memory += get_bytes("RssAnon:");
    usage.stack_size += get_bytes("VmStk:");

    let mut threads = fs::read_dir(directory.join("task")).into_iter().flatten().flatten();
    usage.is_runnable |= threads.any(|thread| {
        read_stat(&thread.path()).first().is_some_and(|state| state == "R" || state == "D")
    });
}

/// The fields of `stat` after the command name, which may contain spaces.
fn read_stat(directory: &Path) -> Vec<String> {
    let stat = read_file(&directory.join("stat"));
    stat.rsplit(')').next().unwrap_or_default().split_whitespace().map(String::from).collect()
}

fn read_file(path: &Path) -> String {
    String::from_utf8_lossy_owned(fs::read(path).unwrap_or_default())
}
