use super::*;

#[test]
fn the_compared_searches_find_paths_of_equal_length() {
    let shortest = run_bfs(&[START], None, UNIT_WEIGHT).distance[&GOAL];
    let ([forward, backward], meeting) = run_bidirectional_bfs();
    assert_eq!(forward.distance[&meeting] + backward.distance[&meeting], shortest);
    assert_eq!(run_a_star().distance[&GOAL], shortest);
}
