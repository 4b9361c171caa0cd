//! Sparks, beams and jolts that answer the play. They are drawn behind the blocks, in a game that goes on.
//!
//! This file chooses the effect for each of the game's events. The effects themselves are plain functions that fill an
//! `Effect` with particles, and `animation` plays them.

mod animation;
mod cheers;
mod clears;
mod effect;
mod flashes;
mod items;
pub mod particle;
mod piece;
mod round;
mod surge;

pub use animation::Jolt;
#[cfg(feature = "internals")]
pub use animation::LiveParticle;
use bevy::prelude::*;

use super::{Well, board::field_size, centre, marks::last_lines};
use crate::{
    app::pace::Scenery,
    game::{Active, Block, Board, BoardOf, Boards, CellOf, GameEvent, GameEventKind, Lock, Phase, Tally},
    play::Automatic,
    rules::{End, GridPos, Letter, Placement, Spin},
    store::settings::VideoSettings,
    theme::{BlockStyle, Look},
};
use animation::EffectPlayer;
pub(super) use effect::{FIRE, GOLD, ICE, RED};
use flashes::{Flashes, Rank};
use piece::PieceShown;
pub(super) use surge::surge_colour;

/// The seconds between two attacks of one clear, and the cells between the places where they strike.
const ATTACK_GAP: f32 = 0.07;
const ATTACK_SPACING: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (answer_events, trail_items, animation::move_particles, animation::end_jolts);
    app.init_resource::<Flashes>()
        .add_plugins(cheers::plugin)
        .add_observer(celebrate)
        .add_systems(Update, systems.chain().in_set(super::ShowEffects));
}

/// Sets off fireworks over a board, as for a new best.
#[derive(Event)]
pub struct Celebrate {
    pub board: Entity,
}

/// From 0, for no effects, to 1.
pub(super) fn strength(video: &VideoSettings) -> f32 {
    if video.reduced_motion { 0.0 } else { video.effects.share() }
}

pub(super) fn colour_of(letter: Letter, board: &Board, look: Look) -> Color {
    look.block_colour(BlockStyle::of(letter, &board.rules.pieces.set).tint())
}

fn answer_events(
    mut events: MessageReader<GameEvent>,
    wells: Query<&Well>,
    boards: Query<(&Board, &Phase, &Tally, &BoardOf, &Transform, Has<Automatic>)>,
    rounds: Query<&Boards>,
    mut player: EffectPlayer,
) {
    let look = *player.sprites.look;
    // An afterimage costs five frames for each press. That is too much for a processor, and for the bare theme.
    let has_afterimages = player.has_living_scene();
    // The blocks that a clear removes, and the attack that it sends, follow its lock as events of their own.
    let mut locks: Vec<(Entity, Lock)> = Vec::new();
    let mut attackers: Vec<Entity> = Vec::new();
    let events: Vec<_> = events.read().filter(|event| wells.iter().any(|well| well.board == event.board)).collect();
    let has_risen = |board| events.iter().any(|event| event.board == board && event.kind == GameEventKind::GarbageRose);
    for GameEvent { board: entity, kind } in events.iter().copied() {
        let Ok((board, phase, tally, round, transform, is_automatic)) = boards.get(*entity) else { continue };
        let all = rounds.get(round.0).map_or(&[][..], |boards| &boards[..]);
        let shown = |piece: Placement| PieceShown {
            cells: board.rules.cells(piece).map(centre).collect(),
            colour: colour_of(piece.letter, board, look),
        };
        let rank = match kind {
            _ if is_automatic && boards.iter_many(all).any(|(.., is_automatic)| !is_automatic) => Rank::Distant,
            GameEventKind::Locked(_) | GameEventKind::Rotated { .. } => Rank::Small,
            _ => Rank::Great,
        };
        let is_near = !matches!(rank, Rank::Distant);
        let lock = locks.iter().rev().find(|(board, _)| board == entity).map(|&(_, lock)| lock);
        let mut effect = player.effect(field_size(board).as_vec2(), rank);
        match *kind {
            GameEventKind::Shifted { from, .. } if is_near && has_afterimages => effect.afterimage(&shown(from), 1.0),
            GameEventKind::Rotated { to, spin: Spin::None } if is_near && has_afterimages => {
                effect.afterimage(&shown(to), 1.5)
            }
            GameEventKind::Rotated { to, spin } if spin != Spin::None => effect.spin_mark(&shown(to)),
            GameEventKind::HardDropped { from, to } => {
                effect.hard_drop(&shown(to), (from.origin.y - to.origin.y) as f32);
                // Moving the board redraws all of it. Where that is slow, only the blocks under the piece give.
                effect.jolt.y = if *player.scenery == Scenery::Moving { -0.13 } else { 0.0 };
            }
            GameEventKind::Locked(lock) => {
                locks.push((*entity, lock));
                match lock.clear.spin {
                    _ if lock.placement.letter == Letter::DRILL => effect.drill_stopped(centre(lock.placement.origin)),
                    _ if lock.clear.lines > 0 || lock.placement.letter == Letter::BOMB => {}
                    // Rising garbage carries the piece away from where its sheen would lie.
                    Spin::None if is_near && !has_risen(*entity) => effect.lock(&shown(lock.placement)),
                    Spin::None => {}
                    Spin::Mini | Spin::Full => effect.spin(&shown(lock.placement), 1.0),
                }
            }
            GameEventKind::Vanished(ref gone) => {
                let blocks: Vec<_> =
                    gone.iter().map(|&(pos, letter)| (centre(pos), colour_of(letter, board, look))).collect();
                match lock.filter(|lock| {
                    lock.clear.lines as usize * effect.field.x as usize == gone.len() && !gone.is_empty()
                }) {
                    Some(lock) => {
                        effect.clear(lock.clear, &shown(lock.placement), &blocks);
                        if lock.surge > 0 {
                            effect.surge_breaking(shown(lock.placement).middle(), lock.surge);
                        } else if lock.charge > 0 {
                            effect.surge_charging(lock.charge);
                        }
                        if let Some(left) = last_lines(board, tally) {
                            effect.last_lines(left as f32);
                        }
                    }
                    None => effect.shatter(&blocks, 1.4),
                }
            }
            GameEventKind::AttackSent { to, rows } => {
                let Ok((target, .., place, is_bot)) = boards.get(to) else {
                    continue;
                };
                let earlier = attackers.iter().filter(|&attacker| attacker == entity).count() as f32;
                attackers.push(*entity);
                let height = target.rules.height() as f32 * 0.35 + ATTACK_SPACING * earlier;
                let meter = place.transform_point(Vec3::new(-0.6, height, 0.0));
                let to = ((meter - transform.translation) / transform.scale).truncate();
                let from = lock.map_or(effect.field / 2.0, |lock| shown(lock.placement).middle());
                let unit = (place.scale.x / transform.scale.x).max(1.0);
                effect.attack(from, to, rows, unit, is_automatic && !is_bot);
                effect.put_off(ATTACK_GAP * earlier);
            }
            GameEventKind::AttackCancelled { rows } => effect.cancel(rows),
            GameEventKind::GarbageRose => effect.garbage(),
            GameEventKind::LevelUp if is_near => effect.level_up(),
            GameEventKind::Exploded(pos) => effect.explosion(centre(pos)),
            GameEventKind::ItemEarned(item) => effect.item_earned(item, look.colour(item.tint())),
            GameEventKind::ItemUsed(item, piece) => {
                effect.item_used(item, centre(piece.origin), look.colour(item.tint()))
            }
            GameEventKind::Twisted(piece) => effect.wind(centre(piece.origin), true),
            GameEventKind::TwisterWarned => {
                let Some(piece) = phase.piece() else { continue };
                effect.wind(centre(piece.origin), false);
            }
            GameEventKind::Ended(End::Goal) => effect.celebration(),
            GameEventKind::Ended(_) => effect.top_out(all.len() > 1),
            _ => {}
        }
        player.play(*entity, effect, rank);
    }
}

fn trail_items(
    cells: Query<(&CellOf, &GridPos, &Block), (With<Active>, Changed<GridPos>)>,
    boards: Query<&Board>,
    mut player: EffectPlayer,
) {
    for (&CellOf(entity), &pos, &Block(letter)) in &cells {
        let Ok(board) = boards.get(entity) else { continue };
        let mut effect = player.effect(field_size(board).as_vec2(), Rank::Small);
        match letter {
            Letter::BOMB => effect.fuse(centre(pos)),
            Letter::DRILL => effect.chips(centre(pos), 5.0),
            _ => continue,
        }
        player.play(entity, effect, Rank::Small);
    }
}

fn celebrate(event: On<Celebrate>, boards: Query<&Board, With<Transform>>, mut player: EffectPlayer) {
    if let Ok(board) = boards.get(event.board) {
        let mut effect = player.effect(field_size(board).as_vec2(), Rank::Great);
        effect.celebration();
        player.play(event.board, effect, Rank::Great);
    }
}
