//! Adding the items of crates to the tree.

use super::{proconio::ATTRIBUTE_STUBS, relocation::Relocation};
use crate::{load::*, prelude::*, syntax::*};

/// Returns a tree of the crates that `solution` uses, and the module of each that it names.
pub fn load_crates(solution: &[Token], graph: &[Crate]) -> Result<(Tree, ModuleMap)> {
    let mut tree = Tree::new(create_unused_name(solution, "lib"));
    let mut modules = ModuleMap::default();
    let is_crate = |before: &[Token], rest: &[Token]| {
        before.last().is_some_and(|last| last.is_any(&["use", "crate"]))
            || rest.get(1).is_some_and(|next| next.is_any(&["::", "as"]))
    };
    for name in find_tokens(solution, is_crate).into_iter().unique() {
        if let Some(&Dependency::Inlined(index)) = graph[0].dependencies.get(name) {
            modules.insert(name, load_crate(&mut tree, graph, &graph[index])?);
        }
    }
    Ok((tree, modules))
}

/// Adds `library` and the crates that it uses, unless `tree` has them. Returns its module.
fn load_crate(tree: &mut Tree, graph: &[Crate], library: &Crate) -> Result<NodeId> {
    if let &[crate_id] = tree.get_declarations(WRAPPER, library.module_name) {
        return Ok(crate_id);
    }
    let head = lex_snippet(&format!("pub mod {}", library.module_name));
    let crate_id = tree.add_node(WRAPPER, NodeKind::Module, library.module_name, &head);
    let location = Location::new(library, &library.features, library.get_root_file(), 0);
    let mut loader =
        Loader { tree, graph, crate_id, location, macros: [].into(), aliases: [].into() };
    let mut code = loader.read_file()?;
    if library.get_field("name") == "proconio" {
        code.extend(lex_snippet(ATTRIBUTE_STUBS));
    }
    loader.add_items(crate_id, &code).map(|()| crate_id)
}

struct Loader<'a> {
    tree: &'a mut Tree,
    graph: &'a [Crate],
    crate_id: NodeId,
    /// The module that is being loaded.
    location: Location<'a>,
    /// The macros that `#[macro_use] extern crate` imports.
    macros: ModuleMap,
    aliases: BTreeMap<Name, Name>,
}

impl Loader<'_> {
    /// Returns the relocated tokens of the current file, and loads the crates that they use.
    fn read_file(&mut self) -> Result<Vec<Token>> {
        let (graph, library, aliases) = (self.graph, self.location.library, &mut self.aliases);
        let mut relocation =
            Relocation { tree: self.tree, graph, library, used_crates: [].into(), aliases };
        let context = PathContext::new(self.location.depth);
        let code = relocation.relocate_code(&self.location.read_source()?.tokens, context);
        for (index, has_macro_use) in relocation.used_crates {
            let other = load_crate(self.tree, graph, &graph[index])?;
            self.macros.extend(self.tree.list_exported_macros(other).filter(|_| has_macro_use));
        }
        let tree = &self.tree;
        Ok(qualify_calls(&code, &|m| Some(tree.format_crate_path(tree[*self.macros.get(m)?].name))))
    }

    fn add_items(&mut self, parent: NodeId, code: &[Token]) -> Result<()> {
        let items = split_items(code).map_err(|token| anyhow!("`{}` starts no item", token.text));
        let items = items.with_context(|| self.location.describe_syntax_error())?;
        items.into_iter().try_for_each(|item| self.add_item(parent, item))
    }

    fn add_item(&mut self, parent: NodeId, item: Item) -> Result<()> {
        let owner = self.tree.list_ancestors(parent).find(|&id| !self.tree.is_call(id));
        let is_in_module = owner.is_some_and(|id| self.tree.is_module(id));
        let (name, body) = (item.get_name(), item.get_body().unwrap_or_default());
        let kind = match item.keyword {
            "mod" => return self.add_module(parent, item),
            "!" if let Some((kind, code)) = self.expand_item_call(parent, item) => {
                // A call that defines a module or a macro is replaced by its expansion.
                let definitions =
                    find_tokens(&code, |_, rest| rest[0].is_any(&["mod", "macro_rules"]));
                let is_kept = definitions.is_empty() || self.tree.is_in_call(parent);
                let call = is_kept.then(|| self.tree.add_node(parent, kind, "", item.tokens));
                return self.add_items(call.unwrap_or(parent), &code);
            }
            "macro_rules" => return self.add_macro(parent, item),
            "use" => {
                for import in parse_use_declaration(item.rest).unwrap_or_default().0 {
                    let name = import.get_name();
                    self.tree.add_node(parent, NodeKind::Import(import), name, item.prefix);
                }
                return Ok(());
            }
            "trait" => NodeKind::Trait,
            "impl" => NodeKind::Impl(ImplHead::parse(item)),
            "fn" | "const" if !is_in_module => NodeKind::Member,
            "type" if is_in_module => NodeKind::Alias,
            "struct" | "enum" | "union" => NodeKind::Type,
            "const" | "static" | "fn" if name != "_" => NodeKind::Value,
            _ => NodeKind::Opaque,
        };
        let is_opaque = matches!(kind, NodeKind::Opaque);
        let name = if is_opaque || item.keyword == "impl" { "" } else { name };
        if matches!(item.keyword, "trait" | "impl") {
            let id = self.tree.add_node(parent, kind, name, item.get_head());
            return self.add_items(id, body);
        }
        let id = self.tree.add_node(parent, kind, name, item.tokens);
        self.tree.add_nested_imports(self.tree.find_module(id), item.tokens);
        if is_opaque && is_in_module {
            // An `extern` block or an unexpanded macro call may declare names.
            let names = ["fn", "static", "mut", "struct"].map(|k| find_tokens_after(body, &[k]));
            names.concat().into_iter().for_each(|name| self.tree.declare_name(name, id));
        }
        Ok(())
    }

    fn add_module(&mut self, parent: NodeId, item: Item) -> Result<()> {
        if let Some(alternatives) = split_conditional_path(item) {
            return self.add_items(parent, &alternatives);
        }
        let mut head = filter_attributes(item.attributes, false, |name| name != "path");
        let inner = self.location.enter_module(item);
        // rustc does not open the file of a disabled module.
        if !inner.file.exists() && collect_words(&head).contains(&"cfg") {
            return Ok(());
        }
        let outer = std::mem::replace(&mut self.location, inner);
        let code = item.get_body().map_or_else(|| self.read_file(), |body| Ok(body.to_vec()))?;
        head.extend(filter_attributes(&code, true, |n| matches!(n, "cfg" | "macro_use" | "allow")));
        head.extend_from_slice(&item.get_head()[item.attributes.len()..]);
        let module = self.tree.add_node(parent, NodeKind::Module, item.get_name(), &head);
        self.add_items(module, &code)?;
        self.location = outer;
        Ok(())
    }

    /// `#[macro_export]` would put the macro in the solution's namespace, so an import in the
    /// crate's module replaces the attribute.
    fn add_macro(&mut self, parent: NodeId, item: Item) -> Result<()> {
        let (words, library) = (collect_words(item.attributes), self.location.library);
        let mut head = filter_attributes(item.attributes, false, |name| name == "cfg");
        let path = self.tree.format_crate_path(library.module_name);
        let path = words.contains(&"local_inner_macros").then_some(path);
        let rules = qualify_calls(item.get_body().unwrap_or_default(), &|_| path.clone());
        let arms = parse_arms(&rules, library.get_field("edition") >= "2024");
        let (name, kind) = (item.get_name(), NodeKind::Macro(arms));
        if !words.contains(&"macro_export") {
            self.tree.add_node(parent, kind, name, &head);
            return Ok(());
        }
        head.extend(self.tree.collect_conditions(parent));
        let import = NodeKind::Import(Import { path: vec![name], alias: None });
        self.tree.add_node(self.crate_id, import, name, &[&head[..], &lex_snippet("pub")].concat());
        let id = self.tree.add_node(self.crate_id, kind, name, &head);
        self.tree.export_macro(id);
        Ok(())
    }

    /// Returns the node kind for `call` and the items that it generates, each with its attributes.
    fn expand_item_call(&self, parent: NodeId, call: Item) -> Option<(NodeKind, Vec<Token>)> {
        let tree = &*self.tree;
        let macros = tree.get_macros(call.rest.iter().take_while(|t| !t.is("!")).last()?.text);
        let own_macro = macros.iter().rfind(|&&id| tree.find_crate(id) == self.crate_id);
        let macro_id = *own_macro.or(macros.iter().rfind(|&&id| tree[id].is_public))?;
        // Under a `cfg`, the macro may have another definition.
        let is_unique = macros.len() == 1 || tree.collect_conditions(macro_id).is_empty();
        if !is_unique || tree.list_ancestors(parent).count() >= RECURSION_LIMIT {
            return None;
        }
        let arguments = call.get_body()?;
        let arms = tree.get_arms(macro_id).iter().map(|arm| arm.avoid_capture(arguments));
        let (arm_index, code) = expand_call(&arms.collect_vec(), arguments)?;
        let items = split_items(&code).ok()?.into_iter();
        let code = items.flat_map(|item| chain(call.attributes, item.tokens)).cloned().collect();
        Some((NodeKind::Call(macro_id, arm_index), code))
    }
}

/// If `#[cfg_attr]` selects the file of `module`, returns a module for each value of the condition.
fn split_conditional_path(module: Item) -> Option<Vec<Token>> {
    let is_match = |t: &Token| {
        starts_with(&t.children, &["cfg_attr"]) && collect_words(&t.children).contains(&"path")
    };
    let index = module.attributes.iter().position(is_match)?;
    let rest = print_minified(&[&module.tokens[..index - 1], &module.tokens[index + 1..]].concat());
    let mut parts =
        split_list(&module.tokens[index].children[1].children).into_iter().map(print_minified);
    let (condition, added) = (parts.next()?, parts.join("] #["));
    let code = format!("#[cfg({condition})] #[{added}] {rest} #[cfg(not({condition}))] {rest}");
    Some(evaluate_cfg(&lex_snippet(&code), &[]))
}
