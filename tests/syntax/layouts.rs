use super::{blocks, cases, composed, grids, pick, problems, random_puzzle};
use sudoku_ls::sudoku::rng::Rng;
use sudoku_ls::sudoku::{SIZES, Shape, Transformation};
use sudoku_ls::syntax::render::{Layout, render};
use sudoku_ls::syntax::{Block, Edit, Symbols, align, apply_edits, rewrite};

fn edited(text: &str, edits: impl Fn(&Block) -> Vec<Edit>) -> String {
    blocks(text).iter().map(|block| apply_edits(&block.text, &edits(block))).collect()
}

/// Shows a few of the failures, and how many there are.
fn assert_none(failures: impl Iterator<Item = String>) {
    let mut failures: Vec<String> = failures.collect();
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} failures, such as:\n{}",
        failures.len(),
        failures[..failures.len().min(8)].join("\n=======\n").replace('\r', "␍\n")
    );
}

#[test]
fn grids_in_composed_layouts_read_back() {
    assert_none(cases(2000).filter_map(|seed| {
        let (written, text) = composed::document(&mut Rng::new(seed));
        let is_right = grids(&text).into_iter().eq(written.into_iter().map(Some));
        (!is_right).then(|| format!("seed {seed}: {:?}\n{text}", problems(&text)))
    }));
}

#[test]
fn a_rewritten_grid_reads_back_and_the_inverse_restores_its_text() {
    assert_none(cases(1000).filter_map(|seed| {
        let mut rng = Rng::new(seed);
        let composed::Sample { grid, text } = composed::sample(&mut rng);
        let there = Transformation::random(grid.shape(), &mut rng);
        let transformed = |text: &str, by: &Transformation| {
            edited(text, |block| {
                block
                    .intact(0)
                    .and_then(|body| rewrite::rewrite(block, 0, &by.apply(&body.grid), by).ok())
                    .unwrap_or_default()
            })
        };
        let changed = transformed(&text, &there);
        let is_right = grids(&changed) == [Some(there.apply(&grid))]
            && transformed(&changed, &there.inverse()) == text;
        (!is_right).then(|| format!("seed {seed}:\n{text}\n{changed}"))
    }));
}

#[test]
fn formatting_keeps_the_grids_and_twice_is_as_once() {
    assert_none(cases(1000).filter_map(|seed| {
        let mut rng = Rng::new(seed);
        let (_, mut text) = composed::document(&mut rng);
        if let Some((space, _)) = text.match_indices(' ').nth(rng.below(100)) {
            text.insert(space, ' ');
        }
        let once = edited(&text, align::align);
        (grids(&once) != grids(&text) || edited(&once, align::align) != once)
            .then(|| format!("seed {seed}:\n{text}\n{once}"))
    }));
}

#[test]
fn a_layout_that_formatting_would_not_settle_is_left_alone() {
    let text = "board = [[1, 0,,++ 0+0 ++++++++++++++++++],\n         [0, 0, 20\n ],,       [  0, 3, 0, 0],\n         [0, 0, 0, 4]//]\n";
    assert!(grids(text)[0].is_some());
    let once = edited(text, align::align);
    assert_eq!(edited(&once, align::align), once);
}

#[test]
fn every_named_layout_reads_back_at_every_size() {
    let mut rng = Rng::new(1);
    for (size, layout) in SIZES
        .into_iter()
        .flat_map(|size| Layout::ALL.map(|layout| (size, layout)))
        .cycle()
        .take(480)
    {
        let grid = random_puzzle(Shape::of_size(size).unwrap(), &mut rng);
        let text = render(&grid, &pick(&[Symbols::DIGITS, Symbols::plain(size)], &mut rng), layout);
        assert_eq!(grids(&text), [Some(grid)], "\n{text}");
    }
}

#[test]
fn a_missing_or_extra_row_or_cell_is_never_a_silent_misread() {
    assert_none(cases(1000).filter_map(|seed| {
        let mut rng = Rng::new(seed);
        let sample = composed::sample(&mut rng);
        let block = blocks(&sample.text).pop()?;
        let body = block.intact(0).filter(|body| !body.empty_symbol().trim().is_empty())?;
        let cell = body.shape().cell(rng.below(body.shape().cell_count()));
        let line = body.span(cell).whole_lines(&block.text);
        let edit = match rng.below(3) {
            0 if body.has_row_lines(&block.text) => {
                Edit::new(sudoku_ls::syntax::Span::new(line.start(), line.end() + 1), "")
            }
            1 if body.has_row_lines(&block.text) => {
                Edit::insert(line.start(), line.of(&block.text).to_owned() + "\n")
            }
            _ => Edit::new(body.span(cell), ""),
        };
        let text = apply_edits(&block.text, &[edit]);
        let read = grids(&text);
        let is_reported = !problems(&text).is_empty() && read.iter().all(Option::is_none);
        let is_harmless =
            read == [Some(sample.grid.clone())] || read == [Some(sample.grid.with(cell, None))];
        (!is_reported && !is_harmless).then(|| format!("seed {seed}: {read:?}\n{text}"))
    }));
}
