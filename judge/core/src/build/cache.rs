//! Keeping a build for as long as the files that it was made from stay the same.

use crate::{files, prelude::*, system};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// In a build's directory: the files that the compiler read, as a rule for `make`.
pub const DEPFILE: &str = "program.d";
/// In a build's directory: the hash of those files.
const FINGERPRINT: &str = "fingerprint";
/// A file's timestamp may lag the clock by this much.
const TIMESTAMP_RESOLUTION: Duration = Duration::from_millis(20);

/// The change time and the content hash of each source.
type Snapshot = BTreeMap<PathBuf, Option<(SystemTime, u64)>>;

/// Returns the directory in `cache` that holds the build of `source` as it is now. If there is
/// none, `build` writes it into the directory that it is given.
pub fn get_or_build(
    cache: &Path,
    source: &Path,
    libraries: &[&Path],
    build: impl Fn(&Path) -> Result<()>,
) -> Result<PathBuf> {
    fs_err::create_dir_all(cache)?;
    // Another thread or judge may be building the same program.
    let lock = fs_err::File::create(cache.join("lock"))?;
    lock.file().lock()?;

    let library_times = libraries.iter().map(|path| path.metadata().ok()?.modified().ok());
    let library_times = library_times.collect_vec();
    let compute_fingerprint = |snapshot: &Snapshot| {
        let hashes = snapshot.values().map(|state| state.map(|(_, hash)| hash)).collect_vec();
        compute_hash((hashes, &library_times)).to_string()
    };
    let directory = cache.join("build");
    let mut before = take_snapshot(source, &directory);
    let stored_fingerprint = files::read_text(&directory.join(FINGERPRINT));
    if stored_fingerprint.is_ok_and(|stored| stored == compute_fingerprint(&before)) {
        return Ok(directory);
    }
    loop {
        let staging = tempfile::tempdir_in(cache)?;
        let start = SystemTime::now() - TIMESTAMP_RESOLUTION;
        build(staging.path())?;
        let after = take_snapshot(source, staging.path());
        // The compiler may have read either version of a file that was saved meanwhile.
        let is_unchanged = after.iter().all(|(path, state)| match before.get(path) {
            Some(previous_state) => previous_state == state,
            None => state.is_none_or(|(change_time, _)| change_time < start),
        });
        if is_unchanged {
            fs_err::write(staging.path().join(FINGERPRINT), compute_fingerprint(&after))?;
            let _ = fs_err::remove_dir_all(&directory);
            fs_err::rename(staging.path(), &directory)?;
            return Ok(directory);
        }
        before = after;
    }
}

fn take_snapshot(source: &Path, build_directory: &Path) -> Snapshot {
    // The contents come first, so that a save in between shows in the change time.
    let read_state = |path: &Path| {
        let hash = compute_hash(fs_err::read(path).ok()?);
        Some((system::get_change_time(&path.metadata().ok()?), hash))
    };
    let paths = read_depfile(&build_directory.join(DEPFILE)).into_iter().chain([source.into()]);
    paths.map(|path| (path.clone(), read_state(&path))).collect()
}

/// The prerequisites of the first rule, or none if the file is missing.
pub fn read_depfile(path: &Path) -> Vec<PathBuf> {
    let rules = files::read_text(path).unwrap_or_default().replace("\\\n", "");
    let rules = rules.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let (_, sources) =
        rules.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default();
    sources.split_ascii_whitespace().map(|source| source.replace('\0', " ").into()).collect()
}

pub fn compute_hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
