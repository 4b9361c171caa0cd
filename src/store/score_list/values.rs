//! Reads a score as people and spreadsheets write them.

use crate::{rules::MAX_SEED, text::width::half_width};

const THOUSANDS_SEPARATORS: [char; 9] = [',', '.', '\'', '’', '_', ' ', '\u{a0}', '\u{202f}', '\u{2009}'];

/// The score at the start of `text`, and what follows it.
pub(super) fn leading_score(text: &str) -> Result<(u64, String), String> {
    let text: String = text.trim().trim_start_matches(['"', '+']).chars().map(half_width).collect();
    let digits_at = |text: &str| text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let (first, mut rest) = text.split_at(digits_at(&text));
    let mut digits = first.to_owned();
    let separator = rest.chars().next().filter(|c| THOUSANDS_SEPARATORS.contains(c));
    if let Some(separator) = separator
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
    {
        while let Some(group) = rest.strip_prefix(separator).filter(|group| digits_at(group) == 3) {
            digits += &group[..3];
            rest = &group[3..];
        }
        if separator == '.' && digits.strip_prefix(first) == Some("000") {
            return Err(format!("the score could be {first} or {digits}: write it in digits alone"));
        }
    }
    let decimals = rest.strip_prefix(['.', ',']).map(|decimals| decimals.split_at(digits_at(decimals)));
    if let Some((decimals, after)) = decimals {
        rest = if decimals.chars().all(|digit| digit == '0') { after } else { rest };
    }
    let is_over = decimals.is_none_or(|(decimals, _)| decimals.chars().all(|digit| digit == '0'))
        && rest.chars().next().is_none_or(|c| c.is_whitespace() || ";|(\"分".contains(c) || decimals.is_some());
    let score = digits.parse().ok().filter(|&score| is_over && score <= MAX_SEED);
    Ok((score.ok_or_else(|| format!("the score must be a whole number from 0 to {MAX_SEED}"))?, rest.into()))
}
