//! The excerpts that reports show.

use judge_text::{Position, format_excerpt, format_head, format_tail};
use std::io;

#[test]
fn an_excerpt_counts_the_lines_around_it() {
    let text = "1\n2\n3\n4\n5\n".as_bytes();
    assert_eq!(format_head(text, 2), "1\n2\n... and 3 more lines");
    assert_eq!(format_tail(text, 2), "... after 3 lines\n4\n5");
    let excerpt = format_excerpt(&mut { text }, Position { line: 3, column: 0 }, 2);
    assert_eq!(excerpt, "... after 2 lines\n3\n4\n... and 1 more line");
}

#[test]
fn the_head_of_an_unbounded_output_stops_counting_lines() {
    let head = format_head(io::repeat(b'\n'), 1);
    assert_eq!(head, "\n... and at least 1000000 more lines");
}
