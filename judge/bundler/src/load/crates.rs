//! The project's dependency graph, from `cargo metadata`.

use crate::{prelude::*, syntax::*};

const FFI_CATEGORY: &str = "external-ffi-bindings";

pub struct Crate {
    /// The name of its module in the bundle, which is unique in the graph.
    pub module_name: Name,
    /// Its element of `packages` in the metadata.
    pub package: &'static Value,
    pub features: Vec<Name>,
    /// By the name that its code uses.
    pub dependencies: BTreeMap<Name, Dependency>,
}

#[derive(Clone, Copy)]
pub enum Dependency {
    /// An index in the graph.
    Inlined(usize),
    /// The judge provides the package of this name.
    Installed(Name),
    /// It cannot be inlined, for this reason.
    Unsupported(&'static str),
}

impl Crate {
    /// Returns a field of the manifest, or an empty string.
    pub fn get_field(&self, key: &str) -> Name {
        get_text(&self.package[key])
    }

    pub fn get_directory(&self) -> &Path {
        Path::new(self.get_field("manifest_path")).parent().expect("the path is absolute")
    }

    pub fn get_root_file(&self) -> &Path {
        Path::new(get_text(&find_library(self.package)["src_path"]))
    }
}

/// Returns the crates, from the project's own on. The judge provides `installed_packages`.
pub fn build_crate_graph(metadata: &'static Value, installed_packages: &[String]) -> Vec<Crate> {
    let find =
        |list, id: &Value| list_elements(list).find(|e| e["id"] == *id).unwrap_or(&Value::Null);
    let project = find(&metadata["packages"], &metadata["resolve"]["root"]);
    let mut graph = Vec::new();
    let utils_name = get_text(&find_library(project)["name"]);
    add_crate(&mut graph, project, utils_name);
    graph[0].dependencies.insert(utils_name, Dependency::Inlined(0));
    // The search is breadth-first, so the project's direct dependencies keep their names.
    let mut index = 0;
    while let Some(current) = graph.get_mut(index) {
        let node = find(&metadata["resolve"]["nodes"], &current.package["id"]);
        // proconio's `derive` only re-exports the attributes that `proconio.rs` expands.
        let is_proconio = current.get_field("name") == "proconio";
        let features = list_elements(&node["features"]).map(get_text);
        current.features = features.filter(|&name| !is_proconio || name != "derive").collect();
        if current.get_field("source").starts_with("registry") {
            current.features.push(PORTABLE);
        }
        let is_usable = |kind: &Value| kind["kind"].is_null() || index == 0;
        let edges = list_elements(&node["deps"]);
        for edge in edges.filter(|edge| list_elements(&edge["dep_kinds"]).any(is_usable)) {
            let (name, package) = (&edge["name"], find(&metadata["packages"], &edge["pkg"]));
            // The inlined proconio also has the attributes of proconio-derive.
            let mut packages = list_elements(&metadata["packages"])
                .filter(|_| package["name"] == "proconio-derive");
            let package = packages.find(|other| other["name"] == "proconio").unwrap_or(package);
            let is_installed = installed_packages.iter().any(|other| package["name"] == *other);
            let mut categories = list_elements(&package["categories"]);
            let dependency = if is_installed && find_library(package)["name"] == *name {
                Dependency::Installed(get_text(&package["name"]))
            } else if find_library(package).is_null() {
                Dependency::Unsupported("is a procedural macro")
            } else if package["links"].is_string() || categories.any(|c| c == FFI_CATEGORY) {
                Dependency::Unsupported("binds a native library")
            } else {
                let known = graph.iter().position(|other| other.package["id"] == package["id"]);
                let name = get_text(name);
                Dependency::Inlined(known.unwrap_or_else(|| add_crate(&mut graph, package, name)))
            };
            graph[index].dependencies.insert(get_text(name), dependency);
        }
        index += 1;
    }
    graph
}

fn add_crate(graph: &mut Vec<Crate>, package: &'static Value, mut module_name: Name) -> usize {
    while graph.iter().any(|other| other.module_name == module_name) {
        module_name = format!("{module_name}_").leak();
    }
    graph.push(Crate { module_name, package, features: vec![], dependencies: BTreeMap::new() });
    graph.len() - 1
}

/// Returns the package's library target, or null.
fn find_library(package: &'static Value) -> &'static Value {
    let is_library = |t: &&Value| list_elements(&t["kind"]).any(|k| k == "lib" || k == "rlib");
    list_elements(&package["targets"]).find(is_library).unwrap_or(&Value::Null)
}

pub fn list_elements(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

pub fn get_text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
