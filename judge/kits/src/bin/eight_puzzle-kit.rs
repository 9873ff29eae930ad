//! Random walks from the goal, and random permutations. The brute force is a BFS.

use kits::*;
use rustc_hash::FxHashSet;
use std::iter::successors;

type Board = [u8; 9];
const GOAL: Board = *b"12345678x";
const LETTERS: [char; 4] = ['u', 'd', 'l', 'r'];

fn main() {
    let kit = Kit {
        generate: Some(|random, scale| {
            let move_count = scale.pick(random, 0, 200);
            generate_board(random, move_count, 0.08)
        }),
        brute_force: Some(solve_by_bfs),
        worst_cases: &[
            ("deepest", |_| line("8672543x1".chars())),
            ("reversed", |_| line("x87654321".chars())),
        ],
        refusals: &[
            ("1 2 3 4 5 6 7 7 x\n", "not a permutation"),
            ("1 2 3 4 5 6 7 0 x\n", "not a permutation"),
            ("1 2 3 4 5 6 7 9 x\n", "found `9`"),
            ("12345678\n", "found `12345678`"),
        ],
        checker: Some(check_moves),
    };
    serve(kit.generate_large(generate_large).validate(validate));
}

fn generate_large(random: &mut Random, scale: Scale) -> String {
    generate_board(random, scale.interpolate(1, 5000), 0.3 * scale.0)
}

/// A random walk of up to `move_count` moves, or a permutation, which is unsolvable half the time.
fn generate_board(random: &mut Random, move_count: usize, shuffle_probability: f64) -> String {
    let mut board = GOAL;
    for _ in 0..move_count {
        board = apply_move(board, *LETTERS.choose(random).unwrap()).unwrap_or(board);
    }
    if random.random_bool(shuffle_probability) {
        board.shuffle(random);
    }
    line(board.map(char::from))
}

fn validate(input: &mut Validator) -> Validation {
    let text = input.read_line()?;
    input.require(text.trim() == text, "expected no leading or trailing spaces")?;
    let tokens = text.split(' ').filter(|token| !token.is_empty());
    let is_permutation = tokens.sorted().eq(GOAL.map(|symbol| char::from(symbol).to_string()));
    input.require(is_permutation, "expected each of 1 to 8 and `x` once, separated by spaces")
}

fn read_board(input: &str) -> Board {
    let symbols = input.bytes().filter(u8::is_ascii_alphanumeric);
    symbols.map(|symbol| if GOAL.contains(&symbol) { symbol } else { b'x' }).next_array().unwrap()
}

fn apply_move(mut board: Board, letter: char) -> Option<Board> {
    let blank = board.iter().position(|&symbol| symbol == b'x')?;
    let other = match letter {
        'u' if blank >= 3 => blank - 3,
        'd' if blank < 6 => blank + 3,
        'l' if blank % 3 > 0 => blank - 1,
        'r' if blank % 3 < 2 => blank + 1,
        _ => return None,
    };
    board.swap(blank, other);
    Some(board)
}

fn solve_by_bfs(input: &str) -> String {
    let start = read_board(input);
    let mut visited = FxHashSet::from_iter([start]);
    // Each board, the index of its parent and the move from that parent.
    let (mut queue, mut index) = (vec![(start, 0, ' ')], 0);
    while let Some(&(board, ..)) = queue.get(index) {
        if board == GOAL {
            let path = successors(Some(index), |&node| Some(queue[node].1));
            let moves = path.take_while(|&node| node != 0).map(|node| queue[node].2).collect_vec();
            return moves.iter().rev().join("") + "\n";
        }
        for letter in LETTERS {
            if let Some(next) = apply_move(board, letter)
                && visited.insert(next)
            {
                queue.push((next, index, letter));
            }
        }
        index += 1;
    }
    "unsolvable\n".into()
}

fn check_moves(input: &str, expected: &str, output: &str) -> Result<(), String> {
    let (expected, word) = (expected.trim(), output.trim());
    if expected == "unsolvable" || word == "unsolvable" {
        if word != expected {
            return Err(format!("expected {expected:?}, found {word:?}"));
        }
        return Ok(());
    }
    match word.chars().try_fold(read_board(input), apply_move) {
        None => Err("a letter is not a legal move".into()),
        Some(GOAL) => same_length(word.len(), expected.len(), "moves"),
        Some(_) => Err("the moves do not solve the board".into()),
    }
}
