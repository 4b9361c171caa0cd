//! The effects of a knocked-out player's game: a star that is caught, and a cheer for their team.

use bevy::prelude::*;

use super::{
    animation::{EffectPlayer, move_particles},
    effect::Effect,
    flashes::Rank,
    particle::{Particle, Role, Trajectory},
};
use crate::{
    game::{Board, Boards, Phase},
    play::{Cheer, CurrentRound, StarCaught},
    theme::EffectShape,
    view::{ShowEffects, board::field_size},
};

/// The seconds in which a cheer's stars reach a team-mate.
const FLIGHT: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (answer_catches, answer_cheers).chain().in_set(ShowEffects).before(move_particles));
}

fn answer_catches(mut catches: MessageReader<StarCaught>, boards: Query<&Board>, mut player: EffectPlayer) {
    for &StarCaught { board: entity, star } in catches.read() {
        let Ok(board) = boards.get(entity) else { continue };
        let mut effect = player.effect(field_size(board).as_vec2(), Rank::Small);
        let colour = effect.rainbow[star.colour];
        effect.wave(star.at, 1.6, 0.35, colour, 0.0);
        effect.burst(star.at, 10.0, 13.0, 0.45, colour, 0.0);
        player.play(entity, effect.over_the_stack(), Rank::Small);
    }
}

/// Stars fly to each team-mate who still stands. A player who has none gets fireworks of their own.
fn answer_cheers(
    mut cheers: MessageReader<Cheer>,
    round: Query<&Boards, With<CurrentRound>>,
    boards: Query<(Entity, &Board, &Phase, &Transform)>,
    mut player: EffectPlayer,
) {
    for &Cheer { from } in cheers.read() {
        let all = round.single().map_or(&[][..], |boards| &boards[..]);
        let Some((entity, board, phase, place)) = all.get(from.0).and_then(|&own| boards.get(own).ok()) else {
            continue;
        };
        if phase.end().is_none() {
            continue;
        }
        let mut effect = player.effect(field_size(board).as_vec2(), Rank::Small);
        for (mate_entity, mate, mate_phase, mate_place) in boards.iter_many(all) {
            if board.team.is_none() || mate.team != board.team || mate_phase.end().is_some() {
                continue;
            }
            let field = field_size(mate).as_vec2();
            let landing = mate_place.transform_point(Vec3::new(field.x / 2.0, field.y * 0.75, 0.0));
            effect.send_stars(((landing - place.translation) / place.scale).truncate());
            let mut welcome = player.effect(field, Rank::Small);
            welcome.shower_of_stars();
            player.play(mate_entity, welcome, Rank::Small);
        }
        if effect.particles.is_empty() {
            effect.fireworks(2, 0.0);
        }
        player.play(entity, effect.over_the_stack(), Rank::Small);
    }
}

impl Effect {
    /// A lost field is veiled, and would hide what is drawn behind its stack.
    fn over_the_stack(mut self) -> Self {
        for particle in &mut self.particles {
            particle.role = Role::Mark;
        }
        self
    }

    fn send_stars(&mut self, to: Vec2) {
        let from = Vec2::new(self.field.x / 2.0, 2.0);
        for (colour, step) in self.rainbow.into_iter().zip(0_u8..) {
            let via = Vec2::new(from.x, to.y + self.between(0.0, 6.0));
            let star = Particle::new(EffectShape::FivePoints, colour, from, FLIGHT).scaled(1.2, 0.7).turned(0.0, 9.0);
            self.add(Particle { path: Trajectory::Flight { via, to }, ..star.after(0.04 * f32::from(step)) });
        }
    }

    /// Small stars rain down behind the blocks, where they hide nothing from the player.
    fn shower_of_stars(&mut self) {
        let centre = self.field * Vec2::new(0.5, 0.75);
        self.scatter(21.0, |effect, share| {
            let velocity = Vec2::new(effect.between(-11.0, 11.0), effect.between(0.0, 12.0));
            let (colour, spin) = (effect.rainbow[(share * 7.0) as usize], effect.between(-8.0, 8.0));
            Particle::new(EffectShape::FivePoints, colour, centre, 1.3)
                .scaled(0.8, 0.45)
                .thrown(velocity, 2.5, 16.0)
                .turned(0.0, spin)
                .after(FLIGHT + 0.2 * share)
        });
    }
}
