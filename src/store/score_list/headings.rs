//! Tells the titles, comments and totals of a list of scores from its games.

use super::{dates::without_date, rows::SEPARATORS};
use crate::text::player::Player;

const TOTAL_NAMES: [&str; 4] = ["total", "sum", "合计", "总计"];
const TITLE_WORDS: &str = "scores highscores leaderboard top table ranking list results summary report export exported \
    generated week season page version";
/// What programs and spreadsheets write where a number is missing.
const MISSING_NUMBERS: &str = "nan inf infinity null n/a #n/a #value! #div/0! #ref! #num! #name?";
const CHINESE_TITLE_WORDS: [&str; 4] = ["排行", "成绩", "分数", "记录"];

pub(super) fn is_total(player: &Player) -> bool {
    TOTAL_NAMES.iter().any(|total| total.eq_ignore_ascii_case(player.as_str()))
}

/// `#1 Mei:900` is a game, and `# best: 900` is not.
pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with("# ") || line.starts_with("//")
}

fn has_title_word(line: &str) -> bool {
    let is_title_word = |word: &str| TITLE_WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    line.split(|c: char| !c.is_alphabetic()).any(is_title_word)
        || CHINESE_TITLE_WORDS.iter().any(|word| line.contains(word))
}

fn is_year(number: u64) -> bool {
    (1970..2100).contains(&number)
}

pub(super) fn has_colon(line: &str) -> bool {
    line.contains([':', '：'])
}

/// Whether what reads as a name and a score, above all the games, is a title such as `High scores, 2019`.
/// One sign is enough for a line that is not written as the games are.
pub(super) fn is_title(player: &Player, score: u64, is_unlike_the_games: bool) -> bool {
    let signs = [is_year(score), has_title_word(player.as_str()), is_unlike_the_games];
    signs.into_iter().filter(|&sign| sign).count() >= 2
}

/// Whether a line that has no readable score is a title, and not a game with a slip in it.
pub(super) fn is_heading(line: &str, is_before_scores: bool) -> bool {
    let (line, _) = without_date(line);
    let has_colon = has_colon(&line);
    if line.starts_with('#') && !has_colon {
        return true;
    }
    let last_cell = line.rsplit(SEPARATORS).next().unwrap_or_default().trim();
    if MISSING_NUMBERS.split(' ').any(|missing| missing.eq_ignore_ascii_case(last_cell)) {
        return false;
    }
    if !is_before_scores {
        return !has_colon && !line.contains(char::is_numeric);
    }
    let starts_with_number =
        |text: &str| text.trim_start_matches([' ', '"', '+', '-', '.', ',']).starts_with(char::is_numeric);
    let may_have_a_score = if has_colon {
        line.split([':', '：']).skip(1).any(starts_with_number)
    } else {
        let numbers = line.split([' ', '\t', ',', ';', '=']).filter(|word| starts_with_number(word));
        numbers.map(|number| number.trim_matches('"')).any(|number| !number.parse().is_ok_and(is_year))
    };
    !may_have_a_score || has_title_word(&line)
}
