//! `--judge`, `--keep-crates`, and the table of online judges.

#[allow(dead_code, reason = "only the table is needed")]
#[path = "../../src/bundle/judges.rs"]
mod table;

use crate::fixture::{Fixture, format_main};
use crate::harness::get_real_project;
use itertools::Itertools;
use judge_core::{files, markdown};

#[test]
fn the_docs_show_the_table() {
    let format_row = |judge: &table::OnlineJudge| {
        vec![
            judge.name.into(),
            judge.editions.join(", "),
            judge.rustc_minor.map_or("unknown".into(), |minor| format!("1.{minor}")),
            judge.source_limit.map_or("unknown".into(), |limit| limit.to_string()),
            judge.list_packages().count().to_string(),
        ]
    };
    let headings = ["Judge", "Editions", "rustc", "Source limit in bytes", "Installed crates"];
    let expected_table =
        markdown::format_table(&headings, 2, table::JUDGES.iter().map(format_row).collect());
    let page = files::read_text(&get_real_project().root.join("docs/submitting.md")).unwrap();
    assert!(page.contains(&format!("\n\n{expected_table}\n")), "expected:\n{expected_table}");
    let packages =
        table::ATCODER.list_packages().map(|(name, version)| format!("{name} {version}"));
    let expected_list = format!(": {}.", packages.format(", "));
    assert!(page.replace('\n', " ").contains(&expected_list), "expected{expected_list}");
}

#[test]
fn a_construct_that_a_judge_rejects_is_named_with_the_judge() {
    let fixture = Fixture::new();
    let long_comment = format!("/* {} */", "x".repeat(66_000));
    for (body, cause, accepting_judge) in [
        ("assert!(6_u32.is_multiple_of(3))", "`is_multiple_of` needs rustc 1.87", "luogu"),
        ("let _ = async || 1", "an async closure needs rustc 1.85", "kattis"),
        ("if let Some(n) = Some(1) && n > 0 {}", "let chains", "codeforces"),
        (&long_comment, "exceed the limit of 65536", "cses"),
    ] {
        fixture.add_program("recent", &format_main(body));
        let output = fixture.expect_rejection(&["recent", "--judge", "dmoj"]);
        output.assert_contains("DMOJ would reject it").assert_contains(cause);
        let output = fixture.expect_bundle(&["recent", "--judge", accepting_judge]);
        output.assert_contains("1 case accepted").assert_excludes("would reject");
        let output = fixture.expect_bundle(&["recent"]);
        let is_warning = |line: &str| line.starts_with("warning: ") && line.contains("DMOJ");
        assert!(output.assert_contains(cause).stderr.lines().any(is_warning), "{}", output.stderr);
    }
    fixture.expect_rejection(&["recent", "--judge", "poj"]).assert_contains("aoj, atcoder, code");
}

#[test]
fn a_recent_method_is_found_in_macros_and_in_inlined_code() {
    let fixture = Fixture::new();
    fixture.write_file("src/lib.rs", "pub fn get_root(value: u32) -> u32 { value.isqrt() }");
    let body = "macro_rules! test { ($n:expr) => { $n.is_multiple_of(2) } } assert!(test!(fixture::get_root(4)))";
    fixture.add_program("recent", &format_main(body));
    let output = fixture.expect_rejection(&["recent", "--judge", "dmoj"]);
    output.assert_contains("`isqrt` needs rustc 1.84").assert_contains("`is_multiple_of` needs");
}

#[test]
fn atcoders_crates_are_kept_unless_their_versions_fail() {
    let fixture = Fixture::new();
    for options in [&["--keep-crates"][..], &["--judge", "atcoder"]] {
        let output = fixture.expect_bundle(&[&["utils"], options].concat());
        output.assert_contains("mod fixture").assert_excludes("mod proconio");
    }
    let output =
        fixture.expect_rejection(&["utils", "--keep-crates", "--judge", "dmoj", "--no-verify"]);
    output.assert_contains("DMOJ would reject it: it needs the crates itertools, proconio");

    // proconio 0.5 lacks this macro.
    fixture.add_program("newer", &format_main("proconio::input_once!(_count: u32)"));
    fixture
        .expect_rejection(&["newer", "--keep-crates"])
        .assert_contains("could not find `input_once`");
    let output = fixture.expect_bundle(&["newer", "--judge", "atcoder"]);
    output.assert_contains("the crates are inlined").assert_contains("mod proconio");
}
