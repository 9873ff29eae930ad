//! Minification: shortening the names that the solution does not use.
//!
//! Replacing a word everywhere preserves the meaning of the code, provided that the word never
//! denotes anything outside it. A method needs the probe to show that: `.read()` may be std's.

use crate::{analysis::*, load::*, prelude::*, syntax::*};
use std::cmp::Reverse;
use std::iter::{chain, zip};

/// Names that need no import: primitives, the prelude's functions, fields and associated types in
/// std, contextual keywords, fragment specifiers, the macro that stubs call, and the words of `cfg`.
const BUILT_IN_NAMES: &str = "bool char str f16 f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 \
    u128 usize drop size_of size_of_val align_of align_of_val start end status stdout stderr stdin \
    Item Output Target Error Self std core raw safe union macro_rules block expr expr_2021 ident \
    item lifetime literal meta pat pat_param path stmt vis default panic any all not \
    feature target_endian target_family target_os target_pointer_width unix windows";

pub fn shorten_names(code: &[Token], tree: &Tree, kept: &Reachable, probe: &Probe) -> Vec<Token> {
    let mut reserved = FxHashSet::<Name>::from_iter(BUILT_IN_NAMES.split(' '));
    reserved.extend(kept.external_words.union(&kept.defined_names));
    let references = &kept.member_references;
    let is_internal = |name: Name| {
        let mut references = references.get(name).into_iter().flatten();
        probe.internal_names.contains(name) && references.all(|(_, r)| r.token_id.is_some())
    };
    reserved.extend(references.keys().filter(|name| !is_internal(name)));
    let solution_words = FxHashSet::<Name>::from_iter(collect_words(&tree[ROOT].tokens));
    for &id in kept.nodes.union(&kept.imported_nodes).filter(|&&id| id != ROOT) {
        let (node, mut words) = (&tree[id], collect_words(&tree[id].tokens));
        // The solution cannot name the variables of a function.
        words.retain(|_| !matches!(node.kind, NodeKind::Value | NodeKind::Member));
        let groups = tree.get_arms(id).iter().flat_map(|arm| [&arm.matcher, &arm.body]);
        words.extend(groups.flat_map(|group| collect_words(&group.children)));
        reserved.extend(chain(&words, [&node.name]).filter(|&word| solution_words.contains(word)));
        match node.kind {
            // `#[derive(Debug)]` prints the names of the type, its variants and its fields.
            NodeKind::Type if words.contains(&"Debug") => reserved.extend(words),
            NodeKind::Member if !is_internal(node.name) => reserved.extend([node.name]),
            // One call in a macro may mean a different method in each expansion.
            NodeKind::Macro(_) => {
                reserved.extend(words.iter().filter(|&w| references.contains_key(w)))
            }
            NodeKind::Opaque => reserved.extend(find_tokens_after(&node.tokens, &["type"])),
            _ => {}
        }
    }
    // Attributes and format strings refer to names by their spelling.
    walk_tokens(code, &mut |before, rest| {
        let is_verbatim = ends_with(before, &["#"]) || rest[0].kind == TokenKind::Literal;
        reserved.extend(collect_words(&rest[..usize::from(is_verbatim)]));
    });
    let counts = find_tokens(code, |_, rest| rest[0].is_identifier()).into_iter().counts();
    let names = counts.keys().copied().filter(|name| name.len() > 2 && !name.contains('#'));
    let names = names
        .filter(|name| !reserved.contains(name))
        .sorted_by_key(|name| (Reverse(counts[name]), *name));
    // A name keeps its case, as lints apply to the expansions of macros in the solution.
    let (uppercase, lowercase): (Vec<_>, _) =
        names.partition(|n| n.starts_with(char::is_uppercase));
    reserved.extend(solution_words.iter().chain(counts.keys()));
    let generate_names = |letters: RangeInclusive<char>| {
        let suffixes = chain([String::new()], (0..).map(|number: u32| number.to_string()));
        let names =
            suffixes.flat_map(move |s| letters.clone().map(move |c| &*format!("{c}{s}").leak()));
        names.filter(|name| !reserved.contains(name))
    };
    let renames = zip(uppercase, generate_names('A'..='Z'));
    apply_renames(code, &renames.chain(zip(lowercase, generate_names('a'..='z'))).collect())
}

fn apply_renames(code: &[Token], renames: &FxHashMap<Name, Name>) -> Vec<Token> {
    let rename_token = |token: &Token| match renames.get(token.text) {
        Some(&text) => Token { text, ..token.clone() },
        None => token.map_children(|children| apply_renames(children, renames)),
    };
    code.iter().map(rename_token).collect()
}
