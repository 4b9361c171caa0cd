//! The finesse trainer: a target on an open field, to be reached in the fewest presses.

use std::sync::Arc;

use bevy::prelude::*;

use super::exercise::{self, Exercise, Layout};
use crate::{
    coach::{self, Count, FinesseCounts, Moment, Target},
    game::Lock,
    play::{FinesseLog, Manner, Sandbox},
    record::fumen::Diagram,
    rules::{Finesse, Rules},
    store::{
        Store,
        settings::{Command, Settings},
    },
    text::figures,
    theme::colours,
    ui::{Page, Screen, Screens, Shortcut, TextStyle, Ui, panel, spacer, text},
};

pub struct Trainer {
    rules: Arc<Rules>,
    /// The player's counts, from the database and from this sitting.
    counts: FinesseCounts,
    pub target: Target,
    /// Why the keys are showing, as the name of the words that say so.
    reason: Option<&'static str>,
    sitting: Count,
    streak: u32,
}

pub(super) fn open(world: &mut World) {
    let (player, store) = (&world.resource::<Settings>().player, world.resource::<Store>());
    store.settle();
    let counts = store.read(|database| database.finesse(player)).unwrap_or_default();
    let mut rules = (*coach::practice_rules()).clone();
    rules.moves.hold = false;
    let target = draw(&rules, &counts, None);
    Screens::open(world, Trainer { rules: rules.into(), counts, target, reason: None, sitting: default(), streak: 0 });
    deal(world);
}

fn draw(rules: &Rules, counts: &FinesseCounts, last: Option<Target>) -> Target {
    Target::draw(rules, counts, last, |bound| rand::random_range(0..bound))
}

fn deal(world: &mut World) {
    if let Some(trainer) = world.resource::<Screens>().top::<Trainer>() {
        let moment =
            Moment::first(trainer.rules.clone(), 0, Diagram { queue: vec![trainer.target.0.letter], ..default() });
        exercise::set_board(world, &moment, Manner::Weightless);
    }
}

impl Exercise for Trainer {
    fn locked(world: &mut World, lock: Lock) {
        let mut is_on_target = false;
        Screens::edit(world, |trainer: &mut Self| {
            is_on_target = Target::of(lock.placement) == trainer.target;
            let is_clean = is_on_target && lock.finesse != Finesse::Fault;
            trainer.sitting.add(!is_clean);
            trainer.streak = if is_clean { trainer.streak + 1 } else { 0 };
            trainer.reason = (!is_clean).then_some(if is_on_target { "trainer-fault" } else { "trainer-missed" });
            if is_on_target {
                trainer.counts.entry(trainer.target.name()).or_default().add(!is_clean);
            }
            if is_clean {
                trainer.target = draw(&trainer.rules, &trainer.counts, Some(trainer.target));
            }
        });
        if is_on_target {
            let player = world.resource::<Settings>().player.clone();
            world.resource_mut::<FinesseLog>().note(&player, &lock);
        }
        deal(world);
    }
}

impl Screen for Trainer {
    fn first_focus(&self, _: &World) -> String {
        String::new()
    }

    fn close(&mut self, world: &mut World) {
        Sandbox::close(world);
    }

    fn page(&self, ui: &Ui) -> Page {
        let keys = self.reason.map(|reason| {
            let why = text(ui.text(reason), TextStyle::STRONG.coloured(colours::GOLD)).wrapping();
            panel(10.0).padding(20.0, 16.0).children([why, exercise::key_list(ui, &self.target.keys(&self.rules))])
        });
        let Count { tries, faults } = self.sitting;
        let clean = (100 * u64::from(tries - faults))
            .checked_div(tries.into())
            .map_or(figures::BLANK.into(), |share| format!("{share}%"));
        let figures = [
            ("trainer-streak", figures::number(self.streak), colours::ACCENT),
            ("review-finesse", clean, colours::TEXT),
            ("trainer-pieces", figures::number(tries), colours::TEXT),
        ];
        let goal = exercise::note(ui.text("coach-goal"), ui.text("trainer-goal"), TextStyle::BUTTON)
            .child(text(ui.text("trainer-rule"), TextStyle::BODY.dim()).wrapping());
        let layout = Layout {
            heading: ui.text("trainer"),
            outline: self.rules.cells(self.target.0).collect(),
            pieces: Some(1),
            side: std::iter::once(goal).chain(keys).chain([spacer(), exercise::figure_row(ui, figures)]).collect(),
            ..default()
        };
        let show_keys =
            |world: &mut World| Screens::edit(world, |trainer: &mut Self| trainer.reason = Some("trainer-keys"));
        exercise::in_play(
            ui,
            layout.build(ui),
            [Shortcut::new(Command::Hint, ui.text("command-hint"), show_keys), exercise::leave(ui)],
        )
    }
}
