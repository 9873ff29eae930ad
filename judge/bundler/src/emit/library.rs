//! Generating the library code: it is reduced as far as its size requires, and as rustc accepts.

use super::{emitter::emit_library, rename::shorten_names};
use crate::{analysis::*, load::*, prelude::*, syntax::*};
use judge_core::build::EDITIONS;
use std::cell::LazyCell;

/// Library code of more tokens, about 35 KB, is reduced further, to fit a source limit of 64 KB.
const MAX_LIBRARY_TOKEN_COUNT: usize = 14_000;
/// A probe of more tokens is narrowed to save time, and also finds the uncalled methods.
const MAX_PROBE_TOKEN_COUNT: usize = 17_000;

/// Returns the minified wrapper module, and the nodes in it.
pub fn generate_library(resolver: &Resolver, graph: &[Crate]) -> Result<(Vec<Token>, Reachable)> {
    let tree = resolver.tree;
    let generate = |probe: &Probe, level| {
        let reachable = find_reachable(resolver, probe, level);
        (emit_library(resolver, &reachable, false), reachable)
    };
    if let Some(probe) = &run_probe(resolver, graph)? {
        let (level, smaller_levels) = match probe.has_ir {
            true => (Level::Expanded, &[Level::Specialized, Level::Stubbed][..]),
            false => (Level::General, &[Level::Expanded][..]),
        };
        let largest = generate(probe, level);
        let is_too_large = count_tokens(&largest.0) > MAX_LIBRARY_TOKEN_COUNT;
        let levels = if is_too_large { smaller_levels } else { &[] };
        // An item that a glob imports is removed if rustc reports no use, so that step is checked.
        let needs_check = is_too_large || !tree.get_declarations(ROOT, GLOB).is_empty();
        for (code, reachable) in levels.iter().map(|&l| generate(probe, l)).chain([largest]) {
            let code = shorten_names(&code, tree, &reachable, probe);
            if !needs_check || probe.accepts(&[&tree[ROOT].tokens[..], &code].concat())? {
                return Ok((code, reachable));
            }
        }
    }
    let (code, reachable) = generate(&Probe::default(), Level::General);
    Ok((shorten_names(&code, tree, &reachable, &Probe::default()), reachable))
}

/// Returns the first probe that compiles, if any.
fn run_probe(resolver: &Resolver, graph: &[Crate]) -> Result<Option<Probe>> {
    let (tree, no_probe) = (resolver.tree, &Probe::default());
    let narrowed = find_reachable(resolver, no_probe, Level::Narrowed);
    // The probe cannot compile without the judge's packages.
    let packages = validate_crates(resolver, &narrowed, graph).unwrap_or_default();
    if !narrowed.nodes.contains(&WRAPPER) || !packages.is_empty() {
        return Ok(None);
    }
    let complete = LazyCell::new(|| find_reachable(resolver, no_probe, Level::Expanded));
    let is_large = |candidates: &Reachable| {
        let ids = candidates.nodes.iter().filter(|&&id| id != ROOT);
        ids.map(|&id| count_tokens(&tree[id].tokens)).sum::<usize>() > MAX_PROBE_TOKEN_COUNT
    };
    let is_large = is_large(&narrowed) || is_large(&complete);
    let run = |candidates: &Reachable, edition| {
        let library = emit_library(resolver, candidates, true);
        Probe::run(tree, &candidates.nodes, &library, edition, is_large)
    };
    if is_large && let Some(probe) = run(&narrowed, EDITIONS[EDITIONS.len() - 1])? {
        return Ok(Some(probe));
    }
    EDITIONS.iter().rev().find_map(|edition| run(&complete, edition).transpose()).transpose()
}

fn count_tokens(code: &[Token]) -> usize {
    code.iter().map(|token| 1 + usize::from(token.is_group()) + count_tokens(&token.children)).sum()
}
