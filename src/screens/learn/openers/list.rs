//! A first bag, and every opener with whether that bag allows it.

use bevy::prelude::*;

use super::{OpenerAction, OpenerDeal};
use crate::{
    app::states::Screen,
    coach::{self, Bag, BookOpener, Hand, Mastery, shuffled_bag},
    controls::Nav,
    position::{COLUMNS, Kind},
    record::position::draw_board,
    screens::learn::{
        cards::{Card, CardPage},
        exercise::fresh_chance,
        verdict,
    },
    store::{PlayerTraining, TrainingFigure},
    ui::{Element, Page, ScreenData, Shortcut, Ui, label, panel, spacer},
};

/// The model of the list of openers: the bag that they are offered for.
#[derive(Resource)]
pub struct OpenerList {
    bag: Bag,
}

impl ScreenData for OpenerList {
    const SCREEN: Screen = Screen::Openers;
}

impl Default for OpenerList {
    fn default() -> Self {
        Self { bag: shuffled_bag(&mut fresh_chance()) }
    }
}

/// The field on an opener's card: its first bag, in which a T that spins is a ghost.
fn picture(opener: &BookOpener, hand: Hand) -> String {
    let mut blocks = Vec::new();
    let mut has_spin = false;
    for tile in opener.first_bag(hand).tiles() {
        blocks.extend(tile.cells().into_iter().map(|pos| (pos, tile.kind.letter())));
        has_spin |= tile.spin_lines > 0;
    }
    draw_board(&blocks, COLUMNS as i32).join(" ").replace('T', if has_spin { "t" } else { "T" })
}

fn bag_panel(ui: &Ui, bag: Bag) -> Element {
    let cell = if ui.is_narrow() { 8.0 } else { 12.0 };
    let pieces = verdict::small_pieces(ui, &coach::practice_rules().pieces.set, bag.map(Kind::letter).into(), cell);
    panel(0.0).across(14.0).padding(18.0, 10.0).children([label(ui.text("opener-bag")), pieces])
}

pub(super) fn page(ui: Ui, list: Res<OpenerList>, training: Res<PlayerTraining>) -> Page {
    let ui = &ui;
    let card = |opener: &'static BookOpener| {
        let hand = opener.hands_for(&list.bag).first().copied();
        let fit = match hand {
            Some(Hand::AsDrawn) => "opener-fits",
            Some(Hand::Mirrored) => "opener-fits-mirrored",
            None => "opener-other-bag",
        };
        let mastery = training.figure(&TrainingFigure::mastery(opener));
        Card {
            key: opener.id.as_str().into(),
            name: ui.locale.word("opener", &opener.id),
            status: format!("{} · {mastery}/{}", ui.text(fit), Mastery::FULL.0),
            is_lit: hand.is_some(),
            about: ui.locale.word("opener-about", &opener.id),
            field: picture(opener, hand.unwrap_or(Hand::AsDrawn)),
            press: OpenerAction::Start(opener, hand.map(|hand| OpenerDeal { bag: list.bag, hand })).into(),
        }
    };
    let cards: Vec<Card> = coach::opener_book().iter().map(card).collect();
    let first_fit = cards.iter().find(|card| card.is_lit).unwrap_or(&cards[0]).key.clone();

    let button = Some(ui.button("opener-deal", ui.text("opener-deal"), OpenerAction::NewBag));
    CardPage { heading: ui.text("openers"), beside: vec![spacer(), bag_panel(ui, list.bag)], columns: 4, cards, button }
        .build(ui)
        .and([Shortcut::new(Nav::Extra, ui.text("opener-deal"), OpenerAction::NewBag)])
        .focus(first_fit)
}
