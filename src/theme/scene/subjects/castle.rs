//! A castle wall with windows and torches, in large dots and few colours.

use super::prelude::*;

/// The side of a dot, in the scene's units.
const DOT: f32 = 4.0;
/// The order in which the dots of a square turn to the next shade.
const DITHER: [[f32; 2]; 2] = [[0.125, 0.625], [0.875, 0.375]];
const FLAMES: [[&str; 9]; 2] = [
    ["...r...", "...rr..", "..rrr..", "..ryrr.", ".rryyr.", ".ryyyr.", ".rywyr.", ".rywyr.", "..ryr.."],
    ["....r..", "..r....", "..rr...", ".rrrr..", ".ryyr..", ".ryyrr.", ".rywyr.", ".rywyr.", "..ryr.."],
];
const SCONCE: [&str; 7] = ["sssssss", ".kkkkk.", "..sks..", "..sks..", "...k...", "..sks..", "...k..."];

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, _: &mut Dice) {
    let (light, brick, mortar) = (rgb(scene.light.0), rgb(scene.far.0), rgb(scene.near.0));
    let sides = [0.125, 0.875].map(|share| (share * canvas.width / DOT).round());
    let night = scene.sky.map(|colour| rgb(colour.0));
    let mut wall = canvas.band(0.0, HEIGHT);
    wall.shade(wall.extent(), SHARP, Blend::Over, |point| {
        let dot = (point / DOT).floor();
        let (x, y) = (dot.x as i32, dot.y as i32);
        let stepped = |value: f32| (value + DITHER[y as usize % 2][x as usize % 2] - 0.5).round();
        let side = usize::from(point.x > canvas.width / 2.0);
        let across = dot.x - sides[side];
        let arch = across.hypot((dot.y - 44.0).min(0.0)).max(dot.y - 88.0 + 21.0);
        if arch < 21.0 {
            return window(
                Vec2::new(across, dot.y),
                side,
                night[(stepped((dot.y - 30.0) / 12.0).max(0.0) as usize).min(4)],
                mortar,
            )
            .extend(1.0);
        }
        let (row, column) = (y / 8, x + y / 8 % 2 * 8);
        let stone = match (column % 16, y % 8) {
            _ if arch < 22.0 || (25.0..26.0).contains(&arch) => mortar,
            _ if arch < 25.0 => brick * if (x + y) % 7 == 0 { 1.1 } else { 1.55 },
            (15, _) | (_, 7) => mortar,
            (0, _) | (_, 0) => brick * (1.0 + 0.3 * hash(column / 16, row)),
            _ if hash(x, y) < 0.04 => brick * 0.55,
            _ => brick * (0.66 + 0.12 * (3.0 * hash(column / 16, row)).floor()),
        };
        let warmth = stepped(4.0 * bump(across.hypot(dot.y - 122.0), 25.0)) / 4.0;
        let shade = stepped(2.0 * ramp(0.55, 0.2, outwards(point.x, canvas.width)) + ramp(140.0, 180.0, dot.y));
        (stone * (1.0 - 0.16 * shade)).lerp(light * stone.z * 2.0, 0.62 * warmth).extend(1.0)
    });
    let corners = sides.map(|side| Vec2::new(side - 3.0, 116.0) * DOT);
    for corner in corners {
        dots(&mut wall, corner + Vec2::Y * 9.0 * DOT, &SCONCE, light);
        dots(&mut wall, corner, &FLAMES[0], light);
    }
    canvas.add(wall, Motion::Still);
    for (corner, period) in corners.into_iter().zip([0.9, 1.1]) {
        let mut flame = canvas.around(corner + 4.0 * DOT, 6.0 * DOT);
        dots(&mut flame, corner, &FLAMES[1], light);
        canvas.add(flame, Motion::twinkle(1.0, period));
    }
}

/// What is seen through a window: stars, hills, and the moon on one side or a tower on the other.
fn window(dot: Vec2, side: usize, sky: Vec3, dark: Vec3) -> Vec3 {
    let (seed, pale) = (side as i32 * 50, Vec3::new(0.99, 0.95, 0.8));
    let from_tower = (dot.x - 6.0).abs();
    let is_tower =
        side == 0 && (dot.y > 58.0 && from_tower < 4.0 || dot.y <= 58.0 && from_tower < (dot.y - 47.0) / 2.0);
    match () {
        () if is_tower && from_tower < 1.0 && (62.0..65.0).contains(&dot.y) => pale,
        () if is_tower || dot.y > 86.0 - 11.0 * noise(dot.x / 9.0, seed as f32) => dark,
        () if dot.y > 80.0 - 18.0 * peaks(dot.x / 11.0, seed) => sky.lerp(dark, 0.55),
        () if side == 1 && dot.distance(Vec2::new(3.0, 42.0)) < 8.5 && dot.distance(Vec2::new(-1.0, 39.0)) > 7.0 => {
            pale
        }
        () if hash(dot.x as i32 + seed, dot.y as i32) < 0.014 && dot.y < 62.0 => pale,
        () => sky,
    }
}

fn dots(painter: &mut Painter, corner: Vec2, rows: &[&str], light: Vec3) {
    let area = Rect::from_corners(corner, corner + Vec2::new(rows[0].len() as f32, rows.len() as f32) * DOT);
    painter.shade(area, SHARP, Blend::Over, |point| {
        let dot = ((point - corner) / DOT).as_usizevec2();
        match rows.get(dot.y).and_then(|row| row.as_bytes().get(dot.x)) {
            Some(b'r') => Vec4::new(0.9, 0.3, 0.1, 1.0),
            Some(b'y') => light.extend(1.0),
            Some(b'w') => Vec4::ONE,
            Some(b's') => Vec4::new(0.5, 0.45, 0.45, 1.0),
            Some(b'k') => Vec4::new(0.1, 0.07, 0.1, 1.0),
            _ => Vec4::ZERO,
        }
    });
}
