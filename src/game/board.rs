//! A board entity: what it starts from, and the phase that it is in.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    ActionQueue, Dealer, Grading, Hold, InputState, Rivals, Snapshot, Tally,
    events::GameBegan,
    garbage::{self, Garbage},
    snapshot::BoardState,
    sounds, spawn,
};
use crate::rules::*;

/// The number of a random stream of garbage holes. Stream 0 also gives the holes of a mode's own rows, as in Dig.
pub type HoleStream = Within<0, { MAX_BOARDS as u32 }>;

/// Everything that decides a game, besides its inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub rules: Arc<Rules>,
    pub seed: u64,
    pub level: u32,
    pub blocks: Vec<(GridPos, Letter)>,
    /// Pieces dealt before the randomizer starts.
    pub queue: Vec<Letter>,
    pub items: Slots,
    pub handling: Handling,
    pub handicap: Handicap,
    pub help: Help,
    pub team: Option<Team>,
    /// Which of the seed's streams gives the holes of the attacks that this board receives.
    pub hole_stream: HoleStream,
    pub rival_link: RivalLink,
}

impl Start {
    pub fn new(rules: Arc<Rules>, seed: u64) -> Self {
        let level = rules.levels.lowest.get();
        Self {
            rules,
            seed,
            level,
            blocks: Vec::new(),
            queue: Vec::new(),
            items: default(),
            handling: default(),
            handicap: Handicap::NONE,
            help: Help::NONE,
            team: None,
            hole_stream: default(),
            rival_link: default(),
        }
    }
}

/// Marks a board, and holds the part of it that never changes.
#[derive(Component, Clone, Deref)]
pub struct Board(pub Arc<Start>);

impl Board {
    pub fn field<'a>(&'a self, blocks: &'a Bitboard) -> Field<'a> {
        Field::new(&self.rules, blocks)
    }
}

/// Marks the boards that take part in a tick.
#[derive(Component)]
pub struct Running;

/// Where a board is in the life of a piece, or of the game.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The game has not begun.
    #[default]
    Ready,
    /// A piece appears at tick `until`: the one that came out of hold, or else the next.
    Waiting {
        until: Ticks,
        unheld: Option<Letter>,
    },
    Falling(Falling),
    /// The piece has locked. This lasts from the lock step to the line-clear step of one tick.
    Landed {
        placement: Placement,
        spin: Spin,
        finesse: Finesse,
        on_a_block: bool,
        /// An input stated the placement, so it lets no garbage rise and loses no game.
        is_stated: bool,
    },
    /// The game is lost. This lasts from the step that found the loss to the game-over step of one tick.
    Lost {
        end: End,
        unheld: Option<Letter>,
    },
    Over(End),
}

/// The piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Falling {
    pub placement: Placement,
    pub last_move: LastMove,
}

impl Phase {
    pub fn falling(placement: Placement) -> Self {
        Self::Falling(Falling { placement, last_move: LastMove::Straight })
    }

    pub fn piece(&self) -> Option<Placement> {
        if let Self::Falling(falling) = self { Some(falling.placement) } else { None }
    }

    pub fn end(&self) -> Option<End> {
        if let Self::Over(end) = self { Some(*end) } else { None }
    }
}

/// Spawns a board with its starting blocks. It waits for [`begin`].
pub(super) fn spawn_board(
    world: &mut World,
    place_in_round: impl Bundle,
    rivals: Rivals,
    start: Arc<Start>,
    inputs: Vec<Timed>,
) {
    let mut garbage = Garbage::new(&start);
    let blocks =
        if start.blocks.is_empty() { garbage::first_rows(&start.rules, &mut garbage) } else { start.blocks.clone() };
    let grading = Grading::for_board(&start);
    let score = match &grading {
        Some(grading) if start.rules.scoring.has_grades() => grading.grade.score(start.level),
        _ => 0,
    };
    let state = BoardState {
        handling: start.handling,
        dealer: Dealer::new(&start),
        tally: Tally { score, level: start.level, ..default() },
        garbage,
        rivals,
        grading,
        clock: default(),
        phase: default(),
        input: default(),
        lock: default(),
        moves: default(),
        hold: default(),
        incoming: default(),
        // Restoring the state adds those of these that the rules use.
        auto_shift: None,
        gravity: None,
        frame_input: None,
        nes: None,
        arcade: None,
        inventory: None,
        twister: None,
        statistics: None,
    };
    let bitboard = Bitboard::new(start.rules.width(), start.rules.height());
    let board = world.spawn((Board(start), ActionQueue(inputs), bitboard, place_in_round)).id();
    Snapshot { state, blocks }.restore(world, board);
}

/// Puts the first piece in play, with the actions that were down when the countdown ended.
pub fn begin(world: &mut World, board: Entity, held: &Held) {
    let mut parts = world.query::<(&Board, &mut Phase, &mut Hold, &mut Dealer, &mut InputState)>();
    let Ok((start, mut phase, mut hold, mut dealer, mut input)) = parts.get_mut(world, board) else { return };
    if held.contains_key(&Action::Hold) && start.rules.allows(Action::Hold) {
        *hold = Hold { piece: Some(dealer.deal(start).letter), used: true };
    }
    input.restore(held, &start.rules);
    *phase = Phase::Waiting { until: start.rules.first_piece_tick(), unheld: None };
    world.trigger(GameBegan { board, held: held.clone() });
    world.entity_mut(board).insert(Running);
    spawn::spawn_first_piece(world, board);
    // The sound is sent here and not by a tick, because a game of no ticks has begun too.
    world.write_message(sounds::AudioEvent { board: Some(board), sound: sounds::Sound::Begin });
}
