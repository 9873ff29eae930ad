//! Running a program against a testlib interactor. The judge relays both streams, to record them.

use super::{Run, Termination, process::Process};
use crate::{Data, Limits, MB, Program, Temporary, prelude::*};
use std::fs::File;
use std::io::{PipeReader, PipeWriter};

/// The transcript stops growing at this size.
const TRANSCRIPT_LIMIT: u64 = 16 * MB;
const PROGRAM_PREFIX: &str = "> ";
const INTERACTOR_PREFIX: &str = "< ";

/// Returns the runs of the program and of the interactor. The output of the first is the transcript,
/// and that of the second is the file that the interactor was given to write. There is no second if
/// the program failed first, so that the interactor has no verdict to give.
pub fn run_interaction(
    program: &Program,
    interactor: &Program,
    input: &Data,
    answer: Option<&Data>,
    limits: Limits,
) -> Result<(Run, Option<Run>)> {
    let (interactor_output, _) = Data::create()?;
    let arguments = [input, &interactor_output].into_iter().chain(answer).map(Data::get_path);
    let spawn = |program: &Program, limits| -> Result<_> {
        let ((stdin, writer), (reader, stdout)) = (io::pipe()?, io::pipe()?);
        let (streams, directory) = ([stdin.into(), stdout.into()], Temporary::create_directory()?);
        Ok((Process::spawn(program, streams, directory, Vec::new(), limits)?, reader, writer))
    };
    let (interactor_process, from_interactor, to_interactor) =
        spawn(&interactor.with_arguments(arguments), limits.relax())?;
    let (program_process, from_program, to_program) = spawn(program, limits)?;
    program_process.set_interactor(&interactor_process);

    let (transcript, file) = Data::create()?;
    let recorder = &Mutex::new(Recorder { file, size: 0, open_prefix: None });
    let first_closed = &OnceLock::new();
    thread::scope(|scope| {
        let relay = |mut source: PipeReader, mut destination: PipeWriter, prefix| {
            scope.spawn(move || {
                let mut buffer = [0; 1 << 14];
                while let Ok(length @ 1..) = source.read(&mut buffer) {
                    recorder.lock().unwrap().record(prefix, &buffer[..length]);
                    // If the receiver has ended, this still drains the stream, to prevent a SIGPIPE.
                    let _ = destination.write_all(&buffer[..length]);
                }
                // This precedes the drop of `destination`, and so any reaction to the stream's end.
                let _ = first_closed.set(prefix);
            })
        };
        relay(from_interactor, to_program, INTERACTOR_PREFIX);
        let program_relay = relay(from_program, to_interactor, PROGRAM_PREFIX);
        let interactor_run = scope.spawn(|| interactor_process.wait(interactor_output.clone()));
        let mut run = program_process.wait(transcript)?;
        program_relay.join().expect("a relay does not panic");
        // An interactor that closed its stream first may have made the program fail.
        let has_failed_first =
            run.get_status() != Some(0) && first_closed.get() != Some(&INTERACTOR_PREFIX);
        if has_failed_first {
            interactor_process.group.kill();
            if run.termination == Termination::IdleTimeout {
                run.termination = Termination::Deadlock;
            }
        }
        let interactor_run = interactor_run.join().expect("waiting does not panic")?;
        if run.is_peak_doubtful(program) {
            return run_interaction(&program.with_exact_peak(), interactor, input, answer, limits);
        }
        Ok((run, (!has_failed_first).then_some(interactor_run)))
    })
}

struct Recorder {
    file: File,
    size: u64,
    /// The prefix of the last line, if that has no `\n` yet.
    open_prefix: Option<&'static str>,
}

impl Recorder {
    fn record(&mut self, prefix: &'static str, bytes: &[u8]) {
        if self.size > TRANSCRIPT_LIMIT {
            return;
        }
        let mut entry = Vec::new();
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.open_prefix != Some(prefix) {
                entry.extend(self.open_prefix.map(|_| b'\n'));
                entry.extend(prefix.bytes());
            }
            entry.extend(line);
            self.open_prefix = (!line.ends_with(b"\n")).then_some(prefix);
        }
        self.size += entry.len() as u64;
        // The verdict does not depend on the transcript.
        let _ = self.file.write_all(&entry);
    }
}
