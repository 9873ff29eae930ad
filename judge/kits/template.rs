//! The kit of this problem. Every part is optional; docs/adding.md describes them.

use kits::*;

fn main() {
    serve(Kit {
        generate: Some(generate),
        brute_force: Some(brute_force),
        worst_cases: &[("largest", |random| generate(random, Scale(1.0)))],
        ..Kit::default()
    });
}

/// To be replaced with a random input, such as this list:
/// `let count = scale.pick(random, 1, 10); lines([count]) + &line(numbers(random, count, 1..=99))`
fn generate(_random: &mut Random, _scale: Scale) -> String {
    SAMPLE_INPUT.into()
}

/// To be replaced with a plain method. `Tokens::new(input).read()` reads a value.
fn brute_force(input: &str) -> String {
    assert_eq!(input, SAMPLE_INPUT, "the brute force knows only the sample");
    SAMPLE_ANSWER.into()
}
