//! Glowing jellyfish over the sea floor.

use super::prelude::*;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (width, light, far, near) = (canvas.width, scene.light.0, scene.far.0, scene.near.0);
    let (cyan, violet) = (Color::srgb(0.3, 0.85, 1.0), Color::srgb(0.62, 0.45, 1.0));
    let mut water = canvas.sky(scene, HEIGHT);
    water.glow(canvas.at(0.5, -60.0), (820.0, 480.0), Color::srgb(0.15, 0.35, 0.9), 0.6);
    water.stars(1400.0, 500, dice);
    for (row, colour) in [(0, far), (1, mix(far, near, 0.6))] {
        let cliff = |x: f32| {
            670.0 + 30.0 * row as f32
                - peaks(x / 70.0, row) * (50.0 + (260.0 - 110.0 * row as f32) * outwards(x, width).powi(3))
        };
        water.ridge(cliff, HEIGHT, Brush::vertical(420.0, HEIGHT, &[colour, mix(colour, near, 0.6)]));
    }
    canvas.add(water, Motion::Still);
    canvas.rays(canvas.at(0.5, -520.0), 520.0, Color::srgb(0.15, 0.4, 0.9), 0.16);

    let swarm = [
        (0.235, 90.0, 13.0, violet),
        (0.03, 400.0, 15.0, cyan),
        (0.76, 70.0, 12.0, light),
        (0.965, 250.0, 14.0, violet),
        (0.42, 250.0, 18.0, cyan),
        (0.6, 430.0, 20.0, light),
        (0.785, 395.0, 22.0, light),
        (0.205, 450.0, 29.0, cyan),
        (0.85, 135.0, 38.0, cyan),
        (0.915, 420.0, 56.0, violet),
        (0.115, 185.0, 64.0, light),
    ];
    for (share, y, size, colour) in swarm {
        jellyfish(canvas, canvas.at(share, y), size, colour, dice);
    }

    let mut bed = canvas.band(580.0, HEIGHT);
    let ground = |x: f32| HEIGHT - clouds(x / 80.0, 3.0, 4) * (30.0 + 60.0 * outwards(x, width).powi(2));
    for _ in 0..70 {
        let x = dice.between(0.0, width);
        let foot = Vec2::new(x, ground(x) + 4.0);
        let tip = foot + Vec2::new(dice.between(-9.0, 9.0), -dice.between(8.0, 54.0) * outwards(x, width));
        let colour = mix(cyan, light, ramp(0.35, 0.65, noise(x / 110.0, 0.0)));
        bed.line([foot, Vec2::new(foot.x, foot.y.midpoint(tip.y)), tip], 1.3, mix(colour, near, 0.75));
        bed.halo(tip, 13.0, colour, 0.3);
        bed.dot(tip, 1.7, mix(colour, Color::WHITE, 0.4));
    }
    bed.ridge(ground, HEIGHT + 2.0, near);
    canvas.add(bed, Motion::Still);
    canvas.specks(canvas.rows(10.0, HEIGHT), 46, 8.0, cyan, Vec2::new(1.5, 7.0), dice);
}

/// `rim` is the middle of the bell's lower edge, and `size` is the bell's radius.
fn jellyfish(canvas: &mut SceneCanvas, rim: Vec2, size: f32, colour: Color, dice: &mut Dice) {
    let mut jelly = canvas.layer(Rect::from_corners(rim - size * 2.9, rim + Vec2::new(2.9, 5.0) * size));
    let (strength, pale, tilt) =
        ((size / 45.0).clamp(0.4, 1.0), mix(colour, Color::WHITE, 0.6), dice.between(-0.22, 0.22));
    let at = |x: f32, y: f32| rim + Vec2::from_angle(tilt * ramp(5.0, 0.0, y)).rotate(Vec2::new(x, y)) * size;
    jelly.halo(at(0.0, -0.3), size * 2.6, colour, 0.3 * strength);
    let fading = |colour: Color, alpha: f32, length: f32| {
        Brush::vertical(rim.y, rim.y + length * size, &[colour.with_alpha(alpha * strength), colour.with_alpha(0.0)])
    };
    for thread in -6..=6 {
        let (x, length, phase) = (thread as f32 * 0.145, dice.between(2.6, 4.9), dice.between(0.0, 2.5));
        let path = (0..40_u8).map(|step| f32::from(step) / 39.0 * length);
        let path = path.map(|y| at(x * (1.0 - 0.1 * y) + 0.075 * y.min(2.0) * (phase + y * 2.3).sin(), y));
        jelly.line(path, (size / 55.0).max(0.6), fading(colour, 0.6, length));
    }
    for arm in [-0.24, -0.08, 0.08, 0.24] {
        let (length, phase) = (dice.between(2.0, 3.1), dice.between(0.0, TAU));
        let edge = |step: u8, side: f32| {
            let y = f32::from(step) / 59.0 * length;
            let frill = (0.07 + 0.035 * (y * 19.0 + side + phase).sin()) * (1.0 - y / length);
            at(arm + 0.11 * y.min(1.0) * (phase + y * 3.0).sin() + side * frill, y - 0.15)
        };
        let outline = (0..60).map(|step| edge(step, 1.0)).chain((0..60).rev().map(|step| edge(step, -1.0)));
        jelly.polygon(outline, fading(mix(colour, pale, 0.5), 0.42, length * 1.2));
    }
    let (body, shine, pixel) = (rgb(colour), rgb(pale), jelly.pixel() / size);
    jelly.shade(Rect::from_center_half_size(rim, Vec2::splat(size * 1.2)), SHARP, Blend::Over, |point| {
        let Vec2 { x, y } = Vec2::from_angle(-tilt).rotate(point - rim) / size;
        let (radius, hem) = (
            x.hypot(y.min(0.0) / 0.86),
            0.16 * (1.0 - x * x) + 0.05 * (x.clamp(-1.0, 1.0).asin() * 7.0).cos().abs() - y,
        );
        let inside = (1.0 - radius).min(hem);
        let ribs =
            ramp(0.9, 1.0, ((x / (1.0 - (y / 0.88).powi(2)).max(0.01).sqrt()).clamp(-1.0, 1.0).asin() * 14.0).cos());
        let (edge, heart) = (ramp(0.16, 0.0, inside), bump(x.hypot((y + 0.3) * 1.5), 0.42));
        let alpha = 0.2 + 0.5 * edge + 0.65 * heart + 0.1 * ribs;
        body.lerp(shine, edge * edge + heart * heart).extend(alpha * strength * ramp(0.0, pixel * 1.5, inside))
    });
    canvas.add(jelly, Motion::Swim { reach: 3.0 + size * 0.16, period: dice.between(5.5, 9.0) });
}
