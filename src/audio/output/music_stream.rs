//! Gives the music a stream of its own.
//!
//! `bevy_kira_audio` plays only sounds that are whole in memory, so this uses the `cpal` beneath it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::Duration,
};

use anyhow::Result;
use kira::backend::cpal::cpal::{self, ErrorKind, traits::StreamTrait};

use super::{connection::DeviceStream, device, music_player::SharedPlayer};
use crate::platform::threads;

/// When its sound server has died, ALSA's stream reports the same error again at once. This keeps it from spinning.
const REST_AFTER_ERROR: Duration = Duration::from_millis(20);

pub(super) struct MusicStream {
    _stream: cpal::Stream,
    health: Arc<Health>,
}

#[derive(Default)]
struct Health {
    buffers_filled: AtomicU64,
    is_broken: AtomicBool,
}

impl MusicStream {
    pub fn open(player: &SharedPlayer) -> Result<Self> {
        player.restart();
        let health = Arc::new(Health::default());
        let player = player.clone();
        let filling = health.clone();
        let failing = health.clone();
        let stream = device::build_stream(
            move |samples, config| {
                player.fill(samples, config.channels.into(), config.sample_rate);
                filling.buffers_filled.fetch_add(1, Ordering::Relaxed);
            },
            move |error| {
                // The stream plays on after these. A new default device or sample rate that it cannot follow is
                // reported as `StreamInvalidated`.
                if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
                    failing.is_broken.store(true, Ordering::Relaxed);
                    threads::sleep(REST_AFTER_ERROR);
                }
            },
        )?;
        stream.play()?;
        Ok(Self { _stream: stream, health })
    }
}

impl DeviceStream for MusicStream {
    fn heartbeat(&mut self) -> Option<u64> {
        let Health { buffers_filled, is_broken } = &*self.health;
        (!is_broken.load(Ordering::Relaxed)).then(|| buffers_filled.load(Ordering::Relaxed))
    }
}
