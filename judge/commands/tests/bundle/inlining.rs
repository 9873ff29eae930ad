//! Constructs of solutions and of the utils that inlining could break.

use crate::fixture::{Fixture, format_main};

#[test]
fn utils_keep_what_is_reached_and_lose_the_rest() {
    let bundle = Fixture::new().create_checked_bundle("utils");
    assert!(bundle.contains("#[inline]"));
    for unused in ["an unused", "Names a constant", "permutations", "FxHasher"] {
        assert!(!bundle.contains(unused), "{unused}");
    }
}

#[test]
fn a_solution_saved_on_windows_comes_first_as_written() {
    let fixture = Fixture::new();
    let source = fixture.read_file("src/bin/markers.rs");
    let source = source.trim_end().replace('\n', "\r\n") + " // no line end";
    fixture.add_program("windows", &format!("\u{feff}{source}"));
    let bundle = fixture.create_checked_bundle("windows");
    let added = bundle.strip_prefix(&source).unwrap();
    assert!(added.contains("Copyright 2019 statiolake") && added.contains("Permission is hereby"));
    assert!(!added.contains("itertools"), "only the tests use it");
}

#[test]
fn itertools_brings_either_and_one_licence_text() {
    let bundle = Fixture::new().create_checked_bundle("iterators");
    assert!(bundle.contains("// itertools 0.16.0, MIT, Copyright (c) 2015"));
    assert!(bundle.contains("// either 1."));
    assert_eq!(bundle.matches("Permission is hereby").count(), 1);
}

#[test]
fn paths_work_in_modules_and_macros() {
    Fixture::new().create_checked_bundle("modules");
}

#[test]
fn a_solution_may_reuse_the_names_of_inlined_code() {
    Fixture::new().create_checked_bundle("collisions");
}

#[test]
fn extern_crate_and_macro_use_work() {
    Fixture::new().create_checked_bundle("extern_crates");
}

#[test]
fn a_solution_without_libraries_gains_only_comments() {
    let (fixture, source) = (Fixture::new(), "fn main() { let itertools = 1; }\n");
    fixture.add_program("plain", source);
    let bundle = fixture.expect_bundle(&["plain", "--no-verify"]).stdout;
    assert!(bundle.strip_prefix(source).unwrap().trim().lines().all(|line| line.starts_with("//")));
}

#[test]
fn macros_may_call_macros_and_declare_modules() {
    let bundle = Fixture::new().create_checked_bundle("nested_macros");
    assert!(!bundle.contains("an unused"));
}

#[test]
fn utils_may_be_under_path_attributes() {
    let bundle = Fixture::new().create_checked_bundle("paths");
    assert!(bundle.contains("on Unix") && bundle.contains("elsewhere"), "the judge chooses");
}

#[test]
fn modules_and_includes_of_a_solution_are_inlined() {
    let fixture = Fixture::new();
    for (path, text) in [
        ("helpers/mod.rs", "//! Documentation.\npub mod reader; // no line terminator"),
        ("helpers/reader.rs", "pub fn read_count() -> u8 { proconio::read_value!(u8) }"),
        ("../shared.rs", "pub const TEXT: &str = include_str!(\"data/text.txt\");"),
        ("../data/text.txt", "\"quoted\" \\\n"),
        ("../data/items.rs", "const SUM: u8 = include!(\"sum.rs\") * 2; // comment"),
        ("../data/sum.rs", "1 + 2 // comment"),
    ] {
        fixture.write_file(&format!("src/bin/{path}"), text);
    }
    let items = r#"mod helpers;
        #[path = "../shared.rs"] mod shared;
        #[cfg(test)] mod absent;
        include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/data/items.rs"));"#;
    let body = r#"assert_eq!((helpers::reader::read_count(), SUM), (3, 6));
        assert_eq!(shared::TEXT, "\"quoted\" \\\n");
        assert_eq!(include_bytes!("../data/text.txt"), shared::TEXT.as_bytes())"#;
    fixture.expect_accepted(&format!("{items}\n{}", format_main(body)), &[]);
}

#[test]
fn a_method_that_only_another_configuration_calls_is_kept() {
    let fixture = Fixture::new();
    let body = "use fixture::*; #[cfg(debug_assertions)] 1_u32.never_called()";
    fixture.add_program("conditional", &format_main(body));
    fixture.expect_bundle(&["conditional", "--no-verify"]).assert_contains("an unused method");
}

#[test]
fn a_macros_variable_does_not_capture_an_argument_of_the_same_name() {
    let fixture = Fixture::new();
    fixture.write_file(
        "src/lib.rs",
        "macro_rules! define_offset { ($name:ident) => {
             pub fn add_offset($name: u32) -> u32 {
                 macro_rules! get_offset { () => { 10 } }
                 let value = get_offset!();
                 value + $name
             }
         } }
         define_offset!(value);",
    );
    let body = "use itertools::Itertools;
        assert_eq!((1..3).tuples().map(|(a, b)| fixture::add_offset(a + b)).next(), Some(13))";
    fixture.expect_accepted(&format_main(body), &[]);
}

#[test]
fn iproduct_brings_no_code_for_tuples() {
    let body = "assert_eq!(itertools::iproduct!(0..2, 0..3).count(), 6)";
    let bundle = Fixture::new().expect_accepted(&format_main(body), &[]);
    assert!(bundle.len() < 5_000, "{} bytes", bundle.len());
}

#[test]
fn a_macro_may_pass_items_through_several_calls() {
    let fixture = Fixture::new();
    fixture.write_file(
        "src/lib.rs",
        "macro_rules! select {
             (@last $condition:meta, $($item:item)*) => { $(#[$condition] $item)* };
             (@next $condition:meta, $($item:item)*) => { select!(@last $condition, $($item)*); };
             ($condition:meta, $($item:item)*) => { select!(@next $condition, $($item)*); };
         }
         select!(cfg(not(test)), mod selected; pub use selected::VALUE;);",
    );
    fixture.write_file("src/selected.rs", "pub const VALUE: u8 = 7;");
    fixture.expect_accepted(&format_main("assert_eq!(fixture::VALUE, 7)"), &[]);
}

#[test]
fn a_solution_may_reexport_or_shadow_the_macros_of_crates() {
    let items = "mod prelude { pub use proconio::input; }
        use {itertools::*, prelude::*};
        macro_rules! chain { ($value:expr) => { $value + 1 } }";
    let body = r#"input!(count: u8); assert_eq!((count..chain!(4)).join(" "), "3 4")"#;
    let source = format!("{items}\n{}", format_main(body));
    Fixture::new().expect_accepted(&source, &[]);
}

#[test]
fn unstable_syntax_and_denied_lints_of_a_library_are_accepted() {
    let fixture = Fixture::new();
    fixture.write_file(
        "src/lib.rs",
        "#![allow(bindings_with_variant_name, non_camel_case_types)]
         pub enum Letter { a, b }
         pub fn get_index(a: Letter) -> u8 { a as u8 }
         #[cfg(has_specialization)] impl<T> From<T> for Letter { default fn from(_: T) -> Self { Self::a } }",
    );
    fixture
        .expect_accepted(&format_main("use fixture::*; assert_eq!(get_index(Letter::b), 1)"), &[]);
}

#[test]
fn a_method_is_renamed_only_if_every_call_means_the_librarys() {
    let fixture = Fixture::new();
    fixture.write_file(
        "src/lib.rs",
        "struct Stack;
         impl Stack {
             fn get_internal_value(&self) -> usize { 1 }
             fn len(&self) -> usize { 2 }
             fn capacity(&self) -> usize { 4 }
         }
         macro_rules! get_capacity { ($value:expr) => { $value.capacity() } }
         pub fn sum_values() -> usize {
             let total = get_capacity!(Stack) + get_capacity!(String::new());
             Stack.get_internal_value() + Stack.len() + [0; 8].len() + total
         }",
    );
    let bundle =
        fixture.expect_accepted(&format_main("assert_eq!(fixture::sum_values(), 15)"), &[]);
    assert!(!bundle.contains("get_internal_value"));
}

#[test]
fn a_nested_function_is_renamed_unless_it_is_foreign() {
    let fixture = Fixture::new();
    fixture.write_file(
        "src/lib.rs",
        r#"pub fn make_negative(value: i32) -> i32 {
            fn flip_sign(value: i32) -> i32 { -value }
            flip_sign(get_magnitude(value))
        }
        fn get_magnitude(value: i32) -> i32 {
            unsafe extern "C" { safe fn abs(value: i32) -> i32; }
            abs(value)
        }"#,
    );
    fixture.add_program("nested", &format_main("assert_eq!(fixture::make_negative(2), -2)"));
    assert!(!fixture.create_checked_bundle("nested").contains("flip_sign"));
}
