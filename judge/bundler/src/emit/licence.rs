//! The licence notice of the inlined crates, taken from their own files.

use crate::{load::*, prelude::*};

/// The terms of a longer licence, such as Apache-2.0, are replaced by their address.
const MAX_TERMS_LENGTH: usize = 3000;

/// Returns a comment with a line for each of `libraries`, and the terms of each licence once.
pub fn format_notice(libraries: &[&Crate], graph: &[Crate]) -> String {
    let mut lines = libraries.iter().map(|library| format_credit(library)).collect_vec();
    for licence in libraries.iter().map(|library| select_licence(library)).unique() {
        // proconio has no licence file, so the terms may have to come from another crate.
        let others = graph[1..].iter().filter(|_| licence == "MIT");
        let mut candidates = libraries.iter().copied().chain(others);
        let terms = candidates.find_map(|c| read_terms(c).filter(|_| select_licence(c) == licence));
        let id = licence.split_whitespace().next();
        let address = id.map(|id| format!("{licence}: https://spdx.org/licenses/{id}.html"));
        let terms = terms.or(address).unwrap_or_default();
        let is_term = |line: &&str| !line.is_empty() && parse_copyright(line).is_none();
        lines.extend(terms.lines().map(str::trim).filter(is_term).map(String::from));
    }
    lines.iter().map(|line| format!("// {line}\n")).collect()
}

/// Returns MIT if `library` offers it, or else its first licence. A private crate may have none.
fn select_licence(library: &Crate) -> &str {
    let offers = library.get_field("license").split('/').flat_map(|part| part.split(" OR "));
    offers.map(str::trim).find_or_first(|&offer| offer == "MIT").unwrap_or_default()
}

/// Returns the crate's name, version and licence, with its copyright lines or else its authors.
fn format_credit(library: &Crate) -> String {
    let text = read_terms(library).or(files::read_text(library.get_root_file()).ok());
    let mut holders = text.unwrap_or_default().lines().filter_map(parse_copyright).join("; ");
    if holders.is_empty() {
        holders = list_elements(&library.package["authors"]).map(get_text).join(", ");
    }
    let package = format!("{} {}", library.get_field("name"), library.get_field("version"));
    [&package, select_licence(library), &holders].iter().filter(|part| !part.is_empty()).join(", ")
}

/// Reads the file that is named after the selected licence, or else the first licence file.
fn read_terms(library: &Crate) -> Option<String> {
    let licence = select_licence(library).split('-').next()?.to_uppercase();
    let paths = files::list_directory(library.get_directory()).ok()?.into_iter();
    let paths = paths.map(|path| (files::get_name(&path).to_uppercase(), path));
    let paths = paths.filter(|(name, _)| name.starts_with("LICEN"));
    let (_, path) = paths.into_iter().find_or_first(|(name, _)| name.contains(&licence))?;
    files::read_text(&path).ok().filter(|text| text.len() <= MAX_TERMS_LENGTH)
}

fn parse_copyright(line: &str) -> Option<&str> {
    Some(line.trim_start_matches('/').trim()).filter(|line| line.starts_with("Copyright"))
}
