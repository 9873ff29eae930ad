//! Expanding a `macro_rules!` call by one step, to find which arm it matches and what it refers to.

use super::*;
use proc_macro2::TokenStream;
use syn::parse::{Parse, ParseStream, Parser};

/// rustc's default `recursion_limit`.
pub const RECURSION_LIMIT: usize = 128;

/// One rule of a macro: two groups.
#[derive(Clone)]
pub struct Arm {
    pub matcher: Token,
    pub body: Token,
    /// From edition 2024, `expr` also matches `_` and `const { ... }`.
    is_2024: bool,
}

/// Parses the contents of the braces of a `macro_rules!`.
pub fn parse_arms(rules: &[Token], is_2024: bool) -> Vec<Arm> {
    let rules = rules.split(|token| token.is(";")).filter(|rule| rule.len() == 3);
    rules.map(|rule| Arm { matcher: rule[0].clone(), body: rule[2].clone(), is_2024 }).collect()
}

/// Returns the index of the first arm that matches `arguments`, and its expansion.
pub fn expand_call(arms: &[Arm], arguments: &[Token]) -> Option<(usize, Vec<Token>)> {
    let expansion = arms.iter().enumerate().find_map(|(index, arm)| {
        let mut captures = Captures::default();
        let rest = arm.match_prefix(&arm.matcher.children, arguments, &mut captures)?;
        let code = rest.is_empty().then(|| transcribe_body(&arm.body.children, &captures))?;
        Some((index, evaluate_cfg(&flatten_fragments(&code), &[])))
    });
    expansion.or_else(|| {
        // rustc splits `>>` where a type ends with its first half.
        let (before, rest) = arguments.split_at(arguments.iter().position(|t| t.is(">>"))?);
        expand_call(arms, &[before, &lex_snippet("> >"), &rest[1..]].concat())
    })
}

/// Removes the invisible delimiters of captured fragments, except in arguments of macro calls.
fn flatten_fragments(code: &[Token]) -> Vec<Token> {
    let mut output = Vec::new();
    for (index, token) in code.iter().enumerate() {
        // In `x as $type << 1`, the shift would start generic arguments.
        let precedes_angle = code.get(index + 1).is_some_and(|next| next.is_any(&["<", "<<"]));
        if token.is("") && precedes_angle && ends_with(&output, &["as"]) {
            output.push(Token::new_group("(", token.children.to_vec()));
        } else if token.is("") {
            output.extend(flatten_fragments(&token.children));
        } else if ends_with_macro_name(&output) {
            output.push(token.clone());
        } else {
            output.push(token.map_children(flatten_fragments));
        }
    }
    output
}

/// Qualifies each call by a bare macro name for which `find_module` returns a path.
pub fn qualify_calls(code: &[Token], find_module: &impl Fn(Name) -> Option<String>) -> Vec<Token> {
    let mut output = Vec::new();
    for (index, token) in code.iter().enumerate() {
        if is_bare_call(&code[..index], &code[index..]) {
            let module = find_module(token.text);
            output.extend(module.iter().flat_map(|module| lex_snippet(&format!("{module}::"))));
        }
        output.push(token.map_children(|children| qualify_calls(children, find_module)));
    }
    output
}

/// Returns whether `rest` starts with a macro call by a name without a path.
pub fn is_bare_call(before: &[Token], rest: &[Token]) -> bool {
    matches!(rest, [_, _, group, ..] if group.is_group() && ends_with_macro_name(&rest[..2]))
        && !before.last().is_some_and(|last| last.is_any(&["::", "$"]))
}

fn rename_variable(code: &[Token], name: Name, new_name: Name) -> Vec<Token> {
    let rename_token = |(index, token): (usize, &Token)| {
        let is_other = code[..index].last().is_some_and(|t| t.is_any(&[".", "$", "::", "fn"]));
        let text = if token.is(name) && !is_other { new_name } else { token.text };
        Token { text, ..token.map_children(|code| rename_variable(code, name, new_name)) }
    };
    code.iter().enumerate().map(rename_token).collect()
}

fn collect_metavariables(tokens: &[Token]) -> Vec<Name> {
    find_tokens(tokens, |before, rest| rest[0].is_word() && ends_with(before, &["$"]))
}

#[derive(Clone)]
enum Capture {
    One(Token),
    Repeated(Vec<Capture>),
}

type Captures = FxHashMap<Name, Capture>;

/// The pattern, the separator and the operator of `$(...),*`.
type Repetition<'a> = (&'a [Token], Option<&'a Token>, Name);

fn split_repetition(tokens: &[Token]) -> Option<(Repetition<'_>, &[Token])> {
    let rest = tokens.get(2..).filter(|_| starts_with(tokens, &["$", "("]))?;
    let separator = rest.first().filter(|token| !token.is_any(&["*", "+", "?"]));
    let (operator, rest) = rest[usize::from(separator.is_some())..].split_first()?;
    Some(((&tokens[1].children, separator, operator.text), rest))
}

impl Arm {
    /// A printed expansion has no hygiene, so this renames the variables that `arguments` also name.
    pub fn avoid_capture(&self, arguments: &[Token]) -> Self {
        let (mut body, words) = (self.body.clone(), collect_words(arguments));
        for name in list_variables(&self.body.children).into_iter().filter(|n| words.contains(n)) {
            let new_name = create_unused_name(&[arguments, &body.children].concat(), name);
            body = body.map_children(|code| rename_variable(code, name, new_name));
        }
        Self { body, ..self.clone() }
    }

    /// Matches the start of `input`, and returns the rest.
    fn match_prefix<'i>(
        &self,
        mut pattern: &[Token],
        mut input: &'i [Token],
        captures: &mut Captures,
    ) -> Option<&'i [Token]> {
        loop {
            if let Some((repetition, rest)) = split_repetition(pattern) {
                input = self.match_repetition(repetition, input, captures)?;
                pattern = rest;
                continue;
            }
            (pattern, input) = match pattern {
                [] => return Some(input),
                [dollar, name, _colon, specifier, rest @ ..] if dollar.is("$") => {
                    let is_2021 =
                        specifier.is("expr_2021") || specifier.is("expr") && !self.is_2024;
                    if is_2021 && input.first().is_some_and(|t| t.is("_") || t.is("const")) {
                        return None;
                    }
                    let (fragment, after) = match_fragment(specifier.text, input)?;
                    captures.insert(name.text, Capture::One(fragment));
                    (rest, after)
                }
                [expected, rest @ ..] => {
                    let (actual, after) = input.split_first().filter(|t| t.0.is(expected.text))?;
                    let excess =
                        self.match_prefix(&expected.children, &actual.children, captures)?;
                    excess.is_empty().then_some((rest, after))?
                }
            };
        }
    }

    fn match_repetition<'i>(
        &self,
        (pattern, separator, operator): Repetition,
        mut input: &'i [Token],
        captures: &mut Captures,
    ) -> Option<&'i [Token]> {
        let mut iterations: Vec<Captures> = Vec::new();
        while iterations.is_empty() || operator != "?" {
            let start = match separator.filter(|_| !iterations.is_empty()) {
                Some(separator) if starts_with(input, &[separator.text]) => &input[1..],
                Some(_) => break,
                None => input,
            };
            let mut iteration = Captures::default();
            match self.match_prefix(pattern, start, &mut iteration) {
                Some(rest) if rest.len() < input.len() => input = rest,
                _ => break,
            }
            iterations.push(iteration);
        }
        for name in collect_metavariables(pattern) {
            let values = iterations.iter_mut().filter_map(|iteration| iteration.remove(name));
            captures.insert(name, Capture::Repeated(values.collect()));
        }
        (!iterations.is_empty() || operator != "+").then_some(input)
    }
}

/// Matches a fragment such as `expr` at the start of `input`. As in rustc, most become one token.
fn match_fragment<'i>(specifier: &str, input: &'i [Token]) -> Option<(Token, &'i [Token])> {
    let match_single = |kind: Option<TokenKind>| {
        let (first, rest) = input.split_first()?;
        let matches = kind.is_none_or(|kind| first.kind == kind && !first.is("_"));
        matches.then(|| (first.clone(), rest))
    };
    // Converting tokens for syn is the main cost, so it gets few, and none for a single name.
    let bound = input.iter().position(|token| token.is_any(&[";", "=>"])).unwrap_or(input.len());
    let candidate = &input[..bound];
    let is_single_name = candidate.first().is_some_and(Token::is_identifier)
        && candidate.get(1).is_none_or(|next| next.is_word() || next.is_any(&[",", ">"]));
    let length = match specifier {
        "tt" => return match_single(None),
        "ident" => return match_single(Some(TokenKind::Word)),
        "lifetime" => return match_single(Some(TokenKind::Lifetime)),
        "item" if input.first()?.is("") => Some(1),
        "item" => Item::parse(input).map(|item| item.tokens.len()),
        "ty" | "path" if is_single_name => Some(1),
        "block" => measure_prefix(syn::Block::parse, candidate),
        "expr" | "expr_2021" => measure_prefix(syn::Expr::parse, candidate),
        "literal" => measure_prefix(syn::Lit::parse, candidate),
        "meta" => measure_prefix(syn::Meta::parse, candidate),
        "pat" => measure_prefix(syn::Pat::parse_multi_with_leading_vert, candidate),
        "pat_param" => measure_prefix(syn::Pat::parse_single, candidate),
        "path" => measure_prefix(syn::Path::parse, candidate),
        "ty" => measure_prefix(syn::Type::parse, candidate),
        "vis" => measure_prefix(syn::Visibility::parse, candidate),
        // A statement, which excludes its semicolon.
        _ => Some(candidate.iter().take_while(|token| !token.is(",")).count()),
    }?;
    if length == 1 && input[0].is("") {
        return match_single(None);
    }
    let mut fragment = input[..length].to_vec();
    if specifier.starts_with("expr") && length > 1 {
        // A printed expansion needs real parentheses to preserve operator precedence.
        fragment = vec![Token::new_group("(", fragment)];
    }
    Some((Token::new_group("", fragment), &input[length..]))
}

/// Returns how many tokens `parser` consumes from the start of `input`, if it succeeds.
fn measure_prefix<T>(parser: fn(ParseStream) -> syn::Result<T>, input: &[Token]) -> Option<usize> {
    let format_token = |token: &Token| match token.is("") && token.children.len() != 1 {
        true => "fragment ".into(),
        false => print_minified(std::slice::from_ref(token)) + " ",
    };
    let parse_rest = |input: ParseStream| parser(input).and_then(|_| input.parse::<TokenStream>());
    let rest = parse_rest.parse_str(&input.iter().map(format_token).collect::<String>()).ok()?;
    input.len().checked_sub(lex_snippet(&rest.to_string()).len())
}

fn transcribe_body(mut body: &[Token], captures: &Captures) -> Vec<Token> {
    let mut output = Vec::new();
    while let [first, rest @ ..] = body {
        let variable = rest.first().filter(|_| first.is("$"));
        if let Some(((pattern, separator, _), rest)) = split_repetition(body) {
            for (index, iteration) in split_iterations(pattern, captures).iter().enumerate() {
                output.extend(separator.filter(|_| index > 0).cloned());
                output.extend(transcribe_body(pattern, iteration));
            }
            body = rest;
        } else if let Some(Capture::One(value)) = variable.and_then(|v| captures.get(v.text)) {
            output.push(value.clone());
            body = &rest[1..];
        } else {
            output.push(first.map_children(|children| transcribe_body(children, captures)));
            body = rest;
        }
    }
    output
}

/// Returns the captures of each iteration of a repeated `pattern`.
fn split_iterations(pattern: &[Token], captures: &Captures) -> Vec<Captures> {
    let list_used =
        || collect_metavariables(pattern).into_iter().filter_map(|v| Some((v, captures.get(v)?)));
    let counts = list_used().filter_map(|(_, capture)| match capture {
        Capture::Repeated(values) => Some(values.len()),
        Capture::One(_) => None,
    });
    let select = |index: usize, capture: &Capture| match capture {
        Capture::Repeated(values) => values[index].clone(),
        Capture::One(_) => capture.clone(),
    };
    let select_iteration = |index| list_used().map(|(name, c)| (name, select(index, c))).collect();
    (0..counts.min().unwrap_or(0)).map(select_iteration).collect()
}
