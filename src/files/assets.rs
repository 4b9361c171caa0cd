//! The files under `assets/`, built into the binary so that it runs from any folder.

static ASSETS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");

pub fn bytes(path: &str) -> Option<&'static [u8]> {
    ASSETS.get_file(path).map(include_dir::File::contents)
}

pub fn text(path: &str) -> Option<&'static str> {
    ASSETS.get_file(path)?.contents_utf8()
}

/// A TOML file as its type. Panics if it is missing or wrong, which a test of each such file rules out.
pub fn data<T: serde::de::DeserializeOwned>(path: &str) -> T {
    toml::from_str(text(path).expect(path)).expect(path)
}

/// The text of every file in a folder, in the order of their names.
pub fn texts_in(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    ASSETS.get_dir(folder).into_iter().flat_map(include_dir::Dir::files).filter_map(include_dir::File::contents_utf8)
}

/// Every file in a folder, with its name less its extension.
pub fn files_in(folder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    let files = ASSETS.get_dir(folder).into_iter().flat_map(include_dir::Dir::files);
    files.filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents())))
}
