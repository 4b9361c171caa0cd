//! A mountain lake with a low sun.

use super::prelude::*;

const HORIZON: f32 = 478.0;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (width, sun) = (canvas.width, canvas.at(0.845, 338.0));
    let (light, far, near) = (scene.light.0, scene.far.0, scene.near.0);
    let [_, high, middle, low, lowest] = scene.sky.map(|colour| colour.0);
    let mut sky = canvas.sky(scene, HORIZON - 40.0);
    sky.stars(260.0, 420, dice);
    sky.glow(sun, (720.0, 400.0), low, 0.75);
    sky.halo(sun, 230.0, light, 0.95);
    sky.dot(sun, 34.0, mix(light, Color::WHITE, 0.8));
    canvas.add(sky, Motion::Still);
    canvas.bright_stars(130.0, 9, dice);

    let mut streaks = canvas.wide_band(70.0, 370.0);
    let (dark, rosy, golden) = (rgb(mix(high, middle, 0.55)), rgb(mix(low, lowest, 0.35)), rgb(light));
    streaks.shade(streaks.extent(), Vec2::new(4.0, 2.0), Blend::Over, |point| {
        let density = |y: f32| clouds(point.x / 330.0 + 4.0, (y + point.x * 0.035) / 34.0, 5) * bump(y - 225.0, 250.0);
        let underside = ramp(-0.04, 0.09, density(point.y) - density(point.y + 7.0));
        let colour =
            dark.lerp(rosy.lerp(golden, bump(point.distance(sun), 260.0)), underside * ramp(20.0, 250.0, point.y));
        colour.extend(0.8 * ramp(0.52, 0.68, density(point.y)))
    });
    canvas.add(streaks, Motion::drift(46.0, 90.0));

    let mut land = canvas.band(190.0, HORIZON + 2.0);
    let notch = |x: f32| 1.0 - 0.62 * bump(x - sun.x + 15.0, 120.0);
    land.mountains(
        |x| HORIZON - 20.0 - peaks(x / 135.0, 3) * (130.0 + 190.0 * outwards(x, width)) * notch(x),
        Slopes {
            lit: mix(far, low, 0.55),
            shaded: mix(far, high, 0.66),
            haze: mix(low, far, 0.7),
            foot: HORIZON + 2.0,
            light_x: sun.x,
        },
    );
    land.mountains(
        |x| HORIZON - 5.0 - peaks(x / 170.0 + 0.4, 11) * (40.0 + 100.0 * outwards(x, width)) * notch(x),
        Slopes {
            lit: mix(far, middle, 0.7),
            shaded: mix(high, near, 0.12),
            haze: mix(middle, high, 0.3),
            foot: HORIZON + 2.0,
            light_x: sun.x,
        },
    );
    land.wood(|x| HORIZON - 6.0 - 22.0 * noise(x / 170.0, 1.0), |_| 26.0, mix(high, near, 0.3), dice);
    let shore = |x: f32| ramp(0.0, 0.8, noise(x / 110.0, 6.0)) * ramp(0.1, 0.9, outwards(x, width)) * notch(x).powi(3);
    land.wood(|x| HORIZON + 1.0 - 9.0 * shore(x), |x| 92.0 * shore(x), mix(high, near, 0.72), dice);
    canvas.add(land, Motion::Still);

    let mut water = canvas.mirror(HORIZON, mix(high, near, 0.55));
    water.glitter(sun.x, HORIZON, light);
    canvas.add(water, Motion::Ripple);
    canvas.mist(HORIZON + 2.0, 11.0, mix(low, far, 0.4), 0.3, 47.0);

    let mut bank = canvas.band(310.0, HEIGHT);
    let ground = |x: f32| HEIGHT + 14.0 - 72.0 * outwards(x, width).powi(2) - 16.0 * noise(x / 90.0, 4.0);
    for (share, height) in [(0.005, 330.0), (0.05, 240.0), (0.09, 150.0), (0.125, 95.0), (0.95, 130.0), (0.99, 250.0)] {
        bank.pine(canvas.at(share, ground(share * width) + 14.0), height, near, dice);
    }
    bank.ridge(ground, HEIGHT + 2.0, near);
    bank.grass(ground, 46.0, near, dice);
    canvas.add(bank, Motion::Still);
    birds(canvas, sun + Vec2::new(-30.0, -110.0), mix(high, near, 0.5), dice);
}

fn birds(canvas: &mut SceneCanvas, centre: Vec2, colour: Color, dice: &mut Dice) {
    for _ in 0..7 {
        let (body, span) =
            (dice.point_in(Rect::from_center_size(centre, Vec2::new(170.0, 70.0))), dice.between(5.0, 9.0));
        let (mut bird, lift) = (canvas.around(body, span + 2.0), dice.between(0.15, 0.6));
        for side in [-1.0, 1.0] {
            bird.leaf(body - Vec2::X * side, body + Vec2::new(side, -lift) * span, 0.2, colour);
        }
        let period = dice.between(4.0, 7.0);
        canvas.add(bird, Motion::Float { velocity: Vec2::X * -9.0, swing: Vec2::new(4.0, 5.0), fade: 0.0, period });
    }
}
