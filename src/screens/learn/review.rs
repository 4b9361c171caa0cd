//! The review of a game, which fills in while the player looks.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{
    attempt, clipboard,
    exercise::figure_row,
    pictures::{FIELD, Grid},
    plot::Plot,
    verdict,
};
use crate::{
    app::{errand, pace::Pace},
    coach::{self, Reviewed, Summary, Verdict},
    controls::Nav,
    record::{Outcome, Record, Simulation, fumen},
    text::figures,
    theme::colours,
    ui::{Control, Element, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, label, panel, row, text},
};

/// How often the page takes in the verdicts that have come.
const FILL_EVERY: Duration = Duration::from_millis(120);
const WORDS_HEIGHT: f32 = 176.0;
/// What the figures, the buttons, the gaps and the plot's own heading take.
const FIXED_HEIGHT: f32 = 240.0;
const FIELD_GAP: f32 = 36.0;

enum News {
    Played { outcome: Outcome, pieces: usize },
    Judged(Box<Reviewed>),
}

pub struct Review {
    record: Record,
    /// None once the last verdict is in. Dropping it stops the thread.
    news: Option<SyncCell<mpsc::Receiver<News>>>,
    outcome: Option<Outcome>,
    total: usize,
    pieces: Vec<Reviewed>,
    shown: usize,
    /// Until the player picks a piece, the page goes to the first error by itself.
    has_picked: bool,
    message: Option<String>,
}

pub fn open_review(world: &mut World, record: Record) {
    let (sender, news) = mpsc::channel();
    let game = record.clone();
    thread::spawn(move || {
        let played = Simulation::played(&game);
        let board = game.first_person();
        let first =
            News::Played { outcome: Outcome::of(&played.board_snapshot(board)), pieces: played.locks[board.0].len() };
        let verdicts = coach::review(&game).into_iter().flatten().map(|reviewed| News::Judged(reviewed.into()));
        std::iter::once(first).chain(verdicts).try_for_each(|news| sender.send(news)).ok();
    });
    let news = Some(SyncCell::new(news));
    Screens::open(
        world,
        Review {
            record,
            news,
            outcome: None,
            total: 0,
            pieces: Vec::new(),
            shown: 0,
            has_picked: false,
            message: None,
        },
    );
}

pub(super) fn take_verdicts(
    mut screens: ResMut<Screens>,
    mut pace: ResMut<Pace>,
    time: Res<Time<Real>>,
    mut due: Local<Duration>,
) {
    let Some(review) = screens.top_mut::<Review>().filter(|review| review.news.is_some()) else { return };
    if time.elapsed() >= *due {
        *due = time.elapsed() + FILL_EVERY;
        let had = review.pieces.len();
        review.take_news();
        if review.pieces.len() > had || review.news.is_none() {
            screens.rebuild();
        }
    }
    pace.wake_in(*due - time.elapsed());
}

impl Review {
    fn take_news(&mut self) {
        while let Some(news) = &mut self.news {
            match news.get().try_recv() {
                Ok(News::Played { outcome, pieces }) => (self.outcome, self.total) = (Some(outcome), pieces),
                Ok(News::Judged(reviewed)) => self.pieces.push(*reviewed),
                Err(mpsc::TryRecvError::Empty) => break,
                Err(mpsc::TryRecvError::Disconnected) => self.news = None,
            }
        }
        if !self.has_picked {
            let first = self.errors().next();
            self.shown = first.unwrap_or(0);
        }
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
                ui.text(if self.news.is_some() { "review-waiting" } else { "review-nothing" }),
                TextStyle::BODY.dim(),
            )),
        };
        words.height(WORDS_HEIGHT)
    }

    fn plot(&self, ui: &Ui, width: f32) -> Element {
        let size = Vec2::new(width - 48.0, (ui.content().y - WORDS_HEIGHT - FIXED_HEIGHT).max(24.0));
        let mark = |piece: &Reviewed| piece.verdict().is_error().then(|| verdict::colour(ui, piece.verdict()));
        let points = self.pieces.iter().map(|piece| (piece.standing, mark(piece))).collect();
        let plot = Plot { points, total: self.total, shown: self.shown, scale: ui.scale };
        let seek = |world: &mut World, share: f32| {
            pick(move |review| Some((share * review.total.saturating_sub(1) as f32).round() as usize))(world)
        };
        let picture = ui
            .picture(size, move |painter| plot.paint(painter))
            .with(Control { drag: Some(Arc::new(seek)), ..default() });
        panel(4.0).share().padding(24.0, 12.0).children([label(ui.text("review-plot")), picture])
    }

    fn summary(&self, ui: &Ui) -> Element {
        let Summary { accuracy, finesse, mistakes, blunders } = Summary::of(&self.pieces);
        let percent = |share: Option<usize>| share.map_or(figures::BLANK.into(), |share| format!("{share}%"));
        let count = |key, count: usize, verdict| {
            (key, count.to_string(), if count == 0 { colours::DIM } else { verdict::colour(ui, verdict) })
        };
        let figures = [
            ("review-accuracy", percent(accuracy), colours::ACCENT),
            ("review-finesse", percent(finesse), colours::TEXT),
            count("review-mistakes", mistakes, Verdict::Mistake),
            count("review-blunders", blunders, Verdict::Blunder),
        ];
        figure_row(ui, figures)
    }

    fn buttons(&self, ui: &Ui) -> Element {
        let retry = self.pieces.get(self.shown).cloned().map(|reviewed| {
            ui.button("review-retry", move |world| {
                pick(|review| Some(review.shown))(world);
                attempt::open(world, reviewed.clone());
            })
        });
        let next = self.next_error().map(|_| ui.button("review-next", pick(Self::next_error)));
        row(12.0).height(52.0).children(retry.into_iter().chain(next).map(Element::share))
    }
}

fn pick(choose: impl Fn(&Review) -> Option<usize> + Send + Sync) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        Screens::edit(world, |review: &mut Review| {
            review.shown = choose(review).unwrap_or(review.shown).min(review.pieces.len().saturating_sub(1));
            (review.has_picked, review.message) = (true, None);
        });
    }
}

/// Left and right step through the game, so up and down move between the two buttons.
fn swap_focus(world: &mut World) {
    let mut screens = world.resource_mut::<Screens>();
    let other = if screens.focus() == Some("review-retry") { "review-next" } else { "review-retry" };
    screens.set_focus(other);
}

fn copy_game(world: &mut World) {
    let Some(record) = world.resource::<Screens>().top::<Review>().map(|review| review.record.clone()) else { return };
    errand::start(
        world,
        move || fumen::write_record(&record),
        |world, code| {
            let message = code.ok().map(|code| clipboard::copy(world, code));
            Screens::edit(world, |review: &mut Review| review.message = message);
        },
    );
}

impl Screen for Review {
    fn first_focus(&self, _: &World) -> String {
        "review-retry".into()
    }

    fn page(&self, ui: &Ui) -> Page {
        let result = self.outcome.map(|outcome| figures::result(&outcome, self.record.rules().ranked_by));
        let about: Vec<String> = std::iter::once(ui.mode_name(&self.record.mode))
            .chain(result.filter(|result| result != figures::BLANK))
            .collect();
        let field_width = Grid::fitting(ui, ui.content().y, FIELD.y).pixels().x / ui.scale;
        let width = ui.content().x - field_width - FIELD_GAP;
        let side = column(12.0).size(width, ui.content().y).children([
            self.words(ui),
            self.plot(ui, width),
            self.summary(ui),
            self.buttons(ui),
        ]);
        let content = row(FIELD_GAP).children([verdict::field(ui, self.pieces.get(self.shown)), side]);
        let body = ui.headed(ui.text("review"), [text(about.join(" · "), TextStyle::BODY.dim())], content);
        let steps = [
            Shortcut::new(Nav::Left, ui.text("review-earlier"), pick(|review| review.shown.checked_sub(1))),
            Shortcut::new(Nav::Right, ui.text("review-later"), pick(|review| Some(review.shown + 1))),
            Shortcut::new(Nav::Extra, ui.text("fumen-copy"), copy_game),
            Shortcut::unlisted(Nav::Previous, pick(Self::previous_error)),
            Shortcut::unlisted(Nav::Next, pick(Self::next_error)),
            Shortcut::unlisted(Nav::Up, swap_focus),
            Shortcut::unlisted(Nav::Down, swap_focus),
        ];
        Page { footnote: self.message.clone(), ..Page::menu(ui, body).and(steps) }
    }
}
