//! Reads `language` as people write it.

use serde::{Deserialize, Deserializer, de};

use super::Language;

/// Takes any tag of a language, such as `en-US` or `zh_CN.UTF-8`, and its names. None follows the system.
pub(super) fn language_as_typed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Language>, D::Error> {
    let typed = String::deserialize(deserializer)?;
    match typed.trim().to_lowercase().split(['-', '_', '.', ' ', '(']).next().unwrap_or_default() {
        "" | "auto" | "system" | "default" => Ok(None),
        "en" | "eng" | "english" | "英语" | "英文" => Ok(Some(Language::English)),
        "zh" | "cn" | "chinese" | "simplified" | "中文" | "简体中文" | "汉语" => Ok(Some(Language::Chinese)),
        _ => typed.parse().map(Some).map_err(de::Error::custom),
    }
}
