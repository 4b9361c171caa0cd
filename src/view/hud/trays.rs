//! The panels that hold pieces and items.

use bevy::prelude::*;

use super::{Hud, SIDE_WIDTH, part};
use crate::{
    controls::{Intent, Intents},
    game::{Clock, Dealer, Dealt, GravityTimer, Hold, Inventory},
    rules::{Action, BoardIndex, Facing, Input, Item, Tint},
    store::settings::Command,
    text::locale::Locale,
    theme::{BlockStyle, Icon, colours},
    ui::{Control, Element, TextStyle, column, label, live_text, panel, row, spacer},
};

/// A cell of a preview, as a share of its panel's width.
const PREVIEW_CELL_SHARE: f32 = 0.172;

impl Hud<'_> {
    /// A panel with one slot for each piece that `read` gives. A piece that cannot be used now is grey.
    pub fn tray(
        &self,
        key: &str,
        slots: u32,
        slot_height: f32,
        read: impl Fn(&World) -> (Vec<Dealt>, bool) + Send + Sync + 'static,
    ) -> Element {
        let (rules, look, scale) = (self.board.rules.clone(), self.ui.look, self.ui.scale);
        let cell = self.panel_width * PREVIEW_CELL_SHARE * scale;
        let pieces = self.ui.canvas(
            Vec2::new(self.panel_width - 24.0, slot_height * slots as f32),
            read,
            move |painter, (pieces, is_spent)| {
                let slot = painter.size() / Vec2::new(1.0, slots as f32);
                for (dealt, index) in pieces.iter().zip(0_u8..) {
                    let corner = Vec2::Y * slot.y * f32::from(index);
                    let style = if *is_spent {
                        BlockStyle::Plain(Tint::Grey)
                    } else {
                        BlockStyle::of(dealt.letter, &rules.pieces.set)
                    };
                    let area = Rect::from_corners(corner, corner + slot).inflate(-4.0 * scale);
                    painter.piece(area, rules.pieces.set.get(dealt.letter), dealt.facing, cell, style, look);
                }
            },
        );
        panel(2.0).width(self.panel_width).padding(12.0, 11.0).children([label(self.ui.text(key)), pieces])
    }

    pub fn hold(&self) -> Element {
        let board = self.entity;
        self.tray("hud-hold", 1, self.panel_width / 2.0, move |world| {
            let hold: &Hold = part(world, board);
            (hold.piece.map(|letter| Dealt { letter, facing: Facing::North }).into_iter().collect(), hold.used)
        })
    }

    pub fn previews(&self, room: f32) -> Element {
        let (board, pieces) = (self.entity, &self.rules().pieces);
        let slot_height =
            (room / pieces.previews.get() as f32).min(if pieces.random_turn { 104.0 } else { self.panel_width / 2.0 });
        self.tray("hud-next", pieces.previews.get(), slot_height, move |world| {
            (part::<Dealer>(world, board).previews().collect(), false)
        })
    }

    pub(super) fn slow(&self) -> Element {
        let board = self.entity;
        live_text(
            TextStyle::STRONG.coloured(self.ui.look.palette.colour(Item::Slow.tint())),
            move |world| match part::<GravityTimer>(world, board)
                .slow_until
                .saturating_sub(part::<Clock>(world, board).0)
                .div_ceil(1000)
            {
                0 => String::new(),
                seconds => world.resource::<Locale>().with("hud-slow", [("seconds", seconds.into())]),
            },
        )
    }

    pub(super) fn items(&self) -> Element {
        let (board, palette) = (self.entity, self.ui.look.palette);
        column(6.0).children(Action::ITEMS.into_iter().enumerate().map(|(slot, action)| {
            let held = move |world: &World| part::<Inventory>(world, board).slots[slot];
            let icon = self.ui.canvas(Vec2::splat(40.0), held, move |painter, item| match *item {
                Some(item) => painter.icon(painter.area(), Icon::Item(item), palette.colour(item.tint())),
                None => painter.ring(
                    painter.area().center(),
                    painter.size().x / 3.0,
                    painter.size().x / 20.0,
                    colours::EDGE,
                ),
            });
            let words = |ink: TextStyle, group: &'static str| {
                live_text(ink, move |world| {
                    world.resource::<Locale>().word(group, held(world).map_or("none", Item::word))
                })
            };
            let heading = row(6.0)
                .children([words(TextStyle::STRONG, "item"), spacer()])
                .children(self.ui.caps(Command::Act(action)).into_iter().take(1));
            let about = column(0.0).share().children([heading, words(TextStyle::SMALL, "item-about").wrapping()]);
            let click = Control::clickable(move |world| {
                world.resource_mut::<Intents>().extend(
                    [Input::Press(action), Input::Release(action)].map(|input| Intent::Play(BoardIndex::FIRST, input)),
                );
            });
            panel(0.0).across(10.0).size(SIDE_WIDTH - 14.0, 78.0).padding(10.0, 4.0).with(click).children([icon, about])
        }))
    }
}
