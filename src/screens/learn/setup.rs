//! A name that has moved.

pub(super) use crate::coach::ExercisePosition as Setup;
