//! Grids for the tests, and ways to write them.

pub const A: &str =
    "136852794724139586859467312673928451518674923942315867491786235267593148385241679";
pub const B: &str =
    "914378256678521394523964187346795812857142639291836475769413528182659743435287961";
pub const A_PLUS_B: &str =
    "294387516576291834381645927459173682823456179167928345612534798745819263938762451";
/// Its r1c6 should be 3.
pub const TYPO: &str =
    "126852794734129586859467213672938451518674932943215867491786325367592148285341679";
/// The two rules solve it.
pub const EASY: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
pub const SOLVED: &str =
    "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
/// `EASY` with a wrong digit in r1c1 that conflicts with nothing.
pub const UNSOLVABLE: &str =
    "5.3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
pub const RATED_4_2: &str =
    ".6..5..3....3.6.....7...4...3.....6..14.2.79.7.......1.........9..147..5.516.987.";
pub const HARDEST: &str =
    "98.7..6..75..4......3..8.7.5....7.3...94.........2.1..3.......1.9...5.8...52....6";
pub const OPEN: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";
pub const FOUR: &str = ". . . .\n2 . . 1\n. 3 . .\n. . 4 .\n";
pub const SIX: &str = "\
6 . 1 | . . .
. 3 . | . 2 .
------+------
1 . . | . . 5
. . 4 | 6 . .
------+------
3 . . | . 5 .
. . . | . . .
";
/// A minimal 16×16 puzzle, which takes more than a quick search.
pub const SIXTEEN: &str = "\
.B.1.G.....9..2.
.72.....D.61.9.5
5...F..2...B1...
D.EA7.3.4......G
....9.7...8..3G.
F6.....E.73..4D.
.E.....1...D..5B
....3...25.F....
A.G8.7.3..F59...
..9E4...C..3....
3...5.6...A.F.81
7....8G...1....D
.....E.G.9....3F
.1.5AF..E..7489.
...D13.....G.E.2
...7.........D..
";

pub fn framed(line: &str) -> String {
    let row = |row: &[u8]| {
        let section = |cells: &[u8]| {
            format!("{} {} {}", cells[0] as char, cells[1] as char, cells[2] as char)
        };
        row.chunks(3).map(section).collect::<Vec<_>>().join(" | ") + "\n"
    };
    let band = |band: &[u8]| band.chunks(9).map(row).collect::<String>();
    line.as_bytes().chunks(27).map(band).collect::<Vec<_>>().join("------+-------+------\n")
}

pub fn transposed(line: &str) -> String {
    (0..81).map(|index| &line[index % 9 * 9 + index / 9..][..1]).collect()
}

/// A valid complete grid in numbers, one row a line, with the cells that `keeps` picks.
pub fn patterned(height: usize, width: usize, keeps: impl Fn(usize, usize) -> bool) -> String {
    let size = height * width;
    let cell = |row: usize, column: usize| {
        let digit = (row % height * width + row / height + column) % size + 1;
        if keeps(row, column) { format!("{digit:>2}") } else { " .".into() }
    };
    let row = |row| (0..size).map(|column| cell(row, column)).collect::<Vec<_>>().join(" ") + "\n";
    (0..size).map(row).collect()
}

/// A cell map with the zero-based row and column that each place takes its digit from.
pub fn cell_map(source: impl Fn(usize, usize) -> (usize, usize)) -> String {
    let name = |(row, column): (usize, usize)| format!("r{}c{}", row + 1, column + 1);
    let row =
        |row| (0..9).map(|column| name(source(row, column))).collect::<Vec<_>>().join(" ") + "\n";
    (0..9).map(row).collect()
}
