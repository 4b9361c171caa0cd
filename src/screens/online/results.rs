//! The results of an online round: who has won, and how to go on.

use super::{room::RoomAction, room_page::ready_button};
use crate::{
    app::navigation::GoBack,
    online::{BREAK, Guest, LiveRound, RoomStage},
    play::RoundResult,
    screens::{
        boards::{RoundLayout, RoundMenu},
        match_end::{is_decided, versus_verdict},
        tips::review_name,
    },
    ui::{TextStyle, Ui, column, panel, text},
};

pub(super) fn menu(
    ui: &Ui,
    guest: &Guest,
    live: Option<&LiveRound>,
    layout: &RoundLayout,
    result: &RoundResult,
) -> RoundMenu {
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
    let mut buttons = Vec::new();
    let ready = next_step(ui, guest, has_played);
    let can_be_ready = ready.is_some();
    buttons.push(match ready {
        Some((words, press)) => RoundMenu::button(ui, "ready", words, press),
        None if guest.error().is_some() => RoundMenu::button(ui, "ready", ui.text("hint-back"), GoBack),
        None => RoundMenu::button(ui, "ready", ui.text("to-room"), GoBack),
    });
    if has_record && let Some(name) = review_name(ui, layout.record) {
        buttons.push(RoundMenu::button(ui, "review", name, RoomAction::ReviewPastRound(0)));
    }
    if has_record {
        buttons.push(RoundMenu::button(ui, "watch", ui.text("watch"), RoomAction::WatchPastRound(0)));
    }
    if can_be_ready {
        buttons.push(RoundMenu::button(ui, "to-room", ui.text("to-room"), GoBack));
    }
    let heading = panel(0.0).padding(16.0, 12.0).child(heading);
    // At the end of a match the menu comes only after the first moments, so its buttons must not wait again.
    if is_decided(layout) { RoundMenu::new(heading, buttons) } else { RoundMenu::of_results(heading, buttons) }
}

/// The button that makes the player ready for the next round or match, if they can be in it.
fn next_step(ui: &Ui, guest: &Guest, has_played: bool) -> Option<(String, RoomAction)> {
    let view = guest.view()?;
    let me = guest.me().filter(|me| me.has_seat && guest.error().is_none())?;
    let key = match view.stage {
        RoomStage::Waiting if has_played => "rematch",
        RoomStage::Waiting => "i-am-ready",
        _ if me.is_in_match => "next-round",
        _ => return None,
    };
    Some(ready_button(ui, guest, view, key))
}
