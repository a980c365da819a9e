//! Splits a level's text into bottles and layers, in each way in which it may be meant.

use serde_json::Value;

use super::HEIGHTS;
use crate::console::{InputError, printable};

pub(crate) const BOTTLE_BREAKS: [char; 3] = ['/', '|', ';'];
const EMPTY: &str = "empty";
/// This mark asks for a sign to be drawn as an emoji, and some keyboards leave it out.
const EMOJI_MARK: char = '\u{fe0f}';

/// Each bottle is a list of its layers' names, from the bottom up.
pub(super) type Names = Vec<Vec<String>>;

/// Returns the ways to split a text, the most likely first.
pub(super) fn split(text: &str) -> Result<Vec<Names>, InputError> {
    let text = text.trim().replace(EMOJI_MARK, "");
    if text.starts_with(['[', '{']) {
        return Ok(vec![split_json(&text)?]);
    }
    let bottles = split_bottles(&text);
    let by_signs: Names = bottles.iter().map(|bottle| signs(bottle)).collect();
    let by_words: Names = bottles.iter().map(|bottle| words(bottle)).collect();
    let is_plausible = |bottle: &Vec<String>| bottle.len() as u32 <= *HEIGHTS.end();
    Ok(match by_words.iter().any(|bottle| bottle.len() > 1) {
        false => vec![by_signs],
        true if by_signs.iter().all(is_plausible) => vec![by_signs, by_words],
        true => vec![by_words, by_signs],
    })
}

fn split_bottles(text: &str) -> Vec<&str> {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    match lines[..] {
        [line] if !line.contains(BOTTLE_BREAKS) && line.contains(',') => line.split(',').collect(),
        [line] if !line.contains(BOTTLE_BREAKS) => line.split_whitespace().collect(),
        _ => {
            let has_bullets = lines.len() > 1
                && lines.iter().all(|line| line.starts_with("- ") || line.starts_with("* "));
            let unmarked = lines
                .into_iter()
                .map(|line| if has_bullets { &line[2..] } else { unnumbered(line) });
            // One break may frame a line, but a second stands for a bottle.
            let bottles = unmarked.map(|line| line.strip_prefix(BOTTLE_BREAKS).unwrap_or(line));
            let bottles = bottles.map(|line| line.strip_suffix(BOTTLE_BREAKS).unwrap_or(line));
            bottles.flat_map(|line| line.split(BOTTLE_BREAKS)).collect()
        }
    }
}

/// Takes away a line's number, as in `Tube 3: red blue`, `3. ABAB` or `3) ABAB`.
fn unnumbered(line: &str) -> &str {
    let rest = line.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let after_number = rest.strip_prefix(". ").or(rest.strip_prefix(')')).filter(|_| rest != line);
    line.split_once(':').map(|(_, rest)| rest).or(after_number).unwrap_or(line)
}

fn signs(bottle: &str) -> Vec<String> {
    if bottle.trim().eq_ignore_ascii_case(EMPTY) {
        return words(bottle);
    }
    bottle.chars().filter(|&sign| !sign.is_whitespace() && sign != ',').map(String::from).collect()
}

/// Where there are commas, a name may have several words, such as `light blue`.
fn words(bottle: &str) -> Vec<String> {
    let is_gap = |sign: char| if bottle.contains(',') { sign == ',' } else { sign.is_whitespace() };
    let names =
        bottle.split(is_gap).map(|name| name.split_whitespace().collect::<Vec<_>>().join(" "));
    names.filter(|name| !name.is_empty()).collect()
}

fn split_json(text: &str) -> Result<Names, InputError> {
    // Python prints its lists with single quotes.
    let whole: Value = serde_json::from_str(&text.replace('\'', "\""))
        .map_err(|error| InputError::new(printable(&format!("this is no JSON array: {error}"))))?;
    // An object may wrap the bottles, as in `{"tubes": [...]}`.
    let wrapped = whole.as_object().and_then(|members| members.values().find_map(Value::as_array));
    let bottles =
        whole.as_array().or(wrapped).ok_or(InputError::new("this JSON has no array of bottles"))?;
    let name = |layer: &Value| match layer {
        Value::Null => "-".to_owned(),
        Value::String(name) => name.trim().to_owned(),
        other => other.to_string(),
    };
    let layers = |bottle: &Value| match bottle {
        Value::Array(layers) => layers.iter().map(name).collect(),
        other => signs(&name(other)),
    };
    let or_empty =
        |layers: Vec<String>| if layers.is_empty() { vec!["-".to_owned()] } else { layers };
    Ok(bottles.iter().map(layers).map(or_empty).collect())
}

/// True if a name stands for empty room.
pub(super) fn is_room(name: &str) -> bool {
    name.chars().all(|sign| "-_.–—".contains(sign)) || name.eq_ignore_ascii_case(EMPTY)
}

pub(super) fn is_hidden(name: &str) -> bool {
    ["?", "❓", "❔"].contains(&name)
}
