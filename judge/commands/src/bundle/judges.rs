//! The online judges that accept Rust. docs/submitting.md shows the same table.

use itertools::Itertools;
use judge_core::build::EDITIONS;

pub struct OnlineJudge {
    /// In lower case, it is the value of `--judge`.
    pub name: &'static str,
    pub editions: &'static [&'static str],
    /// The N of its rustc 1.N, if known.
    pub rustc_minor: Option<u32>,
    /// In bytes, if known.
    pub source_limit: Option<usize>,
    /// The name and the version of each installed package.
    packages: &'static str,
}

pub const ATCODER: OnlineJudge = OnlineJudge {
    packages: "ac-library-rs 0.2.0 ascii 1.1.0 bitset-fixed 0.1.0 bitvec 1.0.1 counter 0.7.0 \
        easy-ext 1.0.2 either 1.15.0 fixedbitset 0.5.7 getrandom 0.3.3 hashbag 0.1.12 im-rc 15.1.0 \
        indexmap 2.11.0 itertools 0.14.0 itertools-num 0.1.3 lazy_static 1.5.0 libm 0.2.15 \
        maplit 1.0.2 memoise 0.3.2 multimap 0.10.1 nalgebra 0.34.0 ndarray 0.16.1 num 0.4.3 \
        num-bigint 0.4.6 num-complex 0.4.6 num-derive 0.4.2 num-integer 0.1.46 num-iter 0.1.45 \
        num-rational 0.4.2 num-traits 0.2.19 once_cell 1.21.3 ordered-float 5.0.0 \
        pathfinding 4.14.0 permutohedron 0.2.4 petgraph 0.8.2 primal 0.3.3 proconio 0.5.0 \
        rand 0.9.2 rand_chacha 0.9.0 rand_core 0.9.3 rand_distr 0.5.1 rand_pcg 0.9.0 regex 1.11.2 \
        rustc-hash 2.1.1 smallvec 1.15.1 superslice 1.0.0 text_io 0.1.13",
    ..OnlineJudge::new("AtCoder", &["2024"], Some(89), Some(512 * 1024))
};

pub static JUDGES: [OnlineJudge; 8] = [
    OnlineJudge::new("AOJ", &["2021"], Some(79), None),
    ATCODER,
    OnlineJudge::new("Codeforces", EDITIONS, Some(89), Some(65_535)),
    OnlineJudge::new("CSES", &["2021"], Some(75), Some(128_000)),
    OnlineJudge::new("DMOJ", &["2021"], Some(83), Some(65_536)),
    OnlineJudge::new("Kattis", &["2021"], Some(85), Some(128_000)),
    OnlineJudge::new("LibreOJ", &["2021"], None, None),
    OnlineJudge::new("Luogu", &["2024"], Some(88), None),
];

impl OnlineJudge {
    const fn new(
        name: &'static str,
        editions: &'static [&str],
        rustc_minor: Option<u32>,
        source_limit: Option<usize>,
    ) -> Self {
        Self { name, editions, rustc_minor, source_limit, packages: "" }
    }

    pub fn find(name: &str) -> Result<&'static Self, String> {
        let names = JUDGES.iter().map(|judge| judge.name.to_lowercase()).join(", ");
        let judge = JUDGES.iter().find(|judge| judge.name.eq_ignore_ascii_case(name));
        judge.ok_or(format!("expected one of {names}"))
    }

    /// Returns the name and the version of each installed package.
    pub fn list_packages(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.packages.split_whitespace().tuples()
    }
}
