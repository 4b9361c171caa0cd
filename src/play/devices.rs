//! Finds the devices that people played on before, which may have come back in another order or not at all.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    controls::{Device, Mirrors, PluggedPads, pads::PadModel},
    store::DeviceId,
};

/// The keyboard and the pads that are plugged in.
#[derive(SystemParam)]
pub struct PluggedDevices<'w, 's> {
    pub pads: PluggedPads<'w, 's>,
    models: Query<'w, 's, &'static PadModel>,
    mirrors: Res<'w, Mirrors>,
}

impl PluggedDevices<'_, '_> {
    /// The devices, less the pads that seem to be another over again.
    pub fn list(&self) -> DeviceList {
        let pads = self.pads.all().into_iter().filter_map(|device| {
            let Device::Pad(pad) = device else { return None };
            Some((device, self.models.get(pad).map(|model| model.guid.clone()).unwrap_or_default()))
        });
        let mut list = DeviceList::with_pads(pads);
        list.0.retain(|&(device, _)| self.mirrors.echoed_by(device).is_none());
        list
    }
}

/// Devices, each with the name by which it is remembered.
pub struct DeviceList(Vec<(Device, DeviceId)>);

impl DeviceList {
    /// The keyboard, and these pads with their models.
    pub fn with_pads(pads: impl IntoIterator<Item = (Device, String)>) -> Self {
        let mut list = vec![(Device::Keyboard, DeviceId::Keyboard)];
        for (pad, model) in pads {
            let number = list.iter().filter(|(_, id)| id.model() == Some(model.as_str())).count();
            list.push((pad, DeviceId::Pad { model, number }));
        }
        Self(list)
    }

    pub fn devices(&self) -> impl Iterator<Item = Device> {
        self.0.iter().map(|&(device, _)| device)
    }

    /// None for a device that is not plugged in.
    pub fn id_of(&self, device: Device) -> Option<&DeviceId> {
        self.0.iter().find(|(listed, _)| *listed == device).map(|(_, id)| id)
    }

    /// The device for each of `wanted`: the very one, or else another of its model. No pad is given twice, and none
    /// that is `taken`.
    pub fn find(&self, wanted: &[Option<&DeviceId>], taken: &[Device]) -> Vec<Option<Device>> {
        let mut found = vec![None; wanted.len()];
        for must_be_exact in [true, false] {
            for (index, id) in wanted.iter().enumerate() {
                let (Some(id), None) = (id, found[index]) else { continue };
                let is_free = |device: Device| {
                    device == Device::Keyboard || !(taken.contains(&device) || found.contains(&Some(device)))
                };
                let is_wanted = |own: &DeviceId| if must_be_exact { own == *id } else { own.model() == id.model() };
                let first = self.0.iter().find(|(device, own)| is_free(*device) && is_wanted(own));
                found[index] = first.map(|&(device, _)| device);
            }
        }
        found
    }
}
