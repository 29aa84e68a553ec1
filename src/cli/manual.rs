//! `man` and `completions`: what clap knows of the commands, for other programs.

use super::error::{Error, Result, Status};
use super::output;
use clap::Command;
use clap_mangen::Man;
use std::io::{self, Write};

pub fn print_completions(shell: clap_complete::Shell, mut program: Command) -> Result {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "sudoku-ls", &mut script);
    if shell == clap_complete::Shell::Bash {
        // The script spells our hyphen in two ways, and so never finds a command's flags.
        let mended = String::from_utf8_lossy(&script).replace("sudoku__subcmd__ls", "sudoku__ls");
        script = mended.into_bytes();
    }
    print(&script)
}

pub fn print_page(program: Command) -> Result {
    let mut page = Vec::new();
    write_page(program, &mut page).map_err(Error::Output)?;
    print(&page)
}

fn print(text: &[u8]) -> Result {
    output::print(&String::from_utf8_lossy(text))?;
    Ok(Status::Success)
}

/// One page, with a section for each command.
fn write_page(program: Command, page: &mut Vec<u8>) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let top = Man::new(program.clone());
    top.render_title(page)?;
    top.render_name_section(page)?;
    top.render_synopsis_section(page)?;
    top.render_description_section(page)?;
    top.render_options_section(page)?;
    for command in program.get_subcommands_mut() {
        // In roff, `\e` is a backslash, and `\&` keeps a line from reading as a request.
        let help =
            command.render_long_help().to_string().replace('\\', "\\e").replace('\n', "\n\\&");
        let name = command.get_name().to_uppercase();
        writeln!(page, ".SH \"SUDOKU-LS {name}\"\n.nf\n{help}\n.fi")?;
    }
    top.render_extra_section(page)
}
