//! Tokens as rustc's macros see them: `::`, `=>` and `'a` are one token each.

use crate::prelude::*;
use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

/// The text of a token. It is leaked: the process creates one bundle and exits.
pub type Name = &'static str;
/// Identifies a token of a source file, and its copies in macro expansions.
pub type TokenId = u32;

pub const OPERATORS: [&str; 25] = [
    "::", "->", "<-", "=>", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "%=", "^=",
    "&=", "|=", "<<", ">>", "<<=", ">>=", "..", "...", "..=",
];

const KEYWORDS: &str = "as async await break const continue crate dyn else enum extern false fn \
    for if impl in let loop match mod move mut pub ref return self static struct super trait true \
    type unsafe use where while";
static KEYWORD_SET: LazyLock<FxHashSet<Name>> = LazyLock::new(|| KEYWORDS.split(' ').collect());

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    /// An identifier or a keyword.
    Word,
    Lifetime,
    Literal,
    Punctuation,
    Group,
}

#[derive(Clone)]
pub struct Token {
    pub kind: TokenKind,
    /// For a group, the opening delimiter, which is empty for a fragment that a macro captured.
    pub text: Name,
    pub children: Rc<[Token]>,
    pub span: Span,
    pub id: TokenId,
}

impl Token {
    fn new(kind: TokenKind, text: Name, span: Span) -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Self { kind, text, children: Rc::default(), span, id }
    }

    pub fn new_group(opening: Name, children: Vec<Token>) -> Self {
        let group = Self::new(TokenKind::Group, opening, Span::call_site());
        Self { children: children.into(), ..group }
    }

    /// Returns a copy, in which a group has the children that `transform` returns.
    pub fn map_children(&self, transform: impl FnOnce(&[Token]) -> Vec<Token>) -> Self {
        let children = self.is_group().then(|| transform(&self.children).into());
        Self { children: children.unwrap_or_else(|| self.children.clone()), ..*self }
    }

    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.contains(&self.text)
    }

    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }

    pub fn is_identifier(&self) -> bool {
        self.is_word() && !KEYWORD_SET.contains(self.text)
    }

    pub fn is_group(&self) -> bool {
        self.kind == TokenKind::Group
    }

    /// Returns the value of a string literal.
    pub fn parse_string(&self) -> Option<String> {
        syn::parse_str::<syn::LitStr>(self.text).ok().map(|literal| literal.value())
    }
}

pub fn lex_source(source: &str) -> Result<Vec<Token>> {
    let stream = source.parse().map_err(|error: proc_macro2::LexError| {
        anyhow!("line {}: a delimiter or a literal is not closed", error.span().start().line)
    })?;
    Ok(convert_stream(stream))
}

/// Returns the tokens of code that the bundler generates.
pub fn lex_snippet(snippet: &str) -> Vec<Token> {
    lex_source(snippet).expect("generated code has balanced delimiters")
}

pub fn starts_with(tokens: &[Token], texts: &[&str]) -> bool {
    tokens.len() >= texts.len() && tokens.iter().zip(texts).all(|(token, text)| token.is(text))
}

pub fn ends_with(tokens: &[Token], texts: &[&str]) -> bool {
    starts_with(&tokens[tokens.len().saturating_sub(texts.len())..], texts)
}

/// Returns whether a group after `tokens` contains the arguments of a macro call.
pub fn ends_with_macro_name(tokens: &[Token]) -> bool {
    matches!(tokens, [.., name, bang] if bang.is("!") && name.is_identifier())
}

/// Splits `tokens` at the commas that are outside angle brackets.
pub fn split_list(tokens: &[Token]) -> Vec<&[Token]> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        depth += get_angle_depth_change(token);
        token.is(",") && depth <= 0
    });
    parts.filter(|part| !part.is_empty()).collect()
}

pub fn get_angle_depth_change(token: &Token) -> isize {
    match token.text {
        "<" | "<<" => token.text.len().cast_signed(),
        ">" | ">>" => -token.text.len().cast_signed(),
        _ => 0,
    }
}

/// Calls `visit` with the tokens before and from each position, recursively.
pub fn walk_tokens<'a>(tokens: &'a [Token], visit: &mut impl FnMut(&'a [Token], &'a [Token])) {
    for (index, token) in tokens.iter().enumerate() {
        visit(&tokens[..index], &tokens[index..]);
        walk_tokens(&token.children, visit);
    }
}

/// Returns the text of each token at whose position `is_match` holds, as in [`walk_tokens`].
pub fn find_tokens(tokens: &[Token], is_match: impl Fn(&[Token], &[Token]) -> bool) -> Vec<Name> {
    let mut texts = Vec::new();
    walk_tokens(tokens, &mut |before, rest| {
        if is_match(before, rest) {
            texts.push(rest[0].text);
        }
    });
    texts
}

/// Returns the tokens that directly follow `keywords`, recursively.
pub fn find_tokens_after(tokens: &[Token], keywords: &[&str]) -> Vec<Name> {
    find_tokens(tokens, |before, _| ends_with(before, keywords))
}

/// Returns every word, recursively, including the names that format strings capture.
pub fn collect_words(tokens: &[Token]) -> Vec<Name> {
    let mut words = Vec::new();
    walk_tokens(tokens, &mut |_, rest| match rest[0].kind {
        TokenKind::Word => words.push(rest[0].text),
        TokenKind::Literal => words.extend(find_format_captures(&rest[0])),
        _ => {}
    });
    words
}

/// Returns `name`, with underscores appended until `tokens` contain no such word.
pub fn create_unused_name(tokens: &[Token], name: Name) -> Name {
    let is_used = collect_words(tokens).contains(&name);
    if is_used { create_unused_name(tokens, format!("{name}_").leak()) } else { name }
}

/// Returns the names in a format string's braces: `value` and `WIDTH` in `"{value:>WIDTH$}"`.
pub fn find_format_captures(token: &Token) -> impl Iterator<Item = Name> {
    let placeholders = token.text.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
    placeholders
        .flat_map(|(inside, _)| inside.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .map(|name| name.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|name| !name.is_empty())
}

fn convert_stream(stream: TokenStream) -> Vec<Token> {
    let (mut tokens, mut is_joint) = (Vec::<Token>::new(), false);
    for tree in stream {
        let (kind, text) = match &tree {
            // Edition 2024 reserves `gen`, and the raw identifier is valid in both editions.
            TokenTree::Ident(name) if name == "gen" => (TokenKind::Word, "r#gen".into()),
            TokenTree::Ident(name) => (TokenKind::Word, name.to_string()),
            TokenTree::Punct(sign) => (TokenKind::Punctuation, sign.to_string()),
            TokenTree::Literal(value) => (TokenKind::Literal, value.to_string()),
            TokenTree::Group(_) => (TokenKind::Group, String::new()),
        };
        let mut token = Token::new(kind, text.leak(), tree.span());
        if let TokenTree::Group(group) = &tree {
            token.children = convert_stream(group.stream()).into();
            token.text = match group.delimiter() {
                Delimiter::Parenthesis => "(",
                Delimiter::Bracket => "[",
                _ => "{",
            };
        } else if is_joint && let Some(previous) = tokens.last() {
            let text = format!("{}{}", previous.text, token.text);
            if previous.is("'") || OPERATORS.contains(&&*text) {
                let kind = if previous.is("'") { TokenKind::Lifetime } else { kind };
                let span = previous.span.join(token.span).unwrap_or(token.span);
                token = Token::new(kind, text.leak(), span);
                tokens.pop();
            }
        }
        is_joint = matches!(&tree, TokenTree::Punct(sign) if sign.spacing() == Spacing::Joint);
        tokens.push(token);
    }
    tokens
}
