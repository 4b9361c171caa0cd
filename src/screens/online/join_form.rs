//! What a player types to join a room: its code and, where discovery cannot find it, its address.

use crate::{
    online::{Destination, RoomCode},
    text::width::half_width,
};

/// The longest host name, a colon and a port.
const LONGEST_ADDRESS: usize = 253 + 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JoinField {
    #[default]
    Code,
    Address,
}

#[derive(Clone, Default)]
pub struct JoinForm {
    pub code: String,
    pub address: String,
    /// The field that gets what is typed.
    pub field: JoinField,
    /// The field that kept the last try from going ahead.
    pub faulty: Option<JoinField>,
}

impl JoinForm {
    /// Adds typed text to the field that has the cursor. An `@` goes on from the code to the address.
    pub fn insert(&mut self, typed: &str) {
        self.faulty = None;
        for c in typed.chars().map(half_width) {
            match self.field {
                JoinField::Code if c == '@' => self.field = JoinField::Address,
                JoinField::Code if self.code.len() < RoomCode::LONGEST => self.code.extend(RoomCode::letter(c)),
                JoinField::Address if self.address.len() < LONGEST_ADDRESS && is_in_addresses(c) => {
                    self.address.push(c.to_ascii_lowercase());
                }
                _ => {}
            }
        }
    }

    pub fn erase(&mut self) {
        self.faulty = None;
        match self.field {
            JoinField::Code => {
                self.code.pop();
            }
            JoinField::Address if self.address.is_empty() => self.field = JoinField::Code,
            JoinField::Address => {
                self.address.pop();
            }
        }
    }

    /// Takes a pasted line: a code, an address, or a code and then an address. Each replaces what its field had.
    pub fn paste(&mut self, line: &str) {
        let line: String = line.trim().chars().map(half_width).collect();
        let (start, last_word) = line.rsplit_once(['@', ' ']).unwrap_or(("", &line));
        let (code, address) = if last_word.contains([':', '.']) { (start, last_word) } else { (line.as_str(), "") };
        if !code.is_empty() {
            self.field = JoinField::Code;
            self.code.clear();
            self.insert(code);
        }
        if !address.is_empty() {
            self.field = JoinField::Address;
            self.address.clear();
            self.insert(address);
        }
    }

    /// The room to join. If there is none yet, the field at fault gets what is typed next.
    pub fn submit(&mut self) -> Option<Destination> {
        let has_port =
            self.address.rsplit_once(':').is_some_and(|(host, port)| !host.is_empty() && port.parse::<u16>().is_ok());
        self.field = match self.code.parse() {
            Ok(code) if self.address.is_empty() => return Some(Destination::Code { code, address: None }),
            Ok(code) if has_port => return Some(Destination::Code { code, address: Some(self.address.clone()) }),
            Ok(_) => JoinField::Address,
            Err(_) => JoinField::Code,
        };
        self.faulty = Some(self.field);
        None
    }
}

fn is_in_addresses(c: char) -> bool {
    c.is_ascii_alphanumeric() || ".:-[]%".contains(c)
}
