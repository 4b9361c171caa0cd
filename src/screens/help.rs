//! How to play: the controls as they are bound, and a picture each for drops, hold, spins and items.

use bevy::prelude::*;

use crate::{
    app::{navigation::GoBack, states::Screen},
    files::modes,
    rules::{Action, Facing, Item, Letter, Rules},
    store::settings::Command,
    theme::{BlockStyle, FieldPicture, Icon, colours},
    ui::{AppScreenExt, Element, Page, ScreenData, TextStyle, Ui, column, label, panel, row, spacer, text},
};

const PICTURE: Vec2 = Vec2::new(140.0, 96.0);
const NARROW_PICTURE: Vec2 = Vec2::new(104.0, 72.0);
const CONTROLS_WIDTH: f32 = 300.0;
const SPIN: [&str; 3] = ["JJ...OO", "JtttZOO", "JLtZZII"];

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Help, _>(page);
}

/// The screen that says how to play.
#[derive(Resource, Clone)]
pub(super) struct Help;

impl ScreenData for Help {
    const SCREEN: Screen = Screen::Help;
}

fn page(ui: Ui) -> Page {
    let ui = &ui;
    let size = if ui.is_narrow() { NARROW_PICTURE } else { PICTURE };
    let spin_picture = ui.field(size, &FieldPicture::drawn(&modes::versus().rules, 4, &SPIN));
    let topics = [
        topic(drops_picture(ui, size), ui.text("help-drops"), ui.text("help-drops-about")),
        topic(hold_picture(ui, size), ui.text("help-hold"), ui.text("help-hold-about")),
        topic(spin_picture, ui.text("help-spins"), ui.text("help-spins-about")),
        topic(items_picture(ui, size), ui.text("help-items"), ui.text("help-items-about")),
    ];
    let topics = column(10.0).children(topics);
    let controls = controls(ui, None).grow();
    let aim_style = if ui.is_short() { TextStyle::SMALL } else { TextStyle::BODY.dim() };
    let aim = text(ui.text("help-aim"), aim_style).wrapping();
    // Where the page scrolls, its one button stands at the top. Otherwise the page would open at its end.
    let top_button = ui.small_button("ok", ui.text("ok"), GoBack).padding(28.0, 0.0);
    let body = if ui.is_narrow() {
        ui.headed(ui.text("help"), [spacer(), top_button], column(10.0).children([aim, topics, controls]))
    } else {
        let mut beside = vec![row(0.0).share().child(aim.right())];
        let mut left = column(10.0).width(CONTROLS_WIDTH).child(controls);
        if ui.visible_height() < ui.content().y {
            beside.push(top_button);
        } else {
            left = left.child(ui.button("ok", ui.text("ok"), GoBack).centred());
        }
        ui.headed(ui.text("help"), beside, ui.columns(16.0, [left, topics.share()]))
    };
    Page::menu(ui, body).focus("ok")
}

fn topic(picture: Element, name: String, about: String) -> Element {
    let lines = [text(name, TextStyle::STRONG), text(about, TextStyle::BODY.dim()).wrapping()];
    panel(0.0).across(20.0).grow().padding(18.0, 8.0).children([picture, column(2.0).share().children(lines)])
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

/// A command's name, and the first two of its keys or buttons.
pub(super) fn control_line(ui: &Ui, command: Command, caps: Vec<Element>) -> Element {
    let name = text(ui.locale.word("command", command.word()), TextStyle::SMALL.coloured(colours::TEXT));
    row(4.0).children([name.shrinking(), spacer()]).children(caps.into_iter().take(2))
}

fn drops_picture(ui: &Ui, size: Vec2) -> Element {
    let icons = [Action::Soft, Action::Hard].map(|drop| ui.icon(Icon::Action(drop), size.x * 0.34, ui.look.accent));
    row(size.x * 0.1).width(size.x).centred().children(icons)
}

fn hold_picture(ui: &Ui, size: Vec2) -> Element {
    let set = &modes::versus().rules.pieces.set;
    ui.picture(size, |painter| {
        let size = painter.size();
        let slot = |left: f32, right: f32| Rect::new(left * size.x, 0.24 * size.y, right * size.x, 0.76 * size.y);
        painter.rect(slot(0.0, 0.4), size.x * 0.05, colours::WELL);
        for (letter, area) in [(Letter::from('T'), slot(0.0, 0.4)), (Letter::from('S'), slot(0.62, 1.0))] {
            painter.piece(area, set.get(letter), Facing::North, size.x * 0.11, BlockStyle::of(letter, set), *ui.look);
        }
        for (arrow, y) in [(Icon::Left, 0.41), (Icon::Right, 0.59)] {
            let area = Rect::from_center_size(size * Vec2::new(0.52, y), Vec2::splat(size.x * 0.13));
            painter.icon(area, arrow, ui.look.accent);
        }
    })
}

fn items_picture(ui: &Ui, size: Vec2) -> Element {
    let gap = size.x * 0.07;
    let icons = Item::ALL.iter().map(|&item| ui.icon(Icon::Item(item), size.x * 0.26, ui.look.colour(item.tint())));
    row(gap).width(size.x).centred().flowing(gap).children(icons)
}
