//! `minowell join`

use std::{
    io,
    net::{SocketAddr, ToSocketAddrs},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, bail, ensure};
use serde::Serialize;

use super::{
    host::{CommonArgs, read_settings},
    output,
};
use crate::{
    bot::{LevelNumber, Moveset},
    files::folders::Folders,
    game,
    online::{BotGuest, Connection, EndedRound, Guest, GuestEvent, RoomCode, Trouble, Wish},
    play::RoomEntry,
    record::{RecordLog, Simulation},
    rules::Handling,
    store::settings::Language,
    text::{locale::Locale, terminal::warn},
};

#[derive(clap::Args)]
pub struct Args {
    /// The room's code, in either case, with or without dashes and spaces
    #[arg(required = true, num_args = 1..)]
    code: Vec<String>,
    /// Watch, and take no seat
    #[arg(long)]
    watch: bool,
    /// Open no window: the bot of this level plays one match, and each round's winner is printed
    #[arg(long, value_name = "LEVEL", value_parser = clap::value_parser!(u32).range(1..=10))]
    pub(super) bot: Option<u32>,
    /// Where the room is, such as 192.168.1.5:4000 or example.org:4000, in place of discovery
    #[arg(long, value_name = "ADDR", value_parser = look_up)]
    at: Option<SocketAddr>,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(Serialize)]
struct RoundLine<'a> {
    round: u32,
    winner: Option<&'a str>,
}

/// Of a name's addresses it takes one of IPv4, which is what a room most often listens on.
fn look_up(address: &str) -> io::Result<SocketAddr> {
    address.to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::NotFound.into())
}

pub fn run(args: Args, folders: Folders) -> Result<()> {
    let code: RoomCode = args.code.join(" ").parse().map_err(|cause: String| anyhow!(cause))?;
    let wish = if args.watch { Wish::Watch } else { Wish::Play };
    let Some(level) = args.bot else {
        return args.common.open_window(folders, RoomEntry { code, setup: None, wish }, args.at);
    };
    let options = args.common.flags(args.at)?.options(&read_settings(&folders));
    let name = args.common.player.as_ref().map_or_else(|| format!("Bot {level}"), |player| player.as_str().into());
    let (mut bot, is_interrupted) =
        (BotGuest::new(name.into(), LevelNumber::clamped(level), wish), Arc::new(AtomicBool::new(false)));
    let interrupt = is_interrupted.clone();
    ctrlc::set_handler(move || interrupt.store(true, Ordering::Relaxed))?;

    let (connection, mut log) = (Connection::join(code, options, || ()), RecordLog::default());
    let mut keep = |round: &EndedRound| args.common.record.iter().try_for_each(|path| log.add(path, &round.record));
    let played = play_match(&mut bot, &connection, &is_interrupted, &mut keep);
    bot.guest().leave();
    connection.close();
    ended_rounds(bot.guest()).try_for_each(|round| keep(&round)).and(played)
}

/// The rounds that count for the bot: those that it played, or all if it only watches.
fn ended_rounds(guest: &mut Guest) -> impl Iterator<Item = EndedRound> + use<> {
    let only_watches = guest.wish() == Wish::Watch;
    guest.take_events().into_iter().filter_map(move |event| match event {
        GuestEvent::RoundEnded(round) if only_watches || round.own.is_some() => Some(round),
        _ => None,
    })
}

fn play_match(
    bot: &mut BotGuest,
    connection: &Connection,
    is_interrupted: &AtomicBool,
    keep: &mut impl FnMut(&EndedRound) -> Result<()>,
) -> Result<()> {
    let (began, locale, mut has_played) = (Instant::now(), Locale::new(Language::English), false);
    let in_words = |trouble: Trouble| {
        anyhow!("{}. {}", locale.word("trouble", trouble.word()), locale.word("trouble-step", trouble.word()))
    };
    while !is_interrupted.load(Ordering::Relaxed) {
        let mut wait = bot.play(began.elapsed());
        while let Some(event) = connection.next_event(std::mem::replace(&mut wait, Duration::ZERO)) {
            bot.guest().handle(began.elapsed(), event);
        }
        let guest = bot.guest();
        for round in ended_rounds(guest) {
            keep(&round)?;
            let ruling = guest.round().zip(round.own).and_then(|(live, own)| live.boards.get(own.0)?.ruling);
            ruling.into_iter().for_each(|ruling| warn(locale.word("ruling-about", ruling.word())));
            has_played = true;
            if print_winner(&round)? {
                return Ok(());
            }
        }
        if let Some(trouble) = guest.trouble() {
            return Err(in_words(trouble));
        }
        match guest.me().filter(|_| guest.wish() == Wish::Play) {
            Some(me) if !me.has_seat => {
                bail!("The room is full: all eight seats are taken. Try again when one is free.")
            }
            // The others have left between two rounds.
            Some(me) if has_played && !me.is_in_match => return Ok(()),
            _ => {}
        }
        let own_round = guest.round().filter(|live| live.played_board().is_some());
        let knows_rules = own_round.is_none_or(|live| Moveset::of(live.record.rules(), &Handling::default()).is_some());
        ensure!(
            knows_rules,
            "the bot cannot play this room's mode: it knows only the seven tetrominoes on a field ten wide"
        );
    }
    Ok(())
}

/// The winner is worked out here from the record, and not taken from the host. It says whether the match is over.
fn print_winner(round: &EndedRound) -> Result<bool> {
    let Some(end) = round.end else { return Ok(false) };
    let played = Simulation::played(&round.record);
    let winner = game::winner(&played.world, played.round);
    ensure!(
        winner == end.winner,
        "the host names another winner of round {} than its record gives",
        round.round_of_match
    );
    let winner = winner.map(|winner| round.record.boards[winner.0].name.as_deref().unwrap_or("Anonymous"));
    output::json(&RoundLine { round: round.round_of_match, winner })?;
    Ok(end.ends_match)
}
