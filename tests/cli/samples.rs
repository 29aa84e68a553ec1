//! Whole files, in the layouts that their authors chose.

use super::*;

/// The file has so many grids, starts with this one, and survives a step and its inverse.
fn assert_reads_and_survives(file: &str, bytes: &[u8], count: usize, size: usize, first: &str) {
    let lines = pipe(bytes, &["fmt", "--to", "line"]).ok();
    assert_eq!((lines.lines().count(), lines.lines().next()), (count, Some(first)), "{file}");
    let step = if matches!(size, 6 | 12) { "rotate 180" } else { "transpose" };
    let once = pipe(bytes, &["apply", step]).bytes;
    assert_eq!(pipe(&once, &["fmt", "--to", "line"]).ok(), applied(step, &lines), "{file}");
    assert!(pipe(once, &["apply", step]).bytes == bytes, "{file}");
    let formatted = pipe(bytes, &["fmt"]).bytes;
    assert!(pipe(&formatted, &["fmt"]).bytes == formatted, "{file}");
    assert_eq!(
        pipe(pipe(bytes, &["apply", "fill"]).bytes, &["fmt", "--to", "line"]).ok(),
        applied("fill", &lines),
        "{file}"
    );
}

#[test]
fn a_file_in_each_layout_is_read_and_survives_a_step_and_its_inverse() {
    for layout in ["line", "compact", "spaced", "framed", "unicode", "csv", "json", "markdown"] {
        let text = pipe(format!("{PUZZLE}\n{A}\n"), &["fmt", "--to", layout]).ok();
        let as_on_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_reads_and_survives(layout, as_on_windows.as_bytes(), 2, 9, PUZZLE);
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs ../shared")]
fn so_is_every_real_sample() {
    for row in shared_text("layouts/expected.tsv").lines().skip(1) {
        let [file, count, size, first, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let bytes = shared(&format!("layouts/{file}"));
        if file == "52-broken-triples.txt" {
            // The list has it as an error, but triples are a layout.
            let grid =
                "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
            assert_eq!(pipe(&bytes, &["fmt", "--to", "line"]).ok().trim_end(), grid);
        } else if count == "error" {
            pipe(&bytes, &["fmt", "--to", "line"]).fails(1, first);
        } else {
            assert_reads_and_survives(
                file,
                &bytes,
                count.parse().unwrap(),
                size.parse().unwrap(),
                first,
            );
        }
    }
}
