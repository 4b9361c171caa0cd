notice-not-saved = Games are not being saved: { $cause }.
notice-database-put-back = The database was deleted or moved. It has been put back, with your games.
notice-database-replaced = The database was replaced. The old one is kept beside it.
notice-database-restored = The database was damaged. Your games have been restored from a backup.
notice-database-new = The database was damaged, and has no backup. It is kept beside a new one.
notice-settings-not-saved = Settings are not being saved: { $cause }.
notice-settings-line = settings.toml, line { $line }: { $problem }
notice-settings = settings.toml: { $problem }

settings-wrong-value = { $key } has a wrong value.
settings-unknown-key = { $key } is unknown.
settings-misspelt-key = { $key } is unknown. Try { $nearest }.
settings-repeated-key = { $key } is there twice. Nothing is saved until that is fixed.
settings-unreadable-line = unreadable. Nothing is saved until it is fixed.
settings-unreadable-file = unreadable, so it is not used or changed.

store-damaged = the database is damaged
store-bad-record = that game is damaged
store-newer = the database is from a newer version
store-disk-full = the disk is full
store-locked = another program has locked the database
store-read-only = the file or its folder is read-only
store-no-folder = the folder is missing, and cannot be made
store-unusable = the file cannot be opened or written
store-gone = that unfinished game is no longer there
store-no-record = an imported score has no replay
store-in-use = the game is open in another window
store-name-taken = a player has that name already

replay-loading = Loading { $percent }%
