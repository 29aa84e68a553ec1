//! `--write` among other programs and users: saves, signals, closed pipes and permissions.
#![cfg(unix)]

use super::*;
use std::io::Read;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

/// Their trace is far more than a pipe holds.
const MANY: usize = 5000;
/// The user and the group that root runs the program as.
const NOBODY: u32 = 65534;
const OTHER_GROUP: u32 = 4242;

fn many(grid: &str) -> String {
    format!("{grid}\n").repeat(MANY)
}

/// Starts to rewrite a.sudoku after a shell's `prelude`, and returns while that waits for its
/// trace to be read.
fn stalled(folder: &Folder, prelude: &str) -> Child {
    let script = format!("{prelude} exec \"$0\" apply transpose a.sudoku --write --trace");
    let mut child = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_sudoku-ls")])
        .current_dir(&folder.0)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child
}

fn send(signal: i32, child: &Child) {
    let script = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

fn file_count(folder: &Folder) -> usize {
    fs::read_dir(&folder.0).unwrap().count()
}

#[test]
fn a_save_made_meanwhile_is_kept() {
    let in_place = |folder: &Folder| folder.write("a.sudoku", many(B));
    let by_renaming = |folder: &Folder| {
        folder.write("new", many(B));
        fs::rename(folder.path("new"), folder.path("a.sudoku")).unwrap();
    };
    for save in [in_place, by_renaming] {
        let folder = Folder::with(&[("a.sudoku", &many(A))]);
        let child = stalled(&folder, "");
        save(&folder);
        let ended = child.wait_with_output().unwrap();
        let message = String::from_utf8_lossy(&ended.stderr);
        assert!(message.contains("a.sudoku was changed while this command ran"), "{message}");
        assert_eq!((ended.status.code(), file_count(&folder)), (Some(2), 1));
        assert!(folder.read("a.sudoku") == many(B));
    }
}

#[test]
fn a_signal_leaves_no_temporary_file() {
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGTERM] {
        // A test that runs in the background or under `nohup` would pass on an ignored signal.
        let probe = Command::new("sh").args(["-c", &format!("kill -{signal} $$")]).status();
        if probe.unwrap().success() {
            continue;
        }
        let folder = Folder::with(&[("a.sudoku", &many(A))]);
        let mut child = stalled(&folder, "");
        assert_eq!(file_count(&folder), 2);
        send(signal, &child);
        assert_eq!((child.wait().unwrap().signal(), file_count(&folder)), (Some(signal), 1));
        assert!(folder.read("a.sudoku") == many(A));
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let folder = Folder::with(&[("a.sudoku", &many(A))]);
    let child = stalled(&folder, "trap '' HUP;");
    send(libc::SIGHUP, &child);
    assert!(child.wait_with_output().unwrap().status.success());
    assert!(folder.read("a.sudoku") == many(&applied("transpose", A)));
}

#[test]
fn the_file_is_written_though_the_trace_is_cut_short() {
    let folder = Folder::with(&[("a.sudoku", &many(A))]);
    let mut child = stalled(&folder, "");
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
    assert!(folder.read("a.sudoku") == many(&applied("transpose", A)));
}

#[test]
fn another_hard_link_keeps_the_old_text() {
    let folder = Folder::with(&[("a.sudoku", A)]);
    fs::hard_link(folder.path("a.sudoku"), folder.path("b.sudoku")).unwrap();
    folder.run(&["apply", "transpose", "a.sudoku", "--write"]).ok();
    assert_eq!(folder.read("a.sudoku"), applied("transpose", A));
    assert_eq!(folder.read("b.sudoku"), A);
}

fn is_root(folder: &Folder) -> bool {
    fs::metadata(&folder.0).unwrap().uid() == 0
}

fn set_mode(path: PathBuf, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

/// The status and the messages of `apply STEPS sub/a.sudoku --write`, run by a user whom
/// permissions bind.
fn rewrite_unprivileged(folder: &Folder, steps: &str) -> (Option<i32>, String) {
    let mut program = PathBuf::from(env!("CARGO_BIN_EXE_sudoku-ls"));
    if is_root(folder) {
        // The build's own folder may be closed to others.
        let copy = folder.path("sudoku-ls");
        assert!(Command::new("cp").args([&program, &copy]).status().unwrap().success());
        set_mode(folder.path(""), 0o755);
        program = copy;
    }
    let mut command = Command::new(program);
    if is_root(folder) {
        command.uid(NOBODY).gid(NOBODY);
    }
    command.args(["apply", steps, "sub/a.sudoku", "--write"]).current_dir(&folder.0);
    let ended = command.output().unwrap();
    (ended.status.code(), String::from_utf8_lossy(&ended.stderr).into())
}

#[test]
fn a_read_only_folder_matters_only_if_the_file_changes() {
    let folder = Folder::with(&[("sub/a.sudoku", A)]);
    set_mode(folder.path("sub/a.sudoku"), 0o666);
    set_mode(folder.path("sub"), 0o555);
    let unchanged = rewrite_unprivileged(&folder, "transpose; transpose");
    let (status, message) = rewrite_unprivileged(&folder, "transpose");
    set_mode(folder.path("sub"), 0o755);
    assert_eq!(unchanged, (Some(0), String::new()));
    assert!(status == Some(2) && message.contains("can't be written"), "{message}");
}

#[test]
fn a_shared_file_keeps_its_group_or_is_left_alone() {
    let folder = Folder::with(&[("sub/a.sudoku", A)]);
    // Only root can make files of other users and groups.
    if !is_root(&folder) {
        return;
    }
    // New files get the folder's group, as they would get their maker's.
    chown(folder.path("sub"), None, Some(OTHER_GROUP)).unwrap();
    set_mode(folder.path("sub"), 0o2777);
    let file = folder.path("sub/a.sudoku");
    chown(&file, None, Some(NOBODY)).unwrap();
    set_mode(file.clone(), 0o660);
    assert_eq!(rewrite_unprivileged(&folder, "transpose"), (Some(0), String::new()));
    assert_eq!(fs::metadata(&file).unwrap().gid(), NOBODY);

    chown(&file, Some(NOBODY), Some(OTHER_GROUP + 1)).unwrap();
    let (status, message) = rewrite_unprivileged(&folder, "transpose");
    assert!(status == Some(2) && message.contains("would lose its group"), "{message}");
    assert_eq!(folder.read("sub/a.sudoku"), applied("transpose", A));
}

#[test]
fn every_file_is_fixed_though_the_report_is_cut_short() {
    let recipe = format!("[A]\n{A}\n@from A\n{B}\n");
    let folder = Folder::with(&[("a.sudoku", &many(TYPO)), ("b.sudoku", &recipe)]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-ls"));
    command.args(["check", "--fix", "--format", "short", "a.sudoku", "b.sudoku"]);
    command.current_dir(&folder.0).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child.wait().unwrap();
    assert_eq!(folder.read("b.sudoku"), recipe.replace(B, A));
}
