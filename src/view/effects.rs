//! Trails, flashes and sparks. They are drawn over a game that goes on, and none outlasts a glance.

use std::{collections::VecDeque, f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use rand::random_range;

use super::{
    Layer, Well,
    animation::Effect,
    atlas::{Atlases, Tile},
    board::Nudge,
    centre,
};
use crate::{
    game::{Board, GameEvent, GameEventKind},
    rules::{Clear, End, GridPos, Item, Letter, Placement, Spin, Tint},
    store::settings::{Settings, VideoSettings},
    theme::{BlockStyle, colours},
};

const MOST_FLASHES_A_SECOND: usize = 3;
const MOST_SPARKS: usize = 60;
const SPARK_GRAVITY: f32 = 30.0;

/// When a board last flashed.
#[derive(Component, Default)]
pub struct Flashes(VecDeque<Duration>);

impl Flashes {
    /// Takes one of this second's flashes, if more than `reserved` are left.
    fn take(&mut self, now: Duration, reserved: usize) -> bool {
        self.0.retain(|&time| now - time < Duration::from_secs(1));
        // Flashes in one frame are seen as one.
        let is_shared = self.0.back() == Some(&now);
        let is_free = !is_shared && self.0.len() + reserved < MOST_FLASHES_A_SECOND;
        self.0.extend(is_free.then_some(now));
        is_shared || is_free
    }
}

struct Stage<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    atlases: &'a Atlases,
    video: &'a VideoSettings,
    well: &'a Well,
    board: &'a Board,
    flashes: &'a mut Flashes,
    nudge: &'a mut Nudge,
    now: Duration,
}

pub(super) fn spawn_effects(
    mut events: MessageReader<GameEvent>,
    wells: Query<&Well>,
    mut boards: Query<(&Board, &mut Flashes, &mut Nudge)>,
    atlases: Res<Atlases>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    for event in events.read().filter(|_| !settings.video.reduced_motion) {
        let well = wells.iter().find(|well| well.board == event.board);
        if let (Some(well), Ok((board, mut flashes, mut nudge))) = (well, boards.get_mut(event.board)) {
            let (commands, atlases, video, now) = (&mut commands, &*atlases, &settings.video, time.elapsed());
            Stage { commands, atlases, video, well, board, flashes: &mut flashes, nudge: &mut nudge, now }
                .show(&event.kind);
        }
    }
}

impl Stage<'_, '_, '_> {
    fn show(&mut self, kind: &GameEventKind) {
        let field = IVec2::new(self.board.rules.width(), self.board.rules.height()).as_vec2();
        match *kind {
            GameEventKind::Shifted { from, .. } => {
                self.over_piece(from, Layer::Trail, self.colour(from.letter).with_alpha(0.12), 0.06, 1.0)
            }
            GameEventKind::Turned { to, spin: Spin::None } => {
                self.over_piece(to, Layer::Trail, self.colour(to.letter).with_alpha(0.25), 0.09, 1.45)
            }
            GameEventKind::Turned { to, .. } | GameEventKind::Twisted(to) => {
                self.ring(centre(to.origin), 12, 9.0, self.colour(to.letter))
            }
            GameEventKind::HardDropped { from, to } => self.trail(from, to),
            GameEventKind::Locked(lock) => self.lock(lock.placement, lock.clear),
            GameEventKind::Vanished(ref blocks) => self.vanish(blocks),
            GameEventKind::Exploded(pos) => {
                self.ring(centre(pos), 24, 14.0, self.video.palette.colour(Tint::Orange));
                self.push(0.0, -0.3);
            }
            GameEventKind::ItemUsed(item, piece) => self.item(item, centre(piece.origin), field),
            GameEventKind::GarbageRose => self.push(0.0, 0.15),
            GameEventKind::LevelUp => self.sweep(field, colours::ACCENT, Vec2::ZERO, field.y),
            GameEventKind::Ended(End::Goal) => self.confetti(field),
            GameEventKind::AttackSent { .. } | GameEventKind::AttackCancelled { .. } => {}
            GameEventKind::Ended(_) => self.push(0.0, -0.35),
            GameEventKind::Held
            | GameEventKind::ItemEarned(_)
            | GameEventKind::TwisterWarned
            | GameEventKind::FieldEmptied => {}
        }
    }

    fn colour(&self, letter: Letter) -> Color {
        self.video.palette.colour(BlockStyle::of(letter, &self.board.rules.pieces.set).tint())
    }

    fn still(&self, from: Vec2, life: f32, sizes: [Vec2; 2]) -> Effect {
        Effect { born: self.now, life, from, velocity: Vec2::ZERO, gravity: 0.0, sizes, alpha: 1.0 }
    }

    fn add(&mut self, tile: Tile, layer: Layer, color: Color, effect: Effect) {
        let sprite = Sprite { color, ..self.atlases.sprite(tile, self.well.cell) };
        self.commands.spawn((
            ChildOf(self.well.board),
            sprite,
            layer.at(effect.from),
            Effect { alpha: color.alpha(), ..effect },
        ));
    }

    fn push(&mut self, x: f32, y: f32) {
        *self.nudge = Nudge { push: Vec2::new(x, y), since: self.now };
    }

    fn over_piece(&mut self, piece: Placement, layer: Layer, colour: Color, life: f32, growth: f32) {
        for pos in self.board.rules.cells(piece) {
            self.add(Tile::Glow, layer, colour, self.still(centre(pos), life, [Vec2::ONE, Vec2::splat(growth)]));
        }
    }

    fn spark(&mut self, from: Vec2, velocity: Vec2, life: f32, colour: Color) {
        let size = Vec2::splat(random_range(0.16..0.34));
        self.add(
            Tile::Spark,
            Layer::Sparks,
            colour,
            Effect { velocity, gravity: SPARK_GRAVITY, ..self.still(from, life, [size, size / 3.0]) },
        );
    }

    fn ring(&mut self, middle: Vec2, count: u32, speed: f32, colour: Color) {
        for direction in (0..count).map(|step| Vec2::from_angle(TAU * step as f32 / count as f32)) {
            self.spark(middle + direction * 0.8, direction * speed, 0.25, colour);
        }
    }

    fn trail(&mut self, from: Placement, to: Placement) {
        let length = (from.origin.y - to.origin.y).min(9) as f32;
        let cells: Vec<GridPos> = self.board.rules.cells(to).collect();
        // The cells are sorted, so the last of each column is its top.
        for top in cells.chunk_by(|a, b| a.x == b.x).filter_map(<[_]>::last).filter(|_| length > 0.0) {
            let effect = self.still(
                centre(*top) + Vec2::Y * (length + 1.0) / 2.0,
                0.16,
                [Vec2::new(0.9, length), Vec2::new(0.5, length)],
            );
            self.add(Tile::Streak, Layer::Trail, self.colour(to.letter).with_alpha(0.4), effect);
        }
    }

    fn lock(&mut self, piece: Placement, clear: Clear) {
        if clear.spin != Spin::None {
            self.ring(centre(piece.origin), 20, 13.0, self.colour(piece.letter));
        }
        if clear.lines >= 4 || (clear.lines > 0 && clear.spin == Spin::Full) {
            self.push(0.0, -0.28);
        }
        if clear.perfect {
            self.confetti(IVec2::new(self.board.rules.width(), self.board.rules.height()).as_vec2());
        }
        // One flash a second is kept for a clear.
        if clear.lines == 0 && self.flashes.take(self.now, 1) {
            self.over_piece(piece, Layer::Flash, Color::WHITE.with_alpha(0.4), 0.14, 1.0);
        }
    }

    fn vanish(&mut self, blocks: &[(GridPos, Letter)]) {
        let may_flash = self.flashes.take(self.now, 0);
        let middle = self.board.rules.width() as f32 / 2.0;
        let force = 1.0 + blocks.len().min(40) as f32 / 30.0;
        for (index, &(pos, letter)) in blocks.iter().enumerate() {
            if may_flash {
                let effect = self.still(centre(pos), 0.2, [Vec2::ONE, Vec2::new(1.0, 0.0)]);
                self.add(Tile::Glow, Layer::Flash, Color::WHITE.with_alpha(0.6), effect);
            }
            if index % blocks.len().div_ceil(MOST_SPARKS) == 0 {
                let velocity = Vec2::new((centre(pos).x - middle) * random_range(0.5..1.6), random_range(1.0..6.0));
                self.spark(centre(pos), velocity * force, 0.3, self.colour(letter));
            }
        }
    }

    /// A line of light that crosses the field from `start`, upwards by `distance`.
    fn sweep(&mut self, field: Vec2, colour: Color, start: Vec2, distance: f32) {
        const LIFE: f32 = 0.28;
        let line = self.still(start + Vec2::X * field.x / 2.0, LIFE, [Vec2::new(field.x, 0.25); 2]);
        self.add(
            Tile::Glow,
            Layer::Trail,
            colour.with_alpha(0.7),
            Effect { velocity: Vec2::Y * distance / LIFE, ..line },
        );
    }

    fn item(&mut self, item: Item, piece: Vec2, field: Vec2) {
        let (colour, entrance) = (self.video.palette.colour(item.tint()), Vec2::new(field.x / 2.0, field.y - 0.5));
        match item {
            Item::Bomb => self.ring(piece, 14, 7.0, colour),
            Item::Drill => self.add(
                Tile::Glow,
                Layer::Trail,
                colour.with_alpha(0.25),
                self.still(piece / Vec2::new(1.0, 2.0), 0.25, [Vec2::new(1.0, piece.y), Vec2::new(0.1, piece.y)]),
            ),
            Item::Bar => self.ring(entrance, 16, 10.0, colour),
            Item::Sweep => self.push(0.3, 0.0),
            Item::Quake => self.push(0.0, -0.5),
            Item::Slow => self.sweep(field, colour, Vec2::Y * field.y, -field.y),
        }
    }

    fn confetti(&mut self, field: Vec2) {
        for tint in Tint::ALL[..7].iter().cycle().take(MOST_SPARKS) {
            let velocity = Vec2::new(random_range(-5.0..5.0), random_range(0.7..1.5) * field.y);
            self.spark(Vec2::new(random_range(0.0..field.x), 0.0), velocity, 1.1, self.video.palette.colour(*tint));
        }
    }
}
