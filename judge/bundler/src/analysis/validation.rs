//! Reporting the code that cannot be inlined, each kind with a remedy.

use crate::{analysis::*, load::*, prelude::*, syntax::*};

/// Fails if `code` still reads a file or an environment variable at compile time.
pub fn validate_self_contained(code: &[Token]) -> Result<()> {
    let mut construct = None;
    walk_tokens(code, &mut |_, rest| {
        let Some([first, second, third]) = rest.first_chunk() else { return };
        let reads_input = second.is("!") && (first.is_any(&INCLUDE_MACROS) || first.is("env"));
        if reads_input || first.is("mod") && third.is(";") {
            construct = Some(print_minified(&rest[..3]));
        }
    });
    let Some(construct) = construct else { return Ok(()) };
    bail!("`{construct}` cannot be inlined: replace it with its contents")
}

/// Returns the judge's packages that reachable code uses. Fails if a crate or an item is missing.
pub fn validate_crates(
    resolver: &Resolver,
    reachable: &Reachable,
    graph: &[Crate],
) -> Result<Vec<Name>> {
    let (tree, solution, mut packages) = (resolver.tree, &resolver.tree[ROOT].tokens, Vec::new());
    let extern_crates = find_tokens_after(solution, &["extern", "crate"]);
    let mut imported_names = extern_crates.clone();
    for import in References::collect(solution, false).imports {
        let path = import.get_source();
        imported_names.extend(path.first());
        let path = path.strip_prefix(&["crate", tree[WRAPPER].name]).unwrap_or(path);
        let is_inlined =
            path.first().is_some_and(|n| !tree.get_declarations(WRAPPER, n).is_empty());
        if is_inlined && resolver.resolve_path(ROOT, import.get_source()).is_empty() {
            bail!("`{}` is not in its crate: check the version and features", path.join("::"));
        }
    }
    let project = graph[0].get_field("name");
    let own_names =
        ["mod", "as", "enum", "!"].map(|word| find_tokens_after(solution, &[word])).concat();
    let extern_paths = extern_crates.into_iter().map(|name| (ROOT, name, vec![name]));
    for (module, name, path) in reachable.external_paths.iter().cloned().chain(extern_paths) {
        let user = graph.iter().find(|c| c.module_name == tree[tree.find_crate(module)].name);
        let is_own =
            module == ROOT && own_names.contains(&name) || name.starts_with(char::is_uppercase);
        let is_imported = module == ROOT && imported_names.contains(&name);
        let need = format!("`{}` needs the crate `{name}`", path.join("::"));
        match user.unwrap_or(&graph[0]).dependencies.get(name) {
            Some(Dependency::Installed(package)) => packages.push(*package),
            _ if is_own || matches!(name, "std" | "core" | "alloc") => {}
            Some(Dependency::Unsupported(reason)) => bail!(
                "{}{need}, which {reason} and cannot be inlined: do without it, or pass --judge \
                 with a judge that has the crate",
                user.map_or(String::new(), |user| format!("in {}, ", user.get_field("name")))
            ),
            None if is_imported => bail!("{need}: add its package with `cargo add -p {project}`"),
            _ => {}
        }
    }
    Ok(packages.into_iter().sorted().dedup().collect())
}
