//! Runs the examples of the README and docs/.

use super::*;

fn pages() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    docs.chain([root.join("README.md"), root.join("CONTRIBUTING.md")])
}

/// Each fenced block of a language, with its page.
fn examples(language: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap().replace("\r\n", "\n");
        let blocks = text
            .split(&format!("```{language}\n"))
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap().to_owned())
            .collect::<Vec<_>>();
        found.extend(blocks.into_iter().map(|block| (page.clone(), block)));
    }
    assert!(!found.is_empty(), "the manual has no {language} examples");
    found
}

#[test]
fn every_file_in_the_manual_is_free_of_faults() {
    for (page, text) in examples("sudoku") {
        let ran = pipe(&text, &["check", "--format", "short", "-"]);
        assert_eq!(ran.status, 0, "{}:\n{text}{}", page.display(), ran.out);
    }
}

#[test]
fn every_settings_file_in_the_manual_is_accepted() {
    for (_, settings) in
        examples("toml").into_iter().filter(|(page, _)| page.ends_with("settings.md"))
    {
        Folder::with(&[("sudoku.toml", &settings), ("a.sudoku", A)]).run(&["check"]).ok();
    }
}

#[cfg(unix)]
#[test]
fn every_command_in_the_manual_prints_what_it_shows() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_sudoku-ls")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    for (page, session) in examples("console") {
        for exchange in format!("\n{session}").split("\n$ ").skip(1) {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let ran = Command::new("sh")
                .args(["-c", &format!("exec 2>&1; {command}")])
                .env("PATH", &path)
                .current_dir(env!("CARGO_MANIFEST_DIR"))
                .output()
                .unwrap();
            assert_eq!(
                String::from_utf8_lossy(&ran.stdout).trim_end(),
                shown.trim_end(),
                "{}: {command}",
                page.display()
            );
        }
    }
}

#[test]
fn completions_and_the_manual_page_name_every_command() {
    let outputs =
        [&["man"][..], &["completions", "bash"], &["completions", "zsh"], &["completions", "fish"]]
            .map(|arguments| pipe("", arguments).ok());
    for command in [
        "check",
        "apply",
        "fmt",
        "solve",
        "compare",
        "decompose",
        "rate",
        "explain",
        "generate",
        "list",
        "print",
    ] {
        assert!(outputs.iter().all(|output| output.contains(command)), "{command}");
        assert!(
            pipe("", &[command, "--help"]).ok().contains(&format!("  sudoku-ls {command} ")),
            "{command} shows no example"
        );
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_flags_and_their_values() {
    let script = pipe("", &["completions", "bash"]).ok();
    let completed = |line: &str| {
        let call = format!(
            "COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             registered=$(complete -p sudoku-ls); function=${{registered##*-F }}
             ${{function%% *}} sudoku-ls \"${{COMP_WORDS[COMP_CWORD]}}\" \"${{COMP_WORDS[COMP_CWORD-1]}}\"
             echo \"${{COMPREPLY[*]}}\""
        );
        let output = Command::new("bash").write_stdin(format!("{script}\n{call}\n")).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert_eq!(completed("sudoku-ls li"), "list\n");
    assert_eq!(completed("sudoku-ls list --un"), "--unique\n");
    assert_eq!(completed("sudoku-ls check --format g"), "github\n");
    assert_eq!(completed("sudoku-ls help ra"), "rate\n");
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    let anchor = |heading: &str| {
        let is_kept = |symbol: &char| symbol.is_alphanumeric() || matches!(symbol, ' ' | '-');
        let words: String =
            heading.trim_start_matches('#').trim().chars().filter(is_kept).collect();
        words.to_lowercase().replace(' ', "-")
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, place) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_place = |text: String| {
                text.lines().any(|line| line.starts_with('#') && anchor(line) == place)
            };
            let is_found = target.exists()
                && (place.is_empty() || has_place(fs::read_to_string(target).unwrap()));
            assert!(is_found, "{}: {link}", page.display());
        }
    }
}
