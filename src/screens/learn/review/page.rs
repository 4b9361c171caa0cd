//! Lays the review out, and says what its controls do.

use bevy::prelude::*;

use super::{Review, attempt::Attempt, better_line, field, open_board_review, plot::Plot, totals};
use crate::{
    app::{navigation::DespawnOnClose, states::Screen, tasks::BackgroundTask},
    coach::Aim,
    controls::{Clipboard, Nav},
    record::{Driver, fumen},
    rules::BoardIndex,
    screens::learn::{clipboard, verdict},
    text::figures,
    ui::{
        CommandsScreenExt, Control, Element, Focus, Handler, Page, Shortcut, TextStyle, Ui, column, edit, edit_with,
        label, panel, row, run, run_with, shorten, spacer, stepped, text,
    },
};

const WORDS_HEIGHT: f32 = 176.0;
const TOTALS_HEIGHT: f32 = 146.0;
const BUTTON_HEIGHT: f32 = 48.0;
const GAP: f32 = 12.0;
const FIELD_GAP: f32 = 24.0;
/// What the plot's panel takes for its heading and its edges.
const PLOT_FRAME: Vec2 = Vec2::new(40.0, 44.0);

pub(super) fn page(ui: Ui, review: Res<Review>) -> Page {
    let (ui, review) = (&ui, &*review);
    let width = ui.content().x - field::width(ui) - FIELD_GAP;
    let plot_height = ui.content().y - WORDS_HEIGHT - TOTALS_HEIGHT - BUTTON_HEIGHT - 3.0 * GAP;
    let side = column(GAP).size(width, ui.content().y).child(words(ui, review).height(WORDS_HEIGHT));
    let side = side
        .children((plot_height > PLOT_FRAME.y + 16.0).then(|| plot(ui, review, Vec2::new(width, plot_height))))
        .children([totals::panels(ui, review, width).height(TOTALS_HEIGHT), buttons(ui, review)]);
    let field = match (&review.playing, review.piece()) {
        (Some(playing), _) => playing.field(ui),
        (None, Some(piece)) => field::judged(ui, piece, field::Answer::Shown),
        (None, None) => field::empty(ui),
    };
    let body = ui.headed(ui.text("review"), beside_heading(ui, review), row(FIELD_GAP).children([field, side]));
    let later_error = pick(Review::later_error);
    let shortcuts = [
        Shortcut::new(Nav::Left, ui.text("review-earlier"), pick(|review| review.shown.checked_sub(1))),
        Shortcut::new(Nav::Right, ui.text("review-later"), pick(|review| Some(review.shown + 1))),
        match verdict::is_roomy(ui) {
            true => Shortcut::new(Nav::Next, ui.text("review-every-error"), later_error),
            false => Shortcut::unlisted(Nav::Next, later_error),
        },
        Shortcut::new(Nav::Extra, ui.text("fumen-copy"), run(copy_game)),
        Shortcut::unlisted(Nav::Previous, pick(Review::earlier_error)),
        Shortcut::unlisted(Nav::Up, run_with(step_focus, -1)),
        Shortcut::unlisted(Nav::Down, run_with(step_focus, 1)),
    ];
    Page::menu(ui, body).and(shortcuts).footnote(review.message.map(|key| ui.text(key))).focus("review-retry")
}

fn beside_heading(ui: &Ui, review: &Review) -> impl Iterator<Item = Element> {
    let (record, room) = (&review.record, if verdict::is_roomy(ui) { 290.0 } else { 150.0 });
    let about = match record.versus {
        Some(_) if record.boards.len() > 1 => {
            let round = record.boards.iter().map(|board| board.wins).sum::<u32>() + 1;
            Some(ui.locale.with("match-round", [("number", round.into())]))
        }
        _ => review.outcome.map(|outcome| figures::result(&outcome, record.rules().ranked_by)),
    };
    let about = [ui.mode_name(&record.mode)].into_iter().chain(about.filter(|about| about != figures::BLANK));
    let style = if verdict::is_roomy(ui) { TextStyle::BODY.dim() } else { TextStyle::SMALL };
    let about = text(shorten(&Vec::from_iter(about).join(" · "), style, room * 1.25), style);
    let board = (record.boards.len() > 1).then(|| {
        let name = shorten(&board_name(ui, review), TextStyle::STRONG, 150.0);
        ui.small_button("review-board", format!("{name} →"), run(next_board))
    });
    let in_sight = review.piece().map(|piece| verdict::pieces_in_sight(ui, &piece.moment));
    [about, spacer()].into_iter().chain(in_sight).chain(board)
}

fn board_name(ui: &Ui, review: &Review) -> String {
    let (board, number) = (&review.record.boards[review.board.0], review.board.0 + 1);
    let unnamed = if matches!(board.driver, Driver::Person | Driver::Remote) {
        "review-board-number"
    } else {
        "review-bot-number"
    };
    let name = board.name.clone().filter(|name| !name.is_empty());
    name.unwrap_or_else(|| ui.locale.with(unnamed, [("number", number.into())]))
}

fn words(ui: &Ui, review: &Review) -> Element {
    let Some(piece) = review.piece() else {
        let key = if review.is_complete { "review-nothing" } else { "review-waiting" };
        return panel(0.0).centred().child(text(ui.text(key), TextStyle::BODY.dim()));
    };
    if let Some(playing) = &review.playing {
        return playing.words(ui, piece.judgement.aim);
    }
    let seconds = format!("{:.1}", f64::from(piece.thinking_time()) / 1000.0);
    let caption = [
        Some(ui.locale.with("review-piece", [("number", (review.shown + 1).into()), ("total", review.total.into())])),
        verdict::cost(ui, piece),
        Some(ui.locale.with("review-thought", [("seconds", seconds.into())])),
    ];
    verdict::words(ui, piece, Vec::from_iter(caption.into_iter().flatten()).join(" · "))
}

fn plot(ui: &Ui, review: &Review, size: Vec2) -> Element {
    let plot = Plot { pieces: &review.pieces, total: review.total, shown: review.shown };
    let seek = edit_with(|review: &mut Review, share: f32| review.show(Some((share * review.total as f32) as usize)));
    let picture = ui.picture(size - PLOT_FRAME, |painter| plot.paint(painter, ui)).control(Control::draggable(seek));
    let aim = Aim::of(review.record.rules());
    let heading =
        [label(ui.locale.word("review-plot", aim.word())), spacer(), text(ui.text("review-times"), TextStyle::SMALL)];
    panel(2.0).height(size.y).padding(PLOT_FRAME.x / 2.0, 11.0).children([row(8.0).children(heading), picture])
}

/// The keys of the controls that the page has, in the order in which down goes through them.
fn control_keys(review: &Review) -> Vec<&'static str> {
    let controls = [
        ("review-retry", review.piece().is_some()),
        ("review-line", review.piece().is_some()),
        ("review-next", review.next_main_error().is_some()),
        ("review-board", review.record.boards.len() > 1),
    ];
    controls.into_iter().filter_map(|(key, is_there)| is_there.then_some(key)).collect()
}

fn buttons(ui: &Ui, review: &Review) -> Element {
    let Some(piece) = review.piece() else { return row(0.0) };
    let is_best = piece.judgement.is_as_good_as_best();
    let button =
        |key, words, press| ui.small_button(key, ui.text(words), press).height(BUTTON_HEIGHT).padding(6.0, 0.0).grow();
    let retry = button("review-retry", if is_best { "review-retry" } else { "review-find" }, run(open_attempt));
    let line_words = match review.playing {
        Some(_) => "review-stop",
        None if is_best => "review-line",
        None => "review-better-line",
    };
    let line = button("review-line", line_words, run(better_line::toggle));
    let next = review.next_main_error().map(|_| button("review-next", "review-next", pick(Review::next_main_error)));
    row(GAP).children([retry, line]).children(next)
}

fn pick(choose: fn(&Review) -> Option<usize>) -> Handler {
    edit(move |review: &mut Review| review.show(choose(review)))
}

/// Left and right step through the game, so up and down move between the controls.
fn step_focus(In(by): In<i32>, mut focus: ResMut<Focus>, review: Res<Review>) {
    let keys = control_keys(&review);
    if !keys.is_empty() {
        let place = keys.iter().position(|&key| focus.key() == key);
        focus.move_to(keys[place.map_or(0, |place| stepped(place, by, keys.len()))]);
    }
}

fn open_attempt(mut review: ResMut<Review>, mut commands: Commands) {
    review.show(None);
    if let Some(piece) = review.piece() {
        commands.open_screen(Attempt::new(piece.clone()));
    }
}

fn next_board(review: Res<Review>, mut commands: Commands) {
    let board = BoardIndex(stepped(review.board.0, 1, review.record.boards.len()));
    commands.run_system_cached_with(open_board_review, (review.record.clone(), board));
}

fn copy_game(review: Res<Review>, system: Res<Clipboard>, mut commands: Commands) {
    let (record, board, system) = (review.record.clone(), review.board, system.clone());
    let copy = move || fumen::write_board(&record, board).ok().map(|written| clipboard::copy_board(&system, written));
    let tell = |In(message): In<Option<&'static str>>, mut review: ResMut<Review>| review.message = message;
    commands.spawn((BackgroundTask::new(copy, tell).on_io_pool(), DespawnOnClose(Screen::Review)));
}
