//! Turns a tree of elements into entities, and later changes only what a new tree has different.

use std::hash::{BuildHasher, Hash, Hasher};

use bevy::{ecs::system::SystemParam, platform::hash::FixedHasher, prelude::*};

use super::{Element, element::Surface, text::Fonts};
use crate::theme::Look;

/// What is remembered of an element once it has an entity.
pub(super) struct Spawned {
    pub entity: Entity,
    /// An entity is reused only for an element of the same kind, so no component ever has to be removed.
    kind: u64,
    /// A hash of the picture's pixels. An unchanged picture is not sent to the renderer again.
    pixels: Option<u64>,
    children: Vec<Spawned>,
}

#[derive(SystemParam)]
pub struct Spawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    fonts: Res<'w, Fonts>,
    look: Res<'w, Look>,
    images: ResMut<'w, Assets<Image>>,
}

impl Spawner<'_, '_> {
    /// Spawns a tree that is no part of a page.
    pub fn spawn(&mut self, element: Element) -> Entity {
        self.update(element, None).entity
    }

    /// Makes the entities of `old` match `element`, or spawns new ones.
    pub(super) fn update(&mut self, element: Element, old: Option<Spawned>) -> Spawned {
        let kind = kind_of(&element);
        let Element { mut node, surface, text, picture, control, components, children } = element;
        let is_new = old.is_none();
        let mut spawned = old.unwrap_or_else(|| Spawned {
            entity: self.commands.spawn_empty().id(),
            kind,
            pixels: None,
            children: Vec::new(),
        });
        let mut entity = self.commands.entity(spawned.entity);
        if surface != Surface::Bare && node.border_radius == BorderRadius::ZERO {
            node.border_radius = BorderRadius::all(px(self.look.corner_radius));
        }
        entity.insert_if_neq(node);
        if matches!(surface, Surface::Panel | Surface::Backing) {
            let border = self.look.panel_border;
            let ground = if surface == Surface::Panel { self.look.panel } else { self.look.backing() };
            let colour = if ground.is_fully_transparent() { Color::NONE } else { self.look.panel_edge };
            let edge = Outline::new(px(border), px(-border), colour);
            entity.insert_if_neq(BackgroundColor(ground)).insert_if_neq(edge);
        }
        if let Some(text) = text {
            text.insert(&mut entity, &self.fonts, is_new);
        }
        if let Some(picture) = picture {
            let pixels = Some(FixedHasher.hash_one((picture.width(), &picture.data)));
            if std::mem::replace(&mut spawned.pixels, pixels) != pixels {
                entity.insert(ImageNode::new(self.images.add(picture)).with_mode(NodeImageMode::Stretch));
            }
        }
        if let Some(control) = control {
            if is_new && let Some(key) = &control.key {
                entity.insert(Name::new(key.to_string()));
            }
            entity.insert(control);
        }
        for (_, insert) in components {
            insert(&mut entity);
        }
        self.update_children(&mut spawned, children);
        spawned
    }

    fn update_children(&mut self, parent: &mut Spawned, children: Vec<Element>) {
        let mut unused = std::mem::take(&mut parent.children);
        let before: Vec<Entity> = unused.iter().map(|child| child.entity).collect();
        for child in children {
            let kind = kind_of(&child);
            let old = unused.iter().position(|old| old.kind == kind).map(|index| unused.remove(index));
            parent.children.push(self.update(child, old));
        }
        for old in unused {
            self.commands.entity(old.entity).despawn();
        }
        let after: Vec<Entity> = parent.children.iter().map(|child| child.entity).collect();
        if after != before {
            self.commands.entity(parent.entity).insert_children(0, &after);
        }
    }
}

fn kind_of(element: &Element) -> u64 {
    let mut hasher = FixedHasher.build_hasher();
    (element.surface, element.key(), element.control.is_some(), element.picture.is_some()).hash(&mut hasher);
    element.text.as_ref().map(|text| text.kind()).hash(&mut hasher);
    for (component, _) in &element.components {
        component.hash(&mut hasher);
    }
    hasher.finish()
}
