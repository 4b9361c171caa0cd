//! Puts each board where the page has left room for it, and paints its well.

use bevy::prelude::*;

use super::{
    Depth,
    call_outs::{CallOut, LastStanding},
    effects::Jolt,
    marks::Marks,
};
use crate::{
    game::Board,
    play::Danger,
    theme::{Look, Painter, colours, well_margin, well_overhang},
};

/// A node of the page that a board is drawn in. A board without one is hidden.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Well {
    pub board: Entity,
    /// The side of a cell, in pixels of the screen.
    pub cell: u32,
}

impl Well {
    /// With its frame, in pixels of the screen.
    pub fn size(&self, board: &Board) -> UVec2 {
        field_size(board) * self.cell + 2 * well_margin(self.cell)
    }
}

pub(super) fn field_size(board: &Board) -> UVec2 {
    IVec2::new(board.rules.width(), board.rules.height()).as_uvec2()
}

#[derive(Component)]
pub(super) struct WellPicture {
    sprite: Entity,
    painted: Option<(u32, Look, bool)>,
}

pub(super) fn add_parts(boards: Query<Entity, Added<Board>>, mut commands: Commands) {
    for board in &boards {
        let sprite = commands.spawn((ChildOf(board), Sprite::default())).id();
        let parts = (CallOut::default(), LastStanding::default(), Marks::default());
        commands.entity(board).insert((
            Transform::default(),
            Visibility::Hidden,
            WellPicture { sprite, painted: None },
            parts,
        ));
    }
}

pub(super) fn paint_wells(
    wells: Query<&Well>,
    mut boards: Query<(&Board, &mut WellPicture, Has<Danger>)>,
    look: Res<Look>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for well in &wells {
        let Ok((board, mut picture, is_high)) = boards.get_mut(well.board) else { continue };
        let wanted = (well.cell, *look, is_high);
        if picture.painted.replace(wanted) != Some(wanted) {
            let mut painter = Painter::new(well.size(board) + 2 * well_overhang(well.cell, *look));
            painter.well(
                field_size(board),
                well.cell,
                if is_high { colours::ALARM } else { look.well_edge() },
                wanted.1,
            );
            let custom_size = Some(painter.size() / well.cell as f32);
            let sprite = Sprite { image: images.add(painter.into_sharp_image()), custom_size, ..default() };
            commands.entity(picture.sprite).insert((sprite, Depth::Well.at(field_size(board).as_vec2() / 2.0)));
        }
    }
}

pub(super) fn place_boards(
    wells: Query<(&Well, &UiGlobalTransform)>,
    mut boards: Query<(Entity, &Board, &mut Transform, &mut Visibility)>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    jolts: Query<(&ChildOf, &Jolt)>,
) {
    for (entity, board, mut transform, mut visibility) in &mut boards {
        let well = wells.iter().find(|(well, _)| well.board == entity);
        visibility.set_if_neq(if well.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some((well, node)) = well else { continue };

        let own = jolts.iter().filter(|(parent, _)| parent.parent() == entity);
        let pushed: Vec2 = own.map(|(_, jolt)| jolt.offset(time.elapsed())).sum();
        let (cell, screen) = (well.cell as f32, window.physical_size().as_vec2());
        // The page measures down from the top left, and the world up from the middle.
        let middle = Vec2::new(node.translation.x, screen.y - node.translation.y);
        let corner = (middle + (pushed - field_size(board).as_vec2() / 2.0) * cell).round() - screen / 2.0;
        transform.set_if_neq(Transform::from_translation(corner.extend(0.0)).with_scale(Vec3::new(cell, cell, 1.0)));
    }
}
