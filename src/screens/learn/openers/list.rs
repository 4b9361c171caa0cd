//! A first bag, and every opener with whether that bag allows it.

use bevy::prelude::*;

use super::building;
use crate::{
    app::states::Screen,
    coach::{self, Bag, BookOpener, Hand, Mastery, shuffled_bag},
    controls::Nav,
    position::{COLUMNS, Kind},
    record::position::draw_board,
    screens::learn::{
        cards::{Card, CardPage},
        training::{PlayerTraining, fresh_chance},
        verdict,
    },
    store::TrainingFigure,
    ui::{AppScreenExt, Page, ScreenData, Shortcut, Ui, edit, label, panel, run_with, spacer},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<OpenerList, _>(page);
}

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

/// The T that spins is a ghost.
fn picture(opener: &BookOpener, hand: Hand) -> String {
    let (mut blocks, mut has_spin) = (Vec::new(), false);
    for tile in opener.first_bag(hand).tiles() {
        blocks.extend(tile.cells().into_iter().map(|pos| (pos, tile.kind.letter())));
        has_spin |= tile.spin_lines > 0;
    }
    draw_board(&blocks, COLUMNS as i32).join(" ").replace('T', if has_spin { "t" } else { "T" })
}

fn page(ui: Ui, list: Res<OpenerList>, training: Res<PlayerTraining>) -> Page {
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
            key: opener.id.clone(),
            name: ui.locale.word("opener", &opener.id),
            status: format!("{} · {mastery}/{}", ui.text(fit), Mastery::FULL.0),
            is_lit: hand.is_some(),
            about: ui.locale.word("opener-about", &opener.id),
            field: picture(opener, hand.unwrap_or(Hand::AsDrawn)),
            press: run_with(building::open, (opener, hand.map(|hand| (list.bag, hand)))),
        }
    };
    let cards: Vec<Card> = coach::opener_book().iter().map(card).collect();
    let first_fit = cards.iter().find(|card| card.is_lit).unwrap_or(&cards[0]).key.clone();
    let bag = verdict::small_pieces(ui, &coach::practice_rules().pieces.set, list.bag.map(Kind::letter).into(), 12.0);
    let bag = panel(0.0).across(14.0).padding(18.0, 12.0).children([label(ui.text("opener-bag")), bag]);
    let deal = edit(|list: &mut OpenerList| *list = default());
    let button = Some(ui.button("opener-deal", ui.text("opener-deal"), deal.clone()));
    CardPage { heading: ui.text("openers"), beside: vec![spacer(), bag], columns: 4, cards, button }
        .build(ui)
        .and([Shortcut::new(Nav::Extra, ui.text("opener-deal"), deal)])
        .focus(first_fit)
}
