//! The bot under rules in which every piece spins and a chain charges a surge.

use minowell::{
    bot::{Budget, Duel, Ending, Level, LevelNumber, Network, ProtocolBot, Training, between_levels, search},
    files::modes::{self, Catalogue},
    position::{Kind, Kinds, LockRules, Position, Spot},
    rules::{AttackScheme, Attacks, Facing, Spin, Within},
};
use serde_json::{Value, json};

use super::{
    kinds,
    protocol::{bot, lines, start},
    stack,
};

/// An S can spin in here for two lines.
const S_SLOT: [&str; 3] = ["XXX......X", "XXXX..XXXX", "XXX..XXXXX"];
/// An I that stands in the last column clears one line, and is not stuck.
const SINGLE: [&str; 2] = ["XXXX......", "XXXXXXXXX."];
const UPRIGHT_I: Spot = Spot { kind: Kind::I, facing: Facing::East, x: 9, y: 0, spin: Spin::None };

fn league_rules() -> LockRules {
    LockRules::at(&modes::league().rules, 0)
}

/// A position under league rules, after this many difficult clears in a row.
fn position(rows: &[&str], queue: &str, chain: u32) -> Position {
    let mut position = Position { bag: Kinds::ALL, rules: league_rules(), ..Position::new(stack(rows), kinds(queue)) };
    position.chain.difficult = chain;
    position
}

fn best_line(position: &Position, budget: Budget) -> Vec<Spot> {
    search(position, Network::for_rules(&position.rules), budget)[0].line.to_vec()
}

#[test]
fn the_leagues_network_is_for_any_rules_with_both_all_spins_and_surges() {
    let training = |rules: &LockRules| Network::for_rules(rules).training();
    let catalogue = Catalogue::built_in();
    for id in ["versus", "console", "all-spin", "marathon"] {
        assert_eq!(training(&LockRules::at(&catalogue.find(id).unwrap().rules, 0)), Training::Versus, "{id}");
    }
    assert_eq!(training(&league_rules()), Training::League);

    let mut t_spins_only = league_rules();
    t_spins_only.attack.all_spins = false;
    assert_eq!(training(&t_spins_only), Training::Versus);

    for (surge_after, expected) in [(None, Training::Versus), (Some(Within::clamped(6)), Training::League)] {
        let mut rules = league_rules();
        let AttackScheme::Formula(formula) = &mut rules.attack.scheme else { panic!("the league has a formula") };
        formula.surge_after = surge_after;
        assert_eq!(training(&rules), expected);
    }
}

#[test]
fn it_lengthens_a_chain_with_the_spin_of_an_s() {
    let mut position = position(&S_SLOT, "SOLJZI", 5);
    let line = best_line(&position, Budget::nodes(4000));
    let is_chained_s = |&spot: &Spot| position.play(spot).unwrap().charged > 0 && spot.kind == Kind::S;
    assert!(line.iter().any(is_chained_s), "{line:?}");
}

#[test]
fn it_spends_a_surge_on_garbage_that_would_top_it_out() {
    let cheese = ["XXXX.XXXXX", "X.XXXXXXXX"].repeat(7);
    let mut position = position(&[&SINGLE[..], &cheese].concat(), "IOZSLJ", 12);
    position.waiting = 8;
    let first = best_line(&position, Budget::nodes(4000))[0];
    let outcome = position.play(first).unwrap();
    assert_eq!((outcome.surge, outcome.cancelled), (11, 8));
}

#[test]
fn every_spin_of_a_line_is_one_that_the_rules_allow() {
    let mut duel = Duel::new(&modes::league().rules, 3);
    let mut stuck_pieces = 0;
    while duel.ending().is_none() && duel.sides[0].pieces < 60 {
        let lines = duel.sides.each_ref().map(|side| best_line(&side.position, Budget::nodes(1000)));
        let mut position = duel.sides[0].position.clone();
        for &spot in &lines[0] {
            if position.unseen > 0 || position.queue.len() < 2 {
                break;
            }
            assert!(position.legal_spots().contains(&spot), "{spot:?} in {position:?}");
            stuck_pieces += u32::from(spot.kind != Kind::T && spot.spin == Spin::Mini);
            position.play(spot).unwrap();
        }
        let [Some(&first), Some(&second)] = lines.each_ref().map(|line| line.first()) else { break };
        duel.play([first, second]);
    }
    assert!(stuck_pieces > 0);
}

#[test]
fn a_surge_lands_in_a_duel_as_three_attacks_with_their_own_holes() {
    let most_holes = |seed| {
        let mut duel = Duel::new(&modes::league().rules, seed);
        for side in &mut duel.sides {
            side.position.stack = stack(&SINGLE);
            side.position.queue[0] = Kind::I;
        }
        duel.sides[0].position.chain.difficult = 7;
        duel.play([UPRIGHT_I; 2]);
        let target = &mut duel.sides[1];
        assert_eq!(target.position.waiting, 6);
        let highest = target.position.legal_spots().into_iter().max_by_key(|spot| spot.y).unwrap();
        target.play(highest).unwrap();
        let mut garbage = target.position.stack.rows()[..6].to_vec();
        assert!(garbage.chunks(2).all(|attack| attack[0] == attack[1]));
        garbage.dedup();
        garbage.len()
    };
    assert_eq!((0..5).map(most_holes).max(), Some(3));
}

#[test]
fn a_duel_has_the_opener_phase() {
    let mut side = Duel::new(&modes::league().rules, 1).sides[0].clone();
    side.position.stack = stack(&["X.........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."]);
    side.position.queue[0] = Kind::I;
    side.receive(Attacks::single(9));
    assert_eq!(side.play(UPRIGHT_I), Some(Attacks::NONE));
    assert_eq!((side.position.waiting, side.attack), (1, 4));
}

#[test]
fn a_higher_level_wins_under_league_rules_too() {
    let levels = [8, 5].map(|number| Level::numbered(LevelNumber::clamped(number)));
    let is_won = |&seed: &u64| between_levels(levels, &modes::league().rules, seed).0 == Ending::Winner(0);
    assert!((0..5).filter(is_won).count() >= 4);
}

#[test]
fn the_protocol_bot_counts_the_spins_of_the_mode_that_it_is_told() {
    let spins = |args: &[&str]| {
        let mut slot = start(&S_SLOT, &["S"]);
        slot["back_to_back_count"] = json!(6);
        let output = bot(args, &lines(&[slot, json!({"type": "suggest"})]));
        let replies: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();
        replies[1]["moves"].as_array().unwrap().iter().filter(|offer| offer["spin"] == "mini").count()
    };
    assert_eq!(spins(&["tbp"]), 0);
    assert!(spins(&["tbp", "--mode", "League"]) > 0);
}

#[test]
fn the_ladder_plays_the_mode_that_it_is_told() {
    let output = bot(&["ladder", "--mode", "league", "--level", "7", "--games", "1", "--json"], "");
    let score: Value = serde_json::from_slice(&output.stdout).unwrap();
    let levels = [7, 6].map(|number| Level::numbered(LevelNumber::clamped(number)));
    let (_, duel) = between_levels(levels, &modes::league().rules, 0);
    assert_eq!((&score["pieces"], &score["attack"]), (&json!(duel.sides[0].pieces), &json!(duel.sides[0].attack)));
}

#[test]
fn a_mode_that_the_bot_cannot_play_and_an_unfair_clock_are_refused() {
    let refusals: [(&[&str], &str); 4] = [
        (&["tbp", "--mode", "nes"], "only the modern field"),
        (&["ladder", "--mode", "wide"], "only the modern field"),
        (&["match", "--against", "unstarted", "--mode", "leage"], "unknown mode"),
        (&["match", "--against", "unstarted", "--think", "9", "--opponent-think", "8"], "less than --think"),
    ];
    for (args, cause) in refusals {
        let output = bot(args, "");
        assert_eq!(output.status.code(), Some(2), "{args:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{args:?}");
    }
}

#[test]
fn a_protocol_bot_that_is_not_told_of_the_clutch_does_not_forfeit_by_it() {
    let mut buried = position(&["...XXXX..."; 21], "TO", 0);
    (buried.chain.clears, buried.is_clutch) = (1, true);
    for mode in ["versus", "league"] {
        let command = shlex::try_join([env!("CARGO_BIN_EXE_minowell"), "bot", "tbp", "--mode", mode]).unwrap();
        let mut remote = ProtocolBot::start(&command, &|| false).unwrap();
        remote.show(&buried).unwrap();
        assert!(buried.legal_spots().contains(&remote.choice(&|| false).unwrap()), "{mode}");
    }
}
