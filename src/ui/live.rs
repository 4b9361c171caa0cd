//! Elements that follow the game from frame to frame, without the page being built again.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::{Element, TextStyle, Ui, column, text};
use crate::theme::{FieldPicture, Painter, colours};

#[derive(Component, Clone)]
pub(super) struct Live(Arc<dyn Fn(&mut World, Entity) + Send + Sync>);

pub(super) fn refresh(world: &mut World, elements: &mut QueryState<(Entity, &Live)>) {
    let elements: Vec<_> = elements.iter(world).map(|(entity, live)| (entity, live.clone())).collect();
    for (entity, Live(update)) in elements {
        update(world, entity);
    }
}

impl Element {
    /// Calls `show` at first, and whenever `read` gives something new.
    pub fn following<S: PartialEq + Send + 'static>(
        self,
        read: impl Fn(&World) -> S + Send + Sync + 'static,
        show: impl Fn(&mut EntityWorldMut, &S) + Send + Sync + 'static,
    ) -> Self {
        let shown = Mutex::new(None);
        self.with(Live(Arc::new(move |world, entity| {
            let (state, mut shown) = (read(world), shown.lock().unwrap_or_else(PoisonError::into_inner));
            if shown.as_ref() != Some(&state) {
                show(&mut world.entity_mut(entity), shown.insert(state));
            }
        })))
    }

    pub fn shown_if(self, read: impl Fn(&World) -> bool + Send + Sync + 'static) -> Self {
        self.following(read, |entity, &is_shown| {
            entity.insert(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        })
    }
}

pub fn live_text(ink: TextStyle, read: impl Fn(&World) -> String + Send + Sync + 'static) -> Element {
    text("", ink).following(read, |entity, words| _ = entity.insert(Text::new(words)))
}

/// A thin bar, filled to a share from 0 to 1.
pub fn meter(read: impl Fn(&World) -> f32 + Send + Sync + 'static) -> Element {
    let filled = column(0.0).height(6.0).ground(colours::ACCENT, 3.0).following(read, |entity, share| {
        entity.get_mut::<Node>().iter_mut().for_each(|node| node.width = percent(100.0 * share.clamp(0.0, 1.0)));
    });
    column(0.0).ground(colours::EDGE, 3.0).child(filled)
}

impl Ui<'_> {
    /// A picture, painted at the screen's own resolution whenever `read` gives something new.
    pub fn canvas<S: PartialEq + Send + 'static>(
        &self,
        size: Vec2,
        read: impl Fn(&World) -> S + Send + Sync + 'static,
        paint: impl Fn(&mut Painter, &S) + Send + Sync + 'static,
    ) -> Element {
        let pixels = (size * self.scale).round();
        column(0.0).size(pixels.x / self.scale, pixels.y / self.scale).following(read, move |entity, state| {
            let mut painter = Painter::new(pixels.as_uvec2());
            paint(&mut painter, state);
            let image = entity.resource_mut::<Assets<Image>>().add(painter.into_image());
            entity.insert(ImageNode::new(image).with_mode(NodeImageMode::Stretch));
        })
    }

    /// A still board, as large as fits.
    pub fn field(&self, size: Vec2, field: FieldPicture) -> Element {
        let look = self.look;
        self.picture(size, move |painter| painter.field(&field, look))
    }

    pub fn picture(&self, size: Vec2, paint: impl Fn(&mut Painter) + Send + Sync + 'static) -> Element {
        self.canvas(size, |_| (), move |painter, ()| paint(painter))
    }
}
