//! A cave with crystals, glow-worms and a pool.

use super::prelude::*;

const POOL: f32 = 590.0;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (width, light, far, near) = (canvas.width, scene.light.0, scene.far.0, scene.near.0);
    let violet = Color::srgb(0.78, 0.42, 1.0);
    let mut cave = canvas.sky(scene, HEIGHT);
    cave.glow(canvas.at(0.16, 420.0), (460.0, 380.0), light, 0.5);
    cave.glow(canvas.at(0.85, 400.0), (460.0, 380.0), violet, 0.5);
    for row in 0..3 {
        let nearness = row as f32 / 2.0;
        let spikes = |x: f32, seed: i32| {
            let place = x / (34.0 + 26.0 * nearness) + 1.5 * noise(x / 90.0, seed as f32);
            let spike =
                (1.0 - (2.0 * place.rem_euclid(1.0) - 1.0).abs()).powf(1.7) * hash(place.floor() as i32, seed).powi(3);
            spike * (0.3 + outwards(x, width)) + 0.35 * clouds(x / 50.0, seed as f32, 4)
        };
        let (rock, haze) = (mix(far, near, 0.1 + 0.82 * nearness), mix(mix(far, light, 0.1), near, 0.7 * nearness));
        let roof = |x: f32| 130.0 - 80.0 * nearness + 70.0 * outwards(x, width).powi(3) + 170.0 * spikes(x, row) - 40.0;
        cave.ridge(roof, -2.0, Brush::vertical(0.0, 330.0, &[mix(rock, near, 0.55), rock, haze]));
        let floor = |x: f32| POOL + 12.0 - 70.0 * (1.0 - nearness) - (170.0 - 60.0 * nearness) * spikes(x, row + 5);
        cave.ridge(floor, HEIGHT, Brush::vertical(360.0, POOL, &[rock, mix(rock, haze, 0.8)]));
    }
    for (share, size, colour) in [
        (0.235, 62.0, violet),
        (0.77, 70.0, light),
        (0.12, 190.0, light),
        (0.895, 215.0, violet),
        (0.02, 85.0, violet),
        (0.985, 80.0, light),
    ] {
        crystals(&mut cave, canvas.at(share, POOL), size, colour, near, dice);
    }
    cave.ridge(|x| POOL - 26.0 * clouds(x / 30.0, 2.0, 3) * outwards(x, width), HEIGHT, near);
    canvas.add(cave, Motion::Still);
    let pool = canvas.mirror(POOL, mix(far, near, 0.7));
    canvas.add(pool, Motion::Ripple);
    for (share, colour, period) in [(0.12, light, 6.0), (0.895, violet, 7.7)] {
        let centre = canvas.at(share, POOL - 90.0);
        let mut shine = canvas.around(centre, 200.0);
        shine.halo(centre, 200.0, colour, 0.2);
        canvas.add(shine, Motion::twinkle(0.9, period));
    }
    for period in [4.0, 5.3] {
        let mut worms = canvas.band(0.0, 290.0);
        for _ in 0..46 {
            let end = dice.point_in(canvas.rows(50.0, 270.0));
            worms.line(
                [end.with_y(0.0), end],
                0.7,
                Brush::vertical(end.y - 120.0, end.y, &[light.with_alpha(0.0), light.with_alpha(0.2)]),
            );
            worms.halo(end, 10.0, light, 0.35);
            worms.dot(end, 1.3, mix(light, Color::WHITE, 0.6));
        }
        canvas.add(worms, Motion::twinkle(0.7, period));
    }
    canvas.specks(canvas.rows(250.0, 640.0), 26, 9.0, mix(light, violet, 0.4), Vec2::Y * -5.0, dice);
}

fn crystals(painter: &mut Painter, foot: Vec2, size: f32, colour: Color, dark: Color, dice: &mut Dice) {
    painter.halo(foot - Vec2::Y * size * 0.4, size * 1.4, colour, 0.5);
    for (lean, length) in
        [(-0.32, 0.78), (0.36, 0.72), (0.04, 1.0), (-0.7, 0.52), (0.8, 0.5), (-0.16, 0.42), (0.3, 0.3)]
    {
        let (up, length) = (Vec2::from_angle(lean + dice.between(-0.08, 0.08) - PI / 2.0), size * length);
        let (root, girth) = (foot + Vec2::new(lean * size * 0.22, 6.0), size * 0.045 + length * 0.075);
        let at = |side: f32, height: f32| root + up.perp() * side * girth + up * height * length;
        for (from, to, shine) in [(-1.0, -0.35, 0.75), (-0.35, 0.45, 0.4), (0.45, 1.0, 0.0)] {
            let face = mix(mix(colour, dark, 0.5), mix(colour, Color::WHITE, 0.3), shine * 1.2);
            let shoulder = |side: f32| at(side, 0.76 + 0.06 * side.abs());
            let shades = [mix(face, dark, 0.72), face];
            painter.polygon(
                [at(from * 0.7, 0.0), shoulder(from), shoulder(to), at(to * 0.7, 0.0)],
                Brush::gradient(root, at(0.0, 0.8), &shades),
            );
            painter.polygon([shoulder(from), at(0.0, 1.0), shoulder(to)], mix(face, Color::WHITE, 0.15 + 0.5 * shine));
        }
    }
}
