//! The review of a game, which fills in while the player looks.

use bevy::prelude::*;

use super::{
    attempt::Attempt,
    clipboard,
    exercise::figure_row,
    pictures::{FIELD, Grid},
    plot::Plot,
    verdict,
};
use crate::{
    app::{
        navigation::DespawnOnClose,
        states::Screen,
        tasks::{BackgroundTask, TaskOutput},
    },
    coach::{self, Reviewed, Summary, Verdict},
    controls::{Clipboard, Nav},
    record::{Outcome, Record, Simulation, fumen},
    text::figures,
    theme::colours,
    ui::{
        AppScreenExt, CommandsScreenExt, Control, Element, Focus, Handler, Page, ScreenData, Shortcut, TextStyle, Ui,
        column, edit, edit_with, label, open, panel, row, run, text,
    },
};

const WORDS_HEIGHT: f32 = 176.0;
/// What the figures, the buttons, the gaps and the plot's own heading take.
const FIXED_HEIGHT: f32 = 240.0;
const FIELD_GAP: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Review, _>(page);
}

/// What the task that reviews the game has found.
enum Finding {
    Played { outcome: Outcome, pieces: usize },
    Judged(Box<Reviewed>),
    Complete,
}

#[derive(Resource)]
struct Review {
    record: Record,
    is_complete: bool,
    outcome: Option<Outcome>,
    total: usize,
    pieces: Vec<Reviewed>,
    shown: usize,
    /// Until the player picks a piece, the page goes to the first error by itself.
    has_picked: bool,
    /// The key of the words that say how copying went.
    message: Option<&'static str>,
}

impl ScreenData for Review {
    const SCREEN: Screen = Screen::Review;
}

pub fn open_review(In(record): In<Record>, mut commands: Commands) {
    let game = record.clone();
    let judge = move |output: &TaskOutput<Finding>| {
        let (played, board) = (Simulation::played(&game), game.first_person());
        output.send(Finding::Played {
            outcome: Outcome::of(&played.board_snapshot(board)),
            pieces: played.locks[board.0].len(),
        });
        let verdicts = coach::review(&game).into_iter().flatten().take_while(|_| !output.is_cancelled());
        verdicts.for_each(|reviewed| output.send(Finding::Judged(reviewed.into())));
        output.send(Finding::Complete);
    };
    let (outcome, total, pieces, shown, message) = default();
    commands.open_screen(Review {
        record,
        is_complete: false,
        outcome,
        total,
        pieces,
        shown,
        has_picked: false,
        message,
    });
    commands.spawn((BackgroundTask::streaming(judge, take_finding), DespawnOnClose(Screen::Review)));
}

fn take_finding(In(finding): In<Finding>, mut review: ResMut<Review>) {
    match finding {
        Finding::Played { outcome, pieces } => (review.outcome, review.total) = (Some(outcome), pieces),
        Finding::Judged(reviewed) => review.pieces.push(*reviewed),
        Finding::Complete => review.is_complete = true,
    }
    if !review.has_picked {
        let first_error = review.errors().next();
        review.shown = first_error.unwrap_or(0);
    }
}

impl Review {
    fn show(&mut self, piece: Option<usize>) {
        self.shown = piece.unwrap_or(self.shown).min(self.pieces.len().saturating_sub(1));
        (self.has_picked, self.message) = (true, None);
    }

    fn errors(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.pieces.len()).filter(|&index| self.pieces[index].verdict().is_error())
    }

    /// Goes round, from the last error to the first.
    fn next_error(&self) -> Option<usize> {
        self.errors().find(|&index| index > self.shown).or_else(|| self.errors().next())
    }

    fn previous_error(&self) -> Option<usize> {
        self.errors().rfind(|&index| index < self.shown).or_else(|| self.errors().next_back())
    }

    fn words(&self, ui: &Ui) -> Element {
        let words = match self.pieces.get(self.shown) {
            Some(reviewed) => {
                let caption =
                    ui.locale.with("review-piece", [("number", (self.shown + 1).into()), ("total", self.total.into())]);
                verdict::words(ui, reviewed, caption)
            }
            None => panel(0.0).centred().child(text(
                ui.text(if !self.is_complete { "review-waiting" } else { "review-nothing" }),
                TextStyle::BODY.dim(),
            )),
        };
        words.height(WORDS_HEIGHT)
    }

    fn plot(&self, ui: &Ui, width: f32) -> Element {
        let size = Vec2::new(width - 48.0, (ui.content().y - WORDS_HEIGHT - FIXED_HEIGHT).max(24.0));
        let mark = |piece: &Reviewed| piece.verdict().is_error().then(|| verdict::colour(ui, piece.verdict()));
        let points = self.pieces.iter().map(|piece| (piece.standing, mark(piece))).collect();
        let plot = Plot { points, total: self.total, shown: self.shown, scale: ui.scale(), accent: ui.look.accent };
        let seek = edit_with(|review: &mut Review, share: f32| {
            review.show(Some((share * review.total.saturating_sub(1) as f32).round() as usize));
        });
        let picture = ui.picture(size, |painter| plot.paint(painter)).control(Control::draggable(seek));
        panel(4.0).share().padding(24.0, 12.0).children([label(ui.text("review-plot")), picture])
    }

    fn summary(&self, ui: &Ui) -> Element {
        let Summary { accuracy, finesse, mistakes, blunders } = Summary::of(&self.pieces);
        let percent = |share: Option<usize>| share.map_or(figures::BLANK.into(), |share| format!("{share}%"));
        let count = |key, count: usize, verdict| {
            (key, count.to_string(), if count == 0 { colours::DIM } else { verdict::colour(ui, verdict) })
        };
        let figures = [
            ("review-accuracy", percent(accuracy), ui.look.accent),
            ("review-finesse", percent(finesse), colours::TEXT),
            count("review-mistakes", mistakes, Verdict::Mistake),
            count("review-blunders", blunders, Verdict::Blunder),
        ];
        figure_row(ui, figures)
    }

    fn buttons(&self, ui: &Ui) -> Element {
        let retry = self.pieces.get(self.shown).cloned().map(|reviewed| {
            ui.button("review-retry", pick(|review| Some(review.shown)).then(open(Attempt::new(reviewed))))
        });
        let next = self.next_error().map(|_| ui.button("review-next", pick(Self::next_error)));
        row(12.0).height(52.0).children(retry.into_iter().chain(next).map(Element::share))
    }
}

fn pick(choose: fn(&Review) -> Option<usize>) -> Handler {
    edit(move |review: &mut Review| review.show(choose(review)))
}

/// Left and right step through the game, so up and down move between the two buttons.
fn swap_focus(mut focus: ResMut<Focus>, review: Res<Review>) {
    let goes_to_next = focus.key() == "review-retry" && review.next_error().is_some();
    focus.move_to(if goes_to_next { "review-next" } else { "review-retry" });
}

fn copy_game(review: Res<Review>, system: Res<Clipboard>, mut commands: Commands) {
    let (record, system) = (review.record.clone(), system.clone());
    let copy = move || fumen::write_record(&record).ok().map(|code| clipboard::copy(&system, code));
    let tell = |In(message): In<Option<&'static str>>, mut review: ResMut<Review>| review.message = message;
    commands.spawn((BackgroundTask::new(copy, tell).on_io_pool(), DespawnOnClose(Screen::Review)));
}

fn page(ui: Ui, review: Res<Review>) -> Page {
    let ui = &ui;
    let result = review.outcome.map(|outcome| figures::result(&outcome, review.record.rules().ranked_by));
    let about: Vec<String> = std::iter::once(ui.mode_name(&review.record.mode))
        .chain(result.filter(|result| result != figures::BLANK))
        .collect();
    let field_width = Grid::fitting(ui, ui.content().y, FIELD.y).pixels().x / ui.scale();
    let width = ui.content().x - field_width - FIELD_GAP;
    let side = column(12.0).size(width, ui.content().y).children([
        review.words(ui),
        review.plot(ui, width),
        review.summary(ui),
        review.buttons(ui),
    ]);
    let content = row(FIELD_GAP).children([verdict::field(ui, review.pieces.get(review.shown)), side]);
    let body = ui.headed(ui.text("review"), [text(about.join(" · "), TextStyle::BODY.dim())], content);
    let steps = [
        Shortcut::new(Nav::Left, ui.text("review-earlier"), pick(|review| review.shown.checked_sub(1))),
        Shortcut::new(Nav::Right, ui.text("review-later"), pick(|review| Some(review.shown + 1))),
        Shortcut::new(Nav::Extra, ui.text("fumen-copy"), run(copy_game)),
        Shortcut::unlisted(Nav::Previous, pick(Review::previous_error)),
        Shortcut::unlisted(Nav::Next, pick(Review::next_error)),
        Shortcut::unlisted(Nav::Up, run(swap_focus)),
        Shortcut::unlisted(Nav::Down, run(swap_focus)),
    ];
    Page::menu(ui, body).and(steps).footnote(review.message.map(|key| ui.text(key))).focus("review-retry")
}
