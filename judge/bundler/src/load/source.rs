//! Reading source files, with `include!`, proconio's attributes and a solution's modules expanded.

use super::{Crate, Dependency, proconio};
use crate::{prelude::*, syntax::*};
use proc_macro2::Literal;

pub const INCLUDE_MACROS: [&str; 3] = ["include", "include_str", "include_bytes"];

/// A byte range of a source's text, and its replacement.
pub type Edit = (Range<usize>, String);

pub struct Source {
    pub text: String,
    /// Without documentation and disabled code.
    pub tokens: Vec<Token>,
}

impl Source {
    fn parse(text: String, features: &[Name]) -> Result<Self> {
        Ok(Self { tokens: evaluate_cfg(&lex_source(&text)?, features), text })
    }

    pub fn apply_edits(mut self, mut edits: Vec<Edit>, features: &[Name]) -> Result<Self> {
        edits.sort_by_key(|(range, _)| (range.start, range.end));
        edits.iter().rev().for_each(|(range, new)| self.text.replace_range(range.clone(), new));
        if edits.is_empty() { Ok(self) } else { Self::parse(self.text, features) }
    }
}

/// A file of a crate or of a solution, or an inline module in that file.
#[derive(Clone)]
pub struct Location<'a> {
    pub library: &'a Crate,
    pub features: &'a [Name],
    pub file: PathBuf,
    /// The number of modules and `include!` calls through which it is reached.
    pub depth: usize,
    /// The directory of its submodules' files.
    directory: PathBuf,
    /// The base of `#[path]`, which differs only at the top level of a file such as `shapes.rs`.
    path_base: PathBuf,
}

impl<'a> Location<'a> {
    pub fn new(library: &'a Crate, features: &'a [Name], file: &Path, depth: usize) -> Self {
        let (directory, path_base) = (file.with_file_name(""), file.with_file_name(""));
        Self { library, features, file: file.into(), depth, directory, path_base }
    }

    fn enter_file(&self, file: &Path) -> Self {
        Self::new(self.library, self.features, file, self.depth + 1)
    }

    /// Returns the location of `module`, which is declared in this one, by rustc's rules.
    pub fn enter_module(&self, module: Item) -> Self {
        let mut attributes = list_attributes(module.attributes, false).into_iter();
        let path = attributes.find(|attribute| attribute[0].is("path"));
        let path = path.and_then(|path| Some(self.path_base.join(path.last()?.parse_string()?)));
        let directory = self.directory.join(module.get_name().trim_start_matches("r#"));
        let file = directory.with_extension("rs");
        match path {
            _ if module.get_body().is_some() => {
                let directory = path.unwrap_or(directory);
                Self { path_base: directory.clone(), directory, ..self.enter_file(&self.file) }
            }
            Some(file) => self.enter_file(&file),
            None if file.exists() => Self { directory, ..self.enter_file(&file) },
            None => self.enter_file(&directory.join("mod.rs")),
        }
    }

    pub fn read_source(&self) -> Result<Source> {
        ensure!(self.depth < RECURSION_LIMIT, "{} includes itself", self.file.display());
        let text = fs_err::read_to_string(&self.file)?.trim_start_matches('\u{feff}').into();
        let source = Source::parse(text, self.features).context(self.describe_syntax_error())?;
        let proconio = self.library.dependencies.get("proconio");
        let mut edits = Vec::new();
        walk_tokens(&source.tokens, &mut |_, rest| {
            edits.extend(self.expand_include(rest).transpose());
            if matches!(proconio, Some(Dependency::Inlined(_))) {
                edits.extend(proconio::expand_attribute(&source.text, rest).into_iter().map(Ok));
            }
        });
        source.apply_edits(edits.into_iter().collect::<Result<_>>()?, self.features)
    }

    /// Returns the source with the files of its modules inlined.
    pub fn read_solution(&self) -> Result<Source> {
        let source = self.read_source()?;
        let parsed = syn::parse_file(&source.text);
        let parsed = parsed.map_err(|error| anyhow!("line {}: {error}", error.span().start().line));
        parsed.context(self.describe_syntax_error())?;
        let edits = self.inline_modules(&source.tokens)?;
        source.apply_edits(edits, self.features)
    }

    pub fn describe_syntax_error(&self) -> String {
        format!("cannot parse {}", self.file.display())
    }

    fn inline_modules(&self, code: &[Token]) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        for module in split_items(code).into_iter().flatten().filter(|item| item.keyword == "mod") {
            let (location, last) = (self.enter_module(module), module.get_last_token());
            if last.is(";") {
                let text = location.read_solution()?.text;
                edits.push((last.span.byte_range(), format!(" {{\n{}\n}}", text.trim_end())));
            } else {
                edits.extend(location.inline_modules(&last.children)?);
            }
        }
        Ok(edits)
    }

    /// Returns the edit for `include!`, `include_str!` or `include_bytes!` at the start of `rest`.
    fn expand_include(&self, rest: &[Token]) -> Result<Option<Edit>> {
        let [name, bang, group, after @ ..] = rest else { return Ok(None) };
        let arguments = (bang.is("!") && name.is_any(&INCLUDE_MACROS)).then_some(&group.children);
        let Some(path) = arguments.and_then(|a| self.evaluate_path(a)) else { return Ok(None) };
        let (file, mut last) = (self.file.with_file_name(path), group);
        let text = match name.text {
            "include_bytes" => Literal::byte_string(&fs_err::read(file)?).to_string(),
            "include_str" => Literal::string(&fs_err::read_to_string(file)?).to_string(),
            _ => match self.enter_file(&file).read_source()? {
                source if split_items(&source.tokens).is_err() => format!("({}\n)", source.text),
                source => {
                    last = after.first().filter(|next| next.is(";")).unwrap_or(group);
                    source.text + "\n"
                }
            },
        };
        Ok(Some((get_byte_range(name, last), text)))
    }

    /// Evaluates string literals, `concat!` and `env!("CARGO_MANIFEST_DIR")`.
    fn evaluate_path(&self, expression: &[Token]) -> Option<String> {
        let evaluate_part = |part: &[Token]| match part {
            [name, _, parts] if name.is("concat") => self.evaluate_path(&parts.children),
            [_, _, key] if starts_with(&key.children, &["\"CARGO_MANIFEST_DIR\""]) => {
                Some(self.library.get_directory().display().to_string())
            }
            _ => part[0].parse_string(),
        };
        split_list(expression).into_iter().map(evaluate_part).collect()
    }
}

pub fn get_byte_range(first: &Token, last: &Token) -> Range<usize> {
    first.span.byte_range().start..last.span.byte_range().end
}
