//! Splitting tokens into items, and an item into its parts.

use super::*;

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub tokens: &'a [Token],
    pub attributes: &'a [Token],
    /// Everything before the keyword: attributes, visibility and qualifiers.
    pub prefix: &'a [Token],
    /// The tokens from the keyword on. In a macro call, they start with the macro's path.
    pub rest: &'a [Token],
    /// `fn`, `impl` and so on; `!` for a macro call, and `{` for an `extern` block.
    pub keyword: Name,
}

impl<'a> Item<'a> {
    /// Parses the item with which `tokens` start, if they start with one.
    pub fn parse(tokens: &'a [Token]) -> Option<Self> {
        let attributes = &tokens[..tokens.len() - skip_attributes(tokens).len()];
        let mut rest = skip_visibility(&tokens[attributes.len()..]);
        while let [first, second, ..] = rest {
            rest = match first.text {
                "extern" if second.kind == TokenKind::Literal => &rest[2..],
                "extern" if !second.is("crate") => &rest[1..],
                "const" if second.is_any(&["fn", "unsafe", "async", "extern"]) => &rest[1..],
                "unsafe" | "async" | "default" if second.is_word() => &rest[1..],
                _ => break,
            };
        }
        let prefix = &tokens[..tokens.len() - rest.len()];
        let (keyword, length) = measure_item(prefix, rest)?;
        let tokens = &tokens[..prefix.len() + length];
        Some(Self { tokens, attributes, prefix, rest: &rest[..length], keyword })
    }

    pub fn get_name(&self) -> Name {
        self.rest[1..].iter().find(|token| !token.is_any(&["mut", "!"])).map_or("", |t| t.text)
    }

    /// Returns the contents of the last group: an item's body, or the arguments of a macro call.
    pub fn get_body(&self) -> Option<&'a [Token]> {
        self.rest.iter().rfind(|token| token.is_group()).map(|group| &*group.children)
    }

    pub fn get_last_token(&self) -> &'a Token {
        &self.rest[self.rest.len() - 1]
    }

    /// Returns the tokens before the final braces or semicolon.
    pub fn get_head(&self) -> &'a [Token] {
        &self.tokens[..self.tokens.len() - 1]
    }
}

/// Returns the keyword of the item that continues with `rest`, and how many of `rest` it includes.
fn measure_item(prefix: &[Token], rest: &[Token]) -> Option<(Name, usize)> {
    let [first, after @ ..] = rest else { return None };
    let is_named = after.first().is_some_and(|next| next.is_word() || next.is("$"));
    let is_end = |token: &Token| token.is(";");
    let length = match first.text {
        "{" if prefix.iter().any(|token| token.is("extern")) => 0,
        "const" | "static" | "type" | "extern" if !is_named => return None,
        "const" | "static" | "type" | "extern" | "use" | "let" => rest.iter().position(is_end)?,
        "fn" | "struct" | "enum" | "union" | "trait" | "mod" if is_named => find_item_end(rest)?,
        "impl" => find_item_end(rest)?,
        _ => {
            let bang = rest.iter().position(|token| !token.is_word() && !token.is("::"))?;
            let is_definition = first.is("macro_rules");
            let group = bang + rest[bang..].iter().position(Token::is_group)?;
            let has_semicolon = starts_with(&rest[group + 1..], &[";"]);
            let is_call = bang > 0 && rest[bang].is("!") && (is_definition || group == bang + 1);
            let is_statement = has_semicolon || rest[group].is("{");
            let keyword = if is_definition { first.text } else { "!" };
            let length = group + 1 + usize::from(has_semicolon);
            return (is_call && is_statement).then_some((keyword, length));
        }
    };
    Some((first.text, length + 1))
}

/// Returns the index of the final semicolon or braces. Braces may also be a const generic argument.
fn find_item_end(tokens: &[Token]) -> Option<usize> {
    (0..tokens.len()).find(|&index| {
        let is_argument = tokens.get(index + 1).is_some_and(|next| next.is_any(&[">", ">>", ","]));
        tokens[index].is(";") || tokens[index].is("{") && !is_argument
    })
}

/// Splits `tokens` into items. The error is the first token that starts no item.
pub fn split_items(mut tokens: &[Token]) -> Result<Vec<Item<'_>>, &Token> {
    let mut items = Vec::new();
    while let [first, rest @ ..] = tokens {
        if first.is(";") {
            tokens = rest;
        } else if let Some(([_, _], _, after)) = split_attribute(tokens) {
            tokens = after;
        } else {
            let item = Item::parse(tokens).ok_or(first)?;
            tokens = &tokens[item.tokens.len()..];
            items.push(item);
        }
    }
    Ok(items)
}

/// Splits off `#[...]` or `#![...]`: the marker, the contents of the brackets, and the rest.
pub fn split_attribute(tokens: &[Token]) -> Option<(&[Token], &[Token], &[Token])> {
    let markers: [&[&str]; 2] = [&["#", "["], &["#", "!", "["]];
    let length = markers.iter().find(|marker| starts_with(tokens, marker))?.len();
    Some((&tokens[..length - 1], &tokens[length - 1].children, &tokens[length..]))
}

/// Returns the contents of the attributes with which `tokens` start, outer or inner.
pub fn list_attributes(mut tokens: &[Token], is_inner: bool) -> Vec<&[Token]> {
    let mut attributes = Vec::new();
    while let Some((marker, attribute, rest)) = split_attribute(tokens) {
        if (marker.len() == 2) == is_inner {
            attributes.push(attribute);
        }
        tokens = rest;
    }
    attributes
}

/// Returns those of [`list_attributes`] whose names `accepts` accepts, as outer attributes.
pub fn filter_attributes(code: &[Token], is_inner: bool, accepts: fn(Name) -> bool) -> Vec<Token> {
    let selected = list_attributes(code, is_inner).into_iter().filter(|a| accepts(a[0].text));
    selected.flat_map(|a| [lex_snippet("#").remove(0), Token::new_group("[", a.to_vec())]).collect()
}

pub fn skip_attributes(tokens: &[Token]) -> &[Token] {
    split_attribute(tokens).map_or(tokens, |(.., rest)| skip_attributes(rest))
}

pub fn skip_visibility(tokens: &[Token]) -> &[Token] {
    let is_scope =
        |t: &Token| t.children.first().is_some_and(|t| t.is_any(&["crate", "super", "self", "in"]));
    match tokens {
        [first, scope, rest @ ..] if first.is("pub") && is_scope(scope) => rest,
        _ => &tokens[usize::from(starts_with(tokens, &["pub"]))..],
    }
}

const OPERATOR_TRAITS: [&str; 5] = ["Add", "Sub", "Mul", "Div", "Rem"];

pub struct ImplHead {
    pub is_trait_impl: bool,
    /// The paths in the trait and in the type, without the impl's type parameters.
    pub paths: Vec<Vec<Name>>,
    /// The paths in the bounds of its type parameters, and in its `where` clause.
    pub bounds: Vec<Vec<Name>>,
    /// Whether it is one of a family that only calls need, as `impl Add<u8> for &BigInt` is.
    pub is_overload: bool,
}

impl ImplHead {
    pub fn parse(item: Item) -> Self {
        let head = &item.rest[1..item.rest.len() - 1];
        let is_closed =
            |&end: &usize| head[..=end].iter().map(get_angle_depth_change).sum::<isize>() == 0;
        let parameter_end = (0..head.len()).find(is_closed).unwrap_or(0);
        let parameters = split_list(&head[parameter_end.min(1)..parameter_end]);
        let rest = &head[parameter_end + parameter_end.min(1)..];
        let (rest, clause) = rest.split_at(rest.iter().take_while(|t| !t.is("where")).count());
        let list_paths = |code| {
            let paths = References::collect(code, false).paths.into_iter().map(|p| list_names(&p));
            paths.filter(|path| !parameters.iter().any(|p| p[0].is(path[0])))
        };
        let paths = list_paths(rest).collect();
        let bounds = list_paths(&head[..parameter_end]).chain(list_paths(clause)).collect();
        let parts = Vec::from_iter(rest.split(|token| token.is("for")).map(print_minified));
        let (name, target) = (&parts[0], &parts[parts.len() - 1]);
        let is_operator = OPERATOR_TRAITS.iter().any(|prefix| name.starts_with(prefix));
        let is_mixed =
            target.starts_with('&') || name.replace(&format!("<{target}>"), "").contains('<');
        let is_concrete = parameters.iter().all(|p| !p[0].is_word());
        let is_overload = target.starts_with('(') || is_mixed && (is_operator || is_concrete);
        Self { is_trait_impl: parts.len() > 1, paths, bounds, is_overload }
    }
}
