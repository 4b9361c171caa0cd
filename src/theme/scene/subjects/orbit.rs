//! A ringed planet, a nebula, and the rim of a world below.

use super::prelude::*;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, dice: &mut Dice) {
    let (light, nebula, near) = (scene.light.0, scene.far.0, scene.near.0);
    let air = Color::srgb(0.3, 0.62, 1.0);
    let mut space = canvas.sky(scene, HEIGHT);
    let (gas, heart) =
        ([Color::srgb(0.1, 0.2, 0.7), Color::srgb(0.4, 0.2, 0.75), nebula, light].map(rgb), canvas.at(0.13, 230.0));
    space.shade(space.extent(), Vec2::splat(3.0), Blend::Light, |point| {
        let swirl =
            Vec2::new(clouds(point.x / 200.0, point.y / 200.0, 3), clouds(point.x / 200.0 + 9.0, point.y / 200.0, 3));
        let place = point / 170.0 + swirl * 1.8;
        let band = 0.5 * bump(point.y - 190.0 - point.x * 0.22, 210.0) + 0.42 * bump(point.distance(heart), 230.0);
        let density = band * ramp(0.2, 0.85, clouds(place.x, place.y, 5));
        gradient(&gas, density * 1.05).extend(density * 0.95)
    });
    space.stars(2200.0, 3600, dice);
    canvas.add(space, Motion::Still);
    canvas.bright_stars(560.0, 22, dice);
    ringed_planet(
        canvas,
        canvas.at(0.93, 330.0),
        94.0,
        [mix(light, nebula, 0.45), light, mix(light, Color::WHITE, 0.5)],
        near,
    );

    moon(canvas, canvas.at(0.5, 96.0), 34.0, [near, mix(light, air, 0.45)]);

    let mut world = canvas.band(500.0, HEIGHT);
    let (centre, radius, pixel) = (canvas.at(0.3, 2500.0), 1900.0, world.pixel());
    let (sea, cloud, night, air) = (rgb(mix(air, near, 0.62)), rgb(mix(air, Color::WHITE, 0.55)), rgb(near), rgb(air));
    world.shade(world.extent(), Vec2::X * 2.0, Blend::Over, |point| {
        let (depth, day) = (radius - point.distance(centre), 0.2 + 0.8 * bump(point.x - heart.x, 520.0));
        if depth < -pixel {
            return air
                .extend(day * (0.7 * (depth / 7.0).exp() + 0.16 * (depth / 26.0).exp() * ramp(-95.0, -50.0, depth)));
        }
        let weather = ramp(0.48, 0.75, clouds(point.x / 85.0, (depth + 2.0).sqrt() * 1.1, 5));
        let ground = night.lerp(sea.lerp(cloud, weather), day * ramp(190.0, 0.0, depth));
        ground.lerp(air.lerp(cloud, (-depth / 4.0).exp()), day * (-depth / 16.0).exp()).extend(1.0)
    });
    canvas.add(world, Motion::Still);
    canvas.specks(canvas.rows(20.0, 560.0), 14, 6.0, light, Vec2::new(-14.0, 3.0), dice);
}

/// It hangs between the boards of a duel. The colours are those of its night and its day.
fn moon(canvas: &mut SceneCanvas, centre: Vec2, radius: f32, colours: [Color; 2]) {
    let (mut moon, [night, day]) = (canvas.around(centre, radius + 2.0), colours.map(rgb));
    let pixel = moon.pixel() / radius;
    moon.shade(moon.extent(), SHARP, Blend::Over, |point| {
        let place = (point - centre) / radius;
        let normal = place.extend((1.0 - place.length_squared()).max(0.0).sqrt());
        let ground = clouds(place.x * 3.0 + 5.0, place.y * 3.0, 4);
        let lit = ramp(-0.1, 0.9, normal.dot(Vec3::new(-0.85, 0.2, 0.48)) + 0.3 * (ground - 0.5));
        night.lerp(day, 0.06 + lit * (0.6 + 0.34 * ramp(0.4, 0.6, ground))).extend((1.0 - place.length()) / pixel + 0.5)
    });
    canvas.add(moon, Motion::drift(14.0, 70.0));
}

fn ringed_planet(canvas: &mut SceneCanvas, centre: Vec2, radius: f32, bands: [Color; 3], night: Color) {
    let mut planet = canvas.layer(Rect::from_center_half_size(centre, Vec2::new(2.3, 1.4) * radius));
    planet.halo(centre, radius * 1.4, bands[1], 0.5);
    let (bands, night, pixel) = (bands.map(rgb), rgb(night), planet.pixel() / radius);
    let tilted = |point: Vec2| Vec2::from_angle(0.36).rotate(point - centre) / radius;
    let ring = |point: Vec2, is_in_front: bool| {
        let Vec2 { x, y } = tilted(point);
        let out = x.hypot(y / 0.24);
        let gaps = ramp(1.3, 1.36, out) * ramp(2.25, 2.19, out) * (1.0 - 0.9 * bump(out - 1.86, 0.035));
        let shadow = if is_in_front { 0.0 } else { ramp(0.3, 0.6, x) * ramp(1.45, 1.3, x) };
        let colour = gradient(&bands, noise(out * 7.0, 3.0)).lerp(night, 0.2 + 0.7 * shadow);
        colour.extend(if (y > 0.0) == is_in_front { gaps * (0.35 + 0.55 * noise(out * 17.0, 1.0)) } else { 0.0 })
    };
    planet.shade(planet.extent(), SHARP, Blend::Over, |point| ring(point, false));
    planet.shade(Rect::from_center_half_size(centre, Vec2::splat(radius + 2.0)), SHARP, Blend::Over, |point| {
        let place = tilted(point);
        let normal = place.extend((1.0 - place.length_squared()).max(0.0).sqrt());
        let latitude = place.y - 0.24 * normal.z + 0.04 * clouds(place.x * 4.0, place.y * 12.0, 3);
        let day = ramp(-0.2, 0.85, normal.dot(Vec3::new(-0.72, -0.42, 0.55)));
        night
            .lerp(gradient(&bands, clouds(latitude * 6.0, 2.0, 3) * 1.6 - 0.35), 0.05 + 0.92 * day)
            .extend((1.0 - place.length()) / pixel + 0.5)
    });
    planet.shade(planet.extent(), SHARP, Blend::Over, |point| ring(point, true));
    canvas.add(planet, Motion::Float { velocity: Vec2::ZERO, swing: Vec2::new(10.0, 7.0), fade: 0.0, period: 50.0 });
}
