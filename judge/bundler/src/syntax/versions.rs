//! Finding syntax that rustc 1.75, the oldest on a judge, rejects. Clippy checks only library items.

use super::*;

/// Returns each such construct in `code`, with the minor version of rustc that stabilized it.
pub fn find_recent_syntax(code: &[Token]) -> BTreeMap<&'static str, u32> {
    let mut constructs = BTreeMap::new();
    walk_tokens(code, &mut |before, rest| constructs.extend(match_construct(before, rest)));
    constructs
}

fn match_construct(before: &[Token], rest: &[Token]) -> Option<(&'static str, u32)> {
    let get_text = |index: usize| rest.get(index).map_or("", |token| token.text);
    let get_previous = |distance: usize| before.iter().nth_back(distance).map_or("", |t| t.text);
    let is_c_string = rest[0].kind == TokenKind::Literal && get_text(0).starts_with('c');
    // `static NAME: Type = const { ... }` is the older syntax of `thread_local!`.
    let is_static = || before.iter().rev().take_while(|t| !t.is(";")).any(|t| t.is("static"));
    let is_guard = || rest.iter().find(|t| t.is_any(&["=>", "{"])).is_some_and(|t| t.is("=>"));
    match (get_text(0), get_text(1), get_text(2)) {
        _ if is_c_string => Some(("a C string literal", 77)),
        ("const", "{", _) if !is_static() => Some(("an inline `const` block", 79)),
        ("..", _, "=>") if !matches!(get_previous(0), "" | "," | "=>") => {
            Some(("an exclusive range pattern", 80))
        }
        ("&", "raw", "const" | "mut") => Some(("`&raw`", 82)),
        ("use", "<", _) => Some(("a `use<..>` bound", 82)),
        ("unsafe", "extern", _) if get_text(3) == "{" => Some(("an `unsafe extern` block", 82)),
        ("async", "|" | "||", _) => Some(("an async closure", 85)),
        ("if", "let", _) if is_guard() => Some(("an `if let` guard", 95)),
        _ => None,
    }
}
