//! GOES: the old name of `StoreJobs`.

pub(super) use crate::store::StoreJobs as Queries;
