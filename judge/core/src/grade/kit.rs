//! The judge's side of a kit. The requests are listed in judge/kits/src/protocol.rs.

use crate::{Data, Problem, Program, build, prelude::*, run};

/// The number of small random inputs of `cargo judge try`.
pub const DEFAULT_ROUND_COUNT: u64 = 400;
/// The number of small inputs in one request.
const BATCH_SIZE: u64 = 100;
const LARGE_ROUND_COUNT: u64 = 30;
/// The large inputs have the maximum size from this round on.
const FULL_SCALE_ROUND: u64 = 28;
/// The optional functions of a kit.
const PARTS: [&str; 5] = ["generate", "generate_large", "brute_force", "validate", "checker"];

/// The default is the kit of a problem that has none: it has no parts, and every list is empty.
#[derive(Debug, Default)]
pub struct Kit {
    program: Option<Program>,
    parts: Vec<String>,
}

impl Kit {
    pub(super) fn build(problem: &Problem) -> Result<Self> {
        if !problem.get_kit_path().is_file() {
            return Ok(Self::default());
        }
        let kit = Self { program: Some(build::compile_kit(problem)?), parts: Vec::new() };
        Ok(Self { parts: kit.request(&["parts"], Vec::new())?, ..kit })
    }

    pub fn has_part(&self, part: &str) -> bool {
        assert!(PARTS.contains(&part), "no kit has the part `{part}`");
        self.parts.iter().any(|name| name == part)
    }

    /// Sends `texts`, and returns the reply, which is empty for a missing part.
    pub fn request(&self, arguments: &[&str], texts: Vec<String>) -> Result<Vec<String>> {
        let is_supported = !PARTS.contains(&arguments[0]) || self.has_part(arguments[0]);
        let (Some(program), true) = (&self.program, is_supported) else { return Ok(Vec::new()) };
        let request = Data::from_bytes(texts.into_iter().map(|text| text + "\0").join(""))?;
        let run = run::run_helper(&program.with_arguments(arguments), Some(&request))?;
        let command = arguments.join(" ");
        let reply = run.into_output().with_context(|| format!("the kit failed on `{command}`"))?;
        reply.open()?.split(0).map(|bytes| Ok(String::from_utf8(bytes?)?)).collect()
    }

    fn request_data(&self, arguments: &[&str], texts: Vec<String>) -> Result<Vec<Data>> {
        self.request(arguments, texts)?.into_iter().map(Data::from_bytes).collect()
    }

    /// The inputs from `part` for a seed, a first and a last round, and the first full-scale round.
    fn generate(&self, part: &str, numbers: [u64; 4]) -> Result<Vec<Data>> {
        let [seed, first, last, full_scale] = &numbers.map(|number| number.to_string());
        self.request_data(&[part, seed, first, last, full_scale], Vec::new())
    }

    /// Small random inputs, which grow from round to round.
    pub fn generate_small(&self, seed: u64, count: u64) -> impl Iterator<Item = Result<Data>> {
        let get_batch = move |first| [seed, first, count.min(first + BATCH_SIZE - 1), count];
        let batches = (1..=count).step_by(BATCH_SIZE as usize).map(get_batch);
        batches.map(|batch| self.generate("generate", batch)).flatten_ok()
    }

    /// Random inputs from the smallest size to the statement's maximum.
    pub fn generate_large(&self, seed: u64) -> Result<Vec<Data>> {
        // Each request stays under the output limit.
        let batches =
            (1..=LARGE_ROUND_COUNT).step_by(3).map(|i| [seed, i, i + 2, FULL_SCALE_ROUND]);
        batches.map(|batch| self.generate("generate_large", batch)).flatten_ok().collect()
    }

    /// The answer to each of `inputs`, if there is a brute force.
    pub fn run_brute_force(&self, inputs: &[Data]) -> Result<Vec<Data>> {
        self.request_data(&["brute_force"], inputs.iter().map(Data::read_text).try_collect()?)
    }

    /// The first violation of the statement in each of `inputs`, if there is a validator.
    pub fn validate(&self, inputs: &[String]) -> Result<Vec<Option<String>>> {
        // A NUL would end the input early. Any validator rejects its replacement too.
        let inputs = inputs.iter().map(|input| input.replace('\0', "\u{fffd}"));
        let violations = self.request(&["validate"], inputs.collect())?.into_iter();
        Ok(violations.map(|text| Some(text).filter(|text| !text.is_empty())).collect())
    }

    /// Each test case of `input`, as an input of its own, if it is a legal file of several.
    pub(super) fn split_input(&self, input: &Data) -> Result<Vec<Data>> {
        if !self.has_part("validate") {
            return Ok(Vec::new());
        }
        self.request_data(&["split"], vec![input.read_normalized()?])
    }

    /// The names of the full-size inputs.
    pub fn list_worst_cases(&self) -> Result<Vec<String>> {
        self.request(&["worst_cases"], Vec::new())
    }

    pub fn generate_worst_case(&self, name: &str, seed: u64) -> Result<Data> {
        let names = self.list_worst_cases()?;
        let is_known = names.iter().any(|known| known == name);
        ensure!(is_known, "no input is named `{name}`; there are {}", names.join(", "));
        Ok(self.request_data(&["worst_case", name, &seed.to_string()], Vec::new())?.remove(0))
    }

    /// The checker message, if the checker rejects the output.
    pub(super) fn run_checker(&self, input_answer_output: [&Data; 3]) -> Result<Option<String>> {
        let texts = input_answer_output.into_iter().map(Data::read_normalized);
        Ok(self.request(&["checker"], texts.try_collect()?)?.pop())
    }
}
