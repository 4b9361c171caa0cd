//! `minowell serve`

use anyhow::Result;
use tokio::sync::watch;

use super::{
    host::{CommonArgs, RoomArgs, read_settings},
    output,
};
use crate::{
    files::folders::Folders,
    online::{self, RoomSetup, ServerEvent},
    record::RecordLog,
    rules::MAX_BOARDS,
    text::terminal::warn,
};

#[derive(clap::Args)]
pub struct Args {
    /// Start a match when this many players are ready
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=MAX_BOARDS as i64))]
    players: u8,
    /// Do not list the room on the local network
    #[arg(long)]
    hidden: bool,
    #[command(flatten)]
    room: RoomArgs,
    #[command(flatten)]
    common: CommonArgs,
}

/// It runs until it is interrupted, and then tells the guests that it has gone.
pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    let settings = read_settings(folders);
    let ((code, setup), options) = (args.room.read(folders, &settings)?, args.common.flags(None)?.options(&settings));
    let name = args.common.player.as_ref().map_or("", |player| player.as_str());
    let listed_as = (settings.online.listed && !args.hidden).then(|| name.into());
    let ((interrupt, stop), mut log) = (watch::channel(false), RecordLog::default());
    ctrlc::set_handler(move || _ = interrupt.send(true))?;
    let report = |event| match event {
        ServerEvent::Opened(addresses) => {
            // Nobody need be reading.
            output::line(&code).ok();
            warn(format_args!(
                "the room is open at {}",
                Vec::from_iter(addresses.iter().map(ToString::to_string)).join(" and ")
            ));
        }
        ServerEvent::RoundEnded(record) => args
            .common
            .record
            .iter()
            .for_each(|path| log.add(path, &record).unwrap_or_else(|error| warn(format_args!("{error:#}")))),
    };
    online::serve(code.clone(), options, RoomSetup { quorum: Some(args.players), ..setup }, listed_as, stop, report)
}
