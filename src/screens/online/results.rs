//! The results of an online round: who has won, and how to go on.

use super::{room::ready_button, rounds};
use crate::{
    app::navigation::GoBack,
    coach,
    online::{BREAK, Guest, LiveRound, RoomStage},
    play::RoundResult,
    screens::{
        boards::RoundLayout,
        results::{entering, versus_verdict},
    },
    ui::{Element, Handler, TextStyle, Ui, column, panel, run_with, text},
};

pub(super) fn menu(
    ui: &Ui,
    guest: &Guest,
    live: Option<&LiveRound>,
    layout: &RoundLayout,
    result: &RoundResult,
) -> Element {
    let has_played = live.is_some_and(|live| live.own.is_some());
    let has_begun = live.is_some_and(|live| live.record.until > 0);
    let has_record = has_begun && layout.boards.iter().any(|board| board.tally.pieces > 0);
    let error = guest.error().map(|error| ui.locale.word("room-error", error.word()));
    let (heading, note) = match error {
        Some(error) if live.and_then(LiveRound::end).is_none() => {
            (text(error, TextStyle::BUTTON).wrapping(), (has_played && has_record).then(|| ui.text("round-kept")))
        }
        None if live.is_some_and(|live| live.end().is_none()) => {
            let cause = if has_begun { "called-off-host" } else { "called-off-left" };
            (text(ui.text("no-winner"), TextStyle::BUTTON).wrapping(), Some(ui.text(cause)))
        }
        error => {
            let goes_on = guest.view().is_some_and(|view| view.stage == RoomStage::BetweenRounds);
            let next = goes_on.then(|| ui.locale.with("next-round-soon", [("seconds", BREAK.as_secs().into())]));
            (versus_verdict(layout, result).0, error.or(next))
        }
    };
    let heading = column(4.0).child(heading).children(note.map(|note| text(note, TextStyle::SMALL).wrapping()));

    // The first button has one key whatever it does, so that the focus stays on it.
    let ready = next_step(ui, guest, has_played);
    let to_room = ready.is_some().then(|| ui.button("to-room", ui.text("to-room"), GoBack));
    let way_out = if guest.error().is_some() { "hint-back" } else { "to-room" };
    let (words, press) = ready.unwrap_or_else(|| (ui.text(way_out), GoBack.into()));
    let buttons = [
        Some(ui.blank_button("ready", press).child(text(words, TextStyle::BUTTON).on_button())),
        (has_record && coach::can_review(layout.record.rules()))
            .then(|| ui.button("review", ui.text("review"), run_with(rounds::review, 0))),
        has_record.then(|| ui.button("watch", ui.text("watch"), run_with(rounds::watch, 0))),
        to_room,
    ];
    entering(panel(0.0).padding(16.0, 12.0).child(heading), buttons.into_iter().flatten())
}

/// The button that makes the player ready for the next round or match, if they can be in it.
fn next_step(ui: &Ui, guest: &Guest, has_played: bool) -> Option<(String, Handler)> {
    let (view, me) = (guest.view()?, guest.me().filter(|me| me.has_seat && guest.error().is_none())?);
    let key = match view.stage {
        RoomStage::Waiting if has_played => "rematch",
        RoomStage::Waiting => "i-am-ready",
        _ if me.is_in_match => "next-round",
        _ => return None,
    };
    Some(ready_button(ui, guest, view, key))
}
