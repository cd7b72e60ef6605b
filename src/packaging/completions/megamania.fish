# fish completion for megamania(6)
set -l modes classic overdrive mothership invaders wasteland reef

complete -c megamania -f
complete -c megamania -n "not __fish_seen_subcommand_from $modes" -a "$modes"
complete -c megamania -l difficulty -x -a 'easy normal hard' -d 'How hard the game is'
complete -c megamania -l difficulty -x -a survival -d 'In overdrive and mothership' \
    -n 'not __fish_seen_subcommand_from classic invaders wasteland reef'
complete -c megamania -l players -x -a '1 2' -d 'Number of players, in overdrive and reef'
complete -c megamania -l ship -x -a 'comet lance moth shepherd tortoise' -d 'The ship, in overdrive'
complete -c megamania -l heat -x -a '0 1 2 3 4 5 6 7 8 9 10' -d 'The heat, in overdrive'
complete -c megamania -l rules -x -d 'Practise an earlier version of the rules'
complete -c megamania -l level -x -d 'Practise from a wave, level or room'
complete -c megamania -l seed -x -d 'Seed for the random numbers'
complete -c megamania -l daily -d 'Play the daily run'
complete -c megamania -l demo -d 'Watch the autopilot play'
complete -c megamania -l record -r -F -d 'Also write the run to a file'
complete -c megamania -l replay -r -F -d 'Watch a replay'
complete -c megamania -l cast -r -F -d 'Write the replay as an asciinema recording'
complete -c megamania -l size -x -a '80x24 120x40 200x50' -d 'Size of that recording'
complete -c megamania -l verify -r -F -d 'Play replays through, and judge them'
complete -c megamania -n '__fish_contains_opt verify' -F
complete -c megamania -l race -r -F -d 'Play the setup of a replay, against it'
complete -c megamania -l challenge -x -d 'Play a challenge code'
complete -c megamania -l share -d 'Print a result to paste into a chat'
complete -c megamania -n '__fish_contains_opt share' -F
complete -c megamania -l speed -x -a '50 60 70 80 90 100' -d 'Speed of play, in percent'
complete -c megamania -l color -x -a 'auto 24bit 256 16 8 mono' -d 'Colours to use'
complete -c megamania -l glyphs -x -a 'auto blocks ascii octants pixels' -d 'Characters to draw with'
complete -c megamania -l fps -x -d 'Most frames a second, 1 to 60'
complete -c megamania -l max-kbps -x -d 'Cap on output in kilobits a second'
complete -c megamania -l sound -x -a 'auto on off' -d 'Whether to play sound'
complete -c megamania -l host -d 'Open a game for two'
complete -c megamania -l join -d 'Take an open seat'
complete -c megamania -l watch -d 'Watch the leading game'
complete -c megamania -l via -x -a '(__fish_complete_user_at_hosts)' -d 'Play through another machine'
complete -c megamania -l serve -d 'Be the far end of --via'
complete -c megamania -l lobby -r -F -d 'Folder in which to meet'
complete -c megamania -l config -r -F -d 'Settings file to use'
complete -c megamania -l print-config -d 'Print the settings in force'
complete -c megamania -l scores -d 'Print the score tables'
complete -c megamania -l json -d 'With --scores, print JSON'
complete -c megamania -l kiosk -d 'A public arcade over SSH'
complete -c megamania -l max-players -x -d 'With --kiosk, how many at once'
complete -c megamania -l admin -x -a 'who visitors rows rename block unblock remove ban unban forget' \
    -d 'Commands for the host of an arcade'
complete -c megamania -l headless -d 'Play by lines on standard input, answered in JSON'
complete -c megamania -l help -d 'Print the options'
complete -c megamania -l version -d 'Print the version'
