//! A search tree, with its pruned branches in grey.

use judge_core::drawing::{BLUE, Colour, Drawing, GREEN, GREY, Point, estimate_text_width};

const FONT_SIZE: i32 = 12;
const LINE_HEIGHT: i32 = 14;
const GAP: i32 = 6;
/// The side of a skipped node.
const DOT_SIDE: i32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Visited,
    /// On the path to the solution.
    Solution,
    /// Generated, but not expanded.
    Pruned,
    /// Below a pruned node, so never generated.
    Skipped,
}

pub struct Tree {
    /// It may have several lines. A skipped node has none.
    label: String,
    pub status: Status,
    children: Vec<Tree>,
}

impl Tree {
    pub fn new(label: impl ToString, status: Status, children: Vec<Tree>) -> Self {
        let has_solution = children.iter().any(|child| child.status == Status::Solution);
        let status = if has_solution { Status::Solution } else { status };
        let label = if status == Status::Skipped { String::new() } else { label.to_string() };
        Self { label, status, children }
    }

    pub fn count_nodes(&self, status: Status) -> usize {
        let below: usize = self.children.iter().map(|child| child.count_nodes(status)).sum();
        below + usize::from(self.status == status)
    }

    pub fn count_visited(&self) -> usize {
        self.count_nodes(Status::Visited) + self.count_nodes(Status::Solution)
    }

    pub fn summarize(&self) -> String {
        let [pruned, skipped] = [Status::Pruned, Status::Skipped].map(|s| self.count_nodes(s));
        format!("{} visited, {pruned} pruned, {skipped} never generated", self.count_visited())
    }

    /// `level_height` is the height of one level, in pixels.
    pub fn draw(&self, level_height: i32, title: &str, detail: &str) -> Drawing {
        let height = self.get_size().1;
        let mut drawing = Drawing::new(self.get_width(), self.get_depth() * level_height + height);
        self.draw_subtree(&mut drawing, (0, height / 2), level_height);
        drawing.add_caption(title, detail)
    }

    fn get_depth(&self) -> i32 {
        self.children.iter().map(|child| child.get_depth() + 1).max().unwrap_or(0)
    }

    fn get_size(&self) -> Point {
        if self.status == Status::Skipped {
            return (DOT_SIDE, DOT_SIDE);
        }
        let widths = self.label.lines().map(|line| estimate_text_width(line, FONT_SIZE) + 9);
        (widths.fold(22, i32::max), self.label.lines().count() as i32 * LINE_HEIGHT + 8)
    }

    fn get_width(&self) -> i32 {
        let gap = if self.status == Status::Skipped { 1 } else { GAP };
        (self.get_size().0 + gap).max(self.children.iter().map(Self::get_width).sum())
    }

    /// The colour and the opacity.
    fn get_stroke(&self) -> (Colour, f32) {
        match self.status {
            Status::Visited => (BLUE, 1.0),
            Status::Solution => (GREEN, 1.0),
            Status::Pruned => (GREY, 0.65),
            Status::Skipped => (GREY, 0.45),
        }
    }

    /// Draws the tree to the right of `left`, and returns the top of its root.
    fn draw_subtree(&self, drawing: &mut Drawing, (left, y): Point, level_height: i32) -> Point {
        let children_width: i32 = self.children.iter().map(Self::get_width).sum();
        let mut next = left + (self.get_width() - children_width) / 2;
        let mut tops = Vec::new();
        for child in &self.children {
            tops.push(child.draw_subtree(drawing, (next, y + level_height), level_height));
            next += child.get_width();
        }
        let (width, height) = self.get_size();
        let middle = tops.first().zip(tops.last()).map(|(first, last)| (first.0 + last.0) / 2);
        let x = middle.unwrap_or(left + self.get_width() / 2);
        let x = x.clamp(left + width / 2, left + self.get_width() - width / 2);
        for (child, top) in self.children.iter().zip(tops) {
            let (colour, opacity) = child.get_stroke();
            let thickness = if child.status == Status::Solution { 2.5 } else { 0.5 + opacity };
            drawing.draw_line(&[(x, y + height / 2), top], colour, thickness, opacity);
        }
        let (colour, opacity) = self.get_stroke();
        let (fill, stroke) =
            if self.status == Status::Skipped { (0.6, 0.0) } else { (0.12 * opacity, opacity) };
        drawing.draw_box((x, y), (width, height), colour, fill, stroke);
        let top = y - height / 2;
        for (line, row) in self.label.lines().zip(0..) {
            let centre = (x, top + 4 + LINE_HEIGHT / 2 + row * LINE_HEIGHT);
            drawing.draw_text(centre, line, FONT_SIZE, colour);
        }
        (x, top)
    }
}
