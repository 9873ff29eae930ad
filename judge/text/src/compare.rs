//! Comparing an output with the answer, one line at a time.

use crate::{Position, read_lines, slice_line};
use anyhow::{Error, Result, bail};
use itertools::{EitherOrBoth, Itertools};
use std::io::{self, Read};
use std::path::PathBuf;
use std::str::FromStr;

const DISPLAYED_COLUMNS: usize = 70;
const COLUMNS_BEFORE_DIFFERENCE: usize = 30;

type Lines<'a> = &'a mut dyn Iterator<Item = Vec<u8>>;
type Token = (Position, Vec<u8>);

/// A header's `Compare` field.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Comparison {
    #[default]
    Lines,
    IgnoreCase,
    Tokens,
    /// The absolute or relative error that a real number may have.
    Tolerance(f64),
    /// A testlib checker. Its path starts at the project's root.
    Checker(PathBuf),
}

impl FromStr for Comparison {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (kind, argument) = text.split_once(' ').unwrap_or((text, ""));
        let argument = argument.trim().trim_matches('`');
        Ok(match (kind, argument, argument.parse()) {
            ("ignore", "case", _) => Self::IgnoreCase,
            ("tokens", "", _) => Self::Tokens,
            ("tolerance", _, Ok(error @ 0.0..1.0)) => Self::Tolerance(error),
            ("tolerance", _, Ok(_)) => {
                bail!("expected a tolerance from 0 to below 1, like 1e-6, found `{argument}`")
            }
            ("checker", path, _) if !path.is_empty() => Self::Checker(path.into()),
            _ => bail!(
                "expected `tolerance 1e-6`, `tokens`, `ignore case` or `checker PROGRAM`, found `{text}`"
            ),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mismatch {
    /// The first difference, or the checker message.
    pub message: String,
    /// Where the difference is, in the answer and in the output.
    pub positions: [Position; 2],
}

/// The first difference that `comparison` does not allow.
pub fn find_mismatch(
    comparison: &Comparison,
    answer: &mut dyn Read,
    output: &mut dyn Read,
) -> io::Result<Option<Mismatch>> {
    let (answer, output) = (read_lines(answer), read_lines(output));
    answer.process_results(|ref mut answer| {
        output.process_results(|ref mut output| match *comparison {
            Comparison::Lines | Comparison::Checker(_) => compare_lines(answer, output),
            Comparison::IgnoreCase => {
                compare_lines(&mut answer.map(fold_case), &mut output.map(fold_case))
            }
            Comparison::Tokens => compare_tokens(answer, output, None),
            Comparison::Tolerance(error) => compare_tokens(answer, output, Some(error)),
        })
    })?
}

fn fold_case(line: Vec<u8>) -> Vec<u8> {
    str::from_utf8(&line).map_or_else(|_| line.to_ascii_lowercase(), |s| s.to_lowercase().into())
}

fn compare_lines(answer: Lines, output: Lines) -> Option<Mismatch> {
    // A missing line equals an empty one, so empty lines at the end do not count.
    let is_different = |pair: &EitherOrBoth<Vec<u8>>| {
        let (expected, actual) = pair.as_deref().or(&[], &[]);
        expected != actual
    };
    let (line, pair) = answer.zip_longest(output).find_position(is_different)?;
    let (expected, actual) = pair.as_deref().or(&[], &[]);
    let common_length = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
    let prefix = expected[..common_length].utf8_chunks();
    let column: usize = prefix.map(|chunk| chunk.valid().chars().count()).sum();
    let location = format!("line {}, column {}", line + 1, column + 1);
    let message = describe_pair(&location, pair, column.saturating_sub(COLUMNS_BEFORE_DIFFERENCE));
    Some(Mismatch { message, positions: [Position { line, column }; 2] })
}

fn split_tokens(lines: Lines) -> impl Iterator<Item = Token> {
    lines.enumerate().flat_map(|(line, bytes)| {
        let mut end = 0;
        std::iter::from_fn(move || {
            let column = end + bytes[end..].iter().position(|byte| !byte.is_ascii_whitespace())?;
            let token = bytes[column..].split(u8::is_ascii_whitespace).next()?;
            end = column + token.len();
            Some((Position { line, column }, token.to_vec()))
        })
    })
}

fn compare_tokens(answer: Lines, output: Lines, tolerance: Option<f64>) -> Option<Mismatch> {
    let is_equal = |((_, expected), (_, actual)): (&Token, &Token)| match tolerance {
        Some(error) => is_within_tolerance(expected, actual, error),
        None => expected == actual,
    };
    let mut pairs = split_tokens(answer).zip_longest(split_tokens(output));
    let (index, pair) = pairs.find_position(|pair| !pair.as_ref().both().is_some_and(is_equal))?;
    let end = Position { line: usize::MAX, column: 0 };
    let positions = pair.as_ref().map_any(|token| token.0, |token| token.0).or(end, end).into();
    let rule = tolerance.map(|error| format!(", with a tolerance of {error:e}"));
    let location = format!("token {}{}", index + 1, rule.unwrap_or_default());
    let message = describe_pair(&location, pair.map_any(|token| token.1, |token| token.1), 0);
    Some(Mismatch { message, positions })
}

fn is_within_tolerance(expected: &[u8], actual: &[u8], error: f64) -> bool {
    let tokens = [expected, actual].map(|token| str::from_utf8(token).unwrap_or_default());
    let is_integer = |token: &str| token.bytes().all(|byte| b"+-0123456789".contains(&byte));
    match (tokens.map(str::parse::<i128>), tokens.map(str::parse::<f64>)) {
        ([Ok(expected), Ok(actual)], _) => expected == actual,
        (_, [_, Ok(actual)]) if actual.is_nan() => false,
        (_, [Ok(expected), Ok(actual)])
            if expected.is_finite() && !tokens.into_iter().all(is_integer) =>
        {
            let bound = error * expected.abs().max(1.0);
            // The bound is inclusive, and parsing has rounded all three numbers.
            (expected - actual).abs() <= bound + 2.0 * f64::EPSILON * (expected.abs() + bound)
        }
        _ => expected == actual,
    }
}

/// The expected text above the actual one, each from its character `start`.
fn describe_pair(location: &str, pair: EitherOrBoth<Vec<u8>>, start: usize) -> String {
    let describe = |text: Option<Vec<u8>>| match text {
        Some(text) => format!("`{}`", slice_line(&text, start, DISPLAYED_COLUMNS)),
        None => "the end of the output".into(),
    };
    let (expected, actual) = pair.left_and_right();
    format!("{location}\nexpected {}\n   found {}", describe(expected), describe(actual))
}
