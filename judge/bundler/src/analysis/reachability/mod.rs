//! Reachability analysis: finding the nodes that the solution needs.
//!
//! Paths are resolved. Methods would need types, so they are matched by name, unless a probe has
//! determined which method each call means.

mod implicit;

use crate::{analysis::*, load::*, prelude::*, syntax::*};

/// How much the analysis omits.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Level {
    /// A macro call in item position is kept as written.
    #[default]
    General,
    /// Such a call is replaced by the reachable part of its expansion, as at all later levels.
    Expanded,
    /// Omits the impls that the solution is unlikely to need, for a faster probe.
    Narrowed,
    /// Omits the bodies of the methods that the probe's program never calls.
    Stubbed,
    /// Also omits the impls that have only such methods, unless a bound is likely to need them.
    Specialized,
}

impl Level {
    pub fn has_stubs(self) -> bool {
        matches!(self, Self::Stubbed | Self::Specialized)
    }
}

#[derive(Default)]
pub struct Reachable {
    pub level: Level,
    pub nodes: FxHashSet<NodeId>,
    /// Items that the solution imports. Unless it also uses one, an empty item replaces it.
    pub imported_nodes: FxHashSet<NodeId>,
    /// Methods that must exist but are never called, and so need no body.
    pub uncalled_methods: FxHashSet<NodeId>,
    /// Macros, each with the index of an arm.
    pub arms: FxHashSet<(NodeId, usize)>,
    /// The module in which a path leaves the tree, its first segment there, and the path.
    pub external_paths: BTreeSet<(NodeId, Name, Vec<Name>)>,
    /// Words that denote something outside the tree, or whose spelling matters.
    pub external_words: FxHashSet<Name>,
    /// The names that impls and `extern` blocks inside reachable code define.
    pub defined_names: FxHashSet<Name>,
    /// The references to members, by name, each with its module.
    pub member_references: FxHashMap<Name, FxHashSet<(NodeId, Reference)>>,
}

pub fn find_reachable(resolver: &Resolver, probe: &Probe, level: Level) -> Reachable {
    let (tree, mut reachable) = (resolver.tree, Reachable { level, ..Default::default() });
    reachable.nodes.insert(ROOT);
    if level.has_stubs() {
        reachable.uncalled_methods = probe.uncalled_methods.clone();
    }
    let solution = &tree[ROOT].tokens;
    let (variables, names, calls, types) = Default::default();
    let type_hints = print_minified(solution);
    let mut search =
        Search { tree, resolver, probe, reachable, variables, type_hints, names, calls, types };
    // A variable that is never called is assumed not to be an item, if a probe checks that.
    if level != Level::General || !probe.checked_nodes.is_empty() {
        let called = find_tokens(solution, |_, rest| starts_with(&rest[1..], &["("]));
        search.variables = list_variables(solution);
        search.variables.retain(|name| !called.contains(name));
    }
    search.scan_code(Site { module: ROOT, is_unchecked: false, depth: 0 }, solution);
    search.mark_implicit_code();
    search.reachable
}

struct Search<'a> {
    tree: &'a Tree,
    resolver: &'a Resolver<'a>,
    probe: &'a Probe,
    reachable: Reachable,
    /// The names in the solution that mean only variables.
    variables: Vec<Name>,
    /// The solution and the heads of reachable traits, which name the types that need impls.
    type_hints: String,
    /// The last segment of each path in reachable code.
    names: FxHashSet<Name>,
    /// The module, the macro and the argument tokens of each call that has been scanned.
    calls: FxHashSet<(NodeId, NodeId, Option<Vec<TokenId>>)>,
    /// A cache of `resolve_type`.
    types: FxHashMap<(NodeId, &'a [Name]), Vec<NodeId>>,
}

/// The location of scanned code.
#[derive(Clone, Copy)]
struct Site {
    module: NodeId,
    /// Whether the probe has no information on it.
    is_unchecked: bool,
    /// The number of macro expansions that produced the code.
    depth: usize,
}

impl Search<'_> {
    fn is_reachable(&self, id: NodeId) -> bool {
        self.reachable.nodes.contains(&id)
    }

    fn mark_node(&mut self, id: NodeId) {
        if !self.reachable.nodes.insert(id) {
            return;
        }
        let (tree, node, module) = (self.tree, &self.tree[id], self.tree.find_module(id));
        self.mark_node(node.parent);
        match node.kind {
            NodeKind::Module | NodeKind::Macro(_) => {}
            NodeKind::Import(ref import) => {
                // An import is reached through one of its targets, unless a macro generates it.
                let mut resolutions = self.resolver.resolve_import(id);
                // The import of a macro also imports a function of the same name.
                let is_needed =
                    |other| tree.is_in_call(id) || tree.is_macro(other) && import.path.len() == 1;
                resolutions.retain(|resolution| resolution.get_node().is_none_or(is_needed));
                self.mark_resolutions(&resolutions, &import.path);
            }
            NodeKind::Call(..) if self.reachable.level != Level::General => {}
            // A call is emitted as written, so all that it generates must compile.
            NodeKind::Call(macro_id, arm_index) => {
                self.reachable.arms.insert((macro_id, arm_index));
                let (path, _) = &References::collect(&node.tokens, false).calls[0];
                let mut resolutions = self.resolver.resolve_macro(module, path);
                resolutions.retain(|resolution| resolution.get_node() == Some(macro_id));
                self.mark_resolutions(&resolutions, path);
                let members = node.children.iter().flat_map(|&id| &tree[id].children);
                chain!(&node.children, members, [&macro_id]).for_each(|&id| self.mark_node(id));
            }
            _ => {
                if matches!(node.kind, NodeKind::Trait) {
                    self.type_hints += &print_minified(&node.tokens);
                }
                let is_unchecked = !self.probe.checked_nodes.contains(&id);
                let body_length = usize::from(self.reachable.uncalled_methods.contains(&id));
                let code = &node.tokens[..node.tokens.len() - body_length];
                self.scan_code(Site { module, is_unchecked, depth: 0 }, code);
            }
        }
    }

    fn mark_resolutions(&mut self, resolutions: &[Resolution], path: &[Name]) {
        for resolution in resolutions {
            resolution.list_nodes().for_each(|id| self.mark_node(id));
            let Target::External(module, first) = resolution.target else { continue };
            if path.len() > 1 || !resolution.intermediates.is_empty() {
                self.reachable.external_paths.insert((module, first, path.to_vec()));
            } else if !first.starts_with(char::is_uppercase) {
                // It is a local variable.
                continue;
            }
            self.reachable.external_words.extend(path);
        }
    }

    fn scan_code(&mut self, site: Site, code: &[Token]) {
        let (tree, module) = (self.tree, site.module);
        let mut references = References::collect(code, site.is_unchecked);
        for path in &references.paths {
            self.names.insert(path[path.len() - 1].name);
            if module == ROOT && path.len() == 1 && self.variables.contains(&path[0].name) {
                continue;
            }
            let mut resolutions = self.resolver.resolve_path(module, &list_names(path));
            if resolutions.iter().any(|resolution| resolution.has_suffix) {
                references.members.extend(&path[1..]);
            }
            // A variable may share its name with a module or a macro, or shadow a glob import.
            let is_glob = |&id: &NodeId| tree[id].name == GLOB && tree[id].parent == ROOT;
            resolutions.retain(|resolution| {
                let Some(id) = resolution.get_node() else { return true };
                let is_unused = path[0].token_id.is_some() && !self.probe.may_use_item(id);
                let is_shadowed = is_unused && resolution.intermediates.iter().any(is_glob);
                !is_shadowed && !tree.is_module(id) && !tree.is_macro(id)
            });
            self.mark_resolutions(&resolutions, &list_names(path));
        }
        for member in references.members {
            let entry = self.reachable.member_references.entry(member.name);
            entry.or_default().insert((module, member));
        }
        // The name of a nested function matters only in these blocks, which may enclose a macro call.
        let has_block = collect_words(code).iter().any(|&word| matches!(word, "impl" | "extern"));
        if has_block || site.depth > 0 {
            self.reachable.defined_names.extend(&references.definitions);
        }
        self.reachable.external_words.extend(references.verbatim_words);
        for import in &references.imports {
            for mut resolution in self.resolver.resolve_path(module, import.get_source()) {
                let may_be_unused = module == ROOT && site.depth == 0 && !import.is_glob();
                if let Some(id) = resolution.get_node()
                    && (may_be_unused && !resolution.has_suffix)
                    && (tree.is_definition(id) && !tree.is_in_call(id))
                {
                    self.reachable.imported_nodes.insert(id);
                    resolution.target = Target::Node(tree[id].parent);
                }
                self.mark_resolutions(&[resolution], &import.path);
            }
        }
        for (path, arguments) in &references.calls {
            let resolutions = self.resolver.resolve_macro(module, path);
            self.mark_resolutions(&resolutions, path);
            let macro_ids = resolutions.iter().filter_map(Resolution::get_node).collect_vec();
            if macro_ids.is_empty() {
                self.reachable.external_words.extend(path);
            }
            macro_ids.into_iter().for_each(|id| self.scan_call(site, id, *arguments));
        }
    }

    /// Scans the arm of the macro `id` that matches `arguments`, or all arms if that is unknown.
    fn scan_call(&mut self, site: Site, id: NodeId, arguments: Option<&[Token]>) {
        let arms = self.tree.get_arms(id);
        let arguments = arguments.filter(|_| site.depth < RECURSION_LIMIT);
        let key = arguments.map(|tokens| list_lexemes(tokens).iter().map(|l| l.id).collect());
        if !self.calls.insert((site.module, id, key)) {
            return;
        }
        let expansions = match arguments.and_then(|arguments| expand_call(arms, arguments)) {
            Some(expansion) => vec![expansion],
            None => arms.iter().map(|arm| arm.body.children.to_vec()).enumerate().collect(),
        };
        let is_unchecked = site.is_unchecked || !self.probe.checked_nodes.contains(&id);
        for (index, code) in expansions {
            self.reachable.arms.insert((id, index));
            let site = Site { is_unchecked, depth: site.depth + 1, ..site };
            self.scan_code(site, &[Token::new_group("{", code)]);
        }
    }
}
