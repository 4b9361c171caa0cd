//! Reads a fumen. The `fumen` crate's reader can panic on a bad code, and takes no URL.

use percent_encoding::percent_decode_str;

use super::{Diagram, FumenError, MAX_BYTES, PIECES, ROWS, WIDTH, kind, require_width};
use crate::rules::{GridPos, Letter, Rules};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The rows of a field in each version. One more, under the floor, holds garbage that is yet to rise.
const VERSIONS: [(&str, usize); 2] = [("115@", ROWS as usize), ("110@", 21)];
/// A cell is stored as its change from the page before, plus this.
const UNCHANGED: usize = 8;
const HAS_COMMENT: usize = 8;

/// The first page of a code or URL, as people copy them.
pub fn read(text: &str) -> Result<Diagram, FumenError> {
    let mut code = Code::find(text)?;
    let first = code.page()?;
    while code.digits.len() > 0 {
        code.page()?;
    }
    let mut blocks = Vec::new();
    for (index, &change) in first.changes.iter().enumerate().take(code.rows * WIDTH as usize) {
        let pos = GridPos::new(index as i32 % WIDTH, code.rows as i32 - 1 - index as i32 / WIDTH);
        if let Some(colour) = change.checked_sub(UNCHANGED).ok_or(FumenError::Damaged(1))?.checked_sub(1) {
            blocks.push((pos, PIECES.get(colour).map_or(Letter::GARBAGE, |&(letter, _)| letter.into())));
        }
    }
    blocks.sort();
    let (hold, queue) = read_quiz(&first.comment).unwrap_or_default();
    Ok(Diagram { blocks, hold, queue })
}

/// The blocks of the first page, for a game under `rules`. A colour that the mode lacks becomes garbage.
pub fn first_field(text: &str, rules: &Rules) -> Result<Vec<(GridPos, Letter)>, FumenError> {
    require_width(rules)?;
    let known = |letter| if rules.pieces.set.has(letter) { letter } else { Letter::GARBAGE };
    Ok(read(text)?.blocks.into_iter().map(|(pos, letter)| (pos, known(letter))).collect())
}

fn read_quiz(comment: &str) -> Option<(Option<Letter>, Vec<Letter>)> {
    let (hold, queue) = comment.strip_prefix("#Q=[")?.split(';').next()?.split_once(']')?;
    let letters = |text: &str| text.chars().map(Letter::from).filter(|&letter| kind(letter).is_some()).collect();
    let hold: Vec<Letter> = letters(hold);
    Some((hold.first().copied(), letters(queue)))
}

struct Code {
    digits: std::vec::IntoIter<usize>,
    rows: usize,
    pages: usize,
    /// The coming pages that store no field, because theirs does not change.
    repeats: usize,
}

struct StoredPage {
    /// From the top left cell on.
    changes: Vec<usize>,
    comment: String,
}

impl Code {
    fn find(text: &str) -> Result<Self, FumenError> {
        if text.len() > MAX_BYTES {
            return Err(FumenError::TooLarge);
        }
        let joined: String = text.split_whitespace().collect();
        let text = percent_decode_str(&joined).decode_utf8_lossy();
        let found = VERSIONS.iter().find_map(|&(version, rows)| Some((text.split_once(version)?.1, rows)));
        let (rest, rows) = found.ok_or(FumenError::NoCode)?;
        // A URL may go on after the code, and a sentence or a link may close around it.
        let code = rest.split(['&', '#']).next().unwrap_or(rest).trim_end_matches(|c| ".,;)]>\"'`。".contains(c));
        let digits = code.chars().filter(|&c| c != '?').map(|c| DIGITS.find(c).ok_or(FumenError::BadCharacter(c)));
        Ok(Self { digits: digits.collect::<Result<Vec<_>, _>>()?.into_iter(), rows, pages: 0, repeats: 0 })
    }

    /// The least digit comes first.
    fn number(&mut self, digits: u32) -> Result<usize, FumenError> {
        let cut_short = FumenError::CutShort(self.pages);
        (0..digits).map(|place| Some(self.digits.next()? << (6 * place))).sum::<Option<_>>().ok_or(cut_short)
    }

    fn page(&mut self) -> Result<StoredPage, FumenError> {
        self.pages += 1;
        let cells = (self.rows + 1) * WIDTH as usize;
        let mut changes = Vec::new();
        if self.repeats > 0 {
            self.repeats -= 1;
        } else {
            while changes.len() < cells {
                let run = self.number(2)?;
                let (change, length) = (run / cells, run % cells + 1);
                if change > 2 * UNCHANGED || changes.len() + length > cells {
                    return Err(FumenError::Damaged(self.pages));
                }
                changes.extend(std::iter::repeat_n(change, length));
                if (change, length) == (UNCHANGED, cells) {
                    self.repeats = self.number(1)?;
                }
            }
        }
        // Under the flags lie a piece's kind, its state and its cell.
        let flags = self.number(3)? / (8 * 4 * cells);
        Ok(StoredPage { changes, comment: if flags & HAS_COMMENT == 0 { String::new() } else { self.comment()? } })
    }

    /// Four printable characters to five digits, and escaped as in a URL.
    fn comment(&mut self) -> Result<String, FumenError> {
        let length = self.number(2)?;
        let mut escaped = String::new();
        while escaped.len() < length {
            let four = self.number(5)?;
            escaped.extend((0..4).map(|place| char::from(b' ' + (four / 96_usize.pow(place) % 96) as u8)));
        }
        escaped.truncate(length);
        Ok(percent_decode_str(&escaped).decode_utf8_lossy().into_owned())
    }
}
