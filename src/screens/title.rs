//! The first screen.

use bevy::prelude::*;

use super::{help::Help, lobby, modes::Modes, players::Players, saves, scores::Scores, settings};
use crate::{
    controls::Nav,
    files::modes,
    play::Sitting,
    rules::Tint,
    store::{Save, Store},
    theme::{FieldPicture, colours},
    ui::{Control, Element, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, row, shorten, spacer, text},
};

const MENU_WIDTH: f32 = 400.0;
const NAME: [(char, Tint); 8] = [
    ('M', Tint::Cyan),
    ('I', Tint::Yellow),
    ('N', Tint::Purple),
    ('O', Tint::Green),
    ('W', Tint::Red),
    ('E', Tint::Blue),
    ('L', Tint::Orange),
    ('L', Tint::Cyan),
];
#[rustfmt::skip]
const SCENE: [&str; 14] = [
    "....TTT...",
    ".....T....",
    "..........",
    "..........",
    "..........",
    "..........",
    "..........",
    "..........",
    "..........",
    "..........",
    "OOS.....ZI",
    "OOSS...ZZI",
    "LLLStttZLI",
    "LIIIItLLLI",
];

#[derive(Default)]
pub(super) struct Title {
    /// Newest first.
    saves: Vec<Save>,
    newest: Option<FieldPicture>,
}

impl Screen for Title {
    fn first_focus(&self, _: &World) -> String {
        if self.saves.is_empty() { "play" } else { "continue" }.into()
    }

    fn refresh(&mut self, world: &World) {
        let store = world.resource::<Store>();
        // At the start there is nothing to wait for but the check of the database, which is slow for a large one.
        if world.resource::<Sitting>().games > 0 {
            store.settle();
        }
        self.saves = store.read(|database| database.saves()).unwrap_or_default();
        self.newest = self.saves.first().and_then(|save| saves::picture(store, save.id));
    }

    fn page(&self, ui: &Ui) -> Page {
        let letters = NAME.map(|(letter, tint)| text(letter, TextStyle::HUGE.coloured(ui.look.palette.colour(tint))));
        let buttons = [
            ui.button("play", |world| Screens::open(world, Modes::default())),
            ui.button("versus", lobby::open),
            ui.button("learn", super::learn::open_hub),
            ui.button("scores", |world| Screens::open(world, Scores::default())),
            ui.button("settings", settings::open),
            ui.button("quit", |world| _ = world.write_message(AppExit::Success)),
        ];
        let menu = column(10.0)
            .width(MENU_WIDTH)
            .child(row(3.0).height(104.0).children(letters))
            .children(self.continuing(ui))
            .children(buttons);

        let picture = self.newest.clone().unwrap_or_else(|| FieldPicture::drawn(&modes::versus().rules, 20, &SCENE));
        let field = ui.field(Vec2::new(340.0, (ui.size.y - 140.0).min(560.0)), picture);
        let body = row(0.0)
            .width(ui.content().x)
            .align(AlignItems::End)
            .children([menu, row(0.0).share().centred().child(field)]);
        let body = column(0.0).centred().style(|node| node.padding.top = px(28)).children([body, player_chip(ui)]);

        let shortcuts = [
            Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
            Shortcut::new(Nav::Extra, ui.text("change-player"), change_player),
            Shortcut::new(Nav::Erase, ui.text("help"), |world| Screens::open(world, Help)),
        ];
        let needs_rest = ui.world.resource::<Sitting>().needs_rest(ui.settings);
        Page {
            footnote: Some(ui.text(if needs_rest { "rest-reminder" } else { "advisory" })),
            ..Page::new(body, shortcuts)
        }
    }
}

impl Title {
    fn continuing(&self, ui: &Ui) -> Option<Element> {
        let (save, ink) = (self.saves.first()?, ui.ink_on("continue"));
        let detail = text(
            shorten(&saves::summary(ui, save), TextStyle::SMALL, 290.0),
            if ui.is_focused("continue") { TextStyle::SMALL.coloured(ink) } else { TextStyle::SMALL },
        );
        let (id, words) =
            (save.id, column(2.0).children([text(ui.text("continue"), TextStyle::BUTTON.coloured(ink)), detail]));
        let newest =
            ui.blank_button("continue", move |world| saves::resume(world, id)).height(76.0).share().child(words);
        let count = text(self.saves.len().to_string(), TextStyle::BUTTON.coloured(ui.ink_on("saves")));
        let all = column(2.0)
            .centred()
            .children([count, text(ui.text("saves-short"), TextStyle::SMALL.coloured(ui.ink_on("saves")))]);
        let all = ui
            .blank_button("saves", |world| Screens::open(world, saves::Saves::default()))
            .size(76.0, 76.0)
            .padding(0.0, 0.0)
            .centred()
            .child(all);
        Some(row(10.0).children([newest, all]))
    }
}

fn change_player(world: &mut World) {
    Screens::open(world, Players::default());
}

fn player_chip(ui: &Ui) -> Element {
    let name = text(shorten(&ui.locale.player(&ui.settings.player), TextStyle::BODY, 260.0), TextStyle::BODY);
    let chip = ui
        .card(Control::new("change-player", change_player))
        .padding(28.0, 0.0)
        .style(|node| node.border_radius = BorderRadius::MAX);
    let dot = column(0.0).size(10.0, 10.0).ground(colours::ACCENT, 5.0);
    row(0.0).floating(0.0, 24.0).width(ui.size.x - 40.0).children([spacer(), chip.children([dot, name])])
}
