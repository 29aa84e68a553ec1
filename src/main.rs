fn main() -> std::process::ExitCode {
    sudoku_ls::cli::run(sudoku_ls::server::run)
}
