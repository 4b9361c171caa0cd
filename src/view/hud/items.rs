//! The item slots, and the time that the slow item has left.

use bevy::prelude::*;

use super::{Hud, SIDE_WIDTH};
use crate::{
    app::frame::FrameSystems,
    controls::{Intent, Intents},
    game::{Clock, Inventory},
    rules::{Action, Input, Item, Slots},
    store::settings::Command,
    text::locale::Locale,
    theme::{Icon, colours},
    ui::{
        Control, Element, PageSystems, TextStyle, column, edit, live_text, panel, refresh_page, row, set_text, spacer,
        text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh_page.run_if(have_items_changed).in_set(PageSystems::Watch))
        .add_systems(Update, write_slow_time.in_set(FrameSystems::Show));
}

#[derive(Component, Clone, Copy, PartialEq)]
struct SlowTime(Entity);

impl Hud<'_> {
    /// None while the piece falls at full speed.
    pub(super) fn slow(&self) -> Option<Element> {
        let style = TextStyle::STRONG.coloured(self.ui.look.colour(Item::Slow.tint()));
        (self.board.inventory?.slow_left(self.board.clock) > 0)
            .then(|| self.plate(live_text(style).with(SlowTime(self.board.entity))))
    }

    pub(super) fn items(&self) -> Element {
        let (ui, index) = (self.ui, *self.board.index);
        let slots = self.board.inventory.map(|inventory| inventory.slots).unwrap_or_default();
        column(6.0).children(Action::ITEMS.into_iter().zip(slots).map(|(action, item)| {
            let icon = ui.picture(Vec2::splat(40.0), |painter| match item {
                Some(item) => painter.icon(painter.area(), Icon::Item(item), ui.look.colour(item.tint())),
                None => painter.ring(
                    painter.area().center(),
                    painter.size().x / 3.0,
                    painter.size().x / 20.0,
                    colours::EDGE,
                ),
            });
            let words = |group, style| text(ui.locale.word(group, item.map_or("none", Item::word)), style);
            let cap = ui.caps(Command::Act(action)).into_iter().take(1);
            let heading = row(6.0).children([words("item", TextStyle::STRONG), spacer()]).children(cap);
            let about = column(0.0).share().children([heading, words("item-about", TextStyle::SMALL).wrapping()]);
            let tap = edit(move |intents: &mut Intents| {
                intents.extend([Input::Press(action), Input::Release(action)].map(|input| Intent::Play(index, input)));
            });
            let slot = panel(0.0).across(10.0).size(SIDE_WIDTH - 14.0, 78.0).padding(10.0, 4.0);
            slot.control(Control::clickable(tap)).children([icon, about])
        }))
    }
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
