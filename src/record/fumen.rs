//! Fumen, the code in which players share positions. `docs/coach.md` says what is read and written.
//!
//! The `fumen` crate only writes here: its reader can panic on a bad code, and takes no URL.

use fumen::{CellColor, Fumen, Page, PieceType, RotationState};
use percent_encoding::percent_decode_str;

use super::{Record, Simulation};
use crate::rules::{GridPos, Letter, Rules, quoted};

pub const MAX_BYTES: usize = 1 << 20;
pub const WIDTH: i32 = 10;
const ROWS: i32 = 23;
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The rows of a field in each version. One more, under the floor, holds garbage that is yet to rise.
const VERSIONS: [(&str, usize); 2] = [("115@", ROWS as usize), ("110@", 21)];
/// In the order of their numbers, from 1. Grey comes next.
const PIECES: [(char, PieceType); 7] = [
    ('I', PieceType::I),
    ('L', PieceType::L),
    ('O', PieceType::O),
    ('Z', PieceType::Z),
    ('T', PieceType::T),
    ('J', PieceType::J),
    ('S', PieceType::S),
];
/// A cell is stored as its change from the page before, plus this.
const UNCHANGED: usize = 8;
const HAS_COMMENT: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("no fumen code was found: one starts with v115@")]
    NoCode,
    #[error("the text is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("{} cannot stand in a fumen code", quoted(&.0.to_string()))]
    BadCharacter(char),
    #[error("the fumen code is cut short on page {0}")]
    CutShort(usize),
    #[error("the fumen code is damaged on page {0}")]
    Damaged(usize),
    #[error("a fumen is {WIDTH} cells wide, and this mode's field is {0}")]
    Width(i32),
}

/// A field, with the pieces that a quiz comment such as `#Q=[S](T)IOL` gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// Sorted.
    pub blocks: Vec<(GridPos, Letter)>,
    pub hold: Option<Letter>,
    /// The piece in play comes first.
    pub queue: Vec<Letter>,
}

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

fn require_width(rules: &Rules) -> Result<(), FumenError> {
    if rules.width() == WIDTH { Ok(()) } else { Err(FumenError::Width(rules.width())) }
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

/// One page, with the pieces as a quiz comment.
pub fn write(diagram: &Diagram) -> String {
    let comment = diagram.queue.split_first().map(|(piece, next)| {
        let hold = String::from_iter(diagram.hold.map(char::from));
        format!("#Q=[{hold}]({piece}){}", String::from_iter(next.iter().copied().map(char::from)))
    });
    Fumen { pages: vec![Page { comment, ..page_of(diagram.blocks.iter().copied()) }], guideline: true }.encode()
}

/// One page for each placement: the field as it stood, with the piece where it locked.
pub fn write_record(record: &Record) -> Result<String, FumenError> {
    let rules = &record.start.rules;
    require_width(rules)?;
    let mut simulation = Simulation::new(record);
    let mut pages = Vec::new();
    for lock in Simulation::played(record).locks {
        simulation.run_to(lock.tick);
        let (letter, cells) = (lock.placement.letter, Vec::from_iter(rules.cells(lock.placement)));
        let piece = piece_on(letter, &cells);
        // What fumen has no piece for is painted into the field.
        let painted = cells.into_iter().filter(|_| piece.is_none()).map(|pos| (pos, letter));
        pages.push(Page { piece, ..page_of(simulation.snapshot().blocks.into_iter().chain(painted)) });
    }
    if pages.is_empty() {
        pages.push(page_of(simulation.snapshot().blocks.into_iter()));
    }
    Ok(Fumen { pages, guideline: true }.encode())
}

fn kind(letter: Letter) -> Option<PieceType> {
    PIECES.iter().find(|&&(known, _)| letter == known.into()).map(|&(_, kind)| kind)
}

/// Blocks above fumen's top row are left out.
fn page_of(blocks: impl Iterator<Item = (GridPos, Letter)>) -> Page {
    let mut page = Page::default();
    for (pos, letter) in blocks.filter(|(pos, _)| pos.y < ROWS) {
        page.field[pos.y as usize][pos.x as usize] = kind(letter).map_or(CellColor::Grey, CellColor::from);
    }
    page
}

/// Found by its cells, which are sorted, because a mode's pieces may turn about other centres than fumen's.
fn piece_on(letter: Letter, cells: &[GridPos]) -> Option<fumen::Piece> {
    const MIDDLE: u32 = 4;
    let kind = kind(letter).filter(|_| cells.iter().all(|cell| cell.y < ROWS))?;
    let states = [RotationState::North, RotationState::East, RotationState::South, RotationState::West];
    states.into_iter().find_map(|rotation| {
        let piece = fumen::Piece { kind, rotation, x: MIDDLE, y: MIDDLE };
        let field = Page { piece: Some(piece), ..Page::default() }.next_page().field;
        let all = (0..WIDTH).flat_map(|x| (0..ROWS).map(move |y| GridPos::new(x, y)));
        let drawn: Vec<GridPos> = all.filter(|pos| field[pos.y as usize][pos.x as usize] != CellColor::Empty).collect();
        let shift = GridPos::new(cells.first()?.x - drawn[0].x, cells[0].y - drawn[0].y);
        let (x, y) = (MIDDLE.checked_add_signed(shift.x)?, MIDDLE.checked_add_signed(shift.y)?);
        drawn.iter().map(|&pos| pos + shift).eq(cells.iter().copied()).then_some(fumen::Piece { x, y, ..piece })
    })
}
