//! "Try it from here": a position from a review, to play again and have judged.

use bevy::prelude::*;

use super::{
    exercise::{self, Exercise, Layout},
    practice, verdict,
};
use crate::{
    app::errand,
    coach::{Moment, Reviewed},
    game::{Lock, Running},
    play::{Manner, Sandbox},
    store::settings::Command,
    theme::colours,
    ui::{Element, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, row, spacer, text},
};

pub struct Attempt {
    /// The placement that was made in the game.
    first: Reviewed,
    shows_hint: bool,
    /// The new placement, and the board after it.
    judged: Option<(Reviewed, Moment)>,
}

pub(super) fn open(world: &mut World, first: Reviewed) {
    exercise::set_board(world, &first.moment, Manner::Weightless);
    Screens::open(world, Attempt { first, shows_hint: false, judged: None });
}

fn moment(world: &World) -> Option<Moment> {
    world.resource::<Screens>().top::<Attempt>().map(|attempt| attempt.first.moment.clone())
}

fn try_again(world: &mut World) {
    if let Some(moment) = moment(world) {
        exercise::set_board(world, &moment, Manner::Weightless);
        Screens::reread(world, |attempt: &mut Attempt| attempt.judged = None);
    }
}

impl Exercise for Attempt {
    fn locked(world: &mut World, lock: Lock) {
        let Some(moment) = moment(world) else { return };
        let after = moment.later(world, exercise::board(world));
        Sandbox::halt(world);
        errand::start(
            world,
            move || Reviewed::new(moment, lock),
            move |world, reviewed| {
                let is_waiting = world.resource::<Screens>().top::<Self>().is_some()
                    && world.get::<Running>(exercise::board(world)).is_none();
                if is_waiting {
                    Screens::reread(world, |attempt: &mut Self| {
                        attempt.judged = reviewed.map(|reviewed| (reviewed, after))
                    });
                    world.resource_mut::<Screens>().forget_focus();
                }
            },
        );
    }
}

impl Screen for Attempt {
    fn first_focus(&self, _: &World) -> String {
        let has_erred = self.judged.as_ref().is_some_and(|(reviewed, _)| reviewed.verdict().is_error());
        if has_erred { "attempt-again" } else { "attempt-back" }.into()
    }

    fn close(&mut self, world: &mut World) {
        Sandbox::close(world);
    }

    fn page(&self, ui: &Ui) -> Page {
        match &self.judged {
            Some((reviewed, after)) => self.verdict_page(ui, reviewed, after.clone()),
            None => self.board_page(ui),
        }
    }
}

impl Attempt {
    fn in_the_game(&self, ui: &Ui) -> Element {
        let verdict = ui.locale.word("verdict", self.first.verdict().word());
        exercise::note(
            ui.locale.with("attempt-first", [("verdict", verdict.into())]),
            self.first.headline(ui.locale),
            TextStyle::BODY,
        )
    }

    fn board_page(&self, ui: &Ui) -> Page {
        let hint = Some(&self.first.judgement.best).filter(|_| self.shows_hint);
        let task = if self.first.verdict().is_error() { "attempt-find-better" } else { "attempt-find-another" };
        let side = [exercise::note(ui.text("coach-goal"), ui.text(task), TextStyle::BUTTON), self.in_the_game(ui)];
        let keys =
            hint.map_or_else(|| exercise::controls(ui, &self.first.moment), |hint| exercise::hint_panel(ui, hint));
        let layout = Layout {
            heading: ui.text("review-retry"),
            outline: hint.iter().flat_map(|hint| hint.spot.cells()).collect(),
            side: side.into_iter().chain([spacer(), keys]).collect(),
            ..default()
        };
        let shortcuts = [
            Shortcut::new(Command::Hint, ui.text("command-hint"), |world| {
                Screens::edit(world, |attempt: &mut Self| attempt.shows_hint ^= true)
            }),
            Shortcut::new(Command::Retry, ui.text("attempt-again"), try_again),
            Shortcut::unlisted(Command::Undo, try_again),
            exercise::leave(ui),
        ];
        exercise::in_play(ui, layout.build(ui), shortcuts)
    }

    fn verdict_page(&self, ui: &Ui, reviewed: &Reviewed, after: Moment) -> Page {
        let (cheer, ink) = match (self.first.verdict().is_error(), reviewed.verdict().is_error()) {
            (_, true) => ("attempt-not-yet", colours::TEXT),
            (true, false) => ("attempt-mended", colours::ACCENT),
            (false, false) => ("attempt-sound", colours::ACCENT),
        };
        let buttons = [
            ui.button("attempt-again", try_again),
            ui.button("attempt-play-on", move |world| {
                Screens::back(world);
                practice::open_at(world, Some(after.clone()));
            }),
            ui.button("attempt-back", Screens::back),
        ];
        let words = [verdict::words(ui, reviewed, ui.text("attempt-yours")), self.in_the_game(ui), spacer()];
        let side = column(12.0).share().height(ui.content().y).children(words).children(buttons);
        let content = row(36.0).children([verdict::field(ui, Some(reviewed)), side]);
        let body = ui.headed(ui.text("review-retry"), [text(ui.text(cheer), TextStyle::BUTTON.coloured(ink))], content);
        Page::menu(ui, body).and([Shortcut::unlisted(Command::Retry, try_again)])
    }
}
