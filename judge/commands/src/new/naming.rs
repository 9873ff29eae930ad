//! Naming an imported problem, from its title and its link.

use itertools::Itertools;

pub const MAX_NAME_LENGTH: usize = 40;
/// In a link, the segments that precede a contest's id, and a problem's id.
const CONTEST_KEYS: [&str; 5] = ["contest", "contests", "gym", "cid", "contestid"];
const PROBLEM_KEYS: [&str; 4] = ["problem", "problems", "tasks", "pid"];

/// An unbounded list of names, the best first: the contest and the problem's index in it
/// (`abc997_a`), the title's Latin letters and digits, the site and the numbers in the link
/// (`poj_1164`), and then the best with a counter.
pub fn list_names(title: &str, url: &str) -> impl Iterator<Item = String> + use<> {
    let title_words = split_words(title).collect_vec();
    let mut url_words = split_words(url).filter(|word| !["http", "https", "www"].contains(word));
    let (site, last_word) = (url_words.next(), url_words.next_back());
    let number = url_words.rfind(|word| word.contains(|c: char| c.is_ascii_digit()));
    let location = [site, number, last_word].into_iter().flatten().collect_vec();

    // A single letter, as in `C - 迷路`, is only the problem's index.
    let has_words = title_words.concat().matches(|c: char| c.is_ascii_alphabetic()).count() > 1;
    let candidates = match find_contest_name(title, url, site.unwrap_or_default()) {
        Some(name) => vec![name],
        None if has_words => {
            let qualified = [&title_words, location.get(1..).unwrap_or_default()].concat();
            vec![title_words.join("_"), qualified.join("_")]
        }
        None => vec![location.join("_")],
    };
    let stem = create_identifier(&candidates[0], MAX_NAME_LENGTH - 5);
    let names = candidates.into_iter().map(|name| create_identifier(&name, MAX_NAME_LENGTH));
    names.chain((2..).map(move |counter: u32| format!("{stem}_{counter}")))
}

/// `CONTEST_INDEX`, if `url` names a contest.
fn find_contest_name(title: &str, url: &str, site: &str) -> Option<String> {
    let url = url.to_lowercase().replace("/problemset/problem/", "/contest/");
    let segments = url.split(['/', '?', '&', '=', '#']).filter(|segment| !segment.is_empty());
    let segments = segments.collect_vec();
    let find_value = |keys: &[&str]| {
        let index = segments.iter().position(|segment| keys.contains(segment))?;
        Some((split_words(segments.get(index + 1)?).join("_"), index + 1))
    };
    let (mut contest, contest_index) = find_value(&CONTEST_KEYS)?;
    let problem_id = find_value(&PROBLEM_KEYS).map(|(id, _)| id);
    let problem_id = problem_id.as_deref().or(segments.get(contest_index + 1).copied());

    // The link of a problem that two contests share, or of a whole problem set, lacks the index.
    let label = title.split_once(['.', '-', ':']).map(|(label, _)| label.trim());
    let label = label
        .filter(|label| label.len() <= 2 && label.starts_with(|c: char| c.is_ascii_uppercase()));
    let index = label.or(problem_id.filter(|id| !PROBLEM_KEYS.contains(id))).unwrap_or(title);
    let index = split_words(index.strip_prefix(&format!("{contest}_")).unwrap_or(index)).join("_");
    if !contest.starts_with(|c: char| c.is_ascii_alphabetic()) {
        contest.insert_str(0, if url.contains("codeforces.") { "cf" } else { site });
    }
    // The index must survive the truncation of the name.
    contest.truncate(MAX_NAME_LENGTH - 12);
    Some(format!("{}_{index}", contest.trim_end_matches('_')))
}

fn create_identifier(text: &str, max_length: usize) -> String {
    let mut name = text.to_lowercase();
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        name.insert(0, 'p');
    }
    name.truncate(max_length);
    name.trim_end_matches('_').into()
}

fn split_words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}
