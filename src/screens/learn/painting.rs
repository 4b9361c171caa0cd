//! Paints the editor's field with the mouse: the left button with the brush, the right one empty.

use bevy::{prelude::*, window::WindowEvent};

use super::{
    editor::Editor,
    pictures::{FIELD, Grid},
};
use crate::{
    app::frame::FrameSystems,
    rules::{GridPos, Letter},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_with_mouse.in_set(FrameSystems::Receive));
}

#[derive(Component, PartialEq)]
pub(super) struct PaintArea(pub Grid);

#[derive(Default)]
struct Mouse {
    /// Where the pointer is, in pixels of the screen.
    place: Vec2,
    /// What the button that is down leaves in the cells.
    stroke: Option<Option<Letter>>,
}

fn paint_with_mouse(
    mut events: MessageReader<WindowEvent>,
    areas: Query<(&PaintArea, &UiGlobalTransform)>,
    windows: Query<&Window>,
    mut editor: Option<ResMut<Editor>>,
    mut mouse: Local<Mouse>,
) {
    let cell_at = |place: Vec2| {
        let (PaintArea(grid), middle) = areas.iter().next()?;
        let cells = (place - middle.translation) * Vec2::new(1.0, -1.0) / grid.cell as f32 + FIELD.as_vec2() / 2.0;
        let is_inside = cells.cmpge(Vec2::ZERO).all() && cells.cmplt(FIELD.as_vec2()).all();
        is_inside.then(|| GridPos::new(cells.x as i32, cells.y as i32))
    };
    for event in events.read() {
        let from = mouse.place;
        match event {
            WindowEvent::CursorMoved(moved) => {
                mouse.place = moved.position * windows.get(moved.window).map_or(1.0, Window::scale_factor)
            }
            WindowEvent::MouseButtonInput(input) => {
                let start = editor.as_ref().zip(cell_at(from)).filter(|_| input.state.is_pressed());
                mouse.stroke =
                    start.map(|(editor, pos)| editor.stroke_from(pos).filter(|_| input.button == MouseButton::Left));
            }
            _ => continue,
        }
        let Some(editor) = &mut editor else { continue };
        // A fast stroke reports few places, so the cells between them are painted too.
        let steps = from.distance(mouse.place).ceil().clamp(1.0, 4096.0);
        for pos in (1..=steps as u32).filter_map(|step| cell_at(from.lerp(mouse.place, step as f32 / steps))) {
            editor.reborrow().map_unchanged(|editor| &mut editor.cursor).set_if_neq(pos);
            mouse.stroke.into_iter().for_each(|colour| editor.paint(pos, colour));
        }
    }
}
