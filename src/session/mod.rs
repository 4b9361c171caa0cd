//! Boards in the window: a game being played, a replay being watched, and the board beside the handling sliders.

mod bots;
pub mod clock;
mod plan;
mod rumble;
mod sandbox;
mod saving;
mod stage;
mod undo;
mod viewer;

use std::{collections::VecDeque, path::PathBuf, time::Duration};

use bevy::prelude::*;

pub use plan::Plan;
pub use sandbox::{Manner, Sandbox};
pub use saving::Placing;
pub use stage::{Countdown, Stage, end_game, go_on, pause, retry};
pub use viewer::Viewer;

use crate::{
    bot::Forfeit,
    controls::Seating,
    frame::FrameSystems,
    game::{self, Snapshot},
    record::{Driver, Match, Record},
    rules::Seat,
    settings::Settings,
    store::{Job, NewGame, Outcome, SaveLock, SavedGame, Store},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PlayOptions>().init_resource::<Sitting>().add_systems(
        Update,
        (
            stage::play_frame.run_if(resource_exists::<Session>),
            viewer::play_frame.run_if(resource_exists::<Viewer>),
            sandbox::play_frame.run_if(resource_exists::<Sandbox>),
            rumble::feel_the_game,
        )
            .chain()
            .in_set(FrameSystems::Play),
    );
}

/// The flags of `minowell play`, which hold for every game until the window closes.
#[derive(Resource, Clone, Default)]
pub struct PlayOptions {
    pub skip_countdown: bool,
    pub record_to: Option<PathBuf>,
}

/// What has been played since the window opened.
#[derive(Resource, Default)]
pub struct Sitting {
    pub games: u32,
    /// Play time since the last reminder to rest.
    pub unrested: Duration,
}

impl Sitting {
    pub fn needs_rest(&self, settings: &Settings) -> bool {
        let minutes = settings.play.rest_after.get();
        minutes > 0 && self.unrested >= Duration::from_mins(minutes.into())
    }

    /// Called on the way from a screen that shows the reminder, if one is due.
    fn pass_reminder(world: &mut World) {
        if world.resource::<Self>().needs_rest(world.resource()) {
            world.resource_mut::<Self>().unrested = Duration::ZERO;
        }
    }
}

/// The game that the player is in.
#[derive(Resource)]
pub struct Session {
    pub board: Entity,
    pub game: NewGame,
    pub stage: Stage,
    /// The best ranked game when this one began.
    pub to_beat: Option<Outcome>,
    /// The bot that gave the round up, and why.
    pub forfeit: Option<(Seat, Forfeit)>,
    /// What a retry starts.
    plan: Plan,
    clock: clock::FrameClock,
    /// A countdown began in this frame, whose time was spent before it.
    is_fresh: bool,
    saved: saving::Saved,
    /// The board at the start of each recent piece, for undo.
    history: VecDeque<Snapshot>,
    /// The store hears of a game only once it has begun.
    is_stored: bool,
}

/// Marks a board that no person plays.
#[derive(Component)]
pub struct Automatic;

impl Session {
    /// In versus: the match as it stands, with this round counted once it is over.
    pub fn standing(&self, world: &World) -> Option<Match> {
        Some(self.game.record.rival.as_ref()?.contest.after(self.winner(world)))
    }

    pub fn winner(&self, world: &World) -> Option<Seat> {
        self.forfeit.as_ref().map(|(seat, _)| seat.other()).or_else(|| game::winner(world, self.board))
    }
}

pub fn start(world: &mut World, plan: Plan) {
    leave(world);
    Sitting::pass_reminder(world);
    enter_afresh(world, plan);
    stage::count_down(world, Countdown::NewGame);
}

fn enter_afresh(world: &mut World, mut plan: Plan) {
    let (seating, settings) = (plan.seating(world), world.resource::<Settings>());
    let game = NewGame {
        player: settings.player.clone(),
        record: plan.next_record(settings, seating),
        rankable: plan.rankable,
    };
    let snapshot = plan.snapshot.clone();
    enter(world, game, snapshot.as_ref(), plan);
}

/// Opens a saved game, paused, as its player.
pub fn resume(world: &mut World, SavedGame { game, snapshot }: SavedGame, lock: SaveLock) {
    leave(world);
    Sitting::pass_reminder(world);
    if world.resource::<Settings>().player != game.player {
        world.resource_mut::<Settings>().player = game.player.clone();
    }
    world.resource::<Store>().send(Job::Open(game.clone().into(), Some(lock)));
    let plan = Plan::again(&game);
    enter(world, game, Some(&snapshot), plan);
    let mut session = world.resource_mut::<Session>();
    (session.saved, session.is_stored) = (saving::Saved::up_to(&snapshot), true);
}

/// Saves the game, if there is one, and takes its boards away.
pub fn leave(world: &mut World) {
    let Some(session) = world.get_resource::<Session>() else { return };
    if !session.stage.is_over() {
        saving::put_away(world, Job::Close);
    } else if session.standing(world).is_some_and(|standing| standing.winner().is_none()) {
        keep_match(world);
    }
    clear_away(world);
}

/// A match that is left between rounds waits as its next round.
fn keep_match(world: &mut World) {
    let Some(plan) = clear_away(world) else { return };
    enter_afresh(world, plan);
    for (_, board) in game::seats(world, world.resource::<Session>().board) {
        game::begin(world, board, &default());
    }
    saving::open(world);
    saving::save(world, saving::Moment::InPlay);
    world.resource::<Store>().send(Job::Close);
    world.resource_mut::<Messages<game::AudioEvent>>().clear();
}

/// Gives the plan of the game that would come next.
fn clear_away(world: &mut World) -> Option<Plan> {
    let session = world.remove_resource::<Session>()?;
    let winner = session.winner(world);
    game::despawn(world, session.board);
    world.insert_resource(Seating::default());
    Some(session.plan.after_round(winner))
}

fn enter(world: &mut World, mut game: NewGame, snapshot: Option<&Snapshot>, mut plan: Plan) {
    let board = game.record.spawn(world);
    game.record.take_inputs();
    if let Some(snapshot) = snapshot {
        snapshot.restore(world, board);
    }
    mark_bots(world, board, &game.record);
    let Record { mode, start, .. } = &game.record;
    let leaders = world.resource::<Store>().read(|database| database.leaders(mode, &start.rules, None, 1));
    let to_beat = leaders.unwrap_or_default().first().map(|entry| entry.outcome);
    world.resource_mut::<Sitting>().games += 1;
    let (seating, stage) = (plan.seating(world), Stage::Paused);
    let (clock, saved, history) = default();
    world.insert_resource(seating);
    world.insert_resource(Session {
        board,
        game,
        stage,
        to_beat,
        forfeit: None,
        plan,
        clock,
        is_fresh: false,
        saved,
        history,
        is_stored: false,
    });
}

fn mark_bots(world: &mut World, board: Entity, record: &Record) {
    for (seat, board) in game::seats(world, board) {
        if record.driver(seat) != Driver::Person {
            world.entity_mut(board).insert(Automatic);
        }
    }
}
