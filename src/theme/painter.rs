//! A few drawing operations on a pixmap, in Bevy's types. y runs down.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke};

pub struct Painter(Pixmap);

impl Painter {
    pub fn new(size: UVec2) -> Self {
        Self(Pixmap::new(size.x.max(1), size.y.max(1)).expect("no picture is larger than the window"))
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.0.width() as f32, self.0.height() as f32)
    }

    pub fn area(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size())
    }

    pub fn into_image(self) -> Image {
        let size = Extent3d { width: self.0.width(), height: self.0.height(), depth_or_array_layers: 1 };
        Image::new(
            size,
            TextureDimension::D2,
            self.0.take_demultiplied(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        )
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, colour: Color) {
        self.fill(rounded(rect, radius), colour);
    }

    /// The line lies inside the rectangle.
    pub fn frame(&mut self, rect: Rect, radius: f32, width: f32, colour: Color) {
        self.stroke(rounded(rect.inflate(-width / 2.0), radius - width / 2.0), width, colour);
    }

    pub fn dot(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.fill(PathBuilder::from_circle(centre.x, centre.y, radius), colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.stroke(PathBuilder::from_circle(centre.x, centre.y, radius), width, colour);
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Color) {
        self.stroke(through(points), width, colour);
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = Vec2>, colour: Color) {
        self.fill(through(points), colour);
    }

    fn fill(&mut self, path: Option<Path>, colour: Color) {
        if let Some(path) = path {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, default(), None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Color) {
        if let Some(path) = path {
            let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..default() };
            self.0.stroke_path(&path, &paint(colour), &stroke, default(), None);
        }
    }
}

/// Maps the unit square onto a rectangle, so that a drawing can be given once for every size.
pub(super) fn within(rect: Rect) -> impl Fn((f32, f32)) -> Vec2 + Copy {
    move |(x, y)| rect.min + rect.size() * Vec2::new(x, y)
}

fn paint(colour: Color) -> Paint<'static> {
    let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn through(points: impl IntoIterator<Item = Vec2>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for point in points {
        if path.is_empty() { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
    }
    path.finish()
}

fn rounded(Rect { min, max }: Rect, radius: f32) -> Option<Path> {
    let radius = radius.min((max - min).min_element() / 2.0).max(0.0);
    let mut path = PathBuilder::new();
    path.move_to(min.x + radius, min.y);
    let corners = [
        (Vec2::new(max.x, min.y), Vec2::X),
        (max, Vec2::Y),
        (Vec2::new(min.x, max.y), Vec2::NEG_X),
        (min, Vec2::NEG_Y),
    ];
    for (corner, heading) in corners {
        let (before, after) = (corner - heading * radius, corner + heading.perp() * radius);
        path.line_to(before.x, before.y);
        path.quad_to(corner.x, corner.y, after.x, after.y);
    }
    path.close();
    path.finish()
}
