//! Real files, in the layouts that their authors chose.

use super::*;

#[test]
fn every_sample_is_read_as_expected_and_survives_a_step_and_its_inverse() {
    let Some(table) = shared_text("layouts/expected.tsv") else { return };
    for row in table.lines().skip(1) {
        let [file, count, size, first, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let bytes = fs::read(shared(&format!("layouts/{file}")).unwrap()).unwrap();
        let read = pipe(&bytes, &["fmt", "--to", "line"]);
        if count == "error" {
            read.fails(1, first.trim_end_matches(", not a grid"));
            continue;
        }
        let lines = read.ok();
        assert_eq!(
            (lines.lines().count().to_string().as_str(), lines.lines().next()),
            (count, Some(first)),
            "{file}"
        );
        let step = if matches!(size, "6" | "12") { "rotate 180" } else { "transpose" };
        let once = pipe(&bytes, &["apply", step]).bytes;
        assert_eq!(pipe(&once, &["fmt", "--to", "line"]).ok(), applied(step, &lines), "{file}");
        assert!(pipe(once, &["apply", step]).bytes == bytes, "{file}");
        let formatted = pipe(&bytes, &["fmt"]).bytes;
        assert!(pipe(&formatted, &["fmt"]).bytes == formatted, "{file}");
        assert_eq!(
            pipe(pipe(&bytes, &["apply", "fill"]).bytes, &["fmt", "--to", "line"]).ok(),
            applied("fill", &lines),
            "{file}"
        );
    }
}
