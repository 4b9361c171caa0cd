//! The large words in a well that is empty or finished with: a perfect clear, and how the board's game has ended.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Depth, Well,
    board::field_size,
    effects::{GOLD, RED, strength},
};
use crate::{
    app::pace::Animating,
    game::{Board, BoardOf, Boards, GameEvent, GameEventKind},
    rules::End,
    store::settings::Settings,
    text::locale::Locale,
    theme::{HeadlineStyle, Look, Painter},
};

/// The seconds for which a banner is shown, those in which it lands, and those in which it fades.
const LIFE: f32 = 1.8;
const ENTRY: f32 = 0.22;
const EXIT: f32 = 0.3;
/// A banner's width and the greatest size of its letters, as shares of the field's shorter side.
const WIDTH_SHARE: f32 = 0.88;
const SIZE_SHARE: f32 = 0.34;
/// How far up the field it stands.
pub(super) const HEIGHT_SHARE: f32 = 0.68;

/// One word of a banner.
#[derive(Component)]
#[require(Animating)]
pub struct Banner {
    since: Duration,
}

pub(super) fn raise_banners(
    mut events: MessageReader<GameEvent>,
    wells: Query<&Well>,
    boards: Query<(&Board, &BoardOf)>,
    rounds: Query<&Boards>,
    banners: Query<(Entity, &ChildOf), With<Banner>>,
    (locale, look, time): (Res<Locale>, Res<Look>, Res<Time<Real>>),
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let mut raised = Vec::new();
    // Of two banners in one frame, the later is the one that matters.
    for event in events.read().collect::<Vec<_>>().into_iter().rev() {
        let Ok((board, round)) = boards.get(event.board) else { continue };
        let has_rivals = rounds.get(round.0).is_ok_and(|boards| boards.len() > 1);
        // A game goes on after a perfect clear, so that banner lies behind its blocks.
        let (key, colour, depth) = match event.kind {
            GameEventKind::Locked(lock) if lock.clear.perfect => ("call-perfect", GOLD, Depth::Banner),
            GameEventKind::Ended(End::Goal) if has_rivals => ("banner-winner", GOLD, Depth::Verdict),
            GameEventKind::Ended(End::Goal) => ("banner-finish", GOLD, Depth::Verdict),
            GameEventKind::Ended(End::Outrun | End::Forfeit) => continue,
            GameEventKind::Ended(_) if has_rivals => ("banner-knock-out", RED, Depth::Verdict),
            GameEventKind::Ended(_) => ("banner-game-over", RED, Depth::Verdict),
            _ => continue,
        };
        let Some(well) = wells.iter().find(|well| well.board == event.board && !raised.contains(&event.board)) else {
            continue;
        };
        raised.push(event.board);
        for (old, _) in banners.iter().filter(|(_, parent)| parent.parent() == event.board) {
            commands.entity(old).despawn();
        }
        let (text, field, cell) = (locale.text(key).to_uppercase(), field_size(board).as_vec2(), well.cell as f32);
        let side = field.min_element() * cell;
        let fit = |style: HeadlineStyle, word| style.within(word, WIDTH_SHARE * side, *look);
        let style = text.split(' ').fold(HeadlineStyle::new(SIZE_SHARE * side, colour), fit);
        let middle_line = (text.split(' ').count() - 1) as f32 / 2.0;
        for (word, line) in text.split(' ').zip(0_u8..) {
            let picture = Painter::headline(word, style, *look);
            let rise = (middle_line - f32::from(line)) * style.size / cell;
            let custom_size = Some(picture.size() / cell);
            commands.spawn((
                ChildOf(event.board),
                Banner { since: time.elapsed() },
                Sprite { image: images.add(picture.into_image()), custom_size, ..default() },
                depth.at(Vec2::new(field.x / 2.0, field.y * HEIGHT_SHARE + rise)),
            ));
        }
    }
}

pub(super) fn move_banners(
    mut banners: Query<(Entity, &Banner, &mut Transform, &mut Sprite)>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut commands: Commands,
) {
    let strength = strength(&settings.video);
    for (entity, banner, mut transform, mut sprite) in &mut banners {
        let age = (time.elapsed() - banner.since).as_secs_f32();
        if age >= LIFE {
            commands.entity(entity).despawn();
        } else if strength > 0.0 {
            let excess = 1.0 - EaseFunction::BackOut.sample_clamped(age / ENTRY);
            transform.scale = Vec2::splat(1.0 + 0.9 * strength * excess).extend(1.0);
            sprite.color.set_alpha((3.0 * age / ENTRY).min((LIFE - age) / EXIT).min(1.0).powi(2));
        }
    }
}
