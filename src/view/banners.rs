//! The large words in a well that is empty or finished with: its start, a perfect clear, and how the board's game has ended.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Depth, Well,
    board::field_size,
    effects::{GOLD, RED, strength},
};
use crate::{
    app::{pace::Animating, states::RoundState},
    game::{Board, BoardOf, Boards, GameEvent, GameEventKind},
    play::Automatic,
    rules::End,
    store::settings::Settings,
    text::locale::Locale,
    theme::{HeadlineStyle, Look, Painter},
};

/// The seconds for which a banner is shown. The one that starts a game is soon out of the way.
const LIFE: f32 = 1.8;
const BRIEF_LIFE: f32 = 0.6;
/// The seconds in which a banner lands, and those in which it fades.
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
    life: f32,
}

struct Announcement {
    key: &'static str,
    colour: Color,
    depth: Depth,
    life: f32,
}

impl Announcement {
    fn of(event: &GameEventKind, has_rivals: bool) -> Option<Self> {
        // A game goes on after a perfect clear, so that banner lies behind its blocks.
        let (key, colour, depth) = match *event {
            GameEventKind::Locked(lock) if lock.clear.perfect => ("call-perfect", GOLD, Depth::Banner),
            GameEventKind::RollBegan => ("banner-roll", GOLD, Depth::Banner),
            GameEventKind::Ended(End::Goal) if has_rivals => ("banner-winner", GOLD, Depth::Verdict),
            GameEventKind::Ended(End::Goal) => ("banner-finish", GOLD, Depth::Verdict),
            GameEventKind::Ended(End::Outrun | End::Forfeit) => return None,
            GameEventKind::Ended(_) if has_rivals => ("banner-knock-out", RED, Depth::Verdict),
            GameEventKind::Ended(_) => ("banner-game-over", RED, Depth::Verdict),
            _ => return None,
        };
        Some(Self { key, colour, depth, life: LIFE })
    }
}

pub(super) fn raise_banners(
    mut events: MessageReader<GameEvent>,
    mut changes: MessageReader<StateTransitionEvent<RoundState>>,
    wells: Query<&Well>,
    boards: Query<(&Board, &BoardOf, Has<Automatic>)>,
    rounds: Query<&Boards>,
    banners: Query<(Entity, &ChildOf), With<Banner>>,
    (locale, look, time): (Res<Locale>, Res<Look>, Res<Time<Real>>),
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let events: Vec<_> = events.read().collect();
    let has_begun = changes.read().last().is_some_and(|change| {
        (change.exited, change.entered) == (Some(RoundState::CountingDown), Some(RoundState::Running))
    });
    for well in &wells {
        let Ok((board, round, is_automatic)) = boards.get(well.board) else { continue };
        let has_rivals = rounds.get(round.0).is_ok_and(|boards| boards.len() > 1);
        let go = Announcement { key: "banner-go", colour: look.accent, depth: Depth::Banner, life: BRIEF_LIFE };
        // A team wins together, with those of it who were knocked out.
        let is_team_win = |event: &GameEvent| {
            let is_mate =
                boards.get(event.board).is_ok_and(|(other, of, _)| of.0 == round.0 && other.team == board.team);
            let has_won = event.kind == GameEventKind::Ended(End::Goal) && !board.rules.is_scored_race();
            board.team.is_some() && is_mate && has_won
        };
        // Of two banners in one frame, the later is the one that matters.
        let mut own = events.iter().rev().filter(|event| event.board == well.board || is_team_win(event));
        let latest = own.find_map(|event| Announcement::of(&event.kind, has_rivals));
        let Some(Announcement { key, colour, depth, life }) = latest.or((has_begun && !is_automatic).then_some(go))
        else {
            continue;
        };
        for (old, _) in banners.iter().filter(|(_, parent)| parent.parent() == well.board) {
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
                ChildOf(well.board),
                Banner { since: time.elapsed(), life },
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
        if age >= banner.life {
            commands.entity(entity).despawn();
        } else if strength > 0.0 {
            let excess = 1.0 - EaseFunction::BackOut.sample_clamped(age / ENTRY);
            transform.scale = Vec2::splat(1.0 + 0.9 * strength * excess).extend(1.0);
            sprite.color.set_alpha((3.0 * age / ENTRY).min((banner.life - age) / EXIT).min(1.0).powi(2));
        }
    }
}
