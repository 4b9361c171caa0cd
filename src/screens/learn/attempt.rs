//! "Try it from here": a position from a review, to play again and have judged.

use bevy::prelude::*;

use super::{
    exercise::{self, Layout, SandboxLocks},
    practice, verdict,
};
use crate::{
    app::{frame::FrameSystems, navigation::GoBack, states::Screen, tasks::BackgroundTask},
    coach::{Moment, Reviewed},
    controls::Listening,
    play::FreezeSandbox,
    store::settings::Command,
    theme::colours,
    ui::{
        AppScreenExt, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, edit, is_showing, row, run,
        run_with, spacer, text,
    },
    view::hud::ShownBoards,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Attempt, _>(page)
        .add_systems(OnEnter(Screen::Attempt), try_again)
        .add_systems(Update, judge_piece.run_if(is_showing::<Attempt>).in_set(FrameSystems::Receive));
}

#[derive(Resource, Clone)]
pub(super) struct Attempt {
    /// The placement that was made in the game.
    first: Reviewed,
    shows_hint: bool,
    /// The new placement, and the board after it.
    judged: Option<(Reviewed, Moment)>,
}

impl ScreenData for Attempt {
    const SCREEN: Screen = Screen::Attempt;
}

impl Attempt {
    pub fn new(first: Reviewed) -> Self {
        Self { first, shows_hint: false, judged: None }
    }
}

/// Marks the task that judges the new placement.
#[derive(Component)]
struct Judging;

fn try_again(mut attempt: ResMut<Attempt>, tasks: Query<Entity, With<Judging>>, mut commands: Commands) {
    tasks.iter().for_each(|task| commands.entity(task).despawn());
    attempt.judged = None;
    commands.queue(exercise::position(Screen::Attempt, attempt.first.moment.clone()));
}

fn judge_piece(mut locks: SandboxLocks, attempt: Res<Attempt>, world: &World, mut commands: Commands) {
    let Some((lock, board)) = locks.last() else { return };
    let (moment, after) = (attempt.first.moment.clone(), attempt.first.moment.later(world, board));
    let judge = move || Reviewed::new(moment, lock).map(|reviewed| (reviewed, after));
    commands.trigger(FreezeSandbox);
    commands.spawn((BackgroundTask::new(judge, take_verdict), Judging, DespawnOnExit(Screen::Attempt)));
}

fn take_verdict(In(judged): In<Option<(Reviewed, Moment)>>, mut attempt: ResMut<Attempt>) {
    attempt.judged = judged;
}

fn page(ui: Ui, attempt: Res<Attempt>, boards: ShownBoards) -> Page {
    match &attempt.judged {
        Some((reviewed, after)) => verdict_page(&ui, &attempt.first, reviewed, after.clone()),
        None => board_page(&ui, &attempt, &boards),
    }
}

fn in_the_game(ui: &Ui, first: &Reviewed) -> Element {
    let heading =
        ui.locale.with("attempt-first", [("verdict", ui.locale.word("verdict", first.verdict().word()).into())]);
    exercise::note(heading, first.headline(&ui.locale), TextStyle::BODY)
}

fn board_page(ui: &Ui, Attempt { first, shows_hint, .. }: &Attempt, boards: &ShownBoards) -> Page {
    let hint = Some(&first.judgement.best).filter(|_| *shows_hint);
    let task = if first.verdict().is_error() { "attempt-find-better" } else { "attempt-find-another" };
    let goal = exercise::note(ui.text("coach-goal"), ui.text(task), TextStyle::BUTTON);
    let keys = hint.map_or_else(|| exercise::controls(ui, &first.moment), |hint| exercise::hint_panel(ui, hint));
    let layout = Layout {
        heading: ui.text("review-retry"),
        outline: hint.iter().flat_map(|hint| hint.spot.cells()).collect(),
        side: vec![goal, in_the_game(ui, first), spacer(), keys],
        ..default()
    };
    let shortcuts = [
        Shortcut::new(Command::Hint, ui.text("command-hint"), edit(|attempt: &mut Attempt| attempt.shows_hint ^= true)),
        Shortcut::new(Command::Retry, ui.text("attempt-again"), run(try_again)),
        Shortcut::unlisted(Command::Undo, run(try_again)),
        exercise::leave(ui),
    ];
    Page::new(layout.build(ui, boards), shortcuts).listening(Listening::Board)
}

fn verdict_page(ui: &Ui, first: &Reviewed, reviewed: &Reviewed, after: Moment) -> Page {
    let (cheer, colour) = match (first.verdict().is_error(), reviewed.verdict().is_error()) {
        (_, true) => ("attempt-not-yet", colours::TEXT),
        (true, false) => ("attempt-mended", ui.look.accent),
        (false, false) => ("attempt-sound", ui.look.accent),
    };
    let buttons = [
        ui.button("attempt-again", run(try_again)),
        ui.button("attempt-play-on", Handler::from(GoBack).then(run_with(practice::open_at, Some(after)))),
        ui.button("attempt-back", GoBack),
    ];
    let words = [verdict::words(ui, reviewed, ui.text("attempt-yours")), in_the_game(ui, first), spacer()];
    let side = column(12.0).share().height(ui.content().y).children(words).children(buttons);
    let content = row(36.0).children([verdict::field(ui, Some(reviewed)), side]);
    let body = ui.headed(ui.text("review-retry"), [text(ui.text(cheer), TextStyle::BUTTON.coloured(colour))], content);
    Page::menu(ui, body)
        .and([Shortcut::unlisted(Command::Retry, run(try_again))])
        .focus(if reviewed.verdict().is_error() { "attempt-again" } else { "attempt-back" })
}
