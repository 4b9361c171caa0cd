//! The music.

use crate::{
    drums::{hat, kick, rim, shaker, snare, tom},
    score::{Line, Part, Piece, Section},
    voices::{BASS, BELL, HORN, KEYS, PAD, PLUCK, REED, Voice, WOOD},
    wave::Wave,
};

pub const ALL: [Piece; 3] = [STILL_WATER, DOWNSTREAM, UNDERTOW];

const fn tune(voice: &'static Voice, gain: f32, bars: &'static str) -> Part {
    Part { line: Line::Melody(voice, bars), gain, pan: 0.1, room: 0.5 }
}

const fn bass(gain: f32, bars: &'static str) -> Part {
    Part { line: Line::Bass(&BASS, bars), gain, pan: 0.0, room: 0.0 }
}

const fn chords(voice: &'static Voice, gain: f32, pan: f32, bars: &'static str) -> Part {
    Part { line: Line::Chords(voice, bars), gain, pan, room: 0.6 }
}

const fn drum(sound: fn() -> Wave, gain: f32, pan: f32, rhythm: &'static str) -> Part {
    Part { line: Line::Drum(sound, rhythm), gain, pan, room: 0.12 }
}

const WASH: Part = chords(&PAD, 0.11, -0.2, "012:16");

const RIPPLES: &[Part] = &[
    WASH,
    bass(0.36, "0:10 7:4 12:2 | 0:12 7:4"),
    chords(&KEYS, 0.13, -0.45, "0:2 1:2 2:2 3:4 2:2 1:4"),
    drum(kick, 0.34, 0.0, "X.........x....."),
    drum(rim, 0.11, -0.2, "............X..."),
    drum(shaker, 0.09, 0.5, "..x...X...x...X."),
];

const STILL_WATER: Piece = Piece {
    name: "still-water",
    beats_a_minute: 80,
    tension: &[],
    sections: &[
        Section {
            chords: "Fmaj7 Em7 Dm7 Cmaj7 Fmaj7 Em7 Dm7 G",
            tune: tune(
                &KEYS,
                0.5,
                "A4:4 C5:2 E5:6 D5:2 C5:2 | B4:6 G4:2 E4:8 | F4:4 A4:2 C5:6 B4:2 A4:2 | G4:12 -:4 |
                 A4:4 C5:2 E5:6 G5:4 | E5:6 D5:2 B4:8 | C5:4 A4:4 F4:4 A4:2 C5:2 | D5:12 -:4",
            ),
            band: RIPPLES,
        },
        Section {
            chords: "Am7 Em7 Fmaj7 Cmaj7 Dm7 Am7 Fmaj7 G",
            tune: tune(
                &REED,
                0.34,
                "-:2 E5:2 A5:4 G5:4 E5:4 | G5:6 E5:2 D5:8 | -:2 C5:2 F5:4 E5:4 C5:4 | E5:6 D5:2 G4:8 |
                 -:2 A4:2 D5:4 F5:4 E5:2 D5:2 | C5:6 B4:2 A4:8 | A4:4 C5:4 E5:4 C5:4 | B4:6 C5:2 D5:4 -:4",
            ),
            band: RIPPLES,
        },
        Section {
            chords: "Fmaj7 Em7 Dm7 Am7 Dm7 G Cmaj7 C",
            tune: tune(
                &BELL,
                0.5,
                "A5:4 C6:2 E6:6 D6:2 C6:2 | B5:6 G5:2 E5:8 | F5:4 A5:2 C6:6 D6:4 | C6:6 A5:2 E5:8 |
                 F5:4 E5:2 D5:6 A5:4 | G5:6 D5:2 B4:4 D5:4 | E5:16 | -:8 E5:2 D5:2 C5:2 G4:2",
            ),
            band: RIPPLES,
        },
    ],
};

const CURRENT: &[Part] = &[
    WASH,
    bass(0.42, "0:3 0:3 12:2 0:2 -:2 7:2 12:2"),
    chords(&PLUCK, 0.1, -0.5, "-:2 012:2 -:2 012:2 -:2 012:1 -:2 012:3"),
    drum(kick, 0.55, 0.0, "X.....x.X.......X.....x.X.....x."),
    drum(snare, 0.28, 0.0, "....X.......X.......X.......X..x"),
    drum(hat, 0.14, 0.4, "x.X.x.X.x.X.x.X."),
];

const RAPIDS: &[Part] = &[
    WASH,
    bass(0.42, "0:2 0:2 12:2 0:2 0:2 12:2 7:2 12:2"),
    chords(&PLUCK, 0.15, -0.5, "0:2 2:2 3:2 1:2 4:2 2:2 3:2 1:2"),
    drum(kick, 0.55, 0.0, "X...X...X...X..."),
    drum(snare, 0.28, 0.0, "....X.......X.......X.......X.xx"),
    drum(hat, 0.14, 0.4, "..X...X...X...Xx"),
];

/// A rest for the ear in the middle of a piece.
const SHALLOWS: &[Part] = &[
    WASH,
    bass(0.4, "0:6 0:6 7:4"),
    chords(&WOOD, 0.24, -0.4, "3:3 2:3 1:2 3:3 2:3 4:2"),
    drum(kick, 0.45, 0.0, "X.........x....."),
    drum(rim, 0.16, -0.2, "....X.......X..."),
    drum(shaker, 0.12, 0.4, "x.X.x.X.x.X.x.X."),
];

const DOWNSTREAM_THEME: Section = Section {
    chords: "Am F C G Am F G Em",
    tune: tune(
        &REED,
        0.4,
        "A4:3 C5:3 E5:2 -:2 D5:2 C5:2 D5:2 | C5:3 A4:3 F4:2 -:4 A4:2 C5:2 |
         G4:3 C5:3 E5:2 -:2 G5:2 E5:2 C5:2 | D5:10 -:2 B4:2 G4:2 |
         A4:3 C5:3 E5:2 -:2 D5:2 E5:2 G5:2 | A5:3 G5:3 F5:2 E5:4 C5:4 | D5:3 E5:3 D5:2 B4:4 G4:4 | B4:12 -:4",
    ),
    band: CURRENT,
};

const DOWNSTREAM: Piece = Piece {
    name: "downstream",
    beats_a_minute: 120,
    tension: &[
        chords(&PLUCK, 0.3, 0.0, "3 5 6 5 3 5 6 5 3 5 6 5 4 5 6 7"),
        drum(hat, 0.3, 0.0, "xXxXxXxXxXxXxXxX"),
        drum(tom, 0.45, 0.0, "..xX..x...xX.xxX"),
    ],
    sections: &[
        DOWNSTREAM_THEME,
        Section {
            chords: "Am F C G Dm Em Am Am",
            tune: tune(
                &REED,
                0.4,
                "A4:3 C5:3 E5:2 -:2 D5:2 C5:2 D5:2 | C5:3 A4:3 F4:2 -:4 A4:2 C5:2 |
                 E5:3 G5:3 E5:2 -:2 C5:2 D5:2 E5:2 | D5:10 -:2 D5:2 E5:2 |
                 F5:3 E5:3 D5:2 A4:4 D5:4 | E5:3 D5:3 B4:2 G4:4 B4:4 | A4:12 -:4 | -:8 E4:2 G4:2 A4:2 B4:2",
            ),
            band: CURRENT,
        },
        Section {
            chords: "F G Em Am Dm G C Em",
            tune: tune(
                &HORN,
                0.36,
                "C5:6 F5:6 A5:4 | G5:6 D5:6 B4:4 | B4:4 E5:4 G5:4 B5:4 | A5:8 G5:2 E5:2 C5:4 |
                 D5:6 F5:6 A5:4 | G5:4 F5:2 E5:2 D5:4 G5:4 | E5:6 D5:2 C5:4 E5:4 | B4:12 -:4",
            ),
            band: RAPIDS,
        },
        Section {
            chords: "Fmaj7 Fmaj7 Am7 Am7 Dm7 Dm7 Em7 G",
            tune: tune(
                &BELL,
                0.5,
                "E5:6 A5:6 C6:4 | A5:12 -:4 | E5:6 G5:6 C6:4 | A5:12 -:4 |
                 F5:6 A5:6 D6:4 | C6:6 A5:10 | B5:6 G5:6 E5:4 | D5:8 G5:4 B5:4",
            ),
            band: SHALLOWS,
        },
        Section { band: RAPIDS, ..DOWNSTREAM_THEME },
    ],
};

const EDDIES: &[Part] = &[
    bass(0.45, "0:2 -:1 0:1 -:2 12:2 -:2 7:2 0:2 7:1 12:1"),
    chords(&KEYS, 0.13, -0.4, "012:3 -:3 012:4 -:4 012:2 | -:2 012:2 -:2 012:6 -:4"),
    drum(kick, 0.55, 0.0, "X..x....X.x....."),
    drum(snare, 0.27, 0.0, "....X.......X.......X....x..X..."),
    drum(shaker, 0.16, 0.4, "x.Xxx.X.x.Xxx.X."),
];

const UNDERTOW_THEME: Section = Section {
    chords: "Dm7 G Dm7 G F C G G",
    tune: tune(
        &PLUCK,
        0.55,
        "D5:2 -:1 D5:1 F5:2 A5:4 G5:2 F5:2 D5:2 | B4:4 D5:2 G4:4 -:2 A4:2 C5:2 |
         D5:2 -:1 D5:1 F5:2 A5:4 C6:2 A5:2 F5:2 | G5:8 -:4 E5:2 G5:2 |
         A5:3 F5:3 C5:2 F5:2 G5:2 A5:4 | G5:3 E5:3 C5:2 E5:2 F5:2 G5:4 | D5:3 B4:3 G4:2 B4:2 C5:2 D5:2 E5:2 | D5:8 -:8",
    ),
    band: EDDIES,
};

const UNDERTOW: Piece = Piece {
    name: "undertow",
    beats_a_minute: 128,
    tension: &[
        chords(&PLUCK, 0.3, 0.0, "6 3 3 5 3 3 6 3 3 5 3 3 7 3 6 5"),
        drum(hat, 0.3, 0.0, "XxxXxxXxxXxxXxXx"),
        drum(tom, 0.45, 0.0, ".x...xX..x.x.xXX"),
    ],
    sections: &[
        UNDERTOW_THEME,
        Section {
            chords: "Dm7 G Dm7 G F Em Dm Dm",
            tune: tune(
                &HORN,
                0.36,
                "A4:6 C5:2 D5:4 F5:4 | E5:2 D5:2 B4:8 -:4 | A4:6 C5:2 D5:4 A5:4 | G5:2 A5:2 G5:8 -:4 |
                 A5:4 G5:2 F5:6 C5:4 | G5:4 E5:2 B4:6 E5:4 | D5:12 -:4 | -:10 A4:2 C5:2 D5:2",
            ),
            band: EDDIES,
        },
        Section {
            chords: "Am F C G Am F G G",
            tune: tune(
                &REED,
                0.4,
                "E5:4 A5:4 G5:2 E5:4 D5:2 | C5:4 F5:4 E5:2 C5:4 A4:2 | G4:4 C5:4 E5:2 G5:4 E5:2 | D5:12 -:2 D5:2 |
                 E5:4 A5:4 B5:2 C6:4 B5:2 | A5:6 F5:2 C5:4 A5:4 | G5:6 D5:2 B4:4 D5:4 | G5:8 -:8",
            ),
            band: RAPIDS,
        },
        Section {
            chords: "Dm7 Em7 Fmaj7 Em7 Dm7 Em7 Fmaj7 G",
            tune: tune(
                &KEYS,
                0.45,
                "-:4 F5:4 E5:2 D5:6 | -:4 G5:4 E5:2 B4:6 | -:4 A5:4 G5:2 E5:6 | D5:4 B4:12 |
                 -:4 A4:4 D5:2 F5:6 | -:4 B4:4 E5:2 G5:6 | A5:6 G5:2 E5:4 C5:4 | B4:8 G4:4 A4:2 C5:2",
            ),
            band: SHALLOWS,
        },
        Section { band: RAPIDS, ..UNDERTOW_THEME },
    ],
};
