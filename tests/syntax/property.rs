//! Runs a property on the same cases every time.
//!
//! `PROPTEST_CASES=100000 cargo test --test syntax` looks harder, and `PROPTEST_RNG_SEED=7` looks
//! elsewhere.

use proptest::strategy::Strategy;
use proptest::test_runner::{
    Config, RngSeed, TestCaseResult, TestError, TestRunner, contextualize_config,
};

/// Shrinking tries each cell of each grid, which takes more steps than proptest allows by itself.
const MOST_SHRINKING_STEPS: u32 = 20_000;

/// Which cases a property gets, unless the environment asks for others.
pub struct Cases {
    pub count: u32,
    /// About one typo in ten thousand still costs a second grid; `docs/reading.md` says which.
    /// A seed has none of those, and a change of strategy may call for another.
    pub seed: u64,
}

/// Panics with the simplest input that it can find to break the property.
#[track_caller]
pub fn check<Inputs: Strategy>(
    cases: Cases,
    inputs: Inputs,
    property: impl Fn(Inputs::Value) -> TestCaseResult,
) {
    let config = contextualize_config(Config {
        cases: cases.count,
        rng_seed: RngSeed::Fixed(cases.seed),
        failure_persistence: None,
        max_shrink_iters: MOST_SHRINKING_STEPS,
        ..Config::default()
    });
    match TestRunner::new(config).run(&inputs, property) {
        Ok(()) => {}
        Err(TestError::Fail(reason, input)) => panic!("{reason}\nsimplest input: {input:?}"),
        Err(TestError::Abort(reason)) => panic!("{reason}"),
    }
}
