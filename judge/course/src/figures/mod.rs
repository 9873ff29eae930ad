//! `cargo course figures`: each figure runs a small search, and draws what it did.
//!
//! `grid_search` draws on a `grid`, and `dancing_links` draws its own panels. The other searches
//! build a `tree`.

mod backtracking;
mod dancing_links;
mod deepening;
mod grid;
mod grid_search;
mod meet_in_the_middle;
mod state_space;
mod tree;

use grid::Canvas;
use judge_core::{Project, prelude::*};

/// Returns each figure's path and SVG text.
pub fn draw_figures(project: &Project) -> [(PathBuf, String); 15] {
    let figures = [
        ("flood-fill", grid_search::draw_flood_fill()),
        ("bfs", grid_search::draw_bfs(Canvas::LARGE)),
        ("multi-source-bfs", grid_search::draw_multi_source_bfs()),
        ("bfs-over-states", state_space::draw_figure()),
        ("0-1-bfs", grid_search::draw_zero_one_bfs()),
        ("bidirectional-bfs", grid_search::draw_bidirectional_bfs(Canvas::LARGE)),
        ("a-star", grid_search::draw_a_star(Canvas::LARGE)),
        ("three-searches", grid_search::draw_comparison()),
        ("dfs", grid_search::draw_dfs()),
        ("search-order", backtracking::draw_search_order()),
        ("pruning", backtracking::draw_pruning()),
        ("iterative-deepening", deepening::draw_iterative_deepening()),
        ("meet-in-the-middle", meet_in_the_middle::draw_figure()),
        ("ida-star", deepening::draw_ida_star()),
        ("dancing-links", dancing_links::draw_figure()),
    ];
    let directory = project.get_course_directory().join("figures");
    figures.map(|(name, drawing)| (directory.join(format!("{name}.svg")), drawing.format_svg()))
}

pub fn write_figures(project: &Project) -> Result<()> {
    draw_figures(project).iter().try_for_each(|(path, svg)| Ok(fs_err::write(path, svg)?))
}
