//! Reading text as editors save it. `compare` finds the first difference between two texts, and
//! `excerpt` displays a part of one.
//!
//! A reader is a trait object, because a generic function would be compiled in its caller's crate,
//! which is not optimised.

mod compare;
mod excerpt;

pub use {compare::*, excerpt::*};

use itertools::Itertools;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, Read};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const CHUNK_SIZE: u64 = 1 << 16;

/// The lines of `reader`, which end in LF, CRLF or CR, without a byte-order mark, trailing
/// whitespace or a trailing Ctrl-Z.
fn read_lines(reader: &mut dyn Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let trim_line = |line: &mut Vec<u8>| {
        while line.pop_if(|byte| byte.is_ascii_whitespace() || *byte == 0x1a).is_some() {}
    };
    let mut is_first = true;
    let split_line = move |mut line: Vec<u8>| {
        if std::mem::take(&mut is_first) && line.starts_with(BYTE_ORDER_MARK) {
            line.drain(..BYTE_ORDER_MARK.len());
        }
        trim_line(&mut line);
        let mut lines = match line.contains(&b'\r') {
            true => line.split(|&byte| byte == b'\r').map(Vec::from).collect(),
            false => vec![line],
        };
        lines.iter_mut().for_each(trim_line);
        lines
    };
    BufReader::new(reader).split(b'\n').map_ok(split_line).flatten_ok()
}

/// `text` as `read_lines` reads it, with a `\n` after each line and no empty lines at the end.
pub fn normalize(text: &str) -> String {
    let mut bytes = text.as_bytes();
    let lines = read_lines(&mut bytes).flatten().map(String::from_utf8_lossy_owned);
    let mut normalized: String = lines.map(|line| line + "\n").collect();
    normalized.truncate(normalized.trim_end_matches('\n').len());
    if normalized.is_empty() { normalized } else { normalized + "\n" }
}

pub fn compute_hash(reader: &mut dyn Read) -> io::Result<u64> {
    let (mut hasher, mut chunk) = (DefaultHasher::new(), Vec::new());
    while reader.take(CHUNK_SIZE).read_to_end(&mut chunk)? > 0 {
        hasher.write(&chunk);
        chunk.clear();
    }
    Ok(hasher.finish())
}
