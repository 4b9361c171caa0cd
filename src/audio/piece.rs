//! A piece of music as one `kira` sound: its layers in step, each at a volume that follows the game.
//!
//! `kira`'s own streams have a thread each that wakes every millisecond, which costs 2% of a core for each layer.

use std::{
    convert::Infallible,
    sync::mpsc::{self, TryRecvError},
    time::Duration,
};

use kira::{
    Decibels, Frame, Parameter, Tween,
    info::Info,
    sound::{Sound, SoundData},
};

use super::looping::Loop;
use crate::files::assets;

/// A piece fades out in this time, and the next waits for as long.
pub const FADE_OUT: Duration = Duration::from_millis(400);
const QUICK: Duration = Duration::from_millis(120);
const SLOW: Duration = Duration::from_millis(700);

#[derive(Clone, Copy)]
pub struct Mix {
    pub volume: Decibels,
    pub is_tense: bool,
}

struct Layer {
    music: Loop,
    volume: Parameter<Decibels>,
}

impl Layer {
    fn open(name: &str) -> Option<Self> {
        let music = Loop::open(assets::bytes(&format!("music/{name}.ogg"))?)?;
        Some(Self { music, volume: Parameter::new(Decibels::SILENCE.into(), Decibels::SILENCE) })
    }

    fn fade_to(&mut self, volume: Decibels, duration: Duration) {
        self.volume.set(volume.into(), Tween { duration, ..Tween::default() });
    }

    fn add_to(&mut self, out: &mut [Frame], seconds_a_frame: f64, info: &Info) {
        self.volume.update(seconds_a_frame * out.len() as f64, info);
        let (mut gain, last) = (self.volume.previous_value().as_amplitude(), self.volume.value().as_amplitude());
        let step = (last - gain) / out.len() as f32;
        for frame in out {
            gain += step;
            *frame += self.music.play(seconds_a_frame) * gain;
        }
    }
}

pub struct Piece {
    main: Layer,
    tension: Option<Layer>,
    mixes: mpsc::Receiver<Mix>,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Waiting(Duration),
    Playing,
    FadingOut,
}

impl Piece {
    /// It is silent until it is sent a mix, and fades out when the sender is dropped.
    pub fn open(name: &str) -> Option<(Self, mpsc::Sender<Mix>)> {
        let (main, tension, (sender, mixes)) =
            (Layer::open(name)?, Layer::open(&format!("{name}-tension")), mpsc::channel());
        Some((Self { main, tension, mixes, stage: Stage::Waiting(FADE_OUT) }, sender))
    }

    fn layers(&mut self) -> impl Iterator<Item = &mut Layer> {
        std::iter::once(&mut self.main).chain(&mut self.tension)
    }

    fn follow(&mut self, Mix { volume, is_tense }: Mix) {
        self.main.fade_to(volume, if self.stage == Stage::Playing { QUICK } else { SLOW });
        if let Some(tension) = &mut self.tension {
            tension.fade_to(if is_tense { volume } else { Decibels::SILENCE }, SLOW);
        }
    }
}

impl Sound for Piece {
    fn on_start_processing(&mut self) {
        while self.stage != Stage::FadingOut {
            match self.mixes.try_recv() {
                Ok(mix) => self.follow(mix),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    self.layers().for_each(|layer| layer.fade_to(Decibels::SILENCE, FADE_OUT));
                    self.stage = Stage::FadingOut;
                }
            }
        }
    }

    fn process(&mut self, out: &mut [Frame], seconds_a_frame: f64, info: &Info) {
        out.fill(Frame::ZERO);
        if let Stage::Waiting(left) = self.stage {
            let passed = Duration::from_secs_f64(seconds_a_frame * out.len() as f64);
            self.stage = left.checked_sub(passed).map_or(Stage::Playing, Stage::Waiting);
        } else {
            self.layers().for_each(|layer| layer.add_to(out, seconds_a_frame, info));
        }
    }

    fn finished(&self) -> bool {
        self.stage == Stage::FadingOut && self.main.volume.value() <= Decibels::SILENCE
    }
}

impl SoundData for Piece {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
