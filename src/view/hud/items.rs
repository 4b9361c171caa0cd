//! The item slots, and the time that the slow item has left.

use bevy::prelude::*;

use super::{Hud, SIDE_WIDTH};
use crate::{
    app::frame::FrameSystems,
    controls::{Intent, Intents},
    game::{Clock, Inventory},
    rules::{Action, BoardIndex, Input, Item, Slots},
    store::settings::Command,
    text::locale::Locale,
    theme::{Icon, colours},
    ui::{AppScreenExt, Control, Element, TextStyle, column, live_text, panel, row, set_text, spacer, text},
};

pub(super) fn plugin(app: &mut App) {
    app.refresh_page_if(have_items_changed)
        .add_observer(use_item)
        .add_systems(Update, write_slow_time.in_set(FrameSystems::Show));
}

#[derive(Component, Clone, Copy, PartialEq)]
struct SlowTime(Entity);

/// Presses an item's key for a board, as a click on its slot does.
#[derive(Event, Clone, Copy)]
struct UseItem(BoardIndex, Action);

impl Hud<'_> {
    /// The time that the slow item has left. None while the piece falls at full speed.
    pub(super) fn slow(&self) -> Option<Element> {
        let style = TextStyle::STRONG.coloured(self.ui.look.colour(Item::Slow.tint()));
        (self.board.inventory?.slow_left(self.board.clock) > 0)
            .then(|| self.plate(live_text(style).with(SlowTime(self.board.entity))))
    }

    /// The item slots, each with its item's name and what it does.
    pub(super) fn items(&self) -> Element {
        let ui = self.ui;
        let slots = self.slots().map(|(action, item)| {
            let words = |group, style| text(ui.locale.word(group, item.map_or("none", Item::word)), style);
            let heading =
                row(6.0).children([words("item", TextStyle::STRONG), spacer()]).children(self.item_key(action));
            let about = column(0.0).share().children([heading, words("item-about", TextStyle::SMALL).wrapping()]);
            let slot = self.slot(action).across(10.0).size(SIDE_WIDTH - 14.0, 78.0).padding(10.0, 4.0);
            slot.children([self.item_icon(item, 40.0), about])
        });
        column(6.0).children(slots)
    }

    /// The item slots with only their icons and keys. There are none if the rules have no items.
    pub(super) fn small_items(&self, width: f32) -> Vec<Element> {
        if !self.rules().allows(Action::Item1) {
            return Vec::new();
        }
        let slots = self.slots().map(|(action, item)| {
            let slot = self.slot(action).width(width).padding(0.0, 4.0).centred();
            slot.child(self.item_icon(item, 34.0)).children(self.item_key(action))
        });
        slots.collect()
    }

    fn slots(&self) -> impl Iterator<Item = (Action, Option<Item>)> + use<> {
        let slots = self.board.inventory.map(|inventory| inventory.slots).unwrap_or_default();
        Action::ITEMS.into_iter().zip(slots)
    }

    fn slot(&self, action: Action) -> Element {
        panel(2.0).control(Control::clickable(UseItem(*self.board.index, action)))
    }

    fn item_key(&self, action: Action) -> Option<Element> {
        self.ui.caps(Command::Act(action)).into_iter().next()
    }

    /// An empty slot shows a ring.
    fn item_icon(&self, item: Option<Item>, size: f32) -> Element {
        self.ui.picture(Vec2::splat(size), |painter| match item {
            Some(item) => painter.icon(painter.area(), Icon::Item(item), self.ui.look.colour(item.tint())),
            None => {
                let side = painter.size().x;
                painter.ring(painter.area().center(), side / 3.0, side / 20.0, colours::EDGE);
            }
        })
    }
}

fn use_item(used: On<UseItem>, mut intents: ResMut<Intents>) {
    let UseItem(board, action) = *used;
    intents.extend([Input::Press(action), Input::Release(action)].map(|input| Intent::Play(board, input)));
}

fn have_items_changed(boards: Query<(&Inventory, &Clock)>, mut shown: Local<Vec<(Slots, bool)>>) -> bool {
    let items = boards.iter().map(|(inventory, clock)| (inventory.slots, inventory.slow_left(clock) > 0));
    std::mem::replace(&mut *shown, items.collect()) != *shown
}

fn write_slow_time(mut texts: Query<(&SlowTime, &mut Text)>, boards: Query<(&Inventory, &Clock)>, locale: Res<Locale>) {
    for (&SlowTime(board), text) in &mut texts {
        let Ok((inventory, clock)) = boards.get(board) else { continue };
        set_text(text, locale.with("hud-slow", [("seconds", inventory.slow_left(clock).div_ceil(1000).into())]));
    }
}
