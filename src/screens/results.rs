//! The results of a game or round: what it came to, and what to do next.

use bevy::prelude::*;

use super::{pause::MENU_WIDTH, versus};
use crate::{
    controls::Nav,
    game::{Board, Clock, Phase, Tally},
    play::{self, Placing, Session, Stage},
    rules::{End, Measure},
    store::settings::Command,
    text::figures,
    theme::colours,
    ui::{Element, Screens, Shortcut, TextStyle, Ui, column, label, panel, row, spacer, text},
};

pub(super) fn menu(ui: &Ui, session: &Session) -> Element {
    let standing = session.standing(ui.world);
    let (heading, again) = match standing {
        Some(standing) => {
            (versus::verdict(ui, session, standing), if standing.winner().is_some() { "rematch" } else { "next-round" })
        }
        None => (verdict(ui, session), "play-again"),
    };
    let again = text(ui.text(again), TextStyle::BUTTON.coloured(ui.ink_on("play-again")));
    let record = |world: &World| world.resource::<Session>().record(world);
    let buttons = [
        Some(ui.blank_button("play-again", play::retry).child(again)),
        crate::coach::can_review(session.game.record.rules())
            .then(|| ui.button("review", move |world| super::learn::open_review(world, record(world)))),
        Some(ui.button("watch", move |world| super::watch(world, record(world)))),
        Some(ui.button("to-title", Screens::back_to_first)),
    ];
    column(10.0).width(MENU_WIDTH).children([heading, spacer()]).children(buttons.into_iter().flatten())
}

pub(super) fn shortcuts(ui: &Ui, session: &Session) -> Vec<Shortcut> {
    let retry = session.has_retry_key().then(|| Shortcut::new(Command::Retry, ui.text("play-again"), play::retry));
    let usual = [
        Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
        Shortcut::new(Nav::Back, ui.text("to-title"), Screens::back_to_first),
    ];
    usual.into_iter().chain(retry).collect()
}

fn verdict(ui: &Ui, session: &Session) -> Element {
    let (outcome, measure) = (session.outcome(ui.world), session.game.record.rules().ranked_by);
    let has_lost = ui.world.get::<Phase>(session.board).and_then(Phase::end).is_some_and(|end| end != End::Goal);
    let measure = if outcome.counts_for(measure) { measure } else { Measure::Score };
    let value = text(figures::result(&outcome, measure), TextStyle::RESULT.coloured(colours::ACCENT));
    let placing = match session.stage {
        Stage::Over { placing: Placing::Ranked { place, is_own_best }, .. } => vec![
            text(ui.locale.with("place", [("place", place.into())]), TextStyle::BUTTON),
            text(
                if is_own_best { ui.text("new-best") } else { String::new() },
                TextStyle::BUTTON.coloured(colours::GOLD),
            ),
        ],
        _ => vec![text(ui.text("unranked"), TextStyle::BODY.dim())],
    };
    let heading = text(ui.text(if has_lost { "game-over" } else { "finished" }), TextStyle::TITLE).height(64.0);
    column(0.0).children([heading, label(ui.locale.word("hud", measure.word())), value]).children(placing)
}

/// Every figure of a board's game.
pub(super) fn figures(ui: &Ui, board: Entity) -> Element {
    let (Some(start), Some(tally), Some(&Clock(time))) =
        (ui.world.get::<Board>(board), ui.world.get::<Tally>(board), ui.world.get(board))
    else {
        return spacer();
    };
    let line = |(key, value): (&str, String)| {
        let ink = if value == "0" { TextStyle::BODY.dim() } else { TextStyle::STRONG };
        row(0.0).children([text(ui.text(key), TextStyle::BODY.dim()), spacer(), text(value, ink)])
    };
    let totals = [
        ("result-score", figures::number(tally.score)),
        ("result-time", figures::time(time, 3)),
        ("result-lines", figures::number(tally.lines)),
        ("result-pieces-a-second", figures::ratio(tally.pieces, f64::from(time) / 1000.0)),
        ("result-keys-a-piece", figures::ratio(tally.keys, tally.pieces.into())),
    ];
    let faults = start.rules.has_finesse().then(|| ("result-faults", figures::number(tally.faults)));
    let plain =
        ["result-singles", "result-doubles", "result-triples", "result-quads"].into_iter().zip(tally.plain_clears);
    let spins = ["result-spins", "result-spin-singles", "result-spin-doubles", "result-spin-triples"]
        .into_iter()
        .zip(tally.spins);
    let bonuses = [
        ("result-mini-spins", tally.mini_spins),
        ("result-perfect-clears", tally.perfect_clears),
        ("result-best-combo", tally.best_combo),
    ];
    let clears = plain.chain(spins.chain(bonuses).filter(|_| start.rules.scoring.has_spins()));
    let rule = column(0.0).height(1.0).ground(colours::EDGE, 0.0).style(|node| node.margin = UiRect::vertical(px(8)));
    let list = panel(2.0)
        .width(MENU_WIDTH)
        .padding(18.0, 16.0)
        .children(totals.into_iter().chain(faults).map(line))
        .child(rule);
    column(0.0).child(list.children(clears.map(|(key, count)| line((key, figures::number(count))))))
}
