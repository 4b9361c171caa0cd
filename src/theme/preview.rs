//! Small pictures of themes, for the settings and the modes' cards.

use bevy::{prelude::*, ui::UiSystems};

use super::{FieldPicture, Look, Painter, SceneLimit, Theme};
use crate::{app::tasks::BackgroundTask, store::settings::Settings};

/// The share of a preview's height that its field takes.
const FIELD_HEIGHT: f32 = 0.88;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint_previews.after(UiSystems::Layout));
}

/// Fills a node that has a size with a theme's scene, and a field in that theme's blocks.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Node, Requested)]
pub struct ThemePreview {
    pub theme: &'static Theme,
    pub field: Option<FieldPicture>,
    /// Where the field stands: 0 is at the left edge, and 1 at the right.
    pub field_position: f32,
}

#[derive(Component, Default)]
struct Requested {
    picture: Option<(ThemePreview, Look, UVec2)>,
    task: Option<Entity>,
}

fn paint_previews(
    mut previews: Query<(Entity, &ThemePreview, &ComputedNode, &mut Requested)>,
    settings: Res<Settings>,
    limit: Res<SceneLimit>,
    mut commands: Commands,
) {
    for (node, preview, layout, mut requested) in &mut previews {
        let (look, size) = (Look::new(&settings, preview.theme), limit.apply(layout.size.as_uvec2()));
        let is_current = requested.picture.as_ref().is_some_and(|old| (&old.0, old.1, old.2) == (preview, look, size));
        if is_current || layout.is_empty() {
            continue;
        }
        if let Some(Ok(mut outdated)) = requested.task.map(|task| commands.get_entity(task)) {
            outdated.try_despawn();
        }
        let shown = preview.clone();
        let task = BackgroundTask::new(move || (node, paint(size, &shown, look).into_image()), show_preview);
        *requested = Requested { picture: Some((preview.clone(), look, size)), task: Some(commands.spawn(task).id()) };
    }
}

fn show_preview(In((node, image)): In<(Entity, Image)>, mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    if let Ok(mut node) = commands.get_entity(node) {
        node.try_insert(ImageNode::new(images.add(image)).with_mode(NodeImageMode::Stretch));
    }
}

fn paint(size: UVec2, preview: &ThemePreview, look: Look) -> Painter {
    let mut picture = look.theme.scene.as_ref().map_or_else(
        || {
            let mut ground = Painter::new(size);
            ground.rect(ground.area(), 0.0, look.theme.ground());
            ground
        },
        |scene| scene.paint(size, false).still,
    );
    if let Some(field) = &preview.field {
        let (room, shape) = (picture.size() * FIELD_HEIGHT, field.size.as_vec2());
        let spare = room.x - shape.x * (room / shape).min_element();
        picture.view = tiny_skia::Transform::from_translate((spare * (preview.field_position - 0.5)).round(), 0.0);
        picture.field_within(room, field, look.well_edge(), look);
    }
    picture
}
