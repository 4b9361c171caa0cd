//! A small room: parallel echoes that lose their treble, smeared by two all-pass filters.

use crate::wave::Wave;

/// In samples, with no common factor, so that echoes do not pile up on one pitch.
const ECHOES: [usize; 6] = [809, 877, 937, 1031, 1093, 1171];
const SMEARS: [usize; 2] = [401, 163];
const FEEDBACK: f32 = 0.82;
const DAMPING: f32 = 0.35;

/// The room's answer to a loop that has already gone round once. Another `spread` gives another ear's.
pub fn of_loop(dry: &Wave, spread: usize) -> Wave {
    let mut echoes = ECHOES.map(|length| (vec![0.0; length + spread], 0.0));
    let mut smears = SMEARS.map(|length| vec![0.0; length + spread]);
    let wet = dry.iter().chain(dry.iter()).enumerate().map(|(now, input)| {
        let mut sum = 0.0;
        for (line, dulled) in &mut echoes {
            let slot = now % line.len();
            sum += line[slot];
            *dulled = line[slot] + DAMPING * (*dulled - line[slot]);
            line[slot] = input + FEEDBACK * *dulled;
        }
        for line in &mut smears {
            let slot = now % line.len();
            let delayed = line[slot];
            line[slot] = sum + 0.5 * delayed;
            sum = delayed - 0.5 * line[slot];
        }
        sum / ECHOES.len() as f32
    });
    wet.collect::<Vec<_>>().into_iter().skip(dry.len()).collect()
}
