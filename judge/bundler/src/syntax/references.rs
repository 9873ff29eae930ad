//! Collecting the names that code may refer to. The result must be a superset: an extra reference
//! costs bytes, and a missing one breaks the build.

use super::*;

/// One occurrence of a name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reference {
    pub name: Name,
    /// `None` if the probe cannot resolve it: the name is implicit, or under a `cfg`.
    pub token_id: Option<TokenId>,
}

#[derive(Default)]
pub struct References<'a> {
    /// Paths of types, functions, constants and local variables.
    pub paths: Vec<Vec<Reference>>,
    /// Names of methods and associated items, other than the segments of `paths`.
    pub members: Vec<Reference>,
    /// Names of nested functions and constants, which may implement members of a trait.
    pub definitions: Vec<Name>,
    /// The path of each macro call, and its arguments unless they contain a metavariable.
    pub calls: Vec<(Vec<Name>, Option<&'a [Token]>)>,
    pub imports: Vec<Import>,
    /// Words that have a meaning as text: in `stringify!`, `cfg!` and `asm!`.
    pub verbatim_words: Vec<Name>,
}

impl<'a> References<'a> {
    /// `is_conditional` tells whether all of `tokens` are under a `cfg`.
    pub fn collect(tokens: &'a [Token], is_conditional: bool) -> Self {
        let mut references = Self::default();
        references.scan_tokens(tokens, false, is_conditional);
        // Through `.$method()` or `$name!()`, any word can become a member or a macro.
        if [".", "::"].iter().any(|sign| !find_tokens_after(tokens, &[sign, "$"]).is_empty()) {
            collect_words(tokens).into_iter().for_each(|word| references.add_member(word));
        }
        let is_call = |before: &[Token], rest: &[Token]| {
            ends_with(before, &["$"]) && starts_with(&rest[1..], &["!"]) && rest.len() > 2
        };
        if !find_tokens(tokens, is_call).is_empty() {
            references.calls.extend(references.paths.iter().map(|path| (list_names(path), None)));
        }
        references
    }

    fn add_member(&mut self, name: Name) {
        self.members.push(Reference { name, token_id: None });
    }

    fn scan_tokens(&mut self, tokens: &'a [Token], is_nested: bool, is_conditional: bool) {
        let (mut index, mut conditional_end) = (0, if is_conditional { tokens.len() } else { 0 });
        while let Some(token) = tokens.get(index) {
            let (before, rest) = tokens.split_at(index);
            let is_conditional = index < conditional_end;
            let create_reference = |token: &Token| Reference {
                name: token.text,
                token_id: (!is_conditional).then_some(token.id),
            };
            let mut length = 1;
            if let Some((imports, declaration_length)) = parse_use_declaration(rest) {
                self.imports.extend(imports);
                length = declaration_length;
            } else if !token.is_word() {
                if let Some((_, [name, ..], after)) = split_attribute(rest)
                    && name.is("cfg")
                {
                    let length = Item::parse(after).map(|item| item.tokens.len());
                    let length = length.or(after.iter().position(|token| token.is(";")));
                    let end = tokens.len() - after.len() + length.unwrap_or(after.len());
                    conditional_end = conditional_end.max(end);
                }
                for name in find_format_captures(token) {
                    self.paths.push(vec![Reference { name, ..create_reference(token) }]);
                }
                self.scan_tokens(&token.children, true, is_conditional);
            } else {
                match before.last().map_or("", |last| last.text) {
                    "." if rest.get(1).is_some_and(|next| next.is_any(&["(", "::"])) => {
                        self.members.push(create_reference(token));
                    }
                    "fn" if is_nested => self.definitions.push(token.text),
                    "." | "$" | "fn" => {}
                    previous => {
                        match previous {
                            "const" if is_nested => self.definitions.push(token.text),
                            "::" => self.members.push(create_reference(token)),
                            _ => {}
                        }
                        length = self.scan_path(rest, create_reference);
                    }
                }
            }
            index += length;
        }
    }

    /// Returns the number of tokens in the path at the start of `tokens`.
    fn scan_path(&mut self, tokens: &'a [Token], create: impl Fn(&Token) -> Reference) -> usize {
        let (mut path, mut rest) = (vec![create(&tokens[0])], &tokens[1..]);
        while let [colons, segment, after @ ..] = rest
            && colons.is("::")
            && segment.is_word()
        {
            path.push(create(segment));
            rest = after;
        }
        match rest {
            [bang, group, ..] if bang.is("!") && group.is_group() => {
                // `write!` and `writeln!` call this method implicitly.
                self.add_member("write_fmt");
                if matches!(path[path.len() - 1].name, "stringify" | "cfg" | "asm") {
                    self.verbatim_words.extend(collect_words(&group.children));
                }
                let has_variable = !find_tokens_after(&group.children, &["$"]).is_empty();
                self.calls.push((list_names(&path), (!has_variable).then_some(&group.children)));
            }
            _ if starts_with(rest, &["::", "$"]) => {
                let glob = [list_names(&path), vec![GLOB]].concat();
                self.imports.push(Import { path: glob, alias: None });
                self.paths.push(path);
            }
            _ => self.paths.push(path),
        }
        tokens.len() - rest.len()
    }
}

/// Returns the names that `let`, `for` and parameters bind, outside nested patterns.
pub fn list_variables(code: &[Token]) -> Vec<Name> {
    let mut names = Vec::new();
    walk_tokens(code, &mut |_, rest| match rest {
        [first, second, name, ..] if first.is("let") && second.is("mut") => names.push(name.text),
        [first, name, ..] if first.is("let") => names.push(name.text),
        [first, name, next, ..] if first.is("for") && next.is("in") => names.push(name.text),
        [bar, name, next, ..] if bar.is("|") && next.is_any(&["|", ",", ":"]) => {
            names.push(name.text)
        }
        [group, ..] if group.is("(") => {
            for parameter in split_list(&group.children) {
                let pair = parameter.array_windows().take(2).find(|[_, colon]| colon.is(":"));
                names.extend(pair.map(|[name, _]| name.text));
            }
        }
        _ => {}
    });
    names.retain(|name| name.starts_with(char::is_lowercase) && *name != "self");
    names
}

pub fn list_names(path: &[Reference]) -> Vec<Name> {
    path.iter().map(|segment| segment.name).collect()
}
