//! The live hint that says whether a perfect clear is still possible.

use bevy::prelude::*;

use super::{History, Practice};
use crate::{
    app::{
        frame::FrameSystems,
        states::Screen,
        tasks::{BackgroundTask, TaskOutput},
    },
    coach::{Advice, Key, MOST_CLEAR_PIECES, MOST_CLEAR_ROWS, Moment, PerfectClears, SolverLimit, Supply, keys_to},
    position::{Kind, Moveset, Spot},
    screens::learn::exercise,
    store::settings::Settings,
    theme::colours,
    ui::{Element, TextStyle, Ui, is_showing},
};

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<History>.or_eager(state_changed::<Screen>);
    app.init_resource::<PerfectOutlook>().add_systems(
        Update,
        look_again.run_if(is_showing::<Practice>.and_then(is_outdated)).in_set(FrameSystems::Show),
    );
}

/// What the solver has made of the present position.
#[derive(Resource, Default)]
pub(super) enum PerfectOutlook {
    #[default]
    Unknown,
    /// There is none of up to this many rows.
    Impossible {
        rows: i32,
    },
    Undecided(SolverLimit),
    Possible {
        pieces: usize,
        /// It needs no piece from beyond the previews.
        is_in_sight: bool,
        first: Advice,
    },
}

/// Marks the task that looks for a perfect clear.
#[derive(Component)]
struct Solving;

fn look_again(
    (history, settings): (Res<History>, Res<Settings>),
    mut outlook: ResMut<PerfectOutlook>,
    tasks: Query<Entity, With<Solving>>,
    mut commands: Commands,
) {
    tasks.iter().for_each(|task| commands.entity(task).try_despawn());
    *outlook = PerfectOutlook::Unknown;
    if let Some(present) = history.past.last().filter(|_| history.seeks_perfect_clear).cloned() {
        let moveset = exercise::players_moveset(&settings);
        let show = |In(found): In<PerfectOutlook>, mut outlook: ResMut<PerfectOutlook>| *outlook = found;
        let work = move |output: &TaskOutput<PerfectOutlook>| {
            output.send(solve(&present, moveset, &|| output.is_cancelled()));
        };
        commands.spawn((BackgroundTask::streaming(work, show), Solving, DespawnOnExit(Screen::Practice)));
    }
}

fn solve(present: &Moment, moveset: Moveset, is_cancelled: &dyn Fn() -> bool) -> PerfectOutlook {
    let mut search =
        PerfectClears { moveset, is_cancelled, ..PerfectClears::new(present.stack(), coming_pieces(present)) };
    // Only every other height takes a whole number of pieces, and a stack may be one row short of such a height.
    if (search.stack.height()..=search.most_rows).all(|rows| search.pieces_to_fill(rows).is_none()) {
        search.most_rows = (search.most_rows + 1).min(MOST_CLEAR_ROWS);
    }
    if search.stack.height() > MOST_CLEAR_ROWS {
        return PerfectOutlook::Undecided(SolverLimit::Rows);
    }
    match search.first() {
        Ok(Some(line)) => possible(present, &search, &line),
        Ok(None) => PerfectOutlook::Impossible { rows: search.most_rows },
        Err(limit) => PerfectOutlook::Undecided(limit),
    }
}

/// The pieces that will really come, those beyond the previews too.
fn coming_pieces(present: &Moment) -> Supply {
    let (state, mut dealer) = (&present.snapshot.state, present.snapshot.state.dealer.clone());
    let dealt = (0..MOST_CLEAR_PIECES).map(|_| dealer.deal(&present.start).letter);
    let letters = state.hold.piece.into_iter().chain([present.piece]).chain(dealt);
    Supply::new(letters.map_while(Kind::of), present.start.rules.moves.hold)
}

fn possible(present: &Moment, search: &PerfectClears, line: &[Spot]) -> PerfectOutlook {
    let (spot, seen) = (line[0], present.queue().len() + usize::from(present.snapshot.state.hold.piece.is_some()));
    let in_sight = Supply::new(search.supply.pieces().take(seen), search.supply.has_hold());
    let hold = (spot.kind.letter() != present.piece).then_some(Key::Hold);
    let keys = keys_to(&search.stack, spot, search.moveset).map(|keys| hold.into_iter().chain(keys).collect());
    PerfectOutlook::Possible {
        pieces: line.len(),
        is_in_sight: line.iter().try_fold(in_sight, |supply, spot| supply.after(spot.kind)).is_some(),
        first: Advice { spot, keys: keys.unwrap_or_default() },
    }
}

impl PerfectOutlook {
    pub(super) fn words(&self, ui: &Ui) -> Element {
        let (words, colour) = match self {
            Self::Unknown => (ui.text("perfect-looking"), colours::DIM),
            Self::Impossible { rows } => {
                (ui.locale.with("perfect-impossible", [("rows", (*rows).into())]), colours::GOLD)
            }
            Self::Undecided(limit) => (ui.text(limit.message_key()), colours::DIM),
            Self::Possible { pieces, is_in_sight, .. } => {
                let key = if *is_in_sight { "perfect-possible" } else { "perfect-possible-unseen" };
                (ui.locale.with(key, [("count", (*pieces).into())]), ui.look.accent)
            }
        };
        exercise::remark(words, TextStyle::STRONG.coloured(colour))
    }
}
