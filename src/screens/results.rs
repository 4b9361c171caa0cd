//! The results of a game or round: what it came to, and what to do next.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    boards::{MENU_WIDTH, RoundLayout},
    game::GameRoundItem,
    learn, replay,
};
use crate::{
    app::{frame::FrameSystems, navigation::GoToTitle, pace::Pace},
    bot::{BotPlayer, Forfeit},
    coach,
    controls::Nav,
    play::{Game, Placing, Retry, RoundResult, record_so_far},
    rules::{BoardIndex, End, Measure},
    store::settings::Command,
    text::figures,
    theme::colours,
    ui::{Element, Shortcut, TextStyle, Ui, column, label, panel, refresh_page, row, run, shorten, spacer, text},
    view::hud::ShownBoardItem,
};

/// The results take no input for this long, so that a last press does not skip them.
const GUARD: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<RoundResult, Guard>()
        .add_systems(Update, lift_guard.in_set(FrameSystems::Receive));
}

/// Marks a round whose results take no input yet.
#[derive(Component, Default)]
pub(super) struct Guard;

fn lift_guard(
    round: Single<(Entity, &RoundResult), With<Guard>>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (round, result) = *round;
    let left = (result.since + GUARD).saturating_sub(time.elapsed());
    pace.wake_in(left);
    if left.is_zero() {
        commands.entity(round).remove::<Guard>();
        commands.run_system_cached(refresh_page);
    }
}

pub(super) fn menu(ui: &Ui, round: &GameRoundItem, layout: &RoundLayout) -> Element {
    let Some(result) = round.result else { return spacer() };
    let (heading, again) = if round.game.is_versus() {
        versus_verdict(&layout.counting(result.winner), result)
    } else {
        (verdict(ui, round, result, &layout.boards[0]), "play-again")
    };
    let buttons = [
        Some(ui.blank_button("play-again", Retry).child(text(ui.text(again), TextStyle::BUTTON).on_button())),
        coach::can_review(layout.record.rules()).then(|| ui.button("review", run(review))),
        Some(ui.button("watch", run(watch))),
        Some(ui.button("to-title", GoToTitle)),
    ];
    column(10.0).width(MENU_WIDTH).children([heading, spacer()]).children(buttons.into_iter().flatten())
}

fn review(world: &World, round: Single<(Entity, &Game)>, mut commands: Commands) {
    commands.run_system_cached_with(learn::open_review, record_so_far(world, round.0, round.1));
}

fn watch(world: &World, round: Single<(Entity, &Game)>, mut commands: Commands) {
    commands.run_system_cached_with(replay::watch, record_so_far(world, round.0, round.1));
}

pub(super) fn shortcuts(ui: &Ui, round: &GameRoundItem) -> Vec<Shortcut> {
    let retry = (!round.game.is_versus()).then(|| Shortcut::new(Command::Retry, ui.text("play-again"), Retry));
    let usual = [
        Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
        Shortcut::new(Nav::Back, ui.text("to-title"), GoToTitle),
    ];
    usual.into_iter().chain(retry).collect()
}

fn verdict(
    ui: &Ui,
    round: &GameRoundItem,
    RoundResult { outcome, .. }: &RoundResult,
    board: &ShownBoardItem,
) -> Element {
    let has_lost = board.phase.end().is_some_and(|end| end != End::Goal);
    let measure =
        Some(board.start.rules.ranked_by).filter(|&measure| outcome.counts_for(measure)).unwrap_or(Measure::Score);
    let value = text(figures::result(outcome, measure), TextStyle::RESULT.coloured(ui.look.accent));
    let placing = match round.placing {
        None => Vec::new(),
        Some(Placing::Unranked) => vec![text(ui.text("unranked"), TextStyle::BODY.dim())],
        Some(&Placing::Ranked { place, is_own_best }) => {
            let best = is_own_best.then(|| text(ui.text("new-best"), TextStyle::BUTTON.coloured(colours::GOLD)));
            [text(ui.locale.with("place", [("place", place.into())]), TextStyle::BUTTON)]
                .into_iter()
                .chain(best)
                .collect()
        }
    };
    let heading = text(ui.text(if has_lost { "game-over" } else { "finished" }), TextStyle::TITLE).height(64.0);
    column(0.0).children([heading, label(ui.locale.word("hud", measure.word())), value]).children(placing)
}

/// Who has won the round, or with it the match. It comes with the key of the words for playing on.
fn versus_verdict(layout: &RoundLayout, result: &RoundResult) -> (Element, &'static str) {
    let (ui, first_to) = (layout.ui, layout.record.versus.map_or(1, |versus| versus.first_to.get()));
    let is_decided = result.winner.is_some_and(|winner| layout.wins(winner) >= first_to);
    let heading = match result.winner {
        None if layout.boards.iter().any(|board| board.phase.end().is_none()) => ui.text("no-winner"),
        None => ui.text("draw"),
        Some(winner) => {
            let name = shorten(&layout.name(winner), TextStyle::VALUE, 320.0);
            ui.locale.with(if is_decided { "wins-match" } else { "wins-round" }, [("name", name.into())])
        }
    };
    // With more boards, the dots under each give the standing.
    let score = (layout.boards.len() == 2).then(|| {
        let [first, second] = [0, 1].map(|index| layout.wins(BoardIndex(index)));
        text(format!("{first} – {second}"), TextStyle::RESULT.coloured(ui.look.accent))
    });
    let forfeit = layout.boards.iter().find_map(|board| layout.world.get::<BotPlayer>(board.entity)?.forfeit());
    let forfeit = forfeit.map(|forfeit| {
        let cause = ui.text(match forfeit {
            Forfeit::CannotStart(_) => "forfeit-cannot-start",
            Forfeit::RefusedRules => "forfeit-refused-rules",
            Forfeit::Hung => "forfeit-hung",
            Forfeit::Died => "forfeit-died",
            Forfeit::Flooded => "forfeit-flooded",
            Forfeit::IllegalMoves => "forfeit-illegal-moves",
        });
        text(ui.locale.with("forfeit", [("cause", cause.into())]), TextStyle::LABEL.coloured(colours::GOLD)).wrapping()
    });
    let verdict = column(4.0)
        .child(text(heading, TextStyle::VALUE).wrapping())
        .children(score)
        .child(text(ui.locale.with("first-to-wins", [("wins", first_to.into())]), TextStyle::BODY.dim()))
        .children(forfeit);
    (verdict, if is_decided { "rematch" } else { "next-round" })
}

/// Every figure of a board's game.
pub(super) fn figures(ui: &Ui, board: &ShownBoardItem) -> Element {
    let (rules, tally, time) = (&board.start.rules, board.tally, board.clock.0);
    let line = |(key, value): (&str, String)| {
        let style = if value == "0" { TextStyle::BODY.dim() } else { TextStyle::STRONG };
        row(0.0).children([text(ui.text(key), TextStyle::BODY.dim()), spacer(), text(value, style)])
    };
    let totals = [
        ("result-score", figures::number(tally.score)),
        ("result-time", figures::time(time, 3)),
        ("result-lines", figures::number(tally.lines)),
        ("result-pieces-a-second", figures::ratio(tally.pieces, f64::from(time) / 1000.0)),
        ("result-keys-a-piece", figures::ratio(tally.keys, tally.pieces.into())),
    ];
    let faults = rules.has_finesse().then(|| ("result-faults", figures::number(tally.faults)));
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
    let clears = plain.chain(spins.chain(bonuses).filter(|_| rules.scoring.has_spins()));
    let rule = column(0.0).height(1.0).ground(colours::EDGE, 0.0).style(|node| node.margin = UiRect::vertical(px(8)));
    let list = panel(2.0)
        .width(MENU_WIDTH)
        .padding(18.0, 16.0)
        .children(totals.into_iter().chain(faults).map(line))
        .child(rule);
    column(0.0).child(list.children(clears.map(|(key, count)| line((key, figures::number(count))))))
}
