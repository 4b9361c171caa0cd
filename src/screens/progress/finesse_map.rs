//! The map of finesse faults by piece and column. Each cell opens the drill for its placement.

use bevy::prelude::*;

use crate::{
    coach::{self, FinesseTarget},
    position::Kind,
    progress::FaultCounts,
    rules::{Facing, Letter},
    screens::learn::{Activity, OpenActivity},
    theme::{BlockStyle, colours, mix},
    ui::{Control, Element, FocusTint, TextStyle, Ui, column, label, panel, row, text},
};

const PADDING: Vec2 = Vec2::new(14.0, 10.0);
const PIECE_WIDTH: f32 = 34.0;
/// The height of the heading and of the line under the map.
const WORDS_HEIGHT: f32 = 44.0;
const COLD: Color = Color::srgb(0.12, 0.15, 0.29);
const HOT: Color = Color::srgb(0.98, 0.6, 0.24);
/// A cell needs this many faults to take the hottest colour, so that one slip does not look like a habit.
const LEAST_HOTTEST: u32 = 6;

/// The placements of one piece whose leftmost cell is in one column.
#[derive(Clone, Copy)]
struct MapCell {
    /// The placement that has gone wrong most often.
    worst: FinesseTarget,
    faults: u32,
}

/// The cell for a piece and a column. None where the piece does not fit.
fn cell(targets: &[FinesseTarget], counts: &FaultCounts, kind: Kind, column: u8) -> Option<MapCell> {
    let own = targets.iter().filter(|target| target.0.letter == kind.letter() && target.column() == column);
    let counted = own.map(|&target| (target, counts.get(&target.name()).copied().unwrap_or(0)));
    let (worst, _) = counted.clone().rev().max_by_key(|&(_, faults)| faults)?;
    Some(MapCell { worst, faults: counted.map(|(_, faults)| faults).fold(0, u32::saturating_add) })
}

pub(super) fn piece_picture(ui: &Ui, letter: Letter, size: Vec2, cell: f32) -> Element {
    let rules = coach::practice_rules();
    let piece = rules.pieces.set.get(letter);
    let style = BlockStyle::of(letter, &rules.pieces.set);
    ui.picture(size, |painter| painter.piece(painter.area(), piece, Facing::North, cell * ui.scale(), style, *ui.look))
}

/// Whether the focus is on one of the map's cells.
pub(super) fn has_focus(ui: &Ui) -> bool {
    ui.focused_index("map").is_some()
}

/// The map's panel. `is_clean` says that its games are known to have no fault.
pub(super) fn finesse_map(ui: &Ui, size: Vec2, counts: &FaultCounts, is_clean: bool) -> Element {
    let rules = coach::practice_rules();
    let targets = FinesseTarget::all(&rules);
    let columns = rules.width() as u8;
    let places = Kind::ALL.into_iter().flat_map(|kind| (0..columns).map(move |column| (kind, column)));
    let cells: Vec<Option<MapCell>> = places.map(|(kind, column)| cell(&targets, counts, kind, column)).collect();
    let hottest = cells.iter().flatten().copied().max_by_key(|cell| cell.faults).filter(|cell| cell.faults > 0);
    let room = size - 2.0 * PADDING - Vec2::new(PIECE_WIDTH, WORDS_HEIGHT);
    let each = room / Vec2::new(columns.into(), Kind::ALL.len() as f32);
    let radius = ui.look.corner_radius.min(5.0);
    let shown = |index: usize| {
        let place = column(0.0).size(each.x, each.y);
        let Some(MapCell { worst, faults }) = cells[index] else { return place };
        let heat = faults as f32 / hottest.map_or(0, |cell| cell.faults).max(LEAST_HOTTEST) as f32;
        let fill = column(0.0).grow().ground(mix(COLD, HOT, heat.powf(1.4)), radius * 0.7);
        let ring = column(0.0)
            .grow()
            .padding(2.0, 2.0)
            .ground(Color::NONE, radius)
            .with(FocusTint(Color::NONE, colours::TEXT));
        let drill = OpenActivity(Activity::Finesse(Some(worst)));
        place.control(Control::new(("map", index), drill)).child(ring.child(fill))
    };
    let rows = Kind::ALL.into_iter().enumerate().map(|(index, kind)| {
        let first = index * usize::from(columns);
        let piece = piece_picture(ui, kind.letter(), Vec2::new(PIECE_WIDTH, each.y.floor()), 7.0);
        row(0.0).child(piece).children((first..first + usize::from(columns)).map(shown))
    });
    let focused = ui.focused_index("map").and_then(|index| *cells.get(index)?);
    // Where no fault has been mapped, a cell's count of none is true only of games that are known to be clean.
    let described = if is_clean || hottest.is_some() { focused.or(hottest) } else { None };
    let words = match described {
        Some(MapCell { worst, faults }) => {
            let piece = worst.0.letter.to_string();
            let column = worst.column() + 1;
            ui.locale.with("map-cell", [("piece", piece.into()), ("column", column.into()), ("faults", faults.into())])
        }
        None if is_clean => ui.text("map-clean"),
        None => ui.text("map-unknown"),
    };
    let parts = [label(ui.text("map-heading")), column(0.0).children(rows), text(words, TextStyle::SMALL)];
    panel(0.0).size(size.x, size.y).padding(PADDING.x, PADDING.y).justify(JustifyContent::SpaceBetween).children(parts)
}
