//! The doc comment at the top of a solution, which holds the facts of its problem.

use super::{Limits, naming};
use crate::text::{self, Comparison};
use crate::{markdown, prelude::*};

const FIELD_NAMES: [&str; 8] =
    ["Technique", "Lesson", "Source", "Submit", "Limits", "Compare", "I/O", "Interactor"];

/// A `# Title`, a list of `- Name: value` fields and the sections below, in Markdown. Every part
/// is optional.
#[derive(Clone, Debug, Default)]
pub struct Header {
    pub title: Option<String>,
    pub technique: Option<String>,
    pub lesson: Option<Lesson>,
    pub source: Option<String>,
    pub submit: Option<String>,
    pub limits: Option<Limits>,
    pub comparison: Comparison,
    pub streams: Streams,
    /// A testlib interactor. Its path starts at the project's root.
    pub interactor: Option<PathBuf>,
    /// The text before `## Sample` and `## Solution`.
    pub statement: String,
    /// The text of `## Sample`.
    pub sample_explanation: String,
    /// The numbered items of `### Hints`.
    pub hints: Vec<String>,
}

/// A chapter of the course, and the problem's position in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lesson {
    pub chapter: u32,
    pub position: u32,
}

/// The `I/O` field.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Streams {
    #[default]
    Standard,
    /// Standard, and held to the rules of docs/input.md.
    Checked {
        /// A last line that may be omitted.
        terminator: Option<String>,
        /// Whether no answer is possible before the input ends.
        reads_to_end: bool,
    },
    Interactive,
    /// The files that replace stdin and stdout.
    Files {
        input: Option<String>,
        output: Option<String>,
    },
}

impl Header {
    pub fn get_limits(&self) -> Limits {
        self.limits.unwrap_or(Limits::DEFAULT)
    }

    /// Why no verdict can be given, and the remedy.
    pub fn get_skip_reason(&self) -> Option<String> {
        let is_file_name =
            |name: &&String| !name.starts_with('.') && !name.contains(|c| r"/\:*?[]".contains(c));
        match &self.streams {
            Streams::Interactive if self.interactor.is_none() => {
                Some("it is interactive, and its header lacks `//! - Interactor: PROGRAM`".into())
            }
            Streams::Files { input, output } => {
                let name = input.iter().chain(output).find(|name| !is_file_name(name))?;
                Some(format!("`{name}` in its `I/O` field is not a plain file name"))
            }
            _ => None,
        }
    }
}

impl FromStr for Header {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        let code = text::normalize(code);
        let lines = code.lines().skip_while(|line| !line.starts_with("//!"));
        let lines = lines.map_while(|line| line.strip_prefix("//!"));
        let lines = lines.map(|line| line.strip_prefix(' ').unwrap_or(line)).collect_vec();
        let (public_lines, solution_lines) = split_section(&lines, "## Solution");
        let (statement_lines, sample_lines) = split_section(public_lines, "## Sample");
        let hint_lines = split_section(solution_lines, "### Hints").1.iter();
        let hints = join_items(hint_lines.take_while(|line| !line.starts_with('#')));

        let mut statement_lines = statement_lines.to_vec();
        let mut prose = statement_lines.iter().take_while(|line| !line.starts_with("```"));
        let title_index = prose.position(|line| line.trim_start().starts_with("# "));
        let title = title_index.map(|index| statement_lines.remove(index).trim()[2..].trim());
        let fields = extract_fields(&mut statement_lines)?;
        Ok(Self {
            title: title.map(String::from),
            statement: statement_lines.join("\n").trim().into(),
            sample_explanation: sample_lines.join("\n").trim().into(),
            hints: hints.iter().filter_map(|item| Some(item.split_once(". ")?.1.into())).collect(),
            ..fields
        })
    }
}

/// The lines before and after `heading`.
fn split_section<'a>(lines: &'a [&'a str], heading: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match lines.iter().position(|line| line.trim() == heading) {
        Some(index) => (&lines[..index], &lines[index + 1..]),
        None => (lines, &[]),
    }
}

/// The items of a list, each joined with the indented lines that continue it.
fn join_items<'a>(lines: impl IntoIterator<Item = &'a &'a str>) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for line in lines.into_iter().filter(|line| !line.is_empty()) {
        match items.last_mut() {
            Some(item) if line.starts_with(' ') && parse_field(line).is_none() => {
                *item += &format!(" {}", line.trim());
            }
            _ => items.push(line.trim().into()),
        }
    }
    items
}

/// The name and the value, if `line` is an item with one of [`FIELD_NAMES`].
fn parse_field(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim_start().strip_prefix("- ")?.split_once(':')?;
    FIELD_NAMES.contains(&name).then(|| (name, value.trim()))
}

/// Removes the first paragraph with a field from `lines`, and parses it. A template's own fields may
/// directly follow it as a second list, but `- Compare: the two halves` there is prose.
fn extract_fields(lines: &mut Vec<&str>) -> Result<Header> {
    let (mut start, mut end, mut offset) = (None, 0, 0);
    for paragraph in lines.split(|line| line.is_empty()) {
        let is_title = matches!(paragraph, [line] if line.starts_with("# "));
        if let Some(index) = paragraph.iter().position(|line| parse_field(line).is_some())
            && (start.is_none() || parse_fields(paragraph).is_ok())
        {
            start.get_or_insert(offset + index);
            end = offset + paragraph.len();
        } else if start.is_some() && !paragraph.is_empty() && !is_title {
            break;
        }
        offset += paragraph.len() + 1;
    }
    parse_fields(&lines.drain(start.unwrap_or(0)..end).collect_vec())
}

/// A header of the fields in `lines` alone. A field has the first of its values that is not empty.
fn parse_fields(lines: &[&str]) -> Result<Header> {
    let (items, mut header) = (join_items(lines), Header::default());
    let fields = items.iter().filter_map(|item| parse_field(item));
    for (name, value) in fields.filter(|(_, value)| !value.is_empty()).unique_by(|field| field.0) {
        match name {
            "Technique" => header.technique = Some(value.into()),
            "Lesson" => header.lesson = Some(value.parse().context("Lesson")?),
            "Source" => header.source = Some(value.into()),
            "Submit" => header.submit = Some(value.into()),
            "Limits" => header.limits = Some(value.parse().context("Limits")?),
            "Compare" => header.comparison = value.parse().context("Compare")?,
            "I/O" => header.streams = value.parse().context("I/O")?,
            _ => header.interactor = Some(value.trim_matches('`').into()),
        }
    }
    Ok(header)
}

impl FromStr for Lesson {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.split('.').map(|number| number.parse().ok()).collect_array();
        let Some([Some(chapter), Some(position)]) = numbers else {
            bail!("expected a chapter and a position like `1.2`, found `{text}`");
        };
        Ok(Self { chapter, position })
    }
}

impl FromStr for Streams {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (kind, detail) = text.split_once(',').unwrap_or((text, ""));
        let detail = detail.trim();
        let terminator = detail.strip_prefix("until `").and_then(|rest| rest.strip_suffix('`'));
        let names = detail.split(" and ").map(|name| markdown::unescape(name.trim_matches('`')));
        Ok(match (kind, detail, &names.collect_vec()[..]) {
            ("checked", ..) if ["", "until the end"].contains(&detail) || terminator.is_some() => {
                let terminator = terminator.map(String::from);
                Self::Checked { terminator, reads_to_end: detail == "until the end" }
            }
            ("interactive", "", _) => Self::Interactive,
            ("files", _, [input, output]) => {
                Self::Files { input: Some(input.clone()), output: Some(output.clone()) }
            }
            ("files", _, [name]) if !name.is_empty() => match naming::is_answer(name) {
                true => Self::Files { input: None, output: Some(name.clone()) },
                false => Self::Files { input: Some(name.clone()), output: None },
            },
            _ => bail!(
                "expected `checked`, \"checked, until `LINE`\", `checked, until the end`, \
                 `interactive` or `files, INPUT and OUTPUT`, found `{text}`"
            ),
        })
    }
}
