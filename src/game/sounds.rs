//! Says which sound each happening makes. Playing them is the audio module's job.

use bevy::prelude::*;

use super::{GameEvent, Happening};
use crate::rules::{Clear, End, Item, Spin};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct AudioEvent {
    /// None for a sound of the menus.
    pub board: Option<Entity>,
    pub sound: Sound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Begin,
    Fix,
    LineCleared(Clear),
    Move,
    Turn,
    Hold,
    HardDrop,
    /// A turn has put the piece where it would score as a spin.
    SpinReady,
    Spin,
    PerfectClear,
    LevelUp,
    Goal,
    GameOver,
    Garbage,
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
}

impl Sound {
    /// The name that `sim` prints.
    pub fn name(self) -> &'static str {
        match self {
            Self::Begin => "begin",
            Self::Fix => "fix",
            Self::LineCleared(_) => "line-cleared",
            Self::Move => "move",
            Self::Turn => "turn",
            Self::Hold => "hold",
            Self::HardDrop => "hard-drop",
            Self::SpinReady => "spin-ready",
            Self::Spin => "spin",
            Self::PerfectClear => "perfect-clear",
            Self::LevelUp => "level-up",
            Self::Goal => "goal",
            Self::GameOver => "game-over",
            Self::Garbage => "garbage",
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
        }
    }
}

pub(super) fn announce(mut events: MessageReader<GameEvent>, mut audio: MessageWriter<AudioEvent>) {
    for GameEvent { board, happening } in events.read() {
        let mut play = |sound| _ = audio.write(AudioEvent { board: Some(*board), sound });
        match *happening {
            Happening::Shifted { .. } => play(Sound::Move),
            Happening::Turned { spin: Spin::None, .. } => play(Sound::Turn),
            Happening::Turned { .. } => play(Sound::SpinReady),
            Happening::Held => play(Sound::Hold),
            Happening::HardDropped { .. } => play(Sound::HardDrop),
            Happening::Locked(lock) => {
                let clear = lock.clear;
                let extras = [
                    (clear.lines > 0, Sound::LineCleared(clear)),
                    (clear.spin != Spin::None, Sound::Spin),
                    (clear.perfect, Sound::PerfectClear),
                ];
                play(Sound::Fix);
                extras.into_iter().filter(|&(earned, _)| earned).for_each(|(_, sound)| play(sound));
            }
            Happening::Vanished(_) => {}
            Happening::LevelUp => play(Sound::LevelUp),
            Happening::Exploded(_) => play(Sound::Explosion),
            Happening::ItemEarned(_) => play(Sound::ItemEarned),
            Happening::ItemUsed(item, _) => play(Sound::Item(item)),
            Happening::TwisterWarned => play(Sound::TwisterWarning),
            Happening::Twisted(_) => play(Sound::Twister),
            Happening::GarbageRose => play(Sound::Garbage),
            Happening::FieldEmptied => play(Sound::FieldEmptied),
            Happening::Ended(End::Goal) => play(Sound::Goal),
            Happening::Ended(_) => play(Sound::GameOver),
        }
    }
}
