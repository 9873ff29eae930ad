//! The differences that each `Compare` value allows.

use judge_text::{Comparison, find_mismatch};

fn compare(field: Comparison, answer: &str, output: &str) -> Option<String> {
    find_mismatch(&field, &mut answer.as_bytes(), &mut output.as_bytes())
        .unwrap()
        .map(|m| m.message)
}

fn compare_text(answer: &str, output: &str) -> Option<String> {
    compare(Comparison::Lines, answer, output)
}

#[test]
fn what_editors_add_is_ignored() {
    for saved in ["1\r\n\r\n2\r\n", "1\r\r2\r", "\u{feff}1 \t\n\n2", "1\n \n2\n\n\x1a"] {
        assert_eq!(compare_text(saved, "1\n\n2\n"), None, "{saved:?}");
        assert_eq!(compare_text("1\n\n2\n", saved), None, "{saved:?}");
    }
}

#[test]
fn other_whitespace_counts_except_between_tokens() {
    for output in [" 1 2\n3", "1  2\n3", "1 2 3", "\n1 2\n3", "1 2\n\n3"] {
        assert!(compare_text("1 2\n3", output).is_some(), "{output:?}");
        assert_eq!(compare(Comparison::Tokens, "1 2\n3", output), None, "{output:?}");
    }
    for output in ["1 2", "1 2 3 4", "1 2 3.0", "12 3", "1 2 03"] {
        assert!(compare(Comparison::Tokens, "1 2\n3", output).is_some(), "{output:?}");
    }
}

#[test]
fn bytes_that_are_not_utf8_are_compared_exactly() {
    let mismatch = find_mismatch(&Comparison::Lines, &mut &b"\xca\xc7"[..], &mut &b"\xb7\xf1"[..]);
    assert!(mismatch.unwrap().is_some());
}

#[test]
fn a_missing_or_extra_line_is_named() {
    let missing = "line 2, column 1\nexpected `2`\n   found the end of the output";
    assert_eq!(compare_text("1\n2\n", "1\n").unwrap(), missing);
    assert!(compare_text("", "1").unwrap().contains("expected the end of the output"));
}

#[test]
fn a_long_line_is_displayed_around_the_difference() {
    let create_line = |middle| format!("{0}{middle}{0}", "é".repeat(500));
    let message = compare_text(&create_line('a'), &create_line('b')).unwrap();
    assert!(message.starts_with("line 1, column 501\n"), "{message}");
    assert!(message.contains("éaé") && message.contains("ébé") && message.len() < 400);
}

#[test]
fn a_tolerance_is_absolute_or_relative_inclusive_and_only_for_real_numbers() {
    let passes =
        |(error, answer, output)| compare(Comparison::Tolerance(error), answer, output).is_none();
    let long_integers = ["1".repeat(50), "1".repeat(49) + "2"];
    for case in [
        (1e-6, "0.3333333", "0.333333"),
        (1e-6, "0", "-1e-7"),
        (1e-6, "0", "-0"),
        (1e-6, "2e9", "2000000001.5"),
        (1e-6, "a inf", "a\ninf"),
        (0.1, "1.0", "1.1"),
        (0.1, "1.0", "0.9"),
        (1e-9, "1000000", "1000000.001"),
    ] {
        assert!(passes(case), "{case:?}");
    }
    for case in [
        (1e-6, "0.5", "0.50001"),
        (0.1, "1.0", "1.100000001"),
        (1e-6, "9007199254740993", "9007199254740992"),
        (1e-6, &long_integers[0], &long_integers[1]),
        (1e-6, "1", "NaN"),
        (1e-6, "nan", "nan"),
        (1e-6, "1", "inf"),
        (1e-6, "inf", "1"),
        (1e-6, "a 1", "A 1"),
        (1e-6, "1", "1 1"),
        (1e-6, "1", ""),
    ] {
        assert!(!passes(case), "{case:?}");
    }
}
