//! Rewriting the code of a crate that becomes a module in a file of edition 2021 or 2024.

use crate::{load::*, prelude::*, syntax::*};

const DEBUG_ASSERTIONS: [&str; 3] = ["debug_assert", "debug_assert_eq", "debug_assert_ne"];

pub struct Relocation<'a> {
    pub tree: &'a Tree,
    pub graph: &'a [Crate],
    pub library: &'a Crate,
    /// The index of each inlined crate that the code names, and whether it has `#[macro_use]`.
    pub used_crates: BTreeMap<usize, bool>,
    /// The crate that each `extern crate` binds to a name.
    pub aliases: &'a mut BTreeMap<Name, Name>,
}

impl Relocation<'_> {
    pub fn relocate_code(&mut self, code: &[Token], context: PathContext) -> Vec<Token> {
        let (mut output, mut index) = (Vec::new(), 0);
        while let Some(token) = code.get(index) {
            let (before, rest) = code.split_at(index);
            if let Some((previous_count, count, new)) = self.find_edit(before, rest, context) {
                output.truncate(output.len() - previous_count);
                output.extend(lex_snippet(&new));
                index += count;
                continue;
            }
            output.push(token.map_children(|c| self.relocate_code(c, context.enter_group(before))));
            make_reference_explicit(&mut output, rest);
            index += 1;
        }
        output
    }

    /// Returns how many tokens to replace from `before` and from `rest`, and their replacement.
    fn find_edit(
        &mut self,
        before: &[Token],
        rest: &[Token],
        context: PathContext,
    ) -> Option<(usize, usize, String)> {
        let (token, previous) = (&rest[0], before.last().map_or("", |token| token.text));
        let format_root = || match (context.module_depth, context.is_in_macro) {
            (0, false) => "self".into(),
            (1, false) => "super".into(),
            _ => self.tree.format_crate_path(self.library.module_name),
        };
        if previous == "$" && token.is("crate") {
            return Some((1, 1, self.tree.format_crate_path(self.library.module_name)));
        } else if previous == "pub" && matches!(&*token.children, [scope] if scope.is("crate")) {
            // A wider visibility would expose the item to the solution.
            let visibility = format!("pub(in {})", format_root()).replace("in super", "super");
            return Some((1, 1, visibility.replace("pub(in self)", "")));
        } else if token.is_any(&DEBUG_ASSERTIONS) && self.library.package["source"].is_string() {
            let is_statement = matches!(previous, "" | ";" | "{") && rest.get(3)?.is(";");
            return is_statement.then(|| (0, 4, String::new()));
        } else if let Some((name, alias)) = parse_extern_crate(rest) {
            let has_macro_use = previous == "["
                && collect_words(&before[before.len() - 1..]).contains(&"macro_use");
            let path = self.relocate_crate(name, has_macro_use).unwrap_or(format!("::{name}"));
            self.aliases.insert(alias, name);
            let count = if name == alias { 3 } else { 5 };
            return Some((2 * usize::from(has_macro_use), count, format!("use {path} as {alias}")));
        }
        let colon_count = context.match_path_start(before, rest)?;
        // In edition 2015, an import or a leading `::` starts at the crate root.
        let is_absolute = self.library.get_field("edition") == "2015"
            && (colon_count == 1 || context.is_import(before))
            && !token.is_any(&["std", "core", "self", "super"]);
        let path = match token.text {
            "crate" => Some(format_root()),
            name => is_absolute.then(|| format!("{}::{name}", format_root())),
        };
        Some((colon_count, 1, self.relocate_crate(token.text, false).or(path)?))
    }

    fn relocate_crate(&mut self, name: Name, has_macro_use: bool) -> Option<String> {
        let name = *self.aliases.get(name).unwrap_or(&name);
        let Some(&Dependency::Inlined(index @ 1..)) = self.library.dependencies.get(name) else {
            return (name == "alloc").then(|| "std".into());
        };
        *self.used_crates.entry(index).or_default() |= has_macro_use;
        Some(self.tree.format_crate_path(self.graph[index].module_name))
    }
}

/// Edition 2024 rejects `ref` in a pattern that matches through a reference implicitly. If `output`
/// ends with such a pattern, and an earlier arm has `&mut`, this adds that and all that it implies.
fn make_reference_explicit(output: &mut Vec<Token>, rest: &[Token]) {
    if !starts_with(&rest[1..], &["=>"]) || !rest[0].children.iter().any(|t| t.is("ref")) {
        return;
    }
    let mut before = output[..output.len() - 1].iter();
    let start = before.rposition(|t| !t.is_identifier() && !t.is("::")).map_or(0, |i| i + 1);
    let is_arm = |[a, b, c]: &[Token; 3]| a.is_any(&[",", "{"]) && b.is("&") && c.is("mut");
    let has_reference = starts_with(output, &["&", "mut"]) || output.array_windows().any(is_arm);
    if has_reference && !ends_with(&output[..start], &["mut"]) {
        let fields = split_list(&rest[0].children).into_iter().map(|field| match field {
            [name] if name.text.starts_with(char::is_lowercase) => format!("ref mut {}", name.text),
            _ => print_minified(field),
        });
        *output.last_mut().expect("it has a pattern") =
            rest[0].map_children(|_| lex_snippet(&fields.collect::<Vec<_>>().join(",")));
        output.splice(start..start, lex_snippet("&mut"));
    }
}
