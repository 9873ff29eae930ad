//! Marking what code needs without naming it: impls, members, and the traits in scope.

use super::*;

/// What bounds need without naming it: the supertraits in std, and the default types of literals.
const IMPLIED_NAMES: &str =
    "Borrow Clone Debug Deref Display Index Iterator Ord PartialEq PartialOrd Read i32 f64";
/// A program seldom needs an impl for these types, unless the solution names them.
const RARE_TYPES: [&str; 6] = ["i8", "i16", "isize", "u16", "f32", "Wrapping"];
/// The same holds for references to these types.
const RARE_REFERENTS: [&str; 7] = ["i64", "i128", "u8", "u32", "u64", "u128", "f64"];
const MAX_ALIAS_DEPTH: usize = 8;

impl<'a> Search<'a> {
    /// Iterates to a fixed point.
    pub(super) fn mark_implicit_code(&mut self) {
        let (tree, mut node_count, mut traits) = (self.tree, 0, FxHashMap::default());
        self.names.extend(IMPLIED_NAMES.split(' '));
        while node_count < self.reachable.nodes.len() {
            node_count = self.reachable.nodes.len();
            tree.list_ids().for_each(|id| self.mark_implicit_items(id));
            let references = self.reachable.member_references.values().flatten();
            for module in references.map(|&(module, _)| module).collect::<BTreeSet<_>>() {
                let list_traits = || list_traits_in_scope(self.resolver, module);
                for resolution in traits.entry(module).or_insert_with(list_traits) {
                    if resolution.get_node().is_none_or(|id| self.is_used_in(id, module)) {
                        resolution.list_nodes().for_each(|id| self.mark_node(id));
                    }
                }
            }
        }
    }

    /// Marks the impl `id`, and the members and opaque code in `id`, if they are needed.
    fn mark_implicit_items(&mut self, id: NodeId) {
        let (tree, mut trait_members) = (self.tree, None);
        match &tree[id].kind {
            NodeKind::Impl(head) if self.is_reachable(id) || self.may_need_impl(id, head) => {
                if head.is_trait_impl {
                    let traits = self.resolve_head(id, &head.paths[0]);
                    trait_members = Some(traits.first().map_or(vec![], |&id| tree.list_items(id)));
                    self.mark_node(id);
                }
            }
            NodeKind::Module | NodeKind::Trait if self.is_reachable(id) => {}
            _ => return,
        }
        for item in tree.list_items(id) {
            let Node { name, kind, tokens, .. } = &tree[item];
            let declaration = trait_members.iter().flatten().find(|&&m| tree[m].name == *name);
            let is_needed = match (kind, declaration) {
                // These only declare names, by which they are reached.
                (NodeKind::Opaque, _) if tokens[0].is("extern") => false,
                (NodeKind::Opaque, _) if tokens.iter().any(|t| t.is("thread_local")) => false,
                (NodeKind::Opaque, _) => self.is_reachable(id),
                (NodeKind::Member, Some(&other)) => {
                    self.is_reachable(item)
                        || self.is_reachable(other) && !self.try_omit(item, other)
                }
                // The callers of an external trait's members are unknown.
                (NodeKind::Member, None) if trait_members.is_some() => {
                    self.reachable.external_words.insert(name);
                    true
                }
                (NodeKind::Member, None) => {
                    let is_trait = matches!(tree[id].kind, NodeKind::Trait);
                    is_trait && self.reachable.defined_names.contains(name)
                        || self.is_referenced(item, None)
                }
                _ => false,
            };
            if is_needed {
                declaration.into_iter().chain([&item]).for_each(|&id| self.mark_node(id));
            }
        }
    }

    /// Returns whether reachable code may need the impl `id`.
    fn may_need_impl(&mut self, id: NodeId, head: &'a ImplHead) -> bool {
        self.is_reachable(self.tree.find_crate(id))
            && self.probe.may_need_impl(id)
            && head.paths.iter().all(|path| {
                let ids = self.resolve_head(id, path);
                ids.is_empty() || ids.iter().any(|&id| self.is_reachable(id))
            })
            && match self.reachable.level {
                Level::Narrowed => !self.is_rarely_needed(id, head),
                Level::Specialized => !head.is_trait_impl || !self.is_unused(id, head),
                _ => true,
            }
    }

    /// Returns whether the impl `id` is for a rare type, or has a bound from an unreachable crate.
    /// One such bound, as in `impl<T: ToBigInt>`, can multiply the size of the probe.
    fn is_rarely_needed(&mut self, id: NodeId, head: &'a ImplHead) -> bool {
        let tree = self.tree;
        let rare_types = find_tokens(&tree[id].tokens, |before, rest| {
            let is_referent =
                before.last().is_some_and(|t| t.is("&") || t.kind == TokenKind::Lifetime);
            rest[0].is_any(&RARE_TYPES) || is_referent && rest[0].is_any(&RARE_REFERENTS)
        });
        let bounds = head.bounds.iter().flat_map(|path| self.resolve_head(id, path)).collect_vec();
        let needs_crate = bounds.iter().any(|&id| !self.is_reachable(tree.find_crate(id)));
        rare_types.iter().any(|name| !self.type_hints.contains(name))
            || needs_crate && !self.is_used_in(id, ROOT)
    }

    /// Returns whether the impl `id` has no called method, and no bound is likely to need it.
    fn is_unused(&mut self, id: NodeId, head: &'a ImplHead) -> bool {
        let mut methods = self.tree.list_items(id);
        methods.retain(|&item| is_impl_method(self.tree, item));
        if !methods.iter().all(|method| self.probe.uncalled_methods.contains(method)) {
            return false;
        }
        // A marker trait, such as `Copy`, is used without being named.
        let mut paths = head.paths.iter().skip(usize::from(methods.is_empty()));
        let is_implied = IMPLIED_NAMES.split(' ').contains(&head.paths[0][head.paths[0].len() - 1]);
        head.is_overload && !methods.is_empty() && !is_implied
            || paths.any(|path| {
                !self.names.contains(path[path.len() - 1]) && self.resolve_head(id, path).is_empty()
            })
    }

    /// Returns whether an impl can omit `method`: it is uncalled, and its `declaration` in the trait
    /// has a default or can be given a stub, which needs `Self: Sized` to use `Self` by value.
    fn try_omit(&mut self, method: NodeId, declaration: NodeId) -> bool {
        let (node, uncalled) = (&self.tree[declaration], &mut self.reachable.uncalled_methods);
        let has_default = !ends_with(&node.tokens, &[";"]);
        let is_sized = || collect_words(&self.tree[node.parent].tokens).contains(&"Sized");
        let is_omitted = uncalled.contains(&method) && (has_default || is_sized());
        if is_omitted && !has_default {
            uncalled.insert(declaration);
        }
        is_omitted
    }

    /// Returns whether reachable code in `module` may refer to a member of the trait or impl `id`.
    fn is_used_in(&self, id: NodeId, module: NodeId) -> bool {
        self.tree.list_items(id).iter().any(|&member| self.is_referenced(member, Some(module)))
    }

    /// Returns whether reachable code may refer to `member`, in `module` if one is given.
    fn is_referenced(&self, member: NodeId, module: Option<NodeId>) -> bool {
        let references = self.reachable.member_references.get(self.tree[member].name);
        references.into_iter().flatten().any(|&(other, reference)| {
            module.is_none_or(|id| id == other) && self.probe.may_mean_member(reference, member)
        })
    }

    /// Returns the types and traits that `path` may mean in the head of the impl `id`.
    fn resolve_head(&mut self, id: NodeId, path: &'a [Name]) -> Vec<NodeId> {
        let module = self.tree.find_module(id);
        let entry = self.types.entry((module, path));
        entry.or_insert_with(|| resolve_type(self.resolver, module, path, 0)).clone()
    }
}

/// Returns the traits that `module` has in scope, and the external items that may be traits.
fn list_traits_in_scope(resolver: &Resolver, module: NodeId) -> Vec<Resolution> {
    let tree = resolver.tree;
    let may_be_trait = |resolution: &Resolution| {
        resolution.get_node().is_none_or(|id| matches!(tree[id].kind, NodeKind::Trait))
    };
    let is_named = |&id: &NodeId| matches!(tree[id].kind, NodeKind::Trait | NodeKind::Import(_));
    let names = tree.list_ids().filter(is_named).map(|id| tree[id].name);
    let names = names.filter(|&name| name != GLOB && !name.starts_with(char::is_lowercase));
    let named = names.unique().flat_map(|name| resolver.resolve_path(module, &[name]));
    let globs = tree.get_declarations(module, GLOB).iter();
    named.chain(globs.flat_map(|&id| resolver.resolve_import(id))).filter(may_be_trait).collect()
}

/// Returns the types and traits that `path` may mean. An alias means its outermost type.
fn resolve_type(resolver: &Resolver, module: NodeId, path: &[Name], depth: usize) -> Vec<NodeId> {
    let tree = resolver.tree;
    let resolve_node = |id: NodeId| match tree[id].kind {
        NodeKind::Type | NodeKind::Trait => vec![id],
        NodeKind::Alias if depth < MAX_ALIAS_DEPTH => {
            let value = tree[id].tokens.rsplit(|token| token.is("=")).next().unwrap_or_default();
            let path = References::collect(value, false).paths.first().map(|path| list_names(path));
            resolve_type(resolver, tree.find_module(id), &path.unwrap_or_default(), depth + 1)
        }
        _ => Vec::new(),
    };
    let resolutions = resolver.resolve_path(module, path);
    resolutions.iter().filter_map(Resolution::get_node).flat_map(resolve_node).collect()
}
