//! Measurements as text.

use judge_core::{MB, prelude::*};

/// `0.84 ms`, `35.1 ms`, `1200 ms`: one unit, so that a column is easy to compare.
pub fn format_time(time: Duration) -> String {
    format!("{} ms", format_three_digits(time.as_secs_f64() * 1000.0))
}

pub fn format_memory(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MB as f64)
}

pub fn format_ratio(ratio: f64) -> String {
    format!("{}x", format_three_digits(ratio))
}

fn format_three_digits(value: f64) -> String {
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$}")
}
