//! One sprite of an effect, and where it is at each moment of its life. Lengths are in cells, and times in seconds.

use bevy::prelude::*;

use crate::theme::EffectShape;

/// What a particle is, for the rules that may leave it out and for the depth at which it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Drawn behind the ghost, the stack and the piece.
    Plain,
    /// A few thin lines, which are drawn over the stack.
    Mark,
    /// A sudden light, of which there may be only three in a second.
    Flash,
    /// A flash that lies on blocks, thinly and briefly.
    Sheen,
    /// A flash that lights a living scene.
    SkyLight,
}

impl Role {
    pub fn is_flash(self) -> bool {
        !matches!(self, Self::Plain | Self::Mark)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trajectory {
    /// Thrown, slowed by the air, and pulled down.
    Thrown { velocity: Vec2, drag: f32, gravity: f32 },
    /// Turns about `pivot`, while its distance from it is multiplied by `spread`.
    Swirl { pivot: Vec2, turn: f32, spread: f32 },
    /// Speeds up along a curve that is drawn towards `via`.
    Flight { via: Vec2, to: Vec2 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    /// An angle, and how much it changes in a second.
    Turning(f32, f32),
    AlongPath,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    pub shape: EffectShape,
    pub role: Role,
    pub colour: Color,
    pub from: Vec2,
    pub path: Trajectory,
    pub heading: Heading,
    pub delay: f32,
    pub life: f32,
    /// At the start and at the end. Most of the change comes early.
    pub sizes: [Vec2; 2],
}

pub struct ParticlePose {
    pub position: Vec2,
    pub angle: f32,
    pub size: Vec2,
    pub alpha: f32,
}

impl Particle {
    pub fn new(shape: EffectShape, colour: Color, from: Vec2, life: f32) -> Self {
        let path = Trajectory::Thrown { velocity: Vec2::ZERO, drag: 1.0, gravity: 0.0 };
        let heading = Heading::Turning(0.0, 0.0);
        Self { shape, role: Role::Plain, colour, from, path, heading, delay: 0.0, life, sizes: [Vec2::ONE; 2] }
    }

    pub fn sized(self, start: impl Into<Vec2>, end: impl Into<Vec2>) -> Self {
        Self { sizes: [start.into(), end.into()], ..self }
    }

    pub fn scaled(self, start: f32, end: f32) -> Self {
        self.sized(Vec2::splat(start), Vec2::splat(end))
    }

    pub fn thrown(self, velocity: impl Into<Vec2>, drag: f32, gravity: f32) -> Self {
        Self { path: Trajectory::Thrown { velocity: velocity.into(), drag, gravity }, ..self }
    }

    pub fn swirling(self, pivot: Vec2, turn: f32, spread: f32) -> Self {
        Self { path: Trajectory::Swirl { pivot, turn, spread }, ..self }
    }

    pub fn turned(self, angle: f32, rate: f32) -> Self {
        Self { heading: Heading::Turning(angle, rate), ..self }
    }

    pub fn along_path(self) -> Self {
        Self { heading: Heading::AlongPath, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn as_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// `age` counts from the end of the delay.
    pub fn pose(&self, age: f32) -> ParticlePose {
        let (progress, position) = (age / self.life, self.position(age));
        let angle = match self.heading {
            Heading::Turning(angle, rate) => angle + rate * age,
            Heading::AlongPath => (self.position(age + 0.004) - position).to_angle(),
        };
        // Light is blended linearly, so it must fall fast to be seen to fade at all.
        let fade = match (self.path, self.role) {
            (Trajectory::Flight { .. }, _) => 1.0,
            (_, Role::Plain | Role::Mark) => (1.0 - progress.powi(3)).powi(3),
            (_, Role::Flash) => (1.0 - progress * progress).powi(3),
            _ => (1.0 - progress).powi(2),
        };
        let size = self.sizes[0].lerp(self.sizes[1], 1.0 - (1.0 - progress).powi(3));
        ParticlePose { position, angle, size, alpha: self.colour.alpha() * fade }
    }

    fn position(&self, age: f32) -> Vec2 {
        let progress = age / self.life;
        match self.path {
            Trajectory::Thrown { velocity, drag, gravity } => {
                let coasted = (1.0 - (-drag * age).exp()) / drag;
                self.from + velocity * coasted - Vec2::Y * gravity * (age - coasted) / drag
            }
            Trajectory::Swirl { pivot, turn, spread } => {
                let eased = progress * (1.7 - 0.7 * progress);
                pivot + Vec2::from_angle(turn * eased).rotate(self.from - pivot) * (1.0 + (spread - 1.0) * eased)
            }
            Trajectory::Flight { via, to } => {
                let eased = progress * (0.55 + 0.45 * progress);
                self.from.lerp(via, eased).lerp(via.lerp(to, eased), eased)
            }
        }
    }
}
