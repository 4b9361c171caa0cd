## Replay files

import = Import
import-about = TETR.IO replays in your Downloads folder. Paste takes a Jstris replay.
import-about-drop = TETR.IO replays in your Downloads folder. You can also drop files here, or paste a Jstris replay.
import-all = Import all
import-none = There is no replay in your Downloads folder.
import-how = Download a replay from TETR.IO, from a game's results or from a player's page. It ends in .ttr or .ttrm. Put it in the folder below, and come back here.
import-how-drop = Download a replay from TETR.IO, from a game's results or from a player's page. It ends in .ttr or .ttrm. Then come back here, or drop the file on this window.
import-how-jstris = In Jstris, open a replay and copy the long text under it. Then choose Paste here.
import-paste-none = There is no text on the clipboard. Copy a replay's text first.
import-paste-refused = The pasted text was not imported: { $cause }
import-cut-short = Imported up to piece { $pieces }. After it, the field is one that Minowell cannot show.
import-progress = Importing { $number } of { $total }
import-done = Files imported: { $stored }. Not imported: { $failed }.
import-waiting = Importing...
import-stored = { $count ->
    [0] Already there
    [one] 1 new round
   *[other] { $count } new rounds
}
import-refused = Not imported
import-refusal = { $file } was not imported: { $cause }
import-no-file = This is not a file.

## Imported matches

matches = Imported games
matches-none = No game has been imported yet.
match = Match
match-gone = This match is no longer stored.
match-round = Round { $number }
match-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
match-won = WON
match-unverified = Some totals differ from the file's own.
match-differs = TOTALS DIFFER
match-attack = { $pieces ->
    [one] 1 piece
   *[other] { $pieces } pieces
} · { $rate } attack a piece
match-pieces = { $pieces ->
    [one] 1 piece
   *[other] { $pieces } pieces
}
match-player = Player
match-claim = This is me
match-reviewing = Reviewing round { $number } of { $total }
match-delete-question = Delete { $match }, with its reviews? The replay file stays.
name-question = Which name is yours?
name-why = The coach will then open your board first, and keep track of your accuracy.
name-none = None of them
