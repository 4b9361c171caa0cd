//! Curtains of the northern lights over snowy peaks and a fjord.

use super::prelude::*;

const HORIZON: f32 = 520.0;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (width, light, snow, near) = (canvas.width, scene.light.0, scene.far.0, scene.near.0);
    let [_, high, middle, low, lowest] = scene.sky.map(|colour| colour.0);
    let mut sky = canvas.sky(scene, HORIZON - 30.0);
    sky.stars(520.0, 1100, dice);
    sky.glow(canvas.at(0.2, 260.0), (560.0, 300.0), light, 0.2);
    sky.glow(canvas.at(0.85, 200.0), (480.0, 260.0), light, 0.15);
    canvas.add(sky, Motion::Still);
    canvas.bright_stars(300.0, 12, dice);

    let colours = [
        mix(light, Color::WHITE, 0.3),
        light,
        Color::srgb(0.1, 0.7, 0.8),
        Color::srgb(0.45, 0.3, 0.95),
        Color::srgb(0.8, 0.2, 0.7),
    ]
    .map(rgb);
    for (seed, level, slant, strength) in [(7.0, 165.0, 150.0, 0.4), (2.0, 235.0, -130.0, 0.85)] {
        let mut curtain = canvas.band(-24.0, 400.0);
        curtain.shade(curtain.extent(), Vec2::new(2.0, 3.0), Blend::Over, |point| {
            let x = point.x + (point.x - width / 2.0) * (300.0 - point.y) * 0.0005;
            let hem = level
                + slant * (x / width - 0.5)
                + 42.0 * (x / 105.0 + seed).sin()
                + 15.0 * (x / 41.0 + 2.0 * seed).sin();
            let streak = clouds(x / 17.0, seed, 3);
            let up = (hem - point.y + 12.0 * streak) / (120.0 + 170.0 * streak);
            let fold = 0.45 + 0.75 * noise(x / 130.0, seed + 3.0);
            let alpha = ramp(-0.07, 0.05, up)
                * (-3.8 * up.max(0.0)).exp()
                * ramp(1.25, 0.8, up)
                * (0.45 + 0.75 * streak)
                * fold;
            gradient(&colours, up * 1.15).extend(strength * alpha)
        });
        canvas.add(curtain, Motion::Curtain { period: 9.0 + seed });
    }

    let mut land = canvas.band(270.0, HORIZON + 2.0);
    let (foot, light_x) = (HORIZON + 2.0, width * 0.45);
    land.mountains(
        |x| HORIZON - 15.0 - peaks(x / 115.0, 22) * (110.0 + 150.0 * outwards(x, width)),
        Slopes {
            lit: mix(snow, light, 0.12),
            shaded: mix(low, snow, 0.16),
            haze: mix(low, lowest, 0.5),
            foot,
            light_x,
        },
    );
    land.mountains(
        |x| HORIZON + 4.0 - peaks(x / 95.0, 9) * 115.0 * outwards(x, width).powi(2),
        Slopes { lit: mix(snow, low, 0.6), shaded: middle, haze: middle, foot, light_x },
    );
    land.wood(|_| HORIZON - 2.0, |x| 44.0 * ramp(0.3, 0.7, noise(x / 140.0, 2.0)), mix(high, near, 0.6), dice);
    cabin(&mut land, canvas.at(0.86, HORIZON - 3.0), near, mix(snow, low, 0.35));
    canvas.add(land, Motion::Still);
    let mut water = canvas.mirror(HORIZON, high);
    // The curtains are too high for the mirror to reach, so their light is laid on the water by hand.
    water.shade(water.extent(), Vec2::new(4.0, 1.0), Blend::Light, |point| {
        let wave = noise(point.x / 70.0, point.y / 2.5);
        let streak = ramp(0.25, 0.85, clouds(point.x / 46.0 + 0.5 * wave, 2.0, 3));
        let hem = 625.0 + 24.0 * (point.x / 105.0 + 2.0).sin() + 30.0 * wave;
        let glow = ramp(hem - 70.0, hem + 20.0, point.y) * (0.25 + 0.75 * streak);
        gradient(&colours, 0.2 + (point.y - hem).max(0.0) / 240.0).extend(0.42 * glow)
    });
    canvas.add(water, Motion::Ripple);

    let mut bank = canvas.band(440.0, HEIGHT);
    let ground = |x: f32| HEIGHT + 22.0 - 84.0 * outwards(x, width).powi(3) - 20.0 * noise(x / 120.0, 4.0);
    for (share, height) in [(0.012, 215.0), (0.05, 150.0), (0.085, 85.0), (0.955, 120.0), (0.99, 190.0)] {
        bank.pine(canvas.at(share, ground(share * width) + 12.0), height, near, dice);
    }
    bank.ridge(ground, HEIGHT + 2.0, Brush::vertical(630.0, HEIGHT, &[mix(snow, low, 0.6), middle]));
    canvas.add(bank, Motion::Still);
    canvas.specks(canvas.rows(10.0, HEIGHT), 40, 7.0, snow, Vec2::new(-6.0, 20.0), dice);
}

fn cabin(painter: &mut Painter, foot: Vec2, walls: Color, roof: Color) {
    let (at, lamp) = (|corner: (f32, f32)| foot + Vec2::from(corner), Color::srgb(1.0, 0.75, 0.35));
    painter.polygon([(-22.0, 2.0), (-22.0, -17.0), (-10.0, -30.0), (22.0, -17.0), (22.0, 2.0)].map(at), walls);
    painter.polygon([(-10.0, -31.0), (16.0, -31.0), (27.0, -16.0), (1.0, -16.0)].map(at), roof);
    painter.halo(at((0.0, -8.0)), 52.0, lamp, 0.4);
    for x in [-14.0, 5.0, 13.0] {
        painter.rect(Rect::from_corners(at((x, -12.0)), at((x + 5.0, -5.0))), 0.0, lamp);
    }
}
