//! Temporary files and directories. Creating and deleting them would take a third of a short run,
//! so a dropped file is truncated and used again, as is a directory that is still empty.

use super::files;
use crate::{prelude::*, system};
use std::fs::{self, File};

static EMPTY_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static EMPTY_DIRECTORIES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

#[derive(Debug)]
pub struct Temporary {
    pub path: PathBuf,
    is_directory: bool,
}

impl Temporary {
    /// An empty file, and a handle that writes to it.
    pub fn create_file() -> Result<(Self, File)> {
        let unused_path = EMPTY_FILES.lock().unwrap().pop();
        let file = match unused_path {
            Some(path) => File::options().write(true).open(&path).map(|file| (file, path)),
            None => system::get_temporary_root()
                .and_then(|root| Ok(tempfile::NamedTempFile::new_in(root)?.keep()?)),
        };
        let (file, path) = file.context("cannot create a temporary file")?;
        Ok((Self { path, is_directory: false }, file))
    }

    pub fn create_directory() -> Result<Self> {
        let unused_path = EMPTY_DIRECTORIES.lock().unwrap().pop();
        let create = || files::create_temporary_directory().map(|directory| directory.keep());
        Ok(Self { path: unused_path.map_or_else(create, Ok)?, is_directory: true })
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        // Only Unix deletes the temporary root, and with it the unused paths.
        let path = std::mem::take(&mut self.path);
        let is_empty = || path.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        match self.is_directory {
            true if cfg!(unix) && is_empty() => EMPTY_DIRECTORIES.lock().unwrap().push(path),
            true => _ = fs::remove_dir_all(path),
            false if cfg!(unix) && File::create(&path).is_ok() => {
                EMPTY_FILES.lock().unwrap().push(path)
            }
            false => _ = fs::remove_file(path),
        }
    }
}
