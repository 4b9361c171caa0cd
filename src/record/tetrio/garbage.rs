//! TETR.IO's garbage: packets that wait, cancel and rise.

use std::collections::{BTreeMap, VecDeque};

use super::{
    COLUMNS,
    events::{Id, Packet},
    options::{FileLayout, GarbageOptions, Options},
    random::Random,
};
use crate::rules::{OpenerPhase, SpentAttack};

struct Queued {
    packet: Packet,
    /// The frame from which its rows may rise. None until the packet is confirmed.
    due: Option<f64>,
}

/// The garbage that is on its way to one player, and from them.
pub(super) struct PacketQueue {
    pub options: GarbageOptions,
    layout: FileLayout,
    holes: Random,
    current_hole: Option<i32>,
    queue: VecDeque<Queued>,
    /// The holes of the rows that are entering one by one, oldest first.
    rising: VecDeque<i32>,
    next_rise: f64,
    pub targets: Vec<Id>,
    /// By target: the number and rows of each attack that the target has not acknowledged.
    outgoing: BTreeMap<Id, VecDeque<(u64, u32)>>,
    attacks_made: u64,
}

impl PacketQueue {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.garbage,
            layout: options.layout,
            holes: Random::new(options.seed),
            current_hole: None,
            queue: VecDeque::new(),
            rising: VecDeque::new(),
            next_rise: 0.0,
            targets: Vec::new(),
            outgoing: BTreeMap::new(),
            attacks_made: 0,
        }
    }

    fn queued_rows(&self, is_counted: impl Fn(&Queued) -> bool) -> u32 {
        let counted = self.queue.iter().filter(|queued| is_counted(queued));
        counted.fold(0, |rows, queued| rows.saturating_add(queued.packet.rows))
    }

    /// All the rows that wait, and those of them that may rise in this frame.
    pub fn waiting(&self, frame: f64) -> (u32, u32) {
        let rising = self.rising.len() as u32;
        let ready = self.queued_rows(|queued| queued.due.is_some_and(|due| due <= frame));
        (rising.saturating_add(self.queued_rows(|_| true)), rising.saturating_add(ready))
    }

    /// The next frame in which rows become ready by themselves.
    pub fn next_due(&self, frame: f64) -> f64 {
        let dues = self.queue.iter().filter_map(|queued| queued.due);
        dues.filter(|&due| due > frame).fold(f64::INFINITY, f64::min)
    }

    pub fn receive(&mut self, mut packet: Packet) {
        if self.options.cancels_in_transit
            && let Some(outgoing) = self.outgoing.get_mut(&packet.sender)
        {
            while let Some((number, rows)) = outgoing.front_mut() {
                if *number > packet.acknowledged {
                    let cancelled = packet.rows.min(*rows);
                    packet.rows -= cancelled;
                    *rows -= cancelled;
                    if *rows > 0 {
                        break;
                    }
                }
                outgoing.pop_front();
            }
        }
        if packet.rows > 0 {
            self.queue.push_back(Queued { packet, due: None });
        }
    }

    pub fn confirm(&mut self, packet: &Packet, frame: f64) {
        let is_it = |queued: &&mut Queued| queued.packet.sender == packet.sender && queued.packet.id == packet.id;
        if let Some(queued) = self.queue.iter_mut().find(is_it) {
            queued.due = Some(frame + self.options.delay);
        }
    }

    /// Cancels waiting rows with an attack, and gives the rows that are left to send.
    pub fn attack(&mut self, rows: u32, opener: &mut OpenerPhase) -> u32 {
        let rising = self.rising.len() as u32;
        let waiting = rising.saturating_add(self.queued_rows(|_| true));
        let SpentAttack { cancelled, sent: left } = opener.spend(rows, waiting, rising);
        for _ in 0..cancelled {
            self.cancel_row();
        }
        if left == 0 {
            return 0;
        }
        for target in &self.targets {
            self.attacks_made += 1;
            self.outgoing.entry(target.clone()).or_default().push_back((self.attacks_made, left));
        }
        left
    }

    fn cancel_row(&mut self) {
        if self.rising.pop_front().is_some() {
            return;
        }
        let Some(oldest) = self.queue.front_mut() else { return };
        oldest.packet.rows -= 1;
        if self.queue.pop_front_if(|oldest| oldest.packet.rows == 0).is_some() && self.layout == FileLayout::New {
            self.change_hole();
        }
    }

    fn draw_hole(&mut self) -> i32 {
        self.holes.below(COLUMNS) as i32
    }

    fn change_hole(&mut self) {
        self.draw_hole();
        self.current_hole = Some(self.draw_hole());
    }

    /// The hole of the next row of the oldest packet that is due.
    fn take_row(&mut self, frame: f64) -> Option<i32> {
        let index = self.queue.iter().position(|queued| queued.due.is_some_and(|due| due <= frame))?;
        let hole = self.queue[index].packet.column.unwrap_or_else(|| {
            let drawn = self.draw_hole();
            *self.current_hole.get_or_insert(drawn)
        });
        self.queue[index].packet.rows -= 1;
        if self.queue[index].packet.rows == 0 {
            self.queue.remove(index);
            self.change_hole();
        }
        Some(hole)
    }

    /// Lets garbage in after a lock that cleared nothing. Gives the holes of the rows that enter at once, in order.
    pub fn let_in(&mut self, frame: f64, clock: f64) -> Vec<i32> {
        let cap = self.options.cap.value.min(self.options.highest_cap) as u32;
        let holes: Vec<i32> = (0..cap).map_while(|_| self.take_row(frame)).collect();
        if !self.options.is_continuous {
            return holes;
        }
        if self.rising.is_empty() && !holes.is_empty() {
            self.put_off_rise(clock + self.options.entry_delay);
        }
        self.rising.extend(holes);
        Vec::new()
    }

    pub fn put_off_rise(&mut self, until: f64) {
        self.next_rise = self.next_rise.max(until);
    }

    /// The hole of the row that enters at the end of this frame, if garbage is continuous and one is due.
    pub fn rising_row(&mut self, clock: f64) -> Option<i32> {
        let hole = self.rising.pop_front_if(|_| clock >= self.next_rise)?;
        self.next_rise = clock + self.options.entry_delay;
        Some(hole)
    }
}
