//! Soft glows and shadows around any shape.

use bevy::prelude::*;
use tiny_skia::{FilterQuality, PixmapPaint};

use super::Painter;

/// The weights of a pixel and its neighbours, out of 16. They spread a shape by two pixels.
const KERNEL: [u16; 5] = [1, 4, 6, 4, 1];

impl Painter {
    /// Lays down what `paint` draws, blurred so that it spreads by about `reach` pixels.
    ///
    /// It is drawn small and then stretched, so a wide blur costs no more than a narrow one.
    pub(super) fn blurred(&mut self, reach: f32, paint: impl FnOnce(&mut Self)) {
        let step = (reach / 2.5).max(1.0);
        let view = tiny_skia::Transform::from_scale(step.recip(), step.recip());
        let mut small = Self { view, ..Self::new((self.size() / step).ceil().as_uvec2()) };
        paint(&mut small);
        let row = 4 * small.pixmap.width() as usize;
        for stride in [4, row] {
            let sharp = small.pixmap.data().to_vec();
            for (index, byte) in small.pixmap.data_mut().iter_mut().enumerate() {
                let near = |offset: usize| sharp.get((index + offset * stride).wrapping_sub(2 * stride)).copied();
                let weighted = KERNEL.iter().zip(0..).map(|(weight, at)| weight * u16::from(near(at).unwrap_or(0)));
                *byte = (weighted.sum::<u16>() / 16) as u8;
            }
        }
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..default() };
        self.pixmap.draw_pixmap(
            0,
            0,
            small.pixmap.as_ref(),
            &smooth,
            tiny_skia::Transform::from_scale(step, step),
            None,
        );
    }
}
