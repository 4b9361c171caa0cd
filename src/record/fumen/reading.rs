//! Reads the pages of a fumen. The `fumen` crate's reader can panic on a bad code, and takes no URL.

use percent_encoding::percent_decode_str;

use super::{
    Diagram, FumenError, MAX_BYTES, PIECES, WIDTH,
    finding::{PossibleCode, candidates},
    kind, require_width,
};
use crate::rules::{GridPos, Letter, Rules};

/// A cell is stored as its change from the page before, plus this.
const UNCHANGED: usize = 8;
const HAS_COMMENT: usize = 8;

/// The first page of the first whole code in `text`.
pub fn read(text: &str) -> Result<Diagram, FumenError> {
    if text.len() > MAX_BYTES {
        return Err(FumenError::TooLarge);
    }
    let mut first_error = None;
    for candidate in candidates(text) {
        match read_candidate(&candidate) {
            Ok(diagram) => return Ok(diagram),
            Err(error) => first_error = first_error.or(candidate.has_view_letter.then_some(error)),
        }
    }
    Err(first_error.unwrap_or(FumenError::NoCode))
}

/// The blocks of the first page, for a game under `rules`. A colour that the mode lacks becomes garbage.
pub fn first_field(text: &str, rules: &Rules) -> Result<Vec<(GridPos, Letter)>, FumenError> {
    require_width(rules)?;
    let known = |letter| if rules.pieces.set.has(letter) { letter } else { Letter::GARBAGE };
    Ok(read(text)?.blocks.into_iter().map(|(pos, letter)| (pos, known(letter))).collect())
}

fn read_candidate(candidate: &PossibleCode) -> Result<Diagram, FumenError> {
    let mut code = PageReader { candidate, position: 0, pages: 0, repeats: 0 };
    let first = code.page()?;
    // Later pages are read only to learn whether the code is whole.
    while code.position < candidate.digits.len() && candidate.possible_ends.binary_search(&code.position).is_err() {
        code.page()?;
    }
    let cells = (0..candidate.rows as i32).rev().flat_map(|y| (0..WIDTH).map(move |x| GridPos::new(x, y)));
    let block = |(pos, change): (GridPos, usize)| {
        let colour = change.checked_sub(UNCHANGED + 1)?;
        Some((pos, PIECES.get(colour).map_or(Letter::GARBAGE, |&(letter, _)| letter.into())))
    };
    let mut blocks: Vec<_> = cells.zip(first.changes).filter_map(block).collect();
    blocks.sort();
    let (hold, queue) = read_quiz(&first.comment).unwrap_or_default();
    Ok(Diagram { blocks, hold, queue })
}

fn read_quiz(comment: &str) -> Option<(Option<Letter>, Vec<Letter>)> {
    let quiz = comment.strip_prefix("#Q=")?.replace(char::is_whitespace, "").to_ascii_uppercase();
    let (hold, queue) = quiz.strip_prefix('[')?.split_once(']')?;
    let letters = |text: &str| -> Vec<Letter> {
        text.replace(['(', ')'], "").chars().map(Letter::from).take_while(|&letter| kind(letter).is_some()).collect()
    };
    Some((letters(hold).first().copied(), letters(queue)))
}

struct PageReader<'a> {
    candidate: &'a PossibleCode,
    /// The number of digits that have been read.
    position: usize,
    /// The number of the page that is being read, from 1.
    pages: usize,
    /// The coming pages that store no field, because theirs does not change.
    repeats: usize,
}

struct StoredPage {
    /// The change of each cell, from the top left on.
    changes: Vec<usize>,
    comment: String,
}

impl PageReader<'_> {
    /// Reads a number, whose least digit comes first.
    fn number(&mut self, length: usize) -> Result<usize, FumenError> {
        let digits = self.candidate.digits.get(self.position..self.position + length);
        let digits =
            digits.ok_or(self.candidate.stray.map_or(FumenError::CutShort(self.pages), FumenError::BadCharacter))?;
        self.position += length;
        Ok(digits.iter().rev().fold(0, |number, &digit| number << 6 | usize::from(digit)))
    }

    /// A field has one more row, under the floor, for garbage that is yet to rise.
    fn cells(&self) -> usize {
        (self.candidate.rows + 1) * WIDTH as usize
    }

    fn page(&mut self) -> Result<StoredPage, FumenError> {
        self.pages += 1;
        let mut changes = Vec::new();
        match self.repeats.checked_sub(1) {
            Some(repeats) => self.repeats = repeats,
            None => changes = self.field()?,
        }
        // Under the flags lie a piece's kind, its state and its cell.
        let flags = self.number(3)? / (8 * 4 * self.cells());
        Ok(StoredPage { changes, comment: if flags & HAS_COMMENT == 0 { String::new() } else { self.comment()? } })
    }

    /// Reads runs of cells that change alike. The last may be too long, as in some published codes.
    fn field(&mut self) -> Result<Vec<usize>, FumenError> {
        let (cells, mut changes) = (self.cells(), Vec::new());
        while changes.len() < cells {
            let run = self.number(2)?;
            let (change, length) = (run / cells, run % cells + 1);
            if self.pages == 1 {
                self.check_first_run(changes.len(), change, length)?;
            }
            changes.extend(std::iter::repeat_n(change, length));
            if (change, length) == (UNCHANGED, cells) {
                self.repeats = self.number(1)?;
            }
        }
        Ok(changes)
    }

    fn check_first_run(&self, start: usize, change: usize, length: usize) -> Result<(), FumenError> {
        let is_under_floor = start >= self.cells() - WIDTH as usize;
        let is_colour = is_under_floor || (UNCHANGED..=2 * UNCHANGED).contains(&change);
        let spills_blocks = change != UNCHANGED && start + length > self.cells();
        // After a space, a run that makes no sense is the next word of a sentence, and the code has ended too soon.
        let may_be_a_word = self.candidate.possible_ends.first().is_some_and(|&end| end < self.position);
        match (may_be_a_word, is_colour) {
            (true, _) if spills_blocks || !is_colour => Err(FumenError::CutShort(1)),
            (_, false) => Err(FumenError::Damaged(1)),
            _ => Ok(()),
        }
    }

    /// A comment has four printable characters to five digits, and is escaped as a URL is.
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
