//! BFS over states: the first layers of the magic board.

use super::tree::{Status, Tree};
use judge_core::{drawing::Drawing, prelude::*};

const DEPTH_LIMIT: usize = 2;

/// The top row, then the bottom row, each from the left.
type Board = [u8; 8];
const START: Board = [1, 2, 3, 4, 8, 7, 6, 5];
const MOVES: [(&str, [usize; 8]); 3] = [
    ("A", [4, 5, 6, 7, 0, 1, 2, 3]),
    ("B", [3, 0, 1, 2, 7, 4, 5, 6]),
    ("C", [0, 5, 1, 3, 4, 6, 2, 7]),
];

fn list_successors(board: Board, path: &str) -> [(Board, String); 3] {
    MOVES.map(|(letter, permutation)| (permutation.map(|i| board[i]), format!("{path}{letter}")))
}

pub fn draw_figure() -> Drawing {
    let mut paths = BTreeMap::new();
    let mut queue = VecDeque::from([(START, String::new())]);
    while let Some((board, path)) = queue.pop_front() {
        paths.entry(board).or_insert_with(|| {
            queue.extend(list_successors(board, &path));
            path
        });
    }
    let max_depth = paths.values().map(String::len).max().unwrap_or(0);
    let detail = format!("in all, {} boards within {max_depth} moves", paths.len());
    build_tree(START, "", &paths).draw(90, "The first layers of the magic board", &detail)
}

/// `paths` has the move sequence by which the search first reached each board.
fn build_tree(board: Board, path: &str, paths: &BTreeMap<Board, String>) -> Tree {
    let rows = board.chunks(4).map(|row| row.iter().join("\u{2002}")).join("\n");
    let name = if board == START { "start" } else { &paths[&board] };
    if paths[&board] != path {
        return Tree::new(format!("{rows}\n= {name}"), Status::Pruned, Vec::new());
    }
    let successors = list_successors(board, path).into_iter().filter(|_| path.len() < DEPTH_LIMIT);
    let children = successors.map(|(next, path)| build_tree(next, &path, paths));
    Tree::new(format!("{rows}\n{name}"), Status::Visited, children.collect())
}
