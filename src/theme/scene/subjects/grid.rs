//! A neon grid that runs to a striped sun, a city and palms.

use super::prelude::*;

const HORIZON: f32 = 440.0;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (width, sun, radius) = (canvas.width, canvas.at(0.85, 315.0), 128.0);
    let (light, cyan, near) = (scene.light.0, scene.far.0, scene.near.0);
    let [_, high, middle, low, pink] = scene.sky.map(|colour| colour.0);
    let mut sky = canvas.sky(scene, HORIZON + 20.0);
    sky.stars(340.0, 600, dice);
    sky.halo(sun, 400.0, pink, 0.85);
    let (disc, pixel) = ([mix(light, Color::WHITE, 0.3), light, mix(light, pink, 0.6), pink].map(rgb), sky.pixel());
    sky.shade(Rect::from_center_half_size(sun, Vec2::splat(radius + 2.0)), SHARP, Blend::Over, |point| {
        let down = (point.y - sun.y) / radius;
        let slit = ((down * 7.0).rem_euclid(1.0) - 0.5).abs() * radius / 7.0 - (down + 0.3) * 4.2;
        gradient(&disc, 0.5 + 0.55 * down)
            .extend((radius - point.distance(sun)).min(if down > -0.3 { slit } else { radius }) / pixel + 0.5)
    });
    let skyline = |x: f32| {
        HORIZON - peaks(x / 80.0, 6) * 105.0 * ramp(0.4 * width, 0.62 * width, x) * (1.0 - 0.7 * bump(x - sun.x, 130.0))
    };
    sky.mountains(
        skyline,
        Slopes { lit: middle, shaded: mix(high, near, 0.4), haze: high, foot: HORIZON + 1.0, light_x: sun.x },
    );
    sky.line(sky.across(skyline).collect::<Vec<_>>(), 1.4, cyan.with_alpha(0.7));
    city(&mut sky, width * 0.36, mix(middle, high, 0.4), 230.0, [pink, low], dice);
    city(&mut sky, width * 0.4, mix(high, near, 0.6), 150.0, [cyan, light], dice);

    sky.rect(canvas.rows(HORIZON, HEIGHT + 2.0), 0.0, Brush::vertical(HORIZON, HEIGHT, &[middle, high, near, near]));
    sky.glow(Vec2::new(sun.x, HORIZON + 30.0), (210.0, 250.0), pink, 0.4);
    for lane in -60..=60 {
        let ends = [0.06, 1.0].map(|nearness| {
            Vec2::new(width / 2.0 + lane as f32 * 150.0 * nearness, HORIZON + (HEIGHT - HORIZON) * nearness)
        });
        for (width, alpha) in [(6.0, 0.14), (1.6, 0.9)] {
            sky.line(
                ends,
                width,
                Brush::vertical(HORIZON + 10.0, HORIZON + 150.0, &[pink.with_alpha(0.0), pink.with_alpha(alpha)]),
            );
        }
    }
    canvas.add(sky, Motion::Still);
    canvas.bright_stars(200.0, 10, dice);
    for rung in 0..20_u8 {
        let y = HORIZON + (HEIGHT - HORIZON) / (1.2 + f32::from(rung) * (Motion::FARTHEST - 1.0) / 20.0);
        let mut line = canvas.band(y - 3.0, y + 3.0);
        line.shade(line.extent(), Vec2::X * 256.0, Blend::Over, |point| {
            rgb(pink).extend(0.62 * bump(point.y - y, 0.9) + 0.04)
        });
        canvas.add(line, Motion::Approach { horizon: HORIZON, y, period: 3.0 });
    }
    let mut haze = canvas.band(HORIZON - 40.0, HORIZON + 110.0);
    let (dusk, pink_light) = (rgb(mix(middle, high, 0.3)), rgb(mix(pink, Color::WHITE, 0.15)));
    haze.shade(haze.extent(), Vec2::X * 256.0, Blend::Over, |point| {
        let down = point.y - HORIZON;
        let shine = (-down.abs() / 9.0).exp();
        if down < 0.0 {
            pink_light.extend(shine * shine * 0.8)
        } else {
            dusk.lerp(pink_light, shine).extend(ramp(108.0, 30.0, down))
        }
    });
    canvas.add(haze, Motion::Still);
    for (share, height, lean) in [(0.01, 520.0, 70.0), (1.005, 290.0, -40.0)] {
        palm(canvas, canvas.at(share, HEIGHT), Vec2::new(lean, -height), mix(near, Color::BLACK, 0.4), dice);
    }
}

/// Towers that are tallest at the left edge, and end at `end`.
fn city(painter: &mut Painter, end: f32, walls: Color, tallest: f32, lamps: [Color; 2], dice: &mut Dice) {
    let mut x = -10.0;
    while x < end {
        let size = Vec2::new(
            dice.between(20.0, 40.0),
            tallest * dice.between(0.4, 1.0) * (0.15 + bump(x - end * 0.35, end * 0.45)),
        );
        let corner = Vec2::new(x, HORIZON - size.y);
        painter.rect(Rect::from_corners(corner, corner + size), 0.0, walls);
        painter.line([corner, corner + Vec2::X * size.x], 1.2, lamps[0].with_alpha(0.8));
        for (column, row) in
            (1..size.x as u16 / 6).flat_map(|column| (1..size.y as u16 / 8).map(move |row| (column, row)))
        {
            let (window, chance) =
                (corner + Vec2::new(f32::from(column) * 6.0, f32::from(row) * 8.0), dice.between(0.0, 1.0));
            if chance < 0.36 {
                painter.rect(
                    Rect::from_corners(window, window + Vec2::new(2.5, 3.0)),
                    0.0,
                    lamps[usize::from(chance < 0.1)].with_alpha(0.3 + chance * 1.6),
                );
            }
        }
        x += size.x + dice.between(-4.0, 5.0);
    }
}

fn palm(canvas: &mut SceneCanvas, foot: Vec2, trunk: Vec2, colour: Color, dice: &mut Dice) {
    let (crown, reach) = (foot + trunk, trunk.length() * 0.12 + 55.0);
    let mut palm =
        canvas.layer(Rect::from_center_half_size(crown, Vec2::splat(reach * 1.25)).union_point(foot - Vec2::X * 10.0));
    palm.line(
        (0..=12_u8).map(|step| f32::from(step) / 12.0).map(|up| foot + trunk * Vec2::new(up * up, up)),
        reach * 0.085,
        colour,
    );
    for frond in 0..10_u8 {
        let heading = Vec2::from_angle(-PI - 0.35 + f32::from(frond) * 0.43 + dice.between(-0.1, 0.1));
        let rib = |out: f32| crown + (heading * out + Vec2::Y * 0.5 * out * out) * reach;
        for out in (1..=18_u8).map(|step| f32::from(step) / 18.0) {
            let ahead = (rib(out) - rib(out - 0.05)).normalize_or_zero();
            for side in [-1.0, 1.0] {
                let leaflet =
                    (ahead + ahead.perp() * side * 0.5 + Vec2::Y * 0.7) * reach * 0.1 * (0.35 + (out * PI).sin());
                palm.leaf(rib(out - 0.05), rib(out) + leaflet, 0.1, colour);
            }
        }
    }
    canvas.add(palm, Motion::Sway { reach: 4.0, period: dice.between(5.0, 7.0) });
}
