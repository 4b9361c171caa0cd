//! Sunlit water, with kelp, coral, a shoal and a whale.

use super::prelude::*;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (width, sun) = (canvas.width, canvas.at(0.8, -30.0));
    let (light, far, near) = (scene.light.0, scene.far.0, scene.near.0);
    let mut water = canvas.sky(scene, HEIGHT);
    water.glow(sun, (620.0, 380.0), light, 0.85);
    let rocks =
        |x: f32, row: f32, height: f32| clouds(x / 130.0, row, 4) * height * (0.35 + outwards(x, width).powi(2));
    let haze = scene.sky[3].0;
    water.ridge(|x| 620.0 - rocks(x, 1.0, 300.0), HEIGHT, Brush::vertical(330.0, 640.0, &[mix(far, haze, 0.25), haze]));
    water.ridge(
        |x| 690.0 - rocks(x, 5.0, 220.0),
        HEIGHT,
        Brush::vertical(470.0, HEIGHT, &[mix(haze, near, 0.2), scene.sky[4].0]),
    );
    canvas.add(water, Motion::Still);

    let (mut surface, shine) = (canvas.wide_band(0.0, 130.0), rgb(light));
    surface.shade(surface.extent(), Vec2::new(2.0, 0.0), Blend::Over, |point| {
        let distance = 150.0 / (190.0 - point.y);
        let net = (clouds((point.x - sun.x) * distance / 70.0, distance * 11.0, 2) - 0.5).abs();
        shine.extend(ramp(0.09, 0.0, net) * ramp(125.0, -30.0, point.y) * (0.05 + 0.6 * bump(point.x - sun.x, 380.0)))
    });
    canvas.add(surface, Motion::Ripple);
    whale(canvas, canvas.at(0.16, 190.0), mix(far, haze, 0.45));
    canvas.rays(sun - Vec2::Y * 380.0, 640.0, light, 0.15);
    shoal(canvas, canvas.at(0.87, 270.0), mix(haze, near, 0.25), dice);

    let stands = [
        (0.215, 300.0, 0.0),
        (0.77, 330.0, 0.0),
        (0.93, 400.0, 0.0),
        (0.09, 330.0, 0.4),
        (0.84, 270.0, 0.5),
        (0.025, 410.0, 1.0),
        (0.98, 540.0, 1.0),
    ];
    for (share, height, nearness) in stands {
        kelp(
            canvas,
            canvas.at(share, HEIGHT),
            height,
            nearness,
            mix(mix(far, haze, 0.7), near, 0.15 + 0.8 * nearness),
            dice,
        );
    }
    let mut bed = canvas.band(500.0, HEIGHT);
    let ground = |x: f32| HEIGHT + 6.0 - rocks(x, 9.0, 120.0);
    let corals = [Color::srgb(1.0, 0.45, 0.55), Color::srgb(1.0, 0.68, 0.35), Color::srgb(0.72, 0.5, 1.0)];
    for (share, colour) in
        [0.06, 0.125, 0.18, 0.245, 0.75, 0.805, 0.885, 0.945].into_iter().zip(corals.into_iter().cycle())
    {
        let (foot, size) = (canvas.at(share, ground(share * width) + 8.0), dice.between(22.0, 38.0));
        bed.halo(foot - Vec2::Y * size * 1.6, size * 3.4, colour, 0.1);
        coral(&mut bed, foot, Vec2::NEG_Y * size, 5, [mix(colour, near, 0.75), mix(colour, far, 0.2)], dice);
    }
    bed.ridge(ground, HEIGHT + 2.0, near);
    bed.grass(ground, 44.0, near, dice);
    canvas.add(bed, Motion::Still);

    let (orange, yellow) = (Color::srgb(1.0, 0.52, 0.18), Color::srgb(1.0, 0.85, 0.25));
    for (share, y, size, colour) in [
        (0.13, 395.0, 13.0, yellow),
        (0.175, 430.0, 18.0, yellow),
        (0.115, 462.0, 15.0, yellow),
        (0.8, 500.0, -14.0, orange),
        (0.885, 462.0, -23.0, orange),
    ] {
        fish(canvas, canvas.at(share, y), size, [colour, light, mix(colour, haze, 0.55)], near, dice);
    }
    for _ in 0..34 {
        let (centre, radius) = (dice.point_in(canvas.rows(60.0, HEIGHT)), dice.between(1.2, 2.4).powi(2));
        let mut bubble = canvas.around(centre, radius + 1.5);
        bubble.ring(centre, radius, 0.9, light.with_alpha(0.22));
        bubble.dot(centre - radius * 0.35, radius * 0.25, light.with_alpha(0.6));
        let velocity = Vec2::Y * (-10.0 - 5.0 * radius);
        canvas.add(bubble, Motion::Float { velocity, swing: Vec2::X * 5.0, fade: 0.0, period: dice.between(2.0, 4.0) });
    }
}

fn kelp(canvas: &mut SceneCanvas, foot: Vec2, height: f32, nearness: f32, colour: Color, dice: &mut Dice) {
    let mut kelp = canvas.layer(Rect::new(foot.x - 110.0, foot.y - height - 60.0, foot.x + 110.0, foot.y));
    for offset in [-26.0, 0.0, 26.0] {
        let (height, phase) =
            (height * if offset == 0.0 { 1.0 } else { dice.between(0.55, 0.85) }, dice.between(0.0, TAU));
        let stem = |share: f32| {
            foot + Vec2::new(offset * (0.5 + share) + 13.0 * (phase + share * height / 70.0).sin(), -height * share)
        };
        let leaves = (height / (11.0 + 6.0 * nearness)) as u16;
        kelp.line((0..=leaves).map(|step| stem(f32::from(step) / f32::from(leaves))), 1.6 + 1.6 * nearness, colour);
        for step in 2..=leaves {
            let (root, side) = (stem(f32::from(step) / f32::from(leaves)), if step % 2 == 0 { 1.0 } else { -1.0 });
            let heading = Vec2::from_angle(-PI / 2.0 + side * dice.between(0.35, 0.9));
            kelp.leaf(root, root + heading * dice.between(26.0, 38.0) * (1.0 + 0.5 * nearness), 0.2, colour);
        }
    }
    canvas.add(kelp, Motion::Sway { reach: 11.0, period: dice.between(6.0, 9.0) });
}

fn coral(painter: &mut Painter, root: Vec2, branch: Vec2, forks: u8, colours: [Color; 2], dice: &mut Dice) {
    painter.line(
        [root, root + branch],
        1.4 + f32::from(forks) * 0.9,
        mix(colours[1], colours[0], f32::from(forks) / 5.0),
    );
    for side in [-1.0, 1.0].into_iter().filter(|_| forks > 0) {
        let next = Vec2::from_angle(side * dice.between(0.2, 0.62)).rotate(branch) * dice.between(0.62, 0.88);
        coral(painter, root + branch, next, forks - 1, colours, dice);
    }
}

fn shoal(canvas: &mut SceneCanvas, centre: Vec2, colour: Color, dice: &mut Dice) {
    for period in [9.0, 12.0, -15.0] {
        let mut shoal = canvas.around(centre, 175.0);
        for _ in 0..42 {
            let (around, size) = (Vec2::from_angle(dice.between(-4.4, 1.2)), dice.between(4.0, 8.0));
            let body = centre + around * Vec2::new(1.0, 0.62) * dice.between(75.0, 155.0);
            let ahead = (around.perp() * Vec2::new(1.0, 0.62)).normalize() * size;
            let colour = colour.with_alpha(size / 8.5);
            shoal.leaf(body + ahead, body - ahead, 0.26, colour);
            shoal.polygon(
                [-0.7 * ahead, -1.45 * ahead + 0.4 * ahead.perp(), -1.45 * ahead - 0.4 * ahead.perp()]
                    .map(|corner| body + corner),
                colour,
            );
        }
        canvas.add(shoal, Motion::Float { velocity: Vec2::ZERO, swing: Vec2::new(16.0, 7.0), fade: 0.0, period });
    }
}

/// A negative `size` faces left. The colours are those of its back, its stripes and its belly.
fn fish(
    canvas: &mut SceneCanvas,
    centre: Vec2,
    size: f32,
    [back, stripes, belly]: [Color; 3],
    eye: Color,
    dice: &mut Dice,
) {
    let mut fish = canvas.around(centre, size.abs() * 1.7);
    let at = |corner: (f32, f32)| centre + Vec2::from(corner) * Vec2::new(size, size.abs());
    let shades = || Brush::vertical(at((0.0, -0.5)).y, at((0.0, 0.7)).y, &[back, back, belly]);
    fish.blob(&[(-0.7, 0.0), (-1.5, -0.65), (-1.3, 0.0), (-1.5, 0.65)].map(at), mix(back, belly, 0.35));
    fish.blob(&[(0.5, -0.4), (-0.2, -1.0), (-0.7, -0.2), (-0.3, 0.85), (0.3, 0.4)].map(at), mix(back, belly, 0.5));
    fish.blob(&[(1.25, 0.05), (0.45, -0.66), (-0.5, -0.5), (-1.2, 0.0), (-0.5, 0.46), (0.45, 0.62)].map(at), shades());
    for (x, reach) in [(0.36, 0.5), (-0.28, 0.44)] {
        fish.leaf(at((x, -reach)), at((x + 0.05, reach)), 0.17, stripes.with_alpha(0.9));
    }
    fish.dot(at((0.72, -0.1)), size.abs() * 0.075, eye);
    let (velocity, period) = (Vec2::X * size * 0.3, dice.between(3.0, 5.0));
    canvas.add(fish, Motion::Float { velocity, swing: Vec2::new(5.0, 7.0), fade: 0.0, period });
}

fn whale(canvas: &mut SceneCanvas, centre: Vec2, colour: Color) {
    const BODY: [(f32, f32); 14] = [
        (1.04, -0.1),
        (0.72, -0.2),
        (0.2, -0.25),
        (-0.25, -0.16),
        (-0.36, -0.22),
        (-0.42, -0.11),
        (-0.75, -0.03),
        (-0.98, -0.1),
        (-0.98, -0.02),
        (-0.75, 0.09),
        (-0.3, 0.17),
        (0.2, 0.25),
        (0.7, 0.18),
        (1.0, 0.02),
    ];
    let mut whale = canvas.layer(Rect::from_center_half_size(centre, Vec2::new(180.0, 90.0)));
    let at = |corner: (f32, f32)| centre + Vec2::from_angle(-0.16).rotate(corner.into()) * 135.0;
    whale.blob(&BODY.map(at), colour);
    for (root, tip) in [((0.45, 0.12), (0.08, 0.55)), ((-0.92, -0.04), (-1.16, -0.3)), ((-0.92, -0.06), (-1.26, 0.04))]
    {
        whale.leaf(at(root), at(tip), 0.22, colour);
    }
    whale.fog(centre.y + 10.0, centre.y - 60.0, mix(colour, Color::srgb(0.3, 0.8, 0.9), 0.35), 0.7);
    canvas.add(whale, Motion::Float { velocity: Vec2::X * 3.5, swing: Vec2::Y * 9.0, fade: 0.0, period: 13.0 });
}
