//! The panels and buttons that stand beside an exercise's board.

use bevy::prelude::*;

use crate::{
    app::navigation::GoBack,
    coach::{Advice, Key, Moment},
    controls::Labels,
    rules::{Action, Rules},
    screens::learn::frame::is_cramped,
    store::settings::{Command, Settings},
    text::locale::Locale,
    theme::colours,
    ui::{Element, Entrance, Shortcut, TextStyle, Ui, column, label, panel, row, text},
};

const BUTTON_GAP: f32 = 8.0;

/// The shortcut that leaves an exercise whose pieces wait, and so needs no pause.
pub fn leave(ui: &Ui) -> Shortcut {
    Shortcut::new(Command::Pause, ui.text("hint-back"), GoBack)
}

/// An empty panel for the column beside the board.
pub fn side_panel(gap: f32) -> Element {
    panel(gap).padding(18.0, 12.0)
}

/// The style of the sentence that says what to do.
pub fn goal_style(ui: &Ui) -> TextStyle {
    if is_cramped(ui) { TextStyle::STRONG } else { TextStyle::BUTTON }
}

/// A panel with a small heading over a sentence.
pub fn note(heading: String, words: String, style: TextStyle) -> Element {
    side_panel(4.0).children([label(heading).wrapping(), text(words, style).wrapping()])
}

/// A sentence on a panel of its own.
pub fn remark(words: String, style: TextStyle) -> Element {
    panel(0.0).padding(18.0, 10.0).child(text(words, style).wrapping())
}

/// A row of keys, each with its name, as they are on the device last used.
pub fn key_list(ui: &Ui, keys: &[Key]) -> Element {
    let key = |key: &Key| {
        let name = button_name(key.action(), &ui.labels, &ui.settings, &ui.locale);
        let cap = name.map(|name| ui.cap(&name, colours::TEXT));
        row(6.0).children(cap).child(text(ui.locale.word("press", key.word()), TextStyle::BODY))
    };
    row(16.0).flowing(6.0).children(keys.iter().map(key))
}

/// A panel of the keys that a position's rules allow, since a beginner may come here before any game.
pub fn controls(ui: &Ui, moment: &Moment) -> Element {
    controls_of(ui, &moment.start.rules)
}

/// A panel of the keys that these rules allow and the player has bound. It says what each of the two drops does.
pub fn controls_of(ui: &Ui, rules: &Rules) -> Element {
    let cap = |key: Key| {
        let first = ui.caps(Command::Act(key.action())).into_iter().next();
        if rules.allows(key.action()) { first } else { None }
    };
    let moves = [Key::Left, Key::Right, Key::Cw, Key::Ccw, Key::Hold];
    let moves: Vec<Key> = moves.into_iter().filter(|&key| cap(key).is_some()).collect();
    let style = if is_cramped(ui) { TextStyle::SMALL.coloured(colours::TEXT) } else { TextStyle::BODY };
    let drops = [Key::Soft, Key::Hard].into_iter().filter_map(|key| {
        let about = text(ui.locale.word("drop-about", key.word()), style).wrapping();
        Some(row(6.0).children([cap(key)?, column(0.0).share().child(about)]))
    });
    side_panel(6.0).child(key_list(ui, &moves)).children(drops)
}

/// The name of the player's first button for an action. Either drop stands in for the other, if only one is bound.
pub fn button_name(action: Action, labels: &Labels, settings: &Settings, locale: &Locale) -> Option<String> {
    let first = |action| labels.of(Command::Act(action), settings, locale).into_iter().next();
    first(action).or_else(|| match action {
        Action::Soft => first(Action::Hard),
        Action::Hard => first(Action::Soft),
        _ => None,
    })
}

/// A string that may name the player's own buttons, each by its action's word, as in `{ $soft }`.
pub fn with_buttons(key: &str, labels: &Labels, settings: &Settings, locale: &Locale) -> String {
    use Action::*;
    let names = [Left, Right, Soft, Hard, Cw, Hold, Item1].map(|action| {
        let name = button_name(action, labels, settings, locale);
        (action.word(), name.unwrap_or_else(|| locale.word("command", action.word())).into())
    });
    locale.with(key, names)
}

/// A panel with the keys that a hint takes.
pub fn hint_panel(ui: &Ui, advice: &Advice) -> Element {
    let heading = text(ui.text("coach-hint"), TextStyle::LABEL.coloured(ui.look.accent));
    let keys = if advice.keys.is_empty() {
        text(ui.text("hint-no-keys"), TextStyle::BODY).wrapping()
    } else {
        key_list(ui, &advice.keys)
    };
    side_panel(8.0).children([heading, keys])
}

/// A panel that says how a try has ended, and what follows from it.
pub fn outcome(words: String, colour: Color, detail: Option<String>) -> Element {
    let detail = detail.map(|detail| text(detail, TextStyle::BODY.dim()).wrapping());
    let words = text(words, TextStyle::BUTTON.coloured(colour)).wrapping();
    side_panel(4.0).with(Entrance::RISE).child(words).children(detail)
}

/// Buttons, two to a row.
pub fn buttons(buttons: impl IntoIterator<Item = Element>) -> Element {
    button_rows(2, buttons)
}

/// Buttons in rows, in each of which they share the width equally.
pub fn button_rows(per_row: usize, buttons: impl IntoIterator<Item = Element>) -> Element {
    let mut buttons = buttons.into_iter().map(Element::share).peekable();
    let mut rows = column(BUTTON_GAP);
    while buttons.peek().is_some() {
        rows = rows.child(row(BUTTON_GAP).align(AlignItems::Stretch).children(buttons.by_ref().take(per_row)));
    }
    rows
}

/// A row of equal panels, each with a figure under the words of a translation key.
pub fn figure_row<const N: usize>(ui: &Ui, figures: [(&str, String, Color); N]) -> Element {
    let figure = |(key, value, colour): (&str, String, Color)| {
        let (tile, style) = if is_cramped(ui) {
            (panel(0.0).padding(12.0, 8.0), TextStyle::BUTTON)
        } else {
            (side_panel(0.0), TextStyle::TITLE)
        };
        tile.share().children([label(ui.text(key)).wrapping(), text(value, style.coloured(colour))])
    };
    row(BUTTON_GAP).align(AlignItems::Stretch).children(figures.map(figure))
}
