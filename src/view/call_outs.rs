//! The words beside the field that name what the player has just done.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::pace::Pace,
    game::{GameEvent, GameEventKind, Lock, Tally},
    rules::Spin,
    text::locale::Locale,
};

const SHOWN_FOR: Duration = Duration::from_millis(1800);

#[derive(Component, Default)]
pub(super) struct CallOut {
    pub above: String,
    pub main: String,
    pub below: String,
    until: Option<Duration>,
}

pub(super) fn call_out(
    mut events: MessageReader<GameEvent>,
    mut boards: Query<(&mut CallOut, &Tally)>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let now = time.elapsed();
    for event in events.read() {
        let Ok((mut call, tally)) = boards.get_mut(event.board) else { continue };
        let mut say =
            |[above, main, below]: [String; 3]| *call = CallOut { above, main, below, until: Some(now + SHOWN_FOR) };
        match event.kind {
            GameEventKind::Locked(lock) if lock.clear.lines > 0 || lock.clear.spin != Spin::None => {
                say(words_for(lock, &locale))
            }
            GameEventKind::ItemUsed(item, _) => say([default(), locale.word("item", item.word()), default()]),
            GameEventKind::TwisterWarned => say([default(), locale.text("twister"), default()]),
            GameEventKind::FieldEmptied => say([default(), default(), locale.text("call-fresh-field")]),
            GameEventKind::LevelUp => {
                let level = locale.with("level-number", [("level", tally.level.into())]);
                call.below = [call.below.as_str(), &level].join("\n").trim().into();
            }
            _ => {}
        }
    }
    for (mut call, _) in &mut boards {
        match call.until {
            Some(until) if until > now => pace.wake_in(until - now),
            Some(_) => *call = default(),
            None => {}
        }
    }
}

fn words_for(Lock { clear, placement, .. }: Lock, locale: &Locale) -> [String; 3] {
    let spin = match clear.spin {
        Spin::None => String::new(),
        Spin::Mini => locale.spin("call-mini-spin", placement.letter),
        Spin::Full => locale.spin("call-spin", placement.letter),
    };
    let lines =
        if clear.lines > 0 { locale.with("call-lines", [("lines", clear.lines.into())]) } else { String::new() };
    let bonuses = [
        clear.perfect.then(|| locale.text("call-perfect")),
        (clear.back_to_back > 0).then(|| locale.with("call-back-to-back", [("count", clear.back_to_back.into())])),
        (clear.combo > 0).then(|| locale.with("call-combo", [("count", clear.combo.into())])),
    ];
    [spin, lines, bonuses.into_iter().flatten().collect::<Vec<_>>().join("\n")]
}
