use super::naming::list_names;

#[test]
fn a_contest_problem_is_named_by_its_contest_and_index() {
    for (title, url, expected) in [
        ("A - Sum", "https://atcoder.jp/contests/abc997/tasks/abc997_a", "abc997_a"),
        ("Sum", "https://atcoder.jp/contests/abc997/tasks/abc997_b", "abc997_b"),
        ("C - 迷路", "https://atcoder.jp/contests/abc042/tasks/arc058_a", "abc042_c"),
        ("Ex - Hard", "https://atcoder.jp/contests/abc300/tasks/abc300_h", "abc300_ex"),
        ("A. Football", "https://codeforces.com/problemset/problem/96/A", "cf96_a"),
        ("C2. Sum (Hard)", "https://codeforces.com/contest/1900/problem/C2", "cf1900_c2"),
        ("B. Sum", "https://codeforces.com/gym/104000/problems", "cf104000_b"),
        ("Two Sums", "https://codeforces.com/contest/5/problems", "cf5_two_sums"),
        ("迷宫", "https://example.cn/show.php?pid=1001&cid=26", "example26_1001"),
        ("P1596 Lake Counting", "https://www.luogu.com.cn/problem/P1596", "p1596_lake_counting"),
    ] {
        assert_eq!(list_names(title, url).next().unwrap(), expected);
    }
}
