//! The replay viewer.

use bevy::prelude::*;

use super::{game::caption, versus};
use crate::{
    coach,
    controls::Nav,
    play::Viewer,
    record::{Record, Replay},
    rules::Ticks,
    text::figures,
    theme::Icon,
    ui::{Control, Element, Page, Screen, Screens, Shortcut, TextStyle, Ui, column, live_text, row, text},
    view::hud::Hud,
};

const BAR_HEIGHT: f32 = 60.0;
const SEEK_STEP: i32 = 5000;

struct ReplayScreen;

pub fn watch(world: &mut World, record: Record) {
    Viewer::open(world, record);
    Screens::open(world, ReplayScreen);
}

fn step_back(world: &mut World) {
    Viewer::step(world, Replay::piece_before);
}

fn step_on(world: &mut World) {
    Viewer::step(world, Replay::piece_after);
}

impl Screen for ReplayScreen {
    fn first_focus(&self, _: &World) -> String {
        "play-pause".into()
    }

    fn close(&mut self, world: &mut World) {
        Viewer::close(world);
    }

    fn page(&self, ui: &Ui) -> Page {
        let viewer = ui.world.resource::<Viewer>();
        let (record, room) = (&viewer.replay.record, ui.size - Vec2::Y * BAR_HEIGHT);
        let boards = match crate::play::Standing::of(record) {
            Some(standing) => versus::boards(ui, viewer.round, standing, room, None, || None),
            None => {
                let hud = Hud::new(ui, viewer.board, room);
                let keys = hud.keys().floating(32.0, 70.0).width(130.0);
                column(0.0).height(room.y).children([
                    hud.between(hud.left(), None, hud.right(None)),
                    caption(ui, record, ui.text("replay")),
                    keys,
                ])
            }
        };
        let body = column(0.0).children([
            boards,
            row(0.0).grow().align(AlignItems::End).justify(JustifyContent::Center).child(controls(ui, viewer)),
        ]);
        Page::new(
            body,
            [
                Shortcut::new(Nav::Back, ui.text("hint-back"), Screens::back),
                Shortcut::new(Nav::Previous, ui.text("piece-back"), step_back),
                Shortcut::new(Nav::Next, ui.text("piece-on"), step_on),
                Shortcut::new(Nav::Extra, ui.text("play-pause"), Viewer::toggle),
            ],
        )
        .and(coach::can_review(record.rules()).then(|| {
            Shortcut::new(Nav::Erase, ui.text("review"), |world| {
                let record = world.resource::<Viewer>().replay.record.clone();
                Screens::back(world);
                super::learn::open_review(world, record);
            })
        }))
    }
}

fn controls(ui: &Ui, viewer: &Viewer) -> Element {
    let button = |key: &str, press: fn(&mut World), icon: fn(&Viewer) -> Icon| {
        let ink = ui.ink_on(key);
        let picture = ui.canvas(
            Vec2::splat(22.0),
            move |world| icon(world.resource()),
            move |painter, &icon| painter.icon(painter.area(), icon, ink),
        );
        ui.blank_button(key, press).size(52.0, 44.0).padding(0.0, 0.0).centred().child(picture)
    };
    let length = |world: &World| world.resource::<Viewer>().replay.length();
    let now = |world: &World| world.resource::<Viewer>().now(world);
    let seek = Control::new("seek", Viewer::toggle)
        .on_adjust(move |world, by| Viewer::seek(world, now(world).saturating_add_signed(by * SEEK_STEP)));
    let track = ui.track(
        move |world| now(world) as f32 / length(world).max(1) as f32,
        move |world, share| Viewer::seek(world, (share * length(world) as f32) as Ticks),
    );
    let time = live_text(TextStyle::SMALL, move |world| {
        format!("{} / {}", figures::time(now(world), 0), figures::time(length(world), 0))
    });
    let speed = match viewer.speed() {
        0.25 => "1/4×".into(),
        0.5 => "1/2×".into(),
        speed => format!("{speed}×"),
    };
    let speed = ui
        .blank_button("speed", |world| world.resource_mut::<Viewer>().speed_up())
        .size(76.0, 44.0)
        .padding(0.0, 0.0)
        .centred()
        .child(text(speed, TextStyle::STRONG.coloured(ui.ink_on("speed"))));
    let take_over = ui.small_button("play-from-here", ui.text("play-from-here"), |world| {
        let plan = Viewer::take_over(world);
        super::play(world, plan);
    });
    // Left and right seek on the bar, so it comes last.
    row(8.0).width(ui.content().x).children([
        take_over,
        speed,
        button("piece-back", step_back, |_| Icon::StepBack),
        button("play-pause", Viewer::toggle, |viewer| if viewer.is_playing { Icon::Pause } else { Icon::Play }),
        button("piece-on", step_on, |_| Icon::StepOn),
        ui.card(seek).share().across(18.0).padding(20.0, 0.0).children([track.share(), time]),
    ])
}
