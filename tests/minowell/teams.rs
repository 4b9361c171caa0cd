//! Teams and the help dial, in the simulation and in records.

use minowell::{
    bot,
    game::{Phase, Tally},
    record::{Record, Simulation},
    rules::{BoardIndex, Help},
};
use serde_json::{Value, json};

use crate::{helpers::parse_record, versus::attacker};

fn read(round: &Value) -> Result<Record, String> {
    parse_record(round.to_string())
}

fn play(round: Value) -> Value {
    serde_json::to_value(Simulation::played(&read(&round).unwrap()).report()).unwrap()
}

fn each(round: &Value, field: &str) -> Value {
    round["boards"].as_array().unwrap().iter().map(|board| board[field].clone()).collect()
}

fn with(mut board: Value, field: &str, value: impl Into<Value>) -> Value {
    board[field] = value.into();
    board
}

/// A board that clears this many singles, with a piece that clears nothing after each, so that they are no combo.
fn singles(count: usize) -> Value {
    let mut rows = vec!["X........."];
    rows.extend(vec!["XXX....XXX"; count]);
    let aside = "0:left 0:left 0:left 0:left 0:hard ";
    json!({"board": rows, "queue": "IO".repeat(count), "inputs": format!("0:hard {aside}").repeat(count)})
}

#[test]
fn attacks_pass_over_team_mates_even_with_the_target_key() {
    let (mate, rival) = (json!({"team": 1}), json!({"team": 2}));
    for (presses, incoming) in [(0, [0, 0, 4, 0]), (1, [0, 0, 0, 4]), (2, [0, 0, 4, 0])] {
        let mut first = with(attacker(100), "team", 1);
        first["inputs"] = ("0:target ".repeat(presses) + first["inputs"].as_str().unwrap()).into();
        let round = play(json!({"until": 200, "boards": [first, mate, rival, rival]}));
        assert_eq!(each(&round, "incoming"), json!(incoming), "{presses}");
    }
}

#[test]
fn the_last_team_with_a_board_standing_wins_with_all_its_boards() {
    // Each board is its team, or 0 for none, and the tick at which it gives up, or 0 for never.
    for (boards, winner, winners, places) in [
        (vec![(1, 10), (2, 20), (1, 0), (2, 30)], None, vec![0, 2], json!([1, 2, 1, 2])),
        (vec![(1, 0), (1, 0), (0, 10)], None, vec![0, 1], json!([1, 1, 2])),
        (vec![(1, 10), (1, 20), (0, 0)], None, vec![2], json!([2, 2, 1])),
        (vec![(1, 10), (1, 30), (2, 20), (3, 0)], None, vec![3], json!([2, 2, 3, 1])),
        (vec![(1, 10), (1, 20), (2, 20)], None, vec![], json!([2, 2, 2])),
        (vec![(1, 20), (1, 0), (2, 20)], None, vec![0, 1], json!([1, 1, 2])),
        (vec![(1, 10), (1, 0), (2, 0)], None, vec![], json!([null, null, null])),
        (vec![(0, 10), (0, 0)], Some(1), vec![1], json!([2, 1])),
        (vec![(0, 10), (0, 10)], None, vec![], json!([2, 2])),
    ] {
        let board = |&(team, out): &(u32, u32)| {
            let inputs = if out > 0 { format!("{out}:forfeit") } else { String::new() };
            json!({"team": (team > 0).then_some(team), "inputs": inputs})
        };
        let round = play(json!({"until": 100, "boards": Vec::from_iter(boards.iter().map(board))}));
        let got = json!([round["winner"], round["winners"], round["places"]]);
        assert_eq!(got, json!([winner, winners, places]), "{boards:?}");
    }
}

#[test]
fn a_team_that_has_won_stops_together() {
    let round = play(json!({"until": 900, "boards": [{"team": 3}, {"team": 3}, {"inputs": "50:forfeit"}]}));
    assert_eq!((each(&round, "end"), &round["time"]), (json!(["goal", "goal", "forfeit"]), &json!(51)));
}

#[test]
fn a_race_goes_to_the_team_of_its_best_board() {
    let race = |mode: &str, boards: Value| {
        let mut record = read(&json!({"mode": mode, "until": 900, "boards": boards})).unwrap();
        let mut rules = minowell::rules::Rules::clone(record.rules());
        rules.attack.race = true;
        rules.goal.lines = minowell::rules::Within::clamped(if mode == "sprint" { 4 } else { 0 });
        for board in &mut record.boards {
            std::sync::Arc::make_mut(&mut board.start).rules = rules.clone().into();
        }
        serde_json::to_value(Simulation::played(&record).report()).unwrap()
    };
    let round = race("sprint", json!([{"team": 1}, {"team": 2}, with(attacker(0), "team", 1)]));
    assert_eq!((each(&round, "end"), &round["winners"]), (json!(["outrun", "outrun", "goal"]), &json!([0, 2])));

    // The last board has only to pass its rival, and not the team-mate who scored more.
    let mut best = with(attacker(0), "team", 1);
    best["inputs"] = format!("{} 100:forfeit", best["inputs"].as_str().unwrap()).into();
    let round =
        race("marathon", json!([best, {"team": 2, "inputs": "200:forfeit"}, {"team": 1, "inputs": "300:hard"}]));
    assert_eq!((&round["winners"], &round["time"]), (&json!([0, 2]), &json!(301)));
}

#[test]
fn each_board_of_a_team_counts_its_wins() {
    let boards = json!([{"team": 2}, {"team": 1}, {"team": 2}, {}]);
    let mut record = read(&json!({"match": {"first_to": 2}, "boards": boards})).unwrap();
    assert_eq!(json!(record.sides()), json!([[0, 2], [1], [3]]));
    for (winner, match_winner) in [(2, None), (3, None), (0, Some(BoardIndex(0)))] {
        record.count_win(&record.side_of(BoardIndex(winner)));
        assert_eq!(record.match_winner(), match_winner);
    }
    assert_eq!(Vec::from_iter(record.boards.iter().map(|board| board.wins)), [2, 0, 2, 1]);
}

#[test]
fn only_a_record_with_a_team_or_help_is_of_format_3_and_it_reads_back_the_same() {
    for (board, format) in [(json!({"handicap": 50, "help": 0}), 2), (json!({"team": 4}), 3), (json!({"help": 2}), 3)] {
        let record = read(&json!({"boards": [board, {}]})).unwrap();
        let written: Value = serde_json::from_str(&record.to_json()).unwrap();
        assert_eq!((&written["format"], read(&written).unwrap()), (&json!(format), record));
        assert!(!written["boards"][0]["help"].is_number(), "a step would change with the dial");
    }
}

#[test]
fn a_bad_team_or_help_is_refused_with_its_cause() {
    for (round, cause) in [
        (json!({"boards": [{"team": 5}, {}]}), "1 to 4"),
        (json!({"boards": [{"team": 0}, {}]}), "1 to 4"),
        (json!({"boards": [{"team": 2}, {"team": 2}]}), "same `team`"),
        (json!({"team": 1, "boards": [{}, {}]}), "inside one of"),
        (json!({"help": 1, "boards": [{}, {}]}), "inside one of"),
        (json!({"boards": [{"help": 6}, {}]}), "a step from 0 to 5"),
        (json!({"boards": [{"help": {"speed": 0, "extra": 0, "garbage": 0}}, {}]}), "`speed` (10 to 100)"),
    ] {
        let message = read(&round).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    for (typed, cause) in [("6", "0 to 5"), ("5/0/0", "10 to 100"), ("1/2", "neither"), ("", "neither")] {
        assert!(typed.parse::<Help>().unwrap_err().contains(cause), "{typed}");
    }
    assert_eq!(" 3 ".parse(), Ok(Help::ALL[3]));
}

#[test]
fn help_makes_singles_send_where_the_old_handicap_could_not() {
    let sent = |board: Value| play(json!({"until": 200, "boards": [board, {}]}))["boards"][1]["incoming"].clone();
    assert_eq!(sent(with(singles(3), "handicap", 300)), 0);
    let help = json!({"speed": 100, "extra": 150, "garbage": 100});
    assert_eq!([1, 2, 3].map(|count| sent(with(singles(count), "help", help.clone()))), [1, 3, 4]);
}

#[test]
fn help_thins_the_garbage_and_carries_parts_of_a_row_over() {
    let help = json!({"speed": 100, "extra": 0, "garbage": 30});
    for (attacks, arrived) in [(1, 0), (2, 1), (5, 3), (10, 6)] {
        let board = json!({"help": help, "inputs": "5:garbage=2 ".repeat(attacks)});
        assert_eq!(play(json!({"until": 50, "boards": [board, {}]}))["boards"][0]["incoming"], arrived);
    }
    let round = play(json!({"until": 50, "boards": [attacker(0), {"help": help}]}));
    assert_eq!(round["boards"][1]["incoming"], 1);
}

#[test]
fn help_slows_the_fall_and_the_rise_of_the_level_but_not_soft_drop() {
    let help = json!({"speed": 50, "extra": 0, "garbage": 100});
    let heights = |inputs: &str, until: u32| {
        let boards = json!([{"help": help, "inputs": inputs}, {"inputs": inputs}]);
        let game = Simulation::played(&read(&json!({"until": until, "boards": boards})).unwrap());
        [0, 1].map(|board| game.world.get::<Phase>(game.boards[board]).unwrap().piece().unwrap().origin.y)
    };
    let [top, _] = heights("", 1);
    assert_eq!(heights("", 6001), [top - 3, top - 6]);
    let [helped, plain] = heights("0:+soft", 200);
    assert!(helped == plain && plain < top);

    let mut game = Simulation::new(&read(&json!({"boards": [{"help": help}]})).unwrap());
    for (time, level) in [(119_999, 1), (120_000, 2), (149_999, 2), (150_000, 3)] {
        game.run_to(time);
        assert_eq!(game.get::<Tally>().level, level, "at {time}");
    }
}

#[test]
fn each_step_of_the_dial_helps_more_in_all_three_ways() {
    for (step, pair) in Help::ALL.windows(2).enumerate() {
        let (less, more) = (pair[0], pair[1]);
        assert!(more.speed < less.speed && more.extra > less.extra && more.garbage < less.garbage);
        assert_eq!((less.step(), more.step()), (step, step + 1));
    }
}

/// `docs/versus.md` has the same over 100 games.
#[test]
fn with_the_most_help_level_2_both_wins_and_loses_against_level_6() {
    let wins = |help: usize, games: u64| {
        let has_won = |&seed: &u64| {
            let boards = json!([{"help": help, "hole_stream": 1}, {"hole_stream": 2}]);
            let players = json!({"players": [{"bot": 2}, {"bot": 6}]});
            let record = read(&json!({"seed": seed, "match": players, "boards": boards})).unwrap();
            let (_, game) = bot::play_record(record, 1_800_000);
            minowell::game::winner(&game.world, game.round) == Some(BoardIndex::FIRST)
        };
        (1..=games).filter(has_won).count()
    };
    assert_eq!(wins(0, 4), 0);
    let helped = wins(Help::ALL.len() - 1, 12);
    assert!((3..=9).contains(&helped), "{helped}");
}
