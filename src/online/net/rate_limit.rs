//! How much a peer may send, and how fast.

use crate::platform::clock::Instant;

/// What each packet counts for beside its bytes, so that small packets cannot come without limit.
const PACKET_COST: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    largest_packet: usize,
    bytes_a_second: usize,
    /// What may come at once, such as after a break.
    burst: usize,
}

/// A player sends some 15 packets and 300 bytes a second.
pub(super) const FROM_A_GUEST: Limits = Limits { largest_packet: 8 << 10, bytes_a_second: 20_000, burst: 200_000 };
/// A host also sends rules, and the round so far to a latecomer.
pub(super) const FROM_A_HOST: Limits = Limits { largest_packet: 1 << 20, bytes_a_second: 2_000_000, burst: 8_000_000 };

pub(super) struct RateLimiter {
    limits: Limits,
    left: usize,
    counted_at: Instant,
}

impl RateLimiter {
    pub fn new(limits: Limits) -> Self {
        Self { limits, left: limits.burst, counted_at: Instant::now() }
    }

    /// Counts a packet, and says whether it is allowed.
    pub fn admits(&mut self, bytes: usize) -> bool {
        let elapsed = std::mem::replace(&mut self.counted_at, Instant::now()).elapsed();
        let earned = (elapsed.as_secs_f64() * self.limits.bytes_a_second as f64) as usize;
        let left =
            self.left.saturating_add(earned).min(self.limits.burst).checked_sub(bytes.saturating_add(PACKET_COST));
        self.left = left.unwrap_or(0);
        left.is_some() && bytes <= self.limits.largest_packet
    }
}
