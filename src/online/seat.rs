//! A guest's key in one room. It is kept in a file while the guest is there, so that a game which crashes can come
//! back as the same member.

use std::{
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use iroh::{EndpointId, SecretKey};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Destination, SafeName};
use crate::{
    files::folders::Folders,
    platform::{
        clock::now_utc,
        files::{self, File},
    },
};

/// After this long, a room is taken to have closed, and its file is removed.
const KEPT_FOR: Duration = Duration::from_secs(12 * 3600);
const LARGEST_FILE: u64 = 4096;

/// The seats of one player on this machine.
#[derive(Clone)]
pub struct SavedSeats {
    folder: PathBuf,
    player: SafeName,
}

#[derive(Serialize, Deserialize)]
struct SeatJson {
    player: SafeName,
    room: EndpointId,
    destination: Destination,
    key: [u8; 32],
}

/// A file that this process has locked. Only a crash leaves one without a lock.
struct SeatFile {
    path: PathBuf,
    _lock: File,
}

/// Dropping it gives the seat up. Each stay has a new key, so that hosts cannot follow a player from room to room.
pub(super) struct Seat {
    pub key: SecretKey,
    file: Option<SeatFile>,
}

impl SavedSeats {
    pub fn new(folders: &Folders, player: SafeName) -> Self {
        Self { folder: folders.database().with_file_name("seats"), player }
    }

    /// The room that the player was in when the game last crashed, if there is one.
    pub fn left_behind(&self) -> Option<Destination> {
        self.abandoned().max_by_key(|(taken, ..)| *taken).map(|(_, seat, _)| seat.destination)
    }

    /// Takes back the seat that a crash has left in this room, or else a new one.
    pub(super) fn take(&self, room: EndpointId, destination: &Destination) -> Seat {
        if let Some((_, seat, file)) = self.abandoned().find(|(_, seat, _)| seat.room == room) {
            return Seat { key: SecretKey::from_bytes(&seat.key), file: Some(file) };
        }
        let key = SecretKey::generate();
        let seat =
            SeatJson { player: self.player.clone(), room, destination: destination.clone(), key: key.to_bytes() };
        // A full disk must not keep anybody out of a room.
        Seat { key, file: self.write(&seat).ok() }
    }

    fn write(&self, seat: &SeatJson) -> io::Result<SeatFile> {
        files::create_dir_all(&self.folder)?;
        let path = self.folder.join(format!("{:016x}.json", rand::random::<u64>()));
        let mut file = files::create_private_file(&path)?;
        file.lock()?;
        file.write_all(&serde_json::to_vec(seat)?)?;
        Ok(SeatFile { path, _lock: file })
    }

    /// The player's seats that no running game holds, and when each was taken.
    fn abandoned(&self) -> impl Iterator<Item = (Timestamp, SeatJson, SeatFile)> {
        let entries = files::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| read_abandoned(&entry.path())).filter(|(_, seat, _)| seat.player == self.player)
    }
}

fn read_abandoned(path: &Path) -> Option<(Timestamp, SeatJson, SeatFile)> {
    let file = File::open(path).ok()?;
    file.try_lock().ok()?;
    let seat = serde_json::from_reader(io::BufReader::new((&file).take(LARGEST_FILE))).ok()?;
    let taken = files::modified(&file.metadata().ok()?)?;
    if Duration::try_from(now_utc().duration_since(taken)).is_ok_and(|age| age > KEPT_FOR) {
        files::remove_file(path).ok();
        return None;
    }
    Some((taken, seat, SeatFile { path: path.into(), _lock: file }))
}

impl Drop for Seat {
    fn drop(&mut self) {
        if let Some(file) = &self.file {
            files::remove_file(&file.path).ok();
        }
    }
}
