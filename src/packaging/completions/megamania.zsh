#compdef megamania

local difficulties='easy normal hard'
(( ${words[(I)(classic|invaders|wasteland|reef)]} )) || difficulties+=' survival'

_arguments \
    '1:game:(classic overdrive mothership invaders wasteland reef)' \
    "--difficulty=[how hard the game is]:difficulty:($difficulties)" \
    '--players=[number of players, in overdrive and reef]:players:(1 2)' \
    '--ship=[the ship, in overdrive]:ship:(comet lance moth shepherd tortoise)' \
    '--heat=[the heat, in overdrive]:heat:(0 1 2 3 4 5 6 7 8 9 10)' \
    '--rules=[practise an earlier version of the rules]:version' \
    '--level=[practise from a wave, level or room]:level' \
    '--seed=[seed for the random numbers]:seed' \
    '--daily=-[play the daily run]::day (YYYY-MM-DD)' \
    '--demo[watch the autopilot play]' \
    '--record=[also write the run to a file]:replay:_files' \
    '(1)--replay=[watch a replay]:replay:_files' \
    '--cast=[write the replay as an asciinema recording]:recording:_files' \
    '--size=[size of that recording]:size:(80x24 120x40 200x50)' \
    '(1)--verify[play replays through, and judge them]:*:replay:_files' \
    '(1)--race=[play the setup of a replay, against it]:replay:_files' \
    '(1)--challenge=[play a challenge code]:code' \
    '(1)--share[print a result to paste into a chat]::replay:_files' \
    '--speed=[speed of play]:percent:(50 60 70 80 90 100)' \
    '--color=[colours to use]:colours:(auto 24bit 256 16 8 mono)' \
    '--glyphs=[characters to draw with]:glyphs:(auto blocks ascii octants pixels)' \
    '--fps=[most frames a second]:frames a second (1 to 60)' \
    '--max-kbps=[cap on output]:kilobits a second' \
    '--sound=[whether to play sound]:sound:(auto on off)' \
    '--host[open a game for two]' \
    '--join[take an open seat]' \
    '--watch[watch the leading game]' \
    '--via=[play through another machine]:destination:_user_at_host' \
    '--serve[be the far end of --via]' \
    '--lobby=[folder in which to meet]:folder:_files -/' \
    '--config=[settings file to use]:settings file:_files' \
    '--print-config[print the settings in force]' \
    '--scores[print the score tables]' \
    '--json[with --scores, print JSON]' \
    '--kiosk[a public arcade over SSH]' \
    '--max-players=[in a kiosk, how many at once]:players' \
    '(1)--admin=[commands for the host of an arcade]:command:(who visitors rows rename block unblock remove ban unban forget)' \
    '--headless[play by lines on standard input, answered in JSON]' \
    '(- 1)--help[print the options]' \
    '(- 1)--version[print the version]'
