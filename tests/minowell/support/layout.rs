//! Finds what is clipped, or lies over something else, on the page that is showing.

use bevy::{prelude::*, text::TextLayoutInfo};
use minowell::{controls::Listening, ui::Control};

use super::Tester;

/// Rounding to whole pixels moves an edge by this much.
const SLACK: f32 = 2.0;
/// Lines have room above and below their letters, which neighbours may share.
const LETTERS_SHARE: Vec2 = Vec2::new(1.0, 0.7);

impl Tester {
    /// Each text or control that leaves the window or its panel, each text that lies over another, and a board that scrolls.
    pub fn layout_faults(&mut self) -> Vec<String> {
        self.finish_slide();
        let texts = self.texts();
        let mut faults = Vec::new();
        for (index, (node, words)) in texts.iter().enumerate() {
            if self.sticks_out(*node) {
                faults.push(format!("{words:?} sticks out"));
            }
            if words.chars().count() > 8 && self.place(*node).width() < 30.0 {
                faults.push(format!("{words:?} has no room"));
            }
            if self.has_too_many_lines(*node) {
                faults.push(format!("{words:?} has more lines than its room"));
            }
            let under = texts[..index].iter().filter(|(other, _)| self.overlap(*node, *other));
            faults.extend(under.map(|(_, other)| format!("{words:?} lies over {other:?}")));
        }
        let mut controls = self.world_mut().query::<(Entity, &Control)>();
        for (node, control) in controls.iter(self.world()) {
            if let Some(key) = &control.key
                && self.sticks_out(node)
            {
                faults.push(format!("the control {key} sticks out"));
            }
        }
        if *self.world().resource::<Listening>() == Listening::Board && self.does_page_scroll() {
            faults.push("the page scrolls while a piece is played".into());
        }
        faults
    }

    /// Each text that is drawn lower than this many pixels.
    pub fn texts_smaller_than(&mut self, pixels: f32) -> Vec<String> {
        let texts = self.texts();
        let is_small = |text: Entity| {
            let scale = 1.0 / self.world().get::<ComputedNode>(text).unwrap().inverse_scale_factor;
            matches!(self.world().get::<TextFont>(text).unwrap().font_size, FontSize::Px(size) if size * scale < pixels)
        };
        texts.into_iter().filter(|&(text, _)| is_small(text)).map(|(_, words)| words).collect()
    }

    fn has_too_many_lines(&self, text: Entity) -> bool {
        let node = self.world().get::<ComputedNode>(text).unwrap();
        let drawn = self.world().get::<TextLayoutInfo>(text).unwrap().size.y / node.inverse_scale_factor;
        drawn > node.size.y + SLACK
    }

    fn does_page_scroll(&mut self) -> bool {
        let mut nodes = self.world_mut().query::<(Entity, &ComputedNode)>();
        let mut outermost =
            nodes.iter(self.world()).filter(|&(node, _)| self.scrolls(node) && self.area(node).is_none());
        outermost.any(|(_, page)| page.content_size.y > page.size.y + SLACK)
    }

    pub(super) fn ancestors(&self, node: Entity) -> impl Iterator<Item = Entity> {
        std::iter::successors(Some(node), |&node| self.world().get(node).map(ChildOf::parent)).skip(1)
    }

    fn scrolls(&self, node: Entity) -> bool {
        self.world().get::<Node>(node).is_some_and(|node| node.overflow.y == OverflowAxis::Scroll)
    }

    /// The nearest scroll area around a node.
    fn area(&self, node: Entity) -> Option<Entity> {
        self.ancestors(node).find(|&ancestor| self.scrolls(ancestor))
    }

    /// All that scrolling can bring into an area's view.
    fn content(&self, area: Entity) -> Rect {
        let node = self.world().get::<ComputedNode>(area).unwrap();
        let corner = self.place(area).min - node.scroll_position;
        Rect::from_corners(corner, corner + Vec2::new(node.size.x, node.size.y.max(node.content_size.y)))
    }

    fn sticks_out(&self, node: Entity) -> bool {
        let mut place = self.place(node).inflate(-SLACK);
        for ancestor in self.ancestors(node) {
            let has_ground =
                self.world().get::<BackgroundColor>(ancestor).is_some_and(|ground| ground.0 != Color::NONE);
            if self.scrolls(ancestor) {
                if self.content(ancestor).union(place) != self.content(ancestor) {
                    return true;
                }
                // It can be scrolled into the area, so it is whole if the area is.
                place = self.place(ancestor).inflate(-SLACK);
            } else if has_ground && self.place(ancestor).union(place) != self.place(ancestor) {
                return true;
            }
        }
        let window = Rect::from_corners(Vec2::ZERO, self.world().get::<Window>(self.window).unwrap().size());
        window.union(place) != window
    }

    fn overlap(&self, one: Entity, other: Entity) -> bool {
        let letters = |text: Entity| {
            let place = self.place(text);
            Rect::from_center_size(place.center(), (place.size() * LETTERS_SHARE - SLACK).max(Vec2::ZERO))
        };
        let mut shared = letters(one).intersect(letters(other));
        // Texts that scroll apart can only meet where both are in view.
        if self.area(one) != self.area(other) {
            for area in self.ancestors(one).chain(self.ancestors(other)).filter(|&node| self.scrolls(node)) {
                shared = shared.intersect(self.place(area));
            }
        }
        !shared.is_empty()
    }
}
