//! `cargo course`: generates and checks what the chapters in docs/course show.
//!
//! Each subcommand has a module. `blocks` finds and rewrites the generated parts of a chapter, and
//! `patch` builds a modified textbook version. docs/maintaining.md describes the formats.

mod blocks;
mod figures;
mod listings;
mod mistakes;
mod patch;
mod prunes;
#[cfg(test)]
mod tests;
mod traces;

use clap::{Args, Parser};
use judge_core::{Project, prelude::*};

/// Generates and checks the figures, listings, traces and tables of the course
#[derive(Parser)]
#[command(bin_name = "cargo course")]
enum Command {
    /// Run the searches of the figures, and draw them in docs/course/figures
    Figures,
    /// Copy the chapters' listings from the textbook versions
    Listings,
    /// Patch each usual mistake into a textbook version, and check that it fails on its case
    Mistakes {
        /// The problems whose mistakes to check [default: all]
        problems: Vec<String>,
    },
    /// Time textbook versions with one prune removed at a time
    Prunes(TableArguments),
    /// Trace textbook versions on small inputs, and check that the chapters show these traces
    Traces(TableArguments),
}

#[derive(Args)]
struct TableArguments {
    /// The problems to run [default: all that have such a table in a chapter]
    problems: Vec<String>,
    /// Write the tables into the chapters
    #[arg(long)]
    write: bool,
}

fn main() -> ExitCode {
    let Err(error) = run_command(Command::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run_command(command: Command) -> Result<()> {
    let project = &Project::find()?;
    match command {
        Command::Figures => figures::write_figures(project),
        Command::Listings => listings::write_listings(project),
        Command::Mistakes { problems } => mistakes::prove_mistakes(project, &problems),
        Command::Prunes(args) => prunes::time_prunes(project, &args.problems, args.write),
        Command::Traces(args) => traces::run_traces(project, &args.problems, args.write),
    }
}
