//! Chooses the one thing that would have helped most in a game, and the moment that shows it most plainly.

use std::cmp::Reverse;

use super::{
    landing::{Landing, covered_cells, tidy_landings},
    turn::{PlayedGame, Turn},
};
use crate::{
    record::{Record, Simulation},
    rules::{Action, BoardIndex, Field, GridPos, Input, Letter, Placement, Rows, Ticks, Timed},
};

/// Of a longer game, only so many of the last pieces are looked at.
const MOST_TURNS: usize = 300;
/// A place is plainly lower when it lies this many rows further down.
const PLAINLY_LOWER: i32 = 4;
/// A player who moves or rotates less than once in this many pieces has yet to take that key up.
const PIECES_A_PRESS: usize = 4;
const QUAD: u32 = 4;

/// One thing to try. The numbers are those of its [`TipMoment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// Pieces were hardly moved sideways, and this one had room to the side.
    Move,
    /// Pieces were hardly rotated, and this one, rotated, leaves no gap.
    Rotate,
    /// The better place clears this many lines.
    FillLine { lines: u32 },
    /// The better place lies this many rows lower.
    StayLow { rows: u32 },
    /// The piece covered this many cells, and the better place covers none.
    LeaveNoGap { gaps: u32 },
    /// The drill could have filled a covered cell.
    Drill,
    /// No piece had a plainly better place, and no line was cleared.
    FirstLine,
    /// No piece had a plainly better place, and the moment is the largest clear, of this many lines.
    MoreAtOnce { lines: u32 },
    /// No piece had a plainly better place, and the moment is a quad.
    Faster,
}

/// One piece of the player's game, on the field that it came to.
#[derive(Clone, Debug, PartialEq)]
pub struct TipMoment {
    /// The piece's number in the game, from 1.
    pub number: usize,
    pub time: Ticks,
    pub blocks: Vec<(GridPos, Letter)>,
    pub played: Placement,
    /// The cells that the played piece covered.
    pub gaps: Vec<GridPos>,
    /// A place for the same piece that leaves no gap.
    pub better: Option<Placement>,
    /// The rows that the better place fills or, if there is none, those that the played one did.
    pub full_rows: Rows,
}

impl TipMoment {
    pub(super) fn of(record: &Record, board: BoardIndex, Example { turn, played, better }: Example) -> Self {
        let mut simulation = Simulation::new(record);
        simulation.run_to(turn.lock.tick);
        Self {
            number: turn.number,
            time: turn.lock.tick,
            blocks: simulation.board_snapshot(board).blocks,
            played: played.placement,
            gaps: played.gaps.clone(),
            full_rows: better.as_ref().unwrap_or(played).full_rows,
            better: better.map(|better| better.placement),
        }
    }
}

/// How often the player moved and rotated a piece.
#[derive(Clone, Copy)]
pub(super) struct PressCounts {
    shifts: usize,
    rotations: usize,
}

impl PressCounts {
    pub fn of(inputs: &[Timed]) -> Self {
        let count = |is_counted: fn(Action) -> bool| {
            inputs.iter().filter(|timed| matches!(timed.input, Input::Press(action) if is_counted(action))).count()
        };
        Self { shifts: count(|action| action.side().is_some()), rotations: count(|action| action.rotation().is_some()) }
    }
}

/// A turn that shows a tip.
pub(super) struct Example<'a> {
    turn: &'a Turn,
    played: &'a Landing,
    better: Option<Landing>,
}

/// A turn, with the places that its piece could have taken, the best first.
struct Choice<'a> {
    field: Field<'a>,
    turn: &'a Turn,
    played: &'a Landing,
    places: Vec<Landing>,
}

/// A turn in which another place was plainly better.
struct Chance<'a> {
    tip: Tip,
    choice: &'a Choice<'a>,
    better: &'a Landing,
}

pub(super) fn choose(game: &PlayedGame, presses: PressCounts) -> (Tip, Option<Example<'_>>) {
    let latest = &game.turns[game.turns.len().saturating_sub(MOST_TURNS)..];
    let choices: Vec<Choice> = latest.iter().filter_map(|turn| Choice::of(game, turn)).collect();
    let is_seldom = |presses: usize| presses * PIECES_A_PRESS < game.turns.len();
    // One who clears three lines at once passes a line by on purpose.
    let builds = game.turns.iter().any(|turn| turn.lock.clear.lines >= 3);

    let mut chances: Vec<Chance> = Vec::new();
    if is_seldom(presses.shifts) {
        chances.extend(choices.iter().filter_map(Choice::by_moving));
    }
    if chances.is_empty() && is_seldom(presses.rotations) {
        chances.extend(choices.iter().filter_map(Choice::by_rotating));
    }
    if chances.is_empty() {
        chances.extend(choices.iter().filter_map(|choice| choice.by_placing(builds)));
    }
    let weight = |tip: Tip| chances.iter().filter(|other| other.tip.is_like(tip)).count() * tip.worth();
    match chances.iter().min_by_key(|chance| Reverse((weight(chance.tip), chance.plainness()))) {
        Some(chance) => {
            let turn = &game.turns[chance.choice.turn.number - 1];
            let better = Some(chance.better.clone());
            (chance.tip, turn.played.as_ref().map(|played| Example { turn, played, better }))
        }
        None => next_step(game),
    }
}

/// The tip for a game in which no piece had a plainly better place. It shows the largest clear, or else the last piece.
fn next_step(game: &PlayedGame) -> (Tip, Option<Example<'_>>) {
    let examples =
        game.turns.iter().filter_map(|turn| Some(Example { turn, played: turn.played.as_ref()?, better: None }));
    let best = examples.max_by_key(|example| example.played.lines());
    let tip = match best.as_ref().map_or(0, |best| best.played.lines()) {
        0 => Tip::FirstLine,
        QUAD.. => Tip::Faster,
        lines => Tip::MoreAtOnce { lines },
    };
    (tip, best)
}

impl Tip {
    fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    /// What one such chance counts for against those of other kinds. Gaps are the commonest, and lines the most fun.
    fn worth(self) -> usize {
        match self {
            Self::FillLine { .. } | Self::Drill => 3,
            Self::StayLow { .. } => 2,
            _ => 1,
        }
    }
}

impl<'a> Choice<'a> {
    fn of(game: &'a PlayedGame, turn: &'a Turn) -> Option<Self> {
        let played = turn.played.as_ref()?;
        let field = Field::new(&game.rules, &turn.blocks);
        // A piece that lies above the field could not be shown.
        if played.cells.iter().any(|cell| cell.y >= game.rules.height()) {
            return None;
        }
        let mut places = tidy_landings(field, played.placement.letter, turn.rows_a_press);
        places.sort_by_key(|place| (Reverse(place.lines()), place.awkwardness));
        Some(Self { field, turn, played, places })
    }

    fn chance<'b>(&'b self, tip: Tip, better: &'b Landing) -> Chance<'b> {
        Chance { tip, choice: self, better }
    }

    fn is_drill(&self) -> bool {
        self.played.placement.letter == Letter::DRILL
    }

    /// The piece as it was rotated, further down and to the side.
    fn by_moving(&self) -> Option<Chance<'_>> {
        let played = self.played;
        let is_aside = |place: &&Landing| place.has_shape_of(played) && place.bottom() < played.bottom();
        let better = self.places.iter().find(is_aside)?;
        (played.lines() == 0 && !self.is_drill()).then(|| self.chance(Tip::Move, better))
    }

    /// A piece that left a gap, and whose best place needs another rotation.
    fn by_rotating(&self) -> Option<Chance<'_>> {
        let played = self.played;
        let better = self.places.first().filter(|best| !best.has_shape_of(played))?;
        (played.lines() == 0 && !played.gaps.is_empty()).then(|| self.chance(Tip::Rotate, better))
    }

    fn by_placing(&self, builds: bool) -> Option<Chance<'_>> {
        let played = self.played;
        if self.is_drill() {
            let better = self.places.iter().find(|place| place.is_covered)?;
            return (!played.is_covered && played.lines() == 0).then(|| self.chance(Tip::Drill, better));
        }
        let best = self.places.first()?;
        let is_high = 2 * self.field.blocks.stack_height() > self.field.rules.height();
        let may_be_meant = builds && played.gaps.is_empty() && !is_high;
        let rows = played.bottom() - best.bottom();
        let tip = if played.lines() > 0 || may_be_meant {
            return None;
        } else if best.lines() > 0 {
            Tip::FillLine { lines: best.lines() }
        } else if rows >= PLAINLY_LOWER {
            Tip::StayLow { rows: rows as u32 }
        } else if !played.gaps.is_empty() && rows > -PLAINLY_LOWER / 2 {
            Tip::LeaveNoGap { gaps: played.gaps.len() as u32 }
        } else {
            return None;
        };
        Some(self.chance(tip, best))
    }
}

impl Chance<'_> {
    /// How easily a child sees the point in a picture: a large difference, on a field that is not yet a muddle.
    fn plainness(&self) -> i32 {
        let Choice { field, played, .. } = *self.choice;
        let gaps = played.gaps.len().min(3) as i32;
        let rows = (played.bottom() - self.better.bottom()).min(6);
        let gain = match self.tip {
            Tip::FillLine { lines } => 8 * lines as i32 + gaps,
            Tip::Move | Tip::StayLow { .. } => 3 * rows,
            _ => 4 * gaps + rows.min(1),
        };
        let overlap = if played.overlaps(self.better) { 6 } else { 0 };
        gain - overlap - covered_cells(field) / 2
    }
}
