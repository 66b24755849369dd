//! LaTeX source with `\answer{1a}{…}`. It is searched, never run.

use super::label;
use super::lines::{self, Hash};
use crate::intake::submission::{OBSCURE, Submission};

pub(super) fn read(source: &str) -> Submission {
    let source: Vec<&str> = source.lines().map(without_comment).collect();
    let source = source.join("\n");
    let mut submission = lines::read(&as_text(&source), Hash::Comment);
    let mut answers = Submission::default();
    let mut pieces = source.split("\\answer");
    let mut before = pieces.next().unwrap_or_default();
    for piece in pieces {
        let is_quoted = before.strip_suffix(|_| true).is_some_and(|before| before.ends_with("\\verb"));
        before = piece;
        let Some((name, rest)) = group(piece).filter(|_| !is_quoted) else { continue };
        let text = group(rest).map_or_else(|| OBSCURE.to_string(), |(text, _)| text.replace('\n', " "));
        match label::of_heading(name.trim()) {
            Some((label, _)) => answers.add_answer(label, &text),
            None => answers.add_unlabelled(&text),
        }
    }
    if !answers.entries.is_empty() {
        (submission.entries, submission.unlabelled) = (answers.entries, answers.unlabelled);
    }
    submission
}

/// In `\answer{1a}{23.9%}` the sign is not meant as a comment.
fn without_comment(line: &str) -> &str {
    let is_comment = |&(at, _): &(usize, &str)| {
        let is_escaped = line[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
        let is_percent = line[..at].trim_end().ends_with(|c: char| c.is_ascii_digit())
            && line[at + 1..].trim_start_matches(['$', ' ']).starts_with('}');
        !is_escaped && !is_percent
    };
    line.match_indices('%').find(is_comment).map_or(line, |(at, _)| &line[..at])
}

/// The inside of the braces that a text starts with, and what follows them.
fn group(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start().strip_prefix('{')?;
    let (mut depth, mut bytes) = (0_usize, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'{' => depth += 1,
            b'}' if depth == 0 => return Some((&text[..at], &text[at + 1..])),
            b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Without the commands that only lay text out, so that `\textbf{Student ID:} s\_1\\` becomes a plain line.
fn as_text(source: &str) -> String {
    const LAYOUT: &[&str] = &["textbf", "texttt", "textit", "emph", "noindent", "small", "large", "item"];
    const BREAKS: &[&str] = &["par", "newline", "hfill", "quad", "qquad", "end", "begin"];
    let (mut text, mut rest) = (String::new(), source);
    // For each open brace, whether it is printed.
    let mut braces = Vec::new();
    let mut is_argument = false;
    while let Some(first) = rest.chars().next() {
        let name_length = rest[first.len_utf8()..]
            .bytes()
            .take_while(|byte| first == '\\' && byte.is_ascii_alphabetic())
            .count();
        let escaped = rest.chars().nth(1).filter(|_| first == '\\' && name_length == 0);
        let (token, after) =
            rest.split_at(first.len_utf8() + name_length + escaped.map_or(0, char::len_utf8));
        let name = token.strip_prefix('\\').unwrap_or_default();
        let mut keeps_braces = false;
        match (token, escaped) {
            ("{", _) => {
                braces.push(is_argument);
                text.extend(is_argument.then_some('{'));
            }
            ("}", _) => {
                keeps_braces = braces.pop().unwrap_or(false);
                text.extend(keeps_braces.then_some('}'));
            }
            ("~", _) => text.push(' '),
            ("\\\\", _) => text.push('\n'),
            (_, Some(symbol @ ('_' | '%' | '&' | '#' | ' '))) => text.push(symbol),
            _ if BREAKS.contains(&name) => text.push('\n'),
            _ if LAYOUT.contains(&name) => {}
            _ => {
                keeps_braces = !name.is_empty() || token == "^" || token == "_";
                text.push_str(token);
            }
        }
        is_argument = keeps_braces;
        rest = if name == "begin" || name == "end" {
            group(&after[..after.floor_char_boundary(40)])
                .map_or(after, |(inside, _)| &after[after.find('{').unwrap_or(0) + inside.len() + 2..])
        } else {
            after
        };
    }
    text
}
