//! The item tree: the solution is the root, and each other node is a removable part of a crate.

use crate::{prelude::*, syntax::*};
use std::ops::Index;

pub type NodeId = usize;

/// The solution. Its own modules and blocks are merged into this one scope.
pub const ROOT: NodeId = 0;
/// The module that contains a module for each inlined crate.
pub const WRAPPER: NodeId = 1;

pub enum NodeKind {
    Module,
    Import(Import),
    /// A struct, an enum or a union.
    Type,
    Alias,
    /// A free function, a constant or a static.
    Value,
    Trait,
    Impl(ImplHead),
    /// An associated function or constant.
    Member,
    Macro(Vec<Arm>),
    /// A call in item position, of a macro and an arm. Its children are the items that it generates.
    Call(NodeId, usize),
    /// Code that is kept whenever its parent is, such as an associated type or an unexpanded call.
    Opaque,
}

pub struct Node {
    pub kind: NodeKind,
    pub name: Name,
    /// Whether it is visible outside its module.
    pub is_public: bool,
    /// Its code, up to the braces of a module, trait or impl, or up to `use` or `macro_rules!`.
    pub tokens: Vec<Token>,
    pub parent: NodeId,
    pub children: Vec<NodeId>,
}

#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    scopes: FxHashMap<(NodeId, Name), Vec<NodeId>>,
    macros: FxHashMap<Name, Vec<NodeId>>,
}

impl Tree {
    pub fn new(wrapper_name: Name) -> Self {
        let (mut tree, head) = (Self::default(), lex_snippet(&format!("mod {wrapper_name}")));
        tree.add_orphan(ROOT, NodeKind::Module, "", &[]);
        tree.add_node(ROOT, NodeKind::Module, wrapper_name, &head);
        tree
    }

    pub fn set_solution(&mut self, solution: Vec<Token>) {
        self.add_nested_imports(ROOT, &solution);
        self.nodes[ROOT].tokens = solution;
    }

    pub fn list_ids(&self) -> Range<NodeId> {
        0..self.nodes.len()
    }

    pub fn add_node(&mut self, into: NodeId, kind: NodeKind, name: Name, code: &[Token]) -> NodeId {
        let id = self.add_orphan(into, kind, name, code);
        self.nodes[into].children.push(id);
        id
    }

    /// Makes the macro `id` public and its module's first item, so that all others can call it.
    pub fn export_macro(&mut self, id: NodeId) {
        self.nodes[id].is_public = true;
        let parent = self[id].parent;
        self.nodes[parent].children.rotate_right(1);
    }

    /// Makes the imports inside `code` visible in all of `module`, without emitting them twice.
    pub fn add_nested_imports(&mut self, module: NodeId, code: &[Token]) {
        walk_tokens(code, &mut |_, rest| {
            for import in parse_use_declaration(rest).unwrap_or_default().0 {
                let name = import.get_name();
                self.add_orphan(module, NodeKind::Import(import), name, &[]);
            }
        });
    }

    /// Adds a node that is not among the children of `parent`, and so is never emitted.
    fn add_orphan(&mut self, parent: NodeId, kind: NodeKind, name: Name, code: &[Token]) -> NodeId {
        let is_public = matches!(kind, NodeKind::Opaque) || code.iter().any(|t| t.is("pub"));
        let (id, tokens) = (self.nodes.len(), code.to_vec());
        self.nodes.push(Node { kind, name, is_public, tokens, parent, children: Vec::new() });
        if self.is_macro(id) {
            self.macros.entry(name).or_default().push(id);
        }
        if !matches!(self[id].kind, NodeKind::Member) {
            self.declare_name(name, id);
        }
        id
    }

    pub fn declare_name(&mut self, name: Name, id: NodeId) {
        self.scopes.entry((self.find_module(id), name)).or_default().push(id);
    }

    /// Returns what `module` itself declares or imports as `name`, in any namespace.
    pub fn get_declarations(&self, module: NodeId, name: Name) -> &[NodeId] {
        self.scopes.get(&(module, name)).map_or(&[], Vec::as_slice)
    }

    /// Returns the macros of all crates that are called `name`, in order of definition.
    pub fn get_macros(&self, name: Name) -> &[NodeId] {
        self.macros.get(name).map_or(&[], Vec::as_slice)
    }

    /// The result is empty unless `id` is a macro.
    pub fn get_arms(&self, id: NodeId) -> &[Arm] {
        if let NodeKind::Macro(arms) = &self[id].kind { arms } else { &[] }
    }

    pub fn list_exported_macros(&self, crate_id: NodeId) -> impl Iterator<Item = (Name, NodeId)> {
        let ids = self[crate_id].children.iter();
        ids.filter(|&&id| self.is_macro(id) && self[id].is_public)
            .map(move |&id| (self[id].name, crate_id))
    }

    /// Returns `id`, its parent and so on, excluding the root.
    pub fn list_ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| Some(self[id].parent)).take_while(|&id| id != ROOT)
    }

    /// Returns the children of `id`, with each macro call replaced by the items that it generates.
    pub fn list_items(&self, id: NodeId) -> Vec<NodeId> {
        let expand = |&id: &NodeId| if self.is_call(id) { self.list_items(id) } else { vec![id] };
        self[id].children.iter().flat_map(expand).collect()
    }

    pub fn is_module(&self, id: NodeId) -> bool {
        matches!(self[id].kind, NodeKind::Module)
    }

    pub fn is_macro(&self, id: NodeId) -> bool {
        matches!(self[id].kind, NodeKind::Macro(_))
    }

    /// Returns whether `id` is a type, a trait or a value.
    pub fn is_definition(&self, id: NodeId) -> bool {
        use NodeKind::{Alias, Trait, Type, Value};
        matches!(self[id].kind, Type | Alias | Value | Trait)
    }

    pub fn is_call(&self, id: NodeId) -> bool {
        matches!(self[id].kind, NodeKind::Call(..))
    }

    /// Returns whether `id` is a macro call in item position, or is generated by one.
    pub fn is_in_call(&self, id: NodeId) -> bool {
        self.list_ancestors(id).any(|id| self.is_call(id))
    }

    /// Returns the `#[cfg(...)]` attributes of `id` and its ancestors.
    pub fn collect_conditions(&self, id: NodeId) -> Vec<Token> {
        let filter = |id: NodeId| filter_attributes(&self[id].tokens, false, |name| name == "cfg");
        self.list_ancestors(id).flat_map(filter).collect()
    }

    /// Returns the module that contains `id`.
    pub fn find_module(&self, id: NodeId) -> NodeId {
        self.list_ancestors(id).skip(1).find(|&id| self.is_module(id)).unwrap_or(ROOT)
    }

    /// Returns the module of the crate that defines `id`, or the root.
    pub fn find_crate(&self, id: NodeId) -> NodeId {
        self.list_ancestors(id).find(|&id| self[id].parent == WRAPPER).unwrap_or(ROOT)
    }

    pub fn format_crate_path(&self, module_name: Name) -> String {
        format!("crate::{}::{module_name}", self[WRAPPER].name)
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}
