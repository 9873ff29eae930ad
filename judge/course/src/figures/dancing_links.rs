//! Algorithm X, step by step. Each panel shows the nodes that are still linked at that step.

use itertools::Itertools;
use judge_core::drawing::{BLUE, Drawing, GREEN, GREY, Point, RED};

/// The columns of each row. Row 0 holds the root, in column 0, and the headers.
const ROWS: [&[usize]; 6] = [&[0, 1, 2, 3, 4], &[1, 2], &[1, 3], &[2, 4], &[2, 3, 4], &[4]];
const COLUMN_NAMES: [&str; 5] = ["", "A", "B", "C", "D"];
const PITCH: i32 = 36;
const SIDE: i32 = 18;

/// A row and a column.
type Node = (usize, usize);

#[derive(Default)]
struct Solver {
    covered_columns: Vec<usize>,
    chosen_rows: Vec<usize>,
    panels: Vec<Drawing>,
}

pub fn draw_figure() -> Drawing {
    let mut solver = Solver::default();
    solver.draw_panel("Start", "a node for each 1", None);
    solver.find_cover();
    let rows = solver.panels.into_iter().chunks(4);
    Drawing::arrange_column(rows.into_iter().map(|panels| Drawing::arrange_row(panels, 24)), 22)
}

fn list_nodes() -> impl Iterator<Item = Node> {
    (0..ROWS.len()).flat_map(|row| ROWS[row].iter().map(move |&column| (row, column)))
}

impl Solver {
    /// Covering a column unlinks its header and all of its rows.
    fn is_linked(&self, (row, column): Node) -> bool {
        let columns = if row == 0 { &[column] } else { ROWS[row] };
        !columns.iter().any(|column| self.covered_columns.contains(column))
    }

    fn list_linked_nodes(&self, is_match: impl Fn(&Node) -> bool) -> Vec<Node> {
        list_nodes().filter(is_match).filter(|&node| self.is_linked(node)).collect()
    }

    fn find_cover(&mut self) -> bool {
        let list_choices = |column| self.list_linked_nodes(|&(r, c)| r > 0 && c == column);
        let uncovered = (1..COLUMN_NAMES.len()).filter(|&column| self.is_linked((0, column)));
        let Some(column) = uncovered.min_by_key(|&c| list_choices(c).len()) else { return true };
        let (name, choices) = (COLUMN_NAMES[column], list_choices(column));
        if choices.is_empty() {
            self.draw_panel("Dead end", &format!("no row covers {name}"), Some((0, column)));
            return false;
        }
        self.covered_columns.push(column);
        let rows = choices.iter().map(|(row, _)| row).join(" or ");
        self.draw_panel(&format!("Cover {name}"), &format!("branch on row {rows}"), None);
        for (row, _) in choices {
            let others = ROWS[row].iter().copied().filter(|&other| other != column).collect_vec();
            let names = others.iter().map(|&other| COLUMN_NAMES[other]).join(" and ");
            self.chosen_rows.push(row);
            self.covered_columns.extend(&others);
            self.draw_panel(&format!("Choose row {row}"), &format!("and cover {names}"), None);
            if self.find_cover() {
                return true;
            }
            self.covered_columns.retain(|covered| !others.contains(covered));
            self.chosen_rows.pop();
            self.draw_panel(&format!("Undo row {row}"), &format!("and uncover {names}"), None);
        }
        self.covered_columns.pop();
        false
    }

    /// `dead_end` is the header of a column that has just been found empty.
    fn draw_panel(&mut self, title: &str, detail: &str, dead_end: Option<Node>) {
        let [width, height] = [COLUMN_NAMES.len(), ROWS.len()].map(|count| count as i32 * PITCH);
        let mut drawing = Drawing::new(width - SIDE / 2, height - SIDE / 2);
        draw_links(&mut drawing, &self.list_linked_nodes(|&(row, _)| row == 0));
        for column in 1..COLUMN_NAMES.len() {
            draw_links(&mut drawing, &self.list_linked_nodes(|&(_, c)| c == column));
        }
        for node @ (row, column) in list_nodes() {
            let (colour, fill, stroke) = match self.is_linked(node) {
                true if dead_end == Some(node) => (RED, 0.2, 1.0),
                true => (BLUE, 0.2, 1.0),
                false if self.chosen_rows.contains(&row) => (GREEN, 0.6, 1.0),
                false => (GREY, 0.08, 0.5),
            };
            let ((x, y), side) = (get_centre(node), if column == 0 { 8 } else { SIDE });
            drawing.draw_box((x, y), (side, side), colour, fill, stroke);
            if row == 0 && column > 0 {
                drawing.draw_text((x, y), COLUMN_NAMES[column], 12, colour);
            } else if row > 0 && column == ROWS[row][0] {
                draw_links(&mut drawing, &self.list_linked_nodes(|&(r, _)| r == row));
                drawing.draw_text((SIDE / 2, y), row, 12, colour);
            }
        }
        let title = format!("{}. {title}", self.panels.len() + 1);
        self.panels.push(drawing.add_caption(&title, detail));
    }
}

fn get_centre((row, column): Node) -> Point {
    (column as i32 * PITCH + SIDE / 2, row as i32 * PITCH + SIDE)
}

/// Joins each of `nodes` to the next. A link that bypasses a node is drawn around it.
fn draw_links(drawing: &mut Drawing, nodes: &[Node]) {
    for (from, to) in nodes.iter().copied().map(get_centre).tuple_windows() {
        let (right, down) = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        let is_on_link = |(x, y)| (from.0..=to.0).contains(&x) && (from.1..=to.1).contains(&y);
        let is_bypass = list_nodes().filter(|&node| is_on_link(get_centre(node))).count() > 2;
        let (gap, detour) = (SIDE / 2, if is_bypass { SIDE - 2 } else { 0 });
        // An endpoint, and the offsets from it along the link and across it.
        let corners = [(from, gap, 0), (from, SIDE, detour), (to, -SIDE, detour), (to, -gap, 0)];
        let points = corners.map(|((x, y), along, across)| {
            (x + right * along + down * across, y + down * along - right * across)
        });
        drawing.draw_line(&points, BLUE, 1.5, 1.0);
    }
}
