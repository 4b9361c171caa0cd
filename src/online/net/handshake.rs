//! What opens each connection: the guest's ticket, and the host's proof of who it is.

use iroh::{
    PublicKey,
    endpoint::{Connection, RecvStream, SendStream},
};

use crate::online::{
    HostIdentity, Pass, RoomCode, RoomKeys,
    keys::{ConnectionSecret, HostProof, NO_TICKET, Ticket},
    message::{decode, encode},
};

pub(super) type Stream = (SendStream, RecvStream);

/// Who has answered a guest.
pub(super) enum Answer {
    Host(PublicKey),
    /// Somebody who knows the code, and cannot show that the room is theirs.
    Impostor,
}

/// The guest's side. None if the connection breaks.
pub(super) async fn show_ticket(
    connection: &Connection,
    ticket: Ticket,
    code: Option<&RoomCode>,
) -> Option<(Stream, Answer)> {
    let (mut send, mut receive) = connection.open_bi().await.ok()?;
    send.write_all(ticket.as_bytes()).await.ok()?;
    let mut proof = [0; HostProof::BYTES];
    receive.read_exact(&mut proof).await.ok()?;
    let secret = secret_of(connection)?;
    let host = decode::<HostProof>(&proof).ok().and_then(|proof| proof.host(&secret, code));
    Some(((send, receive), host.map_or(Answer::Impostor, Answer::Host)))
}

/// The host's side. A false ticket gets no answer.
pub(super) async fn check_ticket(
    connection: &Connection,
    keys: &RoomKeys,
    host: &HostIdentity,
) -> Option<(Stream, Pass)> {
    let (mut send, mut receive) = connection.accept_bi().await.ok()?;
    let mut ticket = [0; blake3::OUT_LEN];
    receive.read_exact(&mut ticket).await.ok()?;
    let pass = if keys.ticket(connection.remote_id()) == ticket {
        Pass::Code
    } else if NO_TICKET == ticket {
        Pass::List
    } else {
        return None;
    };
    send.write_all(&encode(&host.proof(&secret_of(connection)?, pass))).await.ok()?;
    Some(((send, receive), pass))
}

fn secret_of(connection: &Connection) -> Option<ConnectionSecret> {
    let mut secret = ConnectionSecret::default();
    connection.export_keying_material(&mut secret, b"EXPORTER-minowell-host", b"").ok()?;
    Some(secret)
}
