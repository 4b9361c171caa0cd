//! The daily game: how it is started, its log, and its result as a line of text.

use bevy::prelude::*;
use jiff::ToSpan;

use super::Today;
use crate::{
    app::{clipboard::CopyText, frame::FrameSystems, jobs::RunningJob, states::Screen},
    platform::{Clipboard, ClipboardError},
    play::{GamePlan, RoundResult},
    progress::{Daily, DailyLog},
    screens::game::StartGame,
    store::settings::Gentle,
    text::figures,
    theme::colours,
    ui::{Element, TextStyle, Ui, column, label, panel, row, spacer, text},
};

const WEEKS_SHOWN: i32 = 4;
const EARLIER_SHOWN: usize = 3;
const DAY_SIZE: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CopyNote>()
        .add_observer(copy_result)
        .add_systems(Update, forget_note.after(FrameSystems::Receive).before(FrameSystems::Build));
}

/// Puts this line on the clipboard.
#[derive(Event, Clone)]
pub(super) struct CopyDailyResult(String);

/// How copying the result went. The control that copies it says so.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum CopyNote {
    #[default]
    NotTried,
    Copied,
    NoClipboard,
}

impl CopyNote {
    pub(super) fn words(self, ui: &Ui) -> String {
        ui.text(match self {
            Self::NotTried => "daily-copy",
            Self::Copied => "daily-copied",
            Self::NoClipboard => "daily-no-clipboard",
        })
    }
}

fn copy_result(copy: On<CopyDailyResult>, clipboard: Res<Clipboard>, mut commands: Commands) {
    commands.spawn(RunningJob::new(CopyText { clipboard: clipboard.clone(), text: copy.0.clone() }, note_copy));
}

fn note_copy(In(result): In<Result<(), ClipboardError>>, mut note: ResMut<CopyNote>) {
    *note = if result.is_ok() { CopyNote::Copied } else { CopyNote::NoClipboard };
}

/// A new screen or a new result has not been copied.
fn forget_note(screen: Res<State<Screen>>, new_results: Query<(), Added<RoundResult>>, mut note: ResMut<CopyNote>) {
    if screen.is_changed() || !new_results.is_empty() {
        note.set_if_neq(CopyNote::NotTried);
    }
}

pub(super) fn play(daily: Daily) -> StartGame {
    let mode = daily.mode();
    StartGame(GamePlan::new(&mode, mode.rules.levels.lowest.get(), Gentle::Off, Some(daily.seed())))
}

pub(super) fn title(ui: &Ui, daily: Daily) -> String {
    ui.locale.with("daily-title", [("mode", ui.mode_name(&daily.mode().id).into())])
}

/// The length of the player's streak. One that has ended is not spoken of.
pub(super) fn streak_in_words(ui: &Ui, log: &DailyLog, today: Daily) -> String {
    match log.streak(today) {
        0 => ui.text("daily-for-everyone"),
        days => ui.locale.with("daily-streak", [("days", days.into())]),
    }
}

/// The day's best result. A race that was not finished has its lines.
pub(super) fn result(ui: &Ui, log: &DailyLog, daily: Daily) -> Option<String> {
    let outcome = log.0.get(&daily)?.outcome;
    let measure = daily.mode().rules.ranked_by;
    if outcome.counts_for(measure) {
        Some(figures::result(&outcome, measure))
    } else {
        Some(ui.locale.with("count-lines", [("lines", outcome.lines.into())]))
    }
}

/// The event that copies the day's result. None until the game has been played.
pub(super) fn copy(ui: &Ui, log: &DailyLog, daily: Daily) -> Option<CopyDailyResult> {
    let best = log.0.get(&daily)?;
    let values = [
        ("date", daily.0.to_string().into()),
        ("mode", ui.mode_name(&daily.mode().id).into()),
        ("result", result(ui, log, daily)?.into()),
        ("pps", figures::ratio(best.pieces, f64::from(best.outcome.time) / 1000.0).into()),
        ("tries", best.tries.into()),
        ("streak", streak_in_words(ui, log, daily).into()),
    ];
    Some(CopyDailyResult(ui.locale.with("daily-line", values)))
}

/// One day of the calendar, which is lit if its game was played.
pub(super) fn day(ui: &Ui, daily: Daily, is_played: bool) -> Element {
    let background = if is_played { ui.look.accent } else { colours::EDGE.with_alpha(0.35) };
    let ink = if is_played { colours::WELL } else { colours::DIM };
    let number = text(daily.0.day().to_string(), TextStyle::LABEL.coloured(ink));
    column(0.0).size(DAY_SIZE, DAY_SIZE).centred().ground(background, ui.look.corner_radius.min(7.0)).child(number)
}

/// Today's game, the calendar of the last weeks, and the results of the days before.
pub(super) fn log_panel(ui: &Ui, today: &Today, note: CopyNote) -> Element {
    let log = &today.habits.dailies;
    let daily = today.daily;
    let weeks = (0..WEEKS_SHOWN).rev().map(|week| {
        let days = (0..7).rev().map(|back: i32| Daily(daily.0.saturating_sub((7 * week + back).days())));
        let days = days.map(|each| day(ui, each, log.0.contains_key(&each)));
        row(0.0).justify(JustifyContent::SpaceBetween).children(days)
    });
    let earlier = log.0.range(..daily).rev().take(EARLIER_SHOWN).filter_map(|(&day, _)| {
        let name = format!("{} {}", day.0.strftime("%m-%d"), ui.mode_name(&day.mode().id));
        Some(row(0.0).children([text(name, TextStyle::SMALL), spacer(), label(result(ui, log, day)?)]))
    });
    let result = result(ui, log, daily).map(|result| text(result, TextStyle::VALUE.coloured(ui.look.accent)));
    let played = ui.locale.with("daily-days-played", [("days", log.0.len().into())]);
    let copy = copy(ui, log, daily).map(|copy| ui.small_button("daily-copy", note.words(ui), copy));
    let play_words = ui.text(if copy.is_some() { "play-again" } else { "play" });
    panel(6.0)
        .padding(16.0, 14.0)
        .children([label(daily.0.to_string()), text(title(ui, daily), TextStyle::BUTTON).wrapping()])
        .children(result)
        .child(text(streak_in_words(ui, log, daily), TextStyle::STRONG).wrapping())
        .child(column(4.0).children(weeks))
        .children([text(played, TextStyle::SMALL).wrapping(), column(0.0).children(earlier), spacer()])
        .child(ui.small_button("daily-play", play_words, play(daily)))
        .children(copy)
}
