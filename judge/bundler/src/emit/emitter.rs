//! Converting the reachable nodes back to tokens.

use crate::{analysis::*, load::*, prelude::*, syntax::*};

/// Returns the wrapper module. With `is_probe`, its items have the probe's markers.
pub fn emit_library(resolver: &Resolver, reachable: &Reachable, is_probe: bool) -> Vec<Token> {
    let tree = resolver.tree;
    let mut conflicting_names = find_tokens_after(&tree[ROOT].tokens, &["macro_rules", "!"]);
    let exports = tree[WRAPPER].children.iter().flat_map(|&id| tree.list_exported_macros(id));
    // Two of the declarations are the macro and its import.
    let exports = exports.filter(|&(name, id)| tree.get_declarations(id, name).len() > 2);
    conflicting_names.extend(exports.map(|(name, _)| name));
    let emitter = Emitter { tree, resolver, reachable, conflicting_names, is_probe };
    // Macro hygiene: no call may resolve to a macro of the solution. A private macro shadows those.
    qualify_calls(&emitter.emit_node(WRAPPER), &|name| match tree.get_macros(name).first() {
        _ if !emitter.conflicting_names.contains(&name) => None,
        Some(&id) => tree[id].is_public.then(|| tree.format_crate_path(tree[tree[id].parent].name)),
        None => Some("std".into()),
    })
}

struct Emitter<'a> {
    tree: &'a Tree,
    resolver: &'a Resolver<'a>,
    reachable: &'a Reachable,
    /// The names of the solution's macros, and of exported macros that share a name with an item.
    conflicting_names: Vec<Name>,
    is_probe: bool,
}

impl Emitter<'_> {
    fn emit_node(&self, id: NodeId) -> Vec<Token> {
        let (node, name) = (&self.tree[id], self.tree[id].name);
        if !self.reachable.nodes.contains(&id) {
            let stub = match node.kind {
                _ if !self.reachable.imported_nodes.contains(&id) => return Vec::new(),
                NodeKind::Value => format!("pub fn {name}() {{}}"),
                _ => format!("pub enum {name} {{}}"),
            };
            return [self.tree.collect_conditions(id), lex_snippet(&stub)].concat();
        }
        let mut code = if self.is_probe { add_marker(self.tree, id) } else { node.tokens.clone() };
        let is_inline = code.get(1).is_some_and(|token| starts_with(&token.children, &["inline"]));
        if self.reachable.level.has_stubs() && is_inline && code[0].is("#") {
            code.drain(..2);
        }
        let body = match &node.kind {
            NodeKind::Module | NodeKind::Trait | NodeKind::Impl(_) => self.emit_children(id),
            NodeKind::Macro(arms) => {
                code.extend(lex_snippet(&format!("macro_rules! {}", self.get_macro_name(id))));
                self.emit_arms(id, arms)
            }
            _ if self.reachable.uncalled_methods.contains(&id) => {
                code.pop();
                lex_snippet("panic!()")
            }
            _ => return code,
        };
        code.push(Token::new_group("{", body));
        code
    }

    /// Imports come last, because the import of a macro must follow its definition.
    fn emit_children(&self, parent: NodeId) -> Vec<Token> {
        let (tree, mut code) = (self.tree, Vec::new());
        let mut imports_by_prefix: BTreeMap<String, Vec<Import>> = BTreeMap::new();
        let Reachable { level, nodes, .. } = self.reachable;
        let (has_calls, items) = (*level == Level::General, tree.list_items(parent));
        for &id in if has_calls { &tree[parent].children } else { &items } {
            let (NodeKind::Import(import), true) = (&tree[id].kind, nodes.contains(&id)) else {
                code.extend(self.emit_node(id));
                continue;
            };
            let (mut prefix, mut import) = (print_minified(&tree[id].tokens), import.clone());
            let mut targets =
                self.resolver.resolve_import(id).into_iter().flat_map(|r| r.get_node());
            if let Some(macro_id) = targets.find(|&id| tree.is_macro(id)) {
                // Without `#[macro_export]`, a macro cannot be `pub`.
                prefix += if prefix.ends_with("pub") { "(crate)" } else { "" };
                let name = self.get_macro_name(macro_id);
                if import.path == [tree[macro_id].name] && import.path != [name] {
                    import = Import { path: vec![name], alias: Some(import.get_name()) };
                }
            }
            imports_by_prefix.entry(prefix).or_default().push(import);
        }
        for (prefix, imports) in imports_by_prefix {
            code.extend(lex_snippet(&format!("{prefix} {}", merge_imports(&imports))));
        }
        code
    }

    /// Returns the name under which the macro `id` is defined, so that its import is unambiguous.
    fn get_macro_name(&self, id: NodeId) -> Name {
        let name = self.tree[id].name;
        let is_renamed = self.tree[id].is_public && self.conflicting_names.contains(&name);
        if is_renamed { format!("__{name}_macro").leak() } else { name }
    }

    fn emit_arms(&self, id: NodeId, arms: &[Arm]) -> Vec<Token> {
        let mut code = Vec::new();
        for (_, arm) in (0..).zip(arms).filter(|arm| self.reachable.arms.contains(&(id, arm.0))) {
            let [arrow, semicolon] = ["=>", ";"].map(|sign| lex_snippet(sign).remove(0));
            code.extend([arm.matcher.clone(), arrow, arm.body.clone(), semicolon]);
        }
        // A macro that is imported and never called still needs an arm.
        if code.pop().is_none() { lex_snippet("()=>{}") } else { code }
    }
}
