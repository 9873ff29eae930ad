//! `cargo course listings`
//!
//! `<!-- listing: PROBLEM | FIRST | LAST -->` quotes the textbook version, from the line that
//! starts with FIRST to the closing brace below the one that starts with LAST. LAST is optional.

use crate::blocks::{self, Block};
use crate::patch::get_indentation;
use judge_core::{Project, files, prelude::*};

pub fn write_listings(project: &Project) -> Result<()> {
    let blocks = blocks::find_blocks(project, "listing", &[])?;
    blocks.iter().try_for_each(|block| block.write_content(&format_listing(block)?))
}

pub fn format_listing(block: &Block) -> Result<String> {
    let (path, prefixes) = (block.problem.get_textbook_path(), &block.arguments);
    let listing = extract_lines(&files::read_text(&path)?, prefixes).with_context(|| {
        format!("{} has no lines that start with {prefixes:?}", files::display_path(&path))
    })?;
    Ok(format!("```rust\n{listing}\n```\n"))
}

pub fn extract_lines(code: &str, prefixes: &[impl AsRef<str>]) -> Option<String> {
    let lines = code.lines().collect_vec();
    let find_line = |from: usize, prefix: &str| {
        (from..lines.len()).find(|&index| lines[index].trim_start().starts_with(prefix))
    };
    let first = find_line(0, prefixes.first()?.as_ref())?;
    let last = find_line(first, prefixes.last()?.as_ref())?;
    let margin = get_indentation(lines[first]);
    let end = (last..lines.len()).find(|&index| lines[index].get(margin..) == Some("}"))?;
    Some(lines[first..=end].iter().map(|line| line.get(margin..).unwrap_or_default()).join("\n"))
}
