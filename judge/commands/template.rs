use proconio::input;

fn main() {
    input! {}
    solve();
}

fn solve() {}
