//! Search order and pruning: two searches that assign items to groups, one item at a time.

use super::tree::{Status, Tree};
use judge_core::{drawing::Drawing, prelude::*};

type Groups = Vec<Vec<u32>>;

/// The groups after the first of `unassigned` has joined each in turn, or has started a new one.
fn list_assignments(groups: &Groups, unassigned: &[u32]) -> impl Iterator<Item = Groups> {
    iproduct!(unassigned.first(), 0..=groups.len()).map(|(&item, chosen)| {
        let mut groups = groups.clone();
        groups.resize(groups.len().max(chosen + 1), Vec::new());
        groups[chosen].push(item);
        groups
    })
}

pub fn draw_search_order() -> Drawing {
    let panels = [("first", [5, 2, 4, 6]), ("last", [2, 4, 6, 5])].map(|(position, numbers)| {
        let tree = assign_numbers(&vec![vec![numbers[0]]], &numbers[1..]);
        let title = format!("The unconstrained number {position}: {}", numbers.iter().join(", "));
        let conflict_count = tree.count_nodes(Status::Pruned);
        let detail = format!("{} nodes visited, {conflict_count} conflicts", tree.count_visited());
        tree.draw(52, &title, &detail)
    });
    Drawing::arrange_column(panels, 26)
}

/// Every way to assign the `unassigned` numbers, so that no two numbers of a group share a factor.
fn assign_numbers(groups: &Groups, unassigned: &[u32]) -> Tree {
    let label = groups.iter().map(|group| group.iter().join(" ")).join(" | ");
    let mut pairs = groups.iter().flat_map(|group| group.iter().array_combinations());
    if pairs.any(|[&a, &b]| (2..=a).any(|factor| a % factor == 0 && b % factor == 0)) {
        return Tree::new(label, Status::Pruned, Vec::new());
    }
    let next = list_assignments(groups, unassigned);
    let children = next.map(|next| assign_numbers(&next, &unassigned[1..]));
    Tree::new(label, Status::Visited, children.collect())
}

const KITTENS: [u32; 6] = [6, 5, 4, 3, 3, 3];
const CAPACITY: u32 = 12;

pub fn draw_pruning() -> Drawing {
    let (cars, mut optimum) = (vec![vec![KITTENS[0]]], KITTENS.len());
    // The first search finds the optimum, so that the second marks only its last incumbent.
    assign_kittens(&cars, &mut optimum, 0, Status::Visited);
    let tree = assign_kittens(&cars, &mut KITTENS.len(), optimum, Status::Visited);
    let title = format!("Kittens of {} in cars of capacity {CAPACITY}", KITTENS.iter().join(", "));
    tree.draw(56, &title, &tree.summarize())
}

fn assign_kittens(cars: &Groups, best: &mut usize, optimum: usize, parent: Status) -> Tree {
    let unassigned = &KITTENS[cars.concat().len()..];
    let status = match unassigned {
        _ if parent != Status::Visited => Status::Skipped,
        _ if cars.len() >= *best => Status::Pruned,
        [] if cars.len() == optimum => Status::Solution,
        _ => Status::Visited,
    };
    if parent == Status::Visited && unassigned.is_empty() {
        *best = cars.len().min(*best);
    }
    let get_loads = |cars: &Groups| cars.iter().map(|car| car.iter().sum::<u32>()).collect_vec();
    let children = list_assignments(cars, unassigned)
        .filter(|next| get_loads(next).iter().all(|&load| load <= CAPACITY))
        .map(|next| assign_kittens(&next, best, optimum, status));
    Tree::new(get_loads(cars).iter().join("|"), status, children.collect())
}
