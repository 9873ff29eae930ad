//! Evaluating `cfg` and `cfg_attr`, and removing the attributes that do not affect a program.

use super::*;

const INERT_ATTRIBUTES: [&str; 7] =
    ["doc", "must_use", "deprecated", "warn", "expect", "rustfmt", "clippy"];
/// Prefixes of lints that never deny by default, so that allowing `warnings` covers them.
const WARNING_PREFIXES: [&str; 6] = ["clippy", "unused", "dead", "deprecated", "missing", "non_"];
/// Never set on a judge. Other options are left to the judge's compiler.
const UNSET_OPTIONS: [&str; 6] = ["test", "doc", "doctest", "docsrs", "miri", "clippy"];
/// A pseudo-feature that unsets `HOST_OPTIONS`, so that a probe sees the code that any judge runs.
pub const PORTABLE: Name = "(portable)";
const HOST_OPTIONS: [&str; 3] = ["target_arch", "target_feature", "debug_assertions"];

/// Returns the code that remains when exactly `features` are enabled, inside macros too.
pub fn evaluate_cfg(code: &[Token], features: &[Name]) -> Vec<Token> {
    evaluate_tokens(code, features, false)
}

/// With `is_argument`, the result must still match the same arm of a macro.
fn evaluate_tokens(mut rest: &[Token], features: &[Name], is_argument: bool) -> Vec<Token> {
    let mut output = Vec::new();
    while let [first, after_first @ ..] = rest {
        // A macro such as `cfg_select!` takes conditions outside attributes.
        if first.is_any(&HOST_OPTIONS) && starts_with(after_first, &["="]) && rest.len() > 2 {
            output.extend(substitute_known(&rest[..3], features));
            rest = &rest[3..];
            continue;
        }
        let Some((marker, attribute, after)) = split_attribute(rest) else {
            let is_argument = is_argument || ends_with_macro_name(&output);
            output.push(first.map_children(|children| match ends_with(&output, &["cfg", "!"]) {
                true => substitute_known(children, features),
                false => evaluate_tokens(children, features, is_argument),
            }));
            rest = after_first;
            continue;
        };
        rest = after;
        // A repetition in a macro must keep its metavariables.
        let is_removable =
            |i: &Item| !is_argument && find_tokens_after(i.tokens, &["$"]).is_empty();
        let is_preserved = |name| is_argument && starts_with(attribute, &[name]);
        let attributes = match simplify_attribute(attribute, features) {
            _ if is_preserved("cfg") => vec![substitute_known(attribute, features)],
            _ if is_preserved("doc") => vec![lex_snippet("doc=\"\"")],
            Some(attributes) => attributes,
            None if marker.len() == 2 => break,
            None if let Some(item) = Item::parse(rest).filter(is_removable) => {
                while matches!(&output[..], [.., hash, group] if hash.is("#") && group.is("[")) {
                    output.truncate(output.len() - 2);
                }
                rest = &rest[item.tokens.len()..];
                continue;
            }
            // For a field, a match arm or an expression, rustc determines where it ends.
            None => vec![lex_snippet("cfg(any())")],
        };
        for attribute in attributes {
            output.extend_from_slice(marker);
            output.push(Token::new_group("[", attribute));
        }
    }
    output
}

/// Returns the attributes that replace `attribute`, or `None` if it disables its item.
fn simplify_attribute(attribute: &[Token], features: &[Name]) -> Option<Vec<Vec<Token>>> {
    let arguments = attribute.get(1).map_or(Vec::new(), |group| split_list(&group.children));
    let is_warning = |lint: &&[Token]| WARNING_PREFIXES.iter().any(|p| lint[0].text.starts_with(p));
    let has_metavariable = attribute.iter().any(|token| token.is("$"));
    match attribute.first().map_or("", |name| name.text) {
        name if INERT_ATTRIBUTES.contains(&name) && !has_metavariable => Some(Vec::new()),
        "allow" if arguments.iter().all(is_warning) => Some(Vec::new()),
        "test" => None,
        name @ ("cfg" | "cfg_attr") if let [condition, added @ ..] = &arguments[..] => {
            match evaluate_condition(condition, features) {
                Some(true) => {
                    let simplified = added.iter().map(|other| simplify_attribute(other, features));
                    Some(simplified.collect::<Option<Vec<_>>>()?.concat())
                }
                Some(false) => (name == "cfg_attr").then(Vec::new),
                None => Some(vec![substitute_known(attribute, features)]),
            }
        }
        _ => Some(vec![attribute.to_vec()]),
    }
}

/// Returns the value of `condition`, or `None` if it depends on the judge.
fn evaluate_condition(condition: &[Token], features: &[Name]) -> Option<bool> {
    match condition {
        [fragment] if fragment.is("") => evaluate_condition(&fragment.children, features),
        [name] if name.is_any(&UNSET_OPTIONS) => Some(false),
        [key, ..] if key.is_any(&HOST_OPTIONS) && features.contains(&PORTABLE) => Some(false),
        [key, _, name] if key.is("feature") => Some(features.contains(&&*name.parse_string()?)),
        [name, operand] if name.is("not") => {
            evaluate_condition(&operand.children, features).map(|value| !value)
        }
        [name, operands] if name.is_any(&["any", "all"]) => {
            let short_circuit_value = name.is("any");
            let operands = split_list(&operands.children).into_iter();
            let values: Vec<_> = operands.map(|part| evaluate_condition(part, features)).collect();
            if values.contains(&Some(short_circuit_value)) {
                return Some(short_circuit_value);
            }
            (!values.contains(&None)).then_some(!short_circuit_value)
        }
        _ => None,
    }
}

/// Replaces the known parts of `condition` with `all()` or `any()`: a judge enables no features.
fn substitute_known(condition: &[Token], features: &[Name]) -> Vec<Token> {
    match (evaluate_condition(condition, features), condition) {
        (Some(value), _) => lex_snippet(if value { "all()" } else { "any()" }),
        (None, [name, operands]) if name.is_word() && operands.is("(") => {
            let operands = split_list(&operands.children).into_iter();
            let operands: Vec<_> = operands.map(|part| substitute_known(part, features)).collect();
            vec![name.clone(), Token::new_group("(", operands.join(&lex_snippet(",")[0]))]
        }
        _ => condition.to_vec(),
    }
}
