//! A round of which no record is kept: the coach's board, and the one beside the handling sliders.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Automatic, CurrentRound, OpenRound, Person, RoundClock, RoundSystems, Scripted};
use crate::{
    app::{
        navigation::DespawnOnClose,
        states::{RoundState, Screen},
    },
    coach::Moment,
    game::{self, ActionQueue, Board, Phase, RoundSnapshot, Start},
    record::Record,
    rules::*,
    store::settings::Settings,
};

/// The time that a row takes at level 1.
const GENTLE_ROW: Thousandths = Thousandths(1_000_000);
const USUAL_LOCK_DELAY: Ticks = 500;
/// The phase of a board on which no piece ever comes.
const FROZEN: Phase = Phase::Waiting { until: Ticks::MAX, unheld: None };

pub(super) fn plugin(app: &mut App) {
    app.add_observer(freeze).add_systems(Update, follow_handling.in_set(RoundSystems::Drive));
}

/// Marks a round of one board that has no goal, and cannot be lost.
#[derive(Component)]
pub struct Sandbox {
    pub board: Entity,
    has_players_handling: bool,
}

/// Marks a sandbox whose blocks leave its piece no room to appear. The board shows them, and waits.
#[derive(Component)]
pub struct NoRoom;

/// How a sandbox's piece falls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gravity {
    /// A piece moves down, and locks, only by a soft drop or a hard drop.
    #[default]
    Off,
    /// A piece falls as it does at level 1.
    On,
    /// A piece falls, and garbage refills, as the position's own rules say.
    AsInPlay,
}

/// What plays a sandbox's board.
pub enum SandboxDriver {
    Person,
    /// Inputs that were timed for the default handling, as a lesson's solution is.
    Solution(Vec<Timed>),
    /// Inputs that show the player's own handling.
    Preview(Vec<Timed>),
}

/// The command that puts a screen's sandbox at a position. It opens the sandbox if the screen has none.
pub struct SetSandbox {
    /// The sandbox lasts until this screen is closed.
    pub screen: Screen,
    pub moment: Moment,
    pub gravity: Gravity,
    pub driver: SandboxDriver,
    pub state: RoundState,
}

/// Stops the sandbox, and takes its falling piece away.
#[derive(Event, Clone, Copy)]
pub struct FreezeSandbox;

impl Command for SetSandbox {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self { screen, moment, gravity, driver, state } = self;
        let rules = sandbox_rules(&moment.start.rules, gravity, &driver).into();
        let start = Start { rules, ..Start::clone(&moment.start) };
        let mut current = world.query_filtered::<(Entity, Option<&DespawnOnClose>), With<CurrentRound>>();
        let bundle = DespawnOnClose(screen);
        // Keeping the entities keeps the effects that are playing on the board.
        if !current.single(world).is_ok_and(|(_, owner)| owner == Some(&bundle)) {
            let record = Record::new("", start.clone());
            OpenRound { record, snapshot: None, people: None, state, bundle }.apply(world);
        }
        let Ok((round, _)) = current.single(world) else { return };
        let Some((_, board)) = game::boards(world, round).next() else { return };
        let person = Person::alone(world.resource());
        let has_players_handling = !matches!(driver, SandboxDriver::Solution(_));
        let mut entity = world.entity_mut(board);
        entity.remove::<(Person, Scripted, Automatic)>().insert(Board(Arc::new(start)));
        match driver {
            SandboxDriver::Person => entity.insert((person, ActionQueue::default())),
            SandboxDriver::Solution(inputs) | SandboxDriver::Preview(inputs) => {
                entity.insert((Scripted::default(), Automatic, ActionQueue(inputs)))
            }
        };

        let mut snapshot = moment.snapshot;
        snapshot.state.handling = default();
        snapshot.state.lock = default();
        let has_room = has_room(&moment.start.rules, &snapshot.blocks, moment.piece);
        let clock = RoundClock::at(snapshot.state.clock.0);
        if !has_room {
            snapshot.state.phase = Phase::Waiting { until: Ticks::MAX, unheld: Some(moment.piece) };
        }
        RoundSnapshot { boards: vec![snapshot] }.restore(world, round);
        game::set_running(world, round, true);
        // This tick brings the piece in.
        game::advance(world, 1);
        let mut round = world.entity_mut(round);
        round.insert((Name::new("Sandbox"), Sandbox { board, has_players_handling }, clock)).remove::<NoRoom>();
        if !has_room {
            round.insert(NoRoom);
        }
        world.resource_mut::<NextState<RoundState>>().set(state);
    }
}

/// Whether the piece can appear. The rules would empty a field on which it cannot, and the player has asked to see it.
fn has_room(rules: &Rules, blocks: &[(GridPos, Letter)], piece: Letter) -> bool {
    let mut bitboard = Bitboard::new(rules.width(), rules.height());
    for &(pos, _) in blocks {
        bitboard.fill(pos, false);
    }
    let field = Field::new(rules, &bitboard);
    field.fits(field.entrance(piece, Facing::North))
}

/// These rules with no goal and no way to lose, and with the gravity that the sandbox was asked for.
fn sandbox_rules(rules: &Rules, gravity: Gravity, driver: &SandboxDriver) -> Rules {
    let mut rules = Rules { goal: default(), ..rules.clone() };
    rules.field.losing = Losing::Never;
    if gravity != Gravity::AsInPlay {
        rules.garbage = default();
        rules.speed = Speeds { gravity: gravity == Gravity::On, ..rules.speed.steady(GENTLE_ROW) };
    }
    let longest_delay = Within::clamped(u32::MAX);
    if gravity == Gravity::Off {
        rules.make_pieces_wait();
        // A solution holds soft drop for as long as the longest fall takes, and must not lock its piece by that.
        if !matches!(driver, SandboxDriver::Person) {
            rules.locking.delay = longest_delay;
        }
    } else if rules.locking.delay == longest_delay {
        // An imported game has no lock delay of its own, since its replay says when each piece locks.
        rules.locking.delay = Within::clamped(USUAL_LOCK_DELAY);
    }
    rules
}

fn freeze(_: On<FreezeSandbox>, round: Single<Entity, (With<Sandbox>, With<CurrentRound>)>, mut commands: Commands) {
    commands.entity(*round).queue(freeze_round());
    commands.set_state(RoundState::Over);
}

/// A command for a round that keeps no record. It takes the first board's falling piece away, and no other comes.
pub fn freeze_round() -> impl EntityCommand<Out = ()> {
    |round: EntityWorldMut| {
        let mut snapshot = RoundSnapshot::of(round.world(), round.id());
        snapshot.boards[0].state.phase = FROZEN;
        game::restore_round(snapshot).apply(round);
    }
}

/// Gives the board the player's handling as it changes. No record is kept, so it can simply be replaced.
fn follow_handling(
    sandbox: Single<&Sandbox, With<CurrentRound>>,
    mut boards: Query<&mut Handling>,
    settings: Res<Settings>,
) {
    if let (true, Ok(mut handling)) = (sandbox.has_players_handling, boards.get_mut(sandbox.board)) {
        handling.set_if_neq(settings.controls().handling);
    }
}
