//! Printing tokens with only the whitespace that the lexer requires.

use super::*;

/// Lines break between tokens, so only a long literal exceeds this width.
const LINE_WIDTH: usize = 160;

pub fn print_minified(tokens: &[Token]) -> String {
    let (mut text, mut line_start, mut previous) = (String::new(), 0, None);
    for lexeme in &list_lexemes(tokens) {
        if text.len() - line_start + lexeme.text.len() >= LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        } else if previous.is_some_and(|previous| needs_separator(previous, lexeme)) {
            text.push(' ');
        }
        text.push_str(lexeme.text);
        previous = Some(lexeme);
    }
    text
}

/// Returns `tokens` flattened, with a copy of each group for its closing delimiter.
pub fn list_lexemes(tokens: &[Token]) -> Vec<Token> {
    let mut lexemes = Vec::new();
    append_lexemes(tokens, &mut lexemes);
    lexemes.retain(|lexeme| !lexeme.is(""));
    lexemes
}

fn append_lexemes(tokens: &[Token], lexemes: &mut Vec<Token>) {
    for token in tokens {
        lexemes.push(token.clone());
        append_lexemes(&token.children, lexemes);
        let closing = [("(", ")"), ("[", "]"), ("{", "}")].into_iter().find(|p| token.is(p.0));
        lexemes.extend(closing.map(|(_, text)| Token { text, ..token.clone() }));
    }
}

fn needs_separator(left: &Token, right: &Token) -> bool {
    let (kinds, left, right) = ((left.kind, right.kind), left.text, right.text);
    match kinds {
        (TokenKind::Group, _) | (_, TokenKind::Group) => false,
        // The parser splits these again.
        _ if matches!((left, right), (">", ">") | ("|", "|")) => false,
        (TokenKind::Punctuation, TokenKind::Punctuation) => {
            let starts_comment = left.ends_with('/') && right.starts_with(['/', '*']);
            starts_comment || OPERATORS.contains(&&*format!("{left}{}", &right[..1]))
        }
        (TokenKind::Punctuation, _) => false,
        // `name#` is a reserved prefix, and `1.` before `..` would lose its decimal point.
        (_, TokenKind::Punctuation) => {
            right == "#" || left.ends_with('.') && right.starts_with('.')
        }
        _ => true,
    }
}
