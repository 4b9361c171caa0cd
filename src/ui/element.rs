//! A node of a page as a screen declares it. Lengths are in the units of [`super::Metrics`].

use std::any::TypeId;

use bevy::prelude::*;

use super::{Control, FocusKey, text::TextPart};

/// A node with its look, its use and its children. It is plain data until the page is shown.
#[derive(Default)]
pub struct Element {
    pub(super) node: Node,
    /// The theme gives a panel its ground, edge and corners, and a widget its corners.
    pub(super) surface: Surface,
    pub(super) text: Option<TextPart>,
    pub(super) picture: Option<Image>,
    pub(super) control: Option<Control>,
    pub(super) components: Vec<(TypeId, Box<dyn FnOnce(&mut EntityCommands) + Send + Sync>)>,
    pub(super) children: Vec<Element>,
}

#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub(super) enum Surface {
    #[default]
    Bare,
    Panel,
    Backing,
    Widget,
}

pub fn column(gap: f32) -> Element {
    let node = Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() };
    Element { node, ..default() }
}

/// As many equal columns as fit, each at least `least_width` wide. It takes its parent's whole width.
pub fn grid(least_width: f32, gap: f32) -> Element {
    let (least, most) = (MinTrackSizingFunction::Px(least_width), MaxTrackSizingFunction::Fraction(1.0));
    let mut grid = column(gap).full_width();
    grid.node.display = Display::Grid;
    grid.node.column_gap = px(gap);
    grid.node.align_content = AlignContent::Start;
    grid.node.grid_template_columns = RepeatedGridTrack::minmax(GridTrackRepetition::AutoFill, least, most);
    grid
}

pub fn row(gap: f32) -> Element {
    column(0.0).across(gap)
}

pub fn panel(gap: f32) -> Element {
    Element { surface: Surface::Panel, ..column(gap).padding(24.0, 20.0) }
}

/// A panel that is only there to keep its contents legible on a scene. A theme with no scene leaves it undrawn.
pub fn backing(gap: f32) -> Element {
    Element { surface: Surface::Backing, ..column(gap) }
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

    /// Gives its entity a component. An equal one that the entity has already is left unchanged.
    pub fn with<C: Component + PartialEq>(mut self, component: C) -> Self {
        self.components.retain(|(kind, _)| *kind != TypeId::of::<C>());
        self.components.push((TypeId::of::<C>(), Box::new(move |entity| _ = entity.insert_if_neq(component))));
        self
    }

    pub fn control(self, control: Control) -> Self {
        Self { control: Some(control), ..self }
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub(super) fn key(&self) -> Option<&FocusKey> {
        self.control.as_ref()?.key.as_ref()
    }

    pub(super) fn has_control(&self, key: &FocusKey) -> bool {
        self.key() == Some(key) || self.children.iter().any(|child| child.has_control(key))
    }

    /// Lays the children out side by side.
    pub fn across(mut self, gap: f32) -> Self {
        self.node.flex_direction = FlexDirection::Row;
        self.node.column_gap = px(gap);
        self.align(AlignItems::Center)
    }

    /// Lets a row's children go on in further rows, this far apart.
    pub fn flowing(mut self, gap: f32) -> Self {
        self.node.flex_wrap = FlexWrap::Wrap;
        self.node.row_gap = px(gap);
        self
    }

    pub fn full_width(self) -> Self {
        self.style(|node| node.width = percent(100))
    }

    pub fn max_width(self, width: f32) -> Self {
        self.style(|node| node.max_width = px(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| node.width = px(width))
    }

    /// Sets an exact height, in place of any least height.
    pub fn height(mut self, height: f32) -> Self {
        self.node.height = px(height);
        self.node.min_height = Val::Auto;
        self
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    pub fn grow(self) -> Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    /// Takes an equal share of the room, whatever is in it.
    pub fn share(mut self) -> Self {
        self.node.flex_basis = px(0);
        self.node.min_width = px(0);
        if self.node.min_height == Val::Auto {
            self.node.min_height = px(0);
        }
        self.grow()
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
    pub fn floating(mut self, left: f32, top: f32) -> Self {
        self.node.position_type = PositionType::Absolute;
        self.node.left = px(left);
        self.node.top = px(top);
        self
    }

    /// Lies over the whole of its parent.
    pub fn covering(mut self) -> Self {
        self.node.right = px(0);
        self.node.bottom = px(0);
        self.floating(0.0, 0.0)
    }

    pub fn ground(self, colour: Color, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius))).with(BackgroundColor(colour))
    }

    /// Draws an outline. It takes no room, so nothing moves when the focus thickens it.
    pub fn edge(self, colour: Color, width: f32) -> Self {
        self.with(Outline::new(px(width), px(-width), colour))
    }
}
