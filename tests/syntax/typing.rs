use super::{blocks, cases, composed, grids, problems};
use sudoku_ls::sudoku::Digit;
use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::syntax::{apply_edits, overtype};

const REST: &str = "\n. . . | . . . | . . .\n. . . | . . . | . . .\n. . . | . . . | . . .\n. . . | . . . | . . .\n. . . | . . . | . . .\n. . . | . . . | . . .\n. . . | . . . | . . .\n. . . | . . . | . . .\n";

/// The first row after the repair. `^` marks the cursor.
fn repaired(row: &str, on_type: bool) -> String {
    let (block, cursor) =
        (blocks(&(row.replace('^', "") + REST)).remove(0), row.find('^').unwrap());
    let repair = if on_type {
        overtype::after_typing(&block, cursor)
    } else {
        overtype::mend_row(&block, &block.head().problems[0], cursor)
    };
    apply_edits(&block.text, &repair.map(|repair| repair.edits).unwrap_or_default())
        .lines()
        .next()
        .unwrap()
        .into()
}

#[test]
fn a_typed_digit_takes_the_place_of_the_empty_cell_beside_it() {
    for on_type in [true, false] {
        assert_eq!(repaired("1 5^. . | . . . | . . 9", on_type), "1 5 . | . . . | . . 9");
        assert_eq!(repaired("1 .5^ . | . . . | . . 9", on_type), "1 5 . | . . . | . . 9");
        assert_eq!(repaired("1 2 35^ | . . . | . . 9", on_type), "1 2 3 | 5 . . | . . 9");
    }
    assert_eq!(repaired("1 5 ^. . | . . . | . . 9", false), "1 5 . | . . . | . . 9");
    assert_eq!(repaired("1 2 345^ | . . . | . . 9", true), "1 2 3 | 4 5 . | . . 9");
    assert_eq!(repaired("1 25^ 3 | . . . | . . 9", true), "1 25 3 | . . . | . . 9");
}

#[test]
fn between_two_empty_cells_it_takes_the_right_one() {
    let text = "1.5.4....\n".to_owned() + &".........\n".repeat(8);
    let block = blocks(&text.replacen("1.5.4", "1.5.4.", 1)).remove(0);
    assert!(
        apply_edits(&block.text, &overtype::after_typing(&block, 3).unwrap().edits)
            .starts_with("1.54.....\n")
    );
}

#[test]
fn a_two_digit_number_fills_one_cell_and_keeps_the_columns() {
    let rest = format!("\n{}", " . 12  .  .  .  .  .  .  .  .  .  .\n".repeat(11));
    for typed in [" .  12^  .", " .  12^.  .", " .  .12^  ."] {
        let row = typed.replace('^', "") + &"  .".repeat(9);
        let block = blocks(&(row + &rest)).remove(0);
        let repair = overtype::after_typing(&block, typed.find('^').unwrap()).unwrap();
        assert_eq!(
            apply_edits(&block.text, &repair.edits).lines().next(),
            rest.lines().nth(1),
            "{typed}"
        );
    }
}

#[test]
fn a_deleted_digit_becomes_an_empty_cell() {
    assert_eq!(repaired("^1 2 3 | 4  6 | 7 8 9", false), "1 2 3 | 4 . 6 | 7 8 9");
    assert_eq!(repaired("1 2 3 | 4 ^6 | 7 8 9", false), "1 2 3 | 4 . 6 | 7 8 9");
}

#[test]
fn typing_onto_an_empty_cell_writes_in_it_in_every_layout() {
    let mut failures = Vec::new();
    for seed in cases(600) {
        let mut rng = Rng::new(seed);
        let sample = composed::sample(&mut rng);
        let block = blocks(&sample.text).pop().unwrap();
        let body = block.intact(0).unwrap();
        let cell = body.grid.empty_cells().nth(rng.below(body.grid.empty_count())).unwrap();
        let (digit, at) = (Digit::from_index(1 + rng.below(3)), body.span(cell).start());
        let typed =
            format!("{}{}{}", &block.text[..at], body.symbols.write(digit), &block.text[at..]);
        let mut start = 0;
        let repair = |block: sudoku_ls::syntax::Block| {
            let repair = (at + 1)
                .checked_sub(start)
                .filter(|&end| end > 0)
                .and_then(|end| overtype::after_typing(&block, end));
            start += block.text.len();
            apply_edits(&block.text, &repair.map(|repair| repair.edits).unwrap_or_default())
        };
        let text: String = blocks(&typed).into_iter().map(repair).collect();
        if grids(&text) != [Some(body.grid.with(cell, Some(digit)))]
            || text.len() > block.text.len() + usize::from(body.span(cell).is_empty())
        {
            failures.push(format!("seed {seed}, {cell}: {:?}\n{text}", problems(&text)));
        }
    }
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} failures, such as:\n{}",
        failures.len(),
        failures[..failures.len().min(6)].join("\n")
    );
}
