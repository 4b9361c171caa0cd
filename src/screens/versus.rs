//! Two boards side by side, with who plays each and the standing of the match.

use bevy::prelude::*;

use crate::{
    bot::Forfeit,
    controls::{Device, Seating, Station, plugged_pads},
    game,
    play::{Session, Standing, Viewer},
    record::Driver,
    rules::{BoardIndex, Side},
    theme::colours,
    ui::{Element, TextStyle, Ui, column, row, shorten, text},
    view::hud::Hud,
};

const HEADER_HEIGHT: f32 = 40.0;
/// For a piece above the field.
const HEADROOM: f32 = 50.0;
const WIDEST: f32 = 1280.0;

/// A menu takes the middle, and the panels beside the boards make way for it.
pub(super) fn boards(
    ui: &Ui,
    round: Entity,
    standing: Standing,
    room: Vec2,
    menu: Option<Element>,
    over_field: impl Fn() -> Option<Element>,
) -> Element {
    let half = Vec2::new(room.x.min(WIDEST) / 2.0, room.y - HEADER_HEIGHT);
    let has_menu = menu.is_some();
    let mut sides = game::boards(ui.world, round).map(|(seat, board)| {
        let hud = Hud::in_versus(ui, board, half);
        let keys = ui.world.contains_resource::<Viewer>().then(|| hud.keys());
        let body = if has_menu { hud.with_totals() } else { hud.with_attack(over_field(), keys) };
        column(6.0).align(AlignItems::Center).children([body, header(ui, seat, standing)])
    });
    let parts = [sides.next(), menu.map(|menu| menu.height(half.y.min(500.0) - 20.0)), sides.next()];
    let boards =
        row(0.0).align(AlignItems::End).justify(JustifyContent::SpaceEvenly).children(parts.into_iter().flatten());
    column(0.0)
        .size(room.x, room.y)
        .justify(JustifyContent::Center)
        .child(boards.style(|node| node.padding.top = px(HEADROOM)))
}

fn header(ui: &Ui, seat: BoardIndex, standing: Standing) -> Element {
    let won = |round: u32| if round < standing.wins[seat.0].get() { colours::GOLD } else { colours::EDGE };
    let rounds = (0..standing.first_to.get().min(9)).map(|round| column(0.0).size(10.0, 10.0).ground(won(round), 5.0));
    let name = text(shorten(&name(ui, seat, standing), TextStyle::STRONG, 190.0), TextStyle::STRONG);
    row(12.0).height(HEADER_HEIGHT - 12.0).children([name, row(4.0).children(rounds)])
}

fn name(ui: &Ui, seat: BoardIndex, standing: Standing) -> String {
    let station = ui.world.resource::<Seating>().0[seat.0].filter(|_| ui.world.contains_resource::<Session>());
    match (standing.players[seat.0], station) {
        (Driver::Bot(level), _) => ui.locale.with("bot-of-level", [("level", level.get().into())]),
        (Driver::Program, _) => ui.text("own-bot"),
        (Driver::Person, Some(station)) => station_name(ui, station),
        (Driver::Person, None) => ui.locale.with("seat-number", [("number", (seat.0 + 1).into())]),
    }
}

pub(super) fn station_name(ui: &Ui, station: Station) -> String {
    match station {
        Station::Anywhere => ui.locale.player(&ui.settings.player),
        Station::Device(Device::Keyboard) => ui.text("station-keyboard"),
        Station::HalfKeyboard(Side::Left) => ui.text("station-left-keys"),
        Station::HalfKeyboard(Side::Right) => ui.text("station-right-keys"),
        Station::Device(Device::Pad(pad)) => match plugged_pads(ui.world).iter().position(|&plugged| plugged == pad) {
            Some(index) => ui.locale.with("station-pad", [("number", (index + 1).into())]),
            None => ui.text("station-unplugged"),
        },
    }
}

/// Who has won the round, or with it the match.
pub(super) fn verdict(ui: &Ui, session: &Session, standing: Standing) -> Element {
    let heading = match (session.winner(ui.world), standing.winner()) {
        (None | Some(BoardIndex(2..)), _) => ui.text("draw"),
        (Some(seat), of_match) => {
            let name = shorten(&name(ui, seat, standing), TextStyle::VALUE, 320.0);
            ui.locale.with(if of_match.is_some() { "wins-match" } else { "wins-round" }, [("name", name.into())])
        }
    };
    let score = format!("{} – {}", standing.wins[0].get(), standing.wins[1].get());
    let first_to = ui.locale.with("first-to-wins", [("wins", standing.first_to.get().into())]);
    column(4.0)
        .children([
            text(heading, TextStyle::VALUE).wrapping(),
            text(score, TextStyle::RESULT.coloured(colours::ACCENT)),
            text(first_to, TextStyle::BODY.dim()),
        ])
        .children(session.forfeit.as_ref().map(|(_, forfeit)| {
            let cause = match forfeit {
                Forfeit::CannotStart(_) => "forfeit-cannot-start",
                Forfeit::RefusedRules => "forfeit-refused-rules",
                Forfeit::Hung => "forfeit-hung",
                Forfeit::Died => "forfeit-died",
                Forfeit::Flooded => "forfeit-flooded",
                Forfeit::IllegalMoves => "forfeit-illegal-moves",
            };
            text(
                ui.locale.with("forfeit", [("cause", ui.text(cause).into())]),
                TextStyle::LABEL.coloured(colours::GOLD),
            )
            .wrapping()
        }))
}
