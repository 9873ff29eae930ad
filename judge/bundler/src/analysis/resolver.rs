//! Resolving a path through modules, imports and globs.
//!
//! Shadowing and namespaces are ignored: a path resolves to every item that it could mean.

use crate::{load::*, prelude::*, syntax::*};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Node(NodeId),
    /// Not in the tree: the module in which resolution failed, and the first segment of the path.
    /// That is `std`, a crate that is not inlined, or a local variable.
    External(NodeId, Name),
}

/// One meaning of a path.
#[derive(Clone)]
pub struct Resolution {
    pub target: Target,
    /// The imports and modules through which the path leads.
    pub intermediates: Vec<NodeId>,
    /// Whether the path continues after `target`, with a member or a variant.
    pub has_suffix: bool,
}

impl Resolution {
    fn new(target: Target) -> Self {
        Self { target, intermediates: Vec::new(), has_suffix: false }
    }

    fn add_intermediates(mut self, intermediates: &[NodeId]) -> Self {
        self.intermediates.extend(intermediates);
        self
    }

    /// Returns the nodes that the path needs.
    pub fn list_nodes(&self) -> impl Iterator<Item = NodeId> {
        self.intermediates.iter().copied().chain(self.get_node())
    }

    pub fn get_node(&self) -> Option<NodeId> {
        if let Target::Node(id) = self.target { Some(id) } else { None }
    }
}

type Resolutions = Vec<Resolution>;
/// The nodes that a recursive search has entered, by which it detects cycles.
type Stack = Vec<NodeId>;

pub struct Resolver<'a> {
    pub tree: &'a Tree,
    /// The source of each glob import.
    glob_sources: FxHashMap<NodeId, Vec<Resolution>>,
}

impl<'a> Resolver<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let mut resolver = Self { tree, glob_sources: FxHashMap::default() };
        // One glob can import the module of another, so this iterates to a fixed point.
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for id in tree.list_ids().filter(|&id| tree[id].name == GLOB) {
                for resolution in resolver.resolve_import(id) {
                    let sources = resolver.glob_sources.entry(id).or_default();
                    if sources.iter().all(|source| source.target != resolution.target) {
                        sources.push(resolution);
                        has_changed = true;
                    }
                }
            }
        }
        resolver
    }

    /// The result is empty if `path` leads into a module that lacks its next segment.
    pub fn resolve_path(&self, module: NodeId, path: &[Name]) -> Resolutions {
        self.resolve_segments(module, path, &mut Vec::new())
    }

    pub fn resolve_import(&self, id: NodeId) -> Resolutions {
        self.follow_import(id, &mut Vec::new())
    }

    /// Returns the macros that a call may mean: by path, or by name anywhere in the same crate.
    pub fn resolve_macro(&self, module: NodeId, path: &[Name]) -> Resolutions {
        let tree = self.tree;
        let mut resolutions = self.resolve_path(module, path);
        resolutions.retain(|resolution| resolution.get_node().is_none_or(|id| tree.is_macro(id)));
        if let [name] = path {
            let macros = tree.get_macros(name).iter();
            let own_macros = macros.filter(|&&id| tree.find_crate(id) == tree.find_crate(module));
            resolutions.extend(own_macros.map(|&id| Resolution::new(Target::Node(id))));
        }
        resolutions
    }

    /// `imports` contains the imports being followed, which must not lead to themselves.
    fn resolve_segments(&self, module: NodeId, path: &[Name], imports: &mut Stack) -> Resolutions {
        let Some((&first, rest)) = path.split_first() else { return Vec::new() };
        let mut resolutions = self.resolve_name(module, first, &mut Vec::new(), imports);
        // A function may share its name with a module, and no path continues after it.
        let tree = self.tree;
        let is_value = |resolution: &Resolution| {
            resolution.get_node().is_some_and(|id| matches!(tree[id].kind, NodeKind::Value))
        };
        resolutions.retain(|resolution| rest.is_empty() || !is_value(resolution));
        if resolutions.is_empty() {
            resolutions.push(Resolution::new(Target::External(module, first)));
        }
        for segment in rest {
            resolutions.retain(|resolution| !is_value(resolution));
            for resolution in std::mem::take(&mut resolutions) {
                let Some(inner) = resolution.get_node().filter(|&id| tree.is_module(id)) else {
                    resolutions.push(Resolution { has_suffix: true, ..resolution });
                    continue;
                };
                let prefix = [&resolution.intermediates[..], &[inner]].concat();
                let found = self.resolve_name(inner, segment, &mut Vec::new(), imports);
                resolutions.extend(found.into_iter().map(|next| next.add_intermediates(&prefix)));
            }
        }
        if module == ROOT && !matches!(first, "std" | "core") {
            // The first segment may be one of the solution's own modules.
            let inner = self.resolve_segments(ROOT, rest, imports).into_iter();
            resolutions.extend(inner.filter(|resolution| resolution.get_node().is_some()));
        }
        resolutions
    }

    /// `globs` contains the modules whose globs have led to `module`.
    fn resolve_name(
        &self,
        module: NodeId,
        name: Name,
        globs: &mut Stack,
        imports: &mut Stack,
    ) -> Resolutions {
        let tree = self.tree;
        match name {
            "crate" => return vec![Resolution::new(Target::Node(ROOT))],
            "self" => return vec![Resolution::new(Target::Node(module))],
            "super" => return vec![Resolution::new(Target::Node(tree.find_module(module)))],
            _ if globs.contains(&module) => return Vec::new(),
            _ => {}
        }
        let is_descendant =
            |&importer: &NodeId| tree.list_ancestors(importer).any(|id| id == module);
        let sees_private = globs.last().is_none_or(is_descendant);
        let list_visible = |name| {
            let declarations = tree.get_declarations(module, name).iter();
            declarations.filter(move |&&id| sees_private || tree[id].is_public)
        };
        let mut resolutions: Vec<_> =
            list_visible(name).flat_map(|&id| self.follow_import(id, imports)).collect();
        let sources = list_visible(GLOB).filter_map(|glob| self.glob_sources.get(glob)).flatten();
        let has_name = |body: &Token| body.children.iter().any(|token| token.is(name));
        globs.push(module);
        for source in sources.clone() {
            let Some(id) = source.get_node() else { continue };
            if tree.is_module(id) {
                let found = self.resolve_name(id, name, globs, imports).into_iter();
                resolutions.extend(found.map(|next| next.add_intermediates(&source.intermediates)));
            } else if tree[id].tokens.last().is_some_and(has_name) {
                // The glob imports the variants of an enum.
                resolutions.push(Resolution { has_suffix: true, ..source.clone() });
            }
        }
        globs.pop();
        if resolutions.is_empty() {
            // The names that a glob imports from the standard library are unknown.
            let is_std = |s: &&Resolution| matches!(s.target, Target::External(_, "std" | "core"));
            resolutions.extend(sources.filter(is_std).cloned());
        }
        resolutions
    }

    /// Returns what the import `id` resolves to, or `id` itself if it is not an import.
    fn follow_import(&self, id: NodeId, imports: &mut Stack) -> Resolutions {
        let NodeKind::Import(import) = &self.tree[id].kind else {
            return vec![Resolution::new(Target::Node(id))];
        };
        if imports.contains(&id) {
            return Vec::new();
        }
        imports.push(id);
        let module = self.tree.find_module(id);
        let resolutions = self.resolve_segments(module, import.get_source(), imports);
        imports.pop();
        resolutions.into_iter().map(|resolution| resolution.add_intermediates(&[id])).collect()
    }
}
