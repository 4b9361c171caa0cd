//! The sound effects. The more often one is heard, the shorter, softer and duller it is.

use crate::{
    drums::{tap, thump, whoosh},
    notation::Pitch,
    voices::{BELL, HORN, KEYS, PLUCK, REED, Voice, WOOD},
    wave::{Wave, glide},
};

/// Notes one after another, `gap` apart.
fn run(voice: &Voice, notes: &str, gap: f32, held: f32) -> Wave {
    notes.split(' ').enumerate().fold(Wave::default(), |run, (index, name)| {
        run.with(index as f32 * gap, 1.0, voice.play(Pitch::named(name), held))
    })
}

fn chord(voice: &Voice, notes: &str, held: f32) -> Wave {
    run(voice, notes, 0.007, held)
}

fn chirp(from: f32, to: f32, length: f32) -> Wave {
    Wave::sine(length, glide(from, to, length)).struck()
}

fn rumble(centre: f32, length: f32) -> Wave {
    Wave::noise(length, glide(centre * 4.0, centre, length / 2.0), 1.0).dulled(1500.0).peaking_at(0.0).struck()
}

/// Each file's name and sound.
pub fn all() -> impl Iterator<Item = (&'static str, Wave)> {
    let effects = [piece(), clears(), game(), items(), menus()].into_iter().flatten();
    effects.map(|(name, peak, wave)| (name, wave.faded(0.001, 0.01).peaking_at(peak)))
}

/// A name, the peak in decibels, and the sound.
type Effect = (&'static str, f32, Wave);

fn piece() -> Vec<Effect> {
    vec![
        ("move", -25.0, thump(620.0, 520.0, 0.035).with(0.0, 0.25, tap(1800.0, 0.02))),
        ("turn", -23.0, chirp(560.0, 800.0, 0.07).with(0.0, 0.15, tap(2500.0, 0.025))),
        ("spin-ready", -20.0, chirp(560.0, 800.0, 0.07).with(0.02, 0.8, run(&WOOD, "E6 A6", 0.035, 0.07))),
        ("hold", -20.0, run(&WOOD, "G5 D5", 0.05, 0.06).with(0.0, 0.4, whoosh(1800.0, 700.0, 0.13))),
        ("hard-drop", -17.0, thump(150.0, 58.0, 0.17).with(0.0, 0.5, rumble(500.0, 0.11))),
        ("fix", -18.0, thump(330.0, 220.0, 0.085).with(0.0, 0.35, tap(1300.0, 0.035))),
    ]
}

/// These begin just after the knock of the piece that earned them, so that the peaks do not add up.
fn clears() -> Vec<Effect> {
    let after = |wait, wave| Wave::default().with(wait, 1.0, wave);
    let clear = |notes, held, air| {
        after(0.012, run(&BELL, notes, 0.042, held)).with(0.0, air, whoosh(900.0, 3600.0, 0.2 + held))
    };
    vec![
        ("line-cleared", -16.0, clear("C5 G5", 0.05, 0.3)),
        ("line-cleared-2", -14.5, clear("C5 E5 A5", 0.1, 0.4)),
        ("line-cleared-3", -13.0, clear("C5 E5 G5 C6", 0.18, 0.5)),
        ("line-cleared-4", -11.0, clear("C5 E5 G5 C6 E6 G6", 0.35, 0.7).with(0.04, 0.5, chord(&KEYS, "C3 G3 E4", 0.6))),
        ("combo", -21.0, after(0.07, run(&PLUCK, "C5", 0.0, 0.16).with(0.0, 0.8, run(&BELL, "C5", 0.0, 0.03)))),
        ("back-to-back", -22.0, after(0.22, run(&WOOD, "G6 A6 C7 A6 C7", 0.045, 0.06))),
        (
            "spin",
            -18.0,
            whoosh(500.0, 2800.0, 0.3).fluttering(28.0).with(0.03, 0.5, run(&PLUCK, "A3 E4 A4 D5", 0.03, 0.18)),
        ),
        (
            "perfect-clear",
            -14.0,
            after(0.4, run(&BELL, "G5 C6 D6 E6 G6 C7", 0.07, 0.25).with(0.14, 0.5, chord(&HORN, "C4 G4 E5", 0.55))),
        ),
    ]
}

fn game() -> Vec<Effect> {
    vec![
        ("countdown", -17.0, run(&KEYS, "G4", 0.0, 0.03).with(0.0, 0.5, run(&WOOD, "G5", 0.0, 0.08))),
        ("begin", -12.0, chord(&KEYS, "C4 G4 C5", 0.25).with(0.0, 0.9, run(&BELL, "G5 C6", 0.06, 0.22))),
        (
            "level-up",
            -17.0,
            Wave::default().with(0.16, 1.0, run(&REED, "G4 C5 E5", 0.075, 0.04)).with(
                0.385,
                1.0,
                run(&REED, "G5", 0.0, 0.2),
            ),
        ),
        (
            "goal",
            -13.0,
            run(&HORN, "G4 C5 E5", 0.12, 0.07).with(0.4, 0.7, chord(&HORN, "C4 E4 C5 G5", 0.6).faded(0.01, 0.45)).with(
                0.4,
                0.6,
                run(&BELL, "C6 E6 G6", 0.09, 0.25),
            ),
        ),
        (
            "game-over",
            -13.0,
            run(&KEYS, "E5 C5 B4", 0.17, 0.08).with(0.53, 0.7, chord(&KEYS, "A2 E3 C4 A4", 0.6).faded(0.01, 0.6)),
        ),
        ("danger", -19.0, run(&REED, "E4 F4 E4 F4", 0.1, 0.03)),
        ("garbage", -17.0, chirp(70.0, 150.0, 0.2).with(0.0, 0.8, rumble(220.0, 0.22).fluttering(32.0))),
        ("field-emptied", -17.0, run(&BELL, "A5 G5 E5 D5 C5", 0.06, 0.05).with(0.0, 0.9, whoosh(2800.0, 400.0, 0.55))),
    ]
}

fn items() -> Vec<Effect> {
    let motor = |multiple: f32| Wave::sine(0.4, glide(110.0 * multiple, 220.0 * multiple, 0.4));
    let siren = Wave::sine(0.42, |now| 660.0 + 90.0 * (now * 60.0).sin());
    vec![
        ("item-earned", -19.0, Wave::default().with(0.12, 1.0, run(&WOOD, "D6 G6 E6 A6", 0.055, 0.09))),
        ("bomb", -17.0, tap(4200.0, 0.35).fluttering(23.0).with(0.0, 0.9, run(&WOOD, "A3 A3 E4", 0.1, 0.08))),
        ("explosion", -12.0, rumble(160.0, 0.7).with(0.0, 0.8, thump(120.0, 42.0, 0.5))),
        (
            "drill",
            -18.0,
            motor(1.0).with(0.0, 0.6, motor(3.0)).with(0.0, 0.3, motor(7.0)).fluttering(38.0).faded(0.02, 0.2),
        ),
        ("bar", -16.0, chirp(220.0, 880.0, 0.2).with(0.1, 0.6, chord(&PLUCK, "A4 A5", 0.2))),
        ("sweep", -15.0, whoosh(500.0, 3800.0, 0.26).with(0.17, 0.9, whoosh(3800.0, 700.0, 0.3))),
        (
            "quake",
            -13.0,
            rumble(110.0, 0.75).fluttering(13.0).with(0.1, 0.4, thump(170.0, 70.0, 0.2)).with(
                0.27,
                0.3,
                thump(140.0, 60.0, 0.2),
            ),
        ),
        ("slow", -17.0, chirp(880.0, 220.0, 0.7).with(0.0, 0.5, chirp(1320.0, 330.0, 0.7)).fluttering(9.0)),
        ("twister-warning", -22.0, siren.faded(0.05, 0.2)),
        ("twister", -16.0, whoosh(350.0, 2400.0, 0.34).fluttering(18.0)),
    ]
}

fn menus() -> Vec<Effect> {
    vec![
        ("menu-move", -24.0, run(&WOOD, "E5", 0.0, 0.02)),
        ("menu-select", -19.0, run(&WOOD, "G5 C6", 0.05, 0.09)),
        ("menu-back", -20.0, run(&WOOD, "E5 A4", 0.05, 0.09)),
    ]
}
