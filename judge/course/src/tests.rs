//! The generated parts of the course are current, and the functions that generate them are correct.

use crate::blocks;
use crate::figures::draw_figures;
use crate::listings::{extract_lines, format_listing};
use crate::mistakes::prove_mistakes;
use crate::patch::Patch;
use crate::prunes::{build_variants, load_input, round_down};
use crate::traces::run_traces;
use judge_core::{Grader, Project, prelude::*};

#[test]
fn the_stored_figures_are_current() -> Result<()> {
    let figures = draw_figures(&Project::find()?);
    for (path, svg) in &figures {
        let is_current = fs_err::read_to_string(path)? == *svg;
        assert!(is_current, "{} is stale: run `cargo course figures`", path.display());
    }
    let stored = judge_core::files::list_directory(&figures[0].0.with_file_name(""))?;
    assert_eq!(stored.len(), figures.len(), "a stored figure is orphaned");
    Ok(())
}

#[test]
fn a_listing_ends_at_the_brace_that_closes_its_last_part() {
    let code =
        "fn main() {\n    let a;\n    for b {\n        {\n        }\n    }\n\n    if c {\n    }\n}";
    let extract = |prefixes: &[&str]| extract_lines(code, prefixes);
    assert_eq!(extract(&["let a"]).unwrap(), "let a;\nfor b {\n    {\n    }\n}");
    assert_eq!(extract(&["for b", "if c"]).unwrap(), "for b {\n    {\n    }\n}\n\nif c {\n}");
    assert_eq!(extract(&["while"]), None);
}

#[test]
fn the_stored_listings_are_current() -> Result<()> {
    let blocks = blocks::find_blocks(&Project::find()?, "listing", &[])?;
    blocks.iter().try_for_each(|b| b.ensure_current(&format_listing(b)?, "cargo course listings"))
}

#[test]
fn every_mutant_fails_on_its_case() -> Result<()> {
    prove_mistakes(&Project::find()?, &[])
}

#[test]
fn each_hunk_must_match_exactly_once() {
    let apply_patch = |patch: &str| patch.parse::<Patch>()?.apply_to("a\n    b\na\nc\n");
    assert_eq!(apply_patch("- b\n+x\n a\n\n-c\n").unwrap(), "a\nx\na\n");
    let errors =
        [("-a", "2 times"), ("-z", "0 times"), ("+x", "no line"), ("", "no line"), ("b", "start")];
    for (patch, expected) in errors {
        assert!(apply_patch(patch).unwrap_err().to_string().contains(expected), "{patch}");
    }
}

#[test]
fn every_table_has_its_input_and_a_row_for_each_removable_prune() -> Result<()> {
    for block in blocks::find_blocks(&Project::find()?, "prunes", &[])? {
        let name = &block.problem.name;
        load_input(&Grader::new(&block.problem)?, &block.arguments).context(name.clone())?;
        let [_, table, _] = block.split_page()?;
        let labels = table.lines().skip(2).filter_map(|row| row.get(2..)?.split(" | ").next());
        let expected = build_variants(&block.problem)?.into_iter().map(|v| v.0).collect_vec();
        assert!(expected.len() > 1, "{name} has no prunes");
        assert_eq!(labels.collect_vec(), expected, "run `cargo course prunes {name} --write`");
    }
    Ok(())
}

#[test]
fn values_are_rounded_down_to_two_digits() {
    let values = [0.987, 1.0, 9.99, 47.9, 3000.0];
    assert_eq!(values.map(round_down), ["0.98", "1.0", "9.9", "47", "3000"]);
}

#[test]
fn the_stored_traces_are_current() -> Result<()> {
    run_traces(&Project::find()?, &[], false)
}
