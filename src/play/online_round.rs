//! A round of an online room. The own board runs by the room's clock, and the others a little behind, from the log.

use bevy::prelude::*;

use super::{
    Countdown, CountdownKind, CurrentRound, HeardRound, OpenRound, Person, RoundClock, RoundResult, RoundStatus,
    RoundSystems,
};
use crate::{
    app::{
        navigation::DespawnOnClose,
        pace::Pace,
        states::{RoundState, Screen},
    },
    controls::HeldInputs,
    game::{self, ActionQueue, Boards, Clock, GameEvent, GameEventKind, InputState, Phase, Running},
    online::{Guest, LiveRound, ReportedBoard},
    record::{Driver, Record, SentAttack},
    rules::{BoardIndex, Input, Ticks, Timed},
    store::settings::Settings,
};

/// A remote board plays at its own speed while it has up to this much in hand. That covers the gaps between reports
/// and between the host's messages, so it moves smoothly. With more in hand it hurries.
const MOST_IN_HAND: Ticks = 250;
/// The most that a board plays in one frame. A board that is further behind takes several, whatever the host has sent.
const LONGEST_FRAME: Ticks = 5000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark_remote_boards);
    app.add_observer(forfeit)
        .add_observer(open_online_round)
        .add_systems(OnEnter(RoundState::Running), note_held_actions.in_set(RoundSystems::Drive))
        .add_systems(Update, keep_room_time.after(RoundSystems::Measure).before(RoundSystems::Drive))
        .add_systems(Update, (give_up_own_board, feed_remote_boards).chain().in_set(RoundSystems::Drive))
        .add_systems(Update, report_own_board.in_set(RoundSystems::Follow))
        .add_systems(Update, finish.in_set(RoundSystems::Interrupt));
}

/// Marks a round that is played in a room. Nothing pauses it. [`HeardRound`] saves it.
#[derive(Component)]
pub struct OnlineRound {
    pub number: u32,
    /// How the round began, with the other people marked as remote. It has no inputs.
    pub record: Record,
}

/// Drives a board by the room's log.
#[derive(Component, Default)]
pub struct RemoteBoard {
    /// The ticks that it plays in this frame.
    pub(super) ticks: Ticks,
}

/// Gives up the player's board in an online round. They stay in the match.
#[derive(Event, Clone, Copy)]
pub struct ForfeitRound;

/// Puts the guest's latest round in the window, as far as it has come.
#[derive(Event, Clone, Copy)]
pub struct OpenOnlineRound;

fn forfeit(_: On<ForfeitRound>, board: Single<(&Clock, &mut ActionQueue), (With<Person>, Without<RemoteBoard>)>) {
    let (clock, mut queue) = board.into_inner();
    let tick = queue.last().map_or(0, |last| last.tick).max(clock.0);
    queue.push(Timed { tick, input: Input::Forfeit });
}

fn open_online_round(
    _: On<OpenOnlineRound>,
    guest: Res<Guest>,
    heard: Res<HeardRound>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let Some(live) = guest.round() else { return };
    let mut driven = live.record.clone();
    let mut record = live.record.seen_from(live.own);
    record.take_inputs();
    for (index, board) in driven.boards.iter_mut().enumerate() {
        board.driver = if live.own == Some(BoardIndex(index)) { Driver::Person } else { Driver::Remote };
    }
    let round = OnlineRound { number: live.number, record };
    commands.queue(OpenRound {
        record: driven,
        snapshot: (live.record.until > 0).then(|| heard.snapshot()),
        people: Some(live.own.map(|own| (own, Person::alone(&settings))).into_iter().collect()),
        state: if live.starts_in(time.elapsed()).is_zero() { RoundState::Running } else { RoundState::CountingDown },
        bundle: (
            Name::new("Online round"),
            round,
            Countdown::new(CountdownKind::NewGame),
            DespawnOnClose(Screen::OnlineGame),
        ),
    });
    commands.trigger(OnlineRoundOpened { played: live.played_board() });
}

/// Triggered once the boards of an online round exist.
#[derive(Event)]
struct OnlineRoundOpened {
    /// The board that is played here, if any.
    played: Option<BoardIndex>,
}

/// Hands each board of the round to the log, but for the one that is played here.
fn mark_remote_boards(
    opened: On<OnlineRoundOpened>,
    boards: Single<&Boards, With<CurrentRound>>,
    mut commands: Commands,
) {
    for (index, board) in boards.iter().enumerate() {
        if Some(BoardIndex(index)) != opened.played {
            commands.entity(board).insert(RemoteBoard::default());
        }
    }
}

/// The online round that is in front, while the guest still has it.
#[derive(bevy::ecs::system::SystemParam)]
struct ShownRound<'w, 's> {
    round: Single<'w, 's, (Entity, &'static OnlineRound, &'static Boards), With<CurrentRound>>,
    guest: If<Res<'w, Guest>>,
}

impl ShownRound<'_, '_> {
    fn get(&self) -> Option<(&LiveRound, &[Entity])> {
        let (_, round, boards) = *self.round;
        Some((self.guest.round().filter(|live| live.number == round.number)?, boards))
    }
}

/// Runs the countdown and the own board by the room's clock. However long a frame was, the board catches up at once,
/// so freezing the game gains nothing.
fn keep_room_time(
    shown: ShownRound,
    round: Single<(&mut RoundClock, &Countdown), With<OnlineRound>>,
    own: Query<&Clock, (With<Running>, Without<RemoteBoard>)>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let (Some((live, boards)), (mut clock, countdown)) = (shown.get(), round.into_inner()) else { return };
    if !countdown.left.is_zero() {
        clock.elapsed = countdown.left.saturating_sub(live.starts_in(time.elapsed()));
    }
    if let Some(own) = own.iter_many(boards).next() {
        let behind = live.tick_at(time.elapsed()).saturating_sub(own.0);
        clock.ticks = behind.min(LONGEST_FRAME);
        if behind > LONGEST_FRAME {
            pace.animate();
        }
    }
}

fn note_held_actions(
    _: Single<(), (With<OnlineRound>, With<CurrentRound>)>,
    mut guest: If<ResMut<Guest>>,
    held_inputs: Res<HeldInputs>,
    time: Res<Time<Real>>,
) {
    if let Some(own) = guest.round().and_then(LiveRound::played_board) {
        guest.begin_board(held_inputs.held(own, time.elapsed()));
    }
}

/// Hands the own board to the log once the host has put it out. It has played on here, so it goes back to where the log
/// has it.
fn give_up_own_board(
    shown: ShownRound,
    heard_round: If<Res<HeardRound>>,
    mut own: Query<(Entity, &BoardIndex, &Clock, &mut ActionQueue), Without<RemoteBoard>>,
    mut commands: Commands,
) {
    let Some((live, boards)) = shown.get() else { return };
    if live.played_board().is_some() || !heard_round.has_caught_up_with(live) {
        return;
    }
    let mut own = own.iter_many_mut(boards);
    while let Some((board, index, clock, mut queue)) = own.fetch_next() {
        let heard = &live.boards[index.0];
        queue.0.clone_from(&live.record.boards[index.0].inputs);
        commands.entity(board).insert(RemoteBoard::default());
        if heard.ruling.is_some() || heard.known != clock.0 {
            commands.entity(shown.round.0).queue(game::restore_round(heard_round.snapshot()));
        }
    }
}

fn feed_remote_boards(
    shown: ShownRound,
    frame: Single<&RoundClock, With<OnlineRound>>,
    mut remote: Query<(Entity, &BoardIndex, &Clock, &Phase, Has<Running>, &mut ActionQueue, &mut RemoteBoard)>,
    mut commands: Commands,
) {
    let Some((live, boards)) = shown.get() else { return };
    let mut remote = remote.iter_many_mut(boards);
    while let Some((board, index, clock, phase, is_running, mut queue, mut remote)) = remote.fetch_next() {
        let record = &live.record.boards[index.0];
        let in_hand = live.boards[index.0].known.saturating_sub(clock.0);
        if let Some(new) = record.inputs.get(queue.len()..).filter(|new| !new.is_empty()) {
            queue.extend_from_slice(new);
        }
        let excess = in_hand.saturating_sub(MOST_IN_HAND);
        let hurried = frame.ticks.saturating_add(excess * frame.ticks.min(MOST_IN_HAND) / MOST_IN_HAND);
        remote.ticks = in_hand.min(hurried).min(LONGEST_FRAME);
        // A board with nothing in hand must not ask for frames.
        let should_run = in_hand > 0 && phase.end().is_none();
        if should_run && *phase == Phase::Ready {
            commands.entity(board).queue(game::begin_board(record.held.clone()));
        } else if should_run && !is_running {
            commands.entity(board).insert(Running);
        } else if is_running && !should_run {
            commands.entity(board).remove::<Running>();
        }
    }
}

fn report_own_board(
    round: Single<(&OnlineRound, &Boards), With<CurrentRound>>,
    mut boards: ParamSet<(Query<ReportedBoard>, Query<(&ActionQueue, &InputState), With<Running>>)>,
    mut events: MessageReader<GameEvent>,
    mut guest: If<ResMut<Guest>>,
    mut pace: ResMut<Pace>,
) {
    let (round, all) = *round;
    let played = guest.round().filter(|live| live.number == round.number).and_then(LiveRound::played_board);
    let Some(own) = played.map(|index| all[index.0]) else { return };
    let attacks = events.read().filter(|event| event.board == own).filter_map(|event| match event.kind {
        GameEventKind::AttackSent { to, rows } => {
            Some(SentAttack { to: BoardIndex(all.iter().position(|board| board == to)?), rows })
        }
        _ => None,
    });
    if let Ok(board) = boards.p0().get_mut(own) {
        guest.bypass_change_detection().follow_board(board, &Vec::from_iter(attacks));
    }
    if boards.p1().get(own).is_ok_and(|(queue, input)| input.taken < queue.len()) {
        pace.animate();
    }
}

/// Gives the round its result, once the boards on screen have caught up with its end.
fn finish(
    shown: ShownRound,
    clocks: Query<(&BoardIndex, &Clock, &Phase)>,
    status: RoundStatus,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let Some((live, boards)) = shown.get().filter(|(live, _)| live.is_over()) else { return };
    let has_caught_up = |(index, clock, phase): (&BoardIndex, &Clock, &Phase)| {
        phase.end().is_some() || clock.0 >= live.boards[index.0].known
    };
    if status.get() == Some(RoundState::CountingDown)
        || (status.get() == Some(RoundState::Running) && clocks.iter_many(boards).all(has_caught_up))
    {
        let winners = live.end().map(|end| end.winners(&live.record)).unwrap_or_default();
        commands.entity(shown.round.0).insert(RoundResult { since: time.elapsed(), winners, outcome: default() });
        commands.set_state(RoundState::Over);
    }
}
