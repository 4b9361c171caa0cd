//! The latest rounds of the room, to watch or to review.

use bevy::prelude::*;

use crate::{
    app::states::Screen,
    coach,
    online::EndedRound,
    play::Visit,
    screens::{boards::recorded_name, learn, replay},
    text::figures,
    ui::{
        AppScreenExt, Element, Page, ScreenData, TextStyle, Ui, column, label, panel, row, run_with, shorten, spacer,
        text,
    },
};

const BUTTON_WIDTH: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<RoundList, _>(page);
}

#[derive(Resource, Clone)]
pub(super) struct RoundList;

impl ScreenData for RoundList {
    const SCREEN: Screen = Screen::RoomRounds;
}

/// These two take a place in the list, which has the newest round first.
pub(super) fn watch(In(place): In<usize>, visit: Res<Visit>, mut commands: Commands) {
    if let Some(round) = visit.rounds.get(place) {
        commands.run_system_cached_with(replay::watch, round.record.seen_from(round.own));
    }
}

pub(super) fn review(In(place): In<usize>, visit: Res<Visit>, mut commands: Commands) {
    if let Some(round) = visit.rounds.get(place) {
        let record = round.record.seen_from(round.own);
        commands.run_system_cached_with(learn::open_board_review, (record, round.own.unwrap_or_default()));
    }
}

fn page(ui: Ui, visit: Res<Visit>) -> Page {
    let rows = visit.rounds.iter().enumerate().map(|(place, round)| round_row(&ui, place, round));
    Page::menu(&ui, ui.headed(ui.text("past-rounds"), [], column(8.0).children(rows))).focus("watch-0")
}

fn round_row(ui: &Ui, place: usize, round: &EndedRound) -> Element {
    let verdict = match round.end.map(|end| end.winner) {
        None => ui.text("no-winner"),
        Some(None) => ui.text("draw"),
        Some(Some(winner)) => {
            let name = shorten(&recorded_name(ui, &round.record, winner), TextStyle::BODY, 170.0);
            ui.locale.with("wins-round", [("name", name.into())])
        }
    };
    let number = ui.locale.with("match-round", [("number", round.round_of_match.saturating_add(1).into())]);
    let about = [
        text(number, TextStyle::STRONG),
        text(verdict, TextStyle::BODY),
        spacer(),
        label(figures::time(round.record.until, 0)),
    ];
    let button = |key: &str, press| ui.small_button(&format!("{key}-{place}"), ui.text(key), press).width(BUTTON_WIDTH);
    let review = coach::can_review(round.record.rules()).then(|| button("review", run_with(review, place)));
    let about = panel(0.0).across(16.0).padding(16.0, 0.0).height(44.0).share().children(about);
    row(8.0).children([about, button("watch", run_with(watch, place))]).children(review)
}
