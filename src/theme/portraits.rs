//! The players' small pictures: an animal's face on a coloured disc.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Brush, Painter, colours, mix};
use crate::store::settings::Portrait;

const INK: Color = Color::srgb_u8(0x2a, 0x22, 0x30);
const WHITE: Color = Color::srgb_u8(0xfd, 0xfa, 0xf2);
const CREAM: Color = Color::srgb_u8(0xfb, 0xe6, 0xc4);
const PINK: Color = Color::srgb_u8(0xf4, 0x94, 0xa6);
const ORANGE: Color = Color::srgb_u8(0xf5, 0x92, 0x2e);
const BLUSH: Color = Color::srgba_u8(0xff, 0x6e, 0x82, 0x70);

impl Portrait {
    /// The colours of the disc and of the animal.
    fn colours(self) -> [Color; 2] {
        let colours: [[u8; 3]; 2] = match self {
            Self::Cat => [[0x7a, 0x5c, 0xd0], [0xc9, 0xcf, 0xdc]],
            Self::Dog => [[0x3b, 0x8f, 0xd9], [0xe8, 0xb8, 0x76]],
            Self::Panda => [[0x4f, 0xae, 0x62], [0xfd, 0xfa, 0xf2]],
            Self::Rabbit => [[0xe0, 0x62, 0x94], [0xfd, 0xfa, 0xf2]],
            Self::Fox => [[0x23, 0x86, 0x88], [0xf2, 0x7c, 0x34]],
            Self::Frog => [[0xe8, 0xb4, 0x3a], [0x62, 0xbe, 0x52]],
            Self::Bear => [[0x7c, 0xc6, 0xb4], [0x9a, 0x64, 0x3e]],
            Self::Tiger => [[0xc4, 0x3c, 0x48], [0xfa, 0xac, 0x38]],
            Self::Pig => [[0x58, 0x70, 0xd6], [0xfb, 0xbf, 0xc6]],
            Self::Chick => [[0x4a, 0xb4, 0xd8], [0xfd, 0xdc, 0x4e]],
            Self::Owl => [[0x3e, 0x44, 0x92], [0xb4, 0x80, 0x54]],
            Self::Penguin => [[0xf0, 0x8c, 0x5a], [0x34, 0x3e, 0x5c]],
        };
        colours.map(|[red, green, blue]| Color::srgb_u8(red, green, blue))
    }
}

impl Painter {
    /// Fills the picture with a player's portrait, or with a plain figure for someone who has none.
    pub fn portrait(&mut self, portrait: Option<Portrait>) {
        let size = self.size().min_element();
        let [disc, fur] = portrait.map_or([colours::EDGE, colours::DIM], Portrait::colours);
        let shine = Brush::vertical(0.0, size, &[mix(disc, Color::WHITE, 0.15), mix(disc, Color::BLACK, 0.15)]);
        self.dot(Vec2::splat(size / 2.0), size / 2.0, shine);
        let mut face = Face { painter: self, unit: size / 100.0, fur };
        match portrait {
            None => face.figure(),
            Some(Portrait::Cat) => face.cat(),
            Some(Portrait::Dog) => face.dog(),
            Some(Portrait::Panda) => face.panda(),
            Some(Portrait::Rabbit) => face.rabbit(),
            Some(Portrait::Fox) => face.fox(),
            Some(Portrait::Frog) => face.frog(),
            Some(Portrait::Bear) => face.bear(),
            Some(Portrait::Tiger) => face.tiger(),
            Some(Portrait::Pig) => face.pig(),
            Some(Portrait::Chick) => face.chick(),
            Some(Portrait::Owl) => face.owl(),
            Some(Portrait::Penguin) => face.penguin(),
        }
    }
}

/// A place in hundredths of the picture: out from its middle line, and down from its top.
type Place = (u8, u8);

/// Paints the right half of a face, and each shape again on the left.
struct Face<'a> {
    painter: &'a mut Painter,
    /// The pixels to one hundredth of the picture.
    unit: f32,
    fur: Color,
}

impl Face<'_> {
    fn mirrored(&self, points: impl Iterator<Item = Vec2> + Clone) -> [Vec<Vec2>; 2] {
        let on_side = |side: f32| points.clone().map(|at| Vec2::new(50.0 + side * at.x, at.y) * self.unit).collect();
        [on_side(-1.0), on_side(1.0)]
    }

    fn oval(&mut self, centre: Place, radii: (u8, u8), colour: Color) {
        const STEPS: u8 = 48;
        let turn = |step| Vec2::from_angle(TAU * f32::from(step) / f32::from(STEPS));
        for outline in self.mirrored((0..STEPS).map(|step| point(centre) + turn(step) * point(radii))) {
            self.painter.polygon(outline, colour);
        }
    }

    /// A shape with rounded corners.
    fn shape(&mut self, corners: &[Place], colour: Color) {
        for outline in self.mirrored(corners.iter().chain(&corners[..1]).copied().map(point)) {
            self.painter.polygon(outline.iter().copied(), colour);
            self.painter.line(outline, 3.0 * self.unit, colour);
        }
    }

    fn line(&mut self, places: &[Place], width: f32, colour: Color) {
        for line in self.mirrored(places.iter().copied().map(point)) {
            self.painter.line(line, width * self.unit, colour);
        }
    }

    fn head(&mut self) {
        self.oval((0, 57), (33, 28), self.fur);
    }

    fn eyes(&mut self, (out, down): Place) {
        self.oval((out, down), (4, 5), INK);
        for side in [-1.0, 1.0] {
            let glint = Vec2::new(51.2 + side * f32::from(out), f32::from(down) - 1.8);
            self.painter.dot(glint * self.unit, 1.5 * self.unit, WHITE);
        }
    }

    /// A nose with a smile under it.
    fn nose(&mut self, down: u8, colour: Color) {
        self.line(&[(0, down), (0, down + 6), (2, down + 8), (5, down + 8), (7, down + 6)], 2.0, INK);
        self.oval((0, down), (4, 3), colour);
    }

    fn cheeks(&mut self, at: Place) {
        self.oval(at, (5, 4), BLUSH);
    }

    fn round_ears(&mut self, outside: Color, inside: Color) {
        self.oval((24, 32), (11, 11), outside);
        self.oval((24, 32), (6, 6), inside);
    }

    fn pointed_ears(&mut self, inside: Color) {
        self.shape(&[(7, 33), (27, 17), (30, 46)], self.fur);
        self.shape(&[(16, 33), (24, 26), (25, 39)], inside);
    }

    fn figure(&mut self) {
        self.oval((0, 37), (16, 16), self.fur);
        self.oval((0, 73), (28, 15), self.fur);
    }

    fn cat(&mut self) {
        self.pointed_ears(PINK);
        self.head();
        self.eyes((13, 54));
        self.nose(63, PINK);
        self.line(&[(22, 62), (39, 59)], 1.6, INK);
        self.line(&[(22, 67), (38, 70)], 1.6, INK);
    }

    fn dog(&mut self) {
        self.oval((0, 54), (29, 30), self.fur);
        self.oval((30, 47), (10, 20), mix(self.fur, INK, 0.55));
        self.oval((0, 67), (16, 13), CREAM);
        self.oval((0, 74), (4, 6), PINK);
        self.eyes((12, 49));
        self.nose(62, INK);
    }

    fn panda(&mut self) {
        self.round_ears(INK, INK);
        self.head();
        self.oval((14, 55), (9, 10), INK);
        self.oval((13, 54), (3, 3), WHITE);
        self.nose(66, INK);
    }

    fn rabbit(&mut self) {
        self.oval((12, 28), (8, 21), self.fur);
        self.oval((12, 28), (4, 15), PINK);
        self.oval((0, 64), (29, 24), self.fur);
        self.eyes((12, 61));
        self.cheeks((19, 70));
        self.nose(69, PINK);
    }

    fn fox(&mut self) {
        self.pointed_ears(INK);
        self.oval((0, 54), (32, 24), self.fur);
        self.shape(&[(0, 74), (7, 63), (18, 58), (35, 58), (24, 74), (0, 84)], WHITE);
        self.eyes((13, 52));
        self.oval((0, 75), (5, 4), INK);
    }

    fn frog(&mut self) {
        self.oval((18, 37), (14, 14), self.fur);
        self.oval((0, 60), (36, 24), self.fur);
        self.oval((18, 37), (9, 9), WHITE);
        self.eyes((17, 37));
        self.cheeks((26, 62));
        self.line(&[(0, 71), (6, 70), (12, 67), (17, 62)], 2.6, INK);
    }

    fn bear(&mut self) {
        self.round_ears(self.fur, CREAM);
        self.head();
        self.oval((0, 67), (14, 12), CREAM);
        self.eyes((14, 52));
        self.nose(63, INK);
    }

    fn tiger(&mut self) {
        self.round_ears(self.fur, WHITE);
        self.head();
        self.oval((0, 69), (15, 11), WHITE);
        self.line(&[(0, 34), (0, 44)], 2.4, INK);
        for stripe in [[(0, 34), (6, 34)], [(0, 39), (5, 39)], [(0, 44), (7, 44)]] {
            self.line(&stripe, 2.4, INK);
        }
        for stripe in [[(24, 56), (31, 54)], [(23, 63), (31, 64)]] {
            self.line(&stripe, 3.0, INK);
        }
        self.eyes((14, 54));
        self.nose(64, INK);
    }

    fn pig(&mut self) {
        self.shape(&[(11, 31), (30, 22), (30, 44)], PINK);
        self.head();
        self.oval((0, 65), (13, 9), PINK);
        self.oval((5, 65), (2, 3), mix(PINK, INK, 0.6));
        self.eyes((15, 51));
        self.cheeks((23, 63));
    }

    fn chick(&mut self) {
        self.line(&[(0, 28), (0, 15)], 5.0, self.fur);
        self.line(&[(1, 28), (8, 18)], 5.0, self.fur);
        self.oval((0, 56), (32, 30), self.fur);
        self.shape(&[(0, 58), (7, 62), (0, 67)], ORANGE);
        self.eyes((14, 52));
        self.cheeks((22, 63));
    }

    fn owl(&mut self) {
        self.shape(&[(8, 30), (29, 20), (29, 44)], self.fur);
        self.oval((0, 56), (32, 30), self.fur);
        self.oval((14, 52), (15, 15), CREAM);
        self.oval((14, 52), (8, 8), ORANGE);
        self.eyes((14, 52));
        self.shape(&[(0, 61), (4, 63), (0, 71)], ORANGE);
    }

    fn penguin(&mut self) {
        self.oval((0, 53), (33, 33), self.fur);
        self.oval((12, 54), (14, 18), WHITE);
        self.oval((0, 67), (25, 16), WHITE);
        self.shape(&[(0, 61), (7, 63), (0, 69)], ORANGE);
        self.eyes((12, 53));
        self.cheeks((19, 65));
    }
}

fn point((x, y): (u8, u8)) -> Vec2 {
    Vec2::new(x.into(), y.into())
}
