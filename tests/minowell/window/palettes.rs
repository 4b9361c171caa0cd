//! Each palette keeps the colours of the pieces apart, for the eyes that it is meant for.

use bevy::prelude::*;
use minowell::{rules::Tint, store::settings::Palette, theme::colours};

/// The least CIE76 distance between two colours. A difference of 2.3 is just noticeable.
const LEAST_DISTANCE: f32 = 25.0;

// Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB, row by row.
const PROTANOPIA: [f32; 9] =
    [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998];
const DEUTERANOPIA: [f32; 9] =
    [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881];
const TRITANOPIA: [f32; 9] =
    [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900];

fn as_seen(colour: Color, vision: [f32; 9]) -> Vec3 {
    let seen = (Mat3::from_cols_array(&vision).transpose() * colour.to_linear().to_vec3()).clamp(Vec3::ZERO, Vec3::ONE);
    Laba::from(LinearRgba::from_vec3(seen)).to_vec3() * 100.0
}

#[test]
fn every_pair_of_colours_is_far_apart() {
    let typical = Mat3::IDENTITY.to_cols_array();
    for (palette, vision) in [
        (Palette::Standard, typical),
        (Palette::HighContrast, typical),
        (Palette::Protanopia, PROTANOPIA),
        (Palette::Deuteranopia, DEUTERANOPIA),
        (Palette::Tritanopia, TRITANOPIA),
    ] {
        let seen: Vec<Vec3> = Tint::ALL
            .iter()
            .map(|&tint| palette.colour(tint))
            .chain([colours::WELL])
            .map(|colour| as_seen(colour, vision))
            .collect();
        for (one, other) in (0..seen.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let distance = seen[one].distance(seen[other]);
            assert!(distance >= LEAST_DISTANCE, "{palette}: colours {one} and {other} are {distance} apart");
        }
    }
}
