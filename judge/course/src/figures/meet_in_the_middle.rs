//! Meet in the middle: the subset sums of two halves of the gifts, and their best pairs.

use super::tree::{Status, Tree};
use itertools::Itertools;
use judge_core::drawing::{BLUE, Drawing, GREEN, GREY};

const HALVES: [[u32; 3]; 2] = [[4, 11, 17], [6, 9, 16]];
const CAPACITY: u32 = 24;
/// The horizontal distance between adjacent sums, in pixels.
const PITCH: i32 = 70;

pub fn draw_figure() -> Drawing {
    let mut sums = [Vec::new(), Vec::new()];
    let trees = HALVES.iter().zip(&mut sums).map(|(gifts, sums)| {
        let tree = enumerate_subsets(gifts, 0, sums);
        sums.sort();
        let title = format!("Gifts of {}", gifts.iter().join(", "));
        let detail = format!("{} subset sums of at most {CAPACITY}", sums.len());
        tree.draw(50, &title, &detail)
    });
    let trees = Drawing::arrange_row(trees, 60);
    Drawing::arrange_column([trees, draw_pairs(&sums)], 26)
}

fn enumerate_subsets(undecided: &[u32], sum: u32, sums: &mut Vec<u32>) -> Tree {
    if sum > CAPACITY {
        return Tree::new(sum, Status::Pruned, Vec::new());
    }
    let Some((weight, rest)) = undecided.split_first() else {
        sums.push(sum);
        return Tree::new(sum, Status::Visited, Vec::new());
    };
    let children = [sum, sum + weight].map(|next| enumerate_subsets(rest, next, sums));
    Tree::new(sum, Status::Visited, children.into())
}

/// The left sums ascend and the right sums descend, so that the lines do not cross.
fn draw_pairs([sums, right_sums]: &[Vec<u32>; 2]) -> Drawing {
    let find_match = |sum| right_sums.partition_point(|right| sum + right <= CAPACITY) - 1;
    let get_total = |sum| sum + right_sums[find_match(sum)];
    let best = sums.iter().map(get_total).max().unwrap_or(0);
    let get_x = |index: usize| index as i32 * PITCH + PITCH / 2;
    let get_right_x = |index: usize| get_x(right_sums.len() - 1 - index);

    let mut drawing = Drawing::new(sums.len().max(right_sums.len()) as i32 * PITCH, 110);
    let mut boxes = Vec::new();
    for (index, sum) in sums.iter().enumerate() {
        let (x, total) = (get_x(index), get_total(sum));
        let (colour, width) = if total == best { (GREEN, 2.5) } else { (BLUE, 1.5) };
        drawing.draw_line(&[(x, 43), (get_right_x(find_match(sum)), 87)], colour, width, 1.0);
        let text_colour = if total == best { GREEN } else { GREY };
        drawing.draw_text((x, 9), format!("total {total}"), 12, text_colour);
        boxes.push(((x, 32), sum, colour));
    }
    for (index, sum) in right_sums.iter().enumerate() {
        let is_in_best_pair = sums.iter().any(|left| left + sum == best);
        boxes.push(((get_right_x(index), 98), sum, if is_in_best_pair { GREEN } else { BLUE }));
    }
    for (centre, sum, colour) in boxes {
        drawing.draw_box(centre, (28, 22), colour, 0.12, 1.0);
        drawing.draw_text(centre, sum, 12, colour);
    }
    let detail =
        format!("{} binary searches instead of {} subsets", sums.len(), 1 << HALVES.concat().len());
    drawing.add_caption("Each left sum, with the largest right sum that fits", &detail)
}
