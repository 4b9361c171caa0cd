//! Full-width characters, which an input method for Chinese types.

/// The ASCII form of a full-width letter, digit or sign. Any other character stays as it is.
pub fn half_width(typed: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    match typed {
        '！'..='～' => char::from_u32(typed as u32 - FULL_WIDTH_OFFSET).unwrap_or(typed),
        '。' => '.',
        _ => typed,
    }
}
