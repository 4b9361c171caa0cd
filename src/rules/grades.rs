//! The grades of the arcade modes, and the tables by which they are earned.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Ticks;

/// A climb is timed in sections of this many levels.
pub const LEVELS_A_SECTION: u32 = 100;
/// A graded game's score is its level, and this much for each grade.
const SCORE_A_GRADE: u64 = 1000;
const POINTS_A_GRADE: u32 = 100;
/// The hidden grade from which each shown one holds, from 9 to S9.
const SHOWN_FROM: [u32; 18] = [0, 1, 2, 3, 4, 5, 7, 9, 12, 15, 18, 19, 20, 23, 25, 27, 29, 31];
const HIGHEST_HIDDEN: u32 = 31;
/// The points for one to four lines, by hidden grade. The last holds for all higher ones.
const BASE_POINTS: [[u32; 11]; 4] = [
    [10, 10, 10, 10, 10, 5, 5, 5, 5, 5, 2],
    [20, 20, 20, 15, 15, 15, 10, 10, 10, 10, 12],
    [40, 30, 30, 30, 20, 20, 20, 15, 15, 15, 13],
    [50, 40, 40, 40, 40, 30, 30, 30, 30, 30, 30],
];
/// What a combo multiplies them by, in tenths.
const COMBO_TENTHS: [[u32; 10]; 4] = [
    [10, 12, 12, 14, 14, 14, 14, 15, 15, 20],
    [10, 14, 15, 16, 17, 18, 19, 20, 21, 25],
    [10, 15, 18, 20, 22, 23, 24, 25, 26, 30],
    [10; 10],
];

/// A grade as it is shown: from none, through 9 to 1 and S1 to S9, to M and GM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Grade(u32);

impl Grade {
    pub const NONE: Self = Self(0);
    pub const S9: Self = Self(18);
    pub const MASTER: Self = Self(19);
    pub const GRAND_MASTER: Self = Self(20);

    /// One number that ranks games by grade, and then by level.
    pub fn score(self, level: u32) -> u64 {
        u64::from(self.0) * SCORE_A_GRADE + u64::from(level).min(SCORE_A_GRADE - 1)
    }

    /// The grade and the level that a score stands for.
    pub fn of_score(score: u64) -> (Self, u32) {
        (Self((score / SCORE_A_GRADE).min(Self::GRAND_MASTER.0.into()) as u32), (score % SCORE_A_GRADE) as u32)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NONE => f.write_str("-"),
            Self::MASTER => f.write_str("M"),
            Self(number @ 1..=9) => write!(f, "{}", 10 - number),
            Self(number @ 10..=18) => write!(f, "S{}", number - 9),
            _ => f.write_str("GM"),
        }
    }
}

/// The hidden grade, and the points towards the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GradePoints {
    pub hidden: u32,
    pub points: u32,
    /// While a combo runs, its clears of two or more lines.
    combo: Option<u32>,
    frames_drained: u32,
}

impl GradePoints {
    pub fn shown(self) -> Grade {
        Grade(SHOWN_FROM.iter().filter(|&&from| from <= self.hidden).count() as u32)
    }

    pub fn add_lock(&mut self, lines: u32, level_after: u32) {
        if lines == 0 {
            self.combo = None;
            return;
        }
        let size = lines.min(4) as usize - 1;
        let earlier = self.combo.unwrap_or(0);
        let tenths = BASE_POINTS[size][self.hidden.min(10) as usize] * COMBO_TENTHS[size][earlier.min(9) as usize];
        self.combo = Some(earlier + u32::from(lines >= 2));
        self.points += tenths.div_ceil(10) * (1 + level_after / 250);
        if self.points >= POINTS_A_GRADE {
            self.hidden = (self.hidden + 1).min(HIGHEST_HIDDEN);
            self.points = 0;
            self.frames_drained = 0;
        }
    }

    /// Counts a frame in which a piece is in play. Every so many of them cost a point.
    pub fn drain(&mut self) {
        let frames_a_point = match self.hidden {
            0 => 125,
            1..=2 => 80,
            3 => 50,
            4..=6 => 45,
            7..=11 => 40,
            12..=14 => 30,
            15..=19 => 20,
            20..=29 => 15,
            _ => 10,
        };
        if self.combo.is_none() && self.points > 0 {
            self.frames_drained = (self.frames_drained + 1) % frames_a_point;
            self.points -= u32::from(self.frames_drained == 0);
        }
    }
}

/// A hundred levels that have been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Section {
    /// By the game's clock.
    pub time: Ticks,
    pub quads: u32,
}

/// Whether a whole game was good enough for the invisible roll, which earns M.
pub fn earns_invisible_roll(grade: Grade, sections: &[Section]) -> bool {
    const TOTAL: Ticks = 525_000;
    const EARLY_SECTION: Ticks = 65_000;
    const SLACK: Ticks = 2000;
    let Some((early, late)) = sections.split_at_checked(5).filter(|(_, late)| late.len() == 5) else { return false };
    let time_of = |sections: &[Section]| sections.iter().map(|section| section.time).sum::<Ticks>();
    grade >= Grade::S9
        && time_of(sections) <= TOTAL
        && early.iter().all(|section| section.time <= EARLY_SECTION && section.quads >= 2)
        && late[0].time <= time_of(early) / 5 + SLACK
        && late.is_sorted_by(|before, next| next.time <= before.time + SLACK)
        && late[..4].iter().all(|section| section.quads >= 1)
}
