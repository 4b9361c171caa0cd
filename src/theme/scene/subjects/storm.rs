//! Thunderclouds, lightning and a volcano.

use super::prelude::*;

const HORIZON: f32 = 500.0;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (width, crater) = (canvas.width, canvas.at(0.135, 335.0));
    let (light, far, near) = (scene.light.0, scene.far.0, scene.near.0);
    let [highest, high, middle, low, lowest] = scene.sky.map(|colour| colour.0);
    let mut sky = canvas.sky(scene, HORIZON);
    sky.glow(canvas.at(0.8, HORIZON - 10.0), (520.0, 190.0), light, 0.8);
    sky.halo(crater, 260.0, lowest, 0.9);
    canvas.add(sky, Motion::Still);

    for (edge, size, period) in [(400.0, 130.0, 70.0), (250.0, 210.0, -45.0)] {
        let mut bank = canvas.wide_band(0.0, edge + 90.0);
        let (dark, lit) = (rgb(mix(highest, high, (edge - 220.0) / 200.0)), [middle, low, lowest].map(rgb));
        bank.shade(bank.extent(), Vec2::splat(2.0), Blend::Over, |point| {
            let density =
                |y: f32| clouds(point.x / size + edge, y / size * (1.6 + y / 420.0), 5) + (edge - 70.0 - y) / 520.0;
            let here = density(point.y);
            let underside = ramp(-0.03, 0.17, here - density(point.y + 13.0));
            let fire = (0.2 + 0.65 * point.y / HORIZON + 0.5 * bump(point.distance(crater), 210.0))
                * (0.45 + 0.55 * ramp(0.95, 0.5, here));
            dark.lerp(gradient(&lit, fire - 0.15), (underside * fire * 1.5).min(1.0))
                .extend(ramp(0.47, 0.57, here) * ramp(edge + 90.0, edge + 40.0, point.y))
        });
        canvas.add(bank, Motion::drift(46.0, period));
    }
    for (share, period) in [(0.86, 7.0), (0.95, 11.3)] {
        let top = canvas.at(share, 130.0 + 8.0 * period);
        let mut bolt = canvas.layer(Rect::new(top.x - 230.0, top.y - 130.0, top.x + 230.0, HORIZON + 20.0));
        bolt.glow(top, (220.0, 120.0), Color::srgb(1.0, 0.3, 0.5), 0.3);
        lightning(&mut bolt, top, HORIZON - top.y, 16.0 / period, 0.0, dice);
        canvas.add(bolt, Motion::Strike { period });
    }

    let mut land = canvas.band(310.0, HEIGHT);
    let slopes = |lit, shaded, haze, foot| Slopes { lit, shaded, haze, foot, light_x: width * 0.8 };
    land.mountains(
        |x| HORIZON + 15.0 - peaks(x / 90.0, 4) * 70.0,
        slopes(mix(low, far, 0.4), far, mix(low, far, 0.5), 580.0),
    );
    let cone = |x: f32| {
        let out = ((x - crater.x).abs() - 24.0).max(0.0);
        crater.y + 250.0 * (1.0 - (-out / 190.0).exp()) - 16.0 * peaks(x / 26.0, 2) + 14.0
            - 50.0 * peaks(x / 120.0, 6) * ramp(300.0, 600.0, out)
    };
    land.mountains(cone, slopes(mix(far, high, 0.45), mix(high, near, 0.45), mix(far, middle, 0.4), 670.0));
    for heading in [-0.75, -0.3, 0.1, 0.45, 0.85] {
        let length = dice.between(110.0, 230.0);
        let path = (0..50_u8).map(|step| f32::from(step) / 49.0 * length).map(|down| {
            let wander = (clouds(down / 24.0, heading * 9.0, 2) - 0.5) * down.min(34.0);
            crater + Vec2::new(heading * (20.0 + down * (0.5 + down / 420.0)) + wander, down + 8.0)
        });
        for (width, alpha) in [(9.0, 0.1), (4.5, 0.3), (1.8, 1.0)] {
            let colours = [light.with_alpha(alpha), low.with_alpha(alpha), low.with_alpha(0.0)];
            land.line(path.clone(), width, Brush::vertical(crater.y, crater.y + length, &colours));
        }
    }
    let crags = |x: f32, row: i32, height: f32| peaks(x / 75.0, row) * height * (0.4 + outwards(x, width).powi(2));
    land.ridge(
        |x| 665.0 - crags(x, 7, 100.0),
        HEIGHT,
        Brush::vertical(540.0, HEIGHT, &[mix(high, near, 0.5), mix(high, far, 0.5)]),
    );
    let lava = [mix(high, near, 0.4), middle, low, lowest, light].map(rgb);
    land.glow(canvas.at(0.5, 668.0), (width, 90.0), low, 0.5);
    land.shade(canvas.rows(630.0, HEIGHT), Vec2::X * 2.0, Blend::Over, |point| {
        let depth = point.y - 646.0 - 14.0 * noise(point.x / 130.0, 4.0);
        let crust = (clouds(point.x / 60.0, (depth.max(0.0) + 6.0).sqrt() * 1.3, 3) - 0.5).abs();
        gradient(&lava, 0.04 + 0.62 * ramp(0.08, 0.0, crust) * ramp(110.0, 0.0, depth) + 0.55 * ramp(16.0, -4.0, depth))
            .extend(depth + 0.5)
    });
    land.ridge(|x| 740.0 - crags(x, 8, 90.0), HEIGHT + 20.0, near);
    canvas.add(land, Motion::Still);
    let mut fire = canvas.around(crater, 90.0);
    fire.glow(crater + Vec2::Y * 2.0, (88.0, 66.0), light, 0.9);
    canvas.add(fire, Motion::twinkle(0.45, 3.7));
    canvas.specks(canvas.rows(200.0, HEIGHT), 56, 9.0, mix(low, lowest, 0.6), Vec2::new(22.0, -30.0), dice);
}

fn lightning(painter: &mut Painter, top: Vec2, length: f32, width: f32, slant: f32, dice: &mut Dice) {
    let mut path = vec![top];
    while let Some(&end) = path.last().filter(|end| end.y < top.y + length) {
        path.push(end + Vec2::new(dice.between(-10.0, 10.0) + slant, dice.between(4.0, 16.0)));
        if width > 0.8 && dice.between(0.0, 1.0) < 0.16 {
            let rest = (top.y + length - end.y) * dice.between(0.25, 0.55);
            lightning(painter, end, rest, width * 0.45, dice.between(-9.0, 9.0), dice);
        }
    }
    for (spread, alpha) in [(9.0, 0.03), (5.0, 0.06), (2.4, 0.2), (1.0, 1.0)] {
        let colour = Color::srgba(1.0, 0.75 + 0.22 * alpha, 0.95, alpha);
        painter.line(
            path.iter().copied(),
            width * spread,
            Brush::vertical(top.y - 6.0, top.y + 24.0, &[colour.with_alpha(0.0), colour]),
        );
    }
}
