//! The moon over a sea of clouds, with peaks and lanterns. It is dim, because the menus' words stand on it.

use super::prelude::*;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (width, moon) = (canvas.width, canvas.at(0.9, 150.0));
    let (light, far, near) = (scene.light.0, scene.far.0, scene.near.0);
    let [_, high, middle, low, lowest] = scene.sky.map(|colour| colour.0);
    let mut sky = canvas.sky(scene, 520.0);
    let dust = [Color::srgb(0.35, 0.3, 0.8), Color::srgb(0.4, 0.7, 0.9)].map(rgb);
    sky.shade(canvas.rows(0.0, 500.0), SOFT, Blend::Light, |point| {
        let (wisps, band) = (clouds(point.x / 120.0, point.y / 90.0, 5), bump(point.y - 400.0 + point.x * 0.5, 120.0));
        dust[0].lerp(dust[1], wisps * band).extend(0.3 * band * ramp(0.3, 0.9, wisps) * ramp(500.0, 300.0, point.y))
    });
    sky.stars(520.0, 1200, dice);
    sky.halo(moon, 440.0, mix(light, lowest, 0.6), 0.5);
    sky.halo(moon, 130.0, light, 0.6);
    let (face, seas, pixel) = (rgb(light), rgb(mix(light, lowest, 0.5)), sky.pixel());
    sky.shade(Rect::from_center_half_size(moon, Vec2::splat(52.0)), SHARP, Blend::Over, |point| {
        let offset = point - moon;
        let marks = ramp(0.45, 0.68, clouds(offset.x / 21.0 + 8.0, offset.y / 21.0, 4));
        face.lerp(seas, 0.55 * marks + 0.4 * ramp(40.0, 80.0, (offset - 20.0).length()))
            .extend((48.0 - offset.length()) / pixel)
    });
    sky.mountains(
        |x| 570.0 - peaks(x / 125.0, 14) * (90.0 + 330.0 * outwards(x, width).powi(2)),
        Slopes {
            lit: mix(far, light, 0.12),
            shaded: mix(middle, high, 0.3),
            haze: mix(low, lowest, 0.5),
            foot: 600.0,
            light_x: moon.x + 400.0,
        },
    );
    canvas.add(sky, Motion::Still);
    canvas.bright_stars(330.0, 16, dice);

    for row in (0..5_u8).map(f32::from) {
        let (level, size) = (535.0 + row * (26.0 + 5.0 * row), 20.0 + 9.0 * row);
        let mut bank = canvas.wide_band(level - 2.4 * size, (level + 110.0).min(HEIGHT));
        let hollow = rgb(mix(mix(low, lowest, 0.2), near, row / 4.4));
        let (far, light) = (rgb(far), rgb(light));
        bank.shade(bank.extent(), Vec2::splat(2.0), Blend::Over, |point| {
            let density = |point: Vec2| {
                (point.y - level) / size / 5.0 + clouds(point.x / size / 2.6, point.y / size / 1.5 + row * 9.0, 4)
            };
            let (here, moonlit) = (density(point), bump(point.x - moon.x, 480.0));
            let facing = ramp(-0.02, 0.2, here - density(point + Vec2::new(0.2, -0.3) * size));
            let crest = (0.35 + 0.65 * facing) * ramp(1.05, 0.42, here) * (0.85 - 0.1 * row);
            hollow.lerp(far.lerp(light, 0.5 * moonlit), crest).extend(ramp(0.42, 0.5, here))
        });
        canvas.add(bank, Motion::drift(9.0 + 8.0 * row, 80.0));
    }
    for _ in 0..20 {
        let (centre, size) = (dice.point_in(canvas.rows(250.0, 640.0)), dice.between(1.4, 2.6).powi(2));
        let (mut lantern, flame) = (canvas.around(centre, size * 5.0), Color::srgb(1.0, 0.62, 0.25));
        lantern.halo(centre, size * 5.0, flame, 0.2);
        let paper = [mix(flame, low, 0.35), flame, Color::srgb(1.0, 0.95, 0.7)];
        let body = Rect::from_center_half_size(centre, Vec2::new(0.72, 1.0) * size);
        lantern.rounded(
            body,
            [0.6, 0.6, 0.3, 0.3].map(|share| share * size),
            Brush::vertical(body.min.y, body.max.y, &paper),
        );
        let period = dice.between(7.0, 12.0);
        canvas.add(
            lantern,
            Motion::Float { velocity: Vec2::new(0.4, -1.2) * size, swing: Vec2::X * 6.0, fade: 0.25, period },
        );
    }
}
