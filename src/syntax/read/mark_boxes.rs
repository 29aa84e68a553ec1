//! Grids that draw each cell as a box, with a place for each pencil mark. They are not read, but
//! must be known, since their lines would pass as the rows of several other grids.
//!
//! ```text
//! | 12. ... 1.3 |
//! | ... .5. 4.. |
//! | 7.9 ... .8. |
//! ```

use super::cells::Found;
use super::flaw::Flaw;
use super::line::{Kind, Line, Lines};

/// The sides of a box, for 9×9 and 4×4 grids.
const SIDES: [usize; 2] = [3, 2];
/// A rule and a line of bars may stand above the first marks.
const MOST_LINES_WITHOUT_DIGITS: usize = 4;

/// Which line of a box has room for a line's digits.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    Top,
    Bottom,
    /// Givens are drawn here, so it may have any digit.
    Middle,
}

/// The error of the grid that starts at a line, and the line after it.
pub fn read(lines: &mut Lines, start: usize) -> Option<(Found, usize)> {
    SIDES.into_iter().find_map(|side| {
        let last = last_line(lines, start, side)?;
        let (first, last_span) = (lines.get(start)?.span, lines.get(last)?.span);
        Some((Found::unreadable(first.cover(last_span), Flaw::MarkBoxes { side }, first), last + 1))
    })
}

/// `None` unless lines of low digits and of high digits take turns, with more digits in them than
/// a row could have.
fn last_line(lines: &mut Lines, start: usize, side: usize) -> Option<usize> {
    let size = side * side;
    let (mut last, mut previous) = (start, Level::Bottom);
    let (mut boxes, mut outer_lines, mut marks, mut middles) = (0, 0, 0, 0);
    // Each row of boxes may have a rule below it, and the first one above.
    for index in start..=start + size * (side + 1) {
        let Some(line) = lines.get(index) else { break };
        if !matches!(line.kind, Kind::Cells | Kind::Rule | Kind::Hollow | Kind::Blank) {
            break;
        }
        let Some(level) = level(line, side) else {
            let is_lost = index >= last + MOST_LINES_WITHOUT_DIGITS && outer_lines == 0;
            if is_lost || boxes == size && line.kind == Kind::Blank {
                break;
            }
            if line.kind != Kind::Blank && outer_lines > 0 {
                last = index;
            }
            continue;
        };
        if level == Level::Middle {
            middles += 1;
            // Most grids are told apart here, by their first row.
            if side == 2 || middles > outer_lines {
                break;
            }
        } else {
            boxes += usize::from(level == Level::Bottom && previous == Level::Top);
            marks += digits(line).count();
            (outer_lines, previous) = (outer_lines + 1, level);
        }
        if line.span.len() < size * side {
            return None;
        }
        last = index;
    }
    (boxes * 3 > size * 2 && marks > outer_lines * side).then_some(last)
}

fn digits(line: Line) -> impl Iterator<Item = usize> {
    let digits = line.content_text().bytes().filter(|byte| matches!(byte, b'1'..=b'9'));
    digits.map(|digit| usize::from(digit - b'0'))
}

/// `None` for a line without digits.
fn level(line: Line, side: usize) -> Option<Level> {
    let size = side * side;
    digits(line).next()?;
    Some(if digits(line).all(|digit| digit <= side) {
        Level::Top
    } else if digits(line).all(|digit| digit > size - side && digit <= size) {
        Level::Bottom
    } else {
        Level::Middle
    })
}
