//! Inputs and outputs, which stay on disk so that the judge's memory does not grow with them.

use super::{files, temporary::Temporary};
use crate::prelude::*;
use fs_err::File;

/// The bytes of a stored file, or of a temporary one that is deleted with the last clone.
#[derive(Clone, Debug)]
pub struct Data {
    path: PathBuf,
    _temporary: Option<Arc<Temporary>>,
}

impl Data {
    pub fn from_path(path: &Path) -> Result<Self> {
        Ok(Self { path: std::path::absolute(path)?, _temporary: None })
    }

    /// An empty temporary file, and a handle that writes to it.
    pub fn create() -> Result<(Self, std::fs::File)> {
        let (temporary, file) = Temporary::create_file()?;
        Ok((Self { path: temporary.path.clone(), _temporary: Some(Arc::new(temporary)) }, file))
    }

    pub fn from_reader(mut reader: impl Read) -> Result<Self> {
        let (data, mut file) = Self::create()?;
        io::copy(&mut reader, &mut file).context("cannot write a temporary file")?;
        Ok(data)
    }

    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_reader(bytes.as_ref())
    }

    pub fn get_path(&self) -> &Path {
        &self.path
    }

    /// In bytes.
    pub fn get_size(&self) -> u64 {
        self.path.metadata().map_or(0, |metadata| metadata.len())
    }

    pub fn open(&self) -> Result<BufReader<File>> {
        Ok(BufReader::new(File::open(&self.path)?))
    }

    pub fn read_text(&self) -> Result<String> {
        files::read_text(&self.path)
    }

    /// Without what an editor may have added, such as CRLF.
    pub fn read_normalized(&self) -> Result<String> {
        Ok(judge_text::normalize(&self.read_text()?))
    }

    /// Whether both hold the same bytes.
    pub fn is_identical(&self, other: &Self) -> Result<bool> {
        let (mut left, mut right) = (self.open()?, other.open()?);
        while let length @ 1.. = left.fill_buf()?.len()
            && left.buffer() == right.fill_buf()?
        {
            left.consume(length);
            right.consume(length);
        }
        Ok(left.fill_buf()?.is_empty() && right.fill_buf()?.is_empty())
    }

    pub fn compute_hash(&self) -> Result<u64> {
        Ok(judge_text::compute_hash(&mut self.open()?)?)
    }
}
