//! Fumen codes, as people copy them and as the game writes them.

use fumen::{CellColor, Fumen};
use minowell::{
    files::modes::Catalogue,
    record::{
        Simulation,
        fumen::{self as codes, FumenError},
        position::draw_board,
    },
    rules::BoardIndex,
    rules::Letter,
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

use super::{keys, record, with_keys};

/// Two pages and a quiz comment, written by the `tetris-fumen` package.
const CODE: &str = "v115@HhhlHeglB8RpCeR4glB8RpAeAtR4whJeAgWaAFLDmC?lcJSAVjrSAVG88AYe88A5tKWCqXBAAvhAVnB";
const FIELD: [&str; 3] = ["LL........", "LXXOO...SS", "LXXOO.ZSSI"];

#[test]
fn a_code_gives_its_first_field_and_the_pieces_of_its_quiz() {
    let diagram = codes::read(CODE).unwrap();
    assert_eq!(draw_board(&diagram.blocks, 10), FIELD);
    assert_eq!((diagram.hold, diagram.queue), (Some('S'.into()), "TIOLJZ".chars().map(Letter::from).collect()));
}

#[test]
fn a_code_reads_the_same_however_it_was_copied() {
    let copies = [
        format!("\u{feff}  {CODE}\r\n"),
        CODE.replace('?', ""),
        CODE.replace('?', "?\r\n  "),
        CODE.replacen('v', "d", 1),
        format!("https://fumen.example/?{CODE}#english.js"),
        format!("https://fumen.example/mobile/#?d={CODE}&lng=en"),
        format!("https://fumen.example/?data={}", CODE.replace('@', "%40").replace('?', "%3F")),
        format!("https://link.example/?to={}", CODE.replace('@', "%2540").replace('?', "%253F")),
        CODE.replace('?', "\\?\u{200b}"),
        format!("Try [this one](https://fumen.example/?{CODE})."),
    ];
    for copy in copies {
        assert_eq!(codes::read(&copy), codes::read(CODE), "{copy}");
    }
}

#[test]
fn a_code_is_found_in_a_sentence_and_one_that_is_cut_short_there_is_refused() {
    let sentences = [
        "try CODE tonight",
        "CODE the spin is next",
        "CODE!",
        "**CODE**",
        "||CODE||",
        "Have you seen CODE? It is the best",
        "CODE\nThe next line",
        "试试CODE这个",
        "<fumen size=\"10\">CODE</fumen>",
        "Codes start with v115@, as CODE does, or write to ann115@example.org.",
        "[v115@bh…](https://fumen.example/?CODE)",
        "![[images/CODE.png]]",
        "CODE, # a comment",
    ];
    for sentence in sentences {
        for code in [CODE, "v115@bhI8KeAgH"] {
            assert_eq!(codes::read(&sentence.replace("CODE", code)), codes::read(code), "{sentence}");
        }
        for cut in ["v115@bhI8", &CODE[..60]] {
            let read = codes::read(&sentence.replace("CODE", cut));
            assert!(matches!(read, Err(FumenError::CutShort(_))), "{sentence} with {cut}: {read:?}");
        }
    }
}

#[test]
fn a_field_whose_last_run_is_too_long_is_read_as_other_decoders_read_it() {
    assert_eq!(draw_board(&codes::read("v115@bhI8LeAgH").unwrap().blocks, 10), ["XXXXXXXXX."]);
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    let cases = [
        ("", FumenError::NoCode),
        ("https://fumen.example/", FumenError::NoCode),
        ("v115@", FumenError::CutShort(1)),
        (&CODE[..CODE.len() - 1], FumenError::CutShort(2)),
        ("v115@vh方AgH", FumenError::BadCharacter('方')),
        ("v115@////", FumenError::Damaged(1)),
        // Every cell is one less than empty.
        ("v115@/dAgH", FumenError::Damaged(1)),
        (&"A".repeat(codes::MAX_BYTES + 1), FumenError::TooLarge),
    ];
    for (code, error) in cases {
        assert_eq!(codes::read(code), Err(error));
    }
}

#[test]
fn a_field_of_another_width_is_refused() {
    let wide = record(json!({"mode": "wide"}));
    assert_eq!(codes::write_board(&wide, BoardIndex::FIRST), Err(FumenError::Width(15)));
    assert_eq!(
        codes::first_field(CODE, &Catalogue::built_in().find("wide").unwrap().rules),
        Err(FumenError::Width(15))
    );
}

#[test]
fn a_game_says_how_many_of_its_pages_are_too_high_for_a_fumen() {
    let cropped = |rows| {
        let game = with_keys(record(json!({"mode": "zen", "board": vec!["X........."; rows]})), keys("hard hard"));
        codes::write_board(&game, BoardIndex::FIRST).unwrap().cropped_pages
    };
    assert_eq!([cropped(23), cropped(24)], [0, 2]);
}

#[test]
fn a_record_can_start_from_a_code() {
    assert_eq!(Simulation::played(&record(json!({"mode": "zen", "fumen": CODE}))).result().board, FIELD);
}

#[test]
fn each_page_of_a_game_leads_to_the_field_after_its_placement() {
    let moves = "cw far-left hard ccw far-right hard hard cw cw left hard hold far-right hard ccw hard ".repeat(2);
    for mode in ["marathon", "dig", "retro", "odd"] {
        let game = with_keys(record(json!({"mode": mode, "seed": 3, "board": ["XXX.XXXXX."]})), keys(&moves));
        let (locks, mut simulation) = (Simulation::played(&game).locks.remove(0), Simulation::new(&game));
        let pages = Fumen::decode(&codes::write_board(&game, BoardIndex::FIRST).unwrap().code).unwrap().pages;
        assert_eq!(pages.len(), locks.len());
        for (page, lock) in pages.iter().zip(locks) {
            simulation.run_to(lock.tick);
            let blocks = simulation.snapshot().boards.remove(0).blocks.into_iter().map(|(pos, _)| pos);
            let mut wanted = [[false; 10]; 23];
            blocks
                .chain(game.rules().cells(lock.placement))
                .filter(|pos| pos.y < 23)
                .for_each(|pos| wanted[pos.y as usize][pos.x as usize] = true);
            let is_open = |row: &[bool; 10]| row.contains(&true) && row.contains(&false);
            let drawn = page.next_page().field.map(|row| row.map(|cell| cell != CellColor::Empty));
            assert!(
                drawn.into_iter().filter(is_open).eq(wanted.into_iter().filter(is_open)),
                "{mode} at {}",
                lock.tick
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_code_is_refused_or_reads_as_a_field_that_can_be_written_again(at in 5..CODE.len(), cut in 0..4_usize, text in "[A-Za-z0-9+/%é]{0,3}") {
        let mangled = format!("{}{text}{}", &CODE[..at], &CODE[(at + cut).min(CODE.len())..]);
        if let Ok(diagram) = codes::read(&mangled) {
            let again = codes::read(&codes::write(&diagram)).unwrap();
            prop_assert_eq!((again.blocks, again.queue), (diagram.blocks, diagram.queue));
        }
    }
}
