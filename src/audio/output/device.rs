//! Opens the system's default sound output.

use anyhow::{Context, Result};
use kira::backend::cpal::cpal::{
    self, StreamConfig,
    traits::{DeviceTrait, HostTrait},
};

/// Builds a stream in the device's own format, as `kira` does. It is silent until it is played.
pub(super) fn build_stream(
    mut fill: impl FnMut(&mut [f32], StreamConfig) + Send + 'static,
    on_error: impl FnMut(cpal::Error) + Send + 'static,
) -> Result<cpal::Stream> {
    // ALSA would print several lines at each attempt that fails. Each call drops what the last one gathered.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    let device = cpal::default_host().default_output_device().context("the system has no output")?;
    let config = device.default_output_config()?.config();
    Ok(device.build_output_stream(config, move |samples: &mut [f32], _| fill(samples, config), on_error, None)?)
}
