//! Hides the moment for which a worn contact opens in the middle of one press.
//!
//! A press is passed on at once. A release waits to see whether the contact closes again, so that a bounce neither
//! presses twice nor ends a hold.

use std::{collections::BTreeMap, time::Duration};

use super::raw::{CENTRE, END};

/// How long a release waits. It is longer than a bounce of one 8 ms report, and shorter than the 16 ms between taps
/// that come 30 a second.
pub(super) const BOUNCE: Duration = Duration::from_millis(12);

/// Debounces a pad's controls. Each has a value from -1 to 1. Only a jump from an end to rest waits, so an analogue
/// stick never does.
pub(super) struct Debouncer<C>(BTreeMap<C, Contact>);

#[derive(Default)]
struct Contact {
    actual: f32,
    passed_on: f32,
    /// When the contact opened, and its value until then, for as long as that may prove a bounce.
    opened: Option<(Duration, f32)>,
}

impl<C> Default for Debouncer<C> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl Contact {
    fn pass_on<C>(&mut self, control: C) -> Option<(C, f32)> {
        (std::mem::replace(&mut self.passed_on, self.actual) != self.actual).then_some((control, self.actual))
    }
}

impl<C: Ord + Copy> Debouncer<C> {
    /// The releases that have waited long enough.
    pub fn due_releases(&mut self, now: Duration) -> Vec<(C, f32)> {
        // The system's clock may be set back, and no button must stick for that.
        let due = self.0.iter_mut().filter_map(|(&control, contact)| {
            contact.opened.take_if(|(then, _)| now.abs_diff(*then) >= BOUNCE)?;
            contact.pass_on(control)
        });
        due.collect()
    }

    /// Takes the value of every control that is not at 0, and gives the changes to pass on, in order.
    pub fn update(&mut self, values: &BTreeMap<C, f32>, now: Duration) -> Vec<(C, f32)> {
        let mut changes = self.due_releases(now);
        for &control in values.keys() {
            self.0.entry(control).or_default();
        }
        let mut moves = Vec::new();
        let mut has_press = false;
        for (&control, contact) in &mut self.0 {
            let new = values.get(&control).copied().unwrap_or(0.0);
            let old = std::mem::replace(&mut contact.actual, new);
            match contact.opened {
                _ if new == old => {}
                None if old.abs() >= END && new.abs() < CENTRE => contact.opened = Some((now, old)),
                Some(_) if new.abs() < CENTRE => {}
                Some((_, closed)) if new * closed.signum() >= END => contact.opened = None,
                _ => {
                    contact.opened = None;
                    has_press |= new.abs() >= END && old * new.signum() < END;
                    moves.extend(contact.pass_on(control));
                }
            }
        }
        if has_press {
            // The game must see the true order: Left, let go just before Up is pressed, makes no diagonal.
            let waiting = self.0.iter_mut().filter(|(_, contact)| contact.opened.is_some());
            changes.extend(waiting.filter_map(|(&control, contact)| contact.pass_on(control)));
        }
        changes.extend(moves);
        changes
    }
}
