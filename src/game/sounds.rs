//! Says which sound each game event makes. Playing them is the audio module's job.

use bevy::prelude::*;

use super::{BoardOf, Boards, GameEvent, GameEventKind};
use crate::rules::{Clear, End, Item, Spin};

/// An attack of this many rows has a sound of its own.
const BIG_ATTACK_ROWS: u32 = 4;

/// Asks for a sound to be played.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct AudioEvent {
    /// The board that made the sound. A sound of the menus has none.
    pub board: Option<Entity>,
    pub sound: Sound,
}

/// A sound of the game or of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Begin,
    Fix,
    LineCleared(Clear),
    Move,
    Rotate,
    Hold,
    HardDrop,
    /// A rotation has put the piece where it would score as a spin.
    SpinReady,
    Spin,
    PerfectClear,
    LevelUp,
    Goal,
    GameOver,
    Garbage,
    /// An attack of this many rows is on its way to another board.
    Attack {
        to: Entity,
        rows: u32,
    },
    /// An attack has cancelled waiting garbage.
    Cancel,
    /// A clear has charged a surge, which now holds this many rows. The simulation never makes this sound or the next.
    SurgeCharged {
        rows: u32,
    },
    /// A chain has broken, and sent its surge.
    Surge,
    /// A board has lost among rivals.
    KnockOut,
    FieldEmptied,
    ItemEarned,
    Item(Item),
    Explosion,
    TwisterWarning,
    Twister,
    Countdown,
    Danger,
    MenuMove,
    MenuSelect,
    MenuBack,
    /// The results show a best score or time. The simulation never makes this sound.
    NewBest,
}

impl Sound {
    /// The name that `sim` prints.
    pub fn name(self) -> &'static str {
        match self {
            Self::Begin => "begin",
            Self::Fix => "fix",
            Self::LineCleared(_) => "line-cleared",
            Self::Move => "move",
            Self::Rotate => "turn",
            Self::Hold => "hold",
            Self::HardDrop => "hard-drop",
            Self::SpinReady => "spin-ready",
            Self::Spin => "spin",
            Self::PerfectClear => "perfect-clear",
            Self::LevelUp => "level-up",
            Self::Goal => "goal",
            Self::GameOver => "game-over",
            Self::Garbage => "garbage",
            Self::Attack { rows: BIG_ATTACK_ROWS.., .. } => "big-attack",
            Self::Attack { .. } => "attack",
            Self::Cancel => "cancel",
            Self::SurgeCharged { .. } => "surge-charged",
            Self::Surge => "surge",
            Self::KnockOut => "knock-out",
            Self::FieldEmptied => "field-emptied",
            Self::ItemEarned => "item-earned",
            Self::Item(item) => item.word(),
            Self::Explosion => "explosion",
            Self::TwisterWarning => "twister-warning",
            Self::Twister => "twister",
            Self::Countdown => "countdown",
            Self::Danger => "danger",
            Self::MenuMove => "menu-move",
            Self::MenuSelect => "menu-select",
            Self::MenuBack => "menu-back",
            Self::NewBest => "new-best",
        }
    }
}

/// Writes an audio event for each game event that makes a sound.
pub(super) fn announce(
    mut events: MessageReader<GameEvent>,
    mut audio: MessageWriter<AudioEvent>,
    boards: Query<&BoardOf>,
    rounds: Query<&Boards>,
) {
    let has_rivals = |board| boards.get(board).and_then(|round| rounds.get(round.0)).is_ok_and(|all| all.len() > 1);
    for GameEvent { board, kind } in events.read() {
        let mut play = |sound| {
            audio.write(AudioEvent { board: Some(*board), sound });
        };
        match *kind {
            GameEventKind::Shifted { .. } => play(Sound::Move),
            GameEventKind::Rotated { spin: Spin::None, .. } => play(Sound::Rotate),
            GameEventKind::Rotated { .. } => play(Sound::SpinReady),
            GameEventKind::Held => play(Sound::Hold),
            GameEventKind::HardDropped { .. } => play(Sound::HardDrop),
            GameEventKind::Locked(lock) => {
                let clear = lock.clear;
                play(Sound::Fix);
                if clear.lines > 0 {
                    play(Sound::LineCleared(clear));
                }
                if clear.spin != Spin::None {
                    play(Sound::Spin);
                }
                if clear.perfect {
                    play(Sound::PerfectClear);
                }
            }
            GameEventKind::Vanished(_) => {}
            GameEventKind::AttackSent { to, rows } => play(Sound::Attack { to, rows }),
            GameEventKind::AttackCancelled { .. } => play(Sound::Cancel),
            GameEventKind::LevelUp => play(Sound::LevelUp),
            GameEventKind::GradeUp(_) => play(Sound::ItemEarned),
            GameEventKind::RollBegan => play(Sound::PerfectClear),
            GameEventKind::Exploded(_) => play(Sound::Explosion),
            GameEventKind::ItemEarned(_) => play(Sound::ItemEarned),
            GameEventKind::ItemUsed(item, _) => play(Sound::Item(item)),
            GameEventKind::TwisterWarned => play(Sound::TwisterWarning),
            GameEventKind::Twisted(_) => play(Sound::Twister),
            GameEventKind::GarbageRose => play(Sound::Garbage),
            GameEventKind::FieldEmptied => play(Sound::FieldEmptied),
            GameEventKind::Ended(End::Goal) => play(Sound::Goal),
            GameEventKind::Ended(end) => {
                play(Sound::GameOver);
                if end != End::Outrun && has_rivals(*board) {
                    play(Sound::KnockOut);
                }
            }
        }
    }
}
