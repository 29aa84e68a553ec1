//! `compare`, `decompose` and canonical forms.

use super::*;

const FIGURE_4A: &str =
    "897265143124389675635471982581697324269543817473128569912736458346852791758914236";
const FIGURE_4B: &str =
    "862795341749631528513842967378926154124587693695413872451268739286379415937154286";
const PHI_1: &str = "transpose; bands 1 3 2; stacks 2 3 1; rows 3 1 2; rows 5 4 6; columns 3 1 2; columns 4 6 5; columns 9 8 7";
const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/equivalence.sudoku");

#[test]
fn the_articles_figures() {
    assert_eq!(applied(PHI_1, FIGURE_1), FIGURE_4A);
    assert_eq!(pipe("", &["decompose", &format!("{EXAMPLE}#phi1")]).ok(), PHI_1);
    assert_eq!(applied(&format!("map \"{EXAMPLE}\""), FIGURE_1), FIGURE_4A);
    let figures = format!("{FIGURE_1}\n{FIGURE_4A}\n{FIGURE_4B}\n");
    assert_eq!(
        pipe(&figures, &["compare", "--", "-#1", "-#2"])
            .fails(0, "the first grid has 1 symmetry")
            .ok(),
        PHI_1
    );
    assert_eq!(pipe(&figures, &["compare", "--", "-", "-#3"]).fails(1, "not equivalent").out, "");
}

#[test]
fn a_map_that_swaps_two_cells_is_not_fundamental() {
    let map =
        "[m]\nr1c2 r1c1 r1c3 r1c4\nr2c1 r2c2 r2c3 r2c4\nr3c1 r3c2 r3c3 r3c4\nr4c1 r4c2 r4c3 r4c4\n";
    pipe(map, &["decompose"]).fails(1, "r1c2 and r3c1 share no unit, but both land in column 1");
    let checked = pipe(map, &["check", "--format", "short", "-"]).out;
    assert_eq!(checked.matches("warning[not-fundamental]").count(), 2);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn neither_is_the_second_map_of_the_article() {
    let maps = shared_text("sources/maps.sudoku");
    pipe(&maps, &["decompose", "--", "-#phi2"])
        .fails(1, "r1c1 and r4c7 share no unit, but both land in column 1");
    assert_eq!(
        pipe(&maps, &["check", "--format", "short", "-"])
            .out
            .matches("warning[not-fundamental]")
            .count(),
        2
    );
}

#[test]
fn a_map_that_repeats_a_cell_is_an_error() {
    let map =
        "[m]\nr1c1 r1c1 r1c3 r1c4\nr2c1 r2c2 r2c3 r2c4\nr3c1 r3c2 r3c3 r3c4\nr4c1 r4c2 r4c3 r4c4\n";
    pipe(map, &["decompose"]).fails(1, "this map repeats r1c1, and omits r1c2");
    assert!(
        pipe(map, &["check", "--format", "short", "-"])
            .out
            .contains("error[bad-map]: this map repeats r1c1, and omits r1c2")
    );
}

#[test]
fn apply_accepts_what_compare_prints() {
    for size in ["4", "6", "9", "12", "16"] {
        let puzzle = pipe("", &["generate", "--seed", "4", "--size", size]).ok();
        for disguise in [applied("shuffle 8", &puzzle), puzzle.clone()] {
            let folder = Folder::with(&[("a", &puzzle), ("b", &disguise)]);
            assert_eq!(applied(&folder.run(&["compare", "a", "b"]).ok(), &puzzle), disguise);
        }
    }
}

#[test]
fn a_seed_gives_the_same_shuffle_in_every_release() {
    assert_eq!(
        applied("shuffle 1", A),
        "356812974819647532274953618581264397437195286962738451745321869628579143193486725"
    );
}

fn assert_canonical_in_any_layout(grids: &str, forms: &str) {
    assert_eq!(pipe(grids, &["apply", "canonical"]).out, forms);
    assert_eq!(pipe(framed(grids), &["apply", "canonical", "--to", "line"]).out, forms);
    assert_eq!(pipe(grids.replace('.', "0"), &["apply", "canonical"]).out, forms.replace('.', "0"));
}

#[test]
fn disguises_have_one_canonical_form_in_any_layout() {
    let disguises: String =
        (1..=5).map(|seed| applied(&format!("shuffle {seed}"), PUZZLE) + "\n").collect();
    let form = applied("canonical", PUZZLE) + "\n";
    assert!(disguises.lines().all(|disguise| form.trim() < disguise));
    assert_canonical_in_any_layout(&disguises, &form.repeat(5));
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn canonical_forms_match_the_reference() {
    let (grids, forms) = columns(&shared_text("puzzles/canonical.tsv"));
    assert_canonical_in_any_layout(&grids, &forms);
}
