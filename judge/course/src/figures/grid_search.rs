//! The searches on the shared grid.

use super::grid::{Canvas, Cell, GOAL, START, is_open, list_cells, list_neighbours};
use itertools::Itertools;
use judge_core::drawing::{BLUE, Colour, Drawing, GREEN, ORANGE, PURPLE, RED};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};
use std::iter::successors;

const COLOURS: [Colour; 4] = [ORANGE, BLUE, GREEN, PURPLE];

/// The state of a search from one or more sources.
#[derive(Default)]
struct Search {
    distance: BTreeMap<Cell, i32>,
    parent: BTreeMap<Cell, Cell>,
    expanded: Vec<Cell>,
    heuristic: Option<fn(Cell) -> i32>,
}

impl Search {
    fn new(sources: &[Cell]) -> Self {
        Self { distance: sources.iter().map(|&source| (source, 0)).collect(), ..Self::default() }
    }

    /// Relaxes the edges of `cell`, and returns the neighbours whose distances decreased.
    fn expand(&mut self, cell: Cell, weight: Weight) -> Vec<Cell> {
        let mut improved = Vec::new();
        if !self.expanded.contains(&cell) {
            self.expanded.push(cell);
        }
        for next in list_neighbours(cell) {
            let distance = self.distance[&cell] + weight(cell, next);
            if self.distance.get(&next).is_none_or(|&known| distance < known) {
                self.distance.insert(next, distance);
                self.parent.insert(next, cell);
                improved.push(next);
            }
        }
        improved
    }

    /// The path from `cell` back to its source.
    fn reconstruct_path(&self, cell: Cell) -> Vec<Cell> {
        successors(Some(cell), |cell| self.parent.get(cell).copied()).collect()
    }

    /// Fills an expanded `cell`, paler with distance, or outlines one in the frontier.
    fn draw_cell(&self, canvas: &mut Canvas, cell: Cell, colour: Colour) {
        let shade = (26 - self.distance[&cell]).max(10) as f32 / 100.0;
        let (fill, stroke) = if self.expanded.contains(&cell) { (shade, 0.0) } else { (0.0, 0.7) };
        canvas.draw_box(cell, colour, fill, stroke);
        let h = self.heuristic.map_or(0, |heuristic| heuristic(cell));
        canvas.draw_number(cell, self.distance[&cell] + h, colour);
    }

    fn draw_cells(&self, canvas: &mut Canvas, colour: Colour) {
        self.distance.keys().for_each(|&cell| self.draw_cell(canvas, cell, colour));
    }

    /// Joins each cell to its parent.
    fn draw_tree(&self, canvas: &mut Canvas, colour: Colour) {
        self.expanded.iter().for_each(|&cell| canvas.draw_box(cell, colour, 0.2, 0.0));
        for (&cell, &parent) in &self.parent {
            canvas.draw_line(&[parent, cell], colour, 2.0);
        }
    }
}

type Weight = fn(Cell, Cell) -> i32;
const UNIT_WEIGHT: Weight = |_, _| 1;

/// 0-1 BFS, which is plain BFS when no edge has weight 0.
fn run_bfs(sources: &[Cell], goal: Option<Cell>, weight: Weight) -> Search {
    let mut search = Search::new(sources);
    let mut deque = VecDeque::from(sources.to_vec());
    while let Some(cell) = deque.pop_front().filter(|&cell| Some(cell) != goal) {
        for next in search.expand(cell, weight) {
            match weight(cell, next) {
                0 => deque.push_front(next),
                _ => deque.push_back(next),
            }
        }
    }
    search
}

/// Bidirectional BFS. Returns both searches, and the cell on which they meet.
fn run_bidirectional_bfs() -> ([Search; 2], Cell) {
    let mut searches = [START, GOAL].map(|end| Search::new(&[end]));
    let mut frontiers = [vec![START], vec![GOAL]];
    loop {
        let direction = usize::from(frontiers[1].len() < frontiers[0].len());
        for cell in std::mem::take(&mut frontiers[direction]) {
            for next in searches[direction].expand(cell, UNIT_WEIGHT) {
                if searches[1 - direction].distance.contains_key(&next) {
                    return (searches, next);
                }
                frontiers[direction].push(next);
            }
        }
    }
}

fn estimate_distance((row, column): Cell) -> i32 {
    (row - GOAL.0).abs() + (column - GOAL.1).abs()
}

/// A*. Ties in f are broken by the smaller h.
fn run_a_star() -> Search {
    let mut search = Search { heuristic: Some(estimate_distance), ..Search::new(&[START]) };
    let mut heap = BinaryHeap::from([Reverse((0, 0, START))]);
    while let Some(Reverse((_, _, cell))) = heap.pop().filter(|entry| entry.0.2 != GOAL) {
        for next in search.expand(cell, UNIT_WEIGHT) {
            let h = estimate_distance(next);
            heap.push(Reverse((search.distance[&next] + h, h, next)));
        }
    }
    search
}

fn run_dfs(search: &mut Search, cell: Cell) -> bool {
    if cell == GOAL {
        return true;
    }
    search.expanded.push(cell);
    for next in list_neighbours(cell).rev() {
        if !search.expanded.contains(&next) {
            search.parent.insert(next, cell);
            if run_dfs(search, next) {
                return true;
            }
        }
    }
    false
}

pub fn draw_flood_fill() -> Drawing {
    let mut canvas = Canvas::new(Canvas::LARGE);
    let (mut visited, mut areas) = (Vec::new(), Vec::new());
    for cell in list_cells() {
        if is_open(cell) && !visited.contains(&cell) {
            let (component, colour) = (run_bfs(&[cell], None, UNIT_WEIGHT), COLOURS[areas.len()]);
            areas.push(component.expanded.len());
            component.draw_tree(&mut canvas, colour);
            canvas.draw_endpoint(cell, areas.len(), colour);
            visited.extend(component.expanded);
        }
    }
    let (count, areas) = (areas.len(), areas.iter().join(", "));
    let detail = format!("{count} connected components, of {areas} cells");
    canvas.drawing.add_caption("Flood fill", &detail)
}

pub fn draw_multi_source_bfs() -> Drawing {
    let sources = [(2, 19), START, (11, 15)];
    let (mut canvas, search) = (Canvas::new(Canvas::LARGE), run_bfs(&sources, None, UNIT_WEIGHT));
    let colours: BTreeMap<Cell, Colour> = sources.into_iter().zip(COLOURS).collect();
    for (&cell, &distance) in &search.distance {
        let source = search.reconstruct_path(cell)[distance as usize];
        search.draw_cell(&mut canvas, cell, colours[&source]);
    }
    sources.into_iter().for_each(|source| canvas.draw_endpoint(source, "S", colours[&source]));
    let detail = format!("{} cells expanded, once each", search.expanded.len());
    canvas.drawing.add_caption("Multi-source BFS", &detail)
}

/// Draws the start, the goal and the caption, whose detail ends with `remark`.
fn annotate(mut canvas: Canvas, title: &str, count: usize, path: &[Cell], remark: &str) -> Drawing {
    canvas.draw_endpoint(START, "S", BLUE);
    canvas.draw_endpoint(GOAL, "G", ORANGE);
    let detail = format!("a path of {} steps{remark}", path.len() - 1);
    canvas.drawing.add_caption(&format!("{title}: {count} cells expanded"), &detail)
}

/// Draws the cells of `search`, and its path.
fn draw_search(title: &str, search: &Search, cell_side: i32, remark: &str) -> Drawing {
    let (mut canvas, path) = (Canvas::new(cell_side), search.reconstruct_path(GOAL));
    search.draw_cells(&mut canvas, BLUE);
    canvas.draw_path(&path);
    annotate(canvas, title, search.expanded.len(), &path, remark)
}

pub fn draw_bfs(cell_side: i32) -> Drawing {
    draw_search("BFS", &run_bfs(&[START], Some(GOAL), UNIT_WEIGHT), cell_side, "")
}

pub fn draw_bidirectional_bfs(cell_side: i32) -> Drawing {
    let mut canvas = Canvas::new(cell_side);
    let ([forward, mut backward], meeting) = run_bidirectional_bfs();
    let mut path = forward.reconstruct_path(meeting);
    path.reverse();
    path.extend(&backward.reconstruct_path(meeting)[1..]);
    // The meeting cell displays only the forward distance.
    backward.distance.remove(&meeting);
    forward.draw_cells(&mut canvas, BLUE);
    backward.draw_cells(&mut canvas, ORANGE);
    canvas.draw_box(meeting, RED, 0.2, 1.0);
    canvas.draw_path(&path);
    let expanded_count = forward.expanded.len() + backward.expanded.len();
    annotate(canvas, "Bidirectional BFS", expanded_count, &path, "")
}

pub fn draw_a_star(cell_side: i32) -> Drawing {
    draw_search("A*", &run_a_star(), cell_side, "")
}

pub fn draw_comparison() -> Drawing {
    let searches = [draw_bfs, draw_bidirectional_bfs, draw_a_star];
    Drawing::arrange_row(searches.map(|draw| draw(Canvas::SMALL)), 16)
}

pub fn draw_zero_one_bfs() -> Drawing {
    let search = run_bfs(&[START], Some(GOAL), |from, to| i32::from(to.1 <= from.1));
    let length = search.distance[&GOAL];
    let remark = format!(" has length {length}, as steps to the right have weight 0");
    draw_search("0-1 BFS", &search, Canvas::LARGE, &remark)
}

pub fn draw_dfs() -> Drawing {
    let (mut canvas, mut search) = (Canvas::new(Canvas::LARGE), Search::default());
    run_dfs(&mut search, START);
    search.draw_tree(&mut canvas, BLUE);
    let path = search.reconstruct_path(GOAL);
    canvas.draw_line(&path, RED, 3.0);
    annotate(canvas, "DFS", search.expanded.len(), &path, "")
}

#[cfg(test)]
mod tests;
