//! Writing a bundle to a file without overwriting a user's work.

use crate::prelude::*;
use std::path::Component;

const CHECKSUM_PREFIX: &str = "// Bundle checksum: ";

/// Appends the FNV-1a hash of `text`, ignoring carriage returns, as a last line.
pub fn append_checksum(text: &str) -> String {
    let bytes = text.bytes().filter(|&byte| byte != b'\r').map(u32::from);
    let hash = bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ byte).wrapping_mul(0x0100_0193));
    format!("{text}{CHECKSUM_PREFIX}{hash:08x}\n")
}

/// Fails unless `path` is outside the project's sources, and is new, empty or an unedited bundle.
pub fn validate_destination(path: &Path, project: &Project) -> Result<()> {
    let (name, absolute) = (path.display(), std::path::absolute(path)?);
    let existing = absolute.ancestors().find(|ancestor| ancestor.exists()).unwrap_or(&absolute);
    // Once the missing directory is created, such a path could lead to any file.
    let has_parent = absolute.strip_prefix(existing)?.components().contains(&Component::ParentDir);
    ensure!(!has_parent, "{name} leads through a directory that does not exist");
    let (existing, root) = (existing.canonicalize()?, project.root.canonicalize()?);
    let is_source = ["src", "examples"].iter().any(|name| existing.starts_with(root.join(name)));
    ensure!(!is_source, "{name} is among the project's sources: choose another directory");
    ensure!(path.is_file() || !path.exists(), "{name} is not a regular file");

    let text = if path.exists() { files::read_text(path)? } else { String::new() };
    let is_unedited = |(body, _)| append_checksum(body).trim_end() == text.trim_end();
    ensure!(
        text.is_empty() || text.rsplit_once(CHECKSUM_PREFIX).is_some_and(is_unedited),
        "{name} is not a bundle, or has been edited: delete it, or choose another name"
    );
    Ok(())
}
