//! `print`: what is on the pages, and what it refuses.

use super::*;

const OPEN: &str = "1...............\n";

struct Pdf(Vec<u8>);

impl Pdf {
    fn of(input: &str, flags: &[&str]) -> Self {
        let folder = Folder::with(&[]);
        folder.pipe(input, &[&["print", "--output", "a.pdf"], flags].concat()).ok();
        Self(fs::read(folder.path("a.pdf")).unwrap())
    }

    fn count(&self, text: &str) -> usize {
        memchr::memmem::find_iter(&self.0, text).count()
    }

    /// All that is compressed: the pages' drawings, and then the fonts.
    fn streams(&self) -> Vec<String> {
        let starts = memchr::memmem::find_iter(&self.0, ">>\nstream\n");
        let inflated = |start: usize| {
            miniz_oxide::inflate::decompress_to_vec_zlib(&self.0[start + 10..]).unwrap()
        };
        starts.map(|start| String::from_utf8_lossy(&inflated(start)).into()).collect()
    }

    fn pages(&self) -> Vec<String> {
        self.streams().into_iter().take(self.count("/Type /Page\n")).collect()
    }

    /// Whether one of its fonts has a glyph for this character.
    fn shows(&self, character: char) -> bool {
        let mapping = format!("> <{:04X}>", u32::from(character));
        self.streams().iter().any(|stream| stream.contains(&mapping))
    }
}

#[test]
fn pages_take_so_many_puzzles_and_the_solutions_follow() {
    let thirteen = format!("{PUZZLE}\n").repeat(13);
    assert_eq!(Pdf::of(&thirteen, &[]).pages().len(), 4);
    assert_eq!(Pdf::of(&thirteen, &["--solutions"]).pages().len(), 6);
    for per_page in 1..=12_usize {
        let pdf = Pdf::of(&thirteen, &["--per-page", &per_page.to_string()]);
        assert_eq!(pdf.pages().len(), 13_usize.div_ceil(per_page));
    }
    pipe(PUZZLE, &["print", "--output", "a.pdf", "--per-page", "13"]).fails(2, "1..=12");
    assert_eq!(Pdf::of(PUZZLE, &[]).count("/MediaBox [0 0 595.28 841.89]"), 1);
    assert_eq!(Pdf::of(PUZZLE, &["--paper", "letter"]).count("/MediaBox [0 0 612 792]"), 1);
}

#[test]
fn section_lines_are_thick_and_a_solutions_clues_are_bold() {
    let pages = Pdf::of(PUZZLE, &["--solutions"]).pages();
    let count = |page: usize, text| pages[page].matches(text).count();
    assert_eq!([count(0, "0.063 w"), count(0, "0.021 w")], [8, 12]);
    // The heading and the puzzle's number are bold too, and the page's number is not.
    assert_eq!([count(1, "/F1 1 Tf"), count(1, "/F0 1 Tf")], [32 + 2, 49 + 1]);
}

#[test]
fn the_same_puzzles_give_the_same_file_with_its_fonts_inside() {
    let pdf = Pdf::of(&format!("[Жук]\n{PUZZLE}"), &["--title", "Ωmega (1) \\"]);
    assert_eq!(pdf.0, Pdf::of(&format!("[Жук]\n{PUZZLE}"), &["--title", "Ωmega (1) \\"]).0);
    assert_eq!(pdf.count("/FontFile2"), 2);
    assert!("ЖΩ(\\E".chars().all(|character| pdf.shows(character)) && !pdf.shows('Q'));
}

#[test]
fn variant_rules_are_drawn_and_put_in_words() {
    let plain = Pdf::of(OPEN, &[]);
    let killer =
        Pdf::of(&format!("@cage 3 r1c1 r1c2\n@extra-region r1c1 r2c2 r3c3 r4c4\n{OPEN}"), &[]);
    for dashes_or_wash in ["] 0 d\n", "/Wash gs"] {
        assert!(
            killer.pages()[0].contains(dashes_or_wash)
                && !plain.pages()[0].contains(dashes_or_wash)
        );
    }
    assert!(killer.shows('D') && !plain.shows('D'));
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn every_kind_of_published_variant_prints() {
    let sample = pipe(shared("variants/puzzles.sudoku"), &["list", "--limit", "96"]).ok();
    assert_eq!(Pdf::of(&sample, &["--per-page", "12"]).pages().len(), 8);
}

#[test]
fn a_grid_with_errors_is_named_and_the_old_file_stays() {
    let folder = Folder::with(&[("a.pdf", "%PDF-old")]);
    let print = |input: String, flags: &[&str]| {
        folder.pipe(input, &[&["print", "-o", "a.pdf"], flags].concat())
    };
    print(format!("{PUZZLE}\n\n[typo]\n{TYPO}\n"), &[])
        .fails(1, "<stdin>:4:1: error: typo has no solution: 2 appears twice in row 1")
        .fails(1, "a.pdf was not written");
    print(format!("{PUZZLE}\n{PUZZLE}1\n"), &[]).fails(1, "<stdin>:2:");
    print(OPEN.into(), &["--solutions"]).fails(1, "grid 1 has more than one solution");
    print(String::new(), &[]).fails(1, "no puzzle to print");
    print(PUZZLE.into(), &["-", "gone.sudoku"]).fails(2, "gone.sudoku");
    // No font has a code point that Unicode has set aside for good.
    print(PUZZLE.into(), &["--title", "a\u{fdd5}"])
        .fails(1, "no font on this machine has")
        .fails(1, "U+FDD5");
    assert_eq!(folder.read("a.pdf"), "%PDF-old");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    print(OPEN.into(), &[]).fails(0, "warning: grid 1 has more than one solution");
    assert_ne!(fs::read(folder.path("a.pdf")).unwrap(), b"%PDF-old");
}

#[test]
fn only_a_pdf_is_replaced() {
    let folder = Folder::with(&[("a.sudoku", PUZZLE)]);
    folder.run(&["print", "a.sudoku", "--output", "a.sudoku"]).fails(2, "a.sudoku is no PDF");
    folder
        .run(&["print", "a.sudoku", "--output", "gone/a.pdf"])
        .fails(2, "gone/a.pdf can't be written");
    assert_eq!(folder.read("a.sudoku"), PUZZLE);
}

#[test]
fn an_attempt_is_left_out() {
    let text = format!("[p]\n{PUZZLE}\n\n@givens p\n{SOLUTION}\n");
    let ran =
        pipe(text, &["print", "--output", "a.pdf"]).fails(0, "<stdin>:5: left out this attempt");
    assert!(ran.err.ends_with("Wrote 1 puzzle on 1 page to a.pdf\n"));
}
