//! `minowell serve`

use std::net::SocketAddr;

use anyhow::Result;
use tokio::sync::watch;

use super::{
    host::{CommonArgs, RoomArgs, read_settings},
    output,
};
use crate::{
    files::folders::Folders,
    online::{self, Admission, Hosting, Reach, RecordLog, RelayState, RoomSetup, ServerEvent},
    rules::MAX_BOARDS,
    store::settings::Relay,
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
    /// Admit anyone who picks the room from the local network's list, without the code
    #[arg(long, conflicts_with = "hidden")]
    open: bool,
    #[command(flatten)]
    room: RoomArgs,
    #[command(flatten)]
    common: CommonArgs,
}

/// Keeps the room open until it is interrupted, and then tells the guests that it has gone.
pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    let settings = read_settings(folders);
    let (identity, setup) = args.room.read(folders, &settings)?;
    let name = args.common.player.as_ref().map_or("", |player| player.as_str());
    let hosting = Hosting {
        identity,
        options: args.common.flags()?.options(&settings),
        setup: RoomSetup { quorum: Some(args.players), ..setup },
        listed_as: (args.open || (settings.online.listed && !args.hidden)).then(|| name.into()),
        admission: if args.open { Admission::Open } else { Admission::Code },
    };
    let (interrupt, stop) = watch::channel(false);
    ctrlc::set_handler(move || {
        interrupt.send_replace(true);
    })?;

    let code = hosting.identity.code.clone();
    let relay = hosting.options.relay.clone();
    let mut log = RecordLog::new(args.common.record.clone());
    let mut last_reach = Reach::default();
    let report = |event| match event {
        ServerEvent::Opened(sockets) => {
            // Nobody need be reading.
            output::line(&code).ok();
            warn(format_args!("listening at {}", list(&sockets)));
            last_reach.addresses = sockets;
        }
        ServerEvent::Reach(reach) => {
            print_changes(&last_reach, &reach, &relay);
            last_reach = reach;
        }
        ServerEvent::RoundEnded(record) => {
            if let Err(error) = log.add(&record) {
                warn(format_args!("{error:#}; the round will be tried again with the next"));
            }
        }
    };
    online::serve(hosting, stop, report)?;
    log.flush()
}

fn print_changes(before: &Reach, reach: &Reach, relay: &Relay) {
    if reach.addresses != before.addresses && !reach.addresses.is_empty() {
        warn(format_args!("the room's own addresses are {}", list(&reach.addresses)));
    }
    match reach.relay {
        state if state == before.relay => {}
        RelayState::Connected => warn(format_args!("the room can be reached through its relay ({relay})")),
        RelayState::Unreachable => warn(format_args!(
            "the relay ({relay}) cannot be reached, so the room can be joined only from this network or by its address"
        )),
        RelayState::Unused | RelayState::Connecting => {}
    }
}

fn list(addresses: &[SocketAddr]) -> String {
    Vec::from_iter(addresses.iter().map(ToString::to_string)).join(" and ")
}
