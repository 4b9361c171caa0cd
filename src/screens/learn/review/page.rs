//! Lays the review out, so that the field, the verdict and the buttons are in view together in any window.
//!
//! Every panel of a column is given the column's width. Were only some, the layout would take the height of the others'
//! words from its trial at the least width, where each letter has a line.

use bevy::prelude::*;

use super::{
    ReviewAction, ReviewScreen,
    field::{Answer, ReviewField},
    plot::plot,
    totals,
};
use crate::{
    coach::{CursorMove, GameReview, Judgement},
    controls::Nav,
    record::Driver,
    screens::learn::verdict,
    text::figures,
    ui::{Element, MoveFocus, Page, Shortcut, TextStyle, Ui, column, panel, row, spacer, stepped, text},
};

const BUTTON_HEIGHT: f32 = 48.0;
/// The most room that a player's name takes on its button.
const NAME_WIDTH: f32 = 150.0;

/// The parts of a page that has room for a column of panels beside the field.
mod roomy {
    pub const GAP: f32 = 12.0;
    pub const FIELD_GAP: f32 = 24.0;
    pub const WORDS_HEIGHT: f32 = 176.0;
    pub const TOTALS_HEIGHT: f32 = 146.0;
    pub const ACCURACY_WIDTH: f32 = 232.0;
}

/// The parts of a low or an upright page.
mod compact {
    pub const GAP: f32 = 8.0;
    pub const PLOT_HEIGHT: f32 = 64.0;
    pub const UPRIGHT_PLOT_HEIGHT: f32 = 84.0;
    /// The column of totals on a low page.
    pub const TOTALS_WIDTH: f32 = 196.0;
    /// What an upright page needs besides its field: the pieces in sight, the verdict, the plot and the buttons.
    pub const UPRIGHT_REST_HEIGHT: f32 = 410.0;
}

pub(super) fn page(ui: Ui, screen: Res<ReviewScreen>) -> Page {
    let ui = &ui;
    let body = if ui.is_narrow() {
        upright_body(ui, &screen)
    } else {
        let content = if ui.is_short() { low_content(ui, &screen) } else { roomy_content(ui, &screen) };
        ui.headed(ui.text("review"), beside_heading(ui, &screen.review), content)
    };
    Page::menu(ui, body)
        .and(shortcuts(ui))
        .and(focus_shortcuts(ui, &screen.review))
        .footnote(screen.message.map(|key| ui.text(key)))
        .focus("review-retry")
}

fn roomy_content(ui: &Ui, screen: &ReviewScreen) -> Element {
    use roomy::*;
    let frame = ReviewField::beside_words(ui);
    let width = ui.content().x - frame.width(ui) - FIELD_GAP;
    let plot_height = frame.height() - WORDS_HEIGHT - TOTALS_HEIGHT - BUTTON_HEIGHT - 3.0 * GAP;
    let totals = row(GAP).min_height(TOTALS_HEIGHT).align(AlignItems::Stretch).children([
        totals::accuracy(ui, screen.review.shown(), ACCURACY_WIDTH),
        theme_costs(ui, &screen.review, width - ACCURACY_WIDTH - GAP),
    ]);
    let side = column(GAP).width(width).children([
        words(ui, screen, width).width(width).grow(),
        plot(ui, &screen.review, Vec2::new(width, plot_height.max(compact::PLOT_HEIGHT))),
        totals,
        buttons(ui, screen, GAP).width(width),
    ]);
    row(FIELD_GAP).align(AlignItems::Stretch).children([field(ui, screen, frame), side])
}

/// Three columns: the field, the piece that is shown, and the totals.
fn low_content(ui: &Ui, screen: &ReviewScreen) -> Element {
    use compact::*;
    let frame = ReviewField::beside_words(ui);
    let width = ui.content().x - frame.width(ui) - TOTALS_WIDTH - 2.0 * GAP;
    let middle = column(GAP).width(width).children(piece_panels(ui, screen, width));
    let parts = [field(ui, screen, frame), middle, totals_column(ui, &screen.review, TOTALS_WIDTH)];
    row(GAP).align(AlignItems::Stretch).children(parts)
}

/// The field with the totals beside it, over the piece that is shown.
fn upright_body(ui: &Ui, screen: &ReviewScreen) -> Element {
    use compact::*;
    let review = &screen.review;
    let room = Vec2::new(ui.content().x, ui.visible_height());
    let frame = ReviewField::upright(ui, room.y - UPRIGHT_REST_HEIGHT);
    let in_sight = review.piece().map(|piece| verdict::pieces_in_sight(ui, &piece.moment));
    let top = row(0.0).height(20.0).children(in_sight);
    let beside_field = room.x - frame.width(ui) - GAP;
    let board = board_button(ui, review).map(|button| button.width(beside_field));
    let totals = totals_column(ui, review, beside_field).children(board);
    let middle = row(GAP).align(AlignItems::Stretch).children([field(ui, screen, frame), totals]);
    let content = column(GAP).children([top, middle]).children(piece_panels(ui, screen, room.x));
    ui.headed(ui.text("review"), [about_game(ui, review, 0.0)], content)
}

/// The verdict, the plot and the buttons of a compact page.
fn piece_panels(ui: &Ui, screen: &ReviewScreen, width: f32) -> [Element; 3] {
    let plot_height = if ui.is_narrow() { compact::UPRIGHT_PLOT_HEIGHT } else { compact::PLOT_HEIGHT };
    let plot = plot(ui, &screen.review, Vec2::new(width, plot_height));
    [words(ui, screen, width).grow(), plot, buttons(ui, screen, compact::GAP)].map(|panel| panel.width(width))
}

fn totals_column(ui: &Ui, review: &GameReview, width: f32) -> Element {
    column(compact::GAP).children([totals::accuracy(ui, review.shown(), width), theme_costs(ui, review, width).grow()])
}

fn theme_costs(ui: &Ui, review: &GameReview, width: f32) -> Element {
    let judgements: Vec<&Judgement> = review.shown().judgements().collect();
    totals::theme_costs(ui, &judgements, width)
}

fn field(ui: &Ui, screen: &ReviewScreen, frame: ReviewField) -> Element {
    match (&screen.line, screen.review.piece()) {
        (Some(line), _) => line.field(ui, frame),
        (None, Some(piece)) => frame.judged(ui, piece, Answer::Shown),
        (None, None) => frame.empty(ui),
    }
}

fn beside_heading(ui: &Ui, review: &GameReview) -> Vec<Element> {
    let in_sight = review.piece().map(|piece| verdict::pieces_in_sight(ui, &piece.moment));
    let mut taken = review.piece().map_or(0.0, |piece| verdict::pieces_in_sight_width(ui, &piece.moment));
    if review.record().boards.len() > 1 {
        taken += ui.width_of(&board_words(ui, review), TextStyle::STRONG) + 32.0;
    }
    let end = row(16.0).children(in_sight).children(board_button(ui, review));
    vec![about_game(ui, review, taken + 48.0), spacer(), end]
}

/// The mode, and the round or the result. It leaves `taken` of the heading's line to what stands after it.
fn about_game(ui: &Ui, review: &GameReview, taken: f32) -> Element {
    let record = review.record();
    let detail = if record.versus.is_some() && record.boards.len() > 1 {
        let round = record.boards.iter().map(|board| board.wins).sum::<u32>() + 1;
        Some(ui.locale.with("match-round", [("number", round.into())]))
    } else {
        review.shown().outcome.map(|outcome| figures::result(&outcome, record.rules().ranked_by))
    };
    let mut words = ui.mode_name(&record.mode);
    if let Some(detail) = detail.filter(|detail| detail != figures::BLANK) {
        words = format!("{words} · {detail}");
    }
    let room = ui.content().x - ui.width_of(&ui.text("review"), TextStyle::TITLE) - taken - 20.0;
    let style = if ui.width_of(&words, TextStyle::BODY) <= room { TextStyle::BODY.dim() } else { TextStyle::SMALL };
    text(ui.shorten(&words, style, room), style)
}

/// Leads to the next board, in a game of several.
fn board_button(ui: &Ui, review: &GameReview) -> Option<Element> {
    let has_several = review.record().boards.len() > 1;
    has_several.then(|| ui.small_button("review-board", board_words(ui, review), ReviewAction::NextBoard))
}

fn board_words(ui: &Ui, review: &GameReview) -> String {
    let board = &review.record().boards[review.board().0];
    let name = board.name.clone().filter(|name| !name.is_empty()).unwrap_or_else(|| {
        let is_person = matches!(board.driver, Driver::Person | Driver::Remote);
        let key = if is_person { "review-board-number" } else { "review-bot-number" };
        ui.locale.with(key, [("number", (review.board().0 + 1).into())])
    });
    let width = if ui.is_narrow() { 0.8 * NAME_WIDTH } else { NAME_WIDTH };
    format!("{} →", ui.shorten(&name, TextStyle::STRONG, width))
}

/// The panel that says what the coach makes of the piece, or what its line has done so far.
fn words(ui: &Ui, screen: &ReviewScreen, width: f32) -> Element {
    let board = screen.review.shown();
    let Some(piece) = screen.review.piece() else {
        let key = if board.is_complete { "review-nothing" } else { "review-waiting" };
        return panel(0.0).centred().child(text(ui.text(key), TextStyle::BODY.dim()).shrinking());
    };
    if let Some(line) = &screen.line {
        return line.words(ui, piece.judgement.aim);
    }
    let number = screen.review.piece_index() + 1;
    let seconds = format!("{:.1}", f64::from(piece.thinking_time()) / 1000.0);
    let mut caption = vec![ui.locale.with("review-piece", [("number", number.into()), ("total", board.placed.into())])];
    caption.extend(verdict::cost(ui, piece));
    caption.push(ui.locale.with("review-thought", [("seconds", seconds.into())]));
    verdict::words(ui, piece, caption.join(" · "), width)
}

fn buttons(ui: &Ui, screen: &ReviewScreen, gap: f32) -> Element {
    let buttons = row(gap).min_height(BUTTON_HEIGHT).align(AlignItems::Stretch);
    let Some(piece) = screen.review.piece() else { return buttons };
    let is_best = piece.judgement.is_as_good_as_best();
    let button = |key: &str, words_key: &str, action: ReviewAction| {
        let button = ui.small_button(key, ui.text(words_key), action).padding(6.0, 0.0).grow();
        // Where the words do not fit on one line, the buttons give way and their words wrap.
        button.style(|node| node.flex_shrink = 1.0)
    };
    let retry_words = if is_best { "review-retry" } else { "review-find" };
    let line_words = match screen.line {
        Some(_) => "review-stop",
        None if is_best => "review-line",
        None => "review-better-line",
    };
    let has_next = screen.review.next_main_error().is_some();
    buttons
        .child(button("review-retry", retry_words, ReviewAction::TryPosition))
        .child(button("review-line", line_words, ReviewAction::ToggleLine))
        .children(has_next.then(|| button("review-next", "review-next", ReviewAction::Move(CursorMove::NextMainError))))
}

fn shortcuts(ui: &Ui) -> [Shortcut; 5] {
    let later_error = ReviewAction::Move(CursorMove::LaterError);
    // A small page has no room for another line of hints.
    let later_error = if ui.content().x > 1050.0 {
        Shortcut::new(Nav::Next, ui.text("review-every-error"), later_error)
    } else {
        Shortcut::unlisted(Nav::Next, later_error)
    };
    [
        Shortcut::new(Nav::Left, ui.text("review-earlier"), ReviewAction::Move(CursorMove::EarlierPiece)),
        Shortcut::new(Nav::Right, ui.text("review-later"), ReviewAction::Move(CursorMove::LaterPiece)),
        later_error,
        Shortcut::new(Nav::Extra, ui.text("fumen-copy"), ReviewAction::CopyFumen),
        Shortcut::unlisted(Nav::Previous, ReviewAction::Move(CursorMove::EarlierError)),
    ]
}

/// Left and right step through the game, so up and down go round the buttons.
fn focus_shortcuts(ui: &Ui, review: &GameReview) -> Vec<Shortcut> {
    let mut keys = Vec::new();
    if review.piece().is_some() {
        keys.extend(["review-retry", "review-line"]);
    }
    if review.next_main_error().is_some() {
        keys.push("review-next");
    }
    if review.record().boards.len() > 1 {
        keys.push("review-board");
    }
    if keys.is_empty() {
        return Vec::new();
    }
    let focused = keys.iter().position(|&key| ui.focus() == key);
    let step = |by| MoveFocus(keys[focused.map_or(0, |place| stepped(place, by, keys.len()))].into());
    vec![Shortcut::unlisted(Nav::Up, step(-1)), Shortcut::unlisted(Nav::Down, step(1))]
}
