//! The page of an imported match, and the question of which name in it is the player's own.

use bevy::prelude::*;

use super::{
    handling_offer::{self, ReplacedHandling},
    matches::{player_name, standing},
    summary::{MatchSummary, SubjectGame, SummaryAction},
};
use crate::{
    coach::{self, BoardVerdicts, Judgement},
    record::import::GameTotals,
    screens::learn,
    text::figures,
    theme::colours,
    ui::{Control, Element, Page, Pager, TextStyle, Ui, action, column, cycled, grid, label, panel, row, spacer, text},
};

const ROW_HEIGHT: f32 = 56.0;
const GAP: f32 = 8.0;
const SIDE_WIDTH: f32 = 340.0;
const SIDE_GAP: f32 = 20.0;
/// The width of the accuracy's panel, where the costs stand beside it.
const UPRIGHT_ACCURACY_WIDTH: f32 = 140.0;
/// The room that the heading's line keeps for the control that turns pages.
const PAGER_WIDTH: f32 = 240.0;
/// A room of many players offers this many names as buttons. The others are chosen in the summary.
const MOST_NAMES: usize = 8;

pub(super) fn page(ui: Ui, summary: Res<MatchSummary>, replaced: Res<ReplacedHandling>) -> Page {
    let ui = &ui;
    let heading = ui.text("match");
    if !summary.has_loaded {
        return Page::menu(ui, ui.headed(heading, [], spacer()));
    }
    let Some(totals) = &summary.totals else {
        return Page::menu(ui, ui.headed(heading, [], ui.nothing_here("match-gone"))).focus("hint-back");
    };
    let style = if ui.is_narrow() { TextStyle::STRONG } else { TextStyle::BUTTON }.dim();
    let taken = ui.width_of(&heading, TextStyle::TITLE) + if ui.is_narrow() { 34.0 } else { PAGER_WIDTH };
    let title = text(standing(ui, totals, style, ui.content().x - taken), style);
    let names = totals.names();
    let Some(subject) = summary.subject() else {
        return Page::menu(ui, ui.headed(heading, [title], name_question(ui, &names))).focus(("name", 0));
    };

    let games = summary.games();
    let pager = Pager::new(summary.page, games.len(), ((ui.content().y + GAP) / (ROW_HEIGHT + GAP)) as usize);
    let turn = ui.pager(pager, action(move |by| SummaryAction::ShowPage(pager.turned(by))));
    let rows = games[pager.range()].iter().enumerate().map(|(place, game)| round_row(ui, place, game));
    let rounds = column(GAP).children(rows);
    // Each part is given the width, or the layout would measure its words at one letter a line.
    let side_width = if ui.is_narrow() { ui.content().x } else { SIDE_WIDTH };
    let side = subject_controls(ui, &summary, subject, names).into_iter().chain(sums(ui, &games));
    let side = side.chain(handling_offer::card(ui, &summary, &replaced, side_width));
    let side = column(10.0).children(side.map(|part| part.width(side_width)));
    let body = if ui.is_narrow() {
        ui.headed(heading, [title], column(10.0).child(side).children(turn).child(rounds))
    } else {
        let content = row(SIDE_GAP).align(AlignItems::Start).children([rounds.share(), side]);
        ui.headed(heading, [title, spacer()].into_iter().chain(turn), content)
    };
    Page::menu(ui, body).focus(("round", 0))
}

fn name_question(ui: &Ui, names: &[String]) -> Element {
    let mut buttons = Vec::new();
    for (index, name) in names.iter().take(MOST_NAMES).enumerate() {
        let words = ui.shorten(&player_name(ui, name), TextStyle::STRONG, 225.0);
        buttons.push(ui.small_button(("name", index), words, SummaryAction::ClaimName(name.clone())));
    }
    if let Some(first) = names.first() {
        buttons.push(ui.small_button("name-none", ui.text("name-none"), SummaryAction::ShowPlayer(first.clone())));
    }
    let panel = panel(18.0).width(ui.content().x.min(620.0)).padding(32.0, 28.0).children([
        text(ui.text("name-question"), TextStyle::VALUE).wrapping(),
        text(ui.text("name-why"), TextStyle::BODY.dim()).wrapping(),
        grid(260.0, 12.0).children(buttons.into_iter().map(|button| button.min_height(52.0))),
    ]);
    column(0.0).centred().child(panel)
}

fn accuracy_words<'a>(judgements: impl IntoIterator<Item = &'a Judgement>) -> String {
    coach::accuracy(judgements).map_or(figures::BLANK.into(), |accuracy| accuracy.to_string())
}

fn attack_words(ui: &Ui, attack: u32, pieces: u32) -> String {
    let key = if attack > 0 { "match-attack" } else { "match-pieces" };
    ui.locale.with(key, [("pieces", pieces.into()), ("rate", figures::ratio(attack, pieces.into()).into())])
}

/// `place` is the row's number on its page.
fn round_row(ui: &Ui, place: usize, game: &SubjectGame) -> Element {
    let &SubjectGame { round, totals, review } = game;
    let name = text(ui.locale.with("match-round", [("number", (round + 1).into())]), TextStyle::STRONG);
    let won = totals.won.then(|| text(ui.text("match-won"), TextStyle::LABEL.coloured(ui.look.accent)));
    let warning = (!totals.verified).then(|| text(ui.text("match-differs"), TextStyle::LABEL.coloured(colours::GOLD)));
    let words = column(1.0).share().children([
        row(12.0).flowing(0.0).child(name).children(won).children(warning),
        text(attack_words(ui, totals.attack, totals.pieces), TextStyle::SMALL).wrapping(),
    ]);
    let accuracy = game.finished_review().map_or("…".into(), |board| accuracy_words(board.judgements()));

    let watch = SummaryAction::WatchRound(round);
    let press =
        if coach::can_review(review.record().rules()) { SummaryAction::ReviewRound(round) } else { watch.clone() };
    let card = ui.card(Control::new(("round", place), press)).share().min_height(ROW_HEIGHT);
    let side_padding = if ui.is_narrow() { 10.0 } else { 16.0 };
    row(GAP).align(AlignItems::Stretch).children([
        card.padding(side_padding, 4.0).children([words, text(accuracy, TextStyle::VALUE)]),
        ui.small_button(("watch", place), ui.text("replay"), watch).padding(side_padding, 0.0),
    ])
}

/// The choice of whose games are summed up, and the buttons that spar with them and claim their name.
fn subject_controls(ui: &Ui, summary: &MatchSummary, subject: &String, names: Vec<String>) -> Vec<Element> {
    let mut controls = Vec::new();
    if names.len() > 1 {
        let shown = subject.clone();
        let step = action(move |by| SummaryAction::ShowPlayer(cycled(&names, &shown, by)));
        controls.push(ui.choice("match-player", ui.text("match-player"), &player_name(ui, subject), 150.0, step));
    }
    let name = ui.shorten(&player_name(ui, subject), TextStyle::STRONG, 170.0);
    let spar = ui.locale.with("spar-with", [("name", name.into())]);
    controls.push(ui.small_button("spar-with", spar, SummaryAction::SparWith(subject.clone())));
    if summary.own_name.as_ref() != Some(subject) {
        let claim = SummaryAction::ClaimName(subject.clone());
        controls.push(ui.small_button("match-claim", ui.text("match-claim"), claim));
    }
    controls
}

/// The accuracy and the costs of the rounds that have been reviewed, and how far the reviewing has got.
fn sums(ui: &Ui, games: &[SubjectGame]) -> Vec<Element> {
    let reviews: Vec<&BoardVerdicts> = games.iter().filter_map(SubjectGame::finished_review).collect();
    let judgements: Vec<&Judgement> = reviews.iter().flat_map(|board| board.judgements()).collect();
    let is_done = reviews.len() == games.len();
    let sum =
        |figure: fn(&GameTotals) -> u32| games.iter().map(|game| figure(game.totals)).fold(0, u32::saturating_add);
    let style = if ui.is_narrow() || ui.is_short() { TextStyle::RESULT } else { TextStyle::HUGE };
    let accuracy = panel(2.0).padding(18.0, 13.0).children([
        label(ui.text("review-accuracy")),
        text(accuracy_words(judgements.iter().copied()), if is_done { style } else { style.dim() }),
        text(attack_words(ui, sum(|game| game.attack), sum(|game| game.pieces)), TextStyle::SMALL).wrapping(),
    ]);

    let mut parts = if ui.is_narrow() {
        let costs = learn::theme_costs(ui, &judgements, ui.content().x - UPRIGHT_ACCURACY_WIDTH - GAP);
        vec![row(GAP).align(AlignItems::Stretch).children([accuracy.width(UPRIGHT_ACCURACY_WIDTH), costs])]
    } else {
        vec![accuracy, learn::theme_costs(ui, &judgements, SIDE_WIDTH)]
    };
    if !is_done {
        let number = reviews.len() + 1;
        let words = ui.locale.with("match-reviewing", [("number", number.into()), ("total", games.len().into())]);
        let meter = ui.meter(ui.fill(reviews.len() as f32 / games.len() as f32));
        parts.push(column(6.0).children([text(words, TextStyle::SMALL), meter]));
    }
    parts
}
