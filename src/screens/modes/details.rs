//! The panel beside the cards: what the chosen mode is, its best games, and how to start it.

use super::{Modes, PANEL_WIDTH, choose};
use crate::{
    files::modes::Mode,
    play::GamePlan,
    rules::{LEVELS_A_SECTION, ModePart, Within},
    screens::{game, progress::race_choice},
    store::{
        Entry,
        settings::{Gentle, Settings},
    },
    text::figures,
    theme::colours,
    ui::{Element, TextStyle, Ui, column, cycled, edit_with, row, run_with, shorten, spacer, text},
};

/// The mode's name, what it is, and its best games.
pub(super) fn about(ui: &Ui, mode: &Mode, leaders: &[Entry]) -> Vec<Element> {
    let about = if mode.path.is_none() {
        ui.locale.word("mode-about", &mode.id)
    } else {
        mode.about.clone().unwrap_or_default()
    };
    // A third choice takes the room of two of the best games.
    let shown = if mode.rules.parts().is_empty() { leaders.len() } else { 1 };
    let leaders = leaders.iter().take(shown).zip(1..).map(|(entry, place): (_, u32)| {
        row(14.0).children([
            text(place.to_string(), TextStyle::STRONG.coloured(if place == 1 { colours::GOLD } else { colours::DIM })),
            text(shorten(&ui.locale.player(&entry.player), TextStyle::BODY, 150.0), TextStyle::BODY),
            spacer(),
            text(figures::result(&entry.outcome, mode.rules.ranked_by), TextStyle::STRONG),
        ])
    });
    vec![
        text(shorten(&ui.mode_name(&mode.id), TextStyle::VALUE, PANEL_WIDTH - 48.0), TextStyle::VALUE),
        text(shorten(&about, TextStyle::BODY, 1350.0), TextStyle::BODY.dim()).wrapping(),
        spacer(),
        column(2.0).children(leaders),
        spacer(),
    ]
}

/// None for a mode that has only one starting level.
pub fn level_choice(ui: &Ui, mode: &Mode) -> Option<Element> {
    let all: Vec<_> = mode.rules.levels.starts().collect();
    let (id, level) = (mode.id.clone(), ui.settings.play.level_in(mode));
    (all.len() > 1).then(|| {
        let turn = edit_with(move |settings: &mut Settings, by| {
            settings.play.choices_in(&id).level = Some(Within::clamped(cycled(&all, &level, by)))
        });
        ui.choice("start-level", ui.text("start-level"), &level.to_string(), 60.0, turn)
    })
}

fn part_choice(ui: &Ui, mode: &Mode, chosen: Option<ModePart>) -> Option<Element> {
    let all: Vec<_> = [None].into_iter().chain(mode.rules.parts().into_iter().map(Some)).collect();
    let value = match chosen {
        None => ui.text("off"),
        Some(ModePart::Transition) => ui.text("part-transition"),
        Some(ModePart::Section(first)) => format!("{first}–{}", first + LEVELS_A_SECTION - 1),
    };
    (all.len() > 1).then(|| {
        let id = mode.id.clone();
        let turn = edit_with(move |modes: &mut Modes, by| {
            modes.parts.insert(id.clone(), cycled(&all, &chosen, by));
        });
        ui.choice("mode-part", ui.text("mode-part"), &value, 112.0, turn)
    })
}

pub(super) fn options(ui: &Ui, mode: &Mode, part: Option<ModePart>) -> Vec<Element> {
    let (play, part) = (&ui.settings.play, part.filter(|part| mode.rules.parts().contains(part)));
    let (id, level, gentle) = (mode.id.clone(), play.level_in(mode), play.gentle_in(&mode.id));
    let turn_gentle = edit_with(move |settings: &mut Settings, by| {
        settings.play.choices_in(&id).gentle = Some(cycled(Gentle::ALL, &gentle, by))
    });
    let plan = match part {
        Some(part) => GamePlan::part(mode, level, gentle, part),
        None => GamePlan::new(mode, level, gentle, None),
    };
    let all = [
        level_choice(ui, mode).or_else(|| race_choice(ui, mode)),
        part_choice(ui, mode, part),
        Some(ui.choice("gentle", ui.text("gentle"), &ui.locale.word("gentle", gentle.word()), 126.0, turn_gentle)),
        Some(ui.button("start", ui.text("start"), choose(mode).then(run_with(game::start, plan))).centred()),
    ];
    all.into_iter().flatten().collect()
}
