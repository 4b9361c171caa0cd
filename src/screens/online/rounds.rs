//! The latest rounds of the room, to watch or to review.

use bevy::prelude::*;

use super::room::RoomAction;
use crate::{
    app::states::Screen,
    online::EndedRound,
    play::Visit,
    screens::{boards::recorded_name, tips::review_name},
    text::figures,
    ui::{AppScreenExt, Element, Page, ScreenData, TextStyle, Ui, column, label, panel, row, spacer, text},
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

fn page(ui: Ui, visit: Res<Visit>) -> Page {
    let rows = visit.rounds.iter().enumerate().map(|(place, round)| round_row(&ui, place, round));
    Page::menu(
        &ui,
        ui.headed(ui.text("past-rounds"), [], column(if ui.is_narrow() { 18.0 } else { 8.0 }).children(rows)),
    )
    .focus(("watch", 0))
}

fn round_row(ui: &Ui, place: usize, round: &EndedRound) -> Element {
    let verdict = match round.end.map(|end| end.winner) {
        None => ui.text("no-winner"),
        Some(None) => ui.text("draw"),
        Some(Some(winner)) => {
            let name = match round.record.boards[winner.0].start.team {
                Some(team) => ui.locale.team(Some(team)),
                None => ui.shorten(&recorded_name(ui, &round.record, winner), TextStyle::BODY, 170.0),
            };
            ui.locale.with("wins-round", [("name", name.into())])
        }
    };
    let number = ui.locale.with("match-round", [("number", round.round_of_match.saturating_add(1).into())]);
    let about = [
        text(number, TextStyle::STRONG),
        text(verdict, TextStyle::BODY).shrinking(),
        spacer(),
        label(figures::time(round.record.until, 0)),
    ];
    let about = panel(0.0).across(16.0).padding(16.0, 0.0).min_height(44.0).share().children(about);
    let mut buttons = vec![ui.small_button(("watch", place), ui.text("watch"), RoomAction::WatchPastRound(place))];
    if let Some(name) = review_name(ui, &round.record.seen_from(round.own)) {
        buttons.push(ui.small_button(("review", place), name, RoomAction::ReviewPastRound(place)));
    }
    let sized = |button: Element| if ui.is_narrow() { button.share() } else { button.width(BUTTON_WIDTH) };
    ui.columns(8.0, [about, row(8.0).children(buttons.into_iter().map(sized))])
}
