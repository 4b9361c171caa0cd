//! A node of a page before it is spawned. Lengths are in units of a page that is 720 high.

use bevy::prelude::*;

use crate::theme::colours;

pub const RADIUS: f32 = 12.0;

#[derive(Default)]
pub struct Element {
    node: Node,
    parts: Vec<Box<dyn FnOnce(&mut EntityWorldMut)>>,
    children: Vec<Element>,
}

pub fn column(gap: f32) -> Element {
    Element::default()
        .style(|node| (node.flex_direction, node.row_gap, node.flex_shrink) = (FlexDirection::Column, px(gap), 0.0))
}

pub fn row(gap: f32) -> Element {
    column(0.0).across(gap)
}

pub fn panel(gap: f32) -> Element {
    column(gap).ground(colours::PANEL, RADIUS).padding(24.0, 20.0)
}

/// Takes up what room is left.
pub fn spacer() -> Element {
    Element::default().grow()
}

impl Element {
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn with(self, bundle: impl Bundle) -> Self {
        self.then(|entity| _ = entity.insert(bundle))
    }

    pub(super) fn then(mut self, finish: impl FnOnce(&mut EntityWorldMut) + 'static) -> Self {
        self.parts.push(Box::new(finish));
        self
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Lays the children out side by side.
    pub fn across(self, gap: f32) -> Self {
        self.style(|node| (node.flex_direction, node.column_gap) = (FlexDirection::Row, px(gap)))
            .align(AlignItems::Center)
    }

    /// Lets a row's children go on in further rows, this far apart.
    pub fn flowing(self, gap: f32) -> Self {
        self.style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(gap)))
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    pub fn grow(self) -> Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    /// Takes an equal share of the room, whatever is in it.
    pub fn share(self) -> Self {
        self.grow().style(|node| (node.flex_basis, node.min_width, node.min_height) = (px(0), px(0), px(0)))
    }

    pub fn padding(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    pub fn align(self, align: AlignItems) -> Self {
        self.style(|node| node.align_items = align)
    }

    pub fn justify(self, justify: JustifyContent) -> Self {
        self.style(|node| node.justify_content = justify)
    }

    pub fn centred(self) -> Self {
        self.align(AlignItems::Center).justify(JustifyContent::Center)
    }

    /// Takes no room, and lies this far from its parent's top left corner.
    pub fn floating(self, left: f32, top: f32) -> Self {
        self.style(|node| (node.position_type, node.left, node.top) = (PositionType::Absolute, px(left), px(top)))
    }

    /// Lies over the whole of its parent.
    pub fn covering(self) -> Self {
        self.floating(0.0, 0.0).style(|node| (node.right, node.bottom) = (px(0), px(0)))
    }

    pub fn ground(self, colour: Color, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius))).with(BackgroundColor(colour))
    }

    /// An outline takes no room, so nothing moves when the focus thickens it.
    pub fn edge(self, colour: Color, width: f32) -> Self {
        self.with(Outline::new(px(width), px(-width), colour))
    }

    /// Keeps the look of its controls, but not their use.
    pub fn inert(mut self) -> Self {
        self.children = self.children.into_iter().map(Self::inert).collect();
        self.then(|entity| _ = entity.remove::<super::Control>())
    }

    pub fn spawn(self, world: &mut World, parent: Option<Entity>) -> Entity {
        let mut entity = world.spawn(self.node);
        if let Some(parent) = parent {
            entity.insert(ChildOf(parent));
        }
        self.parts.into_iter().for_each(|finish| finish(&mut entity));
        let entity = entity.id();
        for child in self.children {
            child.spawn(world, Some(entity));
        }
        entity
    }
}
