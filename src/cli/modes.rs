//! `minowell modes`

use anyhow::Result;
use serde_json::json;

use super::output;
use crate::{
    files::{folders::Folders, modes::Catalogue},
    store::settings::Language,
    text::{locale::Locale, terminal::warn},
};

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    let catalogue = Catalogue::with_folder(&folders.modes());
    for warning in catalogue.warnings() {
        warn(warning);
    }
    let locale = Locale::new(Language::English);
    let modes = catalogue.modes.iter().map(|mode| (&mode.id, locale.mode_name(&mode.id, &catalogue), &mode.rules));
    if args.json {
        let rows = modes.map(|(id, name, rules)| {
            json!({"id": id, "name": name, "width": rules.width(), "height": rules.height(), "ranked_by": rules.ranked_by})
        });
        return Ok(output::json(&rows.collect::<Vec<_>>())?);
    }
    let rows = modes.map(|(id, name, rules)| {
        [id.clone(), name, format!("{}×{}", rules.width(), rules.height()), rules.ranked_by.to_string()]
    });
    Ok(output::table(["ID", "NAME", "FIELD", "RANKED BY"], rows)?)
}
