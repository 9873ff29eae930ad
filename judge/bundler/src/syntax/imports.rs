//! Splitting `use` trees into single imports, and merging imports into a tree.

use super::*;

pub const GLOB: Name = "*";

#[derive(Clone)]
pub struct Import {
    /// As written, so it may end in `self` or `*`.
    pub path: Vec<Name>,
    pub alias: Option<Name>,
}

impl Import {
    /// Returns the path of the imported item, or of the module of a glob.
    pub fn get_source(&self) -> &[Name] {
        match self.path.split_last() {
            Some((&("self" | GLOB), module)) => module,
            _ => &self.path,
        }
    }

    pub fn is_glob(&self) -> bool {
        self.path.last() == Some(&GLOB)
    }

    /// Returns the name that the import binds.
    pub fn get_name(&self) -> Name {
        let last = if self.is_glob() { self.path.last() } else { self.get_source().last() };
        self.alias.or(last.copied()).unwrap_or_default()
    }
}

/// Returns the imports and the length of the `use` declaration at the start of `tokens`, if any.
pub fn parse_use_declaration(tokens: &[Token]) -> Option<(Vec<Import>, usize)> {
    // `use<...>` is a bound.
    if !starts_with(tokens, &["use"]) || starts_with(tokens, &["use", "<"]) {
        return None;
    }
    let end = tokens.iter().position(|token| token.is(";"))?;
    let mut imports = Vec::new();
    split_trees(&tokens[1..end], &[], &mut imports);
    Some((imports, end + 1))
}

/// Returns the crate and the bound name of the `extern crate` at the start of `tokens`, if any.
pub fn parse_extern_crate(tokens: &[Token]) -> Option<(Name, Name)> {
    if !starts_with(tokens, &["extern", "crate"]) {
        return None;
    }
    let end = tokens.iter().position(|token| token.is(";"))?;
    Some((tokens[2].text, tokens[end - 1].text))
}

fn split_trees(trees: &[Token], prefix: &[Name], imports: &mut Vec<Import>) {
    'trees: for tree in split_list(trees) {
        let mut import = Import { path: prefix.to_vec(), alias: None };
        for token in tree.iter().filter(|token| !token.is("::")) {
            match token.text {
                "{" => {
                    split_trees(&token.children, &import.path, imports);
                    continue 'trees;
                }
                "as" => import.alias = tree.last().map(|alias| alias.text),
                // A metavariable can expand to any name.
                "$" => import.path.push(GLOB),
                segment => import.path.push(segment),
            }
            if import.alias.is_some() || import.is_glob() {
                break;
            }
        }
        imports.push(import);
    }
}

/// Returns one `use` declaration for all of `imports`.
pub fn merge_imports(imports: &[Import]) -> String {
    format!("use {};", format_tree(&imports.iter().collect_vec(), 0))
}

/// Formats what follows the `depth` segments that `imports` share.
fn format_tree(imports: &[&Import], depth: usize) -> String {
    let (leaves, deeper): (Vec<&Import>, Vec<&Import>) =
        imports.iter().partition(|import| import.path.len() == depth + 1);
    let leaves = leaves.iter().map(|leaf| match leaf.alias {
        Some(alias) => format!("{} as {alias}", leaf.path[depth]),
        None => leaf.path[depth].to_owned(),
    });
    let branches = deeper.iter().map(|import| import.path[depth]).unique().map(|segment| {
        let subtree = deeper.iter().copied().filter(|import| import.path[depth] == segment);
        format!("{segment}::{}", format_tree(&subtree.collect_vec(), depth + 1))
    });
    match &leaves.chain(branches).collect_vec()[..] {
        [only] if only != "self" && !only.starts_with("self ") => only.clone(),
        all => format!("{{{}}}", all.join(",")),
    }
}
