//! Repeatable chance and smooth noise, so that a scene is the same picture each time that it is painted.

use bevy::prelude::*;

/// From 0 to 1, with no visible order.
pub fn hash(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 12)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Rises smoothly from 0 at `from` to 1 at `to`. The two may be in either order.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A bump that is 1 at 0 and has all but gone at twice `width`.
pub fn bump(offset: f32, width: f32) -> f32 {
    (-(offset / width).powi(2)).exp()
}

/// From 0 to 1, with about one hill in each unit.
pub fn noise(x: f32, y: f32) -> f32 {
    let (left, top) = (x.floor(), y.floor());
    let (across, down, column, row) = (ramp(0.0, 1.0, x - left), ramp(0.0, 1.0, y - top), left as i32, top as i32);
    let along = |row| hash(column, row) + (hash(column + 1, row) - hash(column, row)) * across;
    along(row) + (along(row + 1) - along(row)) * down
}

/// Noise with finer noise added, as in a cloud.
pub fn clouds(mut x: f32, mut y: f32, octaves: u32) -> f32 {
    let (mut sum, mut weight, mut total) = (0.0, 1.0, 0.0);
    for _ in 0..octaves {
        (sum, total) = (sum + weight * noise(x, y), total + weight);
        (x, y, weight) = (x * 2.03 + 17.3, y * 2.03 + 5.7, weight * 0.52);
    }
    sum / total
}

/// A skyline with sharp summits, from about 0 to 1. Each `row` is another skyline.
pub fn peaks(mut x: f32, row: i32) -> f32 {
    let (mut sum, mut weight) = (0.0, 0.58);
    for octave in 0..6 {
        let height = |step: i32| hash(step, row * 8 + octave) * 0.55 + 0.45 * (step & 1) as f32;
        let left = x.floor();
        sum += weight * height(left as i32).lerp(height(left as i32 + 1), x - left);
        (x, weight) = (x * 2.17 + 3.1, weight * 0.43);
    }
    sum
}

/// A sequence of numbers that is the same for the same seed.
pub struct Dice {
    seed: i32,
    rolls: i32,
}

impl Dice {
    pub fn new(seed: i32) -> Self {
        Self { seed, rolls: 0 }
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.rolls += 1;
        low + (high - low) * hash(self.rolls, self.seed)
    }

    pub fn point_in(&mut self, area: Rect) -> Vec2 {
        Vec2::new(self.between(area.min.x, area.max.x), self.between(area.min.y, area.max.y))
    }
}
