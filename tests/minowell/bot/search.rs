//! What the search makes of hold, previews, the bag and waiting garbage.

use minowell::{
    bot::{Budget, Choice, LOST, Network, Training, Weights, search, value_of},
    files::assets,
    position::{Holding, Kind, Kinds, Position},
    rules::Spin,
};

use super::{kinds, stack};

const SLOT: [&str; 3] = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];

fn position(rows: &[&str], queue: &str) -> Position {
    Position { bag: Kinds::ALL, ..Position::new(stack(rows), kinds(queue)) }
}

fn best(position: &Position) -> Choice {
    search(position, Network::versus(), Budget::nodes(4000))[0]
}

#[test]
fn it_spins_a_held_t_into_a_slot() {
    let choice = best(&Position { hold: Some(Kind::T), ..position(&SLOT, "OSZ") });
    assert!(choice.line.iter().any(|spot| (spot.kind, spot.spin) == (Kind::T, Spin::Full)), "{choice:?}");
}

#[test]
fn it_holds_only_when_it_may() {
    for (holding, offered) in [(Holding::Allowed, "OT"), (Holding::Used, "O"), (Holding::Never, "O")] {
        let position = Position { holding, ..position(&SLOT, "OTZ") };
        let choices = search(&position, Weights::plain(), Budget::nodes(500));
        let played: Kinds = choices.iter().map(|choice| choice.spot.kind).collect();
        assert_eq!(played, kinds(offered).into_iter().collect());
        assert_eq!(choices.len(), position.legal_spots().len());
    }
}

#[test]
fn it_finds_a_perfect_clear_that_needs_the_last_piece_of_the_bag() {
    let mut position = Position { hold: Some(Kind::S), ..position(&["XXXX......", "XXXX......"], "JJ") };
    position.bag = kinds("O").into_iter().collect();
    let line = best(&position).line;
    position.preview(Kind::O);
    let clears: Vec<_> = line.iter().map(|&spot| position.play(spot).unwrap().clear).collect();
    assert!(clears.last().unwrap().perfect, "{line:?}");
}

#[test]
fn it_clears_at_once_when_waiting_garbage_would_top_it_out() {
    let mut position = Position { hold: Some(Kind::I), ..position(&["XXXXXXXXX."; 14], "SZOJ") };
    position.waiting = 8;
    let choice = best(&position);
    assert_eq!(position.clone().play(choice.spot).unwrap().clear.lines, 4);
    let careless = position.legal_spots().into_iter().find(|spot| spot.kind == Kind::S).unwrap();
    assert!(value_of(&position, Network::versus(), careless, Budget::nodes(200)).value < LOST / 2.0);
}

#[test]
fn a_budget_of_nodes_gives_the_same_choices_every_time() {
    let position = position(&SLOT, "LJSZOI");
    let [first, second] = [(); 2].map(|()| search(&position, Network::versus(), Budget::nodes(2000)));
    assert_eq!(first, second);
    assert_eq!(first[0].line.len(), 5);
}

#[test]
fn a_cancelled_search_still_offers_every_move() {
    let position = position(&SLOT, "LJSZOI");
    let choices = search(&position, Network::versus(), Budget { is_cancelled: &|| true, ..Budget::nodes(u32::MAX) });
    assert_eq!(choices.len(), position.legal_spots().len());
    assert!(choices.iter().all(|choice| choice.line.len() == 1));
}

#[test]
fn the_length_of_a_networks_file_tells_its_training_and_a_cut_one_is_refused() {
    for (path, training) in [("bot/versus.bin", Training::Versus), ("bot/league.bin", Training::League)] {
        let bytes = assets::bytes(path).unwrap();
        assert_eq!(Network::from_bytes(bytes).unwrap().training(), training);
        assert!(Network::from_bytes(&bytes[64..]).is_none());
    }
}

#[test]
fn a_selective_search_offers_every_move_and_finds_as_good_a_line() {
    let position = position(&SLOT, "LJSZOIT");
    let [whole, selective] = [false, true]
        .map(|is_selective| search(&position, Network::versus(), Budget { is_selective, ..Budget::nodes(30_000) }));
    assert_eq!((selective.len(), selective[0].line.len()), (whole.len(), whole[0].line.len()));
    assert!(selective[0].value > whole[0].value - 0.5, "{:?} against {:?}", selective[0], whole[0]);
}
