//! Large words and badges that stand on the scene itself, in the theme's lettering.

use bevy::prelude::*;

use super::{Brush, Frame, Lettering, Look, Painter, Words, mix};

/// The room for the glow on each side of a headline or a badge, as a share of its size.
pub const GLOW_MARGIN: f32 = 0.45;
const SHADOW: Color = Color::srgb(0.02, 0.01, 0.06);
/// The size of a badge's label, as a share of the badge's.
const LABEL_SHARE: f32 = 0.31;

/// The size and colour of a headline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeadlineStyle {
    /// In pixels.
    pub size: f32,
    /// Added between letters, as a share of the size.
    pub spacing: f32,
    pub colour: Color,
    /// From 0, for letters of the colour itself, to 1, for white ones with a halo of it.
    pub heat: f32,
}

impl HeadlineStyle {
    pub fn new(size: f32, colour: Color) -> Self {
        Self { size, spacing: 0.0, colour, heat: 1.0 }
    }

    /// This style, made small enough for the text to fit in `width`.
    pub fn within(self, text: &str, width: f32, look: Look) -> Self {
        let natural = Words::new(text, self.size, self.spacing, look.theme.lettering).width;
        Self { size: self.size * (width / natural).min(1.0), ..self }
    }
}

impl Painter {
    /// A picture of one line, with a margin of [`GLOW_MARGIN`] all round.
    pub fn headline(text: &str, HeadlineStyle { size, spacing, colour, heat }: HeadlineStyle, look: Look) -> Self {
        let words = Words::new(text, size, spacing, look.theme.lettering);
        let margin = size * GLOW_MARGIN;
        let mut picture = Self::new((Vec2::new(words.width, size) + 2.0 * margin).ceil().as_uvec2());
        let origin = Vec2::new(margin, picture.size().y / 2.0);
        let colour = if look.has_light_well() { look.accent } else { colour };
        let shades =
            [0.6 + 0.4 * heat, 0.3 + 0.7 * heat, 0.1 + 0.45 * heat].map(|share| mix(colour, Color::WHITE, share));
        let fill = Brush::vertical(origin.y - 0.36 * size, origin.y + 0.4 * size, &shades);
        match look.theme.frame {
            Frame::Plain => picture.words(&words, origin, fill),
            Frame::Pixel | Frame::Lcd => {
                let dot = (size * 0.1).round().max(1.0);
                let background = look.theme.panel.0;
                for offset in [Vec2::ONE, Vec2::ZERO] {
                    picture.outline(&words, origin + offset * dot, dot, background);
                }
                let is_white = heat > 0.9 && !look.has_light_well();
                picture.words(&words, origin, if is_white { Color::WHITE } else { colour });
            }
            Frame::Glow | Frame::Neon => {
                picture.blurred(0.26 * size, |soft| {
                    soft.outline(&words, origin, 0.11 * size, mix(SHADOW, colour, heat).with_alpha(0.7 - 0.25 * heat));
                });
                let edge = mix(colour, SHADOW, 0.72);
                // Striped letters need a solid ground, or the scene would show between their stripes.
                let reach = if look.theme.lettering == Lettering::Striped { 0.07 } else { 0.025 };
                picture.words(&words, origin + Vec2::new(0.03, 0.065) * size, edge);
                picture.outline(&words, origin, (reach * size).max(1.0), edge);
                picture.words(&words, origin, fill);
            }
        }
        picture
    }

    /// The width of a badge of this size, less its margins.
    pub fn badge_width(label: &str, size: f32, look: Look) -> f32 {
        badge_label(label, size, look).width + 1.5 * size
    }

    /// A count in a ring that is `size` across, at the end of a labelled tag. It has the margin of a headline.
    pub fn badge(label: &str, count: &str, size: f32, colour: Color, look: Look) -> Self {
        let margin = size * GLOW_MARGIN;
        let span = Vec2::new(Self::badge_width(label, size, look), size);
        let mut picture = Self::new((span + 2.0 * margin).ceil().as_uvec2());
        let centre = Vec2::new(margin + span.x - size / 2.0, margin + size / 2.0).round();
        let ring = Rect::from_center_half_size(centre, Vec2::splat((size / 2.0).round()));
        let tag =
            Rect::new(margin.round(), (centre.y - 0.29 * size).round(), centre.x, (centre.y + 0.29 * size).round());
        let radius = if matches!(look.theme.frame, Frame::Pixel | Frame::Lcd) { 0.0 } else { size };
        let colour = if look.has_light_well() { look.accent } else { colour };
        let background = look.theme.panel.0;

        picture.rect(tag, radius, background);
        picture.frame(tag, radius, (size / 40.0).round().max(1.0), mix(background, colour, 0.45));
        if matches!(look.theme.frame, Frame::Glow | Frame::Neon) {
            picture.halo(centre, size / 2.0 + margin, colour, 1.6);
        }
        let label_origin = Vec2::new(margin + 0.3 * size, centre.y);
        picture.words(&badge_label(label, size, look), label_origin, mix(colour, Color::WHITE, 0.6));
        picture.dial(ring, radius, [mix(background, colour, 0.14), colour]);
        let style = HeadlineStyle::new(0.52 * size, colour).within(count, 0.68 * size, look);
        let count = Words::new(count, style.size, 0.0, look.theme.lettering);
        picture.words(&count, centre - Vec2::X * count.width / 2.0, mix(colour, Color::WHITE, 0.7));
        picture
    }

    /// A round or square plate. The colours are those of its face and its rim.
    fn dial(&mut self, area: Rect, radius: f32, [face, rim]: [Color; 2]) {
        for (area, colour) in [(area, rim), (area.inflate(-(area.width() / 16.0).round().max(1.0)), face)] {
            if radius > 0.0 {
                self.dot(area.center(), area.width() / 2.0, colour)
            } else {
                self.rect(area, 0.0, colour)
            }
        }
    }
}

fn badge_label(label: &str, badge_size: f32, look: Look) -> Words {
    Words::new(label, badge_size * LABEL_SHARE, 0.06, look.theme.lettering)
}
