//! The fields of a record that set up its position: `board`, `queue` and `items`.

use super::limits::MAX_QUEUE;
use crate::rules::*;

pub fn parse_board(rows: &[String], rules: &Rules) -> Result<Vec<(GridPos, Letter)>, String> {
    let width = rules.width() as usize;
    let most_rows = (rules.height() + ROWS_ABOVE) as usize;
    if rows.len() > most_rows {
        return Err(format!("it has {} rows, and this mode's field has room for {most_rows}", rows.len()));
    }
    let refuse = |index: usize, cause| Err(format!("row {}, {}: {cause}", index + 1, quoted(rows[index].trim())));
    if let Some((index, cells)) =
        rows.iter().map(|row| row.trim().chars().count()).enumerate().find(|&(_, cells)| cells != width)
    {
        return refuse(index, format!("it is {cells} cells wide, and the field's width is {width}"));
    }
    let mut blocks: Vec<_> = drawn_cells(rows).map(|(pos, mark)| (pos, Letter::from(mark))).collect();
    if let Some((pos, letter)) =
        blocks.iter().find(|&&(_, letter)| letter != Letter::GARBAGE && !rules.pieces.set.has(letter))
    {
        return refuse(rows.len() - 1 - pos.y as usize, format!("`{letter}` is not `.`, `X` or a piece of this mode"));
    }
    blocks.sort();
    Ok(blocks)
}

/// The rows from the highest that has a block down to row 0.
pub fn draw_board(blocks: &[(GridPos, Letter)], width: i32) -> Vec<String> {
    let height = blocks.iter().map(|(pos, _)| pos.y + 1).max().unwrap_or(0);
    let mut rows = vec![vec!['.'; width as usize]; height as usize];
    for &(pos, letter) in blocks {
        rows[pos.y as usize][pos.x as usize] = letter.into();
    }
    rows.into_iter().rev().map(String::from_iter).collect()
}

pub fn parse_queue(text: &str, rules: &Rules) -> Result<Vec<Letter>, String> {
    let letters = text.chars().filter(|&mark| !mark.is_whitespace() && mark != ',').map(Letter::from);
    if letters.clone().nth(MAX_QUEUE).is_some() {
        return Err(format!("it has more than the limit of {MAX_QUEUE} pieces"));
    }
    letters
        .map(|letter| {
            if rules.pieces.set.has(letter) {
                Ok(letter)
            } else {
                Err(format!("`{letter}` is not a piece of this mode"))
            }
        })
        .collect()
}

pub fn parse_items(items: &[Option<Item>], rules: &Rules) -> Result<Slots, String> {
    let mut slots = Slots::default();
    let room = slots.len();
    slots.get_mut(..items.len()).ok_or(format!("there are only {room} slots"))?.copy_from_slice(items);
    if slots.contains(&Some(Item::Bar)) && !rules.pieces.set.has(Letter::BAR) {
        return Err("bar needs a piece named I".into());
    }
    Ok(slots)
}
