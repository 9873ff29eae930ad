//! Crates that a user adds with `cargo add`, and the programs in `programs/` that use them.

use crate::fixture::{Fixture, format_main, get_test_path};
use crate::harness::CapturedOutput;
use judge_core::files;

const CODEFORCES_SOURCE_LIMIT: usize = 65_535;
const CONTEST_CRATES: &str = "ac-library-rs@=0.2.0 num@=0.4.3 superslice@=1.0.0";

fn read_program(name: &str) -> String {
    files::read_text(&get_test_path(&format!("programs/{name}.rs"))).unwrap()
}

/// Returns the bundle of each program, which passes and fits Codeforces.
fn bundle_programs<const N: usize>(crates: &str, names: [&str; N]) -> [String; N] {
    let fixture = Fixture::new();
    fixture.add_dependencies(crates);
    names.map(|name| {
        fixture.add_program(name, &read_program(name));
        let bundle = fixture.create_checked_bundle(name);
        assert!(bundle.len() <= CODEFORCES_SOURCE_LIMIT, "{name} has {} bytes", bundle.len());
        bundle
    })
}

#[test]
fn each_module_of_ac_library_is_inlined() {
    let names = ["acl_convolution", "acl_graphs", "acl_math", "acl_trees"];
    let [_, graphs, ..] = bundle_programs("ac-library-rs@=0.2.0", names);
    assert!(
        graphs.contains("// ac-library-rs 0.2.0, CC0-1.0\n") && !graphs.contains("998_244_353")
    );
}

#[test]
fn num_and_its_parts_are_inlined() {
    // `num` depends on another version of num-bigint.
    let crates = "num@=0.4.3 num-bigint@=0.5.1 num-integer@=0.1.47";
    let names = ["num_bigint", "num_biguint", "num_fractions", "num_integers"];
    let [through_num, direct, fractions, integers] = bundle_programs(crates, names);
    // Code for another CPU could call a method whose body has been removed.
    assert!(!through_num.contains("target_arch") && !direct.contains("target_arch"));
    assert!(through_num.contains("// num-bigint 0.4.") && direct.contains("// num-bigint 0.5.1"));
    assert!(through_num.len() < 56_000, "{} bytes", through_num.len());
    assert!(!fractions.contains("num-bigint") && integers.len() < 15_000);
}

#[test]
fn uncalled_code_of_a_solution_keeps_its_impls_and_no_others() {
    let [bundle] = bundle_programs("num@=0.4.3", ["template_uncalled"]);
    assert!(bundle.len() < 30_000, "{} bytes", bundle.len());
}

/// The first probe omits the impls for `&u8` and `u16`, as the solution does not name those types.
#[test]
fn an_impl_for_a_type_that_is_only_inferred_is_kept() {
    let fixture = Fixture::new();
    fixture.add_dependencies("num@=0.4.3");
    let body = r#"use num::{BigUint, Integer};
        let product: BigUint = b"ab".iter().product();
        assert_eq!(product.to_string(), "9506");
        assert!("b".encode_utf16().all(|unit| unit.is_even()))"#;
    fixture.add_program("inferred", &format_main(body));
    assert!(fixture.create_checked_bundle("inferred").len() <= CODEFORCES_SOURCE_LIMIT);
}

#[test]
fn unused_imports_may_need_a_native_library() {
    let fixture = Fixture::new();
    fixture.add_dependencies("rand@=0.10.5");
    let imports = "#[allow(unused_imports)] use rand::{RngExt, rng, rngs::ThreadRng, *};";
    let body = "let rng = 1; let random = rng + 1; assert_eq!(random, 2)";
    fixture.add_program("imports", &format!("{imports}\n{}", format_main(body)));
    assert!(!fixture.create_checked_bundle("imports").contains("getrandom"));
}

#[test]
fn crates_of_edition_2015_and_of_macros_are_inlined() {
    let crates = "superslice@=1.0.0 maplit@=1.0.2 lazy_static@=1.5.1";
    let [bundle] = bundle_programs(crates, ["small_crates"]);
    assert!(bundle.contains("// superslice 1.0.0, Apache-2.0, Copyright 2017 Alkis Evlogimenos"));
    assert!(bundle.contains("https://spdx.org/licenses/Apache-2.0.html"));
}

/// hashbrown selects its SIMD code with a macro whose conditions are no attributes.
#[test]
fn a_crate_with_code_for_several_cpus_gives_its_portable_code() {
    let fixture = Fixture::new();
    fixture.add_dependencies("indexmap@=2.15.0");
    let body = "let mut set = indexmap::IndexSet::new(); assert!(set.insert(1) && !set.insert(1))";
    let bundle = fixture.expect_accepted(&format_main(body), &[]);
    assert!(!bundle.contains("target_arch") && bundle.contains("target_pointer_width=\"64\""));
}

#[test]
fn a_solution_may_implement_the_traits_of_crates() {
    bundle_programs(CONTEST_CRATES, ["template_traits"]);
}

#[test]
fn unused_imports_of_a_template_cost_few_bytes() {
    let [globs, snippets] =
        bundle_programs(CONTEST_CRATES, ["template_globs", "template_snippets"]);
    let unused_globs = ["ac_library", "itertools", "num", "superslice"];
    let remove_glob = |source: String, name| source.replace(&format!("use {name}::*;\n"), "");
    let fixture = Fixture::new();
    fixture.add_program(
        "minimal",
        &unused_globs.into_iter().fold(read_program("template_globs"), remove_glob),
    );
    let minimal_size = fixture.expect_bundle(&["minimal", "--no-verify"]).stdout.len();
    assert!(globs.len() < minimal_size + 800, "{} bytes, against {minimal_size}", globs.len());
    assert!(snippets.len() < 14_000, "{} bytes", snippets.len());
}

/// Standard output shows when the buffer is flushed, and that `process::exit` discards it.
#[test]
fn proconios_attributes_behave_as_its_procedural_macros_do() {
    let source = r#"
        use proconio::{derive_readable, fastout, input, marker::Usize1};
        #[derive_readable] struct Row { count: Usize1, value: Wrapper }
        #[derive_readable] struct Wrapper(std::num::NonZero<u8>);
        fn print_directly() { print!("1") }
        #[fastout] fn print_buffered(row: Row) { print!("{}{}", row.count, row.value.0); print_directly() }
        #[fastout] fn exit_early() { println!("lost"); std::process::exit(0) }
        fn main() { input!(row: Row); print_buffered(row); println!(); exit_early() }"#;
    let fixture = Fixture::new();
    fixture.add_dependencies("proconio@0.6 --features derive");
    fixture.add_program("attributes", source);
    fixture.write_file("testcases/attributes/only.out", "123\n");
    let kept = fixture.expect_bundle(&["attributes", "--keep-crates"]);
    kept.assert_contains("bytes, 1 case accepted").assert_contains("#[fastout]");
    let inlined = fixture.expect_bundle(&["attributes"]);
    inlined.assert_contains("bytes, 1 case accepted").assert_excludes("#[fastout]");
}

#[test]
fn fastout_may_be_conditional_or_come_from_proconio_derive() {
    let fixture = Fixture::new();
    fixture.add_dependencies("proconio-derive");
    let prefix = "#[allow(unused_imports)] use proconio_derive::fastout;
        #[cfg_attr(not(debug_assertions), fastout)]";
    let bundle = fixture.expect_accepted(&format!("{prefix} {}", format_main("")), &[]);
    assert!(bundle.contains("BufWriter"));
}

#[test]
fn own_libraries_are_inlined_by_path_and_from_git() {
    let fixture = Fixture::new();
    let manifest = |name| format!("[package]\nname = '{name}'\nversion = '1.0.0'\n");
    fixture.write_file("libraries/base/Cargo.toml", manifest("base") + "license = 'ISC'");
    fixture.write_file(
        "libraries/base/LICENSE",
        "Copyright 2027 The Base Project\n\nThe terms of base.",
    );
    fixture.write_file(
        "libraries/base/src/lib.rs",
        "mod inner { use OFFSET; pub fn add_offset(value: u32) -> u32 { value + OFFSET + ::OFFSET } }
         const OFFSET: u32 = 1;
         pub use inner::add_offset;
         #[macro_export] macro_rules! double { ($value:expr) => { $value * 2 } }",
    );
    for arguments in ["init", "add .", "-c user.name=test -c user.email= commit -m base"] {
        let mut git = fixture.prepare_command("git");
        CapturedOutput::run(git.args(["-C", "libraries/base"]).args(arguments.split(' ')), true);
    }
    let url = format!("file://{}", fixture.get_path("libraries/base").display());
    let settings = format!(
        "edition = '2021'\n[features]\nfast = []\n[dependencies]\nitertools = '*'\nbase.git = '{url}'"
    );
    fixture.write_file("libraries/my-library/Cargo.toml", manifest("my-library") + &settings);
    fixture.write_file(
        "libraries/my-library/src/lib.rs",
        r#"#[macro_use] extern crate base;
        pub mod chmax {
            #[macro_export] macro_rules! chmax { ($a:expr, $b:expr) => { $a = $a.max($b) } }
        }
        pub fn format_values(values: &[u32]) -> String {
            let separator = if cfg!(feature = "fast") { include_str!("separator.txt") } else { "" };
            itertools::join(values.iter().map(|&value| double!(base::add_offset(value))), separator)
        }
        pub fn get_unused_text() -> &'static str { "an unused function" }"#,
    );
    fixture.write_file("libraries/my-library/src/separator.txt", "+");
    fixture.add_dependencies("--path libraries/my-library --rename mine --features fast");

    let body = r#"let mut best = 1; mine::chmax!(best, 2); assert_eq!(mine::format_values(&[1, best]), "6+8")"#;
    let bundle = fixture.expect_accepted(&format_main(body), &[]);
    assert!(bundle.contains("// base 1.0.0, ISC, Copyright 2027 The Base Project\n"));
    assert!(bundle.contains("// The terms of base.\n") && !bundle.contains("an unused"));
    let bundle = fixture.expect_accepted(&format_main(body), &["--keep-crates"]);
    assert!(bundle.contains("mod mine") && !bundle.contains("// itertools"));
}
