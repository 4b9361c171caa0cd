//! Plays the fields of a stage on the real tick, by presses alone and at a chosen pace.

use std::sync::Arc;

use minowell::{
    bot::{Level, LevelNumber},
    coach::journey::{FieldEnd, StageRun},
    game::{ActionQueue, Clock, InputState, Phase, Snapshot, Start, Tally},
    position::Position,
    record::Simulation,
    rules::*,
};

/// No try at a field is given longer than this.
const TIME_LIMIT: Ticks = 600_000;

/// A piece, and the cells in which it is to lock.
pub type Target = (Letter, Vec<GridPos>);

/// Who chooses where each piece goes.
pub enum Mind {
    /// A level of the built-in bot, with the stream of its slips.
    Bot(LevelNumber, Stream),
    /// Keeps the stack low and level, on any field and with any pieces. It sees only the piece in play, and uses
    /// neither hold nor items.
    Tidy { keeps_a_well: bool },
    /// Follows the outline of a puzzle's solution.
    Outline,
}

/// How fast a player is, and how they drop.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The time before a piece's first press, and between two presses.
    pub thought: Ticks,
    pub press: Ticks,
    pub drop: Action,
}

impl Mind {
    pub fn bot(level: u32, seed: u64) -> Self {
        Self::Bot(Within::clamped(level), Stream::new(seed, Purpose::Items))
    }

    fn choose(&mut self, run: &StageRun, start: &Start, board: &Snapshot, field: Field, piece: Placement) -> Target {
        match self {
            Self::Bot(level, chance) => {
                // The bot knows only a field of the usual height.
                let mut start = start.clone();
                Arc::make_mut(&mut start.rules).field.height = Within::clamped(20);
                let position = Position::of_snapshot(&start, board, piece.letter);
                let spots = Level::numbered(*level).choose(&position, chance, &|| false);
                spots.first().map_or((piece.letter, Vec::new()), |spot| (spot.kind.letter(), spot.cells().into()))
            }
            &mut Self::Tidy { keeps_a_well } => {
                let mut search = PressSearch::from(piece);
                let mut places = Vec::new();
                while let Some((at, _)) = search.visit(&MOVES[..4], |at, action| pressed(field, at, action)) {
                    places.push(landing_cells(field, at));
                }
                let best =
                    places.into_iter().min_by_key(|cells| (untidiness(field, cells, keeps_a_well), cells.clone()));
                (piece.letter, best.unwrap())
            }
            Self::Outline => (piece.letter, run.guide().unwrap().cells.clone()),
        }
    }
}

const MOVES: [Action; 5] = [Action::Cw, Action::Ccw, Action::Left, Action::Right, Action::Soft];

fn pressed(field: Field, at: Placement, action: Action) -> Option<Placement> {
    match action.rotation() {
        Some(rotation) => Some(field.rotate(at, rotation, field.rules.moves.turning)?.0),
        None => field.step(at, action.side().map_or(GridPos::DOWN, Side::step)),
    }
}

fn landing_cells(field: Field, at: Placement) -> Vec<GridPos> {
    field.rules.cells(field.landing(at)).collect()
}

/// How high, holed and bumpy the stack would be with these cells filled.
fn untidiness(field: Field, cells: &[GridPos], keeps_a_well: bool) -> i32 {
    let width = field.rules.width();
    let mut blocks = field.blocks.clone();
    for &pos in cells {
        blocks.fill(pos, false);
    }
    let full = blocks.full_rows();
    let rows: Vec<i32> = (0..blocks.stack_height()).filter(|&y| !full.contains(y)).collect();
    let column = |x| rows.iter().map(|&y| blocks.is_solid(GridPos::new(x, y))).collect::<Vec<_>>();
    let heights: Vec<i32> =
        (0..width).map(|x| column(x).iter().rposition(|&is_solid| is_solid).map_or(0, |y| y as i32 + 1)).collect();
    let height: i32 = heights.iter().sum();
    let holes = height - (0..width).flat_map(column).filter(|&is_solid| is_solid).count() as i32;
    let stacked = &heights[..heights.len() - usize::from(keeps_a_well)];
    let bumps: i32 = stacked.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    let spoils_the_well = keeps_a_well && full.count() < 4 && cells.iter().any(|pos| pos.x == width - 1);
    4 * height
        + 16 * holes
        + 3 * bumps
        + 2 * cells.iter().map(|pos| pos.y).sum::<i32>()
        + 1000 * i32::from(spoils_the_well)
}

/// One board's player.
struct Hands<'a> {
    index: BoardIndex,
    mind: &'a mut Mind,
    pace: Pace,
    /// The pieces that had locked when the target was chosen, and the target.
    turn: Option<(u32, Target)>,
    next_look: Ticks,
}

impl Hands<'_> {
    /// Looks at the board, and makes the next press.
    fn act(&mut self, run: &StageRun, simulation: &mut Simulation) {
        let entity = simulation.boards[self.index.0];
        let board = simulation.world.entity(entity);
        let now = self.next_look;
        self.next_look += self.pace.press;
        let Some(piece) = board.get::<Phase>().unwrap().piece() else { return };
        let start = &run.record.boards[self.index.0].start;
        let field = Field::new(&start.rules, board.get().unwrap());
        let pieces = board.get::<Tally>().unwrap().pieces;
        let tap = |action| vec![Input::Press(action), Input::Release(action)];
        let inputs = match &self.turn {
            Some((turn, _)) if *turn == pieces && board.get::<InputState>().unwrap().is_down(Action::Soft) => {
                Vec::new()
            }
            Some((turn, (letter, _))) if *turn == pieces && *letter != piece.letter => tap(Action::Hold),
            Some((turn, (_, cells))) if *turn == pieces => match first_press(field, piece, cells) {
                Some(action) => tap(action),
                None if self.pace.drop == Action::Soft => vec![Input::Press(Action::Soft)],
                None => tap(self.pace.drop),
            },
            _ => {
                let target = self.mind.choose(run, start, &simulation.board_snapshot(self.index), field, piece);
                self.turn = Some((pieces, target));
                self.next_look = now + self.pace.thought;
                vec![Input::Release(Action::Soft)]
            }
        };
        let mut queue = simulation.world.get_mut::<ActionQueue>(entity).unwrap();
        queue.extend(inputs.into_iter().map(|input| Timed { tick: now, input }));
    }
}

/// The first press on the way to some cells. None if the piece is over them, or they are out of reach.
fn first_press(field: Field, piece: Placement, cells: &[GridPos]) -> Option<Action> {
    let mut search = PressSearch::from(piece);
    while let Some((at, reached)) = search.visit(&MOVES, |at, action| pressed(field, at, action)) {
        if landing_cells(field, at) == cells {
            return search.presses_to(reached).first().copied();
        }
    }
    None
}

/// Tells the run of the locks since it was last told, and asks how the field has ended.
pub fn judge(run: &mut StageRun, simulation: &mut Simulation) -> Option<FieldEnd> {
    for lock in simulation.locks[0].drain(..) {
        run.follow_lock(lock.placement);
    }
    run.judge(simulation.get(), simulation.get::<Clock>().0, simulation.get::<Phase>().end())
}

/// Plays the run's field, against the stage's rival at its own pace. Gives its end, if it came in time, and the game.
pub fn play_field(run: &mut StageRun, mind: &mut Mind, pace: Pace) -> (Option<FieldEnd>, Simulation) {
    /// A bot's presses are quick, and there are about five for a piece.
    const BOTS_PRESS: Ticks = 10;

    let mut simulation = Simulation::new(&run.record);
    let level = run.stage.rival.as_ref().map(|rival| rival.level);
    let mut rival = level.map(|level| {
        let thought = Level::numbered(level).ticks_a_piece() - 5 * BOTS_PRESS;
        let mind = Mind::bot(level.get(), run.record.bot_seed(BoardIndex(1)));
        (mind, Pace { thought, press: BOTS_PRESS, drop: Action::Hard })
    });
    let players = [(mind, pace)].into_iter().chain(rival.as_mut().map(|(mind, pace)| (mind, *pace)));
    let hands = |(index, (mind, pace))| Hands { index: BoardIndex(index), mind, pace, turn: None, next_look: 0 };
    let mut all: Vec<Hands> = players.enumerate().map(hands).collect();
    loop {
        let hands = all.iter_mut().min_by_key(|hands| hands.next_look).unwrap();
        simulation.run_to(hands.next_look);
        let end = judge(run, &mut simulation);
        if end.is_some() || hands.next_look > TIME_LIMIT {
            return (end, simulation);
        }
        hands.act(run, &mut simulation);
    }
}
