//! The medals of every ranked mode, beside the log of daily games.

use bevy::prelude::*;

use super::{
    Today,
    daily::{self, CopyNote},
    medal::{self, target_value},
};
use crate::{
    app::{navigation::GoBack, states::Screen},
    controls::Nav,
    files::modes::{CLASSIC, Catalogue, Mode},
    progress::{Habits, Medal, Medals},
    record::Outcome,
    store::settings::Gentle,
    text::figures,
    theme::colours,
    ui::{
        AppScreenExt, Control, Element, FocusKey, Page, Pager, ScreenData, Shortcut, TextStyle, Ui, action, column,
        cycled, label, row, spacer, text,
    },
};

const GAP: f32 = 14.0;
const DAILY_WIDTH: f32 = 270.0;
const ROW_GAP: f32 = 5.0;
const ON_A_PAGE: usize = 12;
/// A narrower list sets each row in two lines.
const LEAST_FOR_ONE_LINE: f32 = 520.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<MedalList, _>(page).add_observer(act);
}

/// The model of the Medals screen.
#[derive(Resource, Clone, Default)]
pub(super) struct MedalList {
    /// Whether the focus begins on copying the daily game's result, and not on the first mode.
    begins_at_daily: bool,
    page: usize,
    /// The set of medals that the player has turned to. Until then it is that of the way they last played.
    gentle: Option<Gentle>,
}

impl MedalList {
    pub fn at_daily_result() -> Self {
        Self { begins_at_daily: true, ..default() }
    }
}

impl ScreenData for MedalList {
    const SCREEN: Screen = Screen::Medals;
}

#[derive(Event, Clone, Copy)]
enum MedalsAction {
    ShowPage(usize),
    ShowSet(Gentle),
}

fn act(action: On<MedalsAction>, mut list: If<ResMut<MedalList>>) {
    match *action {
        MedalsAction::ShowPage(page) => list.page = page,
        MedalsAction::ShowSet(gentle) => list.gentle = Some(gentle),
    }
}

/// A mode that has medals, and the player's best in it.
struct MedalRow<'a> {
    mode: Mode,
    medals: Medals,
    best: Option<&'a Outcome>,
}

fn medal_rows<'a>(catalogue: &Catalogue, habits: &'a Habits, gentle: Gentle) -> Vec<MedalRow<'a>> {
    let mut rows = Vec::new();
    for mode in catalogue.modes.iter().map(|mode| gentle.applied_to(mode)) {
        let best = habits.best(&mode.id, &mode.rules);
        // Classic keeps its medals for those who played it.
        if let Some(medals) = Medals::of(&mode.id, &mode.rules)
            && (mode.id != CLASSIC || best.is_some())
        {
            rows.push(MedalRow { mode, medals, best });
        }
    }
    rows
}

fn page(ui: Ui, list: Res<MedalList>, today: Res<Today>, note: Res<CopyNote>) -> Page {
    let ui = &ui;
    let play = ui.settings.play();
    let gentle = list.gentle.unwrap_or_else(|| play.gentle_in(&play.mode));
    let rows = medal_rows(&ui.catalogue, &today.habits, gentle);
    let pager = Pager::new(list.page, rows.len(), ON_A_PAGE);
    let shown = &rows[pager.range()];

    let earned: usize = rows.iter().filter_map(MedalRow::earned).map(|medal| medal as usize + 1).sum();
    let all: usize = rows.iter().map(|row| row.medals.0.len()).sum();
    let count =
        text(ui.locale.with("medals-count", [("earned", earned.into()), ("all", all.into())]), TextStyle::BODY.dim());
    let turn_page = action(move |by: i32| MedalsAction::ShowPage(pager.turned(by)));
    let turn_set = action(move |by: i32| MedalsAction::ShowSet(cycled(Gentle::ALL, &gentle, by)));
    let set = ui.choice("gentle", ui.text("gentle"), &ui.locale.word("gentle", gentle.word()), 126.0, turn_set);
    let beside = [count, spacer(), set].into_iter().chain(ui.pager(pager, turn_page));
    let daily = daily::log_panel(ui, &today, *note).width(DAILY_WIDTH);
    let content = ui.columns(GAP, [mode_list(ui, shown), daily]);

    let is_on_a_mode = shown.iter().any(|row| row.key() == *ui.focus());
    let shortcuts = [
        Shortcut::hint(Nav::Confirm, ui.text(if is_on_a_mode { "play" } else { "hint-select" })),
        Shortcut::new(Nav::Back, ui.text("hint-back"), GoBack),
    ];
    let first_mode = shown.first().map(MedalRow::key).unwrap_or_default();
    let focus = if list.begins_at_daily { "daily-copy".into() } else { first_mode };
    Page::new(ui.headed(ui.text("medals"), beside, content), shortcuts).focus(focus)
}

fn mode_list(ui: &Ui, rows: &[MedalRow]) -> Element {
    let width = if ui.is_narrow() { ui.content().x } else { ui.content().x - DAILY_WIDTH - GAP };
    let list = column(ROW_GAP).width(width);
    if width < LEAST_FOR_ONE_LINE {
        return list.children(rows.iter().map(|row| row.in_two_lines(ui)));
    }
    let name_widths = rows.iter().map(|row| ui.width_of(&ui.mode_name(&row.mode.id), TextStyle::STRONG));
    let name_width = name_widths.fold(0.0, f32::max);
    let height = (ui.content().y + ROW_GAP) / ON_A_PAGE as f32 - ROW_GAP;
    list.children(rows.iter().map(|row| row.in_one_line(ui, name_width).height(height)))
}

impl MedalRow<'_> {
    fn key(&self) -> FocusKey {
        FocusKey::named("medals", &self.mode.id)
    }

    fn earned(&self) -> Option<Medal> {
        self.medals.earned(self.best)
    }

    fn in_one_line(&self, ui: &Ui, name_width: f32) -> Element {
        let name = row(0.0).width(name_width).child(text(ui.mode_name(&self.mode.id), TextStyle::STRONG));
        let result = row(0.0).width(100.0).justify(JustifyContent::End).child(text(self.result(), TextStyle::BODY));
        let way = match self.way_to_next(ui) {
            Some((target, meter)) => [meter.share(), row(0.0).width(72.0).child(target)],
            None => [spacer(), all_earned(ui)],
        };
        self.card(ui).children([name, self.pictures(ui), result]).children(way)
    }

    fn in_two_lines(&self, ui: &Ui) -> Element {
        let name = text(ui.mode_name(&self.mode.id), TextStyle::STRONG).wrapping();
        let words = column(0.0).share().children([name, label(self.result())]);
        let way = column(4.0).width(76.0);
        let way = match self.way_to_next(ui) {
            Some((target, meter)) => way.children([target, meter]),
            None => way.child(all_earned(ui).wrapping()),
        };
        self.card(ui).across(8.0).padding(12.0, 3.0).children([words, self.pictures(ui), way])
    }

    fn card(&self, ui: &Ui) -> Element {
        ui.card(Control::new(self.key(), medal::play_ranked(&self.mode, &ui.settings)))
    }

    fn pictures(&self, ui: &Ui) -> Element {
        let pictures =
            self.medals.0.map(|target| medal::picture(ui, target.medal, Some(target.medal) <= self.earned(), 30.0));
        row(2.0).children(pictures)
    }

    fn result(&self) -> String {
        self.best.map_or(figures::BLANK.into(), |best| figures::result(best, self.mode.rules.ranked_by))
    }

    /// The result that earns the next medal, and a meter of how near the best is. None once all are earned.
    fn way_to_next(&self, ui: &Ui) -> Option<(Element, Element)> {
        let target = self.medals.next(self.best)?;
        let value = text(target_value(ui, target), TextStyle::LABEL.coloured(medal::colour_of(target.medal)));
        Some((value, ui.meter(ui.fill(self.best.map_or(0.0, |best| target.nearness(best))))))
    }
}

fn all_earned(ui: &Ui) -> Element {
    text(ui.text("medals-all"), TextStyle::LABEL.coloured(colours::GOLD))
}
