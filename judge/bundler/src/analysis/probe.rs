//! Asking rustc which items a bundle uses, after type inference.
//!
//! By name alone, `.max()` after `use num::*` needs `Float` and all that it depends on. The probe
//! is a bundle with one token on each line and `#[deprecated]` on each item, so rustc's warnings
//! list the uses of each item. Operators cause no warning, so each method of a trait impl also gets
//! a string, which the LLVM IR contains only if the program can call that method.

use crate::{load::*, prelude::*, syntax::*, toolchain::compile_probe};

const MARKER_PREFIX: &str = "bundler-node-";

#[derive(Default)]
pub struct Probe {
    edition: &'static str,
    pub has_ir: bool,
    /// The nodes that it contains. The default probe has none, and rules nothing out.
    nodes: FxHashSet<NodeId>,
    /// Those of `nodes` that rustc has checked, whatever the judge's target.
    pub checked_nodes: FxHashSet<NodeId>,
    /// The token of each use, or `None` where it is not the node's name: an alias or a variant.
    uses: FxHashSet<(Option<TokenId>, NodeId)>,
    used_by_solution: FxHashSet<NodeId>,
    /// The names that occur only where a method of the library is defined or called.
    pub internal_names: FxHashSet<Name>,
    /// The methods of trait impls that the program never calls. It is empty without the IR.
    pub uncalled_methods: FxHashSet<NodeId>,
}

impl Probe {
    /// `library` is `nodes` with markers. Returns `None` if it does not compile.
    pub fn run(
        tree: &Tree,
        nodes: &FxHashSet<NodeId>,
        library: &[Token],
        edition: &'static str,
        has_ir: bool,
    ) -> Result<Option<Self>> {
        let mut lexemes = list_lexemes(&export_functions(&tree[ROOT].tokens));
        let solution_length = lexemes.len();
        lexemes.extend(list_lexemes(library));
        let text: String = lexemes.iter().flat_map(|lexeme| [lexeme.text, "\n"]).collect();
        let Some([warnings, ir]) = compile_probe(&text, edition, has_ir)? else { return Ok(None) };
        let mut probe = Self { edition, has_ir, ..Self::default() };
        let lines = (0..lexemes.len()).flat_map(|i| lexemes[i].text.split('\n').map(move |_| i));
        let (lines, mut is_reported) = (Vec::from_iter(lines), vec![false; lexemes.len()]);
        // A warning is `FILE:LINE:COLUMN: warning: use of deprecated ITEM: MARKER`.
        for warning in warnings.lines() {
            let Some(id) = parse_markers(warning).next() else { continue };
            let index = lines[warning.split(':').nth(1).unwrap_or_default().parse::<usize>()? - 1];
            let is_name = lexemes[index].text == tree[id].name;
            probe.uses.insert((is_name.then_some(lexemes[index].id), id));
            is_reported[index] |= is_name;
            if index < solution_length {
                // For `Trait::method`, rustc reports only the method.
                probe.used_by_solution.extend(tree.list_ancestors(id));
            }
        }
        probe.internal_names = nodes.iter().map(|&id| tree[id].name).collect();
        for ([previous, lexeme], &is_reported) in lexemes.array_windows().zip(&is_reported[1..]) {
            if previous.text != "fn" && !(is_reported && matches!(previous.text, "." | "::")) {
                probe.internal_names.remove(lexeme.text);
            }
        }
        let called: FxHashSet<_> = parse_markers(&ir).collect();
        let methods = tree.list_ids().filter(|&id| has_ir && is_impl_method(tree, id));
        probe.uncalled_methods = methods.filter(|id| !called.contains(id)).collect();
        probe.checked_nodes = nodes.clone();
        probe.checked_nodes.retain(|&id| tree.collect_conditions(id).is_empty());
        Ok(Some(Self { nodes: nodes.clone(), ..probe }))
    }

    /// Returns whether the program may need the impl `id`, which a narrowed probe may have omitted.
    pub fn may_need_impl(&self, id: NodeId) -> bool {
        !self.has_ir || self.nodes.contains(&id)
    }

    /// Returns whether `code` compiles under the edition of this probe.
    pub fn accepts(&self, code: &[Token]) -> Result<bool> {
        Ok(compile_probe(&print_minified(code), self.edition, false)?.is_some())
    }

    /// Returns whether `reference` may mean the member `id`.
    pub fn may_mean_member(&self, reference: Reference, id: NodeId) -> bool {
        let is_reported = [reference.token_id, None].iter().any(|&t| self.uses.contains(&(t, id)));
        is_reported || reference.token_id.is_none() || !self.checked_nodes.contains(&id)
    }

    /// Returns whether the solution may name the item `id`.
    pub fn may_use_item(&self, id: NodeId) -> bool {
        let is_conditional = self.nodes.contains(&id) && !self.checked_nodes.contains(&id);
        self.nodes.is_empty() || is_conditional || self.used_by_solution.contains(&id)
    }
}

/// Returns the code of `id` with its marker.
pub fn add_marker(tree: &Tree, id: NodeId) -> Vec<Token> {
    let (mut code, marker) = (tree[id].tokens.clone(), format!("\"{MARKER_PREFIX}{id}\""));
    if is_deprecable(tree, id) {
        code.splice(..0, lex_snippet(&format!("#[deprecated = {marker}]")));
    } else if is_impl_method(tree, id)
        && let Some(body) = code.pop()
    {
        let statement = lex_snippet(&format!("::std::hint::black_box({marker});"));
        code.push(Token::new_group("{", [statement, vec![body]].concat()));
    }
    code
}

/// Makes rustc generate IR for a solution's uncalled functions too, which need their impls.
fn export_functions(code: &[Token]) -> Vec<Token> {
    let (mut output, mut rest) = (Vec::new(), code);
    while let [first, ..] = rest {
        let item = Item::parse(rest);
        let keyword = item.map_or("", |item| item.keyword);
        if keyword == "fn" {
            output.extend(lex_snippet(&format!("#[unsafe(export_name = \"f{}\")]", first.id)));
        }
        let (tokens, after) = rest.split_at(item.map_or(1, |item| item.tokens.len()));
        let has_functions = |token: &Token| token.is("{") && matches!(keyword, "mod" | "impl");
        output.extend(tokens.iter().map(|token| match has_functions(token) {
            true => token.map_children(export_functions),
            false => token.clone(),
        }));
        rest = after;
    }
    output
}

fn is_deprecable(tree: &Tree, id: NodeId) -> bool {
    let is_member = matches!(tree[id].kind, NodeKind::Member);
    // Warnings take time, and those on other items matter only for the solution's glob imports.
    let may_be_imported = !tree.get_declarations(ROOT, GLOB).is_empty();
    may_be_imported && tree.is_definition(id) || is_member && !is_in_trait_impl(tree, id)
}

/// A method that returns `impl Trait` cannot lose its body, and so is excluded.
pub fn is_impl_method(tree: &Tree, id: NodeId) -> bool {
    let needs_body = tree[id].tokens.iter().any(|token| token.is_any(&["impl", "const"]));
    matches!(tree[id].kind, NodeKind::Member) && !needs_body && is_in_trait_impl(tree, id)
}

fn is_in_trait_impl(tree: &Tree, id: NodeId) -> bool {
    let mut kinds = tree.list_ancestors(id).map(|id| &tree[id].kind);
    kinds.any(|kind| matches!(kind, NodeKind::Impl(head) if head.is_trait_impl))
}

fn parse_markers(text: &str) -> impl Iterator<Item = NodeId> {
    let suffixes = text.split(MARKER_PREFIX).skip(1);
    suffixes.filter_map(|suffix| suffix.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}
