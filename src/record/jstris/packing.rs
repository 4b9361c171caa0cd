//! Unpacks what LZ-string's `compressToEncodedURIComponent` has packed.
//!
//! The output can grow with the square of the input, and the `lz-str` crate has no way to limit it.

use std::ops::Range;

use anyhow::{Context, Result, bail};

use super::ensure_length;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
const BITS_A_CHARACTER: u32 = 6;
/// The codes that name no entry: a new unit of 8 bits, one of 16, and the end.
const NARROW_UNIT: usize = 0;
const WIDE_UNIT: usize = 1;
const END: usize = 2;

/// The bits of a packed text.
struct PackedBits<'a> {
    characters: std::slice::Iter<'a, u8>,
    current: usize,
    bits_left: u32,
}

impl PackedBits<'_> {
    /// Reads a number, whose lowest bit comes first.
    fn number(&mut self, bits: u32) -> Result<usize> {
        let mut number = 0;
        for place in 0..bits {
            if self.bits_left == 0 {
                self.current = self.next_character()?;
                self.bits_left = BITS_A_CHARACTER;
            }
            self.bits_left -= 1;
            number |= (self.current >> self.bits_left & 1) << place;
        }
        Ok(number)
    }

    fn next_character(&mut self) -> Result<usize> {
        let next = self.characters.find(|character| !matches!(character, b'\r' | b'\n'));
        let character = match next.context("the Jstris replay is damaged: it stops early, so copy all of it")? {
            // A link makes a space of each plus sign.
            b' ' => b'+',
            &other => other,
        };
        let value = ALPHABET.iter().position(|&known| known == character);
        value.context("the Jstris replay is damaged: it has a character that no replay has")
    }
}

pub(super) fn unpack(packed: &[u8]) -> Result<String> {
    let mut bits = PackedBits { characters: packed.iter(), current: 0, bits_left: 0 };
    let mut output: Vec<u16> = Vec::new();
    // Each entry is a stretch of the output, so the list takes no more memory than the input.
    let mut entries: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = output.len();
        match (bits.number(entries.len().ilog2() + 1)?, &previous) {
            (END, _) => break,
            (code @ (NARROW_UNIT | WIDE_UNIT), _) => {
                output.push(bits.number(if code == NARROW_UNIT { 8 } else { 16 })? as u16);
                entries.push(start..start + 1);
            }
            (code, _) if code < entries.len() => output.extend_from_within(entries[code].clone()),
            (code, Some(previous)) if code == entries.len() => {
                output.extend_from_within(previous.clone());
                output.push(output[previous.start]);
            }
            _ => bail!("the Jstris replay is damaged: it cannot be unpacked"),
        }
        ensure_length(output.len())?;
        if let Some(previous) = previous.replace(start..output.len()) {
            entries.push(previous.start..previous.end + 1);
        }
    }
    String::from_utf16(&output).context("the Jstris replay is damaged")
}
