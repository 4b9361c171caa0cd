//! The results of a game or round: what it came to, and what to do next.

use bevy::prelude::*;

use super::{
    boards::{MENU_WIDTH, RoundLayout},
    ceremony::rising_result,
    game::GameRoundItem,
    learn,
    progress::CopyNote,
    replay,
};
use crate::{
    app::navigation::GoToTitle,
    bot::{BotPlayer, Forfeit},
    coach,
    controls::Nav,
    play::{Game, Placing, Retry, RoundResult, record_so_far},
    rules::{BoardIndex, End, Measure},
    store::settings::Command,
    text::figures,
    theme::colours,
    ui::{Element, Entrance, Shortcut, TextStyle, Ui, column, label, panel, row, run, shorten, spacer, text},
    view::hud::ShownBoardItem,
};

/// When each part of the results comes in, in milliseconds from the end of the game.
const PLACING_AT: u64 = 600;
const BUTTONS_AT: u64 = 700;
const BUTTON_STEP: u64 = 60;
const FIGURE_STEP: u64 = 35;

pub(super) fn menu(ui: &Ui, round: &GameRoundItem, layout: &RoundLayout) -> Element {
    let Some(result) = round.result else { return spacer() };
    let (heading, again) = if round.game.is_versus() {
        versus_verdict(&layout.counting(result.winner), result)
    } else {
        (verdict(ui, round, result, &layout.boards[0]), "play-again")
    };
    let buttons = [
        Some(ui.blank_button("play-again", Retry).child(text(ui.text(again), TextStyle::BUTTON).on_button())),
        coach::can_review(layout.record.rules()).then(|| ui.button("review", ui.text("review"), run(review))),
        Some(ui.button("watch", ui.text("watch"), run(watch))),
        Some(ui.button("to-title", ui.text("to-title"), GoToTitle)),
    ];
    let heading = panel(0.0).padding(16.0, 12.0).child(heading);
    entering(heading.children(round.report.and_then(|report| report.goal(ui))), buttons.into_iter().flatten())
}

/// A menu of results, whose parts come in one after another.
pub(super) fn entering(heading: Element, buttons: impl Iterator<Item = Element>) -> Element {
    let delays = (0..).map(|step| BUTTONS_AT + step * BUTTON_STEP);
    let buttons = buttons.zip(delays).map(|(button, at)| button.with(Entrance::RISE.after(at)));
    column(10.0).width(MENU_WIDTH).children([heading.with(Entrance::RISE), spacer()]).children(buttons)
}

fn review(world: &World, round: Single<(Entity, &Game)>, mut commands: Commands) {
    commands.run_system_cached_with(learn::open_review, record_so_far(world, round.0, round.1));
}

fn watch(world: &World, round: Single<(Entity, &Game)>, mut commands: Commands) {
    commands.run_system_cached_with(replay::watch, record_so_far(world, round.0, round.1));
}

pub(super) fn shortcuts(ui: &Ui, round: &GameRoundItem, copy_note: CopyNote) -> Vec<Shortcut> {
    let retry = (!round.game.is_versus()).then(|| Shortcut::new(Command::Retry, ui.text("play-again"), Retry));
    let usual = [
        Shortcut::hint(Nav::Confirm, ui.text("hint-select")),
        Shortcut::new(Nav::Back, ui.text("to-title"), GoToTitle),
    ];
    usual
        .into_iter()
        .chain(retry)
        .chain(round.report.into_iter().flat_map(|report| report.shortcuts(ui, copy_note)))
        .collect()
}

fn verdict(
    ui: &Ui,
    round: &GameRoundItem,
    RoundResult { outcome, .. }: &RoundResult,
    board: &ShownBoardItem,
) -> Element {
    let has_lost = board.phase.end().is_some_and(|end| end != End::Goal);
    let rules = &board.start.rules;
    let otherwise = if rules.scoring.has_grades() { Measure::Grade } else { Measure::Score };
    let measure = Some(rules.ranked_by).filter(|&measure| outcome.counts_for(measure)).unwrap_or(otherwise);
    // A long figure takes smaller digits, so that it fits the panel.
    let style = if figures::result(outcome, measure).len() > 8 { TextStyle::TITLE } else { TextStyle::RESULT };
    let value = rising_result(measure, style.coloured(ui.look.accent).lettered(ui.look.theme.lettering));
    let placing = match round.placing {
        None => Vec::new(),
        Some(Placing::Unranked) => vec![text(ui.text("unranked"), TextStyle::BODY.dim()).wrapping()],
        Some(&Placing::Ranked { place, is_own_best }) => {
            let place = text(ui.locale.with("place", [("place", place.into())]), TextStyle::BUTTON);
            let best = text(ui.text("new-best"), TextStyle::BUTTON.coloured(colours::GOLD));
            let best = is_own_best.then(|| best.with(Entrance::STAMP.after(PLACING_AT)));
            [place.with(Entrance::RISE.after(PLACING_AT))].into_iter().chain(best).collect()
        }
    };
    let heading = text(ui.text(if has_lost { "game-over" } else { "finished" }), TextStyle::TITLE).height(52.0);
    let parts = [heading.with(Entrance::STAMP), label(ui.locale.word("hud", measure.word())), value];
    column(0.0).align(AlignItems::Start).children(parts).children(placing)
}

/// Who has won the round, or with it the match. It comes with the key of the words for playing on.
pub(super) fn versus_verdict(layout: &RoundLayout, result: &RoundResult) -> (Element, &'static str) {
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
        .child(text(heading, TextStyle::VALUE).wrapping().with(Entrance::STAMP))
        .children(score)
        .child(text(ui.locale.with("first-to-wins", [("wins", first_to.into())]), TextStyle::BODY.dim()))
        .children(forfeit);
    (verdict, if is_decided { "rematch" } else { "next-round" })
}

/// Every figure of a board's game.
pub(super) fn figures(ui: &Ui, board: &ShownBoardItem) -> Element {
    let (rules, tally, time) = (&board.start.rules, board.tally, board.clock.time(board.grading));
    let own = board.figures();
    let line = |(index, (key, value)): (usize, (&str, String))| {
        let style = if value == "0" { TextStyle::BODY.dim() } else { TextStyle::STRONG };
        let line = row(0.0).children([text(ui.text(key), TextStyle::BODY.dim()), spacer(), text(value, style)]);
        line.with(Entrance::RISE.after(index as u64 * FIGURE_STEP))
    };
    let totals = [
        match rules.scoring.has_grades() {
            true => ("result-level", tally.level.to_string()),
            false => ("result-score", figures::or_blank(own.score.map(figures::number))),
        },
        ("result-time", figures::time(time, 3)),
        ("result-lines", figures::number(tally.lines)),
        ("result-pieces-a-second", figures::ratio(tally.pieces, f64::from(board.clock.0) / 1000.0)),
        ("result-keys-a-piece", figures::or_blank(own.keys.map(|keys| figures::ratio(keys, tally.pieces.into())))),
    ];
    let faults = rules.has_finesse().then(|| ("result-faults", figures::or_blank(own.faults.map(figures::number))));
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
    let totals: Vec<_> = totals.into_iter().chain(faults).collect();
    let rule_at = totals.len();
    let all = totals.into_iter().chain(clears.map(|(key, count)| (key, figures::number(count))));
    let mut lines: Vec<_> = all.enumerate().map(line).collect();
    lines.insert(rule_at, rule);
    column(0.0).child(panel(2.0).width(MENU_WIDTH).padding(18.0, 16.0).children(lines))
}
