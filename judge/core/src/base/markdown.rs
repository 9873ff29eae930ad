//! Writing Markdown.

use itertools::Itertools;

/// The characters that could start emphasis, code, a link or HTML.
const SPECIAL: &str = r"\`*_[]<>&";

/// Any text as one line of Markdown that shows it as it is.
pub fn escape(text: &str) -> String {
    // rustc rejects a comment that changes the direction of writing.
    let is_directional = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_break = |c: char| c.is_whitespace() || c.is_control() || is_directional(c);
    let line = text.split(is_break).filter(|word| !word.is_empty()).join(" ");
    line.chars().flat_map(|c| SPECIAL.contains(c).then_some('\\').into_iter().chain([c])).collect()
}

/// The text that [`escape`] made this from.
pub fn unescape(markdown: &str) -> String {
    let unescaped = markdown.chars().peekable().batching(|characters| match characters.next()? {
        '\\' => characters.next_if(|&c| SPECIAL.contains(c)).or(Some('\\')),
        other => Some(other),
    });
    unescaped.collect()
}

/// A table whose first `text_column_count` columns are aligned left, and the others right.
pub fn format_table(headings: &[&str], text_column_count: usize, rows: Vec<Vec<String>>) -> String {
    let separators = (0..headings.len()).map(|i| if i < text_column_count { "---" } else { "--:" });
    let mut table = format!("| {} |\n|{}|\n", headings.join(" | "), separators.format("|"));
    for row in rows {
        table += &format!("| {} |\n", row.iter().map(|cell| cell.replace('|', r"\|")).join(" | "));
    }
    table
}
