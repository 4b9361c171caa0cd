//! The household's record, pair by pair. Those who have seats come first.

use bevy::prelude::*;

use super::Lobby;
use crate::{
    screens::{players::portrait, progress::bot_face},
    store::{Contestant, PairRecord, WinsAndLosses},
    theme::colours,
    ui::{Element, TextStyle, Ui, column, label, panel, row, text},
};

const PADDING: f32 = 12.0;
const PAIR_HEIGHT: f32 = 66.0;
const FACE_SIZE: f32 = 34.0;
const SCORE_WIDTH: f32 = 104.0;
/// Pairs beyond these come into view when their players take seats.
const MOST_PAIRS: usize = 30;

/// The pairs, with those first of whom both have seats, and then those of whom one has.
fn in_order(lobby: &Lobby) -> Vec<&PairRecord> {
    let is_seated = |contestant: &Contestant| {
        lobby.seats.0.iter().any(|seat| match contestant {
            Contestant::Player(player) => seat.is_person() && seat.player == *player,
            Contestant::Bot(driver) => seat.driver() == *driver,
        })
    };
    let mut pairs: Vec<&PairRecord> = lobby.record.iter().collect();
    pairs.sort_by_key(|pair| {
        let unseated = [&Contestant::Player(pair.player.clone()), &pair.other].map(|one| usize::from(!is_seated(one)));
        (unseated[0] + unseated[1], matches!(pair.other, Contestant::Bot(_)))
    });
    pairs
}

fn name(ui: &Ui, contestant: &Contestant) -> String {
    match contestant {
        Contestant::Player(player) => ui.locale.player(player),
        Contestant::Bot(driver) => ui.locale.driver_short(*driver),
    }
}

fn counts(ui: &Ui, key: &str, WinsAndLosses { won, lost }: WinsAndLosses) -> String {
    ui.locale.with(key, [("won", won.into()), ("lost", lost.into())])
}

/// The record as a panel. Beside the seats it is as tall as they are, and scrolls.
pub(super) fn panel_of(ui: &Ui, lobby: &Lobby, width: f32) -> Element {
    let inside = width - 2.0 * PADDING;
    let pair_width = inside / (inside / 256.0).floor().max(1.0) - 1.0;
    let pairs = in_order(lobby).into_iter().map(|pair| pair_row(ui, pair, pair_width));
    let content = if lobby.record.is_empty() {
        text(ui.text("household-empty"), TextStyle::SMALL).wrapping()
    } else {
        row(0.0).flowing(0.0).width(inside).children(pairs.take(MOST_PAIRS))
    };
    let is_beside = width < ui.content().x;
    let content =
        if is_beside { column(0.0).grow().child(column(0.0).covering().scrolling().child(content)) } else { content };
    panel(6.0).width(width).padding(PADDING, PADDING).children([label(ui.text("household")), content])
}

/// The first pair in one line. None if nothing has been played.
pub(super) fn headline(ui: &Ui, lobby: &Lobby) -> Option<Element> {
    let pair = *in_order(lobby).first()?;
    let [one, other] = [name(ui, &Contestant::Player(pair.player.clone())), name(ui, &pair.other)]
        .map(|name| ui.shorten(&name, TextStyle::STRONG, 130.0));
    let words = if pair.are_team_mates {
        format!("{} · {}", ui.locale.names_together(&[one, other]), counts(ui, "household-together", pair.matches))
    } else {
        format!("{one}  {} – {}  {other}", pair.matches.won, pair.matches.lost)
    };
    Some(text(words, TextStyle::STRONG).wrapping())
}

fn pair_row(ui: &Ui, pair: &PairRecord, width: f32) -> Element {
    let side_width = (width - SCORE_WIDTH) / 2.0;
    let side = |contestant: &Contestant| {
        let face = match contestant {
            Contestant::Player(player) => portrait(ui, player, FACE_SIZE),
            Contestant::Bot(driver) => bot_face(ui, *driver, FACE_SIZE),
        };
        let style = TextStyle::SMALL.coloured(colours::TEXT);
        column(1.0)
            .width(side_width)
            .centred()
            .children([face, text(ui.shorten(&name(ui, contestant), style, side_width), style)])
    };
    let WinsAndLosses { won, lost } = pair.matches;
    let lines = if pair.are_team_mates {
        vec![
            (ui.text("household-team-mates"), TextStyle::LABEL.coloured(ui.look.accent)),
            (counts(ui, "household-together", pair.matches), TextStyle::LABEL.coloured(colours::TEXT)),
        ]
    } else {
        vec![(format!("{won} – {lost}"), TextStyle::BUTTON)]
    };
    let rounds = (counts(ui, "household-rounds", pair.rounds), TextStyle::SMALL);
    let lines =
        lines.into_iter().chain([rounds]).map(|(words, style)| text(ui.shorten(&words, style, SCORE_WIDTH), style));
    let score = column(0.0).width(SCORE_WIDTH).centred().children(lines);
    row(0.0).size(width, PAIR_HEIGHT).children([
        side(&Contestant::Player(pair.player.clone())),
        score,
        side(&pair.other),
    ])
}
