//! Plays a record on a round in the window, at any speed and from any moment.

use bevy::prelude::*;

use super::{CurrentRound, GoOn, OpenRound, Pause, RoundClock, RoundStatus, RoundSystems, TakeOver};
use crate::{
    app::{
        frame::FrameSystems,
        jobs::{Job, JobOutput, RunningJob},
        navigation::DespawnOnClose,
        states::{RoundState, Screen},
    },
    game,
    record::{Record, Replay, ReplayPart},
    rules::{BoardIndex, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(seek)
        .add_observer(toggle)
        .add_systems(Update, reach_wanted_moment.in_set(FrameSystems::Play).before(RoundSystems::Measure))
        .add_systems(Update, stop_at_end.in_set(RoundSystems::Follow));
}

/// Marks a round whose boards play a record.
#[derive(Component)]
pub struct Playback {
    pub replay: Replay,
    /// A moment that was asked for, and has not loaded yet. The round waits for it, and the window goes on.
    wanted: Option<Seek>,
}

/// Moves the playback. The way there is played in another world, so it makes no sound and no effects.
#[derive(Event, Clone, Copy)]
pub enum Seek {
    To(Ticks),
    /// This and `PieceAfter` also pause the playback.
    PieceBefore,
    PieceAfter,
}

/// Pauses the playback, or plays it on. At its end, it starts again.
#[derive(Event, Clone, Copy)]
pub struct TogglePlayback;

impl Playback {
    /// The tick that is shown, or that will be when it has loaded.
    pub fn position(&self, clock: &RoundClock) -> Ticks {
        if let Some(Seek::To(tick)) = self.wanted { tick } else { clock.now }
    }

    /// This tick as one to go on from. A board that has ended is taken over at its last piece.
    pub fn take_over(&mut self, tick: Ticks) -> Option<TakeOver> {
        let now = self.replay.snapshot_at(tick)?;
        let mut moments = Vec::new();
        for (index, board) in now.boards.iter().enumerate() {
            moments.push(match board.state.phase.end() {
                None => now.clone(),
                Some(_) => {
                    let last_piece = self.replay.piece_of_board_before(BoardIndex(index), board.state.clock.0)?;
                    self.replay.snapshot_at(last_piece)?
                }
            });
        }
        Some(TakeOver::new(self.replay.record.clone(), self.replay.followed, moments))
    }
}

/// Plays a record, in place of any that is playing. The round lasts until the replay screen is closed.
#[derive(Event, Clone)]
pub struct OpenPlayback {
    pub record: Record,
    /// The board to follow, if not that of the record's first person.
    pub followed: Option<BoardIndex>,
}

/// Marks the job that loads the playback's record.
#[derive(Component)]
struct PlaybackLoader;

fn open(
    open: On<OpenPlayback>,
    earlier: Query<Entity, Or<(With<Playback>, With<PlaybackLoader>)>>,
    mut commands: Commands,
) {
    for entity in &earlier {
        commands.entity(entity).despawn();
    }
    let record = open.record.clone();
    let mut replay = Replay::new(record.clone());
    if let Some(followed) = open.followed.filter(|board| board.0 < record.boards.len()) {
        replay.followed = followed;
    }
    let bundle = (Name::new("Playback"), Playback { replay, wanted: None }, DespawnOnClose(Screen::Replay));
    commands.spawn((
        RunningJob::new(LoadReplay(record.clone()), add_part),
        PlaybackLoader,
        DespawnOnClose(Screen::Replay),
    ));
    commands.queue(OpenRound { record, snapshot: None, people: None, state: RoundState::Running, bundle });
}

/// The job that plays a record through, and sends its snapshots a part at a time.
struct LoadReplay(Record);

impl Job for LoadReplay {
    type Output = ReplayPart;

    fn run(self, output: &JobOutput<ReplayPart>) {
        Replay::load(&self.0, |part| {
            output.send(part);
            !output.is_cancelled()
        });
    }
}

fn add_part(In(part): In<ReplayPart>, mut playback: Single<&mut Playback>) {
    playback.replay.add(part);
}

fn seek(seek: On<Seek>, mut playback: Single<&mut Playback>, mut commands: Commands) {
    playback.wanted = Some(match *seek {
        Seek::To(tick) => Seek::To(tick.min(playback.replay.length())),
        by_piece => {
            commands.trigger(Pause);
            by_piece
        }
    });
}

fn toggle(_: On<TogglePlayback>, round: Single<(&Playback, &RoundClock)>, status: RoundStatus, mut commands: Commands) {
    let (playback, clock) = *round;
    if status.get() == Some(RoundState::Running) {
        return commands.trigger(Pause);
    }
    if playback.position(clock) >= playback.replay.length() {
        commands.trigger(Seek::To(0));
    }
    commands.trigger(GoOn);
}

fn reach_wanted_moment(
    round: Single<(Entity, &mut Playback, &mut RoundClock), With<CurrentRound>>,
    mut commands: Commands,
) {
    let (round, mut playback, mut clock) = round.into_inner();
    let tick = match playback.wanted {
        None => None,
        Some(Seek::To(tick)) => Some(tick),
        Some(Seek::PieceBefore) => playback.replay.piece_before(clock.now),
        Some(Seek::PieceAfter) => playback.replay.piece_after(clock.now),
    };
    if let Some(snapshot) = tick.and_then(|tick| playback.replay.snapshot_at(tick)) {
        playback.wanted = None;
        clock.now = snapshot.now();
        commands.entity(round).queue(game::restore_round(snapshot));
    }
    clock.limit = if playback.wanted.is_some() { clock.now } else { playback.replay.length() };
}

fn stop_at_end(round: Single<(&Playback, &RoundClock), With<CurrentRound>>, mut commands: Commands) {
    let (playback, clock) = *round;
    if playback.wanted.is_none() && clock.now >= playback.replay.length() {
        commands.trigger(Pause);
    }
}
