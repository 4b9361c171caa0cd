# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_minowell_global_optspecs
    string join \n data-dir= h/help V/version
end

function __fish_minowell_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_minowell_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_minowell_using_subcommand
    set -l cmd (__fish_minowell_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c minowell -n "__fish_minowell_needs_command" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_needs_command" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_needs_command" -s V -l version -d 'Print version'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "play" -d 'Go straight into a game'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "host" -d 'Open an online room in the window'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "join" -d 'Join an online room by its code'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "serve" -d 'Keep an online room open with no window, and print its code'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "sim" -d 'Play game records without a window, and print one result a line'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "modes" -d 'List the modes'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "scores" -d 'List finished games, best first, or import scores'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "stats" -d 'List finished games, oldest first, with their figures'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "saves" -d 'List unfinished games, newest first'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "resume" -d 'Open an unfinished game, paused'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "export" -d 'Print the record of a finished or unfinished game'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "import" -d 'Store the games of TETR.IO replays or of game records'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "watch" -d 'Open a record or a TETR.IO replay in the replay viewer'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "review" -d 'Judge each placement of a game'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "practice" -d 'Open the practice board'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "fumen" -d 'Print a record as a fumen, one page a placement'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "solve" -d 'Find the perfect clears of a field'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "bot" -d 'Run the bot: speak its protocol, play it against another, or count placements'
complete -c minowell -n "__fish_minowell_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c minowell -n "__fish_minowell_using_subcommand play" -l seed -d 'Deal the pieces of this seed; such a game is not ranked' -r
complete -c minowell -n "__fish_minowell_using_subcommand play" -l level -d 'The starting level' -r
complete -c minowell -n "__fish_minowell_using_subcommand play" -l player -d 'Play under this name' -r
complete -c minowell -n "__fish_minowell_using_subcommand play" -l record -d 'Write the game record here when the game ends or is left' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand play" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand play" -l no-countdown -d 'Skip the countdown, after a pause too'
complete -c minowell -n "__fish_minowell_using_subcommand play" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand host" -l code -d 'The room\'s code, in place of a random one: 4 to 16 letters and digits' -r
complete -c minowell -n "__fish_minowell_using_subcommand host" -l first-to -d 'The rounds that win a match' -r
complete -c minowell -n "__fish_minowell_using_subcommand host" -l mode -d 'A mode\'s id, or a mode file; a ranked mode is played as a race' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand host" -l level -d 'The starting level' -r
complete -c minowell -n "__fish_minowell_using_subcommand host" -l listen -d 'Use this address alone, such as 127.0.0.1:4000, with no discovery or port mapping' -r
complete -c minowell -n "__fish_minowell_using_subcommand host" -l relay -d 'public, none or a relay\'s URL, in place of the setting; public uses the servers of iroh\'s makers' -r
complete -c minowell -n "__fish_minowell_using_subcommand host" -l player -d 'Use this name' -r
complete -c minowell -n "__fish_minowell_using_subcommand host" -l record -d 'Write each round\'s record here, one a line' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand host" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand host" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand join" -l bot -d 'Open no window: the bot of this level plays one match, and each round\'s winner is printed' -r
complete -c minowell -n "__fish_minowell_using_subcommand join" -l at -d 'Where the room is, such as 192.168.1.5:4000 or example.org:4000, in place of discovery' -r
complete -c minowell -n "__fish_minowell_using_subcommand join" -l listen -d 'Use this address alone, such as 127.0.0.1:4000, with no discovery or port mapping' -r
complete -c minowell -n "__fish_minowell_using_subcommand join" -l relay -d 'public, none or a relay\'s URL, in place of the setting; public uses the servers of iroh\'s makers' -r
complete -c minowell -n "__fish_minowell_using_subcommand join" -l player -d 'Use this name' -r
complete -c minowell -n "__fish_minowell_using_subcommand join" -l record -d 'Write each round\'s record here, one a line' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand join" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand join" -l watch -d 'Watch, and take no seat'
complete -c minowell -n "__fish_minowell_using_subcommand join" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l players -d 'Start a match when this many players are ready' -r
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l code -d 'The room\'s code, in place of a random one: 4 to 16 letters and digits' -r
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l first-to -d 'The rounds that win a match' -r
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l mode -d 'A mode\'s id, or a mode file; a ranked mode is played as a race' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l level -d 'The starting level' -r
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l listen -d 'Use this address alone, such as 127.0.0.1:4000, with no discovery or port mapping' -r
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l relay -d 'public, none or a relay\'s URL, in place of the setting; public uses the servers of iroh\'s makers' -r
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l player -d 'Use this name' -r
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l record -d 'Write each round\'s record here, one a line' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand serve" -l hidden -d 'Do not list the room on the local network'
complete -c minowell -n "__fish_minowell_using_subcommand serve" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand sim" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand sim" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand modes" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand modes" -l json -d 'Print JSON'
complete -c minowell -n "__fish_minowell_using_subcommand modes" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand scores; and not __fish_seen_subcommand_from import help" -l mode -d 'Only this mode\'s games' -r
complete -c minowell -n "__fish_minowell_using_subcommand scores; and not __fish_seen_subcommand_from import help" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand scores; and not __fish_seen_subcommand_from import help" -l json -d 'Print JSON'
complete -c minowell -n "__fish_minowell_using_subcommand scores; and not __fish_seen_subcommand_from import help" -l csv -d 'Print CSV'
complete -c minowell -n "__fish_minowell_using_subcommand scores; and not __fish_seen_subcommand_from import help" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand scores; and not __fish_seen_subcommand_from import help" -f -a "import" -d 'Add the name:score lines that an older game kept'
complete -c minowell -n "__fish_minowell_using_subcommand scores; and not __fish_seen_subcommand_from import help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c minowell -n "__fish_minowell_using_subcommand scores; and __fish_seen_subcommand_from import" -l mode -d 'The mode whose table they go into' -r
complete -c minowell -n "__fish_minowell_using_subcommand scores; and __fish_seen_subcommand_from import" -l encoding -d 'The file\'s encoding, such as gbk; a byte-order mark overrides it' -r
complete -c minowell -n "__fish_minowell_using_subcommand scores; and __fish_seen_subcommand_from import" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand scores; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "import" -d 'Add the name:score lines that an older game kept'
complete -c minowell -n "__fish_minowell_using_subcommand scores; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c minowell -n "__fish_minowell_using_subcommand stats" -l mode -d 'Only this mode\'s games' -r
complete -c minowell -n "__fish_minowell_using_subcommand stats" -l player -d 'Only this player\'s games' -r
complete -c minowell -n "__fish_minowell_using_subcommand stats" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand stats" -l json -d 'Print JSON'
complete -c minowell -n "__fish_minowell_using_subcommand stats" -l csv -d 'Print CSV'
complete -c minowell -n "__fish_minowell_using_subcommand stats" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand saves" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand saves" -l json -d 'Print JSON'
complete -c minowell -n "__fish_minowell_using_subcommand saves" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand resume" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand resume" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand export" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand export" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand import" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand import" -l dry-run -d 'Read and check the files, and store nothing'
complete -c minowell -n "__fish_minowell_using_subcommand import" -l json -d 'Print JSON, one file a line'
complete -c minowell -n "__fish_minowell_using_subcommand import" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand watch" -l round -d 'The round of a replay, counted from 0' -r
complete -c minowell -n "__fish_minowell_using_subcommand watch" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand watch" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand review" -l board -d 'Only this board of each game, counted from 0' -r
complete -c minowell -n "__fish_minowell_using_subcommand review" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand review" -l json -d 'Print JSON, one board a line'
complete -c minowell -n "__fish_minowell_using_subcommand review" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand practice" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand practice" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand fumen" -l board -d 'Only this board of each game, counted from 0' -r
complete -c minowell -n "__fish_minowell_using_subcommand fumen" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand fumen" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand solve" -l queue -d 'The pieces in the order in which they come, such as TILJ. A held piece goes first' -r
complete -c minowell -n "__fish_minowell_using_subcommand solve" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand solve" -l first -d 'Stop at the first solution'
complete -c minowell -n "__fish_minowell_using_subcommand solve" -l json -d 'Print one JSON object'
complete -c minowell -n "__fish_minowell_using_subcommand solve" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and not __fish_seen_subcommand_from tbp match ladder perft help" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand bot; and not __fish_seen_subcommand_from tbp match ladder perft help" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and not __fish_seen_subcommand_from tbp match ladder perft help" -f -a "tbp" -d 'Speak the Tetris Bot Protocol on standard input and output'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and not __fish_seen_subcommand_from tbp match ladder perft help" -f -a "match" -d 'Play the built-in bot against a protocol bot'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and not __fish_seen_subcommand_from tbp match ladder perft help" -f -a "ladder" -d 'Play each level against the one below it, piece for piece'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and not __fish_seen_subcommand_from tbp match ladder perft help" -f -a "perft" -d 'Count the ways to place a queue of pieces, on one thread'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and not __fish_seen_subcommand_from tbp match ladder perft help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from tbp" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from tbp" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from match" -l against -d 'The command that starts the other bot' -r
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from match" -l think -d 'The milliseconds that each side has for a move' -r
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from match" -l games -d 'The number of games' -r
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from match" -l seed -d 'The seed of the first game; each game after it takes the next' -r
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from match" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from match" -l json -d 'Print JSON'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from match" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from ladder" -l level -d 'Only this level' -r
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from ladder" -l games -d 'The number of games' -r
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from ladder" -l seed -d 'The seed of the first game; each game after it takes the next' -r
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from ladder" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from ladder" -l json -d 'Print JSON'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from ladder" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from perft" -l data-dir -d 'Keep settings and data in this folder, in place of the platform\'s' -r -F
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from perft" -s h -l help -d 'Print help'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from help" -f -a "tbp" -d 'Speak the Tetris Bot Protocol on standard input and output'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from help" -f -a "match" -d 'Play the built-in bot against a protocol bot'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from help" -f -a "ladder" -d 'Play each level against the one below it, piece for piece'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from help" -f -a "perft" -d 'Count the ways to place a queue of pieces, on one thread'
complete -c minowell -n "__fish_minowell_using_subcommand bot; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "play" -d 'Go straight into a game'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "host" -d 'Open an online room in the window'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "join" -d 'Join an online room by its code'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "serve" -d 'Keep an online room open with no window, and print its code'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "sim" -d 'Play game records without a window, and print one result a line'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "modes" -d 'List the modes'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "scores" -d 'List finished games, best first, or import scores'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "stats" -d 'List finished games, oldest first, with their figures'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "saves" -d 'List unfinished games, newest first'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "resume" -d 'Open an unfinished game, paused'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "export" -d 'Print the record of a finished or unfinished game'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "import" -d 'Store the games of TETR.IO replays or of game records'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "watch" -d 'Open a record or a TETR.IO replay in the replay viewer'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "review" -d 'Judge each placement of a game'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "practice" -d 'Open the practice board'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "fumen" -d 'Print a record as a fumen, one page a placement'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "solve" -d 'Find the perfect clears of a field'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "bot" -d 'Run the bot: speak its protocol, play it against another, or count placements'
complete -c minowell -n "__fish_minowell_using_subcommand help; and not __fish_seen_subcommand_from play host join serve sim modes scores stats saves resume export import watch review practice fumen solve bot help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c minowell -n "__fish_minowell_using_subcommand help; and __fish_seen_subcommand_from scores" -f -a "import" -d 'Add the name:score lines that an older game kept'
complete -c minowell -n "__fish_minowell_using_subcommand help; and __fish_seen_subcommand_from bot" -f -a "tbp" -d 'Speak the Tetris Bot Protocol on standard input and output'
complete -c minowell -n "__fish_minowell_using_subcommand help; and __fish_seen_subcommand_from bot" -f -a "match" -d 'Play the built-in bot against a protocol bot'
complete -c minowell -n "__fish_minowell_using_subcommand help; and __fish_seen_subcommand_from bot" -f -a "ladder" -d 'Play each level against the one below it, piece for piece'
complete -c minowell -n "__fish_minowell_using_subcommand help; and __fish_seen_subcommand_from bot" -f -a "perft" -d 'Count the ways to place a queue of pieces, on one thread'
