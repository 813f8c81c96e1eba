//! The manual page: one page that has every command.

use std::io::{self, Write};

use clap_mangen::Man;

use crate::args::GLOBAL;
use crate::cli;

const CLOSING: &str = "\
.SH ENVIRONMENT
.TP
GRIMLING_HOME
The data folder, which holds the profiles.
.TP
XDG_DATA_HOME, HOME, APPDATA
Where the data folder goes without GRIMLING_HOME.
.TP
GRIMLING_ASCII
Set to 1, the same as \\-\\-ascii.
.TP
GRIMLING_NO_ANIMATION
Set to 1, the same as \\-\\-no\\-animation.
.TP
NO_COLOR, CLICOLOR, CLICOLOR_FORCE
NO_COLOR or CLICOLOR=0 turns colour off. CLICOLOR_FORCE outweighs CLICOLOR=0.
.TP
TERM, COLORTERM
How many colours the terminal has. TERM=dumb means line mode.
.TP
LC_ALL, LC_CTYPE, LANG
If the first that is set is not UTF\\-8, the full screen is drawn in ASCII.
.SH \"EXIT STATUS\"
.TP
0
A game ended, the player quit, or the input ended.
.TP
1
A check failed, a replay diverged, a profile is in use, or a file cannot be read or written.
.TP
2
Bad flags, bad rules, or input past a limit.
.TP
130
Ctrl-C.
";

pub fn write(out: &mut dyn Write) -> io::Result<()> {
    let command = cli::command();
    let man = Man::new(command.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_description_section(out)?;
    man.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    command.get_subcommands().try_for_each(|subcommand| describe(subcommand, "grimling", out))?;
    out.write_all(CLOSING.as_bytes())
}

/// A command's own help, without the options that every command has.
fn describe(command: &clap::Command, parent: &str, out: &mut dyn Write) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    if command.has_subcommands() {
        return command
            .get_subcommands()
            .try_for_each(|subcommand| describe(subcommand, &name, out));
    }
    let is_shared = |arg: &clap::Arg| arg.get_help_heading() == Some(GLOBAL);
    let mut own = command.clone().bin_name(&name).disable_help_flag(true).term_width(72);
    own = own.mut_args(|arg| if is_shared(&arg) { arg.hide(true) } else { arg });
    writeln!(out, ".SS \"{name}\"\n.nf")?;
    for line in own.render_help().to_string().lines() {
        writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    writeln!(out, ".fi")
}
