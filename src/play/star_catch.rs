//! A small game for a person who is knocked out while the round goes on: catching stars in their own well.
//!
//! It takes the presses that their board no longer can, and writes nothing that a tick reads. So it is in no record,
//! and changes no result.

use std::time::Duration;

use bevy::prelude::*;

use super::{CurrentRound, OnlineRound, Person, RoundClock, RoundSystems};
use crate::{
    app::{pace::Pace, states::RoundState},
    controls::{HeldInputs, Intents},
    game::{AudioEvent, Board, Boards, Phase, Sound},
    online::Guest,
    rules::{Action, BoardIndex, End, Held, Input, Purpose, Stream, Ticks},
};

/// The game begins when the words of the knock-out have faded.
const WAIT: Duration = Duration::from_millis(1800);
/// A longer frame is cut to this many seconds, so that no star falls through the basket.
const LONGEST_STEP: f32 = 0.1;
/// A direction that has been held for this long makes the basket run.
const RUN_AFTER: Ticks = 120;
/// In cells and seconds.
const RUN_SPEED: f32 = 13.0;
const JUMP_SPEED: f32 = 22.0;
const GRAVITY: f32 = 55.0;
/// How far from the basket's middle a star is still caught. It is a little more than the basket, to be kind.
const REACH: Vec2 = Vec2::new(1.9, 1.4);
/// The stars come faster until this many have been caught.
const FASTEST_AT: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StarCaught>()
        .add_message::<Cheer>()
        .add_systems(Update, (begin_catching, catch_stars).chain().in_set(RoundSystems::Follow))
        .add_systems(OnEnter(RoundState::Over), stop_catching);
}

/// The game in the well of a person who is out. Lengths are in cells, from the lower left corner of the field.
#[derive(Component)]
pub struct StarCatch {
    /// The middle of the basket, which is three cells wide and two high.
    pub basket: Vec2,
    pub stars: Vec<FallingStar>,
    pub caught: u32,
    field: Vec2,
    /// Where the basket is sliding to.
    aim: f32,
    /// How fast the basket is going up.
    climb: f32,
    /// The seconds until the next star.
    next_star_in: f32,
    chance: Stream,
}

/// A star on its way down.
#[derive(Clone, Copy)]
pub struct FallingStar {
    pub at: Vec2,
    /// Which of the seven colours of the pieces it has.
    pub colour: usize,
    speed: f32,
}

/// A star has been caught at a board.
#[derive(Message)]
pub struct StarCaught {
    pub board: Entity,
    pub star: FallingStar,
}

/// The player of a board of the current round, who is out, cheers their team on.
#[derive(Message)]
pub struct Cheer {
    pub from: BoardIndex,
}

/// How long a person's board has been out.
#[derive(Component, Default)]
struct TimeOut(Duration);

impl StarCatch {
    pub const STARS_A_CHEER: u32 = 5;
    /// The height of the basket's middle when it stands on the floor.
    const FLOOR: f32 = 1.0;

    /// The first star is over the basket and half-way down, so that a child who does nothing sees what the game is.
    pub fn new(field: Vec2, seed: u64) -> Self {
        let middle = field.x / 2.0;
        let first = FallingStar { at: Vec2::new(middle, field.y / 2.0), colour: 1, speed: field.y / 5.0 };
        Self {
            basket: Vec2::new(middle, Self::FLOOR),
            stars: vec![first],
            caught: 0,
            field,
            aim: middle,
            climb: 0.0,
            next_star_in: 0.0,
            chance: Stream::new(seed, Purpose::Items),
        }
    }

    /// Left and right move the basket by a cell, and any other button but down makes it jump.
    pub fn press(&mut self, action: Action) {
        match action {
            Action::Left => self.aim -= 1.0,
            Action::Right => self.aim += 1.0,
            Action::Soft => self.climb = -JUMP_SPEED,
            _ if self.basket.y <= Self::FLOOR => self.climb = JUMP_SPEED,
            _ => {}
        }
    }

    /// Lets time pass while these actions are down, and gives the stars that were caught in it.
    pub fn advance(&mut self, seconds: f32, held: &Held) -> Vec<FallingStar> {
        let seconds = seconds.min(LONGEST_STEP);
        self.move_basket(seconds, held);
        self.next_star_in -= seconds;
        if self.next_star_in <= 0.0 {
            self.drop_star();
        }
        for star in &mut self.stars {
            star.at.y -= star.speed * seconds;
        }
        let basket = self.basket;
        let caught: Vec<_> = self.stars.extract_if(.., |star| (star.at - basket).abs().cmple(REACH).all()).collect();
        self.stars.retain(|star| star.at.y > 0.5);
        self.caught += caught.len() as u32;
        caught
    }

    fn move_basket(&mut self, seconds: f32, held: &Held) {
        let run = |action| if held.get(&action).is_some_and(|&ticks| ticks >= RUN_AFTER) { RUN_SPEED } else { 0.0 };
        self.aim += (run(Action::Right) - run(Action::Left)) * seconds;
        self.aim = self.aim.min(self.field.x - 1.5).max(1.5);
        self.basket.x.smooth_nudge(&self.aim, 25.0, seconds);
        self.basket.y = (self.basket.y + self.climb * seconds).min(self.field.y - 1.0).max(Self::FLOOR);
        self.climb = if self.basket.y > Self::FLOOR { self.climb - GRAVITY * seconds } else { self.climb.max(0.0) };
    }

    fn drop_star(&mut self) {
        let haste = (self.caught as f32 / FASTEST_AT).min(1.0);
        let at = Vec2::new(self.chance.below(self.field.x as u32) as f32 + 0.5, self.field.y - 0.5);
        let speed = (self.field.y / 5.0 * (1.0 + 1.2 * haste)).min(2.0 * REACH.y / LONGEST_STEP);
        self.stars.push(FallingStar { at, colour: self.chance.below(7) as usize, speed });
        self.next_star_in = 1.0 - 0.6 * haste;
    }
}

fn begin_catching(
    round: Single<(&Boards, &RoundClock), With<CurrentRound>>,
    mut boards: Query<(Entity, &Board, &BoardIndex, &Phase, Option<&mut TimeOut>), (With<Person>, Without<StarCatch>)>,
    phases: Query<&Phase>,
    mut commands: Commands,
) {
    let (all, clock) = *round;
    if phases.iter_many(all.iter()).all(|phase| phase.end().is_some()) {
        return;
    }
    let mut boards = boards.iter_many_mut(all.iter());
    while let Some((entity, board, index, phase, time_out)) = boards.fetch_next() {
        if matches!(phase.end(), None | Some(End::Goal | End::Outrun)) {
            continue;
        }
        let Some(mut time_out) = time_out else {
            commands.entity(entity).insert(TimeOut::default());
            continue;
        };
        time_out.0 += clock.elapsed;
        if time_out.0 >= WAIT {
            let field = IVec2::new(board.rules.width(), board.rules.height()).as_vec2();
            commands.entity(entity).insert(StarCatch::new(field, board.seed ^ index.0 as u64));
        }
    }
}

fn catch_stars(
    round: Single<(&Boards, &RoundClock, Has<OnlineRound>), With<CurrentRound>>,
    mut games: Query<(Entity, &Board, &BoardIndex, &mut StarCatch)>,
    (intents, held_inputs, time): (Res<Intents>, Res<HeldInputs>, Res<Time<Real>>),
    guest: Option<Res<Guest>>,
    mut catches: MessageWriter<StarCaught>,
    mut cheers: MessageWriter<Cheer>,
    mut sounds: MessageWriter<AudioEvent>,
    mut pace: ResMut<Pace>,
) {
    let (all, clock, is_online) = *round;
    let mut games = games.iter_many_mut(all.iter());
    while let Some((entity, board, &index, mut game)) = games.fetch_next() {
        pace.animate();
        for input in intents.inputs(index) {
            if let Input::Press(action) = input {
                game.press(action);
            }
        }
        let cheered = game.caught / StarCatch::STARS_A_CHEER;
        for star in game.advance(clock.elapsed.as_secs_f32(), &held_inputs.held(index, time.elapsed())) {
            catches.write(StarCaught { board: entity, star });
            sounds.write(AudioEvent { board: None, sound: Sound::MenuMove });
        }
        if game.caught / StarCatch::STARS_A_CHEER > cheered {
            cheers.write(Cheer { from: index });
            sounds.write(AudioEvent { board: None, sound: Sound::ItemEarned });
            if let Some(guest) = &guest
                && is_online
                && board.team.is_some()
            {
                guest.cheer();
            }
        }
    }
}

/// The results show each field as it ended.
fn stop_catching(boards: Query<Entity, With<TimeOut>>, mut commands: Commands) {
    for board in &boards {
        commands.entity(board).try_remove::<(StarCatch, TimeOut)>();
    }
}
