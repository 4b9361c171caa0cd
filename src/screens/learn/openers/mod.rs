//! The opener trainer: a list for a first bag, and a board on which an opener is built.

mod list;
mod model;
mod page;

use bevy::prelude::*;

pub(super) use list::OpenerList;
use model::OpenerDeal;
pub use model::OpenerScreen;

use super::exercise::{self, SandboxLocks, fresh_chance};
use crate::{
    app::{frame::FrameSystems, navigation::GoBack, states::Screen},
    coach::BookOpener,
    game::Hold,
    play::FreezeSandbox,
    store::{TrainingFigure, TrainingLog, settings::Settings},
    ui::{AppScreenExt, CommandsScreenExt, Focus, is_showing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<OpenerList, _>(list::page)
        .add_screen::<OpenerScreen, _>(page::page)
        .add_observer(act)
        .add_systems(Update, follow_locks.run_if(is_showing::<OpenerScreen>).in_set(FrameSystems::Receive));
}

#[derive(Event, Clone, Copy)]
enum OpenerAction {
    /// Deals the list another first bag.
    NewBag,
    /// Starts to build an opener. With no deal given, it draws one that allows the opener.
    Start(&'static BookOpener, Option<OpenerDeal>),
    Hint,
    /// Goes back to the list, which gets a new bag.
    ChooseAnother,
}

fn act(
    action: On<OpenerAction>,
    screen: Option<ResMut<OpenerScreen>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    match *action {
        OpenerAction::NewBag => commands.insert_resource(OpenerList::default()),
        OpenerAction::Start(opener, deal) => {
            let screen = OpenerScreen::new(opener, deal, &mut fresh_chance());
            commands.queue(exercise::position(Screen::Opener, screen.position.moment()));
            commands.open_screen(screen);
        }
        OpenerAction::Hint => {
            let Some(mut screen) = screen else { return };
            screen.give_hint(exercise::players_moveset(&settings));
            // The keys start from a new piece, with hold still to use.
            commands.queue(exercise::position(Screen::Opener, screen.position.moment()));
        }
        OpenerAction::ChooseAnother => {
            commands.insert_resource(OpenerList::default());
            commands.trigger(GoBack);
        }
    }
}

fn follow_locks(
    mut locks: SandboxLocks,
    holds: Query<&Hold>,
    mut screen: ResMut<OpenerScreen>,
    mut focus: ResMut<Focus>,
    mut log: TrainingLog,
    mut commands: Commands,
) {
    for (spot, board) in locks.spots() {
        screen.place(spot, holds.get(board).is_ok_and(|hold| hold.piece.is_some()));
        if screen.slip.is_some() {
            commands.queue(exercise::position(Screen::Opener, screen.position.moment()));
            return;
        }
        if screen.run.is_done() {
            log.add_opener_run(TrainingFigure::mastery(screen.opener), screen.is_clean);
            focus.reset();
            commands.trigger(FreezeSandbox);
            return;
        }
    }
}
