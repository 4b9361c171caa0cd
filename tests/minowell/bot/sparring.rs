//! Sparring partners, and `minowell bot play`.

use minowell::{
    bot::{Level, LevelNumber, Likeness, OpenerShape, between_levels, play_record},
    files::modes::{self, Catalogue},
    game::{Lock, Start},
    position::{Spot, Stack},
    record::{BoardRecord, Driver, Match, Rank, Record, Simulation, Sparring},
    rules::{BoardIndex, Ticks},
};
use serde_json::json;

use crate::helpers::{Home, assert_mentions, parse_record};

const MINUTE: Ticks = 60_000;

/// A round between two bots, such as `S` and `2.2/0.4`, up to a tick.
pub fn duel(mode: &str, players: [&str; 2], seed: u64, until: Ticks) -> (Record, Simulation) {
    between(mode, players.map(|player| player.parse().unwrap()), seed, until)
}

fn between(mode: &str, players: [Driver; 2], seed: u64, until: Ticks) -> (Record, Simulation) {
    let rules = Catalogue::built_in().find(mode).unwrap().rules.clone();
    let boards = players.map(|driver| BoardRecord::new(Start::new(rules.clone(), seed), driver));
    play_record(Record::new_round(mode, boards.into(), Match::default()), until)
}

fn spots(locks: &[Lock]) -> Vec<Spot> {
    locks.iter().map(|lock| Spot::of(lock.placement, lock.clear.spin).unwrap()).collect()
}

#[test]
fn a_partner_holds_both_its_dials_whatever_the_delays() {
    for (mode, player) in [("league", "B"), ("league", "X+"), ("league", "2.2/0.4"), ("console", "S")] {
        let (mut pieces, mut attack, mut ticks) = (0, 0, 0);
        for seed in 0..6 {
            let (record, game) = duel(mode, [player; 2], seed, 2 * MINUTE);
            pieces += game.locks.iter().flatten().count() as u32;
            attack += game.locks.iter().flatten().map(|lock| lock.attack).sum::<u32>();
            ticks += 2 * record.until;
        }
        let Sparring { pps, app, .. } = player.parse().unwrap();
        let speed = 100_000.0 * f64::from(pieces) / f64::from(ticks) / f64::from(pps.get());
        let skill = 100.0 * f64::from(attack) / f64::from(pieces) / f64::from(app.get());
        assert!([speed, skill].iter().all(|share| (0.9..1.1).contains(share)), "{player}: {speed} and {skill}");
    }
}

#[test]
fn a_partner_opens_from_the_book_and_takes_longer_over_some_pieces() {
    let (_, game) = duel("league", ["SS"; 2], 1, MINUTE / 2);
    for locks in &game.locks {
        let mut stack = Stack::default();
        for spot in spots(&locks[..6]) {
            assert!(OpenerShape::find(&stack, spot).is_some(), "{spot:?}");
            stack.place(spot);
        }
        let times = || locks.windows(2).map(|pair| pair[1].tick - pair[0].tick);
        assert!(times().max().unwrap() > 3 * times().min().unwrap());
    }
}

#[test]
fn a_partner_that_is_made_from_games_has_their_speed_attack_and_opener() {
    let (record, game) = duel("league", ["1.5/0.7", "1.5/0.7"], 2, MINUTE);
    let mut likeness = Likeness::default();
    for _ in 0..2 {
        likeness.add(&record, BoardIndex::FIRST);
    }
    let partner = likeness.partner().unwrap();
    let locks = &game.locks[0];
    let pieces = locks.len() as f64;
    let attack: u32 = locks.iter().map(|lock| lock.attack).sum();
    assert_eq!(partner.pps.get(), (100_000.0 * pieces / f64::from(locks.last().unwrap().tick)).round() as u32);
    assert_eq!(partner.app.get(), (100.0 * f64::from(attack) / pieces).round() as u32);

    // At the other board it has other luck, so only its openers can make it begin as the first did.
    let (again, game) = between("league", ["1".parse().unwrap(), Driver::Sparring(partner)], 2, MINUTE / 6);
    let (theirs, its) = (spots(&locks[..7]), spots(&game.locks[1][..5]));
    assert!(its.iter().all(|spot| theirs.iter().any(|own| own.has_same_cells(*spot))), "{its:?}");
    assert_eq!(parse_record(again.to_json()), Ok(again));
    assert_eq!(Likeness::default().partner(), None);
}

#[test]
fn a_player_is_a_level_a_rank_or_two_dials() {
    assert_eq!(" s+".parse(), Ok(Driver::Sparring(Sparring::of(Rank::SPlus))));
    assert_eq!("1.640 / .48".parse::<Sparring>().unwrap().rank(), Some(Rank::S));
    assert_eq!("2.2/0.4".parse::<Sparring>().unwrap().rank(), None);
    assert_eq!("10".parse(), Ok(Driver::Bot(LevelNumber::clamped(10))));
    for (player, cause) in [("11", "1 to 10"), ("Z", "X+"), ("2.2", "PPS/APP"), ("9/0.4", "0.3 to 5"), ("2/nan", "APP")]
    {
        assert_mentions(&player.parse::<Driver>().unwrap_err(), &[cause]);
    }
}

#[test]
fn an_opener_that_cannot_be_played_is_refused() {
    let with = |opener: &str| {
        let players = json!([{"sparring": {"pps": 100, "app": 50, "openers": [opener]}}]);
        parse_record(json!({"mode": "zen", "match": {"players": players}}).to_string())
    };
    assert!(with("place=O/0/0/0/none").is_ok());
    for opener in ["", "place=O/0/0/0/none place=O/0/0/0/none", "place=O/0/9/0/none", "place=O/0/0/30/none", "rise=1"] {
        assert_mentions(&with(opener).unwrap_err(), &["players"]);
    }
}

#[test]
fn bot_play_prints_the_same_record_for_a_seed_and_it_plays_as_it_was_played() {
    let home = Home::new();
    let text = home.run("bot play league --seed 7 --players S+,4 --seconds 20");
    let (record, game) = duel("league", ["S+", "4"], 7, 20_000);
    assert_eq!(text.trim(), record.to_json());
    assert!(text.starts_with(r#"{"format":3,"#));
    assert_eq!(Simulation::played(&parse_record(text).unwrap()).locks, game.locks);

    let solo = parse_record(home.run("bot play marathon --level 4 --players 5 --seconds 5")).unwrap();
    assert_eq!((solo.boards.len(), solo.first().start.level, solo.until), (1, 4, 5000));
}

#[test]
fn bot_play_names_what_is_wrong() {
    let home = Home::new();
    for (line, cause) in [
        ("retro", "cannot play"),
        ("league --players S,Q", "`Q`"),
        ("league --players 1,1,1,1,1,1,1,1,1", "limit is 8"),
        ("league --players 1,2 --teams 1", "--teams"),
        ("league --players 1,2 --teams 1,1", "one team"),
        ("sprint --players 1,2 --handicaps 1,0", "race"),
        ("marathon --level 99", "--level"),
    ] {
        assert_mentions(&home.refusal(&format!("bot play {line}")), &[cause]);
    }
}

/// The ladder's ratings mean what they meant when they were stored only while its bots play as they did.
#[test]
fn under_versus_levels_one_to_nine_play_as_they_were_released() {
    let released = [(2, 50, 7, 3), (4, 67, 29, 18), (5, 194, 77, 61), (7, 69, 71, 43), (9, 161, 188, 130)];
    for (level, pieces, attack, other_attack) in released {
        let levels = [level, level - 1].map(|number| Level::numbered(LevelNumber::clamped(number)));
        let [higher, lower] = between_levels(levels, &modes::versus().rules, 3).1.sides;
        assert_eq!((higher.pieces, higher.attack, lower.attack), (pieces, attack, other_attack), "level {level}");
    }
    let paces = (1..=9).map(|number| Level::numbered(LevelNumber::clamped(number)).ticks_a_piece());
    assert_eq!(Vec::from_iter(paces), [2500, 1764, 1333, 1034, 833, 705, 600, 500, 400]);
}
