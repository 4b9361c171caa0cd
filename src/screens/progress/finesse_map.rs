//! The map of finesse faults by piece and column. Each cell opens the drill for its placement.

use bevy::prelude::*;

use crate::{
    coach::{self, Target},
    position::Kind,
    progress::FaultCounts,
    rules::{Facing, Letter},
    screens::learn::{Activity, open_activity},
    theme::{BlockStyle, colours, mix},
    ui::{Control, Element, FocusTint, TextStyle, Ui, column, label, panel, row, run_with, text},
};

const PADDING: Vec2 = Vec2::new(14.0, 10.0);
const PIECE_WIDTH: f32 = 34.0;
/// The heading and the line under the map.
const WORDS_HEIGHT: f32 = 44.0;
const COLD: Color = Color::srgb(0.12, 0.15, 0.29);
const HOT: Color = Color::srgb(0.98, 0.6, 0.24);
/// No cell is as hot as can be with fewer faults than this, so that one slip does not look like a habit.
const LEAST_HOTTEST: u32 = 6;

/// The placements of one piece whose leftmost cell is in one column.
#[derive(Clone, Copy)]
struct Cell {
    /// The one that has gone wrong most.
    worst: Target,
    faults: u32,
}

/// None where the piece does not fit.
fn cell(targets: &[Target], counts: &FaultCounts, kind: Kind, column: u8) -> Option<Cell> {
    let own = targets.iter().filter(|target| target.0.letter == kind.letter() && target.column() == column);
    let counted = own.map(|&target| (target, counts.get(&target.name()).copied().unwrap_or(0)));
    let (worst, _) = counted.clone().rev().max_by_key(|&(_, faults)| faults)?;
    Some(Cell { worst, faults: counted.map(|(_, faults)| faults).fold(0, u32::saturating_add) })
}

pub(super) fn piece_picture(ui: &Ui, letter: Letter, size: Vec2, cell: f32) -> Element {
    let rules = coach::practice_rules();
    let (piece, style) = (rules.pieces.set.get(letter), BlockStyle::of(letter, &rules.pieces.set));
    ui.picture(size, |painter| painter.piece(painter.area(), piece, Facing::North, cell * ui.scale(), style, *ui.look))
}

/// Whether the focus is on one of the map's cells.
pub(super) fn has_focus(ui: &Ui) -> bool {
    ui.focused_index("map-").is_some()
}

/// `is_clean` says that the latest games are known to have no fault. Imported ones do not say where theirs were.
pub(super) fn finesse_map(ui: &Ui, size: Vec2, counts: &FaultCounts, is_clean: bool) -> Element {
    let rules = coach::practice_rules();
    let (targets, columns) = (Target::all(&rules), rules.width() as u8);
    let places = Kind::ALL.into_iter().flat_map(|kind| (0..columns).map(move |column| (kind, column)));
    let cells: Vec<Option<Cell>> = places.map(|(kind, column)| cell(&targets, counts, kind, column)).collect();
    let hottest = cells.iter().flatten().copied().max_by_key(|cell| cell.faults).filter(|cell| cell.faults > 0);
    let room = size - 2.0 * PADDING - Vec2::new(PIECE_WIDTH, WORDS_HEIGHT);
    let each = room / Vec2::new(columns.into(), Kind::ALL.len() as f32);
    let radius = ui.look.corner_radius.min(5.0);
    let shown = |index: usize| {
        let place = column(0.0).size(each.x, each.y);
        let Some(Cell { worst, faults }) = cells[index] else { return place };
        let heat = faults as f32 / hottest.map_or(0, |cell| cell.faults).max(LEAST_HOTTEST) as f32;
        let fill = column(0.0).grow().ground(mix(COLD, HOT, heat.powf(1.4)), radius * 0.7);
        let ring = column(0.0)
            .grow()
            .padding(2.0, 2.0)
            .ground(Color::NONE, radius)
            .with(FocusTint(Color::NONE, colours::TEXT));
        let drill = run_with(open_activity, Activity::Finesse(Some(worst)));
        place.control(Control::new(&format!("map-{index}"), drill)).child(ring.child(fill))
    };
    let rows = Kind::ALL.into_iter().enumerate().map(|(index, kind)| {
        let first = index * usize::from(columns);
        let piece = piece_picture(ui, kind.letter(), Vec2::new(PIECE_WIDTH, each.y.floor()), 7.0);
        row(0.0).child(piece).children((first..first + usize::from(columns)).map(shown))
    });
    let focused = ui.focused_index("map-").and_then(|index| *cells.get(index)?);
    let is_known = is_clean || hottest.is_some();
    let words = focused.filter(|_| is_known).or(hottest).map_or_else(
        || ui.text(if is_clean { "map-clean" } else { "map-unknown" }),
        |Cell { worst, faults }| {
            let (piece, column) = (worst.0.letter.to_string(), worst.column() + 1);
            ui.locale.with("map-cell", [("piece", piece.into()), ("column", column.into()), ("faults", faults.into())])
        },
    );
    let parts = [label(ui.text("map-heading")), column(0.0).children(rows), text(words, TextStyle::SMALL)];
    panel(0.0).size(size.x, size.y).padding(PADDING.x, PADDING.y).justify(JustifyContent::SpaceBetween).children(parts)
}
