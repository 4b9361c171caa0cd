//! The daily game: how it is started, its log, and its result as a line of text.

use bevy::prelude::*;
use jiff::ToSpan;

use super::Today;
use crate::{
    app::{states::Screen, tasks::BackgroundTask},
    controls::Clipboard,
    play::GamePlan,
    progress::{Daily, DailyLog},
    screens::game,
    store::settings::Gentle,
    text::figures,
    theme::colours,
    ui::{
        Element, Handler, PageSystems, TextStyle, Ui, column, label, panel, refresh_page, row, run_with, spacer, text,
    },
};

const WEEKS_SHOWN: i32 = 4;
const EARLIER_SHOWN: usize = 3;
const DAY: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CopyNote>()
        .add_systems(Update, forget_note.run_if(state_changed::<Screen>).before(PageSystems::Watch))
        .add_systems(Update, refresh_page.run_if(resource_changed::<CopyNote>).in_set(PageSystems::Watch));
}

/// The key of the words that say how copying the result went.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct CopyNote(Option<&'static str>);

impl CopyNote {
    pub(super) fn words(self, ui: &Ui) -> String {
        ui.text(self.0.unwrap_or("daily-copy"))
    }
}

pub(super) fn forget_note(mut note: ResMut<CopyNote>) {
    note.set_if_neq(CopyNote(None));
}

pub(super) fn play(daily: Daily) -> Handler {
    let mode = daily.mode();
    run_with(game::start, GamePlan::new(&mode, mode.rules.levels.lowest.get(), Gentle::Off, Some(daily.seed())))
}

pub(super) fn title(ui: &Ui, daily: Daily) -> String {
    ui.locale.with("daily-title", [("mode", ui.mode_name(&daily.mode().id).into())])
}

/// A streak that has ended is not spoken of.
pub(super) fn streak_in_words(ui: &Ui, log: &DailyLog, today: Daily) -> String {
    match log.streak(today) {
        0 => ui.text("daily-for-everyone"),
        days => ui.locale.with("daily-streak", [("days", days.into())]),
    }
}

/// The day's best result. A race that was not finished has its lines.
pub(super) fn result(ui: &Ui, log: &DailyLog, daily: Daily) -> Option<String> {
    let (outcome, measure) = (log.0.get(&daily)?.outcome, daily.mode().rules.ranked_by);
    Some(match outcome.counts_for(measure) {
        true => figures::result(&outcome, measure),
        false => ui.locale.with("count-lines", [("lines", outcome.lines.into())]),
    })
}

/// None until the game has been played.
pub(super) fn copy(ui: &Ui, log: &DailyLog, daily: Daily) -> Option<Handler> {
    let best = log.0.get(&daily)?;
    let values = [
        ("date", daily.0.to_string().into()),
        ("mode", ui.mode_name(&daily.mode().id).into()),
        ("result", result(ui, log, daily)?.into()),
        ("pps", figures::ratio(best.pieces, f64::from(best.outcome.time) / 1000.0).into()),
        ("tries", best.tries.into()),
        ("streak", streak_in_words(ui, log, daily).into()),
    ];
    Some(run_with(copy_line, ui.locale.with("daily-line", values)))
}

fn copy_line(In(line): In<String>, clipboard: Res<Clipboard>, mut commands: Commands) {
    let clipboard = clipboard.clone();
    let copy =
        move || CopyNote(Some(if clipboard.set_text(line).is_ok() { "daily-copied" } else { "daily-no-clipboard" }));
    commands
        .spawn(BackgroundTask::new(copy, |In(new): In<CopyNote>, mut note: ResMut<CopyNote>| *note = new).on_io_pool());
}

/// A leaf of a calendar.
pub(super) fn day(ui: &Ui, daily: Daily, is_played: bool) -> Element {
    let (ground, ink) =
        if is_played { (ui.look.accent, colours::WELL) } else { (colours::EDGE.with_alpha(0.35), colours::DIM) };
    let number = text(daily.0.day().to_string(), TextStyle::LABEL.coloured(ink));
    column(0.0).size(DAY, DAY).centred().ground(ground, ui.look.corner_radius.min(7.0)).child(number)
}

pub(super) fn log_panel(ui: &Ui, today: &Today, note: CopyNote) -> Element {
    let (log, daily) = (&today.habits.dailies, today.daily);
    let weeks = (0..WEEKS_SHOWN).rev().map(|week| {
        let days = (0..7).rev().map(|back: i32| Daily(daily.0.saturating_sub((7 * week + back).days())));
        row(0.0)
            .justify(JustifyContent::SpaceBetween)
            .children(days.map(|each| day(ui, each, log.0.contains_key(&each))))
    });
    let earlier = log.0.range(..daily).rev().take(EARLIER_SHOWN).filter_map(|(&day, _)| {
        let name = format!("{} {}", day.0.strftime("%m-%d"), ui.mode_name(&day.mode().id));
        Some(row(0.0).children([text(name, TextStyle::SMALL), spacer(), label(result(ui, log, day)?)]))
    });
    let result = result(ui, log, daily).map(|result| text(result, TextStyle::VALUE.coloured(ui.look.accent)));
    let played = ui.locale.with("daily-days-played", [("days", log.0.len().into())]);
    let copy = copy(ui, log, daily).map(|copy| ui.small_button("daily-copy", note.words(ui), copy));
    panel(6.0)
        .padding(16.0, 14.0)
        .children([label(daily.0.to_string()), text(title(ui, daily), TextStyle::BUTTON)])
        .children(result)
        .children([text(streak_in_words(ui, log, daily), TextStyle::STRONG), column(4.0).children(weeks)])
        .children([text(played, TextStyle::SMALL).wrapping(), column(0.0).children(earlier), spacer()])
        .child(ui.small_button("daily-play", ui.text(if copy.is_some() { "play-again" } else { "play" }), play(daily)))
        .children(copy)
}
