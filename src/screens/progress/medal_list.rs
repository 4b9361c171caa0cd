//! The medals of every ranked mode, beside the log of daily games.

use bevy::prelude::*;

use super::{
    Today,
    daily::{self, CopyNote},
    medal::{self, target_value},
    today::play_ranked,
};
use crate::{
    app::{navigation::GoBack, states::Screen},
    controls::Nav,
    files::modes::Mode,
    progress::Medals,
    record::Outcome,
    text::figures,
    theme::colours,
    ui::{AppScreenExt, Control, Element, Page, ScreenData, Shortcut, TextStyle, Ui, column, row, spacer, text},
};

const DAILY_WIDTH: f32 = 270.0;
const ROW_GAP: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<MedalList, _>(page);
}

#[derive(Resource, Clone, Default)]
pub(super) struct MedalList {
    /// The control that has the focus at first, if not the first mode.
    pub focus: Option<&'static str>,
}

impl ScreenData for MedalList {
    const SCREEN: Screen = Screen::Medals;
}

fn page(ui: Ui, list: Res<MedalList>, today: Res<Today>, note: Res<CopyNote>) -> Page {
    let ui = &ui;
    let modes: Vec<_> =
        ui.catalogue.modes.iter().filter_map(|mode| Some((mode, Medals::of(&mode.id, &mode.rules)?))).collect();
    let height = (ui.content().y + ROW_GAP) / modes.len() as f32 - ROW_GAP;
    let rows =
        modes.iter().map(|(mode, medals)| mode_row(ui, mode, medals, today.habits.best(&mode.id)).height(height));
    let earned: usize = modes
        .iter()
        .filter_map(|(mode, medals)| medals.earned(today.habits.best(&mode.id)))
        .map(|medal| medal as usize + 1)
        .sum();
    let count = ui.locale.with("medals-count", [("earned", earned.into()), ("all", (4 * modes.len()).into())]);
    let daily = daily::log_panel(ui, &today, *note).width(DAILY_WIDTH);
    let content = row(14.0).align(AlignItems::Stretch).children([column(ROW_GAP).share().children(rows), daily]);
    let shortcuts = [
        Shortcut::hint(Nav::Confirm, ui.text(if ui.focus().starts_with("medals-") { "play" } else { "hint-select" })),
        Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack),
    ];
    let first = modes.first().map_or_else(String::new, |(mode, _)| format!("medals-{}", mode.id));
    Page::new(ui.headed(ui.text("medals"), [text(count, TextStyle::BODY.dim())], content), shortcuts)
        .focus(list.focus.map_or(first, String::from))
}

fn mode_row(ui: &Ui, mode: &Mode, medals: &Medals, best: Option<&Outcome>) -> Element {
    let pictures =
        medals.0.map(|target| medal::picture(ui, target.medal, Some(target.medal) <= medals.earned(best), 30.0));
    let result = best.map_or(figures::BLANK.into(), |best| figures::result(best, mode.rules.ranked_by));
    let result = row(0.0).width(100.0).justify(JustifyContent::End).child(text(result, TextStyle::BODY));
    let way = match medals.next(best) {
        None => vec![spacer(), text(ui.text("medals-all"), TextStyle::LABEL.coloured(colours::GOLD))],
        Some(target) => {
            let value = text(target_value(ui, target), TextStyle::LABEL.coloured(medal::colour_of(target.medal)));
            vec![
                ui.meter(ui.fill(best.map_or(0.0, |best| target.nearness(best)))).share(),
                row(0.0).width(72.0).child(value),
            ]
        }
    };
    let name = row(0.0).width(108.0).child(text(ui.mode_name(&mode.id), TextStyle::STRONG));
    let card = ui.card(Control::new(&format!("medals-{}", mode.id), play_ranked(mode, &ui.settings)));
    card.children([name, row(2.0).children(pictures), result]).children(way)
}
