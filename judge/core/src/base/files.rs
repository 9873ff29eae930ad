//! Paths, and the file operations that `fs_err` lacks.

use crate::{prelude::*, system};
use tempfile::TempDir;

/// Reads a file, replacing whatever is not UTF-8.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy_owned(fs_err::read(path)?))
}

/// Writes a file that must not exist yet.
pub fn create_new(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    Ok(fs_err::File::create_new(path)?.write_all(contents.as_ref())?)
}

pub fn create_temporary_directory() -> Result<TempDir> {
    let directory = system::get_temporary_root().and_then(TempDir::new_in);
    directory.context("cannot create a temporary directory")
}

/// The sorted entries of `directory`, without the hidden ones.
pub fn list_directory(directory: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs_err::read_dir(directory)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !is_hidden(path));
    paths.sort();
    Ok(paths)
}

/// Whether `path` is a dotfile, or a lock, backup or metadata file of an editor or archiver.
pub fn is_hidden(path: &Path) -> bool {
    let name = get_name(path);
    let is_autosave = name.starts_with('#') && name.ends_with('#');
    name.starts_with('.') || name.ends_with('~') || is_autosave || name == "__MACOSX"
}

pub fn get_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn get_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// In lower case.
pub fn get_extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Relative to the current directory, if `path` is in it.
pub fn display_path(path: &Path) -> String {
    let current_directory = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(current_directory).unwrap_or(path).display().to_string()
}
