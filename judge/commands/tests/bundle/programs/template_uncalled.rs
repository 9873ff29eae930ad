//! A template with snippets that `main` never calls.

#![allow(dead_code)]
use num::{BigUint, Rational64};

type Point = num::Complex<f64>;

fn compute_factorial(count: u32) -> BigUint {
    (1..=count).product()
}

mod snippets {
    pub struct Line(num::Rational64);

    impl Line {
        pub fn evaluate(&self, x: i64) -> num::Rational64 {
            self.0 * x + self.0
        }
    }
}

fn main() {
    assert_eq!(Rational64::new(2, 4).to_string(), "1/2");
    println!("ok");
}
