//! Formatting text for a terminal.

use crate::read_lines;
use itertools::Itertools;
use std::collections::VecDeque;
use std::io::Read;

const DISPLAYED_COLUMNS: usize = 200;
/// Counting all the lines that an infinite loop printed would take many seconds.
const MAX_COUNTED_LINES: usize = 1_000_000;

/// At most `width` characters of `line`, with no control character that a terminal would act on.
pub fn truncate(line: &str, width: usize) -> String {
    let mut characters = line.chars().map(|c| if c.is_control() && c != '\t' { '?' } else { c });
    let displayed: String = characters.by_ref().take(width).collect();
    displayed + if characters.next().is_some() { "..." } else { "" }
}

/// [`truncate`], after skipping `start` characters.
pub fn slice_line(line: &[u8], start: usize, width: usize) -> String {
    let rest: String = String::from_utf8_lossy(line).chars().skip(start).take(width + 1).collect();
    let ellipsis = if start > 0 && !line.is_empty() { "..." } else { "" };
    format!("{ellipsis}{}", truncate(&rest, width))
}

/// A line and a column, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// `line_count` truncated lines around `focus`, and the numbers of lines before and after them.
pub fn format_excerpt(reader: &mut dyn Read, focus: Position, line_count: usize) -> String {
    let end = focus.line.saturating_add(line_count / 2).max(line_count);
    let is_clipped = focus.column >= DISPLAYED_COLUMNS;
    let start_column = if is_clipped { focus.column - DISPLAYED_COLUMNS / 2 } else { 0 };
    let mut lines = read_lines(reader).map_while(Result::ok).fuse();
    let (mut window, mut before_count) = (VecDeque::new(), 0);
    for line in lines.by_ref().take(end) {
        if window.len() == line_count {
            window.pop_front();
            before_count += 1;
        }
        window.push_back(line);
    }
    let before =
        (before_count > 0).then(|| format!("... after {}", pluralize(before_count, "line")));
    let after = match lines.take(MAX_COUNTED_LINES).count() {
        0 => None,
        MAX_COUNTED_LINES => Some(format!("... and at least {MAX_COUNTED_LINES} more lines")),
        count => Some(format!("... and {}", pluralize(count, "more line"))),
    };
    let window = window.iter().map(|line| slice_line(line, start_column, DISPLAYED_COLUMNS));
    before.into_iter().chain(window).chain(after).join("\n").trim_end().into()
}

pub fn format_head(mut reader: impl Read, line_count: usize) -> String {
    format_excerpt(&mut reader, Position::default(), line_count)
}

pub fn format_tail(mut reader: impl Read, line_count: usize) -> String {
    format_excerpt(&mut reader, Position { line: usize::MAX, column: 0 }, line_count)
}

/// `1 case`, `2 cases`.
pub fn pluralize(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn indent(text: &str) -> String {
    text.lines().map(|line| format!("    {line}")).join("\n")
}
