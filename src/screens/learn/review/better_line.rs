//! Plays the coach's line on the review's field, press by press.

use std::time::Duration;

use bevy::prelude::*;

use super::{Review, field};
use crate::{
    app::{frame::FrameSystems, pace::Pace, states::Screen},
    coach::{Aim, LineStep, Moment, Reviewed},
    game::{AudioEvent, Sound},
    rules::{GridPos, Placement, Spin},
    screens::learn::pictures::FIELD,
    theme::{BlockStyle, colours},
    ui::{Element, TextStyle, Ui, is_showing, label, panel, row, text},
};

const PRESS: Duration = Duration::from_millis(170);
/// The time of each cell of a slide or a drop.
const GLIDE: Duration = Duration::from_millis(14);
const LOCKED: Duration = Duration::from_millis(260);
const CLEARING: Duration = Duration::from_millis(750);
const END: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advance.run_if(is_showing::<Review>).in_set(FrameSystems::Receive))
        .add_systems(OnExit(Screen::Review), |mut review: If<ResMut<Review>>| review.playing = None);
}

#[derive(Clone, Copy, PartialEq)]
enum Pose {
    Moving(Placement),
    Locked,
    /// The field that the last step leaves.
    Left,
}

#[derive(Clone, Copy)]
struct Frame {
    step: usize,
    pose: Pose,
    lasts: Duration,
}

pub(super) struct Playing {
    moment: Moment,
    steps: Vec<LineStep>,
    frames: Vec<Frame>,
    shown: usize,
    /// When the frame that is shown ends, by the real clock.
    until: Duration,
}

pub(super) fn toggle(mut review: ResMut<Review>, time: Res<Time<Real>>) {
    let was_playing = review.playing.is_some();
    review.show(None);
    review.playing = review.piece().filter(|_| !was_playing).and_then(|piece| Playing::new(piece, time.elapsed()));
}

fn advance(
    mut review: ResMut<Review>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut sounds: MessageWriter<AudioEvent>,
) {
    let now = time.elapsed();
    while review.playing.as_ref().is_some_and(|playing| playing.until <= now) {
        review.playing = review.playing.take().and_then(Playing::next);
        sounds.write_batch(
            review.playing.as_ref().and_then(Playing::sound).map(|sound| AudioEvent { board: None, sound }),
        );
    }
    if let Some(playing) = &review.playing {
        pace.wake_in(playing.until - now);
    }
}

/// The places that a piece passes between two presses. A turn has none.
fn between(from: Placement, to: Placement) -> impl Iterator<Item = Placement> {
    let (across, down) = (to.origin.x - from.origin.x, to.origin.y - from.origin.y);
    let cells = if from.facing == to.facing && (across == 0 || down == 0) { (across + down).abs() } else { 0 };
    (1..cells).map(move |cell| from.moved(GridPos::new(across.signum() * cell, down.signum() * cell)))
}

impl Playing {
    fn new(reviewed: &Reviewed, now: Duration) -> Option<Self> {
        let (steps, situation, mut frames) = (reviewed.line_steps(), reviewed.moment.situation(), Vec::new());
        for (index, step) in steps.iter().enumerate() {
            let mut show = |pose, lasts| frames.push(Frame { step: index, pose, lasts });
            for pair in step.route(&situation).windows(2) {
                show(Pose::Moving(pair[0]), PRESS);
                between(pair[0], pair[1]).for_each(|passed| show(Pose::Moving(passed), GLIDE));
            }
            show(Pose::Locked, if step.full_rows.is_empty() { LOCKED } else { CLEARING });
        }
        frames.push(Frame { step: steps.len().checked_sub(1)?, pose: Pose::Left, lasts: END });
        Some(Self { moment: reviewed.moment.clone(), until: now + frames[0].lasts, steps, frames, shown: 0 })
    }

    fn next(self) -> Option<Self> {
        let shown = self.shown + 1;
        Some(Self { until: self.until + self.frames.get(shown)?.lasts, shown, ..self })
    }

    fn sound(&self) -> Option<Sound> {
        let Frame { step, pose, .. } = self.frames[self.shown];
        let clear = self.steps[step].clear;
        (pose == Pose::Locked).then_some(if clear.lines > 0 { Sound::LineCleared(clear) } else { Sound::Fix })
    }

    pub fn field(&self, ui: &Ui) -> Element {
        let (Frame { step, pose, .. }, rules, look) = (self.frames[self.shown], &self.moment.start.rules, *ui.look);
        let grid = field::grid_for(ui, self.steps.iter().flat_map(|step| step.spot.cells()));
        let (step, set) = (&self.steps[step], &rules.pieces.set);
        let (place, letter) = (step.spot.cells(), step.spot.kind.letter());
        field::framed(ui, grid, Vec::new(), |painter| {
            let piece: Vec<GridPos> = match pose {
                Pose::Left => return grid.paint_field(painter, &step.blocks_left(), set, look),
                Pose::Locked => place.into(),
                Pose::Moving(at) => rules.cells(at).collect(),
            };
            grid.paint_field(painter, &step.blocks, set, look);
            field::outline(painter, ui, grid, &place, letter, set);
            // A piece is steered above the field, where it could not be seen, so it is drawn just inside.
            let above = piece.iter().map(|cell| cell.y + 1 - grid.rows as i32).max().unwrap_or(0).max(0);
            for cell in piece {
                painter.block(grid.rect(GridPos::new(cell.x, cell.y - above)), BlockStyle::of(letter, set), look);
            }
            for &y in step.full_rows.iter().filter(|_| pose == Pose::Locked) {
                let [left, right] = [0, FIELD.x as i32 - 1].map(|x| grid.rect(GridPos::new(x, y)));
                painter.rect(left.union(right), 0.0, Color::WHITE.with_alpha(0.55));
            }
        })
    }

    /// The clears that the line has made so far.
    pub fn words(&self, ui: &Ui, aim: Aim) -> Element {
        let (Frame { step, pose, .. }, locale) = (self.frames[self.shown], &ui.locale);
        let done = &self.steps[..step + usize::from(!matches!(pose, Pose::Moving(_)))];
        let heading = locale.with("line-piece", [("number", (step + 1).into()), ("total", self.steps.len().into())]);
        let total = match aim {
            Aim::Attack => {
                locale.with("line-attack", [("count", done.iter().map(|step| step.attack).sum::<u32>().into())])
            }
            _ => locale.with("line-lines", [("count", done.iter().map(|step| step.clear.lines).sum::<u32>().into())]),
        };
        let clears = done.iter().filter(|step| step.clear.lines > 0).map(|LineStep { clear, spot, .. }| {
            let spin = match clear.spin {
                Spin::None => None,
                Spin::Mini => Some(locale.spin("call-mini-spin", spot.kind.letter())),
                Spin::Full => Some(locale.spin("call-spin", spot.kind.letter())),
            };
            let lines = locale.with("call-lines", [("lines", clear.lines.into())]);
            let name = spin.into_iter().chain([if clear.perfect { locale.text("call-perfect") } else { lines }]);
            text(Vec::from_iter(name).join(" "), TextStyle::STRONG.coloured(colours::GOLD))
        });
        let clears = row(18.0).flowing(4.0).children(clears);
        panel(8.0).padding(20.0, 16.0).children([label(heading), text(total, TextStyle::VALUE), clears])
    }
}
