//! The declarations that make a grid read as it did, where it stands below those of other files.

use crate::sudoku::Shape;
use crate::syntax::{Declarations, Symbols};

/// The ways to overrule what is in force for a grid, plainest first. Each line ends with LF.
pub fn restatements(shape: Shape, symbols: &Symbols, in_force: &Declarations) -> Vec<String> {
    let size = shape.size();
    let (size_line, sections_line) =
        (format!("@size {size}\n"), format!("@sections {}x{}\n", shape.height(), shape.width()));
    let mut overruling = String::new();
    if in_force.size.is_some_and(|declared| usize::from(declared) != size) {
        overruling += &size_line;
    }
    if in_force.sections.is_some_and(|declared| declared.size() == size && declared != shape) {
        overruling += &sections_line;
    }
    let own_symbols = symbols.list(shape.all_digits(), "");
    // Pencil marks and numbers such as `12` can't be declared. But symbols hold for one size
    // alone, so declaring those of another size lifts them.
    let other_symbols = if shape == Shape::CLASSIC { "1234" } else { "123456789" };
    let mut symbol_lines = vec![String::new()];
    if own_symbols.chars().count() == size {
        symbol_lines.push(format!("@symbols {own_symbols}\n"));
    }
    symbol_lines.push(format!("@symbols {other_symbols}\n"));

    let shape_lines = [overruling, size_line.clone(), size_line + &sections_line];
    let with_symbols =
        |shape: &String| Vec::from_iter(symbol_lines.iter().map(|line| shape.clone() + line));
    shape_lines.iter().flat_map(with_symbols).collect()
}
