//! Tells the tests whether the data folder `../shared` is beside the checkout.
//!
//! A test that needs it carries `#[cfg_attr(not(shared_data), ignore = "needs ../shared")]`, and
//! so is reported as ignored where it can't run.

use std::path::Path;

fn main() {
    println!("cargo::rustc-check-cfg=cfg(shared_data)");
    let index = "../shared/puzzles/README.md";
    if Path::new(index).exists() {
        println!("cargo::rustc-cfg=shared_data");
        println!("cargo::rerun-if-changed={index}");
    } else {
        // Cargo takes a missing file for a changed one, and would compile everything each time.
        println!("cargo::rerun-if-changed=build.rs");
    }
}
