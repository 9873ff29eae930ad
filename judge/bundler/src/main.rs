//! `bundler FILE [INSTALLED_PACKAGE]...` creates one source file from a solution and the parts of its
//! crates that it uses, and prints it as JSON for `cargo judge bundle`.
//! A module imports only from those above it in this table.
//!
//! | Module | Responsibility |
//! |---|---|
//! | `prelude` | Common imports from other crates |
//! | `toolchain` | Calls cargo and rustc |
//! | `syntax` | Tokens, items, `cfg`, imports and `macro_rules!` expansion |
//! | `load` | Reads the solution and its crates into a tree of items, each crate as a module |
//! | `analysis` | Finds the reachable items, down to single methods and macro arms |
//! | `emit` | Selects a level of omission, and prints the items minified, with their licences |

mod analysis;
mod emit;
mod load;
mod prelude;
mod syntax;
mod toolchain;

use crate::{analysis::*, emit::*, load::*, prelude::*, syntax::*};
use serde_json::json;

const MARKER: &str = "// Added by `cargo judge bundle`: the library code that the above uses.\n";
/// Specialized code has the methods that a 64-bit program calls.
const TARGET_ASSERTION: &str = "const _: () = assert!(usize::BITS == 64);\n";

fn main() -> ExitCode {
    let file = env::args_os().nth(1).unwrap_or_default();
    let bundle = create_bundle(file.as_ref(), &env::args().skip(2).collect_vec());
    match &bundle {
        Ok(bundle) => println!("{bundle}"),
        Err(error) => eprintln!("{error:#}"),
    }
    ExitCode::from(u8::from(bundle.is_err()))
}

/// Bundles the solution in `file`, without inlining `installed_packages`. Returns an array of
/// the text, the installed packages that it uses, and its requirements on the version of rustc.
fn create_bundle(file: &Path, installed_packages: &[String]) -> Result<Value> {
    let metadata = Box::leak(toolchain::read_metadata()?.into());
    let graph = &build_crate_graph(metadata, installed_packages);
    // A judge enables no features.
    let source = Location::new(&graph[0], &[], file, 0).read_solution()?;
    validate_self_contained(&source.tokens)?;
    let (mut tree, crate_modules) = load_crates(&source.tokens, graph)?;
    let (source, prelude) = link_solution(source, &tree, crate_modules)?;
    tree.set_solution([source.tokens, lex_snippet(&prelude)].concat());

    // Freeing the tree would take up to a tenth of the time.
    let tree = &*Box::leak(tree.into());
    let resolver = &Resolver::new(tree);
    let (code, reachable) = generate_library(resolver, graph)?;
    let packages = validate_crates(resolver, &reachable, graph)?;
    validate_self_contained(&code).context("in an inlined crate")?;
    let mut text = format!("{}\n\n{MARKER}", remove_explanations(&source.text).trim_end());
    if !code.is_empty() {
        let modules = tree[WRAPPER].children.iter().filter(|id| reachable.nodes.contains(id));
        let find_crate = |&id: &NodeId| graph[1..].iter().find(|c| c.module_name == tree[id].name);
        text += &format_notice(&modules.filter_map(find_crate).collect_vec(), graph);
        text += if reachable.level.has_stubs() { TARGET_ASSERTION } else { "" };
        text += &format!("{prelude}{}\n", print_minified(&code));
    }
    let requirements = find_recent_syntax(&[tree[ROOT].tokens.clone(), code].concat());
    Ok(json!([text, packages, requirements]))
}

/// Removes the header from `## Sample` or `## Solution` on, which refers to other files.
fn remove_explanations(source: &str) -> String {
    let lines = source.split_inclusive('\n').collect_vec();
    let (header, code) = lines.split_at(lines.iter().take_while(|l| l.starts_with("//!")).count());
    let is_end = |line: &str| ["//! ## Sample", "//! ## Solution"].contains(&line.trim_end());
    header.iter().take_while(|line| !is_end(line)).chain(code).copied().collect()
}
