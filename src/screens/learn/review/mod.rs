//! The review of one board of a game, which fills in while the player looks.

mod attempt;
mod attempt_page;
mod better_line;
mod field;
mod page;
mod plot;
mod totals;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::{attempt::AttemptScreen, better_line::LinePlayback};
use super::clipboard;
use crate::{
    app::{
        frame::FrameSystems,
        jobs::{Job, JobOutput, Pool, RunningJob},
        navigation::DespawnOnClose,
        pace::Pace,
        states::Screen,
    },
    coach::{self, CursorMove, GameReview},
    game::AudioEvent,
    platform::Clipboard,
    record::{Record, fumen},
    rules::{BoardIndex, Rules},
    screens::tips::{OpenTips, beginners_board},
    store::{BoardToReview, ReviewBoards, ReviewUpdate, Store, settings::Settings},
    ui::{AppScreenExt, CommandsScreenExt, ScreenData, Ui, is_showing, stepped},
};
pub use totals::theme_costs;

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<ReviewScreen, _>(page::page)
        .add_observer(choose_review)
        .add_observer(open)
        .add_observer(act)
        .add_systems(Update, play_line.run_if(is_showing::<ReviewScreen>).in_set(FrameSystems::Receive))
        .add_systems(OnExit(Screen::Review), stop_line)
        .add_plugins(attempt::plugin);
}

/// Opens the review of one board of a game: a beginner's own if one played it, and otherwise the coach's.
#[derive(Event, Clone)]
pub struct OpenReview {
    pub record: Record,
    /// None for the player's own board: the one with their name in an imported game, or else the first person's.
    pub board: Option<BoardIndex>,
}

/// Opens the coach's review, whoever played. Its fields are those of [`OpenReview`].
#[derive(Event)]
pub struct OpenCoachReview {
    pub record: Record,
    pub board: Option<BoardIndex>,
}

/// Whether the current player's games under these rules can be reviewed. A beginner's always can.
pub fn has_review(ui: &Ui, rules: &Rules) -> bool {
    coach::can_review(rules) || ui.settings.growth().is_beginning()
}

#[derive(Resource)]
struct ReviewScreen {
    review: GameReview,
    /// The coach's line, while it plays on the field.
    line: Option<LinePlayback>,
    /// The key of the words that say how copying went.
    message: Option<&'static str>,
}

impl ScreenData for ReviewScreen {
    const SCREEN: Screen = Screen::Review;
}

impl ReviewScreen {
    fn move_cursor(&mut self, by: CursorMove) {
        self.review.move_cursor(by);
        self.line = None;
        self.message = None;
    }

    fn show_next_board(&mut self) {
        let next = stepped(self.review.board().0, 1, self.review.record().boards.len());
        self.review.show_board(BoardIndex(next));
        self.line = None;
        self.message = None;
    }

    /// Starts the coach's line from the piece that is shown, or stops it. `now` is by the real clock.
    fn toggle_line(&mut self, now: Duration) {
        let was_playing = self.line.is_some();
        self.move_cursor(CursorMove::Stay);
        if !was_playing {
            self.line = self.review.piece().and_then(|piece| LinePlayback::new(piece, now));
        }
    }
}

#[derive(Event, Clone, Copy)]
enum ReviewAction {
    Move(CursorMove),
    NextBoard,
    /// Opens the position that is shown, to be played again.
    TryPosition,
    ToggleLine,
    CopyFumen,
}

/// Marks the job that reviews the board.
#[derive(Component)]
struct Reviewing;

/// Runs the review job, for one board at a time.
#[derive(SystemParam)]
struct Reviewer<'w, 's> {
    store: Res<'w, Store>,
    settings: Res<'w, Settings>,
    running: Query<'w, 's, Entity, With<Reviewing>>,
}

impl Reviewer<'_, '_> {
    fn stop(&self, commands: &mut Commands) {
        for job in &self.running {
            commands.entity(job).try_despawn();
        }
    }

    fn start(&self, record: &Record, board: Option<BoardIndex>, commands: &mut Commands) {
        let boards = vec![BoardToReview { round: 0, record: record.clone(), board }];
        let job = ReviewBoards { store: self.store.clone(), player: self.settings.player.clone(), boards };
        commands.spawn((RunningJob::new(job, take_update), Reviewing, DespawnOnClose(Screen::Review)));
    }
}

/// Receives a record from a query, and reviews the board that comes with it.
pub fn open_review(In((record, board)): In<(Record, BoardIndex)>, mut commands: Commands) {
    commands.trigger(OpenReview { record, board: Some(board) });
}

fn choose_review(opened: On<OpenReview>, settings: Res<Settings>, mut commands: Commands) {
    let record = opened.record.clone();
    match beginners_board(&record, opened.board, &settings) {
        Some(board) => commands.trigger(OpenTips { record, board }),
        None => commands.trigger(OpenCoachReview { record, board: opened.board }),
    }
}

fn open(opened: On<OpenCoachReview>, reviewer: Reviewer, mut commands: Commands) {
    let mut review = GameReview::new(opened.record.clone());
    if let Some(board) = opened.board {
        review.show_board(board);
    }
    reviewer.stop(&mut commands);
    reviewer.start(&opened.record, opened.board, &mut commands);
    commands.open_screen(ReviewScreen { review, line: None, message: None });
}

fn act(
    action: On<ReviewAction>,
    mut screen: If<ResMut<ReviewScreen>>,
    reviewer: Reviewer,
    clipboard: Res<Clipboard>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    match *action {
        ReviewAction::Move(by) => screen.move_cursor(by),
        ReviewAction::NextBoard => {
            screen.show_next_board();
            reviewer.stop(&mut commands);
            if !screen.review.shown().is_complete {
                reviewer.start(screen.review.record(), Some(screen.review.board()), &mut commands);
            }
        }
        ReviewAction::TryPosition => {
            screen.move_cursor(CursorMove::Stay);
            if let Some(piece) = screen.review.piece() {
                commands.open_screen(AttemptScreen::new(piece.clone()));
            }
        }
        ReviewAction::ToggleLine => screen.toggle_line(time.elapsed()),
        ReviewAction::CopyFumen => {
            let review = &screen.review;
            let job =
                CopyBoard { clipboard: clipboard.clone(), record: review.record().clone(), board: review.board() };
            commands.spawn((RunningJob::new(job, take_copy_message), DespawnOnClose(Screen::Review)));
        }
    }
}

fn take_update(In(update): In<ReviewUpdate>, mut screen: If<ResMut<ReviewScreen>>) {
    screen.review.add(update.board, update.finding);
}

fn take_copy_message(In(message): In<&'static str>, mut screen: If<ResMut<ReviewScreen>>) {
    screen.message = Some(message);
}

fn play_line(
    mut screen: ResMut<ReviewScreen>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut sounds: MessageWriter<AudioEvent>,
) {
    let now = time.elapsed();
    while screen.line.as_ref().is_some_and(|line| line.next_change() <= now) {
        screen.line = screen.line.take().and_then(LinePlayback::advanced);
        if let Some(sound) = screen.line.as_ref().and_then(LinePlayback::sound) {
            sounds.write(AudioEvent { board: None, sound });
        }
    }
    if let Some(line) = &screen.line {
        pace.wake_in(line.next_change() - now);
    }
}

fn stop_line(mut screen: If<ResMut<ReviewScreen>>) {
    screen.line = None;
}

/// The job that copies a board's whole game as a fumen. It gives the key of the words that say how that went.
struct CopyBoard {
    clipboard: Clipboard,
    record: Record,
    board: BoardIndex,
}

impl Job for CopyBoard {
    type Output = &'static str;
    const POOL: Pool = Pool::Io;

    fn run(self, output: &JobOutput<Self::Output>) {
        if let Ok(written) = fumen::write_board(&self.record, self.board) {
            output.send(clipboard::copied_key(self.clipboard.set_text(written.code), written.cropped_pages > 0));
        }
    }
}
