//! The face of a pocket game: a cross of keys, two buttons, a speaker, and the glass that the board lies under.

use super::prelude::*;

/// The width of a glass that holds one board with its panels.
const GLASS_WIDTH: f32 = 810.0;

pub(super) fn paint(canvas: &mut SceneCanvas, scene: &Scene, _: &mut Dice) {
    paint_face(canvas, scene, GLASS_WIDTH.min(canvas.width - 60.0));
}

/// Paints the game from so near that its glass fills the picture.
pub(super) fn paint_glass(canvas: &mut SceneCanvas, scene: &Scene, _: &mut Dice) {
    paint_face(canvas, scene, canvas.width + 60.0);
}

fn paint_face(canvas: &mut SceneCanvas, scene: &Scene, glass_width: f32) {
    let (width, button, glass, dark) = (canvas.width, scene.light.0, scene.far.0, scene.near.0);
    let (plastic, shine) = (scene.sky[2].0, Color::WHITE);
    let mut face = canvas.sky(scene, HEIGHT);
    face.glow(canvas.at(0.1, 0.0), (700.0, 520.0), shine, 0.07);
    face.shade(face.extent(), SHARP, Blend::Over, |point| {
        Vec3::ONE.extend(0.028 * hash(point.x as i32, point.y as i32 + 999))
    });

    let margin = if glass_width > width { -18.0 } else { 14.0 };
    let screen = Rect::new((width - glass_width) / 2.0, margin, (width + glass_width) / 2.0, HEIGHT - margin);
    face.rect(screen.inflate(5.0), 31.0, Brush::vertical(0.0, HEIGHT, &[dark, mix(plastic, shine, 0.18)]));
    face.rect(screen, 26.0, Brush::gradient(screen.min, screen.max, &[glass, mix(glass, dark, 0.7)]));
    for (step, colour) in (0_u8..).map(f32::from).zip([button, mix(button, Color::srgb(0.95, 0.2, 0.45), 0.8), plastic])
    {
        face.frame(screen.inflate(-9.0 - 6.0 * step), 20.0 - 5.0 * step, 2.5, mix(colour, glass, 0.15));
    }
    let glare = [(0.0, 330.0), (0.0, 150.0), (128.0, 0.0), (282.0, 0.0)].map(|corner| screen.min + Vec2::from(corner));
    face.polygon(glare, shine.with_alpha(0.025));

    // In a narrow window the keys are out of the picture.
    let room = (screen.min.x / 2.0).max(112.0);
    let (cross, buttons) = (Vec2::new(screen.min.x - room, 340.0), Vec2::new(screen.max.x + room, 340.0));
    face.dot(cross, 92.0, Brush::vertical(250.0, 430.0, &[mix(plastic, dark, 0.4), mix(plastic, shine, 0.07)]));
    let keys = [(5.0, 3.0, dark.with_alpha(0.6)), (-1.5, 0.0, mix(glass, shine, 0.25)), (0.0, 0.0, glass)];
    for (drop, grown, colour) in keys {
        for arm in [Vec2::new(72.0, 24.0), Vec2::new(24.0, 72.0)] {
            face.rect(Rect::from_center_half_size(cross + Vec2::Y * drop, arm + grown), 7.0, colour);
        }
    }
    face.dot(cross, 15.0, Brush::vertical(325.0, 355.0, &[dark, mix(glass, shine, 0.1)]));
    for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        face.polygon(
            [arm * 61.0, arm * 45.0 + arm.perp() * 10.0, arm * 45.0 - arm.perp() * 10.0].map(|corner| cross + corner),
            dark,
        );
    }
    let slant = Vec2::new(44.0, -24.0);
    face.line(
        [buttons - slant, buttons + slant],
        92.0,
        Brush::vertical(270.0, 410.0, &[mix(plastic, dark, 0.4), mix(plastic, shine, 0.07)]),
    );
    for centre in [buttons - slant, buttons + slant] {
        face.dot(centre + Vec2::Y * 4.0, 36.0, dark.with_alpha(0.7));
        face.dot(
            centre,
            34.0,
            Brush::vertical(centre.y - 34.0, centre.y + 34.0, &[mix(button, shine, 0.35), mix(button, dark, 0.5)]),
        );
        face.dot(centre, 31.0, Brush::vertical(centre.y - 34.0, centre.y + 34.0, &[button, mix(button, dark, 0.25)]));
        face.glow(centre - Vec2::new(9.0, 14.0), (20.0, 13.0), shine, 0.45);
    }
    let mut groove = |from: Vec2, to: Vec2, width: f32| {
        face.line([from + Vec2::Y * 1.5, to + Vec2::Y * 1.5], width + 1.0, mix(plastic, shine, 0.12));
        face.line([from, to], width, mix(glass, dark, 0.6));
    };
    for slot in -3..3 {
        let middle = buttons + Vec2::new(10.0, 240.0) + Vec2::new(22.0, -11.0) * slot as f32;
        groove(middle - Vec2::new(18.0, 36.0), middle + Vec2::new(18.0, 36.0), 8.0);
    }
    for x in [-38.0, 38.0] {
        groove(cross + Vec2::new(x - 20.0, 240.0), cross + Vec2::new(x + 20.0, 220.0), 15.0);
    }
    for screw in [cross, buttons].map(|keys| keys.with_y(140.0)) {
        face.dot(screw, 8.0, Brush::vertical(132.0, 148.0, &[mix(plastic, dark, 0.6), mix(plastic, shine, 0.25)]));
        face.line([screw - 3.5, screw + 3.5], 1.6, mix(plastic, dark, 0.8));
    }
    let lamp = Vec2::new(buttons.x + 60.0, 70.0);
    face.dot(lamp, 6.0, mix(button, dark, 0.4));
    canvas.add(face, Motion::Still);
    let mut light = canvas.around(lamp, 24.0);
    light.halo(lamp, 24.0, button, 0.7);
    light.dot(lamp, 4.0, mix(button, shine, 0.4));
    canvas.add(light, Motion::twinkle(0.6, 4.0));
}
