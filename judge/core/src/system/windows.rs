//! A program and its descendants, as a Windows job object.

mod usage;

pub use usage::Usage;

use crate::prelude::*;
use std::fs::Metadata;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::ptr;
use windows_sys::Win32::System::JobObjects::*;

pub fn get_temporary_root() -> io::Result<&'static Path> {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(env::temp_dir);
    Ok(&ROOT)
}

pub fn get_change_time(metadata: &Metadata) -> SystemTime {
    metadata.modified().expect("Windows records modification times")
}

/// Starts a process that is not graded.
pub fn spawn_tool(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Dropping it kills every member, and so does the end of the judge.
pub struct ProcessGroup {
    job: OwnedHandle,
    leader: Mutex<Child>,
}

impl ProcessGroup {
    /// The stack size was fixed by the linker, and the peak memory is always exact.
    pub fn spawn(command: &mut Command, _stack_size: u64, _is_exact: bool) -> io::Result<Self> {
        // SAFETY: the call returns null or a handle that nothing else owns.
        let job =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (handle, class) = (job.as_raw_handle(), JobObjectExtendedLimitInformation);
        let (pointer, size) = ((&raw const limits).cast(), size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and the structure is of this class and size.
        check_result(unsafe { SetInformationJobObject(handle, class, pointer, size) })?;

        let mut leader = command.spawn()?;
        // SAFETY: both handles are open.
        let assigned =
            check_result(unsafe { AssignProcessToJobObject(handle, leader.as_raw_handle()) });
        // A process that has already ended cannot be assigned, and need not be.
        if leader.try_wait()?.is_none() {
            assigned.or_else(|error| leader.kill().and(Err(error)))?;
        }
        Ok(Self { job, leader: Mutex::new(leader) })
    }

    pub fn wait(&self) -> io::Result<(ExitStatus, Usage)> {
        let status = self.leader.lock().unwrap().wait()?;
        Ok((status, self.poll_usage()))
    }

    /// The CPU time and the peak committed memory of all members so far.
    pub fn poll_usage(&self) -> Usage {
        let limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query_job(JobObjectExtendedLimitInformation);
        let times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query_job(JobObjectBasicAccountingInformation);
        let ticks = (times.TotalUserTime + times.TotalKernelTime) as u64;
        let cpu_time = Duration::from_nanos(100 * ticks);
        Usage { cpu_time, memory: limits.PeakJobMemoryUsed as u64, ..Usage::default() }
    }

    fn query_job<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (mut information, job) = (T::default(), self.job.as_raw_handle());
        let (pointer, size) = ((&raw mut information).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and the call writes at most `size` bytes of integers.
        unsafe { QueryInformationJobObject(job, class, pointer, size, ptr::null_mut()) };
        information
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }
}

fn check_result(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Whether the status is `STATUS_STACK_OVERFLOW` or `STATUS_ACCESS_VIOLATION`.
pub fn is_segmentation_fault(status: ExitStatus) -> bool {
    matches!(status.code().map(i32::cast_unsigned), Some(0xC000_00FD | 0xC000_0005))
}
