//! The custom game screen's page: the options, and a picture of the mode with the buttons that save it.

use bevy::prelude::*;

use super::{AfterSaving, CustomAction, CustomMode, OptionPage, RuleOption};
use crate::{
    controls::Nav,
    screens::{modes::sample_field, name_entry::NameEntry},
    theme::{Theme, ThemePreview},
    ui::{Control, Element, FocusKey, Page, Shortcut, TextStyle, Ui, action, column, open, row, spacer, text},
};

const SIDE_WIDTH: f32 = 220.0;
const GAP: f32 = 10.0;
const ROW_GAP: f32 = 6.0;
const ROWS_IN_A_COLUMN: usize = 9;
const LOWEST_ROW: f32 = 44.0;
/// Two columns of options are used where each can be this wide.
const NARROWEST_COLUMN: f32 = 315.0;
const BUTTON_HEIGHT: f32 = 48.0;

pub(super) fn page(ui: Ui, custom: Res<CustomMode>) -> Page {
    let ui = &ui;
    let about = text(about_focused(ui, &custom), TextStyle::SMALL).wrapping();
    let body = if ui.is_narrow() {
        let buttons = column(ROW_GAP).children(buttons(ui, &custom));
        let top = row(GAP).align(AlignItems::Stretch).children([preview(ui, &custom), buttons.width(SIDE_WIDTH)]);
        let options = column(ROW_GAP).share().scrolling().children(choices(ui, &custom, ui.content().x));
        // The room for two lines is kept, so that the list does not change its height as the focus moves.
        let about = column(0.0).min_height(38.0).child(about);
        ui.headed(ui.text("custom"), [], column(GAP).height(0.0).children([top, options, about])).height(ui.size().y)
    } else {
        let about = row(0.0).share().max_width(520.0).style(|node| node.flex_grow = 100.0).child(about.right());
        ui.headed(ui.text("custom"), [spacer(), about], side_by_side(ui, &custom))
    };
    let can_be_contested = !custom.rules.field.losing().empties;
    let versus = Shortcut::new(Nav::Extra, ui.text("custom-versus"), CustomAction::Save(AfterSaving::OpenLobby));
    Page::menu(ui, body)
        .and([
            Shortcut::unlisted(Nav::Previous, CustomAction::TurnPage(-1)),
            Shortcut::new(Nav::Next, ui.text("custom-more"), CustomAction::TurnPage(1)),
        ])
        .and(can_be_contested.then_some(versus))
        .focus(if custom.page == OptionPage::Game { "custom-origin" } else { "custom-page" })
}

/// The options in two columns or in one that scrolls, with the picture and the buttons beside them.
fn side_by_side(ui: &Ui, custom: &CustomMode) -> Element {
    let room = Vec2::new(ui.content().x - SIDE_WIDTH - GAP, ui.visible_height());
    let column_width = (room.x - GAP) / 2.0;
    let row_height = ((room.y + ROW_GAP) / ROWS_IN_A_COLUMN as f32 - ROW_GAP).min(56.0);
    let mut content = row(GAP).align(AlignItems::Start);
    let mut height = room.y;
    if column_width >= NARROWEST_COLUMN && row_height >= LOWEST_ROW {
        height = ROWS_IN_A_COLUMN as f32 * (row_height + ROW_GAP) - ROW_GAP;
        let rows = choices(ui, custom, column_width);
        let in_a_column = rows.len().div_ceil(2);
        let mut rows = rows.into_iter().map(|row| row.height(row_height));
        for _ in 0..2 {
            content = content.child(column(ROW_GAP).width(column_width).children(rows.by_ref().take(in_a_column)));
        }
    } else {
        content = content.child(column(ROW_GAP).size(room.x, room.y).scrolling().children(choices(ui, custom, room.x)));
    }
    // Left and right change an option, so the buttons are reached from the foot of a column.
    content.child(column(ROW_GAP).size(SIDE_WIDTH, height).child(preview(ui, custom)).children(buttons(ui, custom)))
}

fn key_of(option: RuleOption) -> FocusKey {
    FocusKey::named("custom", option.word())
}

/// A row of a width for the page, one on the first page for the mode to start from, and one for each option.
fn choices(ui: &Ui, custom: &CustomMode, width: f32) -> Vec<Element> {
    let value_width = (width - 190.0).min(160.0);
    let page = ui.locale.word("custom-page", custom.page.word());
    let turn_page = action(CustomAction::TurnPage);
    let mut rows = vec![ui.choice("custom-page", ui.text("page"), &page, value_width, turn_page).chosen(true)];
    if custom.page == OptionPage::Game {
        let origin = ui.mode_name(&custom.origin.id);
        let turn_origin = action(CustomAction::TurnOrigin);
        rows.push(ui.choice("custom-origin", ui.text("custom-origin"), &origin, value_width, turn_origin));
    }
    for option in custom.options() {
        let name = ui.locale.word("custom", option.word());
        let turn = action(move |by| CustomAction::Turn(option, by));
        rows.push(ui.choice(key_of(option), name, &custom.value(option, &ui.locale), value_width, turn));
    }
    rows.into_iter().map(|row| row.padding(10.0, 0.0)).collect()
}

/// What the focused control means, where that needs saying.
fn about_focused(ui: &Ui, custom: &CustomMode) -> String {
    if ui.focus() == "custom-page" {
        return ui.text("custom-page-about");
    }
    if ui.focus() == "custom-origin" {
        return ui.text("custom-origin-about");
    }
    if ui.focus() == "custom-rename" {
        return ui.text("custom-rename-about");
    }
    let focused = custom.options().into_iter().find(|&option| *ui.focus() == key_of(option));
    focused.and_then(|option| ui.locale.if_any(&format!("custom-{option}-about"))).unwrap_or_default()
}

fn preview(ui: &Ui, custom: &CustomMode) -> Element {
    let theme = Theme::of_round(&ui.settings, "", 1, 0);
    let preview = ThemePreview { theme, field: Some(sample_field(&custom.rules, 1)), field_position: 0.5 };
    column(0.0).share().ground(theme.background(), ui.look.corner_radius).with(preview)
}

fn buttons(ui: &Ui, custom: &CustomMode) -> [Element; 3] {
    let name = text(ui.shorten(&custom.name, TextStyle::STRONG, SIDE_WIDTH - 40.0), TextStyle::STRONG);
    let rename = ui.card(Control::new("custom-rename", open(NameEntry::for_mode(&custom.name)))).centred().child(name);
    let start = if custom.origin.needs_rivals() { AfterSaving::OpenLobby } else { AfterSaving::Play };
    let play = ui.small_button("custom-play", ui.text("custom-play"), CustomAction::Save(start));
    let save = ui.small_button("custom-save", ui.text("custom-save"), CustomAction::Save(AfterSaving::GoBack));
    [rename, play.min_height(BUTTON_HEIGHT), save.min_height(BUTTON_HEIGHT)]
}
