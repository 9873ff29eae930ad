//! Expanding `#[fastout]` and `#[derive_readable]`, which are procedural macros of proconio.
//! No edit adds a line, so the line numbers in a judge's messages stay valid.

use super::{Edit, get_byte_range};
use crate::syntax::*;

/// Added to proconio's source, so that imports of the attributes resolve.
pub const ATTRIBUTE_STUBS: &str = "pub fn fastout() {} pub fn derive_readable() {}";
const READABLE: &str = "::proconio::source::Readable";

/// Returns the edits for one of the attributes at the start of `rest`, a part of `text`.
pub fn expand_attribute(text: &str, rest: &[Token]) -> Vec<Edit> {
    let Some((_, mut path, after)) = split_attribute(rest) else { return Vec::new() };
    if starts_with(path, &["cfg_attr", "("]) {
        path = split_list(&path[1].children).pop().unwrap_or_default();
    }
    let Some(name) = path.last() else { return Vec::new() };
    let edits = match (name.text, Item::parse(after)) {
        ("fastout", Some(item)) if item.keyword == "fn" => expand_fastout(item),
        ("derive_readable", Some(item)) if item.keyword == "struct" => expand_readable(text, item),
        _ => return Vec::new(),
    };
    [vec![(get_byte_range(&path[0], name), "allow(unreachable_code)".into())], edits].concat()
}

/// Redirects the function's `print!` and `println!` to a buffer, which is flushed when it returns.
fn expand_fastout(function: Item) -> Vec<Edit> {
    let body = function.get_last_token().span.byte_range();
    let mut prologue =
        "{ let mut __stdout = ::std::io::BufWriter::new(::std::io::stdout().lock()); ".to_owned();
    for (name, writer) in [("print", "write"), ("println", "writeln")] {
        prologue += &format!(
            "#[allow(unused_macros)] macro_rules! {name} {{ ($($t:tt)*) => {{{{ \
             use ::std::io::Write as _; ::std::{writer}!(__stdout, $($t)*).unwrap(); }}}} }} "
        );
    }
    let epilogue = "; ::std::io::Write::flush(&mut __stdout).unwrap(); __result }".to_owned();
    vec![(body.start..body.start, prologue + "let __result = "), (body.end..body.end, epilogue)]
}

/// Replaces the type of each field with its `Readable::Output`, and implements `Readable`.
fn expand_readable(text: &str, structure: Item) -> Vec<Edit> {
    let (mut edits, mut initializers) = (Vec::new(), String::new());
    for (index, field) in split_list(structure.get_body().unwrap_or_default()).iter().enumerate() {
        let (name, field_type) = match skip_visibility(skip_attributes(field)) {
            [name, colon, rest @ ..] if colon.is(":") => (name.text.to_owned(), rest),
            rest => (index.to_string(), rest),
        };
        let range = get_byte_range(&field_type[0], &field[field.len() - 1]);
        let reader = format!("<{} as {READABLE}>", &text[range.clone()]);
        initializers += &format!("{name}: {reader}::read(_source), ");
        edits.push((range, format!("{reader}::Output")));
    }
    let (name, end) = (structure.get_name(), structure.get_last_token().span.byte_range().end);
    let implementation = format!(
        " impl {READABLE} for {name} {{ type Output = Self; \
         fn read<__R: ::std::io::BufRead, __S: ::proconio::source::Source<__R>>\
         (_source: &mut __S) -> Self {{ Self {{ {initializers}}} }} }}"
    );
    [edits, vec![(end..end, implementation)]].concat()
}
