//! Rooms on the local network. None is announced, since a listing would give away its room's code.

use bevy::prelude::Resource;

use super::NetworkOptions;
use crate::online::{RoomCode, SafeName};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyRoom {
    pub code: RoomCode,
    pub host: SafeName,
    pub seats_taken: usize,
}

#[derive(Resource)]
pub struct RoomFinder;

impl RoomFinder {
    pub fn start(_: &NetworkOptions, _: impl Fn() + Send + 'static) -> Self {
        Self
    }

    pub fn rooms(&self) -> Vec<NearbyRoom> {
        Vec::new()
    }
}
