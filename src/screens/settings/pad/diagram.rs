//! A picture of a pad that shows how far its set-up has got.

use bevy::prelude::*;

use crate::{
    controls::pads::{PadSetup, raw_mark},
    store::settings::PadInput,
    theme::{Brush, colours},
    ui::{Element, TextStyle, Ui, column, text},
};

/// The picture at its largest. All its other measures are for this size.
pub(super) const SIZE: Vec2 = Vec2::new(520.0, 296.0);
const DPAD_CENTRE: Vec2 = Vec2::new(122.0, 156.0);
const DPAD_ARM: f32 = 38.0;
const FACE_CENTRE: Vec2 = Vec2::new(398.0, 156.0);
const FACE_BUTTON: f32 = 42.0;
/// The body is these rounded rectangles, each with its radius: two grips and the part between them.
const BODY: [(Rect, f32); 3] = [
    (Rect { min: Vec2::new(24.0, 110.0), max: Vec2::new(164.0, 294.0) }, 70.0),
    (Rect { min: Vec2::new(356.0, 110.0), max: Vec2::new(496.0, 294.0) }, 70.0),
    (Rect { min: Vec2::new(24.0, 66.0), max: Vec2::new(496.0, 246.0) }, 90.0),
];
const RIM: f32 = 2.0;

/// The pad, at a share `zoom` of its full size.
pub(super) fn diagram(ui: &Ui, setup: &PadSetup, zoom: f32) -> Element {
    let size = SIZE * zoom;
    let scale = zoom * ui.scale();
    let body = ui.picture(size, |painter| {
        let scaled = |rect: Rect| Rect::from_corners(rect.min * scale, rect.max * scale);
        for (rect, radius) in BODY {
            painter.rect(scaled(rect), radius * scale, colours::EDGE);
        }
        for (rect, radius) in BODY {
            let shading = Brush::vertical(0.0, SIZE.y * scale, &[colours::EDGE, colours::PANEL, colours::PANEL]);
            painter.rect(scaled(rect.inflate(-RIM)), (radius - RIM) * scale, shading);
        }
        painter.rect(scaled(Rect::from_center_size(DPAD_CENTRE, Vec2::splat(DPAD_ARM + 12.0))), 0.0, colours::WELL);
    });
    column(0.0).size(size.x, size.y).child(body).children(PadSetup::STEPS.map(|place| button(ui, setup, place, zoom)))
}

/// One of the pad's buttons. It is lit while it is asked for or pressed, and shows its number once it has been set.
fn button(ui: &Ui, setup: &PadSetup, place: PadInput, zoom: f32) -> Element {
    let (area, radius) = shape(place);
    let area = Rect::from_corners(area.min * zoom, area.max * zoom);
    let answer = setup.answer(place);
    let is_lit = setup.step().or(setup.pressed()) == Some(place);
    let (ground, edge, ink) = match answer {
        _ if is_lit => (ui.look.accent, colours::TEXT, colours::WELL),
        Some(_) => (colours::WELL, ui.look.accent, colours::TEXT),
        None => (colours::WELL, colours::EDGE, colours::DIM),
    };
    let fits = |mark: &String| ui.width_of(mark, TextStyle::LABEL) <= area.width();
    let mark = match place {
        PadInput::Up => "↑".into(),
        PadInput::Down => "↓".into(),
        PadInput::Left => "←".into(),
        PadInput::Right => "→".into(),
        _ => answer.map(|raw| raw_mark(raw, &ui.locale)).filter(fits).unwrap_or_default(),
    };
    let button = column(0.0).floating(area.min.x, area.min.y).size(area.width(), area.height()).centred();
    button.ground(ground, radius * zoom).edge(edge, RIM).child(text(mark, TextStyle::LABEL.coloured(ink)))
}

/// A button's area in the picture, and the radius of its corners.
fn shape(place: PadInput) -> (Rect, f32) {
    let arm = |way: Vec2| (Rect::from_center_size(DPAD_CENTRE + way * DPAD_ARM, Vec2::splat(DPAD_ARM)), 7.0);
    let face =
        |way: Vec2| (Rect::from_center_size(FACE_CENTRE + way * FACE_BUTTON, Vec2::splat(FACE_BUTTON)), FACE_BUTTON);
    let bar = |x: f32, y: f32, width: f32| (Rect::from_center_size(Vec2::new(x, y), Vec2::new(width, 28.0)), 14.0);
    match place {
        PadInput::Up => arm(Vec2::NEG_Y),
        PadInput::Down => arm(Vec2::Y),
        PadInput::Left => arm(Vec2::NEG_X),
        PadInput::Right => arm(Vec2::X),
        PadInput::North => face(Vec2::NEG_Y),
        PadInput::South => face(Vec2::Y),
        PadInput::West => face(Vec2::NEG_X),
        PadInput::East => face(Vec2::X),
        PadInput::LeftTrigger => bar(DPAD_CENTRE.x, 16.0, 84.0),
        PadInput::RightTrigger => bar(FACE_CENTRE.x, 16.0, 84.0),
        PadInput::LeftShoulder => bar(DPAD_CENTRE.x, 49.0, 112.0),
        PadInput::RightShoulder => bar(FACE_CENTRE.x, 49.0, 112.0),
        PadInput::Select => bar(227.0, DPAD_CENTRE.y, 54.0),
        // Start is the last of the set-up's steps.
        _ => bar(293.0, DPAD_CENTRE.y, 54.0),
    }
}
