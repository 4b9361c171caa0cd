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
    files::modes::{CLASSIC, Mode},
    progress::Medals,
    record::Outcome,
    text::figures,
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, Page, Pager, ScreenData, Shortcut, TextStyle, Ui, column, edit_with, row,
        spacer, text,
    },
};

const DAILY_WIDTH: f32 = 270.0;
const ROW_GAP: f32 = 5.0;
const ON_A_PAGE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<MedalList, _>(page);
}

#[derive(Resource, Clone, Default)]
pub(super) struct MedalList {
    /// The control that has the focus at first, if not the first mode.
    pub focus: Option<&'static str>,
    pub page: usize,
}

impl ScreenData for MedalList {
    const SCREEN: Screen = Screen::Medals;
}

fn page(ui: Ui, list: Res<MedalList>, today: Res<Today>, note: Res<CopyNote>) -> Page {
    let ui = &ui;
    // Classic keeps its medals for those who played it.
    let listed = ui.catalogue.modes.iter().filter(|mode| mode.id != CLASSIC || today.habits.best(CLASSIC).is_some());
    let modes: Vec<_> = listed.filter_map(|mode| Some((mode, Medals::of(&mode.id, &mode.rules)?))).collect();
    let height = (ui.content().y + ROW_GAP) / ON_A_PAGE as f32 - ROW_GAP;
    let pager = Pager::new(list.page, modes.len(), ON_A_PAGE);
    let rows = modes[pager.range()]
        .iter()
        .map(|(mode, medals)| mode_row(ui, mode, medals, today.habits.best(&mode.id)).height(height));
    let earned: usize = modes
        .iter()
        .filter_map(|(mode, medals)| medals.earned(today.habits.best(&mode.id)))
        .map(|medal| medal as usize + 1)
        .sum();
    let count = ui.locale.with("medals-count", [("earned", earned.into()), ("all", (4 * modes.len()).into())]);
    let daily = daily::log_panel(ui, &today, *note).width(DAILY_WIDTH);
    let content = row(14.0).align(AlignItems::Stretch).children([column(ROW_GAP).share().children(rows), daily]);
    let shortcuts = [
        Shortcut::hint(
            Nav::Confirm,
            ui.text(if ui.focus().to_string().starts_with("medals-") { "play" } else { "hint-select" }),
        ),
        Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack),
    ];
    let first = modes.get(pager.range().start).map_or_else(String::new, |(mode, _)| format!("medals-{}", mode.id));
    let pager = ui.pager(pager, edit_with(move |list: &mut MedalList, by| list.page = pager.turned(by)));
    let beside = [text(count, TextStyle::BODY.dim()), spacer()].into_iter().chain(pager);
    Page::new(ui.headed(ui.text("medals"), beside, content), shortcuts).focus(list.focus.map_or(first, String::from))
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
