//! One end of a connection: packets go out in order, and come in as events.

use serde::Serialize;
use tokio::sync::mpsc;

use super::message::{RoomError, encode};

/// A peer that lets this many packets pile up is not reading them.
const MOST_WAITING_PACKETS: usize = 4096;

/// One encoded message. An empty packet only shows that the connection is alive.
pub type Packet = Vec<u8>;

/// The sending end of a connection. Dropping it closes the connection, after what has been sent.
#[derive(Clone, Debug)]
pub struct Link(mpsc::Sender<Packet>);

impl Link {
    /// A link, and where its packets come out.
    pub fn new() -> (Self, mpsc::Receiver<Packet>) {
        let (sender, receiver) = mpsc::channel(MOST_WAITING_PACKETS);
        (Self(sender), receiver)
    }

    /// False if the packet cannot go, and so the link is of no more use.
    pub fn send_packet(&self, packet: Packet) -> bool {
        self.0.try_send(packet).is_ok()
    }

    pub(super) fn send(&self, message: &impl Serialize) -> bool {
        self.send_packet(encode(message))
    }
}

#[derive(Debug)]
pub enum LinkEvent {
    /// It takes the place of any earlier link to the same machine.
    Opened(Link),
    Packet(Packet),
    /// Packets may have been lost in both directions. Another link may open.
    Broken,
    /// The other machine has sent too much or too fast.
    Flooded,
    /// No link will open.
    Failed(RoomError),
}
