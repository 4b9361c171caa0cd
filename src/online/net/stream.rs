//! Carries a link's packets on one QUIC stream. Each packet follows its length.

use std::time::Duration;

use iroh::endpoint::{RecvStream, SendStream};
use tokio::{io::AsyncReadExt, sync::mpsc::Receiver, time::timeout};

use super::{
    LINGER,
    rate_limit::{Limits, RateLimiter},
};
use crate::online::{LinkEvent, limits::RECONNECT_TIME, link::Packet};

/// An empty packet goes out when nothing else has for this long.
const HEARTBEAT: Duration = Duration::from_millis(500);
/// A link on which nothing comes for this long is broken. A new one is quicker than waiting for QUIC to try again.
pub(super) const SILENCE: Duration = Duration::from_secs(3);

/// Returns when the link has broken or has been dropped. Each packet goes to `deliver`, and so does a flood.
pub(super) async fn carry(
    (send, receive): (SendStream, RecvStream),
    outgoing: Receiver<Packet>,
    limits: Limits,
    deliver: impl AsyncFn(LinkEvent),
) {
    let read = async {
        if read_packets(receive, limits, &deliver).await.is_some() {
            deliver(LinkEvent::Flooded).await;
            // The owner of the link answers with a farewell, which the other half still has to write.
            tokio::time::sleep(LINGER).await;
        }
    };
    tokio::select! {
        // What has come is read first, since a farewell comes just before the other side stops listening.
        biased;
        () = read => {}
        () = write_packets(send, outgoing) => {}
    }
}

/// Gives Some if the peer has passed its limits, and None if the link has broken.
async fn read_packets(mut stream: RecvStream, limits: Limits, deliver: &impl AsyncFn(LinkEvent)) -> Option<RecvStream> {
    let mut limiter = RateLimiter::new(limits);
    loop {
        let length = timeout(SILENCE, stream.read_u32()).await.ok()?.ok()? as usize;
        if !limiter.admits(length) {
            return Some(stream);
        }
        let mut packet = vec![0; length];
        timeout(RECONNECT_TIME, stream.read_exact(&mut packet)).await.ok()?.ok()?;
        deliver(LinkEvent::Packet(packet)).await;
    }
}

async fn write_packets(mut stream: SendStream, mut outgoing: Receiver<Packet>) {
    while let Some(packet) = timeout(HEARTBEAT, outgoing.recv()).await.unwrap_or(Some(Packet::new())) {
        let bytes = [&(packet.len() as u32).to_be_bytes()[..], &packet].concat();
        if !matches!(timeout(RECONNECT_TIME, stream.write_all(&bytes)).await, Ok(Ok(()))) {
            // The reading half ends the link, once it has read all that came before.
            return tokio::time::sleep(LINGER).await;
        }
    }
    stream.finish().ok();
    timeout(LINGER, stream.stopped()).await.ok();
}
