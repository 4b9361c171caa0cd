//! Fumen codes to and from the system's clipboard.

use bevy::prelude::*;

use crate::{
    record::fumen::{self, Diagram, FumenError},
    text::locale::Locale,
};

/// Opened when it is first needed, and then kept: on Linux, what was copied lasts only as long as this does.
#[derive(Resource, Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

fn with_clipboard<T>(
    world: &mut World,
    work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
) -> Result<T, arboard::Error> {
    let kept = &mut world.resource_mut::<Clipboard>().into_inner().0;
    let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok)?;
    work(kept.insert(clipboard))
}

/// Says how it went.
pub(super) fn copy(world: &mut World, code: String) -> String {
    let copied = with_clipboard(world, |clipboard| clipboard.set_text(code));
    world.resource::<Locale>().text(if copied.is_ok() { "fumen-copied" } else { "fumen-no-clipboard" })
}

/// The error is for the player to read.
pub(super) fn paste(world: &mut World) -> Result<Diagram, String> {
    let problem = match with_clipboard(world, arboard::Clipboard::get_text).map(|text| fumen::read(&text)) {
        Ok(Ok(diagram)) => return Ok(diagram),
        Ok(Err(FumenError::NoCode)) | Err(arboard::Error::ContentNotAvailable) => "fumen-no-code",
        Ok(Err(FumenError::TooLarge)) => "fumen-too-large",
        Ok(Err(FumenError::CutShort(_))) => "fumen-cut-short",
        Ok(Err(_)) => "fumen-damaged",
        Err(_) => "fumen-no-clipboard",
    };
    Err(world.resource::<Locale>().text(problem))
}
