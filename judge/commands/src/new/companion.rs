//! What the Competitive Companion browser extension sends. It comes from a web page, so none of it
//! is trusted to be valid in a path or in source code.

use crate::prelude::*;
use judge_core::markdown::escape;
use serde_json::Value;

/// One of the ports that the extension posts to by default.
pub const PORT: u16 = 10043;

#[derive(Default)]
pub struct Task {
    pub title: String,
    pub url: String,
    /// The input and the output of each.
    pub samples: Vec<(String, String)>,
    /// The optional fields. One is null where the extension could not parse the page.
    fields: Value,
}

impl Task {
    pub fn parse(fields: Value) -> Option<Self> {
        let get_text = |object: &Value, key: &str| object[key].as_str().map(String::from);
        let tests = fields["tests"].as_array()?.iter();
        let samples = tests.map(|test| get_text(test, "input").zip(get_text(test, "output")));
        let (title, url) = (get_text(&fields, "name")?, get_text(&fields, "url")?);
        Some(Self { title, url, samples: samples.collect::<Option<_>>()?, fields })
    }

    /// A task with only a title, which is derived from `name`.
    pub fn from_name(name: &str) -> Self {
        let mut title = name.replace('_', " ");
        if let Some(initial) = title.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        Self { title, ..Self::default() }
    }

    /// The number of tasks that the same click sends: more than one on a contest's page.
    pub fn get_batch_size(&self) -> u64 {
        self.fields["batch"]["size"].as_u64().unwrap_or(1)
    }

    /// Whether `problem` was imported from this task. A contest's problems may share one link.
    pub fn is_duplicate_of(&self, problem: &Problem) -> bool {
        let Header { title, submit, .. } = problem.read_header().unwrap_or_default();
        submit == Some(format_link(&self.url)) && title.unwrap_or_default() == escape(&self.title)
    }

    /// The title and the fields, as a doc comment. `default` replaces missing or invalid limits.
    pub fn format_header(&self, default: Limits) -> String {
        let [time, memory] = ["timeLimit", "memoryLimit"].map(|key| self.fields[key].as_f64());
        let seconds = time.map_or(default.time.as_secs_f64(), |ms| ms.round() / 1000.0);
        let megabytes = memory.map_or(default.memory as f64 / MB as f64, f64::round);
        let limits = format!("{seconds} s, {megabytes} MB").parse().unwrap_or(default);
        let streams = ["input", "output"].map(|key| &self.fields[key]).into_iter();
        let file_names = streams.filter_map(|s| s["fileName"].as_str().or(s["pattern"].as_str()));
        let streams = match file_names.map(escape).filter(|name| !name.is_empty()).join(" and ") {
            _ if self.fields["interactive"] == true => "interactive".into(),
            names if names.is_empty() => names,
            names => format!("files, {names}"),
        };
        let fields = [
            ("Source", escape(self.fields["group"].as_str().unwrap_or_default())),
            ("Submit", format_link(&self.url)),
            ("Limits", limits.to_string()),
            ("I/O", streams),
        ];
        let fields = fields.iter().filter(|(_, value)| !value.is_empty());
        let lines = fields.map(|(name, value)| format!("//! - {name}: {value}\n"));
        format!("//! # {}\n//!\n{}", escape(&self.title), lines.format(""))
    }
}

/// A web address as a Markdown link, and anything else as text.
fn format_link(url: &str) -> String {
    let is_web = url.starts_with("https://") || url.starts_with("http://");
    let is_plain = url.chars().all(|c| c.is_ascii_graphic() && !"<>".contains(c));
    if is_web && is_plain { format!("<{url}>") } else { escape(url) }
}
