//! Sand dunes at sunrise, with balloons.

use super::prelude::*;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (width, sun) = (canvas.width, canvas.at(0.15, 405.0));
    let (light, sand, near) = (scene.light.0, scene.far.0, scene.near.0);
    let [_, high, middle, low, lowest] = scene.sky.map(|colour| colour.0);
    let mut sky = canvas.sky(scene, 450.0);
    sky.stars(220.0, 300, dice);
    sky.glow(sun, (760.0, 330.0), mix(lowest, low, 0.5), 0.7);
    sky.halo(sun, 220.0, light, 0.95);
    sky.dot(sun, 44.0, mix(light, Color::WHITE, 0.7));
    let mesa = |x: f32| {
        (0.6 * ramp(0.56, 0.6, noise(x / 95.0, 12.0)) + 0.4 * ramp(0.2, 0.6, noise(x / 95.0, 12.0)))
            * ramp(0.3, 0.6, x / width)
    };
    sky.ridge(
        |x| 462.0 - 62.0 * mesa(x) - 22.0 * clouds(x / 60.0, 1.0, 4),
        520.0,
        Brush::vertical(380.0, 480.0, &[mix(low, middle, 0.55), mix(low, lowest, 0.5)]),
    );
    canvas.add(sky, Motion::Still);
    canvas.mist(300.0, 26.0, mix(lowest, low, 0.3), 0.4, 70.0);

    let mut land = canvas.band(410.0, HEIGHT);
    for row in (0..5_u8).map(f32::from) {
        let (level, length, height) = (478.0 + row * (34.0 + 8.0 * row), 250.0 + 120.0 * row, 30.0 + 24.0 * row);
        let lit = rgb(mix(mix(lowest, sand, 0.35 + row * 0.25), mix(sand, near, 0.6), (row - 1.5) / 3.0));
        let shaded = rgb(mix(mix(low, middle, 0.4), mix(near, high, 0.12), (row + 0.3) / 4.0));
        let (place, pixel) = (|x: f32| x / length + 0.37 * row * row + 0.4 * noise(x / length, row), land.pixel());
        land.shade(canvas.rows(level - height * 1.3, level + 110.0), SHARP, Blend::Over, |point| {
            let along = place(point.x);
            let crest = (1.0 - (2.0 * along.fract() - 1.0).hypot(0.06)).max(0.0);
            let depth = point.y - level + height * crest.powf(1.35) * (0.65 + 0.6 * hash(along as i32, row as i32));
            if depth < -pixel {
                return Vec4::ZERO;
            }
            // The edge of the shadow snakes down from each crest.
            let down = depth / height;
            let side = (along - 0.05 * (down * 4.4).sin() * (1.0 + down) - 0.02 * down).rem_euclid(1.0);
            let shadow = ramp(0.498, 0.502, side) * ramp(1.0, 0.72, side);
            let ripples =
                (point.y * 2.6 / (1.0 + row * 0.4) + point.x * 0.09 + 9.0 * noise(point.x / 50.0, point.y / 22.0))
                    .sin();
            let colour =
                lit.lerp(shaded, 0.5 * ramp(0.0, 1.5, down) + 0.012 * row * ripples).lerp(shaded, 0.88 * shadow);
            colour.extend(depth / pixel + 0.5)
        });
    }
    canvas.add(land, Motion::Still);
    let (red, teal) = (Color::srgb(0.92, 0.3, 0.32), Color::srgb(0.15, 0.62, 0.68));
    for (share, y, size, colour) in [
        (0.225, 250.0, 12.0, teal),
        (0.79, 320.0, 10.0, red),
        (0.96, 290.0, 17.0, sand),
        (0.075, 170.0, 24.0, red),
        (0.865, 165.0, 46.0, teal),
    ] {
        balloon(canvas, canvas.at(share, y), size, [colour, light, high], near);
    }
    canvas.specks(canvas.rows(470.0, HEIGHT), 26, 5.0, lowest, Vec2::X * 46.0, dice);
}

/// The colours are those of its two stripes and of its shadow.
fn balloon(canvas: &mut SceneCanvas, centre: Vec2, size: f32, colours: [Color; 3], basket: Color) {
    let mut balloon = canvas.around(centre, size * 1.9);
    let at = |x: f32, y: f32| centre + Vec2::new(x, y) * size;
    for side in [-1.0, 1.0] {
        balloon.line([at(side * 0.2, 1.3), at(side * 0.1, 1.62)], size * 0.02, basket);
    }
    balloon.rect(Rect::from_corners(at(-0.13, 1.58), at(0.13, 1.8)), size * 0.05, basket);
    let ([one, other, shadow], pixel) = (colours.map(rgb), balloon.pixel() / size);
    balloon.shade(Rect::from_corners(at(-1.1, -1.1), at(1.1, 1.35)), SHARP, Blend::Over, |point| {
        let Vec2 { x, y } = (point - centre) / size;
        let girth = if y < 0.55 { (1.0 - y * y).max(0.0).sqrt() } else { 0.835 - (y - 0.55) * 0.78 };
        let around = (x / girth.max(0.01)).clamp(-1.0, 1.0).asin();
        let stripe = one.lerp(other, ramp(-0.15, 0.15, (around * 7.0).cos()));
        let inside = if y < 0.55 { 1.0 - x.hypot(y) } else { girth - x.abs() };
        stripe.lerp(shadow, 0.8 * ramp(-1.0, 1.3, around - 0.3 * y)).extend(inside / pixel + 0.5)
    });
    balloon.halo(at(0.0, 1.38), size * 0.45, colours[1], 0.9);
    canvas.add(
        balloon,
        Motion::Float {
            velocity: Vec2::X * size * 0.06,
            swing: Vec2::Y * size * 0.3,
            fade: 0.0,
            period: 11.0 + size * 0.2,
        },
    );
}
