//! "Find the better move": a position from a review, to play again with the answer hidden.

use bevy::prelude::*;

use super::field::{self, Answer};
use crate::{
    app::{frame::FrameSystems, navigation::GoBack, states::Screen, tasks::BackgroundTask},
    coach::{Moment, Reviewed},
    controls::Listening,
    play::FreezeSandbox,
    position::Spot,
    screens::learn::{
        exercise::{self, Layout, SandboxLocks},
        practice, verdict,
    },
    store::settings::Command,
    theme::colours,
    ui::{
        AppScreenExt, Element, Handler, Page, ScreenData, Shortcut, TextStyle, Ui, column, edit, is_showing, panel,
        row, run, run_with, spacer, text,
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
    // The placement of the game keeps its verdict, which took the player's next pieces into account.
    let is_same = Spot::of(lock.placement, lock.clear.spin) == attempt.first.spot();
    let first = is_same.then(|| Reviewed { lock, ..attempt.first.clone() });
    let judge = move || first.or_else(|| Reviewed::new(moment, lock)).map(|reviewed| (reviewed, after));
    commands.trigger(FreezeSandbox);
    commands.spawn((BackgroundTask::new(judge, take_verdict), Judging, DespawnOnExit(Screen::Attempt)));
}

fn take_verdict(In(judged): In<Option<(Reviewed, Moment)>>, mut attempt: ResMut<Attempt>) {
    attempt.judged = judged;
}

fn page(ui: Ui, attempt: Res<Attempt>, boards: ShownBoards) -> Page {
    match &attempt.judged {
        Some((reviewed, after)) => verdict_page(&ui, &attempt, reviewed, after.clone()),
        None => board_page(&ui, &attempt, &boards),
    }
}

fn heading(ui: &Ui, first: &Reviewed) -> String {
    ui.text(if first.judgement.is_as_good_as_best() { "review-retry" } else { "review-find" })
}

fn in_the_game(ui: &Ui, first: &Reviewed) -> Element {
    let heading =
        ui.locale.with("attempt-first", [("verdict", ui.locale.word("verdict", first.verdict().word()).into())]);
    exercise::note(heading, first.headline(&ui.locale), TextStyle::BODY)
}

fn board_page(ui: &Ui, Attempt { first, shows_hint, .. }: &Attempt, boards: &ShownBoards) -> Page {
    let hint = Some(&first.judgement.best).filter(|_| *shows_hint);
    let task = if first.judgement.is_as_good_as_best() { "attempt-find-another" } else { "attempt-find-better" };
    let goal = exercise::note(ui.text("coach-goal"), ui.text(task), TextStyle::BUTTON);
    let keys = hint.map_or_else(|| exercise::controls(ui, &first.moment), |hint| exercise::hint_panel(ui, hint));
    let layout = Layout {
        heading: heading(ui, first),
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

/// A try that falls short is told what it cost, and the answer stays hidden until the player asks for it.
fn verdict_page(ui: &Ui, Attempt { first, shows_hint, .. }: &Attempt, reviewed: &Reviewed, after: Moment) -> Page {
    let is_as_good = reviewed.judgement.is_as_good_as_best();
    let (cheer, colour) = match is_as_good {
        true if first.judgement.is_as_good_as_best() => ("attempt-sound", ui.look.accent),
        true => ("attempt-mended", ui.look.accent),
        false if reviewed.judgement.loss < first.judgement.loss / 2.0 => ("attempt-closer", colours::GOLD),
        false => ("attempt-not-yet", colours::TEXT),
    };
    let answer = if is_as_good || *shows_hint { Answer::Shown } else { Answer::Hidden };
    let caption = Vec::from_iter([ui.text("attempt-yours")].into_iter().chain(verdict::cost(ui, reviewed))).join(" · ");
    let words = match answer {
        Answer::Shown => verdict::words(ui, reviewed, caption),
        Answer::Hidden => panel(0.0).padding(20.0, 14.0).child(verdict::heading(ui, reviewed, caption)),
    };
    let reveal = edit(|attempt: &mut Attempt| attempt.shows_hint = true);
    let buttons = [
        Some(("attempt-again", run(try_again))),
        (answer == Answer::Hidden).then_some(("attempt-answer", reveal)),
        Some(("attempt-play-on", Handler::from(GoBack).then(run_with(practice::open_at, Some(after))))),
        Some(("attempt-back", GoBack.into())),
    ];
    let buttons = buttons.into_iter().flatten().map(|(key, press)| ui.small_button(key, ui.text(key), press));
    let side = column(10.0).share().height(ui.content().y).children([words, in_the_game(ui, first), spacer()]);
    let content = row(24.0).children([field::judged(ui, reviewed, answer), side.children(buttons)]);
    let body = ui.headed(heading(ui, first), [text(ui.text(cheer), TextStyle::BUTTON.coloured(colour))], content);
    Page::menu(ui, body).and([Shortcut::unlisted(Command::Retry, run(try_again))]).focus(if is_as_good {
        "attempt-back"
    } else {
        "attempt-again"
    })
}
