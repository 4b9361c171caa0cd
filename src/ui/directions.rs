//! Finds the control to which a direction moves the focus, by where the controls lie on screen.

use bevy::prelude::*;

use super::control::PlacedControl;

/// How one control lies from another, for the focus that moves between them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bearing {
    Ahead,
    /// Off one end of a column, and on at the other.
    WrappedAround,
    Diagonal,
}

/// The control to which the focus moves from `focused`. `direction` is in pixels, so its y points down.
pub(super) fn next_control<'a>(
    focused: &PlacedControl,
    others: &'a [PlacedControl],
    direction: Vec2,
) -> Option<&'a PlacedControl> {
    let nearest = |direction: Vec2, bearing: Bearing| {
        let placed = others.iter().filter_map(|other| Some((distance(focused.place, other.place, direction)?, other)));
        placed.filter(|found| found.0.0 == bearing).min_by_key(|found| found.0).map(|found| found.1)
    };
    // Up and down are the only way off a control that takes left and right, so at its column's end they lead aside.
    let aside = if focused.control.adjust.is_some() {
        [(direction, Bearing::Diagonal), (Vec2::X, Bearing::Ahead), (Vec2::NEG_X, Bearing::Ahead)]
            .into_iter()
            .filter_map(|(direction, bearing)| nearest(direction, bearing))
            .find(|other| other.control.arrive.is_none())
    } else {
        None
    };
    nearest(direction, Bearing::Ahead)
        .or(aside)
        .or(nearest(direction, Bearing::WrappedAround))
        .or(nearest(direction, Bearing::Diagonal))
}

/// Smaller is nearer. Of two controls that are as near, the left one is taken.
fn distance(from: Rect, to: Rect, direction: Vec2) -> Option<(Bearing, i32, i32)> {
    let (offset, reach) = (to.center() - from.center(), (from.size() + to.size()) / 2.0);
    let across = direction.perp().abs();
    let gap = offset.dot(direction) - reach.dot(direction.abs());
    let (is_ahead, aside) = (gap > -2.0, offset.dot(across).abs());
    let bearing = match (is_ahead, aside < reach.dot(across) - 2.0) {
        (true, true) => Bearing::Ahead,
        (true, false) => Bearing::Diagonal,
        (false, true) if direction.x == 0.0 => Bearing::WrappedAround,
        (false, _) => return None,
    };
    // Of a row of controls under a wide one, the first is the one that a player expects, and not the middle one.
    let is_under_it = direction.y > 0.0 && from.min.x - 2.0 <= to.min.x && to.max.x <= from.max.x + 2.0;
    let weight_aside = match bearing {
        Bearing::Diagonal => 8.0,
        Bearing::Ahead if is_under_it => 0.0,
        _ => 0.1,
    };
    Some((bearing, (gap * 8.0 + aside * weight_aside).round() as i32, to.min.x as i32))
}
