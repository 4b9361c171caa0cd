//! The review of one board of a game, which fills in while the player looks.

mod attempt;
mod better_line;
mod field;
mod page;
mod plot;
mod totals;

use bevy::prelude::*;

pub use totals::theme_costs;

use crate::{
    app::{
        navigation::DespawnOnClose,
        states::Screen,
        tasks::{BackgroundTask, TaskOutput},
    },
    coach::{self, Cores, Reviewed},
    record::{Outcome, Record, Simulation},
    rules::BoardIndex,
    store::{Store, settings::Settings},
    ui::{AppScreenExt, CommandsScreenExt, ScreenData},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Review, _>(page::page).add_observer(open).add_plugins((attempt::plugin, better_line::plugin));
}

/// What the task that reviews the board has found.
enum Finding {
    Played { board: BoardIndex, outcome: Option<Outcome>, pieces: usize },
    Judged(Vec<Reviewed>),
    Complete { recent_accuracies: Vec<u32> },
}

/// Marks the task that reviews the board.
#[derive(Component)]
struct Reviewing;

#[derive(Resource)]
struct Review {
    record: Record,
    board: BoardIndex,
    outcome: Option<Outcome>,
    /// The pieces that the board placed, of which `pieces` are those judged so far.
    total: usize,
    pieces: Vec<Reviewed>,
    is_complete: bool,
    recent_accuracies: Vec<u32>,
    shown: usize,
    /// Until the player picks a piece, the page goes to the costliest error by itself.
    has_picked: bool,
    /// The coach's line, while it plays on the field.
    playing: Option<better_line::Playing>,
    /// The key of the words that say how copying went.
    message: Option<&'static str>,
}

impl ScreenData for Review {
    const SCREEN: Screen = Screen::Review;
}

/// Opens the review of one board of a game.
#[derive(Event, Clone)]
pub struct OpenReview {
    pub record: Record,
    /// None for the player's own board: the one with their name in an imported game, or else the first person's.
    pub board: Option<BoardIndex>,
}

/// Receives a record from a query, and reviews the player's own board.
pub fn open_review(In(record): In<Record>, mut commands: Commands) {
    commands.trigger(OpenReview { record, board: None });
}

pub fn open_board_review(In((record, board)): In<(Record, BoardIndex)>, mut commands: Commands) {
    commands.trigger(OpenReview { record, board: Some(board) });
}

fn open(
    opened: On<OpenReview>,
    (store, settings): (Res<Store>, Res<Settings>),
    earlier: Query<Entity, With<Reviewing>>,
    mut commands: Commands,
) {
    let OpenReview { record, board } = opened.event().clone();
    let (store, player, game) = (store.clone(), settings.player.clone(), record.clone());
    let work = move |output: &TaskOutput<Finding>| {
        let named = || {
            let name = store.read(|database| database.imported_name(&player)).ok()??;
            game.boards.iter().position(|board| board.name.as_ref() == Some(&name)).map(BoardIndex)
        };
        review(&store, &game, board.or_else(named).unwrap_or(game.first_person()), output);
    };
    earlier.iter().for_each(|task| commands.entity(task).despawn());
    commands.open_screen(Review {
        board: board.unwrap_or(record.first_person()),
        record,
        outcome: None,
        total: 0,
        pieces: Vec::new(),
        is_complete: false,
        recent_accuracies: Vec::new(),
        shown: 0,
        has_picked: false,
        playing: None,
        message: None,
    });
    commands.spawn((BackgroundTask::streaming(work, take_finding), Reviewing, DespawnOnClose(Screen::Review)));
}

fn review(store: &Store, record: &Record, board: BoardIndex, output: &TaskOutput<Finding>) {
    let played = Simulation::played(record);
    let (outcome, pieces) = (Outcome::of(&played.board_snapshot(board)), played.locks[board.0].len());
    // An imported game has its own score, or none.
    let outcome = match played.figures(board).score {
        Some(score) => Some(Outcome { score, ..outcome }),
        None => record.rules().ranked_by.is_time().then_some(outcome),
    };
    output.send(Finding::Played { board, outcome, pieces });
    if let Ok(Some(stored)) = store.read(|database| database.stored_review(record, board)) {
        output.send(Finding::Judged(stored));
    } else {
        store.review(record, board, Cores::All, |piece| {
            output.send(Finding::Judged(vec![piece.clone()]));
            !output.is_cancelled()
        });
    }
    let recent_accuracies = store.read(|database| database.recent_accuracies(record, board)).unwrap_or_default();
    output.send(Finding::Complete { recent_accuracies });
}

fn take_finding(In(finding): In<Finding>, mut review: If<ResMut<Review>>) {
    let review = &mut **review;
    match finding {
        Finding::Played { board, outcome, pieces } => {
            (review.board, review.outcome, review.total) = (board, outcome, pieces);
        }
        Finding::Judged(pieces) => review.pieces.extend(pieces),
        Finding::Complete { recent_accuracies } => {
            (review.is_complete, review.recent_accuracies) = (true, recent_accuracies);
        }
    }
    // The page moves at most twice, so that it can be read: to the first error, and at the end to the costliest.
    if !review.has_picked {
        let error = if review.is_complete { review.main_errors().first().copied() } else { review.errors().next() };
        review.shown = error.unwrap_or(0);
    }
}

impl Review {
    fn piece(&self) -> Option<&Reviewed> {
        self.pieces.get(self.shown)
    }

    /// With no piece given, it stays on the one that is shown.
    fn show(&mut self, piece: Option<usize>) {
        self.shown = piece.unwrap_or(self.shown).min(self.pieces.len().saturating_sub(1));
        (self.has_picked, self.playing, self.message) = (true, None, None);
    }

    fn errors(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.pieces.len()).filter(|&index| self.pieces[index].verdict().is_error())
    }

    /// The few errors that a player is led through, the costliest first.
    fn main_errors(&self) -> Vec<usize> {
        coach::errors_by_cost(&self.pieces).into_iter().take(coach::MOST_SHOWN).collect()
    }

    fn next_main_error(&self) -> Option<usize> {
        let errors = self.main_errors();
        let next = errors.iter().position(|&index| index == self.shown).map_or(0, |place| (place + 1) % errors.len());
        errors.get(next).copied().filter(|&index| index != self.shown)
    }

    /// Goes round, from the last error to the first.
    fn later_error(&self) -> Option<usize> {
        self.errors().find(|&index| index > self.shown).or_else(|| self.errors().next())
    }

    fn earlier_error(&self) -> Option<usize> {
        self.errors().rfind(|&index| index < self.shown).or_else(|| self.errors().next_back())
    }
}
