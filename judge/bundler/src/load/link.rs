//! Redirecting a solution's paths to the inlined crates, with the fewest edits.
//!
//! A crate is in scope everywhere, and a module is not. One added import covers the top level, so
//! most solutions need no edit.

use crate::{load::*, prelude::*, syntax::*};

/// The module of each crate or macro, by the name that code uses for it.
pub type ModuleMap = BTreeMap<Name, NodeId>;

/// Returns the edited solution, and the code that must precede the wrapper module.
pub fn link_solution(source: Source, tree: &Tree, crates: ModuleMap) -> Result<(Source, String)> {
    let mut linker = Linker { tree, crates, macros: [].into(), imported: [].into(), edits: vec![] };
    let code = &source.tokens;
    walk_tokens(code, &mut |before, rest| linker.replace_extern_crate(before, rest));
    for name in find_tokens_after(code, &["macro_rules", "!"]) {
        linker.macros.remove(name);
    }
    linker.link_paths(code, PathContext::default(), &[]);
    // `warnings` excludes the lints that deny by default, and those that the solution denies.
    let mut lints = "warnings, static_mut_refs, bindings_with_variant_name".to_owned();
    for attribute in list_attributes(code, true) {
        if attribute[0].is_any(&["deny", "forbid"]) {
            // Inlined code can override a `deny`, but not a `forbid`.
            linker.edits.push((attribute[0].span.byte_range(), "deny".into()));
            lints += &format!(", {}", print_minified(&attribute[1].children));
        }
    }
    let (wrapper, names) = (tree[WRAPPER].name, linker.imported.iter().join(", "));
    let prelude = format!("#[allow(unused)]\nuse {wrapper}::{{{names}}};\n#[allow({lints})]\n");
    Ok((source.apply_edits(linker.edits, &[])?, prelude))
}

struct Linker<'a> {
    tree: &'a Tree,
    crates: ModuleMap,
    /// The macros that `#[macro_use]` imports.
    macros: ModuleMap,
    /// The crates that the top level names.
    imported: BTreeSet<Name>,
    edits: Vec<Edit>,
}

/// A name that shadows a crate. For `use name::{self}`, the token where it still means the crate.
type Declaration = (Name, Option<TokenId>);

impl Linker<'_> {
    /// Replaces an `extern crate` at the start of `rest` with a `use`.
    fn replace_extern_crate(&mut self, before: &[Token], rest: &[Token]) {
        let Some((name, alias)) = parse_extern_crate(rest) else { return };
        let Some(&crate_id) = self.crates.get(name) else { return };
        self.crates.insert(alias, crate_id);
        let mut prefix = before.iter().rev().take_while(|token| token.is_any(&["pub", "#", "["]));
        if let Some(attribute) = prefix.find(|token| starts_with(&token.children, &["macro_use"])) {
            self.macros.extend(self.tree.list_exported_macros(crate_id));
            let range = get_byte_range(&attribute.children[0], attribute.children.last().unwrap());
            self.edits.push((range, "allow(unused_imports)".into()));
        }
        let import = format!("use {}", self.tree.format_crate_path(self.tree[crate_id].name));
        self.edits.push((get_byte_range(&rest[0], &rest[2]), import));
    }

    /// `outer` contains the declarations of the enclosing module and blocks.
    fn link_paths(&mut self, code: &[Token], context: PathContext, outer: &[Declaration]) {
        let (tree, declarations) = (self.tree, [outer, &collect_declarations(code)].concat());
        let is_macro = |name: &Name| !tree.get_macros(name).is_empty();
        for (index, token @ &Token { text: name, .. }) in code.iter().enumerate() {
            let (before, rest) = code.split_at(index);
            if let Some(&crate_id) = self.crates.get(name)
                && let Some(colon_count) = context.match_path_start(before, rest)
            {
                let is_top_level = context.module_depth == 0 && !context.is_in_macro;
                let is_importable = is_top_level && name == tree[crate_id].name;
                let range = get_byte_range(&code[index - colon_count], token);
                match declarations.iter().find(|declaration| declaration.0 == name) {
                    Some(&(_, source)) if colon_count == 0 && source != Some(token.id) => {}
                    None if colon_count == 0 && is_importable => _ = self.imported.insert(name),
                    _ => self.edits.push((range, tree.format_crate_path(tree[crate_id].name))),
                }
            } else if let Some(&id) = self.macros.get(name).filter(|_| is_bare_call(before, rest)) {
                let path = format!("{}::{name}", tree.format_crate_path(tree[id].name));
                self.edits.push((token.span.byte_range(), path));
            } else if token.is("pub")
                && let Some((imports, _)) = parse_use_declaration(&rest[1..])
                && imports.iter().flat_map(|import| import.path.last()).any(is_macro)
            {
                // An inlined macro has no `#[macro_export]`, and so cannot be `pub`.
                self.edits.push((token.span.byte_range(), "pub(crate)".into()));
            } else if token.is_group() {
                let inner = context.enter_group(before);
                let is_same_module = inner.module_depth == context.module_depth;
                let visible = if is_same_module { &declarations[..] } else { &[] };
                self.link_paths(&token.children, inner, visible);
            }
        }
    }
}

/// Returns the modules and types that `code` declares or imports, outside any group.
fn collect_declarations(code: &[Token]) -> Vec<Declaration> {
    let mut declarations = Vec::new();
    for rest in (0..code.len()).map(|index| &code[index..]) {
        let (imports, length) = parse_use_declaration(rest).unwrap_or_default();
        for (name, path) in imports.iter().map(|import| (import.get_name(), import.get_source())) {
            let source = list_lexemes(&rest[..length]).into_iter().find(|l| [l.text] == path);
            // `use lazy_static::lazy_static` imports a macro, which shadows no crate.
            if path.len() == 1 || path.first() != Some(&name) {
                declarations.push((name, source.filter(|l| l.text == name).map(|l| l.id)));
            }
        }
        declarations.extend(parse_extern_crate(rest).map(|(_, alias)| (alias, None)));
        if rest[0].is_any(&["mod", "struct", "enum", "trait", "type"]) {
            declarations.extend(rest.get(1).map(|name| (name.text, None)));
        }
    }
    declarations
}
