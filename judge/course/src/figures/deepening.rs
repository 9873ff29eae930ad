//! Iterative deepening and IDA*: one depth-limited search, on two puzzles.

use super::tree::{Status, Tree};
use judge_core::{drawing::Drawing, prelude::*, text::pluralize};

const TARGET: usize = 7;

/// A state is a list of numbers: the terms of an addition chain, or the books on a shelf.
struct Puzzle {
    format_label: fn(&[usize]) -> String,
    is_goal: fn(&[usize]) -> bool,
    list_successors: fn(&[usize]) -> Vec<Vec<usize>>,
    estimate_distance: fn(&[usize]) -> usize,
}

const ADDITION_CHAIN: Puzzle = Puzzle {
    format_label: |chain| chain[chain.len() - 1].to_string(),
    is_goal: |chain| chain.ends_with(&[TARGET]),
    list_successors: |chain| {
        let is_sum = |term: &usize| iproduct!(chain, chain).any(|(a, b)| a + b == *term);
        let terms = (chain[chain.len() - 1] + 1..=TARGET).filter(is_sum);
        terms.map(|term| [chain, &[term]].concat()).collect()
    },
    estimate_distance: |_| 0,
};

const BOOK_SORT: Puzzle = Puzzle {
    format_label: |books| format!("{}\nh = {}", books.iter().join(""), estimate_move_count(books)),
    is_goal: |books| books.is_sorted(),
    list_successors: |books| {
        let swap_blocks = |[start, middle, end]: [usize; 3]| {
            [&books[..start], &books[middle..end], &books[start..middle], &books[end..]].concat()
        };
        (0..=books.len()).array_combinations().map(swap_blocks).collect()
    },
    estimate_distance: estimate_move_count,
};

fn estimate_move_count(books: &[usize]) -> usize {
    let books = [&[0], books, &[books.len() + 1]].concat();
    books.windows(2).filter(|pair| pair[0] + 1 != pair[1]).count().div_ceil(3)
}

impl Puzzle {
    /// One iteration, up to its first solution.
    fn search_to_depth(&self, state: &[usize], remaining_depth: usize) -> Tree {
        let (status, children) = if (self.is_goal)(state) {
            (Status::Solution, Vec::new())
        } else if (self.estimate_distance)(state) > remaining_depth {
            (Status::Pruned, self.list_skipped(state, remaining_depth))
        } else if remaining_depth == 0 {
            (Status::Visited, self.list_skipped(state, 1))
        } else {
            let children = ((self.list_successors)(state).into_iter())
                .map(|next| self.search_to_depth(&next, remaining_depth - 1))
                .take_while_inclusive(|child| child.status != Status::Solution);
            (Status::Visited, children.collect())
        };
        Tree::new((self.format_label)(state), status, children)
    }

    /// The nodes below `state`, down to `depth` levels.
    fn list_skipped(&self, state: &[usize], depth: usize) -> Vec<Tree> {
        let successors = if depth == 0 { Vec::new() } else { (self.list_successors)(state) };
        let subtrees = successors.iter().map(|next| self.list_skipped(next, depth - 1));
        subtrees.map(|children| Tree::new("", Status::Skipped, children)).collect()
    }

    /// Each depth limit from h of `start` on with its tree, until a tree contains a solution.
    fn run_iterations(&self, start: &[usize]) -> impl Iterator<Item = (usize, Tree)> {
        ((self.estimate_distance)(start)..)
            .map(|limit| (limit, self.search_to_depth(start, limit)))
            .take_while_inclusive(|(_, tree)| tree.status != Status::Solution)
    }
}

pub fn draw_iterative_deepening() -> Drawing {
    let iterations = ADDITION_CHAIN.run_iterations(&[1]).map(|(limit, tree)| {
        tree.draw(40, &format!("Limit {limit}"), &pluralize(tree.count_visited(), "node"))
    });
    let plain = ADDITION_CHAIN.search_to_depth(&[1], usize::MAX);
    let detail = format!("its first chain has {} steps", plain.count_nodes(Status::Solution) - 1);
    let panels = [Drawing::arrange_row(iterations, 36), plain.draw(40, "No limit", &detail)];
    Drawing::arrange_row(panels, 60)
}

pub fn draw_ida_star() -> Drawing {
    let panels = (BOOK_SORT.run_iterations(&[4, 3, 2, 1]))
        .map(|(limit, tree)| tree.draw(70, &format!("Threshold {limit}"), &tree.summarize()));
    Drawing::arrange_column(panels, 14)
}
