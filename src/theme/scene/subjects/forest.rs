//! Rows of pines in mist, with shafts of light and fireflies.

use super::prelude::*;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (width, sun) = (canvas.width, canvas.at(0.835, 150.0));
    let (light, far, near) = (scene.light.0, scene.far.0, scene.near.0);
    let [_, high, middle, low, lowest] = scene.sky.map(|colour| colour.0);
    let mut sky = canvas.sky(scene, 400.0);
    sky.glow(sun, (760.0, 480.0), Color::srgb(0.9, 0.8, 0.22), 0.7);
    sky.halo(sun, 210.0, light, 0.95);
    sky.dot(sun, 25.0, mix(light, Color::WHITE, 0.8));
    sky.mountains(
        |x| 400.0 - peaks(x / 210.0, 5) * (100.0 + 150.0 * ramp(0.7 * width, 0.0, x)),
        Slopes {
            lit: mix(low, far, 0.4),
            shaded: mix(far, middle, 0.7),
            haze: mix(lowest, low, 0.5),
            foot: 440.0,
            light_x: sun.x,
        },
    );
    canvas.add(sky, Motion::Still);
    canvas.mist(170.0, 30.0, lowest, 0.16, 80.0);

    let depths = [far, mix(far, middle, 0.8), mix(middle, high, 0.62), mix(high, near, 0.45), mix(high, near, 0.72)];
    for (row, colour) in (0_u8..).map(f32::from).zip(depths) {
        let (level, height) = (410.0 + row * (50.0 + 6.0 * row), 34.0 + 24.0 * row + 4.0 * row * row);
        let mut wood = canvas.wide_band(level - 80.0 - height * 1.1, (level + 170.0).min(HEIGHT));
        let ground = |x: f32| level + 20.0 - 55.0 * noise(x / 260.0, row * 3.0) - 35.0 * outwards(x, width).min(1.0);
        wood.wood(ground, |x| height * (0.6 + 0.5 * noise(x / 120.0, row)), colour, dice);
        wood.fog(level - height * 0.9, level + 55.0, mix(mix(lowest, far, 0.3), mix(high, near, 0.3), row / 3.6), 0.8);
        canvas.add(wood, Motion::drift(2.0 + 3.5 * row, 60.0));
    }
    canvas.rays(sun, HEIGHT, light, 0.42);
    canvas.mist(610.0, 34.0, far, 0.07, 37.0);

    let mut front = canvas.band(60.0, HEIGHT);
    let ground = |x: f32| HEIGHT - 6.0 - 44.0 * outwards(x, width).powi(2) - 18.0 * noise(x / 110.0, 8.0);
    for (share, height) in [(0.015, 540.0), (0.075, 330.0), (0.245, 190.0), (0.8, 250.0), (0.89, 430.0), (0.985, 620.0)]
    {
        front.pine(canvas.at(share, HEIGHT - 20.0), height, near, dice);
    }
    let hooves = canvas.at(0.155, ground(0.155 * width) + 6.0);
    front.halo(hooves - Vec2::Y * 70.0, 190.0, mix(far, light, 0.3), 0.6);
    stag(&mut front, hooves, 74.0, near);
    front.ridge(ground, HEIGHT + 2.0, near);
    front.grass(ground, 60.0, near, dice);
    for share in [0.05, 0.068, 0.215, 0.23, 0.77, 0.845, 0.86, 0.935] {
        let foot = canvas.at(share, ground(share * width) + dice.between(10.0, 26.0));
        toadstool(&mut front, foot, dice.between(6.0, 13.0), mix(light, Color::srgb(0.3, 1.0, 0.8), 0.7));
    }
    canvas.add(front, Motion::Still);
    canvas.specks(canvas.rows(400.0, 690.0), 60, 17.0, mix(light, Color::srgb(0.8, 1.0, 0.2), 0.6), Vec2::ZERO, dice);
}

/// It faces the boards. `size` is the height of its back.
fn stag(painter: &mut Painter, hooves: Vec2, size: f32, colour: Color) {
    const BODY: [(f32, f32); 17] = [
        (-0.66, -0.86),
        (-0.52, -1.04),
        (-0.1, -0.97),
        (0.26, -1.04),
        (0.4, -1.25),
        (0.46, -1.52),
        (0.62, -1.5),
        (0.86, -1.36),
        (0.82, -1.29),
        (0.62, -1.3),
        (0.6, -1.02),
        (0.48, -0.66),
        (0.26, -0.56),
        (-0.1, -0.58),
        (-0.34, -0.66),
        (-0.46, -0.5),
        (-0.62, -0.58),
    ];
    const LIMBS: [(f32, &[(f32, f32)]); 11] = [
        (0.065, &[(0.38, -0.7), (0.37, -0.34), (0.38, 0.0)]),
        (0.06, &[(0.26, -0.7), (0.24, -0.34), (0.17, 0.0)]),
        (0.07, &[(-0.5, -0.66), (-0.62, -0.38), (-0.62, 0.0)]),
        (0.065, &[(-0.38, -0.7), (-0.47, -0.38), (-0.38, 0.0)]),
        (0.03, &[(0.53, -1.48), (0.42, -1.68), (0.27, -1.8), (0.22, -2.05)]),
        (0.022, &[(0.42, -1.68), (0.43, -1.9)]),
        (0.022, &[(0.28, -1.79), (0.11, -1.9)]),
        (0.03, &[(0.57, -1.48), (0.65, -1.68), (0.76, -1.82), (0.77, -2.04)]),
        (0.022, &[(0.65, -1.68), (0.59, -1.89)]),
        (0.022, &[(0.74, -1.79), (0.9, -1.89)]),
        (0.022, &[(0.6, -1.56), (0.76, -1.62)]),
    ];
    let at = |corner: (f32, f32)| hooves + Vec2::from(corner) * size;
    painter.blob(&BODY.map(at), colour);
    for (girth, joints) in LIMBS {
        painter.line(joints.iter().copied().map(at), girth * size, colour);
    }
    for (root, tip) in [((0.52, -1.42), (0.29, -1.56)), ((-0.56, -0.94), (-0.74, -0.82))] {
        painter.leaf(at(root), at(tip), 0.3, colour);
    }
}

fn toadstool(painter: &mut Painter, foot: Vec2, size: f32, colour: Color) {
    let cap = foot - Vec2::Y * size * 1.3;
    painter.halo(cap, size * 5.0, colour, 0.3);
    painter.line(
        [cap, foot],
        size * 0.28,
        Brush::vertical(cap.y, foot.y, &[colour.with_alpha(0.7), colour.with_alpha(0.05)]),
    );
    let outline = [(-1.1, 0.2), (-0.6, -0.75), (0.6, -0.75), (1.1, 0.2)].map(|corner| cap + Vec2::from(corner) * size);
    painter.blob(&outline, colour);
}
