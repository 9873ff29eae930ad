//! `cargo judge gen`

use crate::prelude::*;

/// List a problem's full-size inputs, or print one
#[derive(clap::Args)]
pub struct Args {
    /// The problem whose kit generates the inputs
    problem: String,
    /// The input to print [default: list their names]
    case: Option<String>,
    /// Another seed gives another input of the same shape
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

pub fn run(project: &Project, args: Args) -> Result<()> {
    let grader = Grader::new(&Problem::find(project, &args.problem)?)?;
    let names = grader.get_kit()?.list_worst_cases()?;
    ensure!(!names.is_empty(), "{}", grader.problem.describe_missing_part("worst cases"));
    let Some(name) = args.case else { return print_text(&(names.join("\n") + "\n")) };
    let input = grader.get_kit()?.generate_worst_case(&name, args.seed)?;
    ignore_broken_pipe(io::copy(&mut input.open()?, &mut io::stdout()).map(drop))
}
