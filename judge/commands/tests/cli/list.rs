use crate::harness::{RELAXED_LIMITS, Sandbox, format_header};

#[test]
fn problems_follow_their_lessons() {
    let project = Sandbox::new();
    let problems = [
        ("tree diameter", ""),
        ("IDA*", "13.1"),
        ("Flood fill", ""),
        ("flood fill", "1.10"),
        ("A*", "7.1"),
        ("flood fill", "1.2"),
    ];
    for (name, (technique, lesson)) in ('a'..).zip(problems) {
        let code = format_header("Title", technique, RELAXED_LIMITS) + "//! - Lesson: " + lesson;
        project.write_file(&format!("src/bin/{name}.rs"), code);
    }
    let output = project.expect_success(&["list"]);
    let starts = output.text.lines().map(|line| line.trim_start().split("  ").next().unwrap());
    let order = ["flood fill", "f", "d", "c", "A*", "e", "IDA*", "b", "tree diameter", "a"];
    assert_eq!(starts.collect::<Vec<_>>(), order);
}

#[test]
fn a_header_may_have_a_bom_crlf_and_continued_fields() {
    let project = Sandbox::new();
    let code = "\u{feff}//! # 城堡\n//!\n//! - Technique: flood fill\n//! - Source: IOI | POJ\n\
        //! - Submit: [Luogu](https://example.org/1),\n//!   with changes\n\
        //! - Limits: 0.6 s, 64 MB (assumed, as\n//!   usual)\n//!\n//! Prose.\nfn main() {}\n";
    project.write_file("src/bin/castle.rs", code.replace('\n', "\r\n"));
    project.write_file("examples/castle.rs", "");
    project
        .expect_success(&["list"])
        .assert_contains("examples/castle.rs  src/bin/castle.rs")
        .assert_contains("0.6 s, 64 MB  城堡\n");
    project.expect_success(&["list", "--markdown"]).assert_contains(
        "| flood fill | `castle` | [textbook](examples/castle.rs), [solution](src/bin/castle.rs) | IOI \\| POJ \
         | [Luogu](https://example.org/1), with changes |\n",
    );
}

#[test]
fn an_invalid_header_is_reported_and_the_others_are_listed() {
    let project = Sandbox::new();
    project.write_file("src/bin/pasted.rs", "fn main() {}");
    let mut faults = Vec::from(
        [
            ("Compare: roughly", "expected `tolerance 1e-6`, `tokens`"),
            ("Compare: tolerance 1e6", "below 1, like 1e-6, found `1e6`"),
            ("Compare: tolerance 1", "below 1"),
            ("I/O: checkd", "`interactive` or `files, INPUT and OUTPUT`, found `checkd`"),
            ("I/O: checked, untill the end", "found `checked, untill the end`"),
            ("Lesson: soon", "like `1.2`, found `soon`"),
        ]
        .map(|(field, message)| (format!("//! - {field}"), message)),
    );
    for limits in
        ["1 s", "1000 ms, 64 MB", "0 s, 64 MB", "-1 s, 64 MB", "1e30 s, 1 MB", "NaN s, 1 MB"]
    {
        faults.push((format_header("Title", "A*", limits), "expected limits like `1 s, 64 MB`"));
    }
    for (code, fault) in faults {
        project.write_file("src/bin/mine.rs", code);
        project
            .expect_failure(&["list"])
            .assert_contains("mine.rs: ")
            .assert_contains(fault)
            .assert_contains("2 s, 256 MB  pasted");
    }
}

#[test]
fn prose_that_looks_like_a_field_stays_prose() {
    for prose in [
        "",
        "//!
//! The answer needs the end of the input.
",
    ] {
        let prose = format!(
            "{prose}//!
//! - Compare: the two halves
//! - I/O: slow
"
        );
        let project = Sandbox::with_solution("mine", RELAXED_LIMITS, &prose);
        project.expect_success(&["list"]).assert_contains("60 s, 64 MB  mine");
        project.expect_success(&["show", "mine"]).assert_contains("- Compare: the two halves");
    }
}

#[test]
fn a_templates_fields_may_be_a_second_list() {
    let code = "//! # Mine
//!
//! - Limits: 3 s, 64 MB
//!
//! - Compare: ignore case
";
    let header: judge_core::Header = code.parse().unwrap();
    assert_eq!(header.comparison, judge_core::text::Comparison::IgnoreCase);
    assert_eq!(header.statement, "");
}

#[test]
fn a_statement_needs_no_field_list() {
    let project = Sandbox::new();
    for statement in [
        "Add them.",
        "Add them.
//!
//! - the first
//! - the second",
    ] {
        let solution = "//! ## Solution
//!
//! - Limits: none
//!
//! A spoiler.";
        project.write_file(
            "src/bin/mine.rs",
            format!(
                "//! # Mine
//!
//! {statement}
//!
{solution}"
            ),
        );
        let output = project.expect_success(&["show", "mine"]);
        output
            .assert_contains(&statement.replace("//! ", "").replace("//!", ""))
            .assert_excludes("spoiler");
    }
}
