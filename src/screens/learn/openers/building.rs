//! Building an opener and its follow-up, on an outline that fades as the player learns it.

use bevy::prelude::*;

use super::OpenerList;
use crate::{
    app::{frame::FrameSystems, navigation::GoBack, states::Screen},
    coach::{self, Advice, Bag, BookOpener, Hand, Mastery, OpenerRun, Slip, shuffled_bag},
    controls::Listening,
    game::Hold,
    play::FreezeSandbox,
    screens::learn::{
        exercise::{self, Layout, SandboxLocks},
        setup::Setup,
        training::{PlayerTraining, TrainingLog, fresh_chance},
    },
    store::{
        TrainingFigure,
        settings::{Command, Settings},
    },
    theme::colours,
    ui::{
        AppScreenExt, CommandsScreenExt, Element, Focus, Page, ScreenData, Shortcut, TextStyle, Ui, column, edit,
        is_showing, label, panel, row, run, run_with, spacer, text,
    },
    view::hud::ShownBoards,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<OpenerScreen, _>(page)
        .add_systems(Update, follow_locks.run_if(is_showing::<OpenerScreen>).in_set(FrameSystems::Receive));
}

#[derive(Resource)]
pub struct OpenerScreen {
    opener: &'static BookOpener,
    hand: Hand,
    pub run: OpenerRun,
    setup: Setup,
    /// What was wrong with the last piece, which has been taken back.
    slip: Option<Slip>,
    hint: Option<Advice>,
    is_clean: bool,
}

impl ScreenData for OpenerScreen {
    const SCREEN: Screen = Screen::Opener;
}

/// With no first bag given, it draws them until one allows the opener.
pub(super) fn open(In((opener, mut given)): In<(&'static BookOpener, Option<(Bag, Hand)>)>, mut commands: Commands) {
    let mut chance = fresh_chance();
    let (hand, run) = loop {
        let drawn = || (shuffled_bag(&mut chance), chance.pick(&[Hand::AsDrawn, Hand::Mirrored]));
        let (bag, hand) = given.take().unwrap_or_else(drawn);
        if let Some(run) = OpenerRun::deal(opener, hand, bag, &mut chance) {
            break (hand, run);
        }
    };
    let setup = Setup::new(Vec::new(), run.supply);
    commands.queue(exercise::position(Screen::Opener, setup.moment()));
    commands.open_screen(OpenerScreen { opener, hand, run, setup, slip: None, hint: None, is_clean: true });
}

fn hint(mut screen: ResMut<OpenerScreen>, settings: Res<Settings>, mut commands: Commands) {
    // The keys start from a new piece, with hold still to use.
    commands.queue(exercise::position(Screen::Opener, screen.setup.moment()));
    screen.hint = screen.run.hint().map(|spot| screen.setup.advice(spot, exercise::players_moveset(&settings)));
    screen.is_clean = false;
}

fn follow_locks(
    mut locks: SandboxLocks,
    holds: Query<&Hold>,
    (mut screen, mut focus): (ResMut<OpenerScreen>, ResMut<Focus>),
    mut log: TrainingLog,
    mut commands: Commands,
) {
    for (spot, board) in locks.spots() {
        let setup = screen.setup.after(spot, holds.get(board).is_ok_and(|hold| hold.piece.is_some()));
        match screen.run.after(spot).and_then(|run| Ok((run, setup.ok_or(Slip::Misplaced)?))) {
            Ok((run, setup)) => (screen.run, screen.setup, screen.slip, screen.hint) = (run, setup, None, None),
            Err(slip) => {
                (screen.slip, screen.is_clean) = (Some(slip), false);
                return commands.queue(exercise::position(Screen::Opener, screen.setup.moment()));
            }
        }
        if screen.run.is_done() {
            log.add_opener_run(TrainingFigure::mastery(screen.opener), screen.is_clean);
            focus.reset();
            return commands.trigger(FreezeSandbox);
        }
    }
}

fn page(ui: Ui, screen: Res<OpenerScreen>, training: Res<PlayerTraining>, boards: ShownBoards) -> Page {
    let (ui, OpenerScreen { opener, run: built, .. }) = (&ui, &*screen);
    let mastery = Mastery(training.figure(&TrainingFigure::mastery(opener)));
    let strength = if screen.slip.is_some() || screen.hint.is_some() { 1.0 } else { mastery.outline_strength() };
    let again = run_with(open, (*opener, None));
    let side = if built.is_done() {
        let (outcome, advice) = match (screen.is_clean, mastery) {
            (true, Mastery::FULL) => ("opener-clean", "opener-known"),
            (true, _) => ("opener-clean", "opener-fades"),
            (false, _) => ("opener-built", "opener-strengthens"),
        };
        let other = edit(|list: &mut OpenerList| *list = default()).then(GoBack);
        vec![
            exercise::outcome(ui.text(outcome), ui.look.accent, Some(ui.text(advice))),
            spacer(),
            mastery_panel(ui, mastery),
            exercise::button_grid(ui, [("opener-again", again.clone()), ("opener-other", other)]),
        ]
    } else {
        let heading =
            ui.locale.with("opener-stage", [("number", (built.bag + 1).into()), ("total", built.bags().into())]);
        let goal =
            exercise::note(heading, ui.text(&format!("opener-{}-bag-{}", opener.id, built.bag + 1)), TextStyle::STRONG);
        [goal].into_iter().chain(news(ui, &screen)).chain([spacer(), mastery_panel(ui, mastery)]).collect()
    };
    let set = &coach::practice_rules().pieces.set;
    let ghost = |tile: coach::Tile| (tile.cells(), ui.look.colour(set.tint(tile.kind.letter())).with_alpha(strength));
    let layout = Layout {
        heading: ui.locale.word("opener", &opener.id),
        subheading: if screen.hand == Hand::Mirrored { ui.text("opener-mirrored") } else { String::new() },
        outline: screen.hint.iter().flat_map(|hint| hint.spot.cells()).collect(),
        ghosts: built.tiles().into_iter().filter(|_| strength > 0.0).map(ghost).collect(),
        side,
        ..default()
    };
    let body = layout.build(ui, &boards);
    if built.is_done() {
        return Page::menu(ui, body).and([Shortcut::unlisted(Command::Retry, again)]).focus("opener-again");
    }
    let hint = Shortcut::new(Command::Hint, ui.text("command-hint"), run(hint));
    Page::new(body, [hint, Shortcut::new(Command::Retry, ui.text("opener-deal"), again), exercise::leave(ui)])
        .listening(Listening::Board)
}

fn news(ui: &Ui, screen: &OpenerScreen) -> Option<Element> {
    let slip = screen.slip.map(|slip| match slip {
        Slip::Misplaced => "opener-misplaced",
        Slip::NoSpin => "opener-no-spin",
        Slip::TooEarly => "opener-too-early",
    });
    let slip = slip
        .map(|key| exercise::note(ui.text("opener-taken-back"), ui.text(key), TextStyle::BODY.coloured(colours::GOLD)));
    screen.hint.as_ref().map(|hint| exercise::hint_panel(ui, hint)).or(slip)
}

fn mastery_panel(ui: &Ui, mastery: Mastery) -> Element {
    let step = |level| {
        column(0.0).share().height(10.0).ground(if level < mastery.0 { ui.look.accent } else { colours::EDGE }, 5.0)
    };
    let steps = row(6.0).children((0..Mastery::FULL.0).map(step));
    let rule = text(ui.text("opener-mastery-rule"), TextStyle::SMALL).wrapping();
    panel(8.0).padding(20.0, 14.0).children([label(ui.text("opener-mastery")), steps, rule])
}
