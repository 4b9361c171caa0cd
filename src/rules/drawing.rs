//! Reads cells that are drawn as text. Boards, piece shapes, openers and pictures all go through it.

use super::GridPos;

/// Every mark but `.`, with its cell. The rows are given top first, and the last is row 0.
pub fn drawn_cells<Row: AsRef<str>>(rows: &[Row]) -> impl Iterator<Item = (GridPos, char)> + Clone {
    rows.iter().enumerate().flat_map(|(index, row)| {
        let y = (rows.len() - 1 - index) as i32;
        let marks = row.as_ref().trim().chars().zip(0..).filter(|&(mark, _)| mark != '.');
        marks.map(move |(mark, x)| (GridPos::new(x, y), mark))
    })
}
