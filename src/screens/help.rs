//! How to play: the controls as they are bound, and a picture each for hold, spins and items.

use bevy::prelude::*;

use crate::{
    app::{navigation::GoBack, states::Screen},
    files::modes,
    rules::{Action, Facing, Item, Letter, Rules},
    store::settings::Command,
    theme::{BlockStyle, FieldPicture, Icon, colours},
    ui::{AppScreenExt, Element, Page, ScreenData, TextStyle, Ui, column, label, panel, row, spacer, text},
};

const PICTURE: Vec2 = Vec2::new(170.0, 116.0);
const SPIN: [&str; 3] = ["JJ...OO", "JtttZOO", "JLtZZII"];

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Help, _>(page);
}

#[derive(Resource, Clone)]
pub(super) struct Help;

impl ScreenData for Help {
    const SCREEN: Screen = Screen::Help;
}

fn page(ui: Ui) -> Page {
    let ui = &ui;
    let topic = |key: &str, picture: Element| {
        let words = column(2.0).share().children([
            text(ui.text(key), TextStyle::STRONG),
            text(ui.text(&format!("{key}-about")), TextStyle::BODY.dim()).wrapping(),
        ]);
        panel(0.0).across(20.0).share().padding(18.0, 8.0).children([picture, words])
    };
    let spin = ui.field(PICTURE, &FieldPicture::drawn(&modes::versus().rules, 4, &SPIN));
    let topics =
        [topic("help-hold", hold_picture(ui)), topic("help-spins", spin), topic("help-items", items_picture(ui))];
    let left = column(10.0)
        .width(300.0)
        .children([controls(ui, None).grow(), ui.button("ok", ui.text("ok"), GoBack).centred()]);
    let content = row(16.0).align(AlignItems::Stretch).children([left, column(10.0).share().children(topics)]);
    let aim = text(ui.text("help-aim"), TextStyle::BODY.dim()).wrapping().right();
    Page::menu(ui, ui.headed(ui.text("help"), [row(0.0).share().justify(JustifyContent::End).child(aim)], content))
        .focus("ok")
}

/// The controls of the device last used: all of them, or those of one mode.
pub(super) fn controls(ui: &Ui, rules: Option<&Rules>) -> Element {
    let actions =
        Action::ALL.iter().filter(|&&action| rules.map_or(action != Action::Target, |rules| rules.allows(action)));
    let commands = actions.map(|&action| Command::Act(action)).chain([Command::Pause]);
    let lines = commands.map(|command| (command, ui.caps(command))).filter(|(_, caps)| !caps.is_empty());
    panel(5.0)
        .padding(16.0, 14.0)
        .child(label(ui.text("controls")))
        .children(lines.map(|(command, caps)| control_line(ui, command, caps)))
}

pub(super) fn control_line(ui: &Ui, command: Command, caps: Vec<Element>) -> Element {
    row(4.0)
        .children([text(ui.locale.word("command", command.word()), TextStyle::SMALL.coloured(colours::TEXT)), spacer()])
        .children(caps.into_iter().take(2))
}

fn hold_picture(ui: &Ui) -> Element {
    let (set, look) = (&modes::versus().rules.pieces.set, *ui.look);
    ui.picture(PICTURE, move |painter| {
        let size = painter.size();
        let area = |left: f32, right: f32| Rect::new(left * size.x, 0.24 * size.y, right * size.x, 0.76 * size.y);
        painter.rect(area(0.0, 0.4), size.x * 0.05, colours::WELL);
        for (letter, area) in
            [('T', area(0.0, 0.4)), ('S', area(0.62, 1.0))].map(|(letter, area)| (Letter::from(letter), area))
        {
            painter.piece(area, set.get(letter), Facing::North, size.x * 0.11, BlockStyle::of(letter, set), look);
        }
        for (icon, y) in [(Icon::Left, 0.41), (Icon::Right, 0.59)] {
            painter.icon(
                Rect::from_center_size(size * Vec2::new(0.52, y), Vec2::splat(size.x * 0.13)),
                icon,
                ui.look.accent,
            );
        }
    })
}

fn items_picture(ui: &Ui) -> Element {
    let icons = Item::ALL.iter().map(|&item| ui.icon(Icon::Item(item), 44.0, ui.look.colour(item.tint())));
    row(12.0).width(PICTURE.x).centred().flowing(12.0).children(icons)
}
