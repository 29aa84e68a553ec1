//! The program: the command line, whose default command is the language server.

fn main() -> std::process::ExitCode {
    sudoku_ls::cli::run(sudoku_ls::server::run)
}
